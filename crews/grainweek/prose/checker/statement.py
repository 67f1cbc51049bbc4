"""A clause, parted into what it is about, what that is held against, and the part that each figure plays."""

from dataclasses import dataclass, field, replace

from grainweek.period import Period
from grainweek.prose.checker.clauses import PREDICATES, SLIGHT, SUBJECTS, UNREAD
from grainweek.prose.checker.figures import WrittenFigure
from grainweek.prose.checker.lexicon import Token, Words
from grainweek.prose.checker.rewrites import COUNTED, LEVEL, SIDE, YARDSTICKS, dated, plain
from grainweek.prose.checker.values import PARTS


@dataclass(frozen=True)
class Said:
    """A figure, and what it may be: the own side's `level`, the `other` side's, their `change`, or a `share`."""

    token: Token
    roles: tuple[str, ...]

    @property
    def figure(self) -> WrittenFigure:
        figure: WrittenFigure = self.token.value
        return figure


@dataclass(frozen=True)
class Statement:
    """`other` is what `own` is compared with, or is a share of. `counts` count grains, bins, days and the like.

    `range` is the stretch of weeks within which something is said to be a record.
    """

    own: Words = field(default_factory=Words)
    other: Words = field(default_factory=Words)
    relation: str | None = None
    figures: tuple[Said, ...] = ()
    counts: tuple[Token, ...] = ()
    excepted: Words = field(default_factory=Words)
    range: Period | None = None

    @property
    def words(self) -> Words:
        return Words([*self.own, *self.other])

    @property
    def move(self) -> Token | None:
        """Of `edged up to the same`, the first."""
        return next(iter(self.own.only("move")), None)

    @property
    def ranks(self) -> bool:
        return self.own.has("rank", "place")

    @property
    def predicates(self) -> bool:
        return bool(self.figures or self.counts or self.own.has(*PREDICATES))

    def led_by(self, lead: "Statement") -> "Statement":
        """With what an opening phrase gave, such as 与上周相比 or 小麦方面, where the clause itself is silent."""
        stated = {token.kind for token in self.own} | ({"verb", "flow"} if self.own.has("flow", "verb") else set())
        stated |= {"each", "peer"} if self.counts or self.own.has("whole") else set()
        own = Words([*lead.own.but(*stated, "judgement", "is", "of", "at", "to"), *self.own])
        side = self if self.relation else lead
        return replace(self, own=own, other=side.other, relation=side.relation, excepted=self.excepted or lead.excepted)


def parse(tokens: Words, period: Period) -> Statement:
    if tokens.kind_at(len(tokens) - 2) == "figure" and tokens[-1].value == "in":  # `with 5 t in and 2 t out`
        tokens = Words([*tokens[:-1], tokens[-1]._replace(kind="verb", value="intake")])
    words = Words(dated(tokens.but(*SLIGHT, *UNREAD, "cause", "attributed", "toward", "also"), period))
    # In 除粳稻持平外, what is excepted is also spoken of.
    excepts = words.has("each", "rest", "peer", "not") or not words.has(*PREDICATES)
    excepted = _run_after(words, "except", SUBJECTS) if excepts else Words()
    words = Words(token for token in words if token not in excepted and token.kind != "except")
    words = plain(words, period)
    stretch = _range(words, period)
    words = Words(token for token in words if not (stretch and token.kind == "when" and token.value == stretch.value))
    opener = next(
        (index for index, token in enumerate(words) if token.kind in ("than", "from", "takes", "ratio")), None
    )
    other = Words() if opener is None else _side(words, opener)
    relation = None if opener is None else "of" if words[opener].kind in ("takes", "ratio") else "than"
    figures = [index for index, token in enumerate(words) if token.kind == "figure"]
    counts = tuple(words[index] for index in figures if words[index].value.unit in COUNTED)
    said = tuple(Said(words[at], _roles(words, at, other, relation)) for at in figures if words[at] not in counts)
    own = Words(token for token in words if token not in other)
    return Statement(
        *_shared(own, other, relation, period), relation, said, counts, excepted, stretch and stretch.value
    )


def _range(words: Words, period: Period) -> Token | None:
    """In 为近五周最高 the weeks are ranked; in 开秤以来玉米最多, the grains."""
    long = [token for token in words.only("when") if token.value.length >= 14 and token.value.length > period.length]
    peers, rank = set(words.values("peer")), words.first("rank")
    timed = peers & {"week", "time", "day", "ticket"} or (
        not peers and (rank in ("max", "min") or not words.has(*PARTS))
    )
    return long[0] if long and words.has("rank", "place") and timed else None


