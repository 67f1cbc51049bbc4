"""A report, from the analysis through the crew to its folder."""

import json
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from hashlib import sha256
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
from grainweek.report import Report, render, render_index
from grainweek.workspace.carrying import carried_into
from grainweek.workspace.depot import Depot
from grainweek.workspace.forms import examples_for, fill_forms, form_notices, is_form, written_name
from grainweek.workspace.notes import NotesFolder
from grainweek.workspace.placing import site_indexes
from grainweek.workspace.statements import counted_from, statement
from grainweek.workspace.tool_facts import TOOL_FACTS, tool_facts_file

TRACE = "trace.json"
_MOST_FILES_NAMED = 5


@dataclass(frozen=True)
class Draft:
    """A report that is not yet written anywhere. `refused` says why a person's summary or notes are not used.

    `stamp` is the Depot's. With none, every document is written anew.
    """

    report: Report
    trace: bytes | None
    refused: tuple[Message, ...] = ()
    forms: tuple[Path, ...] = ()
    stamp: str = ""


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

    @property
    def forms(self) -> dict[str, bytes]:
        """The office's own, among `files`."""
        return {name: content for name, content in sorted(self.files.items()) if is_form(name)}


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
    crew = run_crew(plan, analysis, depot.wording, options, state_dir, progress, notes.text)
    notices = (*depot.notices(analysis.period), *(() if period else _stale(analysis)), *analysis.notices, *crew.notices)
    sections, notices = (*crew.sections, *notes.sections), (*notices, *notes.notices)
    report = Report(analysis, depot.wording, sections, notices, crew.usage, depot.sample, depot.site)
    return Draft(report, crew.trace, notes.refused, depot.forms, depot.stamp)


def publish_draft(draft: Draft, formats: Collection[str], archive: Archive, *, dry_run: bool = False) -> Published:
    """Call it inside `archive.locked()`. report.json is always written: sending and corrections rest on it."""
    report = _with_history(draft.report, archive)
    forms = fill_forms(draft.forms or examples_for(report, formats), report)
    report = replace(report, notices=(*report.notices, *form_notices(forms)))
    label = report.analysis.period.label
    filled = {written_name(form.name): form.content for form in forms if form.content}
    files = render(report, ["json"]) | tool_facts_file(report) | filled
    wanted = sorted(set(formats) - {"json"})
    made_from = draft.stamp and _made_from(report, draft.stamp, files, wanted)
    kept = archive.untouched(label, [f"report.{name}" for name in wanted], made_from)
    files |= kept or render(report, wanted, filled)
    files |= {TRACE: draft.trace} if draft.trace else {}
    published = Published(report, archive.out / label, files, draft.refused)
    if not dry_run:
        archive.publish(label, files, published.json["summary"], made_from)
        archive.write_index(render_index(archive.published(), report.wording, site_indexes(archive.out)))
    return published


def _made_from(report: Report, stamp: str, files: Mapping[str, bytes], formats: Sequence[str]) -> str:
    """Differs whenever a document could. `files` are those that will stand beside the documents."""
    made_of = {
        "stamp": stamp,
        "today": report.analysis.figures.today,
        "settings": report.wording.settings.model_dump_json(),
        "report": json.loads(files["report.json"]) | {"usage": None},  # which no document shows
        "tool facts": files.get(TOOL_FACTS),
        "links": [formats, sorted(files), report.before and report.before.label],
    }
    return sha256(json.dumps(made_of, default=str).encode()).hexdigest()


def _stale(analysis: Analysis) -> Iterator[Notice]:
    """For when the week was our choice, and the ledger stops before last week."""
    period = analysis.period
    if period < Period.week_of(analysis.settings.today()).previous():
        yield Notice(Message("depot.stale", label=period.label, dates=period), kind=NoticeKind.STALE)


def _with_history(report: Report, archive: Archive) -> Report:
    """What earlier reports leave to this one: their open findings, and corrections to their figures."""
    analysis, period = report.analysis, report.analysis.period
    notices = list(report.notices)
    if archive.part_of:
        files = list(analysis.ledger.hashes)[:_MOST_FILES_NAMED]
        notices.insert(0, Notice(Message("archive.part_only", files=files), needs_look=True))
    if not report.sample:
        notices += archive.restatements(
            period, partial(statement, analysis, source=archive.source), counted_from(analysis)
        )
    carried = carried_into(analysis, archive, report.sample)
    return replace(report, notices=tuple(notices), carried=carried, before=archive.page_before(period))
