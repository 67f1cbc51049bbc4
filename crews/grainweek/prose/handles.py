"""Short names for facts, such as [F12], that a model puts beside its claims."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from grainweek.facts import Fact

_BETWEEN = r"[\s,，、;；/&+~–—-]|and|和"
_ONE = r"[#^]?[FfＦｆ][ _-]?\d{1,4}"
_SEVERAL = rf"{_ONE}(?:(?:{_BETWEEN}){{0,5}}{_ONE}|(?:{_BETWEEN}){{1,5}}\d{{1,4}}){{0,20}}"
_LABEL = r"(?:(?i:facts?|refs?|source|see)|依据|来源|见)[:： ]{0,2}"
# Models change the brackets, nest them, make links of them and run handles together.
_IN_BRACKETS = rf"[\[【［〔(（{{<]{{1,2}} ?(?:{_LABEL})?({_SEVERAL}) ?(?:[\]】］〕}}>]{{1,2}}(?:\(#?\w*\))?|[)）])"
_HANDLES = re.compile(rf"[ \t]?(?:<sup>|\^|`)?{_IN_BRACKETS}(?:</sup>|`)?")


@dataclass(frozen=True)
class Citation:
    """Where some handles stand, with the space before them, and the facts that they name."""

    start: int
    end: int
    facts: tuple[Fact, ...]


class Handles:
    """The handles given out in one run. A fact keeps the one that it was first given."""

    def __init__(self) -> None:
        self._numbers: dict[Fact, int] = {}

    def of(self, *facts: Fact) -> str:
        """`[F3]`, or `[F3,F4]` for a figure that rests on two."""
        numbers = [self._numbers.setdefault(fact, len(self._numbers) + 1) for fact in dict.fromkeys(facts)]
        return f"[{','.join(f'F{number}' for number in numbers)}]" if numbers else ""

    @property
    def facts(self) -> tuple[Fact, ...]:
        return tuple(self._numbers)

    def find(self, text: str) -> Iterator[Citation]:
        """A handle that was never given out names nothing."""
        facts = self.facts
        for found in _HANDLES.finditer(text):
            numbers = map(int, re.findall(r"\d+", found[1]))
            yield Citation(*found.span(), tuple(facts[number - 1] for number in numbers if 0 < number <= len(facts)))


def strip_handles(text: str) -> str:
    return _HANDLES.sub("", text)
