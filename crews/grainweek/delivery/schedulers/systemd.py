"""A service and a timer among the user's own units."""

import os
import re
from pathlib import Path

from grainweek.delivery.schedulers.job import Job, call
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
OnCalendar={calendar}
Persistent=true

[Install]
WantedBy=timers.target
"""


def definition(job: Job) -> str:
    return "\n".join(f"# {path}\n{text}" for path, text in _units(job).items())


def install(job: Job) -> None:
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


def remove(job: Job) -> bool:
    installed = [path for path in _units(job) if path.exists()]
    if installed:
        call(job, "systemctl", "--user", "disable", "--now", f"{job.name}.timer")
        for path in installed:
            path.unlink()
        call(job, "systemctl", "--user", "daemon-reload")
    return bool(installed)


def _units(job: Job) -> dict[Path, str]:
    home = Path(job.environment.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "systemd" / "user"
    program, *arguments = job.command
    # Variables are expanded in arguments only; `%` is special everywhere.
    words = [program, *(argument.replace("$", "$$") for argument in arguments)]
    service = _SERVICE.format(folder=job.folder, command=" ".join(map(_quoted, words))).replace("%", "%%")
    timer = _TIMER.format(calendar=f"{_DAYS[job.weekday]} *-*-* {job.at:%H:%M}:00 {job.zone or ''}".strip())
    return {home / f"{job.name}.service": service, home / f"{job.name}.timer": timer}


def _quoted(word: str) -> str:
    return word if re.fullmatch(r"[\w./-]+", word, re.ASCII) else '"' + re.sub(r'(["\\])', r"\\\1", word) + '"'
