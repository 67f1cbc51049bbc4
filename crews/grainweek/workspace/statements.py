"""What the ledger now says of a period and what that rests on, to set beside what was published."""

from datetime import date

import pandas as pd

from grainweek.analysis import Analysis
from grainweek.analysis.prepare import TRADE
from grainweek.archive import Basis, StatedFigures
from grainweek.ledger.tickets import CUT_SHORT, Ledger
from grainweek.period import DAY, Period
from grainweek.report import figures_json


def statement(analysis: Analysis, period: Period, source: str) -> StatedFigures | None:
    """None where the ledger does not reach the period. `source` is `DepotPaths.source`."""
    book = analysis.book if period == analysis.period else analysis.totals_for(period)
    if book.covered is None:
        return None
    ledger = analysis.ledger
    rejected = [
        error.place for error in ledger.errors if error.place and error.place.row and error.message != CUT_SHORT
    ]
    later = _rows_after(ledger, period) if rejected else set()
    booked_from = analysis.figures.stock.first_day()
    basis = Basis(
        source=source,
        inputs=len(ledger.hashes),
        files=len(analysis.files_of(period)),
        reach=_reach(analysis, period),
        uncounted=_uncounted(ledger, period),
        openings=_openings(ledger, period),
        booked_from=booked_from,
        booked_days=_days_with_loads(analysis, booked_from or period.start, period.start),
        sites=sum(site.reported for site in book.sites),
        unread=len(ledger.errors) - len(rejected) + len(ledger.doubts),
        rejected=sum((place.file, place.sheet or "", place.row) not in later for place in rejected),
    )
    return StatedFigures(figures=figures_json(book), basis=basis, partial=book.partial)


def counted_from(analysis: Analysis) -> date:
    """The first day whose loads the stock book or the season needs. Without either, old files may be put away."""
    if any(not (error.place and error.place.row) for error in analysis.ledger.errors):
        return date.max  # they may be in the file that cannot be read, and that is told
    return min(analysis.settings.season_start or date.max, analysis.figures.stock.first_day() or date.max)


def _reach(analysis: Analysis, period: Period) -> int:
    """As in a Basis. Where a file is cut at a line's end, only this shows it."""
    overlaps = (min(span.end, period.end) - max(span.start, period.start) for span in analysis.figures.file_spans)
    return sum(max(overlap.days + 1, 0) for overlap in overlaps)


def _days_with_loads(analysis: Analysis, start: date, before: date) -> int:
    cells = analysis.figures.engine.cells
    earlier = cells["day"].between(pd.Timestamp(start), pd.Timestamp(before), "left") & cells["kind"].isin(TRADE)
    return len(cells.loc[earlier, ["site", "kind", "day"]].drop_duplicates())


def _uncounted(ledger: Ledger, period: Period) -> int:
    times = ledger.uncounted.drop_duplicates(["site", "number", "time"])["time"]
    return int(times.between(pd.Timestamp(period.start), pd.Timestamp(period.end + DAY), inclusive="left").sum())


def _openings(ledger: Ledger, period: Period) -> int:
    """Not those of records, which a person removes on purpose."""
    openings = ledger.tickets.loc[ledger.tickets["kind"] == "opening", ["file", "time"]]
    return int(
        (~openings["file"].isin(ledger.record_files) & (openings["time"] < pd.Timestamp(period.end + DAY))).sum()
    )


def _rows_after(ledger: Ledger, period: Period) -> set[tuple[object, ...]]:
    later = ledger.uncounted[ledger.uncounted["time"] >= pd.Timestamp(period.end + DAY)]
    return set(later[["file", "sheet", "row"]].itertuples(index=False, name=None))
