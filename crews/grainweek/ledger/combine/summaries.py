"""Tables that restate others: summaries, stock cards, copies and hidden drafts."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from grainweek.grains import UNSPECIFIED
from grainweek.ledger.combine.roles import set_aside
from grainweek.ledger.combine.tables import Tables, at_sites_of
from grainweek.ledger.grid import Floats, Ints
from grainweek.ledger.parts import Part
from grainweek.locales import Message
from grainweek.problems import Problem
from grainweek.units import Quantity

_KEYS = ["day", "kind", "grain", "site", "bin_key"]
_SAME_KG = 5
_FLOWS = {"intake": ("intake", "transfer_in"), "outbound": ("outbound", "transfer_out")}


def drop_restatements(tables: Tables) -> Tables:
    parts = tables.parts
    books = [index for index in tables.with_role("tickets") if not parts[index].traits.from_records]
    shapes = {parts[index].reading.layout for index in books}
    files = pd.Series([parts[index].place.file for index in books]).value_counts()
    suspects = tables.with_role("summary") + [
        index
        for index in books
        if not parts[index].own.role
        and (
            parts[index].traits.hidden
            or (_is_bare(parts[index]) and (len(shapes) > 1 or files[parts[index].place.file] > 1))
        )
    ]
    if not suspects:
        return tables
    days = tables.rows[tables.live].groupby(["part", *_KEYS])["net_kg"].sum().reset_index()
    groups = np.bincount(days["part"], minlength=len(parts))

    def first_to_go(index: int) -> tuple[bool, bool, int, int]:
        """Of two tables that say the same, the one in less detail; then the one that gathers the others."""
        counted = parts[index].reading.rows.counted
        return (
            parts[index].role == "tickets" and not parts[index].traits.hidden,
            counted > groups[index],
            -counted,
            -index,
        )

    for index in sorted(suspects, key=first_to_go):
        peers = [other for other in books if other != index and _may_restate(parts[index], tables.parts[other])]
        tables = _weigh(tables, index, days[days["part"] == index], days[days["part"].isin(peers)])
    return tables


def _is_bare(part: Part) -> bool:
    return part.reading.rows.counted > 1 and not part.has("number")


def _may_restate(part: Part, other: Part) -> bool:
    if other.reading.passed_over or part.role == "summary":
        return not other.reading.passed_over
    if part.place.file == other.place.file:
        return not other.traits.hidden
    # Files of one layout are exports that overlap, and are matched row by row.
    return (
        not part.traits.hidden
        and not part.has("party", "vehicle", "tare")
        and other.reading.layout != part.reading.layout
    )


def _weigh(tables: Tables, index: int, own: pd.DataFrame, others: pd.DataFrame) -> Tables:
    part = tables.parts[index]
    is_summary = part.role == "summary"
    theirs, ours = _same_days(own, others) if len(own) and len(others) else (np.zeros(0), np.zeros(0))
    agreeing = np.abs(theirs - ours) <= _SAME_KG
    if part.traits.hidden and not is_summary:
        return (
            _aside(tables, index, "hidden", "hidden_copy") if ours.any() else _warned(tables, index, "hidden_counted")
        )
    if is_summary and not ours.any():
        # One that could not be read is no loss, and one that a person calls a summary never counts.
        if part.own.role or (own.empty and (len(others) or not part.has("date", "day"))):
            return _aside(tables, index, "summary")
        counted = part.planned(Message("ledger.warning.summary_counted"), role="tickets")
        return _warned(tables.with_part(index, counted), index, "summary_counted") if len(own) else tables
    if not is_summary and not (len(ours) and ours.all() and agreeing.mean() > 0.5):
        return tables
    if agreeing.all() or (is_summary and _sums_a_period(own, others)):
        return _aside(tables, index, "summary") if is_summary else _aside(tables, index, "repeats", "repeats")
    return _aside(tables, index, "summary", "summary_differs", **_totals(theirs, ours))


def _sums_a_period(own: pd.DataFrame, others: pd.DataFrame) -> bool:
    """A week's or a month's roll-up bears one date, and cannot be compared day by day."""
    return (
        own["day"].nunique() == 1 < others["day"].nunique()
        and own["net_kg"].sum() > 2 * others.groupby("day")["net_kg"].sum().max()
    )


def _totals(theirs: Floats, ours: Floats) -> dict[str, Quantity]:
    return {name: Quantity(float(kg.sum()), "kg", weighed=True) for name, kg in (("theirs", theirs), ("ours", ours))}


def _same_days(own: pd.DataFrame, others: pd.DataFrame) -> tuple[Floats, Floats]:
    """A table's daily weights, and other tables' for the same days, in as much detail as both give."""
    keys = ["day", "kind", *_given_by_both(own, others)]
    theirs, ours = (frame.groupby(keys)["net_kg"].sum() for frame in (own, others))
    return theirs.to_numpy(), ours.reindex(theirs.index).fillna(0).to_numpy()


def _given_by_both(*frames: pd.DataFrame, names: Sequence[str] = ("grain", "site", "bin_key")) -> list[str]:
    return [name for name in names if not any(frame[name].isin(["", UNSPECIFIED]).all() for frame in frames)]


def _aside(tables: Tables, index: int, reason: str, warning: str | None = None, **values: object) -> Tables:
    part = tables.parts[index].planned(
        Message(f"ledger.passed_over.{reason}"), role="ignore" if reason == "hidden" else "summary"
    )
    tables = set_aside(tables.with_part(index, part), index, reason)
    return _warned(tables, index, warning, **values) if warning else tables


def _warned(tables: Tables, index: int, key: str, **values: object) -> Tables:
    problem = Problem("warning", Message(f"ledger.warning.{key}", **values), tables.parts[index].place)
    return replace(tables, problems=(*tables.problems, problem))


def use_stock_cards(tables: Tables) -> Tables:
    """A card gives the opening balance and its adjustments. Its movements count only where no tickets give them."""
    if not (cards := tables.with_role("balances")):
        return tables
    rows = tables.rows
    tickets = rows[tables.live & tables.in_parts(tables.with_role("tickets"))]
    for index in cards:
        own = tables.of_part(index)
        theirs = at_sites_of(own, tickets)
        for kinds in _FLOWS.values():
            moves, loads = own[own["kind"].isin(kinds)], theirs[theirs["kind"].isin(kinds)]
            # A book of tickets speaks for all its days, also for those on which this flow had none.
            days = theirs.loc[theirs["file"].isin(loads["file"]) & theirs["kind"].isin(_FLOWS), "day"]
            if "grain" in _given_by_both(moves, loads):
                moves = moves[moves["grain"].isin(theirs["grain"])]
            covered = (
                moves
                if tables.parts[index].own.role and len(loads)
                else moves[moves["day"].between(days.min(), days.max())]
            )
            tables = _compare_card(tables.fated(covered.index, "restated"), index, covered, loads, kinds[0])
        tables = tables.fated(_adjusted_in_both(own, theirs), "restated")
        if len(theirs) and len(rest := tables.of_part(index).query("kind in ['intake', 'outbound']")):
            tables = tables.warning(rest.index, "card_counted")
    return tables


def _adjusted_in_both(own: pd.DataFrame, tickets: pd.DataFrame) -> Ints:
    """The card's losses and gains that a ledger or a record gives for the same day and weight."""
    mine, theirs = (each[each["kind"] == "adjustment"] for each in (own, tickets))
    keys = ["day", "net_kg", *_given_by_both(mine, theirs)]
    mine, theirs = (each[keys].assign(turn=each.groupby(keys).cumcount()) for each in (mine, theirs))
    return mine.reset_index().merge(theirs)["index"].to_numpy(np.int64)


def _compare_card(tables: Tables, index: int, moves: pd.DataFrame, loads: pd.DataFrame, flow: str) -> Tables:
    if moves.empty:
        return tables
    theirs, ours = _same_days(moves.assign(kind=flow), loads.assign(kind=flow))
    # A card may be kept in settled weights, or in bushels after shrink.
    settled = _same_days(
        moves.assign(kind=flow), loads.assign(kind=flow, net_kg=loads["settled_kg"].fillna(loads["net_kg"]))
    )[1]
    if any((np.abs(theirs - each) <= 6 * _SAME_KG).all() for each in (ours, settled)):
        return tables
    return _warned(tables, index, "card_differs", **_totals(theirs, ours))
