"""Whether a table is a ledger. Tickets must never be passed over quietly, nor a duty roster raise an error."""

from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

import numpy as np

from grainweek.ledger.grid import Unreadable, first_alike
from grainweek.ledger.sheet.captions import is_summary, names_book, read_caption
from grainweek.ledger.sheet.columns import Sample
from grainweek.ledger.sheet.headers import CHOSEN, Header
from grainweek.ledger.sheet.table import Table
from grainweek.ledger.values.words import plain
from grainweek.locales import vocabulary

# Only single tickets have these.
_TICKET_FIELDS = {"number", "vehicle", "gross", "tare"}
_TOP_ROWS = 200


def why_passed_over(table: Table, samples: Mapping[int, Sample], unplaced: Sequence[Header]) -> str | None:
    """A key under `ledger.passed_over`, or None for a ledger. Raises Unreadable for one with no date or no weight."""
    fields = table.fields.keys()
    if not any(len(sample.cells) for sample in samples.values()):
        return "unfilled" if fields & {"net", "gross"} else "not_tickets"
    said = [*(each for _, each in table.captions), *_top_captions(table)]
    summary = is_summary_table(table)
    opening = table.header("net").flow == "opening" or any(each.get("kind") == "opening" for each in said)
    opening &= not summary and len(table.fields.get("net", ())) < 2
    weighed = "net" in fields or {"gross", "tare"} <= fields or ("balance" in fields and opening)
    dated = bool(fields & {"date", "day"}) or opening or any("day" in each for each in said)
    likely_first = (samples[place] for place in sorted(samples, key=lambda place: place != table.header("grain").place))
    of_grain = any("grain" in each for each in said) or any(sample.grains > 0 for sample in likely_first)
    if weighed and not of_grain and _of_other_goods(table, unplaced):
        return "not_tickets"
    if weighed and not opening and _is_other_book(table):
        return "other_book"
    if weighed and dated:
        return None
    if summary:
        return "summary"

    signs = len(fields & {*_TICKET_FIELDS, "party", "moisture"})
    spare = [samples[header.place] for header in unplaced]
    spare_dates = any(sample.written_dates > 0.5 for sample in spare)
    # A few rows of grain and weight are a summary, and with bins a list of stock.
    long_list = "grain" in fields and "bin" not in fields and len(table) > 12
    if weighed and (signs or spare_dates or long_list):
        raise Unreadable("no_date_column")
    spare_figures = "gross" in fields or any(sample.numbers > 0.5 for sample in spare)
    like_tickets = of_grain or signs > 1 or bool(fields & {"number", "gross"})
    if spare_figures and like_tickets and (dated or spare_dates or signs > 1):
        raise Unreadable("no_weight_column")
    return "not_tickets"


def holds_tickets(samples: Sequence[Sample]) -> bool:
    """By the values alone: dates, grains and figures."""
    return (
        any(sample.written_dates > 0.5 for sample in samples)
        and any(sample.numbers > 0.5 for sample in samples)
        and any(sample.grains > 0.5 for sample in samples)
    )


def is_summary_table(table: Table) -> bool:
    if table.fields.keys() & _TICKET_FIELDS:
        return False
    names = [_name(table), *table.grid.above(table.header_row), table.header("net").text]
    loads = table.numbers("loads").values[table.numbers("loads").known]
    # 车次 may also number the loads, 1, 2, 3, and then each row is one.
    counts_loads = (loads > 1).any() and (len(loads) < 3 or (np.diff(loads) == 1).mean() < 0.6)
    return bool(counts_loads) or (any(map(is_summary, names)) and _one_row_a_day(table))


def _is_other_book(table: Table) -> bool:
    """A plan, or a list of stock or payments: so named, and with no sign of a weighing or a movement."""
    if len(table.fields.get("net", ())) > 1 or table.fields.keys() & {"vehicle", "gross", "tare", "direction"}:
        return False
    net = table.header("net")
    if names_book(_name(table), "stock_book"):
        # Many a ledger is called 库存. A list of stock has no 入库量, and no 净重 unless it goes by bin.
        weighed = net.name.startswith(tuple(vocabulary("headers")["weighed"])) and "bin" not in table
        return not net.flow and not weighed
    return net.flow != "count" and names_book(_name(table), "other_book")


def _name(table: Table) -> str:
    return table.grid.name or PurePosixPath(table.place.file).stem


def _one_row_a_day(table: Table) -> bool:
    """Many a list of single loads is also headed 统计表."""
    rows = table.numbers("net").known & table.text("date").filled
    keys = (table.text(name).codes for name in ("date", "grain", "bin", "site", "direction"))
    repeats = first_alike(rows, *keys) != np.arange(len(table))
    timed = table.text("date").matches(r"\d:\d") & ~table.text("date").matches("00:00:00")
    return bool((repeats | timed).sum() <= 0.2 * rows.sum())


def _top_captions(table: Table) -> list[dict[str, str]]:
    weighed = table.numbers("net").known | table.numbers("gross").known
    wordy = (table.grid.rows < table.header_row) | (~weighed & (table.grid.cells_filled < 3))
    return [read_caption(table.grid.text(row), {}) for row in np.flatnonzero(wordy[:_TOP_ROWS])[:20].tolist()]


def _of_other_goods(table: Table, unplaced: Sequence[Header]) -> bool:
    """A date and a quantity are also what a list of diesel, sacks or cash has."""
    net = table.header("net")
    if table.fields.keys() & {"gross", "tare", "moisture", "bin"} or net.ranks.get("net") == CHOSEN:
        return False
    if net.unit or any(word in plain(net.text) for word in vocabulary("headers")["weighty"]):
        return False
    names_goods = "grain" in table or any("grain" in header.ranks for header in unplaced)
    return names_goods or net.name in vocabulary("headers")["cash"]