def _run_after(words: Words, kind: str, kinds: tuple[str, ...]) -> Words:
    at = next((index for index, token in enumerate(words) if token.kind == kind), len(words))
    stop = next((index for index in range(at + 1, len(words)) if words[index].kind not in kinds), len(words))
    return Words(words[at + 1 : stop])


def _side(words: Words, opener: int) -> Words:
    """The words that the opener governs, with the figure that is given for them."""
    side = Words()
    for token in words[opener + 1 :]:
        if token.kind == "figure":
            figure = token.value
            if figure.unit not in COUNTED and words[opener].kind != "than" and words[opener].kind != "from":
                if figure.unit in ("percent", "times"):
                    break
            elif side.has("figure") and figure.unit not in COUNTED:
                break
        elif token.kind == "pronoun" and not side and words[opener].kind == "ratio":
            return Words([token])
        elif (
            (token.kind == "move" and words[opener].kind in ("takes", "ratio"))
            or (token.kind == "is" and side.kind_at(len(side) - 1) in ("pronoun", "") and words[opener].kind == "than")
            or (token.kind == "at" and words[opener].kind == "than" and side.has(*SUBJECTS) and not side.has("figure"))
        ):
            pass
        elif token.kind not in (*SIDE, "price_per", "within"):
            break
        side.append(token)
    return side


def _roles(words: Words, index: int, other: Words, relation: str | None) -> tuple[str, ...]:
    figure, before = words[index].value, Words(words[:index]).but("price_per", "only", "degree", "figure")
    previous, following = before.kind_at(len(before) - 1), Words(words[index + 1 :]).but("degree", "measure", "figure")
    moves = [at for at, token in enumerate(words) if token.kind == "move" and words[at] not in other]
    relative = figure.unit in ("percent", "times")
    if words[index] in other and not figure.sign:
        if relation == "of":
            return ("level",) if words.has("takes") and words[index] is other.only("figure")[0] else ("other",)
        if previous == "at":
            return ("other", "level")
        given = previous in ("own", "of", "from", "than") or not moves or moves[0] > index
        return ("other",) if given and figure.unit != "points" else ("change", "other")
    if relation == "of" and relative and (not moves or previous != "to"):
        return ("share", "level") if moves else ("share",)
    if figure.sign or figure.unit == "points":
        return ("change", "level") if figure.sign < 0 and not relative else ("change",)
    if not moves:
        return ("level", "share") if relative else ("level",)
    if index < moves[0]:
        if following.kind_at(0) != "move":
            return ("level", "share") if relative else ("level",)
        return ("change", "level") if following.kind_at(1) != "" or previous != "is" else ("change",)
    since = Words(words[moves[0] + 1 : index])
    became = words.kind_at(moves[0] + 1) == "is" and words.has("from")  # 由12.8%降为12.6%
    if (
        became
        or since.has("to", "at", "ended")
        or words[moves[0]].value in LEVEL[:3]
        or "closing" in since.values("measure")
    ):
        return ("change",) if previous == "by" else ("level", "share") if relative else ("level",)
    return ("change",) if not since.has("figure") and not words.has("rank") else ("change", "level")


def _shared(own: Words, other: Words, relation: str | None, period: Period) -> tuple[Words, Words]:
    """In 比上周玉米增加 and `more than wheat last week`, some of what follows `than` belongs to both sides."""
    earlier = [token for token in other.only("when") if token.value != period]
    if relation == "of":
        kinds = ("measure",) * (not own.has("measure")) + ("flow", "verb") * (not own.has("flow"))
        return Words([*(one for one in other.only(*kinds) if one.value not in ("plan", "capacity")), *own]), other
    if relation != "than":
        return own, other
    if other.has(*SUBJECTS) and own.has(*SUBJECTS) and not other.has("own", "figure"):
        kinds = ("when", "measure")
    else:
        kinds = (*SUBJECTS[:-1], "flow", "measure", "per") if earlier else ("measure",) if other.has(*SUBJECTS) else ()
    if "base_moisture" in other.values("measure"):  # `above base for maize`
        kinds = (*kinds, "grain")
    both = [one for one in other.only(*kinds) if not own.has(one.kind) and one.value not in (*YARDSTICKS, "closing")]
    return Words([*both, *own]), Words(token for token in other if token not in both)
