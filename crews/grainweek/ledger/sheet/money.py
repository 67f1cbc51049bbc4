"""Prices by the kilogram, and the ledger's own amounts."""

from dataclasses import dataclass

import numpy as np

from grainweek.ledger.grid import Column, Floats
from grainweek.ledger.sheet.table import Table
from grainweek.ledger.sheet.units import UNITS, Scale, typical, unit_of_yuan_price
from grainweek.ledger.values.numbers import MARKS
from grainweek.locales import Message, vocabulary


@dataclass
class Money:
    price: Floats
    amount: Floats
    price_unit: str | None
    currency: str | None


def read_money(table: Table, scale: Scale, grains: Column, paid_kg: Floats) -> Money:
    for name in ("price", "amount"):
        table.caution(table.numbers(name).unreadable, "unreadable", column=table.header(name).text)
    prices = table.numbers("price")
    # A price of 0 is how exports mark grain that is stored, or not yet priced.
    price = np.where(prices.values == 0, np.nan, np.abs(prices.values)) / table.header("price").lot
    amount = table.numbers("amount").values * (
        10_000 if vocabulary("headers")["ten_thousand"] in table.header("amount").text else 1
    )
    amount[(amount == 0) & np.isnan(price)] = np.nan
    currency = _currency(table, scale)
    bare = table.live & prices.marked("") & ~np.isnan(price)
    unit = table.header("price").unit or table.said_anywhere("price_unit") or table.settings.price_unit
    if not unit and bare.any():
        unit = _infer_unit(
            table,
            scale,
            grains,
            np.where(bare, price, np.nan),
            amount / np.where(paid_kg == 0, np.nan, paid_kg),
            currency,
        )
        if not unit:
            table.warn(bare, "price_unit")
    kg_each = scale.per(unit) if unit else np.full(len(table), np.nan)
    for typed in {MARKS[mark] for mark in np.unique(prices.marks)} & set(UNITS):
        kg_each = np.where(prices.marked(typed), scale.per(typed), kg_each)
    return Money(price / kg_each, amount, unit, currency)


def _infer_unit(
    table: Table, scale: Scale, grains: Column, price: Floats, paid_per_kg: Floats, currency: str | None
) -> str | None:
    if not np.isnan(kg_each := price / np.where(paid_per_kg == 0, np.nan, paid_per_kg)).all():
        # The ledger's own arithmetic proves it, so there is nothing to assume.
        for unit in dict.fromkeys((scale.unit, "kg", "t", "jin", "bu")):
            if 0.85 < typical(kg_each / scale.per(unit)) < 1.35:
                return unit
    level = typical(price)
    if currency == "CNY":
        found = unit_of_yuan_price(price, grains)
    elif scale.unit in ("lb", "bu") and 2 < level < 25:
        found = "bu"
    else:
        found = "t" if 80 < level < 1500 else "kg" if 0.1 < level < 1 and scale.unit in ("kg", "t") else None
    if found:
        table.assume("price_unit", unit=Message(f"common.weight.{found}"))
    return found


def _currency(table: Table, scale: Scale) -> str | None:
    for name in ("price", "amount"):
        if table.header(name).currency:
            return table.header(name).currency
        sample = " ".join(table.text(name).texts[:50].to_pylist()).lower()
        for code, signs in vocabulary("headers")["currencies"].items():
            if any(sign in sample for sign in signs):
                return str(code)
    return "CNY" if table.language == "zh" else "USD" if scale.unit in ("lb", "bu") else None
