"""Starting the app, or finding the one that already serves this folder."""

import json
import secrets
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn
from filelock import FileLock, Timeout

from grainweek.app.guard import HOST, Guard
from grainweek.app.routes import application
from grainweek.app.state import AppState
from grainweek.atomic import write_atomically
from grainweek.locales import Message
from grainweek.problems import UserError
from grainweek.workspace import Workspace

_VERSION = 1
_WAIT_SECONDS = 10
_CLOSING_SECONDS = 2


def serve(workspace: Workspace, port: int, found: Callable[[str, bool], None]) -> None:
    """Tells `found` the URL, and whether the app was running already. If not, runs until it is asked to quit."""
    workspace.paths.state.mkdir(parents=True, exist_ok=True)
    note, lock = workspace.paths.state / "app.json", FileLock(workspace.paths.state / "app.lock")
    if url := _running(note, lock):
        found(url, True)
        return
    try:
        with _listening(port) as listener:
            port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
            url = f"http://{HOST}:{port}/?token={token}"
            write_atomically(note, json.dumps({"version": _VERSION, "url": url}).encode(), private=True)
            state = AppState(workspace, quit=lambda: setattr(server, "should_exit", True))
            guarded = Guard(application(state), port, token)
            options = uvicorn.Config(
                guarded,
                log_config=None,
                access_log=False,
                lifespan="off",
                ws="none",
                proxy_headers=False,
                timeout_graceful_shutdown=_CLOSING_SECONDS,
            )
            server = uvicorn.Server(options)
            found(url, False)
            try:
                server.run([listener])
            finally:
                state.close()
    finally:
        note.unlink(missing_ok=True)
        lock.release()


def _running(note: Path, lock: FileLock) -> str | None:
    """None once the lock is ours. The system frees the lock of a killed app, but its note stays."""
    deadline = time.monotonic() + _WAIT_SECONDS
    while time.monotonic() < deadline:
        with suppress(Timeout):
            lock.acquire(timeout=0.2)
            note.unlink(missing_ok=True)
            return None
        with suppress(FileNotFoundError):  # the other is still starting
            content = json.loads(note.read_bytes())
            if content["version"] > _VERSION:
                break
            return str(content["url"])
    raise UserError(Message("cli.app.held"))


def _listening(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        raise UserError(Message("cli.app.no_port", port=port, cause=error.strerror)) from None
