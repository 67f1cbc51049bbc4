"""What moved since the period before: the weight and what drove it, prices and moisture."""

from collections.abc import Iterator

from grainweek.analysis.leads.scan import Scan, known
from grainweek.analysis.leads.sellers import greatest_mover
from grainweek.facts import ALL, Fact, Lead, Subject
from grainweek.period import Period
from grainweek.problems import NoticeKind

_NOTABLE_PCT = 5  # of the whole intake of the period before
_OFFSET = 0.2  # of the main mover's change
_SELLER_PCT = 40  # of the depot's change
_PRICE_PCT = 1
_MOISTURE_POINTS = 0.5
_SHORTEST_RECORD = 4
_SHORTEST_RUN = 3
_PEAK = 1.5  # times the mean of the days with intake


def change_shares(scan: Scan) -> Iterator[Fact]:
    """Each grain's, site's and the greatest seller's part of the depot's change, where it went the same way."""
    total, both = _fair_change(scan), _both_periods(scan)
    if not total or not total.value:
        return
    seller = greatest_mover(scan, total.value)
    yield from [seller] if seller else []
    for part in filter(None, (*_parts(scan, "grain"), *_parts(scan, "site"), seller)):
        if (pct := 100 * part.value / total.value) > 0:
            yield Fact("intake", "change_share", part.subject, both, pct, "percent", left_out=total.left_out)


def drivers(scan: Scan) -> Iterator[Lead]:
    """The grain, site or seller that moved most, and the one that went most against it."""
    book, total, before = scan.book, _fair_change(scan), scan.book.value("intake", "net", ALL, "previous")
    if not total or not before:
        return
    for kind, weight in (("grain", 55), ("site", 50)):
        parts = sorted(_parts(scan, kind), key=lambda part: part.value, reverse=total.value >= 0)
        if len(parts) < 2 or (size := 100 * abs(parts[0].value) / before) < _NOTABLE_PCT:
            continue
        main, last = parts[0], parts[-1]
        against = last if last.value / main.value <= -_OFFSET else None
        facts = known(
            change=main,
            change_pct=scan.change("net", main.subject, "change_pct"),
            change_share=book.get("intake", "change_share", main.subject),
            **_history(scan, "net", main.subject),
            against=against,
            against_pct=against and scan.change("net", against.subject, "change_pct"),
        )
        yield Lead("driver", weight + min(size, 25), main.subject, facts)
    for seller in book.subjects("intake", "party"):
        change, share = scan.change("net", seller), book.get("intake", "change_share", seller)
        if change and share and share.value >= _SELLER_PCT and 100 * abs(change.value) / before >= _NOTABLE_PCT:
            yield Lead("driver", 50, seller, known(change=change, change_share=share))


def volumes(scan: Scan) -> Iterator[Lead]:
    told = {lead.subject for lead in drivers(scan)}
    for subject in (ALL, *(scan.grains if len(scan.grains) > 1 else ())):
        if subject not in told and (history := _history(scan, "net", subject)):
            weight = (45 + min(2 * _weeks(history), 25)) * _bearing(scan, subject)
            yield Lead("volume", weight, subject, known(net=scan.book.get("intake", "net", subject), **history))


def prices(scan: Scan) -> Iterator[Lead]:
    """By grain, so that a change of mix is never taken for a change of price."""
    for grain in scan.grains:
        percent, history = scan.change("price", grain, "change_pct"), _history(scan, "price", grain)
        if percent and abs(percent.value) >= (_PRICE_PCT / 4 if history else _PRICE_PCT):
            weight = (40 + min(8 * abs(percent.value), 35) + min(_weeks(history), 8)) * _bearing(scan, grain)
            price, change = scan.book.get("intake", "price", grain), scan.change("price", grain)
            yield Lead("price", weight, grain, known(price=price, change=change, change_pct=percent, **history))


def moistures(scan: Scan) -> Iterator[Lead]:
    """Wet grain heats in the bin, so being over the base counts for more than a move."""
    for grain in scan.grains:
        level, excess = (scan.book.get("intake", name, grain) for name in ("moisture", "moisture_excess"))
        change, history = scan.change("moisture", grain), _history(scan, "moisture", grain)
        over, moved = max(excess.value, 0) if excess else 0, abs(change.value) if change else 0
        if level and max(over, moved) >= _MOISTURE_POINTS:
            weight = (35 + min(15 * over + 8 * moved, 45) + min(_weeks(history), 8)) * _bearing(scan, grain)
            wet = excess if over >= _MOISTURE_POINTS else None
            change = change if history or moved >= _MOISTURE_POINTS / 2 else None
            yield Lead("moisture", weight, grain, known(moisture=level, excess=wet, change=change, **history))


def peak_day(scan: Scan) -> Iterator[Lead]:
    days = {day: scan.share(day) for day in scan.book.subjects("intake", "day") if scan.share(day) > 0}
    if len(days) > 2 and scan.sound:
        day = max(days, key=days.__getitem__)
        facts = known(**{name: scan.book.get("intake", name, day) for name in ("net", "share")})
        facts |= known(daily_mean=scan.book.get("intake", "daily_mean"))
        yield Lead("peak", 30 if days[day] * len(days) >= _PEAK else 12, day, facts)


def _fair_change(scan: Scan) -> Fact | None:
    """The depot's change, unless a mistyped weight or a file cut short may be what drove it."""
    fair = scan.is_credible(_both_periods(scan)) and NoticeKind.SILENT_SITE_SINCE not in scan.noticed
    return scan.change("net") if fair else None


def _both_periods(scan: Scan) -> Period:
    return Period(scan.book.period.previous().start, scan.book.period.end)


def _parts(scan: Scan, kind: str) -> list[Fact]:
    subjects = dict.fromkeys([*scan.book.subjects("intake", kind), *scan.book.subjects("intake", kind, "previous")])
    return [change for subject in subjects if (change := scan.change("net", subject))]


def _history(scan: Scan, measure: str, subject: Subject) -> dict[str, Fact]:
    """The record and the run that are long enough to be news. A record no longer than its run adds nothing."""

    def longest(names: tuple[str, str], shortest: float) -> Fact | None:
        facts = (scan.book.get("intake", f"{measure}_{name}", subject) for name in names)
        return next((fact for fact in facts if fact and fact.value >= shortest), None)

    run = longest(("rises", "falls"), _SHORTEST_RUN)
    return known(run=run, record=longest(("highest_in", "lowest_in"), run.value + 2 if run else _SHORTEST_RECORD))


def _weeks(history: dict[str, Fact]) -> float:
    return max((fact.value for fact in history.values()), default=0)


def _bearing(scan: Scan, subject: Subject) -> float:
    """What happens to a minor grain matters half as much."""
    return min(0.5 + scan.share(subject), 1)
