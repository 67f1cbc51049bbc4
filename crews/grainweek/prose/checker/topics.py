"""What a clause may be about, the likeliest first. Its own words decide; where it is silent, the context does."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from grainweek.facts import ALL, Subject
from grainweek.grains import Grain
from grainweek.period import DAY, Period
from grainweek.prose.checker.context import Hearing
from grainweek.prose.checker.lexicon import Words
from grainweek.prose.checker.outcomes import Outcome
from grainweek.prose.checker.values import OF_STOCK, PARTS, UNIT_OF, Lookup, covers, named, parts_of

AXES = {**{part: part for part in PARTS}, "day": "day", "days": "day", "week": "week"}
_MOST_TRIED = 24


def topics(h: Hearing) -> Iterator[Lookup]:
    """Each has its flow's bulk for a measure."""
    found = (
        wider
        for subjects, flow in product(_with_families(h, _subjects(h)), _flows(h))
        for periods in _periods(h, flow)
        for wider in _quantified(h, _of_ticket(h, Lookup(flow, "net", subjects, periods)).bulk())
    )
    yield from list(dict.fromkeys(found))[:_MOST_TRIED]


def subjects_in(words: Words) -> tuple[Subject, ...]:
    lists = {part: words.values(part) for part in PARTS if words.has(part)}
    sizes = {len(names) for names in lists.values()}
    paired = len(sizes) == 1 and len(lists) > 1
    rows = zip(*lists.values(), strict=True) if paired else product(*lists.values())
    return tuple(named(ALL, **dict(zip(lists, row, strict=True))) for row in rows) if lists else ()


def unknown_names(h: Hearing, words: Words) -> list[Outcome]:
    """Refusals for the grains, bins, sites and people that the ledger does not have."""
    grains = [Grain(str(one.grain)) for one in h.book.subjects("intake", "grain", "cumulative")]
    return [
        Outcome(None, "unknown_grain" if word.kind == "grain" else "unknown_subject", (), word, {"names": grains})
        for word in words.only("grain", "bin", "site", "party", "vehicle")
        if not h.values.knows(word.kind, word.value)
    ]


def merged(outer: Subject, inner: Subject) -> Subject:
    return named(outer, **{part: name for part in PARTS if (name := getattr(inner, part))})


def periods_in(words: Words, h: Hearing, flow: str) -> list[tuple[Period, ...]]:
    book = h.book
    if days := words.values("day"):
        closing = flow == "stock" and len(days) == 1 and days[0].length > 1 and days[0].end == book.period.end
        return [(book.period,) if closing else tuple(days)]  # 周末 is the week's end as well as the weekend
    if words.has("day_step") and h.context.last and h.context.last.period.length == 1:
        day = h.context.last.period.start + words.first("day_step") * DAY
        return [(Period(day, day),)]
    whens = words.values("when")
    if end := words.first("until"):
        end = book.period.end if book.covered and end == book.covered.end else end
        starts = [book.cumulative.start] if words.has("so_far") else [book.period.start, book.cumulative.start]
        starts = [whens[0].start] if whens else [end] * (flow == "stock" and end != book.period.end) or starts
        return [(Period(start, end),) for start in starts if start <= end] or [(Period(end, end),)]
    if words.has("respectively") and whens:
        return [_week_by_week(tuple(whens), words)]
    # 本周…为开秤以来最低 names the week twice over; the other period is the one that tells.
    whens = [when for when in whens if when != book.period] or whens
    return [tuple(whens)] if whens else [(book.cumulative,)] * words.has("so_far")


def _week_by_week(periods: tuple[Period, ...], words: Words) -> tuple[Period, ...]:
    """近三周依次为 gives a figure for each week."""
    if words.has("respectively") and [period.length for period in periods] == [7 * len(words.only("figure"))]:
        return tuple(dict.fromkeys(map(Period.week_of, periods[0].days())))
    return periods


def flows_in(words: Words, h: Hearing) -> list[str]:
    if any(measure in OF_STOCK for measure in words.values("measure")):
        return ["stock"]
    named_flows = words.values("flow")
    if len(named_flows) > 1:
        # 入库的代储粮 is of the narrower flow; otherwise the one nearest the figure is meant.
        narrow = [flow for flow in named_flows if flow in ("purchased", "stored")]
        at = next((token.start for token in words.only("figure")), words[0].start)
        return narrow[-1:] or [min(words.only("flow"), key=lambda token: abs(token.start - at)).value]
    verb = words.first("verb")
    if verb == "went" and not named_flows:  # to a bin, or to buyers
        return ["outbound" if h.context.said and h.context.said[-1].flow == "outbound" else "intake"]
    if verb == "sold" and not named_flows:
        by_party = (
            words.has("party")
            or "party" in words.values("peer")
            or (h.context.said and h.context.said[-1].subject.party)
        )
        return [h.book.purchases, "outbound"] if by_party else ["outbound"]
    left = words.has("ended") and not words.has("day", "measure")  # `leaving 739 t`
    return named_flows or ([verb] if verb else ["stock"] * left)


