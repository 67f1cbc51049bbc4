"""What a ledger can be asked, and an answer as a table, as its tickets and as a workbook."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO

import pandas as pd

from grainweek.analysis.dimensions import DIMENSIONS, label_text
from grainweek.analysis.query import Query
from grainweek.prose.naming import bare_name
from grainweek.report.document import Table
from grainweek.report.query_table import label_name
from grainweek.wording import Wording
from grainweek.workspace.depot import Depot

_MOST_LABELS = 60


@dataclass(frozen=True)
class QueryChoices:
    """Each maps what a TypedQuery takes to its name. `labels` is for the dimensions that have only a few."""

    measures: dict[str, str]
    dimensions: dict[str, str]
    labels: dict[str, dict[str, str]]


@dataclass(frozen=True)
class KnownNames:
    """For a person to choose from. Each bin is with its site."""

    grains: Sequence[str] = ()
    sites: Sequence[str] = ()
    bins: Sequence[tuple[str, str]] = ()


def known_names(depot: Depot, words: Wording) -> KnownNames:
    cells = depot.figures.engine.cells
    bins = cells.loc[cells["bin"] != "", ["site", "bin"]].drop_duplicates().itertuples(index=False, name=None)
    grains = [words.grain(key) for key in cells["grain"].unique()]
    return KnownNames(grains, sorted(filter(None, cells["site"].unique())), sorted(bins))


def query_choices(depot: Depot, words: Wording) -> QueryChoices:
    engine = depot.figures.engine
    dimensions, labels = {}, {}
    for key, dimension in DIMENSIONS.items():
        # Listing every ticket's number would take longer than the query.
        own = [key] if key == "ticket" else [label for label in engine.labels(dimension) if label != ""]
        if own:
            dimensions[key] = words.say(f"query.dimension.{key}")
        if 1 < len(own) <= _MOST_LABELS and dimension.column != "day" and not dimension.personal:
            labels[key] = {label_text(label): label_name(dimension, label, words) for label in own}
    dimensions |= {str(header): str(header) for header in depot.ledger.other_columns if header not in DIMENSIONS}
    return QueryChoices(
        {measure.key: bare_name(measure.name, words) for measure in engine.measures}, dimensions, labels
    )


def tickets_of(depot: Depot, query: Query) -> "pd.Index[int]":
    """As labels of `Figures.table`. Rows of lab sheets and settlements are no tickets."""
    rows = depot.figures.engine.rows(query)
    return rows.index[rows["kind"].notna()]


def as_workbook(table: Table | None, tickets: pd.DataFrame | None, words: Wording) -> bytes:
    from grainweek.report.sheets import add_table, blank_workbook
    from grainweek.report.ticket_sheet import add_tickets, with_rows

    workbook, saved = blank_workbook(), BytesIO()
    if table:
        add_table(workbook, words.say("files.answer_sheet"), table, [column.heading(words) for column in table.columns])
    sheets = [] if tickets is None else add_tickets(workbook, tickets, words)
    workbook.save(saved)
    return with_rows(saved, sheets)
