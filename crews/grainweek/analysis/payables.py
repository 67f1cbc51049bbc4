"""What purchases have cost, what has been paid for them, and what is still owed."""

from collections.abc import Iterator
from datetime import date

import pandas as pd

from grainweek.analysis.measures import MEASURES
from grainweek.analysis.query import Query, QueryEngine
from grainweek.facts import ALL, Fact
from grainweek.ledger.combine.links import name_key, name_keys
from grainweek.period import DAY, Period

# Each band of debts, with the most days since the load came.
AGES = {"owed_week": 7, "owed_month": 30, "owed_quarter": 90, "owed_longer": float("inf")}
_A_CENT = 0.005


def payable_facts(engine: QueryEngine, ever: Period) -> Iterator[Fact]:
    """`ever` runs from the ledger's first day. With an amount or a site's payments missing, only `paid` is known."""
    if engine.ledger.payments is None:
        return
    paid = float(payments_until(engine.ledger.payments, ever.end)["amount"].sum())
    ((_, (due,)),) = engine.run(Query(ever, "purchased", (MEASURES["amount"],)))
    if engine.cells["named_site"].isin(engine.ledger.sites_without_payments).any():
        due = None
    figures = {"paid": paid} if due is None else {"due": due, "paid": paid, "owed": round(due - paid, 2) + 0.0}
    if due is not None and len(debts := unpaid(engine, ever.end)):
        figures |= {age: round(float(debts.loc[debts["age"] == age, "left"].sum()), 2) for age in AGES}
        # What one seller got too much does not pay another.
        if (beyond := round(float(debts["left"].sum()) - figures["owed"], 2)) >= 1:
            figures["overpaid"] = beyond
    yield from (Fact("intake", name, ALL, ever, value, "money", "cumulative") for name, value in figures.items())


def payments_until(payments: pd.DataFrame, day: date) -> pd.DataFrame:
    """A payment with no date has been made."""
    return payments[~(payments["time"] >= pd.Timestamp(day + DAY))]


def paid_before_any_purchase(engine: QueryEngine) -> float:
    """Of the payments that name no ticket. They are advances, or are for loads that the ledger lacks."""
    payments, cells = engine.ledger.payments, engine.cells
    assert payments is not None
    first = cells.loc[cells["ownership"] == "purchased", "day"].min()
    return float(payments.loc[(payments["time"] < first) & (payments["number"] == ""), "amount"].sum())


def unpaid(engine: QueryEngine, day: date) -> pd.DataFrame:
    """The purchases not wholly paid by a day, by their positions: what is `left` of each, and its `age`.

    A payment goes to the ticket that it names, and otherwise to its seller's oldest. A reversal counts as a payment.
    """
    assert engine.ledger.payments is not None
    bought = engine.table[["day", "party", "number", "value"]].take(
        engine.positions(Query(Period(date.min, day), "purchased"))
    )
    bought = bought.assign(party=name_keys(bought["party"])).sort_values("day", kind="stable")
    payments = payments_until(engine.ledger.payments, day)
    payments = payments.assign(party=payments["party"].map(name_key))
    reversals = bought[bought["value"] < 0]
    credits = pd.concat([payments[["party", "number", "amount"]], reversals.assign(amount=-reversals["value"])])
    debts = bought[bought["value"] > 0]
    debts = debts.assign(left=debts["value"])
    debts = _paid_off(debts, credits[credits["number"] != ""].groupby(["party", "number"])["amount"].sum())
    used = (debts["value"] - debts["left"]).groupby(debts["party"]).sum()
    debts = _paid_off(debts, credits.groupby(["party"])["amount"].sum().sub(used, fill_value=0))
    debts = debts[debts["left"] >= _A_CENT]
    days = (pd.Timestamp(day) - debts["day"]).dt.days
    return debts.assign(age=pd.cut(days, [-1, *AGES.values()], labels=list(AGES)))


def _paid_off(debts: pd.DataFrame, credits: "pd.Series[float]") -> pd.DataFrame:
    """Each credit pays the oldest of the debts that have its keys."""
    keys = [str(name) for name in credits.index.names]
    credit = debts[keys].join(credits.rename("credit"), on=keys)["credit"].fillna(0)
    left = (debts.groupby(keys)["left"].cumsum() - credit).clip(0, debts["left"])
    return debts.assign(left=left)
