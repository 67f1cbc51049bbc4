"""The columns of a weighing, proved by the rows: gross less tare is net, whatever the headers say."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations

import numpy as np

from grainweek.ledger.grid import Floats
from grainweek.ledger.guess.samples import mean
from grainweek.ledger.guess.survey import Outline
from grainweek.ledger.values.numbers import ratio
from grainweek.locales import Message, vocabulary

_MOST_TRIED = 14
_IN_ORDER = ("first_weighing", "second_weighing")
_SCALE = ("gross", "tare", *_IN_ORDER)
# A price's weight over the ledger's: the same, jin and kilograms, and either of those and tonnes.
_UNIT_RATIOS = np.array([1, 2, 0.5, 1e-3, 5e-4, 1e3, 2e3])


def weigh_columns(
    outline: Outline, named: Mapping[str, list[str]], spare: Sequence[str]
) -> tuple[dict[str, list[str]], Message | None]:
    """The fields, mended where the arithmetic speaks against their names, and the evidence."""
    fields = dict(named)
    values = {own: outline.samples[names[0]].values for own, names in fields.items() if own in ("gross", "tare", "net")}
    if not outline.own.columns.keys().isdisjoint(name for own in values for name in fields[own]):
        return fields, None
    if _are_two_weighings(outline, fields):
        entering, leaving = sorted(fields.pop("net"), key=lambda name: outline.headers[name].flow)
        return fields | {"first_weighing": [entering], "second_weighing": [leaving]}, _because(
            "weighings", entering, leaving
        )
    if {"gross", "tare"} <= values.keys():
        return _beside_a_scale(outline, fields, values, spare)
    if len(fields.get("net", ())) == 1 and not fields.keys() >= {*_IN_ORDER}:
        pool = [name for own in _SCALE for name in fields.get(own, ())] + figure_columns(outline, spare)
        pool.sort(key=list(outline.headers).index)
        for first, second, _ in differences(outline, pool, fields["net"]):
            rising = (outline.samples[first].values < outline.samples[second].values).any()
            pair = _IN_ORDER if rising or fields.keys() & {*_IN_ORDER} else ("gross", "tare")
            if fields.get("gross", [first]) == [first] and fields.get("tare", [second]) == [second]:
                fields = {own: names for own, names in fields.items() if own not in _SCALE}
                return fields | {pair[0]: [first], pair[1]: [second]}, _because(
                    "difference", first, second, *fields["net"]
                )
        if not fields.keys() & {*_SCALE} and (found := _before_deductions(outline, pool, values["net"])):
            return fields | {"gross": [found[0]], "tare": [found[1]]}, _because("difference", *found)
    return fields, None


def _before_deductions(outline: Outline, pool: Sequence[str], net: Floats) -> tuple[str, str, str] | None:
    """A weighing whose result is a little over the column called net."""
    for gross, tare, weighed in differences(outline, pool, pool):
        share = ratio(net, outline.samples[weighed].values)
        if mean((share > 0.8) & (share <= 1)) > 0.8:
            return gross, tare, weighed
    return None


def settling_columns(outline: Outline, fields: Mapping[str, list[str]], spare: Sequence[str]) -> dict[str, str]:
    """Columns of unknown names that follow from the net weight: what is left of it, and what that is worth."""
    if len(fields.get("net", ())) != 1:
        return {}
    net, found = outline.samples[fields["net"][0]].values, {}
    figures = {name: outline.samples[name].values for name in figure_columns(outline, spare)}
    taken = [outline.samples[name].values for own in ("deduction", "part_deduction") for name in fields.get(own, ())]
    for name, values in figures.items() if "settled" not in fields else ():
        others = [*taken, *(each for other, each in figures.items() if other != name)]
        if _mostly(ratio(values, net), 0.8, 1) and any(
            (each > 0).any() and _agree(net - np.nan_to_num(each), values) for each in others
        ):
            found["settled"] = name
    for name, values in figures.items() if "price" in fields and "amount" not in fields else ():
        worth, weighs = ratio(values, net * outline.samples[fields["price"][0]].values), ratio(values, net)
        is_weight = any(_mostly(weighs / each, 0.8, 1.0001) for each in _UNIT_RATIOS[:2]) and not _mostly(
            worth, 0.999, 1.001
        )
        if not is_weight and any(_mostly(worth / each, 0.9, 1.001) for each in _UNIT_RATIOS):
            found.setdefault("amount", name)
    return found


def _mostly(shares: Floats, least: float, most: float) -> bool:
    known = shares[shares > 0]
    return len(known) > 2 and mean((known > least) & (known <= most)) > 0.8


def figure_columns(outline: Outline, spare: Sequence[str]) -> list[str]:
    """Those that could be weights: no identifiers, dates, money or percentages."""

    def could_be(name: str) -> bool:
        header, sample = outline.headers[name], outline.samples[name]
        if header.percent or header.currency or header.name.endswith(tuple(vocabulary("headers")["id_endings"])):
            return False
        if any(word in header.name for word in vocabulary("headers")["no_weights"]):
            return False
        counting = len(sample.values) > 2 and mean(np.diff(sample.values) == 1) > 0.7
        return sample.numbers > 0.7 and 0.5 < sample.size < 2e6 and not counting

    return [name for name in spare if could_be(name)][:_MOST_TRIED]


def differences(outline: Outline, pool: Sequence[str], results: Sequence[str]) -> Iterator[tuple[str, str, str]]:
    """Each two columns of the pool that differ by a third, on nearly every row."""
    for first, second in permutations(pool, 2):
        one, other = (outline.samples[name].values for name in (first, second))
        # Where either may be the heavier, they stand in the order of weighing.
        in_order = mean(one < other) == 0 or (mean(one > other) > 0 and pool.index(first) < pool.index(second))
        for third in results if in_order else ():
            if third not in (first, second) and _agree(np.abs(one - other), np.abs(outline.samples[third].values)):
                yield first, second, third


def _agree(one: Floats, other: Floats) -> bool:
    both = (one > 0) & (other > 0)
    return both.sum() >= max(2, len(one) / 3) and mean(np.abs(one - other)[both] < 0.011) > 0.7


def _are_two_weighings(outline: Outline, fields: Mapping[str, list[str]]) -> bool:
    """Weight In beside Weight Out is a stock book's pair, unless each truck has both."""
    names = fields.get("net", [])
    if sorted(outline.headers[name].flow for name in names) != ["intake", "outbound"] or "balance" in fields:
        return False
    both = np.all([outline.samples[name].values > 0 for name in names], axis=0)
    return mean(both) > 0.7 and bool(fields.keys() & {"number", "vehicle"})


