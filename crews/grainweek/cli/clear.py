"""`grainweek clear`"""

from typing import TYPE_CHECKING

import click

from grainweek.cli.options import with_workspace
from grainweek.cli.terminal import Terminal
from grainweek.locales import Message
from grainweek.period import Period

if TYPE_CHECKING:
    from grainweek.workspace import Workspace


@click.command("clear")
@click.argument("finding_id", metavar="ID")
@click.option("--note", required=True, metavar="TEXT")
@with_workspace("data config out period lang")
def clear(terminal: Terminal, workspace: "Workspace", period: Period | None, finding_id: str, note: str) -> None:
    with terminal.progress() as progress:
        cleared = workspace.clear(finding_id, note, period, progress)
    told = {"id": cleared.finding.id, "period": cleared.period.label, "text": cleared.finding.message}
    terminal.result(Message("register.cleared", file=workspace.paths.register, **told))
