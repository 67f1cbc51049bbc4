"""A ticket's or a settlement's own column tells what had been paid when it was exported. Each rise is a payment."""

from contextlib import suppress
from datetime import date

import numpy as np
import pandas as pd

from grainweek.ledger.combine.tables import Tables
from grainweek.ledger.parts import Part
from grainweek.period import DAY

_OF_THE_TICKET = ["site", "party", "number", "amount", "price", "settled_kg", "net_kg"]


def ticket_versions(tables: Tables) -> pd.DataFrame:
    """Each purchase as every export has it, with the labels and the cost of the row that counts."""
    rows = tables.rows
    bought = tables.live & (rows["kind"] == "intake").to_numpy()
    versions = np.flatnonzero((tables.live | tables.are("overlap")) & bought[tables.twins])
    counted = rows[_OF_THE_TICKET].take(tables.twins[versions]).reset_index(names="ticket").set_axis(pd.Index(versions))
    return rows.take(versions).assign(**{str(name): column for name, column in counted.items()})


def rises(tables: Tables, lines: pd.DataFrame) -> tuple[pd.DataFrame, pd.Index]:
    """The payments, each with the `cost` that there was to pay; and the rows that take an earlier export's back."""
    lines = _stated(lines)
    if lines.empty:
        return lines, lines.index
    parts = {index: tables.parts[index] for index in lines["part"].unique()}
    by_part = lines.groupby("part")
    last_load = by_part["day"].transform("max")
    last_paid = by_part["paid_time"].transform("max").dt.normalize()
    stamped = pd.to_datetime(lines["part"].map({index: _exported_on(part) for index, part in parts.items()}))
    lines = lines.assign(
        last_load=last_load,
        as_of=pd.concat([last_load, last_paid, stamped], axis=1).max(axis=1),
        corrected=lines["part"].map({index: part.traits.is_corrected for index, part in parts.items()}),
        size=lines["sum"].abs(),
        turn=lines.groupby(["part", "ticket"]).cumcount(),
    ).sort_values(["as_of", "corrected", "size"], kind="stable")
    same = [lines["ticket"], lines["turn"]]
    fallen = lines["size"] < lines["size"].groupby(same).shift()
    held = lines["size"][::-1].groupby(same).cummin()[::-1]
    rise = held - held.groupby(same).shift(fill_value=0)

    stated = lines["paid_time"].groupby([*same, lines["size"]]).transform("last")
    earlier = lines.assign(paid_time=stated.where(held > 0))[["as_of", "paid_time"]].groupby(same).shift()
    # With no day of its own, a rise falls between the two exports.
    between = pd.concat([lines["last_load"], earlier["as_of"] + DAY], axis=1).max(axis=1).clip(upper=lines["as_of"])
    time = stated.mask(stated <= earlier["paid_time"]).fillna(between.where(earlier["as_of"].notna(), lines["time"]))
    paid = lines.assign(amount=np.copysign(rise, lines["sum"]), time=time)
    return paid[(rise > 0) & time.notna()], lines.index[fallen]


def _stated(lines: pd.DataFrame) -> pd.DataFrame:
    """Where a table gives only days of payment, a day means paid in full. A column left all blank says nothing."""
    cost = lines["amount"].fillna(lines["price"] * lines["settled_kg"].fillna(lines["net_kg"]))
    sums, days = (lines[name].notna().groupby(lines["part"]).transform("any") for name in ("paid", "paid_time"))
    so_far = lines["paid"].where(sums, cost.where(lines["paid_time"].notna())).fillna(0)
    return lines.assign(sum=so_far, cost=cost)[sums | days]


def _exported_on(part: Part) -> date | None:
    """A name such as 台账_1018 has no year, and means the nearest such day to the table's last."""
    stamp, dates = part.traits.exported, part.reading.dates
    with suppress(ValueError):
        if not stamp.startswith("0000"):
            return date.fromisoformat(stamp[:10])
        if dates:
            days = (date.fromisoformat(f"{dates.end.year + later}{stamp[4:10]}") for later in (0, 1))
            return min(days, key=lambda day: abs(day - dates.end))
    return None
