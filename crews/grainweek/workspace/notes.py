"""notes/<period>.md: a person's own words, found, read, saved, and made into sections."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from grainweek.analysis import Analysis
from grainweek.archive.edits import for_notepad, tidy
from grainweek.atomic import write_atomically
from grainweek.encoding import TYPED, NotText, decode
from grainweek.locales import Language, Message
from grainweek.period import Period
from grainweek.problems import Notice, NoticeKind, Place, Problem, UserError
from grainweek.prose import Claim
from grainweek.prose.notes import note_claims, split_notes
from grainweek.prose.section import ReportSection, notes_text
from grainweek.wording import Wording
from grainweek.workspace.depot import Depot

MOST_CHARACTERS = 20_000
_MOST_NAMED = 3
# Notepad adds .txt to a name that it does not know, and Windows then hides that.
_ENDING = re.compile(r"(?:\.md|\.txt)+$", re.IGNORECASE)
# What Notepad calls ANSI depends on the language of Windows. "°F" is a Chinese character too, but never a word.
_WESTERN = ("utf_8", "utf_16", "cp1252")
_CHINESE_WORD = re.compile(rb"[\x81-\xfe]{4}")


@dataclass(frozen=True)
class CheckedNotes:
    """`sections` are those with no false claim. `refused` gives each false claim, with its line."""

    sections: tuple[ReportSection, ...]
    notices: tuple[Notice, ...]
    refused: tuple[Message, ...]

    @property
    def text(self) -> str:
        return notes_text(self.sections)


@dataclass(frozen=True)
class NotesFolder:
    folder: Path

    def file(self, period: Period) -> Path:
        """The period's file, however its name was spelt; or else where it would be."""
        found = [path for path in self._files() if _period_of(path) == period]
        if found[1:]:
            raise UserError(Message("notes.twice", files=found))
        return found[0] if found else self.folder / f"{period.label}.md"

    def read(self, period: Period, language: Language) -> str:
        path = self.file(period)
        try:
            raw = path.read_bytes() if path.exists() else b""
            text = decode(raw, TYPED if language == "zh" or _CHINESE_WORD.search(raw) else _WESTERN)
        except NotText:
            raise _fault(Message("notes.not_text"), path) from None
        except OSError as error:
            raise _fault(Message("settings.unreadable", cause=error), path) from None
        if "\0" in text:
            raise _fault(Message("notes.not_text"), path)
        return "\n".join(text.splitlines())

    def save(self, period: Period, text: str) -> Path:
        """Blank notes leave no file."""
        path = self.file(period)
        try:
            if tidy(text):
                write_atomically(path, for_notepad(tidy(text)))
            else:
                path.unlink(missing_ok=True)
        except OSError as error:
            raise _fault(Message("notes.unwritable", cause=error.strerror or error), path) from None
        return path

    def checked(self, analysis: Analysis, wording: Wording) -> CheckedNotes:
        path, text = self.file(analysis.period), self.read(analysis.period, wording.language)
        refuse_too_long(text, Place(str(path)))
        sections, refused, left_out = [], [], []
        for number, note in enumerate(split_notes(text), 1):
            title = note.title or wording.say("notes.untitled")
            if false := [each for each in note_claims(note, text, analysis.book, wording) if each.verdict == "false"]:
                left_out.append(title)
            else:
                sections.append(ReportSection(f"notes.{number}", title, note.shown, "person", proposes=note.is_plan))
            for claim in false:
                cause = Message("notes.false_claim", text=claim.text, reason=claim.reason)
                refused.append(Message("common.at_place", place=Place(str(path), line=claim.line), text=cause))
        shown, notices = f"{self.folder.name}/{path.name}", []
        if left_out:
            notices.append(
                Notice(Message("notes.left_out", titles=left_out, file=shown), True, NoticeKind.NOTES_UNUSED)
            )
        if not text and (strays := [each.name for each in self._files() if not _period_of(each)][:_MOST_NAMED]):
            notices.append(Notice(Message("notes.misnamed", files=strays, file=shown)))
        return CheckedNotes(tuple(sections), tuple(notices), tuple(refused))

    def _files(self) -> list[Path]:
        """Not the lock files and hidden files that editors and Windows leave."""
        found = (path for path in self.folder.glob("[!.~]*") if path.suffix.lower() not in (".ini", ".db", ".bak"))
        return sorted(path for path in found if path.is_file())


def notes_verdicts(text: str, depot: Depot, period: Period) -> list[Claim]:
    refuse_too_long(text)
    book = depot.analyse(period).book
    return [claim for note in split_notes(text) for claim in note_claims(note, text, book, depot.wording)]


def refuse_too_long(text: str, place: Place | None = None) -> None:
    if len(text) > MOST_CHARACTERS:
        raise UserError(Problem("error", Message("notes.too_long", most=f"{MOST_CHARACTERS:,}"), place))


def _period_of(path: Path) -> Period | None:
    label, endings = _ENDING.subn("", unicodedata.normalize("NFKC", path.name))
    if week := re.fullmatch(r"(\d{4})[-_ ]?W(\d\d?)", label.strip(), re.IGNORECASE):
        label = f"{week[1]}-W{week[2]:0>2}"
    try:
        return Period.from_label(label) if endings else None
    except ValueError:
        return None


def _fault(message: Message, path: Path) -> UserError:
    return UserError(Problem("error", message, Place(str(path))))
