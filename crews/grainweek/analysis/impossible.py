"""Loads that no truck, wagon or barge carries."""

import pandas as pd

from grainweek.analysis.prepare import standing
from grainweek.grains import Standards
from grainweek.settings import Settings
from grainweek.settings.audit import AuditRules

# Past a laden river barge. No ledger is heavy enough throughout to excuse this.
HEAVIEST_LOAD_KG = 5_000_000
# A loaded truck weighs about three times its tare.
_USUAL_GROSS_TO_TARE = 3
# A covered hopper carries about 100 t, and the heaviest may gross 315,000 lb.
_RAIL_CAR_NET_KG = (60_000, 115_000)
_RAIL_CAR_TARE_KG = (20_000, 40_000)
# Its owner's mark and a number, as in BNSF 471203.
_RAIL_CAR_NAME = r"(?i)[a-z]{2,4}[ -]?\d{4,6}|.*rail.*"


def rail_cars(table: pd.DataFrame, standards: Standards | None) -> "pd.Series[bool]":
    """The loads that weigh what a rail car does, and have its tare, or else its name or an elevator's ledger."""
    cars = table[table["net_kg"].between(*_RAIL_CAR_NET_KG)]
    vehicles = cars["vehicle"].astype("str")
    named = vehicles.str.fullmatch(_RAIL_CAR_NAME) | ((cars["kind"] == "outbound") & (standards == "us"))
    fits = cars["tare_kg"].between(*_RAIL_CAR_TARE_KG).where(cars["tare_kg"] > 0, named)
    return fits.astype(bool).reindex(table.index, fill_value=False)


def impossible_loads(table: pd.DataFrame, settings: Settings) -> pd.DataFrame:
    rules = settings.audit
    net, tare, stands = table["net_kg"], table["tare_kg"].where(table["tare_kg"] > 0), standing(table)
    too_heavy = stands & (net + tare.fillna(0) > rules.max_gross_kg)
    # A ledger with no tare may hold wagons or daily totals, which are heavy throughout.
    if (too_heavy & tare.isna()).any():
        light = net.where(stands).groupby(table["site"]).transform("quantile", 0.25, interpolation="lower")
        too_heavy &= tare.notna() | (net > rules.extra_digit_ratio * light)
    # A depot that sets a lower limit has no siding.
    if too_heavy.any() and rules.max_gross_kg >= AuditRules().max_gross_kg:
        too_heavy &= ~rail_cars(table, settings.standards)
    overloaded = (net + tare) / tare > rules.extra_digit_ratio * _USUAL_GROSS_TO_TARE
    # Gross and tare may stand in each other's column, so the heavier is the loaded truck.
    loaded = table["gross_kg"].mask(tare > table["gross_kg"], tare).where(table["gross_kg"] > 0)
    doubted: pd.Series[bool] = (
        too_heavy | overloaded | (net > 2 * loaded) | (net > max(HEAVIEST_LOAD_KG, rules.max_gross_kg))
    )
    return table[doubted & stands]
