"""What each ticket was settled for. A later table may repeat or mend an earlier one's lines, or add to them."""

import pandas as pd

from grainweek.ledger.combine.links import MOST_OF_THE_NET

_SUMS = ["settled_kg", "amount"]


def settled_lines(lines: pd.DataFrame, pairs: pd.DataFrame, net: "pd.Series[float]") -> pd.DataFrame:
    """`lines` has a row for each pair, by its ticket. One that settles several tickets is shared by their weights."""
    own = pd.Series(net.to_numpy()[pairs["ticket"]], lines.index)
    share = own.to_numpy() / own.groupby(pairs["line"].to_numpy()).transform("sum").to_numpy()
    settled = lines["settled_kg"].fillna(lines["net_kg"]) * share
    shared = pd.DataFrame({"day": lines["day"], "settled_kg": settled, "amount": lines["amount"] * share}).reset_index()
    return shared.assign(turn=shared.groupby(["ticket", "day", "settled_kg"], dropna=False).cumcount())


def in_force(earlier: pd.DataFrame, later: pd.DataFrame, net: "pd.Series[float]") -> pd.DataFrame:
    """An earlier line stays beside the later ones while together they settle no more than the load."""
    both = pd.concat([earlier.assign(is_later=False), later.assign(is_later=True)], ignore_index=True)
    both = both.drop_duplicates(["ticket", "day", "settled_kg", "turn"], keep="last")
    whole, old, new = (totals(each) for each in (both, both[~both["is_later"]], later))
    whole, old = whole.reindex(new.index), old.reindex(new.index)
    # A line of money alone is a supplement only if it is small beside what was settled.
    adds = new["settled_kg"].notna() | (new["amount"].abs() < old["amount"].abs() / 2)
    adds &= old["settled_kg"].notna() & (whole["settled_kg"] <= MOST_OF_THE_NET * net.reindex(new.index))
    return both[both["is_later"] | ~both["ticket"].isin(new.index[~adds])]


def totals(lines: pd.DataFrame) -> pd.DataFrame:
    return lines.groupby("ticket")[_SUMS].sum(min_count=1)
