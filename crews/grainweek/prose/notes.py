"""A person's notes for a period, as typed: each heading begins a section."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from grainweek.facts import FactBook
from grainweek.locales import vocabulary
from grainweek.prose.checker import check
from grainweek.prose.claim import Claim
from grainweek.wording import Wording

# One mark before a figure is a number, as in "#2 yellow corn". Three marks begin a line within a section.
_HEADING = re.compile(r"^[^\S\n]*(?:[#＃]{2}|[#＃](?!\d))(?![#＃])[^\S\n]*(.*)$", re.MULTILINE)
_LESSER_MARKS = re.compile(r"^[^\S\n]*[#＃]{3,}[^\S\n]*", re.MULTILINE)


@dataclass(frozen=True)
class Note:
    """`title` is empty before the first heading. `title_at` and `text_at` are their places in the whole."""

    title: str
    text: str
    title_at: int
    text_at: int

    @property
    def is_plan(self) -> bool:
        """Under such a heading, a figure with no word of time is what is meant to be done."""
        title, cues = self.title.lower(), vocabulary("notes")
        return any(cue in title for cue in cues["plan"]) and not any(cue in title for cue in cues["done"])

    @property
    def shown(self) -> str:
        return _LESSER_MARKS.sub("", "\n".join(line.rstrip() for line in self.text.strip().splitlines()))


def split_notes(text: str) -> list[Note]:
    """A heading with nothing under it makes no section."""
    headings = list(_HEADING.finditer(text))
    ends = [*(heading.start() for heading in headings), len(text)]
    notes = [Note("", text[: ends[0]], 0, 0)]
    for heading, end in zip(headings, ends[1:], strict=True):
        title = heading[1].rstrip("#＃:： \t\r\u3000")
        notes.append(Note(title, text[heading.end() : end], heading.start(1), heading.end()))
    return [note for note in notes if note.shown]


def note_claims(note: Note, whole: str, book: FactBook, wording: Wording) -> Iterator[Claim]:
    """Placed in `whole`, the text that the note was split from. A heading names a topic, so only a false one counts."""
    for claim in check(note.title, book, wording, proposes=note.is_plan):
        if claim.verdict == "false":
            yield _moved(claim, note.title_at, whole)
    for claim in check(note.text, book, wording, proposes=note.is_plan):
        yield _moved(claim, note.text_at, whole)


def _moved(claim: Claim, by: int, whole: str) -> Claim:
    return replace(
        claim,
        line=whole.count("\n", 0, claim.start + by) + 1,
        start=claim.start + by,
        end=claim.end + by,
        sentence=(claim.sentence[0] + by, claim.sentence[1] + by),
        figures=tuple(replace(figure, start=figure.start + by, end=figure.end + by) for figure in claim.figures),
    )
