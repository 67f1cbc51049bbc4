"""The placeholders in one form's text, wherever that text is. Every fault is gathered, so one check finds them all."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from grainweek.analysis.phrases import Phrase, RepeatedRow, rows_of
from grainweek.locales import Message
from grainweek.problems import UserError
from grainweek.report.forms.fillings import DASH, Filling, Fillings
from grainweek.report.forms.package import Element, descendants

MOST_FILLED = 50_000
_MOST_FAULTS = 50
_MOST_QUOTED = 60

# A Chinese keyboard gives full-width braces, and a phone puts a space after each.
_OPEN, _CLOSE = "[{｛﹛] ?[{｛﹛]", "[}｝﹜] ?[}｝﹜]"
_PLACEHOLDER = re.compile(f"{_OPEN}([^{{｛﹛}}｝﹜]*){_CLOSE}")
_BRACES = re.compile(f"{_OPEN}|{_CLOSE}")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]|_x000D_")
_KEEP_SPACES = "{http://www.w3.org/XML/1998/namespace}space"


class Replacement(NamedTuple):
    start: int
    end: int
    filling: Filling


class Filler:
    """A `spot` tells the user where in the form a text is."""

    def __init__(self, fillings: Fillings) -> None:
        self._fillings, self._filled = fillings, 0
        self.faults: dict[Message, None] = {}
        self.placeholders: set[tuple[str, int, str]] = set()
        self.cautions = fillings.values.levels.cautions
        self.cautions.clear()

    def repeats(self, text: str) -> bool:
        return any(phrase.each for phrase in self._phrases(text))

    def rows(self, texts: Sequence[str], spot: Message) -> list[RepeatedRow]:
        """The copies to make of a row with these texts. With nothing to list there is one, of dashes."""
        phrases = [phrase for text in texts for phrase in self._phrases(text)]
        with self.gathered(next(filter(self.repeats, texts)), spot):
            rows = rows_of(phrases, self._fillings.values)
            self._refuse_too_many(len(rows) * len(phrases))
            return rows
        return [RepeatedRow(Phrase(each=tuple(key for phrase in phrases for key in phrase.each)), {})]

    def fill(self, text: str, spot: Message, row: RepeatedRow | None = None) -> list[Replacement]:
        found, phrases = [], self._phrases(text)
        for match in _PLACEHOLDER.finditer(text):
            self._filled += 1
            self._refuse_too_many(0)
            self.placeholders.add((repr(spot), match.start(), match[0]))
            filling = DASH
            with self.gathered(match[0], spot):
                phrase = self._fillings.phrase(_INVISIBLE.sub("", match[1]))
                filling = self._fillings.of(phrase, row, [other for other in phrases if other is not phrase])
            found.append(Replacement(*match.span(), filling))
        rest = _PLACEHOLDER.sub(lambda match: " " * len(match[0]), text)
        if stray := _BRACES.search(rest):
            with self.gathered(text[max(stray.start() - _MOST_QUOTED // 3, 0) :], spot):
                raise UserError(Message("forms.unpaired"))
        return found

    @contextmanager
    def gathered(self, typed: str, spot: Message) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            quoted = " ".join(typed.split())
            quoted = quoted if len(quoted) <= _MOST_QUOTED else f"{quoted[:_MOST_QUOTED]}…"
            self.faults[Message("forms.fault", typed=quoted, spot=spot, cause=error.problems[0].message)] = None
            if len(self.faults) >= _MOST_FAULTS:
                raise UserError(Message("forms.more_faults")) from None

    def _phrases(self, text: str) -> list[Phrase]:
        """Those that can be read. `fill` tells of the others."""
        phrases = []
        for match in _PLACEHOLDER.finditer(text):
            with suppress(UserError):
                phrases.append(self._fillings.phrase(_INVISIBLE.sub("", match[1])))
        return phrases

    def _refuse_too_many(self, more: int) -> None:
        if self._filled + more > MOST_FILLED:
            raise UserError(Message("forms.too_many_placeholders", most=MOST_FILLED))


def has_braces(text: str) -> bool:
    return bool(_BRACES.search(text))


def alone(text: str, replacements: Sequence[Replacement]) -> Filling | None:
    """The filling of a text that is one placeholder and nothing else. A 每 that shows nothing does not count."""
    shown = [each.filling for each in replacements if each.filling.text]
    return shown[0] if len(shown) == 1 and not _PLACEHOLDER.sub("", text).strip() else None


def text_of(runs: Sequence[Element]) -> str:
    return "".join(run.text or "" for run in runs)


def replace_in(runs: Sequence[Element], replacements: Sequence[Replacement], *, keep_spaces: bool = True) -> None:
    """Editors cut a typed placeholder into several runs. Its filling takes the style of the one where it begins."""
    offset = 0
    for run in runs:
        text = was = run.text or ""
        for start, end, filling in reversed(replacements):
            if start < offset + len(was) and end > offset:
                text = text[: max(start - offset, 0)] + filling.text * (start >= offset) + text[end - offset :]
        if text != was:
            run.text = text
            if keep_spaces:
                run.set(_KEEP_SPACES, "preserve")
        offset += len(was)


def fill_drawing(root: Element, spot: Message, filler: Filler) -> None:
    """The text of shapes and charts, which Word and Excel keep alike."""
    for paragraph in descendants(root, "p"):
        runs = descendants(paragraph, "t")
        replace_in(runs, filler.fill(text_of(runs), spot), keep_spaces=False)
