"""What each row is: intake, outbound, a balance, a transfer; void or reversed; and so which sign its weight has."""

import re
from dataclasses import dataclass, replace
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from grainweek.ledger.grid import Floats, Mask, any_of
from grainweek.ledger.plan import ANY_WORD, NOT_GRAIN, WORD_FIELDS, Meaning
from grainweek.ledger.read.cells import TableCells
from grainweek.ledger.read.fates import Fates
from grainweek.ledger.read.rows import labelled_as
from grainweek.ledger.read.times import weighing_gaps
from grainweek.ledger.values.words import row_pattern
from grainweek.locales import Message

# Later ones are the more particular: INBOUND and TRANSFER together are a transfer.
NAMES = ("", *get_args(Meaning), "unknown")
_CODE = {name: np.int8(code) for code, name in enumerate(NAMES)}
_SKIPPED = {"void": "void", "unfinished": "unfinished", "closing": "total", "passing": "passing"}
Codes = NDArray[np.int8]


@dataclass(frozen=True)
class Kinds:
    codes: Codes
    outward: Mask
    reversal: Mask
    returned: Mask  # grain that comes back from a buyer, or goes back to a seller
    stored: Mask
    own: Mask  # the row says that the grain is the depot's
    stated: Mask  # the ledger gives the direction, so a minus sign does not

    def are(self, *names: str) -> Mask:
        return _among(self.codes, *names)

    def making(self, rows: Mask, name: str) -> "Kinds":
        return replace(self, codes=np.where(rows, _CODE[name], self.codes))


def _among(codes: Codes, *names: str) -> Mask:
    return any_of((codes == _CODE[name] for name in names), len(codes))


def read_kinds(cells: TableCells, fates: Fates) -> tuple[Kinds, Fates]:
    """A row's own words come first, then its parties or weighings, then headings and the plan. Else it is intake."""
    worded = {name for field in WORD_FIELDS for name in cells.plan.names(field)} | cells.plan.words.keys()
    columns = [_meanings(cells, name) for name in worded if name in cells.places]
    columns = [codes for codes in columns if codes.any()]

    def saying(*names: str) -> Mask:
        return any_of((codes == _CODE[name] for codes in columns for name in names), len(cells))

    kind = np.zeros(len(cells), np.int8)
    for codes in columns:
        kind = np.maximum(kind, np.where((codes >= _CODE["intake"]) & (codes != _CODE["reversal"]), codes, 0))
    fates = fates.skip(saying("void"), "void").skip(kind == _CODE["unknown"], "rejected")  # a doubt names the word
    for name in ("opening", "closing"):
        kind[(kind <= _CODE["intake"]) & labelled_as(cells, name)] = _CODE[name]

    implied = _implied(cells)
    reversal = saying("reversal") | (implied == _CODE["reversal"])
    implied[implied == _CODE["reversal"]] = 0
    outward = saying("outbound") | (~saying("intake") & (implied == _CODE["outbound"]))
    inward = ~outward & (saying("intake") | (implied == _CODE["intake"]))
    if "direction" in cells and (saying("intake") & fates.live).any() and (saying("outbound") & fates.live).any():
        unsaid = (kind == 0) & ~reversal & ~saying("stored", "purchased") & ~cells.weight_column.filled
        unsaid &= (implied == 0) | (cells.plan.direction_from == "words")
        fates = fates.reject(
            unsaid, lambda row: Message("ledger.row.no_direction", cell=cells.address("direction", row))
        )
    # Between two of the depot's own names, 入库 is a transfer.
    kind = np.where((kind == 0) | ((implied == _CODE["transfer"]) & (kind <= _CODE["outbound"])), implied, kind)

    stored = saying("stored") | (cells.said("ownership").among(["stored"]) & ~saying("purchased"))
    # What leaves, or stands in a balance, is its owner's only where the row plainly says so, as in 代储出库.
    plainly = [cells.text(name).matches(row_pattern("stored_remarks")) for name in ("direction", "ownership")]
    if (taken_back := cells.text("direction").matches(row_pattern("taken_back"))).any():
        plainly.append(taken_back & cells.text("direction").matches(row_pattern("stored")))
    for name in cells.plan.names("ownership"):
        words, marked = cells.column(name), _meanings(cells, name) == _CODE["stored"]
        came_so = words.among(words.words(marked & (kind != _CODE["outbound"])))
        plainly.append(marked & (came_so | words.matches(row_pattern("stored"))))
    stored = np.where(_among(kind, "outbound", "opening", "count"), any_of(plainly, len(cells)), stored)
    returned = _among(kind, "sale_return", "purchase_return")
    kinds = Kinds(kind, outward, reversal | returned, returned, stored, saying("purchased"), kind > 0)
    kinds = kinds.making(kinds.are("") & cells.text("from_bin").filled & cells.text("to_bin").filled, "transfer")
    kinds = kinds.making(kinds.are("", "normal", "purchased", "stored", "purchase_return"), "intake")
    kinds = kinds.making(kinds.are("sale_return"), "outbound")
    kinds = kinds.making(kinds.are("transfer") & inward, "transfer_in")
    kinds = kinds.making(kinds.are("transfer") & outward, "transfer_out")
    for name, fate in _SKIPPED.items():
        fates = fates.skip(kinds.are(name), fate)
    return kinds, _skip_by_plan(cells, fates)


