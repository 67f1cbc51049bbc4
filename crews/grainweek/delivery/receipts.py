"""receipts/<channel>.json, beside the report: what has arrived there."""

import json
from datetime import datetime
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from grainweek.atomic import write_atomically
from grainweek.delivery.channel import Failure
from grainweek.locales import Message

UNKNOWN = "unknown"
_VERSION = 1


class Arrival(BaseModel):
    """`figures` and `summary` are digests of what was sent."""

    at: datetime
    figures: str
    summary: str


class Receipt(BaseModel):
    """`arrived` goes by the kind of letter, then by part.

    `unconfirmed` names a letter from just before it is sent until the answer, so a kill in between leaves a trace.
    """

    version: Literal[1] = Field(default=1, serialization_alias="schema", validation_alias="schema")
    arrived: dict[str, dict[str, Arrival]] = {}
    unconfirmed: str | None = None
    failure: str | None = None

    @classmethod
    def read(cls, path: Path) -> "Receipt":
        """Raises Failure for one of a later version, which may well say that the report has arrived."""
        try:
            match stored := json.loads(path.read_bytes()):
                case {"schema": int(version) | float(version)} if version > _VERSION:
                    raise Failure(Message("delivery.later_receipt", file=path))
            return cls.model_validate(stored)
        except (FileNotFoundError, NotADirectoryError):
            return cls()
        except (OSError, ValueError):
            return cls(unconfirmed=UNKNOWN)

    @property
    def delivered(self) -> datetime | None:
        """When the report had arrived whole; None while some of it is still to go."""
        times = [arrival.at for arrival in self.arrived.get("report", {}).values()]
        return None if self.failure or self.unconfirmed else max(times, default=None)

    def save(self, path: Path) -> bool:
        """False where the disk refuses, which is no reason to keep a message from its readers."""
        try:
            write_atomically(path, f"{self.model_dump_json(by_alias=True, indent=2)}\n".encode())
        except OSError:
            return False
        return True
