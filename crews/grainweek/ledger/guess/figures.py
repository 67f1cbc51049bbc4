"""How money, tests and balances are written, as the rows' own arithmetic shows."""

import re
from collections.abc import Iterator

import numpy as np

from grainweek.lab_tests import LAB_TESTS
from grainweek.ledger.grid import Floats
from grainweek.ledger.guess.captions import caption_pattern
from grainweek.ledger.guess.headers import DOUBTFUL
from grainweek.ledger.guess.samples import mean
from grainweek.ledger.guess.survey import Clue, Found, Survey, assumed, shown
from grainweek.ledger.guess.unit_evidence import stated_price_unit, unit_of_yuan_price
from grainweek.ledger.read.figures import with_tests, written_money
from grainweek.ledger.read.weights import read_weights
from grainweek.ledger.values.numbers import ratio, typical
from grainweek.ledger.values.words import plain
from grainweek.locales import Message, vocabulary

_G_PER_L_IN_LB_PER_BU = 12.872
_MOST_MYRIADS = 500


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
    """Whether a sum is in 万元, by its header or else by a title. That may speak of a total, so the size must fit."""
    header, titles = survey.header(of_field), survey.outline.captions.texts("title", "heading")
    if vocabulary("headers")["ten_thousand"] in header.text:
        return True
    titled = not header.currency and any(caption_pattern("myriads").search(plain(text)) for text in titles)
    return titled and typical(survey.cells.numbers(of_field).values[survey.live]) < _MOST_MYRIADS


def guess_money(survey: Survey) -> Iterator[Found]:
    cells, scale = survey.cells, survey.scale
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


def note_price_changes(survey: Survey) -> Iterator[Found]:
    """扣价 may be by the kilogram or by the load, and may be in the price already. Only an amount would show which."""
    cells, words = survey.cells, vocabulary("headers")
    if "price" not in cells or re.search(words["final_prices"], survey.header("price").name):
        return
    worked_out = survey.live & cells.numbers("price").known & ~cells.numbers("amount").known
    for name, header in survey.outline.headers.items():
        is_spare = name not in survey.plan.columns and re.search(words["price_changes"], header.name)
        if is_spare and (np.abs(cells.numbers_in(name).values[worked_out]) > 0).any():
            yield assumed({}, "price_unchanged", column=name, price=cells.name("price"))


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
    scale, rows = survey.scale, survey.live & cells.numbers("balance").known & ~survey.kinds.are("opening")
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
