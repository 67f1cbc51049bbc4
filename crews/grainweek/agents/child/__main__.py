"""Serves the parent on standard input and output, until the parent is gone."""

import gc
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from grainweek.agents.assignment import Assignment
from grainweek.agents.child.transport import send
from grainweek.agents.endpoints import Endpoint
from grainweek.agents.exchange import Reply, Request
from grainweek.agents.pipe import Pipe
from grainweek.locales import Language

_HOMES = ("HOME", "USERPROFILE", "LOCALAPPDATA", "XDG_DATA_HOME")


class _Services:
    """Each call brings its run's variables, which lie over those that the process began with."""

    def __init__(self, parent: Pipe) -> None:
        self._parent = parent
        self._inherited = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        self._adopted: Mapping[str, str] = {}

    def kick_off(self, variables: Mapping[str, str], assignments: Sequence[Assignment], language: Language) -> None:
        self._adopt(variables)
        with _home_at(variables["CREWAI_STORAGE_DIR"]):
            from grainweek.agents.child.adapters import speak
            from grainweek.agents.crew import depot_crew
        speak(language)
        depot_crew(assignments, self._parent).kickoff()

    def send(self, variables: Mapping[str, str], endpoint: Endpoint, request: Request, timeout: float) -> Reply:
        self._adopt(variables)
        return send(endpoint, request, timeout)

    def _adopt(self, variables: Mapping[str, str]) -> None:
        if variables != self._adopted:
            os.environ.clear()
            os.environ.update(self._inherited, **variables)
            self._adopted = variables


@contextmanager
def _home_at(folder: str) -> Iterator[None]:
    """On import CrewAI writes in the home folder, and no setting stops it. Some providers' keys are in the real one."""
    real = dict(os.environ)
    os.environ.update(dict.fromkeys(_HOMES, folder))
    try:
        yield
    finally:
        os.environ.clear()
        os.environ.update(real)


def main() -> None:
    gc.set_threshold(500_000)  # searching for cycles would take a fifth of the time that CrewAI needs to load
    # The pipe moves off the standard streams: libraries print there, and on Windows a DLL that loads waits for them.
    parent = Pipe(os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"))
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    services = _Services(parent)
    parent.handlers = {"kick_off": services.kick_off, "send": services.send}
    parent.listen()
    os._exit(0)  # CrewAI's threads would be waited for


if __name__ == "__main__":
    main()
