"""Which facts a clause can be about, given what came before.

Each function lists its readings with the likeliest first. There are several only where a reader could take either.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product
from typing import TypeVar

from grainweek.facts import ALL, Subject
from grainweek.period import DAY, Period
from grainweek.prose.checker.clauses import NAMED, SUBJECTS
from grainweek.prose.checker.context import Context
from grainweek.prose.checker.frames import Frame, Mention
from grainweek.prose.checker.values import STOCK_ONLY, UNIT_OF, Lookup, as_family, parts_of

T = TypeVar("T")
Subjects = tuple[Subject, ...]

_USUAL = {"kg": "net", "loads": "loads", "money": "amount", "money_per_kg": "price", "percent": "share"}
# Said in passing: `1,355 t, 46.8% of the total, up 21%` is a rise in the weight.
_INCIDENTAL = ("share", "loads", "plan", "base_moisture")


def queries(own: Mention, frame: Frame, context: Context, unit: str | None, change: bool = False) -> Iterator[Lookup]:
    """`unit` limits the measures; with None, as for a direction or a percentage change, any will do."""
    own = _with_lead(own, context.lead)
    groups, measures = _groups(own, frame, context), _measures(own, frame, context, unit)
    # Beside 粳稻, 稻谷 may be the loads marked just so, or all of them.
    groups += [tuple(map(as_family, group)) for group in groups]
    whens = _whens(own, frame, context, change)
    for group, (flow, measure), when in product(_once(groups), _once(measures), _once(whens)):
        # Stock over several days is that of the last: 周末库存.
        days = [one.day for one in group if one.day and flow == "stock"]
        kept = tuple(one for one in group if one.day not in days or one.day == max(days))
        yield Lookup(flow, measure, kept, when)


def others(query: Lookup, frame: Frame, context: Context) -> list[Lookup]:
    """What the query is compared with: what the clause says, what the sentence said, or the time before."""
    usual = _time_before(query, context)
    if frame.against:
        named = overridden(query, frame.against, context)
        return [usual if named == query and not frame.own.has("each") else named]
    goes_on = context.against.has("when") or frame.words.has("than") or not frame.own.has("flow", "measure")
    carried = overridden(query, context.against, context) if goes_on else query
    if carried == query:
        return [usual]
    if context.lead or not context.said:
        return [carried]
    return [carried, usual] if frame.words.has("compare") or context.against.has("when") else [usual, carried]


def overridden(query: Lookup, mention: Mention, context: Context) -> Lookup:
    """The query with whatever the mention names in place of its own."""
    if named := subjects_in(mention, context):
        query = query.about(*(_merged(query.subjects[0], subject) for subject in named))
    elif mention.has("whole", "average", "sum") and not mention.has("when"):
        daily = query.subjects[0].day and query.measure == "net" and mention.has("average")
        query = replace(query, subjects=(ALL,), measure="daily_mean" if daily else query.measure)
    for flow in mention.values("flow")[:1]:
        query = replace(query, flow=flow, measure=_measure_in(flow, query.measure))
    words = mention.values("measure")
    for measure in _specific(words)[:1] or [_measure_in(query.flow, word) for word in words if word == "net"]:
        no_base = measure == "base_moisture" and query.measure != "moisture"
        query = replace(query, flow=_flow_of(measure, query.flow), measure="other" if no_base else measure)
    if query.measure in ("daily_mean", "opening"):
        query = query.about(*_undated(query.subjects))
    when = "cumulative" if query.measure == "plan" else _when_in(mention)
    return replace(query, when=when) if when else query


def subjects_in(mention: Mention, context: Context) -> Subjects:
    parts = {part: values for part in SUBJECTS if (values := mention.values(part))}
    for step in mention.values("day_step"):
        for known in context.named("day")[:1]:
            parts.setdefault("day", [known.day and known.day + step * DAY])
    # 1号仓、3号仓分别收玉米和小麦 pairs off.
    paired = len({len(values) for values in parts.values()}) == 1
    rows = zip(*parts.values(), strict=True) if paired else product(*parts.values())
    return tuple(Subject(**dict(zip(parts, row, strict=True))) for row in rows) if parts else ()


def _time_before(query: Lookup, context: Context) -> Lookup:
    if query.measure == "closing":
        return replace(query, measure="opening", subjects=_undated(query.subjects))
    if day := query.subjects[0].day:
        earlier = (subject.day for subject in context.named("day") if subject.day and subject.day < day)
        return query.about(replace(query.subjects[0], day=next(earlier, day - DAY)))
    return replace(query, when="previous")


def _with_lead(own: Mention, lead: Mention) -> Mention:
    if "all" in own.values("whole"):
        lead = lead.without(*NAMED)
    if own.has("when"):
        lead = lead.without("day")
    if "net" in own.values("measure"):
        lead = lead.without("measure")
    measures = [
        token
        for token in lead
        if token.kind == "measure" and (not own.has("flow") or token.value in ("settled", "standard"))
    ]
    return Mention([*own.filled_from(lead), *measures])


def _groups(own: Mention, frame: Frame, context: Context) -> list[Subjects]:
    last = context.last.subjects
    # 为本周最高 ranks the day just named within the week.
    widens = own.has("when", "so_far") and not (frame.words.has("rank") and context.said and not frame.figures)
    if widens or (own.has("flow") and not context.said):
        last = _undated(last)
    listed = tuple(_once(subject for query in context.history for subject in query.subjects if subject != ALL))
    if not own.has(*NAMED) and any(said.place[1] == len(listed) > 1 for said in frame.figures):
        # 两者分别为…: one figure for each of those just named, in the order that they were named.
        return [listed[::-1], subjects_in(own, context) or last]
    if named := subjects_in(own, context):
        inner = tuple(_merged(last[0], subject) for subject in named)
        # 13日入库600吨，其中玉米… is that day's maize.
        if frame.words.has("among") and len(last) == 1 and len(parts_of(inner[0])) < 3:
            return [inner]
        return [named, inner] if context.said else [named]
    if "group" in own.values("sum") and len(listed) > 1:
        return [listed, listed[:2]]
    if frame.words.has("pronoun", "among"):
        return [last, (ALL,)] if not context.said and len(listed) > 1 else [last]
    if not context.said and own.values("each") == ["all"] and not own.has("peer", "whole") and len(listed) > 1:
        return [listed, (ALL,)]
    if not context.said:
        if "all" in own.values("whole"):
            return [(ALL,)]
        return [(ALL,), *([last] if len(listed) == 1 else ()), *context.topic]
    if own.has("whole"):
        return [(ALL,), (Subject(day=last[0].day),), *([] if "all" in own.values("whole") else [last])]
    return [last, *_wider(own, frame, context, listed)]


def _wider(own: Mention, frame: Frame, context: Context, listed: Subjects) -> list[Subjects]:
    """Within a sentence, talk returns to the whole depot only on a sign that it does."""
    if own.has("sum") and len(listed) > 1:
        return [(ALL,), listed]
    flow, first = context.last.flow, context.said[-1].subjects
    flows = {*own.values("flow"), *(_flow_of(measure, flow) for measure in own.values("measure"))}
    turns = own.has("when", "so_far", "sum") or bool(flows - {flow})
    anew = frame.clause.after == "semicolon" and (turns or own.has("flow"))
    return [(ALL,)] if anew or ((turns or context.passing) and first == (ALL,)) or own.has("each", "peer") else []


def _measures(own: Mention, frame: Frame, context: Context, unit: str | None) -> list[tuple[str, str]]:
    """As pairs of flow and measure."""
    words, flows = own.values("measure"), _flows(own, frame, context)
    if own.has("flow") and "stock" not in flows:
        # `Deliveries at the end of the week` are not the closing stock.
        words = [word for word in words if word not in ("opening", "closing")]
    if "daily_mean" in words and unit in ("loads", "money"):
        return [(flow, f"daily_{_USUAL[unit]}") for flow in flows]
    if named := [measure for measure in _specific(words) if unit in (None, UNIT_OF.get(measure, unit))]:
        # With no plan, 收购进度放缓 is about the weight bought.
        pace = ["net"] if unit is None and named == ["plan_progress"] else []
        return [(_flow_of(measure, flow), measure) for measure in (*named, *pace) for flow in flows]
    usual = _USUAL.get(unit or "kg", "other")
    plain = [(flow, _measure_in(flow, usual)) if usual == "net" else (_flow_of(usual, flow), usual) for flow in flows]
    if "net" in words or ("weight" in words and unit is None):
        return plain
    ended = [("stock", "closing")] if frame.words.has("ended") and unit == "kg" and not own.has("flow") else []
    return [*_carried_measures(own, context, unit, plain), *ended]


def _carried_measures(
    own: Mention, context: Context, unit: str | None, plain: list[tuple[str, str]]
) -> list[tuple[str, str]]:
    new_subject = own.has(*SUBJECTS)
    lately = [*context.history, *(context.earlier if unit == "percent" else ())]
    carried = _once(
        # Stock on a day that is named is no longer the opening stock.
        (query.flow, "closing" if query.measure == "opening" and own.has("day") else query.measure)
        for query in lately
        if unit in (None, UNIT_OF.get(query.measure))
        and (new_subject or unit == "percent" or query.subjects == context.last.subjects)
    )
    if unit == "kg" and context.said and not own.has("flow") and context.last.flow not in dict(carried):
        # 收购176吨；出库1车、12吨 has turned to another flow.
        return plain
    if own.has("flow"):
        # 结算重量…，其中玉米入库… may still mean the settled weight.
        return [*plain, *(pair for pair in carried[:1] if pair[0] in own.values("flow") and (unit or new_subject))]
    if not context.said or not carried:
        return [*plain, *carried[:1]] if new_subject and not unit else [*carried[: None if unit else 1], *plain]
    if unit == "percent" and UNIT_OF.get(context.last.measure) == "percent":
        plain = []
    if unit and new_subject:
        # The next item of a list has the measures of the last.
        return [*carried, *(plain if unit != "kg" else ())]
    if unit not in (None, "kg", "percent"):
        return plain
    passed_over = carried[0][1] in _INCIDENTAL or own.has("when", "so_far")
    return [*carried[: 1 + passed_over], *(plain if passed_over or unit == "percent" else ())]


def _flows(own: Mention, frame: Frame, context: Context) -> list[str]:
    if named := own.values("flow"):
        # `Sales brought in` is about sales.
        trade = [flow for flow in named if flow != "stock"]
        return [flow for flow in named if flow not in trade[1:]]
    if frame.words.has("among") or (frame.words.has("of") and frame.words.has("pronoun")):
        return [context.last.flow]
    # A bin's weight may be what it holds, and so may what a grain `ended at`.
    held = ["stock"] if frame.words.has("ended") or (own.has("bin") and not context.said) else []
    if not context.said:
        return [context.last.flow, "intake", *held]
    trade = [query.flow for query in context.said if query.flow != "stock"]
    return [context.last.flow, *trade[:1], *held]


def _whens(own: Mention, frame: Frame, context: Context, change: bool) -> list[str | Period]:
    if own.values("so_far") == ["to_date"] and not own.has("when"):
        return ["current", "cumulative"]
    if when := _when_in(own):
        return [when]
    dated = isinstance(context.last.when, Period)
    if change or own.has("day") or (context.last.flow == "stock" and not dated):
        return ["current"]
    if frame.words.has("among"):
        return [context.last.when]
    if not context.said:
        before = {query.when for query in context.earlier}
        return ["current", *(before if len(before) == 1 else ())]
    first = [context.said[-1].when] if own.has("flow", "measure", *SUBJECTS) else []
    return [context.last.when, *first, *(["current"] if set(own.values("flow")) - {context.last.flow} else ())]


def _when_in(mention: Mention) -> str | Period | None:
    """The most particular of the periods named."""
    whens = sorted(mention.values("when"), key=lambda when: (when == "current", when == "cumulative"))
    return next(iter(whens), "cumulative" if mention.has("so_far") else None)


def _specific(measures: list[str]) -> list[str]:
    """日均净重 is the daily mean, and 烘干量 nothing that the ledger holds."""
    named = [measure for measure in measures if measure not in ("weight", "net", "serious")]
    return ["other"] if "other" in named else named


def _flow_of(measure: str, flow: str) -> str:
    if measure in STOCK_ONLY:
        return "stock"
    return "intake" if flow == "stock" and measure not in ("share", "other", "net", "weight") else flow


def _measure_in(flow: str, measure: str) -> str:
    if flow == "stock":
        return "closing" if measure == "net" else measure
    return "net" if measure in STOCK_ONLY else measure


def _merged(outer: Subject, inner: Subject) -> Subject:
    outer = replace(outer, family=None) if inner.grain else outer
    return replace(outer, **{part: getattr(inner, part) for part in SUBJECTS if getattr(inner, part)})


def _undated(subjects: Subjects) -> Subjects:
    return tuple(_once(replace(subject, day=None) for subject in subjects))


def _once(items: Iterable[T]) -> list[T]:
    return list(dict.fromkeys(items))
