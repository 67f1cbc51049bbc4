"""What `crewai test`, `train`, `replay` and `chat` run. Each names the command that does its job here."""

import sys
from functools import partial
from typing import NoReturn

from grainweek.cli import write_utf8
from grainweek.cli.options import first_language
from grainweek.locales import entry


def _point_elsewhere(command: str) -> NoReturn:
    """The status is 0, or `crewai` would bury the line under errors of its own."""
    write_utf8()
    print(entry(first_language(), f"agents.instead.{command}"))
    sys.exit(0)


test, train, replay, chat = (partial(_point_elsewhere, command) for command in ("test", "train", "replay", "chat"))
