"""Evidence for the unit of a table's weights. Each function gives the unit that it shows, or None."""

import re
from collections.abc import Callable
from typing import Any

import numpy as np

from grainweek.ledger.grid import Column, Floats
from grainweek.ledger.guess.survey import Survey
from grainweek.ledger.plan import WEIGHTS
from grainweek.ledger.values.numbers import KG_IN, MARKS, UNITS, ratio, read_number, typical
from grainweek.ledger.values.words import plain, unit_names
from grainweek.locales import vocabulary
from grainweek.units import KG_PER_POUND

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
_USUAL_BUSHEL_LB = 58


def net_sizes(survey: Survey) -> Floats:
    net = survey.sizes("net")
    return net if (net > 0).any() else survey.sizes("gross") - survey.sizes("tare")


def _paid_for(survey: Survey) -> Floats:
    """The settled weight, where it is written in the same unit as the net."""
    net, settled = net_sizes(survey), survey.sizes("settled")
    alike = 0.6 < typical(ratio(settled, net)) < 1.1 or survey.header("settled").unit == (
        survey.header("net").unit or ""
    )
    return np.where(np.isnan(settled), net, settled) if alike else net


def _bushel_lb(survey: Survey) -> Floats:
    return survey.grains.map(lambda grain: survey.settings.standard(grain).bushel_lb or np.nan, np.float64)


def kg_in(survey: Survey, unit: str, each: bool = False) -> Any:
    """Kilograms in a unit; for `each` row, if asked, as bushels differ by grain."""
    if unit != "bu":
        return KG_IN[unit]
    return (_bushel_lb(survey) if each else _USUAL_BUSHEL_LB) * KG_PER_POUND


def nearest_unit(survey: Survey, kg_each: Floats, first: str, least: float, most: float) -> str | None:
    """The first unit whose size, over `kg_each`, is typically within these bounds."""
    pounds = first in ("lb", "bu", "short_ton", "cwt")
    units = (first, *(("bu", "lb", "short_ton", "t", "kg", "cwt") if pounds else ("kg", "t", "jin", "bu")))
    return next((unit for unit in units if least < typical(kg_in(survey, unit, each=True) / kg_each) < most), None)


def is_american(survey: Survey) -> bool:
    if survey.settings.standards or survey.outline.language == "zh":
        return survey.settings.standards == "us"
    units = {header.unit for header in survey.outline.headers.values()}
    month_first = survey.cells.text("date").matches(r"^(?:0?\d|1[0-2])/(?:1[3-9]|[23]\d)/\d").any()
    corn = survey.cells.text("grain").matches(vocabulary("rows")["american_grains"]).any()
    zone = str(survey.settings.timezone).startswith("America/")
    return bool(units & {"lb", "bu"} or month_first or corn or zone or survey.settings.currency == "USD")


def stated_price_unit(survey: Survey) -> str | None:
    return survey.outline.own.price_unit or survey.header("price").unit or survey.outline.captions.last("price_unit")


def _typed_in_cells(survey: Survey) -> str | None:
    numbers = [survey.cells.numbers(name) for name in ("net", "gross", "tare")]
    marks = np.concatenate([each.marks[survey.live & each.known] for each in numbers])
    typed = [MARKS[mark] for mark in np.unique(marks) if MARKS[mark] in UNITS]
    if not typed or marks.all():
        return next(iter(typed), None)
    bare, own = (typical(net_sizes(survey)[(numbers[0].marks == 0) == wanted]) for wanted in (True, False))
    # A unit typed now and then may mark the exceptions, so the bare numbers must be of the same size.
    return typed[0] if len(typed) == 1 and (marks > 0).mean() > 0.2 and 0.7 < bare / own < 1.4 else None


def _own_total(survey: Survey) -> str | None:
    """A total that is written with its unit, such as 合计 81.8吨."""
    whole, grid = np.nansum(net_sizes(survey)), survey.cells.grid
    rows = np.flatnonzero(survey.sorted_rows.are("total", "text"))
    units = "|".join(map(re.escape, sorted(unit_names(), key=len, reverse=True)))
    for row in [*rows[:10].tolist(), *rows[10:][-10:].tolist()] if whole else ():
        for figure in re.findall(rf"\d[\d,.]* ?(?:{units})(?![a-z])", plain(grid.text(row)[:300])):
            value, mark = read_number(figure)
            for unit in ("kg", "jin", "t", "lb", "short_ton") if mark in KG_IN else ():
                if abs(value * KG_IN[mark] / (whole * KG_IN[unit]) - 1) < 0.002:
                    return unit
    return None


def _other_column(survey: Survey) -> str | None:
    unit = survey.header("settled").unit
    if not unit or unit == "bu":
        return None
    kg_each = typical(ratio(survey.sizes("settled") * KG_IN[unit], net_sizes(survey)))
    return next((own for own in (unit, "kg", "t", "jin", "lb") if 0.7 < kg_each / KG_IN[own] < 1.04), None)


def _tons_of_pounds(survey: Survey) -> str | None:
    each = typical(ratio(survey.sizes("gross") - survey.sizes("tare"), survey.sizes("net")))
    return next((unit for unit in ("short_ton", "t") if abs(each * KG_PER_POUND / KG_IN[unit] - 1) < 0.005), None)


