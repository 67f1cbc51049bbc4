"""What there is to say on each topic. Every sentence stands alone, since any other may be dropped."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from grainweek.facts import ALL, Finding, Flow, Form, Lead, LeadKind, Subject
from grainweek.grains import UNSPECIFIED
from grainweek.locales import entry
from grainweek.prose.leads import statement
from grainweek.prose.phrasing import Phrasing, RankedSentence

MOST_LISTED = 6
MOST_FINDINGS = 5
_CHANGES: tuple[Form, ...] = ("change", "change_pct")
# The summary tells the other kinds of lead in its own sentences, or leaves them to the sections.
_CAVEATS: tuple[LeadKind, ...] = ("doubts", "uncounted")
_NEWS: tuple[LeadKind, ...] = ("bin", "plan_met", "volume", "price", "moisture", "reliance")
_NEWSWORTHY = 45
_DETAILS = ("against", "capacity_free", "sellers", "top3_share")
Sentences = Iterator[RankedSentence]


def headline(p: Phrasing) -> Sentences:
    book = p.book
    if not book.covered:
        yield from p.sentence(0, p.say("no_tickets"))
        return
    if book.value("intake", "loads"):
        change = p.change("change", *(book.get("intake", "net", ALL, "previous", form) for form in _CHANGES))
        yield from p.sentence(0, p.clauses(p.about("headline", "intake", dates=book.period), change))
    else:
        yield from p.sentence(0, p.say("no_intake"))
    if book.partial:
        yield from p.sentence(0, p.say("partial", covered=book.covered))
    silent = [site.name for site in book.sites if not site.reported]
    left_out = book.left_out.get("previous", ())
    if silent:
        missed = set(silent) & set(left_out)
        yield from p.sentence(0 if missed else 3, p.say("not_reported", sites=_some(p, silent)))
    if left_out and book.get("intake", "net", ALL, "previous", "change"):
        yield from p.sentence(0, p.say("left_out", sites=_some(p, left_out)))
    if book.value("stored", "loads"):
        bought = p.about("purchased", "purchased") if book.value("purchased", "loads") else ""
        yield from p.sentence(1, p.say("semicolon").join(filter(None, (bought, p.about("stored", "stored")))))


def overview(p: Phrasing) -> Sentences:
    yield from headline(p)
    yield from _cumulative(p)


def intake(p: Phrasing) -> Sentences:
    yield from headline(p)
    yield from _by_grain(p)
    if _largest(p, "intake", "grain"):
        weights = p.say("comma").join(filter(None, (p.about(key, "intake") for key in ("settled", "standard"))))
        yield from p.sentence(4, p.say("weights", items=weights))


def comparison(p: Phrasing) -> Sentences:
    book = p.book
    yield from headline(p)
    if book.covered and not book.comparable:
        yield from p.sentence(1, p.say("not_comparable"))
    elif book.value("intake", "loads", ALL, "previous") and not book.left_out.get("previous"):
        yield from p.sentence(3, p.about("previous", "intake", ALL, "previous"))
    grains = book.subjects("intake", "grain") + book.subjects("intake", "grain", "previous")
    changes = [
        p.say("named", name=p.name(grain), text=_net_change(p, "brief_change", grain))
        for grain in list(dict.fromkeys(grains))[:MOST_LISTED]
    ]
    if len(changes) > 1:
        yield from p.sentence(1, p.listing("grain_changes", changes))
    yearly = p.change("year_change", *(book.get("intake", "net", ALL, "last_year", form) for form in _CHANGES))
    yield from p.sentence(3, p.say("last_year", text=yearly))


def days(p: Phrasing) -> Sentences:
    busy = _largest(p, "intake", "day", most=None)
    if len(busy) < 2:
        return
    # With an idle day in the period, the lightest working day is not the lowest.
    trough = p.about("trough", "intake", busy[-1]) if len(busy) == p.book.period.length else ""
    yield from p.sentence(2, p.clauses(p.about("peak", "intake", busy[0]), trough))
    yield from p.sentence(4, p.about("daily_mean", "intake"))
    if len(busy) <= 7:
        in_order = [day for day in p.book.subjects("intake", "day") if day in busy]
        yield from p.sentence(6, _weights(p, "by_day", "intake", in_order))


def bins(p: Phrasing) -> Sentences:
    yield from p.sentence(4, _weights(p, "by_bin", "intake", _largest(p, "intake", "bin")))
    yield from p.sentence(5, _weights(p, "stock_by_bin", "stock", _largest(p, "stock", "bin")))


def sites(p: Phrasing) -> Sentences:
    yield from p.sentence(3, _weights(p, "by_site", "intake", _largest(p, "intake", "site")))


def quality(p: Phrasing) -> Sentences:
    grains = _largest(p, "intake", "grain")
    readings = [
        p.clauses(
            p.about("moisture_of", "intake", grain), p.change("excess", p.book.get("intake", "moisture_excess", grain))
        )
        for grain in _named(grains)
    ]
    yield from p.sentence(2, p.listing("moisture", readings) or p.about("all_moisture", "intake"))
    yield from p.sentence(5, p.about("impurity", "intake"))
    if p.book.value("intake", "deduction"):
        yield from p.sentence(5, p.about("deduction", "intake"))


def money(p: Phrasing) -> Sentences:
    grains = _largest(p, "intake", "grain")
    if grains:
        yield from p.sentence(1, p.clauses(p.about("amount", "intake"), p.about("mean_price", "intake")))
    yield from _price_change(p, 2)
    if (p.book.value("intake", "owed", ALL, "cumulative") or 0) >= 0:
        yield from p.sentence(2, p.about("payables", "intake", ALL, "cumulative"))
    prices = [
        p.clauses(
            p.about("price_of", "intake", grain),
            p.change("move", p.book.get("intake", "price", grain, "previous", "change")),
        )
        for grain in grains
    ]
    if len(prices) > 1:
        yield from p.sentence(3, p.listing("prices", prices))


def outbound(p: Phrasing) -> Sentences:
    if p.book.value("outbound", "loads"):
        yield from p.sentence(1, p.clauses(p.about("outbound", "outbound"), p.about("outbound_amount", "outbound")))
        yield from p.sentence(5, _weights(p, "outbound_by_grain", "outbound", _largest(p, "outbound", "grain")))
    elif p.book.covered:
        yield from p.sentence(4, p.say("no_outbound"))


def stock(p: Phrasing) -> Sentences:
    book = p.book
    yield from _stock_total(p)
    grains = book.subjects("stock", "grain")[:MOST_LISTED]
    if book.get("stock", "closing"):
        yield from p.sentence(5, p.about("opening", "stock"))
        yield from p.sentence(3, _weights(p, "stock_by_grain", "stock", _largest(p, "stock", "grain")))
    elif len(grains) > 1:
        for grain in grains:
            yield from p.sentence(
                3, p.about("grain_stock", "stock", grain) or p.about("grain_net_intake", "stock", grain)
            )
    if book.stock_basis != "net" and grains:
        yield from p.sentence(3, p.say("stock_basis", basis=p.wording.say(f"common.basis.{book.stock_basis}")))
    yield from p.sentence(3, p.about("capacity", "stock"))
    for grain in grains:
        if book.value("stock", "count_gap", grain):
            yield from p.sentence(4, p.about("count_gap", "stock", grain))


def plan(p: Phrasing) -> Sentences:
    subjects = [
        ALL,
        *(subject for kind in ("family", "grain") for subject in p.book.subjects("intake", kind, "cumulative")),
    ]
    planned = [subject for subject in subjects if p.book.get("intake", "plan", subject, "cumulative")]
    for index, subject in enumerate(planned[:MOST_LISTED]):
        behind = (p.book.value("intake", "plan_left", subject, "cumulative") or 0) > 0
        left = p.about("plan_left", "intake", subject, "cumulative") if behind else ""
        yield from p.sentence(5 if index else 2, p.clauses(p.about("plan", "intake", subject, "cumulative"), left))


def findings(p: Phrasing) -> Sentences:
    yield from _findings_total(p)
    for index, finding in enumerate(_gravest(p)[:MOST_FINDINGS]):
        yield RankedSentence(2 + index, p.say("finding", title=finding.title, text=finding), item=True)


def leads(p: Phrasing) -> Sentences:
    """The setting in which a model judges the leads. `writer` chooses the leads themselves."""
    yield from _by_grain(p)
    yield from sites(p)


def summary(p: Phrasing) -> Iterator[tuple[str, RankedSentence]]:
    """The director's paragraph, each sentence with its topic: totals and what leads, and no lists."""
    grains = _largest(p, "intake", "grain")
    amount = p.say("brief_amount", amount=p.round_money(p.book.get("intake", "amount"))) if grains else ""
    owed = p.book.get("intake", "owed", ALL, "cumulative")
    driver = next((lead for lead in p.book.leads if lead.kind == "driver"), None)
    news = [lead for lead in p.book.leads if lead.kind in _NEWS and lead.weight >= _NEWSWORTHY][:2]
    leading = p.about("leading_grain", "intake", grains[0]) if len(grains) > 1 else ""
    parts: list[tuple[str, Iterable[RankedSentence]]] = [
        ("overview", headline(p)),
        *(("leads", p.sentence(0, statement(p, lead))) for lead in p.book.leads if lead.kind in _CAVEATS),
        ("comparison", p.sentence(1, statement(p, _in_brief(driver))) if driver else ()),
        ("intake", p.sentence(5 if driver else 2, leading)),
        ("money", p.sentence(2, p.clauses(amount, p.about("mean_price", "intake")))),
        ("money", _price_change(p, 4)),
        ("money", p.sentence(2, p.say("brief_owed", owed=p.round_money(owed))) if owed and owed.value >= 0 else ()),
        ("overview", _cumulative(p)),
        ("plan", [RankedSentence(3, sentence.text) for sentence in plan(p)][:1]),
        ("outbound", p.sentence(3, p.about("outbound", "outbound")) if p.book.value("outbound", "loads") else ()),
        ("stock", _stock_total(p, summary=True) if p.book.covered else ()),
        *(("leads", p.sentence(rank, statement(p, _in_brief(lead)))) for rank, lead in zip((1, 4), news, strict=False)),
        ("findings", _findings_total(p, name_first=True)),
    ]
    yield from ((topic, sentence) for topic, sentences in parts for sentence in sentences)


