"""xlsx and xlsm. Each slice of a sheet goes to calamine as a small workbook of its own, so that one file uses several
cores and memory stays flat."""

import io
import os
import re
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any
from xml.etree import ElementTree
from xml.sax.saxutils import escape

import fastexcel
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from grainweek.ledger.formats import sheet_xml
from grainweek.ledger.formats.cells import PER_CENT, PLAIN, NumberFormat, number_format, stored_number
from grainweek.ledger.grid import MAX_CELLS, Column, Grid, Ints, Merge, Unreadable, check_cells, check_columns, trim

_BUILT_IN_PERCENT = {"9", "10", "67", "68"}
_MAX_SMALL_PART = 2**26
_MAX_TEXT_BYTES = 2**28
_THREADS = min(os.cpu_count() or 1, 4)
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_BLANK = pa.array([""])
_WORTH_THREADS_BYTES = 2**20


@dataclass(frozen=True)
class _Book:
    """What all slices of a workbook share."""

    styles: str = "<styleSheet/>"
    formatted: Mapping[NumberFormat, Sequence[int]] = field(default_factory=dict)  # the styles of each
    struck_styles: Sequence[int] = ()
    from_1904: bool = False
    zero_is_stale: bool = False


@dataclass(frozen=True)
class _Parsed:
    rows: Ints
    places: Sequence[int]
    codes: Ints  # by column and row: a position in `texts`, of which the first is blank
    texts: pa.StringArray
    hidden_rows: Sequence[int]
    struck: Sequence[tuple[int, int]]


@dataclass
class _Sheet:
    name: str
    part: zipfile.ZipInfo
    hidden: bool
    merges: list[Merge] = field(default_factory=list)
    slices: list[Future[_Parsed]] = field(default_factory=list)


class _AtOnce(Executor):
    """On small sheets, threads would spend their time waiting for each other."""

    def submit(self, work: Callable[..., Any], /, *args: Any, **keywords: Any) -> Future[Any]:
        done = Future[Any]()
        done.set_result(work(*args, **keywords))
        return done


def read_xlsx(archive: zipfile.ZipFile) -> list[Grid]:
    parts = {part.filename.lower().replace("\\", "/"): part for part in archive.infolist()}
    workbook = _xml(archive, parts["xl/workbook.xml"])
    sheets = list(_sheets(workbook, _xml(archive, parts.get("xl/_rels/workbook.xml.rels")), parts))
    _count_cells(archive, sheets)
    styles = _xml(archive, parts["xl/styles.xml"]) if "xl/styles.xml" in parts else ElementTree.Element("")
    book = _Book(
        *_number_formats(styles),
        struck_styles=_struck_styles(styles),
        from_1904=_is_set(workbook, "workbookPr", "date1904"),
        zero_is_stale=_is_set(workbook, "calcPr", "fullCalcOnLoad"),
    )
    is_large = max((sheet.part.file_size for sheet in sheets), default=0) > _WORTH_THREADS_BYTES
    with ThreadPoolExecutor(_THREADS) if is_large else _AtOnce() as pool:
        shared = pool.submit(_shared_strings, archive, parts.get("xl/sharedstrings.xml"))
        waiting: list[Future[_Parsed]] = []
        for sheet in sheets:
            for rows in sheet_xml.sheet_rows(archive.open(sheet.part), sheet.merges):
                sheet.slices.append(pool.submit(_parse_rows, rows, book))
                waiting.append(sheet.slices[-1])
                if len(waiting) > _THREADS + 1:
                    waiting.pop(0).result()
        return [_grid(sheet, shared.result(), book) for sheet in sheets]


def _xml(archive: zipfile.ZipFile, part: zipfile.ZipInfo | None) -> ElementTree.Element:
    if part is None:
        raise Unreadable("damaged")
    if part.file_size > _MAX_SMALL_PART:
        raise Unreadable("packed_too_tightly")
    try:
        return ElementTree.fromstring(archive.read(part))
    except (ElementTree.ParseError, LookupError, ValueError) as error:  # the last two: an encoding that is none
        raise Unreadable("damaged") from error


def _is_set(workbook: ElementTree.Element, tag: str, attribute: str) -> bool:
    return any(each.get(attribute) in ("1", "true") for each in workbook.iterfind(f"{{*}}{tag}"))


