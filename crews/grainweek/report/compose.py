"""What the report says, and in which order."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from grainweek import __version__, prose
from grainweek.analysis import Analysis
from grainweek.analysis.clearances import FindingList
from grainweek.facts import FactBook
from grainweek.prose.section import ReportSection
from grainweek.report.charts import charts
from grainweek.report.contents import Report
from grainweek.report.document import Document, DocumentPart, Figure, Item, Prose, Table, WordedNotice
from grainweek.report.findings import cleared_table, item, unrun_table
from grainweek.report.headlines import headlines
from grainweek.report.links import page_links, report_title
from grainweek.report.sources import problems_table, row_account, sheets_table
from grainweek.report.standings import site_standings
from grainweek.report.tables import ReportTables, more_in_workbook
from grainweek.wording import Wording

# The workbook and report.json hold every entry; a page stops at these.
_MOST_FINDINGS = 50
_MOST_SERIOUS = 20
_MOST_PROBLEMS = 30
_MOST_SHEETS = 12
_MOST_ROWS = 62
_URGENT_FILLED_TO = 3


def compose(report: Report, beside: Collection[str] = ()) -> Document:
    """`beside` are the files that the page may link to."""
    analysis, words, summary = report.analysis, report.words, report.summary
    book, ledger = analysis.book, analysis.ledger
    findings = report.findings
    items = [item(at, each, book.period, words) for at, each in enumerate(findings.open[:_MOST_FINDINGS], 1)]
    urgent = _urgent(items)
    parts = [
        *_figure_parts(book, words),
        _findings(analysis, findings, items, words),
        DocumentPart(
            "problems", words.say("report.part.problems"), tables=problems_table(ledger, words, _MOST_PROBLEMS)
        ),
        DocumentPart(
            "files",
            words.say("report.part.files"),
            [row_account(ledger, words)] if ledger.sheets else [],
            tables=sheets_table(ledger, words, _MOST_SHEETS),
        ),
    ]
    return Document(
        words=words,
        analysis=analysis,
        title=report_title(book.period, words.settings.name, words),
        period=words.period(book.period),
        notices=[WordedNotice(words.text(each.message), each.needs_look, each.for_director) for each in report.notices],
        findings=findings,
        links=page_links(beside, book.period, report.before, words),
        summary=_prose(summary, report) if summary else None,
        urgent=urgent,
        urgent_note=_urgent_note(findings, urgent, words),
        headlines=headlines(book, words),
        charts=charts(book, words),
        sections=[_prose(section, report) for section in report.published if section is not summary],
        parts=[part for part in parts if part.lead or part.items or part.tables],
        colophon=words.say("report.colophon", version=__version__),
    )


def _prose(section: ReportSection, report: Report) -> Prose:
    words = report.words
    text = words.text(section.text)
    claims = report.claims(section)
    runs: list[str | Figure] = []
    done = 0
    figures = [(figure, claim) for claim in claims for figure in claim.figures]
    for figure, claim in sorted(figures, key=lambda pair: pair[0].start):
        if figure.facts and figure.start >= done:
            runs += [
                text[done : figure.start],
                Figure(text[figure.start : figure.end], figure.facts, words.text(claim.reason)),
            ]
            done = figure.end
    return Prose(words.text(section.title), [*runs, text[done:]], prose.mark(section, claims, words))


def _urgent(items: Sequence[Item]) -> list[Item]:
    """The serious findings, and lesser ones while there is room."""
    serious = [item for item in items if item.severity == "serious"][:_MOST_SERIOUS]
    lesser = [item for item in items if item.severity == "check"]
    return serious + lesser[: max(0, _URGENT_FILLED_TO - len(serious))]


def _urgent_note(findings: FindingList, urgent: Sequence[Item], words: Wording) -> str:
    rest = len(findings.open) - len(urgent)
    if not urgent or not rest:
        return ""
    serious = sum(each.finding.severity == "serious" for each in findings.open) - len(urgent)
    return words.say(f"report.urgent.{'more_serious' if serious > 0 else 'more'}", count=rest, serious=serious)


def _figure_parts(book: FactBook, words: Wording) -> list[DocumentPart]:
    make = ReportTables(book, words)
    parts = {
        "sites": site_standings(book, words),
        "intake": [
            *make.trade("intake", "grain"),
            *make.ownership(),
            *make.comparison("intake", "grain"),
            *make.payables(),
            *make.plan(),
            *make.quality(),
            *make.trade("intake", "day"),
            *make.trade("intake", "site"),
            *make.comparison("intake", "site"),
            *make.trade("intake", "bin"),
        ],
        "outbound": [
            *make.trade("outbound", "grain"),
            *make.comparison("outbound", "grain"),
            *make.trade("outbound", "site"),
        ],
        "stock": [
            *make.stock("grain"),
            *make.stock_by_owner(),
            *make.stock("site"),
            *make.stock("bin"),
            *(make.counts("bin") or make.counts("grain")),
            *make.capacity("site"),
            *make.capacity("bin"),
        ],
    }
    booked = any(fact.measure == "closing" for fact in book)
    titles = {} if booked else {"stock": "net_intake"}
    return [
        DocumentPart(
            key, words.say(f"report.part.{titles.get(key, key)}"), tables=[_bounded(each, words) for each in tables]
        )
        for key, tables in parts.items()
    ]


def _bounded(table: Table, words: Wording) -> Table:
    notes = [*table.notes, *more_in_workbook(len(table.rows) - _MOST_ROWS, words)]
    return replace(table, rows=table.rows[:_MOST_ROWS], notes=notes)


def _findings(analysis: Analysis, findings: FindingList, items: Sequence[Item], words: Wording) -> DocumentPart:
    lead = []
    if items:
        lead = [words.say("report.finding.lead"), *more_in_workbook(len(findings.open) - len(items), words)]
    elif len(analysis.period_tickets):
        lead = [words.say("report.finding.none")]
    tables = [*(_bounded(table, words) for table in cleared_table(findings, words)), *unrun_table(analysis, words)]
    return DocumentPart("findings", words.say("report.part.findings"), lead, items, tables)
