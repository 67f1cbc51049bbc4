"""A haul between the group's own sites is outbound in one book and intake in the other, and no trade of the group's."""

import re

import numpy as np
import pandas as pd

from grainweek.ledger.combine.tables import Tables
from grainweek.ledger.doubts import key_choices
from grainweek.ledger.grid import Mask
from grainweek.ledger.values.words import either
from grainweek.locales import vocabulary

_MOVED = {"intake": "transfer_in", "outbound": "transfer_out"}
# Two scales differ by a little, and some grain is lost on the road.
_SAME_LOAD = 0.01
_AT_ONCE = pd.Timedelta(0)


def find_hauls(tables: Tables) -> Tables:
    rows = tables.rows
    sites = [site for site in rows.loc[tables.live, "site"].unique() if site]
    if len(sites) < 2:
        return tables
    trade = tables.live & rows["kind"].isin(_MOVED).to_numpy()
    named = trade & _names_another_site(tables, sites)
    pairs = _matching(rows[trade | (tables.live & rows["kind"].isin(_MOVED.values()).to_numpy())])
    # Where one book calls it a transfer, the same truck with the same load in the other book is one too.
    said = named | rows["kind"].isin(_MOVED.values()).to_numpy()
    sure = pairs[said[pairs["left"]] | said[pairs["came"]]]
    named[np.concatenate([sure["left"], sure["came"]])] = True
    for index, own in pairs.drop(sure.index).groupby("part_came"):
        part = tables.parts[int(str(index))]
        if not part.own.matching_hauls:
            choices = key_choices("matching_hauls", "transfer", "trade")
            tables = tables.asking(
                int(str(index)), "hauls", choices, "transfer", rows["row"][own["came"]], count=len(own)
            )
        named[np.concatenate([own["left"], own["came"]])] |= part.own.matching_hauls != "trade"
    named &= trade
    if not named.any():
        return tables
    kinds = rows.loc[named, "kind"].astype("str").map(_MOVED).to_numpy()
    return tables.labelled(named, "kind", kinds).labelled(named, "ownership", "").warning(named, "hauls")


def _names_another_site(tables: Tables, sites: list[str]) -> Mask:
    """As the party, or with a word such as 调往 in any column. A seller's village may well be called like a site."""
    words, rows = vocabulary("sites"), tables.rows
    moving, found = either(words["moving"]), np.zeros(len(rows), bool)
    others = [tables.other_columns(index) for index in tables.with_role("tickets")]
    for site in sites:
        name = re.escape(site)
        is_place = re.search(f"(?:{words['ending']})$|{words['english']}", site, re.IGNORECASE)
        # A name with no word such as 库点 may also be a farm's, so it must stand alone or have that word after it.
        as_party = name if is_place else f"^{name}$|{name} ?(?:{words['ending']}|{words['english_ending']})"
        with_word = f"{moving}.*{name}|{name}.*{moving}"
        naming = _containing(rows["party"], f"{as_party}|{with_word}")
        for frame in others:
            for column in frame:
                naming[frame.index] |= _containing(frame[column], with_word)
        found |= naming & (rows["site"] != site).to_numpy() & (rows["site"] != "").to_numpy()
    return found


def _containing(labels: "pd.Series[str]", pattern: str) -> Mask:
    search = re.compile(pattern, re.IGNORECASE | re.ASCII).search
    return np.array([search(text[:80]) is not None for text in labels.cat.categories] or [False])[labels.cat.codes]


def _matching(rows: pd.DataFrame) -> pd.DataFrame:
    """One truck leaves a site, and comes to another within a day with the same load."""
    loads = _not_reversed(rows.loc[(rows["vehicle"] != "") & (rows["site"] != "")])
    loads = loads[["kind", "vehicle", "grain", "site", "day", "net_kg", "part"]].rename_axis("at").reset_index()
    leaving = loads[loads["kind"].isin(["outbound", "transfer_out"])].rename(columns={"at": "left"})
    coming = loads[loads["kind"].isin(["intake", "transfer_in"])].rename(columns={"at": "came"})
    days = pd.concat([leaving, leaving.assign(day=leaving["day"] + pd.Timedelta(days=1))])
    pairs = days.merge(coming, on=["vehicle", "grain", "day"], suffixes=("", "_came"))
    gap = (pairs["net_kg_came"] / pairs["net_kg"] - 1).abs()
    near = pairs.assign(gap=gap)[(pairs["site"] != pairs["site_came"]) & (gap <= _SAME_LOAD)].sort_values("gap")
    taken, kept = set[int](), []
    for at, left, came in near[["left", "came"]].itertuples():
        if taken.isdisjoint((left, came)):
            taken |= {left, came}
            kept.append(at)
    return near.loc[kept]


def _not_reversed(rows: pd.DataFrame) -> pd.DataFrame:
    loads = rows["net_kg"] > 0
    if not (rows["net_kg"] < 0).any():
        return rows[loads]
    standing = loads.copy()
    sized = rows.assign(size=rows["net_kg"].abs())
    for _, alike in sized[sized["size"].isin(-rows["net_kg"])].groupby(["site", "kind", "vehicle", "grain", "size"]):
        for time in alike.loc[~loads, "time"].sort_values():
            # The same truck may well bring the same weight on another day. A reversal is of the last load before it.
            gaps = time - alike.loc[standing, "time"]
            if len(gaps):
                standing[(gaps if (gaps < _AT_ONCE).all() else gaps[gaps >= _AT_ONCE]).abs().idxmin()] = False
    return rows[standing]
