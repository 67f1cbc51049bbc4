"""Where a number that a model hands to a tool comes from: a fact, the user's question, or nowhere."""

import math
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain

from grainweek.agents.tools.context import ToolContext
from grainweek.facts import ALL, Fact
from grainweek.locales import vocabulary
from grainweek.units import KG_PER, Quantity, Unit

# A model may pass a figure of the question in tonnes, by the tonne, or as a fraction.
_USUAL_SCALES: dict[Unit, float] = {"kg": 1000, "money_per_kg": 0.001, "percent": 100}


@dataclass(frozen=True)
class Origin:
    """The number times `scale` is a value in `unit`. One that the user typed has no `measure`."""

    unit: Unit
    scale: float
    measure: str | None = None


def origins(number: float, context: ToolContext) -> set[Origin]:
    """Every way to read the number as a known figure, in our unit or in the one that the model was shown."""
    found = {
        Origin(figure.unit, scale)
        for figure, typed_scale in _asked(context.question)
        for scale in (1, typed_scale, _USUAL_SCALES.get(figure.unit, 1))
        if math.isclose(number * scale, figure.value)
    }
    for fact in chain(context.analysis.book, context.facts):
        if fact.value:
            found.update(Origin(fact.unit, scale, fact.measure) for scale in _scales(number, fact, context))
    if number == context.analysis.period.length:
        found.add(Origin("days", 1, "length"))
    return found


def calculated(value: float, unit: Unit, context: ToolContext) -> Fact:
    return Fact("calculated", "result", ALL, context.analysis.period, value, unit)


def _scales(number: float, fact: Fact, context: ToolContext) -> Iterator[float]:
    shown = context.wording.shown(fact.quantity)
    shown_scale = fact.value / shown.value
    leeway = abs(shown_scale) * 0.500001 / 10**shown.decimals
    for scale in (shown_scale, 100 if fact.unit == "percent" else 1):
        if abs(abs(number) * scale - abs(fact.value)) <= leeway:
            yield float(f"{scale:.9g}")


def _asked(question: str) -> Iterator[tuple[Quantity, float]]:
    """Each figure of the question, with the scale of the unit that it was typed in."""
    if not question:
        return
    import cn2an  # slow to import, and only `ask` has a question

    text = unicodedata.normalize("NFKC", question).lower()
    for found in chain.from_iterable(map(_figure_pattern().finditer, {text, cn2an.transform(text)})):
        typed, times = float(found["digits"].replace(",", "")), 10_000 if found["wan"] else 1
        for unit, scale in _units_of(found, typed):
            yield Quantity(typed * times * scale, unit), times * scale


def _units_of(found: re.Match[str], typed: float) -> list[tuple[Unit, float]]:
    if found["sign"] or found["money"]:
        per = found["per"] or found["each"]
        return [("money_per_kg", 1 / _weights()[per]) if per else ("money", 1)]
    if found["weight"]:
        return [("kg", _weights()[found["weight"]])]
    if found["percent"]:
        return [("percent", 1)]
    return [("number", 1), ("percent", 100 if typed < 1 else 1)]


@cache
def _weights() -> dict[str, float]:
    return {name: kg for unit, kg in KG_PER.items() for name in (unit, *vocabulary("units")[unit])}


@cache
def _figure_pattern() -> re.Pattern[str]:
    weight = "|".join(sorted(map(re.escape, _weights()), key=len, reverse=True))
    money, per = ("|".join(vocabulary("question")[words]) for words in ("money", "per"))
    return re.compile(
        rf"(?:(?:{per})(?P<each>{weight})[^\d$€£¥]{{0,3}})?"
        r"(?P<sign>[$€£¥])?(?P<digits>\d+(?:,\d{3})*(?:\.\d+)?)(?P<wan>万)?\s*"
        rf"(?:(?P<weight>{weight})(?![a-z])|(?P<percent>%)|(?P<money>{money})?\s*(?:(?:{per})(?P<per>{weight}))?)"
    )
