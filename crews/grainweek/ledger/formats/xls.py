"""Excel 95 to 2003. xlrd is pure Python, so a damaged file cannot abort the process."""

import io
import struct
from typing import Any

import xlrd
from xlrd.compdoc import CompDocError

from grainweek.encoding import CODE_PAGES, best_reading
from grainweek.ledger.formats.cells import PLAIN, Cells, NumberFormat, number_format
from grainweek.ledger.grid import Grid, Merge, Unreadable

# xlrd checks little, so damage surfaces as whatever its parsing trips over.
_XLRD_ERRORS = (
    xlrd.XLRDError, CompDocError, struct.error, AssertionError, LookupError, ValueError, TypeError, AttributeError,
    ArithmeticError, RecursionError,
)  # fmt: skip
_EXCEL_97, _WESTERN = 80, 1252


def read_xls(content: bytes) -> list[Grid]:
    # An xlsx with a password is wrapped in the same container as an xls.
    if "EncryptedPackage".encode("utf-16-le") in content:
        raise Unreadable("encrypted")
    book = _open(content, "latin_1")
    if book.biff_version < _EXCEL_97:
        # Old scale software writes its own code page's text, and names none or the Western one.
        book = _open(content, _encoding_of(book) if book.codepage in (None, _WESTERN) else None)
    codes = {key: each.format_str or "" for key, each in book.format_map.items()}
    formats = {style.xf_index: number_format(codes.get(style.format_key, "")) for style in book.xf_list}
    struck_fonts = {font.font_index for font in book.font_list if font.struck_out}
    struck = {style.xf_index for style in book.xf_list if style.font_index in struck_fonts}
    return [_read_sheet(sheet, formats, struck, book.datemode) for sheet in book.sheets()]


def _open(content: bytes, encoding: str | None) -> Any:
    try:
        return xlrd.open_workbook(
            file_contents=content,
            logfile=io.StringIO(),
            formatting_info=True,
            ragged_rows=True,
            encoding_override=encoding,
            ignore_workbook_corruption=True,  # many web exports mark their sectors wrongly, and Excel opens them
        )
    except _XLRD_ERRORS as error:
        raise Unreadable("encrypted" if "encrypted" in str(error) else "damaged") from error


def _encoding_of(book: Any) -> str:
    cells = (cell for sheet in book.sheets() for row in sheet.get_rows() for cell in row)
    texts = dict.fromkeys(cell.value for cell in cells if cell.ctype == xlrd.XL_CELL_TEXT and not cell.value.isascii())
    return best_reading(" ".join([*texts, *book.sheet_names()]).encode("latin_1", "ignore"), CODE_PAGES).encoding


def _read_sheet(sheet: Any, formats: dict[int, NumberFormat], struck: set[int], date_mode: int) -> Grid:
    cells = Cells(
        merges=[Merge(top + 1, left, bottom, right - 1) for top, bottom, left, right in sheet.merged_cells],
        hidden_rows=[row + 1 for row, about in sheet.rowinfo_map.items() if about.hidden],
    )
    for row in range(sheet.nrows):
        for place, cell in enumerate(sheet.row(row)):
            cells.add(row + 1, place, _text(cell, formats.get(cell.xf_index, PLAIN), date_mode))
            if cell.xf_index in struck:
                cells.struck.append((row + 1, place))
    return cells.grid(sheet.name, hidden=bool(sheet.visibility), from_1904=bool(date_mode))


def _text(cell: Any, shown: NumberFormat, date_mode: int) -> str:
    if cell.ctype == xlrd.XL_CELL_DATE and 0 <= cell.value < 100_000:
        return f"{xlrd.xldate_as_datetime(cell.value, date_mode):%Y-%m-%d %H:%M:%S.%f}".removesuffix(".000000")
    if cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
        return shown.show(cell.value)
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return str(xlrd.error_text_from_code.get(cell.value, "#N/A"))
    return str(cell.value).encode(errors="replace").decode()  # half a surrogate pair is no text
