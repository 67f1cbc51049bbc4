"""Telling tickets from the titles, totals and footers among them."""

import re
from dataclasses import dataclass

import numpy as np

from grainweek.ledger.grid import Floats, Ints, Mask, any_of, count_of, last_where
from grainweek.ledger.read.cells import TableCells
from grainweek.ledger.read.fates import Fates
from grainweek.ledger.tickets import CUT_SHORT
from grainweek.ledger.values.dates import is_day, read_moments
from grainweek.ledger.values.words import NO_LETTER, either, row_pattern
from grainweek.locales import Message, vocabulary
from grainweek.problems import Place

MAX_CAPTIONS = 5000
_LABELS = ("number", "grain", "party", "vehicle", "bin", "direction")
# A word such as 合计 in one of these is no part of a name or a remark.
_HEADS = ("number", "date", "grain", "serial", "bin", "vehicle")
_SAME_SUM = 0.011


@dataclass(frozen=True)
class _Signs:
    """What each row has of a ticket."""

    dated: Mask
    weighed: Mask
    numbered: Mask
    identified: Mask  # by a number or a vehicle
    labels: Ints


def sort_rows(cells: TableCells, place: Place) -> tuple[Fates, Mask]:
    """Skips what is no ticket. Also gives the totals that should be sums of tickets."""
    fates = Fates(place, cells.grid.rows, np.zeros(len(cells), np.int8)).skip(cells.repeated, "header")
    fates = fates.skip(_column_numbers(cells), "header")
    signs = _signs(cells)
    sums = _labelled(cells, "totals", signs)
    counts = (cells.text(name).matches(vocabulary("rows")["load_count"]) for name in _HEADS)
    sums |= ~signs.dated & any_of(counts, len(cells))
    others = _labelled(cells, "other_figures", signs) & ~carried_in(cells)
    like_the_rest = signs.dated & signs.weighed & (signs.labels >= np.median(signs.labels if len(cells) else 0))
    above = (cells.grid.rows < cells.header_row) & ~like_the_rest
    cut = (cells.grid.rows == cells.grid.cut_row) & (signs.dated | signs.weighed | signs.numbered)
    fates = (
        fates.skip(sums | others, "total")
        .skip(above, "text")
        .skip(cells.under_merge & ~signs.weighed, "merged")
        .reject(cut, lambda _: CUT_SHORT)
    )
    fates = _skip_unweighed(cells, fates, signs)
    bare = cells.nowhere
    if cells.plan.unlabelled_sums == "skip":
        fates = fates.skip(_sums_below(cells, fates.live, signs), "group")
        tare = cells.numbers("tare").values
        bare = _sums_above(fates.live, _unlike_tickets(cells, fates.live, signs), cells.numbers("net").values)
        bare &= ~(signs.dated & (tare > 0)) | _sums_above(fates.live, bare, tare)
    # No comparison of sums will show that one of these was a load after all.
    fates = fates.warn(signs.dated & signs.weighed & (bare | others & cells.text("grain").filled), "taken_for_total")
    fates = fates.skip(bare | _breakdowns(cells, fates, ~signs.dated & ~signs.identified), "total")
    fates = fates.reject(_shifted(cells, fates.live), lambda _: Message("ledger.row.extra_fields"))
    return fates, (sums | bare) & fates.are("total")


def _signs(cells: TableCells) -> _Signs:
    # A lab sheet or a list of payments has rows of other figures than weights.
    weightless = cells.plan.role in ("lab", "settlement", "payments") or not ("net" in cells or "gross" in cells)
    names = ("net", "gross", "tare", "settled", "balance", *(("amount", "paid", "moisture") if weightless else ()))
    counting = vocabulary("rows")["load_count"]
    # Most dates are plain at a glance, so only the others are parsed here.
    dated = cells.text("date").matches(r"^\d{4}-\d\d-\d\d\b[ \d:.T]*$")
    if "date" in cells and not dated.all():
        dated[~dated] = read_moments(cells.text("date").take(~dated)).days.map(is_day, bool)
    return _Signs(
        dated=dated | cells.numbers("day").known,
        weighed=any_of((np.abs(cells.numbers(name).values) > 0 for name in names), len(cells)),
        numbered=cells.text("number").matches(r"^[\w-]*\d{3}$"),
        identified=cells.text("number").matches(r"\d")
        | (cells.text("vehicle").filled & ~cells.text("vehicle").matches(counting)),
        labels=count_of((cells.text(name).filled for name in _LABELS), len(cells)),
    )


