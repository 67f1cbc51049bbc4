import csv
import re
import zipfile
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest
import xlwt

from grainweek.ledger import grid
from grainweek.ledger.formats import sheet_xml
from tests.ledger.books import (
    HEADER,
    NETS,
    ROWS,
    TIDY,
    column,
    counts,
    days,
    delimited,
    errors,
    excel_xml,
    html,
    ods,
    read,
    rewrite,
    said,
    saved,
    warnings,
    whole,
    xls,
    xlsx,
)  # fmt: skip

CONTAINERS = {
    "xlsx": lambda: xlsx(TIDY),
    "xlsm": lambda: xlsx(TIDY, "book.xlsm"),
    "xlsx named xls": lambda: xlsx(TIDY, "book.xls"),
    "xls": lambda: xls(TIDY),
    "xls named csv": lambda: xls(TIDY, "book.csv"),
    "ods": lambda: ods(TIDY),
    "excel xml": lambda: excel_xml(TIDY),
    "html": lambda: html(TIDY),
    "html in utf-8": lambda: html(TIDY, encoding="utf-8"),
    "tabs named xls": lambda: delimited(TIDY, "book.xls", "\t", "gb18030"),
    "utf-8 with a mark": lambda: delimited(TIDY, encoding="utf-8-sig"),
    "utf-16": lambda: delimited(TIDY, "book.txt", "\t", "utf-16"),
    "utf-16 with no mark": lambda: delimited(TIDY, encoding="utf-16-be"),
    "semicolons": lambda: delimited(TIDY, separator=";"),
    "bars": lambda: delimited(TIDY, separator="|"),
    "all quoted": lambda: delimited(TIDY, quoting=csv.QUOTE_ALL),
    "old mac lines": lambda: delimited(TIDY, lineterminator="\r"),
    "trailing commas": lambda: delimited([HEADER, *([*row, None] for row in ROWS)]),
}


@pytest.mark.parametrize("container", CONTAINERS)
def test_each_container_gives_the_same_tickets_and_is_left_unchanged(container):
    path = CONTAINERS[container]()
    before = path.read_bytes()
    ledger = read(path)
    assert ledger.problems == ()
    assert column(ledger, "net_kg") == NETS
    assert column(ledger, "time") == [row[1] for row in ROWS]
    assert column(ledger, "row") == [2, 3, 4]
    assert column(ledger, "grain") == ["maize", "wheat", "maize"]
    assert path.read_bytes() == before


@pytest.mark.parametrize(("name", "encoding"), [("刘䶮", "gb18030"), ("𠮷田", "gb18030"), ("Müller", "cp1252")])
def test_rare_characters_survive(name, encoding):
    header = "Date,Customer,Net (kg)" if encoding == "cp1252" else "日期,客户,净重(kg)"
    assert column(whole(saved(f"{header}\n2026-10-12,{name},900\n", "a.csv", encoding)), "party") == [name]


def test_excels_separator_line_and_text_formulas():
    ledger = whole(saved('sep=;\nTicket;Date;Net (kg)\n="00012";2026-10-12;900\n', "a.csv"))
    assert column(ledger, "number") == ["00012"]


def test_a_stray_quote_swallows_no_rows():
    body = '2026-10-12,900,"wet\n2026-10-13,800,ok\n2026-10-14,700,5 inch"\n2026-10-15,600,\n'
    assert column(whole(saved("Date,Net (kg),Note\n" + body, "a.csv")), "net_kg") == [900, 800, 700, 600]


def test_a_quoted_line_break_is_one_row():
    ledger = whole(saved('Date,Net (kg),Note\n2026-10-12,900,"wet,\nlate"\n2026-10-13,800,\n', "a.csv"))
    assert column(ledger, "row") == [2, 3]


