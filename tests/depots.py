"""Small ledgers for tests, built in memory."""

from datetime import date

import pandas as pd

from grainweek.analysis import analyse
from grainweek.ledger.tickets import COLUMNS, LABELS, Ledger
from grainweek.period import Period
from grainweek.settings import Settings

W42 = Period(date(2026, 10, 12), date(2026, 10, 18))
TODAY = date(2026, 10, 19)
_analyses = {}


def ticket(time, net_kg=20_000, **fields):
    return {"time": pd.Timestamp(time), "net_kg": net_kg, "kind": "intake", "grain": "maize", **fields}


def conform(frame: pd.DataFrame) -> pd.DataFrame:
    """Give a table all the ticket columns, with their types."""
    full = frame.reindex(columns=list(COLUMNS))
    for name in (*LABELS, "number"):
        if full[name].hasnans:
            full[name] = full[name].astype("str").fillna("")
    full["ownership"] = (
        full["ownership"].astype("str").mask((full["kind"] == "intake") & (full["ownership"] == ""), "purchased")
    )
    full["further"] = full["further"].eq(True)
    return full.astype(COLUMNS).reset_index(drop=True)


def ledger_of(rows, **more):
    placed = [
        {"file": "ledger.xlsx", "sheet": "Sheet1", "row": index + 2, "number": f"T{index + 1:05}", **row}
        for index, row in enumerate(rows)
    ]
    tickets = conform(pd.DataFrame(placed))
    return Ledger(tickets, **{"uncounted": tickets.iloc[:0], **more})


def analysis_of(rows, period=W42, **settings):
    """Hundreds of tests ask for the same few, and none changes one."""
    rows, settings = list(rows), Settings(**{"currency": "CNY", **settings})
    key = repr((rows, period, settings, sorted(settings.model_fields_set)))
    analysis = _analyses.pop(key, None) or analyse(ledger_of(rows), settings, period, TODAY)
    _analyses[key] = analysis
    for old in list(_analyses)[:-20]:
        del _analyses[old]
    return analysis
