"""One table while it is being read: its columns by field, and what has become of each row."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar

import numpy as np
import pyarrow as pa

from grainweek.ledger.grid import UNCALCULATED, Column, Grid, Ints, Mask, last_where, letters
from grainweek.ledger.parts import FATES
from grainweek.ledger.sheet.columns import Fields
from grainweek.ledger.sheet.headers import WEIGHTS, Header
from grainweek.ledger.values.numbers import Numbers, Style, read_numbers, shown_style
from grainweek.locales import Language, Message
from grainweek.problems import Place, Problem
from grainweek.settings import Settings

_MAX_ERRORS = 200
_MAX_LISTED = 12


@dataclass
class Table:
    # Captions stand at rows. These two come before the first.
    FILE_NAME: ClassVar = -2
    SHEET_NAME: ClassVar = -1

    place: Place
    grid: Grid
    header_row: int
    fields: Fields
    settings: Settings
    language: Language
    is_first: bool  # on its sheet
    problems: list[Problem] = field(default_factory=list)
    assumptions: list[Message] = field(default_factory=list)
    # What captions say, each from its row downwards.
    captions: list[tuple[int, dict[str, str]]] = field(default_factory=list)
    styles: dict[int, Style] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.fates = np.zeros(len(self.grid), np.int8)
        self.blank = Column.repeat("", len(self.grid))
        self._numbers: dict[tuple[int, Style], Numbers] = {}
        self._cautions: list[tuple[Mask, str, dict[str, object]]] = []

    def __len__(self) -> int:
        return len(self.grid)

    def __contains__(self, name: str) -> bool:
        return name in self.fields

    @property
    def live(self) -> Mask:
        """The rows that are still to be counted."""
        return np.asarray(self.fates == 0)

    def fated(self, *fates: str) -> Mask:
        return np.isin(self.fates, [FATES.index(fate) for fate in fates])

    def header(self, name: str) -> Header:
        return self.fields[name][0] if name in self.fields else Header(place=-1)

    def text(self, name: str | Header) -> Column:
        return self.grid.columns.get(self._header(name).place, self.blank)

    def rewrite(self, name: str | Header, column: Column) -> None:
        place = self._header(name).place
        self.grid.columns[place] = column
        self._numbers = {key: numbers for key, numbers in self._numbers.items() if key[0] != place}

    def numbers(self, name: str | Header) -> Numbers:
        key = self._header(name).place, self.style(name) or "point"
        if key not in self._numbers:
            self._numbers[key] = read_numbers(self.text(name), key[1])
        return self._numbers[key]

    def style(self, name: str | Header) -> Style | None:
        """How a column writes decimals, as it or else the table shows."""
        place = self._header(name).place
        if place >= 0 and place not in self.styles and (shown := shown_style([self.text(name)]) or self._table_style):
            stored = shown == "comma" and self.grid.typed and not self.text(name).matches(r"\.\d{3},").any()
            self.styles[place] = "comma_or_stored" if stored else shown
        return self.styles.get(place)

    @cached_property
    def _table_style(self) -> Style | None:
        return shown_style(self.text(name) for name in (*WEIGHTS, "price", "amount", "moisture", "impurity"))

    def said(self, key: str) -> Column:
        """For each row, what the nearest caption above says."""
        saying = [(row, said[key]) for row, said in self.captions if key in said]
        if not saying:
            return self.blank
        codes = np.searchsorted([row for row, _ in saying], np.arange(len(self)), side="right")
        return Column(codes, pa.array(["", *(text for _, text in saying)]))

    def said_anywhere(self, key: str) -> str | None:
        return next((said[key] for _, said in self.captions if key in said), None)

    def fill_down(self, name: str, rows: Mask) -> None:
        """Give these rows the nearest value above them."""
        if rows.any() and name in self:
            column = self.text(name)
            source = last_where(column.filled & ~rows & self.live)
            self.rewrite(name, Column(np.where(rows, column.codes[source], column.codes), column.texts))

    def skip(self, rows: Mask, fate: str) -> None:
        self.fates[rows & self.live] = FATES.index(fate)

    def reject(self, rows: Mask, explain: Callable[[int], Message]) -> None:
        rejected = np.flatnonzero(rows & self.live)
        self.fates[rejected] = FATES.index("rejected")
        for row in rejected[:_MAX_ERRORS].tolist():
            self.problems.append(Problem("error", explain(row), self.at(row)))
        if len(rest := rejected[_MAX_ERRORS:]):
            message = Message("ledger.row.more", count=len(rest), rows=row_list(self.grid.rows[rest]))
            self.problems.append(Problem("error", message, self.at(rest[0])))

    def caution(self, rows: Mask, key: str, **values: object) -> None:
        """A warning that holds only for those of the rows that are counted in the end."""
        self._cautions.append((rows, key, values))

    def all_problems(self) -> tuple[Problem, ...]:
        while self._cautions:
            rows, key, values = self._cautions.pop(0)
            self.warn(rows & self.live, key, **values)
        return tuple(sorted(self.problems, key=lambda problem: (problem.place and problem.place.row) or 0))

    def warn(self, rows: Mask, key: str, **values: object) -> None:
        """One warning for all these rows, placed at the first."""
        if len(found := np.flatnonzero(rows)):
            numbers = np.unique(self.grid.rows[found])
            message = Message(f"ledger.warning.{key}", count=len(numbers), rows=row_list(numbers), **values)
            self.problems.append(Problem("warning", message, self.at(found[0])))

    def assume(self, key: str, **values: object) -> None:
        self.assumptions.append(Message(f"ledger.assumed.{key}", **values))

    def at(self, row: int) -> Place:
        return replace(self.place, row=int(self.grid.rows[row]))

    def cell(self, name: str | Header, row: int) -> str:
        return f"{letters(self._header(name).place)}{self.grid.rows[row]}"

    def content(self, name: str, row: int) -> Message:
        """What a cell holds. Only an error or a short figure is quoted: anything else may be personal."""
        text = self.text(name)[row]
        if not text or text == UNCALCULATED:
            return Message("ledger.cell.uncalculated" if text else "ledger.cell.empty")
        if re.fullmatch(r"#[A-Z/0#]+[!?]?|[\d\W]{1,10}", text) and not re.search(r"\d{7}", text):
            return Message("ledger.cell.holds", text=text)
        return Message("ledger.cell.unreadable")

    def _header(self, name: str | Header) -> Header:
        return self.header(name) if isinstance(name, str) else name


def row_list(rows: Ints | Sequence[int]) -> list[str]:
    """Ascending rows as 3, 7-12, and no more than fit a line."""
    runs = np.split(np.asarray(rows), np.flatnonzero(np.diff(rows) > 1)[:_MAX_LISTED] + 1)
    listed = [f"{run[0]}-{run[-1]}" if run[-1] > run[0] else str(run[0]) for run in runs[:_MAX_LISTED]]
    return listed + ["…"] * (len(runs) > _MAX_LISTED)
