"""What a tool works with, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from grainweek.analysis import Analysis
from grainweek.analysis.names import grains_meant
from grainweek.analysis.privacy import discreet
from grainweek.facts import ALL, Fact, FactBook, Subject
from grainweek.grains import Grain
from grainweek.ledger import Record
from grainweek.locales import Message
from grainweek.period import Period, parse_day
from grainweek.problems import Notice, UserError
from grainweek.prose import Handles, cite
from grainweek.prose.naming import subject_name
from grainweek.wording import Wording

MAX_LINES = 20


@dataclass(frozen=True)
class Answer:
    """`facts` are the figures in `text` that a model may quote. `proposal` is for a person to confirm."""

    text: str
    facts: tuple[Fact, ...] = ()
    proposal: Record | None = None
    failure: Notice | None = None  # of a plugin, for the user to hear


@dataclass
class ToolContext:
    """`as_of` is the day of a stock query that names none. `facts` grows with each tool's answer.

    There are `handles` only where the answers go to a model whose text will be checked.
    """

    analysis: Analysis
    wording: Wording
    as_of: date
    question: str = ""
    handles: Handles | None = None
    facts: list[Fact] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.wording = discreet(self.wording, self.analysis.ledger)

    def book(self, period: Period) -> FactBook:
        return self.analysis.book if period == self.analysis.period else self.analysis.facts_for(period)

    def day(self, typed: str, default: date) -> date:
        try:
            return parse_day(typed) if typed.strip() else default
        except ValueError:
            raise UserError(Message("tools.bad_date", typed=typed[:40])) from None

    def subject(self, grain_name: str) -> Subject:
        """No name means all grains, and a family's name all its kinds. Raises UserError with the known names."""
        if not grain_name.strip():
            return ALL
        settings, known = self.analysis.settings, self.analysis.grains
        kinds = grains_meant(grain_name, known, settings)
        if not kinds:
            names = [Grain(grain) for grain in known[:MAX_LINES]]
            raise UserError(Message("tools.unknown_grain", typed=grain_name[:40], names=names))
        return Subject(grain=kinds[0]) if len(kinds) == 1 else Subject(family=settings.grain_key(grain_name))

    def party(self, typed: str) -> str | None:
        """The alias of a party that is given by alias or by name. No hint may name the others."""
        aliases = self.analysis.aliases
        alias = aliases.hide(typed.strip()).upper()
        if alias and not (alias.startswith("P") and alias in aliases.names):
            raise UserError(Message("tools.unknown_party"))
        return alias or None

    def name(self, subject: Subject) -> str:
        return self.wording.say("tools.all") if subject == ALL else subject_name(subject, self.wording)

    def handle(self, *facts: Fact) -> str:
        return self.handles.of(*facts) if self.handles else ""

    def figure(self, fact: Fact) -> str:
        return self.wording.figure(fact.quantity) + self.handle(fact)

    def cited(self, text: str) -> str:
        """A sentence on the period's own facts, with their handles."""
        return cite(text, self.analysis.book, self.wording, self.handles) if self.handles else text

    def line(self, name: str, figures: Sequence[str], facts: Sequence[Fact]) -> Answer:
        say = self.wording.say
        return Answer(say("tools.row", name=name, figures=say("tools.separator").join(figures)), tuple(facts))

    def listing(self, heading: str, rows: Sequence[Answer]) -> Answer:
        """However large the ledger, an answer stays short."""
        lines = [heading, *(row.text for row in rows[:MAX_LINES])]
        if len(rows) > MAX_LINES:
            lines.append(self.wording.say("tools.more", count=len(rows) - MAX_LINES))
        return Answer("\n".join(lines), tuple(fact for row in rows[:MAX_LINES] for fact in row.facts))
