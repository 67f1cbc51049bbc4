"""What stands round every screen: the language, running jobs, faults and quitting."""

from starlette.background import BackgroundTask
from starlette.responses import RedirectResponse, Response

from grainweek.app.rendering import LANGUAGE_COOKIE, notice_page
from grainweek.app.visit import Visit
from grainweek.problems import UserError

_YEAR_SECONDS = 365 * 86_400
# A job that is quick needs no page of its own.
_PATIENCE_SECONDS = 0.3


def switch_language(visit: Visit) -> Response:
    response = RedirectResponse(visit.back, 303)
    response.set_cookie(LANGUAGE_COOKIE, "en" if visit.language == "zh" else "zh", _YEAR_SECONDS, httponly=True)
    return response


def job(visit: Visit) -> Response:
    found = visit.state.jobs.get(visit.value("name"))
    if found is None:
        return RedirectResponse(visit.url("/"), 303)
    if found.ended.wait(_PATIENCE_SECONDS) and found.outcome:
        found.told = True
        return visit.tell(found.outcome, found.back)
    return visit.page("job.html", job=found, name=visit.value("name"))


def stop(visit: Visit) -> Response:
    if found := visit.state.jobs.get(visit.value("name")):
        found.stop.set()
    return RedirectResponse(visit.url(f"/jobs/{visit.value('name')}"), 303)


def trouble(visit: Visit, error: UserError) -> Response:
    shelf, named = visit.setup.config_files, [problem.place.file for problem in error.problems if problem.place]
    broken = next((name for name in shelf.names() if str(shelf.folder / name) in named), None)
    return visit.page("trouble.html", 400, problems=error.problems, broken=broken)


def quit_app(visit: Visit) -> Response:
    response = notice_page(visit.request, "closed", 200, visit.language)
    response.background = BackgroundTask(visit.state.quit)
    return response
