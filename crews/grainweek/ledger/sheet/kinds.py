"""What each row is: intake, outbound, a balance, a transfer; void or reversed; and so which sign its weight has."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from grainweek.ledger.grid import Column, Floats, Mask, any_of
from grainweek.ledger.sheet.headers import DOUBTFUL, Header
from grainweek.ledger.sheet.rows import labelled_as
from grainweek.ledger.sheet.table import Table
from grainweek.ledger.values.dates import is_day, read_moments
from grainweek.ledger.values.words import NO_LETTER, either, flow_of, is_chinese, kind_of, plain, row_words, status_of
from grainweek.locales import Message, vocabulary

# Later ones are the more particular: INBOUND and TRANSFER together are a transfer.
NAMES = (
    "", "normal", "intake", "outbound", "reversal", "transfer", "transfer_in", "transfer_out", "count", "adjustment",
    "gain", "loss", "opening", "closing", "passing", "void", "unknown",
)  # fmt: skip
_CODE = {name: code for code, name in enumerate(NAMES)}
Codes = NDArray[np.int8]


@dataclass
class Kinds:
    codes: Codes
    outward: Mask
    reversal: Mask
    stated: Mask  # the ledger gives the direction, so a minus sign does not

    def are(self, *names: str) -> Mask:
        return np.isin(self.codes, [_CODE[name] for name in names])

    def make(self, rows: Mask, name: str) -> None:
        self.codes[rows] = _CODE[name]


def read_kinds(table: Table, column_flows: Column) -> Kinds:
    """`column_flows` is what the header of each row's weight says, as 出库量 does."""
    reversal = _read_status(table)
    kind, flow, reverses = _read_directions(table, column_flows)
    reversal |= reverses
    for name in ("opening", "closing"):
        kind[(kind <= _CODE["intake"]) & labelled_as(table, name)] = _CODE[name]
    unsaid = kind <= _CODE["normal"]
    by_column = column_flows.map(lambda name: _CODE[name], np.int8)
    if all((flow[table.live] == _CODE[name]).any() for name in ("intake", "outbound")):
        table.reject(unsaid & ~reversal & (by_column == 0), partial(_no_direction, table))

    by_caption = _caption_kinds(table)
    reversal |= by_caption == _CODE["reversal"]
    by_caption[by_caption == _CODE["reversal"]] = 0
    if len(column_flows.texts) > 1:
        flow, implied = np.where(flow == 0, by_column, flow), by_column
    else:
        # 入库量 on a sheet named 期初 is an opening balance, but 出库量 on a sheet named 入库 is outbound.
        implied = np.where((by_column == 0) | (by_caption > _CODE["outbound"]), by_caption, by_column)
    kind = np.where(unsaid, implied, kind)
    _take_hints(table, kind)

    kinds = Kinds(kind, flow == _CODE["outbound"], reversal, kind > 0)
    kinds.make(kinds.are("") & table.text("from_bin").filled & table.text("to_bin").filled, "transfer")
    kinds.make(kinds.are(""), "intake")
    kinds.make(kinds.are("transfer") & (flow == _CODE["intake"]), "transfer_in")
    kinds.make(kinds.are("transfer") & kinds.outward, "transfer_out")
    for name, fate in (("void", "void"), ("closing", "total"), ("passing", "passing")):
        table.skip(kinds.are(name), fate)
    return kinds


def _read_directions(table: Table, column_flows: Column) -> tuple[Codes, Codes, Mask]:
    """From all the columns that give a direction or a type: each row's kind, its way in or out, and reversals."""
    kind, flow = np.zeros(len(table), np.int8), np.zeros(len(table), np.int8)
    reversal = np.zeros(len(table), bool)
    for header in table.fields.get("direction", ()):
        own = _codes(table, table.text(header), kind_of)
        if header.ranks["direction"] >= DOUBTFUL and column_flows.filled.any():
            own[own == _CODE["unknown"]] = 0  # 摘要 is free text where the weight's column gives the direction
        table.skip(own == _CODE["void"], "void")
        table.reject(own == _CODE["unknown"], partial(_unknown, table, "direction", header))
        reversal |= own == _CODE["reversal"]
        way = _codes(table, table.text(header), flow_of)
        way[(way != _CODE["intake"]) & (way != _CODE["outbound"])] = 0
        kind = np.maximum(kind, np.where(own == _CODE["reversal"], way, own))
        flow = np.where(flow == 0, way, flow)
    return kind, flow, reversal


