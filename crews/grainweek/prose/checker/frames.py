"""A clause's frame: what it is about, what that is compared with, and the part that each figure plays."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from grainweek.prose.checker.clauses import MOVES, SUBJECTS, Clause
from grainweek.prose.checker.figures import WrittenFigure
from grainweek.prose.checker.lexicon import Token

MENTIONS = (*SUBJECTS, "flow", "measure", "when", "so_far", "day_step", "whole", "sum", "average", "each", "peer")
# Units that count subjects, with the part of a subject that they count.
COUNTED = {"grain": "grain", "bin": "bin", "site": "site", "days": "day", "weeks": "week"}
_RATIOS = ("percent", "times")
_STILL = ("same", "steady", "stable")


class Mention(list[Token]):
    """Words that say which fact is meant."""

    def values(self, kind: str) -> list[Any]:
        return list(dict.fromkeys(token.value for token in self if token.kind == kind))

    def has(self, *kinds: str) -> bool:
        return any(token.kind in kinds for token in self)

    def only(self, *kinds: str) -> "Mention":
        return Mention(token for token in self if token.kind in kinds)

    def without(self, *kinds: str) -> "Mention":
        return Mention(token for token in self if token.kind not in kinds)

    def filled_from(self, other: "Mention") -> "Mention":
        """With the other's words of the kinds that this one lacks."""
        return Mention([*self, *(token for token in other if not self.has(token.kind))])


@dataclass
class Said:
    """One figure. Its roles are `level`, `change`, and `other` for the level that something is compared with."""

    token: Token
    index: int  # among the frame's words
    roles: tuple[str, ...]
    own: Mention = field(default_factory=Mention)
    place: tuple[int, int] = (0, 1)  # which of how many, in a list read `respectively`
    upper: Token | None = None  # the other end of a range
    total: bool = False  # what another figure is a part of

    @property
    def figure(self) -> WrittenFigure:
        figure: WrittenFigure = self.token.value
        return figure


@dataclass
class Frame:
    clause: Clause
    words: Mention
    own: Mention = field(default_factory=Mention)
    against: Mention = field(default_factory=Mention)
    whole: Mention | None = None  # what a share or a multiple is of
    excepted: Mention | None = None
    figures: list[Said] = field(default_factory=list)
    move: str | None = None

    def first(self, kind: str) -> Any:
        return next(iter(self.words.values(kind)), None)

    def negates(self, *kinds: str) -> bool:
        """Whether a `not` has one of these as the next thing said."""
        skipped = {"filler", "own", "than", "with", "degree", "is", "rule", *MENTIONS} - set(kinds)
        said = [token.kind for token in self.clause.tokens if token.kind not in skipped]
        return any(kind == "not" and after in kinds for kind, after in pairwise(said))


def frame_of(clause: Clause, words: list[Token], text: str) -> Frame:
    sides = list(_sides(words))
    mentions: dict[str, Mention] = {"own": Mention(), "against": Mention()}
    for token, side in zip(words, sides, strict=True):
        mention = mentions.setdefault(side, Mention())
        if token.kind in MENTIONS:
            mention.append(token)
        elif token.kind == "figure" and token.value.unit in COUNTED:
            mention.append(token._replace(kind="peer", value=COUNTED[token.value.unit]))
    frame = Frame(clause, Mention(words), mentions["own"], mentions["against"])
    frame.whole, frame.excepted = mentions.get("whole"), mentions.get("except")
    frame.figures = [
        Said(token, index, _roles(words, sides, index, text))
        for index, token in enumerate(words)
        if token.kind == "figure"
    ]
    frame.move = frame.first("move") or _comparison(frame, text)
    _reclaim(frame)
    _share_out(frame, text)
    _group(frame)
    return frame


def _comparison(frame: Frame, text: str) -> str | None:
    """`higher` compares with no `than`, and 高 only beside one or a figure."""
    compared = frame.words.has("than") or any("change" in said.roles for said in frame.figures)
    words = frame.words.only("compare")
    return next((word.value for word in words if compared or text[word.start : word.end].endswith("er")), None)


def _sides(words: list[Token]) -> Iterator[str]:
    side = "own"
    for index, token in enumerate(words):
        unit = words[index - 1].value.unit if index and words[index - 1].kind == "figure" else None
        multiple_of = unit == "times" and token.kind not in MOVES
        part_of = unit in _RATIOS and token.kind in ("of", "among")
        if token.value == "takes" or multiple_of or part_of or _names_a_whole(words[index:]):
            side = "whole"
        elif token.kind in ("than", "except"):
            side = "against" if token.kind == "than" else "except"
        elif _ends(side, token):
            side = "own"
        yield side


def _ends(side: str, token: Token) -> bool:
    if side == "except":
        return token.kind not in (*SUBJECTS, "rule", "ticket")
    return token.kind in (*MOVES, "to", "at", "by", "rank") or (side == "whole" and token.kind == "figure")


def _names_a_whole(words: list[Token]) -> bool:
    """是小麦的1.8倍, 不到上周的一半."""
    lead, *rest = words
    named = next((count for count, token in enumerate(rest) if token.kind not in MENTIONS), 0)
    ends = [token.kind for token in rest[named : named + 2]] == ["own", "figure"]
    return lead.kind in ("is", "hedge", "only") and named > 0 and ends and rest[named + 1].value.unit in _RATIOS


