"""What holds for every format."""

import re
import subprocess
import sys
from dataclasses import replace
from datetime import date
from io import BytesIO

import docx
import lxml.html
import pytest

from grainweek.analysis import analyse
from grainweek.facts import Subject
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import Notice, Place, Problem
from grainweek.prose.section import ReportSection
from grainweek.report import FORMATS, render, report_json
from grainweek.settings import Settings
from tests.depots import TODAY, W42, analysis_of, ledger_of, ticket
from tests.report.reports import SETTINGS, report_of, season, seen, summary, workbook

DOCUMENTS = ("md", "html", "xlsx", "docx")
FIGURE = re.compile(r"\d[\d,]*\.\d+")


def texts(report):
    return {name: seen(name, content) for name, content in render(report, DOCUMENTS).items()}


@pytest.mark.parametrize("language", ["zh", "en"])
def test_all_formats_carry_the_same_figures(language):
    report = report_of(language=language, **SETTINGS)
    found, documents = report_json(report), texts(report)
    parts = [found[flow]["total"] for flow in ("intake", "outbound")]
    parts += [figures for flow in ("intake", "outbound", "stock") for figures in found[flow]["by_grain"].values()]
    wanted = {
        f"{value / (1000 if key.endswith('_kg') else 1):,.2f}"
        for figures in parts
        for key, value in figures.items()
        if value and key != "tickets"
    }
    assert len(wanted) > 20
    figures = {name: set(FIGURE.findall(text)) for name, text in documents.items()}
    for name, text in documents.items():
        assert wanted <= figures[name], name
        assert found["summary"] in text, name
        assert figures["report.md"] <= figures[name], name
    assert figures["report.docx"] == figures["report.md"]


def test_figures_follow_the_depots_units():
    report = report_of(language="zh", report_units={"weight": "万斤", "price": "斤"})
    for name, text in texts(report).items():
        assert all(word in text for word in ("万斤", "元/斤", "29.97", "1.150")), name
        assert "吨" not in text, name


def test_a_total_of_mixed_grains_is_not_in_bushels():
    files = render(report_of(report_units={"weight": "bu", "price": "bu"}, currency="USD"), ["md", "xlsx"])
    text = files["report.md"].decode()
    assert "| Net (bu) |" in text
    assert "| Maize | 7 | 5,900.12 |" in text
    assert "| **Total** | **14** | **240.66 t** |" in text
    sheet = workbook(files["report.xlsx"])["Intake by grain"]
    assert (sheet["C5"].value, sheet["C5"].number_format) == (pytest.approx(240.66), '#,##0.00" t"')


def test_no_language_leaks_into_the_other():
    rows = [*season(), ticket("2026-10-14 11:00", 25_000, gross_kg=30_000, tare_kg=10_000, bin="1")]
    for name, text in texts(report_of(rows, "en", **SETTINGS)).items():
        assert not re.search("[\u3000-\u9fff\uff00-\uffef]", text), name
    report = report_of(rows, "zh", **SETTINGS)
    typed = {"Riverside", "grainweek", "ledger", "xlsx", "Sheet", "depot", "yaml", "summary", "Excel", "Word"}
    typed |= {*Settings.model_fields, *(finding.rule for finding in report.analysis.book.findings)}
    for name, text in texts(report).items():
        assert set(re.findall("[A-Za-z_]{3,}", text)) - typed == set(), name


def test_serious_findings_stand_under_the_summary_whatever_the_model_wrote():
    rows = [*season(), ticket("2026-10-14 11:00", 2_500_000, bin="1")]
    sections = [ReportSection("analysis", "Analysis", "Later words.", "model"), *summary("A calm summary.")]
    report = report_of(rows, sections=sections)
    serious = [each for each in report.analysis.book.findings if each.severity == "serious"]
    assert serious
    for name, text in texts(report).items():
        between = text[text.index("A calm summary.") : text.index("Later words.")]
        assert all(report.wording.text(each.message) in between for each in serious), name


def test_a_serious_finding_of_small_stake_is_not_crowded_out():
    report = report_of([*season(), ticket("2026-10-14 11:00", 2_500_000, bin="1")])
    serious = next(each for each in report.analysis.book.findings if each.severity == "serious")
    lesser = [replace(serious, id=f"lesser:{at}", severity="check") for at in range(60)]
    crowded = replace(report.analysis, book=replace(report.analysis.book, findings=(*lesser, serious)))
    text = texts(replace(report, analysis=crowded))["report.md"]
    assert "## Items to check\n\n- **Serious" in text
    assert "### 1. Serious" in text and "workbook holds 11 more" in text


