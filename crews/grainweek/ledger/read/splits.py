"""One ticket on several rows: a row for each owner of the load, or a row entered twice."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from grainweek.lab_tests import LAB_TESTS
from grainweek.ledger.grid import Column, Floats, Ints, Mask, any_of, first_alike
from grainweek.ledger.read.cells import TableCells
from grainweek.ledger.read.fates import Fates
from grainweek.ledger.read.filling import numbered_parts

_SAME_VISIT_SECONDS = 12 * 3600
_MOST_SUPPLEMENT = 0.1  # of a load's amount; more may be an owner's share or a payment, and is told


@dataclass(frozen=True)
class Loads:
    """A table's rows, column by column. `further` marks a row that is part of an earlier row's load."""

    labels: dict[str, Column]
    figures: dict[str, Floats]
    further: Mask


def join_splits(cells: TableCells, fates: Fates, loads: Loads, times: Ints) -> tuple[Loads, Fates]:
    """Count each weighing once. Shares of its weight or its money are added up on its first row."""
    labels, figures = loads.labels, loads.figures
    number = labels["number"]
    codes = number.codes
    shared = fates.live & (cells.numbers("share").values < 100)
    if shared.any():  # the parts may be numbered 1042-1 and 1042-2
        stems = number.renamed(
            lambda text: text.rpartition("-")[0] if len(text.rpartition("-")[2]) < 3 else ""
        ).distinct()
        codes = np.where(shared & stems.filled, stems.codes + len(number.texts), codes)
    rows = fates.live & number.filled
    rows &= np.bincount(codes[rows], minlength=codes.max(initial=0) + 1)[codes] > 1
    if not rows.any():
        return loads, fates
    same = [codes, *(labels[name].distinct().codes for name in ("kind", "site"))]
    net, gross, tare = (figures[name] for name in ("net_kg", "gross_kg", "tare_kg"))
    weighed = rows & ~np.isnan(net)
    # A further owner's row, or that of the first weighing, may leave the weights blank.
    lead = np.full(codes.max() + 1, -1)
    lead[codes[weighed]] = np.flatnonzero(weighed)
    follows = rows & ~weighed & (lead[codes] >= 0) & cells.numbers("net").marked("blank") & np.isnan(gross)
    follows &= (np.abs(times - times[lead[codes]]) < _SAME_VISIT_SECONDS) | ~cells.text("date").filled

    # One document may list the balances of many bins, which are often equal.
    bins = np.where(
        np.isnan(gross) & ~labels["kind"].matches("^(intake|outbound)$"), labels["bin"].distinct().codes, -1
    )
    # A ticket that is written anew after its reversal is no share of the one that was reversed.
    reversals = pd.Series(weighed & (net < 0)).groupby(codes).cumsum().to_numpy() * (net > 0)
    same += [times, labels["grain"].codes, np.sign(net), gross, tare, bins, reversals]
    first = first_alike(weighed, *same)
    # The parts' own weights may add up to the truck's; otherwise each repeats it.
    apportioned = weighed & (np.abs(np.bincount(first, np.nan_to_num(net))[first] - (gross - tare)) <= 2)
    apportioned |= weighed & shared & np.isnan(gross) & _mixes(first, np.nan_to_num(net).astype(np.int64))
    apportioned &= ~_mixes(first, labels["bin"].distinct().codes)
    first = np.where(apportioned, first, first_alike(weighed & ~apportioned, *same, net))
    first[follows] = first[lead[codes[follows]]]
    later = first != np.arange(len(first))
    repeated = (
        later & ~any_of((codes != codes[first] for codes in _contents(cells)), len(cells)) & ~apportioned & ~shared
    )
    joined = _add_shares(figures, first, ~repeated, apportioned, np.isin(first, first[follows]))
    shares = _shares(cells, figures, first, ~repeated, apportioned)
    loads = _part_by_ownership(replace(loads, figures=joined), figures, first, shares)
    fates = fates.warn(_sums_left_out(figures["amount"], joined["amount"], first, follows), "further_sum")
    fates = fates.warn(repeated, "entered_twice").skip(repeated, "repeat")
    return loads, fates.skip(later & ~loads.further, "split")


def _sums_left_out(amounts: Floats, joined: Floats, first: Ints, follows: Mask) -> Mask:
    """Rows with no weight whose money is not in their load's amount, and does not just spell that out."""
    further = np.bincount(first, np.nan_to_num(amounts) * follows, len(first))
    left_out = (joined == amounts) & (np.abs(further - amounts) > 1)
    return np.asarray(follows & (np.abs(amounts) > 0) & left_out[first])


