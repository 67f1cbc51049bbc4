"""What was paid to sellers, from tickets' own columns, settlements and lists of payments, each counted once."""

import numpy as np
import pandas as pd

from grainweek.ledger.combine.links import name_keys
from grainweek.ledger.combine.tables import Tables
from grainweek.ledger.grid import Ints

_PAYMENT = ["file", "sheet", "row", "time", "site", "party", "number", "amount"]
_TYPES = {
    **dict.fromkeys(("file", "sheet", "site", "party", "number"), "str"),
    **dict.fromkeys(("amount", "cost", "ticket", "tickets"), "float64"),
    **dict.fromkeys(("row", "part"), "int64"),
    "time": "datetime64[s]",
}


def of_purchases(own: pd.DataFrame, tickets: pd.DataFrame, pairs: pd.DataFrame) -> pd.DataFrame:
    """The rows that speak of purchases, each with its first `ticket`, that one's labels, and how many `tickets`."""
    bought = pairs[pairs["ticket"].isin(tickets.index[tickets["kind"] == "intake"])]
    first = bought.drop_duplicates("line")
    theirs = tickets.loc[first["ticket"], ["site", "party", "number"]].reset_index(names="ticket")
    theirs = theirs.set_axis(pd.Index(first["line"])).assign(tickets=bought["line"].value_counts())
    return own.loc[first["line"]].assign(**{str(name): column for name, column in theirs.items()})


def listed_payments(
    own: pd.DataFrame, tickets: pd.DataFrame, pairs: pd.DataFrame, blank: "pd.Series[bool]"
) -> pd.DataFrame:
    """A bank's list also has wages and power. Only what went to a seller counts."""
    sellers = tickets[(tickets["kind"] == "intake") & (tickets["party"] != "")]
    sellers = sellers[["party", "site"]].set_axis(pd.Index(name_keys(sellers["party"]))).drop_duplicates()
    names = name_keys(own["party"])
    by_name = own[blank & names.isin(sellers.index) & ~own.index.isin(pairs["line"])]
    one_site = sellers.loc[~sellers.index.duplicated(keep=False), "site"].astype("str")
    sites = by_name["site"].astype("str").where(by_name["site"] != "", names.map(one_site)).fillna("")
    lines = pd.concat([of_purchases(own, tickets, pairs), by_name.assign(number="", site=sites)]).sort_index()
    amounts = lines["paid"] if own["paid"].notna().any() else lines["amount"]
    # A bank writes what leaves the account with a minus.
    amounts = -amounts if (amounts < 0).sum() * 2 > amounts.notna().sum() else amounts
    return lines.assign(amount=amounts, time=lines["paid_time"].fillna(lines["time"])).dropna(subset=["amount", "time"])


def once_each(*sources: list[pd.DataFrame]) -> tuple[pd.DataFrame, Ints]:
    """From the lists of payments, the settlements and the tickets, which may each repeat those before them.

    Also the rows whose payment was added to another of the same ticket or seller, and may yet be a part of it.
    """
    listed, *others = (_plain(frames) for frames in sources)
    paid, added = _without_overlap(listed), list[int]()
    for source in others:
        own, told = _unpaired(source, paid)
        rest = own["cost"] - own["ticket"].map(paid.groupby("ticket")["amount"].sum())
        own = own.assign(amount=own["amount"].mask(own["amount"] > 0, _within(own, rest)))
        own = own[own["amount"] != 0]
        in_doubt = own["ticket"].isin(told["ticket"]) | own["who"].isin(told.loc[told["ticket"].isna(), "who"])
        added.extend(own.loc[in_doubt, "line"])
        paid = pd.concat([paid, own], ignore_index=True)
    return paid[_PAYMENT], np.array(added, np.int64)


def _plain(frames: list[pd.DataFrame]) -> pd.DataFrame:
    paid = pd.concat([each.reindex(columns=list(_TYPES)).astype(_TYPES) for each in frames or [pd.DataFrame()]])
    paid = paid.assign(
        who=name_keys(paid.astype({"party": "category"})["party"]).to_numpy(), cents=paid["amount"].round(2)
    )
    return paid.reset_index(names="line").sort_values("time", kind="stable", ignore_index=True)


