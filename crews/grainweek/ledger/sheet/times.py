"""When each ticket was weighed: the order of day and month, a missing year, and the time of day."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from grainweek.ledger.grid import Column, Ints, Mask, Unreadable, last_where
from grainweek.ledger.sheet.table import Table
from grainweek.ledger.values.dates import ORDERS, is_day, read_clocks, read_moments, readings
from grainweek.ledger.values.words import plain
from grainweek.locales import Message, vocabulary

Times = NDArray[np.datetime64]


def read_times(table: Table, opening: Mask, in_pounds: bool) -> tuple[Times, str | None]:
    """Also gives the order of day and month, where the table itself proves it. An opening may stay undated."""
    moments = read_moments(table.text("date"), table.grid.from_1904)
    days = _composed(table) if "date" not in table and "day" in table else moments.days
    days = days.where(~opening | days.map(is_day, bool), table.blank)
    # A blank among dated tickets is a fault, which the date in a title must not hide.
    if not days.filled[table.live & ~opening].any():
        days = days.otherwise(table.said("day"))
    days = _restore_tens(table, days.where(days.filled | ~opening, table.said("first_day")))

    by_order = np.array([readings(text) for text in days.texts.to_pylist()], np.int32).reshape(-1, len(ORDERS), 3)
    tickets = np.bincount(days.codes[table.live], minlength=len(by_order))
    order, proven = _settle_order(table, by_order, tickets, in_pounds)
    if order != "ymd" and _half_converted(by_order[tickets > 0], ORDERS.index(order)):
        raise Unreadable("mixed_date_order")
    year, month, day = by_order[:, ORDERS.index(order)][days.codes].T
    if (table.live & (day > 0) & (month == 0)).any():
        month = np.where(month > 0, month, table.said("month").map(lambda text: int(text or 0), np.int32))
    year = _fill_years(table, year, month, day, opening)
    dates = _dates(year, month, day)

    clock = np.nan_to_num(moments.seconds)
    if "time" in table:
        clock = np.where(clock > 0, clock, np.nan_to_num(read_clocks(table.text("time"))))
    times = dates.astype("datetime64[s]") + clock.astype("timedelta64[s]")
    table.reject(np.isnat(times) & ~opening, lambda row: _no_date(table, row))
    if (undated := np.isnat(times) & table.live).any():
        times[undated] = _next_day(dates, table.live)[undated]
    return times, order if proven else None


def _no_date(table: Table, row: int) -> Message:
    name = "date" if "date" in table else "day"
    if name not in table:
        return Message("ledger.row.no_caption_date")
    return Message("ledger.row.no_date", cell=table.cell(name, row), content=table.content(name, row))


def _next_day(dates: Times, live: Mask) -> Times:
    """For a balance at the head of the sheet, its first day; further down, the day of the next ticket."""
    dated = live & ~np.isnat(dates)
    if not dated.any():
        return dates
    following = dates[::-1][last_where(dated[::-1])][::-1]
    return np.where((np.cumsum(dated) == 0) | np.isnat(following), dates[dated].min(), following)


def _composed(table: Table) -> Column:
    """From a column each for the year, the month and the day."""
    pieces = []
    for name, mark in zip(("year", "month", "day"), vocabulary("rows")["date_marks"], strict=False):
        column = table.text(name).renamed(partial(_with_mark, mark))
        pieces.append(column.texts.take(column.codes))
    return Column.of(pc.binary_join_element_wise(*pieces, pa.scalar("")))


def _with_mark(mark: str, text: str) -> str:
    return text and plain(text).rstrip(mark) + mark


def _restore_tens(table: Table, days: Column) -> Column:
    """Typed as a number, 10.10 is stored as 10.1. It is the 10th when the 2nd or later came before it."""
    short = days.matches(r"^\d\d?\.[123]$") & table.live
    if not table.grid.typed or not short.any():
        return days
    parts = np.array([readings(text)[0] for text in days.texts.to_pylist()])[days.codes]
    rank = np.where(table.live, parts[:, 1] * 100 + parts[:, 2], 0)
    before = rank[last_where(table.live & ~short)]
    tens = short & (before > rank) & (before // 100 == rank // 100) & (before % 100 <= rank % 100 * 10)
    return days.where(~tens, days.renamed(lambda text: text + "0"))


def _dates(year: Ints, month: Ints, day: Ints) -> Times:
    first = ((year.astype(np.int64) - 1970) * 12 + month - 1).astype("datetime64[M]")
    dates = first.astype("datetime64[D]") + (day - 1).astype("timedelta64[D]")
    valid = (year > 0) & (month > 0) & (month < 13) & (day > 0) & (dates.astype("datetime64[M]") == first)
    return np.where(valid, dates, np.datetime64("NaT", "D"))


def _settle_order(table: Table, by_order: Ints, rows: Ints, in_pounds: bool) -> tuple[str, bool]:
    """`by_order` has each distinct text's day in each order, and `rows` how many tickets bear that text."""
    open_texts = (rows > 0) & (by_order != by_order[:, :1]).any(axis=(1, 2))
    if not open_texts.any():
        return ORDERS[0], False
    by_order, rows = by_order[open_texts], rows[open_texts]
    valid = by_order[:, :, 2] > 0
    read = dict(zip(ORDERS, (rows @ valid).tolist(), strict=True))
    setting = table.settings.date_order
    if setting and read[setting] >= 0.9 * max(read.values()):
        return setting, False
    orders = _plausible([order for order in ORDERS if read[order] >= 0.9 * max(read.values())], by_order, table)
    best = max(orders, key=read.__getitem__)
    day_first, month_first = rows @ (valid[:, 1] & ~valid[:, 2]), rows @ (valid[:, 2] & ~valid[:, 1])
    if best != "ymd" and min(day_first, month_first) * 4 > max(day_first, month_first):
        raise Unreadable("mixed_date_order")
    tied = [order for order in orders if read[order] == read[best]]
    if all(np.array_equal(by_order[:, ORDERS.index(order)], by_order[:, ORDERS.index(best)]) for order in tied):
        return best, len(tied) == 1 and best != "ymd"
    if table.language == "zh" and "ymd" in tied:
        if by_order[:, 0, 0].any():
            table.assume("year_first")
        return "ymd", False
    if in_pounds and "mdy" in tied:
        table.assume("month_first")
        return "mdy", False
    raise Unreadable("date_order")