def _shares(cells: TableCells, figures: dict[str, Floats], first: Ints, parts: Mask, apportioned: Mask) -> Floats:
    """Each row's part of its load: by the first column that gives one, else in equal parts."""
    sizes = np.ones(len(first))
    for values in (figures["settled_kg"], *(cells.numbers(name).values for name in ("share_quantity", "share"))):
        sizes = np.where(np.bincount(first, ~(values > 0))[first] == 0, values, sizes)
    sizes = np.where(apportioned, np.abs(figures["net_kg"]), sizes) * parts
    return np.asarray(sizes / np.maximum(np.bincount(first, np.nan_to_num(sizes))[first], 1e-9))


def _part_by_ownership(loads: Loads, own: dict[str, Floats], first: Ints, shares: Floats) -> Loads:
    """A load that is partly sold and partly stored stays two rows, of which the second is no further load."""
    ownership = loads.labels["ownership"].distinct().codes
    mixed = _mixes(first, ownership)
    if not mixed.any():
        return loads
    part = first_alike(mixed, first, ownership)
    further = mixed & (part == np.arange(len(first))) & (part != first)
    share = np.bincount(part, shares, len(first))
    figures = dict(loads.figures)
    for name in ("net_kg", "settled_kg", "deduction_kg"):
        figures[name] = np.where(mixed, figures[name][first] * share, figures[name])
    for name in ("gross_kg", "tare_kg"):
        figures[name] = np.where(mixed, np.nan, figures[name])
    amounts = np.bincount(part, np.nan_to_num(own["amount"]), len(first))
    figures["amount"] = np.where(mixed, np.where(amounts == 0, np.nan, amounts), figures["amount"])
    labels = loads.labels | {
        "number": numbered_parts(loads.labels["number"], further),
        "vehicle": loads.labels["vehicle"].where(~further, Column.repeat("", len(first))),
    }
    return Loads(labels, figures, further)


def _mixes(first: Ints, codes: Ints) -> Mask:
    """Whether a row's group holds more than one value."""
    return np.asarray(np.bincount(first, codes != codes[first])[first] > 0)


def _contents(cells: TableCells) -> list[Ints]:
    serial = cells.places.get(cells.name("serial"))
    return [cells.weight_column.codes, *(each.codes for place, each in cells.grid.columns.items() if place != serial)]


def _add_shares(
    figures: dict[str, Floats], first: Ints, parts: Mask, apportioned: Mask, followed: Mask
) -> dict[str, Floats]:
    """A load is `followed` by a row with no weight, whose money is a share or a supplement."""

    def total(values: Floats) -> Floats:
        return np.where(np.isnan(values), values, np.bincount(first, np.nan_to_num(values) * parts, len(first)))

    heads = np.bincount(first, parts, len(first)) > 1
    net, settled, amount = (figures[name] for name in ("net_kg", "settled_kg", "amount"))
    net = np.where(heads & (apportioned | followed), total(net), net)
    divided = heads & (np.abs(total(settled) - net) < np.abs(settled - net))
    settled = np.where(divided, total(settled), settled)
    due = figures["price"] * np.where(np.isnan(settled), net, settled)
    differs = _mixes(first, np.nan_to_num(amount * 100).astype(np.int64))
    money_divided = np.where(np.isnan(due), divided | differs, np.abs(total(amount) - due) < np.abs(amount - due))
    money_divided |= followed & (np.abs(total(amount) - amount) < _MOST_SUPPLEMENT * np.abs(amount))
    deduction = figures["deduction_kg"]
    # A further row may be a second test of the same load, and then that stands.
    tests = pd.DataFrame({test.column: figures[test.column] for test in LAB_TESTS}).groupby(first).transform("last")
    return figures | {
        **{str(name): results.to_numpy() for name, results in tests.items()},
        "paid": np.where(heads, total(figures["paid"]), figures["paid"]),
        "net_kg": net,
        "settled_kg": settled,
        "amount": np.where(heads & money_divided, total(amount), amount),
        "deduction_kg": np.where(divided & ~np.isnan(deduction), net - settled, deduction),
    }


def note_identical(cells: TableCells, fates: Fates, numbered: Mask, balances: Mask) -> Fates:
    """With no ticket number, two equal rows may be two equal loads, so both count. A balance counts once."""
    rows = fates.live & ~numbered
    if rows.sum() < 2:
        return fates
    itself, contents = np.arange(len(cells)), _contents(cells)
    again = first_alike(rows, *contents) != itself
    # Balances with serial numbers of their own may be equal lots.
    twice = first_alike(rows & balances, cells.text("serial").codes, *contents) != itself
    return fates.warn(again & ~twice, "identical_rows").warn(twice, "balance_twice").skip(twice, "repeat")
