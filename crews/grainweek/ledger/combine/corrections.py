"""One ticket in two versions. The later export's replaces the earlier."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from grainweek.ledger.combine.tables import Tables
from grainweek.ledger.doubts import choice, key_choices
from grainweek.ledger.grid import Floats, Mask, first_alike
from grainweek.ledger.parts import Part
from grainweek.ledger.plans_file import scope_of_one
from grainweek.locales import Message
from grainweek.units import Quantity

# By these, two rows of one number are told to be one visit or two.
_MARKS = ("vehicle", "party", "gross_kg", "tare_kg", "net_kg", "time")
_FIGURES = ["kind", "grain", "ownership", "day", "net_kg", "settled_kg", "amount", "price", "moisture_pct"]


def apply_corrections(tables: Tables) -> Tables:
    part = tables.rows["part"].to_numpy()
    if len(np.unique(part[tables.are("counted", "rejected", "void", "overlap")])) < 2:
        return tables
    copies = tables.twins != np.arange(len(part))
    sharing = set(zip(part[tables.twins[copies]].tolist(), part[copies].tolist(), strict=True))
    tables = _tell_revived(_mended_elsewhere(tables))
    versions = _versions(tables, sharing)
    for (first, second), pairs in versions.groupby(["part_one", "part_other"]):
        indexes = int(str(first)), int(str(second))
        tables = _settle(
            tables, *indexes, pairs[tables.live[pairs["one"]] & tables.live[pairs["other"]]], indexes in sharing
        )
    return _dropped(tables, sharing, versions)


def _same_ticket(tables: Tables, among: Mask, *columns: str) -> pd.DataFrame:
    """Each row beside the first that is alike in these, where that stands in another table."""
    first = first_alike(among, *(tables.rows[name] for name in columns))
    part = tables.rows["part"].to_numpy()
    later = np.flatnonzero(part[first] != part)
    return pd.DataFrame(
        {"one": first[later], "other": later, "part_one": part[first[later]], "part_other": part[later]}
    )


def _mended_elsewhere(tables: Tables) -> Tables:
    """A row that could not be read, or was voided with another weight, beside its ticket in another export."""
    numbered = (tables.rows["number"] != "").to_numpy() & tables.rows["day"].notna().to_numpy()
    live, rejected, void = tables.live, tables.are("rejected"), tables.void
    if not (rejected | void).any():
        return tables
    numbers = tables.rows["number_key"]
    near = numbered & numbers.isin(numbers[rejected | void]).to_numpy()
    pairs = _same_ticket(tables, near & (live | rejected | void), "number_key", "site", "day")
    both = pd.concat([pairs, pairs.set_axis(["other", "one", "part_other", "part_one"], axis=1)])
    mended = both.loc[rejected[both["one"]] & live[both["other"]], "one"]
    for index, rows in tables.rows.loc[mended].groupby("part")["row"]:
        part = tables.parts[int(str(index))]
        kept = tuple(each for each in part.problems if not (each.place and each.place.row in set(rows)))
        tables = tables.with_part(int(str(index)), replace(part, problems=kept))
    # Voiding often wipes the weight, so that the rows are no twins.
    wiped = ~(tables.rows["net_kg"].abs().to_numpy() > 0)
    voided = both[live[both["one"]] & void[both["other"]] & wiped[both["other"]]]
    later = [
        _newer(tables.parts[one], tables.parts[other]) == "older"
        for one, other in zip(voided["part_one"], voided["part_other"], strict=True)
    ]
    gone = voided["one"].to_numpy()[np.array(later, bool)]
    return tables.fated(mended.to_numpy(), "replaced").fated(gone, "voided_elsewhere").warning(gone, "voided_elsewhere")


def _tell_revived(tables: Tables) -> Tables:
    """A void was perhaps taken back, or else marked by hand in the earlier export alone. It holds, but is told."""
    voided = tables.are("voided_elsewhere")
    if not voided.any():
        return tables
    rows = tables.rows[["part", "number_key", "site", "day", "net_kg"]]
    pairs = rows[voided].merge(rows[tables.void], on=["number_key", "site", "day"], suffixes=("", "_void"))
    for (good, void), own in pairs.groupby(["part", "part_void"]):
        later, earlier = tables.parts[int(str(good))], tables.parts[int(str(void))]
        if _newer(later, earlier) == "newer" and earlier.reading.rows.counted:
            weight = Quantity(float(own["net_kg"].sum()), "kg", weighed=True)
            told = Message("ledger.assumed.still_void", count=len(own), weight=weight, earlier=earlier.place)
            tables = tables.with_part(int(str(good)), replace(later, assumptions=(*later.assumptions, told)))
    return tables


def _versions(tables: Tables, sharing: set[tuple[int, int]]) -> pd.DataFrame:
    rows, live = tables.rows, tables.live
    numbered = (rows["number"] != "").to_numpy()
    live = live & ~rows["kind"].isin(["opening", "count"]).to_numpy()
    again = live & numbered & rows["number_key"].duplicated(keep=False).to_numpy()
    same_day = _same_ticket(tables, again, "number_key", "site", "day", "kind")
    # A mended date or direction, and a row with no number, show only in exports that otherwise overlap.
    alone = np.bincount(tables.twins, minlength=len(rows))[tables.twins] == 1
    loose = [_same_ticket(tables, again, "number_key", "site", "net_kg")]
    if sharing:
        loose.append(_same_ticket(tables, live & ~numbered & alone, "site", "day", "kind", "party", "vehicle"))
    others = pd.concat(loose)
    overlapping = [pair in sharing for pair in zip(others["part_one"], others["part_other"], strict=True)]
    pairs = pd.concat([same_day, others[np.array(overlapping, bool) | (_likeness(rows, others) > 2)]])
    return pairs.drop_duplicates("other").drop_duplicates(["one", "part_other"]).reset_index(drop=True)


def _likeness(rows: pd.DataFrame, pairs: pd.DataFrame) -> Floats:
    """The marks in which two rows agree, less those in which they differ. A slip changes one weight and the net."""
    score = np.zeros(len(pairs))
    if pairs.empty:
        return score
    for name in _MARKS:
        one, other = (rows[name].take(pairs[side].to_numpy()).reset_index(drop=True) for side in ("one", "other"))
        differ = np.where(one == other, 1, 0 if name == "net_kg" else -1)
        score += np.where(_is_blank(one) | _is_blank(other), 0, differ)
    return score


def _is_blank(marks: "pd.Series[Any]") -> "pd.Series[bool]":
    return marks == marks.dt.normalize() if marks.dtype.kind == "M" else marks.isna() | marks.isin([""])


def _settle(tables: Tables, first: int, second: int, pairs: pd.DataFrame, overlap: bool) -> Tables:
    one, other, rows = tables.parts[first], tables.parts[second], tables.rows
    answer, likeness = _answered(one, other), _likeness(rows, pairs)
    if answer == "separate" or pairs.empty:
        return tables
    # Two scales may each have a ticket of that number.
    unlike = pairs[(likeness < 0) & ((not overlap) | (likeness < -2))] if not answer else pairs.iloc[:0]
    tables = tables.warning(unlike["other"].to_numpy(), "differs_elsewhere", other=_name(one, other))
    pairs, sure = pairs.drop(unlike.index), overlap or bool(answer) or (likeness[likeness >= 0] > 0).all()
    if pairs.empty:
        return tables
    old, new = (rows.loc[pairs[side], _FIGURES].reset_index(drop=True) for side in ("one", "other"))
    differs = ((old != new) & old.notna() & new.notna()).any(axis=1).to_numpy()
    order = answer or _newer(one, other)
    if differs.any() and not (order and sure):
        name = _name(other, one)
        choices = [
            choice(way, f"beside.{way}", {"beside": {name: way}}, other=name) for way in ("older", "newer", "separate")
        ]
        numbers = rows["row"][pairs["one"]]
        tables = tables.asking(
            first,
            f"versions:{name}",
            choices,
            order or "older",
            numbers,
            scope_of_one(one.place),
            other=name,
            count=int(differs.sum()),
        )
    gone, kept = ("other", "one") if order == "newer" else ("one", "other")
    tables = tables.fated(pairs[gone].to_numpy(), "replaced")
    return _announce(tables, pairs.loc[differs, gone], pairs.loc[differs, kept]) if differs.any() else tables


def _announce(tables: Tables, gone: "pd.Series[int]", kept: "pd.Series[int]") -> Tables:
    old, new = tables.rows.loc[gone], tables.rows.loc[kept]
    earlier, later = (tables.parts[each["part"].iloc[0]].place for each in (old, new))
    weights = {
        name: Quantity(float(each["net_kg"].sum()), "kg", weighed=True) for name, each in (("old", old), ("new", new))
    }
    key = "ledger.corrected_otherwise" if weights["old"] == weights["new"] else "ledger.corrected"
    told = Message(key, count=len(old), earlier=earlier, later=later, **weights)
    corrections = {**tables.corrections, told: max(old["day"].max(), new["day"].max()).date()}
    return replace(tables, corrections=corrections).warning(gone.to_numpy(), "replaced", other=later)


def _name(part: Part, beside: Part) -> str:
    return (part.place.sheet or "") if part.place.file == beside.place.file else part.place.file


def _answered(one: Part, other: Part) -> str | None:
    """What a person has said the first table is, beside the other."""
    reverse = {"newer": "older", "older": "newer", "separate": "separate"}
    return one.own.beside.get(_name(other, one)) or reverse.get(other.own.beside.get(_name(one, other), ""))


def _newer(one: Part, other: Part) -> str | None:
    """Whether the first is `newer` or `older`. A file's own time of change is lost when it is sent or copied."""
    stamps = [part.traits.exported for part in (one, other)]
    if any(stamp.startswith("0000") for stamp in stamps):
        stamps = [stamp[5:] for stamp in stamps]
    ends = [str(part.reading.dates.end) if part.reading.dates else "" for part in (one, other)]
    votes = {"newer" if a > b else "older" for a, b in (stamps, ends) if a and b and a != b}
    if one.traits.is_corrected != other.traits.is_corrected:
        return "newer" if one.traits.is_corrected else "older"
    return votes.pop() if len(votes) == 1 else None


