"""A clause's frame: what it is about, what that is compared with, and the part that each figure plays."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from grainweek.period import Period
from grainweek.prose.checker.clauses import SUBJECTS, Clause
from grainweek.prose.checker.figures import Figure
from grainweek.prose.checker.lexicon import Token

MENTIONS = (*SUBJECTS, "flow", "measure", "when", "whole", "sum", "average", "day_step", "each", "peer", "so_far")
_MOVES = ("move", "compare")
_RATIOS = ("percent", "times")


class Mention(list[Token]):
    """The words that say which fact is meant."""

    def values(self, kind: str) -> list[Any]:
        return list(dict.fromkeys(token.value for token in self if token.kind == kind))

    def has(self, *kinds: str) -> bool:
        return any(token.kind in kinds for token in self)

    def filled_from(self, other: "Mention") -> "Mention":
        """With the other's words of the kinds that this one lacks."""
        return Mention([*self, *(token for token in other if not self.has(token.kind))])


@dataclass
class Said:
    """One figure. Its roles are `level`, `change`, and `other` for the level that something is compared with."""

    token: Token
    roles: tuple[str, ...]
    own: Mention = field(default_factory=Mention)
    place: tuple[int, int] = (0, 1)  # in a list of figures read `respectively`
    upper: Token | None = None  # the other end of a range

    @property
    def figure(self) -> Figure:
        figure: Figure = self.token.value
        return figure


@dataclass
class Frame:
    clause: Clause
    words: Mention  # all but fillers and unknown words
    own: Mention = field(default_factory=Mention)
    against: Mention = field(default_factory=Mention)
    whole: Mention | None = None  # what a share or a multiple is of
    figures: list[Said] = field(default_factory=list)
    move: str | None = None

    def first(self, kind: str) -> Any:
        return next(iter(self.words.values(kind)), None)

    def negates(self, *kinds: str) -> bool:
        """Whether a `not` has one of these as the next thing said."""
        skipped = {"filler", "own", "than", "with", "degree", "each", "is", "rule", *MENTIONS} - set(kinds)
        said = [token.kind for token in self.clause.tokens if token.kind not in skipped]
        return any(kind == "not" and after in kinds for kind, after in zip(said, said[1:], strict=False))


def frame_of(clause: Clause, text: str, period: Period, after_move: bool) -> Frame:
    """`after_move` says that the clause before had a direction, which `from` may still refer to."""
    words = [token for token in clause.tokens if token.kind not in ("filler", "word")]
    words = _hedged(_prepositions(list(_as_of(words, period)), after_move))
    frame = Frame(clause, Mention(words))
    sides = list(_sides(words))
    for token, side in zip(words, sides, strict=True):
        if side == "whole" and frame.whole is None:
            frame.whole = Mention()
        if token.kind in MENTIONS:
            (
                frame.whole
                if side == "whole" and frame.whole is not None
                else frame.own
                if side == "own"
                else frame.against
            ).append(token)
    frame.figures = [
        Said(token, _roles(words, sides, index, text)) for index, token in enumerate(words) if token.kind == "figure"
    ]
    compared = frame.words.has("than") or any("change" in said.roles for said in frame.figures)
    frame.move = frame.first("move") or (frame.first("compare") if compared or _is_comparative(frame, text) else None)
    _reclaim(frame)
    _share_out(frame, text)
    _group(frame)
    return frame


def _is_comparative(frame: Frame, text: str) -> bool:
    """`higher` compares with no `than`, and 高 does not."""
    return any(token.kind == "compare" and text[token.start : token.end].endswith("er") for token in frame.words)


def _as_of(words: list[Token], period: Period) -> Iterator[Token]:
    """截至10月18日 names no day's trade, but all up to that day."""
    for index, token in enumerate(words):
        before = [word for word in words[:index] if word.kind != "own"][-1:]
        ends = before and (before[0].kind == "as_of" or (before[0].kind == "to" and index == 1))
        if not ends or not (token.kind == "day" or token.value == "current"):
            yield token
        elif before[0].value == "current" and token.kind == "day":
            yield token._replace(kind="when", value="current" if token.value == period.end else "other")
        elif token.value in (period.end, "current"):
            yield token._replace(kind="so_far", value="to_date")
        else:
            yield token._replace(kind="when", value=Period(period.start, token.value))


