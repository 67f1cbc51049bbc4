"""`grainweek report`"""

import webbrowser
from contextlib import nullcontext
from dataclasses import replace
from typing import TYPE_CHECKING

import click

from grainweek.cli.options import option, with_model, with_request
from grainweek.cli.terminal import Exit, Terminal
from grainweek.locales import Message
from grainweek.problems import UserError, suggestion
from grainweek.request import Request

if TYPE_CHECKING:
    from grainweek.agents import ModelOptions
    from grainweek.pipeline import Published

_MOST_FINDINGS_SHOWN = 5
_USUAL_START_SECONDS = 1.5


@click.command("report")
@with_request("data config out period lang")
@with_model
@option("--format", "formats", multiple=True, metavar="md,html,xlsx,docx,json")
@option("--open", "open_page", is_flag=True)
@option("--json", "as_json", is_flag=True)
@option("--send", is_flag=True)
@option("--dry-run", is_flag=True)
def report(
    terminal: Terminal,
    request: Request,
    model_options: "ModelOptions",
    formats: tuple[str, ...],
    open_page: bool,
    as_json: bool,
    send: bool,
    dry_run: bool,
) -> Exit:
    from grainweek.agents import load_crew
    from grainweek.approval import with_edit
    from grainweek.archive import Archive
    from grainweek.pipeline import draft_report, publish
    from grainweek.report import load_renderers

    chosen = _chosen_formats(formats) | ({"html"} if open_page else set())
    # Whoever sets a deadline watches the whole process, so a slow start counts against it.
    model_options = replace(model_options, started=terminal.started + _USUAL_START_SECONDS)
    load_renderers(chosen)
    sender = None
    if send or dry_run:
        from grainweek.cli.sender import ATTACHED_FORMATS, Sender

        sender = Sender(terminal, request, dry_run=dry_run, quiet=as_json)
        request, chosen = sender.request, {*chosen, *ATTACHED_FORMATS}
    archive = sender.archive if sender else Archive(request.out)
    announcing = sender.announcing if sender else nullcontext
    with announcing("failed"):
        plan = load_crew(request.config_folder)
    with announcing("unreadable"):
        depot = terminal.open(request)
        if sender and depot.sample:
            raise UserError(Message("delivery.sample" if request.data else "delivery.no_ledger"))
    with announcing("failed"), archive.locked(on_wait=terminal.say):
        with terminal.status() as progress:
            draft, trace = draft_report(depot, plan, model_options, progress)
            draft, refused = with_edit(draft, archive)
            published = publish(draft, trace, chosen, archive)
        terminal.list_problems(depot.ledger.problems)
        status = terminal.tell(published.report.notices)
        for reason in refused:
            terminal.say(reason)
        if as_json:
            terminal.result_json(published.json)
        else:
            _show(terminal, published)
        if sender:
            status = max(status, sender.send(published.report, published.files, held=bool(refused)))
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
    for path in sorted(published.folder.glob("report.*")):
        terminal.result(f"  {path}")
