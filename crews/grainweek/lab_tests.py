"""The tests that a laboratory makes on a load. The reader and the measures both follow this table."""

from dataclasses import dataclass

from grainweek.units import Unit


@dataclass(frozen=True)
class LabTest:
    """`field` names it in plans and in vocabulary/headers.yaml, and `column` in the ticket table.

    A result outside `least` to `most` cannot be right. Where `least` is 1% or more, 0.148 is a fraction.
    """

    field: str
    column: str
    unit: Unit
    least: float = 0
    most: float = float("inf")


LAB_TESTS = (
    LabTest("moisture", "moisture_pct", "percent", 1, 60),
    LabTest("impurity", "impurity_pct", "percent", 0, 100),
    LabTest("test_weight", "test_weight", "g_per_l", 200, 1100),
    LabTest("husked", "husked_pct", "percent", 1, 100),
    LabTest("sound", "sound_pct", "percent", 1, 100),
    LabTest("unsound", "unsound_pct", "percent", 0, 100),
    LabTest("aflatoxin", "aflatoxin", "ug_per_kg"),
    LabTest("don", "don", "ug_per_kg"),
    LabTest("zen", "zen", "ug_per_kg"),
    LabTest("cadmium", "cadmium", "mg_per_kg"),
)
