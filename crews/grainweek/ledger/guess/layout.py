"""Where the tables of a sheet stand: their header lines, and the rows that belong to each."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from grainweek.ledger.block import Block
from grainweek.ledger.grid import Grid, Ints, Mask, any_of, count_of, letters
from grainweek.ledger.guess.headers import DOUBTFUL, Header, is_group, is_header_word, read_header
from grainweek.ledger.values.words import NO_LETTER, either
from grainweek.locales import vocabulary

_FIGURE = f"^{NO_LETTER}*[0-9０-９]"
_ORDINAL = r"^\d(?:st|nd|rd) [a-z]{4}|^\d次"
_DATE = r"^\d{1,4}[-/.年]\d\d?[-/.月]\d|^\d\d?[月/]\d|^\d{8}$"
_WEIGHT = r"^-?\d[\d,.]{1,6} ?[^\d\s年月/-]{0,2}$"
_ANCHORS = {"date", "net", "gross", "settled"}
# The lines that a header may take, counted from one that holds a header's word.
_SHAPES = ((0, 0), (0, 1), (-1, 0), (-1, 1), (0, 2), (-2, 0))
_MAX_CANDIDATES = 30_000


@dataclass(frozen=True)
class HeadedBlock:
    block: Block
    headers: Mapping[str, Header]  # by the column's name
    is_first: bool  # on its sheet


@dataclass(frozen=True)
class _Area:
    headers: Sequence[Header]
    header_row: int
    body: Grid
    repeated: Mask
    is_first: bool = True
    titles: Sequence[str] = ()


@dataclass(frozen=True)
class _HeaderLines:
    first: int
    last: int
    headers: tuple[Header, ...]

    @property
    def fields(self) -> set[str]:
        best = (min(each.ranks, key=each.ranks.__getitem__) for each in self.headers if each.ranks)
        return set(best)

    @property
    def score(self) -> tuple[int, int, int]:
        sure = sum(min(each.ranks.values(), default=DOUBTFUL) < DOUBTFUL for each in self.headers)
        units = sum(bool(each.ranks and (each.unit or each.percent)) for each in self.headers)
        return len(self.fields), sure + units, self.first - self.last


def find_blocks(grid: Grid, chosen: Mapping[str, str], header_row: int | None = None) -> list[HeadedBlock]:
    """`chosen` are the headers that depot.yaml names. A sheet always gives a table, if need be one with no header."""
    figures = count_of(
        (column.matches(_FIGURE) & ~column.matches(_ORDINAL) for column in grid.columns.values()), len(grid)
    )
    filled = grid.cells_filled
    runs: list[list[_HeaderLines]] = []
    if header_row and header_row in grid.rows:
        row = int(np.searchsorted(grid.rows, header_row))
        found = [_HeaderLines(row, row, _read_lines(grid, row, row, chosen))]
    else:
        found = list(_headings(grid, figures, filled, chosen)) or _unknown_header(grid, figures, chosen)
    if not found:
        return [_named(_Area((), 0, grid, np.zeros(len(grid), bool)))]
    for heading in found:
        if runs and heading.headers == runs[-1][0].headers:
            runs[-1].append(heading)
        else:
            runs.append([heading])
    # A later table starts with its titles, after the last figures of the one before.
    with_figures = np.flatnonzero((figures > 1) | ((figures > 0) & (filled > 2)))
    starts = [0]
    for before, run in pairwise(runs):
        starts.append(int(with_figures[with_figures < run[0].first].max(initial=before[-1].last)) + 1)
    blocks = []
    for run, (start, stop) in zip(runs, pairwise([*starts, len(grid)]), strict=False):
        titles = grid.above(int(grid.rows[runs[0][0].first])) if start else []
        blocks += _side_by_side(replace(_block(grid, run, start, stop), titles=titles))
    return [_named(area) for area in blocks]


def _unknown_header(grid: Grid, figures: Ints, chosen: Mapping[str, str]) -> list[_HeaderLines]:
    """The last full line of words above the first line of figures."""
    full = grid.cells_filled * 2 > np.median(grid.cells_filled[figures > 0]) + 1 if figures.any() else figures == 0
    first_figures = np.argmax(np.append(full & (figures * 4 > grid.cells_filled), True))
    rows = np.flatnonzero(full[:first_figures])[-1:].tolist()
    return [_HeaderLines(row, row, _read_lines(grid, row, row, chosen)) for row in rows]


def _named(area: _Area) -> HeadedBlock:
    by_place = {header.place: header for header in area.headers}
    headers: dict[str, Header] = {}
    for place in area.body.columns:
        header = by_place.get(place, Header(place=place))
        text = header.text or f"({letters(place)})"
        name = text if text not in headers else f"{text} ({letters(place)})"
        headers[name] = header
    layout = tuple(name for name, header in headers.items() if header.text or not area.headers)
    places = {name: header.place for name, header in headers.items()}
    return HeadedBlock(
        Block(area.body, places, layout, area.header_row, area.repeated, area.titles), headers, area.is_first
    )


def _block(grid: Grid, run: list[_HeaderLines], start: int, stop: int) -> _Area:
    own, repeated = np.zeros(len(grid), bool), np.zeros(len(grid), bool)
    own[start:stop] = True
    own[run[0].first : run[0].last + 1] = False
    for heading in run[1:]:
        repeated[heading.first : heading.last + 1] = True
    return _Area(run[0].headers, int(grid.rows[run[0].first]), grid.take(own), repeated[own], start == 0)


def _headings(grid: Grid, figures: Ints, filled: Ints, chosen: Mapping[str, str]) -> Iterator[_HeaderLines]:
    def is_word(text: str) -> bool:
        return bool(read_header([text], False, chosen).ranks) if chosen and text else is_header_word(text)

    wordy = (figures * 4 <= filled) & (filled > 1)
    if (unsure := wordy & (figures > 1)).any():
        # A ticket's 入库, 玉米 and 作废 are header words too, but no header holds both a date and a weight.
        dated, weighed = (
            any_of((each.matches(sort) for each in grid.columns.values()), len(grid)) for sort in (_DATE, _WEIGHT)
        )
        wordy &= ~(unsure & dated & weighed)
    candidates = np.flatnonzero(wordy)[:_MAX_CANDIDATES]
    words = np.sum([column.take(candidates).map(is_word, bool) for column in grid.columns.values()], axis=0)
    free = 0
    for row in candidates[(words > 1) | ((words > 0) & (figures[candidates] == 0))].tolist():
        if sum(bool(re.search("[:：]", cell)) for cell in grid.line(row).values()) * 2 >= filled[row]:
            continue  # 仓号：P1 beside 品种：玉米 is a title
        spans = [(row + up, row + down) for up, down in _SHAPES if free <= row + up and row + down < len(grid)]
        options = [
            _HeaderLines(first, last, _read_lines(grid, first, last, chosen))
            for first, last in spans
            if all(other == row or _may_join(grid, other, row, figures) for other in range(first, last + 1))
        ]
        best = max(options, key=lambda option: option.score, default=None)
        if best and _is_header(best, filled[row], is_first=not free):
            free = best.last + 1
            yield best


def _is_header(heading: _HeaderLines, cells: int, is_first: bool) -> bool:
    """Within a table more is asked, so that a ticket with odd words in it cannot cut the table in two."""
    fields = heading.fields
    if not is_first and len(fields) * 3 < min(cells, 12):
        return False
    return len(fields) > 2 or (len(fields) > 1 and bool(fields & _ANCHORS))


def _may_join(grid: Grid, other: int, row: int, figures: Ints) -> bool:
    cells = grid.line(other).values()
    is_title = other < row and (len(cells) < 2 or any(":" in cell or "：" in cell for cell in cells))
    return figures[other] * 4 <= len(cells) and not is_title


def _read_lines(grid: Grid, first: int, last: int, chosen: Mapping[str, str]) -> tuple[Header, ...]:
    lines = [grid.line(row) for row in range(first, last + 1)]
    grouped: set[int] = set()
    for offset, (upper, lower) in enumerate(pairwise(lines)):
        grouped |= _spread_groups(grid, int(grid.rows[first + offset]), upper, lower)
    headers = []
    for place in grid.columns:
        # A cell merged downwards may come back with its text on both lines.
        if texts := list(dict.fromkeys(line[place] for line in lines if place in line)):
            headers.append(replace(read_header(texts, place in grouped, chosen), place=place))
    return tuple(headers)


def _spread_groups(grid: Grid, row: int, upper: dict[int, str], lower: dict[int, str]) -> set[int]:
    """Copy each heading over the columns of its group. CSV loses merges, so there it runs on over the blanks."""
    ends = {merge.left: merge.right for merge in grid.merges if merge.top == row and merge.right > merge.left}
    grouped = set()
    for start, text in list(upper.items()):
        if start in ends or (not ends and start in lower and is_group(text)):
            place = start + 1
            while place <= ends.get(start, place) and place in lower and place not in upper:
                upper[place] = text
                grouped |= {start, place}
                place += 1
    return grouped


def _side_by_side(block: _Area) -> list[_Area]:
    """To fit a page, a ledger may run in two halves, or put intake on the left and outbound on the right."""
    prefix = re.compile(f"^{either(vocabulary('headers')['prefixes'])}")
    names = [prefix.sub("", header.name) for header in block.headers]
    opener = next((name for name in names if names.count(name) > 1), None)
    cuts = [header.place for header, name in zip(block.headers, names, strict=True) if name == opener][1:]
    spans = list(pairwise([0, *cuts, max(block.body.columns) + 1]))
    fields = (
        {key for each in block.headers if left <= each.place < right for key in each.ranks} for left, right in spans
    )
    twice = {
        key for header, name in zip(block.headers, names, strict=True) if names.count(name) > 1 for key in header.ranks
    }
    if not all({"date", "net"} <= own for own in (twice, *fields)):
        return [block]
    titles = [*block.titles, *block.body.above(block.header_row)]
    halves = []
    for left, right in spans:
        columns = {place: column for place, column in block.body.columns.items() if left <= place < right}
        used = np.any([column.filled for column in columns.values()], axis=0)
        headers = [header for header in block.headers if left <= header.place < right]
        body = replace(block.body, columns=columns).take(used)
        halves.append(_Area(headers, block.header_row, body, block.repeated[used], block.is_first, titles))
    return halves
