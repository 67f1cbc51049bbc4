"""Checks on the stock book."""

from collections.abc import Iterator
from datetime import date
from typing import SupportsInt

import pandas as pd

from grainweek.analysis.bins import bin_settings
from grainweek.analysis.checks.scope import Scope
from grainweek.analysis.prepare import within
from grainweek.analysis.stock_book import CELL
from grainweek.analysis.subjects import rows_of
from grainweek.facts import Fact, Finding, Subject
from grainweek.grains import Bin, Grain
from grainweek.locales import Message
from grainweek.period import DAY, Period
from grainweek.units import KG_PER, Quantity


def negative_stock(scope: Scope) -> Iterator[Finding]:
    """More went out than the book ever held."""
    stock = scope.figures.stock
    entries = _sound_entries(scope)
    by_bin = stock.has_bins(entries)
    balances = [
        _daily_balances(scope, entries[by_bin & (entries["bin"] != "")], CELL),
        _daily_balances(scope, entries.assign(bin=""), CELL),
    ]
    lows = [
        (cell, days.min(), _day_at(each, days.argmin()))
        for each in balances
        for cell, days in zip(each.index, each.to_numpy(), strict=True)
        if days.min() < -scope.rules.net_tolerance_kg
    ]
    told: set[tuple[str, str]] = set()
    for (grain, site, name), kg, day in lows:
        # A grain is short because its bin is: one cause.
        if name or (grain, site) not in told:
            told.add((grain, site))
            message = Message(
                "findings.negative_stock.seen", place=stock_place(grain, site, name), short=Quantity(-kg, "kg", grain)
            )
            moved = rows_of(scope.now(scope.figures.table), Subject(grain=grain, site=site, bin=name or None))
            rows = moved.index[moved["kind"].isin(("outbound", "transfer_out", "adjustment"))]
            about = _about(scope, grain, site, name)
            yield scope.finding(
                "negative_stock",
                "serious",
                about,
                message,
                rows=rows,
                grain=grain,
                bin_name=name or None,
                stake_kg=-kg,
                site=site,
                grounds=dict.fromkeys(("short", "stake_kg", "stake_money"), _stock_on(day, kg, grain, site, name)),
            )


def bin_capacity(scope: Scope) -> Iterator[Finding]:
    """Over capacity on any day, or near it at the period's end."""
    entries = _sound_entries(scope)
    balances = _daily_balances(scope, entries[scope.figures.stock.has_bins(entries)], ["site", "bin"])
    for (site, name), days in zip(balances.index, balances.to_numpy(), strict=True):
        capacity = (bin_settings(scope.settings, site, name).capacity_t or 0) * KG_PER["t"]
        over = days.max() > capacity
        held = days.max() if over else days[-1]
        if capacity and 100 * held / capacity >= scope.rules.near_capacity_pct:
            message = Message(
                f"findings.bin_capacity.{'over' if over else 'near'}",
                bin=Bin(name, site),
                held=Quantity(held, "kg"),
                capacity=Quantity(capacity, "kg"),
                used=Quantity(100 * held / capacity, "percent"),
            )
            loads = scope.loads
            stock = _stock_on(_day_at(balances, days.argmax()) if over else scope.period.end, held, "", site, name)
            yield scope.finding(
                "bin_capacity",
                "serious" if over else "check",
                _about(scope, site, name),
                message,
                rows=loads.index[(loads["kind"] == "intake") & (loads["bin"] == name) & (loads["site"] == site)],
                bin_name=name,
                stake_kg=held - capacity if over else None,
                site=site,
                grounds={**dict.fromkeys(("held", "used", "stake_kg"), stock), "capacity": ()},
            )


def stock_gap(scope: Scope) -> Iterator[Finding]:
    """A count, or a balance carried forward, that differs from the book. Only a count has natural losses in it."""
    told = set()
    for stated in scope.figures.stock.statements(scope.period.start, scope.period.end):
        natural = abs(stated.book_kg) * scope.rules.stock_gap_pct / 100 if stated.kind == "count" else 0
        # Daily sheets carry one difference forward day after day.
        cause = stated.kind, stated.grain, stated.site, stated.bin, round(stated.gap_kg)
        if abs(stated.gap_kg) > max(natural, scope.rules.net_tolerance_kg) and cause not in told:
            told.add(cause)
            weights = {"stated": stated.stated_kg, "book": stated.book_kg, "gap": abs(stated.gap_kg)}
            message = Message(
                f"findings.stock_gap.{stated.kind}",
                place=stock_place(stated.grain, stated.site, stated.bin),
                day=stated.day,
                **{name: Quantity(kg, "kg", stated.grain) for name, kg in weights.items()},
            )
            # A count is taken at the end of its day, and a balance is brought forward at the start.
            until = stated.day if stated.kind == "count" else stated.day - DAY
            yield scope.finding(
                "stock_gap",
                "check",
                ":".join(filter(None, (stated.grain, stated.site, stated.bin, str(stated.day)))),
                message,
                rows=stated.rows,
                grain=stated.grain,
                bin_name=stated.bin or None,
                stake_kg=abs(stated.gap_kg),
                site=stated.site,
                grounds={"book": _stock_on(until, stated.book_kg, stated.grain, stated.site, stated.bin)},
            )


def _day_at(balances: pd.DataFrame, column: SupportsInt) -> date:
    return pd.Timestamp(balances.columns[int(column)]).date()


def _stock_on(day: date, kg: float, grain: str, site: str, name: str) -> Fact:
    subject = Subject(grain=grain or None, site=site or None, bin=name or None)
    return Fact("stock", "closing", subject, Period(day, day), kg, "kg")


def _sound_entries(scope: Scope) -> pd.DataFrame:
    entries = scope.sound_entries
    return entries[entries["booked"]]


def _daily_balances(scope: Scope, entries: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    """A row for each place and a column for each day of the period on which anything moved, the first included."""
    days = entries["day"].where(within(entries, scope.period), pd.Timestamp(scope.period.start))
    return entries["kg"].groupby([*(entries[key] for key in keys), days]).sum().unstack(fill_value=0).cumsum(axis=1)


def stock_place(grain: str, site: str, name: str) -> object:
    if name or site:
        return Message("findings.grain_in", grain=Grain(grain), place=Bin(name, site) if name else site)
    return Grain(grain)


def _about(scope: Scope, *parts: str) -> str:
    return ":".join(filter(None, (*parts, scope.period.label)))
