"""The app as a process: how soon its first page shows, and how fast each screen answers once the tickets are read."""

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import httpx

from benchmarks.timing import AS_INSTALLED

_SCREENS = (
    *("/", "/files", "/files/table?file=ledger.xlsx", "/report", "/report/write", "/findings", "/stock", "/explore"),
    *("/explore?by=party&top=10", "/explore/tickets", "/settings", "/settings/forms"),
)


def app_timings(depot: Path) -> Iterator[tuple[str, float]]:
    """Each screen's time is that of its first visit."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "grainweek", "app", "--no-browser"]
    with subprocess.Popen(command, cwd=depot, env=AS_INSTALLED, text=True, stdout=subprocess.PIPE) as app:
        assert app.stdout
        url = httpx.URL(app.stdout.readline().strip())
        with httpx.Client(base_url=url.copy_with(query=None), trust_env=False, timeout=120) as client:
            try:
                page = client.get(url).raise_for_status()
                yield "From the start to the first page", time.perf_counter() - start
                while "data-poll" in page.text:
                    page = client.get("/")
                for screen in _SCREENS:
                    start = time.perf_counter()
                    client.get(screen).raise_for_status()
                    yield f"`{screen}`", time.perf_counter() - start
            finally:
                client.post("/quit")
