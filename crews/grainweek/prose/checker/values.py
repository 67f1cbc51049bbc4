"""A question about the ledger, and its answer from the facts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from grainweek.analysis.measures import MEASURES_BY_NAME
from grainweek.facts import ALL, Fact, FactBook, Flow, Form, Span, Subject
from grainweek.grains import FAMILIES
from grainweek.period import DAY, Period
from grainweek.prose.checker.clauses import LOOKED_UP, SUBJECTS

_STOCK_WEIGHTS = (
    "opening",
    "closing",
    "transfers",
    "adjustments",
    "net_intake",
    "counted",
    "count_gap",
    "capacity",
    "capacity_free",
)
_PAYABLES = ("due", "paid", "owed")
_WORKED_OUT = {
    "kg": ("daily_mean", "plan", "plan_left", *_STOCK_WEIGHTS),
    "money": _PAYABLES,
    "money_per_kg": ("same_mix_price",),
    "percent": ("share", "base_moisture", "plan_progress", "capacity_used"),
}
UNIT_OF = {measure: unit for unit, measures in _WORKED_OUT.items() for measure in measures}
UNIT_OF |= {name: measure.unit for name, measure in MEASURES_BY_NAME.items()}
STOCK_ONLY = (*_STOCK_WEIGHTS, "capacity_used")
# Measures that do not add up over subjects.
MEANS = (
    *(name for name, measure in MEASURES_BY_NAME.items() if measure.how != "sum"),
    *("same_mix_price", "base_moisture", "plan_progress", "capacity_used"),
)
_SEASONAL = ("plan", "plan_left", "plan_progress", *_PAYABLES)
_LONGEST_QUERIED = 1100  # days
_EARLIER = ("previous", "last_year")
# A bin's site goes with it, and a family stands where a grain would.
_FIELDS = {"grain": ("grain", "family"), "bin": ("bin", "site")}


def parts_of(subject: Subject) -> list[str]:
    return [part for part in SUBJECTS if getattr(subject, part) and not (part == "site" and subject.bin)]


def without(subject: Subject, part: str) -> Subject:
    blanks: dict[str, Any] = dict.fromkeys(_FIELDS.get(part, (part,)))
    return replace(subject, **blanks)


def only(subject: Subject, part: str) -> Subject:
    return Subject(**{name: getattr(subject, name) for name in _FIELDS.get(part, (part,))})


def as_family(subject: Subject) -> Subject:
    return replace(subject, grain=None, family=subject.grain) if subject.grain in FAMILIES else subject


def is_among(peer: Subject, subjects: Sequence[Subject]) -> bool:
    """A bin's site may go unsaid, and 稻谷 covers its kinds."""
    names = [peer.grain, *(family for family, kinds in FAMILIES.items() if peer.grain in kinds)]
    return any(replace(peer, grain=name, site=site) in subjects for name in names for site in (peer.site, None))


@dataclass(frozen=True)
class Lookup:
    """`when` is a span's name, `other`, or a period that is none of the spans. Several subjects are summed."""

    flow: str = "intake"
    measure: str = "net"
    subjects: tuple[Subject, ...] = (ALL,)
    when: str | Period = "current"

    def about(self, *subjects: Subject) -> "Lookup":
        return replace(self, subjects=subjects)


@dataclass(frozen=True)
class Value:
    """A fact's own value, or one worked out from several."""

    number: float
    unit: str
    facts: tuple[Fact, ...]

    @classmethod
    def of(cls, fact: Fact) -> "Value":
        return cls(fact.value, fact.unit, (fact,))

    @property
    def grain(self) -> str | None:
        grains = {fact.subject.grain for fact in self.facts}
        return grains.pop() if len(grains) == 1 else None