def _sheets(
    workbook: ElementTree.Element, relations: ElementTree.Element, parts: dict[str, zipfile.ZipInfo]
) -> Iterator[_Sheet]:
    targets = {each.get("Id"): each for each in relations}
    for sheet in workbook.iterfind("{*}sheets/{*}sheet"):
        key = next((value for name, value in sheet.items() if name.endswith("}id")), "")
        if key and key not in targets:
            raise Unreadable("damaged")
        if key and targets[key].get("Type", "").endswith("/worksheet"):
            path = "xl/" + targets[key].get("Target", "").lower().lstrip("/").removeprefix("xl/")
            if path not in parts:
                raise Unreadable("damaged")
            yield _Sheet(sheet.get("name", ""), parts[path], sheet.get("state", "visible") != "visible")


def _count_cells(archive: zipfile.ZipFile, sheets: Sequence[_Sheet]) -> None:
    """Counting is far quicker than parsing, and is needed only where there is room for too many."""
    if sum(sheet.part.file_size for sheet in sheets) > MAX_CELLS * len("<c><v>1</v></c>"):
        pieces = (piece for sheet in sheets for piece in sheet_xml.cut(archive.open(sheet.part), b"<"))
        for cells in accumulate(piece.count(b"/c>") + piece.count(b":c>") for piece in pieces):
            check_cells(cells)


def _number_formats(styles: ElementTree.Element) -> tuple[str, dict[NumberFormat, list[int]]]:
    """A style sheet with only what tells a date from a number, and the styles whose format scales or has a unit."""
    own = {each.get("numFmtId"): each.get("formatCode", "") for each in styles.iterfind("{*}numFmts/{*}numFmt")}
    used = [style.get("numFmtId", "0") for style in styles.iterfind("{*}cellXfs/{*}xf")]
    formatted = defaultdict(list)
    for style, key in enumerate(used):
        shown = number_format(own[key]) if key in own else PER_CENT if key in _BUILT_IN_PERCENT else PLAIN
        if shown != PLAIN:
            formatted[shown].append(style)
    quoted = {key: escape(code, {'"': "&quot;"}) for key, code in own.items() if code}
    formats = "".join(f'<numFmt numFmtId="{key}" formatCode="{code}"/>' for key, code in quoted.items())
    cell_styles = "".join(f'<xf numFmtId="{key}"/>' for key in used)
    sheet = f"<styleSheet><numFmts>{formats}</numFmts><cellXfs>{cell_styles}</cellXfs></styleSheet>"
    return sheet, formatted


