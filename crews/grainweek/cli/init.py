"""`grainweek init`"""

import shutil
from pathlib import Path

import click

from grainweek.cli.options import PATH, with_request
from grainweek.cli.terminal import Terminal
from grainweek.locales import Message
from grainweek.request import CONFIG, DATA, Request
from grainweek.shipped import shipped

_COPIED = (*(CONFIG / f"{name}.yaml" for name in ("depot", "agents", "tasks")), Path(".env.example"))


@click.command("init")
@click.argument("folder", type=PATH, metavar="DIR")
@with_request("lang")
def init(terminal: Terminal, request: Request, folder: Path) -> None:
    from grainweek.ledger import write_template

    template = DATA / terminal.wording.say("cli.template_name")
    for name in (*_COPIED, template):
        target = folder / name
        if target.exists():
            terminal.result(Message("cli.kept", file=target))
            continue
        target.parent.mkdir(parents=True, exist_ok=True)
        if name == template:
            write_template(target, terminal.wording)
        else:
            shutil.copyfile(shipped(*name.parts), target)
        terminal.result(Message("cli.made", file=target))
    terminal.result(Message("cli.next_steps", folder=folder, data=folder / DATA))
