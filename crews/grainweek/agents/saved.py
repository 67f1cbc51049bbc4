"""Answers that passed, kept so that a rerun need not pay for them again.

CrewAI's own checkpoints would store the API key. A file here is named by everything that shaped its answer,
so a stale one is never found, and a damaged one is as good as none.
"""

import hashlib
import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field

from grainweek.atomic import write_atomically


class SavedAnswer(BaseModel):
    """Tool calls are kept in place of their results, to be run again on the ledger as it then stands."""

    version: Literal[1] = Field(default=1, serialization_alias="schema", validation_alias="schema")
    text: str
    model: str
    tool_calls: list[tuple[str, str]]
    events: list[dict[str, Any]]


@dataclass(frozen=True)
class SavedAnswers:
    folder: Path
    fresh: bool = False

    def find(self, inputs: object) -> SavedAnswer | None:
        try:
            return None if self.fresh else SavedAnswer.model_validate_json(self._path(inputs).read_bytes())
        except (OSError, ValueError):
            return None

    def keep(self, inputs: object, answer: SavedAnswer) -> None:
        """Failing to save costs only a later call, so it does not stop the report."""
        with suppress(OSError):
            write_atomically(self._path(inputs), answer.model_dump_json(by_alias=True).encode())

    def _path(self, inputs: object) -> Path:
        return self.folder / f"{hashlib.sha256(json.dumps(inputs, sort_keys=True).encode()).hexdigest()}.json"
