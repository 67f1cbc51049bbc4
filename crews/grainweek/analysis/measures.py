"""What a query can measure. To add one, add an entry here or in lab_tests.py, and its words in locales/."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
import numpy.typing as npt
import pandas as pd

from grainweek.lab_tests import LAB_TESTS
from grainweek.ledger.tickets import OF_OWNERS
from grainweek.units import Unit

FloatArray = npt.NDArray[np.float64]


@dataclass(frozen=True)
class Measure:
    """`key` names it in queries and report.json, and `name` in facts and locales.

    A `sum` adds up `column`. A `ratio` divides that sum by the sum of `per`, and a `mean` is weighted by `per`.
    `stated_in` are the ledger's columns that `column` is worked out from, where it is not one itself.
    """

    key: str
    name: str
    unit: Unit
    column: str
    how: Literal["sum", "ratio", "mean"] = "sum"
    per: str = "net_kg"
    stated_in: tuple[str, ...] = ()

    def counts(self, table: pd.DataFrame) -> npt.NDArray[np.bool_]:
        """Which tickets it rests on. Stored grain has no price, and a mean is of the tickets that have the figure."""
        if self.how != "sum":
            return table[self.column].notna().to_numpy()
        if self.unit == "money":
            return ~table["ownership"].isin(OF_OWNERS).to_numpy()
        return np.ones(len(table), dtype=bool)

    def parts(self, table: pd.DataFrame) -> tuple[FloatArray, FloatArray]:
        """Each ticket's total and weight, both of which add up over any group."""
        counts, total = self.counts(table), table[self.column].to_numpy(dtype=float)
        weight = 1.0 if self.how == "sum" else table[self.per].to_numpy(dtype=float)
        return np.where(counts, total * weight if self.how == "mean" else total, 0.0), np.where(counts, weight, 0.0)

    def values(self, totals: FloatArray, weights: FloatArray) -> FloatArray:
        """NaN where unknown. One missing figure makes a sum so, as it would be too low."""
        known = np.where(weights > 1e-6, weights, np.nan)
        return np.where(np.isnan(known), np.nan, totals) if self.how == "sum" else totals / known


_MONEY = ("amount", "price", "settled_kg")

MEASURES = {
    measure.key: measure
    for measure in (
        Measure("tickets", "loads", "loads", "loads"),
        Measure("net_kg", "net", "kg", "net_kg"),
        Measure("settled_kg", "settled", "kg", "settled_kg"),
        Measure("standard_kg", "standard", "kg", "standard_kg", stated_in=("moisture_pct",)),
        Measure("deduction_kg", "deduction", "kg", "deducted_kg", stated_in=("settled_kg",)),
        Measure("load_mean_kg", "load_mean", "kg", "net_kg", "ratio", per="loads"),
        Measure("amount", "amount", "money", "value", stated_in=_MONEY),
        Measure("price", "price", "money_per_kg", "value", "ratio", per="paid_kg", stated_in=_MONEY),
        *(Measure(test.column, test.field, test.unit, test.column, "mean") for test in LAB_TESTS),
    )
}
MEASURES_BY_NAME = {measure.name: measure for measure in MEASURES.values()}
