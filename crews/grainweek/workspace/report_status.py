"""How a period's written report stands: whether there is one, and whether it still says what a new one would."""

from grainweek.analysis.privacy import conceal
from grainweek.archive import Archive
from grainweek.archive.corrections import differences
from grainweek.period import Period
from grainweek.report import figures_json
from grainweek.workspace.placing import PublishedPeriod, published_period
from grainweek.workspace.workspace import Workspace


def written(workspace: Workspace, period: Period) -> PublishedPeriod | None:
    return published_period(workspace.archive(period), period)


def is_edited(workspace: Workspace, own: PublishedPeriod) -> bool:
    """Whether a person has changed its summary."""
    return Archive(own.folder.parent).edited_summary(own.period.label, own.report["sample"]) is not None


def is_behind(workspace: Workspace, own: PublishedPeriod) -> bool:
    """Its figures have moved, or a question or a finding has been opened or closed since."""
    depot, report = workspace.open(), own.report
    findings = sorted(conceal(each.finding.id) for each in workspace.findings(own.period).open)
    now = (depot.sample, len(depot.ledger.doubts), findings)
    moved = differences(report, figures_json(depot.analyse(own.period).book))
    return bool(moved) or now != (
        report["sample"],
        len(report["doubts"]),
        sorted(conceal(each["id"]) for each in report["findings"]),
    )
