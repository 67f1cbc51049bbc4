"""The way back from a fact to its rows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial

import numpy as np
import pandas as pd

from grainweek.analysis.coded import Mask, Positions, among
from grainweek.analysis.dimensions import DIMENSIONS
from grainweek.analysis.figures import Figures
from grainweek.analysis.measures import MEASURES_BY_NAME
from grainweek.analysis.payables import AGES, payments_until, unpaid
from grainweek.analysis.query import SOURCE_COLUMNS, Query
from grainweek.analysis.stock_book import MOVES
from grainweek.analysis.subjects import filters_of
from grainweek.facts import Fact, FactBook, Subject, compared_periods
from grainweek.grains import FAMILIES
from grainweek.ledger.tickets import OF_OWNERS
from grainweek.period import DAY, Period

# These come from depot.yaml or the standards, not from any ticket.
_SETTINGS = ("base_moisture", "plan", "capacity")
# These count what is in no total.
_OF_READING = ("doubts", "uncounted")
# Any other figure that is no measure of its own is worked out from net weights.
_WORKED_FROM = {"moisture_excess": "moisture", "same_mix_price": "price", "due": "amount", "owed": "amount"}
_OF_ALL_TIME = ("closing", "share", "capacity_used", "capacity_free", "days_to_full", "own", "held_for_owners")
_NONE: Positions = np.zeros(0, dtype=np.intp)


@dataclass(frozen=True)
class Behind:
    """Positions of tickets, and the file, sheet and row of what stands in other tables, such as payments."""

    tickets: Positions
    others: Sequence[pd.DataFrame] = ()


class Sources:
    """A page asks this for every figure, so it works on positions and keeps its masks."""

    def __init__(self, figures: Figures, book: FactBook) -> None:
        self._figures, self._book, self._table = figures, book, figures.table
        self._days = figures.table["day"].to_numpy()
        self._among: Callable[[str, tuple[str, ...]], Mask] = cache(partial(among, self._table))
        self._within: Callable[[Period], Mask] = cache(
            lambda period: (self._days >= np.datetime64(period.start)) & (self._days <= np.datetime64(period.end))
        )
        self._unpaid = cache(lambda day: unpaid(figures.engine, day))

    def frame(self, fact: Fact) -> pd.DataFrame:
        behind = self.behind(fact)
        return pd.concat([self._table[SOURCE_COLUMNS].take(behind.tickets), *behind.others])

    def behind(self, fact: Fact) -> Behind:
        """For a change, the tickets of both periods."""
        engine = self._figures.engine
        if fact.measure in (*_SETTINGS, *_OF_READING) or fact.flow == "calculated":
            return Behind(_NONE)
        if fact.flow == "findings":
            return Behind(self._of_findings(fact))
        if fact.flow == "stock":
            return Behind(np.flatnonzero(self._of_stock(fact) & self._of_subject(fact.subject)))
        if fact.measure in AGES:
            debts = self._unpaid(fact.period.end)
            return Behind(debts.index[debts["age"] == fact.measure].to_numpy())
        queries = [] if fact.measure in ("paid", "overpaid") else self._queries(fact)
        found = [(query, engine.positions(query)) for query in queries]
        others = [engine.joined_rows(*each) for each in found if len(engine.ledger.joined)]
        if fact.measure in ("paid", "owed", "overpaid") and (payments := engine.ledger.payments) is not None:
            others.append(payments_until(payments, fact.period.end)[["file", "sheet", "row"]])
        return Behind(np.concatenate([_NONE, *(tickets for _, tickets in found)]), others)

    def _queries(self, fact: Fact) -> list[Query]:
        measure = MEASURES_BY_NAME.get(_WORKED_FROM.get(fact.measure, fact.measure), MEASURES_BY_NAME["net"])
        where, site = filters_of(fact.subject), DIMENSIONS["site"]
        if fact.left_out:
            where[site] = [name for name in self._figures.engine.labels(site) if name not in fact.left_out]
        query = Query(fact.period, "purchased" if "plan" in fact.measure else fact.flow, (measure,), where=where)
        if fact.form == "level":
            return [query]
        return [replace(query, period=compared_periods(fact.period)[fact.span]), query]

    def _of_findings(self, fact: Fact) -> Positions:
        places = {
            (place.file, place.sheet or "", place.row)
            for finding in self._book.findings
            if fact.subject.finding in (None, finding.id)
            and fact.subject.rule in (None, finding.rule)
            and (fact.measure != "serious" or finding.severity == "serious")
            for place in finding.rows
        }
        near = self._table.loc[self._table["row"].isin({row for _, _, row in places}), ["file", "sheet", "row"]]
        return np.array([at for at, *place in near.itertuples() if tuple(place) in places], dtype=np.intp)

    def _of_subject(self, subject: Subject) -> Mask:
        names: dict[str, tuple[str, ...]] = {
            column: (name,) for column in ("grain", "bin", "site") if (name := getattr(subject, column))
        }
        names |= {"grain": tuple(FAMILIES[subject.family])} if subject.family else {}
        masks = [self._among(column, own) for column, own in names.items()]
        return np.logical_and.reduce([np.ones(len(self._table), dtype=bool), *masks])  # type: ignore[no-any-return]

    def _of_stock(self, fact: Fact) -> Mask:
        period = fact.period
        kinds = tuple(kind for kind, (measure, _) in MOVES.items() if measure == fact.measure) or tuple(MOVES)
        if fact.measure in ("counted", "count_gap"):
            return self._within(period) & self._among("kind", ("count",))
        first_day = min(self._figures.dates.start, period.start)
        moved, opened = period, None
        if fact.measure == "net_intake":
            moved = Period(self._book.cumulative.start, period.end)
        elif fact.measure == "opened":
            kinds, opened = (), period
        elif fact.measure == "opening":
            moved, opened = Period(first_day, period.start - DAY), Period(first_day, period.end)
        elif fact.form == "level" and fact.measure in _OF_ALL_TIME:
            moved = opened = Period(first_day, period.end)
        wanted = self._within(moved) & self._among("kind", kinds)
        if opened:
            wanted |= self._within(opened) & self._openings
        if fact.measure in ("own", "held_for_owners"):
            wanted &= self._among("ownership", OF_OWNERS) == (fact.measure != "own")
        for (grain, site), start in self._figures.stock.starts.items():
            if first_day < start.date() <= period.end:
                earlier = self._within(Period(first_day, start.date() - DAY))
                wanted &= ~(earlier & self._among("grain", (grain,)) & self._among("site", (site,)))
        return wanted

    @cached_property
    def _openings(self) -> Mask:
        return self._table.index.isin(self._figures.stock.opening_rows)
