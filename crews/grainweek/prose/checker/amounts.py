"""Holds each figure of a clause against the value that it stands for."""

from collections.abc import Iterator
from dataclasses import replace

from grainweek.facts import ALL
from grainweek.prose.checker.context import Hearing
from grainweek.prose.checker.figures import UNREADABLE
from grainweek.prose.checker.outcomes import Outcome, best
from grainweek.prose.checker.sides import ANY, measures, others, wholes
from grainweek.prose.checker.statement import Said
from grainweek.prose.checker.values import PARTS, Lookup, Value, adds_up

_RELATIVE = ("percent", "times")
_PROGRESS = {"plan": "plan_progress", "capacity": "capacity_used"}


def judge_figures(h: Hearing, topic: Lookup) -> list[Outcome]:
    """As many like figures as there are subjects go one to each; a single one is their sum, or is each one's."""
    figures, members = h.said.figures, topic.members
    if h.own.has("between") and len(figures) == 2 and not (len(members) == 2 and h.own.has("own")):
        return best(_range(h, look) for look in measures(h, topic, figures[1].figure.unit))
    outcomes: list[Outcome] = []
    for said in figures:
        alike = [one for one in figures if (one.figure.unit, one.roles[0]) == (said.figure.unit, said.roles[0])]
        if len(members) > 1 and len(alike) == len(members):
            own = _figure(h, said, members[alike.index(said)])
            outcomes += [replace(one, about=one.about and _of_all(one.about, topic)) for one in own]
            continue
        each = h.own.has("each", "respectively") and not h.own.has("sum", "group")
        summed = [] if each and len(members) > 1 else [_figure(h, said, topic)]
        if len(members) > 1 and (each or not adds_up((summed[0][0].about or topic).measure)):
            apart = [one for member in members for one in _figure(h, said, member)]
            summed.append([replace(one, about=one.about and _of_all(one.about, topic)) for one in apart])
        outcomes += best(summed)
    return outcomes


def _of_all(look: Lookup, topic: Lookup) -> Lookup:
    return look.about(*topic.subjects).during(*topic.periods)


def _figure(h: Hearing, said: Said, topic: Lookup) -> list[Outcome]:
    if said.figure.unit == UNREADABLE:
        return [Outcome(None, "unreadable", word=said.token)]
    tried = [
        [_held(h, said, role, look, value)] for role in said.roles for look, value in _values(h, said, role, topic)
    ]
    return best(tried) if tried else [Outcome(None, "no_fact", word=said.token)]


def _held(h: Hearing, said: Said, role: str, look: Lookup, value: Value | None) -> Outcome:
    figure = said.figure
    if value and figure.currency and not h.scales(figure, value):
        return Outcome(False, "wrong_figure", (value,), said.token, about=look)
    if not value or not h.scales(figure, value):
        return Outcome(None, "no_fact" if role in ("level", "share") else "not_comparable", word=said.token, about=look)
    ok = h.agrees(figure, value, signed=role != "change")
    if figure.is_bound and h.own.has("not") and not h.said.move:
        ok = not ok
    return Outcome(ok, "wrong_figure", (value,), said.token, about=look, role=role)


def _values(h: Hearing, said: Said, role: str, topic: Lookup) -> Iterator[tuple[Lookup, Value | None]]:
    unit, values = said.figure.unit, h.values
    if role == "share" or (role == "level" and said.figure.fraction and not h.own.has("measure")):
        yield from _shares(h, topic)
    elif role == "change":
        for look in _of_other(h, topic) or measures(h, topic, ANY if unit in _RELATIVE else unit):
            for other in others(h, look):
                yield look, values.change(look, other, "change_pct" if unit in _RELATIVE else "change")
    elif role == "other" and h.said.relation == "of":
        for look in measures(h, topic, unit):
            yield from ((part, values.level(whole)) for part, whole in wholes(h, look))
    elif role == "other":
        for look in _of_other(h, topic) or measures(h, topic, unit):
            yield from ((look, values.level(other)) for other in others(h, look))
    else:
        yield from ((look, values.level(look)) for look in measures(h, topic, unit))


def _of_other(h: Hearing, topic: Lookup) -> list[Lookup]:
    return [topic.of("moisture")] if "base_moisture" in h.said.other.values("measure") else []


def _shares(h: Hearing, topic: Lookup) -> Iterator[tuple[Lookup, Value | None]]:
    """A percentage is a share only where a word says so, or nothing else is spoken of."""
    values, other = h.values, h.said.other
    for yardstick, measure in _PROGRESS.items():
        if yardstick in other.values("measure"):
            yield topic.of(measure), values.level(topic.of(measure))
            return
    named, last = h.own.has("measure"), h.context.last
    worded = h.said.relation == "of" or any(said.figure.fraction for said in h.said.figures)
    worded = worded or h.own.has("takes")
    if not worded and (h.own.has("average") or not (h.own.has(*PARTS) or (last and not named))):
        return
    spoken_of = [replace(look, per=None) if look.per == "whole" else look for look in measures(h, topic, ANY)]
    sums = [look for look in spoken_of if adds_up(look.measure) or other.has("when")]
    if worded and not named and (not sums or h.own.has(*PARTS)):
        sums.append(topic.bulk())
    if other.has("measure") and last and h.context.said and not h.own.has(*PARTS):
        sums.append(topic.of(last.measure))  # 扣量18吨，占净重的0.6%
    for look in sums or (spoken_of if other else ()):
        if other.has("move") or (other.has("pronoun") and h.context.before.move):  # 99% of the rise, or of `it`
            yield look, _share_of_change(h, look)
        if not other.has("move"):
            yield from ((part, values.ratio(part, whole)) for part, whole in wholes(h, look))


def _share_of_change(h: Hearing, look: Lookup) -> Value | None:
    of_lead = look == Lookup("intake", "net", (look.subject,), (h.book.period,))
    if of_lead and (fact := h.book.get("intake", "change_share", look.subject)):
        return Value.of(fact)
    part, whole = (h.values.change(one, others(h, one)[0]) for one in (look, look.about(ALL)))
    if not part or not whole or not whole.number:
        return None
    return Value(100 * part.number / whole.number, "percent", part.facts + whole.facts)


def _range(h: Hearing, look: Lookup) -> list[Outcome]:
    """Exact ends must be the least and the greatest. Round ones need only enclose them."""
    members = (look.members[1:] and look.members) or h.values.peers(look, "day" if adds_up(look.measure) else "ticket")
    found = [value for member in members if (value := h.values.level(member))]
    if not found:
        return []
    found.sort(key=lambda value: value.number)
    outcomes = []
    ends = sorted(h.said.figures, key=lambda said: said.figure.number)
    for said, value, bound in zip(ends, (found[0], found[-1]), ("over", "under"), strict=True):
        is_round = said.figure.step >= 1 and (said.figure.unit == "percent" or said.figure.number % 10 == 0)
        ok = h.agrees(said.figure, value) or (is_round and h.agrees(replace(said.figure, hedge=bound), value))
        outcomes.append(Outcome(ok, "wrong_figure", (value,), said.token, about=look))
    return outcomes
