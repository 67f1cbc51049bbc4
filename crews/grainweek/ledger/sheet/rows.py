"""Telling tickets from the titles, totals and footers among them, and filling in the labels that they share."""

import re
from functools import cache

import numpy as np

from grainweek.ledger.grid import Column, Mask, any_of, last_where
from grainweek.ledger.sheet.captions import read_caption
from grainweek.ledger.sheet.headers import WEIGHTS
from grainweek.ledger.sheet.table import Table
from grainweek.ledger.values.dates import is_day, read_moments
from grainweek.ledger.values.words import either
from grainweek.locales import Message, vocabulary

_LABELS = ("number", "grain", "party", "vehicle", "bin", "direction")
# Merged cells share these. A weight or a sum of money is never copied to another row.
_NEVER_SHARED = (*WEIGHTS, "amount", "loads", "share")
_FREE_TEXT = ("party", "note", "vehicle", "site")
_MAX_CAPTIONS = 5000


def share_merged(table: Table) -> Mask:
    """Copy merged labels down. Returns the rows that lie under another row's weight."""
    under: dict[int, Mask] = {}
    for merge in table.grid.merges:
        if merge.bottom > merge.top and merge.left in table.grid.columns:
            top, stop = np.searchsorted(table.grid.rows, [merge.top, merge.bottom + 1])
            if top < stop and table.grid.rows[top] == merge.top:
                under.setdefault(merge.left, np.zeros(len(table), bool))[top + 1 : stop] = True
    figures = {header.place for name in _NEVER_SHARED for header in table.fields.get(name, ())}
    for place, rows in under.items():
        column = table.grid.columns[place]
        if place in figures:
            table.grid.columns[place] = column.where(~rows, table.blank)  # some writers repeat it under the merge
        else:
            table.grid.columns[place] = Column(column.codes[last_where(~rows)], column.texts)
    return any_of((under[at] for name in ("net", "gross") if (at := table.header(name).place) in under), len(table))


def sort_rows(table: Table, under_merge: Mask) -> Mask:
    """Skip what is no ticket, and read the captions among it. Returns the totals that should be sums of tickets."""
    weights = [table.numbers(name) for name in ("net", "gross", "tare", "settled", "balance")]
    weighed = any_of((each.known & (each.values != 0) for each in weights), len(table))
    labels = np.sum([table.text(name).filled for name in _LABELS], axis=0)
    identified = table.text("number").matches(r"\d") | table.text("vehicle").filled
    # Most rows are plainly tickets, so dates are read here only for the others.
    dated = table.text("date").matches(r"^\d{4}-\d\d-\d\d\b[ \d:.T]*$")
    dated[~dated] = read_moments(table.text("date").take(~dated)).days.map(is_day, bool)
    dated |= table.numbers("day").known

    sums = _labelled(table, "totals", dated, identified)
    table.skip(sums | _labelled(table, "other_figures", dated, identified), "total")
    above = table.grid.rows < table.header_row
    table.skip(above & ~(dated & weighed & (labels >= np.median(labels))), "text")
    table.skip(under_merge & ~weighed, "merged")
    unweighed = table.live & ~weighed
    table.skip(unweighed & ~(dated & identified) & _any_cell(table, unweighed, _pattern("footers")), "text")
    attempted = weights[0].unreadable | weights[0].known | weights[1].unreadable
    is_load = np.where(
        dated, (labels > 0) | attempted, (labels > 2) | (identified & ((labels > 1) | weights[0].unreadable))
    )
    table.skip(unweighed & ~is_load & (table.text("number").matches(r"^[\w-]*\d{3}$") | weights[0].known), "no_load")
    table.skip(unweighed & ~is_load, "text")
    bare = _bare_totals(table, table.live & ~dated & (labels == 0) & ~table.text("date").filled)
    table.skip(bare, "total")

    for row in np.flatnonzero(table.fated("text"))[:_MAX_CAPTIONS].tolist():
        line = table.grid.line(row)
        if above[row] or not _is_aside(table, line):
            table.captions.append((row, read_caption("  ".join(line.values()), table.settings.grain_aliases)))
    _reject_misaligned(table)
    _fill_labels(table)
    return (sums | bare) & table.fated("total")


def carried(table: Table) -> Mask:
    """Rows labelled as a balance, in a column other than the direction."""
    return labelled_as(table, "opening") | labelled_as(table, "closing")


def labelled_as(table: Table, kind: str) -> Mask:
    """Rows with no weighing and no vehicle, one of whose cells opens with a word for this kind."""
    rows = ~table.numbers("gross").known & ~table.text("vehicle").matches(r"\d")
    return _any_cell(table, rows, rf"^\PL*.{{0,5}}{either(vocabulary('rows')['kinds'][kind])}.{{0,12}}$")


def _is_aside(table: Table, line: dict[int, str]) -> bool:
    """A remark within the table, such as 玉米停收, says nothing of the rows below it."""
    text = " ".join(line.values())
    return table.header("note").place in line or len(text) > 60


