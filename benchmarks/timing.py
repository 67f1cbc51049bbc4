"""Time a whole process, and watch the memory of it and its workers."""

import contextlib
import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import psutil

_SAMPLE_SECONDS = 0.2  # each sample takes processor time from the run
# Both sides keep their bytecode, as they do on a user's machine.
AS_INSTALLED = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


@dataclass(frozen=True, order=True)
class Timing:
    seconds: float
    peak_mb: float


def timed(command: list[str], folder: Path) -> Timing:
    with tempfile.TemporaryFile() as output:
        start, peak = time.perf_counter(), 0
        process = subprocess.Popen(command, cwd=folder, env=AS_INSTALLED, stdout=output, stderr=output)
        while process.poll() is None:
            with contextlib.suppress(psutil.Error):
                parent = psutil.Process(process.pid)
                peak = max(peak, sum(each.memory_info().rss for each in (parent, *parent.children(recursive=True))))
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(_SAMPLE_SECONDS)
        seconds = time.perf_counter() - start
        if process.returncode:
            output.seek(0)
            raise SystemExit(f"{command} exited with {process.returncode}:\n{output.read().decode(errors='replace')}")
    return Timing(seconds, peak / 2**20)
