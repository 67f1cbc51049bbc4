"""The unit of a table's weights. What a header or a setting says stands only if loads of that size can be."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from grainweek.ledger.doubts import Doubt, choice
from grainweek.ledger.guess.survey import Clue, Found, Survey, assumed, shown
from grainweek.ledger.guess.unit_evidence import (
    LIKELY,
    PROOFS,
    by_price_level,
    is_american,
    kg_in,
    nearest_unit,
    net_sizes,
)
from grainweek.ledger.plan import WEIGHTS
from grainweek.ledger.read.weights import row_units
from grainweek.ledger.values.numbers import EITHER_WAY, UNITS, ratio, shown_style, typical
from grainweek.ledger.values.words import plain
from grainweek.locales import Message, vocabulary

# What can be carried, in kilograms. A row of a stock card or a summary is a day's trade, and no single load.
_WAGON, _USUAL_BARGE, _BARGE, _A_DAY = 150_000, 1_500_000, 5_000_000, 50_000_000
_LIGHTEST_LOAD = 100
_SCALE = ("gross", "tare", "first_weighing", "second_weighing")


def guess_decimals(survey: Survey) -> Iterator[Found]:
    cells, live = survey.cells, survey.live
    table = shown_style(cells.text(name) for name in (*WEIGHTS, "price", "amount", "moisture", "impurity"))
    styles = {}
    for name, field in survey.plan.columns.items():
        column = cells.column(name)
        if field not in ("number", "date", "party", "note") and (shown_style([column]) or table) == "comma":
            stored = cells.grid.typed and not column.matches(r"\.\d{3},").any()
            styles[name] = "comma_or_stored" if stored else "comma"
    yield Clue({"decimals": styles})
    # Where a column does not show what 17.490 or 17,490 is, it is 17,490 kg or 17.49 t: one load either way.
    stated = next((unit for _, unit in _statements(survey)), None)
    by_size: dict[str, str] = {}
    for field in (*_SCALE, "net", "settled") if live.any() and stated else ():
        column, unit = cells.column(cells.name(field)), survey.header(field).unit
        # Bushels, and a settled weight in a unit of its own, may well have three decimals.
        if (unit or stated) == "bu" or (field == "settled" and not unit and not by_size):
            continue
        large = (unit or stated) in ("t", "wan_jin", "short_ton")
        odd = column.matches(EITHER_WAY) & column.matches("," if large else r"\.")
        if odd[live].mean() > 0.5 and shown_style([column]) != "point" and styles.get(cells.name(field)) != "comma":
            by_size[cells.name(field)] = "comma_or_stored" if large and cells.grid.typed else "comma"
    if by_size:
        yield assumed({"decimals": by_size}, "decimal_comma")


def _statements(survey: Survey) -> list[tuple[str, str]]:
    """Who says which unit the net weights are in, in order of authority."""
    cells, captions = survey.cells, survey.outline.captions
    by_row = [unit for unit in row_units(cells).words(survey.live) if unit in UNITS]
    of_scale = survey.header("gross").unit or survey.header("tare").unit
    if of_scale and "net" in cells:
        weighed = (survey.sizes("gross") - survey.sizes("tare")) * kg_in(survey, of_scale)
        of_scale = nearest_unit(survey, ratio(weighed, survey.sizes("net")), of_scale, 0.65, 1.1) or of_scale
    said = [
        ("plan", survey.outline.own.weight_unit),
        ("header", survey.header("net").unit),
        ("header", of_scale),
        ("header", survey.header("balance").unit),
        ("column", next(iter(by_row), None)),
        ("title", captions.last("weight_unit") or next(iter(cells.said("weight_unit").words(survey.live)), None)),
        ("setting", survey.settings.weight_unit),
    ]
    on_scale = "gross" in cells and "tare" in cells
    return [(source, unit) for source, unit in said if unit and not (on_scale and unit == "bu" and source != "plan")]


def guess_unit(survey: Survey) -> Iterator[Found]:
    cells = survey.cells
    numbers = [cells.numbers(name) for name in ("net", "gross", "tare", "balance")]
    statements = _statements(survey)
    weighed = "net" in cells or "balance" in cells or ("gross" in cells and "tare" in cells)
    if not weighed or not any((each.known & each.marked("") & survey.live).any() for each in numbers):
        # No weight is left that needs a unit.
        yield Clue({"weight_unit": next((unit for _, unit in statements), PROOFS["typed"](survey) or "kg")})
    elif survey.outline.own.weight_unit or (statements and len(row_units(cells).words(survey.live)) > 1):
        yield Clue({"weight_unit": statements[0][1]})
    elif standing := [(source, unit) for source, unit in statements if _can_be(survey, unit)]:
        yield from _weigh_statement(
            survey, *standing[0], overruled=statements[0][1] if standing[0] != statements[0] else None
        )
    else:
        yield from _infer(survey, statements[0][1] if statements else None)


def _weigh_statement(survey: Survey, source: str, unit: str, overruled: str | None) -> Iterator[Found]:
    proof = next(((why, own) for why in ("total", "tons", "amounts", "bushels") if (own := PROOFS[why](survey))), None)
    level = by_price_level(survey)
    if source == "setting":
        proof = proof or next(((why, own) for why, shows in PROOFS.items() if (own := shows(survey))), None)
    if proof and proof[1] != unit and level != unit and _can_be(survey, proof[1]):
        if proof[0] != "amounts" or level == proof[1]:
            yield _overruled(unit, proof[1], proof[0])
        else:
            yield _ask(survey, "unit_disputed", [unit, proof[1]], unit, unit)
    elif not proof and level not in (None, unit) and _can_be(survey, str(level)) and not survey.header("price").unit:
        yield _ask(survey, "unit_disputed", [unit, str(level)], level if source == "setting" else unit, unit)
    elif _is_odd(survey, unit, source) and not (proof or level) and (others := _others(survey, unit)):
        yield _ask(survey, "unit_disputed", [*others, unit], others[0], unit)
    elif unit == "t" and not proof and _may_be_short_tons(survey):
        yield _ask(survey, "short_tons", ["short_ton", "t"], "short_ton", unit)
    elif overruled:
        yield _overruled(overruled, unit, "arithmetic")
    else:
        yield shown(
            {"weight_unit": unit}, "stated", key=Message("ledger.field.unit"), source=Message(f"ledger.source.{source}")
        )


def _infer(survey: Survey, overruled: str | None) -> Iterator[Found]:
    shows = ((why, shows(survey)) for why, shows in (PROOFS | LIKELY).items())
    why, unit = next(((why, unit) for why, unit in shows if unit and _can_be(survey, unit)), ("", None))
    possible = _others(survey, overruled) or ["kg", "t"]
    if why == "tonnes" and is_american(survey) and not survey.settings.weight_unit:
        yield _ask(survey, "short_tons", ["short_ton", "t"], "short_ton")
    elif why == "scale" and _may_be_jin(survey):
        yield _ask(survey, "weight_unit", ["kg", "jin"], "kg")
    elif unit and overruled:
        yield _overruled(overruled, unit, why)
    elif unit:
        yield assumed({"weight_unit": unit}, "unit", unit=_unit(unit), why=Message(f"ledger.evidence.unit.{why}"))
    elif overruled:
        yield _ask(survey, "unit_disputed", [*possible, overruled], possible[0], overruled)
    else:
        yield _ask(survey, "weight_unit", possible, None)


def _load_kg(survey: Survey, unit: str) -> float:
    return float(typical(net_sizes(survey)) * kg_in(survey, unit))


def _on_a_truck_scale(survey: Survey) -> bool:
    """A sack on a platform scale has next to no tare."""
    return typical(ratio(survey.sizes("tare"), survey.sizes("gross"))) > 0.12


def _can_be(survey: Survey, unit: str) -> bool:
    load = _load_kg(survey, unit)
    if _on_a_truck_scale(survey):
        return not (load > _WAGON or load < _LIGHTEST_LOAD)
    return not load > (_BARGE if survey.plan.role == "tickets" else _A_DAY)


def _is_odd(survey: Survey, unit: str, source: str) -> bool:
    """It can be, but another unit would be far more usual."""
    load, sizes = _load_kg(survey, unit), net_sizes(survey)
    if load < _LIGHTEST_LOAD:
        return source == "setting" or bool((sizes % 1 > 0).any())
    by_road = survey.cells.text("vehicle").matches(vocabulary("rows")["plate"])[survey.loads].any()
    return survey.plan.role == "tickets" and load > (_WAGON if by_road else _USUAL_BARGE)


def _others(survey: Survey, unit: str | None) -> list[str]:
    """The units in which these would be ordinary loads, the likeliest first."""
    american = ["lb", "bu", "kg", "short_ton", "t"] if is_american(survey) else ["kg", "lb", "t", "bu"]
    usual = ["kg", "jin", "t"] if survey.outline.language == "zh" else american
    most = _WAGON if survey.plan.role == "tickets" else _A_DAY
    return [
        own
        for own in usual
        if own != unit and _can_be(survey, own) and not (_load_kg(survey, own) > most or _load_kg(survey, own) < 20)
    ]


def _may_be_short_tons(survey: Survey) -> bool:
    """In the United States a ton is 2,000 lb."""
    cells = survey.cells
    texts = [survey.header("net").text, survey.header("gross").text, *cells.text("unit").words(survey.live)]
    texts += survey.outline.captions.texts("title")
    words = {word for text in texts for word in plain(text).replace("(", " ").replace(")", " ").split()}
    return (
        bool(words & {"ton", "tons"})
        and "metric" not in words
        and survey.settings.weight_unit != "t"
        and is_american(survey)
    )


def _may_be_jin(survey: Survey) -> bool:
    """A truck scale steps by 20 kg, which doubled is 40 jin. And few trucks gross 60 t."""
    weights = np.concatenate([survey.sizes("gross"), survey.sizes("tare")])
    weights = weights[weights > 0]
    return typical(survey.sizes("gross")) > 60_000 or (
        len(weights) > 9 and not (weights % 40).any() and bool((weights % 200).any())
    )


def _overruled(stated: str, unit: str, why: str) -> Clue:
    return assumed(
        {"weight_unit": unit},
        "unit_overruled",
        stated=_unit(stated),
        unit=_unit(unit),
        why=Message(f"ledger.evidence.unit.{why}"),
    )


def _ask(survey: Survey, topic: str, units: list[str], likeliest: str | None, stated: str = "kg") -> Doubt:
    choices = [choice(unit, "unit", {"weight_unit": unit}, unit=_unit(unit)) for unit in units]
    sizes = net_sizes(survey)
    example = f"{typical(sizes):,.10g}" if (sizes > 0).any() else "…"
    doubt = survey.outline.ask(
        topic,
        choices,
        likeliest,
        survey.row_numbers(survey.loads),
        "weight_unit",
        example=example,
        stated=_unit(stated),
    )
    return replace(doubt, id="unit")


def _unit(unit: str) -> Message:
    return Message(f"common.weight.{unit}")


def guess_column_units(survey: Survey) -> Iterator[Found]:
    """A column's own unit, where it has one: the one in which it comes to about the net weight, else its header's."""
    cells, unit = survey.cells, survey.plan.weight_unit
    if not unit:
        return
    first = next((own for source, own in _statements(survey) if source != "plan"), unit)
    headers = {name: survey.outline.headers[name] for name, own in survey.plan.columns.items() if own in WEIGHTS}
    # Whatever overruled the table's stated unit overrules it in every column.
    units = {name: unit if header.unit == first else header.unit for name, header in headers.items() if header.unit}
    if first != unit:
        units = {name: unit for name, own in survey.plan.columns.items() if own in (*_SCALE, "net")} | units
    net_kg = net_sizes(survey) * kg_in(survey, unit, each=True)
    # A settled weight is a little under the net, and gross less tare a little over a net after deductions.
    beside = {"settled": (survey.sizes("settled"), 0.65, 1.1)}
    if "net" in cells and not row_units(cells).filled.any():
        beside |= dict.fromkeys(("gross", "tare"), (survey.sizes("gross") - survey.sizes("tare"), 0.97, 1.2))
    for field, (sizes, least, most) in beside.items():
        name = cells.name(field)
        own = nearest_unit(survey, ratio(net_kg, sizes), units.get(name, unit), least, most) if name else None
        # One load split in two would seem a weight in jin, so a header yields only to several.
        if own and own != units.get(name, unit) and (name not in units or len(np.unique(sizes[sizes > 0])) > 2):
            units |= dict.fromkeys(survey.plan.names(survey.plan.columns[name]), own)
    yield Clue({"units": units})
