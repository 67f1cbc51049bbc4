"""Weights in kilograms, with net always meaning gross minus tare."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from grainweek.ledger.grid import Column, Floats, Mask
from grainweek.ledger.read.cells import TableCells
from grainweek.ledger.read.fates import Fates
from grainweek.ledger.tickets import CUT_SHORT
from grainweek.ledger.values.numbers import KG_IN, MARKS, UNITS, Numbers
from grainweek.ledger.values.words import plain, unit_names
from grainweek.locales import Message
from grainweek.settings import Settings
from grainweek.units import KG_PER_POUND

_ENOUGH_TO_JUDGE = 3
_A_DIGIT_LESS = 8


@dataclass(frozen=True)
class Scale:
    """A unit typed in the cell comes first, then the column's, the row's, a heading's and the table's."""

    cells: TableCells
    bushel_kg: Floats

    @classmethod
    def of(cls, cells: TableCells, grains: Column, settings: Settings) -> "Scale":
        return cls(cells, grains.map(lambda key: settings.standard(key).bushel_lb or np.nan, np.float64) * KG_PER_POUND)

    @property
    def rounding(self) -> float:
        """How far a weight may be from the truth through being written to two decimals."""
        return max(1.0, KG_IN.get(self.cells.plan.weight_unit or "", 27) / 100)

    @cached_property
    def by_row(self) -> Floats:
        return self._factors(row_units(self.cells).otherwise(self.cells.said("weight_unit")))

    def per(self, unit: str | None) -> Floats:
        return self.bushel_kg if unit == "bu" else np.full(len(self.cells), KG_IN.get(unit or "", np.nan))

    def kg(self, of_field: str) -> Floats:
        cells = self.cells
        if of_field == "net" and "net" in cells.derived:
            units = cells.weight_column.renamed(lambda name: cells.plan.units.get(name, ""))
            factors = np.where(units.filled, self._factors(units), self.by_row)
        else:
            factors = self._column_factors(cells.name(of_field))
        return self._converted(cells.numbers(of_field), factors)

    def kg_in(self, name: str) -> Floats:
        return self._converted(self.cells.numbers_in(name), self._column_factors(name))

    def with_typed_units(self, numbers: Numbers, factors: Floats) -> Floats:
        for mark in np.flatnonzero(np.bincount(numbers.marks)):
            if MARKS[mark] in UNITS:
                factors = np.where(numbers.marks == mark, self.per(MARKS[mark]), factors)
        return factors

    def _converted(self, numbers: Numbers, factors: Floats) -> Floats:
        return np.where(numbers.marked("%"), np.nan, numbers.values * self.with_typed_units(numbers, factors))

    def _column_factors(self, name: str) -> Floats:
        return self.per(self.cells.plan.units[name]) if name in self.cells.plan.units else self.by_row

    def _factors(self, units: Column) -> Floats:
        return np.where(
            units.among(["bu"]), self.bushel_kg, units.map(lambda unit: KG_IN.get(unit, np.nan), np.float64)
        )


def row_units(cells: TableCells) -> Column:
    """A scale does not weigh in bushels: beside gross and tare, that unit belongs to the quantity paid for."""
    units = cells.text("unit").renamed(lambda text: unit_names().get(plain(text), text))
    return units.where(~units.among(["bu"]), cells.blank) if "gross" in cells and "tare" in cells else units


@dataclass(frozen=True)
class Weights:
    gross: Floats
    tare: Floats
    net: Floats
    deduction: Floats
    settled: Floats


def read_weights(scale: Scale, fates: Fates, loads: Mask, balances: Mask) -> tuple[Weights, Fates]:
    """`loads` crossed the scale. The weight of `balances` may stand in the column of running balances instead."""
    cells = scale.cells
    gross, tare, weighed = scale.kg("gross"), scale.kg("tare"), weighed_kg(scale)
    stated = scale.kg("net")
    stated = np.where(balances & ~(np.abs(stated) > 0) & cells.numbers("balance").known, scale.kg("balance"), stated)
    stated[(stated == 0) & (np.abs(weighed) > 0)] = np.nan  # a formula that was never calculated
    derivable = np.where(np.abs(gross) >= np.abs(tare), weighed, np.nan)
    net = np.where(np.isnan(stated), derivable, stated)
    settled = scale.kg("settled")
    settled[(settled == 0) & (net != 0)] = np.nan
    # An entry made in bushels, such as an adjustment, has a quantity and no weighing.
    unweighed = ((net == 0) | (~loads & np.isnan(net) & ~cells.text("net").filled)) & (np.abs(settled) > 0)
    fates = fates.caution(unweighed & loads, "net_from_settled")
    net = np.where(unweighed, settled, net)

    taken = {name: sign * deducted_kg(scale, name, net) for name, sign in cells.plan.deductions.items() if sign}
    for name in taken:
        fates = fates.caution(cells.numbers_in(name).unreadable, "unreadable", column=name)
    deduction = np.sum(list(taken.values()), axis=0) if taken else np.full(len(cells), np.nan)
    if cells.plan.deductions and not taken:
        deduction = net - settled  # the columns hold per cent, bushels or money
    if cells.plan.net_is_settled:
        settled = np.where(np.isnan(settled), stated, settled)
        net = np.where(np.isnan(derivable), stated + np.nan_to_num(deduction), derivable)
    elif "net" not in cells:
        net = np.where(np.isnan(net), settled + np.nan_to_num(deduction), net)
    settled = np.where(np.isnan(settled) & ~cells.numbers("settled").unreadable, net - deduction, settled)
    fates = fates.caution(cells.numbers("net").unreadable & ~np.isnan(net), "net_from_scale")
    fates = fates.reject(_cut_in_last_figure(scale, loads & fates.live), lambda _: CUT_SHORT)
    return Weights(gross, tare, net, deduction, settled), fates


def _cut_in_last_figure(scale: Scale, loads: Mask) -> Mask:
    """A file that stops within its last figure leaves 220 of 22000. The row's other weights show it, or the column."""
    cells = scale.cells
    last: Mask = loads & (cells.grid.rows == cells.grid.open_row)
    if not last.any():
        return last
    gross, tare, net = (scale.kg(name) for name in ("gross", "tare", "net"))
    expected = {"net": gross - tare, "gross": net + tare, "tare": gross - net, "settled": np.fmin(net, gross - tare)}
    for name, whole in expected.items():
        if name in cells and cells.places.get(cells.name(name)) == max(cells.grid.columns):
            kg = scale.kg(name)
            others = kg[loads & ~last & (kg > 0)]
            least = others.min() if len(others) >= _ENOUGH_TO_JUDGE else np.nan
            return np.asarray(last & (kg > 0) & (kg * _A_DIGIT_LESS < np.where(np.isnan(whole), least, whole)))
    for name, per in (("amount", np.fmin(net, gross - tare)), ("price", 1), ("moisture", 1)):
        if name in cells and cells.places.get(cells.name(name)) == max(cells.grid.columns):
            figures = cells.numbers(name).values / np.where(per, per, np.nan)
            others = figures[loads & ~last & (figures > 0)]
            least = others.min() if len(others) >= _ENOUGH_TO_JUDGE else np.nan
            return np.asarray(last & (figures > 0) & (figures * _A_DIGIT_LESS < least))
    return cells.nowhere


