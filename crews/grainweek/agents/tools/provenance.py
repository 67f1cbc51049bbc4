"""Where a number that a model hands to a tool comes from: a fact, the user's question, or nowhere."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from grainweek.agents.tools.desk import Desk
from grainweek.facts import ALL, Fact
from grainweek.locales import vocabulary
from grainweek.units import KG_PER, Quantity, Unit


@dataclass(frozen=True)
class Origin:
    """The number times `scale` is a value in `unit`. One that the user typed has no `measure`."""

    unit: Unit
    scale: float
    measure: str | None = None


def origins(number: float, desk: Desk) -> set[Origin]:
    """Every way to read the number as a known figure, in our unit or in the one that the model was shown."""
    found = {Origin(figure.unit, scale) for figure, scale in _asked_scales(desk) if _same(number * scale, figure.value)}
    for fact in chain(desk.analysis.book, desk.facts):
        if fact.value:
            found.update(Origin(fact.unit, scale, fact.measure) for scale in _scales(number, fact, desk))
    if number == desk.analysis.period.length:
        found.add(Origin("days", 1, "length"))
    return found


def calculated(value: float, unit: Unit, desk: Desk) -> Fact:
    return Fact("calculated", "result", ALL, desk.analysis.period, value, unit)


def _scales(number: float, fact: Fact, desk: Desk) -> Iterator[float]:
    shown = desk.wording.shown(fact.quantity)
    shown_scale = fact.value / shown.value
    leeway = abs(shown_scale) * 0.500001 / 10**shown.decimals
    for scale in (shown_scale, 100 if fact.unit == "percent" else 1):
        if abs(abs(number) * scale - abs(fact.value)) <= leeway:
            yield float(f"{scale:.9g}")


def _asked_scales(desk: Desk) -> Iterator[tuple[Quantity, float]]:
    """A figure of the question may reach the tool as typed, in kilograms or tonnes, or as a fraction."""
    for figure, typed_scale in _asked(desk.question):
        others = {"kg": (1, 1000), "money_per_kg": (1, 0.001), "percent": (100,)}.get(figure.unit, (1,))
        yield from ((figure, scale) for scale in (typed_scale, *others))


def _asked(question: str) -> Iterator[tuple[Quantity, float]]:
    if not question:
        return
    import cn2an  # slow to import, and only `ask` has a question

    words = vocabulary("question")
    weights = {name: kg for unit, kg in KG_PER.items() for name in (unit, *vocabulary("units")[unit])}
    weight = "|".join(sorted(map(re.escape, weights), key=len, reverse=True))
    money, per = "|".join(words["money"]), "|".join(words["per"])
    text = unicodedata.normalize("NFKC", question).lower()
    figure = (
        rf"(?:每(?P<each>{weight})\D{{0,3}})?(?P<sign>[$€£¥])?(?P<digits>\d+(?:,\d{{3}})*(?:\.\d+)?)(?P<wan>万)?\s*"
    )
    unit = rf"(?:(?P<money>{money})?\s*(?:{per})\s*(?P<per>{weight})|(?P<weight>{weight})|(?P<other>{money}|%))?"
    for found in chain.from_iterable(
        re.finditer(figure + unit + "(?![a-z])", t) for t in {text, cn2an.transform(text)}
    ):
        typed, times = float(found["digits"].replace(",", "")), 10_000 if found["wan"] else 1
        priced = found["sign"] or found["money"] or found["other"] not in (None, "%")
        readings: list[tuple[Unit, float]]
        if priced and (per_unit := found["per"] or found["each"]):
            readings = [("money_per_kg", 1 / weights[per_unit])]
        elif priced:
            readings = [("money", 1)]
        elif found["weight"]:
            readings = [("kg", weights[found["weight"]])]
        else:
            readings = [("percent", 1)] if found["other"] else [("number", 1), ("percent", 1)]
        yield from ((Quantity(typed * times * scale, unit), times * scale) for unit, scale in readings)


def _same(first: float, second: float) -> bool:
    return abs(first - second) <= 1e-9 * max(abs(first), abs(second))
