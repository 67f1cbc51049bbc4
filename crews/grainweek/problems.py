"""What can be wrong with a file or a setting, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from enum import StrEnum
from typing import Literal

from grainweek.locales import Language, Message


@dataclass(frozen=True, slots=True)
class Place:
    """Rows and lines count from 1, as Excel and editors show them."""

    file: str
    sheet: str | None = None
    row: int | None = None
    line: int | None = None


@dataclass(frozen=True, slots=True)
class Problem:
    """An error means that something was not counted. The message gives the cause and the mend, not the place."""

    severity: Literal["error", "warning"]
    message: Message
    place: Place | None = None


class NoticeKind(StrEnum):
    """The notices that code acts on. Each value is stored as `kind` in report.json, and so never changes."""

    ASSUMED = "common.at_place"
    DOUBT = "depot.doubt"
    STALE = "depot.stale"
    IMPOSSIBLE = "analysis.impossible_in_total"
    IMPOSSIBLE_EARLIER = "analysis.impossible_earlier"
    UNFINISHED = "analysis.unfinished"
    PARTIAL = "analysis.partial"
    DAYS_MISSING = "analysis.days_missing"
    GAP = "analysis.gap"
    OPENING_DISPUTED = "analysis.opening_disputed"
    OPENED_AT_NO_SITE = "analysis.opened_at_no_site"
    SILENT_SITES = "analysis.silent_sites"
    SILENT_SITE_SINCE = "analysis.silent_sites_since"
    MODEL_OFF = "agents.model_off"
    NO_MODEL = "agents.no_model"
    SOME_WITHOUT_MODEL = "agents.some_without_model"
    SECOND_MODEL = "agents.second_model"
    FELL_BACK = "agents.fell_back"
    LEFT_OUT = "agents.left_out"
    NO_OUTPUT_FILE = "agents.no_output_file"
    TOOL_FAILED = "plugins.call_failed"
    CORRECTED = "archive.corrected"
    CORRECTED_TOO = "archive.corrected_too"
    COMPLETED = "archive.completed"
    REPLACES_FULLER = "archive.replaces_fuller"
    EDIT_UNUSED = "archive.edit_unused"
    NOTES_UNUSED = "notes.left_out"
    AS_WRITTEN = "archive.as_written"
    FORM = "forms.about"


# These tell how the program ran, and say nothing of the figures.
_FOR_THE_OPERATOR = {
    NoticeKind.MODEL_OFF,
    NoticeKind.NO_MODEL,
    NoticeKind.SOME_WITHOUT_MODEL,
    NoticeKind.SECOND_MODEL,
    NoticeKind.FELL_BACK,
    NoticeKind.NO_OUTPUT_FILE,
    NoticeKind.TOOL_FAILED,
    NoticeKind.STALE,
    NoticeKind.AS_WRITTEN,
    NoticeKind.FORM,
}


@dataclass(frozen=True, slots=True)
class Notice:
    """Shown at the top of the report. One that needs a look makes the exit status 3."""

    message: Message
    needs_look: bool = False
    kind: NoticeKind | None = None

    @property
    def for_director(self) -> bool:
        """Whether it belongs on what is signed and filed."""
        return self.kind not in _FOR_THE_OPERATOR


class UserError(Exception):
    """Bad usage, settings or input: shown without a traceback, with exit status 2."""

    def __init__(self, *causes: Problem | Message, language: Language | None = None) -> None:
        self.problems = tuple(Problem("error", cause) if isinstance(cause, Message) else cause for cause in causes)
        self.language = language
        super().__init__(*self.problems)


def suggestion(typed: str, known: Iterable[str]) -> Message:
    """The nearest known name, else all of them."""
    names = list(known)
    close = get_close_matches(typed, names, n=1)
    return Message("common.did_you_mean", name=close[0]) if close else Message("common.known_are", names=names)
