"""Loads that no truck, wagon or barge carries."""

from collections.abc import Collection

import pandas as pd

from grainweek.analysis.prepare import standing
from grainweek.settings.audit import AuditRules

# Past a laden river barge. No ledger is heavy enough throughout to excuse this.
HEAVIEST_LOAD_KG = 5_000_000
# A loaded truck weighs about three times its tare.
_USUAL_GROSS_TO_TARE = 3


def impossible_loads(table: pd.DataFrame, rules: AuditRules) -> pd.DataFrame:
    net, tare, stands = table["net_kg"], table["tare_kg"].where(table["tare_kg"] > 0), standing(table)
    # A ledger with no tare may hold wagons or daily totals, which are heavy throughout.
    heavy_for_ledger = net > rules.extra_digit_ratio * net[stands].quantile(0.25, interpolation="lower")
    too_heavy = (net + tare.fillna(0) > rules.max_gross_kg) & (tare.notna() | heavy_for_ledger)
    overloaded = (net + tare) / tare > rules.extra_digit_ratio * _USUAL_GROSS_TO_TARE
    # Gross and tare may stand in each other's column, so the heavier is the loaded truck.
    loaded = table["gross_kg"].mask(tare > table["gross_kg"], tare).where(table["gross_kg"] > 0)
    doubted: pd.Series[bool] = (
        too_heavy | overloaded | (net > 2 * loaded) | (net > max(HEAVIEST_LOAD_KG, rules.max_gross_kg))
    )
    return table[doubted & stands]


def uncleared(impossible: pd.DataFrame, acknowledged: Collection[str]) -> pd.DataFrame:
    """Without those that depot.yaml acknowledges, by the ticket's name or by its finding's id."""
    by_row = impossible["day"].dt.strftime("%Y-%m-%d") + ":" + impossible["row"].astype("str")
    names = impossible["number"].mask(impossible["number"] == "", by_row)
    return impossible[~(names.isin(acknowledged) | ("impossible_weight:" + names).isin(acknowledged))]