def test_a_finding_is_worded_alike_everywhere():
    report = report_of(bins={"1": {"capacity_t": 600}})
    (finding,) = report.analysis.book.findings
    for name, text in texts(report).items():
        assert text.count(report.wording.text(finding.message)) == 2 + name.endswith("html"), name


def test_each_section_says_who_wrote_it():
    sections = [
        ReportSection("a", "A", "One.", "model", model="deepseek-flash"),
        ReportSection("b", "B", "Two.", "rules"),
        *summary("Three.", edited=True),
    ]
    for name, text in texts(report_of(sections=sections)).items():
        assert re.search(r"One\.\W+Written by the model deepseek-flash", text), name
        assert re.search(r"Two\.\W+Written by rules", text), name
        assert "Edited by a person" in text, name


def test_dashed_lines_become_a_list():
    section = ReportSection("a", "A", "Two points:\n- 240.66 t came in.\n- Second.\n-5 is no point.", "rules")
    files = render(report_of(sections=[section]), DOCUMENTS)
    points = ["240.66 t came in.", "Second."]
    assert "\n\n- 240.66 t came in.\n- Second.\n\n\\-5 is" in files["report.md"].decode()
    page = lxml.html.fromstring(files["report.html"])
    assert [point.text_content() for point in page.xpath("//section[@class='prose']//li")] == points
    paragraphs = docx.Document(BytesIO(files["report.docx"])).paragraphs
    assert [each.text for each in paragraphs if each.style.name == "List Bullet"] == points
    assert "• Second." in seen("report.xlsx", files["report.xlsx"])


def test_notices_come_before_the_summary():
    notice = Notice(Message("common.did_you_mean", name="tonnes"), needs_look=True)
    for name, text in texts(report_of(sections=summary("In short."), notices=[notice])).items():
        assert text.index("Did you mean tonnes?") < text.index("In short."), name


def test_parts_and_columns_with_no_data_are_left_out():
    rows = [ticket(f"2026-10-{day}", 20_000 + day) for day in range(12, 19)]
    for name, text in texts(report_of(rows, sections=summary("In short."))).items():
        assert "Cumulative net intake by grain" in text or name == "report.xlsx", name
        for absent in ("Outbound", "Settled", "Mean price", "Closing stock", "by bin", "Period before", "Problems in"):
            assert absent not in text, (name, absent)


def test_a_total_says_when_its_rows_do_not_add_up_to_it():
    note = "no single bin"
    assert note not in texts(report_of())["report.md"]
    assert note in texts(report_of([*season(), ticket("2026-10-14 11:00")]))["report.md"]


def test_a_period_with_no_tickets_renders_and_shows_no_zero_intake():
    analysis = analysis_of(season(), Period.week_of(date(2026, 9, 1)))
    files = render(report_of(analysis=analysis), FORMATS)
    assert list(files) == [f"report.{name}" for name in FORMATS]
    assert "0.00" not in files["report.md"].decode()


def test_a_page_shortens_a_long_list_and_the_workbook_holds_it_all():
    problems = [
        Problem("warning", Message("common.did_you_mean", name=f"n{row}"), Place("a.csv", row=row))
        for row in range(1, 101)
    ]
    problems[-1] = replace(problems[-1], severity="error")
    report = report_of(analysis=analyse(ledger_of(season(), problems=tuple(problems)), Settings(), W42, TODAY))
    documents = texts(report)
    assert documents.pop("report.xlsx").count("Did you mean") == len(report_json(report)["problems"]) == 100
    for name, text in documents.items():
        assert text.count("Did you mean") == 30, name
        assert "n100?" in text and "workbook holds 70 more" in text, name


def test_stock_names_its_basis_and_shows_counts_capacity_and_plan():
    rows = [*season(), ticket("2026-10-18 18:00", 470_000, kind="count", bin="2", grain="wheat")]
    report = report_of(rows, stock_basis="settled", **SETTINGS)
    gap = report.analysis.book.value("stock", "count_gap", Subject(bin="2"))
    assert gap == 470_000 - 300_000 - sum(12_020 + 90 * day for day in range(14))
    for name, text in texts(report).items():
        assert all(word in text for word in ("By settled weight", f"{gap / 1000:.2f}", "2,000.00", "Still to buy")), (
            name
        )


def test_renderers_are_imported_only_when_asked_for():
    code = "import sys, grainweek.report; print({'docx', 'openpyxl', 'jinja2'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "set()\n"
