"""`grainweek report`"""

import webbrowser
from dataclasses import replace
from typing import TYPE_CHECKING

import click

from grainweek.cli.options import option, with_model, with_workspace
from grainweek.cli.terminal import Exit, Terminal
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import UserError, suggestion

if TYPE_CHECKING:
    from grainweek.workspace import ModelOptions, Published, Workspace

_MOST_FINDINGS_SHOWN = 5
_USUAL_START_SECONDS = 1.5


@click.command("report")
@with_workspace("data config out period site lang")
@with_model
@option("--format", "formats", multiple=True, metavar="md,html,xlsx,docx,json")
@option("--open", "open_page", is_flag=True)
@option("--json", "as_json", is_flag=True)
@option("--send", is_flag=True)
@option("--dry-run", is_flag=True)
@click.option("--due", metavar="'mon..sun HH:MM'")  # not variables: left in .env, they would stop runs by hand
@click.option("--wait-until", metavar="'[mon..sun] HH:MM'")
def report(
    terminal: Terminal,
    workspace: "Workspace",
    period: Period | None,
    model_options: "ModelOptions",
    formats: tuple[str, ...],
    open_page: bool,
    as_json: bool,
    send: bool,
    dry_run: bool,
    due: str | None,
    wait_until: str | None,
) -> Exit:
    if wait_until and not due:
        raise UserError(Message("schedule.wait_without_due"))
    if due:
        owed = workspace.week_to_send(due, wait_until)
        if isinstance(owed, Message):
            terminal.say(owed)
            return Exit.DONE
        period = owed
    chosen = _chosen_formats(formats) | ({"html"} if open_page else set())
    # Whoever sets a deadline watches the whole process, so a slow start counts against it.
    model_options = replace(model_options, started=terminal.started + _USUAL_START_SECONDS)
    with terminal.progress(quiet=as_json) as progress:
        if send or dry_run:
            published, delivery = workspace.report_and_send(period, model_options, chosen, progress, dry_run=dry_run)
        else:
            published, delivery = workspace.report(period, model_options, chosen, progress), None
    terminal.list_problems(published.report.analysis.ledger.problems)
    status = terminal.tell(published.report.notices)
    for reason in published.refused:
        terminal.say(reason)
    if as_json:
        terminal.result_json(published.json)
    else:
        _show(terminal, published)
    if delivery:
        status = max(status, terminal.tell_delivery(delivery, quiet=as_json))
    if open_page:
        webbrowser.open((published.folder / "report.html").resolve().as_uri())
    return status


def _chosen_formats(typed: tuple[str, ...]) -> set[str]:
    from grainweek.report import FORMATS

    names = {name.lower().lstrip(".") for each in typed for name in each.replace(",", " ").split()}
    if unknown := sorted(names - set(FORMATS)):
        raise UserError(Message("cli.unknown_format", name=unknown[0], hint=suggestion(unknown[0], FORMATS)))
    return names or set(FORMATS)


def _show(terminal: Terminal, published: "Published") -> None:
    terminal.result(f"\n{terminal.wording.period(published.report.analysis.period)}\n\n{published.json['summary']}\n")
    serious = [finding["text"] for finding in published.json["findings"] if finding["severity"] == "serious"]
    for text in serious[:_MOST_FINDINGS_SHOWN]:
        terminal.result(f"- {text}")
    if len(serious) > _MOST_FINDINGS_SHOWN:
        terminal.result(Message("cli.more_findings", count=len(serious) - _MOST_FINDINGS_SHOWN))
    terminal.result(Message("cli.written"))
    for path in (*sorted(published.folder.glob("report.*")), *(published.folder / name for name in published.forms)):
        terminal.result(f"  {path}")
