"""A weekly job, and what the schedulers have in common."""

import hashlib
import locale
import os
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import Protocol
from zoneinfo import ZoneInfo

from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import UserError

_SUNDAY = 6
_WEEK = timedelta(weeks=1)


@dataclass(frozen=True)
class Job:
    """`weekday` counts from Monday as 0. It and `at` are in the depot's `zone`, or the machine's if there is none."""

    folder: Path
    command: Sequence[str]
    weekday: int
    at: time
    environment: Mapping[str, str] = field(repr=False)  # for the scheduler's own program; the job gets none of it
    zone: ZoneInfo | None = None

    def __post_init__(self) -> None:
        for word in (str(self.folder), *self.command):
            if any(character < " " for character in word):
                raise UserError(Message("schedule.bad_path", path=repr(word)))

    @property
    def name(self) -> str:
        """One job for each depot folder."""
        return f"grainweek-{hashlib.sha256(os.fsencode(os.path.normcase(self.folder))).hexdigest()[:8]}"

    def on_machine_clock(self) -> datetime:
        """The next run, for a scheduler that knows only the machine's time zone.

        Where summer time moves the two zones apart, the job drifts away from the nearer end of the depot's week,
        so that `last` always means the same week.
        """
        first = datetime.combine(Period.week_of(date.today()).days()[self.weekday], self.at, self.zone)
        weeks = (count * _WEEK for count in range(53))
        readings = [(first + later).astimezone().replace(tzinfo=None) - later for later in weeks]
        reading = min(readings) if self.weekday == _SUNDAY else max(readings)
        # Task Scheduler might take a first run in the past for a missed one, and send at once.
        return reading + _WEEK * ((datetime.now() - reading) // _WEEK + 1)


class Scheduler(Protocol):
    """Installing replaces the same folder's job. Faults are raised as UserError."""

    def definition(self, job: Job) -> str: ...

    def install(self, job: Job) -> None: ...

    def remove(self, job: Job) -> bool:
        """False when there was no such job."""
        ...


def call(job: Job, *command: str, given: bytes = b"", check: bool = True) -> subprocess.CompletedProcess[bytes]:
    """Run a scheduler's own program, with its messages in English so that they can be recognised."""
    try:
        done = subprocess.run(
            command, input=given, capture_output=True, timeout=60, check=False, env={**job.environment, "LC_ALL": "C"}
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise UserError(Message("schedule.no_program", program=command[0], cause=error)) from None
    if check and done.returncode:
        raise refusal(done)
    return done


def refusal(done: subprocess.CompletedProcess[bytes]) -> UserError:
    said = (done.stderr or done.stdout).decode(locale.getencoding(), "replace").strip()
    return UserError(Message("schedule.refused", command=" ".join(done.args), cause=said or done.returncode))
