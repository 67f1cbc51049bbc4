"""One ticket on several rows: a row for each owner of the load, or a row entered twice."""

import numpy as np

from grainweek.ledger.grid import Column, Floats, Ints, Mask, any_of, first_alike
from grainweek.ledger.sheet.table import Table


def join_splits(table: Table, labels: dict[str, Column], figures: dict[str, Floats], times: Ints) -> None:
    """Count each weighing once. Shares of its weight or its money are added up on its first row."""
    number = labels["number"]
    codes = number.codes
    shared = table.live & (table.numbers("share").values < 100)
    if shared.any():  # the parts may be numbered 1042-1 and 1042-2
        stems = number.renamed(
            lambda text: text.rpartition("-")[0] if len(text.rpartition("-")[2]) < 3 else ""
        ).distinct()
        codes = np.where(shared & stems.filled, stems.codes + len(number.texts), codes)
    rows = table.live & number.filled
    rows &= np.bincount(codes[rows], minlength=codes.max(initial=0) + 1)[codes] > 1
    if not rows.any():
        return
    same = [codes, *(labels[name].distinct().codes for name in ("kind", "site"))]
    net, gross, tare = (figures[name] for name in ("net_kg", "gross_kg", "tare_kg"))
    weighed = rows & ~np.isnan(net)
    # A further owner's row may leave the weights blank.
    lead = np.full(codes.max() + 1, -1)
    lead[codes[weighed]] = np.flatnonzero(weighed)
    follows = rows & ~weighed & (lead[codes] >= 0) & table.numbers("net").marked("blank") & np.isnan(gross)
    follows &= (times == times[lead[codes]]) | ~table.text("date").filled

    # One document may list the balances of many bins, which are often equal.
    bins = np.where(
        np.isnan(gross) & ~labels["kind"].matches("^(intake|outbound)$"), labels["bin"].distinct().codes, -1
    )
    same += [times, labels["grain"].codes, np.sign(net), gross, tare, bins]
    first = first_alike(weighed, *same)
    # The parts' own weights may add up to the truck's; otherwise each repeats it.
    apportioned = weighed & (np.abs(np.bincount(first, np.nan_to_num(net))[first] - (gross - tare)) <= 2)
    apportioned |= weighed & shared & np.isnan(gross) & _mixes(first, np.nan_to_num(net).astype(np.int64))
    apportioned &= ~_mixes(first, labels["bin"].distinct().codes)
    first = np.where(apportioned, first, first_alike(weighed & ~apportioned, *same, net))
    first[follows] = first[lead[codes[follows]]]
    later = first != np.arange(len(first))
    repeated = later & _identical(table, later, first) & ~apportioned & ~shared
    _add_shares(figures, first, ~repeated, apportioned | np.isin(first, first[follows]))
    table.warn(repeated, "entered_twice")
    table.skip(repeated, "repeat")
    table.skip(later, "split")


def _mixes(first: Ints, codes: Ints) -> Mask:
    """Whether a row's group holds more than one value."""
    return np.asarray(np.bincount(first, codes != codes[first])[first] > 0)


def _identical(table: Table, rows: Mask, first: Ints) -> Mask:
    serial = table.header("serial").place
    columns = [column for place, column in table.grid.columns.items() if place != serial]
    return rows & ~any_of((column.codes != column.codes[first] for column in columns), len(table))


def _add_shares(figures: dict[str, Floats], first: Ints, parts: Mask, apportioned: Mask) -> None:
    def total(values: Floats) -> Floats:
        return np.where(np.isnan(values), values, np.bincount(first, np.nan_to_num(values) * parts, len(first)))

    heads = np.bincount(first, parts, len(first)) > 1
    net, settled, amount = (figures[name] for name in ("net_kg", "settled_kg", "amount"))
    net = np.where(heads & apportioned, total(net), net)
    divided = heads & (np.abs(total(settled) - net) < np.abs(settled - net))
    settled = np.where(divided, total(settled), settled)
    due = figures["price"] * np.where(np.isnan(settled), net, settled)
    differs = _mixes(first, np.nan_to_num(amount * 100).astype(np.int64))
    money_divided = np.where(np.isnan(due), divided | differs, np.abs(total(amount) - due) < np.abs(amount - due))
    figures.update(net_kg=net, settled_kg=settled, amount=np.where(heads & money_divided, total(amount), amount))
    figures["deduction_kg"] = np.where(
        divided & ~np.isnan(figures["deduction_kg"]), net - settled, figures["deduction_kg"]
    )


def note_identical(table: Table, numbered: Mask) -> None:
    """With no ticket number, two equal rows may be two equal loads. Both count, and the reader is told."""
    rows = table.live & ~numbered
    serial = table.header("serial").place
    first = first_alike(rows, *(column.codes for place, column in table.grid.columns.items() if place != serial))
    table.warn(first != np.arange(len(first)), "identical_rows")
