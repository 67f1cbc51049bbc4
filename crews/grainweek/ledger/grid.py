"""A sheet as columns of text, whatever kind of file it came from."""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, reduce
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import DTypeLike, NDArray

from grainweek.locales import Message

Mask = NDArray[np.bool_]
Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.float64]
Result = TypeVar("Result")

# Stands in the cell of a formula that was saved without its result.
UNCALCULATED = "#UNCALCULATED"
_PADDING = " \t\r\n\x00\x1a\xa0\u2009\u202f\u3000\u200b\u200e\u200f\u202c\u202d\ufeff"
_MAX_LISTED = 12
_FEW_TEXTS = 100
_WORTH_SHAPES = 12  # with fewer texts, finding their shapes costs more than searching them all
_SHORT_TEXT = 80
_DIGITS_ALIKE = bytes.maketrans(b"123456789", b"0" * 9)


class Unreadable(Exception):
    """A whole file or sheet is refused. `cause` is a key under `ledger.refused`."""

    def __init__(self, cause: str, /, **values: object) -> None:
        super().__init__(cause)
        self.cause = cause
        self.message = Message(f"ledger.refused.{cause}", **values)


@dataclass(frozen=True)
class Column:
    """Each row holds the position of its text in `texts`, so that work is done once for each distinct text."""

    codes: Ints
    texts: pa.StringArray
    _known: dict[Hashable, Any] = field(default_factory=dict, init=False, repr=False, compare=False)

    @classmethod
    def of(cls, cells: pa.Array) -> "Column":
        encoded = cells.cast(pa.string()).fill_null("").dictionary_encode()
        return cls(encoded.indices.to_numpy(), trim(encoded.dictionary))

    @classmethod
    def picked(cls, codes: Ints, texts: pa.StringArray) -> "Column":
        """With only the texts that it uses, however many there are to pick from."""
        picks = pa.array(codes).dictionary_encode()
        return cls(picks.indices.to_numpy(), texts.take(picks.dictionary))

    @staticmethod
    @lru_cache(16)
    def repeat(text: str, length: int) -> "Column":
        """All who ask share one, so its arrays must not be changed."""
        return Column(np.zeros(length, np.int32), pa.array([text], pa.string()))

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, row: int | np.integer[Any]) -> str:
        return str(self.texts[self.codes[row]].as_py())

    @cached_property
    def filled(self) -> Mask:
        return self._spread_mask(pc.binary_length(self.texts).to_numpy() > 0)

    def spread(self, by_text: pa.Array) -> NDArray[Any]:
        """One value for each row, from one for each distinct text."""
        return np.asarray(by_text.to_numpy(zero_copy_only=False).take(self.codes))

    def _spread_mask(self, by_text: Mask) -> Mask:
        """Most often all texts are alike, and no row need be looked at."""
        count = np.count_nonzero(by_text)
        return by_text.take(self.codes) if 0 < count < len(by_text) else np.full(len(self.codes), count > 0)

    def matches(self, pattern: str) -> Mask:
        """Where a pattern that both RE2 and Python read is found, in any case."""
        return self._spread_mask(self.once(pattern, lambda: self.texts_matching(pattern)))

    def texts_matching(self, pattern: str) -> Mask:
        """As `matches`, but for each distinct text."""
        if len(self.texts) > _WORTH_SHAPES and not _names_a_digit(pattern):
            return self._shapes._spread_mask(self._shapes._searched(pattern))
        return self._searched(pattern)

    def _searched(self, pattern: str) -> Mask:
        """Arrow compiles the pattern anew for each call, which on a few texts costs far more than the search."""
        if self._few is None:
            return np.asarray(pc.match_substring_regex(self.texts, pattern, ignore_case=True))
        return _found_in(self._few, pattern)

    @cached_property
    def _few(self) -> tuple[str, ...] | None:
        """The texts, if they are few and short: unlike Arrow's, Python's search can take very long on a long one."""
        few = tuple(self.texts.to_pylist()) if len(self.texts) <= _FEW_TEXTS else None
        return few if few and max(map(len, few)) <= _SHORT_TEXT else None

    @cached_property
    def _shapes(self) -> "Column":
        """Each text with every digit as 0, which leaves a column of weights or numbers with a handful to search."""
        valid, offsets, content = self.texts.buffers()
        data = pa.py_buffer(content.to_pybytes().translate(_DIGITS_ALIKE))
        shapes = pa.Array.from_buffers(
            self.texts.type, len(self.texts), [valid, offsets, data], offset=self.texts.offset
        )
        encoded = shapes.dictionary_encode()
        return Column(encoded.indices.to_numpy(), encoded.dictionary)

    def once(self, key: Hashable, work: Callable[[], Result]) -> Result:
        """Guessing and reading ask the same of a column, so the answer is kept. It must not be changed."""
        if key not in self._known:
            self._known[key] = work()
        return cast("Result", self._known[key])

    def words(self, rows: Mask) -> dict[str, int]:
        """The filled texts of these rows with how often each stands, the commonest first."""
        column = self.distinct()
        counts = np.bincount(column.codes[rows], minlength=len(column.texts))
        order = np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)]
        return {
            text: n
            for text, n in zip(column.texts.take(order).to_pylist(), counts[order].tolist(), strict=True)
            if text
        }

    def among(self, texts: Iterable[str]) -> Mask:
        wanted = set(texts)
        if self._few is None:
            return self.spread(pc.is_in(self.texts, pa.array(wanted, pa.string())))
        return self._spread_mask(np.array([text in wanted for text in self._few]))

    def map(self, read: Callable[[str], Any], dtype: DTypeLike) -> NDArray[Any]:
        return np.array([read(text) for text in self.texts.to_pylist()], dtype)[self.codes]

    def renamed(self, rename: Callable[[str], str]) -> "Column":
        return Column(self.codes, pa.array([rename(text) for text in self.texts.to_pylist()], pa.string()))

    def take(self, rows: Ints | Mask | slice) -> "Column":
        codes = self.codes[rows]
        used = np.zeros(len(self.texts), bool)
        used[codes] = True
        kept = np.flatnonzero(used)
        if len(kept) == len(used):
            return self if np.array_equal(codes, self.codes) else Column(codes, self.texts)
        if len(kept) and kept[-1] - kept[0] + 1 == len(kept):  # as when a header is cut off; a slice copies nothing
            return Column(codes - int(kept[0]), self.texts.slice(kept[0], len(kept)))
        position = np.empty(len(used), np.int32)
        position[kept] = np.arange(len(kept))
        return Column(position.take(codes), self.texts.take(kept))

    def where(self, keep: Mask, other: "Column") -> "Column":
        """This column where `keep` holds, and the other elsewhere."""
        if keep.all():
            return self
        codes = np.where(keep, self.codes, other.codes + len(self.texts))
        return Column(codes, pa.concat_arrays([self.texts, other.texts]))

    def otherwise(self, other: "Column") -> "Column":
        return self.where(self.filled, other)

    def distinct(self) -> "Column":
        """The same column, in which equal texts have equal codes."""
        return self if self._without_repeats is None else self._without_repeats

    @cached_property
    def _without_repeats(self) -> "Column | None":
        """None where no text stands twice: a column that held itself would wait for the garbage collector."""
        if self._few and len(set(self._few)) == len(self._few):
            return None
        encoded = self.texts.dictionary_encode()
        has_repeats = len(encoded.dictionary) < len(self.texts)
        return Column(self.spread(encoded.indices), encoded.dictionary) if has_repeats else None


