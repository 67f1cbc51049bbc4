"""Judges figures: each against the facts that its clause can be about, and no others."""

from dataclasses import replace

from grainweek.prose.checker.figures import UNREADABLE, Figure
from grainweek.prose.checker.frames import Frame, Said
from grainweek.prose.checker.readings import Reading, Readings
from grainweek.prose.checker.scene import Scene
from grainweek.prose.checker.values import Query, Value
from grainweek.prose.checker.verdicts import Verdict


def judge_figure(said: Said, frame: Frame, scene: Scene) -> tuple[Verdict, Reading | None]:
    """The verdict, and the reading that it rests on."""
    reasons, written = scene.reasons, scene.written(said.token)
    if said.figure.unit == UNREADABLE:
        return reasons.refusal("unreadable", figure=written), None
    tried = []
    for reading in Readings(said, frame, scene):
        if reading.values and not frame.negates("figure") and _bears_out(reading, said, scene):
            return reasons.agreement(reading.values), reading
        tried.append(reading)
    if backing := _calculated(said, frame, scene) or _aim(said, scene):
        return reasons.agreement([backing]), None
    if likeliest := next((reading for reading in tried if reading.values), None):
        return reasons.on(False, likeliest.values, "wrong_figure", figure=written), likeliest
    reason = reasons.say("no_fact", figure=written)
    nearest = [*(Query(subjects=reading.query.subjects) for reading in tried[:1]), Query()]
    if reference := next(filter(None, map(scene.values.level, nearest)), None):
        reason = reasons.say("for_reference", reason=reason, truth=reasons.truth(reference))
    return Verdict(False, reason), next(iter(tried), None)


def _bears_out(reading: Reading, said: Said, scene: Scene) -> bool:
    values = [
        replace(value, number=value.number * reading.sign if reading.sign else abs(value.number))
        for value in reading.values
    ]
    if reading.role == "change" and any(value.number < 0 for value in values):
        return False
    if not said.upper:
        return all(scene.agrees(reading.figure, value) for value in values)
    numbers = [number for value in values for number in scene.in_units_of(reading.figure, value)[:1]]
    return len(numbers) == len(values) and _spans(reading.figure, said.upper.value, numbers)


def _spans(first: Figure, second: Figure, numbers: list[float]) -> bool:
    """A range holds every value, and is not much wider than several of them."""
    low, high = sorted((first, second), key=lambda end: end.number)
    least, most = min(numbers), max(numbers)
    if least < low.number - low.step / 2 or most > high.number + high.step / 2:
        return False
    ends = ((low, "just_over", least), (high, "just_under", most))
    return len(numbers) == 1 or all(end.agrees(at) or replace(end, hedge=hedge).agrees(at) for end, hedge, at in ends)


def _calculated(said: Said, frame: Frame, scene: Scene) -> Value | None:
    """A tool's result backs any figure of its value and unit, but for one plainly given as the period's own weight."""
    figure, own = said.figure, scene.with_lead(said.own)
    plain = own.has("flow") and own.values("when") == ["current"] and set(own.values("measure")) <= {"net", "weight"}
    worked = own.has("sum", "average", "each") or frame.clause.has("word", "with", "except") or scene.context.advice
    if plain and not worked and figure.unit == "kg" and said.roles == ("level",):
        return None
    for fact in scene.values.extra:
        same_unit = figure.unit in (None, fact.unit) or (figure.unit, fact.unit) == ("times", "number")
        if fact.flow == "calculated" and same_unit and scene.agrees(figure, Value(abs(fact.value), fact.unit, (fact,))):
            return Value.of(fact)
    return None


def _aim(said: Said, scene: Scene) -> Value | None:
    """Advice to dry the maize to 14% aims at its base, as does 按14%标准水分折算."""
    if not (scene.context.advice or "standard" in said.own.values("measure")) or said.figure.unit != "percent":
        return None
    grains = [
        one for one in scene.book.subjects("intake", "grain") if one.grain in (said.own.values("grain") or [one.grain])
    ]
    bases = (scene.values.level(Query(measure="base_moisture").about(grain)) for grain in grains)
    return next((base for base in bases if base and replace(said.figure, hedge=None).agrees(base.number)), None)
