"""The one query behind every figure of trade: measures, by dimensions, under filters, over a period."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import numpy.typing as npt
import pandas as pd

from grainweek.analysis.bins import natural_order
from grainweek.analysis.coded import Mask, Positions, groups_alike
from grainweek.analysis.coverage import Coverage
from grainweek.analysis.dimensions import DIMENSIONS, Dimension, Label
from grainweek.analysis.measures import MEASURES, FloatArray, Measure
from grainweek.analysis.prepare import TRADE
from grainweek.facts import Flow
from grainweek.ledger.tickets import OWNERSHIPS, Ledger
from grainweek.period import Period

# Tickets alike in these are summed once. A query that needs no other column never reads the tickets again.
_SUMMED_BY = ("day", "file", "kind", "ownership", "grain", "named_site", "bin")
_PERIODS_KEPT = 16
_KIND = Dimension("kind", "kind")
SOURCE_COLUMNS = ["file", "sheet", "row", "kind", "grain", "site", "bin", "day", "net_kg"]


@dataclass(frozen=True)
class Query:
    """A ticket must have one of the labels under each dimension of `where`. `top` ranks by the first measure."""

    period: Period
    flow: Flow = "intake"
    measures: tuple[Measure, ...] = (MEASURES["tickets"], MEASURES["net_kg"])
    by: tuple[Dimension, ...] = ()
    where: Mapping[Dimension, Collection[Label]] = field(default_factory=dict)
    top: int | None = None

    def narrowed_to(self, group: "Group") -> "Query":
        """The query of one row of this query's answer."""
        own = {dimension: [label] for dimension, label in zip(self.by, group.labels, strict=True)}
        return replace(self, by=(), where={**self.where, **own}, top=None)


class Group(NamedTuple):
    """A row of an answer: a label for each dimension, and a value for each measure, None where it is unknown."""

    labels: tuple[Label, ...]
    values: tuple[float | None, ...]


