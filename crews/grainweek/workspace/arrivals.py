"""Which days of a period each site's ledgers reach, and what the whole ledger comes to."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from grainweek.analysis.dimensions import DIMENSIONS
from grainweek.analysis.prepare import TRADE
from grainweek.analysis.query import Query
from grainweek.period import Period
from grainweek.workspace.depot import Depot

_MOST_DAYS = 31


class Arrived(NamedTuple):
    """`loads` counts both flows. A span is `quiet` where a ledger covers it and has no load."""

    state: Literal["in", "quiet", "missing", "to_come"]
    loads: int
    intake_kg: float
    outbound_kg: float


@dataclass(frozen=True)
class Arrivals:
    """`spans` are days, or the months of a long period. A depot of one site has one row, under ""."""

    spans: list[Period]
    sites: dict[str, list[Arrived]]


class LedgerTotals(NamedTuple):
    loads: float
    intake_kg: float
    outbound_kg: float


def ledger_totals(depot: Depot) -> LedgerTotals:
    if depot.ledger.tickets.empty:
        return LedgerTotals(0, 0, 0)
    figures = depot.figures
    (loads, intake), (_, outbound) = (figures.engine.run(Query(figures.dates, flow))[0].values for flow in TRADE)
    return LedgerTotals(loads or 0, intake or 0, outbound or 0)


def arrivals(depot: Depot, period: Period) -> Arrivals:
    figures, by_day = depot.figures, period.length <= _MOST_DAYS
    engine, named = figures.engine, [site.name for site in figures.sites.standings(period)]
    several = len(named) > 1
    by = (DIMENSIONS["day" if by_day else "month"], *[DIMENSIONS["site"]] * several)
    found = {flow: dict(engine.run(Query(period, flow, by=by))) for flow in TRADE}
    spans = sorted({Period(day, day) if by_day else Period.month_of(day) for day in period.days()})
    coverages = [engine.coverage(flow) for flow in TRADE]
    # A whole period may still have a day that no file reaches: the depot's day of rest.
    whole = coverages[0].is_whole(period)

    def column(span: Period, sites: list[str]) -> list[Arrived]:
        reached = any(coverage.days(span) for coverage in coverages)
        reported = {site.name for site in figures.sites.standings(span) if site.reported} if several else set()
        cells = []
        for site in sites:
            labels = (span.start if by_day else span, *[site] * several)
            (came, intake), (went, outbound) = (found[flow].get(labels, (0, 0)) for flow in TRADE)
            loads = round((came or 0) + (went or 0))
            quiet = (site in reported or not several or not site) if reached else whole
            state: Literal["in", "quiet", "missing", "to_come"] = (
                "in" if loads or intake or outbound else "quiet" if quiet else "missing"
            )
            if state != "in" and span.start >= figures.today:
                state = "to_come"
            cells.append(Arrived(state, loads, intake or 0, outbound or 0))
        return cells

    unplaced = any(labels[-1] == "" for groups in found.values() for labels in groups)
    sites = [*named, *[""] * unplaced] if several else [""]
    rows = zip(*(column(span, sites) for span in spans), strict=True)
    return Arrivals(spans, dict(zip(sites, map(list, rows), strict=True)))
