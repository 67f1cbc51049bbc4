"""Reads a text clause by clause, passing each claim to its judge and keeping the context up to date."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from grainweek.facts import ALL
from grainweek.prose.checker import amounts, counts, directions, findings, quotes, ranks, remarks
from grainweek.prose.checker.clauses import MOVES, SUBJECTS, Clause, Sentence
from grainweek.prose.checker.context import Context
from grainweek.prose.checker.frames import Frame, Mention, Said, frame_of
from grainweek.prose.checker.lexicon import Token
from grainweek.prose.checker.queries import queries
from grainweek.prose.checker.readings import Reading
from grainweek.prose.checker.rewrites import meaningful
from grainweek.prose.checker.state import CheckState
from grainweek.prose.checker.values import MEANS, Lookup, without
from grainweek.prose.checker.verdicts import Verdict

Judged = Iterator[tuple[Clause, Verdict]]


def read(sentences: Iterator[Sentence], state: CheckState) -> Judged:
    under_advice = False
    for sentence in sentences:
        state.context = Context() if sentence.heading else state.context.next_sentence()
        context = state.context
        context.advice = under_advice and not sentence.heading
        yield from _clauses(sentence.clauses, state)
        if sentence.heading:
            under_advice = context.advice
            context.lead = Mention(word for word in context.lead.without("whole") if word.value != "current")
        elif context.lead:
            context.note(state.likeliest(Frame(Clause("stop"), Mention()))[0])
            context.lead = Mention()


def _clauses(clauses: list[Clause], state: CheckState) -> Judged:
    for index, clause in enumerate(clauses):
        if clause.tokens:
            yield from ((clause, verdict) for verdict in _clause(index, clauses, state))
        outside = state.context
        for aside in clause.asides:
            state.context = replace(outside)
            yield from _clauses(aside, state)
        state.context = outside


def _clause(index: int, clauses: list[Clause], state: CheckState) -> Iterator[Verdict]:
    clause, context = clauses[index], state.context
    if clause.has("endless"):
        yield state.reasons.refusal("endless")
        return
    if clause.has("quote"):
        context.lead = Mention()
        yield from quotes.judge_quote(clause.tokens[0], state)
        return
    frame = frame_of(clause, meaningful(clause, state.book.period, bool(context.move)), state.uniform.text)
    imperative = clause.tokens[0].kind == "advice" and not frame.move
    context.advice = context.advice or imperative or "advice" in frame.words.values("advice")
    findings.follow(frame, state)
    _borrow(frame, clauses[index + 1 :], state)
    yield from remarks.judge_accusation(frame, state)
    yield from findings.judge_tickets(frame, state)
    if not context.advice:
        yield from remarks.judge_cause(index, clauses, state)
        yield from remarks.judge_names(frame, state)
        yield from remarks.judge_bin(frame, state)
        yield from remarks.judge_unbacked(frame, state)
        yield from findings.judge_all_clear(frame, state)
    yield from _claims(frame, state, last=index + 1 == len(clauses))


def _borrow(frame: Frame, later: list[Clause], state: CheckState) -> None:
    """Take from later clauses what this one leaves open: `12 t of soybean, a single load, went out`."""
    context = state.context
    plain = [one for one in later if not one.has("figure", "rank", "advice", "quote", "cause", "not", *MOVES)]
    borrowed: list[Token] = []
    context.has_flow = context.has_flow or state.with_lead(frame.own).has("flow")
    if frame.figures and not context.has_flow:
        borrowed += [token for clause in plain for token in clause.tokens if token.kind == "flow"][:1]
    if frame.words.has("rank") and not state.with_lead(frame.own).has(*SUBJECTS, "day_step"):
        naming = [one for one in later if one.has("figure", "rank", *SUBJECTS, *MOVES)]
        following = [one for one in naming[:1] if one in plain or not (context.said or one.has("rank"))]
        borrowed += _ranked_subject(frame, following, state)
    for mention in (frame.own, *(said.own for said in frame.figures if said.own is not frame.own)):
        mention.extend(borrowed)
    exceptions = [Mention(one.tokens).only(*SUBJECTS) for one in plain[:1] if one.has("except")]
    context.excepted = next((found for found in (frame.excepted, *exceptions) if found is not None), context.excepted)


def _ranked_subject(frame: Frame, following: list[Clause], state: CheckState) -> list[Token]:
    """单日最高600吨 is about the busiest day, named after it or not at all."""
    context, peers = state.context, state.peers_named(frame.own)
    subject = context.last.subjects[0] if context.said else ALL
    known = any(getattr(subject, peer) for peer in peers) if peers else subject != ALL
    other_end = frame.figures and context.ranked and subject.day
    if "week" in frame.words.values("peer") or frame.words.has("pronoun") or (known and not other_end):
        return []
    named = [token for clause in following for token in clause.tokens if token.kind in (peers or SUBJECTS)]
    if named or not frame.figures:
        return named
    part = next(iter(peers), "day")
    query = next(queries(frame.own, frame, context, frame.figures[0].figure.unit))
    found = ranks.extreme(frame, state, query.about(without(query.subjects[0], part)), part)
    return [frame.words[0]._replace(kind=part, value=getattr(found, part))] if found else []


def _claims(frame: Frame, state: CheckState, last: bool) -> Iterator[Verdict]:
    context = state.context
    readings: list[Reading] = []
    for said in frame.figures:
        if context.advice and said.figure.spelled and said.figure.unit in ("count", "days", "weeks"):
            continue  # 每两天查一次粮温 counts nothing in the ledger
        verdict, reading = _figure(said, frame, state)
        readings += [reading] if reading and not said.total else []
        yield replace(verdict, figure=said.token._replace(end=(said.upper or said.token).end))
    about = [reading.query for reading in readings if reading.role != "other"] or [one.query for one in readings[:1]]
    relates = frame.words.has("rank", "place") or directions.is_about_facts(frame, state) or directions.says_only(frame)
    # What is advised or supposed is not claimed, and a finding's `too high` has no fact to be held against.
    if (not context.advice or (frame.against.has("when") and not frame.words.has("advice"))) and not context.focus:
        if relates:
            verdicts, query = _relations(frame, state, readings, about[-1:] or state.likeliest(frame))
            about = about or [query]
            yield from verdicts
        elif not frame.figures and (last or frame.words.has("not")):
            yield from remarks.judge_presence(frame, state)
    _carry(frame, context, about, readings)


def _figure(said: Said, frame: Frame, state: CheckState) -> tuple[Verdict, Reading | None]:
    of_finding = findings.judge_figure(said, frame, state)
    if of_finding and (of_finding.ok or state.context.focus == "ticket" or not state.context.findings):
        return of_finding, None
    if counts.is_count(said, frame, state):
        return counts.judge_count(said, frame, state), None
    verdict, reading = amounts.judge_figure(said, frame, state)
    return (of_finding, None) if of_finding and not verdict.ok and state.context.focus else (verdict, reading)


def _relations(
    frame: Frame, state: CheckState, readings: list[Reading], about: list[Lookup]
) -> tuple[list[Verdict], Lookup]:
    """The verdicts on a clause's rank, direction and `only`, for the first of its readings that bears them all out."""
    if frame.words.has("place") and state.context.ranked:
        frame.move = frame.move or state.context.move
    # In `1.65 million yuan at an unchanged price`, the direction is the price's.
    qualified = [noun.value for word, noun in pairwise(frame.words) if (word.kind, noun.kind) == ("move", "measure")]
    about = [*about, *(replace(about[0], measure=measure) for measure in qualified if readings and measure in MEANS)]
    attempts = [(list(_related(frame, state, readings, query)), query) for query in about]
    verdicts, query = next((pair for pair in attempts if all(one.ok for one in pair[0])), attempts[0])
    if frame.words.has("rank", "place"):
        end, place = ranks.rank_of(frame, state)
        state.context.rank = end, place + len(query.subjects) - 1
    return verdicts, query.about(*state.members(query, frame))


