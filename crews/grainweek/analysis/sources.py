"""The way back from a fact to its tickets."""

from dataclasses import replace

import pandas as pd

from grainweek.analysis.dimensions import DIMENSIONS
from grainweek.analysis.figures import Figures
from grainweek.analysis.measures import MEASURES_BY_NAME
from grainweek.analysis.payables import payments_until
from grainweek.analysis.prepare import within
from grainweek.analysis.query import SOURCE_COLUMNS, Query
from grainweek.analysis.stock_book import MOVES
from grainweek.analysis.subjects import filters_of, rows_of
from grainweek.facts import Fact, FactBook
from grainweek.period import DAY, Period

# These come from depot.yaml or the standards, not from any ticket.
_SETTINGS = ("base_moisture", "plan", "capacity")
# These count what is in no total.
_OF_READING = ("doubts", "uncounted")
# Any other figure that is no measure of its own is worked out from net weights.
_WORKED_FROM = {"moisture_excess": "moisture", "same_mix_price": "price", "due": "amount", "owed": "amount"}


def tickets_behind(fact: Fact, figures: Figures, book: FactBook) -> pd.DataFrame:
    """For a change, the tickets of both periods. Only a few columns are kept, as a page asks this for every figure."""
    table = figures.table[SOURCE_COLUMNS]
    if fact.measure in (*_SETTINGS, *_OF_READING) or fact.flow == "calculated":
        return table.iloc[:0]
    if fact.flow == "findings":
        return _of_findings(fact, table, book)
    if fact.flow == "stock":
        return _of_stock(fact, table, figures, book)
    rows = [] if fact.measure == "paid" else [figures.engine.rows(query) for query in _queries(fact, figures)]
    if fact.measure in ("paid", "owed") and (payments := figures.engine.ledger.payments) is not None:
        rows.append(payments_until(payments, fact.period.end)[["file", "sheet", "row"]])
    return pd.concat(rows)


def _queries(fact: Fact, figures: Figures) -> list[Query]:
    measure = MEASURES_BY_NAME.get(_WORKED_FROM.get(fact.measure, fact.measure), MEASURES_BY_NAME["net"])
    where, site = filters_of(fact.subject), DIMENSIONS["site"]
    if fact.left_out:
        where[site] = [name for name in figures.engine.labels(site) if name not in fact.left_out]
    query = Query(fact.period, "purchased" if "plan" in fact.measure else fact.flow, (measure,), where=where)
    other = fact.period.previous() if fact.span == "previous" else fact.period.last_year()
    return [query] if fact.form == "level" else [replace(query, period=other), query]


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
    elif fact.form == "level" and fact.measure in (
        "closing",
        "share",
        "capacity_used",
        "capacity_free",
        "days_to_full",
    ):
        moved = opened = Period(first_day, period.end)
    wanted = within(table, moved) & table["kind"].isin(kinds)
    if opened:
        wanted |= within(table, opened) & table.index.isin(stock.opening_rows)
    for (grain, site), start in stock.starts.items():
        if first_day < start.date() <= period.end:
            wanted &= ~((table["day"] < start) & (table["grain"] == grain) & (table["site"] == site))
    return rows_of(table[wanted], fact.subject)
