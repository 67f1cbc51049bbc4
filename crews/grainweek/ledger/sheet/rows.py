"""Telling tickets from the titles, totals and footers among them, and filling in the labels that they share."""

import re
from dataclasses import dataclass
from functools import cache

import numpy as np

from grainweek.ledger.grid import Column, Floats, Ints, Mask, any_of, count_of, last_where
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
    _skip_column_numbers(table)
    signs = _signs(table)
    sums = _labelled(table, "totals", signs)
    sums |= ~signs.dated & any_of(
        (table.text(name).matches(vocabulary("rows")["load_count"]) for name in _HEADS), len(table)
    )
    others = _labelled(table, "other_figures", signs)
    table.skip(sums | others, "total")
    like_the_rest = signs.dated & signs.weighed & (signs.labels >= np.median(signs.labels))
    table.skip((table.grid.rows < table.header_row) & ~like_the_rest, "text")
    table.skip(under_merge & ~signs.weighed, "merged")
    cut = (table.grid.rows == table.grid.cut_row) & (signs.dated | signs.weighed | signs.numbered)
    table.reject(cut, lambda _: Message("ledger.row.cut_short"))
    _skip_unweighed(table, signs)
    unlike, tare = _unlike_tickets(table, signs), table.numbers("tare").values
    bare = _sums_above(table, unlike, table.numbers("net").values)
    bare &= ~(signs.dated & (tare > 0)) | _sums_above(table, bare, tare)
    # No comparison of sums will show that one of these was a load after all.
    table.warn(signs.dated & signs.weighed & (bare | others & table.text("grain").filled), "taken_for_total")
    table.skip(bare | _breakdowns(table, ~signs.dated & ~signs.identified), "total")

    _read_captions(table)
    _reject_shifted(table)
    _fill_labels(table)
    return (sums | bare) & table.fated("total")


@dataclass(frozen=True)
class _Signs:
    """What each row has of a ticket."""

    dated: Mask
    weighed: Mask
    numbered: Mask
    identified: Mask  # by a number or a vehicle
    labels: Ints


def _signs(table: Table) -> _Signs:
    weights = [table.numbers(name) for name in ("net", "gross", "tare", "settled", "balance")]
    # Most dates are plain at a glance, so only the others are parsed here.
    dated = table.text("date").matches(r"^\d{4}-\d\d-\d\d\b[ \d:.T]*$")
    dated[~dated] = read_moments(table.text("date").take(~dated)).days.map(is_day, bool)
    return _Signs(
        dated=dated | table.numbers("day").known,
        weighed=any_of((np.abs(each.values) > 0 for each in weights), len(table)),
        numbered=table.text("number").matches(r"^[\w-]*\d{3}$"),
        identified=table.text("number").matches(r"\d") | table.text("vehicle").filled,
        labels=count_of((table.text(name).filled for name in _LABELS), len(table)),
    )


def _skip_column_numbers(table: Table) -> None:
    """Official forms number their columns in a line under the header: 甲, 乙, 1, 2, 3."""
    of_header = table.fated("header") | (table.grid.rows < table.header_row)
    undated = ~table.text("date").matches(r"^\d+[^\d=]\d")
    for row in np.flatnonzero(undated & ~of_header & np.append(True, of_header[:-1]))[:_MAX_CAPTIONS].tolist():
        cells = table.grid.line(row).values()
        numbers = [int(found[1]) for cell in cells if (found := re.fullmatch(r"[(（]?(\d\d?)[)）]?(?:=.*)?", cell))]
        if len(numbers) > max(2, len(cells) / 2) and numbers == list(range(1, len(numbers) + 1)):
            table.skip(table.grid.rows == table.grid.rows[row], "header")


def _skip_unweighed(table: Table, signs: _Signs) -> None:
    """Of the rows with no weight, those that are otherwise tickets stay, to be rejected by name."""
    rows = table.live & ~signs.weighed
    footer = _any_cell(table, rows, _pattern("footers")) & ~(signs.dated & table.text("note").filled)
    table.skip(footer & ~(signs.dated & signs.identified), "text")
    table.skip(rows & ~_any_cell(table, rows, r"[0-9a-z一-鿿]"), "text")  # a ruled line
    net = table.numbers("net")
    attempted = ~net.marked("blank") | table.numbers("gross").unreadable
    is_load = np.where(
        signs.dated,
        (signs.labels > 0) | attempted | (table.grid.cells_filled > 3),
        (signs.labels > 2) | (signs.identified & ((signs.labels > 1) | net.unreadable)),
    )
    # Lines are often numbered, or given a formula, before they are needed.
    table.skip(rows & ~is_load & (signs.numbered | table.numbers("serial").known | net.known), "no_load")
    table.skip(rows & ~is_load, "text")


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