def unknowns(p: Phrasing) -> Sentences:
    """What a model is apt to invent."""
    book = p.book
    known = {
        "year": book.get("intake", "net", ALL, "last_year", "change"),
        "plan": any(plan(p)),
        "money": book.get("intake", "amount") or any(money(p)),
        "quality": book.get("intake", "moisture"),
        "cause": False,
    }
    yield from p.sentence(0, p.say("unknown", items=[p.say(f"unknown_topic.{key}") for key in known if not known[key]]))


def caveats(p: Phrasing) -> Iterator[tuple[str, bool]]:
    """What rules say of the ledger itself, where it is so, and their advice, which is marked true.

    No fact shows these, so the checker knows them by their words.
    """
    book = p.book
    silent, left_out = [site.name for site in book.sites if not site.reported], book.left_out.get("previous", ())
    first = next(iter(_gravest(p)), None)
    said = [
        p.say("partial", covered=book.covered) if book.partial else "",
        "" if book.covered else p.say("no_tickets"),
        "" if book.comparable else p.say("not_comparable"),
        "" if book.value("intake", "loads") else p.say("no_intake"),
        "" if book.value("outbound", "loads") else p.say("no_outbound"),
        p.say("not_reported", sites=_some(p, silent)),
        p.say("left_out", sites=_some(p, left_out)),
        p.say("stock_basis", basis=p.wording.say(f"common.basis.{book.stock_basis}")),
        p.say("not_stock") if book.get("stock", "net_intake") else "",
        p.say("first_finding", title=first and first.title),
        *(statement(p, lead) for lead in book.leads if lead.kind in _CAVEATS),
        *(sentence.text for sentence in unknowns(p)),
    ]
    yield from ((text, False) for text in said if text)
    yield from ((text, True) for text in (p.say("ranked"), *entry(p.wording.language, "prose.advice").values()))


