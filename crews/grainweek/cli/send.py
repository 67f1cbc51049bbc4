"""`grainweek send`"""

from typing import TYPE_CHECKING

import click

from grainweek.cli.options import option, with_workspace
from grainweek.cli.terminal import Exit, Terminal
from grainweek.period import Period

if TYPE_CHECKING:
    from grainweek.workspace import Workspace


@click.command("send")
@with_workspace("data config out period site lang")
@option("--dry-run", is_flag=True)
@click.option("--again", is_flag=True)  # not a variable: left in .env, it would defeat every receipt
def send(terminal: Terminal, workspace: "Workspace", period: Period | None, dry_run: bool, again: bool) -> Exit:
    with terminal.progress() as progress:
        delivery = workspace.send(period, progress, dry_run=dry_run, again=again)
    return terminal.tell_delivery(delivery)