@lru_cache(5000)
def _found_in(texts: tuple[str, ...], pattern: str) -> Mask:
    """The same few texts come again in each day's file."""
    search = _compiled(pattern).search
    return np.array([search(text) is not None for text in texts], bool)


@lru_cache(500)
def _names_a_digit(pattern: str) -> bool:
    """Other than in a count of repeats, or in the range of all ten."""
    return bool(re.search("[0-9]", re.sub(r"(?<![\\x])\{\d*,?\d*\}|(?<=\[)0-9", "", pattern)))


@lru_cache(500)
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.ASCII)


class Merge(NamedTuple):
    """Rows count from 1 and columns from 0. Both ends are included."""

    top: int
    left: int
    bottom: int
    right: int


@dataclass(frozen=True)
class Grid:
    """Empty rows and columns are left out, so `rows` and the keys of `columns` say where the others stood."""

    name: str | None
    rows: Ints
    columns: dict[int, Column]
    merges: Sequence[Merge] = ()
    hidden: bool = False
    hidden_rows: Sequence[int] = ()
    from_1904: bool = False
    struck: Sequence[tuple[int, int]] = ()  # the row and place of each cell that is struck through
    typed: bool = True  # numbers are stored as numbers, so their point is a decimal point
    overlong: Sequence[int] = ()  # lines of text with more fields than the others
    cut_row: int | None = None  # a last line of text that stops short
    open_row: int | None = None  # a last line of text with no line end, whose last field may be cut

    @classmethod
    def of_cells(cls, name: str | None, rows: Ints, places: Ints, texts: pa.Array, **more: Any) -> "Grid":
        """From cells in any order. Memory follows their number, however far apart they lie."""
        kept = np.flatnonzero(pc.not_equal(texts, "").to_numpy(zero_copy_only=False))
        kept = kept[np.argsort(places[kept].astype(np.uint16), kind="stable")]
        used = np.bincount(rows[kept]) > 0
        position = np.cumsum(used) - 1
        groups = np.split(kept, np.flatnonzero(np.diff(places[kept])) + 1) if len(kept) else []
        check_columns(len(groups))
        check_cells(int(used.sum()) * len(groups))
        columns = {}
        for group in groups:
            source = np.full(used.sum(), -1)
            source[position[rows[group]]] = group
            columns[int(places[group[0]])] = Column.of(texts.take(pa.array(source, mask=source < 0)))
        return cls(name, np.flatnonzero(used), columns, **more).trimmed()

    def __len__(self) -> int:
        return len(self.rows)

    def above(self, row: int) -> list[str]:
        """The text of the first few rows above the one with this number."""
        return [self.text(each) for each in range(min(int(np.searchsorted(self.rows, row)), 10))]

    def trimmed(self) -> "Grid":
        columns = {place: column for place, column in self.columns.items() if column.filled.any()}
        used = any_of((column.filled for column in columns.values()), len(self))
        grid = replace(self, columns=columns)
        return grid if used.all() else grid.take(used)

    def take(self, rows: Ints | Mask | slice) -> "Grid":
        return replace(self, rows=self.rows[rows], columns={at: each.take(rows) for at, each in self.columns.items()})

    @cached_property
    def cells_filled(self) -> Ints:
        return count_of((column.filled for column in self.columns.values()), len(self))

    def text(self, row: int) -> str:
        return "  ".join(self.line(row).values())

    def line(self, row: int) -> dict[int, str]:
        """The filled cells of one row."""
        return {place: column[row] for place, column in self.columns.items() if column.filled[row]}


