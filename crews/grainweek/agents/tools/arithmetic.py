"""Tools that compute. A result is a fact only when every input was one, or came from the user's question."""

import ast
import math
import operator
import unicodedata
from dataclasses import dataclass, replace

from simpleeval import InvalidExpression, SimpleEval

from grainweek.agents.tools.context import Answer, ToolContext
from grainweek.agents.tools.provenance import Origin, calculated, origins
from grainweek.agents.tools.stock import in_kilograms
from grainweek.analysis import fold
from grainweek.locales import Message
from grainweek.problems import UserError
from grainweek.units import Quantity, Unit
from grainweek.wording import Wording, number

_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.USub: operator.neg,
}
_MAX_LENGTH = 120
_MAX_READINGS = 64
_CONVERSIONS = (2, 100, 1000, 10_000)

# Powers of weight, money, loads and days.
Powers = tuple[int, ...]
_PLAIN: Powers = (0, 0, 0, 0)
_POWERS: dict[Unit, Powers] = {
    "kg": (1, 0, 0, 0),
    "money": (0, 1, 0, 0),
    "money_per_kg": (-1, 1, 0, 0),
    "loads": (0, 0, 1, 0),
    "days": (0, 0, 0, 1),
    "percent": _PLAIN,
    "points": _PLAIN,
    "number": _PLAIN,
}


def folded(weight_kg: float, moisture: float, base: float, wording: Wording) -> str:
    """The text of `grainweek fold`."""
    result = fold(weight_kg, moisture, base)
    return wording.say(
        "tools.folded",
        weight=in_kilograms(weight_kg, wording),
        moisture=Quantity(_percent(moisture), "percent"),
        base=Quantity(_percent(base), "percent"),
        result=in_kilograms(result, wording),
    )


def calc_fold(context: ToolContext, actual_weight: float, actual_moisture: float, std_moisture: float) -> Answer:
    text = folded(actual_weight, actual_moisture, std_moisture, context.wording)
    inputs = [
        Quantity(actual_weight, "kg"),
        *(Quantity(_percent(moisture), "percent") for moisture in (actual_moisture, std_moisture)),
    ]
    sources = [[origin for origin in origins(one.value, context) if _suits_fold(origin, one.unit)] for one in inputs]
    if not all(sources):
        return Answer(f"{text}\n{context.wording.say('tools.not_a_fact')}")
    asked = [one for one, found in zip(inputs, sources, strict=True) if any(not origin.measure for origin in found)]
    result = fold(actual_weight, actual_moisture, std_moisture)
    figures = [Quantity(result, "kg"), Quantity(abs(actual_weight - result), "kg"), *asked]
    facts = tuple(calculated(figure.value, figure.unit, context) for figure in figures)
    return Answer(text + context.handle(facts[0]), facts)


def calculate(context: ToolContext, expression: str) -> Answer:
    plain = unicodedata.normalize("NFKC", expression).replace("×", "*").replace("÷", "/").replace(",", "").strip()
    try:
        tree = ast.parse(plain if len(plain) <= _MAX_LENGTH else "", mode="eval").body
        if any(type(node.value) not in (int, float) for node in ast.walk(tree) if isinstance(node, ast.Constant)):
            raise ValueError(plain)
        value = float(SimpleEval(_OPERATORS, functions={}, names={}).eval(plain))
        if not math.isfinite(value) or abs(value) > 1e15:
            raise ValueError(plain)
    except (InvalidExpression, SyntaxError, ArithmeticError, ValueError, TypeError, LookupError):
        raise UserError(Message("tools.bad_expression", length=_MAX_LENGTH)) from None
    readings = [reading for reading in _readings(tree, context) if reading.figures > 1]
    figures = [figure for reading in readings for figure in _figures(value * reading.scale, reading.powers)]
    text = f"{plain} = {number(value, 4)}"
    if not figures:
        return Answer(f"{text}\n{context.wording.say('tools.not_a_fact')}")
    results = [calculated(figure.value, figure.unit, context) for figure in figures]
    asked = [calculated(figure.value, figure.unit, context) for reading in readings for figure in reading.asked]
    return Answer(text + context.handle(*results), tuple(dict.fromkeys(results + asked)))


@dataclass(frozen=True, order=True)
class _Reading:
    """What an expression may mean. Units are traced, so that tonnes cannot come out as kilograms or yuan."""

    powers: Powers
    scale: float
    figures: int = 1
    typed: tuple[tuple[float, Unit], ...] = ()

    @property
    def asked(self) -> list[Quantity]:
        return [Quantity(*figure) for figure in self.typed]


def _readings(node: ast.expr, context: ToolContext) -> list[_Reading]:
    match node:
        case ast.Constant(value=int() | float() as value):
            return _number_readings(value, context)
        case ast.UnaryOp():
            return _readings(node.operand, context)
        case ast.BinOp():
            pairs = [
                (left, right) for left in _readings(node.left, context) for right in _readings(node.right, context)
            ]
            return sorted({joined for pair in pairs if (joined := _join(node.op, *pair))})[:_MAX_READINGS]
    return []


def _number_readings(value: float, context: ToolContext) -> list[_Reading]:
    found = {
        _Reading(
            _POWERS[origin.unit],
            origin.scale / 100 if origin.unit in ("percent", "points") else origin.scale,
            typed=() if origin.measure else ((value * origin.scale, origin.unit),),
        )
        for origin in origins(value, context)
        if origin.unit in _POWERS
    }
    if value in (1, *_CONVERSIONS):
        # Such a number stands for one whole: it changes the unit of a result, never its amount.
        found.add(_Reading(_PLAIN, 1 / value, figures=0))
    return sorted(found)


def _join(operation: ast.operator, left: _Reading, right: _Reading) -> _Reading | None:
    both = replace(left, figures=left.figures + right.figures, typed=left.typed + right.typed)
    if isinstance(operation, ast.Add | ast.Sub):
        alike = left.powers == right.powers and math.isclose(left.scale, right.scale)
        return both if alike and both.figures else None
    sign = 1 if isinstance(operation, ast.Mult) else -1
    powers = tuple(first + sign * second for first, second in zip(left.powers, right.powers, strict=True))
    return replace(both, powers=powers, scale=left.scale * right.scale**sign)


def _figures(value: float, powers: Powers) -> list[Quantity]:
    """A mean by load or by day keeps the unit of what was divided."""
    if powers[2:] in ((-1, 0), (0, -1)) and any(powers[:2]):
        powers = (*powers[:2], 0, 0)
    elif powers == (0, 0, 1, -1):
        powers = _POWERS["loads"]
    units = [unit for unit, known in _POWERS.items() if known == powers]
    return [Quantity(value * 100 if unit in ("percent", "points") else value, unit) for unit in units]


def _suits_fold(origin: Origin, unit: Unit) -> bool:
    if origin.scale != 1:
        return False
    if not origin.measure:
        return origin.unit in (unit, "number")
    return origin.unit == unit and (unit == "kg" or origin.measure in ("moisture", "base_moisture", "result"))


def _percent(moisture: float) -> float:
    return round(moisture * 100, 9) if moisture < 1 else moisture