def _prepositions(words: list[Token], after_move: bool) -> list[Token]:
    """`from`, `on`, `over` and 与 become `than` where they bring in a comparison, and are dropped elsewhere."""
    moves = after_move or any(token.kind in _MOVES for token in words)
    kept = []
    for index, token in enumerate(words):
        rest = [later for later in words[index + 1 :] if later.kind not in ("own", "hedge", "between")]
        earlier = (
            bool(rest) and rest[0].kind in ("when", "measure") and rest[0].value in ("previous", "last_year", "opening")
        )
        if token.kind == "from":
            compares = earlier or _starts_change(words[:index], rest, moves)
        elif token.kind == "with":
            compares = any(later.kind == "than" or later.value in ("same", "steady", "either") for later in rest)
        elif token.kind == "on" or (token.value == "over" and token.kind == "hedge" and earlier):
            compares = earlier and moves
        else:
            kept.append(token)
            continue
        if compares:
            kept.append(token._replace(kind="than", value=token.kind))
    return kept


def _starts_change(before: list[Token], rest: list[Token], moves: bool) -> bool:
    """`from 157 to 147` and `up from 157` do; `14,988 t from 765 loads` and `ranged from 329 to 600` do not."""
    if not rest or any(token.kind == "between" for token in before):
        return False
    if rest[0].kind != "figure":
        return moves and rest[0].kind in ("day", "when") and rest[0].value != "current"
    units = [token.value.unit for token in before if token.kind == "figure"]
    other_unit = units and None not in (units[-1], rest[0].value.unit) and rest[0].value.unit == "loads" != units[-1]
    return not other_unit and (moves or any(token.kind == "to" for token in rest))


def _hedged(words: list[Token]) -> list[Token]:
    """Move `about`, `more than` and 左右 into the figures that they qualify."""
    kept: list[Token] = []
    for index, token in enumerate(words):
        kinds = [earlier.kind for earlier in kept[-2:]]
        hedge = None
        if token.kind == "figure" and kinds == ["compare", "than"] and not _names_a_standard(words[index + 1 :]):
            hedge = "over" if kept[-2].value == "up" else "under"
            del kept[-2:]
        while token.kind == "figure" and kept and kept[-1].kind == "hedge":
            hedge = hedge or kept[-1].value
            kept.pop()
        if hedge in ("over", "under") and kept and kept[-1].kind == "not":
            hedge = "under" if hedge == "over" else "over"
            kept.pop()
        after = (
            "just_over"
            if token.kind == "compare" and token.end - token.start == 1 and token.value == "up"
            else token.value
        )
        if (
            token.kind in ("after", "compare")
            and after in _AFTER
            and kinds[-1:] == ["figure"]
            and kept[-1].end >= token.start - (token.kind == "after")
            and token.end > kept[-1].end
        ):
            kept[-1] = kept[-1]._replace(value=replace(kept[-1].value, hedge=after))
        else:
            kept.append(token._replace(value=replace(token.value, hedge=hedge)) if hedge else token)
    return kept


_AFTER = ("about", "over", "under", "just_over")


def _names_a_standard(rest: list[Token]) -> bool:
    return any(token.value in ("base_moisture", "plan") for token in rest[:2] if token.kind == "measure")


def _sides(words: list[Token]) -> Iterator[str]:
    side = "own"
    for index, token in enumerate(words):
        before = words[index - 1] if index else token
        after_ratio = before is not token and before.kind == "figure" and before.value.unit in _RATIOS
        if token.value == "takes" or _is_part_of(words, index):
            side = "whole"
        elif after_ratio and (
            token.kind in ("of", "among") or (before.value.unit == "times" and token.kind not in _MOVES)
        ):
            side = "whole"
        elif token.kind == "than":
            side = "against"
        elif token.kind in (*_MOVES, "to", "at", "by", "rank") or (side == "whole" and token.kind == "figure"):
            side = "own"
        yield side


