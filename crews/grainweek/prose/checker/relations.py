"""Judges what is said without a figure: directions, rankings, `only`, and how many grains or days there are."""

from collections.abc import Iterator
from dataclasses import replace

from grainweek.facts import ALL, Subject
from grainweek.prose.checker.clauses import SUBJECTS
from grainweek.prose.checker.frames import Frame, Mention, Said
from grainweek.prose.checker.scene import Scene
from grainweek.prose.checker.values import MEANS, UNIT_OF, Query, Value
from grainweek.prose.checker.verdicts import Verdict
from grainweek.prose.naming import subject_name

# Percentage changes within which a figure is "unchanged" or "steady", and beyond which a move is not slight or is sharp.
_SAME, _STEADY, _SLIGHT, _SHARP = 0.05, 3, 15, 5
COUNTED = {"grain": "grain", "bin": "bin", "site": "site", "days": "day", "weeks": "week"}


def readings(frame: Frame, scene: Scene, settled: Query | None) -> list[Query]:
    """A claim with two outcomes is too easily right by chance, so only the likeliest subject is tried."""
    if settled:
        return [settled]
    queries = list(scene.context.queries(frame.own, frame, None, change=bool(frame.move)))
    likeliest = next((query for query in queries if scene.values.level(query)), queries[0])
    return [query for query in queries if (query.subjects, query.when) == (likeliest.subjects, likeliest.when)]


def judge_move(frame: Frame, scene: Scene, queries: list[Query], other: Query | None) -> tuple[Verdict, Query]:
    verdicts = [(verdict, query) for query in queries if (verdict := _move(frame, scene, query, other))]
    unknown = scene.reasons.refusal("not_comparable"), queries[0]
    return next((pair for pair in verdicts if pair[0].ok), verdicts[0] if verdicts else unknown)


def _move(frame: Frame, scene: Scene, query: Query, other: Query | None) -> Verdict | None:
    if query.when == "cumulative" and not frame.against and frame.move == "up" and (total := scene.values.level(query)):
        return scene.reasons.on(True, [total], "")
    members = scene.members(query, frame)
    pairs = (
        [(query, other)]
        if other
        else [pair for subject in members for pair in _pairs(frame, scene, query.about(subject))]
    )
    if frame.move in ("same", "steady") and len(members) == 2 and not frame.against and not frame.own.has("each"):
        pairs = [(query.about(members[0]), query.about(members[1]))]
    if frame.own.has("sum") and len(members) > 1:
        pairs = list(_pairs(frame, scene, query.about(*members)))
    outcomes = [outcome for pair in pairs if (outcome := _moved(frame, scene, *pair))]
    if not outcomes or (len(outcomes) < len(pairs) and not frame.own.has("each")):
        return None
    holds = [holds != frame.negates("move", "compare") for holds, _ in outcomes]
    ok = sum(holds) > len(holds) / 2 if "most" in frame.own.values("each") else all(holds)
    shown = [value for held, (_, value) in zip(holds, outcomes, strict=True) if held == ok]
    return scene.reasons.on(ok, shown, "wrong_direction")


def _pairs(frame: Frame, scene: Scene, query: Query) -> Iterator[tuple[Query, Query]]:
    subject = query.subjects[0]
    if frame.against.has("each") and not frame.against.has(*SUBJECTS):
        part = next(iter(frame.against.values("peer") or _parts(subject)), "grain")
        like = query.about(Subject(**{part: getattr(subject, part)}))
        peers = [peer for peer in scene.values.peers(like, part) if peer != like.subjects[0]]
        groups = [peers] if frame.against.has("sum") else [[peer] for peer in peers]
        yield from ((like, like.about(*group)) for group in groups)
        return
    other = scene.context.others(query, frame)[0]
    singly = len(other.subjects) > 1 and len(query.subjects) == 1 and not frame.against.has("sum")
    yield from ((query, other.about(one)) for one in other.subjects) if singly else [(query, other)]
    if (
        "streak" in frame.words.values("degree")
        and not frame.against
        and query.measure == "net"
        and query.flow == "intake"
        and not frame.figures
    ):
        before = query.about(subject), replace(query, when=scene.book.period.previous().previous())
        yield replace(before[0], when="previous"), before[1]


def _moved(frame: Frame, scene: Scene, query: Query, other: Query) -> tuple[bool, Value] | None:
    gap = scene.values.change(query, other, "change")
    if not gap:
        return None
    relative = scene.values.change(query, other, "change_pct")
    size = abs(relative.number) if relative else float("inf") if gap.number else 0
    if frame.move in ("same", "steady"):
        return size <= (_SAME if frame.move == "same" else _STEADY), gap
    degrees = frame.words.values("degree")
    too_large = "slight" in degrees and size > _SLIGHT
    too_small = "sharp" in degrees and size < _SHARP and query.measure not in MEANS
    direction = {"up": gap.number > 0, "down": gap.number < 0}.get(frame.move or "", True)
    return direction and not too_large and not too_small, relative if relative and (too_large or too_small) else gap


