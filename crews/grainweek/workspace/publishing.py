"""A report, from the analysis through the crew to its folder."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from grainweek.agents.endpoints import ModelOptions
from grainweek.agents.plan import CrewPlan
from grainweek.agents.run import run_crew
from grainweek.analysis import Analysis
from grainweek.archive import Archive
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import Notice, NoticeKind
from grainweek.report import Report, figures_json, render, render_index
from grainweek.workspace.depot import Depot
from grainweek.workspace.notes import NotesFolder
from grainweek.workspace.tool_facts import tool_facts_file

TRACE = "trace.json"


@dataclass(frozen=True)
class Draft:
    """A report that is not yet written anywhere. `refused` says why a person's summary or notes are not used."""

    report: Report
    trace: bytes | None
    refused: tuple[Message, ...] = ()


@dataclass(frozen=True)
class Published:
    """`files` go by name. `refused` is as in the Draft."""

    report: Report
    folder: Path
    files: dict[str, bytes]
    refused: tuple[Message, ...] = ()

    @property
    def json(self) -> dict[str, Any]:
        return dict(json.loads(self.files["report.json"]))


def draft_report(
    depot: Depot,
    period: Period | None,
    plan: CrewPlan,
    options: ModelOptions,
    state_dir: Path,
    notes_folder: NotesFolder,
    progress: Callable[[str], None],
) -> Draft:
    progress(depot.wording.say("cli.working"))
    analysis = depot.analyse(period)
    notes = notes_folder.checked(analysis, depot.wording)
    crew = run_crew(plan, analysis, depot.wording, options, state_dir, progress)
    notices = (*depot.notices(), *(() if period else _stale(analysis)), *analysis.notices, *crew.notices)
    sections, notices = (*crew.sections, *notes.sections), (*notices, *notes.notices)
    return Draft(
        Report(analysis, depot.wording, sections, notices, crew.usage, depot.sample), crew.trace, notes.refused
    )


def publish_draft(draft: Draft, formats: Iterable[str], archive: Archive, *, dry_run: bool = False) -> Published:
    """Call it inside `archive.locked()`. report.json is always written: sending and corrections rest on it."""
    report = _with_corrections(draft.report, archive)
    label = report.analysis.period.label
    files = render(report, {*formats, "json"}) | tool_facts_file(report) | ({TRACE: draft.trace} if draft.trace else {})
    published = Published(report, archive.out / label, files, draft.refused)
    if not dry_run:
        archive.publish(label, files, published.json["summary"])
        archive.write_index(render_index(archive.published(), report.wording))
    return published


def _stale(analysis: Analysis) -> Iterator[Notice]:
    """For when the week was our choice, and the ledger stops before last week."""
    period = analysis.period
    if period < Period.week_of(analysis.settings.today()).previous():
        yield Notice(Message("depot.stale", label=period.label, dates=period), kind=NoticeKind.STALE)


def _with_corrections(report: Report, archive: Archive) -> Report:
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
