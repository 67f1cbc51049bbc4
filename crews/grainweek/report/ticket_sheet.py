"""The period's tickets, each with its source row.

openpyxl takes about 20 microseconds a cell, far more than the rest of the report. So it writes this sheet's header
and styles, and the rows are put into the saved file as XML.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

import pandas as pd
from openpyxl import Workbook
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from grainweek.analysis.aliases import ALIAS
from grainweek.analysis.privacy import conceal_in_name
from grainweek.lab_tests import LAB_TESTS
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
            return list(tickets["time"].dt.strftime("%Y-%m-%d %H:%M" if "hh" in own.format else "%Y-%m-%d"))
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
            return list(tickets["time"].dt.strftime("%Y-%m-%d %H:%M" if "hh" in own.format else "%Y-%m-%d"))
        if own.format == "@":
            return [str(text)[:_LONGEST_ON_THE_PAGE] for text in own.values]
        return [round(float(value), 4) if value == value else None for value in own.values]

    return [own.column.heading(words) for own in columns], list(zip(*map(shown, columns), strict=True))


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
        cells = [_cells(sheet, get_column_letter(at), each) for at, each in enumerate(columns, 1)]
        rows = (f'<row r="{at}">{"".join(row)}</row>' for at, row in enumerate(zip(*cells, strict=True), 2))
        added.append((sheet, "".join(rows)))
    return added


def with_rows(saved: BytesIO, sheets: Sequence[tuple[Worksheet, str]]) -> bytes:
    rows = {sheet.path.lstrip("/"): xml.encode() for sheet, xml in sheets}
    whole = BytesIO()
    with ZipFile(saved) as source, ZipFile(whole, "w", ZIP_DEFLATED, compresslevel=3) as target:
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
    grains = tickets["grain"].cat.remove_unused_categories()
    ones = {grain: words.shown(Quantity(1, unit, grain, weighed=True)) for grain in grains.cat.categories}
    if len({one.unit for one in ones.values()}) > 1:
        ones = dict.fromkeys(ones, words.shown(Quantity(1, unit, weighed=True)))
    factors = grains.map({grain: one.value for grain, one in ones.items()}).astype(float)
    return (tickets[name] * factors).round(6), next(iter(ones.values()))


def _cells(sheet: Worksheet, letter: str, column: _Values) -> list[str]:
    model = cell(sheet, None, "cell" if column.format == "@" else "number")
    model.number_format = column.format
    style = model.style_id
    if column.format == "@":
        texts = {text: f'<is><t xml:space="preserve">{escape(str(text))}</t></is>' for text in set(column.values)}
        rows = enumerate(column.values, 2)
        return [f'<c r="{letter}{at}" s="{style}" t="inlineStr">{texts[text]}</c>' if text else "" for at, text in rows]
    # NaN, a missing figure, is the one value that differs from itself.
    rows = enumerate(column.values, 2)
    return [f'<c r="{letter}{at}" s="{style}"><v>{value}</v></c>' if value == value else "" for at, value in rows]
