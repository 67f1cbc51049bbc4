"""xlsx and xlsm: measured first, then parsed by calamine."""

import io
import re
import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from xml.etree import ElementTree

import fastexcel
import numpy as np
import pyarrow as pa

from grainweek.ledger.formats.cells import is_percent_format, number_text
from grainweek.ledger.formats.xlsx_scan import Scan, chunks, close_up, regular, scan_sheet
from grainweek.ledger.grid import Column, Grid, Ints, Unreadable, check_cells

_BUILT_IN_PERCENT = {"9", "10", "67", "68"}
_MAX_TEXT_BYTES = 300 * 2**20
_MAX_SMALL_PART = 2**26


@dataclass
class _Sheet:
    name: str
    part: zipfile.ZipInfo
    hidden: bool
    scan: Scan = field(default_factory=Scan)
    origin: tuple[list[int], list[int]] | None = None  # the true rows and places, once the cells are closed up


def read_xlsx(archive: zipfile.ZipFile, content: bytes) -> list[Grid]:
    parts = {part.filename.lower().replace("\\", "/"): part for part in archive.infolist()}
    workbook = _xml(archive, parts["xl/workbook.xml"])
    sheets = list(_sheets(workbook, _xml(archive, parts["xl/_rels/workbook.xml.rels"]), parts))
    percent_styles = _percent_styles(_xml(archive, parts["xl/styles.xml"])) if "xl/styles.xml" in parts else []
    zero_is_stale = _is_set(workbook, "calcPr", "fullCalcOnLoad")
    rewritten = {}
    for sheet in sheets:
        sheet.scan = scan_sheet(chunks(archive.open(sheet.part)), percent_styles, zero_is_stale)
        if sheet.scan.scattered:
            pieces = list(regular(chunks(archive.open(sheet.part))))
            sheet.scan = scan_sheet(pieces, percent_styles, zero_is_stale)
            sheet.origin = close_up(pieces)
            rewritten[sheet.part.filename] = pieces
    check_cells(sum(sheet.scan.cells for sheet in sheets))
    if "xl/sharedstrings.xml" in parts:
        _check_shared_text(archive, parts["xl/sharedstrings.xml"], sheets)
    reader = fastexcel.read_excel(_repack(archive, rewritten) if rewritten else content)
    from_1904 = _is_set(workbook, "workbookPr", "date1904")
    return [_load(reader, sheet, from_1904) for sheet in sheets]


