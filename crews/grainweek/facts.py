"""Facts and findings: the one source for tables, charts, tools, briefings and the checker.

A figure that is unknown has no fact; it is never zero.

| flow             | measures                                                    | subjects                          |
|------------------|-------------------------------------------------------------|-----------------------------------|
| intake, outbound | share, and those in analysis/measures.py                    | all, grain, family, bin, day,     |
|                  |                                                             | site, grain with bin, day or site |
| intake, outbound | daily_mean                                                  | all, grain, family                |
| intake, outbound | same_mix_price, as a change only                            | all                               |
| intake           | due paid owed (span cumulative)                             | all                               |
| intake           | base_moisture, moisture_excess (mean less base)             | grain                             |
| intake           | plan plan_progress plan_left (span cumulative)              | all, grain, family                |
| intake           | net, in each of the recent whole weeks                      | week, grain with week             |
| stock            | opening in out transfers adjustments opened closing share;  | all, grain, family, bin, site,    |
|                  | net_intake in place of opening and closing where there is   | grain with bin or site            |
|                  | no opening balance; counted count_gap                       |                                   |
| stock            | capacity capacity_used capacity_free                        | all, bin, site                    |
| findings         | count, serious                                              | all; count also by rule           |
| findings         | each figure of a finding, by its name in the wording        | finding                           |

Where the depot stores grain for others, `purchased` and `stored` are flows too: the two parts of intake.
Any other split of trade, such as by party, vehicle or grade, is queried when it is asked for: see `FactBook.split`.
analysis/leads/ adds the facts that leads rest on: records and runs, shares of a change, sellers, and days to go.
`opened` is what a bin brought in when its book began later than its grain's.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from datetime import date
from functools import cached_property
from typing import Any, Literal, Protocol, get_args

from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import Place
from grainweek.units import Quantity, Unit

Flow = Literal["intake", "purchased", "stored", "outbound", "stock", "findings", "calculated"]
Span = Literal["current", "previous", "cumulative", "last_year"]
Form = Literal["level", "change", "change_pct"]
Severity = Literal["serious", "check", "note"]
StockBasis = Literal["net", "settled", "standard"]
LeadKind = Literal[
    "doubts", "uncounted", "stake", "owed", "bin", "plan", "plan_behind", "plan_met",
    "driver", "volume", "price", "moisture", "peak", "reliance", "sellers", "price_gap",
]  # fmt: skip

_A_FEW_LOADS_KG = 100_000


def compared_periods(period: Period) -> dict[Span, Period]:
    return {"previous": period.previous(), "last_year": period.last_year()}


@dataclass(frozen=True)
class Subject:
    """What a figure is about; with nothing set, the whole depot.

    A bin has its site where the ledger has several. `party` and `vehicle` are aliases, so that a model may see them.
    """

    grain: str | None = None
    family: str | None = None
    bin: str | None = None
    site: str | None = None
    day: date | None = None
    week: Period | None = None
    rule: str | None = None
    finding: str | None = None
    party: str | None = None
    vehicle: str | None = None
    grade: str | None = None
    ticket: str | None = None

    @cached_property
    def kind(self) -> str:
        """`all`, `grain`, `bin`, `grain+day` and so on. A bin's site is not part of its kind."""
        names = [name for name in _SUBJECT_PARTS if getattr(self, name) is not None]
        return "+".join(name for name in names if not (name == "site" and self.bin)) or "all"

    def kind_with(self, part: str) -> str:
        """The kind of the subjects that it splits into by this part."""
        any_one: dict[str, Any] = {part: True}
        return replace(self, **any_one).kind


_SUBJECT_PARTS = tuple(part.name for part in fields(Subject))
ALL = Subject()


@dataclass(frozen=True, slots=True)
class Fact:
    """One computed figure.

    For a level, `span` and `period` say when. For a change, `period` is the report's and `span` names what it is
    compared with: `previous` or `last_year`. The change in closing stock is closing less opening.
    `left_out` are the sites that a change does not cover, as they reported in only one of its periods.
    """

    flow: Flow
    measure: str
    subject: Subject
    period: Period
    value: float
    unit: Unit
    span: Span = "current"
    form: Form = "level"
    as_found: Quantity | None = field(default=None, compare=False)  # a finding's figure keeps its own way of showing
    left_out: tuple[str, ...] = ()

    @property
    def quantity(self) -> Quantity:
        return self.as_found or Quantity(self.value, self.unit, self.subject.grain)


