"""Report: what will be sent, sending it, and the receipts."""

from functools import partial

from starlette.responses import Response

from grainweek.app.jobs import Job
from grainweek.app.outcome import ActionResult
from grainweek.app.pages import report
from grainweek.app.visit import Visit, digest
from grainweek.delivery import configured
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import UserError
from grainweek.workspace import Delivery
from grainweek.workspace.connections import mail_setup
from grainweek.workspace.report_status import written


def show(visit: Visit) -> Response:
    period, workspace = visit.period_or_latest(), visit.workspace
    if not written(workspace, period):
        return report.read(visit)
    channels = configured(workspace.environment)
    return visit.page("report_send.html", period=period, channels=channels, receipts=workspace.receipts(period))


def preview(visit: Visit) -> Response:
    period = visit.period_or_latest()
    try:
        delivery = visit.workspace.send(period, dry_run=True)
    except UserError as error:
        return visit.page("preview.html", period=period, delivery=None, problems=error.problems)
    return visit.page("preview.html", period=period, delivery=delivery, approved=_seen(visit, period, delivery))


def send(visit: Visit) -> Response:
    period = visit.period_or_latest()
    work = partial(_send, visit, period)
    return visit.in_background(f"send-{period.label}", Message("app.send.sending"), work, can_stop=False)


def _send(visit: Visit, period: Period, job: Job) -> ActionResult:
    """What goes is what was approved, whatever another tab or the weekly job has done since."""
    send_it = partial(visit.workspace.send, period, job.progress)
    if _seen(visit, period, due := send_it(dry_run=True)) != visit.value("approved"):
        raise UserError(Message("app.send.changed"))
    again = bool(visit.value("again"))
    results = send_it(again=again).results
    details = [result.message for result in results]
    if any(result.failed for result in results):
        return ActionResult(Message("app.send.not_all"), details, "failed")
    any_due = again or any(result.preview for result in due.results)
    return ActionResult(Message("app.send.sent" if any_due else "app.send.nothing_new"), details)


def _seen(visit: Visit, period: Period, delivery: Delivery) -> str:
    letter, workspace = delivery.letter, visit.workspace
    readers = (configured(workspace.environment), mail_setup(workspace.environment, workspace.settings()).to)
    words = (letter.title, letter.summary, letter.alerts, letter.items, workspace.notes(period))
    return digest((*words, letter.figures, list(letter.files), readers))
