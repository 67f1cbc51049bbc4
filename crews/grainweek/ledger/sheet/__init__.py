"""A grid to tickets: find each table, judge whether it is a ledger, and read it."""

from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import PurePosixPath

from grainweek.ledger.grid import Grid, Unreadable
from grainweek.ledger.parts import Part, Role
from grainweek.ledger.sheet.captions import read_caption
from grainweek.ledger.sheet.columns import Sample, choose_columns
from grainweek.ledger.sheet.judging import holds_tickets, is_summary_table, why_passed_over
from grainweek.ledger.sheet.layout import Block, find_blocks
from grainweek.ledger.sheet.steps import read_table
from grainweek.ledger.sheet.table import Table
from grainweek.ledger.tickets import RowCounts, SheetReading
from grainweek.ledger.values.words import is_chinese
from grainweek.locales import Message
from grainweek.problems import Place, Problem
from grainweek.settings import Settings

# The header that marks a file as written by `grainweek record`.
RECORDS_MARK = "grainweek_schema"
# The remark after these is left unread, so that no word in it can void its row.
_RECORD_COLUMNS = 6


def read_sheet(grid: Grid, file: str, settings: Settings) -> list[Part]:
    place = Place(file, grid.name)
    if grid.name and is_skipped(grid.name, settings):
        return [Part.passed_over(place, "by_setting")]
    if not len(grid):
        return [Part.passed_over(place, "empty")]
    if RECORDS_MARK in grid.line(0).values():
        own = Settings(grain_aliases=settings.grain_aliases, date_order=settings.date_order)
        blocks = find_blocks(
            replace(grid, columns={at: each for at, each in grid.columns.items() if at < _RECORD_COLUMNS}), {}
        )
        return [replace(_read_block(block, place, own), role="records") for block in blocks]
    blocks = find_blocks(grid, settings.columns)
    return [_read_block(block, place, settings) for block in blocks] or [_headless(grid, place, settings)]


def is_skipped(name: str, settings: Settings) -> bool:
    return any(name == pattern or fnmatchcase(name.lower(), pattern.lower()) for pattern in settings.skip_sheets)


def _read_block(block: Block, place: Place, settings: Settings) -> Part:
    body = block.body
    own_rows = (body.rows > block.header_row) & ~block.repeated
    samples = {at: Sample(column, own_rows, settings) for at, column in body.columns.items()}
    fields = choose_columns(block.headers, samples, body)
    placed = {header.place for headers in fields.values() for header in headers}
    spare = [header for header in block.headers if header.place not in placed and len(samples[header.place].cells)]
    chinese = sum(is_chinese(header.text) for header in block.headers) * 2 >= len(block.headers)
    table = Table(place, body, block.header_row, fields, settings, "zh" if chinese else "en", block.is_first)
    table.skip(block.repeated, "header")
    _read_names(table, block)
    in_order = sorted(fields.keys() - {"ignore"}, key=lambda name: fields[name][0].place)
    columns = {name: " + ".join(each.text for each in fields[name]) for name in in_order}
    unplaced = tuple(header.text for header in spare)
    reading = SheetReading(place, header_row=block.header_row, columns=columns, unplaced=unplaced)
    try:
        if reason := why_passed_over(table, samples, spare):
            return Part(replace(reading, passed_over=Message(f"ledger.passed_over.{reason}")), language=table.language)
        part = read_table(table, reading)
    except Unreadable as refusal:
        reading = replace(reading, rows=RowCounts(rejected=int(own_rows.sum())))
        part = Part(reading, problems=(Problem("error", refusal.message, place),), language=table.language)
    role: Role = "summary" if is_summary_table(table) else "hidden" if body.hidden else "tickets"
    return replace(part, role=role)


def _read_names(table: Table, block: Block) -> None:
    aliases = table.settings.grain_aliases
    for name in PurePosixPath(table.place.file).with_suffix("").parts:
        said = read_caption(name, aliases)
        # A file's name is often the day of its export, and only loosely tells what is in it.
        if "day" in said and "year" in said:
            said["printed"] = said["day"]
            del said["year"]
        one_day = len(table.text("date").take(table.numbers("net").known).texts) < 2
        if said.get("kind") == "intake":  # 销售/入库.csv
            for _, of_folder in table.captions:
                of_folder.pop("kind", None)
        if "direction" in table or said.get("kind") not in ("outbound", *["opening"] * one_day):
            said.pop("kind", None)
        said.pop("first_day", None)
        table.captions.append((Table.FILE_NAME, said))
    table.captions += [
        (Table.SHEET_NAME, read_caption(text, aliases)) for text in (*block.titles, table.grid.name or "")
    ]
    # A ruled ledger has its year in the header, over 月 and 日.
    if year := read_caption(f"{table.header('month').text} {table.header('date').text}", aliases).get("year"):
        table.captions.append((Table.SHEET_NAME, {"year": year}))


def _headless(grid: Grid, place: Place, settings: Settings) -> Part:
    """No header was recognised. The first full line is offered as one, unless it holds figures."""
    if holds_tickets([Sample(column, column.filled, settings) for column in grid.columns.values()]):
        part = Part.refused(place, Message("ledger.refused.no_header"))
    else:
        part = Part.passed_over(place, "not_tickets")
    lines = (list(grid.line(row).values()) for row in range(min(len(grid), 10)))
    first = next((line for line in lines if len(line) * 2 > len(grid.columns)), [])
    names = () if any(text[:1].isdigit() for text in first) else tuple(" ".join(text.split())[:40] for text in first)
    return replace(part, reading=replace(part.reading, unplaced=names))
