"""Styled, typed cells and filtered tables in a workbook. Text is never a formula or a link."""

import math
import shutil
import tempfile
from collections.abc import Sequence

from openpyxl import Workbook
from openpyxl.cell import Cell as SheetCell
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.header_footer import HeaderFooterItem
from openpyxl.worksheet.worksheet import Worksheet

from grainweek.locales import Message
from grainweek.problems import UserError
from grainweek.report.document import Cell, DayCell, Number, Table, cell_text, text_width

_WIDEST_COLUMN = 60
_MEASURED_ROWS = 200
# In points.
_LINE_HEIGHT = 14
_TALLEST_ROW = 409
_SCRATCH_BYTES = 32 * 2**20


def blank_workbook() -> Workbook:
    """openpyxl keeps each sheet in a temporary file, and fails beyond catching when that cannot be written."""
    if shutil.disk_usage(scratch := tempfile.gettempdir()).free < _SCRATCH_BYTES:
        raise UserError(Message("report.no_scratch", folder=scratch))
    workbook = Workbook(write_only=True)
    workbook.properties.creator = "grainweek"
    wrapped = Alignment(vertical="top", wrap_text=True)
    for style in (
        NamedStyle("Report title", _font(16, bold=True)),
        NamedStyle("Report heading", _font(12, "1F5B57", bold=True)),
        NamedStyle("Report text", _font(), alignment=wrapped),
        NamedStyle("Report cell", _font(), alignment=Alignment("left", "top", wrap_text=True, indent=1)),
        NamedStyle("Report number", _font(), alignment=wrapped),
        NamedStyle("Report aside", _font(9, "59666B"), alignment=wrapped),
        NamedStyle("Report note", _font(9, "59666B")),
        NamedStyle("Report notice", _font(10, "7A5200"), PatternFill("solid", "FCF8EA"), alignment=wrapped),
        NamedStyle("Report warning", _font(10, "A8321C", bold=True), PatternFill("solid", "FBEEEA"), alignment=wrapped),
        NamedStyle("Report total", _font(bold=True), border=Border(top=Side("thin")), alignment=wrapped),
        NamedStyle(
            "Report header",
            _font(10, "FFFFFF", bold=True),
            PatternFill("solid", "1F5B57"),
            alignment=Alignment("center", "center", wrap_text=True),
        ),
    ):
        workbook.add_named_style(style)
    return workbook


def _font(size: int = 10, colour: str = "1D2629", bold: bool = False) -> Font:
    return Font("Arial", size, b=bold, color=colour)


def add_sheet(workbook: Workbook, name: str, widths: Sequence[float]) -> Worksheet:
    sheet: Worksheet = workbook.create_sheet(name)
    for at, width in enumerate(widths, 1):
        sheet.column_dimensions[get_column_letter(at)].width = width
    sheet.page_setup.paperSize = Worksheet.PAPERSIZE_A4
    sheet.page_setup.fitToHeight = 0
    sheet.page_setup.fitToPage = True
    return sheet


def add_list(workbook: Workbook, name: str, headings: Sequence[str], lengths: Sequence[int], rows: int) -> Worksheet:
    """A sheet with a frozen header and filters over `rows` rows to come. `lengths` are its columns' longest texts."""
    widths = [
        min(_WIDEST_COLUMN, max(length + 4, min(text_width(heading), 12) + 5))
        for heading, length in zip(headings, lengths, strict=True)
    ]
    sheet = add_sheet(workbook, name, widths)
    sheet.page_setup.orientation = "landscape"
    sheet.oddHeader = HeaderFooterItem()
    sheet.oddHeader.center.text = "&A"  # the sheet's name
    sheet.print_title_rows = "1:1"
    sheet.freeze_panes = "B2"
    sheet.row_dimensions[1].height = 32
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(headings))}{rows + 1}"
    sheet.append([cell(sheet, heading, "header") for heading in headings])
    return sheet


def add_table(workbook: Workbook, name: str, table: Table, headings: Sequence[str]) -> None:
    measured = [*table.rows[:_MEASURED_ROWS], *filter(None, [table.total])]
    lengths = [max(text_width(cell_text(each)) for each in column) for column in zip(*measured, strict=True)]
    sheet = add_list(workbook, name, headings, lengths or [0] * len(headings), len(table.rows))
    for at, row in enumerate(table.rows, 2):
        longest = max((each for each in row if isinstance(each, str)), key=text_width, default="")
        sheet.row_dimensions[at].height = row_height(longest, _WIDEST_COLUMN - 4)
        sheet.append([cell(sheet, each) for each in row])
    if table.total:
        sheet.append([])  # or Excel would sort and filter the total with the rows
        sheet.append([cell(sheet, each, "total") for each in table.total])
    for note in filter(None, table.notes):
        sheet.append([])
        sheet.append([cell(sheet, note, "note")])


def row_height(text: str, width: int) -> float:
    """Spreadsheets do not reliably fit a row to wrapped text. A Latin letter is narrower than a digit."""
    lines = sum(math.ceil((text_width(line) - len(line) / 10) / width) for line in text.split("\n"))
    return min(_TALLEST_ROW, max(lines, 1) * _LINE_HEIGHT + 3)


def cell(sheet: Worksheet, content: Cell, style: str = "cell") -> SheetCell:
    made: SheetCell = WriteOnlyCell(sheet)
    made.style = "Report number" if style == "cell" and isinstance(content, Number) else f"Report {style}"
    match content:
        case Number():
            made.value = round(content.value, 9)
            made.number_format = number_format(content)
        case DayCell():
            made.value = content.date
            made.number_format = "yyyy-mm-dd"
        case str() if content:
            made.value = content
            made.data_type = "s"
            made.quotePrefix = content[0] in "=+-@"  # stays text even after someone edits the cell
    return made


def number_format(number: Number) -> str:
    digits = "#,##0" + ("." + "0" * number.decimals if number.decimals else "")
    shown = f'{digits}" {number.unit}"' if number.unit else digits
    return f"+{shown};-{shown};{shown}" if number.signed else shown
