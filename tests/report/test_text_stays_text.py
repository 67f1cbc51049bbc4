"""Text from ledgers and models is never activated, and personal numbers never come out."""

from io import BytesIO
from zipfile import ZipFile

import lxml.etree
import lxml.html
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from grainweek.analysis.privacy import conceal
from grainweek.archive.edits import marked_summary
from grainweek.locales import Message
from grainweek.problems import Notice
from grainweek.prose.section import ReportSection
from grainweek.report import FORMATS, markdown, render, report_json
from tests.depots import ticket
from tests.report.reports import report_of, season, seen, summary, workbook

ACTIVE = [
    '=HYPERLINK("http://example.invalid","x")',
    "@SUM(1+1)",
    "<img src=x onerror=alert(1)></script><b>",
    "![a](http://example.invalid/a.png) *b* `c` | d &amp; <!-- /summary -->",
    "#REF!",
]
ID, PHONE = "110101199003071233", "13812345678"


def everywhere(text, **own):
    labels = dict.fromkeys(("party", "vehicle", "bin", "grain", "site", "file", "sheet", "number"), text)
    odd = ticket("2026-10-14 11:00", 25_000, gross_kg=30_000, tare_kg=10_000, moisture_pct=14, **{**labels, **own})
    rows = [{**row, "site": "North"} for row in season()]
    sections = [*summary(text, model=text), ReportSection("more", text, text, "model")]
    notices = [Notice(Message("common.did_you_mean", name=text))]
    return render(report_of([*rows, odd], sections=sections, notices=notices, name=text), FORMATS)


def parts(content):
    with ZipFile(BytesIO(content)) as package:
        return {name: package.read(name) for name in package.namelist() if name.endswith((".xml", ".rels"))}


@pytest.mark.parametrize("text", ACTIVE)
def test_markup_and_formulas_stay_text(text):
    files = everywhere(text)
    for name in ("report.md", "report.html", "report.xlsx", "report.docx"):
        assert seen(name, files[name]).count(text) > 5, name

    page = lxml.html.fromstring(files["report.html"])
    assert not page.xpath("//img | //b | //*[@onerror]")
    assert page.xpath("//a[not(starts-with(@href, '#'))]/@href") == ["../index.html", "report.docx", "report.xlsx"]
    assert len(page.xpath("//script")) == 2

    rendered = lxml.html.fromstring(MarkdownIt().enable("table").render(files["report.md"].decode()))
    assert not rendered.xpath("//img | //a | //b | //code | //script")
    assert "://" not in files["report.md"].decode()
    assert marked_summary(files["report.md"].decode()) == text

    cells = [cell for sheet in workbook(files["report.xlsx"]) for row in sheet.iter_rows() for cell in row]
    assert not [cell for cell in cells if cell.data_type in "fe" or cell.hyperlink]
    assert not any(b"External" in part for part in parts(files["report.docx"]).values())


@given(st.text("ab1 .:/@#*_-+=~`|<>[]()!&;\\$", min_size=1).filter(str.strip))
def test_any_line_comes_through_markdown_as_it_was(line):
    html = MarkdownIt().enable(["table", "strikethrough"]).render(markdown._escape(line))
    paragraph = lxml.html.fromstring(html)
    assert (paragraph.tag, len(paragraph), paragraph.text) == ("p", 0, line.strip())


def test_the_summary_stands_alone_between_its_marks():
    text = "本周入库240.66吨，比上周增加4.69%。\n\n1. Second paragraph (see depot.yaml)."
    written = render(report_of(sections=summary(text)), ["md"])["report.md"].decode()
    first_section = written.split("\n## ")[1]
    escaped = text.replace("\n1.", "\n1\\.")
    assert first_section.startswith(f"Summary\n\n<!-- summary -->\n\n{escaped}\n\n<!-- /summary -->\n")


def test_characters_that_xml_forbids_do_not_break_a_file():
    files = everywhere("a\x00\x0b\x1b\uffffb")
    for name in ("report.xlsx", "report.docx"):
        for part in parts(files[name]).values():
            lxml.etree.fromstring(part)
        assert "a    b" in seen(name, files[name])


@pytest.mark.parametrize("number", [ID, PHONE])
def test_personal_numbers_appear_in_no_output(number):
    for name, content in everywhere(f"张三{number}").items():
        raw = b"".join(parts(content).values()) if name.endswith("x") else content
        assert number.encode() not in raw, name
        assert "张三".encode() in raw, name


@pytest.mark.parametrize(
    "number",
    [
        ID,
        "11010119900307123X",
        "110101 19900307 1233",
        "110101900307123",
        "138-1234-5678",
        "+86 138 1234 5678",
        "１３８１２３４５６７８",
        "0451-82345678",
        "(515) 555-0142",
    ],
)
def test_spellings_of_personal_numbers(number):
    assert conceal(f"电话{number}。") == f"电话{'*' * len(number)}。"


@pytest.mark.parametrize("text", ["165,528,612.00", "2026-10-12_2026-10-18", "RK0000110", "导出20261012093000.xlsx"])
def test_other_numbers_are_left_alone(text):
    assert conceal(text) == text


@pytest.mark.parametrize("first", [202610120000000001, 2026101200000000001, 230102202610120001, 18072300001])
def test_long_ticket_numbers_survive(first):
    rows = [*season(), ticket("2026-10-14 11:00", 25_000, gross_kg=30_000, tare_kg=10_000, bin="1", party=ID)]
    report = report_of([{**row, "number": str(first + at)} for at, row in enumerate(rows)])
    last = str(first + len(rows) - 1)
    assert [last] in [finding["tickets"] for finding in report_json(report)["findings"]]
    for name, content in render(report, FORMATS).items():
        assert last in seen(name, content), name
        assert ID not in seen(name, content), name
