"""When each ticket was weighed, at the depot."""

from functools import partial

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from grainweek.ledger.grid import Column, Floats, Ints, Mask, last_where
from grainweek.ledger.read.cells import TableCells
from grainweek.ledger.read.fates import Fates
from grainweek.ledger.values.dates import ORDERS, SECONDS_A_DAY, is_day, read_clocks, read_moments, readings
from grainweek.ledger.values.words import plain
from grainweek.locales import Message, vocabulary

Times = NDArray[np.datetime64]


def read_times(cells: TableCells, fates: Fates, opening: Mask) -> tuple[Times, Fates]:
    """An opening balance may stay undated."""
    live = fates.live
    year, month, day = day_parts(cells, day_texts(cells, live, opening))
    dates = _dates(_with_years(cells, live, year, month), month, day)
    times = at_the_depot(cells, dates)
    if cells.plan.balances_at == "end":  # an opening stands at the start of its day, and so of the next
        times = np.where(opening, (dates + np.timedelta64(1, "D")).astype("datetime64[s]"), times)
    if cells.plan.role not in ("lab", "settlement"):
        fates = fates.reject(np.isnat(times) & ~opening, partial(_no_date, cells))
    if (undated := np.isnat(times) & fates.live & opening).any():
        times[undated] = _next_day(dates, fates.live)[undated]
    return times, fates


def day_texts(cells: TableCells, live: Mask, opening: Mask) -> Column:
    composed = "date" not in cells and "day" in cells
    days = _composed(cells) if composed else read_moments(cells.text("date"), cells.grid.from_1904).days
    if opening.any():
        days = days.where(~opening | days.map(is_day, bool), cells.blank)
    # A blank among dated tickets is a fault, which the date in a title must not hide.
    if not days.filled[live & ~opening].any():
        days = days.otherwise(cells.said("day"))
    days = days.where(days.filled | ~opening, cells.said("opening_day"))
    return _restore_tenths(days, live) if cells.plan.tenths_in_order else days


def in_each_order(days: Column) -> Ints:
    """Year, month and day of each distinct text, in each of ORDERS."""
    return np.array([readings(text) for text in days.texts.to_pylist()], np.int32).reshape(-1, len(ORDERS), 3)


def day_parts(cells: TableCells, days: Column) -> tuple[Ints, Ints, Ints]:
    """Each row's year, month and day; 0 where it has none."""
    year, month, day = in_each_order(days)[:, ORDERS.index(cells.plan.date_order or "ymd")][days.codes].T
    return year, np.where((month == 0) & (day > 0), _said_number(cells, "month"), month), day


def own_dates(cells: TableCells, of_field: str) -> Times:
    """The days of another column of dates, where they are written in full."""
    return _dates(*day_parts(cells, read_moments(cells.text(of_field), cells.grid.from_1904).days))


def at_the_depot(cells: TableCells, dates: Times) -> Times:
    """The days with their times, moved into the plan's time zone where the ledger has another."""
    moments = read_moments(cells.text("date"), cells.grid.from_1904)
    clock = np.nan_to_num(moments.seconds)
    if "time" in cells:
        clock = np.where(clock > 0, clock, np.nan_to_num(read_clocks(cells.text("time"))))
    times: Times = dates.astype("datetime64[s]") + clock.astype("timedelta64[s]")
    offsets = np.where(np.isnan(moments.offsets) & cells.plan.utc, 0, moments.offsets)
    zoned = ~np.isnan(offsets) & ~np.isnat(times)
    # Midnight on every row is a date with no time, and lies in no zone.
    if cells.plan.timezone and clock[zoned].any():
        universal = pd.DatetimeIndex(times[zoned] - offsets[zoned].astype("timedelta64[s]"), tz="UTC")
        times[zoned] = universal.tz_convert(cells.plan.timezone).tz_localize(None).to_numpy()
    return times


