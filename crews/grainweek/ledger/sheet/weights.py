"""Weights in kilograms, with net always meaning gross minus tare."""

from dataclasses import dataclass

import numpy as np

from grainweek.ledger.grid import Floats, Mask
from grainweek.ledger.sheet.headers import Header
from grainweek.ledger.sheet.table import Table
from grainweek.ledger.sheet.units import Scale, typical
from grainweek.locales import Message


@dataclass
class Weights:
    gross: Floats
    tare: Floats
    net: Floats
    deduction: Floats
    settled: Floats


def read_weights(table: Table, scale: Scale, loads: Mask, balances: Mask) -> Weights:
    """`loads` crossed the scale. The weight of `balances` may stand in the column of running balances instead."""
    gross, tare = (scale.kg(table, name) for name in ("gross", "tare"))
    weighed = np.where((gross != 0) & (np.abs(tare) > 0), gross - tare, np.nan)
    stated = scale.kg(table, "net", weighed)
    stated = np.where(
        balances & ~(np.abs(stated) > 0) & table.numbers("balance").known, scale.kg(table, "balance"), stated
    )
    stated[(stated == 0) & (np.abs(weighed) > 0)] = np.nan  # a formula that was never calculated
    derivable = np.where(np.abs(gross) >= np.abs(tare), weighed, np.nan)
    net = np.where(np.isnan(stated), derivable, stated)
    settled = scale.kg(table, "settled", net)
    settled[(settled == 0) & (net != 0)] = np.nan
    # An entry made in bushels, such as an adjustment, has a quantity and no weighing.
    unweighed = ((net == 0) | (~loads & np.isnan(net) & ~table.text("net").filled)) & (np.abs(settled) > 0)
    table.caution(unweighed & loads, "net_from_settled")
    net = np.where(unweighed, settled, net)
    deduction = _deduction(table, scale, net, net - settled if "settled" in table else weighed - stated)

    if _net_is_after_deductions(table, weighed, stated, deduction):
        settled = np.where(np.isnan(settled), stated, settled)
        net = np.where(np.isnan(derivable), stated + np.nan_to_num(deduction), derivable)
    elif "net" not in table:
        net = np.where(np.isnan(net), settled + np.nan_to_num(deduction), net)
    if "deduction" in table or "part_deduction" in table:
        settled = np.where(np.isnan(settled) & ~table.numbers("settled").unreadable, net - deduction, settled)
    table.caution(table.numbers("net").unreadable & ~np.isnan(net), "net_from_scale")
    return Weights(gross, tare, net, deduction, settled)


def no_weight(table: Table, row: int) -> Message:
    if table.numbers("net").known[row]:
        return Message("ledger.row.no_unit", cell=table.cell("net", row))
    if "gross" in table and "tare" in table:
        cells = {name: table.cell(name, row) for name in ("gross", "tare")}
        if "net" not in table:
            return Message("ledger.row.no_gross_or_tare", **cells)
        return Message(
            "ledger.row.no_weighing", cell=table.cell("net", row), content=table.content("net", row), **cells
        )
    name = "net" if "net" in table else "balance"
    return Message("ledger.row.no_weight", cell=table.cell(name, row), content=table.content(name, row))


def _deduction(table: Table, scale: Scale, net: Floats, gap: Floats) -> Floats:
    """Positive for weight taken off. `gap` is what the other columns show was taken off, where they show it."""
    whole, parts = (
        [_deducted(table, scale, each, net) for each in table.fields.get(name, ())]
        for name in ("deduction", "part_deduction")
    )
    if not whole + parts:
        return np.full(len(table), np.nan)
    # 扣重 beside 扣水 and 扣杂 is usually their sum, but may be a third deduction.
    options = [np.sum(each, axis=0) for each in (whole, parts, whole + parts) if each]
    options = [sign * option for option in options for sign in _signs(option * net, table.live)]
    shown = table.live & (np.abs(gap) > scale.rounding)
    if shown.any():
        agreement = [np.mean(np.abs(option - gap)[shown] <= scale.rounding + 1) for option in options]
        if max(agreement) >= 0.5:
            return np.asarray(options[int(np.argmax(agreement))])
        if "settled" in table:
            return gap  # the column holds per cent, bushels or money
    if whole and parts and np.mean((np.abs(whole[0]) + 1 < np.abs(np.sum(parts, axis=0)))[table.live]) > 0.2:
        return np.asarray(options[-2])
    return np.asarray(options[0])


def _signs(relative: Floats, live: Mask) -> tuple[int, int]:
    """The likelier first: the regulator's layout writes deductions as negative numbers."""
    return (-1, 1) if (relative[live] < 0).sum() > (relative[live] > 0).sum() else (1, -1)


def _deducted(table: Table, scale: Scale, header: Header, net: Floats) -> Floats:
    numbers = table.numbers(header)
    table.caution(numbers.unreadable, "unreadable", column=header.text)
    given = numbers.values[table.live & (np.abs(numbers.values) > 0)]
    bare = not header.unit and scale.unit in ("kg", "jin", "lb") and len(given) > 0
    # Whole kilograms come off a load; 1.3 and 0.65 are per cent.
    all_percent = bare and np.abs(given).max() < 20 and typical(net[table.live]) > 2000 and (given % 1 != 0).any()
    if all_percent and "settled" not in table:
        table.assume("deduction_in_percent", column=header.text)
    kg = np.where(numbers.marked("%") | all_percent, net * numbers.values / 100, scale.kg(table, header))
    return np.where(numbers.marked("blank") & ~table.text(header).matches("^#"), 0, kg)


def _net_is_after_deductions(table: Table, weighed: Floats, stated: Floats, deduction: Floats) -> bool:
    gap = (weighed - stated)[table.live]
    taken = deduction[table.live]
    telling = (np.abs(taken) > 1) & ~np.isnan(gap)
    if telling.any():
        return bool((np.abs(gap - taken) < np.abs(gap))[telling].mean() > 0.5)
    if "settled" in table:
        return False
    # With no deduction to add back, only a steady small shortfall shows it.
    share = gap[~np.isnan(gap)] / weighed[table.live][~np.isnan(gap)]
    short = ((share > 0.001) & (share < 0.25)).sum()
    if short >= max(3, 0.3 * len(share)) and (share < -0.03).mean() < 0.05:
        table.assume("net_is_settled", column=table.header("net").text)
        return True
    return False
