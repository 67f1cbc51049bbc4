"""The unit of a table's weights: stated, set in depot.yaml, or shown by evidence. It is never merely guessed."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from grainweek.ledger.grid import Column, Floats, Mask, Unreadable
from grainweek.ledger.sheet.headers import WEIGHTS, Header
from grainweek.ledger.sheet.table import Table
from grainweek.ledger.values.numbers import EITHER_WAY, MARKS, shown_style
from grainweek.ledger.values.words import plain, unit_names
from grainweek.locales import Message
from grainweek.units import KG_PER, KG_PER_POUND

UNITS = MARKS[MARKS.index("kg") :]
# Yuan a kilogram. Each range is under two to one, so that a price a jin cannot pass for a price a kilogram.
_YUAN_PER_KG = {
    "maize": (1.7, 3.3),
    "wheat": (1.9, 3.7),
    "paddy": (2.0, 3.9),
    "indica": (2.0, 3.9),
    "japonica": (2.1, 4.1),
    "soybean": (3.5, 6.9),
}
_ANY_GRAIN_YUAN_PER_KG = (2.0, 3.4)


@dataclass(frozen=True)
class Scale:
    """`unit` is the table's own; `factors` is kilograms for each row, since a column or a caption may change it."""

    unit: str
    factors: Floats
    bushel_kg: Floats

    @property
    def rounding(self) -> float:
        """How far a weight may be from the truth through being written to two decimals."""
        return max(1.0, KG_PER.get(self.unit, 27) / 100)

    def per(self, unit: str) -> Floats:
        return self.bushel_kg if unit == "bu" else np.full(len(self.factors), KG_PER[unit])

    def kg(self, table: Table, name: str | Header, like: Floats | None = None) -> Floats:
        """A column in kilograms. One with no unit of its own takes the unit that brings it nearest to `like`."""
        header = table.header(name) if isinstance(name, str) else name
        numbers = table.numbers(header)
        factors = self.per(header.unit) if header.unit else self.factors
        if like is not None and not header.unit:
            others = ("bu", "lb", "t", "kg") if self.unit in ("lb", "bu") else ("kg", "t", "jin", "bu")
            for option in (factors, *map(self.per, others)):
                if 0.65 < typical((numbers.values * option / np.where(like == 0, np.nan, like))[table.live]) < 1.1:
                    factors = option
                    break
        for mark in np.flatnonzero(np.bincount(numbers.marks)):
            if MARKS[mark] in UNITS:
                factors = np.where(numbers.marks == mark, self.per(MARKS[mark]), factors)
        return np.where(numbers.marked("%"), np.nan, numbers.values * factors)


def typical(values: Floats) -> float:
    """The median size of those that are known and not zero, else NaN."""
    sizes = np.abs(values[np.abs(values) > 0])
    return float(np.median(sizes)) if len(sizes) else np.nan


def find_scale(table: Table, grains: Column, loads: Mask) -> Scale:
    """`loads` are the rows that are single loads, and so of a telling size. Raises Unreadable."""
    pounds = grains.map(lambda grain: table.settings.standard(grain).bushel_lb or np.nan, np.float64)
    headed = [table.header(name).unit for name in ("net", "gross", "tare", "balance")]
    by_row = table.text("unit").renamed(lambda text: unit_names().get(plain(text), text))
    by_row = by_row if any(headed) else by_row.otherwise(table.said("unit"))
    # A scale does not weigh in bushels: beside gross and tare, that unit belongs to the quantity paid for.
    on_scale = "gross" in table and "tare" in table
    if on_scale:
        by_row = by_row.renamed(lambda unit: "" if unit == "bu" else unit)
    stated = [unit for unit in by_row.take(table.live).texts.to_pylist() if unit in UNITS]
    given = [*headed, *stated, table.said_anywhere("unit"), table.settings.weight_unit]
    unit = next((each for each in given if each and not (on_scale and each == "bu")), None)
    unit = unit or _infer(_Evidence(table, grains, loads & table.live, pounds))
    _settle_separators(table, unit)
    bushel_kg = pounds * KG_PER_POUND
    by_row = by_row.otherwise(Column.repeat(unit, len(table)))
    factors = np.where(by_row.matches("^bu$"), bushel_kg, by_row.map(lambda each: KG_PER.get(each, np.nan), np.float64))
    return Scale(unit, factors, bushel_kg)


