"""What a reader carries from one clause to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from grainweek.facts import Fact, Finding, Subject
from grainweek.prose.checker.figures import WrittenFigure
from grainweek.prose.checker.frames import Mention
from grainweek.prose.checker.values import Lookup


@dataclass
class Context:
    # Carried from sentence to sentence.
    last: Lookup = field(default_factory=Lookup)
    earlier: list[Lookup] = field(default_factory=list)  # what the sentence before was about, the latest first
    lead: Mention = field(default_factory=Mention)  # a heading, or clauses with no claim, not yet taken up
    figures: list[WrittenFigure] = field(default_factory=list)  # the latest first
    rank: tuple[str, int] = ("most", 1)  # the end of the order, and the last place named
    findings: Sequence[Finding] = ()
    grains: frozenset[str] = frozenset()  # all that the text has been about

    # Within one sentence.
    said: list[Lookup] = field(default_factory=list)
    passing: bool = False  # the last subject was named with no figure: `intake, led by maize, fell`
    against: Mention = field(default_factory=Mention)
    excepted: Mention | None = None
    other: Lookup | None = None  # the other side of a comparison, if the last figure was its
    move: str | None = None
    changed: bool = False  # the last clause gave a change, or a direction alone
    ranked: bool = False
    has_flow: bool = False
    advice: bool = False
    focus: Literal["rule", "ticket"] | None = None  # how `findings` were named
    tickets: Sequence[Fact] = ()  # what a tool gave of the tickets named
    counting_findings: bool = False

    def next_sentence(self) -> "Context":
        return Context(self.last, self.history, self.lead, self.figures, self.rank, self.findings, self.grains)

    def note(self, query: Lookup, passing: bool = False) -> None:
        self.passing = passing and bool(self.said) and (self.passing or query.subjects != self.last.subjects)
        self.last = query
        self.said = [query, *self.said]
        self.grains |= {subject.grain for subject in query.subjects if subject.grain}

    @property
    def topic(self) -> list[tuple[Subject, ...]]:
        """A text that has named just one grain may be about it throughout."""
        return [(Subject(grain=grain),) for grain in self.grains if len(self.grains) == 1]

    @property
    def history(self) -> list[Lookup]:
        return self.said or self.earlier

    def named(self, part: str) -> list[Subject]:
        """The grains, say, of this sentence, or else of the one before; the latest first."""
        for queries in (self.said, self.earlier):
            if found := [subject for query in queries for subject in query.subjects if getattr(subject, part)]:
                return list(dict.fromkeys(found))
        return []
