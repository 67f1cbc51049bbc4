"""Small ledgers for tests, saved in each container that depots use. All are synthetic."""

import csv
import io
import zipfile
from datetime import date, datetime
from html import escape
from pathlib import Path

import openpyxl
import xlwt
from odf import opendocument, table, text

from grainweek.ledger import describe, read_ledger, store_answer
from grainweek.settings import Settings
from grainweek.wording import Wording

HEADER = ["磅单号", "日期", "品种", "毛重(kg)", "皮重(kg)", "净重(kg)"]
ROWS = [
    ["RK001", datetime(2026, 10, 12, 8, 5), "玉米", 26520, 9030, 17490],
    ["RK002", datetime(2026, 10, 13, 9, 30), "小麦", 14490, 5190, 9300],
    ["RK003", datetime(2026, 10, 14, 15, 0), "玉米", 25190, 9100, 16090],
]
TIDY = [HEADER, *ROWS]
NETS = [17490, 9300, 16090]


def lines(block):
    """Rows from text with | between the cells. A plain number becomes one."""

    def cell(typed):
        for kind in (int, float):
            try:
                return kind(typed) if str(kind(typed)) == typed else typed
            except ValueError:
                pass
        return typed or None

    return [[cell(each.strip()) for each in line.split("|")] for line in block.strip().splitlines()]


def _sheets(content):
    sheets = content if isinstance(content, dict) else {"Sheet1": content}
    return {name: lines(rows) if isinstance(rows, str) else rows for name, rows in sheets.items()}


def _typed(rows):
    return [["" if cell is None else str(cell) for cell in row] for row in _sheets(rows)["Sheet1"]]


def xlsx(content, name="book.xlsx", edit=None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in _sheets(content).items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    if edit:
        edit(book.worksheets[0])
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    book.save(name)
    return Path(name)


def rewrite(path, change, part="xl/worksheets/sheet1.xml"):
    """Change or add one part of a zipped workbook."""
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    parts[part] = change(parts.get(part, b"").decode()).encode()
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return path


def xls(content, name="book.xls", edit=None):
    book = xlwt.Workbook(encoding="utf-8")
    dated = xlwt.easyxf(num_format_str="yyyy-mm-dd hh:mm")
    for title, rows in _sheets(content).items():
        sheet = book.add_sheet(title, cell_overwrite_ok=True)
        for row, cells in enumerate(rows):
            for place, cell in enumerate(cells):
                sheet.write(row, place, cell, *[dated] * isinstance(cell, date))
    if edit:
        edit(book.get_sheet(0))
    book.save(name)
    return Path(name)


def ods(content, name="book.ods"):
    book = opendocument.OpenDocumentSpreadsheet()
    for title, rows in _sheets(content).items():
        sheet = table.Table(name=title)
        for cells in rows:
            row = table.TableRow()
            for cell in cells:
                if isinstance(cell, date):
                    element = table.TableCell(valuetype="date", datevalue=cell.isoformat())
                elif isinstance(cell, int | float):
                    element = table.TableCell(valuetype="float", value=cell)
                else:
                    element = table.TableCell()
                    element.addElement(text.P(text=cell or ""))
                row.addElement(element)
            sheet.addElement(row)
        book.spreadsheet.addElement(sheet)
    book.save(name)
    return Path(name)


def saved(content, name, encoding="utf-8"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
    return Path(name)


def delimited(rows, name="book.csv", separator=",", encoding="utf-8", **dialect):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, **dialect).writerows(_typed(rows))
    return saved(out.getvalue(), name, encoding)


def html(rows, name="page.xls", encoding="gb18030"):
    body = "".join("<tr>" + "".join(f"<td>{escape(cell)}</td>" for cell in row) + "</tr>\n" for row in _typed(rows))
    return saved(f'<html><meta charset="gb2312"><body><table>{body}</table></body></html>', name, encoding)


def excel_xml(content, name="xml.xls"):
    def cell(value):
        kind = "DateTime" if isinstance(value, date) else "Number" if isinstance(value, int | float) else "String"
        shown = value.isoformat() if kind == "DateTime" else escape(str(value))
        return "<Cell/>" if value is None else f'<Cell><Data ss:Type="{kind}">{shown}</Data></Cell>'

    sheets = "".join(
        f'<Worksheet ss:Name="{title}"><Table>'
        + "".join(f"<Row>{''.join(map(cell, row))}</Row>" for row in rows)
        + "</Table></Worksheet>"
        for title, rows in _sheets(content).items()
    )
    space = "urn:schemas-microsoft-com:office:spreadsheet"
    return saved(f'<?xml version="1.0"?><Workbook xmlns="{space}" xmlns:ss="{space}">{sheets}</Workbook>', name)


PLANS = Path("config/ledgers.yaml")


def read(*paths, **settings):
    """Also proves that every message can be worded in both languages."""
    ledger = read_ledger([Path(path) for path in paths], Settings(**settings), plans=PLANS)
    for language in ("zh", "en"):
        assert describe(ledger, Wording(language))
        assert all(map(Wording(language).text, ledger.corrections))
    return ledger


def whole(content, **settings):
    """Read rows as an xlsx in which nothing may be rejected, and nothing asked."""
    ledger = read(content if isinstance(content, Path) else xlsx(content), **settings)
    assert (errors(ledger), asked(ledger)) == ([], []), said(ledger)
    return ledger


def asked(ledger):
    """Each open doubt's topic, and the choice that is assumed."""
    return [(doubt.id.partition("-")[0], doubt.assumed) for doubt in ledger.doubts]


def answered(path, *values, **settings):
    """The ledger after these answers to its doubts, in turn."""
    for value in values:
        store_answer(PLANS, read(path, **settings).doubts[0], value, Wording("en"))
    return whole(Path(path), **settings)


def column(ledger, name):
    return [None if value != value else value for value in ledger.tickets[name]]


def days(ledger):
    return [f"{time:%Y-%m-%d}" for time in ledger.tickets["time"]]


def _keys(ledger, severity):
    return [
        (problem.message.key.rpartition(".")[2], problem.place and problem.place.row)
        for problem in ledger.problems
        if problem.severity == severity
    ]


def errors(ledger):
    return _keys(ledger, "error")


def warnings(ledger):
    return [key for key, _ in _keys(ledger, "warning")]


def assumed(ledger):
    return [each.values["text"].key.rpartition(".")[2] for each in ledger.assumptions]


def counts(ledger):
    return ledger.rows.counted, ledger.rows.skipped, ledger.rows.rejected


def said(ledger):
    return " ".join(Wording("en").text(problem) for problem in ledger.problems)
