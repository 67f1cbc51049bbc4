"""A grid to tickets: find each table, judge whether it is a ledger, and read it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatch
from pathlib import PurePosixPath

import numpy as np

from grainweek.ledger.grid import Grid, Unreadable
from grainweek.ledger.parts import Part, Role
from grainweek.ledger.sheet.captions import is_summary, read_caption
from grainweek.ledger.sheet.columns import Sample, choose_columns
from grainweek.ledger.sheet.headers import CHOSEN, Header
from grainweek.ledger.sheet.layout import Block, find_blocks
from grainweek.ledger.sheet.steps import read_table
from grainweek.ledger.sheet.table import Table
from grainweek.ledger.tickets import RowCounts, SheetReading
from grainweek.ledger.values.words import is_chinese, plain
from grainweek.locales import Message, vocabulary
from grainweek.problems import Place, Problem
from grainweek.settings import Settings

# The header that marks a file as written by `grainweek record`.
RECORDS_MARK = "grainweek_schema"
# Only single tickets have these.
_TICKET_FIELDS = {"number", "vehicle", "gross", "tare"}


def read_sheet(grid: Grid, file: str, settings: Settings) -> list[Part]:
    place = Place(file, grid.name)
    if any(
        fnmatch(name, pattern) or name == pattern
        for pattern in settings.skip_sheets
        for name in (grid.name or file, file)
    ):
        return [Part.passed_over(place, "by_setting")]
    if not len(grid):
        return [Part.passed_over(place, "empty")]
    if RECORDS_MARK in grid.line(0).values():
        own = Settings(grain_aliases=settings.grain_aliases, date_order=settings.date_order)
        return [
            replace(_read_block(block, place, own), role="records")
            for block in find_blocks(grid, {RECORDS_MARK: "ignore"})
        ]
    blocks = find_blocks(grid, settings.columns)
    return [_read_block(block, place, settings) for block in blocks] or [_headless(grid, place, settings)]


def _read_block(block: Block, place: Place, settings: Settings) -> Part:
    body = block.body
    below = body.rows > block.header_row
    own_rows = below & ~block.repeated
    samples = {
        at: Sample(column if own_rows.all() else column.take(own_rows), settings) for at, column in body.columns.items()
    }
    fields = choose_columns(block.headers, samples, body)
    placed = [header for headers in fields.values() for header in headers]
    unplaced = [header for header in block.headers if header not in placed and len(samples[header.place].cells)]
    chinese = sum(is_chinese(header.text) for header in block.headers) * 2 >= len(block.headers)
    table = Table(place, body, block.header_row, fields, settings, "zh" if chinese else "en")
    table.skip(block.repeated, "header")
    _read_names(table, block)
    reading = SheetReading(
        place,
        header_row=block.header_row,
        columns={
            name: " + ".join(each.text for each in headers) for name, headers in fields.items() if name != "ignore"
        },
        unplaced=tuple(header.text for header in unplaced),
    )
    titles = [
        body.name or PurePosixPath(place.file).stem,
        *(" ".join(body.line(row).values()) for row in np.flatnonzero(~below)[:5]),
    ]
    summary = not fields.keys() & _TICKET_FIELDS and (any(map(is_summary, titles)) or _counts_loads(table))
    try:
        if reason := _not_tickets(table, block, samples, unplaced, summary):
            return Part(replace(reading, passed_over=Message(f"ledger.passed_over.{reason}")), language=None)
        part = read_table(table, reading)
    except Unreadable as refusal:
        rows = RowCounts(rejected=int(own_rows.sum()))
        problem = Problem("error", refusal.message, place)
        part = Part(replace(reading, rows=rows), problems=(problem,), language=table.language)
    role: Role = "summary" if summary else "hidden" if body.hidden else "tickets"
    return replace(part, role=role)


def _counts_loads(table: Table) -> bool:
    """车次 may also number the loads, 1, 2, 3, and then each row is one."""
    loads = table.numbers("loads").values
    loads = loads[~np.isnan(loads)]
    return bool((loads > 1).any() and (len(loads) < 3 or (np.diff(loads) == 1).mean() < 0.6))


def _read_names(table: Table, block: Block) -> None:
    aliases = table.settings.grain_aliases
    path = PurePosixPath(table.place.file).with_suffix("")
    for name in path.parts:
        said = read_caption(name, aliases)
        # A file's name is often the day of its export, and only loosely tells what is in it.
        if "day" in said and "year" in said:
            said["printed"] = said["day"]
            del said["year"]
        if said.get("kind") not in ("outbound", "opening"):
            said.pop("kind", None)
        table.captions.append((-2, {key: value for key, value in said.items() if key != "first_day"}))
    table.captions += [(-1, read_caption(text, aliases)) for text in (*block.titles, table.grid.name or "")]


def _not_tickets(
    table: Table, block: Block, samples: Mapping[int, Sample], unplaced: Sequence[Header], summary: bool
) -> str | None:
    """Why the table is passed over, if it is. Raises Unreadable for tickets that lack a date or a weight."""
    fields = table.fields.keys()
    if not any(len(sample.cells) for sample in samples.values()):
        return "unfilled"
    above = [read_caption(" ".join(block.body.line(row).values()), {}) for row in _wordy_rows(table)]
    said = [*(each for _, each in table.captions), *above]
    opening = table.header("net").flow == "opening" or any(each.get("kind") == "opening" for each in said)
    weighed = "net" in fields or {"gross", "tare"} <= fields or ("balance" in fields and opening)
    dated = (
        bool(fields & {"date", "day"})
        or any("day" in each for each in said)
        or (opening and not summary and len(table.fields.get("net", ())) < 2)
    )
    grains = any(sample.grains > 0 for sample in samples.values()) or any("grain" in each for each in said)
    if weighed and _of_other_goods(table, block, grains):
        return "not_tickets"
    if weighed and dated:
        return None
    if summary:
        return "summary"
    signs = len(fields & {*_TICKET_FIELDS, "party", "moisture"})
    spare = [samples[header.place] for header in unplaced]
    if weighed and (
        signs
        or any(sample.written_dates > 0.5 for sample in spare)
        or ("grain" in fields and len(table) > 12 and "bin" not in fields)
    ):
        raise Unreadable("no_date_column")
    spare_figures = "gross" in fields or any(sample.numbers > 0.5 for sample in spare)
    if (
        spare_figures
        and (grains or signs > 1 or fields & {"number", "gross"})
        and (dated or signs > 1 or any(sample.written_dates > 0.5 for sample in spare))
    ):
        raise Unreadable("no_weight_column")
    return "not_tickets"


def _wordy_rows(table: Table) -> list[int]:
    """The first rows that hold no weight, where a caption may stand."""
    unweighed = ~table.numbers("net").known & ~table.numbers("gross").known
    sparse = np.sum([column.filled[:200] for column in table.grid.columns.values()], axis=0) < 3
    return list(np.flatnonzero((table.grid.rows[:200] < table.header_row) | (unweighed[:200] & sparse))[:20].tolist())


def _of_other_goods(table: Table, block: Block, grains: bool) -> bool:
    """A date and a quantity are also what a list of diesel, sacks or cash has."""
    net = table.header("net")
    if grains or table.fields.keys() & {"gross", "tare", "moisture", "bin"} or net.ranks.get("net") == CHOSEN:
        return False
    if any(word in plain(net.text) for word in vocabulary("headers")["weighty"]) or net.unit:
        return False
    return (
        "balance" in table
        or any("grain" in header.ranks for header in block.headers)
        or len(table.fields.get("net", ())) > 1
    )


def _headless(grid: Grid, place: Place, settings: Settings) -> Part:
    """No header was recognised, but the values may still be those of tickets."""
    samples = [Sample(column, settings) for column in grid.columns.values()]
    dated = any(sample.written_dates > 0.5 for sample in samples)
    if dated and any(sample.numbers > 0.5 for sample in samples) and any(sample.grains > 0.3 for sample in samples):
        part = Part.refused(place, Message("ledger.refused.no_header"))
    else:
        part = Part.passed_over(place, "not_tickets")
    lines = (list(grid.line(row).values()) for row in range(min(len(grid), 10)))
    first = next((line for line in lines if len(line) * 2 > len(grid.columns)), [])
    names = () if any(text[:1].isdigit() for text in first) else tuple(" ".join(text.split())[:40] for text in first)
    return replace(part, reading=replace(part.reading, unplaced=names))