def _struck_styles(styles: ElementTree.Element) -> list[int]:
    fonts = enumerate(styles.iterfind("{*}fonts/{*}font"))
    struck = {
        str(at) for at, font in fonts for mark in font.iterfind("{*}strike") if mark.get("val") not in ("0", "false")
    }
    return [at for at, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf")) if style.get("fontId") in struck]


def _shared_strings(archive: zipfile.ZipFile, part: zipfile.ZipInfo | None) -> pa.Array:
    """Read once for all slices, as one column of inline strings."""
    strings = [pa.array([], pa.string())]
    if part is None:
        return strings[0]
    if part.file_size > _MAX_TEXT_BYTES:
        raise Unreadable("packed_too_tightly")
    stream = archive.open(part)
    head = stream.read(4096)
    root = re.search(rb"<((?:\w+:)?)sst\b[^>]*>", head)
    if not root:
        raise Unreadable("damaged")
    for piece in sheet_xml.cut(stream, b"<%bsi>" % root[1], head[root.end() :]):
        items = piece.replace(b"<" + root[1], b"<").replace(b"</" + root[1], b"</") if root[1] else piece
        items = re.sub(rb"<si\s[^>/]*>", b"<si>", re.sub(rb"<si\s*/>", b"<si></si>", items))
        items = items[: items.rfind(b"</si>") + len(b"</si>")] if b"</si>" in items else b""
        rows = items.replace(b"<si>", b'<row><c t="inlineStr"><is>').replace(b"</si>", b"</is></c></row>")
        strings.append(_calamine(rows, items.count(b"</si>"), _Book()))
    return pa.concat_arrays(strings)


def _parse_rows(xml: bytes, book: _Book) -> _Parsed:
    cells = sheet_xml.distinct_cells(xml)
    texts = _calamine(sheet_xml.retype(cells.xml, list(book.formatted.values()), book.zero_is_stale), cells.count, book)
    has_text = pc.binary_length(texts).to_numpy() > 0
    filled = slice(None) if has_text.all() else has_text.take(cells.codes)
    rows, places = (pa.array(each[filled]).dictionary_encode() for each in (cells.rows, cells.places))
    check_columns(len(places.dictionary))
    check_cells(len(rows.dictionary) * len(places.dictionary))
    codes = np.zeros((len(places.dictionary), len(rows.dictionary)), np.int32)
    codes[places.indices.to_numpy(), rows.indices.to_numpy()] = cells.codes[filled] + 1
    return _Parsed(
        rows.dictionary.to_numpy().astype(np.int64),
        places.dictionary.to_pylist(),
        codes,
        pa.concat_arrays([_BLANK, texts]),
        sheet_xml.hidden_rows(xml),
        sheet_xml.cells_in_styles(xml, book.struck_styles),
    )


def _calamine(rows: bytes, count: int, book: _Book) -> pa.StringArray:
    """One column of `count` cells, all as text: a guessed type would turn each cell of another type into a blank."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("_rels/.rels", _relation("officeDocument", "xl/workbook.xml"))
        archive.writestr("xl/_rels/workbook.xml.rels", _relation("worksheet", "worksheets/sheet.xml"))
        archive.writestr(
            "xl/workbook.xml",
            f'<workbook xmlns:r="{_RELATIONS}"><workbookPr date1904="{book.from_1904:d}"/>'
            '<sheets><sheet name="rows" sheetId="1" r:id="only"/></sheets></workbook>',
        )
        archive.writestr("xl/styles.xml", book.styles)
        with archive.open("xl/worksheets/sheet.xml", "w") as part:
            part.writelines([b"<worksheet><sheetData>", rows, b"</sheetData></worksheet>"])
    try:
        reader = fastexcel.read_excel(packed.getvalue())
        columns = reader.load_sheet(0, header_row=None, skip_rows=0, dtypes="string").to_arrow().columns
    except BaseException as error:
        # The class of a Rust panic cannot be imported.
        if isinstance(error, fastexcel.FastExcelError) or type(error).__name__ == "PanicException":
            raise Unreadable("damaged") from error
        raise
    column = columns[0] if columns else _BLANK[:0]
    if len(column) > count:
        raise Unreadable("damaged")
    return pa.concat_arrays([column, pa.nulls(count - len(column), pa.string())]).fill_null("")


def _relation(kind: str, target: str) -> str:
    return f'<Relationships><Relationship Id="only" Type="{_RELATIONS}/{kind}" Target="{target}"/></Relationships>'


def _grid(sheet: _Sheet, shared: pa.Array, book: _Book) -> Grid:
    slices = [future.result() for future in sheet.slices]
    rows = np.concatenate([parsed.rows for parsed in slices])
    rows = rows if (np.diff(rows) > 0).all() else np.unique(rows)
    places = sorted({place for parsed in slices for place in parsed.places})
    check_columns(len(places))
    check_cells(len(rows) * len(places))
    texts = pa.concat_arrays([parsed.texts for parsed in slices]).dictionary_encode()
    recoded = np.split(texts.indices.to_numpy(), np.cumsum([len(parsed.texts) for parsed in slices]))
    codes = np.zeros((len(places), len(rows)), np.int32)
    for parsed, new_codes in zip(slices, recoded, strict=False):
        at = np.searchsorted(rows, parsed.rows)
        area = slice(at[0], at[-1] + 1) if len(at) and (np.diff(at) == 1).all() else at  # a slice is far quicker
        for column, own in zip(np.searchsorted(places, parsed.places), parsed.codes, strict=True):
            codes[column, area] = np.where(own, new_codes.take(own), codes[column, area])
    written = _written_out(texts.dictionary, shared, list(book.formatted))
    columns = {place: Column.picked(own, written) for place, own in zip(places, codes, strict=True)}
    hidden_rows = [row for parsed in slices for row in parsed.hidden_rows]
    struck = [cell for parsed in slices for cell in parsed.struck]
    return Grid(sheet.name, rows, columns, sheet.merges, sheet.hidden, hidden_rows, book.from_1904, struck).trimmed()


def _written_out(texts: pa.Array, shared: pa.Array, formats: Sequence[NumberFormat]) -> pa.Array:
    readers: dict[str, Callable[[pa.Array], pa.Array]] = {
        sheet_xml.SHARED: lambda indices: _look_up(shared, indices),
        sheet_xml.FORMATTED: lambda cells: pa.array([_formatted(cell, formats) for cell in cells.to_pylist()]),
    }
    for mark, read in readers.items():
        marked = pc.starts_with(texts, mark)
        if marked.true_count:
            texts = pc.replace_with_mask(texts, marked, read(pc.utf8_ltrim(texts.filter(marked), mark + " ")))
    return trim(texts)


def _look_up(shared: pa.Array, indices: pa.Array) -> pa.Array:
    try:
        return shared.take(indices.cast(pa.int32()))
    except (pa.ArrowInvalid, pa.ArrowIndexError) as error:
        raise Unreadable("damaged") from error


def _formatted(cell: str, formats: Sequence[NumberFormat]) -> str:
    position, _, value = cell.partition(";")
    known = position.isdecimal() and int(position) < len(formats)
    return formats[int(position)].show(stored_number(value)) if known else cell
