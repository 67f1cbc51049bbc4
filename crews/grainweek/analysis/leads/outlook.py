"""Where this period's pace leads: bins that fill, and the plan."""

from collections.abc import Iterator

from grainweek.analysis.leads.scan import Scan, known
from grainweek.facts import ALL, Fact, FactBook, Lead, Subject

# A pace taken from one week says nothing about next season.
_FURTHEST_DAYS = 365
_SOON_DAYS = 28
_NEARLY_FULL_PCT = 90
_SLOW = 1.5  # times the days that the whole plan needs


def days_to_full(scan: Scan) -> Iterator[Fact]:
    """From the rise in the bin's stock, so that what goes out is allowed for."""
    book = scan.book
    for place in book.subjects("stock", "bin") if scan.whole else ():
        free = book.value("stock", "capacity_free", place)
        rise = (book.value("stock", "in", place) or 0) - (book.value("stock", "out", place) or 0)
        if days := _days(free, rise, book):
            yield Fact("stock", "days_to_full", place, book.period, days, "days")


def days_to_plan(scan: Scan) -> Iterator[Fact]:
    book = scan.book
    for subject in _planned(book) if scan.whole else ():
        left = book.value("intake", "plan_left", subject, "cumulative")
        if days := _days(left, book.value(book.purchases, "net", subject), book):
            yield Fact("intake", "days_to_plan", subject, book.cumulative, days, "days", "cumulative")


def filling_bins(scan: Scan) -> Iterator[Lead]:
    """A bin that is full and takes no more grain is as it should be."""
    book = scan.book
    for place in book.subjects("stock", "bin"):
        names = ("capacity_used", "capacity_free", "days_to_full")
        used, free, days = (book.get("stock", name, place) for name in names)
        if not used or not free or not book.value("stock", "in", place):
            continue
        facts = known(capacity_used=used, capacity_free=free if free.value else None, days_to_full=days)
        if days and days.value <= _SOON_DAYS:
            yield Lead("bin", 92 - 1.7 * days.value, place, facts)
        elif used.value >= _NEARLY_FULL_PCT:
            yield Lead("bin", 70 if free.value else 92, place, facts)


def plan_pace(scan: Scan) -> Iterator[Lead]:
    """The whole plan, and any grain that will be done far later than the rest, or that has just been done."""
    book, planned = scan.book, _planned(scan.book)
    overall = book.value("intake", "days_to_plan", ALL, "cumulative")
    for subject in planned:
        names = ("plan", "plan_progress", "plan_left", "days_to_plan")
        facts = known(**{name: book.get("intake", name, subject, "cumulative") for name in names})
        bought, plan = book.value(book.purchases, "net", subject) or 0, facts["plan"].value
        days = facts.get("days_to_plan")
        if not facts["plan_left"].value:
            just_now = plan * facts["plan_progress"].value / 100 - bought < plan
            yield Lead("plan_met", 65 if just_now else 20, subject, facts)
        elif subject == ALL or len(planned) == 1:
            yield Lead("plan", 50, subject, facts)
        elif scan.whole and (not days or (overall and days.value > _SLOW * overall)):
            yield Lead("plan_behind", 48, subject, facts)
        elif ALL not in planned:
            yield Lead("plan", 40, subject, facts)


def _planned(book: FactBook) -> list[Subject]:
    parts = (subject for kind in ("family", "grain") for subject in book.subjects("intake", kind, "cumulative"))
    return [subject for subject in (ALL, *parts) if book.get("intake", "plan", subject, "cumulative")]


def _days(left_kg: float | None, kg_in_period: float | None, book: FactBook) -> int | None:
    """To the nearest day, and at least one."""
    if not left_kg or not kg_in_period or kg_in_period < 0:
        return None
    days = max(round(left_kg / kg_in_period * book.period.length), 1)
    return days if days <= _FURTHEST_DAYS else None
