"""One cheap pass over a sheet's XML, before calamine sees it.

calamine allocates the whole rectangle that a sheet's cells span, and aborts the process when it cannot. It also shows
no merged ranges, hidden rows, formulas or formats. Parsing the XML for these would double the time, so bytes are
searched, and a pattern runs only on a chunk that holds its marker.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import IO

from grainweek.ledger.grid import UNCALCULATED, Merge, Unreadable, check_cells, letters

_CHUNK = 2**21
_LONGEST_ROW = 2**24

_ROW_OR_CELL = re.compile(rb"<((?:\w+:)?)(row|c)((?:\s[^>]*?)?)(/?)>")
_REFERENCE = re.compile(rb"""\sr\s*=\s*["']\$?([A-Za-z]*)\$?(\d+)["']""")
_IRREGULAR = re.compile(rb"""r(?:\s+=|=(?:[\s']|"(?:[a-z$]|[A-Z]{3}|[A-Z]{0,2}\d{7})))""")
_BEYOND_Z = re.compile(rb' r="([A-Z]{2})\d')
_UNUSUAL = re.compile(rb' r=(?:\'|"(?:[a-z$]|[A-Z]{2}|[A-Z]?\d{7}))')
_HIDDEN = re.compile(rb"""<(?:\w+:)?row\s[^>]*?hidden=["'][1t][^>]*""")
_MERGED = re.compile(rb"""mergeCell\s+ref=["']([A-Z]+)(\d+):([A-Z]+)(\d+)""")
_ERROR = re.compile(rb"""t=["']e["'][^>]*>(?:<[^>]*f\b[^>]*/>|<[^>]*f\b[^>]*>[^<]*<[^>]*>)?<(?:\w+:)?v>([^<]+)""")
_FORMULA_END = rb"(?:</(?:\w+:)?f>|<(?:\w+:)?f\s[^>]*/>)\s*"
_NO_RESULT = rb"</(?:\w+:)?c>|<(?:\w+:)?v\s*/>|<(?:\w+:)?v></"


@dataclass
class Scan:
    """Cells are given as (row, place), with rows from 1 and places from 0."""

    cells: int = 0
    height: int = 0
    width: int = 26
    irregular: bool = False
    merges: list[Merge] = field(default_factory=list)
    hidden_rows: list[int] = field(default_factory=list)
    marked: dict[tuple[int, int], str] = field(default_factory=dict)
    percent: list[tuple[int, int]] = field(default_factory=list)

    @property
    def scattered(self) -> bool:
        """Whether the rectangle may be far larger than its cells need."""
        return self.irregular or self.height * self.width > 3 * self.cells + 3_000_000


def chunks(part: IO[bytes], end: bytes = b"row>") -> Iterator[bytes]:
    """Pieces that each stop at an element's end. Reading to the last also proves the part's stated size and checksum."""
    rest = b""
    while piece := part.read(_CHUNK):
        whole = rest + piece
        cut = whole.rfind(end) + len(end) if end in whole else 0
        rest = whole[cut:]
        if len(rest) > _LONGEST_ROW:
            raise Unreadable("packed_too_tightly")
        yield whole[:cut]
    yield rest


def scan_sheet(pieces: Iterable[bytes], percent_styles: Collection[int], zero_is_stale: bool) -> Scan:
    """`zero_is_stale`: the file's writer stores 0 for every formula, and asks Excel to calculate on opening."""
    scan = Scan()
    uncalculated = re.compile(_FORMULA_END + rb"(?:" + _NO_RESULT + rb"|<v>0</v>" * zero_is_stale + rb")")
    styles = b"|".join(b"%d" % style for style in percent_styles)
    percent = re.compile(rb"""s=["'](?:%b)["'][^>/]*>""" % styles)
    ended = False
    for chunk in pieces:
        _measure(scan, chunk)
        ended = ended or b"worksheet>" in chunk[-4096:] or b"sheetData/>" in chunk[:4096]
        if b"hidden=" in chunk:
            scan.hidden_rows += [int(at[2]) for tag in _HIDDEN.findall(chunk) if (at := _REFERENCE.search(tag))]
        if b"mergeCell " in chunk:
            found = _MERGED.findall(chunk)
            scan.merges += [Merge(int(top), _place(a), int(end), _place(b)) for a, top, b, end in found]
        if b"#" in chunk and b"v>#" in chunk:
            scan.marked.update((at, match[1].decode()) for at, match in _cells_with(_ERROR, chunk))
        if b"f" in chunk and (b"f>" in chunk or b"<f " in chunk):
            # A formula that gives the empty text is calculated, and is typed as a string.
            unworked = _cells_with(uncalculated, chunk, unless=b't="str"')
            scan.marked.update((at, UNCALCULATED) for at, _ in unworked)
        if styles:
            scan.percent += [at for at, _ in _cells_with(percent, chunk)]
    if not ended:
        raise Unreadable("damaged")
    return scan


def _measure(scan: Scan, chunk: bytes) -> None:
    scan.cells += chunk.count(b"c>")
    check_cells(scan.cells)
    if _UNUSUAL.search(chunk):
        scan.irregular |= bool(_IRREGULAR.search(chunk))
        scan.width = max([scan.width, *(_place(name) + 1 for name in set(_BEYOND_Z.findall(chunk)))])
        # Rows that are out of order escape `height`. Within 26 columns they can do no harm.
        scan.irregular |= bool(re.search(rb' r="[A-Z]*\d{%d}' % (len(str(_last_row(chunk))) + 1), chunk))
    scan.height = max(scan.height, _last_row(chunk))
    for tag in (b"<c", b":c"):
        if (first := re.search(tag + rb"[\s>/][^>]*", chunk[:65_536])) and b' r="' not in first[0]:
            scan.irregular = True


def _last_row(chunk: bytes) -> int:
    found = _REFERENCE.match(chunk, max(chunk.rfind(b' r="'), 0))
    return int(found[2]) if found else 0


def _cells_with(
    pattern: re.Pattern[bytes], chunk: bytes, unless: bytes = b"\0"
) -> Iterator[tuple[tuple[int, int], re.Match[bytes]]]:
    """Each match, with the cell whose tag or content it ends in."""
    opening = b"<c " if b"<c " in chunk[:65_536] else b":c "
    for match in pattern.finditer(chunk):
        start = chunk.rfind(opening, max(match.start() - 20_000, 0), match.start())
        if start < 0 or chunk.find(b"c>", start, match.start()) >= 0 or chunk.find(b"row ", start, match.start()) >= 0:
            continue
        tag = chunk[start : chunk.find(b">", start)]
        if unless not in tag and (at := _REFERENCE.search(tag)) and at[1]:
            yield (int(at[2]), _place(at[1])), match


@cache
def _place(name: bytes) -> int:
    return (_place(name[:-1]) + 1) * 26 + (name[-1] & 31) - 1 if name else -1


def regular(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """The same XML with no empty cells, and with each reference written out in the usual way."""
    row, place = 0, -1

    def rewrite(match: re.Match[bytes]) -> bytes:
        nonlocal row, place
        prefix, tag, attributes, empty = match.groups()
        at = _REFERENCE.search(attributes)
        others = attributes[: at.start()] + attributes[at.end() :] if at else attributes
        if tag == b"row":
            row, place = int(at[2]) if at else row + 1, -1
            return b'<%brow r="%d"%b%b>' % (prefix, row, others, empty)
        place = _place(at[1]) if at else place + 1
        own_row = int(at[2]) if at else row
        return b"" if empty else b'<%bc r="%b%d"%b>' % (prefix, _letters(place), own_row, others)

    return (_ROW_OR_CELL.sub(rewrite, chunk) for chunk in pieces)


def close_up(pieces: list[bytes]) -> tuple[list[int], list[int]]:
    """Move regular cells together, in place. Returns the rows and places that they came from."""
    cell = re.compile(rb'(?<=c r=")([A-Z]+)(\d+)')
    names, numbers = set[bytes](), set[bytes]()
    for chunk in pieces:
        names.update(re.findall(rb'c r="([A-Z]+)', chunk))
        numbers.update(re.findall(rb'c r="[A-Z]+(\d+)', chunk))
    check_cells(len(names) * len(numbers))
    rows, places = sorted(map(int, numbers)), sorted(map(_place, names))
    new_row = {b"%d" % old: b"%d" % new for new, old in enumerate(rows, 1)}
    new_name = {_letters(old): _letters(new) for new, old in enumerate(places)}
    for index, chunk in enumerate(pieces):
        pieces[index] = cell.sub(lambda match: new_name[match[1]] + new_row[match[2]], chunk)
    return rows, places


@cache
def _letters(place: int) -> bytes:
    return letters(place).encode()
