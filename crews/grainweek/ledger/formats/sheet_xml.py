"""A worksheet's XML, cut into slices of rows and prepared for calamine.

calamine allocates the whole rectangle that a sheet's cells span, and aborts the process when it cannot. So it is given
the cells in one column, and each distinct one only once, which is also far quicker. It shows no merges, hidden rows,
errors, formulas or formats. Parsing the XML for these would double the time, so the bytes are searched instead, and
each cell that needs it is retyped as text that says what it is.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from string import ascii_uppercase, digits
from typing import IO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from grainweek.ledger.grid import UNCALCULATED, Ints, Merge, Unreadable, letters

# Private-use characters that open a retyped cell: the index of a shared string, and a number whose format matters.
SHARED, FORMATTED = "\uf8f0", "\uf8f1"

_SLICE_BYTES = 2**23
_LONGEST_ROW = 2**26

_START = re.compile(rb"<((?:\w+:)?)sheetData\b[^>]*?(/?)>")
_USUAL_CELL = re.compile(rb'<c r="[A-Z]+\d+"[^>]*(?:/>|><)')
_TAG = re.compile(rb"<(row|c)((?:\s[^>]*?)?)(/?)>")
_ATTRIBUTE = re.compile(rb"""\s(r|s|t|hidden)\s*=\s*["']([^"']*)""")
_REFERENCE = re.compile(rb"\$?([A-Z]{0,3})\$?(\d{1,9})")
# A cell that calamine might put elsewhere than in column A, such as <c>, <c s="1" r="B2"> or <x:c r="B2">.
_OTHER_CELL = r"""<c(?:[\t\n\r/>]| [^r]| r[^=]| r=[^"]| r="[^>]*\sr\s*=)|<\w+:c[\s/>]"""
_HIDDEN = re.compile(rb'<row r="(\d+)"[^>]*? hidden="[1t]')
_MERGED = re.compile(rb"""mergeCell\s+ref=["']([A-Z]+)(\d+):([A-Z]+)(\d+)""")
_FORMULA = rb"<f(?: [^>]*?)?(?:/>|>[^<]*</f>)"


@dataclass(frozen=True)
class Cells:
    """Each cell's row and place, and its position among the `count` distinct ones that stand in column A of `xml`."""

    rows: Ints
    places: Ints
    codes: Ints
    xml: bytes
    count: int


def cut(part: IO[bytes], opening: bytes, rest: bytes = b"") -> Iterator[bytes]:
    """Pieces that each end before an element. Reading to the last also proves the part's stated size and checksum."""
    while more := part.read(_SLICE_BYTES):
        whole = rest + more
        end = max(whole.rfind(opening), 0) if len(more) == _SLICE_BYTES else 0
        rest = whole[end:]
        if len(rest) > _LONGEST_ROW:
            raise Unreadable("packed_too_tightly")
        if end:
            yield whole[:end]
    yield rest


def sheet_rows(part: IO[bytes], merges: list[Merge]) -> Iterator[bytes]:
    """The rows, a few thousand at a time and written in the usual way. Adds to `merges` once they are read."""
    head = part.read(_SLICE_BYTES)
    start = _START.search(head)
    if not start:
        raise Unreadable("damaged")
    prefix, ended, row = start[1], bool(start[2]), 0
    for piece in cut(part, b"<%brow" % prefix, head[start.end() :]):
        rows, tail = b"", piece
        if not ended:
            rows, end, tail = piece.partition(b"</%bsheetData" % prefix)
            ended = bool(end)
        merges += [Merge(int(top), _place(a), int(low), _place(b)) for a, top, b, low in _MERGED.findall(tail)]
        rows = rows.replace(b"<" + prefix, b"<").replace(b"</" + prefix, b"</") if prefix else rows
        rows = rows if _is_usual(rows) else _regular(rows, row)
        row = _row_at(rows, rows.rfind(b' r="')) or row
        yield rows
    if not ended:
        raise Unreadable("damaged")


def _is_usual(rows: bytes) -> bool:
    """A writer is consistent, so the first rows speak for the rest."""
    head = rows[: rows.rfind(b"<", 0, 20_000)]
    return (
        len(re.findall(rb"<c[\s/>]", head)) <= len(_USUAL_CELL.findall(rows, 0, len(head) + 1))
        and head.count(b"<row") == head.count(b'<row r="')
        and not re.search(rb""" t="[nse]" |=\s*'""", head)
    )


def _regular(rows: bytes, row: int) -> bytes:
    """With no empty cells, and with each tag's reference, style and type in that order. `row` is the one before."""
    place = -1

    def rewrite(tag: re.Match[bytes]) -> bytes:
        nonlocal row, place
        given = dict(_ATTRIBUTE.findall(tag[2]))
        at = _REFERENCE.fullmatch(given.get(b"r", b"").upper())
        others = b"".join(b' %b="%b"' % (name, given[name]) for name in (b"s", b"t", b"hidden") if name in given)
        if tag[1] == b"row":
            row, place = int(at[2]) if at else row + 1, -1
            return b'<row r="%d"%b%b>' % (row, others, tag[3])
        place = _place(at[1]) if at else place + 1
        return b"" if tag[3] else b'<c r="%b%d"%b>' % (_letters(place), int(at[2]) if at else row, others)

    return _TAG.sub(rewrite, re.sub(rb"(?<=>)\s+(?=<(?!/t>))", b"", rows))


def hidden_rows(rows: bytes) -> list[int]:
    return [int(row) for row in _HIDDEN.findall(rows)] if b"h" in rows and b' hidden="' in rows else []


def cells_in_styles(rows: bytes, styles: Collection[int]) -> list[tuple[int, int]]:
    """Each one's row and place."""
    pattern = rb'<c r="([A-Z]{1,3})(\d{1,8})" s="(?:%b)"[^>/]*>' % _any_style(styles)
    return [(int(row), _place(name)) for name, row in re.findall(pattern, rows)] if styles else []


def _any_style(styles: Collection[int]) -> bytes:
    return b"|".join(b"%d" % style for style in styles)


def retype(rows: bytes, formatted: Sequence[Collection[int]], zero_is_stale: bool) -> bytes:
    """`formatted` has the styles of each number format that matters; a cell gets that format's position.

    `zero_is_stale`: the file's writer stores 0 for every formula, and asks Excel to calculate on opening.
    """
    shared = b't="str"><v>' + SHARED.encode()
    rows = rows.replace(b't="s"><v>', shared)
    if re.search(rb't="s"[^/]', rows) or (formatted and b't="n" ' in rows):
        rows = re.sub(rb't="s">(?:%b)?<v>' % _FORMULA, shared, _regular(rows, 0))
    if b"#" in rows and b"<v>#" in rows:
        rows = rows.replace(b' t="e"', b' t="str"')
    if b"f" in rows:
        no_result = rb"(?:<v ?/>|<v></v>%b)?</c>" % (b"|<v>0</v>" * zero_is_stale)
        if re.search(rb"</f>" + no_result, rows):
            # A formula that gives the empty text is typed as a string, and so is not matched.
            formula = rb'(<c r="\w+")(?: s="\d+")?(?: t="n")?>' + _FORMULA + no_result
            rows = re.sub(formula, rb'\1 t="str"><v>%b</v></c>' % UNCALCULATED.encode(), rows)
    for position, styles in enumerate(formatted):
        shown = rb' s="(?:%b)"(?: t="n")?>(?:%b)?<v>(?=[-\d])' % (_any_style(styles), _FORMULA)
        rows = re.sub(shown, b' t="str"><v>%b%d;' % (FORMATTED.encode(), position), rows)
    return rows


def distinct_cells(rows: bytes) -> Cells:
    cells = _split_cells(rows) or _split_cells(_regular(rows, 0))
    if not cells:
        raise Unreadable("damaged")
    return cells


def _split_cells(xml: bytes) -> Cells | None:
    """None where any cell does not open with a plain reference. Arrow, unlike Python, lets other threads run."""
    pieces = pc.split_pattern(pa.array([xml]), b'<c r="').flatten()
    halves = pc.split_pattern(pieces[1:], b'"', max_splits=1).flatten()
    if len(halves) < 2 * len(pieces[1:]):
        return None
    firsts = np.arange(0, len(halves), 2)
    try:
        references, contents = halves.take(firsts).cast(pa.string()), halves.take(firsts + 1)
        rows = pc.ascii_ltrim(references, ascii_uppercase).cast(pa.int32()).to_numpy()
    except pa.ArrowInvalid:
        return None
    columns, distinct = pc.ascii_rtrim(references, digits).dictionary_encode(), contents.dictionary_encode()
    names = columns.dictionary.cast(pa.binary()).to_pylist()
    in_one_column = pieces[0].as_py() + _down_column_a(distinct.dictionary)
    if not all(name.isalpha() and len(name) < 5 for name in names) or _holds(in_one_column, _OTHER_CELL):
        return None
    places = np.array([_place(name) for name in names], np.int32).take(columns.indices.to_numpy())
    return Cells(rows, places, distinct.indices.to_numpy(), in_one_column, len(distinct.dictionary))


def _down_column_a(contents: pa.Array) -> bytes:
    """Each of `contents` is all that follows a cell's reference, up to the next cell."""
    numbers = pa.array(np.arange(1, len(contents) + 1)).cast(pa.string()).cast(pa.binary())
    cells = pc.binary_join_element_wise(b'<c r="A', numbers, b'"', contents, b"")
    return bytes(pc.binary_join(pa.ListArray.from_arrays([0, len(cells)], cells), b"")[0].as_py())


def _holds(xml: bytes, pattern: str) -> bool:
    return bool(pc.match_substring_regex(pa.scalar(xml), pattern).as_py())


def _row_at(rows: bytes, start: int) -> int:
    found = _REFERENCE.match(rows, start + len(' r="')) if start >= 0 else None
    return int(found[2]) if found else 0


@cache
def _place(name: bytes) -> int:
    return (_place(name[:-1]) + 1) * 26 + name[-1] - ord("A") if name else -1


@cache
def _letters(place: int) -> bytes:
    return letters(place).encode()
