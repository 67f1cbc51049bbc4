"""A question about the ledger, and its answer: from the book, from a tool's facts, or else through the query."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, cast

from grainweek.analysis.measures import MEASURES_BY_NAME
from grainweek.facts import ALL, Fact, FactBook, Flow, Form, Span, Subject
from grainweek.grains import FAMILIES
from grainweek.period import DAY, Period

PARTS = ("grain", "bin", "site", "party", "vehicle", "grade", "ticket")
STOCK_WEIGHTS = (
    *("opening", "closing", "transfers", "adjustments", "net_intake"),
    *("counted", "count_gap", "capacity", "capacity_free"),
)
OF_STOCK = (*STOCK_WEIGHTS, "capacity_used", "days_to_full")
_SEASONAL = ("plan", "plan_left", "plan_progress", "days_to_plan", "due", "paid", "owed")
_WORKED_OUT = {
    "kg": ("gross", "tare", "plan", "plan_left", *STOCK_WEIGHTS),
    "money": ("due", "paid", "owed"),
    "money_per_kg": ("same_mix_price",),
    "percent": ("base_moisture", "plan_progress", "capacity_used"),
    "count": ("sellers",),
    "days": ("days_to_full", "days_to_plan"),
}
UNIT_OF = {measure: unit for unit, measures in _WORKED_OUT.items() for measure in measures}
UNIT_OF |= {name: measure.unit for name, measure in MEASURES_BY_NAME.items()}
_LONGEST_QUERIED = 1100  # days


def adds_up(measure: str) -> bool:
    return UNIT_OF.get(measure) in ("kg", "money", "loads")


def named(subject: Subject, **parts: Any) -> Subject:
    return replace(subject, **parts)


def parts_of(subject: Subject) -> list[str]:
    return [part for part in PARTS if getattr(subject, part) and not (part == "site" and subject.bin)]


def covers(wide: Subject, narrow: Subject) -> bool:
    """稻谷 covers its kinds."""
    grains = (None, narrow.grain, *(family for family, kinds in FAMILIES.items() if narrow.grain in kinds))
    return wide.grain in grains and all(getattr(wide, part) in (None, getattr(narrow, part)) for part in PARTS[1:])


@dataclass(frozen=True)
class Lookup:
    """Several subjects or periods are summed. `per` divides by days, weeks, loads or parties, or by the `whole`."""

    flow: str
    measure: str
    subjects: tuple[Subject, ...]
    periods: tuple[Period, ...]
    per: str | None = None

    @property
    def subject(self) -> Subject:
        return self.subjects[0]

    @property
    def period(self) -> Period:
        return self.periods[0]

    @property
    def unit(self) -> str | None:
        return "percent" if self.per == "whole" else UNIT_OF.get(self.measure)

    @property
    def members(self) -> list["Lookup"]:
        return [self.about(subject).during(period) for subject in self.subjects for period in self.periods]

    def about(self, *subjects: Subject) -> "Lookup":
        return replace(self, subjects=tuple(dict.fromkeys(subjects)))

    def during(self, *periods: Period) -> "Lookup":
        return replace(self, periods=tuple(dict.fromkeys(periods)))

    def without(self, *parts: str) -> "Lookup":
        parts += ("family",) * ("grain" in parts)
        return self.about(*(named(subject, **dict.fromkeys(parts)) for subject in self.subjects))

    def of(self, measure: str, per: str | None = None) -> "Lookup":
        """A measure of stock brings its flow with it, and one of trade leaves it."""
        flow = "stock" if measure in OF_STOCK else "intake" if self.flow == "stock" else self.flow
        return replace(self, flow=flow, measure=measure, per=per if adds_up(measure) else None)

    def bulk(self) -> "Lookup":
        return self.of("closing" if self.flow == "stock" else "net")

    def before(self) -> "Lookup":
        return self.during(*(period.previous() for period in self.periods))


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
    """A subject's `grain` may be a family's name, and its bin's site may go unsaid.

    Where the ledger has both plain 稻谷 and its kinds, the name is the plain grain unless `family` is set too.
    """

    book: FactBook
    extra: Sequence[Fact]
    _stocks: dict[Period, FactBook] = field(default_factory=dict)

    @cached_property
    def names(self) -> dict[str, set[str]]:
        """The grains, families, bins and sites that any fact is about."""
        subjects = self.book.every_subject() | {fact.subject for fact in self.extra}
        return {part: {getattr(one, part) for one in subjects} - {None} for part in ("grain", "family", "bin", "site")}

    def knows(self, part: str, name: str) -> bool:
        if part in ("party", "vehicle"):
            return name in self.book.ledger.names()
        return name in self.names[part] or (part == "grain" and name in self.names["family"])

    def level(self, look: Lookup) -> Value | None:
        members = look.members
        if look.per:
            return self._per(look)
        facts = [fact for member in members if (fact := self._fact(member))]
        if len(facts) < len(members) or not facts:
            return None
        if len(facts) == 1 or adds_up(look.measure):
            return Value(sum(fact.value for fact in facts), facts[0].unit, tuple(facts))
        weights = [net.value if (net := self._fact(member.of("net"))) else 0 for member in members]
        if look.measure not in MEASURES_BY_NAME or not sum(weights):
            return None
        mean = sum(fact.value * weight for fact, weight in zip(facts, weights, strict=True)) / sum(weights)
        return Value(mean, facts[0].unit, tuple(facts))

    def change(self, look: Lookup, other: Lookup, form: Form = "change") -> Value | None:
        """The first less the second, or that as a percentage of the second."""
        if fact := self._change_fact(look, other, form):
            return Value.of(fact)
        if not (both := self._both(look, other)):
            return self._net_movement(look) if (look.of("opening"), form) == (other, "change") else None
        now, before = both
        gap, facts = round(now.number - before.number, 9), now.facts + before.facts
        if form == "change":
            return Value(gap, "points" if now.unit == "percent" else now.unit, facts)
        return Value(100 * gap / before.number, "percent", facts) if before.number > 0 else None

    def ratio(self, look: Lookup, whole: Lookup) -> Value | None:
        """As a percentage."""
        both = self._both(look, whole)
        if not both or both[1].number <= 0:
            return None
        percent = 100 * both[0].number / both[1].number
        share = self._fact(replace(look, measure="share")) if len(look.members) == 1 else None
        same = share and abs(share.value - percent) < 1e-9
        return Value.of(share) if share and same else Value(percent, "percent", both[0].facts + both[1].facts)

    def peers(self, look: Lookup, axis: str) -> list[Lookup]:
        """What a lookup splits into: its days, its whole weeks, or its subjects of one kind that have any loads."""
        if axis in ("day", "week"):
            days = [day for period in look.periods if period.length <= _LONGEST_QUERIED for day in period.days()]
            periods = dict.fromkeys(Period.week_of(day) if axis == "week" else Period(day, day) for day in days)
            ended = (look.during(period) for period in periods if period.end <= self.book.period.end)
            return [peer for peer in ended if self.level(peer.bulk().about(ALL))]
        found: dict[Subject, None] = {}
        for member in look.without(axis).members:
            flow, subject = cast(Flow, look.flow), self._spelled(member.subject)
            kind = replace(subject, family=None, grain=subject.grain or subject.family).kind_with(axis)
            source = self.book if flow == "stock" else self.book.split(flow, member.period, kind)
            for peer in source.subjects(flow, kind):
                if covers(member.subject, peer):
                    site = peer.site if axis == "bin" else member.subject.site
                    found[named(member.subject, **{"site": site, axis: getattr(peer, axis)})] = None
        return [look.about(peer) for peer in found]

    def loads_of(self, number: str) -> list[list[Fact]]:
        told = [fact for fact in self.extra if (fact.subject.ticket or "").upper() == number.upper()]
        return self.book.ledger.ticket(number) or ([told] if told else [])

    def _per(self, look: Lookup) -> Value | None:
        plain = replace(look, per=None)
        if look.per == "whole":
            dated = plain.subjects == (ALL,) and look.flow != "stock"
            return self.ratio(plain, plain.during(self.book.period) if dated else plain.about(ALL))
        ready = {"day": "daily_mean", "load": "load_mean"}.get(look.per or "") if look.measure == "net" else None
        if ready and len(look.members) == 1 and (fact := self._fact(replace(plain, measure=ready))):
            return Value.of(fact)
        if not (total := self.level(plain)):
            return None
        if look.per in ("day", "week"):
            whole = look.flow != "stock" and not (self.book.partial and self.book.period in look.periods)
            count = whole * sum(period.length for period in look.periods) / (7 if look.per == "week" else 1)
        elif look.per == "load":
            count = loads.number if (loads := self.level(plain.of("loads"))) and look.flow != "stock" else 0
        else:
            count = len(self.peers(plain, str(look.per)))
        return replace(total, number=total.number / count) if count else None

    def _both(self, look: Lookup, other: Lookup) -> tuple[Value, Value] | None:
        """A part of a period is not compared with a whole one, nor one set of sites with another."""
        now, before, book = self.level(look), self.level(other), self.book
        if look.flow != "stock" and look.period.length == other.period.length > 1 and look.period != other.period:
            left_out = book.left_out_of(look.flow).get(self._span(other.period) or "current", ())
            other_sites = left_out and any(subject.site in (None, *left_out) for subject in look.subjects)
            if book.period in (look.period, other.period) and (book.partial or other_sites):
                return None
        return (now, before) if now and before and now.unit == before.unit and look != other else None

    def _net_movement(self, look: Lookup) -> Value | None:
        """With no opening balance stock is unknown, but not how far it moved."""
        signs = {"in": 1, "out": -1, "transfers": 1, "adjustments": 1}
        facts = [fact for name in signs if (fact := self._stock(name, self._spelled(look.subject), look.period))]
        whole = facts and len(look.members) == 1 and look.period == self.book.period
        return Value(sum(signs[one.measure] * one.value for one in facts), "kg", tuple(facts)) if whole else None

    def _change_fact(self, look: Lookup, other: Lookup, form: Form) -> Fact | None:
        if len(look.members) > 1 or look.period != self.book.period:
            return None
        flow, subject = cast(Flow, look.flow), self._spelled(look.subject)
        if look.measure == "moisture" and other == look.of("base_moisture") and form == "change":
            return self.book.get(flow, "moisture_excess", subject)
        span = "previous" if (look.measure, other) == ("closing", look.of("opening")) else None
        span = span or (self._span(other.period) if look.during(other.period) == other and not look.per else None)
        return self.book.get(flow, look.measure, subject, cast(Span, span), form)

    def _span(self, period: Period) -> Span | None:
        own = self.book.period
        spans: dict[Period, Span] = {own.last_year(): "last_year", self.book.cumulative: "cumulative"}
        return {**spans, own.previous(): "previous", own: "current"}.get(period)

    def _spelled(self, subject: Subject) -> Subject:
        """As the facts have it."""
        book = self.book
        if subject.grain in self.names["family"] and (subject.family or subject.grain not in self.names["grain"]):
            subject = replace(subject, grain=None, family=subject.grain)
        if subject.bin and not subject.site:
            known = (*book.subjects("stock", "bin"), *book.subjects("intake", "bin", "cumulative"))
            sites = {other.site for other in known if other.bin == subject.bin}
            subject = replace(subject, site=sites.pop() if len(sites) == 1 else "?" if sites else None)
        return subject

    def _fact(self, look: Lookup) -> Fact | None:
        book, measure, period = self.book, look.measure, look.period
        flow, subject = cast(Flow, look.flow), self._spelled(look.subject)
        if subject.site == "?":
            return None
        if measure == "base_moisture":
            grain = subject.ticket and next((load[0].subject.grain for load in self.loads_of(subject.ticket)), None)
            return book.get("intake", measure, Subject(grain=grain or subject.grain))
        if measure in _SEASONAL:
            to_date = period.end == book.period.end and period.start in (book.period.start, book.cumulative.start)
            return book.get("intake", measure, subject, "cumulative") if to_date and flow != "outbound" else None
        if measure == "same_mix_price":
            return None
        if measure == "sellers":
            count = len(self.peers(look.bulk(), "party"))
            return Fact(flow, measure, subject, period, count, "count") if count else None
        if flow == "stock":
            return self._stock(measure, subject, period) or self._told(flow, measure, subject, period)
        span = self._span(period)
        fact = (
            book.get(flow, measure, subject, span) if span else book.get(flow, measure, replace(subject, week=period))
        )
        if not fact and period.length == 1 and period.start in book.period:
            fact = book.get(flow, measure, replace(subject, day=period.start))
        return fact or self._told(flow, measure, subject, period) or self._queried(flow, measure, subject, period)

    def _told(self, flow: Flow, measure: str, subject: Subject, period: Period) -> Fact | None:
        """A tool's fact about another period answers only a question that names it. Undated stock is the latest."""
        for fact in self.extra:
            if (fact.flow, fact.measure, fact.form, fact.subject) == (flow, measure, "level", subject):
                latest = period == self.book.period and fact.period.end > period.end
                if fact.period == period or (flow == "stock" and (fact.period.end == period.end or latest)):
                    return fact
        return None

    def _stock(self, measure: str, subject: Subject, period: Period) -> Fact | None:
        book, own = self.book, self.book.period
        if measure == "closing" and period.end == own.start - DAY:
            measure, period = "opening", own
        ends = (own.end, book.covered and book.covered.end)
        if period.start != own.start if measure == "opening" else period.end not in ends:
            if period.end > own.end or period.start < own.end - _LONGEST_QUERIED * DAY:
                return None
            book = self._stocks[period] = self._stocks.get(period) or book.ledger.totals(period)
        fact = book.get("stock", measure, subject)
        if not fact and subject.kind in ("grain", "grain+bin") and measure == "closing":
            whole = book.get("stock", measure, replace(subject, grain=None))
            return whole and replace(whole, subject=subject, value=0.0)
        return fact

    def _queried(self, flow: Flow, measure: str, subject: Subject, period: Period) -> Fact | None:
        """A subject with no tickets has none of a sum, if the ledger covers the period and names subjects like it."""
        book = self.book
        if subject.ticket and measure in ("gross", "tare"):
            facts = (fact for load in self.loads_of(subject.ticket) for fact in load)
            return next((fact for fact in facts if fact.measure == measure), None)
        if period.length > _LONGEST_QUERIED:
            return None
        # A month in which the ledger starts is what the ledger has of it.
        if book.cumulative.start in period and book.split(flow, period, "all").partial:
            period = Period(book.cumulative.start, period.end)
        split = book.split(flow, period, subject.kind)
        if split.partial and period.end != book.period.end:
            return None
        whole = split.get(flow, measure)
        none = whole and adds_up(measure) and (split.subjects(flow, subject.kind) or not whole.value)
        return split.get(flow, measure, subject) or (
            replace(whole, subject=subject, value=0.0) if whole and none else None
        )