MAX_FILE_MB = 200
MAX_UNPACKED_MB = 900
MAX_CELLS = 20_000_000
MAX_COLUMNS = 1000
MAX_CELL_CHARACTERS = 32_767  # as in Excel


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise Unreadable("too_many_cells", limit=f"{MAX_CELLS:,}")


def check_columns(count: int) -> None:
    if count > MAX_COLUMNS:
        raise Unreadable("too_many_columns", limit=f"{MAX_COLUMNS:,}")


def check_lengths(grid: Grid) -> None:
    for column in grid.columns.values():
        if column.texts.nbytes > MAX_CELL_CHARACTERS:
            rows = grid.rows[column.spread(pc.utf8_length(column.texts)) > MAX_CELL_CHARACTERS]
            if len(rows):
                raise Unreadable("cell_too_long", row=int(rows[0]), limit=f"{MAX_CELL_CHARACTERS:,}")


def trim(texts: pa.Array) -> pa.StringArray:
    return pc.utf8_trim(texts.fill_null(""), _PADDING)


def count_of(masks: Iterable[Mask], length: int) -> Ints:
    """For each row, how many of the masks hold."""
    counts = np.zeros(length, np.int32)
    for mask in masks:
        counts += mask
    return counts


def any_of(masks: Iterable[Mask], length: int) -> Mask:
    return reduce(np.logical_or, masks, np.zeros(length, bool))


def last_where(mask: Mask) -> Ints:
    """For each row, the nearest row at or above it where `mask` holds; itself where there is none."""
    rows = np.arange(len(mask))
    found = np.maximum.accumulate(np.where(mask, rows, -1))
    return np.where(found < 0, rows, found)


def first_alike(rows: Mask, *keys: "NDArray[Any] | pd.Series[Any]") -> Ints:
    """For each of `rows`, the first of them that has the same keys. Any other row gives itself."""
    first = np.arange(len(rows))
    groups = np.zeros(rows.sum(), np.int64)
    for key in keys:
        codes, distinct = pd.factorize(key[rows], use_na_sentinel=False)
        groups = pd.factorize(groups * len(distinct) + codes)[0]
    # Groups are numbered as they first appear.
    first[rows] = first[rows][np.diff(np.maximum.accumulate(groups), prepend=-1) > 0][groups]
    return first


def row_list(rows: Ints | Sequence[int]) -> list[str]:
    """Ascending rows as 3, 7-12, and no more than fit a line."""
    runs = np.split(np.asarray(rows), np.flatnonzero(np.diff(rows) > 1)[:_MAX_LISTED] + 1)
    listed = [f"{run[0]}-{run[-1]}" if run[-1] > run[0] else str(run[0]) for run in runs[:_MAX_LISTED]]
    return listed + ["…"] * (len(runs) > _MAX_LISTED)


def letters(place: int) -> str:
    """A column's name as Excel shows it."""
    return (letters(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)
