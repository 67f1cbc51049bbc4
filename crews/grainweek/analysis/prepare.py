"""The columns that analysis adds to the tickets."""

import numpy as np
import pandas as pd

from grainweek.analysis.aliases import alias_column
from grainweek.analysis.coded import among
from grainweek.facts import Flow
from grainweek.ledger.tickets import OF_OWNERS, bin_key, in_use
from grainweek.period import Period
from grainweek.settings import Settings

TRADE: tuple[Flow, ...] = ("intake", "outbound")


def prepare(tickets: pd.DataFrame, settings: Settings) -> pd.DataFrame:
    """Adds the columns that measures and checks need, and settles the names of bins and sites."""
    table = tickets.assign(day=tickets["time"].dt.normalize(), bin=_one_spelling(tickets["bin"]))
    table["site"] = _sites(table)
    # A lone site keeps no book of its own, but it can still be asked for by name.
    table["named_site"] = table["site"] if (table["site"] != "").any() else tickets["site"]
    for column in ("party", "vehicle"):
        table[column] = in_use(pd.Categorical(table[column]))
        table[f"{column}_alias"] = alias_column(table, column)
    # Weighbridge software writes 0 for a load not yet priced, settled or tested.
    for column in ("settled_kg", "price", "amount", "moisture_pct"):
        table[column] = table[column].mask((table[column] == 0) & (table["net_kg"] != 0))
    for column in ("price", "amount"):
        table[column] = table[column].mask(among(table, "ownership", OF_OWNERS))
    grains = table["grain"].cat
    bases = np.array([settings.standard(grain).base_moisture for grain in grains.categories], dtype=float)
    table["standard_kg"] = table["net_kg"] * (100 - table["moisture_pct"]) / (100 - bases[grains.codes])
    table["deducted_kg"] = table["net_kg"] - table["settled_kg"]
    table["paid_kg"] = table["settled_kg"].fillna(table["net_kg"])
    table["value"] = table["amount"].fillna(table["price"] * table["paid_kg"])
    originals, reversals = _cancelled_pairs(table)
    table["cancelled"] = table.index.isin([*originals, *reversals])
    # A reversal takes its ticket's load back; one that corrects only part of a weight is no load at all.
    table["loads"] = ((table["net_kg"] >= 0) & ~table["further"]).astype(int) - table.index.isin(reversals)
    return table


def standing(table: pd.DataFrame) -> "pd.Series[bool]":
    """The loads that stand: a ticket that was reversed has been dealt with."""
    return ~table["cancelled"] & (table["net_kg"] > 0) & among(table, "kind", TRADE)


def within(table: pd.DataFrame, period: Period) -> "pd.Series[bool]":
    days = table["day"].to_numpy()
    return pd.Series((days >= np.datetime64(period.start)) & (days <= np.datetime64(period.end)), table.index)


def _one_spelling(bins: "pd.Series[str]") -> "pd.Series[str]":
    commonest: dict[str, str] = {}
    names = {name: commonest.setdefault(bin_key(name), name) for name in bins.value_counts().index}
    return bins if len(names) == len(commonest) else pd.Series(bins.map(names), dtype="category")


def placed_at_sites(tickets: pd.DataFrame) -> "pd.Series[str]":
    """Each ticket's site, as `prepare` settles it."""
    return _sites(tickets.assign(bin=_one_spelling(tickets["bin"])))


def _sites(table: pd.DataFrame) -> "pd.Series[str]":
    """A lone site is the whole depot. A row with no site takes its bin's, where only one site has that bin."""
    sites = table["site"]
    # A ledger narrowed to one site still has the group's categories, and so keeps its bins' and findings' names.
    if (sites.cat.categories != "").sum() < 2:
        return pd.Series(pd.Categorical.from_codes(np.zeros(len(table), dtype=int), pd.Index([""])), table.index)
    named = table.loc[sites != "", ["bin", "site"]].drop_duplicates()
    owners = named[named["bin"] != ""].drop_duplicates("bin", keep=False).astype(str).set_index("bin")["site"]
    inferred = table.loc[sites == "", "bin"].astype(str).map(owners).dropna()
    sites = sites.copy()
    sites.loc[inferred.index] = inferred
    return sites


def _cancelled_pairs(table: pd.DataFrame) -> tuple[list[int], list[int]]:
    """Each reversal with the latest ticket before it that it cancels exactly."""
    trade = among(table, "kind", TRADE)
    reversals = table[(table["net_kg"] < 0) & trade]
    if reversals.empty:
        return [], []
    candidates = table[table["net_kg"].isin(-reversals["net_kg"]) & trade]
    keys = ["kind", "grain", "site", "net_kg"]
    pairs = (
        reversals.assign(net_kg=-reversals["net_kg"])[[*keys, "day", "vehicle", "number"]]
        .reset_index()
        .merge(candidates[[*keys, "time", "day", "vehicle", "number"]].reset_index(), on=keys, suffixes=("", "_first"))
    )
    pairs = pairs[pairs["day_first"] <= pairs["day"]].assign(
        same_number=lambda pair: pair["number"] == pair["number_first"],
        same_vehicle=lambda pair: pair["vehicle"] == pair["vehicle_first"],
        stands_above=lambda pair: pair["index_first"] < pair["index"],
    )
    likeliest = pairs.sort_values(["same_number", "same_vehicle", "stands_above", "time"], ascending=False)
    matched: dict[int, int] = {}
    taken: set[int] = set()
    for reversal, original in zip(likeliest["index"], likeliest["index_first"], strict=True):
        if reversal not in matched and original not in taken:
            matched[reversal] = original
            taken.add(original)
    return list(taken), list(matched)