def _bushels(survey: Survey) -> str | None:
    """Net weight over net bushels is the grain's pounds a bushel, or more by what was shrunk."""
    return (
        "lb" if 0.97 < typical(ratio(net_sizes(survey), survey.sizes("settled")) / _bushel_lb(survey)) < 1.45 else None
    )


def _amount_each(survey: Survey) -> Floats:
    amounts = survey.sizes("amount") * (
        10_000 if vocabulary("headers")["ten_thousand"] in survey.header("amount").text else 1
    )
    # On a split ticket an amount is one owner's, and so tells nothing of the whole load.
    numbers = survey.cells.text("number").distinct()
    split = numbers.filled & (np.bincount(numbers.codes)[numbers.codes] > 1) & survey.cells.numbers("tare").known
    return ratio(np.where(split, np.nan, amounts), _paid_for(survey))


def _amounts(survey: Survey) -> str | None:
    """Amount over weight is the price of one unit, whichever unit the price column uses."""
    unit = stated_price_unit(survey) or survey.settings.price_unit
    if not unit:
        return None
    kg_each = typical(ratio(_amount_each(survey), survey.sizes("price")) * kg_in(survey, unit, each=True))
    kg_each *= survey.header("price").lot
    units = ("kg", "t", "jin", "wan_jin") if survey.outline.language == "zh" else ("kg", "t", "lb", "short_ton", "bu")
    return next(
        (own for own in units if 0.94 < kg_each / kg_in(survey, own) < 1.04 and (own != "short_ton" or unit == "bu")),
        None,
    )


def by_price_level(survey: Survey) -> str | None:
    """What one unit of weight cost is about what grain costs for only one unit."""
    return unit_of_yuan_price(_amount_each(survey), survey.grains) if survey.outline.language == "zh" else None


def _beside_bushels(survey: Survey) -> str | None:
    said = (survey.outline.captions.last("weight_unit"), survey.settings.weight_unit)
    says_bushels = "bu" in (*said, *(survey.header(name).unit for name in (*WEIGHTS, "price")))
    says_bushels |= any(unit_names().get(plain(text)) == "bu" for text in survey.cells.text("unit").words(survey.live))
    # Test weight is 50 to 64 lb a bushel, but 65 to 85 kg a hectolitre.
    heavy = np.where(_bushel_lb(survey) >= 56, survey.sizes("test_weight"), np.nan)
    return "lb" if (says_bushels or 48 < typical(heavy) < 64) and typical(survey.sizes("tare")) > 2000 else None


def _chinese_scale(survey: Survey) -> str | None:
    gross, tare = typical(survey.sizes("gross")), typical(survey.sizes("tare"))
    return "kg" if survey.outline.language == "zh" and 500 < gross < 80_000 and tare < 25_000 else None


def _tonnes(survey: Survey) -> str | None:
    net = net_sizes(survey)[net_sizes(survey) > 0]
    return "t" if len(net) and 0.5 < np.median(net) < 70 and np.quantile(net, 0.9) < 120 else None


def _price_unit(survey: Survey) -> str | None:
    """Kilograms often stand beside a price a jin, but jin do not stand beside a price a kilogram or a tonne."""
    unit = stated_price_unit(survey)
    if survey.header("price").lot > 1:  # 50公斤 is how 100 jin are written
        return None
    if survey.outline.language == "zh":
        unit = unit or unit_of_yuan_price(survey.sizes("price"), survey.grains)
    return "kg" if unit in ("kg", "t") and 200 < typical(net_sizes(survey)) < 60_000 else None


def _american_trucks(survey: Survey) -> str | None:
    """A semi weighs about 26,000 lb empty and 80,000 lb full. No truck that carries corn weighs that in kilograms."""
    gross = survey.sizes("gross")
    semis = (gross > 70_000) & (gross < 110_000) & (survey.sizes("tare") > 20_000)
    return "lb" if semis.sum() > 0.1 * survey.loads.sum() and is_american(survey) else None


def unit_of_yuan_price(prices: Floats, grains: Column) -> str | None:
    """The weight that prices in yuan are for, where four in five fit only that one."""
    low, high = grains.map(lambda grain: _YUAN_PER_KG.get(grain, _ANY_GRAIN_YUAN_PER_KG), np.float64).T
    known = prices > 0
    for unit in ("kg", "jin", "t") if known.any() else ():
        per_kg = prices / KG_IN[unit]
        if ((per_kg >= low) & (per_kg <= high))[known].mean() >= 0.8:
            return unit
    return "t" if 800 < typical(prices) < 9000 else None


# Each key is one under `ledger.evidence.unit`. A proof rests on the table's own figures, and outranks a setting.
PROOFS: dict[str, Callable[[Survey], str | None]] = {
    "typed": _typed_in_cells,
    "total": _own_total,
    "other_column": _other_column,
    "tons": _tons_of_pounds,
    "bushels": _bushels,
    "amounts": _amounts,
}
LIKELY: dict[str, Callable[[Survey], str | None]] = {
    "beside_bushels": _beside_bushels,
    "level": by_price_level,
    "scale": _chinese_scale,
    "tonnes": _tonnes,
    "price": _price_unit,
    "trucks": _american_trucks,
}
