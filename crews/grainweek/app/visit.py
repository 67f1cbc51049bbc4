"""One request as a page sees it: the workspace, the reader's words, and what was typed."""

import hashlib
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from starlette.datastructures import FormData, UploadFile
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from grainweek.app.jobs import Job
from grainweek.app.outcome import ActionResult
from grainweek.app.rendering import page_language, render
from grainweek.app.state import AppState
from grainweek.app.words import PlainWording
from grainweek.ledger.grid import MAX_FILE_MB
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import UserError
from grainweek.settings import Settings
from grainweek.workspace import Depot
from grainweek.workspace.arrivals import ledger_totals
from grainweek.workspace.setup import Setup
from grainweek.workspace.uploads import Upload

SAMPLE = "/sample"
_PATIENCE_SECONDS = 0.7
_ONCE = ("told", "token")


class UploadLimits(NamedTuple):
    files: int
    file_mb: int
    all_mb: int


LIMITS = UploadLimits(2000, MAX_FILE_MB, 1000)


class NoTickets(Exception):
    """There is nothing to show yet. `depot` is None where there is not even a file."""

    def __init__(self, depot: Depot | None) -> None:
        self.depot = depot


class Visit:
    def __init__(self, request: Request, form: FormData, state: AppState) -> None:
        self.request, self.state = request, state
        self.given = form if request.method == "POST" else request.query_params
        self.root = SAMPLE if request.scope["path"].startswith(f"{SAMPLE}/") else ""
        self.path: str = request.scope["path"].removeprefix(self.root)
        self.told = state.outcome(request.query_params.get("told", ""))
        self.settings = Settings(language=state.workspace.language)
        with suppress(UserError):  # told by whatever reads the depot
            self.settings = state.workspace.settings()
        self.language = page_language(request, self.settings.language)
        self._reader = state.reader(self.language if self.root else None)
        self.workspace = self._reader.workspace
        self.setup = Setup(self.workspace)
        self._depot: Depot | None = None

    # What was asked

    def value(self, name: str, default: str = "") -> str:
        given = self.request.path_params.get(name, self.given.get(name, self.request.query_params.get(name)))
        return given.replace("\r\n", "\n").strip() if isinstance(given, str) else default

    def values(self, name: str) -> list[str]:
        return [each.replace("\r\n", "\n").strip() for each in self.given.getlist(name) if isinstance(each, str)]

    def retyped(self, name: str, form: str | None = None) -> list[str]:
        """What was typed into a form that has just been refused. `form` is its address, on a page with several."""
        return self.told.typed.get(name, []) if self.told and form in (None, self.told.action) else []

    def typed(self, name: str, saved: str, form: str | None = None) -> str:
        """A field that was left alone shows what is saved now, so that saving again undoes no other tab's change."""
        typed = self.retyped(name, form)
        return typed[0] if typed and typed != self.retyped(f"was.{name}", form) else saved

    def rows(self, count: int, a_page: int) -> range:
        """Those of the page that was asked for, or else of the last."""
        typed = self.value("page")
        start = min(int(typed[:9]) if typed.isdecimal() else 0, max(count - 1, 0) // a_page) * a_page
        return range(start, start + a_page)

    def uploads(self) -> list[Upload]:
        files = (each for each in self.given.getlist("files") if isinstance(each, UploadFile))
        return [Upload(each.filename, each.file) for each in files if each.filename]

    def changed(self, now: Mapping[str, str]) -> dict[str, str]:
        """The fields that were changed since the form was drawn. Raises UserError if another tab changed one too."""
        shown = (name for name in now if f"was.{name}" in self.given)
        typed = {name: "\n".join(self.values(name)) for name in shown}
        changes = {name: value for name, value in typed.items() if value != self.value(f"was.{name}")}
        if any(now[name].strip() not in (value, self.value(f"was.{name}")) for name, value in changes.items()):
            raise UserError(Message("app.fault.changed_meanwhile"))
        return changes

    @cached_property
    def period(self) -> Period | None:
        """The one that was named, if any."""
        if self.value("from") or self.value("to"):
            return self.workspace.period(None, self.value("from"), self.value("to"))
        first, _, last = self.value("period").partition("_")
        return self.workspace.period(None, first, last) if last else self.workspace.period(first)

    def period_or_latest(self) -> Period:
        depot = self.open()
        return self.period or depot.analyse().period

    # The depot

    @property
    def words(self) -> PlainWording:
        return PlainWording(self.language, self._depot.settings if self._depot else self.settings, self._reader.series)

    def read(self) -> Depot:
        """The user's own files, even with no ticket in them. A page does not wait long for it; an action does."""
        if self._depot is None:
            paths = self.workspace.paths
            if not (self.root or paths.named_data) and self.setup.ledger_files.is_empty():
                raise NoTickets(None)
            depot = self._reader.depot(_PATIENCE_SECONDS if self.request.method != "POST" else None)
            if depot.sample and not (self.root or paths.named_data):
                raise NoTickets(None)
            self._depot = depot
        return self._depot

    def open(self) -> Depot:
        if self.read().ledger.tickets.empty:
            raise NoTickets(self._depot)
        return self.read()

    # The answer

    def url(self, path: str, /, **query: object) -> str:
        given = {name: value for name, value in query.items() if value}
        return self.root + quote(path) + (f"?{urlencode(given, doseq=True)}" if given else "")

    def document(self, file: Path, **query: object) -> str:
        return self.url(f"/reports/{file.relative_to(self.workspace.paths.reports).as_posix()}", **query)

    @property
    def here(self) -> str:
        return _own_address(f"{quote(self.request.scope['path'])}?{self.request.url.query}")

    @property
    def back(self) -> str:
        return _own_address(self.request.headers.get("referer") or self.url("/"))

    def page(self, template: str, status: int = 200, /, **values: object) -> Response:
        told = self.told
        named = self._depot.settings.name if self._depot else self.settings.name
        frame = {
            "visit": self,
            "url": self.url,
            "told": told,
            "totals_now": ledger_totals(self._depot) if self._depot and told and told.totals_before else None,
            "depot_name": self.words.say("depot.sample_name") if self.root else named,
            "is_sample": bool(self.root or (self._depot and self._depot.sample)),
            "jobs": {name: job for name, job in list(self.state.jobs.items()) if not job.told},
            "limits": LIMITS,
            "folder_key": digest(self.workspace.paths.folder.absolute()),
        }
        return render(template, self.words, frame | values, status)

    def tell(self, outcome: ActionResult, back: str | None = None) -> Response:
        address = outcome.to or back or self.back
        told = f"{'&' if '?' in address else '?'}told={self.state.keep(outcome)}" if outcome.message else ""
        return RedirectResponse(address + told, 303)

    def in_background(
        self, name: str, title: Message, work: Callable[[Job], ActionResult], can_stop: bool, joins: bool = True
    ) -> Response:
        """One that `joins` is not started again while a job of its name is running."""
        name = f"{self.root.lstrip('/')}{name}{'' if joins else secrets.token_hex(4)}"
        self.state.start(name, Job(title, self.back, can_stop), work)
        return RedirectResponse(self.url(f"/jobs/{name}"), 303)


def digest(value: object) -> str:
    """Names a thing by its content, so that a page drawn before a change cannot point at another."""
    return hashlib.sha256(repr(value).encode(errors="replace")).hexdigest()[:16]


def _own_address(address: str) -> str:
    parts = urlsplit(address)
    query = urlencode([pair for pair in parse_qsl(parts.query, True) if pair[0] not in _ONCE])
    return "/" + parts.path.lstrip("/\\") + (f"?{query}" if query else "")
