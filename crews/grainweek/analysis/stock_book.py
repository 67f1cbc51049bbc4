"""The stock book: every movement as a signed entry, counted from each grain's first opening balance."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal

import numpy as np
import pandas as pd

from grainweek.analysis.coded import Mask, among, groups_alike
from grainweek.facts import StockBasis
from grainweek.ledger.tickets import OF_OWNERS

# One grain at one site. It has a book from the day of its first opening balance.
Account = tuple[str, str]

ACCOUNT = ["grain", "site"]
CELL = [*ACCOUNT, "bin"]
MOVES = {
    "intake": ("in", 1),
    "outbound": ("out", -1),
    "transfer_in": ("transfers", 1),
    "transfer_out": ("transfers", -1),
    "adjustment": ("adjustments", 1),
}
_WEIGHT_COLUMN = {"net": "net_kg", "settled": "settled_kg", "standard": "standard_kg"}


@dataclass(frozen=True)
class StockStatement:
    """A physical count, or an opening balance after the first, beside what the book held then."""

    kind: str
    grain: str
    site: str
    bin: str
    day: date
    stated_kg: float
    book_kg: float
    rows: tuple[int, ...]

    @property
    def gap_kg(self) -> float:
        return self.stated_kg - self.book_kg


class StockBook:
    """`entries` has a signed `kg` for each cell, day and measure; `booked` marks those that count as stock."""

    def __init__(self, table: pd.DataFrame, basis: StockBasis, record_files: Collection[str] = ()) -> None:
        self._basis = basis
        stated = table[among(table, "kind", ("opening", "count"))]
        stated = stated[["file", "sheet", "row", "kind", *CELL, "day"]].assign(
            kg=self._weights(stated),
            held=among(stated, "ownership", OF_OWNERS),
            own=among(stated, "ownership", ["own"]),
        )
        stated = _ranked(stated.astype(dict.fromkeys(("file", "sheet", "kind", *CELL), "str")), record_files)
        openings = stated[stated["kind"] == "opening"]
        first_days = openings.drop_duplicates(ACCOUNT)
        self.starts: dict[Account, pd.Timestamp] = dict(zip(_accounts(first_days), first_days["day"], strict=True))

        at_start = openings[openings["day"] == self._start_of(openings)]
        first = _stated_once(at_start, keep="first")
        by_bin = set(_accounts(first[first["bin"] != ""]))
        moves = self.moves(table)
        self.bins_unknown = (self.starts.keys() - by_bin) | _mostly_without_bins(moves)
        # A bin's first balance may come later than its grain's.
        of_bins = openings[(openings["bin"] != "") & _is_of(openings, by_bin)]
        first = pd.concat([_of_first_source(of_bins.drop_duplicates([*CELL, "held"])), first[first["bin"] == ""]])
        self.opening_rows = first.index
        opened = self._opening_entries(first, moves)
        self.entries = pd.concat([moves, opened], ignore_index=True)
        self._settled_by_record = set(_accounts(first[first["file"].isin(record_files)]))
        # Where a figure for the whole stands in its place, the owners' balance is still their part of it.
        held = _stated_once(at_start[at_start["held"]], keep="first")
        held_late = opened[first["held"].to_numpy() & (opened["measure"] == "opened")]
        self._opened_for_owners = pd.concat([held[[*CELL, "day", "kg"]].assign(booked=True), held_late])
        self._later = stated.drop(first.index.union(held.index[_is_of(held, self._settled_by_record)]))

    def first_day(self, site: str = "") -> date | None:
        """Of the earliest book at a site, or with no site, anywhere."""
        return min((start.date() for (_, at), start in self.starts.items() if site in ("", at)), default=None)

    def is_booked(self, account: Account, day: date) -> bool:
        return account in self.starts and self.starts[account].date() <= day

    def has_bins(self, entries: pd.DataFrame) -> "pd.Series[bool]":
        """Whether each entry's grain is booked bin by bin."""
        return pd.Series(~_is_of(entries, self.bins_unknown), entries.index)

    def balances(self, day: date) -> "pd.Series[float]":
        """Each cell's stock at the end of a day."""
        entries = self.entries
        return entries[entries["booked"] & (entries["day"] <= pd.Timestamp(day))].groupby(CELL)["kg"].sum()

    def statements(self, start: date, end: date) -> Iterator[StockStatement]:
        """An opening balance stands at the start of its day, and a count at the end."""
        later = self._later[self._later["day"].between(pd.Timestamp(start), pd.Timestamp(end))]
        for (kind, stamp), of_day in later.groupby(["kind", "day"], sort=False):
            day = pd.Timestamp(str(stamp)).date()
            book = at_end = self.balances(day)
            if kind == "opening":
                today = self.entries[(self.entries["day"] == stamp) & self.entries["measure"].isin(_MOVED)]
                book = book.sub(today[today["booked"]].groupby(CELL)["kg"].sum(), fill_value=0)
            held, held_at_end = _by_place(book), _by_place(at_end)
            for (grain, site, name), rows in self._by_cell(of_day).items():
                if self.is_booked((grain, site), day):
                    place, kg = (grain, site, name), rows["kg"].sum()
                    # A balance that is carried forward is often dated the last day of the month before.
                    in_book = (held_at_end if abs(kg - held_at_end.get(place, 0.0)) <= 1 else held).get(place, 0.0)
                    yield StockStatement(str(kind), *place, day, kg, in_book, tuple(rows.index))

    def disputed_openings(self) -> Iterator[StockStatement]:
        """Other sheets' figures for the day on which a book starts, where no record says which is right."""
        for day in sorted({start.date() for start in self.starts.values()}):
            for stated in self.statements(day, day):
                account = stated.grain, stated.site
                is_first = stated.kind == "opening" and self.starts[account].date() == day
                if is_first and account not in self._settled_by_record:
                    yield stated

    def _by_cell(self, stated: pd.DataFrame) -> dict[tuple[str, str, str], pd.DataFrame]:
        """A bin that a sheet states twice stands at the later figure. Where bins are not booked, they add up."""
        booked = self.has_bins(stated)
        of_bins = _each_bin_once(stated[booked], keep="last")
        wholes = _stated_once(stated[~booked | (stated["bin"] == "")], keep="last").assign(bin="")
        return {
            (str(key[0]), str(key[1]), str(key[2])): rows for key, rows in pd.concat([of_bins, wholes]).groupby(CELL)
        }

    def _weights(self, table: pd.DataFrame) -> "pd.Series[float]":
        return table[_WEIGHT_COLUMN[self._basis]].fillna(table["net_kg"])

    def _start_of(self, table: pd.DataFrame) -> "pd.Series[pd.Timestamp]":
        days = {account: day.to_datetime64() for account, day in self.starts.items()}
        return pd.Series(np.array([days.get(account) for account in _accounts(table)], "datetime64[s]"), table.index)

    def moves(self, table: pd.DataFrame) -> pd.DataFrame:
        """These tickets as entries."""
        keys = [*CELL, "day", "kind"]
        groups, firsts = groups_alike(table[keys])
        sums = self._weights(table).groupby(groups).sum().to_numpy()
        moves = table[keys].take(firsts).assign(kg=sums)
        moves = moves[among(moves, "kind", MOVES)].sort_values(keys, ignore_index=True)
        ways = [MOVES[kind] for kind in moves.pop("kind").tolist()]
        moves = moves.astype(dict.fromkeys(CELL, "str"))
        moves["measure"] = pd.array([measure for measure, _ in ways], dtype="str")
        moves["kg"] *= np.array([sign for _, sign in ways])
        # What moved before the opening balance is already in it.
        return moves.assign(booked=moves["day"] >= self._start_of(moves))

    def of_owners(self, table: pd.DataFrame) -> pd.DataFrame:
        """The entries of the grain that is not the depot's."""
        return pd.concat([self.moves(table[among(table, "ownership", OF_OWNERS)]), self._opened_for_owners])

    def _opening_entries(self, first: pd.DataFrame, moves: pd.DataFrame) -> pd.DataFrame:
        """A bin whose first balance comes late brings in only what its earlier tickets do not explain."""
        entries = first[[*CELL, "day", "kg"]].reset_index(drop=True)
        late = entries["day"] > self._start_of(entries)
        if late.any():
            earlier = entries[late].reset_index().merge(moves[moves["booked"]], on=CELL, suffixes=("", "_moved"))
            earlier = earlier[earlier["index"].isin(entries.drop_duplicates(CELL).index)]
            explained = earlier[earlier["day_moved"] < earlier["day"]].groupby("index")["kg_moved"].sum()
            entries["kg"] = entries["kg"].sub(explained, fill_value=0)
        return entries.assign(measure=pd.Series(np.where(late, "opened", "opening"), dtype="str"), booked=True)