def _without_overlap(paid: pd.DataFrame) -> pd.DataFrame:
    """Exports overlap, and a cashier's book repeats the bank's. Within one table, equal payments are several."""
    alike = ["day", "party", "cents"]
    paid = paid.assign(day=paid["time"].dt.normalize())
    paid = paid.assign(turn=paid.groupby([*alike, "site", "part"]).cumcount())
    paid = paid[~paid.duplicated([*alike, "site", "turn"])]
    # A line that names no site repeats any site's.
    at_sites = (paid["site"] != "").groupby([paid[key] for key in alike]).transform("sum")
    return paid[(paid["site"] != "") | (paid["turn"] >= at_sites)]


def _unpaired(own: pd.DataFrame, told: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """What only one of the two tells. Days are no guide: a ticket is often marked before the bank pays."""
    own, told = _less_equal_sums(own, told, told["ticket"].notna(), ["ticket"])
    own, told = _less_equal_sums(own, told, told["ticket"].isna(), ["who", "site"])
    own, told = _less_equal_sums(own, told, told["ticket"].isna() & (told["site"] == ""), ["who"])
    # One transfer may pay several tickets, and one ticket be paid in several.
    own, told = _less_equal_totals(own, told, told["ticket"].notna(), "ticket")
    return _less_equal_totals(own, told, told["ticket"].isna() | (told["tickets"] > 1), "who")


def _less_equal_sums(
    own: pd.DataFrame, told: pd.DataFrame, among: "pd.Series[bool]", keys: list[str]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    if own.empty or not among.any():
        return own, told
    keys = [*keys, "cents"]
    one, other = (each[keys].assign(turn=each.groupby(keys).cumcount(), at=each.index) for each in (own, told[among]))
    pairs = one.merge(other, on=[*keys, "turn"])
    return own.drop(pairs["at_x"]), told.drop(pairs["at_y"])


def _less_equal_totals(
    own: pd.DataFrame, told: pd.DataFrame, among: "pd.Series[bool]", key: str
) -> tuple[pd.DataFrame, pd.DataFrame]:
    gaps = own.groupby(key)["amount"].sum() - told[among].groupby(key)["amount"].sum()
    equal = gaps.index[gaps.abs() < 1]
    return own[~own[key].isin(equal)], told[~(among & told[key].isin(equal))]


def _within(own: pd.DataFrame, rest: "pd.Series[float]") -> "pd.Series[float]":
    """A ticket may tell of a deposit, and the bank of the rest; but the two pay no more than there was to pay."""
    before = own.groupby("ticket")["amount"].cumsum() - own["amount"]
    return (rest - before).clip(0, own["amount"].clip(lower=0)).fillna(own["amount"])


def sites_with_no_record(tables: Tables, recording: list[int]) -> tuple[str, ...]:
    """Where each of the tables that record payments is one site's own, they say nothing of the other sites."""
    rows = tables.rows
    theirs = set(rows.loc[tables.in_parts(recording), "site"].unique())
    if not recording or "" in theirs or any(tables.parts[index].has("site") for index in recording):
        return ()
    buying = rows.loc[tables.live & (rows["ownership"] == "purchased").to_numpy(), "site"].unique()
    return tuple(sorted({*buying} - theirs - {""}))


def tables_that_record(tables: Tables) -> list[int]:
    """The tables of purchases that say what was paid. A day of payment for a sale is the buyer's."""
    marked = [index for index in tables.with_role("tickets") if tables.parts[index].has("paid", "paid_date")]
    buying = set(tables.rows.loc[tables.rows["kind"] == "intake", "part"].unique()) if marked else set()
    return [index for index in marked if index in buying]


def unrecorded_purchases(tables: Tables, recording: list[int], but_at: tuple[str, ...]) -> pd.DataFrame:
    """Those that stand in no table with a column for payment. They need not be unpaid."""
    rows = tables.rows
    exempt = [at for at, part in enumerate(tables.parts) if part.traits.from_records or part.traits.awaits_payments]
    told = np.isin(tables.twins, tables.twins[tables.in_parts([*recording, *exempt])])
    bought = (rows["ownership"] == "purchased") & ~rows["site"].isin(but_at)
    return rows.loc[tables.live & bought.to_numpy() & ~told, ["file", "site"]]