@pytest.mark.parametrize("header", ["Date,Grain,Net (kg)", "Date,Grain,Net (kg),Note"])
def test_an_unquoted_thousands_comma_is_not_read_as_17_kg(header):
    end = "," * header.endswith("Note")
    rows = [f"2026-10-12,corn,{net}{end}" for net in ("9300", "17,490", "8000", "7000")]
    ledger = read(saved("\n".join([header, *rows, ""]), "a.csv"))
    assert errors(ledger) == [("extra_fields", 3)]
    assert column(ledger, "net_kg") == [9300, 8000, 7000]


def test_a_last_line_that_was_cut_off_is_rejected():
    rows = "".join(f"2026-10-1{day},1749{day},corn\n" for day in range(6))
    assert errors(read(saved(f"Date,Net (kg),Grain\n{rows}2026-10-18,17", "a.csv"))) == [("cut_short", 8)]


def test_a_last_line_cut_off_within_its_date_is_rejected_but_a_footer_is_not():
    text = delimited([*TIDY, *TIDY]).read_text("utf-8")
    assert errors(read(saved(text + "RK004,2026-1", "a.csv"))) == [("cut_short", 9)]
    assert errors(read(saved(text + "制表：王", "a.csv"))) == []


@pytest.mark.parametrize("cut", ['"220', '"22,00'])
def test_a_csv_cut_inside_a_quoted_weight_is_cut_short(cut):
    ledger = read(saved(f'Date,Net (kg)\n2026-10-12,"22,000"\n2026-10-13,"21,500"\n2026-10-14,{cut}', "a.csv"))
    assert (errors(ledger), column(ledger, "net_kg")) == ([("cut_short", 4)], [22_000, 21_500])


def test_an_odd_quote_in_a_remark_is_no_cut():
    text = 'Date,Remark,Net (kg)\n2026-10-12,6" auger,22000\n2026-10-13,,21500\n2026-10-14,"wet,",20000'
    assert column(whole(saved(text, "a.csv")), "net_kg") == [22_000, 21_500, 20_000]


def test_html_spans_and_tables_for_each_page():
    head = "<tr><th>日期<th>品种<th>净重(吨)"
    page = f"<h2>台账</h2><table>{head}<tr><td rowspan=2>2026-10-12<td>玉米<td>17.5<tr><td>小麦<td>&nbsp;9.3</table>"
    ledger = whole(saved(f"<html>{page}<table>{head}<tr><td>2026-10-13<td>玉米<td>8</table></html>", "a.xls"))
    assert days(ledger) == ["2026-10-12", "2026-10-12", "2026-10-13"]
    assert column(ledger, "net_kg") == [17500, 9300, 8000]


def test_xls_shows_hidden_rows_merges_percent_and_errors():
    def edit(sheet):
        sheet.row(2).hidden = True
        sheet.merge(1, 2, 0, 0)
        sheet.write(1, 2, 0.008, xlwt.easyxf(num_format_str="0.0%"))
        sheet.row(3).set_cell_error(1, "#REF!")

    ledger = read(xls("日期|净重(kg)|杂质\n2026-10-12|900|\n|800|0.9\n2026-10-13||1", edit=edit))
    assert column(ledger, "impurity_pct") == [0.8, 0.9]
    assert warnings(ledger) == ["hidden_rows"]
    assert "#REF!" in said(ledger)


def test_ods_repeats_cost_nothing():
    filler = '<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated='
    path = rewrite(
        ods(TIDY),
        lambda xml: xml.replace("</table:table>", filler + '"16384"/></table:table-row></table:table>'),
        "content.xml",
    )
    assert column(whole(path), "net_kg") == NETS


def with_shared_strings(path, item="<si><t>{}</t></si>"):
    strings = []

    def share(found):
        strings.append(found[1])
        return f't="s"><v>{len(strings)}</v>'

    rewrite(path, lambda xml: re.sub(r't="inlineStr"><is><t[^>]*>([^<]*)</t></is>', share, xml))
    if strings:  # otherwise openpyxl shared them itself
        items = "".join(map(item.format, strings))
        rewrite(path, lambda _: f'<sst uniqueCount="99999999999"><si/>{items}</sst>', "xl/sharedStrings.xml")
    return path


