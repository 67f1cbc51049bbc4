"""Report: making it, reading it, its documents, and earlier weeks and versions."""

import re
from dataclasses import replace
from functools import partial

from starlette.responses import FileResponse, Response

from grainweek.app.jobs import Job
from grainweek.app.outcome import ActionResult
from grainweek.app.rendering import download, notice_page
from grainweek.app.visit import NoTickets, Visit
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.workspace.report_status import is_behind, written

_SERVED = (".html", ".docx", ".docm", ".xlsx", ".xlsm", ".md", ".json")
_PAGES = ("report.html", "index.html")
# Nothing hidden, and nothing that climbs or names a drive.
_PLAIN_NAME = re.compile(r"[^.\\:\0][^\\:\0]{0,200}")
_PERIOD_LABEL = re.compile(r"\d{4}-")
# The page's own policy then narrows these to its one style sheet and one script, by their hashes.
_PAGE_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
)
_PERIODS_A_PAGE = 60


def make(visit: Visit) -> Response:
    period = visit.period_or_latest()
    title = Message("app.report.making")
    return visit.in_background(f"report-{period.label}", title, partial(_make, visit, period), can_stop=True)


def read(visit: Visit) -> Response:
    """A written report can be read even when its ledgers have been put away."""
    period = visit.period or visit.period_or_latest()
    own = written(visit.workspace, period)
    if own is None:
        return visit.page("report_none.html", period=period, covered=visit.open().analyse(period).book.covered)
    version = next((each for each in own.versions if str(each.number) == visit.value("version")), None)
    try:
        behind = bool(not version and visit.open() and is_behind(visit.workspace, own))
    except NoTickets:
        behind = False
    return visit.page("report.html", period=period, shown=version or own, version=version, behind=behind)


def earlier(visit: Visit) -> Response:
    reports = visit.workspace.reports()
    page = visit.rows(len(reports), _PERIODS_A_PAGE)
    return visit.page("report_earlier.html", reports=reports[page.start : page.stop], page=page, count=len(reports))


def document(visit: Visit) -> Response:
    """reports/ is served as a tree, since its pages link to each other."""
    reports, parts = visit.workspace.paths.reports, visit.value("path").split("/")
    file = reports.joinpath(*parts)
    if not all(map(_PLAIN_NAME.fullmatch, parts)) or file.suffix not in _SERVED or not file.is_file():
        return notice_page(visit.request, "not_found", 404, visit.language)
    if file.name in _PAGES and not visit.value("download"):
        return FileResponse(file, headers={"Content-Security-Policy": _PAGE_POLICY})
    labels = [part for part in parts[:-1] if _PERIOD_LABEL.match(part)]
    return download("-".join([file.stem, *labels[-1:]]) + file.suffix, file.read_bytes())


def _make(visit: Visit, period: Period, job: Job) -> ActionResult:
    options = replace(visit.setup.model_options(), stop=job.stop)
    published = visit.workspace.report(period, options, progress=job.progress)
    cautions = [notice.message for notice in published.report.notices if notice.needs_look]
    told = Message("app.report.made_with_cautions" if cautions else "app.report.made")
    return ActionResult(told, cautions, "mixed" if cautions else "done", visit.url("/report", period=period.label))
