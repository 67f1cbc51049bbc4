"""What a period's folder holds: report.json, and the manifest in which we note what we wrote there."""

import json
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field

from grainweek.period import Period

REPORT = "report.json"
MANIFEST = ".manifest.json"

Json = dict[str, Any]


class Correction(BaseModel):
    """A change in a published period's figures, as one report told it."""

    before: Json
    after: Json
    was_partial: bool
    told_at: float


class Manifest(BaseModel):
    """`draft` is the last summary that the program wrote; the next two are what stood in the editable files."""

    version: Literal[1] = Field(default=1, serialization_alias="schema", validation_alias="schema")
    written_at: float = 0
    hashes: dict[str, str] = {}
    draft: str | None = None
    in_text: str | None = None
    in_markdown: str | None = None
    corrections: dict[str, Correction] = {}


def read_manifest(folder: Path) -> Manifest:
    """A lost manifest errs on the safe side: the files then count as changed by hand, and are kept."""
    try:
        return Manifest.model_validate_json((folder / MANIFEST).read_bytes())
    except (OSError, ValueError):
        return Manifest()


def read_report(folder: Path) -> Json | None:
    """None where report.json is missing or damaged, or the folder is a renamed copy."""
    try:
        report: Json = json.loads((folder / REPORT).read_bytes())
        whole = all(isinstance(report[part], dict) for part in ("period", "intake"))
        return report if whole and report["period"]["label"] == Period.from_label(folder.name).label else None
    except (OSError, ValueError, LookupError, TypeError):
        return None
