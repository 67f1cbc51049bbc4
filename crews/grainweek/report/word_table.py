"""A table in Word's XML. It is written whole, because python-docx is slow to fill and style cell by cell."""

from collections.abc import Sequence
from xml.sax.saxutils import escape

from docx.oxml.ns import nsdecls

from grainweek.report.document import Table, TableColumn, cell_text, text_width
from grainweek.report.word_styles import TEXT_WIDTH
from grainweek.wording import Wording

_KEPT_ON_ONE_PAGE = 15  # rows
_WIDEST_TEXT = 90  # characters; longer text wraps
# In twentieths of a point.
_DIGIT = 95
_MARGINS = 150
_NARROWEST_TEXT = 900


def table_xml(table: Table, words: Wording) -> str:
    head = [_heading(column, words) for column in table.columns]
    rows = [head, *([cell_text(cell) for cell in row] for row in (*table.rows, table.total) if row)]
    widths = _widths(table.columns, rows)
    styles = ["Number" if column.numeric else "Cell" for column in table.columns]
    unbroken = len(rows) <= _KEPT_ON_ONE_PAGE and table.columns[-1].numeric
    body = []
    for at, row in enumerate(rows):
        first, last = at == 0, at == len(rows) - 1
        bold = first or (last and table.total is not None)
        keep_with_next = first or (bool(table.notes) if last else unbroken)
        cells = "".join(_cell(*cell, bold, keep_with_next) for cell in zip(row, widths, styles, strict=True))
        body.append(f"<w:tr><w:trPr><w:cantSplit/>{'<w:tblHeader/>' * first}</w:trPr>{cells}</w:tr>")
    grid = "".join(f'<w:gridCol w:w="{width}"/>' for width in widths)
    return (
        f'<w:tbl {nsdecls("w")}><w:tblPr><w:tblStyle w:val="Figures"/><w:tblW w:w="{sum(widths)}" w:type="dxa"/>'
        f'<w:tblLayout w:type="fixed"/><w:tblLook w:val="0020" w:firstRow="1"/></w:tblPr>'
        f"<w:tblGrid>{grid}</w:tblGrid>{''.join(body)}</w:tbl>"
    )


def _heading(column: TableColumn, words: Wording) -> str:
    unit = words.say("report.with_unit", name="", unit=column.unit).strip()
    return f"{column.name}\n{unit}" if column.unit else column.name


def _cell(text: str, width: int, style: str, bold: bool, keep_with_next: bool) -> str:
    lines = "<w:br/>".join(f'<w:t xml:space="preserve">{escape(line)}</w:t>' for line in text.split("\n"))
    return (
        f'<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/><w:vAlign w:val="center"/></w:tcPr>'
        f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{"<w:keepNext/>" * keep_with_next}</w:pPr>'
        f"<w:r>{'<w:rPr><w:b/></w:rPr>' * bold}{lines}</w:r></w:p></w:tc>"
    )


def _widths(columns: Sequence[TableColumn], rows: Sequence[Sequence[str]]) -> list[int]:
    """Where the page is too narrow, the columns of text give way: a figure should not wrap."""
    wanted = [
        _MARGINS + _DIGIT * min(_WIDEST_TEXT, max(1 + max(map(text_width, heading.split())), *map(text_width, cells)))
        for heading, *cells in zip(*rows, strict=True)
    ]
    figures = sum(width for width, column in zip(wanted, columns, strict=True) if column.numeric)
    squeeze = min(1, (TEXT_WIDTH.twips - figures) / (sum(wanted) - figures))
    widths = [
        width if column.numeric else max(_NARROWEST_TEXT, width * squeeze)
        for width, column in zip(wanted, columns, strict=True)
    ]
    return [int(TEXT_WIDTH.twips * width / sum(widths)) for width in widths]
