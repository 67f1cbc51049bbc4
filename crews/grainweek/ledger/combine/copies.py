"""Tickets that stand in more than one table, as they do in exports that overlap."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from grainweek.ledger.combine.tables import Tables
from grainweek.ledger.grid import Ints, Mask, first_alike
from grainweek.ledger.tickets import OF_OWNERS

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


def drop_copies(tables: Tables) -> Tables:
    rows, live, void = tables.rows, tables.live, tables.void
    part, itself = rows["part"].to_numpy(), np.arange(len(tables.rows))
    if len(np.unique(part[live | void])) < 2:
        return replace(tables, twins=itself)
    layouts = pd.factorize(pd.Series([each.reading.layout for each in tables.parts]))[0]
    rows = rows.assign(layout=layouts[part])
    numbered = (rows["number"] != "").to_numpy()
    numbers = rows["number_key"].to_numpy()
    days = rows["day"].to_numpy().view(np.int64)
    kinds, grains, sites, files = (rows[name].cat.codes.to_numpy() for name in ("kind", "grain", "site", "file"))
    weights = np.round(rows["net_kg"].to_numpy() / 10)
    shared = numbered & (np.bincount(numbers)[numbers] > 1)

    voided = _voided_elsewhere(shared & live, shared & void, part, numbers, sites, days, grains, weights)
    live &= ~voided
    twins = _twins(rows, shared & live, numbers, kinds, days, grains, weights)
    by_number = part[twins] != part
    # One export may have the numbers that another lacks.
    unsettled = live & ~by_number & np.isin(days, days[live & ~numbered])
    # A balance that was recorded outranks every sheet's, even where one of them agrees with it.
    records = tables.in_parts(at for at, each in enumerate(tables.parts) if each.traits.from_records)
    unsettled &= ~(records & rows["kind"].isin(["opening", "count"]).to_numpy())
    bare = _bare_twins(rows, unsettled, files, days, kinds, grains, weights)
    twins = np.where(by_number, twins, np.where(numbered & numbered[bare], itself, bare))
    tables = _fill_from_twins(replace(tables, twins=twins))
    return (
        tables.fated(voided, "voided_elsewhere").fated(twins != itself, "overlap").warning(voided, "voided_elsewhere")
    )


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
    # An export of another layout may have no column for the owner.
    owners, layouts = rows["ownership"].cat.codes.to_numpy(), rows["layout"].to_numpy()
    return np.asarray(agree & ((owners[one] == owners[other]) | (layouts[one] != layouts[other])))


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
    # A day of few loads is judged with the file's other days.
    smaller = np.minimum(size[day], size[day[twins]])
    of_file = np.bincount(files, matched * smaller / np.maximum(matches, 1))[files]
    whole_day = (
        (matches >= 0.6 * smaller) | (np.bincount(files, matched)[files] >= np.maximum(3, 0.7 * of_file))
    ) & ~alone
    return np.where(
        matched & (whole_day | (timed & timed[twins]) | (rows["kind"] == "opening").to_numpy()), twins, itself
    )


def _fill_from_twins(tables: Tables) -> Tables:
    """A later export often has the test results and the price that the earlier one still lacked."""
    rows, twins = tables.rows, tables.twins
    repeats = np.flatnonzero(twins != np.arange(len(twins)))
    if not len(repeats):
        return tables
    filled = {}
    for name in rows.select_dtypes("float64").columns.drop("paid"):  # each export's is its own
        values = rows[name].to_numpy().copy()
        fuller = repeats[pd.isna(values[twins[repeats]]) & pd.notna(values[repeats])]
        values[twins[fuller]] = values[fuller]
        filled[str(name)] = values
    tables = replace(tables, rows=rows.assign(**filled))
    for name in ("site", "bin", "party", "vehicle", "ownership"):
        labels = rows[name].to_numpy()
        fuller = repeats[np.isin(labels[repeats], OF_OWNERS) if name == "ownership" else labels[twins[repeats]] == ""]
        tables = tables.labelled(twins[fuller], name, labels[fuller]) if len(fuller) else tables
    return tables
