"""What a load weighs at standard moisture, and what a depot's named rule takes off it."""

import math
from dataclasses import dataclass
from fractions import Fraction

from grainweek.locales import Message
from grainweek.problems import UserError
from grainweek.settings.depot import Deduction


def fold(weight: float, moisture: float, base: float) -> float:
    """The weight of the same dry matter at the base moisture. Both are percentages (14), or both fractions (0.14)."""
    if not (math.isfinite(weight) and weight > 0):
        raise UserError(Message("analysis.fold_weight", weight=f"{weight:g}"))
    given = {"moisture": f"{moisture:g}", "base": f"{base:g}"}
    if not (0 <= moisture < 100 and 0 <= base < 100):
        raise UserError(Message("analysis.fold_range", **given))
    fractions = {value < 1 for value in (moisture, base) if value}
    if len(fractions) > 1:
        raise UserError(Message("analysis.fold_mixture", **given))
    whole = 1 if True in fractions else 100
    return weight * (whole - moisture) / (whole - base)


@dataclass(frozen=True)
class _Step:
    """So many percent for each whole step of so many points."""

    percent: str
    points: str

    def over(self, points: Fraction) -> Fraction:
        return max(points, Fraction(0)) // Fraction(self.points) * Fraction(self.percent)


# Wetter, drier, more impurity, less impurity.
_STEPPED = {
    "2010": (_Step("1.0", "0.5"), _Step("0.75", "0.5"), _Step("1.5", "0.5"), _Step("0.75", "0.5")),
    "2024": (_Step("0.65", "0.5"), _Step("0.65", "0.5"), _Step("0.3", "0.3"), _Step("0.3", "0.3")),
}
_MOST_REWARDED_DRYNESS = Fraction("2.5")


def deducted_pct(
    deduction: Deduction, moisture: float, base_moisture: float, impurity: float, base_impurity: float
) -> Fraction:
    """The percentage that the rule takes off; negative for a bonus."""
    wetter = _exact(moisture) - _exact(base_moisture)
    dirtier = _exact(impurity) - _exact(base_impurity)
    if deduction.rule == "ratio":
        return max(wetter, Fraction(0)) * _exact(deduction.ratio) + max(dirtier, Fraction(0)) * _exact(
            deduction.impurity_ratio
        )
    if deduction.rule == "shrink":
        shrink = 100 * wetter / (100 - _exact(base_moisture))
        return shrink + _exact(deduction.handling_loss_pct) if wetter > 0 else Fraction(0)
    wet, dry, dirty, clean = _STEPPED[deduction.rule]
    bonus = dry.over(min(-wetter, _MOST_REWARDED_DRYNESS)) + clean.over(-dirtier)
    return wet.over(wetter) + dirty.over(dirtier) - (bonus if deduction.bonuses else 0)


def _exact(value: float) -> Fraction:
    """The decimal that was typed: in floats, 1.9 - 1 holds only two steps of 0.3."""
    return Fraction(f"{value:.6f}")
