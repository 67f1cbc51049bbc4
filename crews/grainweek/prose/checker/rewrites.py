"""Settles the small words of a clause, whose sense depends on their neighbours."""

from collections.abc import Iterator
from dataclasses import replace

from grainweek.period import Period
from grainweek.prose.checker.clauses import MOVES, Clause
from grainweek.prose.checker.lexicon import Token

_OPPOSITE = {"over": "under", "under": "over"}


def meaningful(clause: Clause, period: Period, after_move: bool) -> list[Token]:
    """`after_move` says that the clause before had a direction, which `from` may still refer to."""
    words = list(_verbs([token for token in clause.tokens if token.kind != "filler"]))
    last = clause.tokens[-1]
    if last.value == "inward" and words and words[-1].kind in ("figure", "grain"):
        # `747 t in and 106 t out`
        words.append(last._replace(kind="flow", value="intake"))
    words = list(_prepositions(list(_as_of(words, period)), after_move))
    return _hedged_after(_hedged_before(words))


def _verbs(tokens: list[Token]) -> Iterator[Token]:
    """Drops unknown words. A lone 进 or 出 names a flow only before a figure or a grain: 进747吨, but not 指出."""
    for token, after in zip(tokens, [*tokens[1:], None], strict=False):
        if token.kind == "verb" and after and after.kind in ("figure", "hedge", "grain", "rank"):
            yield token._replace(kind="flow")
        elif token.kind not in ("verb", "word"):
            yield token


def _as_of(words: list[Token], period: Period) -> Iterator[Token]:
    """截至10月18日 names no one day's trade, but all up to that day."""
    until = None
    for index, token in enumerate(words):
        if until is None or not (token.kind == "day" or token.value == "current"):
            yield token
        elif until == "current" and token.kind == "day":
            yield token._replace(kind="when", value="current" if token.value == period.end else "other")
        elif token.value in (period.end, "current"):
            yield token._replace(kind="so_far", value="to_date")
        else:
            yield token._replace(kind="when", value=Period(period.start, token.value))
        if token.kind != "own":
            until = token.value if token.kind == "as_of" or (token.kind == "to" and index == 0) else None


def _prepositions(words: list[Token], after_move: bool) -> Iterator[Token]:
    """`from`, `on`, `over` and 与 become `than` where they bring in a comparison, and are dropped elsewhere."""
    moves = after_move or any(token.kind in MOVES for token in words)
    for index, token in enumerate(words):
        rest = [later for later in words[index + 1 :] if later.kind not in ("own", "hedge", "between", "per")]
        earlier = bool(rest) and rest[0].value in ("previous", "last_year", "opening")
        if token.kind == "from":
            compares = earlier or _starts_change(words[:index], rest, moves)
        elif token.kind == "with":
            compares = any(later.kind == "than" or later.value in ("same", "steady", "either") for later in rest)
        elif token.kind == "on" or (token.kind == "hedge" and token.value == "over" and earlier):
            compares = earlier and moves
        else:
            yield token
            continue
        if compares:
            yield token._replace(kind="than")


def _starts_change(before: list[Token], rest: list[Token], moves: bool) -> bool:
    """`from 157 to 147` and `up from 157` do; `14,988 t from 765 loads` and `ranged from 329 to 600` do not."""
    if not rest or any(token.kind == "between" for token in before):
        return False
    if rest[0].kind != "figure":
        return moves and rest[0].kind in ("day", "when") and rest[0].value != "current"
    units = [token.value.unit for token in before if token.kind == "figure"]
    if rest[0].value.unit == "loads" and units[-1:] in (["kg"], ["money"]):
        return False
    return moves or any(token.kind == "to" for token in (*before[-2:], *rest))


def _hedged_before(words: list[Token]) -> list[Token]:
    """Moves `about`, `more than` and `not over` into the figures that they qualify."""
    kept: list[Token] = []
    for index, token in enumerate(words):
        if token.kind != "figure":
            kept.append(token)
            continue
        hedge = token.value.hedge
        while kept and kept[-1].kind == "hedge":
            nearer, hedge = hedge, kept.pop().value
            hedge = nearer or hedge
        # `above the 14% base` compares with the base, and gives it.
        standard = any(later.value in ("base_moisture", "plan") for later in words[index + 1 : index + 3])
        if [earlier.kind for earlier in kept[-2:]] == ["compare", "than"] and not standard:
            hedge = "over" if kept[-2].value == "up" else "under"
            del kept[-2:]
            if kept and kept[-1].value == "slight":
                hedge = f"just_{hedge}"
                kept.pop()
        if hedge in _OPPOSITE and kept and kept[-1].kind == "not":
            hedge = _OPPOSITE[hedge]
            kept.pop()
        kept.append(token._replace(value=replace(token.value, hedge=hedge)))
    return kept


def _hedged_after(words: list[Token]) -> list[Token]:
    """Moves 左右 and 以上 into the figure before them; so too 多, which elsewhere compares."""
    kept: list[Token] = []
    for token in words:
        figure = kept[-1] if kept and kept[-1].kind == "figure" else None
        more = figure and token.kind == "compare" and token.value == "up" and token.start == figure.end == token.end - 1
        if figure and (more or token.kind == "after"):
            kept[-1] = figure._replace(value=replace(figure.value, hedge="just_over" if more else token.value))
        else:
            kept.append(token)
    return kept