@dataclass(frozen=True)
class Finding:
    """Something in the trade that deserves a look. Its words hold no name or plate, so a model may read them.

    `message` says what was seen against what was expected, `advice` what to check, and `title` names the rule.
    """

    id: str
    rule: str
    severity: Severity
    message: Message
    stake_kg: float | None = None
    stake_money: float | None = None
    tickets: tuple[str, ...] = ()
    rows: tuple[Place, ...] = ()
    grain: str | None = None
    bin: str | None = None
    own_words: tuple[Message, Message] | None = None  # a plugin's title and advice; locales/ has every other rule's
    site: str | None = None  # where the ledger has several
    # For a figure of the message that does not come from `rows`: the fact that it is, or its tickets' positions.
    grounds: Mapping[str, Fact | Sequence[int]] = field(default_factory=dict, compare=False, repr=False)

    @property
    def gravity(self) -> int:
        """For sorting, the serious first."""
        return get_args(Severity).index(self.severity)

    @property
    def title(self) -> Message:
        return self.own_words[0] if self.own_words else Message(f"findings.{self.rule}.title")

    @property
    def advice(self) -> Message:
        return self.own_words[1] if self.own_words else Message(f"findings.{self.rule}.advice")

    def facts(self, period: Period) -> Iterator[Fact]:
        subject = Subject(grain=self.grain, finding=self.id)
        figures = {name: value for name, value in self.message.values.items() if isinstance(value, Quantity)}
        if self.stake_kg is not None:
            figures["stake_kg"] = Quantity(self.stake_kg, "kg", self.grain, weighed=self.stake_kg < _A_FEW_LOADS_KG)
        if self.stake_money is not None:
            figures["stake_money"] = Quantity(self.stake_money, "money")
        for name, figure in figures.items():
            yield Fact("findings", name, subject, period, figure.value, figure.unit, as_found=figure)


@dataclass(frozen=True)
class Lead:
    """Something that code found worth telling, and the facts that show it, each under the part that it plays."""

    kind: LeadKind
    weight: float
    subject: Subject
    facts: Mapping[str, Fact]


@dataclass(frozen=True)
class SiteStanding:
    """Whether a site's ledger reaches the period, and the day of its last ticket up to the period's end."""

    name: str
    reported: bool
    last_day: date


@dataclass
class Facts:
    """Facts, found by what they are about."""

    _facts: dict[tuple[Flow, str, Subject, Span, Form], Fact] = field(default_factory=dict, kw_only=True, repr=False)
    _subjects: dict[tuple[Flow, str, Span], dict[Subject, None]] = field(default_factory=dict, kw_only=True, repr=False)

    def add(self, facts: Iterable[Fact]) -> None:
        for fact in facts:
            self._facts[fact.flow, fact.measure, fact.subject, fact.span, fact.form] = fact
            if fact.form == "level":
                self._subjects.setdefault((fact.flow, fact.subject.kind, fact.span), {})[fact.subject] = None

    def get(
        self, flow: Flow, measure: str, subject: Subject = ALL, span: Span = "current", form: Form = "level"
    ) -> Fact | None:
        return self._facts.get((flow, measure, subject, span, form))

    def value(
        self, flow: Flow, measure: str, subject: Subject = ALL, span: Span = "current", form: Form = "level"
    ) -> float | None:
        fact = self.get(flow, measure, subject, span, form)
        return fact.value if fact else None

    def subjects(self, flow: Flow, kind: str, span: Span = "current") -> list[Subject]:
        """Grains come heaviest first, days and weeks by date, bins and sites by name."""
        return list(self._subjects.get((flow, kind, span), ()))

    def every_subject(self) -> set[Subject]:
        """Many facts share one, and a subject is slow to hash."""
        return set({id(subject): subject for _, _, subject, _, _ in self._facts}.values())

    def __iter__(self) -> Iterator[Fact]:
        return iter(self._facts.values())


@dataclass
class Split(Facts):
    """The levels of one flow in one period, for the subjects of one kind."""

    partial: bool


class WholeLedger(Protocol):
    """What a book does not hold and no split gives."""

    def totals(self, period: Period) -> "FactBook":
        """Any period's totals and stock."""

    def ticket(self, number: str) -> list[list[Fact]]:
        """The figures of each load with this number."""

    def names(self) -> Mapping[str, str]:
        """Parties and plates, by their aliases."""


@dataclass
class FactBook(Facts):
    """All facts of one period. Changes exist only where both periods are wholly covered by the ledger."""

    period: Period
    cumulative: Period
    covered: Period | None  # the part of the period that the ledger reaches, if any
    partial: bool
    comparable: bool
    # Queries any flow, period and kind of subject.
    split: Callable[[Flow, Period, str], Split] = field(repr=False, compare=False)
    ledger: WholeLedger = field(repr=False, compare=False)
    stock_basis: StockBasis = "net"
    findings: tuple[Finding, ...] = ()  # ranked by stake
    leads: tuple[Lead, ...] = ()  # ranked by what matters to a director
    sites: tuple[SiteStanding, ...] = ()
    left_out: dict[Span, tuple[str, ...]] = field(default_factory=dict)  # the sites that each comparison leaves out
    outbound_left_out: dict[Span, tuple[str, ...]] = field(default_factory=dict)

    def left_out_of(self, flow: str) -> dict[Span, tuple[str, ...]]:
        """A site may have sent its file of purchases and not that of sales."""
        return self.outbound_left_out if flow == "outbound" else self.left_out

    @property
    def purchases(self) -> Flow:
        """The flow that holds purchases alone: all of intake, unless some is stored for its owners."""
        return "purchased" if self.value("stored", "loads", span="cumulative") is not None else "intake"

    def look_up(self, flow: Flow, measure: str, subject: Subject, period: Period) -> Fact | None:
        """A level of trade that the book need not hold."""
        return self.split(flow, period, subject.kind).get(flow, measure, subject)
