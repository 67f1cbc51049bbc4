"""A weekly job, and what the schedulers have in common."""

import hashlib
import locale
import os
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, time
from pathlib import Path
from typing import Protocol
from zoneinfo import ZoneInfo

from grainweek.delivery.week_time import WEEK, WeekTime
from grainweek.locales import Message
from grainweek.problems import UserError

# Every day, this many hours after the job's time of day.
_FURTHER_CHANCES = (1, 4, 8)


@dataclass(frozen=True)
class WeeklyJob:
    """Its times are in the depot's `zone`, or the machine's if there is none.

    It starts at each of `weekly` and of `daily`, and its command sees whether there is anything to do.
    """

    folder: Path
    command: Sequence[str]
    due: WeekTime
    environment: Mapping[str, str] = field(repr=False)  # for the scheduler's own program; the job gets none of it
    zone: ZoneInfo | None = None
    wait_until: WeekTime | None = None

    def __post_init__(self) -> None:
        for word in (str(self.folder), *self.command):
            if any(character < " " for character in word):
                raise UserError(Message("schedule.bad_path", path=repr(word)))

    @property
    def name(self) -> str:
        """One job for each depot folder."""
        return f"grainweek-{hashlib.sha256(os.fsencode(os.path.normcase(self.folder))).hexdigest()[:8]}"

    @property
    def weekly(self) -> list[WeekTime]:
        return [self.due, *filter(None, [self.wait_until])]

    @property
    def daily(self) -> list[time]:
        return sorted(self.due.at.replace(hour=(self.due.at.hour + hours) % 24) for hours in _FURTHER_CHANCES)

    def on_machine_clock(self) -> "WeeklyJob":
        """For a scheduler that knows only the machine's time zone.

        Where summer time moves the two zones apart, the job is late for part of the year, and never early.
        """

        def converted(moment: WeekTime) -> WeekTime:
            first = moment.latest(datetime.now(self.zone))
            weeks = (count * WEEK for count in range(53))
            reading = max((first + later).astimezone().replace(tzinfo=None) - later for later in weeks)
            return WeekTime(reading.weekday(), reading.time())

        wait_until = converted(self.wait_until) if self.wait_until else None
        return replace(self, due=converted(self.due), wait_until=wait_until, zone=None)


class Scheduler(Protocol):
    """Installing replaces the same folder's job. Faults are raised as UserError."""

    def definition(self, job: WeeklyJob) -> str: ...

    def install(self, job: WeeklyJob) -> None: ...

    def has(self, job: WeeklyJob) -> bool: ...

    def remove(self, job: WeeklyJob) -> None: ...


def call(job: WeeklyJob, *command: str, given: bytes = b"", check: bool = True) -> subprocess.CompletedProcess[bytes]:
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
