"""What a query can split and filter by: the dimensions in this table, and any other column of the ledger."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

import pandas as pd

from grainweek.analysis.traits import harvest_years, natures, party_types
from grainweek.ledger.tickets import Ledger
from grainweek.locales import Message
from grainweek.period import Period

# A ticket that says nothing in a dimension has the label "".
Label = str | date | Period


def _as_typed(value: object) -> str:
    return f"{value:.12g}" if isinstance(value, float) else str(value)


@dataclass(frozen=True)
class Dimension:
    """`label` turns a value of `column` into the name of its group.

    One that is `unplaced` is a column of `Ledger.other_columns`. One that is `personal` names people or their trucks.
    One with a `trait` has no column until it is asked for.
    """

    key: str
    column: str
    label: Callable[[Any], Label] = _as_typed
    unplaced: bool = False
    personal: bool = False
    trait: Callable[[Ledger], "pd.Series[str]"] | None = None

    @property
    def name(self) -> Message | str:
        return Message(f"query.dimension.{self.key}") if self.key in DIMENSIONS and not self.unplaced else self.key

    @property
    def is_time(self) -> bool:
        return self.column == "day" and not self.unplaced

    def values(self, ledger: Ledger, table: pd.DataFrame) -> "pd.Series[Any]":
        """One for each ticket. `table` is the ledger's tickets, prepared."""
        if self.trait:
            return self.trait(ledger)
        return (ledger.other_columns if self.unplaced else table)[self.column]


DIMENSIONS = {
    dimension.key: dimension
    for dimension in (
        Dimension("grain", "grain"),
        Dimension("site", "named_site"),
        Dimension("bin", "bin"),
        Dimension("party", "party", personal=True),
        Dimension("vehicle", "vehicle", personal=True),
        Dimension("grade", "grade"),
        Dimension("ownership", "ownership"),
        Dimension("party_type", "party_type", trait=party_types),
        Dimension("nature", "nature", trait=natures),
        Dimension("harvest_year", "harvest_year", trait=harvest_years),
        Dimension("ticket", "number"),
        Dimension("day", "day", pd.Timestamp.date),
        Dimension("week", "day", lambda day: Period.week_of(day.date())),
        Dimension("month", "day", lambda day: Period.month_of(day.date())),
    )
}
# As facts know them: people and their trucks go by their aliases.
OF_FACTS = {key: replace(each, column=f"{key}_alias") if each.personal else each for key, each in DIMENSIONS.items()}


def label_text(label: Label) -> str:
    """2026-10-12, 2026-W42 or 2026-10; any other label as it is."""
    if isinstance(label, Period):
        return label.label if label.is_week else f"{label.start:%Y-%m}"
    return str(label)
