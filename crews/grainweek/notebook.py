"""The Python interface. Neither function calls a model or writes a report."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from grainweek.agents import ModelOptions, load_crew
from grainweek.depot import open_depot
from grainweek.locales import Language
from grainweek.pipeline import draft_report
from grainweek.problems import UserError
from grainweek.report import report_json
from grainweek.request import Request
from grainweek.wording import Wording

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
    request = _request(data, config)
    with _in_words(request):
        depot = open_depot(request)
        if errors := depot.ledger.errors:
            raise UserError(*errors, language=depot.wording.language)
    return depot.ledger.tickets[_TICKET_COLUMNS]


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
    request = _request(data, config, week=week, start=start, end=end, language=lang)
    with _in_words(request):
        report, _ = draft_report(open_depot(request), load_crew(request.config_folder), ModelOptions(no_model=True))
    return report_json(report)


def _request(data: AnyPath | Iterable[AnyPath], config: AnyPath | None, **more: Any) -> Request:
    paths = [data] if isinstance(data, str | PathLike) else data
    return Request(tuple(map(Path, paths)), Path(config) if config else None, **more)


@contextmanager
def _in_words(request: Request) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        wording = Wording(request.language or error.language or request.locale)
        raise InputError("\n".join(map(wording.text, error.problems))) from None
