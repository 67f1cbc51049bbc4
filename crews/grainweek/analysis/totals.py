"""Intake and outbound: sums, means, shares and changes."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

import numpy as np
import pandas as pd

from grainweek.analysis.coverage import Coverage
from grainweek.analysis.prepare import TRADE, within
from grainweek.analysis.subjects import families_among, in_order, subjects_of
from grainweek.facts import ALL, Fact, Flow, Span, Subject
from grainweek.period import Period
from grainweek.units import Unit

_TREND_WEEKS = 8
_PLACE = ["grain", "site", "bin"]

UNITS: dict[str, Unit] = {
    "loads": "loads",
    **dict.fromkeys(("net", "settled", "standard", "deduction", "load_mean", "daily_mean"), "kg"),
    "amount": "money",
    "price": "money_per_kg",
    **dict.fromkeys(("moisture", "impurity", "share"), "percent"),
}

Levels = dict[Subject, dict[str, float]]


class Sums(NamedTuple):
    """Only what can be added up. `no_...` count the tickets that lack a figure."""

    loads: float = 0
    net: float = 0
    settled: float = 0
    no_settled: float = 0
    standard: float = 0
    no_standard: float = 0
    amount: float = 0
    no_amount: float = 0
    priced_kg: float = 0
    water: float = 0
    moisture_tested_kg: float = 0
    dirt: float = 0
    impurity_tested_kg: float = 0

    def levels(self) -> dict[str, float]:
        """A sum with a ticket missing would be too low, so it is left out. A mean is of the tickets that have it."""
        levels = {"loads": self.loads, "net": self.net}
        if not self.no_settled:
            levels |= {"settled": self.settled, "deduction": self.net - self.settled}
        if not self.no_standard:
            levels["standard"] = self.standard
        if not self.no_amount:
            levels["amount"] = self.amount
        means = {
            "price": (self.amount, self.priced_kg),
            "moisture": (self.water, self.moisture_tested_kg),
            "impurity": (self.dirt, self.impurity_tested_kg),
            "load_mean": (self.net, self.loads),
        }
        return levels | {name: total / weight for name, (total, weight) in means.items() if weight > 1e-6}


def daily_sums(table: pd.DataFrame) -> pd.DataFrame:
    """Sums by file, kind, place and day. Every later total is made from these, not from the tickets again."""
    net = table["net_kg"]
    parts = {"loads": table["loads"], "net": net}
    for name, column in (("settled", "settled_kg"), ("standard", "standard_kg"), ("amount", "value")):
        parts |= {name: table[column], f"no_{name}": table[column].isna()}
    parts |= {
        "priced_kg": table["paid_kg"].where(table["value"].notna()),
        "water": net * table["moisture_pct"],
        "moisture_tested_kg": net.where(table["moisture_pct"].notna()),
        "dirt": net * table["impurity_pct"],
        "impurity_tested_kg": net.where(table["impurity_pct"].notna()),
    }
    keys = [table[key] for key in ("file", "kind", *_PLACE, "day")]
    return pd.DataFrame(parts, copy=False).groupby(keys, sort=False).sum().reset_index()


class FlowTotals:
    """The facts of one flow, for any period."""

    def __init__(self, flow: Flow, sums: pd.DataFrame, today: date) -> None:
        self.flow = flow
        self._sums = sums[sums["kind"] == flow]
        self._families = families_among(self._sums["grain"].unique())
        # A file speaks for a flow over all its dates, but a file of purchases says nothing about sales.
        speaking = sums["file"].isin(self._sums["file"]) & sums["kind"].isin(TRADE)
        self.coverage = Coverage(sums.loc[speaking, ["file", "day"]].drop_duplicates(), today)
        kept = [name for name in ("settled", "standard", "amount") if self._sums[name].any()]
        self._nothing = dict.fromkeys(("loads", "net", *kept), 0.0)

    def facts(self, period: Period, cumulative: Period) -> Iterator[Fact]:
        current = self._levels(period, by_day=True) if self.coverage.covered(period) else {}
        others: dict[Span, Period] = {"previous": period.previous(), "last_year": period.last_year()}
        earlier = {span: self._levels(other) for span, other in others.items() if self.coverage.is_whole(other)}
        whole = self.coverage.is_whole(period)
        if whole and "previous" in earlier:
            self._add_absent(current, earlier["previous"])
            self._add_absent(earlier["previous"], current)
        yield from self._level_facts(current, period, "current")
        for span, levels in earlier.items():
            yield from self._level_facts(levels, others[span], span)
            if whole:
                yield from self._changes(current, levels, period, span)
        if self.coverage.covered(cumulative):
            yield from self._level_facts(self._levels(cumulative), cumulative, "cumulative")

    def totals(self, period: Period) -> Iterator[Fact]:
        return self._level_facts(self._levels(period) if self.coverage.covered(period) else {}, period, "current")

    def trend(self, period: Period) -> Iterator[Fact]:
        weeks = [Period.week_of(period.end)]
        while len(weeks) < _TREND_WEEKS:
            weeks.insert(0, weeks[0].previous())
        for week in weeks:
            if week.end <= period.end and self.coverage.is_whole(week):
                nets = self.net_by_grain(week)
                yield Fact(self.flow, "net", Subject(week=week), week, float(nets.sum()), "kg")
                for grain, net in nets.sort_values(ascending=False).items():
                    yield Fact(self.flow, "net", Subject(grain=str(grain), week=week), week, net, "kg")

    def net_by_grain(self, period: Period) -> "pd.Series[float]":
        return self._sums[within(self._sums, period)].groupby("grain")["net"].sum()

    def _levels(self, period: Period, by_day: bool = False) -> Levels:
        sums = self._sums[within(self._sums, period)]
        columns = list(Sums._fields)
        added: dict[Subject, np.ndarray] = defaultdict(lambda: np.zeros(len(columns)))
        places = sums.groupby(_PLACE)[columns].sum()
        for cell, row in zip(places.index, places.to_numpy(dtype=float), strict=True):
            for subject in subjects_of(cell, self._families):
                added[subject] += row
        if by_day:
            days = sums.groupby(["grain", "day"])[columns].sum()
            for (grain, day), row in zip(days.index, days.to_numpy(dtype=float), strict=True):
                added[Subject(day=day.date())] += row
                added[Subject(grain=grain, day=day.date())] += row
        levels = {subject: Sums(*row.tolist()).levels() for subject, row in added.items()}
        covered_days = self.coverage.days(period) if by_day else []
        for subject in (ALL, *(Subject(day=day) for day in covered_days)):
            levels.setdefault(subject, dict(self._nothing))
        total, whole = levels[ALL]["net"], self.coverage.is_whole(period)
        for subject, measures in levels.items():
            if subject != ALL and total > 0:
                measures["share"] = 100 * measures["net"] / total
            if whole and subject.kind in ("all", "grain", "family"):
                measures["daily_mean"] = measures["net"] / period.length
        return levels

    def _add_absent(self, levels: Levels, other: Levels) -> None:
        """A grain or bin that had loads in one covered period and none in the other had zero there."""
        for subject in other.keys() - levels.keys():
            if subject.day is None:
                levels[subject] = dict(self._nothing) | ({"share": 0} if levels[ALL]["net"] > 0 else {})

    def _level_facts(self, levels: Levels, period: Period, span: Span) -> Iterator[Fact]:
        for subject in in_order({subject: measures["net"] for subject, measures in levels.items()}):
            for measure, value in levels[subject].items():
                yield Fact(self.flow, measure, subject, period, value, UNITS[measure], span)

    def _changes(self, current: Levels, earlier: Levels, period: Period, span: Span) -> Iterator[Fact]:
        for subject, measures in current.items():
            for measure, before in earlier.get(subject, {}).items():
                if measure in measures:
                    now = Fact(self.flow, measure, subject, period, measures[measure], UNITS[measure])
                    yield from changes(now, before, span)


def changes(now: Fact, before: float, span: Span) -> Iterator[Fact]:
    """Percentages differ by points, and nothing has a percentage on a base of zero."""
    # Rounding keeps float dust from reading as a rise or a fall.
    change = round(now.value - before, 9) + 0.0
    unit: Unit = "points" if now.unit == "percent" else now.unit
    yield Fact(now.flow, now.measure, now.subject, now.period, change, unit, span, "change")
    if before > 1e-6 and now.unit != "percent":
        yield Fact(now.flow, now.measure, now.subject, now.period, 100 * change / before, "percent", span, "change_pct")
