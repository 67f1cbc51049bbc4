"""What was paid to sellers, from tickets' own columns, settlements and lists of payments, each counted once."""

import pandas as pd

from grainweek.ledger.combine.links import name_keys
from grainweek.ledger.combine.tables import Tables

_PAYMENT = ["file", "sheet", "row", "time", "site", "party", "number", "amount"]
_TICKET = ["site", "party", "number"]


def of_purchases(own: pd.DataFrame, tickets: pd.DataFrame, pairs: pd.DataFrame) -> pd.DataFrame:
    """The rows that speak of a purchase, each with its ticket's labels."""
    first = pairs[pairs["ticket"].isin(tickets.index[tickets["kind"] == "intake"])].drop_duplicates("line")
    theirs = tickets.loc[first["ticket"], ["site", "party", "number", "kind"]].set_axis(pd.Index(first["line"]))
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


def paid_on_the_spot(lines: pd.DataFrame) -> pd.DataFrame:
    """From a ticket's or a settlement's own columns for what was paid, and when. `cost` is what there was to pay."""
    lines = lines[lines["kind"] == "intake"]
    cost = lines["amount"].fillna(lines["price"] * lines["settled_kg"].fillna(lines["net_kg"]))
    gives_sums = lines["paid"].notna().groupby(lines["part"]).transform("any").astype(bool)
    amounts = lines["paid"].where(gives_sums, cost.where(lines["paid_time"].notna()))
    paid: pd.DataFrame = lines.assign(amount=amounts, cost=cost, time=lines["paid_time"].fillna(lines["time"]))
    return paid[(paid["amount"].abs() > 0) & paid["time"].notna()]


def once_each(lists: list[pd.DataFrame]) -> pd.DataFrame:
    """Exports overlap, and a cashier's book repeats the bank's. Within one table, equal payments are several."""
    texts = dict.fromkeys(("file", "sheet", "site", "party", "number"), "str")
    columns = [*_PAYMENT, "part", "cost"]
    paid = pd.concat([each.reindex(columns=columns).astype(texts) for each in lists], ignore_index=True)
    paid = paid.assign(day=paid["time"].dt.normalize(), cents=paid["amount"].round(2))
    alike = ["day", "party", "cents"]
    paid = paid.assign(turn=paid.groupby([*alike, "site", "part"]).cumcount())
    paid = paid[~paid.duplicated([*alike, "site", "turn"])]
    # A line that names no site repeats any site's.
    at_sites = (paid["site"] != "").groupby([paid[key] for key in alike]).transform("sum")
    return _not_listed_too(paid[(paid["site"] != "") | (paid["turn"] >= at_sites)])[_PAYMENT].reset_index(drop=True)


def _not_listed_too(paid: pd.DataFrame) -> pd.DataFrame:
    """A ticket's own column may tell of what the bank lists on another day; or of a deposit, and the bank the rest."""
    own = paid["cost"].notna()
    sums = paid[~own & (paid["number"] != "")].groupby(_TICKET)["amount"].sum()
    listed = paid[_TICKET].join(sums, on=_TICKET)["amount"]
    rest = (paid["cost"] - listed).clip(0, paid["amount"]).mask((listed - paid["amount"]).abs() < 1, 0.0)
    both = own & (listed > 0) & (paid["amount"] > 0)
    return paid.assign(amount=rest.where(both, paid["amount"]))[~(both & (rest == 0))]


def sites_with_no_record(tables: Tables, recording: list[int]) -> tuple[str, ...]:
    """Where each of the tables that record payments is one site's own, they say nothing of the other sites."""
    rows = tables.rows
    theirs = set(rows.loc[tables.in_parts(recording), "site"].unique())
    if not recording or "" in theirs or any(tables.parts[index].has("site") for index in recording):
        return ()
    buying = rows.loc[tables.live & (rows["ownership"] == "purchased").to_numpy(), "site"].unique()
    return tuple(sorted({*buying} - theirs - {""}))