XML_DIALECTS = {
    "prefixed": lambda xml: re.sub(r"<(/?)(?=[a-z])", r"<\1x:", xml).replace("xmlns=", "xmlns:x="),
    "no references": lambda xml: re.sub(r' r="\w+"', "", xml),
    "single quotes": lambda xml: xml.replace('"', "'"),
    "reference last": lambda xml: re.sub(r'<c( r="\w+")([^>]*)>', r"<c\2\1>", xml),
    "indented": lambda xml: re.sub(r"(<(?:row|c|v|is)\b)", r"\n  \1", xml),
    "wrong dimension": lambda xml: re.sub(r'<dimension ref="[^"]*"', '<dimension ref="A1"', xml),
    "styled empty cells": lambda xml: xml.replace(
        "</sheetData>", '<row r="900000"><c r="XFD900000" s="1"/></row></sheetData>'
    ),
}


@pytest.mark.parametrize("dialect", XML_DIALECTS)
@pytest.mark.parametrize("shared", [False, True])
def test_xml_as_other_programs_write_it(dialect, shared):
    path = with_shared_strings(xlsx(TIDY)) if shared else xlsx(TIDY)
    ledger = whole(rewrite(path, XML_DIALECTS[dialect]))
    assert column(ledger, "net_kg") == NETS
    assert column(ledger, "number") == ["RK001", "RK002", "RK003"]
    assert column(ledger, "row") == [2, 3, 4]


def test_rich_shared_strings_without_their_phonetic_hints():
    item = '<si><r><t>{}</t></r><rPh sb="0" eb="1"><t>x</t></rPh></si>'
    assert column(whole(with_shared_strings(xlsx(TIDY), item)), "number") == ["RK001", "RK002", "RK003"]


def test_strict_ooxml():
    path = xlsx(TIDY)
    for part in ("xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/worksheets/sheet1.xml", "xl/styles.xml"):
        strict = "http://purl.oclc.org/ooxml/"
        rewrite(
            path,
            lambda xml, strict=strict: re.sub(
                r"http://schemas.openxmlformats.org/(s\w+|o\w+)/2006", strict + r"\1", xml
            ),
            part,
        )
    rewrite(path, lambda xml: re.sub(r'<c r="B2".*?</c>', '<c r="B2" t="d"><v>2026-10-12T08:05:00</v></c>', xml))
    assert column(whole(path), "time") == [row[1] for row in ROWS]


@pytest.mark.parametrize("shared", [False, True])
def test_slices_keep_every_row_in_its_place(monkeypatch, shared):
    monkeypatch.setattr(sheet_xml, "_SLICE_BYTES", 1500)
    rows = [[None, f"T{n:03}", datetime(2026, 10, 12), 1000 + n] if n % 7 else [] for n in range(1, 300)]
    path = xlsx([[None, "磅单号", "日期", "净重(kg)"], *rows])
    ledger = whole(with_shared_strings(path) if shared else path)
    kept = [n for n in range(1, 300) if n % 7]
    assert column(ledger, "row") == [n + 1 for n in kept]
    assert column(ledger, "number") == [f"T{n:03}" for n in kept]


@pytest.mark.parametrize("cell", ['<c t="n" r="C300">', '<c t="n">', "<c r='C300'>", '<c r="c300">'])
def test_one_odd_cell_far_down_a_sheet_keeps_its_place(cell):
    path = xlsx([["磅单号", "日期", "净重(kg)"], *([f"T{n:03}", "2026-10-12", 9000 + n % 2] for n in range(400))])
    ledger = whole(rewrite(path, lambda xml: re.sub(r'<c r="C300"[^>]*>', cell, xml)))
    assert column(ledger, "net_kg") == [9000, 9001] * 200


