"""Checks on a ticket's own arithmetic, number and date."""

import re
from collections.abc import Iterator

import numpy as np
import pandas as pd

from grainweek.analysis.checks.scope import Row, Scope, alike, weighed
from grainweek.analysis.coded import groups_alike
from grainweek.analysis.impossible import rail_cars
from grainweek.analysis.one_site import SHARED_NUMBERS_SHARE
from grainweek.analysis.prepare import within
from grainweek.facts import Finding
from grainweek.locales import Message, vocabulary
from grainweek.period import DAY, Period
from grainweek.units import Quantity

_ENOUGH_LOADS = 20
# Above this share, repeats or gaps are how the depot numbers its tickets.
_HABIT_SHARE = 0.25
_NEIGHBOUR_DAYS = 3
# The first or last row may open a new season, so only a wrong year is doubted there.
_EDGE_DAYS = 300
# As shares of an amount: what a US elevator may take off without a column to show it.
_MOST_CHECKOFF = 0.01
_MOST_DRYING_A_POINT = 0.025


def impossible_weight(scope: Scope) -> Iterator[Finding]:
    """No truck carries this much: most often a digit too many."""
    hits = scope.now(scope.impossible)
    medians = scope.recent.groupby("site")["net_kg"].quantile(0.5, interpolation="lower")

    def seen(row: Row) -> dict[str, object]:
        weights = {"net": weighed(row["net_kg"]), "usual": weighed(medians[row["site"]])}
        return (
            {**weights, "tare": weighed(row["tare_kg"])}
            if row["tare_kg"] > 0
            else {**weights, "variant": "seen_without_tare"}
        )

    hits = hits.assign(stake_kg=hits["net_kg"])
    return scope.about_tickets(
        "impossible_weight", "serious", hits, seen, lambda row: {"usual": alike(scope.recent, row)}
    )


def unusual_weight(scope: Scope) -> Iterator[Finding]:
    """With no tare to judge by, a load far beyond the site's heavy ones may have a digit too many."""
    nets = scope.recent.groupby("site")["net_kg"]
    heavy = nets.transform("quantile", 0.9, interpolation="lower").where(nets.transform("size") >= _ENOUGH_LOADS)
    loads = scope.loads.assign(heavy=heavy[scope.loads.index])
    hits = loads[~(loads["tare_kg"] > 0) & (loads["net_kg"] > scope.rules.extra_digit_ratio * loads["heavy"])]
    return scope.about_tickets(
        "unusual_weight",
        "check",
        hits.assign(stake_kg=hits["net_kg"] - hits["heavy"])[~rail_cars(hits, scope.settings.standards)],
        lambda row: {"net": weighed(row["net_kg"]), "usual": weighed(row["heavy"])},
        lambda row: {"usual": alike(scope.recent, row)},
    )


def net_mismatch(scope: Scope) -> Iterator[Finding]:
    """Net is what gets paid for, so it must be gross minus tare."""
    loads = scope.loads.assign(expected=scope.loads["gross_kg"] - scope.loads["tare_kg"])
    loads["stake_kg"] = (loads["net_kg"] - loads["expected"]).abs().round(3)
    hits = loads[(loads["stake_kg"] > scope.rules.net_tolerance_kg) & (loads["gross_kg"] > 0)]
    swapped = (hits["net_kg"] + hits["expected"]).abs() <= scope.rules.net_tolerance_kg

    def seen(row: Row) -> dict[str, object]:
        if row["expected"] < 0:
            return {"variant": "gross_below_tare", "gross": weighed(row["gross_kg"]), "tare": weighed(row["tare_kg"])}
        return {"net": weighed(row["net_kg"]), "expected": weighed(row["expected"])}

    stake = hits["stake_kg"].where(hits["expected"] >= 0, hits["net_kg"]).mask(swapped)
    return scope.about_tickets("net_mismatch", "check", hits.assign(stake_kg=stake), seen)


