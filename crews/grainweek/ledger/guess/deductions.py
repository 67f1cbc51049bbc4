"""What comes off a load's net weight, and so which weight is paid for."""

import re
from collections.abc import Iterator

import numpy as np

from grainweek.ledger.grid import Floats
from grainweek.ledger.guess.headers import field_named
from grainweek.ledger.guess.samples import mean
from grainweek.ledger.guess.survey import Clue, Found, Survey, assumed, shown
from grainweek.ledger.read.weights import Scale, deducted_kg, weighed_kg
from grainweek.ledger.values.numbers import ratio, typical
from grainweek.locales import Message, vocabulary

_MOST_DEDUCTED_PCT = 40
# Between kilograms, jin and tonnes, or yuan and 万元.
_UNIT_FACTORS = [digit * 10.0**power for digit in (1, 2, 5) for power in range(-8, 5)]
_DEDUCTIONS = ("deduction", "part_deduction")


def _net_kg(scale: Scale) -> Floats:
    stated = scale.kg("net")
    return np.where(np.abs(stated) > 0, stated, weighed_kg(scale))


def guess_percent_deductions(survey: Survey) -> Iterator[Found]:
    """Whole kilograms come off a load; 1.3 and 0.65 are per cent."""
    yield from _headed_in_percent(survey)
    for name in (*survey.plan.names("deduction"), *survey.plan.names("part_deduction")):
        values = survey.cells.numbers_in(name).values
        given = values[survey.live & (np.abs(values) > 0)]
        bare = name not in survey.plan.units and survey.plan.weight_unit in ("kg", "jin", "lb") and len(given) > 0
        if bare and np.abs(given).max() < 20 and (given % 1 != 0).any() and typical(_net_kg(survey.scale)) > 2000:
            note = shown if "settled" in survey.cells else assumed
            yield note({"units": {name: "percent"}}, "deduction_in_percent", column=name)


def _headed_in_percent(survey: Survey) -> Iterator[Found]:
    """扣量(%) and 扣水率 count where no weight tells the same."""
    if "settled" in survey.cells or "deduction" in survey.cells:
        return
    filled = (name for name in survey.plan.names("part_deduction") if len(survey.outline.samples[name].cells))
    weighed = {survey.outline.headers[name].name for name in filled}
    for name, header in survey.outline.headers.items():
        stem = re.sub(vocabulary("headers")["rate_endings"], "", header.name)
        if (header.percent or stem != header.name) and name not in survey.plan.columns and stem not in weighed:
            field = "deduction" if header.name in vocabulary("headers")["deduction_rates"] else field_named(stem)
            if field in _DEDUCTIONS:
                yield from _as_a_rate(survey, name, field)


def _as_a_rate(survey: Survey, name: str, field: str) -> Iterator[Found]:
    numbers, header = survey.cells.numbers_in(name), survey.outline.headers[name]
    rates = numbers.values
    if not (given := survey.live & (rates > 0)).any():
        return
    has_sign = header.percent or numbers.marked("%")[given].any()
    if not has_sign and re.search(vocabulary("headers")["ratio_endings"], header.name):
        yield assumed({"columns": {name: "ignore"}}, "maybe_a_ratio", column=name)
        return
    if not (0 if has_sign else 0.1) < typical(rates[given]) < _MOST_DEDUCTED_PCT:
        yield assumed({"columns": {name: "ignore"}}, "no_deduction", column=name)  # a fraction, or what is kept
        return
    scale = survey.scale
    kg = _net_kg(scale) * rates / 100
    others = (np.abs(scale.kg_in(other)) for other in survey.plan.names("part_deduction"))
    if not any(0.95 < typical(ratio(other, kg)[given]) < 1.05 for other in others):
        keys = {"columns": {name: field}, "units": {name: "percent"}}
        yield shown(keys, "column", column=name, field=Message(f"ledger.field.{field}"))


def guess_paid_weight(survey: Survey) -> Iterator[Found]:
    """折标重量 is what the price is paid on, unless the amounts show that net is."""
    cells = survey.cells
    if "price" not in cells or any(field in cells for field in ("settled", *_DEDUCTIONS)):
        return
    for name, header in survey.outline.headers.items():
        is_spare = name not in survey.plan.columns and not header.percent and survey.outline.samples[name].numbers > 0.5
        if is_spare and re.search(vocabulary("headers")["standard_weights"], header.name):
            bought = ratio(cells.numbers("amount").values, cells.numbers("price").values)
            factor = typical(ratio(bought, cells.numbers_in(name).values)[survey.live])
            proved = any(abs(factor / exact - 1) < 0.001 for exact in _UNIT_FACTORS)
            if proved or not factor > 0:
                note = shown if proved else assumed
                yield note({"columns": {name: "settled"}}, "column", column=name, field=Message("ledger.field.settled"))
            return


def guess_deductions(survey: Survey) -> Iterator[Found]:
    scale, live, settled = survey.scale, survey.live, "settled" in survey.cells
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
