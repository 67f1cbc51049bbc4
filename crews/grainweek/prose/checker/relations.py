"""Judges what a clause says without a figure: directions, ranks, runs, and that there was any at all."""

from collections.abc import Iterator
from dataclasses import replace

from grainweek.facts import ALL, Form
from grainweek.period import Period
from grainweek.prose.checker.context import Context, Hearing
from grainweek.prose.checker.lexicon import Token, Words
from grainweek.prose.checker.outcomes import Outcome, best
from grainweek.prose.checker.sides import LONGEST_RUN, others
from grainweek.prose.checker.topics import AXES, spread
from grainweek.prose.checker.values import PARTS, Lookup, Value, adds_up, parts_of

SIGNS = {"up": 1, "down": -1}
# The largest change, in percent, that each word allows. A price or a test is stable only within `steady`.
_LEVEL_WITHIN = {"same": 0.05, "steady": 3, "stable": 10, "either": float("inf")}
_SLIGHT_PCT, _SHARP_PCT = 15, 5
_FULL_PCT = {"capacity_used": 98, "plan_progress": 100}
_FROM_THE_TOP = ("max", "most", "mainly")


def judge_move(h: Hearing, look: Lookup) -> list[Outcome]:
    """Several subjects each moved, unless they are summed; or two are compared with one another."""
    move, members = h.said.move, look.members
    assert move is not None
    if h.own.only("move")[1:] and h.said.relation == "than" and h.said.other.has(*PARTS, "measure", "flow"):
        return [outcome for member in members for outcome in _against_other_change(h, member)]
    if h.own.has("streak") and not h.said.counts and look.periods[1:]:  # a series that fell week by week
        once = replace(h, said=replace(h.said, own=h.own.but("streak")), context=Context())
        return [one for later in look.periods[1:] for one in judge_move(once, look.during(later))]
    if len(members) == 1 or (h.own.has("sum", "group") and not h.own.has("each") and adds_up(look.measure)):
        return _run(h, look, move)
    apart = [outcome for member in members for outcome in _run(h, member, move)]
    mutual = len(members) == 2 and move.value in _LEVEL_WITHIN and not h.said.other and not h.own.has("each")
    return best([apart, [_direction(h, members[0], members[1], move)]] if mutual else [apart])


def _against_other_change(h: Hearing, look: Lookup) -> Iterator[Outcome]:
    """降幅小于粳稻: both fell, and this one by less."""
    move, *_, size = h.own.only("move")
    form: Form = "change_pct" if "relative" in h.own.values("degree") else "change"
    own = h.values.change(look, look.before(), form)
    for other in others(h, look)[0].members:
        theirs = h.values.change(other, other.before(), form)
        if not own or not theirs or own.unit != theirs.unit or not {move.value, size.value} <= SIGNS.keys():
            yield Outcome(None, "not_comparable", word=size)
            continue
        alike = min(one.number * SIGNS[move.value] for one in (own, theirs)) > 0
        ok = alike and (abs(own.number) - abs(theirs.number)) * SIGNS[size.value] > 0
        # The words may also compare the levels, so a mismatch is not surely the writer's.
        yield Outcome(ok != h.own.has("not") or None, "wrong_direction", (own, theirs), size)


def judge_new_place(h: Hearing, look: Lookup) -> Iterator[Outcome]:
    """`Dropped to third` stood higher before; in 由第二位退至第三位 the earlier place is given too."""
    move, places, end = h.own.only("move")[0], h.own.values("place"), rank_of(h)[0]
    for member in look.members:
        among, axis = next(_fields(h, member), (member, "grain"))
        ranks = [_ranked(h, one, axis, end in _FROM_THE_TOP, None) for one in (among, among.before())]
        now, before = _place(among, ranks[0]), _place(among.before(), ranks[1])
        moved = now and before and (before - now) * SIGNS.get(move.value, 0) > 0
        ok = bool(moved and now == places[-1] and places[:-1] in ([], [before]))
        yield Outcome(ok or None, "wrong_rank" if now and before else "no_rank", _leaders(ranks[0]), move)


def _run(h: Hearing, look: Lookup, move: Token) -> list[Outcome]:
    """`For three weeks running` is three such moves; `again` is two."""
    counted = next((int(token.value.number) for token in h.said.counts if token.value.unit in ("weeks", "days")), None)
    steps = min(LONGEST_RUN, counted or 2) if h.own.has("streak") else 1
    if any(token.value.unit == "days" for token in h.said.counts) and steps > 1 and look.period.length > 1:
        look = look.during(Period(look.period.end, look.period.end))
    if steps > 1 and not h.said.other.but("when"):
        h = replace(h, said=replace(h.said, other=Words()), context=Context())
    outcomes = []
    for _ in range(steps):
        outcomes += best([_direction(h, look, other, move)] for other in others(h, look))
        look = look.before()
    return outcomes


