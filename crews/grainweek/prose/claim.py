"""One clause of a text, and whether the ledger bears it out."""

from dataclasses import dataclass
from typing import Literal

from grainweek.facts import Fact

Verdict = Literal["true", "opinion", "false", "unsupported"]


@dataclass(frozen=True, slots=True)
class ClaimedFigure:
    """Where a figure and its unit stand in the text, and the facts that bear it out. A proposal has none."""

    start: int
    end: int
    facts: tuple[Fact, ...] = ()
    proposed: bool = False


@dataclass(frozen=True, slots=True)
class Claim:
    """`start`, `end` and `sentence` index the text as it was given. `text` is the clause, without handles.

    `facts` are those that it was held against, and `reason` gives their values or says what to write instead.
    """

    line: int
    start: int
    end: int
    sentence: tuple[int, int]
    text: str
    verdict: Verdict
    reason: str
    facts: tuple[Fact, ...] = ()
    figures: tuple[ClaimedFigure, ...] = ()

    @property
    def ok(self) -> bool:
        return self.verdict in ("true", "opinion")