@pytest.mark.parametrize("far", ["XFD1048576", "XFD6000", "A1048576", "ZZ900000", "XFD2"])
def test_a_far_cell_costs_nothing(far):
    ledger = whole(xlsx(TIDY, edit=lambda sheet: sheet.__setitem__(far, "see note")))
    assert column(ledger, "net_kg") == NETS
    assert column(ledger, "row") == [2, 3, 4]


def test_the_1904_date_system_holds_for_bare_serials_too():
    def edit(sheet):
        sheet.parent.epoch = openpyxl.utils.datetime.CALENDAR_MAC_1904
        sheet["B4"], sheet["B4"].number_format = 44847, "General"

    assert days(whole(xlsx(TIDY, edit=edit))) == ["2026-10-12", "2026-10-13", "2026-10-14"]


@pytest.mark.parametrize("built_in", [14, 31, 57, 58])
def test_chinese_built_in_date_formats(built_in):
    path = xlsx(TIDY)
    rewrite(path, lambda xml: xml.replace('<xf numFmtId="164"', f'<xf numFmtId="{built_in}"'), "xl/styles.xml")
    assert column(whole(path), "time") == [row[1] for row in ROWS]


def cut_in_half(path):
    return saved(path.read_bytes()[: path.stat().st_size // 2], path.name)


def bomb():
    with zipfile.ZipFile(xlsx(TIDY), "a", zipfile.ZIP_DEFLATED) as archive, archive.open("xl/pad.xml", "w") as part:
        part.writelines([b" " * 2**20] * 70)
    return Path("book.xlsx")


REFUSED = {
    "empty": ("empty", lambda: saved("", "a.csv")),
    "only blanks": ("empty", lambda: saved("\ufeff \r\n", "a.xlsx")),
    "cut xlsx": ("damaged", lambda: cut_in_half(xlsx(TIDY))),
    "cut xls": ("damaged", lambda: cut_in_half(xls(TIDY))),
    "cut html": ("damaged", lambda: cut_in_half(html(TIDY, encoding="utf-8"))),
    "cut xml": ("damaged", lambda: cut_in_half(excel_xml(TIDY))),
    "cut sheet": ("damaged", lambda: rewrite(xlsx(TIDY), lambda xml: xml[: xml.index('<row r="4"')])),
    "password": ("encrypted", lambda: saved(b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "a.xlsx")),
    "picture": ("not_a_table", lambda: saved(b"\x89PNG" + bytes(range(256)) * 9, "a.xls")),
    "bomb": ("packed_too_tightly", bomb),
    "missing": ("missing", lambda: Path("gone.xlsx")),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_file_that_cannot_be_read_is_named_with_its_cause(case):
    cause, make = REFUSED[case]
    path = make()
    ledger = read(path, delimited(TIDY, "good.csv"))
    assert errors(ledger) == [(cause, None)]
    assert path.name in said(ledger)
    assert counts(ledger) == (3, 0, 0)


@pytest.mark.parametrize("container", ["xlsx", "xls", "ods", "html", "semicolons"])
def test_the_limit_on_cells(monkeypatch, container):
    monkeypatch.setattr(grid, "MAX_CELLS", 20)
    assert errors(read(CONTAINERS[container]())) == [("too_many_cells", None)]


@pytest.mark.parametrize(
    ("limit", "cause"), [("reading.MAX_FILE_MB", "too_large"), ("formats.MAX_UNPACKED_MB", "unpacks_too_large")]
)
def test_the_limits_on_size(monkeypatch, limit, cause):
    monkeypatch.setattr(f"grainweek.ledger.{limit}", 0.001)
    assert errors(read(xlsx(TIDY))) == [(cause, None)]


@pytest.mark.parametrize("padded", [1, 6])
def test_tabs_that_keep_cells_as_text_are_no_separators(padded):
    rows = [[f"\t{cell}" for cell in row[:padded]] + row[padded:] for row in TIDY]
    assert column(whole(delimited(rows)), "net_kg") == NETS
