"""`grainweek mcp`"""

from typing import TYPE_CHECKING

import click

from grainweek.cli.options import with_workspace
from grainweek.cli.terminal import Terminal
from grainweek.period import Period

if TYPE_CHECKING:
    from grainweek.workspace import Workspace


@click.command("mcp")
@with_workspace("data config period lang")
def mcp(terminal: Terminal, workspace: "Workspace", period: Period | None) -> None:
    from grainweek.mcp import serve

    serve(workspace, period)