def _half_converted(by_order: Ints, order: int) -> bool:
    """Excel, set to the other order, makes 05/10 the 10th of May, and leaves as text the days past the 12th."""
    by_order = by_order[by_order[:, order, 0] > 0]
    converted = (by_order == by_order[:, :1]).all(axis=(1, 2))
    year, month, day = by_order[:, order].T
    if not (converted & (day != month)).any() or converted.all() or ((day <= 12) != converted).any():
        return False
    as_read = year * 372 + month * 31 + day
    swapped = np.where(converted, year * 372 + day * 31 + month, as_read)
    return bool(np.ptp(swapped) <= np.ptp(as_read))


def _plausible(orders: Sequence[str], by_order: Ints, table: Table) -> Sequence[str]:
    """Read the wrong way round, the days of 26-10-05 and 26-10-18 become years."""
    years = {order: np.unique(by_order[:, ORDERS.index(order), 0]) for order in orders}
    spans = {order: np.count_nonzero(own) for order, own in years.items()}
    kept = [order for order in orders if spans[order] <= min(spans.values()) + 1]
    return [order for order in kept if order != "ymd" or table.language == "zh"] or kept


def _fill_years(table: Table, year: Ints, month: Ints, day: Ints, opening: Mask) -> Ints:
    missing = table.live & (year == 0) & (month > 0)
    if not missing.any():
        return year
    stated = table.said("year").map(lambda text: int(text or 0), np.int32)
    printed = max(readings(table.said_anywhere("printed") or ""))
    known = table.live & (year > 0)
    if known.any():
        # The year that puts a day nearest to the dated ticket before it.
        near = np.where(np.cumsum(known) > 0, last_where(known), np.argmax(known))
        filled = year[near] + np.round((month[near] - month) / 12).astype(np.int32)
    elif stated[missing].all():
        filled = stated + _new_years(month, missing, stated)
    elif printed[0]:
        filled = printed[0] - (month > printed[1])
    elif table.settings.year:
        filled = table.settings.year + _new_years(month, missing, np.zeros_like(year))
    elif not (missing & ~opening).any():
        return year
    else:
        raise Unreadable("year")
    return np.where(missing, filled, year)


def _new_years(month: Ints, rows: Mask, section: Ints) -> Ints:
    """How many times the months have run from autumn into a new year, since the caption that gave the year."""
    steps = np.zeros(len(month), np.int32)
    change = np.diff(month[rows], prepend=month[rows][0])
    steps[rows] = (change < -8).astype(np.int32) - (change > 8)
    turned = np.cumsum(steps)
    turned -= turned[last_where(np.diff(section, prepend=-1) != 0)]
    return np.asarray(turned - min(turned[rows].min(), 0))
