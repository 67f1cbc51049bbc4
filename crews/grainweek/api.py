"""The Python interface. Neither function calls a model or writes a report."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from grainweek.locales import Language
from grainweek.problems import UserError
from grainweek.report import report_json
from grainweek.wording import Wording
from grainweek.workspace import ModelOptions, Workspace

AnyPath = str | PathLike[str]

# Only these are promised; the rest of the ticket table is free to change.
_TICKET_COLUMNS = [
    *("file", "sheet", "row", "number", "time", "kind", "grain", "site", "bin", "party", "vehicle"),
    *("gross_kg", "tare_kg", "net_kg", "settled_kg", "moisture_pct", "impurity_pct", "price", "amount"),
]


class InputError(Exception):
    """Bad settings or input. The text names the file, the place and the mend."""


def read_tickets(data: AnyPath | Iterable[AnyPath], *, config: AnyPath | None = None) -> pd.DataFrame:
    """One row for each ticket, in kilograms and with prices per kilogram.

    A table has no place to say that it is incomplete, so any row or file that cannot be counted raises InputError.
    """
    with _workspace(data, config) as workspace:
        ledger = workspace.open().ledger
        if ledger.errors:
            raise UserError(*ledger.errors)
    return ledger.tickets[_TICKET_COLUMNS]


def build_report(
    data: AnyPath | Iterable[AnyPath],
    *,
    week: str | None = None,
    start: str | None = None,
    end: str | None = None,
    config: AnyPath | None = None,
    lang: Language | None = None,
) -> dict[str, Any]:
    """The content of report.json, with its text written by rules. Arguments are as the command's options."""
    with _workspace(data, config, lang) as workspace:
        return report_json(workspace.draft(workspace.period(week, start, end), ModelOptions(no_model=True)).report)


@contextmanager
def _workspace(
    data: AnyPath | Iterable[AnyPath], config: AnyPath | None, language: Language | None = None
) -> Iterator[Workspace]:
    paths = map(Path, [data] if isinstance(data, str | PathLike) else data)
    workspace = Workspace(Path(), os.environ, data=paths, config=Path(config) if config else None, language=language)
    try:
        yield workspace
    except UserError as error:
        wording = Wording(error.language or workspace.wording.language)
        raise InputError("\n".join(map(wording.text, error.problems))) from None
