"""Rows of ledgers, as short ranges."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import numpy.typing as npt

from grainweek.problems import Place
from grainweek.wording import Wording


@dataclass(frozen=True)
class SheetRows:
    """`firsts` and `lasts` are the ends of each unbroken run of rows."""

    place: Place
    firsts: npt.NDArray[np.int64]
    lasts: npt.NDArray[np.int64]

    @classmethod
    def of(cls, place: Place, rows: npt.ArrayLike) -> "SheetRows":
        ordered = np.sort(np.asarray(rows, dtype=np.int64))
        breaks = np.diff(ordered) > 1
        return cls(place, ordered[np.r_[True, breaks]], ordered[np.r_[breaks, True]])

    @property
    def count(self) -> int:
        return int((self.lasts - self.firsts + 1).sum())

    def ranges(self) -> str:
        ends = zip(self.firsts.tolist(), self.lasts.tolist(), strict=True)
        return ", ".join(f"{first}-{last}" if last > first else str(first) for first, last in ends)


def rows_of_places(places: Iterable[Place]) -> list[SheetRows]:
    sheets: dict[tuple[str, str | None], list[int]] = {}
    for place in places:
        if place.row:
            sheets.setdefault((place.file, place.sheet), []).append(place.row)
    return [SheetRows.of(Place(*sheet), rows) for sheet, rows in sheets.items()]


def shorten(sheets: Iterable[SheetRows], most: int) -> tuple[list[SheetRows], int]:
    """The first `most` ranges, and the number of rows left off."""
    kept, left_off = [], 0
    for sheet in sheets:
        head = SheetRows(sheet.place, sheet.firsts[:most], sheet.lasts[:most])
        most -= len(head.firsts)
        left_off += sheet.count - head.count
        if head.count:
            kept.append(head)
    return kept, left_off


def word_rows(places: Iterable[Place], most: int, words: Wording) -> str:
    sheets, left_off = shorten(rows_of_places(places), most)
    texts = [words.say("report.rows_at", place=each.place, rows=each.ranges(), count=each.count) for each in sheets]
    if left_off:
        texts.append(words.say("report.more_rows", count=left_off))
    return words.say("report.clause_separator").join(texts)
