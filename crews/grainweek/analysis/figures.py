"""The whole ledger, summed once, so that the facts of any period are quick to draw."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import cached_property, lru_cache, partial

import pandas as pd

from grainweek.analysis.aliases import Aliases
from grainweek.analysis.clearances import Clearance, Clearances
from grainweek.analysis.coded import among
from grainweek.analysis.impossible import impossible_loads
from grainweek.analysis.payables import payable_facts
from grainweek.analysis.plans import plan_facts, planned_subjects
from grainweek.analysis.prepare import prepare
from grainweek.analysis.query import QueryEngine
from grainweek.analysis.single_tickets import ticket_facts
from grainweek.analysis.sites import Sites
from grainweek.analysis.stock import ownership_facts, stock_facts
from grainweek.analysis.stock_book import StockBook
from grainweek.analysis.totals import FlowTotals, draw_split
from grainweek.facts import Fact, FactBook, Flow, Subject, compared_periods
from grainweek.ledger.tickets import Ledger
from grainweek.period import Period
from grainweek.settings import Settings

_SPLITS_KEPT = 64
_PARTS_OF_INTAKE: tuple[Flow, ...] = ("purchased", "stored")


class Figures:
    def __init__(self, ledger: Ledger, settings: Settings, today: date, cleared: Sequence[Clearance] = ()) -> None:
        self.settings = settings
        self.today = today
        self._record_files = ledger.record_files
        self.clearances = Clearances(settings.acknowledged, cleared)
        self.table = prepare(ledger.tickets, settings)
        self.engine = QueryEngine(ledger, self.table, today)
        cells = self.engine.cells
        self.sites = Sites(cells, today)
        self.intake = FlowTotals("intake", self.engine, self.sites)
        self.outbound = FlowTotals("outbound", self.engine, self.sites)
        days = cells["day"]
        stored, of_owners = (days[among(cells, "ownership", names)] for names in (["stored"], ["stored", "held"]))
        self.dates = Period(days.min().date(), days.max().date()) if len(days) else Period(today, today)
        self._first_stored = stored.min().date() if len(stored) else None
        self._first_of_owners = of_owners.min().date() if len(of_owners) else None
        self._split = lru_cache(_SPLITS_KEPT)(partial(draw_split, self.engine, self.sites))

    @cached_property
    def file_spans(self) -> list[Period]:
        """From each file's first ticket to its last, the void ones too."""
        uncounted = self.engine.ledger.uncounted[["file", "time"]].rename(columns={"time": "day"}).dropna()
        days = pd.concat([self.engine.cells[["file", "day"]], uncounted]).groupby("file")["day"]
        return [Period(first.date(), last.date()) for first, last in zip(days.min(), days.max(), strict=True)]

    @cached_property
    def stock(self) -> StockBook:
        return StockBook(self.table, self.settings.stock_basis, self._record_files)

    @cached_property
    def aliases(self) -> Aliases:
        return Aliases(self.table)

    @cached_property
    def plans(self) -> dict[Subject, float]:
        return planned_subjects(self.settings, self.sites.names, set(self.engine.cells["grain"]))

    @cached_property
    def impossible(self) -> pd.DataFrame:
        return impossible_loads(self.table, self.settings)

    def book(self, period: Period) -> FactBook:
        book = self._book_of_stock(period)
        book.add(self.intake.facts(period, book.cumulative))
        book.add(self.intake.trend(period))
        book.add(self.outbound.facts(period, book.cumulative))
        if self._first_stored and self._first_stored <= period.end:
            for flow in _PARTS_OF_INTAKE:
                book.add(FlowTotals(flow, self.engine, self.sites).facts(period, book.cumulative))
        if self._first_of_owners and self._first_of_owners <= period.end:
            book.add(list(ownership_facts(book, self.stock.of_owners(self.table))))
        book.add([*self._moisture_bases(book), *plan_facts(book, self.plans)])
        book.add(payable_facts(self.engine, Period(min(self.dates.start, period.end), period.end)))
        for span, other in compared_periods(period).items():
            for totals in (self.intake, self.outbound):
                if not book.partial and totals.coverage.is_whole(other):
                    book.left_out_of(totals.flow)[span] = self.sites.compared(period, other, totals.flow)[1]
        return book

    def totals(self, period: Period) -> FactBook:
        """Only the period's own totals and stock, which is quick enough to draw for a year of weeks."""
        book = self._book_of_stock(period)
        book.add([*self.intake.totals(period), *self.outbound.totals(period)])
        return book

    def stock_facts(self, book: StockBook, period: Period, cumulative: Period, covered: bool) -> list[Fact]:
        """A site that has not reported keeps its last balance, but is not said to have stood still."""
        silent = self.sites.silent(period)
        return [
            fact
            for fact in stock_facts(book, period, cumulative, covered, self.settings)
            if not (fact.subject.site in silent and (fact.measure in ("in", "out") or fact.form != "level"))
        ]

    def ticket(self, number: str) -> list[list[Fact]]:
        return list(ticket_facts(self.table, number))

    def names(self) -> dict[str, str]:
        return self.aliases.names

    def _book_of_stock(self, period: Period) -> FactBook:
        # Intake decides, unless the period has only sales.
        coverage = (self.intake if self.intake.coverage.covered(period) else self.outbound).coverage
        whole = coverage.is_whole(period)
        book = FactBook(
            period,
            cumulative=self._cumulative(period),
            covered=period if whole else coverage.covered(period),
            partial=not whole,
            comparable=whole and coverage.is_whole(period.previous()),
            split=self._split,
            ledger=self,
            stock_basis=self.settings.stock_basis,
            sites=self.sites.standings(period),
        )
        book.add(self.stock_facts(self.stock, period, book.cumulative, book.covered is not None))
        return book

    def _cumulative(self, period: Period) -> Period:
        """A period before the season's start belongs to no season, and counts from the ledger's first day."""
        season = self.settings.season_start
        return Period(season if season and season <= period.end else min(self.dates.start, period.end), period.end)

    def _moisture_bases(self, book: FactBook) -> Iterator[Fact]:
        for subject in book.subjects("intake", "grain"):
            base = self.settings.standard(subject.grain or "").base_moisture
            mean = book.value("intake", "moisture", subject)
            if base is not None and mean is not None:
                yield Fact("intake", "base_moisture", subject, book.period, base, "percent")
                yield Fact("intake", "moisture_excess", subject, book.period, round(mean - base, 9), "points")
