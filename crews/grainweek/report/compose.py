"""What the report says, and in which order."""

from collections.abc import Sequence
from dataclasses import replace

from grainweek import __version__, prose
from grainweek.analysis import Analysis
from grainweek.facts import FactBook
from grainweek.prose.section import ReportSection
from grainweek.report.charts import charts
from grainweek.report.contents import Report
from grainweek.report.document import Document, DocumentPart, Figure, Item, Prose, Table
from grainweek.report.findings import item, unrun_table
from grainweek.report.headlines import headlines
from grainweek.report.links import report_title
from grainweek.report.sources import problems_table, row_account, sheets_table
from grainweek.report.tables import Tables, more_in_workbook
from grainweek.wording import Wording

# The workbook and report.json hold every entry; a page stops at these.
_MOST_FINDINGS = 50
_MOST_SERIOUS = 20
_MOST_PROBLEMS = 30
_MOST_SHEETS = 12
_MOST_ROWS = 62
_URGENT_FILLED_TO = 3


def compose(report: Report) -> Document:
    analysis, words, summary = report.analysis, report.words, report.summary
    book, ledger = analysis.book, analysis.ledger
    items = _items(book, words)
    urgent = _urgent(items)
    parts = [
        *_figure_parts(book, words),
        _findings(analysis, items, words),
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
        notices=[(words.text(notice.message), notice.needs_look) for notice in report.notices],
        summary=_prose(summary, report) if summary else None,
        urgent=urgent,
        urgent_note=_urgent_note(book, urgent, words),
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


def _items(book: FactBook, words: Wording) -> list[Item]:
    """In their own rank, but no lesser finding crowds out a serious one."""
    gravest = sorted(enumerate(book.findings, 1), key=lambda each: each[1].severity != "serious")[:_MOST_FINDINGS]
    return [item(number, finding, book.period, words) for number, finding in sorted(gravest)]


def _urgent(items: Sequence[Item]) -> list[Item]:
    """The serious findings, and lesser ones while there is room."""
    serious = [item for item in items if item.severity == "serious"][:_MOST_SERIOUS]
    lesser = [item for item in items if item.severity == "check"]
    return serious + lesser[: max(0, _URGENT_FILLED_TO - len(serious))]


def _urgent_note(book: FactBook, urgent: Sequence[Item], words: Wording) -> str:
    rest = len(book.findings) - len(urgent)
    if not urgent or not rest:
        return ""
    serious = sum(finding.severity == "serious" for finding in book.findings) - len(urgent)
    return words.say(f"report.urgent.{'more_serious' if serious > 0 else 'more'}", count=rest, serious=serious)


def _figure_parts(book: FactBook, words: Wording) -> list[DocumentPart]:
    make = Tables(book, words)
    parts = {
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


def _findings(analysis: Analysis, items: Sequence[Item], words: Wording) -> DocumentPart:
    lead = []
    if items:
        lead = [words.say("report.finding.lead"), *more_in_workbook(len(analysis.book.findings) - len(items), words)]
    elif len(analysis.period_tickets):
        lead = [words.say("report.finding.none")]
    return DocumentPart("findings", words.say("report.part.findings"), lead, items, unrun_table(analysis, words))
