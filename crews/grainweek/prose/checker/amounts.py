"""Judges figures: each against the facts that its clause can be about, and no others."""

from dataclasses import replace

from grainweek.prose.checker.figures import UNREADABLE, WrittenFigure
from grainweek.prose.checker.frames import Frame, Said
from grainweek.prose.checker.readings import Reading, Readings
from grainweek.prose.checker.state import CheckState
from grainweek.prose.checker.values import Lookup, Value
from grainweek.prose.checker.verdicts import Verdict


def judge_figure(said: Said, frame: Frame, state: CheckState) -> tuple[Verdict, Reading | None]:
    """The verdict, and the reading that it rests on."""
    reasons, written = state.reasons, state.written(said.token)
    if said.figure.unit == UNREADABLE:
        return reasons.refusal("unreadable", figure=written), None
    tried = []
    for reading in Readings(said, frame, state):
        if reading.values and not frame.negates("figure") and _bears_out(reading, said, state):
            return reasons.agreement(reading.values), reading
        tried.append(reading)
    if backing := _calculated(said, frame, state) or _aim(said, state):
        return reasons.agreement([backing]), None
    if likeliest := next((reading for reading in tried if reading.values), None):
        return reasons.on(False, likeliest.values, "wrong_figure", figure=written), likeliest
    reason = reasons.say("no_fact", figure=written)
    nearest = [*(Lookup(subjects=reading.query.subjects) for reading in tried[:1]), Lookup()]
    if reference := next(filter(None, map(state.values.level, nearest)), None):
        reason = reasons.say("for_reference", reason=reason, truth=reasons.truth(reference))
    return Verdict(False, reason), next(iter(tried), None)


def _bears_out(reading: Reading, said: Said, state: CheckState) -> bool:
    values = [
        replace(value, number=value.number * reading.sign if reading.sign else abs(value.number))
        for value in reading.values
    ]
    if reading.role == "change" and any(value.number < 0 for value in values):
        return False
    if not said.upper:
        return all(state.agrees(reading.figure, value) for value in values)
    numbers = [number for value in values for number in state.in_units_of(reading.figure, value)[:1]]
    return len(numbers) == len(values) and _spans(reading.figure, said.upper.value, numbers)


def _spans(first: WrittenFigure, second: WrittenFigure, numbers: list[float]) -> bool:
    """A range holds every value, and is not much wider than several of them."""
    low, high = sorted((first, second), key=lambda end: end.number)
    least, most = min(numbers), max(numbers)
    if least < low.number - low.step / 2 or most > high.number + high.step / 2:
        return False
    ends = ((low, "just_over", least), (high, "just_under", most))
    return len(numbers) == 1 or all(end.agrees(at) or replace(end, hedge=hedge).agrees(at) for end, hedge, at in ends)


def _calculated(said: Said, frame: Frame, state: CheckState) -> Value | None:
    """A tool's result backs any figure of its value and unit, but for one plainly given as the period's own weight."""
    figure, own = said.figure, state.with_lead(said.own)
    plain = own.has("flow") and own.values("when") == ["current"] and set(own.values("measure")) <= {"net", "weight"}
    worked = own.has("sum", "average", "each") or frame.clause.has("word", "with", "except") or state.context.advice
    if plain and not worked and figure.unit == "kg" and said.roles == ("level",):
        return None
    for fact in state.values.extra:
        same_unit = figure.unit in (None, fact.unit) or (figure.unit, fact.unit) == ("times", "number")
        if fact.flow == "calculated" and same_unit and state.agrees(figure, Value(abs(fact.value), fact.unit, (fact,))):
            return Value.of(fact)
    return None


def _aim(said: Said, state: CheckState) -> Value | None:
    """Advice to dry the maize to 14% aims at its base, as does 按14%标准水分折算."""
    if not (state.context.advice or "standard" in said.own.values("measure")) or said.figure.unit != "percent":
        return None
    grains = [
        one for one in state.book.subjects("intake", "grain") if one.grain in (said.own.values("grain") or [one.grain])
    ]
    bases = (state.values.level(Lookup(measure="base_moisture").about(grain)) for grain in grains)
    return next((base for base in bases if base and replace(said.figure, hedge=None).agrees(base.number)), None)
