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
from grainweek.prose.checker.scene import Scene
from grainweek.prose.checker.values import MEANS, Query, without
from grainweek.prose.checker.verdicts import Verdict

Judged = Iterator[tuple[Clause, Verdict]]


def read(sentences: Iterator[Sentence], scene: Scene) -> Judged:
    under_advice = False
    for sentence in sentences:
        scene.context = Context() if sentence.heading else scene.context.next_sentence()
        context = scene.context
        context.advice = under_advice and not sentence.heading
        yield from _clauses(sentence.clauses, scene)
        if sentence.heading:
            under_advice = context.advice
            context.lead = Mention(word for word in context.lead.without("whole") if word.value != "current")
        elif context.lead:
            context.note(scene.likeliest(Frame(Clause("stop"), Mention()))[0])
            context.lead = Mention()


def _clauses(clauses: list[Clause], scene: Scene) -> Judged:
    for index, clause in enumerate(clauses):
        if clause.tokens:
            yield from ((clause, verdict) for verdict in _clause(index, clauses, scene))
        outside = scene.context
        for aside in clause.asides:
            scene.context = replace(outside)
            yield from _clauses(aside, scene)
        scene.context = outside


def _clause(index: int, clauses: list[Clause], scene: Scene) -> Iterator[Verdict]:
    clause, context = clauses[index], scene.context
    if clause.has("endless"):
        yield scene.reasons.refusal("endless")
        return
    if clause.has("quote"):
        context.lead = Mention()
        yield from quotes.judge_quote(clause.tokens[0], scene)
        return
    frame = frame_of(clause, meaningful(clause, scene.book.period, bool(context.move)), scene.uniform.text)
    imperative = clause.tokens[0].kind == "advice" and not frame.move
    context.advice = context.advice or imperative or "advice" in frame.words.values("advice")
    findings.follow(frame, scene)
    _borrow(frame, clauses[index + 1 :], scene)
    yield from remarks.judge_accusation(frame, scene)
    yield from findings.judge_tickets(frame, scene)
    if not context.advice:
        yield from remarks.judge_cause(index, clauses, scene)
        yield from remarks.judge_names(frame, scene)
        yield from remarks.judge_bin(frame, scene)
        yield from remarks.judge_unbacked(frame, scene)
        yield from findings.judge_all_clear(frame, scene)
    yield from _claims(frame, scene, last=index + 1 == len(clauses))


def _borrow(frame: Frame, later: list[Clause], scene: Scene) -> None:
    """Take from later clauses what this one leaves open: `12 t of soybean, a single load, went out`."""
    context = scene.context
    plain = [one for one in later if not one.has("figure", "rank", "advice", "quote", "cause", "not", *MOVES)]
    borrowed: list[Token] = []
    context.has_flow = context.has_flow or scene.with_lead(frame.own).has("flow")
    if frame.figures and not context.has_flow:
        borrowed += [token for clause in plain for token in clause.tokens if token.kind == "flow"][:1]
    if frame.words.has("rank") and not scene.with_lead(frame.own).has(*SUBJECTS, "day_step"):
        naming = [one for one in later if one.has("figure", "rank", *SUBJECTS, *MOVES)]
        following = [one for one in naming[:1] if one in plain or not (context.said or one.has("rank"))]
        borrowed += _ranked_subject(frame, following, scene)
    for mention in (frame.own, *(said.own for said in frame.figures if said.own is not frame.own)):
        mention.extend(borrowed)
    exceptions = [Mention(one.tokens).only(*SUBJECTS) for one in plain[:1] if one.has("except")]
    context.excepted = next((found for found in (frame.excepted, *exceptions) if found is not None), context.excepted)


def _ranked_subject(frame: Frame, following: list[Clause], scene: Scene) -> list[Token]:
    """单日最高600吨 is about the busiest day, named after it or not at all."""
    context, peers = scene.context, scene.peers_named(frame.own)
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
    found = ranks.extreme(frame, scene, query.about(without(query.subjects[0], part)), part)
    return [frame.words[0]._replace(kind=part, value=getattr(found, part))] if found else []


