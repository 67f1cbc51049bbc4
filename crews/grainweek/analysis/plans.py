"""Purchase plans: what each name under `plan_t` stands for, and the progress against it."""

from collections.abc import Collection, Iterator

from grainweek.facts import ALL, Fact, FactBook, Subject
from grainweek.grains import known_grain
from grainweek.locales import vocabulary
from grainweek.settings import Settings
from grainweek.typed import folded
from grainweek.units import KG_PER


def same_name(one: str, other: str) -> bool:
    """Neither the case nor the width of letters, nor spaces, make another site."""
    return folded(one) == folded(other)


def site_plans(settings: Settings, site: str) -> dict[str, float]:
    """One site's plans, as if it were the whole depot."""
    whole = vocabulary("depot")["whole_depot"][0]
    keys = ((_halves(name, [site]), tonnes) for name, tonnes in settings.plan_t.items())
    return {grain or whole: tonnes for (named, grain), tonnes in keys if named == site}


def planned_subjects(settings: Settings, sites: Collection[str], grains: Collection[str]) -> dict[Subject, float]:
    """Each plan in kilograms. `sites` and `grains` are the ledger's."""
    plans = {}
    for name, tonnes in settings.plan_t.items():
        site, typed = _halves(name, sites)
        grain = None if not typed or typed.lower() in vocabulary("depot")["whole_depot"] else settings.grain_key(typed)
        # In a group, a name that is no grain is a site whose ledger has yet to come.
        if grain and not site and len(sites) > 1 and grain not in grains and not known_grain(grain):
            site, grain = typed, None
        lone = len(sites) == 1 and site in sites
        plans[Subject(grain=grain, site=None if lone else site)] = tonnes * KG_PER["t"]
    return plans


def plan_facts(book: FactBook, planned: dict[Subject, float]) -> Iterator[Fact]:
    if book.get("intake", "net", ALL, "cumulative") is None:
        return
    plans = {_as_family(subject, book): kg for subject, kg in planned.items()}

    def bought(subject: Subject) -> float:
        if subject.family and subject.site:
            fact = book.look_up(book.purchases, "net", subject, book.cumulative)
            return fact.value if fact else 0.0
        return book.value(book.purchases, "net", subject, "cumulative") or 0.0

    def add_up(whole: Subject, parts: list[Subject]) -> None:
        """Plans make a larger one only where they cover all that it has bought."""
        if parts and whole not in plans and abs(sum(map(bought, parts)) - bought(whole)) < 1:
            plans[whole] = sum(plans[part] for part in parts)

    sites = list(dict.fromkeys(subject.site for subject in plans if subject.site))
    for site in sites:
        add_up(Subject(site=site), [subject for subject in plans if subject.site == site])
    add_up(ALL, [subject for subject in plans if not subject.site])
    if all(Subject(site=site) in plans for site in sites):
        add_up(ALL, [Subject(site=site) for site in sites])
    reporting = {None, *(site.name for site in book.sites)}
    for subject, plan in plans.items():
        yield Fact("intake", "plan", subject, book.cumulative, plan, "kg", "cumulative")
        if subject.site in reporting:
            done = bought(subject)
            yield Fact("intake", "plan_progress", subject, book.cumulative, 100 * done / plan, "percent", "cumulative")
            yield Fact("intake", "plan_left", subject, book.cumulative, max(plan - done, 0), "kg", "cumulative")


def _halves(name: str, sites: Collection[str]) -> tuple[str | None, str]:
    """The site and the grain of `site`, `grain` or `site/grain`."""
    if whole := next((site for site in sites if same_name(site, name)), None):
        return whole, ""
    typed, _, grain = name.replace("／", "/").rpartition("/")
    return next((site for site in sites if same_name(site, typed)), typed.strip() or None), grain.strip()


def _as_family(subject: Subject, book: FactBook) -> Subject:
    is_family = subject.grain and book.get("intake", "net", Subject(family=subject.grain), "cumulative")
    return Subject(family=subject.grain, site=subject.site) if is_family else subject