def _related(frame: Frame, state: CheckState, readings: list[Reading], query: Lookup) -> Iterator[Verdict]:
    ranked = frame.words.has("rank", "place")
    if ranked:
        yield from ranks.judge_rank(frame, state, query)
    sizes = [said for said in frame.figures if not counts.is_count(said, frame, state)]
    counted = counts.counts_movers(frame) and len(sizes) < len(frame.figures)
    # A change was judged with its sign, and one that a tool worked out may have no sides to compare.
    calculated = not readings and not frame.against and any("change" in said.roles for said in sizes)
    added = bool(readings) and "adding" in frame.words.values("degree")
    sized = calculated or added or any(reading.role == "change" for reading in readings)
    ranks_the_move = ranked and not (frame.figures and frame.words.has("to"))
    if directions.is_about_facts(frame, state) and not (sized or counted or ranks_the_move):
        other = next((reading.other for reading in readings if reading.other and frame.words.has("than")), None)
        yield directions.judge_move(frame, state, query, other)
    if directions.says_only(frame):
        yield from directions.judge_only(frame, state, query)


def _carry(frame: Frame, context: Context, about: list[Lookup], readings: list[Reading]) -> None:
    context.against = frame.against or context.against
    if not about:
        if not context.advice and not frame.negates("flow", "grain", "measure"):
            context.lead = Mention([*frame.own, *frame.words.only("per")]).filled_from(context.lead)
        return
    for query in about:
        context.note(query, passing=not frame.figures and not frame.move)
    if frame.figures and frame.figures[0].place[1] > 1:
        context.note(about[0].about(*dict.fromkeys(query.subjects[0] for query in about)))
    signs = [reading.sign for reading in readings if reading.role == "change"]
    if frame.excepted is None and frame.own.has(*SUBJECTS):
        context.excepted = None
    context.lead = Mention()
    context.move = frame.move or next(("up" if sign > 0 else "down" for sign in signs if sign), None)
    context.changed = bool(signs) or (bool(frame.move) and not readings)
    context.other = readings[-1].other if readings else None
    context.ranked = frame.words.has("rank", "place") or (context.ranked and not frame.own.has(*SUBJECTS))
    context.figures = [*(reading.figure for reading in readings[::-1]), *context.figures[:8]]
