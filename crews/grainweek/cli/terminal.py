"""What the user sees: results, messages in their language, live progress and the exit status."""

import json
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from enum import IntEnum
from typing import TYPE_CHECKING

import click

from grainweek.cli.options import first_language
from grainweek.locales import Language, Message
from grainweek.problems import Notice, Problem, UserError
from grainweek.request import Request

if TYPE_CHECKING:
    from grainweek.depot import Depot
    from grainweek.wording import Wording

_MOST_PROBLEMS_SHOWN = 20
# Ledger text must not be able to steer the terminal.
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Exit(IntEnum):
    DONE = 0
    CLAIM_REFUSED = 1
    NOTHING_WRITTEN = 2
    NEEDS_A_LOOK = 3
    INTERRUPTED = 130


class Terminal:
    def __init__(self) -> None:
        self.started = time.monotonic()
        self.language: Language | None = None
        self._depot_wording: Wording | None = None

    @property
    def wording(self) -> "Wording":
        """The depot's, once one is open."""
        from grainweek.wording import Wording

        return self._depot_wording or Wording(self.language or first_language())

    def open(self, request: Request, *, even_if_empty: bool = False) -> "Depot":
        from grainweek.depot import open_depot, own_settings, read_depot

        self.language = self.language or own_settings(request).language
        with self._progress_bar() as advance:
            depot = (read_depot if even_if_empty else open_depot)(request, advance)
        self._depot_wording = depot.wording
        return depot

    def result(self, text: object) -> None:
        click.echo(_CONTROL_CHARACTERS.sub("", self.wording.text(text)))

    def result_json(self, content: object) -> None:
        click.echo(json.dumps(content, ensure_ascii=False, indent=2))

    def say(self, text: object) -> None:
        """Anything that is not the result. Takes text, a Message or a Problem."""
        click.echo(_CONTROL_CHARACTERS.sub("", self.wording.text(text)), file=sys.stderr)

    def tell(self, notices: Iterable[Notice]) -> Exit:
        """Say the notices, and give the exit status that they call for."""
        status = Exit.DONE
        for notice in notices:
            self.say(Message("cli.needs_look" if notice.needs_look else "cli.notice", text=notice.message))
            status = Exit.NEEDS_A_LOOK if notice.needs_look else status
        return status

    def list_problems(self, problems: Iterable[Problem]) -> None:
        errors_first = sorted(problems, key=lambda problem: problem.severity)
        for problem in errors_first[:_MOST_PROBLEMS_SHOWN]:
            self.say(Message(f"cli.{problem.severity}", text=problem))
        if len(errors_first) > _MOST_PROBLEMS_SHOWN:
            self.say(Message("cli.more_problems", count=len(errors_first) - _MOST_PROBLEMS_SHOWN))

    def refuse(self, error: UserError) -> None:
        self.language = error.language or self.language
        self.list_problems(error.problems)

    @contextmanager
    def status(self) -> Iterator[Callable[[str], None] | None]:
        """A line that shows what the crew is doing; None where nobody is watching."""
        if not sys.stderr.isatty():
            yield None
            return
        from rich.console import Console
        from rich.text import Text

        with Console(file=sys.stderr).status(self.wording.say("cli.working")) as line:
            yield lambda doing: line.update(Text(doing))

    @contextmanager
    def _progress_bar(self) -> Iterator[Callable[[int, int], None] | None]:
        if not sys.stderr.isatty():
            yield None
            return
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(file=sys.stderr), transient=True) as bar:
            reading = bar.add_task(self.wording.say("cli.reading"), total=None)
            yield lambda done, total: bar.update(reading, completed=done, total=total)
