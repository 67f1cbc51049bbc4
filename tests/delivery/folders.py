"""A depot folder whose ledger ends on the Sunday just past."""

import json
from datetime import date
from pathlib import Path

from grainweek.period import Period

LAST_WEEK = Period.week_of(date.today()).previous()
WEEK_BEFORE = LAST_WEEK.previous()


def write_ledger(folder=Path(), weeks=(WEEK_BEFORE, LAST_WEEK), changed=None):
    """Two loads of 20 t a day, so 280 t a week. `changed` gives some days' first load another weight."""
    rows = ["磅单号,日期,品种,净重(kg)"]
    for day in (day for week in weeks for day in week.days()):
        for net in ((changed or {}).get(day, 20_100), 19_900):
            rows.append(f"T{len(rows):04},{day},玉米,{net}")
    (folder / "data").mkdir(parents=True, exist_ok=True)
    (folder / "data" / "台账.csv").write_text("\n".join(rows), "utf-8")


def folder_of(period=LAST_WEEK):
    return Path("reports", period.label)


def report_of(period=LAST_WEEK):
    return json.loads((folder_of(period) / "report.json").read_bytes())