def _settle_separators(table: Table, unit: str) -> None:
    """Where the column does not show what 17.490 or 17,490 is, it is 17,490 kg or 17.49 t: one load either way."""
    changed = False
    for name in ("gross", "tare", "net", "settled") if table.live.any() else ():
        column, header = table.text(name), table.header(name)
        # Bushels, and a settled weight in a unit of its own, may well have three decimals.
        if (header.unit or unit) == "bu" or (name == "settled" and not header.unit and not changed):
            continue
        large = (header.unit or unit) in ("t", "wan_jin")
        odd = column.matches(EITHER_WAY) & column.matches("," if large else r"\.")
        if odd[table.live].mean() > 0.5 and shown_style([column]) != "point" and table.style(name) != "comma":
            table.styles[header.place] = "comma_or_stored" if large and table.grid.typed else "comma"
            changed = True
    if changed:
        table.assume("decimal_comma")


@dataclass(frozen=True)
class _Evidence:
    table: Table
    grains: Column
    loads: Mask
    bushel_lb: Floats

    def values(self, name: str) -> Floats:
        """Without zeros, and with NaN for the rows that are not loads."""
        values = self.table.numbers(name).values
        return np.where(self.loads & (values != 0), np.abs(values), np.nan)

    @property
    def net(self) -> Floats:
        return np.where(np.isnan(self.values("net")), self.values("gross") - self.values("tare"), self.values("net"))

    @property
    def paid_for(self) -> Floats:
        return np.where(np.isnan(self.values("settled")), self.net, self.values("settled"))


def _typed_in_cells(evidence: _Evidence) -> str | None:
    table = evidence.table
    marks = np.concatenate(
        [table.numbers(name).marks[table.live & table.numbers(name).known] for name in ("net", "gross", "tare")]
    )
    typed = [MARKS[mark] for mark in np.unique(marks) if MARKS[mark] in UNITS]
    if typed and marks.all():
        return typed[0]
    bare, own = (typical(evidence.net[(table.numbers("net").marks == 0) == wanted]) for wanted in (True, False))
    # A unit typed now and then may mark the exceptions, so the bare numbers must be of the same size.
    return typed[0] if len(typed) == 1 and (marks > 0).mean() > 0.2 and 0.7 < bare / own < 1.4 else None


def _other_column(evidence: _Evidence) -> str | None:
    unit = evidence.table.header("settled").unit
    if not unit or unit == "bu":
        return None
    kg_each = typical(evidence.values("settled") * KG_PER[unit] / np.where(evidence.net == 0, np.nan, evidence.net))
    return _nearest(kg_each, (unit, "kg", "t", "jin"), 0.7)


def _bushels(evidence: _Evidence) -> str | None:
    """Net weight over net bushels is the grain's pounds a bushel, or more by what was shrunk."""
    table = evidence.table
    if 0.97 < typical(evidence.net / evidence.values("settled") / evidence.bushel_lb) < 1.45:
        return "lb"
    says_bushels = "bu" in (
        table.said_anywhere("unit"),
        table.settings.weight_unit,
        *(table.header(name).unit for name in (*WEIGHTS, "price")),
    )
    says_bushels |= bool(table.text("unit").map(lambda text: unit_names().get(plain(text)) == "bu", bool).any())
    # Test weight is 50 to 64 lb a bushel, but 65 to 85 kg a hectolitre.
    heavy = np.where(evidence.bushel_lb >= 56, evidence.values("test_weight"), np.nan)
    return "lb" if (says_bushels or 48 < typical(heavy) < 64) and typical(evidence.values("tare")) > 2000 else None


