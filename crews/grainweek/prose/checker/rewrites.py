"""Turns a clause's ways of putting things into a few plain forms, before it is parted into its sides."""

from collections.abc import Iterator
from dataclasses import replace

from grainweek.period import DAY, Period
from grainweek.prose.checker.clauses import SUBJECTS
from grainweek.prose.checker.figures import WrittenFigure
from grainweek.prose.checker.lexicon import Token, Words
from grainweek.prose.checker.values import PARTS

SLOTS = (*SUBJECTS, "when", "day_step", "until", "so_far", "flow", "verb", "measure", "per", "whole")
COUNTED = ("grain", "bin", "site", "party", "ticket", "days", "weeks")
# Measures that are only ever something to be held against.
YARDSTICKS = ("base_moisture", "opening", "usual", "plan", "capacity")
SIDE = (*SLOTS, "own", "peer", "rest", "each", "sum", "group", "average", "hedge", "pronoun", "of", "on")
_LOADS = ("loads", "tickets")
_BOUNDS = {"over": "up", "under": "down"}
LEVEL = ("same", "steady", "stable", "either")


def plain(words: Words, period: Period) -> Words:
    words = _hedged(_with_units(Words(_compared(_ratio_marked(_counted_run(words, period)), period))), period)
    words = Words(_with_base_compared(words))
    words = _ranked_by_comparison(_counting(_with_one_load(words)))
    # 仍为最高 is not `unchanged`.
    return Words(token for token in words if token.value != "same" or not words.has("rank", "place"))


def _with_base_compared(words: Words) -> Iterator[Token]:
    """高出标准 compares, with no word for `than`."""
    for index, token in enumerate(words):
        if token.value == "base_moisture" and words.kind_at(index - 1) == "move" and not words.has("than"):
            yield token._replace(kind="than", value="than")
        yield token


def _counted_run(words: Words, period: Period) -> Words:
    """`The third fall in a row`, `down for three weeks` and 近四周持续下降 are runs of three."""
    read = Words()
    for token in words:
        weeks = token.value.number if token.kind == "figure" and token.value.unit == "weeks" else 0
        if weeks and (words.has("rank") or not words.has("move")) and not words.has("streak") and weeks < 500:
            read.append(token._replace(kind="when", value=Period(period.end - (7 * int(weeks) - 1) * DAY, period.end)))
        elif weeks and words.has("move") and not words.has("streak"):
            read += [token._replace(kind="streak"), token]
        elif words.has("streak") and words.has("move") and (token.kind == "place" or _is_weeks(token, period)):
            count = token.value if token.kind == "place" else token.value.length // 7 - 1
            read.append(token._replace(kind="figure", value=WrittenFigure(count, unit="weeks")))
        elif token.kind == "when" and read.kind_at(len(read) - 1) == "streak" and _ordinal(token, period):
            read.append(token._replace(kind="figure", value=WrittenFigure(_ordinal(token, period), unit="weeks")))
        elif token.kind == "top" and token.value == max(len(words.values(part)) for part in PARTS):
            read.append(token._replace(kind="rank", value="most"))  # 前两位是玉米和小麦
        else:
            read.append(token)
    return read


def _ordinal(token: Token, period: Period) -> int:
    """In 连续第二周, what was read as the year's second week."""
    return token.value.end.isocalendar().week if token.value.is_week and token.value.end < period.start else 0


def _is_weeks(token: Token, period: Period) -> bool:
    return token.kind == "when" and token.value.end == period.end and token.value.length in range(14, 92, 7)


def _with_one_load(words: Words) -> Words:
    """一车 names a ticket in 最重的一车, and a mean in 一车不到20吨."""
    figures = words.only("figure")
    ones = [
        one for one in figures if one.value.spelled and one.value.number == 1 and one.value.unit in ("loads", "tickets")
    ]
    if ones and words.has("rank"):
        return Words(one._replace(kind="peer", value="ticket") if one is ones[0] else one for one in words)
    if ones[:1] == words[:1] and [one.value.unit for one in figures[1:]] == ["kg"] and not words.has(*SLOTS):
        return Words([words[0]._replace(kind="per", value="load"), *words[1:]])
    return words


