"""What a reader keeps in mind from earlier clauses, and all that one clause is judged with."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from grainweek.facts import FactBook, Finding, Subject
from grainweek.locales import vocabulary
from grainweek.prose.checker.clauses import Clause
from grainweek.prose.checker.figures import WrittenFigure
from grainweek.prose.checker.lexicon import Token, Words, words
from grainweek.prose.checker.statement import Statement
from grainweek.prose.checker.values import Lookup, Value, Values
from grainweek.units import WeightUnit
from grainweek.wording import Wording

_PRICED_BY: tuple[WeightUnit, ...] = ("t", "kg", "jin", "lb", "bu")
# The units that a figure may stand for, besides its own. A price is often given as plain money.
_ALSO: dict[str | None, tuple[str, ...]] = {
    "money": ("money_per_kg",),
    "tickets": ("loads", "count"),
    "count": ("loads",),
    "loads": ("count",),
    "times": ("percent",),
    None: ("loads", "count", "number", "money", "money_per_kg"),
}


def fits(written: str | None, unit: str | None) -> bool:
    return unit == written or unit in _ALSO.get(written, ())


@dataclass
class Context:
    """`scope` is the heading's, and `last` what the clause before was about. The rest ends with the sentence."""

    scope: Words = field(default_factory=Words)
    last: Lookup | None = None
    named: list[Subject] = field(default_factory=list)
    rank: tuple[str, int] | None = None  # which end was ranked from, and how many places are taken
    findings: Sequence[Finding] = ()
    said: list[Lookup] = field(default_factory=list)
    against: Words = field(default_factory=Words)
    lead: Statement = field(default_factory=Statement)
    before: Statement = field(default_factory=Statement)
    last_move: Token | None = None  # of the sentence before

    def next_sentence(self) -> "Context":
        named = list(dict.fromkeys(subject for look in self.said for subject in look.subjects))
        return Context(self.scope, self.last, named or self.named, self.rank, self.findings, last_move=self.before.move)

    def recent(self, part: str) -> list[str]:
        """The grains, say, that this sentence has named; or else the one before."""
        own = [subject for look in self.said for subject in look.subjects]
        for subjects in (own, self.named):
            if found := [name for subject in subjects if (name := getattr(subject, part))]:
                return list(dict.fromkeys(found))
        return []


@dataclass(frozen=True)
class Hearing:
    """`said` is one reading of the clause, with what its `lead` gave."""

    said: Statement
    clause: Clause
    lead: Statement
    context: Context
    values: Values
    wording: Wording

    @property
    def after(self) -> str:
        """After a cause, as after a turn, the subject may be the depot again."""
        return "turn" if self.clause.tokens.has("cause") else self.clause.after

    @property
    def own(self) -> Words:
        return self.said.own

    @property
    def book(self) -> FactBook:
        return self.values.book

    @property
    def bound(self) -> bool:
        """Whether the clause can only be about what the one before was."""
        return bool(self.context.last) and self.own.has("among", "pronoun")

    def note(self, *about: Lookup | None) -> None:
        """Keeps what the clause was about, for those that follow."""
        if self.said.relation == "than" and self.said.other.but("figure", "own"):
            self.context.against = self.said.other.but("figure")
        for look in filter(None, about):
            self.context.last = look
            self.context.said.append(look)

    def agrees(self, figure: WrittenFigure, value: Value, signed: bool = True) -> bool:
        number = value.number * (figure.sign or 1) if signed or figure.sign else abs(value.number)
        return any(figure.agrees(number * scale) for scale in self.scales(figure, value))

    def scales(self, figure: WrittenFigure, value: Value) -> list[float]:
        """What turns the value into the figure's unit; nothing where the two cannot be the same."""
        settings = self.wording.settings
        currency = settings.currency
        names = words(vocabulary("figures")["currency"].get(currency, ""))
        foreign = figure.currency and currency and figure.currency not in (currency.lower(), *names)
        if foreign or not fits(figure.unit, value.unit):
            return []
        if value.unit not in ("kg", "money_per_kg"):
            return [0.01 if figure.unit == "times" else 1]
        # A price with no weight unit is told by its size.
        sizes = (settings.kg_per(unit, value.grain) for unit in ([figure.weight] if figure.weight else _PRICED_BY))
        return [1 / size if value.unit == "kg" else size for size in sizes if size]
