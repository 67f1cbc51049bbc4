"""Tickets that stand in more than one table, as they do in exports that overlap."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from grainweek.ledger.grid import Ints, Mask, first_alike
from grainweek.ledger.parts import FATES, Part
from grainweek.ledger.sheet.table import row_list
from grainweek.locales import Message
from grainweek.problems import Problem

# Two rows of one ticket must agree in these, where both give them. Each figure has the gap that rounding explains.
_LABELS = ("site", "bin_key", "vehicle", "party")
_FIGURES = {
    "net_kg": 5,
    "gross_kg": 5,
    "tare_kg": 5,
    "settled_kg": 5,
    "moisture_pct": 0.051,
    "price": 0.0011,
    "amount": 0.51,
}


def find_overlaps(rows: pd.DataFrame, parts: Sequence[Part]) -> list[Problem]:
    """Skip, in `rows`, the tickets that another table also has. Returns warnings."""
    part = rows["part"].to_numpy()
    if not len(rows) or part[0] == part[-1]:
        return []
    fates = rows["fate"].to_numpy().copy()
    live, void = fates == 0, fates == FATES.index("void")
    numbered = (rows["number"] != "").to_numpy()
    numbers = pd.factorize(rows["number"].str.lstrip("0"))[0]  # Excel drops leading zeros
    days = rows["time"].to_numpy().astype("datetime64[D]").view(np.int64)
    kinds, grains, sites, files = (rows[name].cat.codes.to_numpy() for name in ("kind", "grain", "site", "file"))
    weights = np.round(rows["net_kg"].to_numpy() / 10)
    shared = numbered & (np.bincount(numbers)[numbers] > 1)

    voided = _voided_elsewhere(shared & live, shared & void, part, numbers, sites, days, grains, weights)
    live &= ~voided
    twins = _twins(rows, shared & live, numbers, kinds, days, grains, weights)
    by_number = part[twins] != part
    # One export may have the numbers that another lacks.
    unsettled = live & ~by_number & np.isin(days, days[live & ~numbered])
    bare = _bare_twins(rows, unsettled, files, days, kinds, grains, weights)
    twins = np.where(by_number, twins, np.where(numbered & numbered[bare], np.arange(len(rows)), bare))
    repeats = twins != np.arange(len(rows))
    _fill_from_twins(rows, twins, repeats)
    fates[voided], fates[repeats] = FATES.index("voided_elsewhere"), FATES.index("overlap")
    rows["fate"] = fates

    first = first_alike(shared & live & ~repeats, numbers, sites, kinds, days, np.sign(weights))
    differing = _warnings(rows, parts, files[first] != files, "differs_elsewhere", first)
    return _warnings(rows, parts, voided, "voided_elsewhere") + differing


def _voided_elsewhere(live: Mask, void: Mask, part: Ints, numbers: Ints, *keys: NDArray[Any]) -> Mask:
    """A table that has the same ticket both void and good has issued it again, and then it stands."""
    near = (live | void) & np.isin(numbers, numbers[void])
    ticket = first_alike(near, numbers, *keys)
    in_table = first_alike(near, ticket, part)
    reissued = live & np.isin(in_table, in_table[void])
    return live & np.isin(ticket, ticket[void]) & ~np.isin(ticket, ticket[reissued])


def _twins(rows: pd.DataFrame, among: Mask, *keys: NDArray[Any]) -> Ints:
    """For each row, the first that has the same keys and contradicts it in nothing; else itself."""
    twins = np.arange(len(rows))
    while among.any():
        first = first_alike(among, *keys)
        later = np.flatnonzero(among & (first != np.arange(len(rows))))
        agreeing = _agree(rows, later, first[later])
        twins[later[agreeing]] = first[later[agreeing]]
        among = np.zeros(len(rows), bool)
        among[later[~agreeing]] = True
    return twins


def _agree(rows: pd.DataFrame, one: Ints, other: Ints) -> Mask:
    seconds = rows["time"].to_numpy().view(np.int64) % 86_400
    agree = (seconds[one] == 0) | (seconds[other] == 0) | (np.abs(seconds[one] - seconds[other]) < 60)
    for name in _LABELS:
        codes, blank = rows[name].cat.codes.to_numpy(), (rows[name] == "").to_numpy()
        agree &= (codes[one] == codes[other]) | blank[one] | blank[other]
    for name, gap in _FIGURES.items():
        values = rows[name].to_numpy()
        agree &= ~(np.abs(values[one] - values[other]) > gap)
    return np.asarray(agree)


def _bare_twins(rows: pd.DataFrame, among: Mask, files: Ints, days: Ints, *keys: NDArray[Any]) -> Ints:
    """Single loads match by chance, so rows with no number repeat only when most of a day is in two files."""
    itself = np.arange(len(rows))
    if len(np.unique(files[among])) < 2:
        return itself
    own = pd.Series(first_alike(among, files, days, *keys))
    twins = _twins(rows, among, days, *keys, own.groupby(own).cumcount().to_numpy())
    matched = twins != itself
    day = first_alike(among, files, days)
    size = np.bincount(day, minlength=len(rows))
    matches = np.bincount(day, matched, len(rows))[day]
    alone = np.bincount(files, matched)[files] < 2
    timed = rows["time"].to_numpy().view(np.int64) % 86_400 > 0
    whole_day = (matches >= 0.6 * np.minimum(size[day], size[day[twins]])) & ~alone
    return np.where(
        matched & (whole_day | (timed & timed[twins]) | (rows["kind"] == "opening").to_numpy()), twins, itself
    )


def _fill_from_twins(rows: pd.DataFrame, twins: Ints, repeats: Mask) -> None:
    """A later export often has the test results and the price that the earlier one still lacked."""
    for name in rows.select_dtypes("float64") if repeats.any() else ():
        values = rows[name].to_numpy()
        fuller = np.flatnonzero(repeats & np.isnan(values[twins]) & ~np.isnan(values))
        if len(fuller):
            values = values.copy()
            values[twins[fuller]] = values[fuller]
            rows[name] = values


def _warnings(
    rows: pd.DataFrame, parts: Sequence[Part], found: Mask, key: str, others: Ints | None = None
) -> list[Problem]:
    problems = []
    at = np.flatnonzero(found)
    for own in np.split(at, np.flatnonzero(np.diff(rows["part"].to_numpy()[at])) + 1) if len(at) else ():
        numbers = np.unique(rows["row"].to_numpy()[own])
        other = "" if others is None else rows["file"].iloc[others[own[0]]]
        message = Message(f"ledger.warning.{key}", count=len(numbers), rows=row_list(numbers), other=other)
        place = replace(parts[rows["part"].iloc[own[0]]].reading.place, row=int(numbers[0]))
        problems.append(Problem("warning", message, place))
    return problems
