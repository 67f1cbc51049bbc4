"""A statement holds if one of its topics bears out all that it says."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from grainweek.facts import ALL
from grainweek.prose.checker import relations
from grainweek.prose.checker.amounts import judge_figures
from grainweek.prose.checker.clauses import SUBJECTS
from grainweek.prose.checker.context import Hearing
from grainweek.prose.checker.lexicon import Token
from grainweek.prose.checker.outcomes import Outcome, best, hold
from grainweek.prose.checker.sides import ANY, measures, unaccounted
from grainweek.prose.checker.topics import AXES, joined, spread, topics
from grainweek.prose.checker.values import Lookup, Value, adds_up, parts_of

_RELATIONS = ("move", "rank", "place", "lean", "done")
_DAYS_TO = {"stock": "days_to_full", "intake": "days_to_plan", "purchased": "days_to_plan"}


def trials(h: Hearing) -> Iterator[list[Outcome]]:
    for topic in topics(h):
        yield _counted(h, topic) if h.said.counts else _exclusive(h, topic)
        if h.said.counts and topic.subjects[1:] and not h.own.has(*SUBJECTS, "each", "group", "rest"):
            yield _counted(h, topic.about(ALL))  # 两个品种增加，两个品种减少


def _exclusive(h: Hearing, topic: Lookup) -> list[Outcome]:
    """With `only`, what is said of the subject is so of none of its peers."""
    outcomes, own = _stated(h, topic), h.own
    at = next((index for index, token in enumerate(own) if token.kind == "only"), len(own))
    following = own[at + 1 :]
    scope = next((token for token in following if token.kind in (*SUBJECTS, "peer", "figure", "hedge")), None)
    if not scope or scope.kind in ("figure", "hedge") or not hold(outcomes) or h.said.ranks:
        return outcomes
    if h.said.figures and not h.said.move and not h.said.figures[0].figure.is_bound:
        return outcomes
    axis = AXES.get(scope.value if scope.kind == "peer" else scope.kind, "grain")
    wide = topic.during(h.book.period) if axis == "day" else topic
    unsized = relations.without_figures(h) if h.said.move else h
    rivals = (_stated(unsized, peer) for peer in spread(h, wide, axis) if peer not in topic.members)
    return outcomes + [Outcome(False, "not_only", rival[0].values, own[at]) for rival in rivals if hold(rival)][:1]


def _counted(h: Hearing, topic: Lookup) -> list[Outcome]:
    """`Two of the three grains fell`: the lesser count is of those that did, and the greater of all that there are."""
    counts, own = sorted(h.said.counts, key=lambda word: word.value.number), h.own
    first, last = counts[0], counts[-1]
    if first.value.unit in ("weeks", "days") and own.has("streak") and own.has("move", "rank"):
        return _exclusive(h, topic)
    if first.value.unit == "days" and (outlook := _days_to_go(h, topic, first)):
        return outlook
    if not (axis := AXES.get(last.value.unit)):
        return [Outcome(None, "no_fact", word=last)]
    listed = len(topic.members) > 1 or (own.has(axis) and last.value.number == 1)
    everyone = topic.members if listed else spread(h, topic, axis)
    if axis == "day" and not own.has("each", "not") and not h.said.figures and not own.has(*_RELATIONS):
        everyone = [day for day in everyone if (value := h.values.level(day)) and value.number]
    if not everyone:
        return [Outcome(None, "no_fact", word=last)]
    speaks = own.has(*_RELATIONS, "not") or any(said.figure.is_bound for said in h.said.figures)
    of_all = own.has(axis, "each", "rest", "group") or (
        first is last and own.has("within", "only") and axis != "ticket"
    )
    of_some = speaks and not of_all and not h.said.ranks
    if not of_some:
        stated = _exclusive(h, topic) if h.said.figures or speaks else _unaccounted(h, set())
        return [_count(h, last, everyone, topic), *stated]
    fitting = [peer for peer in everyone if hold(_stated(h, peer))]
    some = [_count(h, first, fitting, topic), *[_count(h, last, everyone, topic)] * (first is not last)]
    return best([some, [_count(h, last, everyone, topic), *_stated(h, joined(everyone))]])


def _count(h: Hearing, word: Token, found: list[Lookup], topic: Lookup) -> Outcome:
    fact = word.value.unit == "party" and h.book.get(h.book.purchases, "sellers")
    facts = (fact,) if fact and fact.value == len(found) and topic.period == h.book.period else ()
    count, about = Value(len(found), "count", facts), joined(found) if 0 < len(found) < 7 else topic
    about = {"party": topic.of("sellers"), "days": topic, "ticket": topic}.get(word.value.unit, about)
    return Outcome(word.value.agrees(len(found)), "wrong_count", (count,), word, {"count": len(found)}, about)


def _days_to_go(h: Hearing, topic: Lookup, word: Token) -> list[Outcome]:
    last = h.context.last.measure if h.context.last and h.context.said else ""
    spoken = {*h.own.values("measure"), last}
    if not any(name.startswith(("capacity", "plan")) for name in spoken):
        return []
    look = topic.of(_DAYS_TO["stock" if any(name.startswith("capacity") for name in spoken) else "intake"])
    if not (value := h.values.level(look)):
        return [Outcome(None, "no_fact", word=word)]
    return [Outcome(word.value.agrees(value.number), "wrong_figure", (value,), word, about=look)]


def _stated(h: Hearing, topic: Lookup) -> list[Outcome]:
    axis = relations.ranged_axis(h, topic) if h.said.ranks else None
    unnamed = axis in ("day", "week") or (axis and axis not in parts_of(topic.subject))
    if axis and unnamed and not h.said.range and (axis != "day" or topic.period.length > 1) and axis != "week":
        looks = measures(h, topic, h.said.figures[0].figure.unit if h.said.figures and not h.said.move else ANY)
        found = relations.extreme(h, _ranked_by(h, looks[0]), axis) if looks else None
        return _said_of(h, found.bulk()) if found else [Outcome(None, "no_rank", word=h.own.only("rank", "place")[0])]
    return best(chain([_said_of(h, topic)], _extremes(h, topic) if h.said.ranks and not axis else ()))


def _extremes(h: Hearing, topic: Lookup) -> Iterator[list[Outcome]]:
    """水分最高16.3% is of a load, and 入库最高600吨 of a day."""
    if h.said.figures and not h.said.move and h.own.first("rank") in ("max", "min"):
        for look in measures(h, topic, h.said.figures[0].figure.unit)[:1]:
            if found := relations.extreme(h, look, "day" if adds_up(look.measure) else "ticket"):
                yield [replace(one, about=look) for one in judge_figures(h, found.bulk())]


def _said_of(h: Hearing, topic: Lookup) -> list[Outcome]:
    own, outcomes = h.own, judge_figures(h, topic)
    sized = [one.about for one in outcomes if one.about]
    # 已完成77% gives the progress, and does not say that the plan is met.
    if own.has(*_RELATIONS[:-1]) or (own.has("done") and not outcomes):
        outcomes += best(_related(h, look, outcomes) for look in _spoken_of(h, topic, outcomes))
    elif not outcomes and (h.said.relation or not own.has(*SUBJECTS, "flow", "verb", "measure")):
        outcomes = [Outcome(None, "unclear")]
    elif not outcomes:
        look = measures(h, topic, ANY)[0] if own.has("measure") else topic
        outcomes = [replace(one, about=look) for one in relations.judge_presence(h, look)]
    elif own.has("not") and not any(said.figure.is_bound for said in h.said.figures):
        outcomes.append(Outcome(None, "unknown_words", word=own.only("not")[0]))
    used = {one.about.measure for one in outcomes if one.about}
    if own.has("done") and "plan" not in own.values("measure"):  # 完成收购2,895吨
        used.add("plan_progress")
    return [*outcomes, *(_unaccounted(h, used) if sized or hold(outcomes) else ())]


def _unaccounted(h: Hearing, used: set[str]) -> list[Outcome]:
    left = unaccounted(h.own, used)
    return [Outcome(None, "unaccounted", word=word) for word in h.own.only("measure") if word.value in left]


def _spoken_of(h: Hearing, topic: Lookup, figures: list[Outcome]) -> list[Lookup]:
    """A predicate is of a measure that no figure took up, or else of the figures' own."""
    changed = [one.about for one in figures if one.about and one.role in ("change", "other")]
    sized = [one.about for one in figures if one.about]
    spare = unaccounted(h.own, {look.measure for look in sized})
    if "base_moisture" in h.said.other.values("measure"):
        return [topic.of("moisture")]
    if sized and spare and not h.own.has("lean") and not changed:
        return [topic.of(measure) for measure in spare]
    if not sized:
        return [_ranked_by(h, look) for look in measures(h, topic, ANY)]
    by_weight = sorted(sized, key=lambda look: look.measure == "loads")
    return list(
        dict.fromkeys(
            changed[:1] or [_ranked_by(h, by_weight[0]), *[topic] * (h.said.ranks and by_weight[0].measure == "loads")]
        )
    )