def _column_numbers(cells: TableCells) -> Mask:
    """Official forms number their columns in a line under the header: 甲, 乙, 1, 2, 3."""
    of_header = cells.repeated | (cells.grid.rows < cells.header_row)
    undated = ~cells.text("date").matches(r"^\d+[^\d=]\d")
    found = cells.nowhere
    for row in np.flatnonzero(undated & ~of_header & np.append(True, of_header)[:-1])[:MAX_CAPTIONS].tolist():
        line = cells.grid.line(row).values()
        numbers = [int(match[1]) for cell in line if (match := re.fullmatch(r"[(（]?(\d\d?)[)）]?(?:=.*)?", cell))]
        if len(numbers) > max(2, len(line) / 2) and numbers == list(range(1, len(numbers) + 1)):
            found |= cells.grid.rows == cells.grid.rows[row]
    return found


def _skip_unweighed(cells: TableCells, fates: Fates, signs: _Signs) -> Fates:
    """Of the rows with no weight, those that are otherwise tickets stay, to be rejected by name."""
    rows = fates.live & ~signs.weighed
    if not rows.any():
        return fates
    footer = cells.any_cell(rows, row_pattern("footers")) & ~(signs.dated & cells.text("note").filled)
    ruled_line = rows & ~cells.any_cell(rows, r"[0-9a-z一-鿿]")
    net = cells.numbers("net")
    attempted = ~net.marked("blank") | cells.numbers("gross").unreadable
    is_load = np.where(
        signs.dated,
        (signs.labels > 0) | attempted | (cells.grid.cells_filled > 3),
        (signs.labels > 2) | (signs.identified & ((signs.labels > 1) | net.unreadable)),
    )
    # In a table of weights side by side, or of balances, a dated row with none is a day without trade.
    idle = signs.dated & ~signs.identified & ~attempted & (len(cells.plan.names("net")) > 1)
    # Lines are often numbered, or given a formula, before they are needed.
    prepared = ~is_load & (signs.numbered | cells.numbers("serial").known | net.known)
    fates = fates.skip(footer & ~(signs.dated & signs.identified) | ruled_line, "text")
    return fates.skip(rows & (prepared | idle), "no_load").skip(rows & ~is_load, "text")


def labelled_as(cells: TableCells, kind: str) -> Mask:
    """Rows with no weighing, labelled as this kind of balance. A remark counts only if it says nothing else."""
    words = vocabulary("rows")
    word, filler = either(words["kinds"][kind]), either(words["balance_words"])
    rows = ~cells.numbers("gross").known & ~cells.text("vehicle").matches(r"\d")
    if not rows.any():
        return rows
    gap = f"{NO_LETTER}*"
    alone = cells.any_cell(rows, rf"^{gap}(?:{filler}{gap})*(?:{word}{gap})+(?:{filler}{gap})*$")
    found = alone | rows & any_of((cells.text(name).matches(word) for name in _HEADS), len(cells))
    return found | carried_in(cells) if kind == "opening" else found


def carried_in(cells: TableCells) -> Mask:
    """承前页 heads a running total. On a stock card's first line, it heads the balance that the card starts from."""
    balances = cells.numbers("balance").known & (cells.grid.rows > cells.header_row)
    first = balances & (np.cumsum(balances) == 1)
    return cells.any_cell(first & ~(np.abs(cells.numbers("net").values) > 0), row_pattern("carried_in"))


def _labelled(cells: TableCells, name: str, signs: _Signs) -> Mask:
    """Rows that a word such as 小计 heads. A seller called Total Farms, or 合计3车 in a remark, makes no total."""
    word, dated, identified = row_pattern(name), signs.dated, signs.identified
    heads = any_of((cells.text(field).matches(word) for field in (*_HEADS, "direction")), len(cells))
    shortest = 1 if name == "totals" else 2  # 麦小计 is a total, but 王平均 is a name
    alone = rf"^{NO_LETTER}*(?:[一-鿿]{{{shortest},5}}|{row_pattern('total_words')} ?)?{word}{NO_LETTER}*$"
    remarked = cells.text("note").matches(word) & (signs.labels > 0)
    return heads | cells.any_cell(~dated & ~identified & ~remarked, word) | cells.any_cell(~(dated & identified), alone)


