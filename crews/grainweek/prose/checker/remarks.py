"""Judges what no figure can back: causes, accusations, and grains, bins, dates or plans that the ledger lacks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from grainweek.facts import ALL, Flow, Span, Subject
from grainweek.grains import Bin, Grain
from grainweek.period import DAY, Period
from grainweek.prose.checker.clauses import MOVES, SUBJECTS, Clause
from grainweek.prose.checker.frames import Frame
from grainweek.prose.checker.state import CheckState
from grainweek.prose.checker.values import Lookup, is_among
from grainweek.prose.checker.verdicts import Verdict
from grainweek.prose.naming import subject_name

_TRADE: tuple[Flow, ...] = ("intake", "outbound")
_SPANS: tuple[Span, ...] = ("current", "previous", "cumulative")
_MOST_NAMED = 12
_FULL = 95  # percent of capacity
# What a measure explains by arithmetic alone. That a price moved a weight is a guess, however likely.
_EXPLAINS = {
    "price": {"price", "amount"},
    "moisture": {"moisture", "deduction", "settled", "standard"},
    "impurity": {"impurity", "deduction", "settled"},
    "other": set[str](),
}


def judge_accusation(frame: Frame, state: CheckState) -> Iterator[Verdict]:
    if frame.words.has("accusation") and not frame.words.has("guard", "not"):
        yield state.reasons.refusal("accusation")


def judge_cause(index: int, clauses: Sequence[Clause], state: CheckState) -> Iterator[Verdict]:
    """A cause may only be a part of the whole, or a term of its sum: `intake fell because japonica fell`."""
    clause = clauses[index]
    marker = next((token.value for token in clause.tokens if token.kind == "cause"), None)
    cause = clauses[index - 1] if marker == "after" and index else clause
    if marker == "before" and len(clause.tokens) == 1 and index + 1 < len(clauses):
        cause = clauses[index + 1]
    effects = [other for other in clauses if other is not cause]
    if marker == "maybe":
        # `as`, `after` and 随着 have other uses, so only an unknown event beside a rise or a fall counts.
        asserted = _unknown_words(cause) > 1 and not cause.has("figure") and any(one.has("move") for one in effects)
    else:
        asserted = bool(marker) and not _is_in_ledger(cause, effects, state)
    # `The ledger does not show whether` and 因台账没有… assert no cause.
    denied = clause.has("not") and not (marker and clause.has("outside"))
    denied = denied or (len(clause.tokens) == 1 and cause is not clauses[index - 1] and clauses[index - 1].has("not"))
    if (asserted or clause.has("outside")) and not denied:
        yield state.reasons.refusal("cause")


def _unknown_words(clause: Clause) -> float:
    """A Chinese character is half a word."""
    return sum(1 if token.value.isascii() else len(token.value) / 2 for token in clause.tokens if token.kind == "word")


def _is_in_ledger(cause: Clause, effects: list[Clause], state: CheckState) -> bool:
    if cause.has("rule", "ticket", "quote"):
        return True
    if _unknown_words(cause) >= (2 if cause.has("figure") else 1) or not cause.has("flow", "measure", *SUBJECTS):
        return False
    explained = {token.value for clause in effects for token in clause.tokens if token.kind == "measure"}
    explained.update(query.measure for query in state.context.said[:1] if cause.has("cause"))
    given = [token.value for token in cause.tokens if token.kind == "measure" and token.value in _EXPLAINS]
    return any(clause.has("advice") for clause in effects) or all(_EXPLAINS[measure] & explained for measure in given)


def judge_names(frame: Frame, state: CheckState) -> Iterator[Verdict]:
    """Whatever else is said of them, the grains, bins and dates must be the ledger's."""
    reasons, words = state.reasons, frame.words
    if words.has("not"):
        return
    for subject in _unknown_subjects(frame, state):
        reason = reasons.say("unknown_subject", name=subject_name(subject, reasons.wording))
        grains = [Grain(one.grain or "") for one in state.book.subjects("intake", "grain", "cumulative")]
        listed = subject.kind == "grain" and grains
        yield Verdict(
            False, reasons.say("known_grains", reason=reason, names=grains[:_MOST_NAMED]) if listed else reason
        )
    whens = (*words.values("day"), *words.values("when"))
    if not frame.figures and any(_is_outside(when, frame, state) for when in whens):
        yield reasons.refusal("outside_period", period=state.book.period)


def _unknown_subjects(frame: Frame, state: CheckState) -> Iterator[Subject]:
    named = [
        Subject(**{part: name}) for part in ("grain", "bin", "party", "vehicle") for name in frame.words.values(part)
    ]
    yield from (subject for subject in named if not _is_known(subject, state))
    grains = state.with_lead(frame.own).values("grain")
    for name in frame.own.values("bin") if grains and not frame.figures and not state.context.focus else ():
        pairs = [Subject(grain=grain, bin=name) for grain in grains]
        if _is_known(Subject(bin=name), state) and not any(_is_known(pair, state) for pair in pairs):
            yield pairs[0]


