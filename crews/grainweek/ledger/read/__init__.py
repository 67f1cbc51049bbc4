"""A table and its plan to rows. Nothing here chooses between readings: the same plan always reads the same way."""

from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa

from grainweek.grains import UNSPECIFIED
from grainweek.ledger.block import Block
from grainweek.ledger.grid import Column, Floats, Mask
from grainweek.ledger.parts import FATES, KEPT_FATES, OTHER, SCHEMA
from grainweek.ledger.plan import Plan
from grainweek.ledger.read.balances import first_balances
from grainweek.ledger.read.cells import TableCells, open_cells
from grainweek.ledger.read.fates import Fates
from grainweek.ledger.read.figures import read_money, read_tests
from grainweek.ledger.read.filling import fill_in
from grainweek.ledger.read.kinds import NAMES, Kinds, read_kinds, settle_signs
from grainweek.ledger.read.labels import label, read_bins, read_grains, read_parties, read_ticket_numbers, read_vehicles
from grainweek.ledger.read.paid import days_paid, paid_so_far
from grainweek.ledger.read.rows import sort_rows
from grainweek.ledger.read.splits import Loads, join_splits, note_identical
from grainweek.ledger.read.times import Times, read_times
from grainweek.ledger.read.totals import compare_totals
from grainweek.ledger.read.weights import Scale, Weights, no_weight, read_weights
from grainweek.ledger.tickets import KINDS
from grainweek.problems import Place, Problem
from grainweek.settings import Settings

# The ticket table holds these in another form than they were typed in, or not at all.
_KEPT_AS_TYPED = (
    None, "ignore", "direction", "status", "ownership", "shipper", "receiver", "note", "grade", "paid_status", "owed",
)  # fmt: skip


@dataclass(frozen=True)
class TableRows:
    rows: pa.Table  # in parts.SCHEMA, and then the other columns
    fates: list[int]  # how many of the sheet's rows met each of FATES
    problems: tuple[Problem, ...]


def read_table(block: Block, plan: Plan, place: Place, settings: Settings) -> TableRows:
    """`settings` give only the names of grains and the weights of their bushels."""
    cells = open_cells(block, plan)
    fates, totals = sort_rows(cells, place)
    cells = fill_in(cells, fates)
    kinds, fates = read_kinds(cells, fates)
    opening = kinds.are("opening")
    grains, fates = _grains_of_openings(read_grains(cells, settings), fates, opening)
    scale = Scale.of(cells, grains, settings)
    weights, fates = read_weights(scale, fates, kinds.are("intake", "outbound"), opening)
    times, fates = read_times(cells, _skip_weightless(cells, fates, kinds, weights), opening)
    fates = _skip_unfinished(cells, fates, weights, times)
    sign, kinds, fates = settle_signs(cells, fates, kinds, weights.net)
    kinds, bins, to_bins = _bins(cells, fates, kinds)
    loads, fates = _loads(scale, fates, kinds, weights, sign)
    loads = replace(loads, labels=loads.labels | {"grain": grains, "bin": bins})

    if plan.role in ("tickets", "balances", "summary"):
        loads, fates = join_splits(cells, fates, loads, times.view(np.int64))
        fates = fates.reject(np.isnan(weights.net), lambda row: no_weight(cells, row))
        fates = note_identical(cells, fates, loads.labels["number"].filled, kinds.are("opening", "count"))
        stated = scale.kg("net")
        stated = np.where(np.isnan(stated) & ~totals, weights.net, stated)
        fates = compare_totals(fates, totals, stated, [loads.labels["kind"], grains, bins], scale.rounding)
    fates = fates.caution(np.isin(cells.grid.rows, cells.grid.hidden_rows), "hidden_rows")
    if "grain" in cells and label(cells, "grain").filled[fates.live].any():
        fates = fates.caution(grains.among([UNSPECIFIED]) & ~label(cells, "grain").filled, "no_grain")

    rows = _ticket_rows(cells, fates, loads, times, to_bins)
    codes = fates.codes
    if plan.opening_from_balance:
        openings = first_balances(scale, fates, loads, times)
        rows = pa.concat_tables([openings, rows], promote_options="default")
        codes = np.where(np.isin(cells.grid.rows, openings["row"].to_numpy()), 0, codes)
    # A row that gave two tickets is still one row, and is counted if either is.
    of_rows = np.minimum.reduceat(codes, np.flatnonzero(np.diff(cells.grid.rows, prepend=0)))
    return TableRows(rows, np.bincount(of_rows, minlength=len(FATES)).tolist(), fates.problems())


def _grains_of_openings(grains: Column, fates: Fates, opening: Mask) -> tuple[Column, Fates]:
    """A balance that names no grain is of the sheet's one grain. Of several it is a running total, and no stock."""
    unnamed = grains.among([UNSPECIFIED])
    named = list(grains.words(fates.live & ~unnamed)) if (opening & unnamed).any() else []
    if len(named) > 1:
        return grains, fates.warn(opening & unnamed & fates.live, "opening_without_grain").skip(
            opening & unnamed, "total"
        )
    return grains.where(
        ~(opening & unnamed), Column.repeat(named[0], len(grains))
    ).distinct() if named else grains, fates


def _skip_weightless(cells: TableCells, fates: Fates, kinds: Kinds, weights: Weights) -> Fates:
    if cells.plan.role in ("lab", "settlement", "payments"):
        return fates
    numbered, blank = cells.text("number").filled, np.isnan(weights.net) & ~cells.text("net").filled
    # An elevator's adjustment may be of money alone, and a stock card's line of a balance alone.
    other = blank & ((kinds.are("adjustment") & numbered) | (cells.numbers("balance").known & ~numbered))
    rows = fates.live & ((weights.net == 0) | other) & ~kinds.are("opening", "count") & ~_weighed_once(weights)
    return fates.warn(rows & numbered, "zero_weight").skip(rows, "no_load")


