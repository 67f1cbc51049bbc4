"""How deductions, money and tests are written, as the rows' own arithmetic shows."""

import re
from collections.abc import Iterator

import numpy as np

from grainweek.lab_tests import LAB_TESTS
from grainweek.ledger.grid import Floats
from grainweek.ledger.guess.captions import caption_pattern
from grainweek.ledger.guess.headers import DOUBTFUL, field_named
from grainweek.ledger.guess.samples import mean
from grainweek.ledger.guess.survey import Clue, Found, Survey, assumed, shown
from grainweek.ledger.guess.unit_evidence import stated_price_unit, unit_of_yuan_price
from grainweek.ledger.read.figures import with_tests, written_money
from grainweek.ledger.read.weights import Scale, deducted_kg, read_weights, weighed_kg
from grainweek.ledger.values.numbers import ratio, typical
from grainweek.ledger.values.words import plain
from grainweek.locales import Message, vocabulary

_G_PER_L_IN_LB_PER_BU = 12.872
_DEDUCTIONS = ("deduction", "part_deduction")


def _scale(survey: Survey) -> Scale:
    return Scale.of(survey.cells, survey.grains, survey.settings)


def _net_kg(scale: Scale) -> Floats:
    stated = scale.kg("net")
    return np.where(np.abs(stated) > 0, stated, weighed_kg(scale))


def guess_percent_deductions(survey: Survey) -> Iterator[Found]:
    """Whole kilograms come off a load; 1.3 and 0.65 are per cent. 扣量(%) counts where no weight tells the same."""
    if not any(field in survey.cells for field in (*_DEDUCTIONS, "settled")):
        for name, header in survey.outline.headers.items():
            is_spare = header.percent and name not in survey.plan.columns and survey.outline.samples[name].numbers > 0.5
            if is_spare and (field := field_named(header.name)) in _DEDUCTIONS:
                keys = {"columns": {name: field}, "units": {name: "percent"}}
                yield shown(keys, "column", column=name, field=Message(f"ledger.field.{field}"))
    for name in (*survey.plan.names("deduction"), *survey.plan.names("part_deduction")):
        values = survey.cells.numbers_in(name).values
        given = values[survey.live & (np.abs(values) > 0)]
        bare = name not in survey.plan.units and survey.plan.weight_unit in ("kg", "jin", "lb") and len(given) > 0
        if bare and np.abs(given).max() < 20 and (given % 1 != 0).any() and typical(_net_kg(_scale(survey))) > 2000:
            note = shown if "settled" in survey.cells else assumed
            yield note({"units": {name: "percent"}}, "deduction_in_percent", column=name)


def guess_deductions(survey: Survey) -> Iterator[Found]:
    scale, live, settled = _scale(survey), survey.live, "settled" in survey.cells
    net, shortfall = _net_kg(scale), weighed_kg(scale) - scale.kg("net")
    signs, taken = _deductions(survey, scale, net, net - scale.kg("settled") if settled else shortfall)
    yield Clue({"deductions": signs})
    telling = live & (np.abs(taken) > 1) & ~np.isnan(shortfall)
    if telling.any():
        if mean((np.abs(shortfall - taken) < np.abs(shortfall))[telling]) > 0.5:
            yield shown({"net_is_settled": True}, "net_is_settled", column=survey.cells.name("net"))
    elif not settled:
        # With no deduction to add back, only a steady small shortfall shows it.
        share = ratio(shortfall, weighed_kg(scale))[live & ~np.isnan(shortfall)]
        if ((share > 0.001) & (share < 0.25)).sum() >= max(3, 0.3 * len(share)) and mean(share < -0.03) < 0.05:
            yield assumed({"net_is_settled": True}, "net_is_settled", column=survey.cells.name("net"))


def _deductions(survey: Survey, scale: Scale, net: Floats, gap: Floats) -> tuple[dict[str, int], Floats]:
    """Each column's sign, and the weight taken off. `gap` is what the other columns show was taken off."""
    whole, parts, live = survey.plan.names("deduction"), survey.plan.names("part_deduction"), survey.live
    kg = {name: deducted_kg(scale, name, net) for name in (*whole, *parts)}
    options = []
    # 扣重 beside 扣水 and 扣杂 is usually their sum, but may be a third deduction.
    for names in filter(None, (whole, parts, whole + parts)):
        taken = np.sum([kg[name] for name in names], axis=0)
        # The likelier sign first: the regulator's layout writes deductions as negative numbers.
        for sign in (-1, 1) if ((taken * net)[live] < 0).sum() > ((taken * net)[live] > 0).sum() else (1, -1):
            options.append(({name: sign * (name in names) for name in kg}, sign * taken))
    if not options:
        return {}, np.full(len(net), np.nan)
    if (telling := live & (np.abs(gap) > scale.rounding)).any():
        agreement = [mean(np.abs(taken - gap)[telling] <= scale.rounding + 1) for _, taken in options]
        if max(agreement) >= 0.5:
            return options[int(np.argmax(agreement))]
        if "settled" in survey.cells:
            return dict.fromkeys(kg, 0), gap
    apart = whole and parts and mean((np.abs(options[0][1]) + 1 < np.abs(options[2][1]))[live]) > 0.2
    return options[-2 if apart else 0]


