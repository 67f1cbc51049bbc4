"""The answer to a query, as JSON or as a table."""

from collections.abc import Sequence
from typing import Any

from grainweek.analysis.dimensions import DIMENSIONS, Dimension, Label, label_text
from grainweek.analysis.measures import Measure
from grainweek.analysis.names import TypedQuery
from grainweek.analysis.privacy import conceal_in_name
from grainweek.analysis.query import Group, Query
from grainweek.prose.naming import bare_name, grade_name
from grainweek.report.document import Cell, Number, Table, TableColumn, cell_text, text_width
from grainweek.units import Quantity
from grainweek.wording import Wording

_GRAIN = DIMENSIONS["grain"]


def query_json(query: Query, typed: TypedQuery, groups: Sequence[Group], words: Wording) -> dict[str, Any]:
    """Each column is named as it was asked for. Weights are in kilograms, and prices per kilogram."""
    names, rows = (*typed.by, *typed.measures), []
    for labels, values in groups:
        texts = (_concealed(dimension, label, words) or None for dimension, label in zip(query.by, labels, strict=True))
        rows.append(dict(zip(names, (*texts, *map(_rounded, query.measures, values)), strict=True)))
    return {"rows": rows}


def query_table(query: Query, typed: TypedQuery, groups: Sequence[Group], words: Wording) -> Table:
    """In the report's units. Each figure carries its own."""
    heads = [words.say(f"query.dimension.{name}") if name in DIMENSIONS else name for name in typed.by]
    measures = [TableColumn(bare_name(measure.name, words), numeric=True) for measure in query.measures]
    rows = []
    for group in groups:
        grains = list(query.narrowed_to(group).where.get(_GRAIN, ()))
        grain = str(grains[0]) if len(grains) == 1 else None
        labels = [label_name(*pair, words) or None for pair in zip(query.by, group.labels, strict=True)]
        figures = [
            None if value is None else _number(Quantity(value, measure.unit, grain), words)
            for measure, value in zip(query.measures, group.values, strict=True)
        ]
        rows.append([*labels, *figures])
    title = words.say("query.title", flow=words.say(f"measures.flow.{query.flow}"), period=words.period(query.period))
    return Table(title, [*map(TableColumn, heads), *measures], rows)


def query_text(query: Query, typed: TypedQuery, groups: Sequence[Group], words: Wording) -> str:
    """Columns of plain text."""
    table = query_table(query, typed, groups, words)
    lines = [[column.name for column in table.columns]]
    lines += [[" ".join(cell_text(cell).split()) for cell in row] for row in table.rows]
    widths = [max(map(text_width, column)) for column in zip(*lines, strict=True)]
    return "\n".join([table.title, *(_aligned(line, widths, len(query.by)) for line in lines)])


def _rounded(measure: Measure, value: float | None) -> float | None:
    if value is None:
        return None
    return round(value) if measure.unit == "loads" else round(value, 6) + 0.0


def _aligned(cells: Sequence[str], widths: Sequence[int], labels: int) -> str:
    gaps = [" " * (width - text_width(cell)) for cell, width in zip(cells, widths, strict=True)]
    return "  ".join(cell + gaps[at] if at < labels else gaps[at] + cell for at, cell in enumerate(cells))


def _number(quantity: Quantity, words: Wording) -> Cell:
    shown = words.shown(quantity)
    return Number(shown.value, shown.decimals, "" if quantity.unit == "loads" else shown.unit)


def _concealed(dimension: Dimension, label: Label, words: Wording) -> str:
    if not isinstance(label, str):
        return label_text(label)
    return conceal_in_name(label) if dimension.personal else words.text(label)


def label_name(dimension: Dimension, label: Label, words: Wording) -> str:
    text = _concealed(dimension, label, words)
    if text and dimension == DIMENSIONS["ownership"]:
        return words.say(f"measures.ownership.{text}")
    if text and dimension == DIMENSIONS["party_type"]:
        return words.say(f"query.party_type.{text}")
    if text and dimension == DIMENSIONS["grade"]:
        return grade_name(text, words)
    return words.grain(text) if dimension == _GRAIN else text
