"""The weekly job of one depot."""

import re
import sys
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import time
from pathlib import Path

from grainweek.delivery import configured
from grainweek.delivery.schedulers import SCHEDULERS, Job
from grainweek.environment import saved_variables
from grainweek.locales import Language, Message, vocabulary
from grainweek.problems import Notice, UserError
from grainweek.workspace.paths import DepotPaths

_NEEDED_VARIABLE = re.compile(r"MODEL|SSL_CERT_FILE|\w+_API_(KEY|BASE)|GRAINWEEK_\w+")
# These are on the job's command line, or have no bearing on it.
_PASSED_ON = re.compile(r"GRAINWEEK_(DATA|CONFIG|OUT|LANG|NO_MODEL|WEEK|FROM|TO|SEND|DAY|TIME|SCHEDULER)")


@dataclass(frozen=True)
class Schedule:
    """A job for one of SCHEDULERS. Nothing is installed until `install` is called."""

    job: Job
    scheduler: str
    paths: DepotPaths

    @property
    def log(self) -> Path:
        return _log(self.paths)

    def definition(self) -> str:
        return SCHEDULERS[self.scheduler].definition(self.job)

    def install(self) -> None:
        SCHEDULERS[self.scheduler].install(self.job)

    def remove(self) -> bool:
        """False when there was no such job."""
        return SCHEDULERS[self.scheduler].remove(self.job)

    def notices(self) -> list[Notice]:
        """What could keep the job from running, or from sending."""
        cautions = _cautions(self.paths, self.job.environment)
        return [Notice(message) for message in (Message(f"schedule.caution.{self.scheduler}"), *cautions)]


def job_command(paths: DepotPaths, language: Language | None, no_model: bool) -> list[str]:
    """sys.executable is left unresolved: behind a virtual environment's link is a Python without grainweek."""
    command = [sys.executable, "-X", "utf8", "-m", "grainweek.cli.job", str(_log(paths))]
    command += ["report", "--week", "last", "--send"]
    named = [
        *(("--data", path) for path in paths.named_data),
        ("--config", paths.named_config),
        ("--out", paths.reports),
    ]
    for flag, path in named:
        command += [flag, str(path.absolute())] if path else []
    return command + (["--lang", language] if language else []) + ["--no-model"] * no_model


def typed_weekday(typed: str) -> int:
    for weekday, names in enumerate(vocabulary("weekdays")):
        if typed.strip().lower() in names:
            return weekday
    raise UserError(Message("schedule.bad_day", typed=typed))


def typed_time(typed: str) -> time:
    if match := re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])", unicodedata.normalize("NFKC", typed).strip()):
        return time(int(match[1]), int(match[2]))
    raise UserError(Message("schedule.bad_time", typed=typed))


def _log(paths: DepotPaths) -> Path:
    return paths.reports.absolute() / "schedule.log"


def _cautions(paths: DepotPaths, environment: Mapping[str, str]) -> Iterator[Message]:
    saved = saved_variables(paths.folder)
    needed = [name for name in sorted(environment) if _NEEDED_VARIABLE.fullmatch(name) and environment[name]]
    if unseen := [name for name in needed if environment[name] != saved.get(name) and not _PASSED_ON.fullmatch(name)]:
        yield Message("schedule.not_in_env_file", variables=unseen)
    if not configured(saved):
        yield Message("schedule.no_channel")
    if missing := [path for path in paths.named_data if not path.exists()]:
        yield Message("schedule.no_such_data", paths=missing)
