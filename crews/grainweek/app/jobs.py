"""Work that outlasts a request: it runs in a thread, tells its progress, and may be stopped."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Event, Thread

from grainweek import workspace
from grainweek.app.outcome import ActionResult, refusal
from grainweek.locales import Message
from grainweek.problems import UserError


@dataclass
class Job:
    """`back` is the page on which a failure is told."""

    title: Message
    back: str
    can_stop: bool = False
    doing: Message | str = ""
    outcome: ActionResult | None = None
    told: bool = False
    stop: Event = field(default_factory=Event)
    ended: Event = field(default_factory=Event)

    def start(self, work: Callable[["Job"], ActionResult]) -> None:
        Thread(target=self._run, args=(work,), daemon=True).start()

    def progress(self, event: workspace.Event) -> None:
        match event:
            case workspace.FilesRead(done, total):
                self.doing = Message("app.reading.files", done=done, total=total)
            case workspace.Writing(text):
                self.doing = text
            case workspace.Waiting():
                self.doing = Message("app.job.waiting")

    def _run(self, work: Callable[["Job"], ActionResult]) -> None:
        try:
            self.outcome = work(self)
        except UserError as error:
            self.outcome = (
                ActionResult(Message("app.job.stopped")) if isinstance(error, workspace.Stopped) else refusal(error)
            )
        except Exception:
            logging.getLogger(__name__).exception("A job failed")
            self.outcome = ActionResult(Message("app.fault.crash"), tone="failed")
        finally:
            self.ended.set()
