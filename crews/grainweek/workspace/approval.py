"""Between writing and sending: a person's edit of the summary, and a written report taken up again."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from grainweek import prose
from grainweek.archive import SUMMARY_FILE, Archive
from grainweek.delivery import ATTACHED_FORMATS, figures_digest
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import Notice, NoticeKind, UserError
from grainweek.prose.section import ReportSection, Usage
from grainweek.report import FORMATS, Report, report_json
from grainweek.workspace.depot import Depot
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


def with_edit(draft: Draft, archive: Archive) -> Draft:
    """The draft with the person's summary, if there is one; or else without it, and with the reasons."""
    report = draft.report
    label = report.analysis.period.label
    edit = archive.edited_summary(label, sample=report.sample)
    if edit is None:
        return draft
    own = report.summary or ReportSection("summary", report.wording.say("archive.summary"), "", "rules", "summary")
    edited = replace(own, text=edit, edited=True)
    if refused := _refused(edited, report):
        drop = Message("archive.drop_edit", file=archive.out / label / SUMMARY_FILE)
        unused = Notice(Message("archive.edit_unused"), needs_look=True, kind=NoticeKind.EDIT_UNUSED)
        return replace(draft, report=replace(report, notices=(*report.notices, unused)), refused=(*refused, drop))
    sections = report.sections if report.summary else (own, *report.sections)
    return replace(draft, report=replace(report, sections=tuple(edited if one is own else one for one in sections)))


def written_report(archive: Archive, period: Period) -> dict[str, Any]:
    """A period's report.json. Raises UserError, naming the periods that have one."""
    if written := archive.report(period.label):
        return written
    labels = [report["period"]["label"] for report, _ in archive.published()][-3:]
    others = [Message("delivery.written_are", labels=labels)] if labels else []
    raise UserError(Message("delivery.not_written", label=period.label, folder=archive.out), *others)


def approve_written(written: dict[str, Any], depot: Depot, archive: Archive, *, dry_run: bool = False) -> Published:
    """The very files that were read, unless the summary has changed or an attachment is missing.

    Call it inside `archive.locked()`. Raises UserError if the ledger does not bear out the report or its edit.
    """
    language, label = written["language"], written["period"]["label"]
    if depot.sample and not written["sample"]:
        raise UserError(Message("delivery.ledger_gone"), language=language)
    depot = replace(depot, wording=replace(depot.wording, language=language))
    files, folder = archive.files(label), archive.out / label
    draft = with_edit(Draft(_restored(written, depot, folder), files.get(TRACE)), archive)
    if draft.refused:
        raise UserError(Message("delivery.edit_refused"), *draft.refused, language=language)
    report, formats = draft.report, {name for name in FORMATS if f"report.{name}" in files}
    reworded = report.summary is not None and report.words.text(report.summary.text) != written["summary"]
    was_held = any(notice["kind"] == NoticeKind.EDIT_UNUSED for notice in written["notices"])
    if not (reworded or was_held) and formats.issuperset(ATTACHED_FORMATS):
        return Published(report, folder, files)
    return publish_draft(draft, {*formats, *ATTACHED_FORMATS}, archive, dry_run=dry_run)


def _restored(written: dict[str, Any], depot: Depot, folder: Path) -> Report:
    analysis, facts = depot.analyse(Period.from_label(folder.name)), read_tool_facts(folder)
    sections = tuple(ReportSection(**each, tool_facts=facts.get(each["task"], ())) for each in written["sections"])
    kept = [
        Notice(Message("archive.as_written", text=notice["text"]), notice["needs_look"], NoticeKind.AS_WRITTEN)
        for notice in written["notices"]
        if notice["kind"] in _OF_THE_RUN
    ]
    notices = (*depot.notices(), *analysis.notices, *kept)
    report = Report(analysis, depot.wording, sections, notices, Usage(**written["usage"]), depot.sample)
    now = report_json(report)
    same_figures = figures_digest(written) == figures_digest(now) and all(
        _still_so(written.get(part), now[part]) for part in ("intake", "outbound", "payables")
    )
    same_files = {each["sha256"] for each in written["inputs"]} == set(depot.ledger.hashes.values())
    # A ledger that has only grown is fine, unless it changes something else that the text says, such as a comparison.
    if not same_figures or (not same_files and any(_refused(section, report) for section in sections)):
        raise UserError(Message("delivery.outdated", label=folder.name), language=depot.wording.language)
    return report


def _still_so(written: object, now: object) -> bool:
    """Only what the report states: not a figure that was unknown then, or that a later version added."""
    if isinstance(written, dict) and isinstance(now, dict):
        return all(key in now and _still_so(figure, now[key]) for key, figure in written.items())
    return written is None or written == now


def _refused(section: ReportSection, report: Report) -> list[Message]:
    claims = prose.check(section.text, report.analysis.book, report.wording, section.tool_facts)
    return [
        Message("cli.refused", line=each.line, text=each.text, reason=each.reason) for each in claims if not each.ok
    ]
