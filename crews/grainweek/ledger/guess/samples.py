"""What sort of values a column holds."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from grainweek.grains import known_grain
from grainweek.lab_tests import LAB_TESTS
from grainweek.ledger.grid import Column, Floats, Ints, Mask
from grainweek.ledger.guess.meanings import direction_of, ownership_of, status_of
from grainweek.ledger.plan import WEIGHTS
from grainweek.ledger.values.dates import is_day, read_clocks, read_moments
from grainweek.ledger.values.numbers import read_numbers, typical
from grainweek.ledger.values.words import plain, unit_names
from grainweek.locales import vocabulary
from grainweek.settings import Settings

_SAMPLE = 1000  # a day's table is taken whole, and so is parsed only once
_FIGURES = (
    *WEIGHTS, *(test.field for test in LAB_TESTS if test.unit in ("percent", "g_per_l")), "price", "amount", "paid",
    "owed", "share", "share_quantity", "loads", "year", "month", "day",
)  # fmt: skip


class Sample:
    """Some filled cells from all over a column, and the share of them that are of each sort."""

    def __init__(self, column: Column, rows: Mask, settings: Settings) -> None:
        self._column, self._rows = column, rows
        self.settings = settings

    @cached_property
    def _picked(self) -> Ints:
        filled = np.flatnonzero(self._rows & self._column.filled)
        return filled[:: len(filled) // _SAMPLE + 1]

    @cached_property
    def cells(self) -> Column:
        cells = self._column.take(self._picked)
        dittos = cells.among(vocabulary("rows")["ditto"])
        return cells.take(~dittos) if dittos.any() else cells

    @cached_property
    def values(self) -> Floats:
        """From the same rows in every column, so that their arithmetic can be tried."""
        rows = np.flatnonzero(self._rows)
        return read_numbers(self._column.take(rows[:: len(rows) // _SAMPLE + 1])).values

    @property
    def size(self) -> float:
        return typical(self.values)

    @property
    def variety(self) -> int:
        return len(self.cells.texts)

    def share(self, holds: Callable[[str], object]) -> float:
        return mean(self.cells.map(lambda text: bool(holds(text[:40])), bool))

    @cached_property
    def numbers(self) -> float:
        if len(self._picked) and self._column.matches(r"^\d{1,13}(\.\d+)?$")[self._picked].all():
            return 1.0
        numbers = read_numbers(self.cells)
        given = ~numbers.marked("blank") & ~self.cells.matches("^#")
        return mean(numbers.known[given]) if given.any() else float(len(self.cells) > 0)

    @cached_property
    def dates(self) -> float:
        return mean(read_moments(self.cells).days.map(is_day, bool))

    @cached_property
    def written_dates(self) -> float:
        """Dates that cannot be weights, as 46307 and 10.12 can."""
        if mean(self.cells.matches(r"\d.*\d")) < 0.5:
            return 0.0
        return mean(read_moments(self.cells).days.map(is_day, bool) & ~self.cells.matches(r"^\d{1,5}([.,]\d+)?$"))

    @cached_property
    def grains(self) -> float:
        return self.share(lambda text: known_grain(self.settings.grain_key(text))) if self.numbers < 1 else 0.0

    @cached_property
    def directions(self) -> float:
        """TRUCK and REGULAR are known words, but they are no directions."""
        return self.share(lambda text: direction_of(text) not in (None, "normal", "purchased"))

    def fits(self, field: str) -> float:
        own_words = {plain(word) for word in self.settings.ticket_words}
        tests: dict[str, Callable[[], float]] = {
            **dict.fromkeys(("date", "paid_date"), lambda: self.dates),
            **dict.fromkeys(("time", "gross_time", "tare_time"), lambda: mean(~np.isnan(read_clocks(self.cells)))),
            "grain": lambda: self.grains,
            "direction": lambda: self.share(lambda text: direction_of(text) or plain(text) in own_words),
            "status": lambda: self.share(lambda text: status_of(text) or plain(text) in own_words),
            "ownership": lambda: self.share(ownership_of),
            "unit": lambda: self.share(lambda text: plain(text) in unit_names()),
            "number": lambda: mean(self.cells.matches(r"\d")) * (self.variety > len(self.cells) / 6),
            **dict.fromkeys(_FIGURES, lambda: self.numbers),
        }
        return tests[field]() if field in tests else float(len(self.cells) > 0)


def mean(mask: Mask) -> float:
    return float(np.count_nonzero(mask) / len(mask)) if len(mask) else 0.0
