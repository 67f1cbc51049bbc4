"""Judges figures: each against the facts that its clause can be about, and no others."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from grainweek.facts import ALL, Form
from grainweek.prose.checker.clauses import SUBJECTS
from grainweek.prose.checker.figures import UNREADABLE, Figure
from grainweek.prose.checker.frames import Frame, Mention, Said
from grainweek.prose.checker.scene import Scene
from grainweek.prose.checker.values import MEANS, UNIT_OF, Query, Value
from grainweek.prose.checker.verdicts import Verdict

_SIGN = {"up": 1, "down": -1}


@dataclass(frozen=True)
class Reading:
    """One way to take a figure. It must agree with every one of `values`; with none, the ledger cannot say."""

    figure: Figure
    role: str
    query: Query
    values: tuple[Value, ...] = ()
    other: Query | None = None
    sign: int = 1


def judge_figure(said: Said, frame: Frame, scene: Scene) -> tuple[Verdict, Reading | None]:
    """The verdict, and the reading that it rests on."""
    reasons, written = scene.reasons, scene.written(said.token)
    if said.figure.unit == UNREADABLE:
        return reasons.refusal("unreadable", figure=written), None
    readings = list(_readings(said, frame, scene))
    known = [reading for reading in readings if reading.values]
    denied = frame.negates("figure")
    for reading in known:
        if not denied and _bears_out(reading, said, scene):
            return reasons.on(True, reading.values, ""), reading
    if backing := calculated(said.figure, scene):
        return reasons.on(True, [backing], ""), None
    if known:
        return reasons.on(False, known[0].values, "wrong_figure", figure=written), known[0]
    reason = reasons.say("no_fact", figure=written)
    nearest = (
        scene.values.level(Query(subjects=subjects))
        for subjects in (*(reading.query.subjects for reading in readings[:1]), (ALL,))
    )
    if reference := next(filter(None, nearest), None):
        reason = reasons.say("for_reference", reason=reason, truth=reasons.truth(reference))
    return Verdict(False, reason), next(iter(readings), None)


def calculated(figure: Figure, scene: Scene) -> Value | None:
    for fact in scene.values.extra:
        value = Value(abs(fact.value), fact.unit, (fact,))
        same_unit = fact.unit == (figure.unit or fact.unit) or (fact.unit, figure.unit) == ("number", "times")
        exact = replace(figure, unit=None) if figure.unit == "times" else figure
        if (
            fact.flow == "calculated"
            and same_unit
            and figure.hedge not in ("over", "under")
            and scene.agrees(exact, value)
        ):
            return replace(value, number=fact.value)
    return None


def _bears_out(reading: Reading, said: Said, scene: Scene) -> bool:
    figure = reading.figure
    values = [
        replace(value, number=value.number * reading.sign if reading.sign else abs(value.number))
        for value in reading.values
    ]
    if reading.role == "change" and any(value.number < 0 for value in values):
        return False
    if not said.upper:
        return all(scene.agrees(figure, value) for value in values)
    # A range holds every value, and is not much wider than several of them.
    upper = replace(figure, number=said.upper.value.number, step=said.upper.value.step)
    low, high = sorted((figure, upper), key=lambda end: end.number)
    numbers = [number for value in values for number in scene.in_units_of(figure, value)[:1]]
    if len(numbers) < len(values):
        return False
    inside = low.number - low.step / 2 <= min(numbers) and max(numbers) <= high.number + high.step / 2
    tight = all(
        replace(end, hedge=hedge).agrees(number) or end.agrees(number)
        for end, hedge, number in ((low, "just_over", min(numbers)), (high, "just_under", max(numbers)))
    )
    return inside and (tight or len(numbers) == 1)


def _readings(said: Said, frame: Frame, scene: Scene) -> Iterator[Reading]:
    for figure in _with_units(said, frame, scene):
        for role in _roles(said, figure, frame, scene):
            if figure.unit == "times" or (figure.unit == "percent" and role == "level"):
                yield from _ratios(figure, role, said, frame, scene)
            elif role == "change":
                yield from _changes(figure, said, frame, scene)
            else:
                yield from _levels(figure, role, said, frame, scene)


def _with_units(said: Said, frame: Frame, scene: Scene) -> list[Figure]:
    """A bare figure has the unit of its neighbour or its measure, and money may be a price: 每吨低了32元."""
    figure, context = said.figure, scene.context
    measures = [
        UNIT_OF[measure] for measure in said.own.filled_from(context.lead).values("measure") if measure in UNIT_OF
    ]
    if figure.unit is None:
        beside = [
            token.value
            for token in frame.words
            if token.kind == "figure"
            and token.value.unit not in (None, "percent" if "change" in said.roles and not said.place[1] > 1 else None)
        ]
        units = [replace(figure, unit=unit) for unit in measures if unit != "kg" and unit != "percent"]
        like = [said.upper.value] if said.upper else beside[-1:] if not units else []
        like = like or ([] if units else context.figures[-3:][::-1])
        found = [
            *units,
            *(
                replace(figure, unit=other.unit, weight=other.weight)
                for other in like
                if other.unit not in ("percent", "points") or other in beside
            ),
        ]
        if not scene.reasons.wording.currency.isalpha() or scene.reasons.wording.currency.isupper():
            found += (
                [replace(figure, unit=UNIT_OF[context.last.measure])]
                if context.last.measure in ("amount", "price")
                else []
            )
        return found
    if figure.unit == "count":
        return [replace(figure, unit="loads")]
    if figure.unit == "times" and figure.hedge != "just_over":
        return [replace(figure, step=min(figure.step, figure.number / 4))]
    if figure.unit != "money":
        return [figure]
    per = frame.first("per") or context.per
    price = replace(figure, unit="money_per_kg", weight=per)
    if frame.words.has("per") or ("money_per_kg" in measures and "money" not in measures):
        return [price]
    return [price, figure] if context.last.measure == "price" and "money" not in measures else [figure]


def _roles(said: Said, figure: Figure, frame: Frame, scene: Scene) -> tuple[str, ...]:
    """A figure that stands alone goes on from the clause before: `up 236 t (21%)`, `maize rose 21%, wheat 7%`."""
    context = scene.context
    if figure.unit == "points":
        return ("change",)
    if said.roles != ("level",) or frame.move or frame.whole is not None or said.own.has("flow", "when"):
        return said.roles
    if context.other and not said.own.has(*SUBJECTS):
        return ("other", "level")
    if not context.changed or said.own.has("measure"):
        return said.roles
    if figure.unit != "percent":
        return ("level", "change")
    return ("change",) if frame.clause.aside and UNIT_OF.get(context.last.measure) != "percent" else ("change", "level")


def _queries(
    said: Said, frame: Frame, scene: Scene, unit: str | None, own: Mention | None = None, change: bool = False
) -> Iterator[Query]:
    """With `respectively`, the figure takes its own one of whatever there are as many of as figures."""
    own = said.own if own is None else own
    index, count = said.place
    if count > 1:
        for kind in ("flow", "measure", "when"):
            if len(listed := own.values(kind)) == count:
                own = Mention(token for token in own if token.kind != kind or token.value == listed[index])
    for query in scene.context.queries(own, frame, unit, change=change):
        members = scene.members(query, frame)
        yield query.about(members[index]) if len(members) == count > 1 else query.about(*members)


def _singly(query: Query, said: Said, frame: Frame, scene: Scene) -> list[list[Query]]:
    """Ways to take a figure said of several subjects: as true of each, or of their sum."""
    if said.upper and len(query.subjects) == 1:
        parts = [peer for peer in said.own.filled_from(scene.context.lead).values("peer") if peer != "week"]
        spreads = [
            [query.about(peer) for peer in scene.values.peers(query, part)] for part in parts or ("grain", "day")
        ]
        return spreads if parts else [[query], *(spreads if query.subjects == (ALL,) else [])]
    each = [query.about(subject) for subject in query.subjects]
    if len(each) == 1:
        return [each]
    whole = (
        [[query.about(ALL)]]
        if said.own.has("each")
        and "rest" not in said.own.values("each")
        and not said.own.has(*SUBJECTS)
        and not scene.context.excepted
        else []
    )
    if said.own.has("sum"):
        return [[query], *whole]
    if said.upper or (said.own.has("each") and said.figure.hedge in ("over", "under")):
        return [each]
    return [[query], each, *whole]


def _known(values: list[Value | None]) -> tuple[Value, ...]:
    found = tuple(value for value in values if value)
    return found if len(found) == len(values) else ()


def _levels(figure: Figure, role: str, said: Said, frame: Frame, scene: Scene) -> Iterator[Reading]:
    context, sign = scene.context, figure.sign or 1
    for query in _queries(said, frame, scene, figure.unit, change=role == "other"):
        if role == "other":
            carried = (
                [replace(context.other, measure=query.measure)] if context.other and not frame.words.has("than") else []
            )
            for other in carried or context.others(query, frame):
                yield Reading(figure, role, query, _of_unit(figure, [scene.values.level(other)]), other, sign)
            continue
        if query.measure == "plan" and "plan_progress" in said.own.values("measure"):
            done = replace(query, measure="net", when="cumulative")
            yield Reading(figure, role, done, _of_unit(figure, [scene.values.level(done)]))
        for parts in _singly(query, said, frame, scene):
            yield Reading(
                figure, role, query, _of_unit(figure, [scene.values.level(part) for part in parts]), sign=sign
            )


def _of_unit(figure: Figure, values: list[Value | None]) -> tuple[Value, ...]:
    return _known([value if value and value.unit == figure.unit else None for value in values])


def _changes(figure: Figure, said: Said, frame: Frame, scene: Scene) -> Iterator[Reading]:
    context = scene.context
    move = frame.move or (context.move if context.changed else None)
    sign = figure.sign or _SIGN.get(move or "", 0)
    if figure.sign and _SIGN.get(frame.move or "") == -figure.sign:
        sign = -1
    if not sign and move != "either" and not frame.words.has("than", "by"):
        return
    form: Form = "change_pct" if figure.unit == "percent" else "change"
    # `rose 17% to 68 loads` is a rise in loads.
    beside = [
        one.figure.unit for one in frame.figures if one.roles == ("level",) and one.token.start > said.token.start
    ]
    unit = {"percent": next(iter(beside), None), "points": "percent"}.get(figure.unit or "", figure.unit)
    for query in _queries(
        said, frame, scene, "money_per_kg" if unit == "money" and frame.words.has("per") else unit, change=True
    ):
        if move == "either" and len(query.subjects) == 2:
            gap = scene.values.change(query.about(query.subjects[0]), query.about(query.subjects[1]), form)
            yield Reading(figure, "change", query, _of_unit(figure, [gap]), sign=0)
        for parts in _singly(query, said, frame, scene):
            for others in zip(*(context.others(part, frame) for part in parts), strict=False):
                values = [scene.values.change(part, other, form) for part, other in zip(parts, others, strict=True)]
                yield Reading(figure, "change", query, _of_unit(figure, values), sign=sign)


def _ratios(figure: Figure, role: str, said: Said, frame: Frame, scene: Scene) -> Iterator[Reading]:
    """Percentages that are no change, and multiples."""
    whole = frame.whole or Mention()
    words = Mention([*said.own, *(token for token in whole if token.kind == "measure")])
    meant = {"plan": "plan_progress", "capacity": "capacity_used"}
    own = Mention(
        token._replace(value=meant.get(token.value, token.value)) if token.kind == "measure" else token
        for token in words
    )
    if whole.has(*SUBJECTS) and not own.has(*SUBJECTS) and scene.context.last.subjects == (ALL,):
        # `nearly half of it was maize`
        own, whole = (
            Mention([*own, *(token for token in whole if token.kind in SUBJECTS)]),
            Mention(token for token in whole if token.kind not in SUBJECTS),
        )
    share = figure.unit == "times"
    if not share:
        named = any(UNIT_OF.get(measure) == "percent" or measure == "other" for measure in own.values("measure"))
        for query in _queries(said, frame, scene, "percent", own):
            share = share or query.measure == "share"
            if query.measure != "share" and (named or frame.whole is None):
                for parts in _singly(query, said, frame, scene):
                    yield Reading(figure, role, query, _of_unit(figure, [scene.values.level(part) for part in parts]))
        share = share or (frame.whole is not None and not named)
    if share:
        yield from _shares(
            figure, role, Mention(token for token in own if token.value != "share"), whole, said, frame, scene
        )


def _shares(
    figure: Figure, role: str, own: Mention, whole: Mention, said: Said, frame: Frame, scene: Scene
) -> Iterator[Reading]:
    context, values, times = scene.context, scene.values, figure.unit == "times"
    queries = [
        *_queries(said, frame, scene, None, own),
        *([] if own.has("measure") else _queries(said, frame, scene, "kg", own)),
    ]
    for query in dict.fromkeys(queries):
        if query.measure == "share" or (query.measure in MEANS and not times and not whole.has("when", *SUBJECTS)):
            continue
        wholes = _wholes(query, whole, frame, scene) if not times or whole else context.others(query, frame)
        noted = query if times else replace(query, measure="share")
        for total in wholes:
            for parts in _singly(query, said, frame, scene):
                ratios = [values.ratio(part, total) for part in parts]
                if role == "change":
                    ratios = [values.change(part, total, "change_pct") for part in parts]
                yield Reading(figure, "level", noted, _known(ratios))
        if whole.has("when") and not own.has("when") and not times:
            # 占累计收购量的23% is a share within that period.
            then = replace(query, when=context.override(query, whole).when)
            yield Reading(figure, "level", noted, _known([values.ratio(then, then.about(ALL))]))


def _wholes(query: Query, whole: Mention, frame: Frame, scene: Scene) -> list[Query]:
    subject = query.subjects[0]
    if whole.has(*SUBJECTS):
        named = scene.context.override(query.about(ALL), whole)
        return [named if named.subjects != query.subjects or named.when != query.when else named.about(ALL)]
    differs = (
        set(whole.values("flow")) - {query.flow}
        or set(whole.values("when")) - {query.when}
        or (whole.has("so_far") and query.when != "cumulative")
    )
    if differs:
        other = scene.context.override(
            query, Mention(token for token in whole if token.kind in ("flow", "when", "so_far"))
        )
        return [other, *([other.about(ALL)] if whole.has("whole", "sum") else [])]
    parts = [part for part in SUBJECTS if getattr(subject, part)]
    within = [query.about(replace(subject, **{part: None})) for part in parts] if len(parts) > 1 else []
    return [query.about(ALL), *within]
