"""`grainweek schedule`"""

import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from datetime import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grainweek.cli.options import option, with_workspace
from grainweek.cli.terminal import Terminal
from grainweek.environment import saved_variables
from grainweek.locales import Message, entry, vocabulary
from grainweek.problems import Notice, UserError

if TYPE_CHECKING:
    from grainweek.workspace import Workspace

_NEEDED_VARIABLE = re.compile(r"MODEL|SSL_CERT_FILE|\w+_API_(KEY|BASE)|GRAINWEEK_\w+")
# These are on the job's command line, or have no bearing on it.
_PASSED_ON = re.compile(r"GRAINWEEK_(DATA|CONFIG|OUT|LANG|NO_MODEL|WEEK|FROM|TO|SEND|DAY|TIME|SCHEDULER)")


@click.command("schedule")
@option("--day", default="mon", metavar="mon..sun")
@option("--time", "at", default="08:10", metavar="HH:MM")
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
    name: str | None,
    install: bool,
    remove: bool,
    no_model: bool,
) -> None:
    from grainweek.delivery.schedulers import SCHEDULERS, Job, usual_scheduler

    if install and remove:
        raise UserError(Message("schedule.both"))
    settings = workspace.settings()
    name = name or usual_scheduler()
    scheduler, title = SCHEDULERS[name], Message(f"schedule.scheduler.{name}")
    log = workspace.paths.reports.absolute() / "schedule.log"
    job = Job(Path.cwd(), _command(workspace, log, no_model), _weekday(day), _clock(at), settings.timezone)
    if remove:
        key = "schedule.removed" if scheduler.remove(job) else "schedule.none_to_remove"
        terminal.result(Message(key, name=job.name, scheduler=title))
        return
    if install:
        scheduler.install(job)
    terminal.result(scheduler.definition(job).rstrip())
    day = entry(terminal.wording.language, "schedule.days")[job.weekday]
    zone = settings.timezone or Message("schedule.machine_zone")
    terminal.say(Message("schedule.when", day=day, time=f"{job.at:%H:%M}", zone=zone, scheduler=title, log=log))
    terminal.say(Message("schedule.installed", name=job.name) if install else Message("schedule.not_installed"))
    terminal.tell(map(Notice, (Message(f"schedule.caution.{name}"), *_cautions(workspace))))


def _command(workspace: "Workspace", log: Path, no_model: bool) -> list[str]:
    """sys.executable is left unresolved: behind a virtual environment's link is a Python without grainweek."""
    command = [sys.executable, "-X", "utf8", "-m", "grainweek.cli.job", str(log), "report", "--week", "last", "--send"]
    paths = [
        *(("--data", path) for path in workspace.paths.named_data),
        ("--config", workspace.paths.named_config),
        ("--out", workspace.paths.reports),
    ]
    for flag, path in paths:
        command += [flag, str(path.absolute())] if path else []
    return command + (["--lang", workspace.language] if workspace.language else []) + ["--no-model"] * no_model


def _cautions(workspace: "Workspace") -> Iterator[Message]:
    from grainweek.delivery import configured

    saved = saved_variables(workspace.paths.folder)
    needed = [name for name in sorted(os.environ) if _NEEDED_VARIABLE.fullmatch(name) and os.environ[name]]
    if unseen := [name for name in needed if os.environ[name] != saved.get(name) and not _PASSED_ON.fullmatch(name)]:
        yield Message("schedule.not_in_env_file", variables=unseen)
    if not configured(saved):
        yield Message("schedule.no_channel")
    if missing := [path for path in workspace.paths.named_data if not path.exists()]:
        yield Message("schedule.no_such_data", paths=missing)


def _weekday(typed: str) -> int:
    for weekday, names in enumerate(vocabulary("weekdays")):
        if typed.strip().lower() in names:
            return weekday
    raise UserError(Message("schedule.bad_day", typed=typed))


def _clock(typed: str) -> time:
    if match := re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])", unicodedata.normalize("NFKC", typed).strip()):
        return time(int(match[1]), int(match[2]))
    raise UserError(Message("schedule.bad_time", typed=typed))