def _roles(words: list[Token], sides: list[str], index: int, text: str) -> tuple[str, ...]:
    before = words[index - 1].kind if index else None
    if words[index].value.sign:
        return ("change", "level")
    if sides[index] == "against":
        # 高于上周236吨 gives the difference, and 高于上周的1,118吨 the level.
        return ("other",) if before in ("own", "than") else ("other", "change")
    if before == "at" and index > 1 and sides[index - 2] == "against" and words[index - 2].kind in SUBJECTS:
        # `ahead of wheat at 106 t`
        return ("other", "level")
    for earlier in reversed(words[:index]):
        if earlier.kind == "by":
            return ("change",) if any(word.kind in MOVES for word in words) else ("level",)
        if earlier.kind in MOVES and earlier.value not in _STILL:
            # `a lower price of 4,200` is a level, and 多收236吨 a change.
            adjective = earlier.kind == "compare" and text[earlier.start].isascii() and earlier is not words[index - 1]
            if any(word.kind == "degree" and word.value == "adding" for word in words):
                return ("change", "level")
            return ("level", "change") if adjective else ("change",)
        if earlier.kind in ("figure", "to", "at"):
            break
    if _direction_follows(words[index:], text):
        return ("change", "level") if before in ("own", "of") else ("change",)
    return ("level",)


def _direction_follows(words: list[Token], text: str) -> bool:
    """`13% less`, `a 21% week-on-week rise`, 21%的增幅; but not `1,355 t up 21%`."""
    figure, *rest = words
    kinds = [token.kind for token in rest]
    skipped = 1 if kinds[:1] == ["own"] else 2 if kinds[:2] == ["than", "when"] else 0
    if len(rest) <= skipped or kinds[skipped] not in MOVES or rest[skipped].value in _STILL:
        return False
    adjacent = text[rest[0].start].isascii() and rest[0].start - figure.end <= 1
    has_own_figure = "figure" in kinds[skipped + 1 : skipped + 3] and kinds[skipped + 1] != "than"
    return (adjacent or skipped == 1) and not has_own_figure


def _reclaim(frame: Frame) -> None:
    """In 比上周玉米入库量增加 only the period is the other side, and 占入库的一半 says what the part is too."""
    if set(frame.against.values("when")) - {"current"}:
        named = Mention(token for token in frame.against if token.value not in ("opening", "closing"))
        frame.own = frame.own.filled_from(named.only(*SUBJECTS, "flow", "measure"))
    if "base_moisture" in frame.against.values("measure") and "lean" not in frame.words.values("degree"):
        frame.own = frame.own.filled_from(Mention([frame.against[0]._replace(kind="measure", value="moisture")]))
    if "opening" in frame.against.values("measure") and not frame.own.has("flow", "measure"):
        frame.own.append(frame.against[0]._replace(kind="measure", value="closing"))
    claims = frame.move or frame.figures
    if frame.excepted and claims and frame.words[0].kind == "except" and not frame.own.has("each", "peer"):
        # 除小麦减少13%外 says something of wheat.
        frame.own.extend(frame.excepted)
    if frame.whole:
        frame.own = frame.own.filled_from(frame.whole.only("flow"))


def _share_out(frame: Frame, text: str) -> None:
    """Words between two figures go to the first in English, up to a preposition, and to the second in Chinese."""
    words, start = frame.words, 0
    for said, following in zip(frame.figures, [*frame.figures[1:], None], strict=False):
        stop = len(words)
        if following:
            between = range(said.index + 1, following.index)
            turns = (i for i in between if words[i].kind in ("to", "at", "than", "by") or text[words[i].start] > "\x7f")
            stop = next(turns, following.index)
            # `2,895 t was settled at 2,876 t`
            stop -= words[stop].kind == "at" and words[stop - 1].value in ("settled", "price", "amount")
        own, earlier = (
            Mention(word for word in some if word in frame.own) for some in (words[start:stop], words[:start])
        )
        said.own = own.filled_from(earlier).filled_from(frame.own)
        if _is_total(words, said.index) and not {"plan", "capacity"} & set(own.values("measure")):
            said.total = True
            total = (said.token._replace(kind="whole", value="all"), said.token._replace(kind="measure", value="net"))
            said.own = Mention([*said.own.only("flow", "when"), *total])
        start = stop


def _is_total(words: list[Token], index: int) -> bool:
    """The second figure of `68 of the 147 loads`, and the first of 147车中有68车."""
    kinds = [word.kind for word in words if word.kind != "own"]
    at = sum(word.kind != "own" for word in words[:index])
    return kinds[max(at - 2, 0) : at] == ["figure", "of"] or (
        kinds[at + 1 : at + 2] == ["within"] and "figure" in kinds[at + 2 :]
    )


def _group(frame: Frame) -> None:
    """Figures side by side are a list; with `to` or `between`, and no direction, they are a range."""
    lists = [[said] for said in frame.figures[:1]]
    for first, second in pairwise(frame.figures):
        link = [
            word.value for word in frame.words[first.index + 1 : second.index] if word.kind not in (*SUBJECTS, "own")
        ]
        alike = first.figure.unit in (None, second.figure.unit)
        ranged = frame.words.has("between") or link == ["-"] or (link == ["to"] and first.roles == ("level",))
        if alike and ranged and link in ([], ["join"], ["to"], ["-"]):
            first.upper = second.token
        elif alike and link == ["join"]:
            lists[-1].append(second)
        else:
            lists.append([second])
    frame.figures = [said for listed in lists for said in listed]
    for listed in (listed for listed in lists if len(listed) > 1):
        for index, said in enumerate(listed):
            said.roles, said.own, said.place = listed[0].roles, frame.own, (index, len(listed))
