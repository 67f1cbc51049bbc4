"""`grainweek init`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from grainweek.cli.options import PATH, first_language, with_workspace
from grainweek.cli.terminal import Terminal
from grainweek.locales import Message

if TYPE_CHECKING:
    from grainweek.workspace import Workspace


@click.command("init")
@click.argument("folder", type=PATH, metavar="DIR")
@with_workspace("lang")
def init(terminal: Terminal, here: "Workspace", folder: Path) -> None:
    workspace = terminal.open_workspace(folder, language=here.language or first_language())
    for file, made in workspace.create().items():
        terminal.result(Message("cli.made" if made else "cli.kept", file=file))
    terminal.result(Message("cli.next_steps", folder=folder, data=workspace.paths.data))
