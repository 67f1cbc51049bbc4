"""The first visit, and This week: what is in, what is missing, and the open questions."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from starlette.responses import Response

from grainweek.app.answers import stored_answers
from grainweek.app.outcome import ActionResult, Offer
from grainweek.app.pages import files
from grainweek.app.visit import NoTickets, Visit
from grainweek.ledger import Doubt
from grainweek.ledger.plans_file import Entry
from grainweek.ledger.tickets import Ledger
from grainweek.locales import Message
from grainweek.problems import NoticeKind
from grainweek.report.headlines import headlines
from grainweek.workspace.arrivals import arrivals, ledger_totals
from grainweek.workspace.report_status import written

_MOST_DOUBTS = 10
_MOST_ROWS = 5


class Question(NamedTuple):
    """`rows` are those in question, as typed."""

    doubt: Doubt
    rows: list[tuple[int, Mapping[str, str]]]
    table: dict[str, object]


def show(visit: Visit) -> Response:
    try:
        depot = visit.read()
    except NoTickets:
        return visit.page("welcome.html", unread=visit.setup.ledger_files.names())
    ledger = depot.ledger
    questions = [_question(doubt, ledger) for doubt in ledger.doubts[:_MOST_DOUBTS]]
    shared = {"depot": depot, "questions": questions, "folders": files.folders(visit)}
    if ledger.tickets.empty:
        return visit.page("week_empty.html", **shared)
    analysis = depot.analyse(visit.period)
    period = analysis.period
    notices = [
        each for each in (*depot.notices(analysis.period), *analysis.notices) if each.kind is not NoticeKind.DOUBT
    ]
    return visit.page(
        "week.html",
        period=period,
        book=analysis.book,
        findings=[each.finding for each in visit.workspace.findings(period).open],
        arrivals=arrivals(depot, period),
        headlines=headlines(analysis.book, visit.words) if analysis.book.covered else [],
        notices=sorted(notices[depot.sample :], key=lambda notice: not notice.needs_look),
        last_week=visit.workspace.period("last"),
        written=written(visit.workspace, period),
        **shared,
    )


def start(visit: Visit) -> ActionResult:
    """The depot's name and its first files, in one step."""
    edits = {("name",): visit.value("name"), ("language",): visit.language}
    visit.setup.change_settings({keys: value for keys, value in edits.items() if value})
    return replace(files.add(visit), to=visit.url("/"))


def answer(visit: Visit) -> ActionResult:
    before, stored = ledger_totals(visit.read()), visit.workspace.plans()
    visit.workspace.answer(visit.value("doubt"), visit.value("choice"))
    return ActionResult(Message("app.week.answered"), offers=_taking_back(visit, stored), totals_before=before)


def _taking_back(visit: Visit, stored: list[Entry]) -> list[Offer]:
    known = {own.id for own in stored_answers(stored, visit.words)}
    new = [own.id for own in stored_answers(visit.workspace.plans(), visit.words) if own.id not in known]
    return [Offer(Message("app.files.take_back"), "/files/take-back", {"answer": " ".join(new)})] if new else []


def _question(doubt: Doubt, ledger: Ledger) -> Question:
    place = doubt.place
    tables = [each for each in ledger.sheets if (each.place.file, each.place.sheet) == (place.file, place.sheet)]
    doubted = [[row for row in table.shown_rows if row[0] in doubt.rows] for table in tables]
    at = next((at for at, rows in enumerate(doubted) if rows), 0)
    rows = (doubted[at] or list(tables[at].shown_rows)) if tables else []
    return Question(doubt, rows[:_MOST_ROWS], files.address(tables[at], ledger) if tables else {})
