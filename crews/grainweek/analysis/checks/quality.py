"""Checks on test results, grades, prices and deductions."""

import math
from collections.abc import Iterator
from typing import get_args

import pandas as pd

from grainweek.analysis.checks.scope import Grounds, Row, Scope, alike, weighed
from grainweek.analysis.deductions import deducted_pct
from grainweek.facts import Finding, Subject
from grainweek.grains import UNSPECIFIED, Contaminant, Grain
from grainweek.locales import Message
from grainweek.units import Quantity, Unit

# The median of the loads nearest in time follows a change in the weather, where a weekly mean would lag.
_NEAREST_LOADS = 15
_FEWEST_PEERS = 5
_FEWEST_PRICES = 3
_PRICE_PEERS = (("day", "grade"), ("day",), ("week", "grade"), ("week",))
# Makes a median absolute deviation comparable with a standard deviation.
_MAD_TO_SPREAD = 1.4826


def moisture_outlier(scope: Scope) -> Iterator[Finding]:
    """Far from the same grain's loads around it."""
    return _far_from_peers(scope, "moisture_outlier", "moisture_pct", scope.rules.moisture_points)


def impurity_outlier(scope: Scope) -> Iterator[Finding]:
    """Far from the same grain's loads around it."""
    return _far_from_peers(scope, "impurity_outlier", "impurity_pct", scope.rules.impurity_points)


def _far_from_peers(scope: Scope, rule: str, column: str, least_points: float) -> Iterator[Finding]:
    tested = _bought(scope.recent[["kind", "site", "grain", "time", column]])
    tested = tested.dropna(subset=column).sort_values("time", kind="stable")
    usual = tested.groupby(["site", "grain"])[column].transform(
        lambda own: own.rolling(_NEAREST_LOADS, center=True, min_periods=_FEWEST_PEERS).median()
    )
    loads = _bought(scope.loads).dropna(subset=column).sort_values("time", kind="stable")
    loads = loads.assign(usual=usual.reindex(loads.index))
    off = (loads[column] - loads["usual"]).abs()
    far = (off > least_points) & (off > _usual_scatter(scope, loads, off))

    def peers(row: Row) -> Grounds:
        series = alike(tested, row, "grain")
        at, reach = series.index(row["position"]), _NEAREST_LOADS // 2
        return {"usual": series[max(at - reach, 0) : at + reach + 1]}

    return scope.about_tickets(
        rule,
        "check",
        loads.assign(stake_kg=(loads["net_kg"] * off / (100 - loads["usual"])).round())[far],
        lambda row: {"seen": Quantity(row[column], "percent"), "usual": Quantity(row["usual"], "percent")},
        peers,
    )


def _usual_scatter(scope: Scope, loads: pd.DataFrame, off: "pd.Series[float]") -> "pd.Series[float]":
    spread = off.groupby([loads["site"], loads["grain"]]).transform("median") * _MAD_TO_SPREAD
    return spread * scope.rules.outlier_spreads


def wet_harvest(scope: Scope) -> Iterator[Finding]:
    """A grain that comes in wet throughout is one finding, not one a load."""
    book = scope.book
    for subject in book.subjects("intake", "grain"):
        mean = book.value("intake", "moisture", subject)
        base = book.value("intake", "base_moisture", subject)
        usual = base or book.value("intake", "moisture", subject, "previous")
        enough = (book.value("intake", "loads", subject) or 0) >= _FEWEST_PEERS
        if enough and mean and usual and mean - usual > scope.rules.wet_harvest_points:
            yield _wet_grain(scope, subject, mean, usual, "seen" if base else "seen_without_base")


def _wet_grain(scope: Scope, subject: Subject, mean: float, usual: float, variant: str) -> Finding:
    grain = subject.grain or ""
    figures = {"mean": Quantity(mean, "percent"), "usual": Quantity(usual, "percent")}
    message = Message(f"findings.wet_harvest.{variant}", grain=Grain(grain), **figures)
    loads = _bought(scope.loads)
    loads = loads[(loads["grain"] == grain) & loads["moisture_pct"].notna()]
    water = round(loads["net_kg"].sum() * (mean - usual) / (100 - usual))
    about = f"{grain}:{scope.period.label}"
    book = scope.book
    against = book.get("intake", "base_moisture", subject) or book.get("intake", "moisture", subject, "previous")
    return scope.finding(
        "wet_harvest",
        "check",
        about,
        message,
        rows=loads.index,
        grain=grain,
        stake_kg=water,
        grounds={"usual": against or ()},
    )


