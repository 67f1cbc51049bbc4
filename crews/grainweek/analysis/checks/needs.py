"""What the ledger and the settings offer the checks."""

from typing import get_args

from grainweek.analysis.checks.flow import earlier_periods
from grainweek.analysis.checks.scope import Scope
from grainweek.grains import UNSPECIFIED, Contaminant

_FIGURES = {
    "gross": ["gross_kg"],
    "tare": ["tare_kg"],
    "settled": ["settled_kg"],
    "price": ["price"],
    "amount": ["amount"],
    "moisture": ["moisture_pct"],
    "impurity": ["impurity_pct"],
    "grade": ["grade"],
    "contaminant": list(get_args(Contaminant)),
}


def available(scope: Scope) -> set[str]:
    """Each name is worded under `needs` in locales/*/findings.yaml."""
    settings, stock = scope.settings, scope.figures.stock
    loads = scope.loads if len(scope.loads) else scope.figures.table
    standards = [settings.standard(grain) for grain in loads["grain"].unique()]
    tests = [standard.grade_test for standard in standards if standard.grade_test and standard.grades]
    present = {
        **{need: any(loads[column].count() for column in columns) for need, columns in _FIGURES.items()},
        **{need: (loads[need] != "").any() for need in ("number", "vehicle", "party", "bin")},
        "grain": (loads["grain"] != UNSPECIFIED).any(),
        "time": (loads["time"] != loads["day"]).any(),
        "grade_test": any(loads[test].notna().any() for test in tests),
        "outbound": (scope.figures.table["kind"] == "outbound").any(),
        "opening": any(stock.is_booked(account, scope.period.end) for account in stock.starts),
        "history": earlier_periods(scope),
        "hours": settings.hours,
        "deduction_rule": settings.deduction,
        "capacity": any(own.capacity_t for own in settings.bins.values()),
    }
    return {need for need, there in present.items() if there}