def _in_brief(lead: Lead) -> Lead:
    return replace(lead, facts={role: fact for role, fact in lead.facts.items() if role not in _DETAILS})


def _by_grain(p: Phrasing) -> Sentences:
    grains = _largest(p, "intake", "grain")
    if len(grains) > 1:
        yield from p.sentence(1, p.listing("by_grain", (p.about("grain", "intake", grain) for grain in grains)))
    elif _named(grains):
        yield from p.sentence(1, p.about("one_grain", "intake", grains[0]))


def _price_change(p: Phrasing, rank: int) -> Sentences:
    change = p.change("move", p.book.get("intake", "same_mix_price", ALL, "previous", "change_pct"))
    yield from p.sentence(rank, p.say("price_change", text=change))


def _some(p: Phrasing, sites: Sequence[str]) -> str:
    """The notices name them all."""
    return p.wording.text(list(sites)) if len(sites) <= MOST_LISTED else p.say("and_more", names=sites[:MOST_LISTED])


def _cumulative(p: Phrasing) -> Sentences:
    if p.book.value("intake", "loads", ALL, "cumulative") and p.book.cumulative != p.book.period:
        start = p.book.cumulative.start
        since = p.wording.day(start, year=start.year != p.book.period.end.year or p.book.cumulative.length > 180)
        yield from p.sentence(2, p.about("cumulative", "intake", ALL, "cumulative", start=since))