def grade_mismatch(scope: Scope) -> Iterator[Finding]:
    """A grade below the test result underpays the seller; one above it overpays."""
    loads = _bought(scope.loads).dropna(subset="grade").assign(result=math.nan, earned=math.nan, by_weight=False)
    for grain in loads["grain"].unique():
        standard = scope.settings.standard(grain)
        if standard.grade_test and standard.grades:
            results = loads.loc[loads["grain"] == grain, standard.grade_test].where(lambda test: test > 0).dropna()
            loads.loc[results.index, "result"] = results
            loads.loc[results.index, "earned"] = 1 + sum(results < least for least in standard.grades)
            loads.loc[results.index, "by_weight"] = standard.grade_test == "test_weight"
    hits = loads[loads["earned"].notna() & (loads["earned"] != loads["grade"])]
    prices = _bought(scope.loads).groupby(["site", "grain", "grade"])["price"].median().to_dict()
    fair = [prices.get(key, math.nan) for key in zip(hits["site"], hits["grain"], hits["earned"], strict=True)]
    money = ((hits["price"] - fair).abs() * hits["paid_kg"]).where(lambda stake: stake > 0)

    def seen(row: Row) -> dict[str, object]:
        result = Quantity(row["result"], "g_per_l" if row["by_weight"] else "percent")
        grade, earned = (Message(f"findings.grade.g{min(int(row[name]), 6)}") for name in ("grade", "earned"))
        return {"result": result, "grade": grade, "earned": earned}

    # Where the price shows no loss, the whole load is what was graded wrongly.
    hits = hits.assign(stake_money=money, stake_kg=hits["net_kg"].where(money.isna()), value=math.nan)
    return scope.about_tickets("grade_mismatch", "check", hits, seen)


def price_outlier(scope: Scope) -> Iterator[Finding]:
    """Against the same day and grade; where those loads are too few, against the nearest that are enough."""
    loads = _bought(scope.loads)
    # Without the grain's name, a dearer load may just be another grain.
    loads = loads[(loads["price"] > 0) & (loads["grain"] != UNSPECIFIED)]
    loads = loads.assign(week=loads["day"].dt.isocalendar()["week"])
    usual, level = pd.Series(math.nan, loads.index), pd.Series(0, loads.index)
    for keys in _PRICE_PEERS:
        prices = loads.groupby(["site", "grain", *keys], dropna=False)["price"]
        usual = usual.fillna(prices.transform("median").where(prices.transform("size") >= _FEWEST_PRICES))
        if not usual.hasnans:
            break
        level += usual.isna()
    off = (loads["price"] - usual).abs()
    far = (100 * off / usual > scope.rules.price_pct) & (off > _usual_scatter(scope, loads, off))
    return scope.about_tickets(
        "price_outlier",
        "check",
        loads.assign(usual=usual, level=level, stake_money=off * loads["paid_kg"])[far],
        lambda row: {name: Quantity(row[name], "money_per_kg", row["grain"]) for name in ("price", "usual")},
        lambda row: {"usual": alike(loads, row, "grain", *_PRICE_PEERS[row["level"]])},
    )


def contaminant(scope: Scope) -> Iterator[Finding]:
    """Toxins and cadmium over the limit for the grain."""
    for name in get_args(Contaminant):
        loads = scope.loads.dropna(subset=name)
        limits = {grain: scope.settings.standard(grain).limits.get(name) for grain in loads["grain"].unique()}
        loads = loads.assign(result=loads[name], limit=loads["grain"].astype("str").map(limits).astype(float))
        unit: Unit = "mg_per_kg" if name == "cadmium" else "ug_per_kg"

        def seen(row: Row, name: str = name, unit: Unit = unit) -> dict[str, object]:
            figures = {figure: Quantity(row[figure], unit) for figure in ("result", "limit")}
            return {"what": Message(f"findings.substance.{name}"), **figures}

        hits = loads.assign(stake_kg=loads["net_kg"])[loads["result"] > loads["limit"]]
        yield from scope.about_tickets("contaminant", "serious", hits, seen, lambda _: {"limit": ()})


def deduction_mismatch(scope: Scope) -> Iterator[Finding]:
    """The ledger's settled weight against the rule that the depot names."""
    rule = scope.settings.deduction
    loads = _bought(scope.loads).dropna(subset=["settled_kg", "moisture_pct"])
    if rule is None:
        return iter(())
    # Where other loads have an impurity result, one without cannot be recomputed.
    has_result = loads["impurity_pct"].notna()
    loads = loads[has_result | ~has_result.groupby(loads["site"]).transform("any")]
    tests = list(zip(loads["grain"], loads["moisture_pct"], loads["impurity_pct"].fillna(-1), strict=True))
    kept = {}
    for grain, moisture, impurity in set(tests):
        standard = scope.settings.standard(grain)
        if standard.base_moisture is not None:
            tested = impurity if impurity >= 0 else standard.base_impurity
            taken = deducted_pct(rule, moisture, standard.base_moisture, tested, standard.base_impurity)
            kept[grain, moisture, impurity] = float(1 - taken / 100)
    loads = loads.assign(expected=loads["net_kg"] * [kept.get(test, math.nan) for test in tests])
    loads["stake_kg"] = (loads["settled_kg"] - loads["expected"]).abs().round(3)
    return scope.about_tickets(
        "deduction_mismatch",
        "check",
        loads[loads["stake_kg"] > scope.rules.deduction_tolerance_kg],
        lambda row: {"settled": weighed(row["settled_kg"]), "expected": weighed(row["expected"])},
    )


def _bought(loads: pd.DataFrame) -> pd.DataFrame:
    return loads[loads["kind"] == "intake"]