def _unlike_tickets(cells: TableCells, live: Mask, signs: _Signs) -> Mask:
    """Rows with no label at all, or with no grain, number or vehicle where most rows have one."""
    named = signs.identified | cells.text("grain").filled
    unnamed = ~named & ((named & live).sum() > 0.6 * live.sum())
    # The column of names may hold a total's label, such as 当日收购. Any other name is a seller's.
    party = cells.text("party")
    unnamed &= ~(signs.dated & party.filled) | party.matches(row_pattern("total_labels"))
    return np.asarray(live & (unnamed | ~signs.dated & (signs.labels == 0) & ~cells.text("date").filled))


def _sums_above(live: Mask, unlabelled: Mask, weights: Floats) -> Mask:
    """A weight with nothing beside it is a total when it is the sum of the rows above, or of all of them."""
    weights = np.nan_to_num(weights)
    found = np.zeros(len(live), bool)
    if not 0 < unlabelled.sum() <= MAX_CAPTIONS:
        return found
    whole = weights[live & ~unlabelled].sum()
    running, count = np.cumsum(weights * live), np.cumsum(live)
    start, before, totalled = 0.0, 0, 0.0
    for row in np.flatnonzero(unlabelled & (weights != 0)).tolist():
        above = running[row] - weights[row]
        sums = (above - start, above - totalled, whole)
        # Until a total has been met, one load above is too few: the row could be a second load of that weight.
        possible = sums if count[row] - before > 2 or totalled else sums[1:] if count[row] > 2 else ()
        found[row] = any(abs(weights[row] - each) < _SAME_SUM for each in possible)
        if found[row]:
            start, before, totalled = running[row], count[row], totalled + weights[row]
    return found


def _sums_below(cells: TableCells, live: Mask, signs: _Signs) -> Mask:
    """A grouped export heads each group with its name and its sum, as in `Wheat (3)`. Groups may nest."""
    weights = np.nan_to_num(cells.numbers("net").values)
    heads = live & (weights != 0) & (signs.labels < 2) & ~cells.numbers("tare").known & ~signs.dated
    loads = live & ~heads
    found = cells.nowhere
    if not 0 < heads.sum() <= MAX_CAPTIONS:
        return found
    rows = np.append(np.flatnonzero(heads), len(cells) - 1)
    running, count = np.cumsum(weights * loads)[rows], np.cumsum(loads)[rows]
    fuller = signs.labels + signs.dated > 1
    for at, row in enumerate(rows[:-1].tolist()):
        ends = np.abs(running[at + 1 :] - running[at] - weights[row]) < _SAME_SUM
        first_load = row + np.argmax(loads[row:])
        found[row] = (count[at + 1 :][ends] > count[at]).any() and fuller[first_load]
    # One such match may be chance. Most of them together cannot be.
    return found if found.sum() * 2 > heads.sum() else cells.nowhere


def _breakdowns(cells: TableCells, fates: Fates, anonymous: Mask) -> Mask:
    """Lines under a total, each of which is the sum of one grain's or one bin's tickets."""
    totals = fates.are("total")
    under = anonymous & fates.live & totals[last_where(~anonymous | totals)]
    found = cells.nowhere
    weights = np.nan_to_num(cells.numbers("net").values)
    for name in ("grain", "bin") if under.any() else ():
        codes = cells.text(name).distinct().codes
        sums = np.bincount(codes, weights * (fates.live & ~under))[codes]
        found |= under & cells.text(name).filled & (weights != 0) & (np.abs(weights - sums) < _SAME_SUM)
    return found


def _shifted(cells: TableCells, live: Mask) -> Mask:
    """A stray separator moves every later cell of its line into the wrong column."""
    overlong = np.isin(cells.grid.rows, cells.grid.overlong)
    usual, columns = live & ~overlong, cells.grid.columns
    if not overlong.any() or not usual.any():
        return cells.nowhere
    # Lines that merely end in spare separators fill no column that the other lines leave empty.
    last_used = max((place for place, column in columns.items() if column.filled[usual].mean() >= 0.5), default=-1)
    spilled = any_of((column.filled for place, column in columns.items() if place > last_used), len(cells))
    # A separator within a closing remark does no harm, if the weights before it are plainly in place.
    note, net_place = (cells.places.get(cells.name(name), -1) for name in ("note", "net"))
    gross, tare, net = (cells.numbers(name).values for name in ("gross", "tare", "net"))
    in_place = (np.abs(gross - tare - net) < 1) | (np.isnan(gross) & (note == net_place + 1))
    closing = all(cells.places[name] <= note for name in cells.plan.columns)
    return np.asarray(overlong & spilled & ~(in_place & closing & ~cells.numbers("note").known))
