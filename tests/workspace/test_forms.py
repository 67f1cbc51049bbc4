"""The office's own forms, typed as a clerk would, on a group that takes in 280 t a week."""

import shutil
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import docx
import openpyxl
import pytest
import xlsxwriter

from grainweek.cli import run
from grainweek.delivery.letter import report_letter
from grainweek.workspace.forms import example_forms
from tests.report.reports import seen
from tests.workspace.groups import W42, report, workspace, write_group, write_site

FORMS = Path("config/templates")


@pytest.fixture(autouse=True)
def group():
    write_group()
    FORMS.mkdir(parents=True)


def word_form(*paragraphs, rows=()):
    form = docx.Document()
    for text in paragraphs:
        form.add_paragraph(text)
    table = form.add_table(0, len(rows[0]) if rows else 1)
    for row in rows:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    form.save(FORMS / "简报.docx")


def filled_word():
    return docx.Document(BytesIO(report(W42).files["简报.docx"]))


def filled_sheet():
    return openpyxl.load_workbook(BytesIO(report(W42).files["报表.xlsx"])).active


def test_placeholders_are_queries_in_any_order_and_either_language():
    expected = {
        "{{玉米 入库 净重 吨}}": "280.00",
        "｛｛吨　净重　入库玉米｝｝": "280.00",
        "{{maize intake net t whole}}": "280",
        "{{累计 入库 车数}}": "42",
        "{{东库 本月 入库 净重 万斤}}": "72.00",
        "{{上周 入库 净重 公斤}}": "280,000",
        "{{入库 净重 环比 1位小数}}": "0.0",
        "{{小麦 入库 净重 吨}}": "—",
        "{{玉米 期末库存 吨}}": "—",
        "{{入库 水分}}": "—",
        "{{年}}年第{{周次}}周": "2026年第42周",
    }
    word_form(*expected)
    assert dict(zip(expected, (each.text for each in filled_word().paragraphs), strict=True)) == expected


def test_a_placeholder_cut_into_runs_keeps_the_styles_around_it():
    form = docx.Document()
    paragraph = form.add_paragraph()
    for text, bold in (("共", None), ("{{入库 ", True), ("车数}", None), ("}车", None)):
        paragraph.add_run(text).bold = bold
    form.sections[0].header.paragraphs[0].text = "第{{周次}}周"
    form.save(FORMS / "简报.docx")
    filled = filled_word()
    assert [(run.text, run.bold) for run in filled.paragraphs[0].runs if run.text] == [
        ("共", None),
        ("14", True),
        ("车", None),
    ]
    assert filled.sections[0].header.paragraphs[0].text == "第42周"


def test_a_row_is_repeated_for_each_site():
    word_form(rows=[["{{每 库点}}", "{{入库 净重 吨}}"], ["合计", "{{入库 净重 吨}}"]])
    rows = [[cell.text for cell in row.cells] for row in filled_word().tables[0].rows]
    assert rows == [["东库", "140.00"], ["西库", "140.00"], ["合计", "280.00"]]


