"""A service and a timer among the user's own units."""

import os
import re
from pathlib import Path

from grainweek.delivery.schedulers.job import WeeklyJob, call
from grainweek.locales import Message
from grainweek.problems import UserError

_DAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_SERVICE = """\
[Unit]
Description=grainweek weekly report

[Service]
Type=oneshot
WorkingDirectory={folder}/
ExecStart={command}
TimeoutStartSec=2h
"""
_TIMER = """\
[Unit]
Description=grainweek weekly report

[Timer]
{calendar}
Persistent=true

[Install]
WantedBy=timers.target
"""


def definition(job: WeeklyJob) -> str:
    return "\n".join(f"# {path}\n{text}" for path, text in _units(job).items())


def install(job: WeeklyJob) -> None:
    # Without a user manager, as in a container, this fails before anything is written.
    call(job, "systemctl", "--user", "daemon-reload")
    for path, text in _units(job).items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(os.fsencode(text))
        except OSError as error:
            raise UserError(Message("schedule.unwritable", file=path, cause=error.strerror)) from None
    call(job, "systemctl", "--user", "daemon-reload")
    call(job, "systemctl", "--user", "enable", "--now", f"{job.name}.timer")


def has(job: WeeklyJob) -> bool:
    return any(path.exists() for path in _units(job))


def remove(job: WeeklyJob) -> None:
    call(job, "systemctl", "--user", "disable", "--now", f"{job.name}.timer")
    for path in _units(job):
        path.unlink(missing_ok=True)
    call(job, "systemctl", "--user", "daemon-reload")


def _units(job: WeeklyJob) -> dict[Path, str]:
    home = Path(job.environment.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "systemd" / "user"
    program, *arguments = job.command
    # Variables are expanded in arguments only; `%` is special everywhere.
    words = [program, *(argument.replace("$", "$$") for argument in arguments)]
    service = _SERVICE.format(folder=job.folder, command=" ".join(map(_quoted, words))).replace("%", "%%")
    times = [f"{_DAYS[each.weekday]} *-*-* {each.at}" for each in job.weekly] + [f"*-*-* {at}" for at in job.daily]
    timer = _TIMER.format(calendar="\n".join(f"OnCalendar={when} {job.zone or ''}".strip() for when in times))
    return {home / f"{job.name}.service": service, home / f"{job.name}.timer": timer}


def _quoted(word: str) -> str:
    return word if re.fullmatch(r"[\w./-]+", word, re.ASCII) else '"' + re.sub(r'(["\\])', r"\\\1", word) + '"'
