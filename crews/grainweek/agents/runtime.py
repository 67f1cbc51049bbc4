"""Runs CrewAI only when there is something to ask: silently, sending nothing home, and never past the deadline."""

import logging
import os
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from io import StringIO
from pathlib import Path
from threading import Lock
from unittest.mock import patch

from grainweek.agents.assignment import Assignment, secrets_of
from grainweek.agents.background import within
from grainweek.agents.faults import Fault
from grainweek.agents.secrets import redact

# All are read on import.
_SWITCHES = {
    "CREWAI_DISABLE_TELEMETRY": "true",
    "CREWAI_TRACING_ENABLED": "false",
    "CREWAI_DISABLE_VERSION_CHECK": "true",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    "LITELLM_LOG": "CRITICAL",
}
# Both libraries would load the first .env above the folder that they are installed in, whoever's it is.
_NO_DOTENV = "PYTHON_DOTENV_DISABLED"
# A request gives up at the deadline by itself; this lets the crew wind down after it.
_GRACE_SECONDS = 0.2
# What `confined` changes belongs to the whole process, so crews take turns.
_TURN = Lock()


def settle_all(work: Sequence[Assignment], state_dir: Path, on_loading: Callable[[], None]) -> None:
    """Settle every assignment."""
    for one in work:
        if all(earlier.outcome for earlier in one.context):
            one.begin()
    if all(one.outcome for one in work):
        return
    model_calls = work[0].model_calls
    fault = model_calls.deadline_fault()
    on_loading()
    try:
        if (left := model_calls.left) > 0:
            with confined(state_dir, left):
                within(model_calls.left + _GRACE_SECONDS, lambda: _kick_off(work))
    except TimeoutError:
        pass
    except Exception as error:  # a fault in CrewAI must not sink the report
        fault = Fault("crash", detail=redact(f"{type(error).__name__}: {error}", secrets_of(work))[:200])
    for one in work:
        one.begin()
        one.give_up(fault)


@contextmanager
def confined(state_dir: Path, wait: float = -1) -> Iterator[None]:
    """The libraries' prints, logs and warnings are dropped: they may quote a key, and stdout is for results.

    Raises TimeoutError if another crew keeps its turn for more than `wait` seconds.
    """
    storage = str(state_dir.resolve() / "crewai")
    if not _TURN.acquire(timeout=wait):
        raise TimeoutError
    os.environ.update(_SWITCHES, CREWAI_STORAGE_DIR=storage)
    dotenv_was_off = os.environ.get(_NO_DOTENV, "")
    os.environ[_NO_DOTENV] = "1"
    logged_above = logging.root.manager.disable
    logging.disable(logging.CRITICAL)
    try:
        with redirect_stdout(StringIO()), warnings.catch_warnings(action="ignore"):
            yield
    finally:
        logging.disable(logged_above)
        os.environ[_NO_DOTENV] = dotenv_was_off
        _TURN.release()


def import_crew() -> Callable[[Sequence[Assignment]], None]:
    """On import CrewAI looks for a login to its cloud, and so writes in the home folder. No setting stops it."""
    with (
        patch("crewai_core.settings.get_writable_config_path", return_value=None),
        patch("crewai_core.auth.token.TokenManager") as logins,
    ):
        logins.return_value.get_token.return_value = None
        from grainweek.agents.crew import kick_off
    return kick_off


def _kick_off(work: Sequence[Assignment]) -> None:
    """The import takes seconds, so it too is under the deadline."""
    kick_off = import_crew()
    if work[0].model_calls.left > 0:
        kick_off(work)
