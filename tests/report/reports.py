"""Reports for tests, and the text that a reader sees in each format."""

import json
import re
from datetime import date, timedelta
from io import BytesIO

import docx
import lxml.html
import openpyxl

from grainweek import prose
from grainweek.prose.section import ReportSection, Usage
from grainweek.report import Report
from grainweek.wording import Wording
from tests.depots import analysis_of, ticket

SETTINGS = {
    "name": "Riverside",
    "bins": {"1": {"capacity_t": 2000}, "2": {"capacity_t": 1000}},
    "plan_t": {"maize": 1000, "wheat": 400},
}


def season():
    """Two whole weeks. In the second, maize is in the odd rows from 19 to 31, and wheat in the even ones."""
    rows = [
        ticket("2026-10-05", 500_000, kind="opening", bin="1"),
        ticket("2026-10-05", 300_000, kind="opening", bin="2", grain="wheat"),
    ]
    for offset in range(14):
        day = date(2026, 10, 5) + timedelta(offset)
        if offset == 7:
            rows.append(ticket(f"{day} 08:00", 31_250, kind="outbound", bin="1", price=2.5))
        maize, wheat = 20_110 + 130 * offset, 12_070 + 90 * offset
        rows += [
            ticket(f"{day} 09:00", maize, settled_kg=maize - 300, moisture_pct=15.2, price=2.3, bin="1"),
            ticket(f"{day} 10:00", wheat, settled_kg=wheat - 50, moisture_pct=12.9, price=2.6, bin="2", grain="wheat"),
        ]
    return rows


def report_of(rows=None, language="en", sections=None, notices=(), analysis=None, **settings):
    analysis = analysis or analysis_of(season() if rows is None else rows, **settings)
    wording = Wording(language, analysis.settings)
    if sections is None:
        summary = prose.write(analysis.book, ["overview"], wording, summary=True)
        sections = [ReportSection("summary", wording.say("report.sheet.summary"), summary, "rules", "summary")]
    return Report(analysis, wording, tuple(sections), (*analysis.notices, *notices), Usage(), sample=False)


def summary(text, **more):
    return [ReportSection("summary", "Summary", text, more.pop("written_by", "model"), "summary", **more)]


def workbook(content):
    return openpyxl.load_workbook(BytesIO(content))


def evidence(content):
    return json.loads(lxml.html.fromstring(content).get_element_by_id("evidence").text)


def seen(name, content):
    """In reading order. A workbook's numbers are given as their formats show them."""
    if name.endswith("html"):
        main = lxml.html.fromstring(content).find(".//main")
        for block in main.iter("th", "td", "dt", "dd", "p"):
            block.tail = "\n"
        return main.text_content()
    if name.endswith("docx"):
        body = docx.Document(BytesIO(content)).element.body
        return "\n".join(paragraph.text for paragraph in body.iter("{*}p"))
    if name.endswith("xlsx"):
        cells = (cell for sheet in workbook(content) for row in sheet.iter_rows() for cell in row)
        return "\n".join(_formatted(cell) for cell in cells if cell.value is not None)
    return re.sub(r"\\(.)", r"\1", content.decode()).replace("\u2060", "")


def _formatted(cell):
    if cell.data_type != "n":
        return str(cell.value)
    decimals = re.match(r"[^.;]*\.?(0*)", cell.number_format)[1]
    return f"{cell.value * (1 + 1e-12):,.{len(decimals)}f}"
