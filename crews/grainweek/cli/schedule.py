"""`grainweek schedule`"""

from typing import TYPE_CHECKING

import click

from grainweek.cli.options import option, with_workspace
from grainweek.cli.terminal import Terminal
from grainweek.locales import Message
from grainweek.problems import UserError

if TYPE_CHECKING:
    from grainweek.workspace import Workspace


@click.command("schedule")
@option("--day", default="mon", metavar="mon..sun")
@option("--time", "at", default="08:10", metavar="HH:MM")
@option("--wait-until", metavar="'[mon..sun] HH:MM'")
@option("--scheduler", "name", type=click.Choice(["cron", "systemd", "windows"]))
@click.option("--install", is_flag=True)
@click.option("--remove", is_flag=True)
@with_workspace("data config out lang")
@option("--no-model", is_flag=True)
def schedule(
    terminal: Terminal,
    workspace: "Workspace",
    day: str,
    at: str,
    wait_until: str | None,
    name: str | None,
    install: bool,
    remove: bool,
    no_model: bool,
) -> None:
    if install and remove:
        raise UserError(Message("schedule.both"))
    weekly = workspace.schedule(day, at, name, wait_until=wait_until, no_model=no_model)
    job = weekly.job
    if remove:
        key = "schedule.removed" if weekly.remove() else "schedule.none_to_remove"
        terminal.result(Message(key, name=job.name, scheduler=weekly.title))
        return
    if install:
        weekly.install()
    terminal.result(weekly.definition().rstrip())
    for line in weekly.description:
        terminal.say(line)
    terminal.say(Message("schedule.installed", name=job.name) if install else Message("schedule.not_installed"))
    terminal.tell(weekly.notices())
