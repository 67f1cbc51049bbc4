from datetime import datetime
from io import BytesIO
from zipfile import ZipFile

import docx
import lxml.etree
import pytest
from python_calamine import CalamineWorkbook

from grainweek.report import render, ticket_sheet
from tests.report.reports import SETTINGS, report_of, workbook


@pytest.fixture(scope="module")
def files():
    return render(report_of(language="zh", **SETTINGS), ["xlsx", "docx"])


def charts(content):
    with ZipFile(BytesIO(content)) as package:
        names = sorted(name for name in package.namelist() if "/charts/chart" in name)
        return [lxml.etree.fromstring(package.read(name)) for name in names]


def test_word_is_fit_to_file(files):
    document = docx.Document(BytesIO(files["report.docx"]))
    headings = [each.text for each in document.paragraphs if each.style.name == "Heading 1"]
    assert headings[0] == "摘要" and {"入库", "出库", "库存"} <= set(headings)
    assert "制表" in document.paragraphs[-1].text and "审核" in document.paragraphs[-1].text
    assert 'w:instr="PAGE"' in document.sections[0].footer._element.xml
    assert round(document.sections[0].page_height.cm, 1) == 29.7
    assert 'w:eastAsia="宋体"' in document.styles["Normal"].element.xml
    assert [cell.text for cell in document.tables[1].rows[1].cells][:3] == ["玉米", "7", "149.87"]
    assert all("tblHeader" in table.rows[0]._tr.xml for table in document.tables)


@pytest.mark.parametrize("name", ["report.docx", "report.xlsx"])
def test_charts_are_native_and_hold_real_text(files, name):
    daily, *others = charts(files[name])
    assert len(others) == 4
    maize = daily.find(".//{*}ser")
    assert maize.findtext("{*}tx/{*}v") == "玉米"
    assert maize.find(".//{*}srgbClr").get("val") == "E69F00"
    assert [float(value.text) for value in maize.iterfind("{*}val//{*}v")][:2] == [21.02, 21.15]


def test_a_workbooks_charts_point_at_the_cells_that_hold_their_values(files):
    book = workbook(files["report.xlsx"])
    for chart in charts(files["report.xlsx"]):
        for reference in chart.iter("{*}numRef"):
            sheet, cells = reference.findtext("{*}f").split("!")
            held = [cell.value for (cell,) in book[sheet.strip("'")][cells.replace("$", "")]]
            assert held == pytest.approx([float(value.text) for value in reference.iter("{*}v")])


def test_lists_are_frozen_filtered_and_typed(files):
    book = workbook(files["report.xlsx"])
    assert {"摘要", "分品种入库", "分日入库", "分仓入库", "分品种库存", "磅单明细"} <= set(book.sheetnames)
    for sheet in book.worksheets[1:-1]:
        assert sheet.freeze_panes == "B2" and sheet.auto_filter.ref.startswith("A1:"), sheet.title
    days = book["分日入库"]
    assert (days["A2"].value, days["B2"].value, days["C2"].value) == (datetime(2026, 10, 12), 2, 33.72)
    assert days["C2"].number_format == "#,##0.00"
    assert days.auto_filter.ref.endswith("8") and days["A10"].value == "合计"


def test_the_periods_tickets_come_with_their_source_rows(files):
    by_openpyxl = list(workbook(files["report.xlsx"])["磅单明细"].values)
    by_calamine = (
        CalamineWorkbook.from_filelike(BytesIO(files["report.xlsx"])).get_sheet_by_name("磅单明细").to_python()
    )
    for header, *rows in (by_openpyxl, by_calamine):
        assert len(rows) == 15
        maize = dict(zip(header, rows[1], strict=True))
        assert (maize["磅单号"], maize["日期"], maize["品种"]) == ("T00018", datetime(2026, 10, 12, 9), "玉米")
        assert (maize["净重（公斤）"], maize["单价（元/吨）"]) == (21_020, 2_300)
        assert (maize["来源文件"], maize["工作表"], maize["行号"]) == ("ledger.xlsx", "Sheet1", 19)
        assert "毛重（公斤）" not in header


def test_more_tickets_than_a_sheet_holds_go_on_to_another(monkeypatch):
    monkeypatch.setattr(ticket_sheet, "_MOST_ROWS", 10)
    book = workbook(render(report_of(), ["xlsx"])["report.xlsx"])
    assert (book["Tickets"].max_row, book["Tickets 2"].max_row) == (11, 6)
