"""`grainweek check`"""

from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from grainweek.cli.options import option, with_workspace
from grainweek.cli.terminal import Exit, Terminal
from grainweek.locales import Message
from grainweek.problems import NoticeKind

if TYPE_CHECKING:
    from grainweek.report.forms import FilledForm
    from grainweek.workspace import Workspace


@click.command("check")
@with_workspace("data config lang")
@option("--json", "as_json", is_flag=True)
def check(terminal: Terminal, workspace: "Workspace", as_json: bool) -> Exit:
    from grainweek.ledger import describe, table_json
    from grainweek.report import doubt_json

    workspace.crew()
    with terminal.progress() as progress:
        depot = workspace.read(progress)
        forms = [] if depot.ledger.tickets.empty else workspace.forms(None, progress)
    ledger, wording = depot.ledger, depot.wording
    if as_json:
        tables = [table_json(sheet, wording) for sheet in ledger.sheets]
        terminal.result_json({"tables": tables, "doubts": [doubt_json(doubt, wording) for doubt in ledger.doubts]})
    else:
        terminal.result(describe(ledger, wording))
        if not any(form.faults for form in forms):
            terminal.result(Message("cli.config_is_valid"))
    for form in forms:
        _tell(form, terminal.say if as_json else terminal.result)
    described = (NoticeKind.ASSUMED, NoticeKind.DOUBT)
    status = terminal.tell(notice for notice in depot.notices() if as_json or notice.kind not in described)
    if ledger.tickets.empty:
        return Exit.NOTHING_WRITTEN
    return Exit.NEEDS_A_LOOK if ledger.doubts or any(form.faults for form in forms) else status


def _tell(form: "FilledForm", show: Callable[[object], None]) -> None:
    for fault in form.faults:
        show(Message("cli.error", text=Message("forms.about", name=form.name, text=fault)))
    if form.content and form.placeholders:
        show(Message("forms.is_ready", name=form.name, count=form.placeholders))
    for caution in form.cautions:
        show(Message("cli.notice", text=Message("forms.about", name=form.name, text=caution)))
