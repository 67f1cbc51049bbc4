"""What the user sees: results, messages in their language, live progress and the exit status."""

import json
import os
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from grainweek.cli.options import first_language
from grainweek.locales import Message
from grainweek.problems import Notice, Problem, UserError

if TYPE_CHECKING:
    from grainweek.wording import Wording
    from grainweek.workspace import Delivery, Event, Progress, Workspace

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
        # Taken before .env is loaded, so that a workspace which outlives an edit of that file sees the edit.
        self._environment = dict(os.environ)
        self._workspace: Workspace | None = None
        self._wording: Wording | None = None

    @property
    def wording(self) -> "Wording":
        """The workspace's, unless a result has brought its own."""
        from grainweek.wording import Wording

        return self._wording or (self._workspace.wording if self._workspace else Wording(first_language()))

    @wording.setter
    def wording(self, wording: "Wording") -> None:
        self._wording = wording

    def open_workspace(self, folder: Path, **options: Any) -> "Workspace":
        from grainweek.workspace import Workspace

        self._workspace = Workspace(folder, self._environment, **options)
        return self._workspace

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
        if error.language:
            self.wording = replace(self.wording, language=error.language)
        self.list_problems(error.problems)

    def tell_delivery(self, delivery: "Delivery", *, quiet: bool = False) -> Exit:
        """With `quiet`, standard output is left to the report's JSON."""
        from grainweek.delivery import NO_CHANNEL

        self.wording = replace(self.wording, language=delivery.letter.wording.language)
        if not delivery.results:
            self.say(NO_CHANNEL)
        elif delivery.letter.kind != "report":
            self.say(Message("delivery.sending_notice"))
        for result in delivery.results:
            show = self.say if quiet or result.failed else self.result
            show(result.message)
            if result.preview:
                show("".join(f"    {line}".rstrip() + "\n" for line in result.preview.splitlines()))
        return Exit.NEEDS_A_LOOK if delivery.needs_look else Exit.DONE

    @contextmanager
    def progress(self, *, quiet: bool = False) -> Iterator["Progress"]:
        """The workspace's callback. Where somebody is watching, one line shows what is being done."""
        from grainweek.workspace import Announced, FilesRead, Waiting, Writing

        with ExitStack() as live:
            show = live.enter_context(_status_line()) if sys.stderr.isatty() else lambda _: None
            reading = self.wording.say("cli.reading")

            def watch(event: "Event") -> None:
                match event:
                    case FilesRead(done, total):
                        show(f"{reading} {done}/{total}")
                    case Writing(text):
                        show(text)
                    case Waiting(message):
                        self.say(message)
                    case Announced(delivery):
                        live.close()
                        self.tell_delivery(delivery, quiet=quiet)

            show(reading)
            yield watch


@contextmanager
def _status_line() -> Iterator[Callable[[str], None]]:
    from rich.console import Console
    from rich.text import Text

    with Console(file=sys.stderr).status("") as line:
        yield lambda doing: line.update(Text(doing))
