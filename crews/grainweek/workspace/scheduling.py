"""The weekly job of one depot."""

import re
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from grainweek.delivery import configured
from grainweek.delivery.job_record import JobRecord
from grainweek.delivery.schedulers import SCHEDULERS, WeeklyJob
from grainweek.delivery.week_time import WeekTime
from grainweek.environment import saved_variables
from grainweek.locales import Language, Message
from grainweek.period import Period
from grainweek.problems import Notice
from grainweek.workspace.owed_week import Chance
from grainweek.workspace.paths import DepotPaths

_MODEL_ADDRESS = re.compile(r"(\w+_)?(BASE_URL|API_BASE)|OLLAMA_HOST")
_NEEDED_VARIABLE = re.compile(r"MODEL|OPENAI_MODEL_NAME|SSL_CERT_FILE|\w+_API_KEY|GRAINWEEK_\w+")
# These are on the job's command line, or have no bearing on it.
_PASSED_ON = re.compile(r"GRAINWEEK_(DATA|CONFIG|OUT|LANG|NO_MODEL|WEEK|FROM|TO|SEND|DAY|TIME|WAIT_UNTIL|SCHEDULER)")


@dataclass(frozen=True)
class InstalledJob:
    """`due` is None for a job that an earlier release installed, which has one chance a week."""

    due: WeekTime | None = None
    wait_until: WeekTime | None = None


@dataclass(frozen=True)
class Schedule:
    """A job for one of SCHEDULERS. Nothing is installed until `install` is called."""

    job: WeeklyJob
    scheduler: str
    paths: DepotPaths

    @property
    def title(self) -> Message:
        return Message(f"schedule.scheduler.{self.scheduler}")

    @property
    def description(self) -> list[Message]:
        job, zone = self.job, self.job.zone or Message("schedule.machine_zone")
        return [
            Message("schedule.when", due=job.due.message, zone=zone, scheduler=self.title, log=_log(self.paths)),
            Message("schedule.further", times=[f"{at:%H:%M}" for at in job.daily]),
            *([Message("schedule.waits", until=job.wait_until.message)] if job.wait_until else []),
        ]

    def definition(self) -> str:
        return SCHEDULERS[self.scheduler].definition(self.job)

    def install(self) -> None:
        job = self.job
        JobRecord.read(self.paths.job_record)  # a later version's is not overwritten
        SCHEDULERS[self.scheduler].install(job)
        JobRecord(
            installed_at=datetime.now().astimezone(),
            scheduler=self.scheduler,
            command=list(job.command),
            due=job.due,
            wait_until=job.wait_until,
        ).save(self.paths.job_record)

    def installed(self) -> InstalledJob | None:
        """The job that the scheduler has for this folder, whatever the times of this one."""
        if not SCHEDULERS[self.scheduler].has(self.job):
            return None
        record = self._record()
        return InstalledJob(record.due, record.wait_until) if record else InstalledJob()

    def take_over(self) -> bool:
        """After an upgrade: have this Python run an installed job that names another. False if there is none."""
        record = self._record()
        if not (record and record.command[:1] != [sys.executable] and self.installed()):
            return False
        command = [sys.executable, *record.command[1:]]
        replace(self, job=replace(self.job, command=command, due=record.due, wait_until=record.wait_until)).install()
        return True

    def remove(self) -> bool:
        """False when there was no such job."""
        if found := SCHEDULERS[self.scheduler].has(self.job):
            SCHEDULERS[self.scheduler].remove(self.job)
        return found

    def notices(self) -> list[Notice]:
        """What could keep the job from running or from sending, and what it would send at once."""
        job, saved = self.job, saved_variables(self.paths.folder)
        messages = [Message(f"schedule.caution.{self.scheduler}"), *_cautions(self.paths, job.environment, saved)]
        last_week = Period.week_of(datetime.now(job.zone).date()).previous()
        if configured(saved) and Chance(job.due, None, job.zone, self.paths, saved).owed() == last_week:
            messages.append(Message("schedule.starts_with", period=last_week))
        return [Notice(message) for message in messages]

    def _record(self) -> JobRecord | None:
        record = JobRecord.read(self.paths.job_record)
        return record if record and record.scheduler == self.scheduler else None


def job_command(
    paths: DepotPaths, due: WeekTime, wait_until: WeekTime | None, language: Language | None, no_model: bool
) -> list[str]:
    """sys.executable is left unresolved: behind a virtual environment's link is a Python without grainweek."""
    command = [sys.executable, "-X", "utf8", "-m", "grainweek.cli.job", str(_log(paths)), "report", "--send"]
    options = [
        ("--due", due),
        ("--wait-until", wait_until),
        *(("--data", path.absolute()) for path in paths.named_data),
        ("--config", paths.named_config and paths.named_config.absolute()),
        ("--out", paths.reports.absolute()),
        ("--lang", language),
    ]
    for flag, value in options:
        command += [flag, str(value)] if value else []
    return command + ["--no-model"] * no_model


def _log(paths: DepotPaths) -> Path:
    return paths.reports.absolute() / "schedule.log"


def _cautions(paths: DepotPaths, environment: Mapping[str, str], saved: Mapping[str, str]) -> Iterator[Message]:
    unseen = [name for name, value in sorted(environment.items()) if value and value != saved.get(name)]
    if addresses := list(filter(_MODEL_ADDRESS.fullmatch, unseen)):
        yield Message("schedule.address_not_in_env_file", variables=addresses)
    needed = [name for name in unseen if _NEEDED_VARIABLE.fullmatch(name) and name not in addresses]
    if others := [name for name in needed if not _PASSED_ON.fullmatch(name)]:
        yield Message("schedule.not_in_env_file", variables=others)
    if not configured(saved):
        yield Message("schedule.no_channel")
    if missing := [path for path in paths.named_data if not path.exists()]:
        yield Message("schedule.no_such_data", paths=missing)
