"""A question about the ledger, and its answer from the facts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import cast

from grainweek.facts import ALL, Fact, FactBook, Flow, Form, Span, Subject
from grainweek.grains import FAMILIES
from grainweek.period import DAY, Period

MEASURES = {
    "kg": (
        *("net", "settled", "standard", "deduction", "load_mean", "daily_mean", "plan", "plan_left", "opening"),
        *("closing", "transfers", "adjustments", "net_intake", "counted", "count_gap", "capacity"),
    ),
    "loads": ("loads",),
    "money": ("amount",),
    "money_per_kg": ("price",),
    "percent": ("moisture", "impurity", "share", "base_moisture", "plan_progress", "capacity_used"),
}
UNIT_OF = {measure: unit for unit, measures in MEASURES.items() for measure in measures}
STOCK_ONLY = (*MEASURES["kg"][8:], "capacity_used")
MEANS = ("price", "load_mean", *(measure for measure in MEASURES["percent"] if measure != "share"))
_SEASONAL = ("plan", "plan_left", "plan_progress")


@dataclass(frozen=True)
class Query:
    """`when` is a span's name, `other`, or a period that is none of the spans. Several subjects are summed."""

    flow: str = "intake"
    measure: str = "net"
    subjects: tuple[Subject, ...] = (ALL,)
    when: str | Period = "current"

    def about(self, *subjects: Subject) -> "Query":
        return replace(self, subjects=subjects)


@dataclass(frozen=True)
class Value:
    """A fact's own value, or one worked out from several."""

    number: float
    unit: str
    facts: tuple[Fact, ...]


