"""`grainweek check`"""

from typing import TYPE_CHECKING

import click

from grainweek.cli.options import with_workspace
from grainweek.cli.terminal import Exit, Terminal
from grainweek.locales import Message
from grainweek.problems import NoticeKind

if TYPE_CHECKING:
    from grainweek.workspace import Workspace


@click.command("check")
@with_workspace("data config lang")
def check(terminal: Terminal, workspace: "Workspace") -> Exit:
    from grainweek.ledger import describe

    workspace.crew()
    with terminal.progress() as progress:
        depot = workspace.read(progress)
    terminal.result(describe(depot.ledger, depot.wording))
    terminal.result(Message("cli.config_is_valid"))
    status = terminal.tell(notice for notice in depot.notices() if notice.kind is not NoticeKind.ASSUMED)
    return Exit.NOTHING_WRITTEN if depot.ledger.tickets.empty else status
