"""Work that can be walked away from."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from time import monotonic
from typing import TypeVar

Result = TypeVar("Result")

# On Windows, Ctrl+C is noticed only between waits.
_WAIT_SECONDS = 0.5


def within(seconds: float, work: Callable[[], Result]) -> Result:
    """Raises TimeoutError. The thread is a daemon: unlike an executor's, it does not keep the process from ending."""
    outcome: Future[Result] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    thread, end = Thread(target=run, daemon=True), monotonic() + seconds
    thread.start()
    while thread.is_alive() and (left := end - monotonic()) > 0:
        thread.join(min(left, _WAIT_SECONDS))
    return outcome.result(timeout=0)