_MOVED = {measure for measure, _ in MOVES.values()}


def _accounts(table: pd.DataFrame) -> list[Account]:
    return list(zip(table["grain"].tolist(), table["site"].tolist(), strict=True))


def _by_place(balances: "pd.Series[float]") -> dict[Any, float]:
    """Each bin's, and with no bin its account's."""
    wholes: dict[Any, float] = balances.groupby(ACCOUNT).sum().to_dict()
    return balances.to_dict() | {(grain, site, ""): kg for (grain, site), kg in wholes.items()}


def _is_of(table: pd.DataFrame, accounts: Collection[Account]) -> Mask:
    return np.array([account in accounts for account in _accounts(table)], dtype=bool)


def _ranked(stated: pd.DataFrame, record_files: Collection[str]) -> pd.DataFrame:
    """By day, and then by `source`: a sheet, or a single record. Of two that state one balance, the first stands.

    Records come first, the newest leading. Sheets go by name, so that the order of files changes nothing.
    """
    recorded = stated["file"].isin(record_files)
    keys = [~recorded, stated["file"], stated["sheet"], -stated["row"].where(recorded, 0)]
    stated = stated.assign(source=stated.groupby(keys).ngroup())
    return stated.assign(source=_paired_sources(stated)).sort_values(["day", "source", "row"])