def judge_only(frame: Frame, scene: Scene, query: Query) -> Verdict | None:
    """No other grain moved that way, or had any such trade."""
    parts = [part for part in _parts(query.subjects[0]) if frame.own.has(part) or not frame.own.has(*SUBJECTS)]
    if not parts:
        return None
    others = [query.about(peer) for peer in scene.values.peers(query, parts[0]) if not _among(peer, query.subjects)]
    if frame.move:
        outcomes = (_moved(frame, scene, one, scene.context.others(one, frame)[0]) for one in others)
        also = [outcome[1] for outcome in outcomes if outcome and outcome[0] != frame.negates("move", "compare")]
    else:
        also = [value for one in others if (value := scene.values.level(one)) and value.number]
    own = scene.values.level(query)
    return scene.reasons.on(not also and bool(own), also or ([own] if own else []), "not_only")


def _among(peer: Subject, subjects: tuple[Subject, ...]) -> bool:
    return any(peer in (subject, replace(subject, site=peer.site)) for subject in subjects)


def _parts(subject: Subject) -> list[str]:
    return [part for part in SUBJECTS if getattr(subject, part) and not (part == "site" and subject.bin)]


def rank_of(frame: Frame, scene: Scene) -> tuple[str, int]:
    """Which end of the order is meant, and the place from it. `next` is the place after the last one named."""
    end, place = scene.context.rank
    given = frame.first("place")
    if given is None:
        return frame.first("rank"), 1
    return frame.first("rank") or (end if given == 0 or scene.context.said else "max"), given or place + 1


def judge_rank(frame: Frame, scene: Scene, queries: list[Query]) -> tuple[Verdict | None, Query]:
    end, place = rank_of(frame, scene)
    if end in ("most", "least") and not frame.move and not frame.own.has("measure") and not frame.figures:
        queries = [replace(query, measure="net") if query.measure in MEANS else query for query in queries]
    verdicts = []
    for query in queries:
        for ranked, part in _fields(frame, scene, query):
            for order in _orders(frame, scene, ranked, part, end):
                verdicts.append((_placed(frame, scene, ranked, order, place), query))
    if verdicts:
        return next((pair for pair in verdicts if pair[0].ok), verdicts[0])
    said = frame.own.has("flow", "measure", *SUBJECTS)
    return scene.reasons.refusal("not_comparable") if said else None, queries[0]


def extreme(frame: Frame, scene: Scene, query: Query, part: str) -> Subject | None:
    """The day, say, that is meant by `the busiest day`."""
    order = next(_orders(frame, scene, query, part, rank_of(frame, scene)[0]), None)
    return order[0][0] if order else None


def _fields(frame: Frame, scene: Scene, query: Query) -> Iterator[tuple[Query, str]]:
    """Among what the subject is ranked: 3号仓收小麦…最多 ranks the bin or the grain."""
    subject = query.subjects[0]
    peers = frame.words.values("peer")
    if (
        "week" in peers
        or (subject == ALL and (query.when == "cumulative" or "record" in peers))
        or "cumulative" in frame.own.values("when")
        and subject == ALL
    ):
        yield Query(query.flow, query.measure, (replace(subject, week=scene.book.period),)), "week"
        return
    parts = _parts(subject)
    own = [part for part in parts if part in peers] or [part for part in parts if frame.own.has(part)] or parts
    for part in own:
        yield query, part
        if (
            len(parts) > 1
            and not all(frame.own.has(other) for other in parts)
            and not frame.words.has("among")
            or len(parts) > 1
            and "bin" in parts
            and part == "bin"
        ):
            yield (
                query.about(
                    *(
                        Subject(**{part: getattr(one, part)}, **({"site": one.site} if part == "bin" else {}))
                        for one in query.subjects
                    )
                ),
                part,
            )


Order = list[tuple[Subject, float, Value]]


