"""Lab results, settlements and payments, joined to their tickets. What does not join is listed."""

from dataclasses import replace

import pandas as pd

from grainweek.lab_tests import LAB_TESTS
from grainweek.ledger.combine.links import by_number, by_sums, by_visit, name_keys
from grainweek.ledger.combine.roles import COMPANIONS, set_aside, without_ticket_faults
from grainweek.ledger.combine.tables import Tables
from grainweek.locales import Message

_TESTS = ["grade", *(test.column for test in LAB_TESTS)]
_PAYMENT = ["file", "sheet", "row", "time", "site", "party", "number", "amount"]


def hold_companions(tables: Tables) -> Tables:
    """Until they are joined, their rows are no loads."""
    for index in tables.with_role(*COMPANIONS):
        part = tables.parts[index]
        tables = tables.with_part(index, without_ticket_faults(part, part.role))
    rows = tables.in_parts(tables.with_role(*COMPANIONS)) & tables.are("counted", "rejected")
    return tables.fated(rows, "unjoined")


def join_companions(tables: Tables) -> Tables:
    trade = tables.live & tables.rows["kind"].isin(["intake", "outbound"]).to_numpy()
    paid = (
        [_paid_on_the_spot(tables.rows[trade])]
        if any(tables.parts[i].has("paid", "paid_date") for i in tables.with_role("tickets"))
        else []
    )
    # A later export is joined last, and so has the last word.
    for index in sorted(tables.with_role(*COMPANIONS), key=lambda index: tables.parts[index].traits.exported):
        part, own, tickets = tables.parts[index], tables.of_part(index, "unjoined"), tables.rows[trade]
        if own.empty:
            continue
        pairs, column = by_number(tables, index, own, tickets)
        blank = _blank(tables, index, own, column)
        if part.role == "payments":
            lines = _payments(own, tickets, pairs, blank)
            joined = lines.index.to_numpy()
        else:
            rest = (by_visit if part.role == "lab" else by_sums)(own[blank & ~own.index.isin(pairs["line"])], tickets)
            pairs = pd.concat([pairs[["line", "ticket"]], rest])
            tables, joined = _join(tables, index, own, pairs), pairs["line"].unique()
            lines = _paid_on_the_spot(_of_purchases(own, tickets, pairs))
        if len(joined) and (part.role == "payments" or part.has("paid", "paid_date")):
            paid.append(lines)
        tables = _account(tables.fated(joined, "joined"), index, len(joined) > 0)
    return replace(tables, payments=_once_each(paid) if paid else None)


def _blank(tables: Tables, index: int, own: pd.DataFrame, column: str) -> "pd.Series[bool]":
    """The rows that name no ticket. One that names a ticket which is not there is not given to another."""
    if not column:
        return pd.Series(True, own.index)
    texts = own["number"] if column == "number" else tables.other_columns(index).loc[own.index, column]
    return ~texts.astype("str").str.contains(r"\d{3}")


def _account(tables: Tables, index: int, any_joined: bool) -> Tables:
    part = tables.parts[index]
    if any_joined or part.own.role or part.traits.leaning == part.role:
        return tables.warning(tables.of_part(index, "unjoined").index, f"unjoined.{part.role}")
    unrelated = part.planned(Message("ledger.evidence.role.not_tickets"), role="ignore")
    return set_aside(tables.with_part(index, unrelated), index, "not_tickets")


