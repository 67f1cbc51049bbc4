"""The steps from a table's cells to its tickets, in order."""

from dataclasses import replace

import numpy as np
import pyarrow as pa

from grainweek.grains import UNSPECIFIED
from grainweek.ledger.grid import Column, Floats, Ints, Mask, any_of
from grainweek.ledger.parts import FATES, SCHEMA, Part
from grainweek.ledger.sheet.headers import BY_VALUES
from grainweek.ledger.sheet.kinds import NAMES, Kinds, read_kinds, settle_signs
from grainweek.ledger.sheet.labels import label, read_bins, read_grains, read_ticket_numbers, read_vehicles
from grainweek.ledger.sheet.money import read_money
from grainweek.ledger.sheet.quality import read_quality
from grainweek.ledger.sheet.rows import share_merged, sort_rows
from grainweek.ledger.sheet.splits import join_splits, note_identical
from grainweek.ledger.sheet.table import Table
from grainweek.ledger.sheet.times import Times, read_times
from grainweek.ledger.sheet.totals import compare_totals
from grainweek.ledger.sheet.units import find_scale
from grainweek.ledger.sheet.weights import no_weight, read_weights
from grainweek.ledger.tickets import KINDS, RowCounts, SheetReading
from grainweek.locales import Message
from grainweek.period import Period


def read_table(table: Table, reading: SheetReading) -> Part:
    """Raises Unreadable where the whole table is ambiguous."""
    table, flows = _stack_flows(table)
    totals = sort_rows(table, share_merged(table))
    kinds = read_kinds(table, flows)
    opening = kinds.are("opening")
    grains = _grains_of_openings(table, read_grains(table), opening)
    loads = kinds.are("intake", "outbound")
    scale = find_scale(table, grains, loads)
    in_pounds = scale.unit in ("lb", "bu")
    weights = read_weights(table, scale, loads, opening)
    # An elevator's adjustment may be of money alone.
    of_money = kinds.are("adjustment") & table.text("number").filled & np.isnan(weights.net) & ~table.text("net").filled
    weightless = table.live & ((weights.net == 0) | of_money) & ~kinds.are("opening", "count")
    table.warn(weightless & table.text("number").filled, "zero_weight")
    table.skip(weightless, "no_load")
    times, date_order = read_times(table, opening, in_pounds)
    money = read_money(table, scale, grains, np.where(np.isnan(weights.settled), weights.net, weights.settled))
    written = weights.net
    net = written * settle_signs(table, kinds, written)

    moved = kinds.are("transfer", "transfer_in", "transfer_out")
    bins, to_bins = read_bins(table, kinds.are("outbound", "transfer_out"), moved)
    to_bins = to_bins.where(kinds.are("transfer") | ~_moved_both_ways(table, kinds), table.blank)
    kinds.make(to_bins.filled, "transfer_out")
    labels = {
        "number": read_ticket_numbers(table),
        "kind": Column(kinds.codes, pa.array([name if name in KINDS else "intake" for name in NAMES])),
        "grain": grains,
        "site": label(table, "site").otherwise(table.said("site")),
        "bin": bins,
        "party": label(table, "party"),
        "vehicle": read_vehicles(table),
        "ownership": Column(kinds.are("intake").astype(np.int32), pa.array(["", "purchased"])),
    }
    figures = {
        "net_kg": net,
        "gross_kg": np.copysign(weights.gross, net),
        "tare_kg": np.copysign(weights.tare, net),
        "settled_kg": np.copysign(weights.settled, net),
        "deduction_kg": np.where(net * written < 0, -weights.deduction, weights.deduction),
        "price": money.price,
        "amount": np.copysign(money.amount, net),
        **read_quality(table, in_pounds),
    }
    join_splits(table, labels, figures, times.view(np.int64))
    table.reject(np.isnan(net), lambda row: no_weight(table, row))
    note_identical(table, labels["number"].filled)
    stated = scale.kg(table, "net", written)
    stated = np.where(np.isnan(stated) & ~totals, written, stated)
    compare_totals(table, totals, stated, [labels["kind"], grains, bins], scale.rounding)
    _disclose(table)

    reading = replace(_accounted(table, reading, times), weight_unit=scale.unit, price_unit=money.price_unit)
    rows = _ticket_rows(table, labels, figures, times, to_bins)
    problems = table.all_problems()
    return Part(
        reading, rows, problems, tuple(table.assumptions), "tickets", table.language, money.currency, date_order
    )


