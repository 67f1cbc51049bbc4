"""What rows leave to those above them: headings, ditto marks, and labels that are written only once."""

import re
from dataclasses import replace

import numpy as np
import pyarrow as pa

from grainweek.ledger.grid import Column, Mask, last_where
from grainweek.ledger.read.cells import TableCells
from grainweek.ledger.read.fates import Fates
from grainweek.ledger.read.rows import MAX_CAPTIONS
from grainweek.locales import vocabulary

_DITTOED = ("date", "grain", "direction", "party", "vehicle", "bin", "site")
_OF_A_DOCUMENT = (
    "date", "time", "direction", "status", "void", "valid", "ownership", "party", "shipper", "receiver", "site",
)  # fmt: skip


def fill_in(cells: TableCells, fates: Fates) -> TableCells:
    live, plan = fates.live, cells.plan
    if plan.headings:
        headings = [(row, plan.headings[text]) for row, text in wordy_rows(cells, fates) if text in plan.headings]
        cells = replace(cells, headings=headings)
    if plan.later_lines:
        cells = _fill_later_lines(cells, live)
    ditto = "^(?:" + "|".join(map(re.escape, vocabulary("rows")["ditto"])) + ")$"
    for name in _DITTOED:
        cells = _fill_down(cells, name, cells.text(name).matches(ditto) & live, live)
    for name in ("year", "month", *plan.fill_down):
        cells = _fill_down(cells, name, ~cells.text(name).filled & live, live)
    return cells


def wordy_rows(cells: TableCells, fates: Fates) -> list[tuple[int, str]]:
    """The rows under the header that may be headings, each with its text."""
    rows = fates.are("text", "group") & (cells.grid.rows > cells.header_row)
    return [(row, cells.grid.text(row)) for row in np.flatnonzero(rows)[:MAX_CAPTIONS].tolist()]


def later_lines(cells: TableCells, live: Mask) -> Mask:
    """Rows that leave blank the number and the date of the document above them."""
    heads = live & cells.text("number").filled
    return live & ~heads & ~cells.text("date").filled & (np.cumsum(heads) > 0)


def _fill_later_lines(cells: TableCells, live: Mask) -> TableCells:
    later = later_lines(cells, live)
    if not later.any():
        return cells
    heads = last_where(live & ~later)
    for name in _OF_A_DOCUMENT:
        cells = cells.filled_from(name, later & ~cells.text(name).filled, heads)
    numbers = cells.text("number")
    return cells.with_column(cells.name("number"), numbered_parts(Column(numbers.codes[heads], numbers.texts), later))


def numbered_parts(numbers: Column, later: Mask) -> Column:
    """The second line of PR-7 is PR-7/2, so that no check takes it for a repeated number."""
    seen: dict[str, int] = {}
    texts = []
    for number in numbers.texts.take(numbers.codes[later]).to_pylist():
        seen[number] = seen.get(number, 1) + 1
        texts.append(number and f"{number}/{seen[number]}")
    return numbers.where(~later, Column(np.maximum(np.cumsum(later) - 1, 0), pa.array(texts, pa.string())))


def _fill_down(cells: TableCells, name: str, rows: Mask, live: Mask) -> TableCells:
    if name not in cells or not rows.any():
        return cells
    return cells.filled_from(name, rows, last_where(cells.text(name).filled & ~rows & live))