def weighed_kg(scale: Scale) -> Floats:
    gross, tare = scale.kg("gross"), scale.kg("tare")
    return np.where((gross != 0) & (np.abs(tare) > 0), gross - tare, np.nan)


def deducted_kg(scale: Scale, name: str, net: Floats) -> Floats:
    cells = scale.cells
    numbers = cells.numbers_in(name)
    in_percent = numbers.marked("%") | (cells.plan.units.get(name) == "percent")
    kg = np.where(in_percent, net * numbers.values / 100, scale.kg_in(name))
    return np.where(numbers.marked("blank") & ~cells.column(name).matches("^#"), 0, kg)


def no_weight(cells: TableCells, row: int) -> Message:
    if cells.numbers("net").known[row]:
        return Message("ledger.row.no_unit", cell=cells.address("net", row))
    if "gross" in cells and "tare" in cells:
        scale = {name: cells.address(name, row) for name in ("gross", "tare")}
        if "net" not in cells:
            return Message("ledger.row.no_gross_or_tare", **scale)
        content = cells.content("net", row)
        return Message("ledger.row.no_weighing", cell=cells.address("net", row), content=content, **scale)
    name = "net" if "net" in cells else "balance"
    return Message("ledger.row.no_weight", cell=cells.address(name, row), content=cells.content(name, row))
