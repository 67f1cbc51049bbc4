"""The child process that runs CrewAI and the models' clients.

They take their settings from the process, print, write in the home folder, and cannot be interrupted.
In a process of their own they get what they need, and are ended at the deadline or when a person says stop.
"""

import atexit
import subprocess
import sys
import time
from collections.abc import Iterable, Mapping
from concurrent.futures import wait
from contextlib import suppress
from pathlib import Path
from queue import Empty, Full, Queue
from threading import Lock, Thread
from typing import Any, Self

from grainweek.agents.endpoints import Endpoint, ModelOptions
from grainweek.agents.faults import Fault, Stopped
from grainweek.agents.pipe import Handlers, Pipe
from grainweek.agents.proxies import proxy_variables

_SWITCHES = {
    "CREWAI_DISABLE_TELEMETRY": "true",
    "CREWAI_TRACING_ENABLED": "false",
    "CREWAI_DISABLE_VERSION_CHECK": "true",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    # Both libraries would load the first .env above the folder that they are installed in, whoever's it is.
    "PYTHON_DOTENV_DISABLED": "1",
}
_WAIT_SECONDS = 0.1


class _Child:
    """`proxies` are those that it began with: a client that it has made keeps them."""

    def __init__(self, proxies: Mapping[str, str]) -> None:
        self.proxies = proxies
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "grainweek.agents.child"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # the libraries' prints and logs may quote a key
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        assert self._process.stdout and self._process.stdin
        self.pipe = Pipe(self._process.stdout, self._process.stdin)
        Thread(target=self.pipe.listen, daemon=True).start()

    def end(self) -> None:
        self._process.kill()
        self._process.wait()


# Loading CrewAI takes seconds, so a child whose run ended cleanly is kept for the next question or report.
_SPARE: Queue[_Child] = Queue(maxsize=1)


class CrewProcess:
    """One run's use of a child, which starts at the first call. Leaving the `with` block lets go of it."""

    def __init__(self, options: ModelOptions, endpoints: Iterable[Endpoint], state_dir: Path) -> None:
        self._stop = options.stop
        self._proxies = proxy_variables(options.environment, endpoints)
        given = {name: value for name, value in options.environment.items() if not name.lower().endswith("_proxy")}
        self._variables = {
            **given,
            **self._proxies,
            **_SWITCHES,
            "CREWAI_STORAGE_DIR": str(state_dir.resolve() / "crewai"),
        }
        self._child: _Child | None = None
        self._closed = self._failed = False
        self._lock = Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._closed = True
        if child := self._child:
            child.pipe.handlers = {}
            if child.pipe.idle and not self._failed:
                with suppress(Full):
                    _SPARE.put_nowait(child)
                    return
            child.end()

    def kick_off(self, seconds: float, handlers: Handlers, *arguments: object) -> None:
        """Run a crew, which calls `handlers` back. After a fault, CrewAI's state is not trusted with another."""
        self._pipe().handlers, self._failed = handlers, True
        self.call(seconds, "kick_off", *arguments)
        self._failed = False

    def call(self, seconds: float, name: str, *arguments: object) -> Any:
        """Raises Fault, TimeoutError or Stopped. The waits are short, as Windows notices Ctrl+C only between them."""
        end, answer = time.monotonic() + seconds, self._pipe().call(name, self._variables, *arguments)
        while not answer.done() and (left := end - time.monotonic()) > 0:
            wait([answer], min(left, _WAIT_SECONDS))
            self.heed_stop()
        return answer.result(timeout=0)

    def heed_stop(self) -> None:
        if self._stop and self._stop.is_set():
            raise Stopped

    def _pipe(self) -> Pipe:
        with self._lock:
            if self._closed:
                raise Fault("ended")
            self._child = self._child or _child_for(self._proxies)
            return self._child.pipe


def _child_for(proxies: Mapping[str, str]) -> _Child:
    if spare := _take_spare():
        if spare.pipe.idle and spare.proxies == proxies:
            return spare
        spare.end()
    return _Child(proxies)


def _take_spare() -> _Child | None:
    try:
        return _SPARE.get_nowait()
    except Empty:
        return None


@atexit.register
def _end_spare() -> None:
    if child := _take_spare():
        child.end()
