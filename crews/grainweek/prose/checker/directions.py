"""Judges a rise, a fall or a comparison that has no figure, and `only`."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from grainweek.prose.checker.clauses import MOVES, SUBJECTS
from grainweek.prose.checker.frames import Frame
from grainweek.prose.checker.state import CheckState
from grainweek.prose.checker.values import MEANS, Lookup, Value, is_among, only, parts_of
from grainweek.prose.checker.verdicts import Verdict

# In percent: how far a figure may move and still be called so, how far a slight move, and how little a sharp one.
_STILL = {"same": 0.05, "steady": 3, "stable": 10}
_SLIGHT, _SHARP = 15, 5

Pair = tuple[Lookup, Lookup]


def is_about_facts(frame: Frame, state: CheckState) -> bool:
    """储粮压力增大 and 工作平稳 are about something that the ledger does not hold."""
    if frame.move in (None, "either"):
        return False
    if "lean" in frame.words.values("degree"):
        # 偏高 has a yardstick only for a grain's moisture.
        query = state.likeliest(frame)[0]
        return query.measure == "moisture" and bool(query.subjects[0].grain or frame.own.has("each"))
    if frame.against or frame.figures or frame.own.has("measure"):
        return True
    tokens = [token for token in frame.clause.tokens if token.kind not in ("filler", "degree", "own", "whole")]
    at = next((index for index, token in enumerate(tokens) if token.kind in MOVES), 0)
    unknown = any(token.kind == "word" for token in tokens[max(at - 1, 0) : at + 2])
    return not unknown or (frame.own.has("flow", "each", *SUBJECTS) and frame.move != "stable")


def judge_move(frame: Frame, state: CheckState, query: Lookup, other: Lookup | None) -> Verdict:
    """`other` is what a figure of the clause has shown the comparison to be with."""
    if query.when == "cumulative" and not frame.against and frame.move == "up" and (total := state.values.level(query)):
        return state.reasons.agreement([total])
    pairs = [(query, other)] if other else list(_pairs(frame, state, query))
    outcomes = [outcome for pair in pairs if (outcome := moved(frame, state, *pair))]
    if not outcomes or (len(outcomes) < len(pairs) and not frame.own.has("each")):
        return state.reasons.refusal("not_comparable")
    holds = [held for held, _ in outcomes]
    ok = sum(holds) > len(holds) / 2 if "most" in frame.own.values("each") else all(holds)
    return state.reasons.on(ok, [value for held, value in outcomes if held == ok], "wrong_direction")


def _pairs(frame: Frame, state: CheckState, query: Lookup) -> Iterator[Pair]:
    members = state.members(query, frame)
    if (
        frame.move in _STILL
        and len(members) == 2
        and frame.own.values("measure")
        and frame.clause.has("with")
        and not frame.against
    ):
        yield query.about(members[0]), query.about(members[1])
    elif frame.own.has("sum") and len(members) > 1 and not frame.own.has("each"):
        yield query.about(*members), state.other(query.about(*members), frame)
    else:
        for member in members:
            yield from _sides(frame, state, query.about(member))


def _sides(frame: Frame, state: CheckState, query: Lookup) -> Iterator[Pair]:
    """One subject against each of those that it is compared with, or against their sum."""
    other = state.other(query, frame)
    if frame.against.has("each") and not frame.against.has(*SUBJECTS):
        part = next(iter(frame.against.values("peer") or parts_of(query.subjects[0])), "grain")
        query = query.about(only(query.subjects[0], part))
        other = query.about(*(peer for peer in state.values.peers(query, part) if not is_among(peer, query.subjects)))
    if frame.against.has("sum"):
        yield query, other
    else:
        yield from ((query, other.about(subject)) for subject in other.subjects)
    if "streak" in frame.words.values("degree") and other == replace(query, when="previous") and not frame.figures:
        yield other, replace(query, when=state.book.period.previous().previous())


def moved(frame: Frame, state: CheckState, query: Lookup, other: Lookup) -> tuple[bool, Value] | None:
    """Whether the first stands to the second as the clause says, and by how much they differ."""
    gap = state.values.change(query, other, "change")
    if not gap:
        return None
    relative = state.values.change(query, other, "change_pct")
    size = abs(relative.number) if relative else float("inf") if gap.number else 0
    degrees = frame.words.values("degree")
    overstated = "sharp" in degrees and size < _SHARP and query.measure not in MEANS
    understated = "slight" in degrees and size > _SLIGHT
    if frame.move in _STILL:
        holds = size <= _STILL["steady" if frame.move == "stable" and query.measure in MEANS else frame.move]
    else:
        holds = gap.number * (1 if frame.move == "up" else -1) > 0 and not overstated and not understated
    return holds != frame.negates(*MOVES), relative if relative and (overstated or understated) else gap


def says_only(frame: Frame) -> bool:
    """只有玉米增加 does, and 大豆只有10车 does not."""
    words = frame.words
    named = any(word.kind == "only" and after.kind in SUBJECTS for word, after in pairwise(words))
    claims = bool(frame.move) or (frame.own.has("flow") and not frame.figures)
    return claims and (named or "anywhere" in words.values("only"))


def judge_only(frame: Frame, state: CheckState, query: Lookup) -> Iterator[Verdict]:
    """No other grain moved that way, or had any such trade."""
    parts = parts_of(query.subjects[0])
    for part in ([part for part in parts if frame.own.has(part)] or parts)[:1]:
        rest = [query.about(peer) for peer in state.values.peers(query, part) if not is_among(peer, query.subjects)]
        if frame.move:
            outcomes = (moved(frame, state, one, state.other(one, frame)) for one in rest)
            also = [outcome[1] for outcome in outcomes if outcome and outcome[0]]
        else:
            also = [value for value in map(state.values.level, rest) if value and value.number]
        if also:
            yield state.reasons.on(False, also, "not_only")