def _counting(words: Words) -> Words:
    """In 64车水分高于14% loads are counted one by one; in 比上周多2户 the sellers are a measure like any other."""
    figures = words.only("figure")
    tested = words.has("measure") and any(one.value.is_bound and one.value.unit not in _LOADS for one in figures)
    based = words.has("than") and "base_moisture" in words.values("measure")
    read = Words()
    for token in words:
        unit = token.value.unit if token in figures else ""
        if unit in _LOADS and (tested or based) and not (token.value.is_bound and not based):
            read.append(token._replace(value=replace(token.value, unit="ticket")))
        elif unit == "persons" and "party" in words.values("peer"):  # 售粮人共4位
            read.append(token._replace(value=replace(token.value, unit="party")))
        elif unit == "party" and read.has("move") and words.has("than"):
            sellers = token._replace(kind="measure", value="sellers")
            read += [sellers, token._replace(value=replace(token.value, unit="count"))]
        elif (
            unit is None and token.value.spelled and words.has("rank", "place") and read.kind_at(len(read) - 1) == "of"
        ):
            part = next((one.kind for one in words.only(*PARTS)), "grain")  # `the smallest of the four`
            read.append(token._replace(value=replace(token.value, unit=part)))
        else:
            read.append(token)
    return read


def _ranked_by_comparison(words: Words) -> Words:
    """`More than any other bin` is `the most`."""
    at = next((index for index, token in enumerate(words) if token.kind == "than"), 0)
    after, moves = Words(words[at + 1 :]), Words(words[:at]).only("move")
    if (
        not moves
        or moves[-1].value not in ("up", "down")
        or not after.has("rest", "each")
        or after.has("figure", *YARDSTICKS)
    ):
        return words
    rank = moves[-1]._replace(kind="rank", value="max" if moves[-1].value == "up" else "min")
    return Words([*(rank if token is moves[-1] else token for token in words[:at]), *after.but("rest", "each")])


def dated(words: Words, period: Period) -> Iterator[Token]:
    """截至10月18日 names no one day's trade, but all up to that day."""
    for index, token in enumerate(words):
        lead = words[index - 1] if index and token.kind in ("day", "when") else None
        if lead and lead.value == "week_to":
            yield token._replace(kind="when", value=Period.week_of(token.value.end))
        elif lead and (lead.kind == "as_of" or (lead.kind in ("to", "by") and index == 1)):
            closing = Words(words[index + 1 : index + 2]).first("measure") == "closing" and token.value == period
            yield token if closing else token._replace(kind="until", value=token.value.end)
        elif token.kind != "as_of":
            yield token


def _ratio_marked(words: Words) -> Words:
    """Marks where the whole begins in 是上周的一半, 超过总量的四成, `half of the total` and `twice that of wheat`."""
    for index, token in enumerate(words):
        figure = token.value if token.kind == "figure" else None
        if not figure or figure.unit not in ("percent", "times", "loads", "kg", "money", None) or words.has("takes"):
            continue
        after, part = words.kind_at(index + 1), figure.fraction or figure.unit == "times"
        if after == "of" and _is_whole(Words(words[index + 2 :]), figure):
            return Words([*words[: index + 1], token._replace(kind="ratio"), *words[index + 2 :]])
        if part and after in (*SLOTS, "than", "pronoun", "sum") and not words.has("move", "compare"):
            return Words([*words[: index + 1], token._replace(kind="ratio"), *Words(words[index + 1 :]).but("than")])
        if figure.unit not in ("percent", "times"):
            continue
        start = index - 1
        while words.kind_at(start) in SIDE and (start == index - 1 or words.kind_at(start) != "hedge"):
            start -= 1
        side, opener = Words(words[start + 1 : index]), words.kind_at(start)
        whole = part or side.has("whole", "sum") or {"plan", "capacity"} & set(side.values("measure"))
        if not side.has(*SLOTS, "sum", "pronoun") or not (part or side.but("hedge")[-1].kind == "own"):
            continue
        if opener == "than" and words.kind_at(start - 1) == "move" and whole:
            bound = words[start]._replace(kind="hedge", value="over" if words[start - 1].value == "up" else "under")
            return Words([*words[: start - 1], token._replace(kind="ratio"), *side, bound, *words[index:]])
        if opener in ("is", "only", "hedge") and (whole or side.has("when")):
            hedge = words[start : start + 1] if opener == "hedge" else []
            return Words([*words[:start], token._replace(kind="ratio"), *side, *hedge, *words[index:]])
    return words


def _is_whole(rest: Words, figure: WrittenFigure) -> bool:
    """`46% of intake` and `14 of the 24 loads` are parts; `1,355 t of maize` and `a fall of 8% of` nothing are not."""
    if figure.unit in ("percent", "times"):
        return bool(rest)
    total = rest.but(*SLOTS, "own", "sum")
    return (
        total.kind_at(0) == "figure"
        and figure.unit in (None, total[0].value.unit)
        and total[0].value.unit not in COUNTED
    )