def guess_factors(survey: Survey) -> Iterator[Found]:
    """What brings a column to the ticket table's unit."""
    cells, factors = with_tests(survey.cells), {"price": 1 / survey.header("price").lot}
    factors |= {name: 10_000.0 for name in ("amount", "paid", "owed") if name in cells and _in_myriads(survey, name)}
    for test in (test for test in LAB_TESTS if test.field in cells):
        numbers, header = cells.numbers(test.field), survey.header(test.field)
        level = typical(numbers.values[survey.live & numbers.marked("")])
        if test.unit == "g_per_l" and level < 100:
            per_bushel = {survey.plan.weight_unit, header.unit} & {"lb", "bu", "short_ton"}
            factors[test.field] = _G_PER_L_IN_LB_PER_BU if per_bushel else 1000 if level < 1 else 10
        elif test.unit == "percent" and test.least < 1 and level < 0.04:
            factors[test.field] = 100
        elif test.unit == "ug_per_kg" and re.search("mg|ppm|毫克", plain(header.text)):
            factors[test.field] = 1000
        elif test.unit == "mg_per_kg" and re.search("[uμ]g|ppb|微克", plain(header.text)):
            factors[test.field] = 0.001
    yield Clue({"factors": {name: factor for name, factor in factors.items() if factor != 1}})


def _in_myriads(survey: Survey, of_field: str) -> bool:
    """Whether a sum is in 万元, by its header or else by a title."""
    header, titles = survey.header(of_field), survey.outline.captions.texts("title", "heading")
    if vocabulary("headers")["ten_thousand"] in header.text:
        return True
    return not header.currency and any(caption_pattern("myriads").search(plain(text)) for text in titles)


def guess_money(survey: Survey) -> Iterator[Found]:
    cells, scale = survey.cells, _scale(survey)
    currency = _currency(survey)
    yield Clue({"currency": currency})
    price, amount = written_money(cells)
    # 实付 beside 应付 is the same sum less fees, unless some of it is still owed.
    if survey.header("paid").ranks.get("paid", 0) >= DOUBTFUL and "paid_date" not in cells and "net" in cells:
        in_full = np.abs(ratio(cells.numbers("paid").values, cells.numbers("amount").values) - 1) < 0.05
        if in_full[survey.loads].all():
            yield Clue({"columns": {cells.name("paid"): "ignore"}})
    stated = stated_price_unit(survey) or survey.settings.price_unit
    price = np.where(survey.live & cells.numbers("price").marked(""), price, np.nan)
    if np.isnan(price).all():
        yield Clue({"price_unit": stated})
        return
    weights, _ = read_weights(scale, survey.sorted_rows, survey.loads, cells.nowhere)
    kg_each = ratio(price, ratio(amount, np.where(np.isnan(weights.settled), weights.net, weights.settled)))
    units = dict.fromkeys(filter(None, (stated, survey.plan.weight_unit, "kg", "t", "jin", "bu", "cwt")))
    if proved := next((unit for unit in units if 0.85 < typical(kg_each / scale.per(unit)) < 1.35), None):
        unit = Message(f"common.weight.{proved}")
        yield (assumed if stated not in (None, proved) else shown)(
            {"price_unit": proved}, "price_by_amounts", unit=unit
        )
    elif stated:
        yield Clue({"price_unit": stated})
    elif likely := _by_level(survey, price, currency):
        yield assumed({"price_unit": likely}, "price_unit", unit=Message(f"common.weight.{likely}"))


def _by_level(survey: Survey, price: Floats, currency: str | None) -> str | None:
    level, unit = typical(price), survey.plan.weight_unit
    if currency == "CNY":
        return unit_of_yuan_price(price, survey.grains)
    if unit in ("lb", "bu", "short_ton") and 2 < level < 25:
        return "bu"
    if 80 < level < 1500:
        return "short_ton" if unit == "short_ton" else "t"
    return "kg" if 0.1 < level < 1 and unit in ("kg", "t") else None


def _currency(survey: Survey) -> str | None:
    for name in ("price", "amount"):
        if survey.header(name).currency:
            return survey.header(name).currency
        sample = " ".join(survey.cells.text(name).texts[:50].to_pylist()).lower()
        for code, signs in vocabulary("headers")["currencies"].items():
            if any(sign in sample for sign in signs):
                return str(code)
    in_pounds = survey.plan.weight_unit in ("lb", "bu", "short_ton", "cwt")
    return "CNY" if survey.outline.language == "zh" else "USD" if in_pounds else None


def guess_opening(survey: Survey) -> Iterator[Found]:
    """A running balance gives the stock at its start, if it does run with the weights beside it."""
    cells = survey.cells
    if "balance" not in cells:
        return
    # Beside single tickets of several grains or bins, the balance may be that of them all.
    accounts = max(len(each.words(survey.live)) for each in (survey.grains, cells.text("bin"), cells.text("site")))
    if not (survey.plan.role == "balances" or survey.plan.weight_columns or accounts < 2):
        return
    scale, rows = _scale(survey), survey.live & cells.numbers("balance").known & ~survey.kinds.are("opening")
    moved = np.abs(np.nan_to_num(scale.kg("net"))) * np.where(
        survey.kinds.are("outbound", "transfer_out", "loss"), -1, 1
    )
    lines, line = np.unique(cells.grid.rows[rows], return_inverse=True)
    steps = np.bincount(line, moved[rows], len(lines))
    balances = np.bincount(line, scale.kg("balance")[rows], len(lines)) / np.maximum(np.bincount(line), 1)
    before, near = balances - steps, 2 * scale.rounding + 30 * (survey.plan.weight_unit == "bu")
    # Several bins or grains may take turns, and the newest line may stand first.
    earlier = np.sort(balances)
    at = np.clip(np.searchsorted(earlier, before - near), 0, max(len(lines) - 1, 0))
    if len(lines) > 1 and mean(np.abs(earlier[at] - before) <= near) >= 0.5:
        yield shown({"opening_from_balance": True}, "opening_from_balance", column=cells.name("balance"))
