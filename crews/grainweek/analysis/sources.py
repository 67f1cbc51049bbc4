"""The way back from a fact to its tickets."""

import pandas as pd

from grainweek.analysis.figures import Figures
from grainweek.analysis.prepare import within
from grainweek.analysis.stock_book import MOVES
from grainweek.analysis.subjects import rows_of
from grainweek.facts import Fact, FactBook
from grainweek.period import DAY, Period

_COLUMNS = ["file", "sheet", "row", "kind", "grain", "site", "bin", "day", "net_kg"]
# These come from depot.yaml or the standards, not from any ticket.
_SETTINGS = ("base_moisture", "plan", "capacity")
_MEANS = {"price": "value", "moisture": "moisture_pct", "moisture_excess": "moisture_pct", "impurity": "impurity_pct"}


def tickets_behind(fact: Fact, figures: Figures, book: FactBook) -> pd.DataFrame:
    """For a change, the tickets of both periods. Only a few columns are kept, as a page asks this for every figure."""
    table = figures.table[_COLUMNS]
    if fact.measure in _SETTINGS or fact.flow == "calculated":
        return table.iloc[:0]
    if fact.flow == "findings":
        return _of_findings(fact, table, book)
    if fact.flow == "stock":
        return _of_stock(fact, table, figures, book)
    wanted = within(table, fact.period)
    if fact.form != "level":
        wanted |= within(table, fact.period.previous() if fact.span == "previous" else fact.period.last_year())
    if fact.measure in _MEANS:
        wanted &= figures.table[_MEANS[fact.measure]].notna()
    return rows_of(table[wanted & (table["kind"] == fact.flow)], fact.subject)


def _of_findings(fact: Fact, table: pd.DataFrame, book: FactBook) -> pd.DataFrame:
    places = {
        (place.file, place.sheet or "", place.row)
        for finding in book.findings
        if fact.subject.finding in (None, finding.id)
        and fact.subject.rule in (None, finding.rule)
        and (fact.measure != "serious" or finding.severity == "serious")
        for place in finding.rows
    }
    near = table[table["row"].isin({row for _, _, row in places})]
    return near.loc[[place in places for place in zip(near["file"], near["sheet"], near["row"], strict=True)]]


def _of_stock(fact: Fact, table: pd.DataFrame, figures: Figures, book: FactBook) -> pd.DataFrame:
    stock, period = figures.stock, fact.period
    kinds = [kind for kind, (measure, _) in MOVES.items() if measure == fact.measure] or list(MOVES)
    if fact.measure in ("counted", "count_gap"):
        return rows_of(table[within(table, period) & (table["kind"] == "count")], fact.subject)
    first_day = min(figures.dates.start, period.start)
    moved, opened = period, None
    if fact.measure == "net_intake":
        moved = Period(book.cumulative.start, period.end)
    elif fact.measure == "opened":
        kinds, opened = [], period
    elif fact.measure == "opening":
        moved, opened = Period(first_day, period.start - DAY), Period(first_day, period.end)
    elif fact.form == "level" and fact.measure in ("closing", "share", "capacity_used"):
        moved = opened = Period(first_day, period.end)
    wanted = within(table, moved) & table["kind"].isin(kinds)
    if opened:
        wanted |= within(table, opened) & table.index.isin(stock.opening_rows)
    for (grain, site), start in stock.starts.items():
        if first_day < start.date() <= period.end:
            wanted &= ~((table["day"] < start) & (table["grain"] == grain) & (table["site"] == site))
    return rows_of(table[wanted], fact.subject)