def _compared(words: Words, period: Period) -> Iterator[Token]:
    """`from`, `on`, `over` and 与 bring in a comparison only in some places, and 多 is a direction only in one."""
    moves = words.has("move", "compare")
    for index, token in enumerate(words):
        rest = Words(words[index + 1 :]).but("own", "hedge", "pronoun")
        kind, value, *_ = rest[0] if rest else Token("", None, 0, 0)
        earlier = value in YARDSTICKS or (kind in ("when", "day") and value.end < period.start)
        if token.kind == "from":
            loads = kind == "figure" and value.unit in ("loads", *COUNTED) and not (moves or rest.has("to"))
            weighed = words.kind_at(index - 1) == "figure" and words[index - 1].value.unit == "kg"
            loads = loads or (weighed and kind == "figure" and value.unit == "loads")  # `512 t from 27 deliveries`
            dated = kind in ("day", "when", "price_per") and (rest.has("to") or (moves and value != period))
            if (earlier or dated or (kind == "figure" and not loads)) and not words.has("between"):
                yield token
        elif token.kind in ("with", "on"):
            likened = rest.has("than") or not set(words.values("move")).isdisjoint(LEVEL)
            if (earlier and moves) if token.kind == "on" else likened:
                yield token._replace(kind="than")
        elif token.kind == "hedge" and token.value in _BOUNDS and earlier and words.kind_at(index + 1) != "figure":
            yield from [] if moves else [token._replace(kind="move", value=_BOUNDS[token.value])]
            yield token._replace(kind="than")
        elif token.kind == "lean" and words.has("than") and not moves:
            yield token._replace(kind="move")
        elif token.kind == "compare":
            more = words.kind_at(index - 1) == "figure" and token.end - token.start == 1 and not words.has("than")
            yield token._replace(kind="after", value="just_over") if more else token._replace(kind="move")
        else:
            yield token


def _with_units(words: Words) -> Words:
    """`from 157 to 147 loads`, `three of the four grains`, 每吨2,300元."""
    return Words(
        token._replace(value=_with_unit(words, index)) if token.kind == "figure" else token
        for index, token in enumerate(words)
    )


def _with_unit(words: Words, index: int) -> WrittenFigure:
    figure: WrittenFigure = words[index].value
    before, after = Words(words[:index]), Words(words[index + 1 :]).but("to", "of", "within", "ratio", *SLOTS)
    if figure.unit is None:
        linked = after.kind_at(0) == "figure" and words.kind_at(index + 1) in ("to", "of", "within", "ratio", "figure")
        like = after[0].value if linked else before.has("from", "than") and before.first("figure")
        counted = {"day": "days", "week": "weeks"}.get(after.first("peer"), after.first("peer"))
        if figure.spelled and before.kind_at(index - 1) in ("rest", "each") and not counted:
            counted = "grain"  # `the other three`
        if like:
            figure = replace(like, number=figure.number, step=figure.step, hedge=None)
        elif counted in COUNTED and not after.has("figure"):
            figure = replace(figure, unit=counted)
    weight = words.first("price_per")
    return replace(figure, unit="money_per_kg", weight=weight) if weight and figure.unit == "money" else figure


def _hedged(words: Words, period: Period) -> Words:
    """Moves `about`, `more than` and 以上 into the figures that they qualify."""
    kept, loose = Words(), None
    for index, token in enumerate(words):
        if token.kind == "after" and kept.kind_at(len(kept) - 1) == "figure":
            kept[-1] = kept[-1]._replace(value=replace(kept[-1].value, hedge=token.value))
        elif token.kind == "hedge":
            near = Words(words[index + 1 :]).but("is", "takes", "hedge", "price_per").kind_at(0) == "figure"
            loose = token.value if near or token.value not in _BOUNDS else loose
        elif token.kind == "figure":
            # `above the 14% base` and `less than the 3,153 t of last week` compare, and give the other side's figure.
            given = Words(words[index + 1 :]).but("own", "of", "flow", "verb")[:1]
            dated = len(words) - index < 5 and "by" not in [one.kind for one in kept[-3:]]
            sided = any(
                one.value in YARDSTICKS or (one.kind == "when" and one.value != period and dated) for one in given
            )
            if [one.kind for one in kept[-2:]] == ["move", "than"] and kept[-2].value in ("up", "down") and not sided:
                loose = "above" if kept[-2].value == "up" else "below"
                del kept[-2:]
                if kept and kept[-1].value == "slight":
                    loose = "just_over" if loose == "above" else "just_under"
                    kept.pop()
            kept.append(token._replace(value=replace(token.value, hedge=token.value.hedge or loose)))
            loose = None
        else:
            kept.append(token)
    return kept