def _is_known(subject: Subject, state: CheckState) -> bool:
    book = state.book
    known = [fact.subject for fact in state.values.extra] + book.subjects("stock", subject.kind)
    known += [one for flow in _TRADE for span in _SPANS for one in book.subjects(flow, subject.kind, span)]
    if subject.party or subject.vehicle:
        known += [
            one
            for flow in _TRADE
            for one in book.split(flow, book.cumulative, subject.kind).subjects(flow, subject.kind)
        ]
    return any(is_among(other, [subject]) for other in known)


def _is_outside(when: object, frame: Frame, state: CheckState) -> bool:
    book, period = state.book, state.book.period
    end = when.end if isinstance(when, Period) else when
    told = any(end in (fact.period.start, fact.period.end) for fact in state.values.extra)
    if isinstance(when, str) or told or state.context.focus:
        return False
    if not isinstance(when, Period):
        return frame.own.has("flow") and when not in (*period.days(), period.start - DAY, book.cumulative.start)
    inside = when.start in period and when.end in period
    around = when.start <= period.start and period.end <= when.end
    month = when.is_month and (period.start in when or period.end in when)
    return not (inside or around or month or Subject(week=when) in book.subjects("intake", "week"))


def judge_unbacked(frame: Frame, state: CheckState) -> Iterator[Verdict]:
    """Claims with no figure that lean on a plan, a capacity, a yardstick or a test that there is no fact for."""
    if frame.words.has("not") or (state.context.focus and state.context.findings):
        return
    measures, reasons = frame.words.values("measure"), state.reasons
    if _compares_with_the_unknown(frame):
        yield reasons.refusal("not_comparable")
    if frame.figures:
        return
    sweeping = frame.own.has("each") or "anywhere" in frame.words.values("only")
    if sweeping and ("other" in measures or frame.words.has("grade")):
        yield reasons.refusal("no_fact", figure=state.written(frame.words.only("measure", "grade")[-1]))
    elif "plan" in measures and not any(fact.measure == "plan" for fact in state.book):
        yield reasons.refusal("no_plan")
    elif frame.words.has("done") and {"plan", "capacity_used"} & set(measures):
        query = Lookup("intake", "plan_progress") if "plan" in measures else Lookup("stock", "capacity_used")
        reached = state.values.level(query.about(*state.likeliest(frame)[0].subjects))
        least = 100 if "plan" in measures else _FULL
        yield (
            reasons.on(reached.number >= least, [reached], "wrong_direction")
            if reached
            else reasons.refusal("not_comparable")
        )


def _compares_with_the_unknown(frame: Frame) -> bool:
    """`Below the state minimum` has no other side that we know, and 比上周更旺 no direction."""
    kinds = [token.kind for token in frame.clause.tokens if token.kind not in ("filler", "own", "when")]
    if not frame.own.has("flow", "measure", *SUBJECTS) or ("than", "word") not in pairwise(kinds):
        return False
    return not frame.against if frame.move else not frame.figures and frame.against.has("when")


def judge_bin(frame: Frame, state: CheckState) -> Iterator[Verdict]:
    """`All of it went into Bin 3` needs that grain to have been in that bin."""
    context, book = state.context, state.book
    just_named = [one.grain for one in context.last.subjects if context.said and one.grain and not one.bin]
    grains = frame.own.values("grain") or (just_named if frame.own.has("flow") else [])
    if not grains or frame.figures or frame.words.has("not", "rank", *MOVES) or context.focus:
        return
    pairs = [one for flow in (*_TRADE, "stock") for one in book.subjects(flow, "grain+bin")]
    for name in frame.own.values("bin"):
        held = [one for one in pairs if one.bin == name]
        if held and not any(is_among(one, [Subject(grain=grain, bin=name) for grain in grains]) for one in held):
            kinds = list(dict.fromkeys(Grain(one.grain or "") for one in held))
            yield state.reasons.refusal("wrong_bin", bin=Bin(name), grains=kinds)


def judge_presence(frame: Frame, state: CheckState) -> Iterator[Verdict]:
    """`No soybean went out`, and `soybean went out`."""
    query = state.likeliest(frame)[0]
    if query.flow == "stock" or not frame.own.has("flow") or set(frame.own.values("measure")) - {"loads", "weight"}:
        return
    loads = (state.values.level(replace(query, measure="loads").about(one)) for one in state.members(query, frame))
    known = [value for value in loads if value]
    if frame.negates("flow") and not frame.words.has("alarm"):
        if some := [value for value in known if value.number]:
            yield state.reasons.on(False, some, "not_zero")
    elif query.subjects != (ALL,) and not frame.words.has("not") and (none := [one for one in known if not one.number]):
        yield state.reasons.on(False, none, "no_loads")
