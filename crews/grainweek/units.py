"""Units of measure. Inside the program weights are kilograms and prices are per kilogram."""

from dataclasses import dataclass
from typing import Literal

from grainweek.locales import vocabulary

WeightUnit = Literal["kg", "t", "jin", "wan_jin", "lb", "bu"]

# `percent` is a level or a relative change; `points` is the difference of two percentages.
Unit = Literal[
    "kg", "money", "money_per_kg", "percent", "points", "loads", "count", "number", "weeks", "days",
    "minutes", "g_per_l", "ug_per_kg", "mg_per_kg",
]  # fmt: skip

KG_PER_POUND = 0.45359237
# A bushel is absent: its weight depends on the grain.
KG_PER: dict[str, float] = {"kg": 1.0, "t": 1000.0, "jin": 0.5, "wan_jin": 5000.0, "lb": KG_PER_POUND}


def unit_key(typed: str) -> WeightUnit | None:
    name = typed.strip().lower()
    return next((key for key, names in vocabulary("units").items() if name == key or name in names), None)


@dataclass(frozen=True, slots=True)
class Quantity:
    """A figure to be worded. `grain` allows bushels; `weighed` keeps a truck's weight in the scale's own unit."""

    value: float
    unit: Unit
    grain: str | None = None
    weighed: bool = False
