"""One period of a ledger, analysed."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

import pandas as pd

from grainweek.analysis.aliases import Aliases
from grainweek.analysis.checks import CHECKS, Audit, Check, UnrunCheck, checks_for, run_checks
from grainweek.analysis.clearances import Clearances, FindingList, TrackedFinding
from grainweek.analysis.figures import Figures
from grainweek.analysis.leads import Scan, add_leads
from grainweek.analysis.notices import notices
from grainweek.analysis.prepare import TRADE, within
from grainweek.analysis.sources import Sources
from grainweek.facts import ALL, Fact, FactBook, Subject
from grainweek.ledger.tickets import Ledger
from grainweek.period import Period
from grainweek.problems import Notice
from grainweek.settings import Settings


@dataclass(frozen=True)
class Analysis:
    ledger: Ledger
    settings: Settings
    book: FactBook
    period_tickets: pd.DataFrame
    notices: tuple[Notice, ...]
    unrun: tuple[UnrunCheck, ...]
    _figures: Figures = field(repr=False)
    cleared: tuple[TrackedFinding, ...] = ()

    @property
    def period(self) -> Period:
        return self.book.period

    @property
    def figures(self) -> Figures:
        """For what no fact holds."""
        return self._figures

    @property
    def dates(self) -> Period:
        """The ledger's first and last day."""
        return self._figures.dates

    @property
    def grains(self) -> tuple[str, ...]:
        return tuple(self.ledger.tickets["grain"].unique())

    @property
    def aliases(self) -> Aliases:
        return self._figures.aliases

    def ticket_facts(self, number: str) -> list[list[Fact]]:
        return self._figures.ticket(number)

    def facts_for(self, period: Period) -> FactBook:
        """The facts of any other period, without findings."""
        return self._figures.book(period)

    def totals_for(self, period: Period) -> FactBook:
        """The same without days, comparisons or cumulative figures."""
        return self._figures.totals(period)

    def files_of(self, period: Period) -> set[str]:
        """The files that have tickets of a period."""
        cells = self._figures.engine.cells
        return set(cells.loc[within(cells, period), "file"])

    @property
    def clearances(self) -> Clearances:
        return self._figures.clearances

    def finding_list(self, carried: Sequence[TrackedFinding] = ()) -> FindingList:
        own = (TrackedFinding(finding, self.period) for finding in self.book.findings)
        ranked = sorted([*own, *self.cleared, *carried], key=lambda each: each.finding.gravity)
        still_open = tuple(each for each in ranked if not each.clearance)
        return FindingList(self.period, still_open, tuple(each for each in ranked if each.clearance))

    def audit_of(self, period: Period, rules: Collection[str]) -> Audit:
        """What some of the checks find in another period."""
        return run_checks(self._figures, self.totals_for(period), checks_for(rules))

    def tickets_behind(self, fact: Fact) -> pd.DataFrame:
        return self.sources.frame(fact)

    @cached_property
    def sources(self) -> Sources:
        return Sources(self._figures, self.book)


def analyse(ledger: Ledger, settings: Settings, period: Period, today: date) -> Analysis:
    return analyse_period(Figures(ledger, settings, today), period)


def analyse_period(figures: Figures, period: Period, own_checks: Sequence[Check] = ()) -> Analysis:
    ledger, settings = figures.engine.ledger, figures.settings
    book = figures.book(period)
    audit = run_checks(figures, book, (*CHECKS, *own_checks))
    book.findings = audit.findings
    book.add(_finding_facts(book))
    tickets = figures.table[within(figures.table, period)]
    told = tuple(notices(figures, book, tickets, audit))
    add_leads(Scan(figures, book, {notice.kind for notice in told}, set(audit.impossible["day"].dt.date)))
    return Analysis(ledger, settings, book, tickets, told, audit.unrun, figures, audit.cleared)


def latest_week(ledger: Ledger, today: date) -> Period:
    """The latest finished week that has tickets, else the current one."""
    this_week = Period.week_of(today)
    tickets = ledger.tickets
    trade = tickets["kind"].isin(TRADE)
    times = tickets.loc[trade, "time"] if trade.any() else tickets["time"]
    finished = times[times < pd.Timestamp(this_week.start)]
    return Period.week_of(finished.max().date()) if len(finished) else this_week


def _finding_facts(book: FactBook) -> Iterator[Fact]:
    findings, period = book.findings, book.period
    yield Fact("findings", "count", ALL, period, len(findings), "count")
    yield Fact("findings", "serious", ALL, period, sum(found.severity == "serious" for found in findings), "count")
    for rule, count in Counter(finding.rule for finding in findings if not finding.own_words).items():
        yield Fact("findings", "count", Subject(rule=rule), period, count, "count")
    for finding in findings:
        yield from finding.facts(period)