@dataclass(frozen=True)
class Values:
    book: FactBook
    extra: Sequence[Fact]

    def level(self, query: Lookup) -> Value | None:
        parts = [self._one(query, subject) for subject in query.subjects]
        known = [part for part in parts if part]
        if not known or len(known) < len(parts) or (len(known) > 1 and query.measure in MEANS):
            return None
        return Value(sum(part.number for part in known), known[0].unit, sum((part.facts for part in known), ()))

    def change(self, query: Lookup, other: Lookup, form: Form) -> Value | None:
        """The first less the second, or that as a percentage of the second."""
        if fact := self._change_fact(query, other, form):
            return Value.of(fact)
        if not (both := self._both(query, other)):
            return None
        now, before = both
        gap, facts = round(now.number - before.number, 9), now.facts + before.facts
        if form == "change":
            return Value(gap, "points" if now.unit == "percent" else now.unit, facts)
        return Value(100 * gap / before.number, "percent", facts) if before.number > 0 else None

    def ratio(self, query: Lookup, whole: Lookup) -> Value | None:
        """As a percentage."""
        usual = query.measure in ("net", "closing") and whole == query.about(ALL)
        if usual and (share := self.level(replace(query, measure="share"))):
            return share
        both = self._both(query, whole)
        if not both or both[1].number <= 0:
            return None
        return Value(100 * both[0].number / both[1].number, "percent", both[0].facts + both[1].facts)

    def peers(self, query: Lookup, part: str) -> list[Subject]:
        """The subjects that differ from the query's first only in this part."""
        rest = without(query.subjects[0], part)
        any_one: dict[str, Any] = {part: True}
        by_span = query.flow != "stock" and query.when in ("previous", "cumulative")
        span = cast(Span, query.when if by_span else "current")
        flow, kind = cast(Flow, query.flow), rest.kind_with(part)
        if period := self._period_to_query(query, kind):
            found = self.book.split(flow, period, kind).subjects(flow, kind)
        else:
            found = self.book.subjects(flow, kind, span)
        return [peer for peer in found if rest in (without(peer, part), replace(peer, **dict.fromkeys(any_one)))]

    def _both(self, query: Lookup, other: Lookup) -> tuple[Value, Value] | None:
        """A part of a period is not compared with a whole one, nor one set of sites with another."""
        now, before = self.level(query), self.level(other)
        left_out = self.book.left_out.get(cast(Span, other.when), ())
        other_sites = left_out and any(subject.site in (None, *left_out) for subject in query.subjects)
        earlier = query.flow != "stock" and query.when != other.when and other.when in _EARLIER
        to_date = query.when != other.when and any(map(self._runs_past_the_period, (query.when, other.when)))
        unequal = to_date or (earlier and (self.book.partial or other_sites))
        return (now, before) if now and before and now.unit == before.unit and query != other and not unequal else None

    def _change_fact(self, query: Lookup, other: Lookup, form: Form) -> Fact | None:
        if (query.measure, query.when) == ("moisture", "current") and other == replace(query, measure="base_moisture"):
            excess = self.level(replace(query, measure="moisture_excess")) if len(query.subjects) == 1 else None
            return excess.facts[0] if excess and form == "change" else None
        if query.measure == "closing" and other == replace(query, measure="opening"):
            other = replace(query, when="previous")
        if len(query.subjects) > 1 or other.when not in _EARLIER or query != replace(other, when="current"):
            return None
        flow, span = cast(Flow, query.flow), cast(Span, other.when)
        facts = (self.book.get(flow, query.measure, one, span, form) for one in self._spellings(query.subjects[0]))
        return next(filter(None, facts), None)

    def _one(self, query: Lookup, subject: Subject) -> Value | None:
        for spelling in self._spellings(subject):
            if (
                fact := self._from_book(query, spelling)
                or self._from_tools(query, spelling)
                or self._queried(query, spelling)
            ):
                return Value.of(fact)
        when = query.when
        if isinstance(when, Period) and query.flow != "stock" and not subject.day and when.start in self.book.period:
            days = when.days()[: self.book.period.length + 1]
            return self.level(Lookup(query.flow, query.measure, tuple(replace(subject, day=day) for day in days)))
        if query.measure not in ("daily_loads", "daily_amount") or self.book.partial or subject.day:
            return None
        total = self._one(replace(query, measure=query.measure.removeprefix("daily_")), subject)
        return total and replace(total, number=total.number / total.facts[0].period.length)

    def _spellings(self, subject: Subject) -> list[Subject]:
        """稻谷 is its family where the ledger has only kinds of it, and a bin's site may go unsaid."""
        spellings = [subject]
        if subject.grain in FAMILIES:
            spellings.append(as_family(subject))
        if subject.bin and not subject.site:
            known = (*self.book.subjects("stock", "bin"), *self.book.subjects("intake", "bin"))
            sites = {other.site for other in known if other.bin == subject.bin}
            spellings += [replace(spelling, site=site) for spelling in spellings for site in sites if len(sites) == 1]
        return spellings

    def _from_book(self, query: Lookup, subject: Subject) -> Fact | None:
        book, flow, measure, when = self.book, cast(Flow, query.flow), query.measure, query.when
        if flow == "stock":
            return self._stock(measure, subject, when)
        if measure in _SEASONAL and when in ("current", "cumulative"):
            return book.get("intake" if flow == "purchased" else flow, measure, subject, "cumulative")
        if measure == "base_moisture":
            return book.get("intake", measure, Subject(grain=subject.grain))
        if isinstance(when, Period):
            return book.get(flow, measure, replace(subject, week=when))
        return None if when == "other" else book.get(flow, measure, subject, cast(Span, when))

    def _stock(self, measure: str, subject: Subject, when: str | Period) -> Fact | None:
        """Stock is known at the period's two ends, whatever they are called."""
        period, covered = self.book.period, self.book.covered
        day = subject.day or (when.end if isinstance(when, Period) else None)
        subject = replace(subject, day=None)
        if day in (None, period.end, covered and covered.end) and when not in (*_EARLIER, "other"):
            return self.book.get("stock", measure, subject)
        at_start = day in (period.start - DAY, period.start) or (when, measure) == ("previous", "closing")
        return self.book.get("stock", "opening", subject) if at_start and measure in ("opening", "closing") else None

    def _queried(self, query: Lookup, subject: Subject) -> Fact | None:
        period = self._period_to_query(query, subject.kind)
        return self.book.look_up(cast(Flow, query.flow), query.measure, subject, period) if period else None

    def _period_to_query(self, query: Lookup, kind: str) -> Period | None:
        """For what the book does not hold: a seller, a plate or a grade, the month to date, or an earlier period."""
        book, flow, when = self.book, cast(Flow, query.flow), query.when
        if flow == "stock" or "week" in kind:
            return None
        if not isinstance(when, Period):
            whole = book.get(flow, "net", ALL, cast(Span, when))
            return whole.period if whole and set(kind.split("+")) & set(LOOKED_UP) else None
        if when.is_month and book.period.end in when:
            return Period(when.start, book.period.end)
        return when if when.length <= _LONGEST_QUERIED and not book.split(flow, when, "all").partial else None

    def _runs_past_the_period(self, when: str | Period) -> bool:
        return isinstance(when, Period) and when.start <= self.book.period.end < when.end

    def _from_tools(self, query: Lookup, subject: Subject) -> Fact | None:
        """A tool's fact about another period answers only a question that names that period."""
        now = self.book.period
        spans = {
            "current": now,
            "previous": now.previous(),
            "cumulative": self.book.cumulative,
            "last_year": now.last_year(),
        }
        period = query.when if isinstance(query.when, Period) else spans.get(query.when)
        period = Period(subject.day, subject.day) if subject.day else period
        for fact in self.extra:
            if not period or (fact.flow, fact.measure, fact.form) != (query.flow, query.measure, "level"):
                continue
            # Stock with no date is the latest known.
            as_of = fact.period.end == period.end or (period == now and fact.period.end > now.end)
            dated = fact.period == period or (fact.flow == "stock" and as_of)
            if (dated and fact.subject == replace(subject, day=None)) or (subject.day and fact.subject == subject):
                return fact
        return None
