"""For the formats that are read cell by cell."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import numpy as np
import pyarrow as pa

from grainweek.ledger.grid import MAX_CELLS, Grid, Merge, Unreadable
from grainweek.ledger.values.words import plain, unit_names
from grainweek.locales import vocabulary

_LAST_ROW, _LAST_PLACE = 2**24, 2**16 - 1


@dataclass
class Cells:
    """Gathers one sheet. Rows count from 1 and places from 0."""

    rows: list[int] = field(default_factory=list)
    places: list[int] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    merges: list[Merge] = field(default_factory=list)
    hidden_rows: list[int] = field(default_factory=list)
    struck: list[tuple[int, int]] = field(default_factory=list)

    def add(self, row: int, place: int, text: str, height: int = 1, width: int = 1) -> None:
        if not text:
            return
        if row < 1 or place < 0:
            raise Unreadable("damaged")
        if len(self.texts) >= MAX_CELLS or row > _LAST_ROW or place > _LAST_PLACE:
            raise Unreadable("too_many_cells", limit=f"{MAX_CELLS:,}")
        self.rows.append(row)
        self.places.append(place)
        self.texts.append(text)
        if height > 1 or width > 1:
            self.merges.append(Merge(row, place, row + height - 1, place + width - 1))

    def grid(self, name: str | None, **more: Any) -> Grid:
        rows, places = np.array(self.rows, np.int64), np.array(self.places, np.int64)
        texts = pa.array(self.texts, pa.string())
        return Grid.of_cells(
            name, rows, places, texts, merges=self.merges, hidden_rows=self.hidden_rows, struck=self.struck, **more
        )


@dataclass(frozen=True)
class NumberFormat:
    """What a cell's format adds to the stored number. A header describes what is shown, and so that is what is read."""

    factor: float = 1
    suffix: str = ""

    def show(self, value: float) -> str:
        return f"{value * self.factor:.9f}".rstrip("0").rstrip(".") + self.suffix


PLAIN, PER_CENT = NumberFormat(), NumberFormat(100, "%")


@lru_cache(1000)
def number_format(code: str) -> NumberFormat:
    """`0.000,` shows thousands, `0!.0000` ten thousands, and `0"斤"` a unit. A quoted % is only decoration."""
    section = re.sub(r"[_*].|\[[^]]*]", "", code.split(";", maxsplit=1)[0])
    section = re.sub(r'[!\\]\.|"\."', "·", section)
    digits = re.sub(r'"[^"]*"|\\.', "", section)
    if code == "Percent" or "%" in digits:
        return PER_CENT
    if not re.search("[0#]|general", digits, re.IGNORECASE):
        return PLAIN
    shift = re.search(r"·(0+)", digits)
    commas = re.search(r"[0#](,+)(?![0#,])", digits)
    places = (len(shift[1]) if shift else 0) + (3 * len(commas[1]) if commas else 0)
    words = plain(re.sub(r'(?i)general|["\\0#,.·?]', "", section))
    tells = words.rpartition("/")[2] in unit_names() or words.startswith(vocabulary("headers")["ten_thousand"])
    return NumberFormat(10.0**-places, words if tells else "")


def stored_number(text: str | None, kind: type[int | float] = float) -> Any:
    """A number that the file's own markup must hold."""
    try:
        return kind(text or "")
    except ValueError:
        raise Unreadable("damaged") from None
