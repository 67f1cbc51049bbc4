"""Findings: each with its evidence, cleared with a reason or opened again."""

from starlette.responses import Response

from grainweek.app.outcome import ActionResult, Offer
from grainweek.app.visit import Visit
from grainweek.locales import Message
from grainweek.report.places import word_rows

_FINDINGS_A_PAGE = 30


def show(visit: Visit) -> Response:
    depot = visit.open()
    found = visit.workspace.findings(visit.period)
    return visit.page(
        "findings.html",
        period=found.period,
        found=found,
        page=visit.rows(len(found.open), _FINDINGS_A_PAGE),
        covered=depot.analyse(found.period).book.covered,
        word_rows=word_rows,
    )


def clear(visit: Visit) -> ActionResult:
    cleared = visit.workspace.clear(visit.value("finding"), visit.value("reason"), visit.period)
    fields = {"finding": cleared.finding.id, "period": cleared.period.label}
    undo = Offer(Message("app.word.undo"), "/findings/reopen", fields)
    return ActionResult(Message("app.findings.was_cleared"), offers=[undo])


def reopen(visit: Visit) -> ActionResult:
    visit.workspace.reopen(visit.value("finding"), visit.period)
    return ActionResult(Message("app.findings.reopened"))