def amount_mismatch(scope: Scope) -> Iterator[Finding]:
    """The amount must be price times the weight that this depot pays on."""
    loads = scope.loads[scope.loads["amount"].notna() & (scope.loads["price"] > 0)]
    # The weight shown may have been rounded to the kilogram after the amount was worked out.
    tolerance = scope.rules.amount_tolerance + loads["price"] / 2
    bases = [loads["price"] * loads[column].fillna(loads["paid_kg"]) for column in ("paid_kg", "net_kg", "standard_kg")]
    charges = _charges(scope, loads)
    if charges is not None:
        bases += [basis - charges for basis in bases]
    misses = pd.concat([(loads["amount"] - basis).abs() > tolerance for basis in bases], axis=1, ignore_index=True)
    # Purchases and sales may be paid on different weights.
    usual = misses.groupby(loads["kind"]).transform("sum").to_numpy().argmin(axis=1)
    expected = pd.Series(pd.concat(bases, axis=1).to_numpy()[range(len(loads)), usual], loads.index)
    loads = loads.assign(expected=expected, stake_money=(loads["amount"] - expected).abs())
    if charges is None and scope.settings.standards == "us":
        bases_of = {grain: scope.settings.standard(grain).base_moisture for grain in loads["grain"].unique()}
        points = (loads["moisture_pct"] - loads["grain"].map(bases_of).astype(float)).clip(lower=0).fillna(0)
        unlisted = expected * (_MOST_CHECKOFF + _MOST_DRYING_A_POINT * points)
        tolerance += unlisted.where(loads["amount"] < expected, 0)
    return scope.about_tickets(
        "amount_mismatch",
        "check",
        loads[loads["stake_money"] > tolerance],
        lambda row: {"amount": Quantity(row["amount"], "money"), "expected": Quantity(row["expected"], "money")},
    )


def _charges(scope: Scope, loads: pd.DataFrame) -> "pd.Series[float] | None":
    """What comes off each amount, where the ledger has columns for drying, checkoff and the like."""
    other = scope.figures.engine.ledger.other_columns
    names = [name for name in other if re.search(vocabulary("depot")["charges"], str(name), re.I | re.VERBOSE)]
    if not names:
        return None
    typed = other.loc[loads.index, names].astype("str").replace(r"[^\d.]", "", regex=True)
    return pd.Series(typed.apply(pd.to_numeric, errors="coerce").sum(axis=1), dtype=float)


def duplicate_number(scope: Scope) -> Iterator[Finding]:
    """One number on two different loads."""
    numbered = scope.recent["number"] != ""
    if scope.recent["number"][numbered].is_unique:
        return iter(())
    loads = scope.recent[numbered].sort_values("time", kind="stable")
    keys = ["site", "kind", "number"]
    repeats = loads.duplicated(keys).groupby(loads["site"])
    restarts_daily = repeats.transform("sum") > (_HABIT_SHARE * repeats.transform("size")).clip(lower=2)
    # Any series may start anew with the year.
    loads = loads.assign(series=loads["day"].dt.year * 1000 + loads["day"].dt.day_of_year.where(restarts_daily, 0))
    keys.append("series")
    twice = loads[loads.duplicated(keys, keep=False)]
    first = twice.index.to_series().groupby([twice[key] for key in keys]).transform("first")
    hits = scope.now(twice.assign(other=first, stake_kg=twice["net_kg"])[twice.duplicated(keys)])
    nets = scope.figures.table["net_kg"]
    return scope.about_tickets(
        "duplicate_number",
        "serious",
        hits,
        lambda row: {"net": weighed(row["net_kg"]), "first": weighed(nets[row["other"]])},
    )