def test_excel_gets_numbers_and_keeps_its_formulas_merges_and_text_boxes():
    with xlsxwriter.Workbook(FORMS / "报表.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.merge_range("A1:B1", "第{{周次}}周", book.add_format({"bold": True}))
        sheet.write_row("A2", ["{{每 库点}}", "{{入库 净重 吨}}"])
        sheet.write_row("A3", ["合计", "=SUM(B2:B2)"])
        sheet.merge_range("A4:B4", "{{期末库存}}")
        sheet.insert_textbox("D1", "共{{入库 车数}}车")
    sheet = filled_sheet()
    assert list(sheet.values) == [("第42周", None), ("东库", 140), ("西库", 140), ("合计", "=SUM(B2:B3)"), ("—", None)]
    assert sorted(map(str, sheet.merged_cells.ranges)) == ["A1:B1", "A5:B5"] and sheet["A1"].font.b
    with ZipFile(BytesIO(report(W42).files["报表.xlsx"])) as package:
        assert "共14车" in package.read("xl/drawings/drawing1.xml").decode()


@pytest.mark.parametrize("whole", ["B1:B1", "B1", "$B$1"])
def test_a_share_in_a_repeated_row_is_of_all_the_rows(whole):
    with xlsxwriter.Workbook(FORMS / "报表.xlsx") as book:
        book.add_worksheet().write_row("A1", ["{{每 库点}}", "{{净重}}", f"=B1/SUM({whole})", "=SUM($B$1:B1)"])
    rows = [[formula.replace("$", "") for formula in row[2:]] for row in filled_sheet().values]
    assert rows == [["=B1/SUM(B1:B2)", "=SUM(B1:B1)"], ["=B2/SUM(B1:B2)", "=SUM(B1:B2)"]]


def test_a_placeholder_in_a_formula_is_a_fault():
    with xlsxwriter.Workbook(FORMS / "报表.xlsx") as book:
        book.add_worksheet().write("A1", '="共"&"{{净重}}"')
    assert [fault.values["cause"].key for fault in workspace().forms(W42)[0].faults] == ["forms.in_formula"]


def test_ledger_text_stays_text():
    write_site("=1+1")
    with xlsxwriter.Workbook(FORMS / "报表.xlsx") as book:
        book.add_worksheet().write_row("A1", ["{{每 库点}}", "{{车数}}"])
    assert ("=1+1", "s") in [(cell.value, cell.data_type) for cell in filled_sheet()["A"]]


@pytest.mark.parametrize(
    ("typed", "told"),
    [("{{入库 净种 吨}}", "净重"), ("{{入库 出库 净重}}", "Keep one"), ("{{入库 净重", "do not pair")],
)
def test_a_fault_names_its_place_and_costs_no_other_document(typed, told, capsys):
    word_form("标题", typed)
    published = report(W42, ["docx"])
    assert "report.docx" in published.files and "简报.docx" not in published.files
    assert any("简报.docx" in each["text"] and each["needs_look"] for each in published.json["notices"])
    assert run(["check", "--lang", "en"]) != 0
    said = " ".join("".join(capsys.readouterr()).split())
    assert "paragraph 2" in said and told in said


def test_a_damaged_or_old_form_says_how_to_mend_it():
    (FORMS / "坏.docx").write_bytes(b"PK not a document")
    (FORMS / "旧.xls").write_bytes(b"old")
    (FORMS / "~$坏.docx").write_bytes(b"a lock")
    assert [form.faults[0].key for form in workspace().forms(W42)] == ["forms.damaged", "forms.old_format"]


def test_returns_split_intake_by_producer_nature_and_harvest_year():
    shutil.rmtree("data")
    Path("data").mkdir()
    rows = ["T1,2026-10-12,玉米,20000,农户,商品粮,2026", "T2,2026-10-18,玉米,30000,企业,地方储备,2025"]
    Path("data/台账.csv").write_text("\n".join(["磅单号,日期,品种,净重(kg),客户类型,性质,收获年度", *rows]), "utf-8")
    word_form("{{从生产者购进 吨}} {{从企业购进 吨}} {{地方储备 入库 净重 吨}} {{2026年产 入库 净重 吨}}")
    assert filled_word().paragraphs[0].text == "20.00 30.00 30.00 20.00"


def test_the_examples_are_filled():
    for path in example_forms():
        shutil.copy(path, FORMS)
    forms = report(W42).forms
    assert len(forms) == 3
    assert not [name for name, content in forms.items() if "{{" in seen(name, content)]
    assert "280" in seen("docx", forms["粮食购销简报.docx"])


@pytest.mark.parametrize(
    ("setting", "attached"), [("", ["简报-2026-W42.docx"]), ("delivery: {attach_forms: false}", [])]
)
def test_forms_are_sent_with_the_report(setting, attached):
    Path("config/depot.yaml").write_text(setting, "utf-8")
    word_form("{{摘要}}")
    published = report(W42, ["docx"])
    assert list(report_letter(published.files, published.report.words).files) == ["report-2026-W42.docx", *attached]
