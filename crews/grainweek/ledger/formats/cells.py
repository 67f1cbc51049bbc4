"""For the formats that are read cell by cell."""

import re
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pyarrow as pa

from grainweek.ledger.grid import MAX_CELLS, Grid, Merge, Unreadable

_LAST_ROW, _LAST_PLACE = 2**24, 2**16 - 1


@dataclass
class Cells:
    """Gathers one sheet. Rows count from 1 and places from 0."""

    rows: list[int] = field(default_factory=list)
    places: list[int] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    merges: list[Merge] = field(default_factory=list)
    hidden_rows: list[int] = field(default_factory=list)

    def add(self, row: int, place: int, text: str, height: int = 1, width: int = 1) -> None:
        if not text:
            return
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
        return Grid.of_cells(name, rows, places, texts, merges=self.merges, hidden_rows=self.hidden_rows, **more)


def number_text(value: float, percent: bool = False) -> str:
    """A stored number, with the sign that a percent format would show."""
    return f"{value * 100 if percent else value:.9f}".rstrip("0").rstrip(".") + "%" * percent


def is_percent_format(code: str) -> bool:
    """A quoted or escaped % is only decoration, and does not scale the number."""
    return code == "Percent" or "%" in re.sub(r'"[^"]*"|[\\_*].|\[[^]]*]', "", code)
