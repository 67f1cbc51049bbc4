"""What one table repeats of another: summaries, hidden copies and overlapping exports."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from grainweek.ledger.grid import Ints, Mask
from grainweek.ledger.parts import FATES, Part
from grainweek.ledger.sheet.splits import first_alike
from grainweek.ledger.sheet.table import row_list
from grainweek.ledger.tickets import RowCounts
from grainweek.locales import Message
from grainweek.problems import Problem
from grainweek.units import Quantity

# Two rows of one ticket must agree in these, where both give them. Each figure has the gap that rounding explains.
_LABELS = ("site", "bin", "vehicle", "party")
_FIGURES = {
    "net_kg": 5,
    "gross_kg": 5,
    "tare_kg": 5,
    "settled_kg": 5,
    "moisture_pct": 0.051,
    "price": 0.0011,
    "amount": 0.51,
}


def covered_parts(rows: pd.DataFrame, parts: Sequence[Part]) -> dict[int, Part]:
    """The tables that only restate others, each as it is to be listed; with a note on those that count after all."""
    roles = np.array([part.role for part in parts])
    files = [part.reading.place.file for part in parts]
    covered: dict[int, Part] = {}
    suspects = [
        index for index, part in enumerate(parts)
        if part.role in ("summary", "hidden") or (_is_bare(part) and files.count(files[index]) > 1)
    ]  # fmt: skip
    if not suspects:
        return covered
    live = rows[rows["fate"] == 0]
    days = (
        live.groupby(["part", live["time"].dt.normalize(), "kind", "grain", "site", "bin"], observed=True)["net_kg"]
        .sum()
        .reset_index()
    )
    for index in sorted(
        suspects, key=lambda index: (parts[index].role == "tickets", parts[index].reading.rows.counted, -index)
    ):
        part, own = parts[index], days[days["part"] == index]
        peers = (roles == "tickets") | ((roles == "hidden") & (part.role == "summary"))
        peers[[index, *covered]] = False
        if part.role != "summary":
            peers &= np.array(files) == files[index]
        theirs, ours = _same_days(own, days[peers[days["part"]]])
        if part.role == "tickets":
            if len(own) > 1 and np.mean(np.abs(theirs - ours) <= 5) >= 0.9:
                covered[index] = _passed_over(part, "repeats", "repeats")
        elif ours.any() or (
            not len(own) and part.role == "summary" and peers[days["part"]].any() and not part.reading.passed_over
        ):
            covered[index] = (
                _summary(part, theirs, ours) if part.role == "summary" else _passed_over(part, "hidden", "hidden_copy")
            )
    return covered


def _is_bare(part: Part) -> bool:
    return part.role == "tickets" and part.reading.rows.counted > 0 and "number" not in part.reading.columns


def _same_days(own: pd.DataFrame, others: pd.DataFrame) -> tuple[np.typing.NDArray[np.float64], ...]:
    """A table's daily weights, and other tables' for the same days, in as much detail as the first gives."""
    keys = [
        "time",
        "kind",
        *(
            name
            for name in ("grain", "site", "bin")
            if not own[name].isin(["", "unspecified"]).all() and not others[name].isin(["", "unspecified"]).all()
        ),
    ]
    theirs, ours = (frame.groupby(keys, observed=True)["net_kg"].sum() for frame in (own, others))
    return theirs.to_numpy(), ours.reindex(theirs.index).fillna(0).to_numpy()


def _passed_over(part: Part, reason: str, warning: str | None = None, **values: object) -> Part:
    why = Message(f"ledger.passed_over.{reason}")
    read = part.reading.rows.read
    reading = replace(part.reading, passed_over=why, rows=RowCounts(skipped=read), skipped=((why, read),))
    problems = [Problem("warning", Message(f"ledger.warning.{warning}", **values), reading.place)] if warning else []
    return Part(reading, problems=tuple(problems))


def _summary(part: Part, theirs: np.typing.NDArray[np.float64], ours: np.typing.NDArray[np.float64]) -> Part:
    if (np.abs(theirs - ours) <= 5).all():
        return _passed_over(part, "summary")
    figures = {"theirs": theirs.sum(), "ours": ours.sum()}
    return _passed_over(
        part,
        "summary",
        "summary_differs",
        **{name: Quantity(float(kg), "kg", weighed=True) for name, kg in figures.items()},
    )


def find_overlaps(rows: pd.DataFrame, parts: Sequence[Part]) -> list[Problem]:
    """Skip, in `rows`, the tickets that another table also has. Returns warnings."""
    notes = [
        Problem("warning", Message(f"ledger.warning.{part.role}_counted"), part.reading.place)
        for part in parts
        if part.role in ("summary", "hidden") and part.reading.rows.counted
    ]
    part = rows["part"].to_numpy()
    if not len(rows) or part[0] == part[-1]:
        return notes
    fates = rows["fate"].to_numpy().copy()
    live, void = fates == 0, fates == FATES.index("void")
    numbered = (rows["number"] != "").to_numpy()
    numbers = pc.dictionary_encode(pa.chunked_array(pa.array(rows["number"])).combine_chunks()).indices.to_numpy()
    days = rows["time"].to_numpy().astype("datetime64[D]").view(np.int64)
    kinds, grains, sites, files = (rows[name].cat.codes.to_numpy() for name in ("kind", "grain", "site", "file"))
    weights = np.round(rows["net_kg"].to_numpy() / 10)
    shared = numbered & (np.bincount(numbers)[numbers] > 1)

    twins = _twins(rows, shared & live, numbers, kinds, days, grains, weights)
    repeats = part[twins] != part
    bare = _bare_twins(rows, live & ~numbered, files, days, kinds, grains, weights)
    twins, repeats = np.where(repeats, twins, bare), repeats | (bare != np.arange(len(rows)))
    fates[repeats] = FATES.index("overlap")
    _fill_from_twins(rows, twins, repeats)

    voided = np.zeros(len(rows), bool)
    if (void & shared).any():
        near = np.isin(numbers, numbers[void & shared]) & (void | (fates == 0))
        first = first_alike(near, numbers, sites, days, grains, weights)
        voider = np.full(len(rows), -1)
        voider[first[near & void]] = np.flatnonzero(near & void)
        # A table that has the ticket both void and good has reissued it.
        reissued = np.zeros(len(rows), bool)
        reissued[first[near & live & (part[voider[first]] == part)]] = True
        reissued[first[twins[repeats & (voider[first[twins]] >= 0) & (part[voider[first[twins]]] == part)]]] = True
        voided = near & ~void & (voider[first] >= 0) & ~reissued[first]
        fates[voided] = FATES.index("voided_elsewhere")
    rows["fate"] = fates

    first = first_alike(shared & (fates == 0), numbers, sites, kinds, days, np.sign(weights))
    return [
        *notes,
        *_warnings(rows, parts, voided, "voided_elsewhere"),
        *_warnings(rows, parts, files[first] != files, "differs_elsewhere", first),
    ]


def _twins(rows: pd.DataFrame, among: Mask, *keys: np.typing.NDArray[np.generic]) -> Ints:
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


def _bare_twins(rows: pd.DataFrame, among: Mask, files: Ints, days: Ints, *keys: np.typing.NDArray[np.generic]) -> Ints:
    """Rows with no number are repeats only when most of a day is the same in two files: single loads match by chance."""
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