def weighing_gaps(cells: TableCells) -> Floats:
    """Seconds from the loaded weighing to the empty one: negative where the truck came empty."""
    stamps = []
    for name in ("gross_time" if "gross_time" in cells else "date", "tare_time"):
        days = own_dates(cells, name)
        stamps.append((np.where(np.isnat(days), np.nan, days.view(np.int64)), read_clocks(cells.text(name))))
    (loaded_day, loaded), (empty_day, empty) = stamps
    half_a_day = SECONDS_A_DAY / 2
    by_clock = (empty - loaded + half_a_day) % SECONDS_A_DAY - half_a_day
    whole = (empty_day - loaded_day) * SECONDS_A_DAY + empty - loaded
    return np.where(np.isnan(whole), by_clock, whole)


def _no_date(cells: TableCells, row: int) -> Message:
    name = "date" if "date" in cells else "day"
    if name not in cells:
        return Message("ledger.row.no_caption_date")
    return Message("ledger.row.no_date", cell=cells.address(name, row), content=cells.content(name, row))


def _next_day(dates: Times, live: Mask) -> Times:
    """For a balance at the head of the sheet, its first day; further down, the day of the next ticket."""
    dated = live & ~np.isnat(dates)
    if not dated.any():
        return dates
    following = dates[::-1][last_where(dated[::-1])][::-1]
    return np.where((np.cumsum(dated) == 0) | np.isnat(following), dates[dated].min(), following)


def _composed(cells: TableCells) -> Column:
    """From a column each for the year, the month and the day."""
    pieces = []
    for name, mark in zip(("year", "month", "day"), vocabulary("rows")["date_marks"], strict=False):
        column = cells.text(name).renamed(partial(_with_mark, mark))
        pieces.append(column.texts.take(column.codes))
    return Column.of(pc.binary_join_element_wise(*pieces, pa.scalar("")))


def _with_mark(mark: str, text: str) -> str:
    return text and plain(text).rstrip(mark) + mark


def _restore_tenths(days: Column, live: Mask) -> Column:
    """Typed as a number, 10.10 is stored as 10.1. It is the 10th when a later day than the 1st came before it."""
    short = days.matches(r"^\d\d?\.[123]$") & live
    _, month, day = in_each_order(days)[:, 0][days.codes].T
    tenths, latest = np.zeros(len(days), bool), (0, 0)
    for row in np.flatnonzero(live & (day > 0)).tolist():
        tenths[row] = short[row] and latest[0] == month[row] and day[row] < latest[1] <= day[row] * 10
        latest = month[row], day[row] * (10 if tenths[row] else 1)
    return days.where(~tenths, days.renamed(lambda text: text + "0"))


def _dates(year: Ints, month: Ints, day: Ints) -> Times:
    first = ((year.astype(np.int64) - 1970) * 12 + month - 1).astype("datetime64[M]")
    dates = first.astype("datetime64[D]") + (day - 1).astype("timedelta64[D]")
    valid = (year > 0) & (month > 0) & (month < 13) & (day > 0) & (dates.astype("datetime64[M]") == first)
    return np.where(valid, dates, np.datetime64("NaT", "D"))


def _said_number(cells: TableCells, key: str) -> Ints:
    return cells.said(key).map(lambda text: int(text or 0), np.int32)


def _with_years(cells: TableCells, live: Mask, year: Ints, month: Ints) -> Ints:
    missing, known = live & (year == 0) & (month > 0), live & (year > 0)
    if not missing.any():
        return year
    if known.any():
        # The year that puts a day nearest to the dated ticket before it.
        near = np.where(np.cumsum(known) > 0, last_where(known), np.argmax(known))
        return np.where(missing, year[near] + np.round((month[near] - month) / 12).astype(np.int32), year)
    stated = _said_number(cells, "year")
    return np.where(missing & (stated > 0), stated + new_years(month, missing, stated), year)


def new_years(month: Ints, rows: Mask, section: Ints) -> Ints:
    """How many times the months have run from autumn into a new year, since the caption that gave the year."""
    steps = np.zeros(len(month), np.int32)
    change = np.diff(month[rows], prepend=month[rows][0])
    steps[rows] = (change < -8).astype(np.int32) - (change > 8)
    turned = np.cumsum(steps)
    turned -= turned[last_where(np.diff(section, prepend=-1) != 0)]
    return np.asarray(turned - min(turned[rows].min(), 0))