def _join(tables: Tables, index: int, own: pd.DataFrame, pairs: pd.DataFrame) -> Tables:
    rows, place = tables.rows, tables.parts[index].place
    lines = own.loc[pairs["line"]].set_axis(pd.Index(pairs["ticket"], name="ticket"))
    values = lines[_TESTS].groupby("ticket").last()
    if tables.parts[index].role == "settlement":
        # A row that settles several tickets is shared among them by their weights.
        net = pd.Series(rows["net_kg"].to_numpy()[pairs["ticket"]], lines.index)
        share = net.to_numpy() / net.groupby(pairs["line"].to_numpy()).transform("sum").to_numpy()
        settled = lines["settled_kg"].fillna(lines["net_kg"])
        shared = pd.DataFrame({"settled_kg": settled * share, "amount": lines["amount"] * share})
        values = values.join(shared.groupby("ticket").sum(min_count=1)).join(lines["price"].groupby("ticket").last())
        values["deduction_kg"] = rows["net_kg"].reindex(values.index) - values["settled_kg"]
    changed, sources = {}, []
    for name in values.dropna(axis=1, how="all"):
        given = values[name].dropna()
        changed[str(name)] = given.reindex(rows.index).fillna(rows[name])
        standing = lines["row"][lines.index.isin(given.index)].reset_index().drop_duplicates()
        sources.append(standing.assign(column=str(name), file=place.file, sheet=place.sheet or ""))
    return replace(tables, rows=rows.assign(**changed), joined=(*tables.joined, *sources))


def _of_purchases(own: pd.DataFrame, tickets: pd.DataFrame, pairs: pd.DataFrame) -> pd.DataFrame:
    """The rows that speak of a purchase, each with its ticket's labels."""
    first = pairs[pairs["ticket"].isin(tickets.index[tickets["kind"] == "intake"])].drop_duplicates("line")
    theirs = tickets.loc[first["ticket"], ["site", "party", "number", "kind"]].set_axis(pd.Index(first["line"]))
    return own.loc[first["line"]].assign(**{str(name): column for name, column in theirs.items()})


def _payments(own: pd.DataFrame, tickets: pd.DataFrame, pairs: pd.DataFrame, blank: "pd.Series[bool]") -> pd.DataFrame:
    """A bank's list also has wages and power. Only what went to a seller counts."""
    sellers = tickets[(tickets["kind"] == "intake") & (tickets["party"] != "")]
    sellers = sellers[["party", "site"]].set_axis(pd.Index(name_keys(sellers["party"]))).drop_duplicates()
    names = name_keys(own["party"])
    by_name = own[blank & names.isin(sellers.index) & ~own.index.isin(pairs["line"])]
    one_site = sellers.loc[~sellers.index.duplicated(keep=False), "site"].astype("str")
    sites = by_name["site"].astype("str").where(by_name["site"] != "", names.map(one_site)).fillna("")
    lines = pd.concat([_of_purchases(own, tickets, pairs), by_name.assign(number="", site=sites)]).sort_index()
    amounts = lines["paid"] if own["paid"].notna().any() else lines["amount"]
    # A bank writes what leaves the account with a minus.
    amounts = -amounts if (amounts < 0).sum() * 2 > amounts.notna().sum() else amounts
    return lines.assign(amount=amounts, time=lines["paid_time"].fillna(lines["time"])).dropna(subset=["amount", "time"])


def _paid_on_the_spot(lines: pd.DataFrame) -> pd.DataFrame:
    """From a ticket's or a settlement's own columns for what was paid, and when."""
    lines = lines[lines["kind"] == "intake"]
    amounts = lines["paid"] if lines["paid"].notna().any() else lines["amount"].where(lines["paid_time"].notna())
    paid: pd.DataFrame = lines.assign(amount=amounts, time=lines["paid_time"].fillna(lines["time"]))
    return paid[(paid["amount"].abs() > 0) & paid["time"].notna()]


def _once_each(lists: list[pd.DataFrame]) -> pd.DataFrame:
    """Exports overlap, and a cashier's book repeats the bank's. Within one table, equal payments are several."""
    paid: pd.DataFrame = pd.concat(
        [each[[*_PAYMENT, "part"]].astype(dict.fromkeys(("file", "sheet", "site", "party"), "str")) for each in lists],
        ignore_index=True,
    )
    keys = [paid["time"].dt.normalize(), paid["party"], paid["amount"].round(2)]
    turn = paid.groupby([*keys, paid["part"]]).cumcount()
    repeated = pd.concat([*keys, turn], axis=1).duplicated()
    return paid.drop(index=paid.index[repeated], columns="part").reset_index(drop=True)
