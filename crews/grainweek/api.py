"""The Python interface. Nothing here calls a model or writes a report."""

import os
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from grainweek.ledger import describe_doubt
from grainweek.locales import Language
from grainweek.plugins import PUBLIC_COLUMNS, check, tool
from grainweek.problems import UserError
from grainweek.report import report_json
from grainweek.wording import Wording
from grainweek.workspace import ModelOptions, Workspace

__all__ = ["InputError", "build_report", "check", "read_tickets", "tool"]

AnyPath = str | PathLike[str]


class InputError(Exception):
    """Bad settings or input. The text names the file, the place and the mend."""


def read_tickets(data: AnyPath | Iterable[AnyPath], *, config: AnyPath | None = None) -> pd.DataFrame:
    """One row for each ticket, in kilograms and with prices per kilogram.

    A table has no place to say that it is incomplete, so any row or file that cannot be counted raises InputError.
    An open doubt, under which the likeliest reading is used, is a warning.
    """
    with _workspace(data, config) as workspace:
        ledger = workspace.open().ledger
        if ledger.errors:
            raise UserError(*ledger.errors)
        for doubt in ledger.doubts:
            warnings.warn(describe_doubt(doubt, workspace.wording), stacklevel=2)
    return ledger.tickets[PUBLIC_COLUMNS]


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