class Values:
    def __init__(self, book: FactBook, extra: Sequence[Fact]) -> None:
        self.book = book
        self.extra = extra

    def level(self, query: Query) -> Value | None:
        parts = [self._one(query, subject) for subject in query.subjects]
        if len(parts) == 1:
            return parts[0]
        known = [part for part in parts if part]
        if not known or len(known) < len(parts) or query.measure in MEANS:
            return None
        return Value(sum(part.number for part in known), known[0].unit, tuple(f for part in known for f in part.facts))

    def change(self, query: Query, other: Query, form: Form) -> Value | None:
        """The first less the second, or that as a percentage of the second."""
        now, before = self.level(query), self.level(other)
        own = self._change_fact(query, other, form)
        if own:
            return Value(own.value, own.unit, (own,))
        if not now or not before or query == other or now.unit != before.unit or not self._comparable(query, other):
            return None
        gap, facts = round(now.number - before.number, 9), (*now.facts, *before.facts)
        if form == "change":
            return Value(gap, "points" if now.unit == "percent" else now.unit, facts)
        return Value(100 * gap / before.number, "percent", facts) if before.number > 0 else None

    def ratio(self, query: Query, whole: Query) -> Value | None:
        """As a percentage."""
        usual = query.measure in ("net", "closing") and whole == query.about(ALL)
        if usual and (share := self.level(replace(query, measure="share"))):
            return share
        part, total = self.level(query), self.level(whole)
        if not part or not total or total.number <= 0 or query == whole or not self._comparable(query, whole):
            return None
        return Value(100 * part.number / total.number, "percent", (*part.facts, *total.facts))

    def peers(self, query: Query, part: str) -> list[Subject]:
        """The subjects that differ from the query's first only in this part."""
        like = query.subjects[0]
        blank = {"grain": ("grain", "family"), "bin": ("bin", "site")}.get(part, (part,))
        rest = replace(like, **dict.fromkeys(blank))  # type: ignore[arg-type]
        if part == "week":
            return [
                week
                for week in self.book.subjects("intake", "grain+week" if like.grain else "week")
                if week.grain == like.grain
            ]
        span = cast(
            Span, query.when if query.flow != "stock" and query.when in ("previous", "cumulative") else "current"
        )
        kind = replace(rest, **{part: like.day or self.book.period.end if part == "day" else "any"}).kind  # type: ignore[arg-type]
        found = self.book.subjects(cast(Flow, query.flow), kind, span)
        return [peer for peer in found if replace(peer, **dict.fromkeys(blank)) == rest]  # type: ignore[arg-type]

    def _comparable(self, query: Query, other: Query) -> bool:
        return (
            query.when == other.when
            or other.when not in ("previous", "last_year")
            or not self.book.partial
            or query.flow == "stock"
        )

    def _change_fact(self, query: Query, other: Query, form: Form) -> Fact | None:
        if len(query.subjects) > 1 or query.when != "current":
            return None
        span = "previous" if query.measure == "closing" and other == replace(query, measure="opening") else other.when
        if span not in ("previous", "last_year") or (other != replace(query, when=span) and other.measure != "opening"):
            return None
        found = (
            self.book.get(cast(Flow, query.flow), query.measure, subject, cast(Span, span), form)
            for subject in self._spellings(query.subjects[0])
        )
        return next(filter(None, found), None)

    def _one(self, query: Query, subject: Subject) -> Value | None:
        for spelling in self._spellings(subject):
            if fact := self._from_book(query, spelling) or self._from_tools(query, spelling):
                return Value(fact.value, fact.unit, (fact,))
        when = query.when
        if (
            isinstance(when, Period)
            and query.flow != "stock"
            and not subject.day
            and 0 < when.length <= self.book.period.length
        ):
            return self.level(Query(query.flow, query.measure, tuple(replace(subject, day=day) for day in when.days())))
        return self._daily(query, subject) if query.measure.startswith("daily_") else None

    def _daily(self, query: Query, subject: Subject) -> Value | None:
        """Loads or money a day."""
        total = self._one(replace(query, measure=query.measure.removeprefix("daily_")), subject)
        if not total or self.book.partial or subject.day:
            return None
        return replace(total, number=total.number / total.facts[0].period.length)

    def _spellings(self, subject: Subject) -> list[Subject]:
        """稻谷 is its family where the ledger has kinds of it, and a bin's site may go unsaid."""
        spellings = [subject]
        if subject.grain in FAMILIES:
            kinds = [
                kind for kind in FAMILIES[subject.grain] if self.book.get("intake", "net", Subject(kind), "cumulative")
            ]
            spellings.insert(0, replace(subject, grain=None, family=subject.grain))
            spellings += [replace(subject, grain=kinds[0])] if len(kinds) == 1 else []
        if subject.bin and not subject.site:
            known = (*self.book.subjects("stock", "bin"), *self.book.subjects("intake", "bin"))
            sites = {other.site for other in known if other.bin == subject.bin}
            spellings += [replace(spelling, site=site) for spelling in spellings for site in sites if len(sites) == 1]
        return spellings

    def _from_book(self, query: Query, subject: Subject) -> Fact | None:
        book, flow, measure, when = self.book, cast(Flow, query.flow), query.measure, query.when
        if flow == "stock":
            return self._stock(measure, subject, when)
        if measure in _SEASONAL and when in ("current", "cumulative"):
            return book.get(flow, measure, subject, "cumulative")
        if measure == "base_moisture":
            return book.get("intake", measure, Subject(grain=subject.grain))
        if isinstance(when, Period):
            return book.get(flow, measure, replace(subject, week=when))
        return None if when == "other" else book.get(flow, measure, subject, cast(Span, when))

    def _stock(self, measure: str, subject: Subject, when: str | Period) -> Fact | None:
        """Stock is known at the period's two ends, whatever they are called."""
        period = self.book.period
        day = subject.day or (when.end if isinstance(when, Period) else None)
        subject = replace(subject, day=None)
        if measure in ("opening", "closing"):
            if (
                day in (period.start - DAY, period.start)
                and day != period.end
                or (when, measure) == ("previous", "closing")
            ):
                return self.book.get("stock", "opening", subject)
        ends = (None, period.end, self.book.covered and self.book.covered.end)
        return (
            self.book.get("stock", measure, subject)
            if day in ends and when not in ("previous", "last_year", "other")
            else None
        )

    def _from_tools(self, query: Query, subject: Subject) -> Fact | None:
        """A tool's fact about another period answers only a question that names that period, or its day."""
        book = self.book
        spans: dict[object, Period] = {
            "current": book.period,
            "previous": book.period.previous(),
            "cumulative": book.cumulative,
            "last_year": book.period.last_year(),
        }
        period = Period(subject.day, subject.day) if subject.day else spans.get(query.when, query.when)
        for fact in self.extra:
            same = (fact.flow, fact.measure, fact.form) == (query.flow, query.measure, "level")
            dated = fact.period == period or (
                fact.flow == "stock"
                and isinstance(period, Period)
                and (fact.period.end == period.end or period == book.period and fact.period.end > period.end)
            )
            if same and (
                (fact.subject == replace(subject, day=None) and dated) or (subject.day and fact.subject == subject)
            ):
                return fact
        return None
