"""Excel 95 to 2003. xlrd is pure Python, so a damaged file cannot abort the process."""

import io
from typing import Any

import xlrd

from grainweek.ledger.formats.cells import Cells, is_percent_format, number_text
from grainweek.ledger.grid import Grid, Merge, Unreadable


def read_xls(content: bytes) -> list[Grid]:
    # An xlsx with a password is wrapped in the same container as an xls.
    if "EncryptedPackage".encode("utf-16-le") in content:
        raise Unreadable("encrypted")
    try:
        book = xlrd.open_workbook(
            file_contents=content,
            logfile=io.StringIO(),
            formatting_info=True,
            ragged_rows=True,
            ignore_workbook_corruption=True,  # many web exports mark their sectors wrongly, and Excel opens them
        )
    except xlrd.XLRDError as error:
        raise Unreadable("encrypted" if "encrypted" in str(error) else "damaged") from error
    percent_formats = {key for key, each in book.format_map.items() if is_percent_format(each.format_str or "")}
    percent_styles = {style.xf_index for style in book.xf_list if style.format_key in percent_formats}
    return [_read_sheet(sheet, percent_styles, book.datemode) for sheet in book.sheets()]


def _read_sheet(sheet: Any, percent_styles: set[int], date_mode: int) -> Grid:
    cells = Cells(
        merges=[Merge(top + 1, left, bottom, right - 1) for top, bottom, left, right in sheet.merged_cells],
        hidden_rows=[row + 1 for row, about in sheet.rowinfo_map.items() if about.hidden],
    )
    for row in range(sheet.nrows):
        for place, cell in enumerate(sheet.row(row)):
            cells.add(row + 1, place, _text(cell, cell.xf_index in percent_styles, date_mode))
    return cells.grid(sheet.name, hidden=bool(sheet.visibility), from_1904=bool(date_mode))


def _text(cell: Any, percent: bool, date_mode: int) -> str:
    if cell.ctype == xlrd.XL_CELL_DATE and 0 <= cell.value < 100_000:
        return f"{xlrd.xldate_as_datetime(cell.value, date_mode):%Y-%m-%d %H:%M:%S.%f}".removesuffix(".000000")
    if cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
        return number_text(cell.value, percent)
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return str(xlrd.error_text_from_code.get(cell.value, "#N/A"))
    return str(cell.value)
