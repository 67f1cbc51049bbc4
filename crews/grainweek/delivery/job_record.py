"""What was last installed as a depot's weekly job. Each scheduler would give that back in a form of its own."""

import json
from datetime import datetime
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from grainweek.atomic import write_atomically
from grainweek.delivery.week_time import WeekTime
from grainweek.locales import Message
from grainweek.problems import UserError

_VERSION = 1


class JobRecord(BaseModel):
    version: Literal[1] = Field(default=1, serialization_alias="schema", validation_alias="schema")
    installed_at: datetime
    scheduler: str
    command: list[str]
    due: WeekTime
    wait_until: WeekTime | None = None

    @classmethod
    def read(cls, path: Path) -> "JobRecord | None":
        """None where it is missing or damaged: the job runs without it. Raises UserError for a later version's."""
        try:
            match stored := json.loads(path.read_bytes()):
                case {"schema": int(version)} if version > _VERSION:
                    raise UserError(Message("schedule.later_record", file=path))
            return cls.model_validate(stored)
        except (OSError, ValueError):
            return None

    def save(self, path: Path) -> None:
        try:
            write_atomically(path, f"{self.model_dump_json(by_alias=True, indent=2)}\n".encode())
        except OSError as error:
            raise UserError(Message("schedule.unwritable", file=path, cause=error.strerror)) from None