def _stack_flows(table: Table) -> tuple[Table, Column]:
    """A stock book has 入库 and 出库 side by side. Each filled one becomes a row, with its header's direction."""
    headers = table.fields.get("net", ())
    if len(headers) < 2:
        return table, Column.repeat(table.header("net").flow, len(table))
    filled = np.column_stack([(np.abs(each.values) > 0) | each.unreadable for each in map(table.numbers, headers)])
    filled[(table.grid.rows < table.header_row) | ~table.live] = False
    empty = filled.sum(axis=1) == 0
    filled[:, 0] |= empty
    rows, which = np.nonzero(filled)
    stacked = replace(table, grid=table.grid.take(rows), fields={**table.fields, "net": headers[:1]}, styles={})
    stacked.fates = table.fates[rows]
    net = stacked.text(headers[0])
    for position, header in enumerate(headers[1:], 1):
        own = stacked.text(header)
        if header.unit and header.unit != headers[0].unit:
            own = own.renamed(f"{{}} {header.unit}".format)
        net = net.where(which != position, own)
    stacked.rewrite("net", net)
    flows = Column(which, pa.array([header.flow for header in headers]))
    return stacked, flows.where(~empty[rows], stacked.blank)


def _moved_both_ways(table: Table, kinds: Kinds) -> Mask:
    """Where a transfer has a row for each end, each row moves only its own bin."""
    return np.full(len(table), all((kinds.are(name) & table.live).any() for name in ("transfer_in", "transfer_out")))


def _grains_of_openings(table: Table, grains: Column, opening: Mask) -> Column:
    """A balance that names no grain is of the sheet's one grain. Of several it is a running total, and no stock."""
    unnamed = grains.matches(f"^{UNSPECIFIED}$")
    named = grains.take(table.live & ~unnamed).texts.to_pylist() if (opening & unnamed).any() else []
    if len(named) > 1:
        table.warn(opening & unnamed & table.live, "opening_without_grain")
        table.skip(opening & unnamed, "total")
    return grains.where(~(opening & unnamed), Column.repeat(named[0], len(table))).distinct() if named else grains


def _disclose(table: Table) -> None:
    table.caution(np.isin(table.grid.rows, table.grid.hidden_rows), "hidden_rows")
    for name in ("date", "direction", "status"):
        if table.header(name).ranks.get(name) == BY_VALUES:
            table.assume("column", column=table.header(name).text, field=Message(f"ledger.field.{name}"))
    for key, column in (("kind", "direction"), ("grain", "grain")):
        sources = [row for row, said in table.captions if key in said]
        if column not in table and sources and max(sources) == Table.FILE_NAME:
            table.assume(f"{key}_from_file_name")
    if "grain" in table and not table.settings.default_grain and label(table, "grain").filled[table.live].any():
        table.caution(~any_of((label(table, "grain").filled, table.said("grain").filled), len(table)), "no_grain")


def _accounted(table: Table, reading: SheetReading, times: Times) -> SheetReading:
    """A row that gave two tickets is still one row."""
    fates = np.bincount(table.fates[np.diff(table.grid.rows, prepend=0) > 0], minlength=len(FATES)).tolist()
    skipped = tuple(
        (Message(f"ledger.skipped.{fate}"), count) for fate, count in zip(FATES[2:], fates[2:], strict=True) if count
    )
    days = times[table.live & ~np.isnat(times)].astype("datetime64[D]")
    dates = Period(days.min().item(), days.max().item()) if len(days) else None
    return replace(reading, rows=RowCounts(fates[0], sum(fates[2:]), fates[1]), skipped=skipped, dates=dates)


def _ticket_rows(
    table: Table, labels: dict[str, Column], figures: dict[str, Floats], times: Times, to_bins: Column
) -> pa.Table:
    """A transfer that names both bins gives a second ticket, for the grain's arrival."""
    rows = np.repeat(
        np.arange(len(table)), table.fated("counted", "void", "rejected") * (1 + (to_bins.filled & table.live))
    )
    departs = np.diff(rows, prepend=-1) > 0
    place = table.place
    taken = {name: column.take(rows) for name, column in labels.items()}
    taken |= {"file": Column.repeat(place.file, len(rows)), "sheet": Column.repeat(place.sheet or "", len(rows))}
    taken["kind"] = taken["kind"].where(departs, Column.repeat("transfer_in", len(rows)))
    taken["bin"] = taken["bin"].where(departs, to_bins.take(rows))
    number = taken.pop("number")
    columns = {
        **{name: _dictionary(column.distinct()) for name, column in taken.items()},
        **{name: values[rows].round(9 if name == "price" else 6) for name, values in figures.items()},
        "number": number.texts.take(number.codes),
        "row": table.grid.rows[rows],
        "time": pa.array(times[rows], from_pandas=True),
        "fate": table.fates[rows],
    }
    return pa.Table.from_pydict(columns, SCHEMA)


def _dictionary(column: Column) -> pa.Array:
    codes: Ints = column.codes.astype(np.int32)
    return pa.DictionaryArray.from_arrays(codes, column.texts)
