"""Tokens to sentences and clauses. A list of grains, bins, days or figures stays in one clause."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from grainweek.prose.checker.lexicon import Token, Words
from grainweek.prose.checker.values import PARTS

SUBJECTS = (*PARTS, "day")
PREDICATES = ("figure", "move", "compare", "lean", "rank", "place", "done", "rule", "alarm", "quote")
SLIGHT = ("harmless", "the", "past")
# What a statement may not hold, since no fact can account for it.
UNREAD = ("unknown", "state", "heading", "action", "guard", "advice")
_BREAKS = ("comma", "colon", "semicolon", "break", "and", "list", "open", "close")
_THINGS = ("flow", "measure")
# What a clause may have and still only complete the one before: `, this week`, `, respectively`.
_TRAILING = (*SLIGHT, "when", "respectively", "than", "on", "from", "so_far", "at", "sum", "group", "within")


@dataclass(eq=False)
class Clause:
    """`after` is the break before it, and `end` the one after. `listed` says that items were joined within it."""

    after: str
    tokens: Words = field(default_factory=Words)
    end: str = "comma"
    listed: bool = False

    @property
    def span(self) -> tuple[int, int]:
        return self.tokens[0].start, self.tokens[-1].end


def sentences(tokens: Words) -> Iterator[Words]:
    """Each with the stop or the new line that ends it."""
    own = Words()
    for token in (*tokens, Token("newline", "", *[tokens[-1].end if tokens else 0] * 2)):
        own.append(token)
        if token.kind in ("stop", "newline"):
            yield own
            own = Words()


def clauses(sentence: Words) -> list[Clause]:
    tokens = _with_brackets_read(Words(sentence[:-1]))
    found = [Clause("stop")]
    for index, token in enumerate(tokens):
        clause, rest = found[-1], Words(tokens[index + 1 :]).but(*SLIGHT)
        if token.kind not in _BREAKS:
            if _starts_clause(clause, token, rest):
                found.append(Clause("comma", _take_subject(clause) if token.kind == "move" else Words()))
            found[-1].tokens.append(token)
        elif _joins(clause, token, rest, tokens.has("respectively", "between")):
            clause.listed = True
            clause.tokens += [token._replace(kind="also")] * (rest.but("and", "average").kind_at(0) in _THINGS)
        elif clause.tokens.but(*SLIGHT):
            clause.end = token.kind
            found.append(Clause(token.value if token.kind == "break" else token.kind))
        elif token.kind in ("break", "semicolon", "list"):
            clause.after = token.value if token.kind == "break" else token.kind
    kept: list[Clause] = []
    for clause in (clause for clause in found if clause.tokens):
        if kept and clause is found[-1] and not clause.tokens.but(*_TRAILING):
            kept[-1].tokens += clause.tokens
        else:
            kept.append(clause)
    if kept and (kept[-1] is found[-1] or kept[-1].end != "colon"):
        kept[-1].end = sentence[-1].kind
    return kept


def _with_brackets_read(tokens: Words) -> Words:
    """Brackets round a name, a date or one figure are read as if not there. Others part clauses."""
    read = Words()
    for token in tokens:
        opened = next((at for at in reversed(range(len(read))) if read[at].kind in ("open", "close")), None)
        if token.kind != "close" or opened is None or read[opened].kind == "close":
            read.append(token)
            continue
        inside = Words(read[opened + 1 :])
        if [one.kind for one in inside.but(*SLIGHT, "hedge")] == ["figure"] and not inside.first("figure").sign:
            # 较上周（3,153吨） is 较上周的3,153吨.
            of_it = read.kind_at(opened - 1) in (*SUBJECTS, *_THINGS, "when")
            read[opened : opened + 1] = [read[opened]._replace(kind="own", value="own")] if of_it else []
        elif inside.has(*PREDICATES):
            read.append(token)
        else:
            read[opened:] = inside.but("comma")
    return read


def _joins(clause: Clause, mark: Token, rest: Words, paired: bool) -> bool:
    """Whether a comma or an `and` only parts the items of a list."""
    before, following = clause.tokens.but(*SLIGHT), rest.but("and", "hedge", "on", "peer")
    if mark.kind not in ("comma", "and") or not before or not following:
        return False
    left, right = before[-1].kind, following[0].kind
    if before.has("rank") and not before.has(*SUBJECTS, "figure") and right in SUBJECTS and mark.kind == "comma":
        return True  # `the largest, Bin 2, holds`
    if left == "figure":
        alike = right == "figure" and before[-1].value.unit in (None, following[0].value.unit)
        # `Neither maize (14.9%) nor wheat (12.4%)`, `between Bin 1 (5 t) and Bin 2 (6 t)`.
        named = before.kind_at(len(before) - 3) == right and [following.kind_at(at) for at in (1, 2)] == [
            "own",
            "figure",
        ]
        if named and right in SUBJECTS and before[-2].kind == "own" and before.has("between", "not", "each"):
            return True
        return alike and (paired or (clause.listed and mark.kind == "and"))
    if left not in (*SUBJECTS, "when"):
        return mark.kind == "and" and left in _THINGS and right in _THINGS and not before.has(*PREDICATES)
    if left != right and {left, right} != {"day", "when"}:
        return False
    said = next((token.kind for token in following if token.kind not in (*SUBJECTS, "when", "respectively", "sum")), "")
    compared = before.has("than", "with") and not before.has("move", "compare")
    if before.has(*PREDICATES) and said not in ("", "group", *_BREAKS) and not compared and left == right:
        # `up on Monday and Tuesday at 5 t and 6 t, respectively` goes on; `led by maize, and wheat fell` does not.
        return mark.kind == "and" and (paired or (not before.has("figure") and said in ("at", "rank")))
    # After a comma, a name is an item only if the list goes on: `maize, wheat and soybean`.
    goes_on = "and" in (rest.kind_at(0), rest.kind_at(1)) or (rest.kind_at(1), rest.kind_at(2)) == ("comma", right)
    return (left == right and goes_on) or mark.kind == "and"


def _starts_clause(clause: Clause, token: Token, rest: Words) -> bool:
    """Where no mark shows it: 量增价跌, a cause, a quoted finding, advice after a claim, or a second subject."""
    said = clause.tokens.but(*SLIGHT)
    if not said:
        return False
    if token.kind == "quote" or said.has("quote") or (token.kind == "cause" and token.value != "trailing"):
        return True
    if said.has("advice") or not said.has(*PREDICATES):
        return False
    if token.kind == "advice":
        return said.has("figure", "past", "move") and not said.has("alarm")
    if token.kind == "place":
        return bool(token.value == 0 and said.has("rank", "figure") and rest.kind_at(0) in SUBJECTS)
    if token.kind == "at":
        return rest.kind_at(0) in SUBJECTS and rest.has(*PREDICATES)
    if token.kind == "figure":  # `rose to 9 t after 5 t came in`
        return (
            said[-1].kind == "figure" and rest.kind_at(0) == "flow" and said.values("flow") not in ([], [rest[0].value])
        )
    if token.kind in SUBJECTS:
        again = said.has(token.kind) and said[-1].kind == "figure" and rest.kind_at(0) == "figure"
        return again and not said.has("than", "from", "takes")
    moves = [index for index, earlier in enumerate(said) if earlier.kind == "move"]
    return token.kind == "move" and bool(moves) and said[-1].kind in (*_THINGS, "grain") and moves[-1] >= len(said) - 3


def _take_subject(clause: Clause) -> Words:
    """Remove what the clause ends with that belongs to the next direction word."""
    taken = Words()
    while clause.tokens[-1].kind in (*_THINGS, "grain", "degree", "harmless"):
        taken.insert(0, clause.tokens.pop())
    return taken