def _xml(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> ElementTree.Element:
    if part.file_size > _MAX_SMALL_PART:
        raise Unreadable("packed_too_tightly")
    with archive.open(part) as stream:
        return ElementTree.parse(stream).getroot()


def _is_set(workbook: ElementTree.Element, tag: str, attribute: str) -> bool:
    return any(each.get(attribute) in ("1", "true") for each in workbook.iterfind(f"{{*}}{tag}"))


def _sheets(
    workbook: ElementTree.Element, relations: ElementTree.Element, parts: dict[str, zipfile.ZipInfo]
) -> Iterator[_Sheet]:
    targets = {each.get("Id"): each for each in relations}
    for sheet in workbook.iterfind("{*}sheets/{*}sheet"):
        relation = targets.get(next((value for name, value in sheet.items() if name.endswith("}id")), None))
        if relation is not None and relation.get("Type", "").endswith("/worksheet"):
            path = "xl/" + relation.attrib["Target"].lower().lstrip("/").removeprefix("xl/")
            yield _Sheet(sheet.attrib["name"], parts[path], sheet.get("state", "visible") != "visible")


def _percent_styles(styles: ElementTree.Element) -> list[int]:
    own = {each.get("numFmtId"): each.get("formatCode", "") for each in styles.iterfind("{*}numFmts/{*}numFmt")}
    percent = (_BUILT_IN_PERCENT - own.keys()) | {key for key, code in own.items() if is_percent_format(code)}
    return [at for at, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf")) if style.get("numFmtId") in percent]


def _check_shared_text(archive: zipfile.ZipFile, part: zipfile.ZipInfo, sheets: list[_Sheet]) -> None:
    """calamine copies a shared string into every cell that uses it, and reserves room for as many as are declared."""
    with archive.open(part) as stream:
        declared = re.search(rb"""uniqueCount=["'](\d+)""", stream.read(4096))
    if part.file_size > _MAX_TEXT_BYTES or (declared and int(declared[1]) > part.file_size + 10**6):
        raise Unreadable("packed_too_tightly")
    pieces = chunks(archive.open(part), b"si>")
    sizes = [len(text) for piece in pieces for text in re.split(rb"</(?:\w+:)?si>|<si/>", piece)[:-1]]
    if max(sizes[1:] + [size - 300 for size in sizes[:1]], default=0) * sum(s.scan.cells for s in sheets) < 2**30:
        return
    uses = Counter[bytes]()
    for sheet in sheets:
        for chunk in chunks(archive.open(sheet.part)):
            uses.update(re.findall(rb"""t=["']s["'][^>]*>\s*<(?:\w+:)?v>(\d+)""", chunk))
    if sum(sizes[int(index)] * times for index, times in uses.items()) > 2 * _MAX_TEXT_BYTES:
        raise Unreadable("packed_too_tightly")


def _repack(archive: zipfile.ZipFile, rewritten: dict[str, list[bytes]]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as copy:
        for name in dict.fromkeys(archive.namelist()):
            with copy.open(name, "w") as part:
                part.writelines(rewritten.pop(name) if name in rewritten else [archive.read(name)])
    return packed.getvalue()


def _load(reader: fastexcel.ExcelReader, sheet: _Sheet, from_1904: bool) -> Grid:
    scan = sheet.scan
    cells: dict[int, Any] = {}
    if scan.cells:
        # As text, since a guessed type would turn each cell of another type into a blank.
        loaded = reader.load_sheet(sheet.name, header_row=None, skip_rows=0, dtypes="string")
        places = [column.absolute_index for column in loaded.selected_columns]
        cells = dict(zip(places, loaded.to_arrow().columns, strict=True))
        del loaded
    height = max(map(len, cells.values()), default=0)
    if sheet.origin:
        rows: Ints = np.array(sheet.origin[0], np.int64)
        cells = {sheet.origin[1][place]: column for place, column in cells.items()}
    else:
        rows = np.arange(1, max([height, *(row for row, _ in scan.marked)]) + 1)
    padding = pa.nulls(len(rows) - height, pa.string())
    columns = {place: Column.of(pa.concat_arrays([each.cast(pa.string()), padding])) for place, each in cells.items()}
    _show_percent(columns, rows, scan.percent)
    _show_marks(columns, rows, scan.marked)
    ordered = dict(sorted(columns.items()))
    return Grid(sheet.name, rows, ordered, scan.merges, sheet.hidden, scan.hidden_rows, from_1904).trimmed()


def _show_percent(columns: dict[int, Column], rows: Ints, cells: list[tuple[int, int]]) -> None:
    def as_percent(text: str) -> str:
        return number_text(float(text), percent=True) if re.fullmatch(r"-?\d+\.?\d*", text) else text

    at = np.array(cells, np.int64).reshape(-1, 2)
    for place in set(at[:, 1].tolist()) & columns.keys():
        plain = ~np.isin(rows, at[at[:, 1] == place, 0])
        columns[place] = columns[place].where(plain, columns[place].renamed(as_percent))


def _show_marks(columns: dict[int, Column], rows: Ints, marked: dict[tuple[int, int], str]) -> None:
    grouped = defaultdict(list)
    for (row, place), text in marked.items():
        grouped[place, text].append(row)
    for (place, text), own_rows in grouped.items():
        column = columns.get(place, Column.repeat("", len(rows)))
        columns[place] = column.where(~np.isin(rows, own_rows), Column.repeat(text, len(rows)))
