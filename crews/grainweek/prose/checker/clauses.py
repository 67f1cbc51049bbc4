"""Tokens to sentences and clauses. A list of grains, bins or days stays in one clause."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from grainweek.prose.checker.lexicon import Token

SUBJECTS = ("grain", "bin", "site", "day")
_ENDS = ("stop", "newline")
_BREAKS = ("comma", "colon", "semicolon", "break", "and", "list")
_MOVES = ("move", "compare")


@dataclass
class Clause:
    """`after` is the kind of break before it. An aside stood in brackets, and leaves no trace on what follows."""

    after: str
    tokens: list[Token] = field(default_factory=list)
    aside: bool = False

    def has(self, *kinds: str) -> bool:
        return any(token.kind in kinds for token in self.tokens)


@dataclass(frozen=True)
class Sentence:
    clauses: list[Clause]
    heading: bool


def sentences(tokens: list[Token]) -> Iterator[Sentence]:
    start = 0
    for index, token in enumerate([*tokens, Token("newline", "", 0, 0)]):
        if token.kind in _ENDS:
            own = tokens[start:index]
            start = index + 1
            if clauses := _clauses(own):
                plain = not any(token.kind in ("figure", "rank", "quote", "advice", *_MOVES) for token in own)
                titled = token.kind == "newline" or (own[0].kind == "list" and len(own) <= 4)
                yield Sentence(clauses, plain and titled)


def _clauses(tokens: list[Token]) -> list[Clause]:
    main, asides = _without_asides(tokens)
    paired = any(token.kind in ("respectively", "between") for token in main)
    clauses = [Clause("stop")]
    placed = dict.fromkeys(asides, 0)
    for index, token in enumerate(main):
        clause = clauses[-1]
        if token.kind in _BREAKS:
            if not _joins(clause, token, main[index + 1 :], paired):
                clauses.append(Clause(clause.after if token.kind != "semicolon" and not clause.tokens else token.kind))
        elif _starts_clause(clause, token):
            clauses.append(Clause("comma", [*(_take_subject(clause) if token.kind == "move" else []), token]))
        else:
            clause.tokens.append(token)
        if index in asides:
            placed[index] = len(clauses) - 1
    ordered = []
    for number, clause in enumerate(clauses):
        ordered.append(clause)
        for index in (index for index, place in placed.items() if place == number):
            lead = [token for token in main[index : index + 1] if token.kind in SUBJECTS]
            ordered += [Clause(inner.after, inner.tokens, aside=True) for inner in _clauses([*lead, *asides[index]])]
    return [clause for clause in ordered if clause.tokens]


def _without_asides(tokens: list[Token]) -> tuple[list[Token], dict[int, list[Token]]]:
    """Brackets that hold a claim are taken out, keyed by the token before them. Others are read as if not there."""
    main: list[Token] = []
    asides: dict[int, list[Token]] = {}
    inside: list[Token] | None = None
    for token in [*tokens, Token("close", "", 0, 0)]:
        if token.kind == "open":
            inside = [] if inside is None else [*inside, token._replace(kind="comma")]
        elif token.kind != "close":
            (main if inside is None else inside).append(token)
        elif inside is not None:
            if main and any(inner.kind in ("figure", "rank", *_MOVES) for inner in inside):
                asides.setdefault(len(main) - 1, []).extend([*inside, token._replace(kind="comma")])
            else:
                main += [inner for inner in inside if inner.kind != "comma" or not main]
            inside = None
    return main, asides


def _joins(clause: Clause, mark: Token, rest: list[Token], paired: bool) -> bool:
    """Whether a comma or an `and` only parts the items of a list."""
    following = [token for token in rest if token.kind not in ("and", "filler", "own")]
    before = [token for token in clause.tokens if token.kind != "filler"]
    if mark.kind not in ("comma", "and") or not before or not following:
        return False
    left, right = before[-1], following[0]
    if left.kind == "figure":
        return paired and right.kind in ("figure", "hedge") and left.value.unit in (None, _next_unit(following))
    if clause.has("figure") and not _list_ends(following):
        return False
    if left.kind in SUBJECTS:
        listed = mark.kind == "and" or rest[0].kind == "and" or _is_listed(rest)
        return left.kind == right.kind and listed and not (clause.has(*_MOVES, "rank") and not _list_ends(following))
    things = ("flow", "measure", "when")
    return mark.kind == "and" and left.kind in things and right.kind in things and not clause.has(*_MOVES, "rank")


def _next_unit(tokens: list[Token]) -> str | None:
    return next((token.value.unit for token in tokens if token.kind == "figure"), None)


def _is_listed(rest: list[Token]) -> bool:
    """After a comma, a name is an item only if the list goes on: `maize, wheat and soybean`."""
    return len(rest) > 1 and rest[0].kind in SUBJECTS and rest[1].kind in ("and", "comma")


def _list_ends(following: list[Token]) -> bool:
    """Whether nothing is said of the names that follow, so that they belong to what was said before."""
    for token in following:
        if token.kind not in (*SUBJECTS, "word", "respectively"):
            return token.kind in _BREAKS
    return True


def _starts_clause(clause: Clause, token: Token) -> bool:
    """量增价跌 has no comma. A cause or a quoted finding is also a clause of its own."""
    if token.kind == "quote" or clause.has("quote") or (token.kind == "cause" and clause.tokens):
        return True
    if token.value == "advice" and clause.has("figure", "rank", *_MOVES) and not clause.has("advice"):
        return True
    moves = [index for index, earlier in enumerate(clause.tokens) if earlier.kind == "move"]
    since = clause.tokens[moves[-1] + 1 :] if moves else []
    return token.kind == "move" and any(earlier.kind in ("measure", "flow", "grain", "figure") for earlier in since)


def _take_subject(clause: Clause) -> list[Token]:
    """Remove what the clause ends with that belongs to the next direction word."""
    taken: list[Token] = []
    while clause.has("move") and clause.tokens[-1].kind in ("measure", "flow", "grain"):
        taken.insert(0, clause.tokens.pop())
    return taken