def _take_hints(table: Table, kind: Codes) -> None:
    """Rather than call every unmarked row intake: a remark of just 出库, a number such as CK0012, a header 出库日期."""
    if not (table.live & (kind == 0)).any():
        return
    hints, outbound = vocabulary("rows")["hints"], _CODE["outbound"]
    remarks = table.text("note")
    remarks = remarks.where(remarks.matches(f"^{either(hints['remarks'])}$"), table.blank).take(slice(None))
    signs = [(table.header("note"), _codes(table, remarks, kind_of))]
    # In English, Date out is when the truck left.
    headers = [table.header(name) for name in ("date", "number", "settled", "price", "amount")]
    telling = [header for header in headers if header.flow and is_chinese(header.text)]
    flows = {header.flow for header in telling}
    if table.header("party").name.startswith(tuple(vocabulary("headers")["sellers"])):
        flows.add("intake")
    numbered_out = table.text("number").matches(hints["outbound_number"])
    # In a book of purchases where every number starts so, XS is more likely a site.
    if "intake" not in flows or not numbered_out[table.live].all():
        signs.append((table.header("number"), numbered_out * outbound))
    if flows == {"outbound"}:
        signs.append((telling[0], np.full(len(table), outbound)))
    for header, codes in signs:
        if (rows := table.live & (kind == 0) & (codes > 0)).any():
            kind[rows] = codes[rows]
            table.assume("kind_from_hint", column=header.text)


def _caption_kinds(table: Table) -> Codes:
    """Whatever a title says, a truck that was weighed is no balance, count or adjustment."""
    said: Codes = table.said("kind").map(lambda name: _CODE.get(name, 0), np.int8)
    of_the_books = (said >= _CODE["count"]) & (said <= _CODE["closing"])
    said[(of_the_books & (table.numbers("tare").values > 0)) | (said == _CODE["closing"])] = 0
    return said


def _codes(table: Table, column: Column, read: Callable[[str], str]) -> Codes:
    own = {plain(word): name for word, name in table.settings.ticket_words.items()}
    return column.map(lambda text: _CODE[own.get(plain(text)) or read(text)], np.int8)


def _read_status(table: Table) -> Mask:
    """Skips void rows and rejects those of unknown status. Returns the reversals."""
    void, alone = either(vocabulary("rows")["kinds"]["void"]), either(vocabulary("rows")["void_anywhere"])
    ignored = {header.place for header in table.fields.get("ignore", ())}
    cells = (column for place, column in table.grid.columns.items() if place not in ignored)
    table.skip(any_of((column.matches(rf"^{NO_LETTER}*{alone}[ .!。）)]*$") for column in cells), len(table)), "void")
    table.skip(any_of((table.text(name).matches(alone) for name in ("number", "net", "grain")), len(table)), "void")
    remarks = [table.text(header) for header in table.fields.get("note", ())]
    table.skip(any_of((each.matches(rf"^{alone} ?[(（,，:：;；-]") for each in remarks), len(table)), "void")
    table.skip(_explains_voiding(table.text("void_detail")), "void")

    reversal = np.zeros(len(table), bool)
    readers: dict[str, Callable[[str], str]] = {
        "void": partial(_flag, "yes", "no"),
        "valid": partial(_flag, "no", "yes"),
        "status": status_of,
    }
    for name, read in readers.items():
        for header in table.fields.get(name, ()):
            own = _codes(table, table.text(header), read)
            table.skip(own == _CODE["void"], "void")
            table.reject(own == _CODE["unknown"], partial(_unknown, table, "status", header))
            reversal |= own == _CODE["reversal"]
    if "status" not in table:
        table.caution(any_of((each.matches(void) for each in remarks), len(table)), "remark_says_void")
    return reversal


