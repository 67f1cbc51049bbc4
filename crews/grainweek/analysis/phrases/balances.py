"""The stock that a phrase can ask for: of any grains, sites and bins, and of a lot such as one year's reserve."""

from functools import cache

import pandas as pd

from grainweek.analysis.dimensions import DIMENSIONS, Dimension, Label
from grainweek.analysis.figures import Figures
from grainweek.analysis.phrases.phrase import Filters
from grainweek.analysis.prepare import within
from grainweek.analysis.stock_book import StockBook
from grainweek.facts import Facts, Subject
from grainweek.period import Period

PLACES = GRAIN, SITE, BIN = tuple(DIMENSIONS[key] for key in ("grain", "site", "bin"))
_OTHER_MOVES = ("transfers", "adjustments", "opened")
_OF_BINS = ("capacity", "capacity_used", "capacity_free")
_WEIGHTS = ("net_kg", "settled_kg", "standard_kg")

Lot = frozenset[tuple[Dimension, frozenset[Label]]]


class Balances:
    def __init__(self, figures: Figures, season: Period) -> None:
        self._figures, self._season = figures, season
        self._has_sites = bool((figures.engine.cells["site"] != "").any())
        self._book, self._facts = cache(self._book_of), cache(self._facts_of)

    def value(self, measure: str, period: Period, where: Filters) -> float | None:
        """`other_receipts` and `other_issues` lack the grain of other owners, which is for a query to add."""
        lot = frozenset((dimension, labels) for dimension, labels in where.items() if dimension not in PLACES)
        blank = any("" in where.get(place, ()) for place in (SITE, BIN))
        if blank or (lot and (measure in _OF_BINS or self.unsorted(period, where))):
            return None
        facts = self._facts(period, lot)
        # Grain by grain, so that one grain's gain does not hide another's loss, and the rows add up to the total.
        by_grain = GRAIN in where or measure.endswith(("receipts", "issues"))
        place = "bin" if BIN in where else "site" if SITE in where and self._has_sites else ""
        kind = "+".join(filter(None, ("grain" * by_grain, place))) or "all"
        held = [each for each in facts.subjects("stock", kind) if self._is_among(each, where)]
        if not held and GRAIN in where and measure not in (*_OF_BINS, "counted", "count_gap"):
            # A grain that never came to a place has no stock there, provided that the place has a book.
            others = {dimension: labels for dimension, labels in where.items() if dimension != GRAIN}
            return None if self.value(measure, period, others) is None else 0.0
        values = [_of(facts, measure, subject) for subject in held]
        if not held or None in values or (measure == "capacity_used" and len(held) > 1):
            return None
        return sum(filter(None, values))

    def unsorted(self, period: Period, where: Filters) -> list[Dimension]:
        """A lot's dimensions that some movement leaves blank. One sale of no 性质 puts each 性质's stock in doubt."""
        if not (lots := [key for key in where if key not in PLACES and "" not in where[key]]):
            return []
        ever = Period(min(self._figures.dates.start, period.end), period.end)
        rows = within(self._figures.table, ever) & self._among({key: where[key] for key in PLACES if key in where})
        return [each for each in lots if (rows & self._among({each: frozenset([""])})).any()]

    def _is_among(self, subject: Subject, where: Filters) -> bool:
        own = {GRAIN: subject.grain, BIN: subject.bin} | ({SITE: subject.site} if self._has_sites else {})
        return all(label in where[dimension] for dimension, label in own.items() if dimension in where)

    def _facts_of(self, period: Period, lot: Lot) -> Facts:
        figures, facts = self._figures, Facts()
        covered = any(flow.coverage.days(period) for flow in (figures.intake, figures.outbound))
        season = Period(min(self._season.start, period.end), period.end)
        facts.add(figures.stock_facts(self._book(lot), period, season, covered))
        return facts

    def _book_of(self, lot: Lot) -> StockBook:
        """All else weighs nothing rather than being left out, so that a lot which was not there opens at zero."""
        figures = self._figures
        if not lot:
            return figures.stock
        own = self._among(dict(lot))
        table = figures.table.assign(**{column: figures.table[column].where(own, 0.0) for column in _WEIGHTS})
        return StockBook(table, figures.settings.stock_basis)

    def _among(self, where: Filters) -> "pd.Series[bool]":
        own = pd.Series(True, self._figures.table.index)
        for dimension, labels in where.items():
            own &= self._figures.engine.has_label(dimension, labels)
        return own


def _of(facts: Facts, measure: str, subject: Subject) -> float | None:
    sign = 1 if measure.endswith("receipts") else -1 if measure.endswith("issues") else 0
    if not sign and measure not in _OTHER_MOVES:
        return facts.value("stock", measure, subject)
    trade = facts.value("stock", "in" if sign > 0 else "out", subject)
    if trade is None:
        return None
    if not sign:
        return facts.value("stock", measure, subject) or 0.0
    others = sum(max(sign * (facts.value("stock", name, subject) or 0), 0.0) for name in _OTHER_MOVES)
    return others if measure.startswith("other") else trade + others
