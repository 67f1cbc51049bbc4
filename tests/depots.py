"""Small ledgers for tests, built in memory."""

from datetime import date

import pandas as pd

from grainweek.analysis import analyse
from grainweek.ledger.tickets import Ledger, conform
from grainweek.period import Period
from grainweek.settings import Settings

W42 = Period(date(2026, 10, 12), date(2026, 10, 18))
TODAY = date(2026, 10, 19)


def ticket(time, net_kg=20_000, **fields):
    return {"time": pd.Timestamp(time), "net_kg": net_kg, "kind": "intake", "grain": "maize", **fields}


def ledger_of(rows, **more):
    placed = [
        {"file": "ledger.xlsx", "sheet": "Sheet1", "row": index + 2, "number": f"T{index + 1:05}", **row}
        for index, row in enumerate(rows)
    ]
    return Ledger(conform(pd.DataFrame(placed)), **more)


def analysis_of(rows, period=W42, **settings):
    return analyse(ledger_of(rows), Settings(**{"currency": "CNY", **settings}), period, TODAY)
