"""Between writing and sending: a person's edit of the summary, and a written report taken up again."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from grainweek import prose
from grainweek.archive import SUMMARY_FILE, Archive
from grainweek.delivery import figures_digest
from grainweek.depot import Depot
from grainweek.facts import Fact
from grainweek.locales import Message
from grainweek.problems import Notice, UserError
from grainweek.prose.section import Section, Usage
from grainweek.report import Report, figures_json

TOOL_FACTS = ".tool-facts.json"
EDIT_UNUSED = "archive.edit_unused"

_FACTS_BY_TASK = TypeAdapter(dict[str, tuple[Fact, ...]])
# Notices about the run that wrote the report; the ledger cannot give them again.
_OF_THE_RUN = ("agents.", "depot.stale", "archive.as_written")


def with_edit(report: Report, archive: Archive) -> tuple[Report, list[Message]]:
    """The report with the person's summary, if there is one; or else without it, and the reasons."""
    label = report.analysis.period.label
    edit = archive.edited_summary(label, sample=report.sample)
    if edit is None:
        return report, []
    own = report.summary or Section("summary", report.wording.say("archive.summary"), "", "rules", "summary")
    edited = replace(own, text=edit, edited=True)
    if refused := _refused(edited, report):
        drop = Message("archive.drop_edit", file=archive.out / label / SUMMARY_FILE)
        unused = Notice(Message(EDIT_UNUSED), needs_look=True)
        return replace(report, notices=(*report.notices, unused)), [*refused, drop]
    sections = report.sections if report.summary else (own, *report.sections)
    return replace(report, sections=tuple(edited if section is own else section for section in sections)), []


def tool_facts_file(report: Report) -> dict[str, bytes]:
    """What the agents' tools returned, so that their text can be checked again with no model."""
    facts = {section.task: section.tool_facts for section in report.published if section.tool_facts}
    content = {"schema": 1, "facts": _FACTS_BY_TASK.dump_python(facts, mode="json")}
    return {TOOL_FACTS: json.dumps(content).encode()} if facts else {}


def restore(written: dict[str, Any], depot: Depot, folder: Path) -> Report:
    """The report of which `written` is the report.json. Raises UserError if the ledger no longer bears it out."""
    analysis, facts = depot.analyse(), _tool_facts(folder)
    sections = tuple(Section(**each, tool_facts=facts.get(each["task"], ())) for each in written["sections"])
    kept = [
        Notice(Message("archive.as_written", text=notice["text"]), notice["needs_look"])
        for notice in written["notices"]
        if notice["kind"].startswith(_OF_THE_RUN)
    ]
    notices = (*depot.notices(), *analysis.notices, *kept)
    report = Report(analysis, depot.wording, sections, notices, Usage(**written["usage"]), depot.sample)
    same_figures = figures_digest(written) == figures_digest(figures_json(analysis.book))
    same_files = {each["sha256"] for each in written["inputs"]} == set(depot.ledger.hashes.values())
    # A ledger that has only grown is fine, unless it changes something else that the text says, such as a comparison.
    if not same_figures or (not same_files and any(_refused(section, report) for section in sections)):
        raise UserError(Message("delivery.outdated", label=analysis.period.label))
    return report


def _refused(section: Section, report: Report) -> list[Message]:
    claims = prose.check(section.text, report.analysis.book, report.wording, section.tool_facts)
    return [
        Message("cli.refused", line=each.line, text=each.text, reason=each.reason) for each in claims if not each.ok
    ]


def _tool_facts(folder: Path) -> dict[str, tuple[Fact, ...]]:
    """Without the file, the check is only stricter."""
    try:
        return _FACTS_BY_TASK.validate_python(json.loads((folder / TOOL_FACTS).read_bytes())["facts"])
    except (OSError, ValueError, LookupError, TypeError):
        return {}