def _beside_a_scale(
    outline: Outline, fields: dict[str, list[str]], values: Mapping[str, Floats], spare: Sequence[str]
) -> tuple[dict[str, list[str]], Message | None]:
    gross, tare = fields["gross"][0], fields["tare"][0]
    weighed, why = np.abs(values["gross"] - values["tare"]), None
    if len(fields.get("net", ())) == 1 and not _follows(values["net"], weighed):
        header = outline.headers[fields["net"][0]]
        if not header.name.startswith(tuple(vocabulary("headers")["weighed"])):
            why = Message("ledger.evidence.not_net", column=fields.pop("net")[0])
    if "net" not in fields:
        for _, _, net in differences(outline, [gross, tare], figure_columns(outline, spare)):
            fields["net"], why = [net], _because("difference", gross, tare, net)
    # Some programs head the first weighing 毛重, also for a truck that came empty.
    rising = (values["gross"] > 0) & (values["gross"] < values["tare"])
    if rising.sum() >= max(2, 0.1 * len(rising)):
        fields["first_weighing"], fields["second_weighing"] = fields.pop("gross"), fields.pop("tare")
        why = _because("weighings", gross, tare)
    return fields, why


def _follows(net: Floats, weighed: Floats) -> bool:
    """In whatever unit, and after whatever deductions, a net weight rises and falls with gross less tare."""
    both = (np.abs(net) > 0) & (weighed > 0)
    if both.sum() < 4 or np.ptp(weighed[both]) == 0:
        return True
    return bool(np.ptp(np.abs(net[both])) > 0 and np.corrcoef(np.abs(net[both]), weighed[both])[0, 1] > 0.5)


def _because(key: str, first: str, second: str, third: str = "") -> Message:
    return Message(f"ledger.evidence.{key}", first=first, second=second, third=third)
