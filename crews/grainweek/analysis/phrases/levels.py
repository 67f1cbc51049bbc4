"""One figure for one period, in kilograms, by the report's own rule: what is unknown is None, and never zero."""

from dataclasses import dataclass, replace
from functools import cache, cached_property

from grainweek.analysis.dimensions import DIMENSIONS, Dimension, Label
from grainweek.analysis.measures import MEASURES
from grainweek.analysis.phrases.balances import GRAIN, SITE, Balances, Lot
from grainweek.analysis.phrases.phrase import OF_BOOK, OF_STOCK, Filters
from grainweek.analysis.query import Query
from grainweek.analysis.result import Analysis
from grainweek.analysis.subjects import filters_of
from grainweek.analysis.traits import stated_trait
from grainweek.facts import Flow, Subject
from grainweek.locales import Message
from grainweek.period import DAY, Period

_PARTY, _PARTY_TYPE = DIMENSIONS["party"], DIMENSIONS["party_type"]
_WEEK = 7
# The book has these only since the ledger began.
RUNNING = ("due", "paid")

Answer = dict[tuple[Label, ...], float | None]


@dataclass(frozen=True)
class Asked:
    """A phrase with its row's words and the defaults filled in. A share is of what passes `whole`."""

    flow: Flow
    measure: str
    period: Period
    where: Filters
    whole: Filters

    def only(self, dimension: Dimension, *labels: Label) -> "Asked":
        return replace(self, where={**self.where, dimension: frozenset(labels)})