@cache
def _pattern(name: str) -> str:
    return either(vocabulary("rows")[name])


def _any_cell(table: Table, rows: Mask, pattern: str) -> Mask:
    found = np.zeros(len(table), bool)
    if rows.any():
        cells = (column if rows.all() else column.take(rows) for column in table.grid.columns.values())
        found[rows] = any_of((column.matches(pattern) for column in cells), int(rows.sum()))
    return found


def _labelled(table: Table, name: str, dated: Mask, identified: Mask) -> Mask:
    """Rows that a word such as 小计 heads. A seller called Total Farms, or 合计3车 in a remark, makes no total."""
    word = _pattern(name)
    free = {header.place for field in _FREE_TEXT for header in table.fields.get(field, ())}
    placed = {header.place for headers in table.fields.values() for header in headers} - free
    doubtful = ~(dated & identified)
    found = _any_cell(table, ~dated, word) & ~identified | _any_cell(table, doubtful, rf"^\PL*.{{0,5}}{word}\PL*$")
    for place in placed & {
        table.header(field).place for field in ("number", "date", "grain", "direction", "serial", "bin")
    }:
        found |= table.grid.columns[place].matches(word)
    return found | table.text("vehicle").matches(word)


def _bare_totals(table: Table, unlabelled: Mask) -> Mask:
    """A weight with nothing beside it is a total when it is the sum of the rows above, or of all of them."""
    weights = np.nan_to_num(table.numbers("net").values)
    found = np.zeros(len(table), bool)
    if not 0 < unlabelled.sum() <= _MAX_CAPTIONS:
        return found
    loads = table.live & ~unlabelled
    running, count = np.cumsum(weights * table.live), np.cumsum(table.live)
    start, before, totalled = 0.0, 0, 0.0
    for row in np.flatnonzero(unlabelled).tolist():
        above = running[row] - weights[row]
        sums = (above - start, above - totalled, weights[loads].sum())
        if count[row] - before > 2 or count[row] > 2 and abs(weights[row] - sums[1]) < 0.011:
            found[row] = any(abs(weights[row] - each) < 0.011 for each in sums)
        if found[row]:
            start, before, totalled = running[row], count[row], totalled + weights[row]
    return found


def _reject_misaligned(table: Table) -> None:
    """A stray separator moves every later cell of its line into the wrong column."""
    grid = table.grid
    table.reject(grid.rows == grid.cut_row, lambda _: Message("ledger.row.cut_short"))
    overlong = np.isin(grid.rows, grid.overlong)
    if not overlong.any():
        return
    # Lines that merely end in spare separators fill no column that the other lines leave empty.
    usual = table.live & ~overlong
    unused = [column for column in grid.columns.values() if not usual.any() or column.filled[usual].mean() < 0.5]
    last_used = max(
        (at for at, column in grid.columns.items() if not any(column is each for each in unused)), default=-1
    )
    spilled = any_of((column.filled for at, column in grid.columns.items() if at > last_used), len(table))
    gross, tare, net = (table.numbers(name).values for name in ("gross", "tare", "net"))
    note = table.header("note").place
    only_remark = (note == max(each.place for headers in table.fields.values() for each in headers)) & ~table.numbers(
        "note"
    ).known
    only_remark &= (np.abs(gross - tare - net) < 1) | (np.isnan(gross) & (note == table.header("net").place + 1))
    if usual.any():
        table.reject(overlong & spilled & ~only_remark, lambda _: Message("ledger.row.extra_fields"))


def _fill_labels(table: Table) -> None:
    ditto = "^(?:" + "|".join(map(re.escape, vocabulary("rows")["ditto"])) + ")$"
    for name in ("date", "grain", "direction", "party", "vehicle", "bin", "site"):
        table.fill_down(name, table.text(name).matches(ditto) & table.live)
    for name in ("year", "month"):
        table.fill_down(name, ~table.text(name).filled & table.live)
    for name in ("date", "day", "grain", "direction"):
        if name in table and _written_once(table, name):
            table.fill_down(name, ~table.text(name).filled & table.live)
            table.assume("filled_down", column=table.header(name).text)


def _written_once(table: Table, name: str) -> bool:
    """Whether a value is written only where it changes, as it is when merged cells are saved as CSV."""
    column = table.text(name)
    rows = table.live & ~carried(table) if (table.live & ~column.filled).sum() > 1 else np.zeros(len(table), bool)
    filled = column.filled[rows]
    if (~filled).sum() < max(2, 0.3 * len(filled)) or not filled[0]:
        return False
    codes = column.codes[rows]
    repeats = filled[1:] & filled[:-1] & (codes[1:] == codes[:-1])
    timed = name == "date" and np.nan_to_num(read_moments(column.take(rows)).seconds).any()
    return not timed and repeats.sum() <= 0.1 * filled.sum()