def _weighed_once(weights: Weights) -> Mask:
    return np.asarray(((weights.gross > 0) != (weights.tare > 0)) & ~(np.abs(weights.net) > 0))


def _skip_unfinished(cells: TableCells, fates: Fates, weights: Weights, times: Times) -> Fates:
    """Scale software writes 0 for a weighing still to come. A blank is one too on the last day, and else a slip."""
    waiting = np.isnan(weights.net) & ~cells.text("gross").filled & ~cells.text("net").filled & ("gross" in cells)
    rows = fates.live & (_weighed_once(weights) | (waiting & cells.text("vehicle").filled))
    rows &= ~cells.numbers("net").unreadable
    if rows.any() and (dated := fates.live & ~np.isnat(times)).any():
        days = times.astype("datetime64[D]")
        zero = (weights.net == 0) | (weights.gross == 0) | (weights.tare == 0)
        blank = cells.numbers("gross").marked("blank") | cells.numbers("tare").marked("blank")
        fates = fates.skip(rows & (zero | (blank & (days == days[dated].max()))), "unfinished")
    return fates.warn(fates.are("unfinished"), "unfinished")


def _bins(cells: TableCells, fates: Fates, kinds: Kinds) -> tuple[Kinds, Column, Column]:
    moved = kinds.are("transfer", "transfer_in", "transfer_out")
    bins, to_bins = read_bins(cells, kinds.are("outbound", "transfer_out"), moved)
    # Where a transfer has a row for each end, each row moves only its own bin.
    if all((kinds.are(name) & fates.live).any() for name in ("transfer_in", "transfer_out")):
        to_bins = to_bins.where(kinds.are("transfer"), cells.blank)
    return kinds.making(to_bins.filled, "transfer_out"), bins, to_bins


def _loads(scale: Scale, fates: Fates, kinds: Kinds, weights: Weights, sign: Floats) -> tuple[Loads, Fates]:
    cells, net = scale.cells, weights.net * sign
    numbers, fates = read_ticket_numbers(cells, fates)
    money, fates = read_money(scale, fates)
    tests, fates = read_tests(cells, fates)
    labels = {
        "number": numbers,
        "kind": Column(kinds.codes, pa.array([name if name in KINDS else "intake" for name in NAMES])),
        "site": label(cells, "site").otherwise(cells.said("site")),
        "party": read_parties(cells, kinds.are("outbound", "transfer_out")),
        "vehicle": read_vehicles(cells),
        "ownership": _ownership(kinds),
    }
    # With no weight to follow, as in a list of payments, money keeps its own sign.
    amount = np.where(np.isnan(net), money["amount"], np.copysign(money["amount"], net))
    figures = {
        "net_kg": net,
        "gross_kg": np.copysign(weights.gross, net),
        "tare_kg": np.copysign(weights.tare, net),
        "settled_kg": np.where(np.isnan(net), weights.settled, np.copysign(weights.settled, net)),
        "deduction_kg": weights.deduction * sign,
    }
    figures |= money | {"amount": amount}
    return Loads(labels, figures | {"paid": paid_so_far(cells, figures)} | tests, cells.nowhere), fates


def _ticket_rows(cells: TableCells, fates: Fates, loads: Loads, times: Times, to_bins: Column) -> pa.Table:
    """A transfer that names both bins gives a second ticket, for the grain's arrival."""
    rows = np.repeat(np.arange(len(cells)), fates.are(*KEPT_FATES) * (1 + (to_bins.filled & fates.live)))
    departs = np.diff(rows, prepend=-1) > 0
    place = fates.place
    taken = {name: column.take(rows) for name, column in loads.labels.items()}
    taken |= {"file": Column.repeat(place.file, len(rows)), "sheet": Column.repeat(place.sheet or "", len(rows))}
    taken["kind"] = taken["kind"].where(departs, Column.repeat("transfer_in", len(rows)))
    taken["bin"] = taken["bin"].where(departs, to_bins.take(rows))
    number = taken.pop("number")
    columns = {
        **{name: _dictionary(column) for name, column in taken.items()},
        **{name: values.take(rows).round(9 if name == "price" else 6) for name, values in loads.figures.items()},
        "number": number.texts.take(number.codes),
        "row": cells.grid.rows[rows],
        "time": pa.array(times[rows], from_pandas=True),
        "paid_time": pa.array(days_paid(cells)[rows].astype("datetime64[s]"), from_pandas=True),
        "further": loads.further[rows],
        "fate": fates.codes[rows],
    }
    table = pa.Table.from_pydict(columns, SCHEMA)
    for name in cells.places:
        if cells.plan.columns.get(name) in _KEPT_AS_TYPED and (column := cells.column(name)).filled[rows].any():
            table = table.append_column(OTHER + name, _dictionary(column.take(rows)))
    return table


def _ownership(kinds: Kinds) -> Column:
    intake, balance = kinds.are("intake"), kinds.are("opening", "count")
    labels = {
        "stored": intake & kinds.stored,
        "purchased": intake,
        "withdrawn": kinds.are("outbound") & kinds.stored,
        "held": balance & kinds.stored,
        "own": balance & kinds.own,
    }
    return Column(np.select(list(labels.values()), range(len(labels)), len(labels)), pa.array([*labels, ""]))


def _dictionary(column: Column) -> pa.Array:
    distinct = column.distinct()
    return pa.DictionaryArray.from_arrays(distinct.codes.astype(np.int32), distinct.texts)
