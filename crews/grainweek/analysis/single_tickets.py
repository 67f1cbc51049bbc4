"""The figures of one ticket."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from grainweek.analysis.measures import MEASURES
from grainweek.analysis.prepare import TRADE
from grainweek.facts import Fact, Flow, Subject
from grainweek.period import Period
from grainweek.units import Quantity, Unit

_FIGURES: dict[str, tuple[str, Unit]] = {
    "gross": ("gross_kg", "kg"),
    "tare": ("tare_kg", "kg"),
    **{each.name: (each.column, each.unit) for each in MEASURES.values() if "loads" not in (each.column, each.per)},
    "price": ("paid_price", "money_per_kg"),
}


def ticket_facts(table: pd.DataFrame, number: str) -> Iterator[list[Fact]]:
    """For each load with this number: sites may share one, and a reversal may repeat it."""
    rows = table[(table["number"].str.upper() == number.strip().upper()) & table["kind"].isin(TRADE)]
    rows = rows[rows["number"] != ""].assign(paid_price=lambda own: own["price"].fillna(own["value"] / own["paid_kg"]))
    for row in rows.to_dict("records"):
        yield list(_facts(row))


def _facts(row: dict[Any, Any]) -> Iterator[Fact]:
    day = row["day"].date()
    labels = {"bin": "bin", "site": "site", "party": "party_alias", "vehicle": "vehicle_alias", "ticket": "number"}
    grade = None if pd.isna(row["grade"]) else f"{row['grade']:g}"
    subject = Subject(row["grain"], day=day, grade=grade, **{part: row[name] or None for part, name in labels.items()})
    flow: Flow = "stored" if row["ownership"] == "stored" else row["kind"]
    for measure, (column, unit) in _FIGURES.items():
        if pd.notna(value := row[column]) and abs(value) != float("inf"):
            shown = Quantity(value, unit, subject.grain, weighed=True)
            yield Fact(flow, measure, subject, Period(day, day), value, unit, as_found=shown)
