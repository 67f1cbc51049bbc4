"""A ledger's own totals, set beside ours."""

from collections.abc import Sequence

import numpy as np

from grainweek.ledger.grid import Column, Floats, Mask
from grainweek.ledger.read.fates import Fates
from grainweek.locales import Message
from grainweek.problems import Problem
from grainweek.units import Quantity

_MAX_COMPARED = 3000
_MAX_WARNINGS = 10


def compare_totals(fates: Fates, totals: Mask, stated: Floats, labels: Sequence[Column], rounding: float) -> Fates:
    """`stated` is the weight column as written, with its blanks worked out. The first label is the kind.

    A total does not say what it sums, so it is right if it is the sum of a run of rows that ends or starts at it,
    taken whole or for one kind, grain or bin.
    """
    rows = np.flatnonzero(totals & (np.abs(stated) > 0))[-_MAX_COMPARED:]
    if not len(rows) or not fates.live.any():
        return fates
    counted = np.where(fates.live, np.nan_to_num(stated), 0)
    kinds = labels[0]
    outward, opening = kinds.matches("out"), kinds.matches("opening")
    parts = [counted, counted * ~opening, np.where(outward, -np.abs(counted), counted)]
    for label in map(Column.distinct, labels):
        parts += [
            counted * (label.codes == code) * ~(opening & (label is not kinds))
            for code in np.unique(label.codes[fates.live])[:30]
        ]
    written = np.where(
        fates.live | fates.are("void", "split", "repeat", "passing", "goods", "struck", "unfinished"),
        np.nan_to_num(stated),
        0,
    )
    breaks = np.unique(
        [0, len(stated), *np.flatnonzero(fates.are("total", "group", "header", "text"))[-3 * _MAX_COMPARED :], *rows]
    )
    running = np.array([np.concatenate([[0], np.cumsum(part)])[breaks] for part in (written, *parts)])
    faults = []
    for row in rows.tolist():
        here = np.searchsorted(breaks, row)
        sums = np.abs(np.column_stack([running - running[:, [here]], running[:, -1]]))
        agrees = (np.abs(sums - abs(stated[row])) <= rounding).any(axis=1)
        if not agrees[1:].any():
            # The likeliest meaning: the rows since the last break, or all of them.
            above = sums[1, :here][sums[1, :here] > 0]
            ours = min([*above[-1:], sums[1, -1]], key=lambda each: abs(each - abs(stated[row])))
            faults.append((row, "total_counts_skipped" if agrees[0] else "total_differs", float(ours)))
    for row, key, ours in faults[: _MAX_WARNINGS - 1] + faults[_MAX_WARNINGS - 1 :][-1:]:
        theirs = abs(float(stated[row]))
        figures = {"theirs": theirs, "ours": ours, "gap": abs(theirs - ours)}
        weights = {name: Quantity(value, "kg", weighed=True) for name, value in figures.items()}
        fates = fates.noting(Problem("warning", Message(f"ledger.warning.{key}", **weights), fates.at(row)))
    return fates.warn(
        np.isin(np.arange(len(stated)), [row for row, _, _ in faults[_MAX_WARNINGS - 1 : -1]]), "more_totals"
    )
