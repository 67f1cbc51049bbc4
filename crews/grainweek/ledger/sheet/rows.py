"""Telling tickets from the titles, totals and footers among them, and filling in the labels that they share."""

import re
from functools import cache

import numpy as np

from grainweek.ledger.grid import Column, Mask, any_of, last_where
from grainweek.ledger.sheet.captions import is_heading, read_caption
from grainweek.ledger.sheet.headers import WEIGHTS
from grainweek.ledger.sheet.table import Table
from grainweek.ledger.values.dates import is_day, read_moments, readings
from grainweek.ledger.values.words import NO_LETTER, either
from grainweek.locales import Message, vocabulary

_LABELS = ("number", "grain", "party", "vehicle", "bin", "direction")
# Merged cells share these. A weight or a sum of money is never copied to another row.
_NEVER_SHARED = (*WEIGHTS, "amount", "loads", "share")
# A word such as 合计 in one of these is no part of a name or a remark.
_HEADS = ("number", "date", "grain", "serial", "bin", "vehicle")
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
        dated,
        (labels > 0) | attempted | (table.grid.cells_filled > 3),
        (labels > 2) | (identified & ((labels > 1) | weights[0].unreadable)),
    )
    prepared = table.text("number").matches(r"^[\w-]*\d{3}$") | table.numbers("serial").known | weights[0].known
    table.skip(unweighed & ~is_load & prepared, "no_load")
    table.skip(unweighed & ~is_load, "text")
    bare = _bare_totals(table, table.live & ~dated & (labels == 0) & ~table.text("date").filled)
    table.skip(bare, "total")

    _read_captions(table)
    _reject_misaligned(table)
    _fill_labels(table)
    return (sums | bare) & table.fated("total")


def carried(table: Table) -> Mask:
    """Rows labelled as a balance, in a column other than the direction."""
    return labelled_as(table, "opening") | labelled_as(table, "closing")


def labelled_as(table: Table, kind: str) -> Mask:
    """Rows with no weighing, labelled as this kind of balance. A remark counts only if it says nothing else."""
    words = vocabulary("rows")
    word, filler = either(words["kinds"][kind]), either(words["balance_words"])
    rows = ~table.numbers("gross").known & ~table.text("vehicle").matches(r"\d")
    if not rows.any():
        return rows
    alone = _any_cell(
        table, rows, rf"^{NO_LETTER}*(?:{filler}{NO_LETTER}*)*(?:{word}{NO_LETTER}*)+(?:{filler}{NO_LETTER}*)*$"
    )
    return alone | rows & any_of((table.text(name).matches(word) for name in _HEADS), len(table))


def _read_captions(table: Table) -> None:
    """A title stands just above a header. Between tickets only a heading counts, not a remark such as 小麦停收."""
    aliases = table.settings.grain_aliases
    wordy = table.fated("text")
    next_other = last_where(~wordy[::-1])[::-1]
    titles = (table.grid.rows < table.header_row) | table.fated("header")[::-1][next_other]
    for row in np.flatnonzero(wordy)[:_MAX_CAPTIONS].tolist():
        text = table.grid.text(row)
        said = read_caption(text, aliases)
        if not titles[row] and not is_heading(text, aliases):
            said = {key: value for key, value in said.items() if key in ("unit", "price_unit", "printed")}
        if table.is_first and table.grid.rows[row] < table.header_row:
            said = _yield_to_sheet_name(table, row, said)
        table.captions.append((row, said))


def _yield_to_sheet_name(table: Table, row: int, said: dict[str, str]) -> dict[str, str]:
    """A sheet is often copied and renamed with its old title left in place."""
    named = {key: text for at, own in table.captions if at == Table.SHEET_NAME for key, text in own.items()}
    for key, column in (("grain", "grain"), ("kind", "direction"), ("day", "date")):
        if key in said and key in named:
            title, name = (readings(each[key])[0][2] if key == "day" else each[key] for each in (said, named))
            if title != name:
                said = {other: text for other, text in said.items() if other != key}
                table.warn((np.arange(len(table)) == row) & (column not in table), "title_differs")
    return said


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
    heads = any_of((table.text(field).matches(word) for field in (*_HEADS, "direction")), len(table))
    alone = rf"^{NO_LETTER}*(?:[一-鿿]{{1,5}}|{_pattern('total_words')} )?{word}{NO_LETTER}*$"
    return heads | _any_cell(table, ~dated & ~identified, word) | _any_cell(table, ~(dated & identified), alone)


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
        # One load above is too few: the row could as well be a second load of the same weight.
        possible = sums if count[row] - before > 2 else sums[1:] if count[row] > 2 else ()
        found[row] = any(abs(weights[row] - each) < 0.011 for each in possible)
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
