"""What every finder of leads looks at."""

from collections.abc import Set
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from grainweek.analysis.dimensions import OF_FACTS
from grainweek.analysis.figures import Figures
from grainweek.analysis.measures import MEASURES
from grainweek.analysis.query import Query
from grainweek.facts import ALL, Fact, FactBook, Form, Subject
from grainweek.grains import UNSPECIFIED
from grainweek.period import Period
from grainweek.problems import NoticeKind


@dataclass(frozen=True)
class Scan:
    """`book` has its findings. `noticed` are its notices' kinds; `impossible_days` have an impossible load."""

    figures: Figures
    book: FactBook
    noticed: Set[NoticeKind | None]
    impossible_days: Set[date]

    def is_credible(self, period: Period) -> bool:
        return not any(day in period for day in self.impossible_days)

    @property
    def sound(self) -> bool:
        """No site's file is missing or cut short, and every weight can be true."""
        missing = {NoticeKind.SILENT_SITES, NoticeKind.SILENT_SITE_SINCE} & self.noticed
        return not missing and self.is_credible(self.book.period)

    @property
    def whole(self) -> bool:
        """Whether the period's totals can stand for a pace, or be set beside other periods'."""
        return self.sound and self.figures.intake.coverage.is_whole(self.book.period)

    @cached_property
    def grains(self) -> list[Subject]:
        """Those that came in, heaviest first. A ledger that names no grain has the depot for its one grain."""
        grains = [grain for grain in self.book.subjects("intake", "grain") if self.share(grain) > 0]
        return [ALL] if grains == [Subject(grain=UNSPECIFIED)] else grains

    def share(self, subject: Subject) -> float:
        """Of the period's intake, from 0 to 1."""
        return 1.0 if subject == ALL else min((self.book.value("intake", "share", subject) or 0) / 100, 1)

    def change(self, measure: str, subject: Subject = ALL, form: Form = "change") -> Fact | None:
        return self.book.get("intake", measure, subject, "previous", form)

    def bought_by_seller(self, period: Period) -> dict[str, float]:
        """Kilograms by alias. Tickets that name nobody are under the empty one."""
        query = Query(period, self.book.purchases, (MEASURES["net_kg"],), (OF_FACTS["party"],))
        return {str(alias): net for (alias,), (net,) in self.figures.engine.run(query) if net}


def known(**facts: Fact | None) -> dict[str, Fact]:
    return {role: fact for role, fact in facts.items() if fact}