def _direction(h: Hearing, look: Lookup, other: Lookup, move: Token) -> Outcome:
    change, percent = h.values.change(look, other), h.values.change(look, other, "change_pct")
    if not change:
        return Outcome(None, "not_comparable", word=move)
    size, total = abs(percent.number) if percent else float("inf") if change.number else 0, adds_up(look.measure)
    if move.value in SIGNS:
        ok = change.number * SIGNS[move.value] > 0
        if not h.own.has("not") and not h.said.figures:
            degree = next((value for value in h.own.values("degree") if value != "relative"), None)
            ok = (
                ok and (degree != "slight" or size <= _SLIGHT_PCT) and (degree != "sharp" or size >= _SHARP_PCT * total)
            )
    else:
        ok = size <= _LEVEL_WITHIN["steady" if move.value == "stable" and not total else move.value]
    return Outcome(ok != h.own.has("not"), "wrong_direction", (change,), move)


def judge_lean(h: Hearing, look: Lookup) -> Iterator[Outcome]:
    """High moisture is above its base. Any other measure is high among its peers."""
    word = h.own.only("lean")[0]
    for member in look.members:
        if member.measure == "moisture":
            yield _direction(h, member, member.of("base_moisture"), word)
        elif parts := parts_of(member.subject):
            ranked = _ranked(h, member, parts[-1], word.value == "up", by=None)
            place = _place(member, ranked)
            ok = None if place is None or len(ranked) < 2 else (place <= (len(ranked) + 1) // 2) != h.own.has("not")
            yield Outcome(ok, "no_fact" if ok is None else "wrong_rank", _leaders(ranked), word)
        else:
            yield Outcome(bool(adds_up(member.measure) and h.values.level(member)) or None, "no_yardstick", word=word)


def judge_done(h: Hearing, look: Lookup) -> Iterator[Outcome]:
    word = h.own.only("done")[0]
    for member in look.members:
        if member.measure in _FULL_PCT and (value := h.values.level(member)):
            yield Outcome(
                (value.number >= _FULL_PCT[member.measure]) != h.own.has("not"), "wrong_figure", (value,), word
            )
        else:
            yield Outcome(None, "no_fact", word=word)


def judge_rank(h: Hearing, look: Lookup) -> list[Outcome]:
    """The largest fall may be by size or by percentage; the steepest is by percentage, and the main one by size."""
    end, _ = rank_of(h)
    by_size: tuple[Form, ...] = ("change",) if end == "mainly" else ("change_pct", "change")
    by_size = by_size[:1] if "relative" in h.own.values("degree") else by_size
    forms = by_size if h.said.move else (None,)
    return best(_rank(h, among, axis, by) for among, axis in _fields(h, look) for by in forms)


def rank_of(h: Hearing) -> tuple[str, int]:
    """Which end is counted from, and the place claimed. `Followed by` goes on from the clause before."""
    end, taken = h.context.rank or ("most", 1)
    places = [place for place in h.own.values("place") if place]
    return h.own.first("rank") or end, places[0] if places else taken + 1 if h.own.has("place") else 1


def ranged_axis(h: Hearing, look: Lookup) -> str | None:
    peers = ["week" if peer == "time" else peer for peer in h.own.values("peer")]
    if h.said.range:
        return "day" if look.period.length == 1 or "day" in peers else "ticket" if "ticket" in peers else "week"
    counted = [token.value.unit for token in h.said.counts]
    return next((AXES[name] for name in (*peers, *counted) if name in AXES), None)


def _fields(h: Hearing, look: Lookup) -> Iterator[tuple[Lookup, str]]:
    """A bin that holds only wheat is ranked among all bins, not among the bins of wheat alone."""
    named = [token.kind for token in h.own.only(*PARTS, "day")]
    dated = ["day"] * (look.period.length == 1 < h.book.period.length)
    axis = ranged_axis(h, look)
    weekly = ["week"] * (look.period.is_week and (look.subject == ALL or h.own.has("when")))
    axes = ["ticket"] if look.subject.ticket else named or [*dated, *parts_of(look.subject)[::-1]] or weekly
    for each in [axis] if axis else list(dict.fromkeys(axes)):
        alone = look.without(*(part for part in parts_of(look.subject) if part != each))
        if each == "ticket" and look.subject.ticket and named[:1] == ["ticket"]:
            yield alone, each  # its grain only describes it
            continue
        same = (
            (value := h.values.level(alone.bulk()))
            and (own := h.values.level(look.bulk()))
            and value.number == own.number
        )
        if each in PARTS and alone != look and same:
            yield alone, each
            if len(h.values.peers(look, each)) < 2:
                continue
        yield look, each


def _rank(h: Hearing, look: Lookup, axis: str, by: Form | None) -> list[Outcome]:
    (end, first), word = rank_of(h), h.own.only("rank", "place")[0]
    ranked = _ranked(h, look, axis, end in _FROM_THE_TOP, by)
    places = [_place(member, ranked) for member in look.members]
    if not ranked or (None in places and not all(h.values.level(member.bulk()) for member in look.members)):
        return [Outcome(None, "no_rank", word=word)]
    if h.said.relation == "than" and not h.said.move:  # 仅次于玉米
        above = _place(others(h, look)[0], ranked)
        first = first if h.own.values("place") != [0] else (above or 0) + 1
        first = first if above == first - 1 else 0
    wanted = list(range(first, first + len(places)))
    ordered = h.own.has("respectively", "place")
    ok = (places if ordered else sorted(place or 0 for place in places)) == wanted
    outcomes = [Outcome(ok != h.own.has("not"), "wrong_rank", _leaders(ranked), word)]
    if h.own.has("streak") and not h.said.move:
        before = _ranked(h, look.before(), axis, end in _FROM_THE_TOP, by)
        outcomes.append(Outcome(_place(look.before(), before) == first, "wrong_rank", _leaders(before), word))
    return outcomes


def extreme(h: Hearing, look: Lookup, axis: str) -> Lookup | None:
    """The day that 单日最高600吨 is about."""
    end, place = rank_of(h)
    ranked = _ranked(h, look, axis, end in _FROM_THE_TOP, "change" if h.said.move else None)
    return ranked[place - 1][0] if len(ranked) >= place else None


def _ranked(h: Hearing, look: Lookup, axis: str, from_top: bool, by: Form | None) -> list[tuple[Lookup, Value]]:
    """With a direction, those that moved that way, by how far."""
    if h.said.range:
        look = look.during(h.said.range)
    elif axis == "week":
        look = look.during(h.book.cumulative)
    elif axis == "day" or (axis == "ticket" and not h.own.has("day")):
        look = look.during(look.period if look.period.length > 1 else h.book.period)
    sign = SIGNS.get(h.said.move.value, 0) if h.said.move and by else 1
    found = []
    for peer in spread(h, look, axis):
        value = h.values.level(peer) if by is None else h.values.change(peer, others(h, peer)[0], by)
        if value and (by is None or not sign or value.number * sign > 0):
            found.append((peer, value))
    size = (lambda pair: abs(pair[1].number)) if by else (lambda pair: pair[1].number)
    return sorted(found, key=size, reverse=from_top)


def _place(look: Lookup, ranked: list[tuple[Lookup, Value]]) -> int | None:
    """Equals share the better place."""

    def is_it(peer: Lookup) -> bool:
        same = all(getattr(look.subject, part) == getattr(peer.subject, part) for part in parts_of(look.subject))
        return same and (peer.period == look.period or bool(look.subject.ticket))

    own = next((value.number for peer, value in ranked if is_it(peer)), None)
    return next((place for place, (_, value) in enumerate(ranked, 1) if value.number == own), None)


def _leaders(ranked: list[tuple[Lookup, Value]]) -> tuple[Value, ...]:
    return tuple(value for _, value in ranked[:3])


def judge_presence(h: Hearing, look: Lookup) -> Iterator[Outcome]:
    """That a bin holds a grain, that none went out, or that all of it went to one place."""
    word, last = h.own.only(*PARTS, "day", "flow", "verb", "measure")[0], h.context.last
    for member in look.members:
        # That grain cost something does not show that anyone was paid.
        if not (value := h.values.level(member)) or member.measure in ("amount", "paid"):
            yield Outcome(None, "no_fact", word=word)
        else:
            yield Outcome(
                bool(value.number) != h.own.has("not"), "not_zero" if value.number else "none", (value,), word
            )
    if h.own.has("each") and h.own.has(*PARTS) and not h.own.has("not", "peer") and not h.said.counts:
        outer = [part for part in parts_of(look.subject) if last and h.context.said and getattr(last.subject, part)]
        inner = [part for part in parts_of(look.subject) if part not in outer]
        after = Words(h.own[h.own.index(h.own.only("each")[0]) :]).only(*PARTS)
        inner = [after[-1].kind] if after else inner[-1:] if outer else [h.own.only(*PARTS)[-1].kind]
        part, whole = h.values.level(look), h.values.level(look.without(*inner) if inner else look.about(ALL))
        if part and whole:
            yield Outcome(part.number == whole.number, "not_only", (part, whole), h.own.only("each")[0])


def without_figures(h: Hearing) -> Hearing:
    return replace(h, said=replace(h.said, figures=()))