def _meanings(cells: TableCells, name: str) -> Codes:
    words, column = cells.plan.words.get(name, {}), cells.column(name)
    unlisted = words.get(ANY_WORD, "unknown" if cells.plan.columns.get(name) in WORD_FIELDS else "")
    codes = np.where(column.filled, _CODE[unlisted], _CODE[""])
    for meaning in set(words.values()):
        codes[column.among(word for word, own in words.items() if own == meaning)] = _CODE[meaning]
    return codes


def _implied(cells: TableCells) -> Codes:
    plan = cells.plan
    implied: Codes = cells.said("direction").map(_CODE.__getitem__, np.int8)
    # Whatever a title says, a truck that was weighed is no balance, count or adjustment.
    of_the_books = (implied >= _CODE["count"]) & (implied <= _CODE["closing"])
    implied[of_the_books & (cells.numbers("tare").values > 0)] = 0
    if plan.outbound_prefixes:
        numbered_out = cells.text("number").matches(f"^(?:{'|'.join(map(re.escape, plan.outbound_prefixes))})")
        implied[numbered_out] = _CODE["outbound"]
    if plan.direction_from == "parties":
        sent, received = (cells.text(name).among(plan.depot_names) for name in ("shipper", "receiver"))
        strangers = cells.text("shipper").filled & cells.text("receiver").filled & (plan.third_party_rows == "skip")
        ways = {"transfer": sent & received, "outbound": sent, "intake": received, "passing": strangers}
    elif plan.direction_from == "weighings":
        first, second = cells.numbers("first_weighing").values, cells.numbers("second_weighing").values
        ways = {"intake": first > second, "outbound": first < second}
    elif plan.direction_from == "times":
        gaps = weighing_gaps(cells)
        ways = {"intake": gaps > 0, "outbound": gaps < 0}
    else:
        return implied
    return np.select(list(ways.values()), [_CODE[name] for name in ways], implied)


def _skip_by_plan(cells: TableCells, fates: Fates) -> Fates:
    plan = cells.plan
    fates = fates.skip(cells.text("grain").among(name for name, own in plan.goods.items() if own == NOT_GRAIN), "goods")
    if plan.struck_rows == "skip":
        fates = fates.skip(struck_rows(cells), "struck")
    return fates.skip(untared_rows(cells), "unfinished") if plan.untared_rows == "skip" else fates


def struck_rows(cells: TableCells) -> Mask:
    """A line through a remark or a price takes back only that."""
    places = {cells.places[name] for own in ("number", "date", "net", "gross") for name in cells.plan.names(own)}
    return np.isin(cells.grid.rows, [row for row, place in cells.grid.struck if place in places])


def untared_rows(cells: TableCells) -> Mask:
    """Rows whose net weight is the whole loaded truck."""
    gross, tare, net = (cells.numbers(name).values for name in ("gross", "tare", "net"))
    return np.asarray((gross > 0) & ~(tare > 0) & (net == gross) & ("tare" in cells))


def settle_signs(cells: TableCells, fates: Fates, kinds: Kinds, net: Floats) -> tuple[Floats, Kinds, Fates]:
    """Gives the factor, 1 or -1, that leaves a weight negative only for a reversal or a fall in stock."""
    sign = np.ones(len(cells))
    if cells.plan.direction_from == "sign":
        kinds = kinds.making(lone_negatives(fates.live, kinds, net), "outbound")
    moved = fates.live & kinds.are("transfer") & ~kinds.reversal
    if (net[moved] < 0).any():
        kinds = kinds.making(moved & (net < 0), "transfer_out").making(moved & (net > 0), "transfer_in")
        sign[moved & (net < 0)] = -1
    sign[kinds.are(*cells.plan.written_negative) & ~moved] = -1
    if "outbound" not in cells.plan.written_negative:
        sign[kinds.are("adjustment") & kinds.outward & (net > 0)] = -1
    sign[kinds.are("loss") & (net > 0) | kinds.are("gain") & (net < 0)] = -1
    sign[kinds.returned] = np.where(net[kinds.returned] > 0, -1, 1)
    kinds = kinds.making(kinds.are("loss", "gain"), "adjustment")
    traded = fates.live & kinds.are("intake", "outbound")
    signed = net * sign
    # A positive row marked 红冲 is the reversed ticket if it has a negative twin, else the reversal of its twin.
    if (marked := traded & kinds.reversal & (signed > 0)).any():
        marked &= ~np.isin(-signed, signed[traded])
        twinned = np.isin(signed, signed[traded & ~kinds.reversal])
        sign[marked & twinned] *= -1
        fates = fates.reject(marked & ~twinned, lambda row: _about(cells, "unsigned_reversal", row))
    if (lone := traded & (signed < 0) & ~kinds.reversal).any():
        fates = fates.warn(lone & ~np.isin(-signed, signed[traded]), "negative")
    return sign, kinds, fates.reject(kinds.are("count") & (net < 0), lambda row: _about(cells, "negative_count", row))


def lone_negatives(live: Mask, kinds: Kinds, net: Floats) -> Mask:
    """Negative rows with no direction, that cancel no ticket."""
    rows = live & ~kinds.stated & ~kinds.reversal & kinds.are("intake")
    negative = rows & (net < 0)
    return negative & ~np.isin(-net, net[rows]) if negative.any() else negative


def _about(cells: TableCells, key: str, row: int) -> Message:
    return Message(f"ledger.row.{key}", cell=cells.address("net", row))
