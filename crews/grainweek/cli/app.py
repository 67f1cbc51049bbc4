"""`grainweek app`"""

import webbrowser
from threading import Thread
from typing import TYPE_CHECKING

import click

from grainweek.cli.options import option, with_workspace
from grainweek.cli.terminal import Terminal
from grainweek.locales import Message

if TYPE_CHECKING:
    from grainweek.workspace import Workspace


@click.command("app")
@option("--port", type=click.IntRange(0, 65_535), default=0, metavar="N")
@option("--no-browser", is_flag=True)
@with_workspace("data config out lang")
def app(terminal: Terminal, workspace: "Workspace", port: int, no_browser: bool) -> None:
    from grainweek.app import serve

    def found(url: str, running_already: bool) -> None:
        terminal.result(url)
        terminal.say(Message("cli.app.running_already" if running_already else "cli.app.running"))
        if not no_browser:
            # Some browsers hold their caller until they are closed.
            Thread(target=webbrowser.open, args=(url,), daemon=not running_already).start()

    serve(workspace, port, found)