def _orders(frame: Frame, scene: Scene, query: Query, part: str, end: str) -> Iterator[Order]:
    """Peers from first to last. Changes are ranked both by size and by percentage, as either may be meant."""
    peers = [query.about(peer) for peer in scene.values.peers(query, part)]
    turn = -1 if end in ("max", "most") else 1
    if frame.move not in ("up", "down") or (frame.figures and frame.words.has("to")):
        levels = [(peer.subjects[0], value.number, value) for peer in peers if (value := scene.values.level(peer))]
        # An idle day is not always counted as the lightest.
        for order in (levels, [row for row in levels if row[1]]):
            if order:
                yield sorted(order, key=lambda row: turn * row[1])
        return
    sign = 1 if frame.move == "up" else -1
    for form in ("change_pct", "change"):
        changes = [
            (peer.subjects[0], scene.values.change(peer, scene.context.others(peer, frame)[0], form)) for peer in peers
        ]
        moved = [(subject, sign * value.number, value) for subject, value in changes if value]
        if moved:
            yield sorted(moved, key=lambda row: (row[1] <= 0, turn * row[1]))


def _placed(frame: Frame, scene: Scene, query: Query, order: Order, place: int) -> Verdict:
    wanted = order[place - 1 : place - 1 + len(query.subjects)]
    own = [
        row
        for row in order
        if _among(row[0], query.subjects)
        or (
            row[0].grain
            and _among(replace(row[0], grain="paddy"), query.subjects)
            and row[0].grain in ("indica", "japonica")
        )
    ]
    holds = len(own) >= len(query.subjects) and [row[1] for row in own[: len(wanted)]] == [row[1] for row in wanted]
    if frame.move in ("up", "down") and not frame.words.has("to"):
        holds = holds and all(row[1] > 0 for row in own)
    ok = holds != frame.negates("rank", "place")
    return scene.reasons.on(ok, [row[2] for row in (own if ok else wanted or order)] or [order[0][2]], "wrong_rank")


def judge_count(said: Said, frame: Frame, scene: Scene) -> tuple[Verdict, bool]:
    """四个品种, `three of the grains fell`, 连续三周. Also says whether the count settled the clause's direction."""
    part = COUNTED.get(said.figure.unit or "") or next(iter(frame.words.values("peer")), "grain")
    query = readings(replace(frame, own=Mention(token for token in frame.own if token.kind != part)), scene, None)[0]
    scope = query.about(
        replace(query.subjects[0], **{part: None}) if frame.own.has(*SUBJECTS) or part == "week" else ALL
    )
    if part == "week":
        return _streak(said, frame, scene, scope), True
    peers = scene.values.peers(scope, part)
    active = [peer for peer in peers if (value := scene.values.level(scope.about(peer))) and value.number]
    if (
        frame.move
        and not frame.own.has("each", part)
        and not frame.words.has("rank", "only")
        and not frame.against.has("each")
    ):
        outcomes = {
            peer: _moved(frame, scene, scope.about(peer), scene.context.others(scope.about(peer), frame)[0])
            for peer in peers
        }
        groups, settled = [[peer for peer, outcome in outcomes.items() if outcome and outcome[0]]], True
        groups += (
            [active] if len(frame.figures) > 1 and said is not frame.figures[0 if frame.words.has("of") else -1] else []
        )
    else:
        named = scene.context.named(part)
        own = list(readings(frame, scene, None)[0].subjects) if frame.own.has(part) else []
        rest = [peer for peer in active if peer not in (own or named)] if "rest" in frame.words.values("each") else []
        held = scene.book.subjects("stock", part) if not frame.own.has("flow") else []
        groups, settled = [active, peers, own, rest, named if not frame.own.has("flow") else [], held], False
    found = next((group for group in groups if group and said.figure.agrees(len(group))), None)
    shown = found or groups[0]
    truth = scene.reasons.say(
        "counted", count=len(shown), names=[subject_name(one, scene.reasons.wording) for one in shown[:8]]
    )
    return Verdict(
        bool(found),
        scene.reasons.say("agrees" if found else "wrong_figure", truth=truth, figure=scene.written(said.token)),
    ), settled


def _streak(said: Said, frame: Frame, scene: Scene, query: Query) -> Verdict:
    weeks = [value for week in scene.values.peers(query, "week") if (value := scene.values.level(query.about(week)))]
    if not frame.move:
        ok = said.figure.agrees(scene.book.cumulative.length / 7)
        return Verdict(
            ok,
            scene.reasons.say(
                "agrees" if ok else "wrong_figure", truth=scene.book.cumulative, figure=scene.written(said.token)
            ),
        )
    sign = {"up": 1, "down": -1}.get(frame.move, 0)
    steps = [sign * (later.number - earlier.number) > 0 for earlier, later in zip(weeks, weeks[1:], strict=False)]
    run = [*steps[::-1], False].index(False)
    if not weeks:
        return scene.reasons.refusal("not_comparable")
    return scene.reasons.on(
        said.figure.agrees(run) and run > 0, weeks[::-1], "wrong_figure", figure=scene.written(said.token)
    )
