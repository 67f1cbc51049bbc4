"""spreadsheets -> tickets -> facts and findings -> crew -> checked prose -> documents"""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from grainweek.agents import CrewPlan, ModelOptions, run_crew
from grainweek.analysis import Analysis
from grainweek.approval import tool_facts_file
from grainweek.archive import Archive
from grainweek.depot import Depot
from grainweek.period import Period
from grainweek.report import Report, figures_json, render, render_index
from grainweek.request import STATE

TRACE = "trace.json"


@dataclass(frozen=True)
class Published:
    report: Report
    folder: Path
    json: dict[str, Any]
    files: dict[str, bytes]


def draft_report(
    depot: Depot, plan: CrewPlan, options: ModelOptions, progress: Callable[[str], None] | None = None
) -> tuple[Report, bytes | None]:
    """The report, not yet written anywhere, and the trace of its model work."""
    analysis = depot.analyse()
    crew = run_crew(plan, analysis, depot.wording, options, STATE, progress)
    notices = (*depot.notices(), *depot.stale_notice(), *analysis.notices, *crew.notices)
    return Report(analysis, depot.wording, crew.sections, notices, crew.usage, depot.sample), crew.trace


def publish(report: Report, trace: bytes | None, formats: Iterable[str], archive: Archive) -> Published:
    """Call it inside `archive.locked()`. report.json is always written: sending and corrections rest on it."""
    report = with_corrections(report, archive)
    files = render(report, {*formats, "json"}) | tool_facts_file(report) | ({TRACE: trace} if trace else {})
    content = json.loads(files["report.json"])
    folder = archive.publish(report.analysis.period.label, files, content["summary"])
    archive.write_index(render_index(archive.published(), report.wording))
    return Published(report, folder, content, files)


def with_corrections(report: Report, archive: Archive) -> Report:
    if report.sample:
        return report
    analysis = report.analysis
    corrections = archive.restatements(analysis.period, lambda period: _figures_now(analysis, archive, period))
    return replace(report, notices=(*report.notices, *corrections))


def _figures_now(analysis: Analysis, archive: Archive, period: Period) -> dict[str, Any] | None:
    """None where the period's files have since been put away, which is no correction."""
    book = analysis.book if period == analysis.period else analysis.totals_for(period)
    was_partial = (archive.report(period.label) or {}).get("period", {}).get("partial")
    return None if book.covered is None or (book.partial and not was_partial) else figures_json(book)