def _amounts(evidence: _Evidence) -> str | None:
    """Amount over weight is the price of one unit, whichever unit the price column uses."""
    table = evidence.table
    each = evidence.values("amount") / np.where(evidence.paid_for == 0, np.nan, evidence.paid_for)
    unit = table.header("price").unit or table.said_anywhere("price_unit") or table.settings.price_unit
    if unit in KG_PER:
        kg_each = typical(each / evidence.values("price")) * KG_PER[unit] * table.header("price").lot
        return _nearest(kg_each, ("kg", "t", "jin", "lb", "wan_jin"), 0.94)
    return unit_of_yuan_price(each, evidence.grains) if table.language == "zh" else None


def _chinese_scale(evidence: _Evidence) -> str | None:
    gross, tare = typical(evidence.values("gross")), typical(evidence.values("tare"))
    return "kg" if evidence.table.language == "zh" and 500 < gross < 80_000 and tare < 25_000 else None


def _tonnes(evidence: _Evidence) -> str | None:
    net = evidence.net[evidence.net > 0]
    return "t" if len(net) and 0.5 < np.median(net) < 70 and np.quantile(net, 0.9) < 120 else None


def _price_level(evidence: _Evidence) -> str | None:
    """Kilograms often stand beside a price a jin, but jin do not stand beside a price a kilogram or a tonne."""
    table = evidence.table
    unit = table.header("price").unit or table.said_anywhere("price_unit")
    if table.header("price").lot > 1:  # 50公斤 is how 100 jin are written
        return None
    if table.language == "zh":
        unit = unit or unit_of_yuan_price(evidence.values("price"), evidence.grains)
    return "kg" if unit in ("kg", "t") and 200 < typical(evidence.net) < 60_000 else None


def _american_trucks(evidence: _Evidence) -> str | None:
    """A semi weighs about 26,000 lb empty and 80,000 lb full. No truck that carries corn weighs that in kilograms."""
    table = evidence.table
    semis = (
        (evidence.values("gross") > 70_000) & (evidence.values("gross") < 110_000) & (evidence.values("tare") > 20_000)
    )
    corn = table.text("grain").matches(r"\bcorn\b").any()
    return "lb" if table.language == "en" and corn and semis.sum() > 0.1 * evidence.loads.sum() else None


_EVIDENCE: dict[str, Callable[[_Evidence], str | None]] = {
    "typed": _typed_in_cells,
    "other_column": _other_column,
    "bushels": _bushels,
    "amounts": _amounts,
    "scale": _chinese_scale,
    "tonnes": _tonnes,
    "price": _price_level,
    "trucks": _american_trucks,
}


def _infer(evidence: _Evidence) -> str:
    table = evidence.table
    numbers = [table.numbers(name) for name in ("net", "gross", "tare", "balance")]
    bare = any((each.known & each.marked("") & table.live).any() for each in numbers)
    for name, shows in _EVIDENCE.items():
        if unit := shows(evidence):
            if bare:
                table.assume("unit", unit=Message(f"common.weight.{unit}"), why=Message(f"ledger.evidence.{name}"))
            return unit
    if bare:
        raise Unreadable("weight_unit")
    return "kg"  # no weight is left that needs a unit


def _nearest(kg_each: float, units: tuple[str, ...], least: float) -> str | None:
    return next((unit for unit in units if least < kg_each / KG_PER[unit] < 1.04), None)


def unit_of_yuan_price(prices: Floats, grains: Column) -> str | None:
    """The weight that prices in yuan are for, where four in five fit only that one."""
    low, high = grains.map(lambda grain: _YUAN_PER_KG.get(grain, _ANY_GRAIN_YUAN_PER_KG), np.float64).T
    known = prices > 0
    for unit in ("kg", "jin", "t") if known.any() else ():
        per_kg = prices / KG_PER[unit]
        if ((per_kg >= low) & (per_kg <= high))[known].mean() >= 0.8:
            return unit
    return "t" if 800 < typical(prices) < 9000 else None