def _explains_voiding(detail: Column) -> Mask:
    """A day or a reason. On good tickets the column may hold a stand-in: 无, 00/00/0000, Jan 1 1900 12:00AM."""
    worded = detail.matches("^[a-z一-鿿]") & ~detail.matches(r"\d:\d\d")
    reason = worded & detail.map(lambda text: _flag("yes", "no", text) != "normal", bool)
    return np.asarray(reason | read_moments(detail).days.map(is_day, bool))


def _flag(voiding: str, keeping: str, text: str) -> str:
    """The status that an answer under 是否作废 or 是否有效 gives."""
    if plain(text) in row_words(voiding) | row_words("crossed"):
        return "void"
    return "normal" if plain(text) in row_words(keeping) else status_of(text)


def _unknown(table: Table, sort: str, header: Header, row: int) -> Message:
    word = table.text(header)[row]
    shown = word if len(word) <= 20 and sum(map(str.isdigit, word)) < 5 else "…"
    return Message(f"ledger.row.unknown_{sort}", cell=table.cell(header, row), word=shown)


def _no_direction(table: Table, row: int) -> Message:
    return Message("ledger.row.no_direction", cell=table.cell("direction", row))


def settle_signs(table: Table, kinds: Kinds, net: Floats) -> Floats:
    """The factor, 1 or -1, that leaves a weight negative only for a reversal or a fall in stock."""
    _outbound_by_sign(table, kinds, net)
    moved = table.live & kinds.are("transfer") & ~kinds.reversal
    if (net[moved] < 0).any():
        kinds.make(moved & (net < 0), "transfer_out")
        kinds.make(moved & (net > 0), "transfer_in")
    sign = np.ones(len(table))
    for name in ("intake", "outbound", "transfer_out"):
        plain_rows = net[table.live & kinds.are(name) & ~kinds.reversal]
        negative = (plain_rows < 0).sum()
        if negative * 2 > len(plain_rows) and (name != "intake" or negative > 2):
            sign[kinds.are(name)] = -1
    if (sign[kinds.are("outbound")] > 0).all():
        sign[kinds.are("adjustment") & kinds.outward] = -1
    sign[kinds.are("loss") & (net > 0) | kinds.are("gain") & (net < 0)] = -1
    kinds.make(kinds.are("loss", "gain"), "adjustment")
    traded = table.live & kinds.are("intake", "outbound")
    sign[_unsigned_reversals(table, kinds, net * sign, traded)] *= -1
    signed = net * sign
    lone = traded & (signed < 0) & ~kinds.reversal
    if lone.any():
        table.warn(lone & ~np.isin(-signed, signed[traded]), "negative")
    table.reject(
        kinds.are("count") & (net < 0), lambda row: Message("ledger.row.negative_count", cell=table.cell("net", row))
    )
    return sign


def _outbound_by_sign(table: Table, kinds: Kinds, net: Floats) -> None:
    """With no direction given, many negative rows that cancel no ticket are grain going out."""
    rows = table.live & ~kinds.stated & ~kinds.reversal & kinds.are("intake")
    if (net[rows] < 0).sum() > 2:
        lone = rows & (net < 0) & ~np.isin(-net, net[rows])
        if max(2, 0.05 * rows.sum()) < lone.sum() < rows.sum():
            kinds.make(lone, "outbound")
            table.assume("negative_is_outbound")


def _unsigned_reversals(table: Table, kinds: Kinds, net: Floats, traded: Mask) -> Mask:
    """A positive row marked 红冲 is the reversed ticket if it has a negative twin, else the reversal of its twin."""
    marked = traded & kinds.reversal & (net > 0)
    if not marked.any():
        return marked
    marked &= ~np.isin(-net, net[traded])
    twinned = np.isin(net, net[traded & ~kinds.reversal])
    table.reject(marked & ~twinned, lambda row: Message("ledger.row.unsigned_reversal", cell=table.cell("net", row)))
    return marked & twinned