def number_gap(scope: Scope) -> Iterator[Finding]:
    """Numbers run on within a series; void and rejected tickets keep theirs."""
    table = scope.figures.table
    near = table[within(table, Period(scope.period.start - 7 * DAY, scope.period.end + 7 * DAY))]
    series = serials(near)
    step = series.groupby(["prefix", "issuer"])["serial"].diff()
    series = series.assign(missing=step - 1, before=series.index.to_series().shift())
    steps = scope.now(series[step.between(1, scope.rules.max_number_gap + 1)])
    gaps = steps[steps["missing"] > 0]
    if gaps.empty:
        return
    lost = {
        index: [f"{prefix}{serial - back:0{width}}" for back in range(int(missing), 0, -1)]
        for index, prefix, serial, width, missing in gaps[["prefix", "serial", "width", "missing"]].itertuples()
    }
    wanted = [number for numbers in lost.values() for number in numbers]
    elsewhere = table.loc[table["number"].isin(wanted), ["site", "number"]]
    accounted = {*zip(elsewhere["site"], elsewhere["number"], strict=True), *(("", n) for n in elsewhere["number"])}
    uncounted = set(scope.uncounted["number"])
    lost = {
        index: left
        for index, numbers in lost.items()
        if (left := [n for n in numbers if (gaps.at[index, "issuer"], n) not in accounted and n not in uncounted])
    }
    if len(lost) > max(_HABIT_SHARE * len(steps), 3) or len(lost) > _ENOUGH_LOADS:
        count = Quantity(sum(map(len, lost.values())), "count")
        yield scope.finding("number_gap", "note", scope.period.label, Message("findings.number_gap.many", count=count))
        return
    for index, numbers in lost.items():
        count = Quantity(len(numbers), "count")
        message = Message("findings.number_gap.seen", count=count, first=numbers[0], last=numbers[-1])
        yield scope.finding(
            "number_gap",
            "check",
            numbers[0],
            message,
            rows=[int(gaps["before"][index]), index],
            site=str(gaps.at[index, "issuer"]),
        )


def serials(tickets: pd.DataFrame) -> pd.DataFrame:
    """Each number as a prefix, its `issuer` and a serial, in order. A date within the number belongs to the prefix."""
    tickets = tickets.loc[tickets["number"].str.contains(r"[0-9]$"), ["site", "number", "day"]]
    dated = r"^(.*?(?:20)?[0-9]{2}(?:0[1-9]|1[0-2])(?:0[1-9]|[12][0-9]|3[01]))([0-9]{2,4})$"
    number = tickets["number"]
    digits = number.str.replace(r"^.*?([0-9]{1,9})$", r"\1", regex=True)
    prefix = number.str.replace(r"[0-9]{1,9}$", "", regex=True)
    stamps = {day: f"{day:%y%m%d}" for day in tickets["day"].unique()}
    head = number.str.replace(dated, r"\1", regex=True)
    has_date = (head != number) & (head.str[-6:] == tickets["day"].map(stamps).astype("str"))
    digits, prefix = digits.mask(has_date, number.str.replace(dated, r"\2", regex=True)), prefix.mask(has_date, head)
    parted = tickets.assign(prefix=prefix, serial=digits.astype("int64"), width=digits.str.len())
    # Sites that share a prefix but hardly ever a number draw on one series.
    at_two_sites = parted.groupby("number")["site"].transform("nunique") > 1
    apart = at_two_sites.groupby(prefix).transform("mean") > SHARED_NUMBERS_SHARE
    parted["issuer"] = parted["site"].astype("str").where(apart, "")
    return parted.sort_values(["prefix", "issuer", "serial"])


def stray_date(scope: Scope) -> Iterator[Finding]:
    """A mistyped month or year takes a load out of its week. It is told in both periods."""
    table = scope.figures.table
    sheets, _ = groups_alike(table[["file", "sheet"]])
    days, sheet = table["day"][scope.standing], sheets[scope.standing]
    by_sheet = days.groupby(sheet)
    above, below = by_sheet.shift(1), by_sheet.shift(-1)
    in_order = ((days - above).abs() <= _NEIGHBOUR_DAYS * DAY).groupby(sheet).transform("mean") >= 0.5
    limit = np.where(above.isna() | below.isna(), _EDGE_DAYS, scope.rules.stray_date_days)
    above, below = above.fillna(by_sheet.shift(-2)), below.fillna(by_sheet.shift(2))
    apart = (days - above).abs().dt.days
    stray = in_order & ((above - below).abs() <= _NEIGHBOUR_DAYS * DAY) & (apart > limit)
    hits = table.loc[stray.index[stray]].assign(neighbours=above[stray])
    hits = hits[within(hits, scope.period) | within(hits.assign(day=hits["neighbours"]), scope.period)]
    return scope.about_tickets(
        "stray_date",
        "check",
        hits.assign(stake_kg=hits["net_kg"]),
        lambda row: {"date": f"{row['day']:%Y-%m-%d}", "neighbours": f"{row['neighbours']:%Y-%m-%d}"},
    )
