"""What a scheduler runs: `python -m grainweek.cli.job LOG ARGUMENT...` is `grainweek ARGUMENT...` with a log.

Installed jobs name this module, so it must keep its name and its arguments.
"""

import io
import os
import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from grainweek.cli import run

_LOG_LIMIT = 1_000_000


class _Log(io.FileIO):
    """A full disk must not stop the run before its readers have heard."""

    def write(self, content: Any) -> int:
        with suppress(OSError):
            super().write(content)
        return len(content)


def main(log: Path, arguments: list[str]) -> int:
    with suppress(OSError):
        _write_to(log)
    _stamp(f"grainweek {' '.join(arguments)}")
    try:
        status = run(arguments)
    except Exception:
        traceback.print_exc()
        status = 1
    _stamp(f"exit {status}")
    return status


def _write_to(log: Path) -> None:
    log.parent.mkdir(parents=True, exist_ok=True)
    with suppress(OSError):
        if log.stat().st_size > _LOG_LIMIT:
            log.replace(f"{log}.1")
    sys.stdout = sys.stderr = io.TextIOWrapper(_Log(log, "a"), "utf-8", "replace", line_buffering=True)
    for descriptor in (1, 2):  # for what libraries write past Python
        os.dup2(sys.stdout.fileno(), descriptor)


def _stamp(event: str) -> None:
    print(f"== {datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z} {event}")


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2:]))