def _labelled(table: Table, name: str, signs: _Signs) -> Mask:
    """Rows that a word such as 小计 heads. A seller called Total Farms, or 合计3车 in a remark, makes no total."""
    word, dated, identified = _pattern(name), signs.dated, signs.identified
    heads = any_of((table.text(field).matches(word) for field in (*_HEADS, "direction")), len(table))
    shortest = 1 if name == "totals" else 2  # 麦小计 is a total, but 王平均 is a name
    alone = rf"^{NO_LETTER}*(?:[一-鿿]{{{shortest},5}}|{_pattern('total_words')} ?)?{word}{NO_LETTER}*$"
    remarked = table.text("note").matches(word) & (signs.labels > 0)
    return (
        heads
        | _any_cell(table, ~dated & ~identified & ~remarked, word)
        | _any_cell(table, ~(dated & identified), alone)
    )


def _unlike_tickets(table: Table, signs: _Signs) -> Mask:
    """Rows with no label at all, or with no grain, number or vehicle where most rows have one."""
    named = signs.identified | table.text("grain").filled
    unnamed = ~named & ((named & table.live).sum() > 0.6 * table.live.sum())
    # The column of names may hold a total's label, such as 当日收购. Any other name is a seller's.
    party = table.text("party")
    unnamed &= ~(signs.dated & party.filled) | party.matches(_pattern("total_labels"))
    return np.asarray(table.live & (unnamed | ~signs.dated & (signs.labels == 0) & ~table.text("date").filled))


def _sums_above(table: Table, unlabelled: Mask, weights: Floats) -> Mask:
    """A weight with nothing beside it is a total when it is the sum of the rows above, or of all of them."""
    weights = np.nan_to_num(weights)
    found = np.zeros(len(table), bool)
    if not 0 < unlabelled.sum() <= _MAX_CAPTIONS:
        return found
    loads = table.live & ~unlabelled
    running, count = np.cumsum(weights * table.live), np.cumsum(table.live)
    start, before, totalled = 0.0, 0, 0.0
    for row in np.flatnonzero(unlabelled).tolist():
        above = running[row] - weights[row]
        sums = (above - start, above - totalled, weights[loads].sum())
        # Until a total has been met, one load above is too few: the row could be a second load of that weight.
        possible = sums if count[row] - before > 2 or totalled else sums[1:] if count[row] > 2 else ()
        found[row] = any(abs(weights[row] - each) < 0.011 for each in possible)
        if found[row]:
            start, before, totalled = running[row], count[row], totalled + weights[row]
    return found


def _breakdowns(table: Table, anonymous: Mask) -> Mask:
    """Lines under a total, each of which is the sum of one grain's or one bin's tickets."""
    under = anonymous & table.live & table.fated("total")[last_where(~anonymous | table.fated("total"))]
    found = np.zeros(len(table), bool)
    weights = np.nan_to_num(table.numbers("net").values)
    for name in ("grain", "bin") if under.any() else ():
        codes = table.text(name).distinct().codes
        sums = np.bincount(codes, weights * (table.live & ~under))[codes]
        found |= under & table.text(name).filled & (weights != 0) & (np.abs(weights - sums) < 0.011)
    return found


def _reject_shifted(table: Table) -> None:
    """A stray separator moves every later cell of its line into the wrong column."""
    overlong = np.isin(table.grid.rows, table.grid.overlong)
    usual, columns = table.live & ~overlong, table.grid.columns
    if not overlong.any() or not usual.any():
        return
    # Lines that merely end in spare separators fill no column that the other lines leave empty.
    last_used = max((place for place, column in columns.items() if column.filled[usual].mean() >= 0.5), default=-1)
    spilled = any_of((column.filled for place, column in columns.items() if place > last_used), len(table))
    # A separator within a closing remark does no harm, if the weights before it are plainly in place.
    note = table.header("note").place
    gross, tare, net = (table.numbers(name).values for name in ("gross", "tare", "net"))
    in_place = (np.abs(gross - tare - net) < 1) | (np.isnan(gross) & (note == table.header("net").place + 1))
    closing = all(header.place <= note for headers in table.fields.values() for header in headers)
    harmless = in_place & closing & ~table.numbers("note").known
    table.reject(overlong & spilled & ~harmless, lambda _: Message("ledger.row.extra_fields"))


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
    if (table.live & ~column.filled).sum() < 2:
        return False
    rows = table.live & ~labelled_as(table, "opening") & ~labelled_as(table, "closing")
    filled = column.filled[rows]
    if (~filled).sum() < max(2, 0.3 * len(filled)) or not filled[0]:
        return False
    codes = column.codes[rows]
    repeats = filled[1:] & filled[:-1] & (codes[1:] == codes[:-1])
    timed = name == "date" and np.nan_to_num(read_moments(column.take(rows)).seconds).any()
    return not timed and repeats.sum() <= 0.1 * filled.sum()
