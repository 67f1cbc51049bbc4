"""Tokens to sentences and clauses. A list of grains, bins or days stays in one clause."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from grainweek.prose.checker.lexicon import Token

# Splits that a book does not hold, and looks up when they are spoken of.
LOOKED_UP = ("party", "vehicle", "grade")
NAMED = ("grain", "bin", "site", *LOOKED_UP)
SUBJECTS = (*NAMED, "day")
MOVES = ("move", "compare")
_BREAKS = ("comma", "colon", "semicolon", "break", "and", "list")
_CLAIMS = ("figure", "rank", "quote", *MOVES)
_THINGS = ("flow", "measure", "when")
# A title is short: 二、出库情况。
_MOST_WORDS_IN_A_TITLE = 4
# Only a model stuck in a loop writes more, and reading it would take minutes.
_MOST_WORDS_IN_A_SENTENCE = 600


@dataclass(eq=False)
class Clause:
    """`after` is the kind of break before it. An aside stood in brackets, and leaves no trace on what follows."""

    after: str
    tokens: list[Token] = field(default_factory=list)
    aside: bool = False
    asides: list[list["Clause"]] = field(default_factory=list)

    def has(self, *kinds: str) -> bool:
        return any(token.kind in kinds for token in self.tokens)


@dataclass(frozen=True)
class Sentence:
    clauses: list[Clause]
    heading: bool


def sentences(tokens: list[Token]) -> Iterator[Sentence]:
    own: list[Token] = []
    for token in (*tokens, Token("newline", "", 0, 0)):
        if token.kind not in ("stop", "newline"):
            own.append(token)
            continue
        if len(own) > _MOST_WORDS_IN_A_SENTENCE:
            yield Sentence([Clause("stop", [Token("endless", None, own[0].start, own[-1].end)])], heading=False)
        elif clauses := _clauses(own, aside=False):
            bullet = own[0].kind == "list" and own[0].value[0] in "-•·+>"
            titled = own[0].kind == "list" and len(own) <= _MOST_WORDS_IN_A_TITLE
            plain = not any(clause.has(*_CLAIMS) or clause.asides for clause in clauses)
            yield Sentence(clauses, plain and not bullet and (token.kind == "newline" or titled))
        own = []


def _clauses(tokens: list[Token], aside: bool) -> list[Clause]:
    main, asides = _without_asides(tokens)
    paired = any(token.kind in ("respectively", "between") for token in main)
    clauses = [Clause("stop", aside=aside)]
    for index, token in enumerate(main):
        clause = clauses[-1]
        if token.kind in _BREAKS:
            if not _joins(clause, token, main[index + 1 :], paired):
                after = token.kind if clause.tokens or token.kind == "semicolon" else clause.after
                clauses.append(Clause(after, aside=aside))
            elif clause.tokens[-1].kind == "figure":
                clause.tokens.append(token._replace(kind="join", value="join"))
        elif _starts_clause(clause, token):
            clauses.append(Clause("comma", [*(_take_subject(clause) if token.kind == "move" else ()), token], aside))
        else:
            clause.tokens.append(token)
        if index in asides:
            lead = [token] if token.kind in SUBJECTS else []
            clauses[-1].asides.append(_clauses([*lead, *asides[index]], aside=True))
    return [clause for clause in clauses if clause.tokens or clause.asides]


def _without_asides(tokens: list[Token]) -> tuple[list[Token], dict[int, list[Token]]]:
    """Brackets that hold a claim are taken out, keyed by the token before them. Others are read as if not there."""
    main: list[Token] = []
    asides: dict[int, list[Token]] = {}
    inside: list[Token] | None = None
    for token in (*tokens, Token("close", "", 0, 0)):
        if token.kind == "open":
            inside = [] if inside is None else [*inside, token._replace(kind="comma")]
        elif token.kind != "close":
            (main if inside is None else inside).append(token)
        elif inside is not None:
            kinds = [inner.kind for inner in inside]
            if kinds == ["figure"] and main and main[-1].kind in _THINGS:
                # 较上周（3,153吨） is 较上周的3,153吨.
                main += [inside[0]._replace(kind="own", value="own"), *inside]
            elif main and set(kinds) & set(_CLAIMS):
                asides.setdefault(len(main) - 1, []).extend([*inside, token._replace(kind="comma")])
            else:
                main += [inner for inner in inside if inner.kind != "comma" or set(kinds) & set(_CLAIMS)]
            inside = None
    return main, asides


def _joins(clause: Clause, mark: Token, rest: list[Token], paired: bool) -> bool:
    """Whether a comma or an `and` only parts the items of a list."""
    following = [token for token in rest if token.kind not in ("and", "filler", "own")]
    before = [token for token in clause.tokens if token.kind not in ("filler", "join")]
    if mark.kind not in ("comma", "and") or not before or not following:
        return False
    left, right = before[-1], following[0]
    if left.kind == "figure":
        unit = next((token.value.unit for token in following if token.kind == "figure"), None)
        return paired and right.kind in ("figure", "hedge") and left.value.unit in (None, unit)
    if clause.has(*_CLAIMS) and not _list_ends(following):
        return False
    if left.kind in SUBJECTS:
        # After a comma, a name is an item only if the list goes on: `maize, wheat and soybean`.
        goes_on = rest[0].kind == "and" or [token.kind for token in rest[1:2]] in (["and"], ["comma"])
        return left.kind == right.kind and (mark.kind == "and" or goes_on)
    return mark.kind == "and" and left.kind in _THINGS and right.kind in _THINGS


def _list_ends(following: list[Token]) -> bool:
    """Whether nothing is said of the names that follow, so that they belong to what was said before."""
    said = (token for token in following if token.kind not in (*SUBJECTS, "word", "respectively", "sum"))
    next_said = next(said, None)
    return next_said is None or next_said.kind in (*_BREAKS, "compare")


def _starts_clause(clause: Clause, token: Token) -> bool:
    """量增价跌 has no comma. A cause, a quoted finding, or advice after a claim is also a clause of its own."""
    if not clause.tokens:
        return False
    if token.kind in ("quote", "cause") or clause.has("quote"):
        return True
    if token.kind == "advice":
        return token.value == "advice" and clause.has(*_CLAIMS) and not clause.has("advice")
    moves = [index for index, earlier in enumerate(clause.tokens) if earlier.kind == "move"]
    since = clause.tokens[moves[-1] + 1 :] if moves else []
    return token.kind == "move" and any(earlier.kind in ("measure", "flow", "grain", "figure") for earlier in since)


def _take_subject(clause: Clause) -> list[Token]:
    """Remove what the clause ends with that belongs to the next direction word."""
    taken: list[Token] = []
    while clause.tokens[-1].kind in ("measure", "flow", "grain", "degree"):
        taken.insert(0, clause.tokens.pop())
    return taken
