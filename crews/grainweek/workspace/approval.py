"""Between writing and sending: a person's summary and notes, and a written report taken up again."""

from dataclasses import replace
from typing import Any

from grainweek.archive import SUMMARY_FILE, Archive
from grainweek.delivery import ATTACHED_FORMATS, figures_digest
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import Notice, NoticeKind, UserError
from grainweek.prose import Claim
from grainweek.prose.section import ReportSection, Usage
from grainweek.report import FORMATS, Report, report_json
from grainweek.workspace.depot import Depot
from grainweek.workspace.notes import CheckedNotes, NotesFolder, refuse_too_long
from grainweek.workspace.publishing import TRACE, Draft, Published, publish_draft
from grainweek.workspace.tool_facts import read_tool_facts

# Notices about the run that wrote the report; the ledger cannot give them again.
_OF_THE_RUN = {
    NoticeKind.MODEL_OFF,
    NoticeKind.NO_MODEL,
    NoticeKind.SOME_WITHOUT_MODEL,
    NoticeKind.SECOND_MODEL,
    NoticeKind.FELL_BACK,
    NoticeKind.NO_OUTPUT_FILE,
    NoticeKind.TOOL_FAILED,
    NoticeKind.STALE,
    NoticeKind.AS_WRITTEN,
}
_HELD = (NoticeKind.EDIT_UNUSED, NoticeKind.NOTES_UNUSED)


def with_edit(draft: Draft, archive: Archive) -> Draft:
    """The draft with the person's summary, if there is one; or else without it, and with the reasons."""
    report = draft.report
    label = report.analysis.period.label
    edit = archive.edited_summary(label, sample=report.sample)
    if edit is None:
        return draft
    edited = _edited(report, edit)
    if false := _refused(edited, report):
        drop = Message("archive.drop_edit", file=archive.out / label / SUMMARY_FILE)
        unused = Notice(Message("archive.edit_unused"), needs_look=True, kind=NoticeKind.EDIT_UNUSED)
        refused = (*draft.refused, *false, drop)
        return replace(draft, report=replace(report, notices=(*report.notices, unused)), refused=refused)
    sections = [edited if one is report.summary else one for one in report.sections]
    return replace(draft, report=replace(report, sections=tuple(sections if report.summary else [edited, *sections])))


def written_report(archive: Archive, period: Period) -> dict[str, Any]:
    """A period's report.json. Raises UserError, naming the periods that have one."""
    if written := archive.report(period.label):
        return written
    labels = [report["period"]["label"] for report, _ in archive.published()][-3:]
    others = [Message("delivery.written_are", labels=labels)] if labels else []
    raise UserError(Message("delivery.not_written", label=period.label, folder=archive.out), *others)


def current_summary(archive: Archive, period: Period) -> str:
    written = written_report(archive, period)
    edit = archive.edited_summary(period.label, sample=written["sample"])
    return edit or archive.own_summary(period.label) or str(written["summary"])


def summary_verdicts(
    text: str, written: dict[str, Any], depot: Depot, notes_folder: NotesFolder, archive: Archive
) -> list[Claim]:
    refuse_too_long(text)
    report, _ = _restored(written, depot, notes_folder, archive)
    return report.claims(_edited(report, text))


