"""What a row says has been paid for it. A day of payment means paid in full, unless a word or a debt denies it."""

from collections.abc import Mapping

import numpy as np

from grainweek.ledger.grid import Floats, Mask
from grainweek.ledger.read.cells import TableCells
from grainweek.ledger.read.times import Times, own_dates
from grainweek.ledger.values.words import denies_payment, plain, row_words, speaks_of


def paid_so_far(cells: TableCells, figures: Mapping[str, Floats]) -> Floats:
    """`figures` are the table's weights and money, with `paid` as it is written."""
    paid, amount, settled = (figures[name] for name in ("paid", "amount", "settled_kg"))
    if "owed" not in cells and "paid_status" not in cells:
        return paid
    cost = np.where(
        np.isnan(amount), figures["price"] * np.where(np.isnan(settled), figures["net_kg"], settled), amount
    )
    owed = cells.numbers("owed").values * cells.plan.factors.get("owed", 1.0)
    # A debt above the load's cost is the seller's running balance.
    if "paid" not in cells and "paid_date" in cells and (owed > 0).any() and not (owed > np.abs(cost) + 1).any():
        return np.where(np.isnan(owed), np.where(np.isnat(days_paid(cells)), 0, cost), cost - owed)
    return np.where(unpaid_rows(cells) & (np.abs(paid - cost) < 1), 0, paid)


def days_paid(cells: TableCells) -> Times:
    """Beside 未付, a day is the one that is planned."""
    none = np.datetime64("NaT", "D")
    if "paid_date" not in cells:
        return np.full(len(cells), none)
    denied = unpaid_rows(cells) | (part_paid_rows(cells) & ("paid" not in cells))
    return np.where(denied, none, own_dates(cells, "paid_date"))


def unpaid_rows(cells: TableCells) -> Mask:
    """Where rows are only ever ticked, a blank says no."""
    status = cells.text("paid_status")
    ticked = status.map(lambda text: plain(text) in row_words("yes"), bool)
    denied = status.map(_denies, bool)
    return np.asarray(denied | (~status.filled & (ticked.any() and not denied.any())))


def part_paid_rows(cells: TableCells) -> Mask:
    """Those that do not say how much is still owed."""
    partly = cells.text("paid_status").map(lambda text: speaks_of("part_paid", text[:60]), bool)
    return np.asarray(partly & ~cells.numbers("owed").known)


def _denies(text: str) -> bool:
    is_no = plain(text) in row_words("no") | row_words("crossed") and not text[:1].isdigit()  # 0 may be any code
    words = text[:60]
    return is_no or ((speaks_of("unpaid", words) or denies_payment(words)) and not speaks_of("part_paid", words))
