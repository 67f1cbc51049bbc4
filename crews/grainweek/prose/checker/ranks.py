"""Judges superlatives and places in an order."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from grainweek.facts import ALL, Subject
from grainweek.prose.checker.clauses import SUBJECTS
from grainweek.prose.checker.frames import Frame
from grainweek.prose.checker.state import CheckState
from grainweek.prose.checker.values import MEANS, Lookup, Value, is_among, only, parts_of
from grainweek.prose.checker.verdicts import Verdict

_NEXT = 0


class RankedRow(NamedTuple):
    subject: Subject
    size: float
    value: Value


def rank_of(frame: Frame, state: CheckState) -> tuple[str, int]:
    """Which end of the order is meant, and the place from it."""
    end, last_place = state.context.rank
    # 从第二位退到第三位 claims the last.
    place = next(reversed(frame.words.values("place")), None)
    if place is None:
        return frame.first("rank"), 1
    goes_on = place == _NEXT or state.context.said
    return frame.first("rank") or (end if goes_on else "max"), place or last_place + 1


def judge_rank(frame: Frame, state: CheckState, query: Lookup) -> Iterator[Verdict]:
    end, place = rank_of(frame, state)
    of_bulk = end in ("most", "least") and not (frame.move or frame.own.has("measure") or frame.figures)
    if of_bulk and query.measure in MEANS and not frame.words.has("place"):
        query = replace(query, measure="net")
    last = state.context.last
    if end in ("max", "min") and state.context.said and last.measure in MEANS and not frame.own.has("measure", "flow"):
        # 水分12.8%，为各品种最低 ranks the moisture, however little of the grain there was.
        query = replace(query, measure=last.measure)
    verdicts = [
        _placed(frame, state, ranked, order, place)
        for ranked, part in _contests(frame, state, query)
        for order in _orders(frame, state, ranked, part, end)
    ]
    if verdicts:
        yield next((verdict for verdict in verdicts if verdict.ok), verdicts[0])
    elif frame.own.has("flow", "measure", *SUBJECTS) or (place > 1 and frame.own.has("each")):
        yield state.reasons.refusal("not_comparable")


def extreme(frame: Frame, state: CheckState, query: Lookup, part: str) -> Subject | None:
    """The day, say, that `the busiest day` is."""
    order = next(_orders(frame, state, query, part, rank_of(frame, state)[0]), None)
    return order[0].subject if order else None


def _contests(frame: Frame, state: CheckState, query: Lookup) -> Iterator[tuple[Lookup, str]]:
    """Who is ranked, and among what: 3号仓收小麦，进粮最多 may rank the bin or the grain."""
    subject = query.subjects[0]
    peers, parts = frame.words.values("peer"), parts_of(subject)
    if "week" in peers or (subject == ALL and "cumulative" in (query.when, *frame.own.values("when"))):
        yield replace(query, subjects=(replace(subject, week=state.book.period),), when="current"), "week"
        return
    for part in [part for part in parts if part in peers] or [part for part in parts if frame.own.has(part)] or parts:
        # A bin holds one grain as a rule, so it is ranked among all bins too.
        if part != "grain" or "bin" not in parts:
            yield query, part
        if "bin" in parts:
            yield query.about(*(only(one, part) for one in query.subjects)), part


def _ranks_changes(frame: Frame) -> bool:
    return frame.move in ("up", "down") and not frame.words.has("to")


def _orders(frame: Frame, state: CheckState, query: Lookup, part: str, end: str) -> Iterator[list[RankedRow]]:
    """Peers from first to last. Changes are ranked both by percentage and by size, as either may be meant."""
    peers = {peer: query.about(peer) for peer in state.values.peers(query, part)}
    turn = -1 if end in ("max", "most") else 1
    if _ranks_changes(frame):
        sign = 1 if frame.move == "up" else -1
        for form in ("change_pct", "change"):
            changes = {peer: state.values.change(one, state.other(one, frame), form) for peer, one in peers.items()}
            if rows := [RankedRow(peer, sign * value.number, value) for peer, value in changes.items() if value]:
                yield sorted(rows, key=lambda row: (row.size <= 0, turn * row.size))
        return
    rows = [RankedRow(peer, value.number, value) for peer, one in peers.items() if (value := state.values.level(one))]
    # An idle day is not always counted as the lightest.
    for order in filter(None, (rows, [row for row in rows if row.size])):
        yield sorted(order, key=lambda row: turn * row.size)


def _placed(frame: Frame, state: CheckState, query: Lookup, order: list[RankedRow], place: int) -> Verdict:
    wanted = order[place - 1 : place - 1 + len(query.subjects)]
    own = [row for row in order if is_among(row.subject, query.subjects)]
    holds = len(own) >= len(query.subjects) and [row.size for row in own[: len(wanted) or None]] == [
        row.size for row in wanted
    ]
    if frame.words.has("place", "respectively"):
        holds = holds and all(is_among(row.subject, [one]) for row, one in zip(own, query.subjects, strict=False))
    if _ranks_changes(frame):
        holds = holds and all(row.size > 0 for row in own)
    ok = holds != frame.negates("rank", "place")
    return state.reasons.on(ok, [row.value for row in (own if ok else wanted) or order], "wrong_rank")
