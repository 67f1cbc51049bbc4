"""What a period's folder holds: report.json, and the manifest in which we note what we wrote there."""

import json
from datetime import date
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from grainweek.facts import Severity
from grainweek.locales import Language, Message
from grainweek.period import Period
from grainweek.problems import Place, Problem

REPORT = "report.json"
MANIFEST = ".manifest.json"
SCHEMA = 1

Json = dict[str, Any]
Label = Annotated[str, AfterValidator(lambda label: Period.from_label(label).label)]


class Basis(BaseModel):
    """What a period's figures rest on. These are counts, as files get renamed and rows move from export to export."""

    source: str = ""  # a digest of the paths that were named in place of data/
    inputs: int = 0
    files: int = 0  # of the inputs, those with tickets in the period
    reach: int = 0  # the period's days between each file's first and last ticket, added up
    uncounted: int = 0  # the period's tickets that stand in the files, but are void or the like
    openings: int = 0  # balances, up to its end
    booked_from: date | None = None  # the stock book's first day
    booked_days: int = 0  # with loads, from then until the period, for each site and flow
    sites: int = 0  # that reported
    unread: int = 0  # files and sheets that could not be counted, and open doubts
    rejected: int = 0  # rows that could not be counted, and are not of a later period


class StatedFigures(BaseModel):
    """A period's figures, as known at one time."""

    figures: Json
    basis: Basis = Basis()
    partial: bool = False
    at: float = 0


class Correction(BaseModel):
    """A change in a published period's figures, as one report told it."""

    before: Json
    after: Json
    was_partial: bool
    told_at: float
    basis: Basis | None = None  # of `after`


class Manifest(BaseModel):
    """`draft` is the last summary that the program wrote; the next two are what stood in the editable files.

    `heard` is what readers have from this period's reports, by the period that it is about: the first version, and
    whatever was delivered. `made_from` is a digest of all that the documents show.
    Release 0.1.0 wrote no `heard`, `basis` or `made_from`.
    """

    version: Literal[1] = Field(default=1, serialization_alias="schema", validation_alias="schema")
    written_at: float = 0
    hashes: dict[str, str] = {}
    draft: str | None = None
    in_text: str | None = None
    in_markdown: str | None = None
    corrections: dict[str, Correction] = {}
    basis: Basis | None = None
    heard: dict[str, StatedFigures] | None = None
    made_from: str = ""


class _Part(BaseModel):
    model_config = ConfigDict(extra="allow")


class _Period(_Part):
    label: str
    partial: bool = False


class _Figures(_Part):
    total: dict[str, Any] | None = None
    by_grain: dict[str, Json] = {}


class _Notice(_Part):
    kind: str = ""
    needs_look: bool = False


class _Row(BaseModel):
    file: str = ""
    sheet: str | None = None
    row: int | None = None


class _Finding(_Part):
    id: str = ""
    rule: str = ""
    severity: Severity = "check"
    title: str = ""
    text: str = ""
    stake_kg: float | None = None
    stake_money: float | None = None
    tickets: list[str] = []
    rows: list[_Row] = []
    site: str | None = None
    carried_from: Label | None = None


class _Report(_Part):
    """The keys that later reports and the index read, with what stands in for one that is missing."""

    period: _Period
    language: Language | None = None
    depot: str | None = None
    site: str | None = None
    sample: bool = False
    summary: str = ""
    notices: list[_Notice] = []
    findings: list[_Finding] = []
    intake: _Figures = _Figures()
    outbound: _Figures = _Figures()
    stock: _Figures = _Figures()
    sites: dict[str, Json] = {}
    sections: list[Json] = []
    problems: list[Json] = []
    doubts: list[Json] = []
    inputs: list[Json] = []


def read_manifest(folder: Path) -> Manifest:
    """A lost manifest errs on the safe side: the files then count as changed by hand, and are kept."""
    try:
        return Manifest.model_validate(_content(folder / MANIFEST))
    except ValueError:
        return Manifest()


def with_defaults(report: Json) -> Json:
    """Raises ValueError for a report.json of another shape."""
    return _Report.model_validate(report).model_dump()


def read_report(folder: Path) -> Json | None:
    """None where report.json is missing or damaged, or the folder is a renamed copy."""
    try:
        report = with_defaults(_content(folder / REPORT))
        return report if report["period"]["label"] == Period.from_label(folder.name).label else None
    except ValueError:
        return None


def read_as_written(folder: Path) -> Json | None:
    """report.json with nothing filled in."""
    return _content(folder / REPORT) if read_report(folder) else None


def later_version(folder: Path) -> Problem | None:
    """Why a folder that a later grainweek wrote must be left alone."""
    for path in (folder / MANIFEST, folder / REPORT):
        if isinstance(version := _content(path).get("schema"), int | float) and version > SCHEMA:
            return Problem("error", Message("archive.later_version", version=version), Place(str(path)))
    return None


def _content(path: Path) -> Json:
    try:
        content = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return {}
    return content if isinstance(content, dict) else {}