def _subjects(h: Hearing) -> list[tuple[Subject, ...]]:
    own, context = subjects_in(h.own), h.context
    scope = subjects_in(context.scope) or (ALL,)
    last = context.last.subjects if context.last else scope
    if own:
        outer = last if context.said or h.bound else scope
        within = tuple(merged(wide, one) for wide in outer for one in own)
        if h.own.has("ticket") or len(outer) > 1:
            return [own]
        return [within] if h.own.has("among") and not outer[0].ticket else [own, within]
    if h.own.has("whole"):
        among_all = h.said.ranks and context.said and not h.said.figures  # 3号仓存粮4,030吨，是全库最多的仓
        return [last if among_all else (ALL,)]
    listed = tuple(dict.fromkeys(subject for look in context.said for subject in look.subjects if subject != ALL))
    if h.own.has("respectively") and len(listed) == len(h.said.figures) > 1:
        return [listed]
    if h.bound:
        return [last]
    if context.said:
        first = context.said[0].subjects
        # After 其中 has named a part, another flow or a turn goes back to the whole.
        flow, unit = context.said[-1].flow, context.said[-1].unit
        other = flows_in(h.own, h) not in ([], [flow]) or unit in map(UNIT_OF.get, h.own.values("measure"))
        back = other and all(covers(first[0], one) for one in last)
        loose = h.after == "turn" or h.own.has("sum", "when", "so_far")
        loose = (loose or h.own.has("peer")) and bool(h.said.figures) if h.said.ranks else loose
        loose = loose or _closes_a_list(h)
        return [last, *[first] * back, *[scope] * bool(loose or (h.after == "semicolon" and h.own.has("flow")))]
    if h.said.figures:
        return [scope, last] if len(last) == 1 else [scope]
    # With two outcomes, a second guess is too easily right by chance.
    return [scope if h.own.has("flow", "verb", "sum", "when") else last]


def _closes_a_list(h: Hearing) -> bool:
    """玉米5吨、大豆4吨，金额3万元: a measure that no item had may be of them all."""
    said, units = h.context.said, {UNIT_OF.get(measure) for measure in h.own.values("measure")}
    listed = len(said) > 1 and said[-1].measure == said[-2].measure and said[-1].subjects != said[-2].subjects
    return listed and bool(units and h.said.figures) and units.isdisjoint(look.unit for look in said)


def _with_families(h: Hearing, found: list[tuple[Subject, ...]]) -> Iterator[tuple[Subject, ...]]:
    families = h.values.names["family"] & h.values.names["grain"]
    for subjects in found:
        yield tuple(one if one.grain == one.family else replace(one, family=None) for one in subjects)
        if any(one.grain in families for one in subjects) and h.own.has("grain"):
            yield tuple(replace(one, family=one.grain) if one.grain in families else one for one in subjects)


def _flows(h: Hearing) -> list[str]:
    context = h.context
    if own := flows_in(h.own, h):
        return own
    default = flows_in(context.scope, h) or ["intake"]
    if not context.last:
        return default
    if context.said and not h.bound:
        # A list repeats its first item's words: 玉米入库5吨、结存9吨；小麦4吨.
        parallel = [look.flow for look in context.said if is_parallel(h, look)]
        return list(dict.fromkeys([context.last.flow, *parallel]))
    return [context.last.flow] if h.bound else list(dict.fromkeys([*default, context.last.flow]))


def is_parallel(h: Hearing, look: Lookup) -> bool:
    own = subjects_in(h.own)
    return bool(own) and own != look.subjects and not set(parts_of(own[0])).isdisjoint(parts_of(look.subject))


def _periods(h: Hearing, flow: str) -> list[tuple[Period, ...]]:
    context, current = h.context, (h.book.period,)
    own = periods_in(h.own, h, flow)
    of_day = context.last and context.last.period.length < h.book.period.length and not h.own.has(*PARTS, "day")
    if context.last and h.said.ranks and of_day and own in ([], [current]):  # 为全周最高
        return [context.last.periods, current] if h.said.figures else [context.last.periods]
    if own:
        # In 本周147车，累计净重2,895吨 the sum is the week's.
        summed = context.last and context.said and h.own.has("so_far") and not h.own.has("flow", "when", "until")
        return [*own, context.said[-1].periods] if summed else own
    of_whole = h.said.relation == "of" and (h.own.has("takes") or h.said.other.has("flow", "verb", "whole", "sum"))
    shared = periods_in(h.said.other, h, flow) if of_whole and not h.said.other.has("day") else []
    default = periods_in(context.scope, h, flow) or [current]
    if not context.last:
        return [*shared, *default]
    last = _week_by_week(context.last.periods, h.own)
    if h.bound:
        return [*shared, last]
    if context.said:
        within = all(period.end >= h.book.period.start for period in last)
        loose = h.after in ("semicolon", "turn") or h.own.has("whole") or (flow == "stock" and within)
        return [*shared, last, *default * bool(loose or h.own.has("per"))]
    return [*shared, *default, *[last] * bool(h.said.figures)]


