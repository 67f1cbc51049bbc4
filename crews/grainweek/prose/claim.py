"""One thing that a text asserts, and whether the ledger bears it out."""

from dataclasses import dataclass

from grainweek.facts import Fact


@dataclass(frozen=True, slots=True)
class Claim:
    """`start` and `end` index the whole text; for a figure they span just the figure and its unit.

    `text` is the clause, `facts` what it was matched with (best first), and `reason` gives the true value.
    """

    line: int
    start: int
    end: int
    text: str
    ok: bool
    reason: str
    facts: tuple[Fact, ...] = ()
    figure: bool = False
