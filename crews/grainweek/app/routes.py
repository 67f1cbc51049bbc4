"""Every address of the app, and what its reader is told when one fails."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from grainweek.app.outcome import ActionResult, refusal
from grainweek.app.pages import (
    connections,
    crew,
    explore,
    files,
    findings,
    forms,
    frame,
    report,
    sending,
    settings,
    stock,
    week,
    writing,
)
from grainweek.app.rendering import notice_page
from grainweek.app.state import AppState, StillReading
from grainweek.app.visit import LIMITS, SAMPLE, NoTickets, Visit
from grainweek.locales import Message
from grainweek.problems import UserError

Handler = Callable[[Visit], Response | ActionResult]

_MOST_FIELDS = 5000
# Never put back into a form.
_SECRET_FIELDS = ("key", "password", "secret", "webhook")

# These serve the sample too.
_SHARED: dict[str, Handler] = {
    "GET /": week.show,
    "GET /jobs/{name}": frame.job,
    "POST /jobs/{name}/stop": frame.stop,
    "GET /files": files.show,
    "GET /files/table": files.table,
    "POST /report/make": report.make,
    "GET /report": report.read,
    "GET /report/earlier": report.earlier,
    "GET /reports/{path:path}": report.document,
    "GET /findings": findings.show,
    "GET /stock": stock.show,
    "GET /explore": explore.show,
    "GET /explore/tickets": explore.tickets,
    "GET /explore/export": explore.export,
}
_OWN: dict[str, Handler] = {
    "POST /quit": frame.quit_app,
    "POST /language": frame.switch_language,
    "POST /start": week.start,
    "POST /answer": week.answer,
    "GET /files/blank": files.blank,
    "POST /files/add": files.add,
    "POST /files/remove": files.remove,
    "POST /files/undo": files.undo,
    "POST /files/table": files.change_table,
    "POST /files/take-back": files.take_back,
    "GET /report/write": writing.show,
    "POST /report/write": writing.save,
    "POST /report/check": writing.check,
    "GET /report/send": sending.show,
    "GET /report/preview": sending.preview,
    "POST /report/send": sending.send,
    "POST /findings/clear": findings.clear,
    "POST /findings/reopen": findings.reopen,
    "POST /stock/record": stock.record,
    "POST /stock/remove": stock.remove,
    "POST /explore/ask": explore.ask,
    "GET /settings": settings.depot,
    "POST /settings": settings.save_depot,
    "POST /settings/set-aside": settings.set_aside,
    "GET /settings/plans": settings.plans,
    "POST /settings/plans": settings.save_plans,
    "GET /settings/model": connections.model,
    "POST /settings/model": connections.save_model,
    "GET /settings/channels": connections.channels,
    "POST /settings/channels/{channel}": connections.save_channel,
    "GET /settings/schedule": connections.schedule,
    "POST /settings/schedule": connections.save_schedule,
    "GET /settings/forms": forms.show,
    "GET /settings/forms/trial": forms.trial,
    "GET /settings/forms/blank": forms.blank,
    "GET /settings/crew": crew.show,
    "GET /settings/crew/task": crew.edit,
    "POST /settings/crew/task": crew.save,
    "POST /settings/crew/remove": crew.remove,
}


def application(state: AppState) -> Starlette:
    def routes(root: str, handlers: dict[str, Handler]) -> list[Route]:
        named = ((name.split(), handler) for name, handler in handlers.items())
        return [Route(root + path, _endpoint(handler, state), methods=[method]) for (method, path), handler in named]

    static = Mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    return Starlette(
        routes=[static, *routes("", _SHARED | _OWN), *routes(SAMPLE, _SHARED)],
        exception_handlers={
            400: lambda request, _: notice_page(request, "too_much", 400),
            404: lambda request, _: notice_page(request, "not_found", 404),
            405: lambda request, _: notice_page(request, "not_found", 405),
            Exception: lambda request, _: notice_page(request, "crash", 500),
        },
    )


def _endpoint(handler: Handler, state: AppState) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        if (
            "transfer-encoding" in request.headers
            or int(request.headers.get("content-length", 0)) > LIMITS.all_mb * 2**20
        ):
            return notice_page(request, "too_much", 413)
        async with request.form(max_files=LIMITS.files, max_fields=_MOST_FIELDS) as form:
            return await run_in_threadpool(_answer, handler, request, form, state)

    return endpoint


def _answer(handler: Handler, request: Request, form: FormData, state: AppState) -> Response:
    visit = Visit(request, form, state)
    try:
        result = handler(visit)
    except StillReading as reading:
        return visit.page("reading.html", files=reading.files)
    except NoTickets as nothing:
        if request.method != "POST":
            return visit.page("no_tickets.html", depot=nothing.depot)
        result = ActionResult(Message("app.empty.title"), tone="failed")
    except UserError as error:
        if request.method != "POST":
            return frame.trouble(visit, error)
        result = refusal(error)
    except Exception:
        logging.getLogger(__name__).exception("%s %s failed", request.method, request.scope["path"])
        result = ActionResult(Message("app.fault.crash"), tone="failed")
        if request.method != "POST":
            return visit.page("trouble.html", 500, problems=[result.message], broken=None)
    if isinstance(result, Response):
        return result
    if result.tone == "failed":
        typed = {name: visit.values(name) for name in form if name not in _SECRET_FIELDS}
        result = replace(result, action=visit.path, typed=typed)
    return visit.tell(result)