class QueryEngine:
    """Answers queries on one ledger. `table` is its tickets, prepared."""

    def __init__(self, ledger: Ledger, table: pd.DataFrame, today: date) -> None:
        self.ledger = ledger
        self.table = table
        self._encoded: dict[Dimension, tuple[npt.NDArray[np.int32], list[Label]]] = {}
        self._summed: dict[Measure, tuple[FloatArray, FloatArray]] = {}
        # Each cell's first ticket stands for it.
        self._cell_of, self._cells = groups_alike(table[list(_SUMMED_BY)])
        self.cells = table[[*_SUMMED_BY, "site"]].take(self._cells)
        self._days = self.cells["day"].to_numpy()
        self.measures = tuple(measure for measure in MEASURES.values() if table[measure.column].notna().any())
        self._counts = cache(lambda measure: measure.counts(table))
        self._of_flow: Callable[[Period, Flow], Positions] = lru_cache(_PERIODS_KEPT)(self._tickets_of_flow)
        trade = self.cells[self.cells["kind"].isin(TRADE)]
        self._coverage = {kind: Coverage.of_flow(trade, kind, today) for kind in TRADE}

    def run(self, query: Query) -> list[Group]:
        """The groups that have tickets, in the order of their labels unless `top` ranks them."""
        columns = (dimension.column in _SUMMED_BY and not dimension.unplaced for dimension in (*query.by, *query.where))
        by_cell = all(columns)
        of_flow = self._cells_of_flow(query) if by_cell else self._of_flow(query.period, query.flow)
        tickets = self._narrowed(of_flow, query)
        if not len(tickets):
            return [] if query.by else [Group((), self.nothing(query))]
        group_of, labels = self._grouped(query.by, tickets)
        chosen = self._cell_of[tickets] if by_cell else tickets
        values = []
        for measure in query.measures:
            parts = self._sums_by_cell(measure) if by_cell else measure.parts(self.table)
            values.append(measure.values(*(_added(group_of, part[chosen]) for part in parts)))
        # NaN sorts last, so what is unknown never leads.
        order = np.argsort(-values[0], kind="stable")[: query.top] if query.top else np.arange(group_of.max() + 1)
        named = zip(*(column[order].tolist() for column in labels), strict=True) if labels else [()]
        known = zip(*(np.where(np.isnan(each), None, each)[order].tolist() for each in values), strict=True)  # type: ignore[call-overload]
        return list(map(Group, named, known))

    def nothing(self, query: Query) -> tuple[float | None, ...]:
        """The values of a group with no tickets: zero for the sums that the ledger keeps, if it covers the period."""
        covered = self.coverage(query.flow).covered(query.period)
        own = self._cell_of[self._cells_of_flow(Query(Period(date.min, date.max), query.flow))]

        def is_kept(measure: Measure) -> bool:
            always = measure.key in ("tickets", "net_kg")
            return always or (measure.how == "sum" and bool(np.nan_to_num(self._sums_by_cell(measure)[0][own]).any()))

        return tuple(0.0 if covered and is_kept(measure) else None for measure in query.measures)

    def rows(self, query: Query) -> pd.DataFrame:
        """The tickets behind a query, then the rows of lab sheets and settlements that gave them its measures."""
        chosen = self.positions(query)
        tickets, joined = self.table[SOURCE_COLUMNS].take(chosen), self.joined_rows(query, chosen)
        return pd.concat([tickets, joined]) if len(joined) else tickets

    def positions(self, query: Query) -> Positions:
        """Of the tickets that a query's measures rest on."""
        chosen = self._narrowed(self._of_flow(query.period, query.flow), query)
        return chosen[np.any([self._counts(measure)[chosen] for measure in query.measures], axis=0)]

    def joined_rows(self, query: Query, tickets: Positions) -> pd.DataFrame:
        joined = self.ledger.joined
        stated = {column for measure in query.measures for column in (measure.column, *measure.stated_in)}
        own = joined["column"].isin(stated) & joined["ticket"].isin(tickets)
        return joined.loc[own, ["file", "sheet", "row"]].drop_duplicates()

    def labels(self, dimension: Dimension) -> list[Label]:
        """Every label that the ledger has in a dimension."""
        return self._encode(dimension)[1]

    def has_label(self, dimension: Dimension, wanted: Collection[Label], rows: Positions | slice = slice(None)) -> Mask:
        """For each of these rows of the table, of whatever kind."""
        codes, labels = self._encode(dimension)
        return np.array([label in wanted for label in labels], dtype=bool).take(codes[rows])

    def coverage(self, flow: Flow) -> Coverage:
        return self._coverage[kind_of(flow)]

    def _is_of_flow(self, period: Period, flow: Flow) -> Mask:
        """For each cell."""
        within = (self._days >= np.datetime64(period.start)) & (self._days <= np.datetime64(period.end))
        return within & self.has_label(DIMENSIONS["ownership"] if flow in OWNERSHIPS else _KIND, [flow], self._cells)

    def _cells_of_flow(self, query: Query) -> Positions:
        return self._cells[self._is_of_flow(query.period, query.flow)]

    def _tickets_of_flow(self, period: Period, flow: Flow) -> Positions:
        return np.flatnonzero(self._is_of_flow(period, flow).take(self._cell_of))

    def _narrowed(self, tickets: Positions, query: Query) -> Positions:
        for dimension, wanted in query.where.items():
            tickets = tickets[self.has_label(dimension, wanted, tickets)]
        return tickets

    def _grouped(self, by: Sequence[Dimension], tickets: Positions) -> tuple[Positions, list[npt.NDArray[np.object_]]]:
        """Each ticket's group, and for each dimension the groups' labels."""
        group_of = first = np.zeros(len(tickets), dtype=np.intp)
        encoded = [self._encode(dimension) for dimension in by]
        for codes, labels in encoded:
            _, first, group_of = np.unique(group_of * len(labels) + codes[tickets], True, True)
        return group_of, [np.array(labels, dtype=object)[codes[tickets[first]]] for codes, labels in encoded]

    def _encode(self, dimension: Dimension) -> tuple[npt.NDArray[np.int32], list[Label]]:
        """Each ticket's place among the dimension's labels, and the labels in order."""
        if dimension not in self._encoded:
            codes, values = pd.factorize(dimension.values(self.ledger, self.table))
            # A missing value has the code -1, and so the last of these.
            found = [*map(dimension.label, values.tolist()), *([""] if (codes < 0).any() else [])]
            labels = sorted(set(found), key=lambda label: natural_order(str(label)))
            places = {label: place for place, label in enumerate(labels)}
            self._encoded[dimension] = np.array([places[label] for label in found], dtype=np.int32)[codes], labels
        return self._encoded[dimension]

    def _sums_by_cell(self, measure: Measure) -> tuple[FloatArray, FloatArray]:
        if measure not in self._summed:
            totals, weights = measure.parts(self.table)
            self._summed[measure] = _added(self._cell_of, totals), _added(self._cell_of, weights)
        return self._summed[measure]


def _added(group_of: Positions, values: FloatArray) -> FloatArray:
    return np.asarray(np.bincount(group_of, values), dtype=float)


def kind_of(flow: Flow) -> Flow:
    """Purchased and stored grain both come in as intake."""
    return "intake" if flow in OWNERSHIPS else flow
