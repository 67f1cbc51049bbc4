"""The period's tickets, each with its source row.

openpyxl takes about 20 microseconds a cell, far more than the rest of the report. So it writes this sheet's header
and styles, and the rows are put into the saved file as XML.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from openpyxl import Workbook
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from grainweek.analysis.aliases import ALIAS
from grainweek.analysis.privacy import conceal_in_name
from grainweek.lab_tests import LAB_TESTS
from grainweek.ledger.tickets import in_use
from grainweek.report.document import Cell, Document, Number, Table, TableColumn, plain, text_width
from grainweek.report.sheets import add_list, cell, number_format
from grainweek.units import Quantity, Unit
from grainweek.wording import Shown, Wording

_MOST_ROWS = 1_000_000  # a sheet holds 1,048,576
_EXCEL_EPOCH = pd.Timestamp("1899-12-30")
_TEST_NAMES = {test.column: f"ledger.field.{test.field}" for test in LAB_TESTS}
_FIGURES: dict[str, Unit] = {
    **dict.fromkeys(("gross_kg", "tare_kg", "net_kg", "deduction_kg", "settled_kg", "standard_kg"), "kg"),
    **{test.column: test.unit for test in LAB_TESTS},
    "grade": "count",
    "price": "money_per_kg",
    "value": "money",
}
_ON_THE_PAGE = ("gross_kg", "tare_kg", "net_kg", "settled_kg", "moisture_pct", "price", "value")
_LONGEST_ON_THE_PAGE = 24  # characters


@dataclass(frozen=True)
class _Values:
    column: TableColumn
    values: Sequence[str] | Sequence[float]
    format: str
    length: int


def add_ticket_sheets(workbook: Workbook, document: Document) -> list[tuple[Worksheet, str]]:
    aliased = any(ALIAS.search(plain(each.runs)) for each in (document.summary, *document.sections) if each)
    return add_tickets(workbook, document.analysis.period_tickets, document.words, aliased)


def ticket_table(tickets: pd.DataFrame, words: Wording) -> Table:
    """The same columns, for a page of a few tickets."""

    def shown(own: _Values) -> Sequence[Cell]:
        if own.format.startswith("yyyy"):
            return _times(tickets, own)
        if own.format in ("@", "0"):
            return list(map(str, own.values))
        decimals = own.format.partition(".")[2].count("0")
        return [None if pd.isna(value) else Number(float(value), decimals) for value in own.values]

    columns = list(_columns(tickets, words, aliased=False)) if len(tickets) else []
    return Table("", [own.column for own in columns], list(zip(*map(shown, columns), strict=True)))


def ticket_cells(tickets: pd.DataFrame, words: Wording) -> tuple[list[str], list[Sequence[str | float | None]]]:
    """Headings and rows for the page, which may hold no name or plate, and has little room."""
    if not len(tickets):
        return [], []
    blank = dict.fromkeys(("party", "vehicle", "file", "sheet"), "")
    unshown = [name for name in _FIGURES if name not in _ON_THE_PAGE]
    *columns, _ = _columns(tickets.assign(**blank, **dict.fromkeys(unshown, float("nan"))), words, aliased=False)

    def shown(own: _Values) -> Sequence[str | float | None]:
        if own.format.startswith("yyyy"):
            return _times(tickets, own)
        if own.format == "@":
            return [str(text)[:_LONGEST_ON_THE_PAGE] for text in own.values]
        return [round(float(value), 4) if value == value else None for value in own.values]

    return [own.column.heading(words) for own in columns], list(zip(*map(shown, columns), strict=True))


def _times(tickets: pd.DataFrame, column: _Values) -> list[str]:
    written = np.datetime_as_string(tickets["time"].to_numpy(), "m" if "hh" in column.format else "D")
    return [time.replace("T", " ") for time in written.tolist()]


def add_tickets(
    workbook: Workbook, tickets: pd.DataFrame, words: Wording, aliased: bool = False
) -> list[tuple[Worksheet, str]]:
    """Each sheet, with the rows that `with_rows` is to put into it."""
    added = []
    for part, start in enumerate(range(0, len(tickets), _MOST_ROWS), 1):
        some = tickets.iloc[start : start + _MOST_ROWS]
        columns = list(_columns(some, words, aliased))
        name = words.say("report.sheet.tickets") + (f" {part}" if start else "")
        headings = [each.column.heading(words) for each in columns]
        sheet = add_list(workbook, name, headings, [each.length for each in columns], len(some))
        rows = pa.array(range(2, len(some) + 2)).cast(pa.large_string())
        cells = [_cells(sheet, get_column_letter(at), rows, each) for at, each in enumerate(columns, 1)]
        added.append((sheet, "".join(_joined('<row r="', rows, '">', *cells, "</row>").to_pylist())))
    return added


def with_rows(saved: BytesIO, sheets: Sequence[tuple[Worksheet, str]]) -> bytes:
    rows = {sheet.path.lstrip("/"): xml.encode() for sheet, xml in sheets}
    whole = BytesIO()
    with ZipFile(saved) as source, ZipFile(whole, "w", ZIP_DEFLATED, compresslevel=2) as target:
        for name in source.namelist():
            content = source.read(name)
            if name in rows:
                end = content.index(b"</sheetData>")
                content = content[:end] + rows[name] + content[end:]
            target.writestr(name, content)
    return whole.getvalue()


def _columns(tickets: pd.DataFrame, words: Wording, aliased: bool) -> Iterator[_Values]:
    """Where the prose has aliases, this sheet is their key, since no other part of a report may hold a name."""

    def labels(**worders: Callable[[str], str]) -> Iterator[_Values]:
        for name, word in worders.items():
            typed = tickets[name].tolist()
            worded = {text: word(text) for text in set(typed) if text}
            if worded:
                length = max(map(text_width, worded.values()))
                yield _Values(heading(name), [worded.get(text, "") for text in typed], "@", length)

    def heading(name: str, unit: str = "") -> TableColumn:
        text = words.say(_TEST_NAMES.get(name, f"report.ticket.{name}"))
        return TableColumn(text[:1].upper() + text[1:], unit)

    yield from labels(number=words.text)
    days = (tickets["time"] - _EXCEL_EPOCH).dt.total_seconds() / 86_400
    time_format = "yyyy-mm-dd hh:mm" if (days % 1).any() else "yyyy-mm-dd"
    yield _Values(heading("time"), days.tolist(), time_format, len(time_format))
    yield from labels(
        kind=lambda kind: words.say(f"report.ticket_kind.{kind}"),
        site=words.text,
        bin=words.bin,
        grain=words.grain,
        party=conceal_in_name,
        vehicle=conceal_in_name,
    )
    if aliased:
        yield from labels(party_alias=str, vehicle_alias=str)
    if (tickets["ownership"] == "stored").any():
        yield from labels(ownership=lambda ownership: words.say(f"measures.ownership.{ownership}"))
    for name, unit in _FIGURES.items():
        if tickets[name].notna().any():
            values, like = _converted(tickets, name, unit, words)
            widest = Number(values.abs().max(), like.decimals if (values % 1).any() else 0)
            yield _Values(heading(name, like.unit), values.tolist(), number_format(widest), len(str(widest)))
    yield from labels(file=words.text, sheet=words.text)
    yield _Values(heading("row"), tickets["row"].tolist(), "0", 7)


def _converted(tickets: pd.DataFrame, name: str, unit: Unit, words: Wording) -> "tuple[pd.Series[float], Shown]":
    """Prices are per bushel only where every grain has one."""
    grains = in_use(pd.Categorical(tickets["grain"]))
    ones = {grain: words.shown(Quantity(1, unit, grain, weighed=True)) for grain in grains.categories}
    if len({one.unit for one in ones.values()}) > 1:
        ones = dict.fromkeys(ones, words.shown(Quantity(1, unit, weighed=True)))
    factors = np.array([one.value for one in ones.values()], dtype=float)[grains.codes]
    return (tickets[name] * factors).round(6), next(iter(ones.values()))


def _cells(sheet: Worksheet, letter: str, rows: pa.Array, column: _Values) -> pa.Array:
    """An empty text and a missing figure give no cell."""
    model = cell(sheet, None, "cell" if column.format == "@" else "number")
    model.number_format = column.format
    values = pa.array(column.values, from_pandas=True).cast(pa.large_string())
    opening, closing = "><v>", "</v></c>"
    if column.format == "@":
        opening, closing = ' t="inlineStr"><is><t xml:space="preserve">', "</t></is></c>"
        values = pc.if_else(pc.equal(values, ""), None, values)
        for sign in "&<>":
            values = pc.replace_substring(values, sign, escape(sign))
    return _joined(f'<c r="{letter}', rows, f'" s="{model.style_id}"{opening}', values, closing).fill_null("")


def _joined(*pieces: str | pa.Array) -> pa.Array:
    """A sheet of a million rows may pass the 2 GB that plain strings hold."""
    return pc.binary_join_element_wise(*(pc.cast(piece, pa.large_string()) for piece in (*pieces, "")))
