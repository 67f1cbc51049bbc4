"""What the running app keeps between requests. None of it is the depot's: that is all in its folder."""

import secrets
from collections import OrderedDict
from collections.abc import Callable, Container
from dataclasses import dataclass, field
from threading import Event, Lock, Thread

from grainweek.analysis.privacy import TicketSeries
from grainweek.app.jobs import Job
from grainweek.app.outcome import ActionResult
from grainweek.locales import Language
from grainweek.workspace import Depot, FilesRead, Workspace
from grainweek.workspace import Event as WorkEvent
from grainweek.workspace.exploring import query_choices
from grainweek.workspace.setup import Setup

_OUTCOMES_KEPT = 200
_CLOSING_SECONDS = 30


class StillReading(Exception):
    def __init__(self, files: FilesRead | None) -> None:
        self.files = files


class BackgroundReader:
    """Reads in the background, so that a page can say so in place of hanging."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.series: Container[str] = ()
        self._idle, self._lock = Event(), Lock()
        self._idle.set()
        self._files: FilesRead | None = None
        self._result: Depot | Exception = StillReading(None)

    def depot(self, patience: float | None) -> Depot:
        """Raises StillReading, or what the reading raised."""
        # A reading that is under way may have begun before the last change.
        if self._idle.wait(patience):
            with self._lock:
                if self._idle.is_set():
                    self._idle.clear()
                    Thread(target=self._read, daemon=True).start()
            if self._idle.wait(patience):
                if isinstance(self._result, Exception):
                    raise self._result
                return self._result
        raise StillReading(self._files)

    def _read(self) -> None:
        try:
            self._files = None
            depot = self.workspace.read(self._progress)
            if depot is not self._result and len(depot.ledger.tickets):  # what the first pages will ask for
                self.series = TicketSeries(depot.ledger)
                depot.analyse()
                query_choices(depot, depot.wording)
            self._result = depot
        except Exception as error:
            self._result = error
        finally:
            self._idle.set()

    def _progress(self, event: WorkEvent) -> None:
        self._files = event if isinstance(event, FilesRead) else self._files


@dataclass
class AppState:
    workspace: Workspace
    quit: Callable[[], None]
    jobs: dict[str, Job] = field(default_factory=dict)
    _outcomes: OrderedDict[str, ActionResult] = field(default_factory=OrderedDict)
    _readers: dict[Language | None, BackgroundReader] = field(default_factory=dict)
    _lock: Lock = field(default_factory=Lock)

    def reader(self, sample_in: Language | None = None) -> BackgroundReader:
        with self._lock:
            if sample_in not in self._readers:
                workspace = Setup(self.workspace).sample(sample_in) if sample_in else self.workspace
                self._readers[sample_in] = BackgroundReader(workspace)
            return self._readers[sample_in]

    def keep(self, outcome: ActionResult) -> str:
        """Its id goes into the next page's address, so that each tab hears of its own actions."""
        name = secrets.token_hex(4)
        with self._lock:
            self._outcomes[name] = outcome
            if len(self._outcomes) > _OUTCOMES_KEPT:
                self._outcomes.popitem(last=False)
        return name

    def outcome(self, name: str) -> ActionResult | None:
        return self._outcomes.get(name)

    def start(self, name: str, job: Job, work: Callable[[Job], ActionResult]) -> None:
        """A second click, or another tab, joins the job of that name that is running."""
        with self._lock:
            if name not in self.jobs or self.jobs[name].ended.is_set():
                self.jobs[name] = job
                job.start(work)

    def close(self) -> None:
        """A letter that is on its way gets the time to leave its receipt."""
        for job in list(self.jobs.values()):
            job.stop.set()
            job.ended.wait(_CLOSING_SECONDS)
