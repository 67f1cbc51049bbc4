"""`grainweek check`"""

from typing import TYPE_CHECKING

import click

from grainweek.cli.options import option, with_workspace
from grainweek.cli.terminal import Exit, Terminal
from grainweek.locales import Message
from grainweek.problems import NoticeKind

if TYPE_CHECKING:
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
    ledger, wording = depot.ledger, depot.wording
    if as_json:
        tables = [table_json(sheet, wording) for sheet in ledger.sheets]
        terminal.result_json({"tables": tables, "doubts": [doubt_json(doubt, wording) for doubt in ledger.doubts]})
    else:
        terminal.result(describe(ledger, wording))
        terminal.result(Message("cli.config_is_valid"))
    described = (NoticeKind.ASSUMED, NoticeKind.DOUBT)
    status = terminal.tell(notice for notice in depot.notices() if as_json or notice.kind not in described)
    return Exit.NOTHING_WRITTEN if ledger.tickets.empty else Exit.NEEDS_A_LOOK if ledger.doubts else status