def _is_part_of(words: list[Token], index: int) -> bool:
    """是小麦的1.8倍, 不到上周的一半."""
    rest = words[index + 1 :]
    named = next((count for count, token in enumerate(rest) if token.kind not in MENTIONS), 0)
    ends = [token.kind for token in rest[named : named + 2]] == ["own", "figure"]
    leads = words[index].kind in ("is", "hedge") or words[index].value == "before"
    return leads and named > 0 and ends and rest[named + 1].value.unit in _RATIOS


def _roles(words: list[Token], sides: list[str], index: int, text: str) -> tuple[str, ...]:
    token = words[index]
    before = words[index - 1].kind if index else None
    if token.value.sign:
        return ("change", "level")
    if sides[index] == "against":
        # 高于上周236吨 gives the difference, and 高于上周的1,118吨 the level.
        return ("other",) if before in ("own", "than") else ("other", "change")
    for earlier in reversed(words[:index]):
        if earlier.kind == "by" or (earlier.kind in _MOVES and earlier.value not in ("same", "steady")):
            if earlier.kind == "move" or earlier is words[index - 1] or sides[index - 1] == "against":
                return ("change",) if any(word.kind in _MOVES for word in words) else ("change", "level")
            return ("level", "change")
        if earlier.kind in ("figure", "to", "at"):
            break
    if _direction_follows(words[index:], text):
        return ("change", "level") if before in ("own", "of") else ("change",)
    return ("level",)


def _direction_follows(words: list[Token], text: str) -> bool:
    """`13% less`, `a 21% rise`, 21%的增幅; but not `1,355 t up 21%`."""
    figure, *rest = words
    linked = bool(rest) and rest[0].kind == "own"
    rest = [token for token in rest[linked:] if token.kind not in ("than", "when") or token.end - token.start < 8]
    if not rest or rest[0].kind not in _MOVES or rest[0].value in ("same", "steady"):
        return False
    adjacent = text[rest[0].start].isascii() and (rest[0].start - figure.end <= 1 or words[1].kind == "than")
    return (linked or adjacent) and not (len(rest) > 1 and rest[1].kind in ("figure", "by", "to"))


def _reclaim(frame: Frame) -> None:
    """In 比上周玉米入库量增加, only the period is the other side; in `over the week` there is none."""
    if frame.against.has("when"):
        moved = [
            token
            for token in frame.against
            if token.kind != "when" and not frame.own.has(token.kind) and token.value not in ("opening", "closing")
        ]
        frame.own.extend(moved)
    if frame.whole is not None:
        frame.own.extend(token for token in frame.whole if token.kind == "flow" and not frame.own.has("flow"))


def _share_out(frame: Frame, text: str) -> None:
    """Words between two figures go to the first in English, up to a preposition, and to the second in Chinese."""
    if not frame.figures:
        return
    index = 0
    passed = False
    for token in frame.words:
        if token is frame.figures[index].token:
            passed = True
            continue
        turns = token.kind in ("figure", "to", "at", "than", "by") or not text[token.start].isascii()
        if passed and turns and index + 1 < len(frame.figures):
            index += 1
            passed = token is frame.figures[index].token
        if any(token is word for word in frame.own):
            frame.figures[index].own.append(token)
    for said in frame.figures:
        earlier = Mention(token for token in frame.own if token.start < said.token.start)
        said.own = said.own.filled_from(earlier).filled_from(frame.own)


def _group(frame: Frame) -> None:
    """Figures side by side are a list; with `to` or `between`, and no direction, they are a range."""
    words, figures = frame.words, frame.figures
    for first, second in zip(figures, figures[1:], strict=False):
        start, stop = (
            next(index for index, word in enumerate(words) if word is said.token) for said in (first, second)
        )
        link = [word.value for word in words[start + 1 : stop] if word.kind not in (*SUBJECTS, "own")]
        alike = first.figure.unit in (None, second.figure.unit)
        ranged = words.has("between") or link == ["-"] or (link == ["to"] and first.roles == ("level",))
        if alike and ranged and link in ([], ["to"], ["-"]):
            first.upper = second.token
            frame.figures = [said for said in frame.figures if said is not second]
        elif alike and not link:
            second.roles, second.place = first.roles, (first.place[0] + 1, 1)
    for index, said in enumerate(figures):
        if said.place[0]:
            for member in figures[index - said.place[0] : index + 1]:
                member.place, member.own = (member.place[0], said.place[0] + 1), frame.own
