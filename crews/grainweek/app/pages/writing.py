"""Report: a person's summary and notes, with each claim's verdict."""

from functools import partial

from starlette.responses import Response

from grainweek.app.jobs import Job
from grainweek.app.outcome import ActionResult
from grainweek.app.visit import Visit
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import UserError
from grainweek.workspace.report_status import is_edited, written


def show(visit: Visit) -> Response:
    period = visit.period_or_latest()
    own = written(visit.workspace, period)
    edited = own and is_edited(visit.workspace, own)
    return visit.page("report_write.html", period=period, now=_saved(visit, period), edited=edited)


def check(visit: Visit) -> Response:
    workspace, period = visit.workspace, visit.period_or_latest()
    review = workspace.review_summary if visit.value("part") == "summary" else workspace.review_notes
    try:
        return visit.page("claims.html", claims=review(period, visit.value("text")), problems=())
    except UserError as error:
        return visit.page("claims.html", claims=[], problems=error.problems)


def save(visit: Visit) -> Response | ActionResult:
    """The words are stored before they are judged, so that a failed check loses none."""
    workspace, period = visit.workspace, visit.period_or_latest()
    saved = _saved(visit, period)
    changes = visit.changed(saved)
    if "notes" in changes:
        workspace.save_notes(period, changes["notes"])
    if "summary" not in saved:
        return ActionResult(Message("app.write.saved_for_later"))
    if visit.value("then") == "reset":
        changes["summary"] = ""
    if "summary" in changes:
        workspace.save_summary(period, changes["summary"])
    name, work = f"words-{period.label}", partial(_bring_in, visit, period)
    return visit.in_background(name, Message("app.write.saving"), work, can_stop=False, joins=False)


def _bring_in(visit: Visit, period: Period, job: Job) -> ActionResult:
    try:
        visit.workspace.approve(period, progress=job.progress)
    except UserError as error:
        return ActionResult(Message("app.write.saved_not_used"), error.problems, "mixed")
    return ActionResult(Message("app.write.was_reset" if visit.value("then") == "reset" else "app.write.saved"))


def _saved(visit: Visit, period: Period) -> dict[str, str]:
    workspace = visit.workspace
    summary = {"summary": workspace.summary(period)} if written(workspace, period) else {}
    return summary | {"notes": workspace.notes(period)}