def _ranked_by(h: Hearing, look: Lookup) -> Lookup:
    """`The largest` is about bulk, though a price was spoken of before."""
    of_bulk = h.own.first("rank") in ("most", "least") and not h.own.has("measure", "move")
    of_bulk = of_bulk and not h.context.before.own.has("rank", "place")  # `the most impurity, and soybean the least`
    return look.bulk() if of_bulk and not adds_up(look.measure) else look


def _related(h: Hearing, look: Lookup, figures: list[Outcome]) -> list[Outcome]:
    own, outcomes = h.own, []
    if own.has("not") and h.said.other.has(*SUBJECTS) and not own.has(*SUBJECTS, "each") and not h.context.said:
        return [Outcome(None, "unclear")]  # `nothing cost less than wheat`
    if h.said.move and any(own.values("place")) and own.has("to") and not own.has("rank"):
        return [replace(one, about=look) for one in relations.judge_new_place(h, look)]
    if h.said.ranks:
        # In `rose to a high of 600 t` it is the level that is ranked.
        of_level = h.said.move and figures and all(one.role != "change" for one in figures) and own.has("to")
        plain = replace(h, said=replace(h.said, own=own.but("move"))) if of_level else h
        outcomes += relations.judge_rank(plain, look)
    if h.said.move:
        outcomes += relations.judge_move(h, look)
    if own.has("lean"):
        outcomes += relations.judge_lean(h, look)
    if own.has("done") and not figures:
        outcomes += relations.judge_done(h, look)
    return [replace(one, about=look) for one in outcomes]