def _stock_total(p: Phrasing, summary: bool = False) -> Sentences:
    """With nothing gone out, net intake would only repeat the summary's cumulative figure."""
    change = p.change("stock_change", p.book.get("stock", "closing", ALL, "previous", "change"))
    yield from p.sentence(1, p.clauses(p.about("stock", "stock"), change))
    if p.book.value("stock", "net_intake") != p.book.value("intake", "net", ALL, "cumulative") or not summary:
        yield from p.sentence(3, p.about("net_intake", "stock", remark=p.say("not_stock")))


def _findings_total(p: Phrasing, name_first: bool = False) -> Sentences:
    if found := _gravest(p):
        serious = [finding for finding in found if finding.severity == "serious"]
        first = p.say("first_finding", title=found[0].title) if name_first else ""
        counts = p.say("findings", count=len(found)), p.say("serious", count=len(serious) or None)
        yield from p.sentence(1, p.clauses(*counts, first))
    elif p.book.value("intake", "loads") or p.book.value("outbound", "loads"):
        yield from p.sentence(2, p.say("no_findings"))


def _gravest(p: Phrasing) -> list[Finding]:
    """The serious first, and otherwise by stake."""
    return sorted(p.book.findings, key=lambda finding: finding.severity != "serious")


def _net_change(p: Phrasing, key: str, subject: Subject) -> str:
    """In percent, except on a zero base."""
    size, percent = (p.book.get("intake", "net", subject, "previous", form) for form in _CHANGES)
    return p.change(key, percent or size)


def _largest(p: Phrasing, flow: Flow, kind: str, most: int | None = MOST_LISTED) -> list[Subject]:
    measure = "closing" if flow == "stock" else "net"
    weights = {subject: p.book.value(flow, measure, subject) or 0 for subject in p.book.subjects(flow, kind)}
    return sorted(filter(weights.get, weights), key=lambda subject: -weights[subject])[:most]


def _named(grains: list[Subject]) -> list[Subject]:
    return [] if grains == [Subject(grain=UNSPECIFIED)] else grains


def _weights(p: Phrasing, key: str, flow: Flow, subjects: list[Subject]) -> str:
    """A list of one would only repeat the total."""
    facts = [p.book.get(flow, "closing" if flow == "stock" else "net", subject) for subject in subjects]
    items = [p.say("weight_of", name=p.name(fact.subject).strip(), net=fact.quantity) for fact in facts if fact]
    return p.listing(key, items) if len(items) > 1 else ""


WRITERS: dict[str, Callable[[Phrasing], Sentences]] = {
    writer.__name__: writer
    for writer in (
        overview,
        intake,
        comparison,
        days,
        bins,
        sites,
        quality,
        money,
        outbound,
        stock,
        plan,
        leads,
        findings,
    )
}
