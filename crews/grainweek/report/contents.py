"""Everything that goes into one period's report."""

from dataclasses import dataclass
from functools import cached_property

from grainweek.analysis import Analysis
from grainweek.analysis.clearances import FindingList, TrackedFinding
from grainweek.analysis.privacy import DiscreetWording, TicketSeries
from grainweek.period import Period
from grainweek.problems import Notice
from grainweek.prose import Claim, check
from grainweek.prose.section import ReportSection, Usage, notes_text
from grainweek.wording import Wording


@dataclass(frozen=True)
class Report:
    """`notices` are complete and in the order to show them.

    `carried` are earlier periods' findings: those still open, and those closed since the report before.
    `before` is the period of that report, where it has a page. `site` is set in a report on one site of a group.
    """

    analysis: Analysis
    wording: Wording
    sections: tuple[ReportSection, ...]
    notices: tuple[Notice, ...]
    usage: Usage
    sample: bool
    site: str | None = None
    carried: tuple[TrackedFinding, ...] = ()
    before: Period | None = None

    @cached_property
    def words(self) -> DiscreetWording:
        """The wording for all output: text from a ledger or a model must pass through its `text`."""
        return DiscreetWording(self.wording.language, self.wording.settings, TicketSeries(self.analysis.ledger))

    @cached_property
    def findings(self) -> FindingList:
        return self.analysis.finding_list(self.carried)

    @property
    def summary(self) -> ReportSection | None:
        return next((section for section in self.sections if section.publish == "summary"), None)

    def claims(self, section: ReportSection) -> list[Claim]:
        notes = "" if section.written_by == "person" else notes_text(self.sections)
        book, facts = self.analysis.book, section.tool_facts
        return check(section.text, book, self.wording, facts, notes=notes, proposes=section.proposes)

    @property
    def published(self) -> list[ReportSection]:
        return [section for section in self.sections if section.publish != "none"]