def _of_ticket(h: Hearing, look: Lookup) -> Lookup:
    """A ticket brings its own spelling, its flow and, if it is of another period, its day."""
    loads = [load[0] for subject in look.subjects if subject.ticket for load in h.values.loads_of(subject.ticket)]
    if not loads:
        return look
    spelled = {str(load.subject.ticket).upper(): load.subject.ticket for load in loads}
    look = look.about(*(named(one, ticket=spelled.get(str(one.ticket).upper(), one.ticket)) for one in look.subjects))
    if not h.own.has("day", "when") and not all(load.period.start in look.period for load in loads):
        look = look.during(loads[0].period)
    flow = "intake" if loads[0].flow == "stored" else loads[0].flow
    return look if h.own.has("flow") and look.flow != "stock" else replace(look, flow=flow)


def axis_of(h: Hearing) -> str | None:
    """What `each`, `the rest` and a count range over."""
    names = [*(token.value.unit for token in h.said.counts), *h.own.values("peer"), *(t.kind for t in h.said.excepted)]
    return next((AXES[name] for name in names if name in AXES), None)


def spread(h: Hearing, look: Lookup, axis: str) -> list[Lookup]:
    """The peers that a clause ranges over. One that fell to nothing is among those that moved."""
    peers = h.values.peers(look, axis)
    if h.said.move and axis in PARTS:
        peers += [peer.during(*look.periods) for peer in h.values.peers(look.before(), axis)]
    return list(dict.fromkeys(peers))


def joined(members: list[Lookup]) -> Lookup:
    return members[0].about(*(one.subject for one in members)).during(*(one.period for one in members))


def _quantified(h: Hearing, look: Lookup) -> Iterator[Lookup]:
    """`each grain`, `the rest`, `both` and `the top three` become the subjects that they stand for."""
    own, axis = h.own, axis_of(h)
    part = axis or next(iter(parts_of(h.context.last.subject) if h.context.last else ()), "grain")
    if (own.has(part) and not (part == "day" and look.period.length > 1 and own.has("each"))) or (
        h.said.ranks and not own.has("top", "rest")
    ):
        yield look
    elif size := own.first("top"):
        peers = h.values.peers(look, part)
        peers.sort(key=lambda peer: -value.number if (value := h.values.level(peer)) else 0)
        yield joined(peers[:size]) if len(peers) >= size else look.about(named(ALL, **{part: "?"}))
    elif own.has("rest") or h.said.excepted:
        gone = h.said.excepted.values(part) or (h.context.recent(part) if part in PARTS else [])
        gone = gone or [said.period for said in h.context.said if said.period.length == 1]
        if h.said.counts and h.context.last and part in PARTS and not h.said.excepted:  # `the other three`
            size = len(spread(h, look, part)) - h.said.counts[0].value.number
            gone = gone if len(gone) == size else [getattr(one, part) for one in h.context.last.subjects]
        left = [peer for peer in spread(h, look, part) if getattr(peer.subject, part, peer.period) not in gone]
        yield from [joined(left)] if left and gone else ()
    elif own.has("each", "group") or h.said.counts or "sum" in own.values("sum") or (own.has("between") and axis):
        yield from _everyone(h, look, part, axis)
    else:
        yield look


def _everyone(h: Hearing, look: Lookup, part: str, axis: str | None) -> Iterator[Lookup]:
    own, counts = h.own, [token.value.number for token in h.said.counts]
    recent = h.context.recent(part) if part in PARTS and not own.has(*PARTS) else []
    together = [look.about(*(named(look.subject, **{part: name}) for name in recent))] if len(recent) > 1 else []
    if own.has("each") and not own.has("sum", "within", "whole") and (axis or not own.has(*PARTS)):
        if not axis and len(look.members) > 1:
            yield look
        elif together and (counts == [len(recent)] or not axis):
            yield from together
        elif (axis or look.subject == ALL) and (peers := spread(h, look, part)):
            yield joined(peers)
        else:
            yield look
    elif own.has("between") and (peers := spread(h, look, part)):
        yield joined(peers)
    elif own.has("group") and len(look.members) == 1:
        yield from together or [look]
    else:
        yield from [look, *together * (counts in ([], [len(recent)]))]