def _claims(frame: Frame, scene: Scene, last: bool) -> Iterator[Verdict]:
    context = scene.context
    readings: list[Reading] = []
    for said in frame.figures:
        if context.advice and said.figure.spelled and said.figure.unit in ("count", "days", "weeks"):
            continue  # 每两天查一次粮温 counts nothing in the ledger
        verdict, reading = _figure(said, frame, scene)
        readings += [reading] if reading and not said.total else []
        yield replace(verdict, figure=said.token._replace(end=(said.upper or said.token).end))
    about = [reading.query for reading in readings if reading.role != "other"] or [one.query for one in readings[:1]]
    relates = frame.words.has("rank", "place") or directions.is_about_facts(frame, scene) or directions.says_only(frame)
    # What is advised or supposed is not claimed, and a finding's `too high` has no fact to be held against.
    if (not context.advice or (frame.against.has("when") and not frame.words.has("advice"))) and not context.focus:
        if relates:
            verdicts, query = _relations(frame, scene, readings, about[-1:] or scene.likeliest(frame))
            about = about or [query]
            yield from verdicts
        elif not frame.figures and (last or frame.words.has("not")):
            yield from remarks.judge_presence(frame, scene)
    _carry(frame, context, about, readings)


def _figure(said: Said, frame: Frame, scene: Scene) -> tuple[Verdict, Reading | None]:
    of_finding = findings.judge_figure(said, frame, scene)
    if of_finding and (of_finding.ok or scene.context.focus == "ticket" or not scene.context.findings):
        return of_finding, None
    if counts.is_count(said, frame, scene):
        return counts.judge_count(said, frame, scene), None
    verdict, reading = amounts.judge_figure(said, frame, scene)
    return (of_finding, None) if of_finding and not verdict.ok and scene.context.focus else (verdict, reading)


def _relations(frame: Frame, scene: Scene, readings: list[Reading], about: list[Query]) -> tuple[list[Verdict], Query]:
    """The verdicts on a clause's rank, direction and `only`, for the first of its readings that bears them all out."""
    if frame.words.has("place") and scene.context.ranked:
        frame.move = frame.move or scene.context.move
    # In `1.65 million yuan at an unchanged price`, the direction is the price's.
    qualified = [noun.value for word, noun in pairwise(frame.words) if (word.kind, noun.kind) == ("move", "measure")]
    about = [*about, *(replace(about[0], measure=measure) for measure in qualified if readings and measure in MEANS)]
    attempts = [(list(_related(frame, scene, readings, query)), query) for query in about]
    verdicts, query = next((pair for pair in attempts if all(one.ok for one in pair[0])), attempts[0])
    if frame.words.has("rank", "place"):
        end, place = ranks.rank_of(frame, scene)
        scene.context.rank = end, place + len(query.subjects) - 1
    return verdicts, query.about(*scene.members(query, frame))


def _related(frame: Frame, scene: Scene, readings: list[Reading], query: Query) -> Iterator[Verdict]:
    ranked = frame.words.has("rank", "place")
    if ranked:
        yield from ranks.judge_rank(frame, scene, query)
    sizes = [said for said in frame.figures if not counts.is_count(said, frame, scene)]
    counted = counts.counts_movers(frame) and len(sizes) < len(frame.figures)
    # A change was judged with its sign, and one that a tool worked out may have no sides to compare.
    calculated = not readings and not frame.against and any("change" in said.roles for said in sizes)
    added = bool(readings) and "adding" in frame.words.values("degree")
    sized = calculated or added or any(reading.role == "change" for reading in readings)
    ranks_the_move = ranked and not (frame.figures and frame.words.has("to"))
    if directions.is_about_facts(frame, scene) and not (sized or counted or ranks_the_move):
        other = next((reading.other for reading in readings if reading.other and frame.words.has("than")), None)
        yield directions.judge_move(frame, scene, query, other)
    if directions.says_only(frame):
        yield from directions.judge_only(frame, scene, query)


def _carry(frame: Frame, context: Context, about: list[Query], readings: list[Reading]) -> None:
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