def _dropped(tables: Tables, sharing: set[tuple[int, int]], versions: pd.DataFrame) -> Tables:
    """Tickets that a later export of the same days no longer has were deleted, or else filtered out."""
    rows = tables.rows
    alone = tables.live & (np.bincount(tables.twins, minlength=len(rows))[tables.twins] == 1)
    alone &= rows["kind"].isin(["intake", "outbound"]).to_numpy()
    alone[versions["one"]] = alone[versions["other"]] = False
    lonely = set(rows["part"][alone].unique())
    for first, second in sorted({*sharing, *((b, a) for a, b in sharing)}):
        one, other = tables.parts[first], tables.parts[second]
        order = _answered(one, other) or _newer(one, other)
        if first not in lonely or one.reading.layout != other.reading.layout or order not in ("older", None):
            continue
        own, theirs = (tables.of_part(index, "counted", "overlap", "replaced") for index in (first, second))
        own = own[(own["day"] > theirs["day"].min()) | (own["day"].min() >= theirs["day"].min())]
        # Of two that end on one day, such as a ledger and its copy, either may have been saved later in that day.
        own = own[own["day"] <= theirs["day"].max() if order else own["day"] < theirs["day"].max()]
        own = own[own["kind"].isin(theirs["kind"]) & own["grain"].isin(theirs["grain"])]
        missing = own[alone[own.index] & tables.live[own.index]]
        if 0 < len(missing) <= 0.3 * len(own):
            lonely.discard(first)
            if not one.own.dropped_rows:
                choices = key_choices("dropped_rows", "count", "skip")
                tables = tables.asking(
                    first,
                    "dropped_rows",
                    choices,
                    "count",
                    missing["row"],
                    scope_of_one(one.place),
                    other=_name(other, one),
                    count=len(missing),
                )
            elif one.own.dropped_rows == "skip":
                tables = tables.fated(missing.index, "dropped").warning(missing.index, "dropped", other=other.place)
    return tables
