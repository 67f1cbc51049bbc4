"""The statements that a clause makes, each in the ways that a reader could take it."""

from collections.abc import Iterator
from itertools import takewhile

from grainweek.prose.checker.clauses import SLIGHT, SUBJECTS
from grainweek.prose.checker.context import Hearing
from grainweek.prose.checker.lexicon import Token, Words
from grainweek.prose.checker.statement import Statement, parse

_THINGS = ("flow", "measure", "average")


def readings(h: Hearing) -> Iterator[list[Statement]]:
    for tokens in _distributed(h.clause.tokens):
        plain = parse(tokens, h.book.period).led_by(h.lead)
        others = _repeated(tokens, plain, h.context.before, h.clause.after)
        repeated = [parse(one, h.book.period).led_by(h.lead) for one in others]
        if h.context.last_move and tokens.has("pronoun") and tokens.first("rank") == "mainly" and not plain.move:
            repeated.append(parse(Words([h.context.last_move, *tokens.but("pronoun")]), h.book.period))  # `it` rose
        yield [plain, *repeated] if plain.predicates or not repeated else repeated


def _distributed(tokens: Words) -> Iterator[Words]:
    """入库量和出库量分别为5吨和2吨 is two statements."""
    at = next((index for index, token in enumerate(tokens) if token.kind == "also"), None)
    if at is None:
        yield tokens
        return
    left = Words(takewhile(lambda token: token.kind in (*_THINGS, "harmless"), tokens[:at][::-1]))
    right = Words(takewhile(lambda token: token.kind in (*_THINGS, "harmless"), tokens[at + 1 :]))
    shared = [token for token in right if not left.has(token.kind)]
    figures = tokens.only("figure")
    paired = tokens.has("respectively") or len(figures) > 1
    first = [token for token in tokens if token in shared or (token not in right and token.kind != "also")]
    yield Words(token for token in first if not paired or token not in figures[1:]).but("each", "respectively")
    rest = [token for token in tokens if not (token in left and right.has(token.kind)) and token is not tokens[at]]
    if not paired or figures[1:]:
        yield from _distributed(Words(token for token in rest if not paired or token not in figures[:1]).but("each"))


def _repeated(tokens: Words, plain: Statement, before: Statement, after: str) -> Iterator[Words]:
    """`Wheat fell 12%, and soybean 50%` and `maize rose, and wheat too` leave out what they repeat."""
    sizes = after in ("and", "open", "break") or not before.figures
    if before.move and sizes and not tokens.but("figure", "hedge", "is", "at", "by", "only", "price_per", *SLIGHT):
        yield Words([before.move, *tokens.but("is", "at")])  # 减少2车、27吨; `the largest gain, 670 t`
    elif before.move and tokens.has("by") and not plain.move:
        yield Words([*tokens[: tokens.index(tokens.only("by")[0])], before.move, *tokens.only("by", "hedge", "figure")])
    if not tokens.has(*SUBJECTS) or tokens.has("flow", "verb", "measure", "not", "each", "only"):
        return
    taken: list[Token] = []
    if before.move and not plain.move and (before.ranks or tokens.first("rank") == "mainly" or not plain.ranks):
        sized = {said.figure.unit for said in before.figures if said.roles[0] == "change"}
        taken = [before.move] * all(said.figure.unit in sized or plain.ranks for said in plain.figures)
    elif before.ranks and not plain.predicates:
        taken = before.own.only("rank", "place", "peer")
    if taken:
        at = next((index for index, token in enumerate(tokens) if token.kind in ("hedge", "figure")), len(tokens))
        yield Words([*tokens[:at], *taken, *tokens[at:]])
