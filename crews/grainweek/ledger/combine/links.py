"""Which tickets the rows of a lab sheet, a settlement or a list of payments speak of."""

import re
from collections.abc import Iterator

import numpy as np
import pandas as pd

from grainweek.ledger.combine.tables import Tables, ticket_keys
from grainweek.ledger.values.words import plain

# A weight that is paid for lies a little under the net, or with bonuses a little over it.
_LEAST_OF_THE_NET, MOST_OF_THE_NET = 0.7, 1.03
_NONE = pd.DataFrame({"line": [], "ticket": []}, dtype="int64")


def by_number(tables: Tables, index: int, own: pd.DataFrame, tickets: pd.DataFrame) -> tuple[pd.DataFrame, str]:
    """Pairs of a `line` of this table and its `ticket`, and the column that holds the tickets' numbers.

    That column is told by its content: 单号 may well be the lab's own, and the ticket's stand under any header.
    """
    numbered = tickets[tickets["number"] != ""]
    theirs = numbered[["site", "day", "party", "net_kg"]].assign(
        key=ticket_keys(numbered["number"]), ticket=numbered.index
    )
    best, column = _NONE, ""
    for name, texts in _columns(tables, index, own):
        keys = _keys_in(texts.astype("str"), theirs["key"])
        if not keys.isin(theirs["key"]).any():
            continue
        lines = own[["site", "day", "party", "net_kg"]].join(keys.rename("key")).rename_axis("line").reset_index()
        pairs = _likeliest(lines.merge(theirs, on="key", suffixes=("", "_ticket")))
        if pairs["agrees"].mean() >= 0.5 and pairs["line"].nunique() > best["line"].nunique():
            best, column = pairs, name
    return best, column


def _keys_in(texts: "pd.Series[str]", known: "pd.Series[str]") -> "pd.Series[str]":
    """A cell is one ticket's number, spaces and all, or else may list several."""
    whole = ticket_keys(texts)
    is_one = whole.isin(known)
    listed = texts[~is_one].str.split(r"[\s,，、;；]+|/(?=[A-Za-z])", regex=True).explode()
    return pd.concat([whole[is_one], ticket_keys(listed)]).sort_index(kind="stable")


def _columns(tables: Tables, index: int, own: pd.DataFrame) -> Iterator[tuple[str, "pd.Series[str]"]]:
    yield "number", own["number"]
    for name, texts in tables.other_columns(index).loc[own.index].items():
        # A grade or a bin is a small number too.
        if texts.nunique() * 3 > (texts != "").sum() and texts.cat.categories.str.contains(r"\d").any():
            yield str(name), texts.astype("str").str.replace(r"[^\x00-\x7f，、；]+:?|[:：#]", " ", regex=True)


def _likeliest(pairs: pd.DataFrame) -> pd.DataFrame:
    """Sites, days and directions may each have a ticket of that number."""
    sites, parties = ([pairs[name].astype("str"), pairs[f"{name}_ticket"].astype("str")] for name in ("site", "party"))
    same_party = [same_name(*names) for names in zip(*parties, strict=True)]
    pairs = pairs.assign(
        other_party=~pd.Series(same_party, pairs.index, bool) & (parties[0] != "") & (parties[1] != ""),
        weight_gap=((pairs["net_kg"] / pairs["net_kg_ticket"]).abs() - 1).abs().fillna(0).round(1),
        day_gap=(pairs["day"] - pairs["day_ticket"]).dt.days.abs().fillna(0),
    )[(sites[0] == sites[1]) | (sites[0] == "") | (sites[1] == "")]
    pairs = pairs[pairs["day_gap"] < 300].sort_values(["other_party", "weight_gap", "day_gap"], kind="stable")
    pairs = pairs.drop_duplicates(["line", "key"])
    share = (pairs["net_kg"] / pairs.groupby("line")["net_kg_ticket"].transform("sum")).abs()
    # A lab may give the weight of its sample, and a payee may be the seller's wife.
    return pairs.assign(
        agrees=share.between(_LEAST_OF_THE_NET, MOST_OF_THE_NET) | (~pairs["other_party"] & ~(share > 0.01))
    )


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def name_key(name: str) -> str:
    """Without spaces, punctuation or a note in brackets."""
    return re.sub(r"\(.*?\)|[\W_]", "", plain(name))


def name_keys(names: "pd.Series[str]") -> "pd.Series[str]":
    keys = np.array([name_key(name) for name in names.cat.categories] or [""], object)
    return pd.Series(keys[names.cat.codes], names.index, "str")


def by_sums(own: pd.DataFrame, tickets: pd.DataFrame) -> pd.DataFrame:
    """Pairs for rows that give a seller's weight of one load, one day, or all the days up to theirs."""
    lines, theirs = (
        each.assign(who=name_keys(each["party"])).rename_axis("at").reset_index() for each in (own, tickets)
    )
    lines = lines[(lines["who"] != "") & (lines["net_kg"] > 0)]
    theirs = theirs[theirs["who"].isin(lines["who"]) & ~(theirs["day"] > lines["day"].max())]
    theirs = theirs[theirs["ownership"] != "stored"]
    given = {"who": True, "grain": lines["grain"].isin(theirs["grain"]).all(), "site": (lines["site"] != "").all()}
    seller = [name for name, by_both in given.items() if by_both]
    found = [_NONE]
    for keys in ([*seller, "net_kg"], [*seller, "day"], seller):
        if lines.empty or theirs.empty:
            break
        theirs = _up_to_exact_sums(lines, theirs, keys) if keys == seller else theirs
        sums = pd.concat([each.groupby(keys)["net_kg"].sum() for each in (lines, theirs)], axis=1, join="inner")
        fitting = sums.index[(sums.iloc[:, 0] / sums.iloc[:, 1]).between(0.85, MOST_OF_THE_NET)].to_frame(index=False)
        pairs = lines.merge(fitting, on=keys).merge(theirs[[*keys, "at"]], on=keys, suffixes=("", "_ticket"))
        found.append(pairs[["at", "at_ticket"]].set_axis(["line", "ticket"], axis=1))
        lines, theirs = lines[~lines["at"].isin(pairs["at"])], theirs[~theirs["at"].isin(pairs["at_ticket"])]
    return pd.concat(found, ignore_index=True)


def _up_to_exact_sums(lines: pd.DataFrame, theirs: pd.DataFrame, seller: list[str]) -> pd.DataFrame:
    """Where a seller's oldest loads weigh just what was settled, the later ones are not settled yet."""
    theirs = theirs.sort_values("time", kind="stable")
    settled = theirs[seller].join(lines.groupby(seller)["net_kg"].sum(), on=seller)["net_kg"]
    beyond = theirs.groupby(seller)["net_kg"].cumsum() - settled
    exact = (beyond.abs() < 1).groupby([theirs[key] for key in seller]).transform("any")
    return theirs[~(exact & (beyond >= 1))]


def by_visit(own: pd.DataFrame, tickets: pd.DataFrame) -> pd.DataFrame:
    """Pairs for rows that name a day and a truck or a seller, who came only once that day."""
    for name in ("vehicle", "party"):
        lines, theirs = (
            each.loc[each[name] != "", ["day", name]].rename_axis("at").reset_index() for each in (own, tickets)
        )
        pairs = lines.merge(theirs.drop_duplicates(["day", name], keep=False), on=["day", name])
        if len(pairs):
            return pairs[["at_x", "at_y"]].set_axis(["line", "ticket"], axis=1)
    return _NONE
