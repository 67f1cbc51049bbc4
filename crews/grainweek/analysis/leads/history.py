"""Records and runs, over the unbroken stretch of whole weeks that ends with the report's."""

from collections.abc import Iterable, Iterator
from itertools import pairwise, takewhile

from grainweek.analysis.dimensions import OF_FACTS
from grainweek.analysis.leads.scan import Scan
from grainweek.analysis.measures import MEASURES_BY_NAME
from grainweek.analysis.query import Query
from grainweek.facts import ALL, Fact, Subject
from grainweek.period import Period

_MOST_WEEKS = 52
# Two weeks that differ by less than this many decimals are level, or rounded amounts would make a run of prices.
_DECIMALS = {"net": 0, "price": 4, "moisture": 2}


def records_and_runs(scan: Scan) -> Iterator[Fact]:
    """Each is the greatest number of weeks for which it holds, and its period is the weeks that show it."""
    weeks = _alike_weeks(scan)
    if len(weeks) < 2:
        return
    for subject, levels in _weekly(scan, weeks).items():
        for measure, decimals in _DECIMALS.items():
            # A whole week with no ticket had no weight, but its price is unknown and so ends the stretch.
            found = (levels.get(week, {"net": 0.0}).get(measure) for week in weeks)
            values = [round(value or 0, decimals) for value in takewhile(lambda value: value is not None, found)]
            for name, count, shown_by in _stretches(values):
                if count > 1:
                    period = Period(weeks[shown_by - 1].start, weeks[0].end)
                    yield Fact("intake", f"{measure}_{name}", subject, period, count, "weeks")


def _stretches(values: list[float]) -> Iterator[tuple[str, int, int]]:
    """`values` run back from this week. Three rises take four weeks to show."""
    for record, run, sign in (("highest_in", "rises", 1), ("lowest_in", "falls", -1)):
        beaten = _leading(sign * values[0] > sign * earlier for earlier in values[1:])
        steps = _leading(sign * later > sign * earlier for later, earlier in pairwise(values))
        yield from ((record, beaten + 1, beaten + 1), (run, steps, steps + 1))


def _leading(truths: Iterable[bool]) -> int:
    return sum(takewhile(bool, truths))


def _alike_weeks(scan: Scan) -> list[Period]:
    """Latest first: weeks that the ledger covers wholly, each with the same sites and each site for all of it."""
    week, figures = scan.book.period, scan.figures
    if not (week.is_week and scan.whole):
        return []
    sites = figures.sites.wholly_reported(week)
    weeks: list[Period] = []
    while sites is not None and len(weeks) < _MOST_WEEKS:
        whole = figures.intake.coverage.is_whole(week) and scan.is_credible(week)
        if not whole or figures.sites.wholly_reported(week) != sites:
            break
        weeks.append(week)
        week = week.previous()
    return weeks


def _weekly(scan: Scan, weeks: list[Period]) -> dict[Subject, dict[object, dict[str, float | None]]]:
    period, measures = Period(weeks[-1].start, weeks[0].end), tuple(MEASURES_BY_NAME[name] for name in _DECIMALS)
    levels: dict[Subject, dict[object, dict[str, float | None]]] = {}
    for by in ((OF_FACTS["week"],), (OF_FACTS["week"], OF_FACTS["grain"])):
        for (week, *grain), values in scan.figures.engine.run(Query(period, "intake", measures, by)):
            subject = Subject(grain=str(grain[0])) if grain else ALL
            levels.setdefault(subject, {})[week] = dict(zip(_DECIMALS, values, strict=True))
    return levels