def approve_written(
    written: dict[str, Any], depot: Depot, notes_folder: NotesFolder, archive: Archive, *, dry_run: bool = False
) -> Published:
    """The very files that were read, unless the summary or the notes have changed or an attachment is missing.

    Call it inside `archive.locked()`. Raises UserError if the ledger does not bear out the report, its edit or notes.
    """
    language, label = written["language"], written["period"]["label"]
    if depot.sample and not written["sample"]:
        raise UserError(Message("delivery.ledger_gone"), language=language)
    restored, notes = _restored(written, depot, notes_folder, archive)
    if notes.refused:
        raise UserError(Message("notes.refused"), *notes.refused, language=language)
    files = archive.files(label)
    draft = with_edit(Draft(restored, files.get(TRACE), forms=depot.forms), archive)
    if draft.refused:
        raise UserError(Message("delivery.edit_refused"), *draft.refused, language=language)
    report, formats = draft.report, {name for name in FORMATS if f"report.{name}" in files}
    now = report_json(report)
    if outdated := _outdated(report, written, now):
        raise UserError(outdated, language=language)
    reworded = now["summary"] != written["summary"] or _notes_in(now) != _notes_in(written)
    was_held = any(notice["kind"] in _HELD for notice in written["notices"])
    if not (reworded or was_held) and formats.issuperset(ATTACHED_FORMATS):
        return Published(report, archive.out / label, files)
    return publish_draft(draft, {*formats, *ATTACHED_FORMATS}, archive, dry_run=dry_run)


def _restored(
    written: dict[str, Any], depot: Depot, notes_folder: NotesFolder, archive: Archive
) -> tuple[Report, CheckedNotes]:
    """What the program wrote then, with the ledger and the notes as they are now."""
    label, wording = written["period"]["label"], replace(depot.wording, language=written["language"])
    analysis, facts = depot.analyse(Period.from_label(label)), read_tool_facts(archive.out / label)
    notes, own = notes_folder.checked(analysis, wording), archive.own_summary(label)
    stored = (ReportSection(**each, tool_facts=facts.get(each["task"], ())) for each in written["sections"])
    sections = [
        replace(section, text=own, edited=False) if section.edited and own else section
        for section in stored
        if section.written_by != "person"
    ]
    kept = [
        Notice(Message("archive.as_written", text=notice["text"]), notice["needs_look"], NoticeKind.AS_WRITTEN)
        for notice in written["notices"]
        if notice["kind"] in _OF_THE_RUN
    ]
    notices = (*depot.notices(analysis.period), *analysis.notices, *kept, *notes.notices)
    usage = Usage(**written["usage"])
    return Report(analysis, wording, (*sections, *notes.sections), notices, usage, depot.sample, depot.site), notes


def _outdated(report: Report, written: dict[str, Any], now: dict[str, Any]) -> Message | None:
    """A ledger that has only grown is fine, unless it changes something that the text says, such as a comparison."""
    label = written["period"]["label"]
    same_figures = figures_digest(written) == figures_digest(now) and all(
        _still_so(written.get(part), now[part]) for part in ("intake", "outbound", "payables")
    )
    same_files = {each["sha256"] for each in written["inputs"]} == set(report.analysis.ledger.hashes.values())
    # The summary that comes back when an edit is dropped may be older than the rest of the report.
    came_back = [report.summary] if report.summary and now["summary"] != written["summary"] else []
    suspect = came_back if same_files else report.sections
    if not same_figures or any(_refused(section, report) for section in suspect):
        return Message("delivery.outdated", label=label)
    by_model = (section for section in report.sections if section.written_by == "model")
    if _notes_in(now) != _notes_in(written) and any(_refused(section, report) for section in by_model):
        return Message("notes.relied_on", label=label)
    return None


def _notes_in(report: dict[str, Any]) -> list[tuple[str, str]]:
    return [(each["title"], each["text"]) for each in report["sections"] if each["written_by"] == "person"]


def _edited(report: Report, text: str) -> ReportSection:
    own = report.summary or ReportSection("summary", report.wording.say("archive.summary"), "", "rules", "summary")
    return replace(own, text=text, edited=True)


def _still_so(written: object, now: object) -> bool:
    """Only what the report states: not a figure that was unknown then, or that a later version added."""
    if isinstance(written, dict) and isinstance(now, dict):
        return all(key in now and _still_so(figure, now[key]) for key, figure in written.items())
    return written is None or written == now


def _refused(section: ReportSection, report: Report) -> list[Message]:
    claims = report.claims(section)
    failed = [each for each in claims if each.verdict == "false" or not (each.ok or section.by_person)]
    return [Message("cli.refused", line=each.line, text=each.text, reason=each.reason) for each in failed]
