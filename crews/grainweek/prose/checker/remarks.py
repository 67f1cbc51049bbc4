"""Judges what no figure can back: causes, accusations, and grains, bins, dates or plans that the ledger lacks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grainweek.facts import ALL, Subject
from grainweek.period import DAY, Period
from grainweek.prose.checker.clauses import SUBJECTS, Clause
from grainweek.prose.checker.frames import Frame
from grainweek.prose.checker.scene import Scene
from grainweek.prose.checker.values import Query
from grainweek.prose.checker.verdicts import Verdict
from grainweek.prose.naming import subject_name

# What a measure explains by arithmetic alone. That a price moved a weight is a guess, however likely.
_EXPLAINS = {
    "price": {"price", "amount"},
    "moisture": {"moisture", "deduction", "settled", "standard"},
    "impurity": {"impurity", "deduction", "settled"},
    "other": set[str](),
}


def judge_accusation(frame: Frame, scene: Scene) -> Iterator[Verdict]:
    if frame.words.has("accusation") and not frame.words.has("guard", "not"):
        yield scene.reasons.refusal("accusation")


def judge_cause(index: int, clauses: Sequence[Clause], scene: Scene) -> Iterator[Verdict]:
    """A cause may only be a part of the whole, or a term of its sum: `intake fell because japonica did`."""
    clause = clauses[index]
    marker = next((token for token in clause.tokens if token.kind == "cause"), None)
    if clause.has("outside") and (marker or not clause.has("not")):
        yield scene.reasons.refusal("cause")
    elif marker and not (index and clauses[index - 1].has("not") and not clauses[index - 1].has("figure", "move")):
        cause = clauses[index - 1] if marker.value == "after" and index else clause
        if len(clause.tokens) == 1 and marker.value == "before" and index + 1 < len(clauses):
            cause = clauses[index + 1]
        if not _is_in_ledger(cause, [other for other in clauses if other is not cause], scene):
            yield scene.reasons.refusal("cause")


def _is_in_ledger(cause: Clause, effects: list[Clause], scene: Scene) -> bool:
    if cause.has("rule", "ticket", "quote", "not"):
        return True
    unknown = sum(token.end - token.start > 1 or 0.5 for token in cause.tokens if token.kind == "word")
    if unknown >= 1 or not cause.has("flow", "measure", *SUBJECTS):
        return False
    explained = {token.value for clause in effects for token in clause.tokens if token.kind == "measure"}
    explained.add(scene.context.history[-1].measure if scene.context.history else "net")
    given = [token.value for token in cause.tokens if token.kind == "measure" and token.value in _EXPLAINS]
    return any(clause.has("advice") for clause in effects) or all(_EXPLAINS[measure] & explained for measure in given)


def judge_names(frame: Frame, scene: Scene) -> Iterator[Verdict]:
    """Whatever else is said of them, the grains, bins and dates must be the ledger's."""
    reasons, book, words = scene.reasons, scene.book, frame.words
    if words.has("not"):
        return
    for subject in [Subject(grain=grain) for grain in words.values("grain")] + [
        Subject(bin=name) for name in words.values("bin")
    ]:
        if not _is_known(subject, scene):
            reason = reasons.say("unknown_subject", name=subject_name(subject, reasons.wording))
            grains = [subject_name(one, reasons.wording) for one in book.subjects("intake", "grain", "cumulative")]
            yield Verdict(
                False,
                reasons.say("known_grains", reason=reason, names=grains[:12]) if subject.grain and grains else reason,
            )
    own = frame.own.filled_from(scene.context.lead)
    for name in frame.own.values("bin") if own.has("grain") and not frame.figures else ():
        pairs = [Subject(grain=grain, bin=name) for grain in own.values("grain")]
        if _is_known(Subject(bin=name), scene) and not any(_is_known(pair, scene) for pair in pairs):
            yield reasons.refusal("unknown_subject", name=subject_name(pairs[0], reasons.wording))
    if not frame.figures and any(
        _is_outside(when, frame, scene) for when in (*words.values("day"), *words.values("when"))
    ):
        yield reasons.refusal("outside_period", period=book.period)
    if "plan" in words.values("measure") and not frame.figures and not frame.move:
        yield from _judge_plan(frame, scene)


def _is_known(subject: Subject, scene: Scene) -> bool:
    queries = [Query("stock", "closing"), Query("stock", "net_intake")]
    queries += [
        Query(flow, when=when) for flow in ("intake", "outbound") for when in ("current", "previous", "cumulative")
    ]
    if any(scene.values.level(query.about(subject)) for query in queries):
        return True
    known = [fact.subject for fact in scene.values.extra] + [
        *scene.book.subjects("stock", "bin"),
        *scene.book.subjects("stock", "grain+bin"),
    ]
    return any(replace(other, site=None) == subject for other in known)


def _is_outside(when: object, frame: Frame, scene: Scene) -> bool:
    book = scene.book
    if isinstance(when, str):
        return False
    if any(fact.period == when or when in (fact.period.start, fact.period.end) for fact in scene.values.extra):
        return False
    if isinstance(when, Period):
        weeks = [subject.week for subject in book.subjects("intake", "week")]
        return when not in weeks and not (
            when.start <= book.period.end
            and when.end >= book.period.start
            and (when.length > 27 or (when.start in book.period and when.end in book.period))
        )
    return frame.own.has("flow") and when not in (*book.period.days(), book.period.start - DAY, book.cumulative.start)


def _judge_plan(frame: Frame, scene: Scene) -> Iterator[Verdict]:
    query = replace(
        next(scene.context.queries(frame.own, frame, None)), flow="intake", measure="plan_progress", when="cumulative"
    )
    progress = scene.values.level(query)
    if not progress and not any(fact.measure == "plan" for fact in scene.book):
        yield scene.reasons.refusal("no_plan")
    elif (
        progress
        and frame.words.values("measure")[0] == "plan_progress"
        and frame.clause.after != "colon"
        and not frame.words.has("so_far")
    ):
        yield scene.reasons.on(progress.number >= 100, [progress], "wrong_direction")


def judge_presence(frame: Frame, scene: Scene, query: Query) -> Verdict | None:
    """`No soybean went out`, and `soybean went out`."""
    if query.flow == "stock" or not frame.own.has("flow") or set(frame.own.values("measure")) - {"loads", "weight"}:
        return None
    values = [scene.values.level(replace(query, measure="loads").about(one)) for one in scene.members(query, frame)]
    some = [value for value in values if value and value.number]
    if frame.negates("flow"):
        return scene.reasons.on(False, some, "not_zero") if some else None
    none = [value for value in values if value and not value.number]
    if none and query.subjects != (ALL,) and not frame.words.has("not"):
        return scene.reasons.on(False, none, "no_loads")
    return None
