"""A file's sheets to parts: each table is guessed, and then read by its plan."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from grainweek.ledger.block import Block
from grainweek.ledger.doubts import Doubt
from grainweek.ledger.grid import Grid
from grainweek.ledger.guess import guess_plan
from grainweek.ledger.guess.layout import HeadedBlock, find_blocks
from grainweek.ledger.parts import FATES, Part
from grainweek.ledger.plan import Plan
from grainweek.ledger.plans_file import Entry, own_plan
from grainweek.ledger.read import read_table
from grainweek.ledger.records import RECORDS_MARK, later_version
from grainweek.ledger.tickets import SheetReading
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import Place
from grainweek.settings import Settings

# The remark after these is left unread, so that no word in it can void its row.
_RECORD_COLUMNS = 6
_FIRST_ROWS = 8
# A sheet of 05/10 alone shows neither its year nor the order of day and month, but its neighbours may.
_SHARED_BY_SHEETS = ("date_order", "year")


def read_sheets(grids: Sequence[Grid], file: str, settings: Settings, entries: Sequence[Entry]) -> list[Part]:
    sheets = [_read_sheet(grid, file, settings, entries, {}) for grid in grids]
    sure = [part.reading for own in sheets for part in own if part.reading.dates and not _open_dates(part)]
    shown: dict[str, set[object]] = {
        "date_order": {order for reading in sure if (order := reading.plan.date_order) in ("dmy", "mdy")},
        "year": {day.year for reading in sure if reading.dates for day in (reading.dates.start, reading.dates.end)},
    }
    known = {key: values.pop() for key, values in shown.items() if len(values) == 1}
    for index, own in enumerate(sheets):
        if any(_open_dates(part) & known.keys() for part in own):
            sheets[index] = _read_sheet(grids[index], file, settings, entries, known)
    return [part for own in sheets for part in own]


def _open_dates(part: Part) -> set[str]:
    return {doubt.id for doubt in part.doubts} & {*_SHARED_BY_SHEETS}


def _read_sheet(
    grid: Grid, file: str, settings: Settings, entries: Sequence[Entry], neighbours: Mapping[str, Any]
) -> list[Part]:
    place = Place(file, grid.name)
    if grid.name and settings.skips(grid.name):
        return [Part.passed_over(place, "by_setting")]
    if not len(grid):
        return [Part.passed_over(place, "empty")]
    if RECORDS_MARK in grid.line(0).values():
        return _read_records(grid, place, settings)
    blocks = find_blocks(grid, settings.columns, own_plan(entries, grid.name, None).header_row)
    return [
        _read_block(found, place, settings, own_plan(entries, grid.name, found.block.layout), neighbours)
        for found in blocks
    ]


def _read_records(grid: Grid, place: Place, settings: Settings) -> list[Part]:
    """Our own file means the same under any settings and plans."""
    versions = next(column for column in grid.columns.values() if column[0] == RECORDS_MARK)
    if version := later_version(versions.texts.to_pylist()):
        return [Part.refused(place, Message("settings.later_version", version=version))]
    if grid.open_row == grid.rows[-1] and not versions.filled[-1]:
        grid = replace(grid, cut_row=grid.open_row)
    own = Settings(grain_aliases=settings.grain_aliases, date_order=settings.date_order)
    columns = {at: each for at, each in grid.columns.items() if at < _RECORD_COLUMNS}
    found = find_blocks(replace(grid, columns=columns), {})[0]
    named = found.block.body.columns.get(2)
    goods = {name: name for name in named.texts.to_pylist()} if named else {}
    part = _read_block(found, place, own, Plan(role="tickets", goods=goods), {})
    return [replace(part, assumptions=(), traits=replace(part.traits, from_records=True, leaning=None))]


def _read_block(found: HeadedBlock, place: Place, settings: Settings, own: Plan, neighbours: Mapping[str, Any]) -> Part:
    block = found.block
    guess = guess_plan(found, place, settings, own, neighbours)
    reading = SheetReading(place, None, block.header_row, block.layout, guess.plan, guess.evidence, guess.unplaced)
    reading = replace(reading, shown_rows=_shown_rows(block, guess.doubts))
    part = Part(reading, last_resort=guess.last_resort, own=own, traits=guess.traits, language=guess.language)
    if guess.plan.role == "ignore" or not len(block.body):
        reason = Message("ledger.passed_over.because", why=guess.why_ignored or Message("ledger.evidence.role.by_plan"))
        return replace(part, reading=replace(reading, passed_over=reason))
    table = read_table(block, guess.plan, place, settings)
    rows, fates, problems = table.rows, table.fates, (*guess.problems, *table.problems)
    if guess.refusals:
        rows, fates, problems = _held(rows), _all_rejected(fates), guess.problems
    reading = replace(reading, fates={fate: n for fate, n in zip(FATES, fates, strict=True) if n}, dates=_dates(rows))
    return replace(
        part, reading=reading, rows=rows, problems=problems, assumptions=guess.assumptions, doubts=guess.doubts
    )


def _shown_rows(block: Block, doubts: Sequence[Doubt]) -> tuple[tuple[int, dict[str, str]], ...]:
    body = block.body
    first = np.flatnonzero(body.rows > block.header_row)[:_FIRST_ROWS]
    doubted = np.flatnonzero(np.isin(body.rows, [row for doubt in doubts for row in doubt.rows]))
    rows = np.union1d(first, doubted)
    cells = {
        name: body.columns[at].texts.take(body.columns[at].codes[rows]).to_pylist() for name, at in block.places.items()
    }
    return tuple(
        (int(row), {name: own[at].removesuffix(" 00:00:00")[:80] for name, own in cells.items()})
        for at, row in enumerate(body.rows[rows])
    )


def _held(rows: pa.Table) -> pa.Table:
    """The rows stay, uncounted: they may yet prove to speak of another table's tickets."""
    fates = np.maximum(rows["fate"].to_numpy(), FATES.index("rejected")).astype(np.int8)
    return rows.set_column(rows.column_names.index("fate"), "fate", pa.array(fates))


def _all_rejected(fates: Sequence[int]) -> list[int]:
    return [0, fates[0] + fates[1], *fates[2:]]


def _dates(rows: pa.Table) -> Period | None:
    ends = pc.min_max(rows["time"].filter(pc.equal(rows["fate"], 0))).as_py()
    return Period(ends["min"].date(), ends["max"].date()) if ends["min"] else None
