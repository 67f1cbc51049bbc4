"""report.xlsx, for checking: every list in full, one to a sheet."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import accumulate

from openpyxl import Workbook

from grainweek.facts import Flow
from grainweek.report import sources
from grainweek.report.document import Cell, Chart, Document, Number, Prose, Table, plain
from grainweek.report.findings import cleared_table, findings_table, unrun_table
from grainweek.report.headlines import headline_table
from grainweek.report.native_chart import height_cm, native_chart
from grainweek.report.sheets import add_sheet, add_table, blank_workbook, cell, row_height
from grainweek.report.standings import site_standings
from grainweek.report.tables import ReportTables
from grainweek.report.ticket_sheet import add_ticket_sheets, with_rows

_SUMMARY_WIDTHS = (30, 24, 40)  # characters
_HEADING_HEIGHT = 32  # points
_POINTS_PER_CM = 28.35

_Row = tuple[Sequence[Cell], str]  # cells, and their style


def render(document: Document) -> bytes:
    workbook = blank_workbook()
    _add_summary(workbook, document)
    for name, table in _tables(document):
        add_table(workbook, name, table, [document.heading(column) for column in table.columns])
    tickets = add_ticket_sheets(workbook, document)
    if document.charts:
        _add_chart_data(workbook, document)
    saved = BytesIO()
    workbook.save(saved)
    return with_rows(saved, tickets)


def _tables(document: Document) -> Iterator[tuple[str, Table]]:
    analysis, words = document.analysis, document.words
    make = ReportTables(analysis.book, words)
    flows: tuple[Flow, ...] = ("intake", "outbound")
    figures = [
        *(table for flow in flows for kind in ("grain", "day", "bin", "site") for table in make.all_trade(flow, kind)),
        *(table for kind in ("grain", "bin", "site") for table in make.all_stock(kind)),
        *site_standings(analysis.book, words),
        *make.plan(),
        *make.ownership(),
        *make.stock_by_owner(),
        *make.payables(),
    ]
    yield from ((table.title, table) for table in figures)
    lists = {
        "findings": findings_table(document.findings, words),
        "cleared": cleared_table(document.findings, words),
        "unrun": unrun_table(analysis, words),
        "problems": sources.problems_table(analysis.ledger, words),
        "files": sources.sheets_table(analysis.ledger, words),
    }
    yield from ((words.say(f"report.sheet.{name}"), table) for name, tables in lists.items() for table in tables)


def _add_summary(workbook: Workbook, document: Document) -> None:
    sheet = add_sheet(workbook, document.words.say("report.sheet.summary"), _SUMMARY_WIDTHS)
    sheet.sheet_view.showGridLines = False
    header_rows = _header_rows(document.charts)
    for at, row in enumerate(_summary_rows(document), 1):
        if isinstance(row, Chart):
            data = document.words.say("report.sheet.charts")
            sheet.add_chart(native_chart(row, document.chart_title(row), data, next(header_rows)), f"A{at}")
            sheet.row_dimensions[at].height = height_cm(row) * _POINTS_PER_CM + 4
            sheet.append([])
            continue
        cells, style = row
        if len(cells) == 1:
            sheet.merged_cells.add(f"A{at}:C{at}")
            wrapped = row_height(str(cells[0]), sum(_SUMMARY_WIDTHS))
            sheet.row_dimensions[at].height = _HEADING_HEIGHT if style in ("title", "heading") else wrapped
        sheet.append([cell(sheet, each, style) for each in cells])


def _summary_rows(document: Document) -> Iterator[_Row | Chart]:
    say = document.words.say
    yield [document.title], "title"
    yield [document.period], "text"
    yield from (([each.text], "warning" if each.needs_look else "notice") for each in document.notices)
    if document.summary:
        yield from _prose_rows(document.summary)
    if document.urgent:
        yield [say("report.part.urgent")], "heading"
        for item in document.urgent:
            yield [say("report.labelled", label=item.heading, text=plain(item.seen))], "text"
    if document.urgent_note:
        yield [document.urgent_note], "aside"
    if document.headlines:
        table = headline_table(document)
        yield [say("report.part.headlines")], "heading"
        yield [column.name for column in table.columns], "header"
        yield from ((row, "cell") for row in table.rows)
    if document.charts:
        yield [say("report.part.charts")], "heading"
        yield from document.charts
    for section in document.sections:
        yield from _prose_rows(section)
    yield [document.colophon], "aside"


def _prose_rows(section: Prose) -> Iterator[_Row]:
    yield [section.title], "heading"
    for listed, lines in section.blocks:
        yield from ((["• " * listed + plain(line)], "text") for line in lines)
    yield [section.byline], "aside"


def _add_chart_data(workbook: Workbook, document: Document) -> None:
    widest = max(len(chart.series) for chart in document.charts)
    sheet = add_sheet(workbook, document.words.say("report.sheet.charts"), [36, *[14] * widest])
    for chart in document.charts:
        headings = [document.chart_title(chart), *(series.name for series in chart.series)]
        sheet.append([cell(sheet, heading, "header") for heading in headings])
        for name, *values in zip(chart.categories, *(series.values for series in chart.series), strict=True):
            numbers = [None if value is None else Number(value, 2) for value in values]
            sheet.append([cell(sheet, each) for each in (name, *numbers)])
        sheet.append([])


def _header_rows(charts: Sequence[Chart]) -> Iterator[int]:
    return accumulate((len(chart.categories) + 2 for chart in charts), initial=1)
