"""`grainweek send`"""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

from grainweek.cli.options import option, with_request
from grainweek.cli.terminal import Exit, Terminal
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import UserError
from grainweek.request import Request

if TYPE_CHECKING:
    from grainweek.archive import Archive
    from grainweek.report import Report


@click.command("send")
@with_request("data config out period lang")
@option("--dry-run", is_flag=True)
@click.option("--again", is_flag=True)  # not a variable: left in .env, it would defeat every receipt
def send(terminal: Terminal, request: Request, dry_run: bool, again: bool) -> Exit:
    from grainweek.approval import restore, with_edit
    from grainweek.cli.sender import NO_CHANNEL, Sender
    from grainweek.delivery import configured

    sender = Sender(terminal, request, dry_run=dry_run, again=again)
    archive = sender.archive
    with archive.locked(on_wait=terminal.say):
        written = _written(archive, sender.period)
        terminal.language = written["language"]
        if written["sample"]:
            raise UserError(Message("delivery.sample"))
        if not configured():
            raise UserError(NO_CHANNEL)
        depot = terminal.open(replace(sender.request, language=written["language"]))
        if depot.sample:
            raise UserError(Message("delivery.ledger_gone"))
        report, refused = with_edit(restore(written, depot, archive.out / sender.period.label), archive)
        if refused:
            terminal.say(Message("delivery.edit_refused"))
            for reason in refused:
                terminal.say(reason)
            return Exit.NOTHING_WRITTEN
        return sender.send(report, _files_to_send(report, written, archive, dry_run))


def _written(archive: "Archive", period: Period) -> dict[str, Any]:
    if written := archive.report(period.label):
        return written
    labels = [report["period"]["label"] for report, _ in archive.published()][-3:]
    others = [Message("delivery.written_are", labels=labels)] if labels else []
    raise UserError(Message("delivery.not_written", label=period.label, folder=archive.out), *others)


def _files_to_send(report: "Report", written: dict[str, Any], archive: "Archive", dry_run: bool) -> dict[str, bytes]:
    """The very files that were approved, unless the summary has changed or an attachment is missing."""
    from grainweek.approval import EDIT_UNUSED
    from grainweek.cli.sender import ATTACHED_FORMATS
    from grainweek.pipeline import TRACE, publish, with_corrections
    from grainweek.report import FORMATS, render

    files = archive.files(report.analysis.period.label)
    formats = {name for name in FORMATS if f"report.{name}" in files}
    reworded = report.summary is not None and report.words.text(report.summary.text) != written["summary"]
    was_held = any(notice["kind"] == EDIT_UNUSED for notice in written["notices"])
    if not (reworded or was_held) and formats.issuperset(ATTACHED_FORMATS):
        return files
    formats.update(ATTACHED_FORMATS)
    if dry_run:
        return render(with_corrections(report, archive), formats)
    return publish(report, files.get(TRACE), formats, archive).files
