"""receipts/<channel>.json, beside the report: what has arrived there."""

from datetime import datetime
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from grainweek.atomic import write_atomically

UNKNOWN = "unknown"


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
        try:
            return cls.model_validate_json(path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return cls()
        except (OSError, ValueError):
            return cls(unconfirmed=UNKNOWN)

    def save(self, path: Path) -> bool:
        """False where the disk refuses, which is no reason to keep a message from its readers."""
        try:
            write_atomically(path, f"{self.model_dump_json(by_alias=True, indent=2)}\n".encode())
        except OSError:
            return False
        return True