def _paired_sources(stated: pd.DataFrame) -> "pd.Series[int]":
    """A sheet of owners' grain alone is half a statement.

    It joins one that is marked as the depot's own. Any other may be the whole, and outranks it.
    """
    source = stated["source"]
    if not stated["held"].any():
        return source
    balance = [stated[key] for key in ("kind", "day", *ACCOUNT)]
    only_held, only_own = (stated[mark].groupby([*balance, source]).transform("all") for mark in ("held", "own"))
    first_held, first_own = (source.where(each).groupby(balance).transform("min") for each in (only_held, only_own))
    return first_own.where(source == first_held).fillna(source + len(source) * only_held).astype(int)


def _each_bin_once(stated: pd.DataFrame, keep: Literal["first", "last"]) -> pd.DataFrame:
    """A sheet may give a bin two rows: the depot's own grain, and what is held for owners."""
    return _of_first_source(stated[stated["bin"] != ""].drop_duplicates([*CELL, "source", "held"], keep=keep))


def _of_first_source(stated: pd.DataFrame) -> pd.DataFrame:
    cells, firsts = groups_alike(stated[CELL])
    statements = groups_alike(stated[["day", "source"]])[0]
    return stated.take(np.flatnonzero(statements == statements[firsts][cells]))


def _stated_once(of_day: pd.DataFrame, keep: Literal["first", "last"]) -> pd.DataFrame:
    """The rows that add up to each account's stock, with no grain in them twice.

    Rows of one sheet that name no bin are lots. Listed beside bins, they lie outside those, unless they equal them.
    Stated anywhere else they are the whole, which stands in place of bins that come to less.
    """
    if (of_day["bin"] != "").all():
        return _each_bin_once(of_day, keep)
    kept = [of_day.iloc[:0]]
    for _, rows in of_day.groupby(ACCOUNT):
        bins, lots = _each_bin_once(rows, keep), rows[rows["bin"] == ""]
        listed = lots["source"].isin(bins["source"])
        outside, whole = (each[each["source"] == each["source"].min()] for each in (lots[listed], lots[~listed]))
        is_their_total = (
            abs(outside["kg"].sum() - bins["kg"].sum()) <= 1 and outside["held"].all() == bins["held"].all()
        )
        parts = bins if is_their_total else pd.concat([bins, outside])
        kept.append(whole if parts.empty or whole["kg"].sum() > parts["kg"].sum() + 1 else parts)
    return pd.concat(kept)


def _mostly_without_bins(moves: pd.DataFrame) -> set[Account]:
    """Where sales name no bin, say, a bin's figure would only ever rise."""
    trade = moves[moves["measure"].isin(("in", "out"))]
    if (trade["bin"] != "").all():
        return set()
    weights = pd.DataFrame({"all": trade["kg"].abs(), "unplaced": trade["kg"].abs().where(trade["bin"] == "")})
    sums = weights.groupby([trade[key] for key in (*ACCOUNT, "measure")]).sum().reset_index()
    return set(_accounts(sums[sums["unplaced"] > sums["all"] / 2]))