class Levels:
    """`cautions` gathers what a reader of the figures so far should know."""

    def __init__(self, analysis: Analysis) -> None:
        self.cautions: dict[Message, None] = {}
        self._analysis, self._engine = analysis, analysis.figures.engine
        self._balances = Balances(analysis.figures, analysis.book.cumulative)
        self._answer, self._book = cache(self._answered), cache(analysis.facts_for)

    def of(self, asked: Asked) -> float | None:
        # A grain that the ledger never names may be there under another name.
        if asked.where.get(GRAIN) and asked.where[GRAIN].isdisjoint(self._engine.labels(GRAIN)):
            return None
        if asked.measure == "share":
            return self._share(asked)
        if asked.measure in OF_STOCK:
            return self._stock(asked)
        if asked.measure in OF_BOOK:
            return self._from_book(asked)
        if not self._is_known(asked):
            return None
        if asked.measure == "daily_mean":
            net = self._queried(replace(asked, measure="net_kg"))
            return net / asked.period.length if net is not None and self.is_whole(asked) else None
        if asked.measure == "parties":
            parties = self.groups(replace(asked, measure="tickets"), (_PARTY,))
            return None if ("",) in parties else sum(map(bool, parties.values()))
        return self._queried(asked)

    def groups(self, asked: Asked, by: tuple[Dimension, ...]) -> Answer:
        return self._answer(asked.period, asked.flow, asked.measure, by, frozenset(asked.where.items()))

    def is_whole(self, asked: Asked) -> bool:
        coverage, period = self._engine.coverage(asked.flow), asked.period
        return coverage.is_whole(period) or (period.length < _WEEK and coverage.days(period) == period.days())

    def caution(self, message: Message) -> None:
        self.cautions[message] = None

    def _answered(self, period: Period, flow: Flow, measure: str, by: tuple[Dimension, ...], where: Lot) -> Answer:
        groups = self._engine.run(Query(period, flow, (MEASURES[measure],), by, dict(where)))
        return {labels: value for labels, (value,) in groups}

    def _queried(self, asked: Asked) -> float | None:
        """One answer, split by whatever has a single label, serves all the rows of a table."""
        single = {key: next(iter(labels)) for key, labels in asked.where.items() if len(labels) == 1}
        rest = replace(asked, where={key: labels for key, labels in asked.where.items() if key not in single})
        found = self.groups(rest, tuple(single)) if self._engine.coverage(asked.flow).covered(asked.period) else {}
        if (own := tuple(single.values())) in found:
            return found[own]
        no_tickets = Asked(asked.flow, asked.measure, self._analysis.dates, {GRAIN: frozenset()}, {})
        return self.groups(no_tickets, ())[()]

    def _is_known(self, asked: Asked) -> bool:
        """Whether the ledger speaks for these days and sites, and says what the filters ask. A day may be quiet."""
        coverage, period = self._engine.coverage(asked.flow), asked.period
        if not (coverage.covered(period) or (period.length < _WEEK and coverage.days(period))):
            return False
        sites = asked.where.get(SITE)
        if sites and not sites <= {*self._analysis.figures.sites.reporting(period, asked.flow), ""}:
            return False
        return all(self._is_stated(asked, key) for key, labels in asked.where.items() if key.trait and "" not in labels)

    def _is_stated(self, asked: Asked, trait: Dimension) -> bool:
        others = {key: labels for key, labels in asked.where.items() if key != trait}
        loads = self.groups(replace(asked, measure="tickets", where=others), (trait,))
        if not any(self._engine.labels(trait)) or list(loads) == [("",)]:
            self.caution(Message("forms.not_stated", name=trait.name))
            return False
        if ("",) in loads:
            self.caution(Message("forms.partly_stated", name=trait.name))
        if trait == _PARTY_TYPE and self._types_are_guessed:
            self.caution(Message("forms.types_by_name"))
        return True

    @cached_property
    def _types_are_guessed(self) -> bool:
        ledger = self._engine.ledger
        purchases = (ledger.tickets["ownership"] == "purchased") & (ledger.tickets["party"] != "")
        return bool((stated_trait(ledger, _PARTY_TYPE.key)[purchases] == "").any())

    def _share(self, asked: Asked) -> float | None:
        part = replace(asked, measure="closing" if asked.flow == "stock" else "net_kg")
        of_intake = asked.flow in ("purchased", "stored") and asked.where == asked.whole
        kg, whole = self.of(part), self.of(replace(part, where=asked.whole, flow="intake" if of_intake else part.flow))
        return 100 * kg / whole if kg is not None and whole and whole > 0 else None

    def _stock(self, asked: Asked) -> float | None:
        kg = self._balances.value(asked.measure, asked.period, asked.where)
        for dimension in self._balances.unsorted(asked.period, asked.where) if kg is None else ():
            self.caution(Message("forms.stock_not_stated", name=dimension.name))
        if kg is not None and asked.measure in ("other_receipts", "other_issues"):
            # Grain that is stored for others is bought from nobody, and sold to nobody.
            stored = replace(asked, flow="stored", measure=f"{self._analysis.settings.stock_basis}_kg")
            if asked.measure == "other_issues":
                stored = replace(stored, flow="outbound").only(DIMENSIONS["ownership"], "withdrawn")
            if self._queried(replace(stored, measure="tickets")):
                return None if (more := self._queried(stored)) is None else kg + more
        return kg

    def _from_book(self, asked: Asked) -> float | None:
        analysis, end = self._analysis, asked.period.end
        if asked.measure in ("findings", "serious"):
            measure = "count" if asked.measure == "findings" else asked.measure
            return analysis.book.value("findings", measure) if asked.period == analysis.period else None
        if "plan" in asked.measure and end < analysis.book.cumulative.start:
            return None  # the plan is this season's
        if asked.measure in RUNNING and asked.period.start > analysis.dates.start:
            ends = (Period(min(analysis.dates.start, day), day) for day in (end, asked.period.start - DAY))
            now, before = (self._from_book(replace(asked, period=each)) for each in ends)
            return None if now is None or before is None else round(now - before, 2)
        book = analysis.book if end == analysis.period.end else self._book(Period(end, end))
        facts = (
            fact
            for fact in book
            if (fact.flow, fact.measure, fact.form) == ("intake", asked.measure, "level")
            and self._filters(fact.subject) == asked.where
        )
        return next((fact.value for fact in facts), None)

    def _filters(self, subject: Subject) -> Filters:
        named = {DIMENSIONS[dimension.key]: labels for dimension, labels in filters_of(subject).items()}
        return {key: frozenset(labels) & {*self._engine.labels(key)} for key, labels in named.items()}
