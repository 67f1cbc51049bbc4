"""Judges how many grains, bins, days or weeks there are said to be."""

from dataclasses import replace
from itertools import pairwise, takewhile

from grainweek.facts import ALL, Subject
from grainweek.prose.checker.clauses import SUBJECTS
from grainweek.prose.checker.directions import moved, says_only
from grainweek.prose.checker.frames import COUNTED, Frame, Said
from grainweek.prose.checker.queries import subjects_in
from grainweek.prose.checker.readings import SIGNS
from grainweek.prose.checker.state import CheckState
from grainweek.prose.checker.values import Lookup, without
from grainweek.prose.checker.verdicts import Verdict
from grainweek.prose.naming import subject_name

_MOST_NAMED = 8


def is_count(said: Said, frame: Frame, state: CheckState) -> bool:
    """`The highest of the four` counts, though it does not say what."""
    figure = said.figure
    bare = figure.spelled and figure.unit is None and said.roles != ("change",) and not state.context.counting_findings
    counts_else = frame.words.has("to", "at", "alarm", "rule") or "loads" in frame.own.values("measure")
    # `37 loads came in and five went out`
    after_loads = any(one.unit == "loads" for one in state.context.figures[:1]) and frame.own.has("flow")
    counts_else = counts_else or (after_loads and not frame.words.has("rank", "each"))
    return figure.unit in COUNTED or (bare and not counts_else) or (figure.unit == "count" and said.own.has("peer"))


def counts_movers(frame: Frame) -> bool:
    """`Three grains fell` says how many fell, where `all four grains fell` says that each did."""
    singled_out = (
        frame.own.has("each", *SUBJECTS) or frame.words.has("rank") or says_only(frame) or frame.against.has("each")
    )
    return bool(frame.move) and not singled_out


def judge_count(said: Said, frame: Frame, state: CheckState) -> Verdict:
    part = COUNTED.get(said.figure.unit or "") or next(iter(frame.own.values("peer")), "grain")
    query = state.likeliest(replace(frame, own=frame.own.without(part)))[0]
    query = query.about(without(query.subjects[0], part) if frame.own.has(*SUBJECTS) or part == "week" else ALL)
    if query.flow == "stock":
        query = query.about(without(query.subjects[0], "day"))
    if part == "week":
        return _judge_weeks(said, frame, state, query)
    groups = _groups(said, frame, state, query, part)
    found = next((group for group in groups if group and said.figure.agrees(len(group))), None)
    shown = found or groups[0]
    names = [subject_name(one, state.reasons.wording) for one in shown[:_MOST_NAMED]]
    return _verdict(bool(found), state.reasons.say("counted", count=len(shown), names=names), said, state)


def _groups(said: Said, frame: Frame, state: CheckState, query: Lookup, part: str) -> list[list[Subject]]:
    peers = {peer: query.about(peer) for peer in state.values.peers(query, part)}
    active = [peer for peer, one in peers.items() if (value := state.values.level(one)) and value.number]
    if counts_movers(frame) and not said.own.has("whole"):
        outcomes = {peer: moved(frame, state, one, state.other(one, frame)) for peer, one in peers.items()}
        return [[peer for peer, outcome in outcomes.items() if outcome and outcome[0]]]
    named = list(subjects_in(frame.own.only(part), state.context)) or state.context.named(part)
    if "rest" in frame.words.values("each"):
        apart = subjects_in(state.context.excepted, state.context) if state.context.excepted else named
        return [[peer for peer in active if peer not in apart]]
    if frame.own.has("flow") and not frame.own.has(part):
        return [active, list(peers)] if part == "day" and not frame.clause.has("only") else [active]
    return [active, list(peers), named, state.book.subjects("stock", part)]


def _judge_weeks(said: Said, frame: Frame, state: CheckState, query: Lookup) -> Verdict:
    """A run of rises or falls, or else the season's length."""
    if not frame.move:
        season = state.book.cumulative
        return _verdict(said.figure.agrees(season.length / 7), state.reasons.wording.dates(season), said, state)
    weeks = [
        value for week in state.values.peers(query, "week")[::-1] if (value := state.values.level(query.about(week)))
    ]
    if not weeks or weeks[0].facts[0].period != state.book.period:
        return state.reasons.refusal("not_comparable")
    steps = (SIGNS.get(frame.move, 0) * (later.number - earlier.number) > 0 for later, earlier in pairwise(weeks))
    run = sum(takewhile(bool, steps))
    return state.reasons.on(said.figure.agrees(run), weeks, "wrong_figure", figure=state.written(said.token))


def _verdict(ok: bool, truth: str, said: Said, state: CheckState) -> Verdict:
    return Verdict(
        ok, state.reasons.say("agrees" if ok else "wrong_figure", truth=truth, figure=state.written(said.token))
    )
