"""The stock book: every movement as a signed entry, counted from each grain's first opening balance."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

import numpy as np
import pandas as pd

from grainweek.facts import StockBasis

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
class Statement:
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

    def __init__(self, table: pd.DataFrame, basis: StockBasis) -> None:
        self._basis = basis
        stated = table[table["kind"].isin(("opening", "count"))]
        stated = stated[["file", "sheet", "kind", *CELL, "day"]].assign(kg=self._weights(stated))
        stated = stated.astype(dict.fromkeys(("kind", *CELL), "str"))
        stated = stated.sort_values("day", kind="stable")
        openings = stated[stated["kind"] == "opening"]
        first_days = openings.drop_duplicates(ACCOUNT)
        self.starts: dict[Account, pd.Timestamp] = dict(zip(_accounts(first_days), first_days["day"], strict=True))

        on_first_day = openings[openings["day"] == self._start_of(openings)]
        self._opened_by_bin = set(_accounts(on_first_day[on_first_day["bin"] != ""]))
        moves = self.moves(table)
        self.bins_unknown = (self.starts.keys() - self._opened_by_bin) | _mostly_without_bins(moves)
        first = self._first_openings(openings)
        self.opening_rows = first.index
        self.entries = pd.concat([moves, self._opening_entries(first, moves)], ignore_index=True)
        self._later = stated.drop(first.index)

    def is_booked(self, account: Account, day: date) -> bool:
        return account in self.starts and self.starts[account].date() <= day

    def has_bins(self, entries: pd.DataFrame) -> "pd.Series[bool]":
        """Whether each entry's grain is booked bin by bin."""
        return pd.Series(~pd.MultiIndex.from_frame(entries[ACCOUNT]).isin(self.bins_unknown), entries.index)

    def balances(self, day: date) -> "pd.Series[float]":
        """Each cell's stock at the end of a day."""
        entries = self.entries
        return entries[entries["booked"] & (entries["day"] <= pd.Timestamp(day))].groupby(CELL)["kg"].sum()

    def statements(self, start: date, end: date) -> Iterator[Statement]:
        """An opening balance stands at the start of its day, and a count at the end."""
        later = self._later[self._later["day"].between(pd.Timestamp(start), pd.Timestamp(end))]
        for (kind, stamp), of_day in later.groupby(["kind", "day"], sort=False):
            day = pd.Timestamp(str(stamp)).date()
            book = self.balances(day)
            if kind == "opening":
                today = self.entries[(self.entries["day"] == stamp) & self.entries["measure"].isin(_MOVED)]
                book = book.sub(today[today["booked"]].groupby(CELL)["kg"].sum(), fill_value=0)
            cells, accounts = book.to_dict(), book.groupby(ACCOUNT).sum().to_dict()
            for (grain, site, name), rows in self._by_cell(of_day).items():
                if self.is_booked((grain, site), day):
                    held = cells.get((grain, site, name), 0.0) if name else accounts[grain, site]
                    yield Statement(str(kind), grain, site, name, day, rows["kg"].sum(), held, tuple(rows.index))

    def _by_cell(self, stated: pd.DataFrame) -> dict[tuple[str, str, str], pd.DataFrame]:
        """A bin stated twice in a day stands at the later figure. Where bins are not booked, their figures add up."""
        stated = stated[(stated["bin"] == "") | ~stated.duplicated(CELL, keep="last")]
        stated = stated.assign(bin=stated["bin"].where(self.has_bins(stated), ""))
        return {(str(key[0]), str(key[1]), str(key[2])): _one_sheet(rows) for key, rows in stated.groupby(CELL)}

    def _weights(self, table: pd.DataFrame) -> "pd.Series[float]":
        return table[_WEIGHT_COLUMN[self._basis]].fillna(table["net_kg"])

    def _start_of(self, table: pd.DataFrame) -> "pd.Series[pd.Timestamp]":
        starts = pd.DataFrame([(*account, day) for account, day in self.starts.items()], columns=[*ACCOUNT, "start"])
        starts = starts.astype({"grain": "str", "site": "str", "start": "datetime64[s]"})
        return table[ACCOUNT].merge(starts, how="left", on=ACCOUNT)["start"].set_axis(table.index)

    def moves(self, table: pd.DataFrame) -> pd.DataFrame:
        """These tickets as entries."""
        keys = [table[key] for key in (*CELL, "day", "kind")]
        moves = self._weights(table).rename("kg").groupby(keys).sum().reset_index()
        moves = moves[moves["kind"].isin(MOVES)].astype(dict.fromkeys((*CELL, "kind"), "str"))
        kind = moves.pop("kind")
        moves["measure"] = kind.map({name: measure for name, (measure, _) in MOVES.items()}).astype("str")
        moves["kg"] *= kind.map({name: sign for name, (_, sign) in MOVES.items()}).astype(float)
        # What moved before the opening balance is already in it.
        return moves.assign(booked=moves["day"] >= self._start_of(moves))

    def _first_openings(self, openings: pd.DataFrame) -> pd.DataFrame:
        """Each bin's first balance. Those that name no bin count on the first day only, from one sheet."""
        by_bin = np.array([account in self._opened_by_bin for account in _accounts(openings)], dtype=bool)
        of_bins = openings[by_bin & (openings["bin"] != "")].drop_duplicates(CELL)
        lumps = openings[(openings["bin"] == "") & (openings["day"] == self._start_of(openings))]
        # A lump equal to its grain's bins is their total, not more grain.
        totals = of_bins[of_bins["day"] == self._start_of(of_bins)].groupby(ACCOUNT)["kg"].sum().to_dict()
        kept = [
            rows
            for account, all_rows in lumps.groupby(ACCOUNT)
            if abs((rows := _one_sheet(all_rows))["kg"].sum() - totals.get(account, np.inf)) > 1
        ]
        return pd.concat([of_bins, *kept])

    def _opening_entries(self, first: pd.DataFrame, moves: pd.DataFrame) -> pd.DataFrame:
        """A bin whose first balance comes late brings in only what its earlier tickets do not explain."""
        entries = first[[*CELL, "day", "kg"]].reset_index(drop=True)
        late = entries["day"] > self._start_of(entries)
        earlier = entries[late].reset_index().merge(moves[moves["booked"]], on=CELL, suffixes=("", "_moved"))
        explained = earlier[earlier["day_moved"] < earlier["day"]].groupby("index")["kg_moved"].sum()
        entries["kg"] = entries["kg"].sub(explained, fill_value=0)
        return entries.assign(measure=pd.Series(np.where(late, "opened", "opening"), dtype="str"), booked=True)


_MOVED = {measure for measure, _ in MOVES.values()}


def _accounts(table: pd.DataFrame) -> list[Account]:
    return list(zip(table["grain"], table["site"], strict=True))


def _one_sheet(rows: pd.DataFrame) -> pd.DataFrame:
    """Rows on one sheet are lots that add up; on another sheet they are the same grain stated again."""
    return rows[rows.groupby(["file", "sheet"], sort=False).ngroup() == 0]


def _mostly_without_bins(moves: pd.DataFrame) -> set[Account]:
    """Where sales name no bin, say, a bin's figure would only ever rise."""
    trade = moves[moves["measure"].isin(("in", "out"))]
    weights = pd.DataFrame({"all": trade["kg"].abs(), "unplaced": trade["kg"].abs().where(trade["bin"] == "")})
    sums = weights.groupby([trade[key] for key in (*ACCOUNT, "measure")]).sum().reset_index()
    return set(_accounts(sums[sums["unplaced"] > sums["all"] / 2]))
