"""What purchases have cost, what has been paid for them, and what is still owed."""

from collections.abc import Iterator
from datetime import date

import pandas as pd

from grainweek.analysis.measures import MEASURES
from grainweek.analysis.query import Query, QueryEngine
from grainweek.facts import ALL, Fact
from grainweek.period import DAY, Period


def payable_facts(engine: QueryEngine, ever: Period) -> Iterator[Fact]:
    """`ever` runs from the ledger's first day. While a purchase has no amount, only what was paid is known."""
    if engine.ledger.payments is None:
        return
    paid = float(payments_until(engine.ledger.payments, ever.end)["amount"].sum())
    ((_, (due,)),) = engine.run(Query(ever, "purchased", (MEASURES["amount"],)))
    figures = {"paid": paid} if due is None else {"due": due, "paid": paid, "owed": round(due - paid, 2) + 0.0}
    yield from (Fact("intake", name, ALL, ever, value, "money", "cumulative") for name, value in figures.items())


def payments_until(payments: pd.DataFrame, day: date) -> pd.DataFrame:
    """A payment with no date has been made."""
    return payments[~(payments["time"] >= pd.Timestamp(day + DAY))]
