"""`grainweek report`"""

import webbrowser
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


@click.command("report")
@with_request("data config out period lang")
@with_model
@option("--format", "formats", multiple=True, metavar="md,html,xlsx,docx,json")
@option("--open", "open_page", is_flag=True)
@option("--json", "as_json", is_flag=True)
def report(
    terminal: Terminal,
    request: Request,
    model_options: "ModelOptions",
    formats: tuple[str, ...],
    open_page: bool,
    as_json: bool,
) -> Exit:
    from grainweek.agents import load_crew
    from grainweek.archive import Archive
    from grainweek.pipeline import draft_report, publish

    chosen = _chosen_formats(formats) | ({"html"} if open_page else set())
    plan = load_crew(request.config_folder)
    depot = terminal.open(request)
    archive = Archive(request.out)
    with archive.locked(on_wait=terminal.say), terminal.status() as progress:
        published = publish(*draft_report(depot, plan, model_options, progress), chosen, archive)
    terminal.list_problems(depot.ledger.problems)
    status = terminal.tell(published.report.notices)
    if as_json:
        terminal.result_json(published.json)
    else:
        _show(terminal, published)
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
