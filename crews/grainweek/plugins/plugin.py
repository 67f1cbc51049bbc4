"""One marked function: what it is given, and how its failure is told."""

import inspect
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from grainweek.ledger.tickets import Ledger
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.plugins.marks import PluginMark
from grainweek.problems import Notice, Place

# Only these are promised, to plugins and by `read_tickets`; the rest of the ticket table is free to change.
PUBLIC_COLUMNS = [
    *("file", "sheet", "row", "number", "time", "kind", "grain", "site", "bin", "party", "vehicle"),
    *("gross_kg", "tare_kg", "net_kg", "settled_kg", "moisture_pct", "impurity_pct", "price", "amount"),
]
# `sys.exit()` in a plugin is one more way to fail.
FAILURES = (Exception, SystemExit)
EARLIER = "earlier"

_MOST_QUOTED = 160


class Misfit(Exception):
    """A plugin does not keep to the interface."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


@dataclass(frozen=True)
class Plugin:
    function: Callable[..., Any]
    mark: PluginMark
    file: Path

    @property
    def name(self) -> str:
        return self.function.__name__

    def call(self, ledger: Ledger, period: Period, **arguments: Any) -> Any:
        """The tables are the plugin's own, to change as it likes."""
        days = ledger.tickets["time"].dt.normalize()
        start, end = pd.Timestamp(period.start), pd.Timestamp(period.end)
        if EARLIER in inspect.signature(self.function).parameters:
            arguments[EARLIER] = _public(ledger, days < start)
        return self.function(_public(ledger, days.between(start, end)), **arguments)

    def failure(self, error: BaseException, ledger: Ledger | None = None) -> Notice:
        cause = cause_of(error, ledger)
        line = line_of(error, self.file) or inspect.unwrap(self.function).__code__.co_firstlineno
        message = Message(f"plugins.failed.{self.mark.kind}", name=self.name, place=place(self.file, line), cause=cause)
        return Notice(message, needs_look=True)


def place(file: Path, line: int | None) -> Place:
    """Readers of the report see it, so it does not start at the root of the disk."""
    return Place("/".join(file.parts[-3:]), line=line)


def line_of(error: BaseException, file: Path) -> int | None:
    """The last line of the plugin's own file that was reached."""
    if isinstance(error, SyntaxError) and error.filename == str(file):
        return error.lineno
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == str(file)]
    return lines[-1] if lines else None


def cause_of(error: BaseException, ledger: Ledger | None = None) -> Message | str:
    """An error's text may quote a cell. If that is a seller or a plate, which no report shows, the text is left out."""
    if isinstance(error, Misfit):
        return error.message
    text = " ".join(str(error.msg if isinstance(error, SyntaxError) else error).split())
    names = [name for column in ("party", "vehicle") for name in ledger.tickets[column].unique()] if ledger else []
    if not text or any(name and name in text for name in names):
        return type(error).__name__
    return f"{type(error).__name__}: {text[:_MOST_QUOTED]}"


def _public(ledger: Ledger, chosen: "pd.Series[bool]") -> pd.DataFrame:
    own = ledger.other_columns.drop(columns=PUBLIC_COLUMNS, errors="ignore")
    return ledger.tickets.loc[chosen, PUBLIC_COLUMNS].join(own)
