"""Checks on where the grain goes: volumes, bins, stock and round trips."""

from collections.abc import Iterator
from statistics import median

import pandas as pd

from grainweek.analysis.bins import bin_settings
from grainweek.analysis.checks.scope import Scope, weighed
from grainweek.analysis.prepare import within
from grainweek.analysis.stock_book import CELL
from grainweek.facts import Fact, Finding, Subject
from grainweek.grains import Bin, Grain, are_unlike
from grainweek.locales import Message
from grainweek.period import DAY, Period
from grainweek.units import Quantity

_PERIODS_BACK = 8
_FEWEST_PERIODS = 3
# Fewer loads than this double or halve by chance.
_FEWEST_LOADS = 10
# A bin is one grain's when that grain is this much of it; otherwise it is a mixed store.
_HOLDER_SHARE = 0.8
_SWEEPINGS_SHARE = 0.05


def earlier_periods(scope: Scope) -> list[Period]:
    """The whole periods before this one; none where they are too few, or its own intake is not all known."""
    coverage, periods = scope.figures.intake.coverage, [scope.period.previous()]
    while len(periods) < _PERIODS_BACK:
        periods.append(periods[-1].previous())
    whole = [period for period in periods if coverage.is_whole(period)]
    return whole if len(whole) >= _FEWEST_PERIODS and coverage.is_whole(scope.period) else []


def unusual_volume(scope: Scope) -> Iterator[Finding]:
    """A grain's intake far from its own history, and from the period before: a season's rise and fall is no news."""
    if scope.book.left_out.get("previous"):
        return  # a missing or a new site would be the cause, and a notice has said so
    intake, ratio = scope.figures.intake, scope.rules.volume_ratio
    earlier = earlier_periods(scope)
    history = [intake.net_by_grain(period) for period in earlier]
    doubted = scope.now(scope.impossible)
    now = intake.net_by_grain(scope.period)
    least = _FEWEST_LOADS * scope.recent["net_kg"].median()
    for grain in sorted({*now, *history[0]}):
        net, last = now.get(grain, 0.0), history[0].get(grain, 0.0)
        usual = median(period.get(grain, 0.0) for period in history)
        sound = net - doubted.loc[(doubted["grain"] == grain) & (doubted["kind"] == "intake"), "net_kg"].sum()
        far = sound > ratio * max(usual, last) or net < min(usual, last) / ratio
        if far and usual > 0 and max(sound, usual) >= least:
            figures = {"net": Quantity(net, "kg", grain), "usual": Quantity(usual, "kg", grain)}
            message = Message("findings.unusual_volume.seen", grain=Grain(grain), **figures)
            rows = scope.loads.index[(scope.loads["grain"] == grain) & (scope.loads["kind"] == "intake")]
            before = Fact("intake", "net", Subject(grain=grain), Period(earlier[-1].start, earlier[0].end), usual, "kg")
            yield scope.finding(
                "unusual_volume",
                "note",
                f"{grain}:{scope.period.label}",
                message,
                rows=rows,
                grain=grain,
                grounds={"usual": before},
            )


def wrong_bin(scope: Scope) -> Iterator[Finding]:
    """Grain tipped into a bin that holds another."""
    loads = scope.loads[(scope.loads["kind"] == "intake") & (scope.loads["bin"] != "")]
    if not (holders := _holders(scope)):
        return iter(())
    cells = list(zip(loads["grain"], loads["site"], loads["bin"], strict=True))
    loads = loads.assign(holder=pd.Series([holders.get(cell) for cell in cells], loads.index, dtype="str"))
    return scope.about_tickets(
        "wrong_bin",
        "serious",
        loads.assign(stake_kg=loads["net_kg"]).dropna(subset="holder"),
        lambda row: {
            "bin": Bin(row["bin"], row["site"]),
            "holder": Grain(row["holder"]),
            "net": weighed(row["net_kg"]),
        },
    )


def _holders(scope: Scope) -> dict[tuple[str, str, str], str]:
    """For each grain that lies in another's bin, that other grain."""
    entries = scope.sound_entries[scope.sound_entries["bin"] != ""]
    # With no book, a bin may have been emptied unseen, so only its latest loads speak.
    lately = within(entries, Period(scope.period.start - 14 * DAY, scope.period.end)) & (entries["measure"] == "in")
    entries = entries[(entries["booked"] & scope.figures.stock.has_bins(entries)) | lately]
    cells = entries.assign(
        received=entries["kg"].where(entries["measure"] != "out"), opened=entries["measure"].isin(("opening", "opened"))
    )
    held = cells.groupby(CELL)[["kg", "received", "opened"]].sum().clip(lower=0).reset_index()
    if not any(own.grain for own in scope.settings.bins.values()):
        held = held[held.duplicated(["site", "bin"], keep=False)]
    holders: dict[tuple[str, str, str], str] = {}
    for (site, name), grains in held.groupby(["site", "bin"]):
        most = grains.nlargest(1, "kg").iloc[0]
        holds = most["kg"] >= max(_HOLDER_SHARE * grains["kg"].sum(), _SWEEPINGS_SHARE * most["received"])
        strays = grains[(grains["opened"] == 0) & (grains["kg"] > _SWEEPINGS_SHARE * grains["received"])]
        if configured := bin_settings(scope.settings, str(site), str(name)).grain:
            holder, strays = scope.settings.grain_key(configured), grains
        elif holds:
            holder = str(most["grain"])
        else:
            continue
        holders |= {(grain, str(site), str(name)): holder for grain in strays["grain"] if are_unlike(grain, holder)}
    return holders


def round_trip(scope: Scope) -> Iterator[Finding]:
    """One party takes grain out, then sells the same kind back. Rotation looks alike, so it is only a lead."""
    loads = scope.recent[scope.recent["party"] != ""].sort_values("time", kind="stable")
    keys = ["site", "party", "grain"]
    taken = loads.loc[loads["kind"] == "outbound", [*keys, "time"]].assign(out=lambda sales: sales.index)
    brought = scope.now(loads[loads["ownership"] == "purchased"])[[*keys, "time"]].assign(back=lambda buys: buys.index)
    window = pd.Timedelta(days=scope.rules.round_trip_days)
    pairs = pd.merge_asof(brought, taken, on="time", by=keys, tolerance=window).dropna(subset="out")
    nets = scope.figures.table["net_kg"]
    for (site, _, grain), trips in pairs.groupby(keys):
        out, back = trips["out"].astype(int).unique().tolist(), trips["back"].tolist()
        out_kg, back_kg = nets[out].sum(), nets[back].sum()
        message = Message(
            "findings.round_trip.seen",
            grain=Grain(str(grain)),
            ticket=scope.ticket(out[0]),
            other=scope.ticket(back[0]),
            out=weighed(out_kg),
            back=weighed(back_kg),
            days=Quantity(scope.rules.round_trip_days, "days"),
        )
        yield scope.finding(
            "round_trip",
            "check",
            scope.name(back[0]),
            message,
            rows=[*out, *back],
            name_tickets=True,
            grain=str(grain),
            stake_kg=min(out_kg, back_kg),
            site=str(site),
            grounds={"out": out, "back": back, "days": ()},
        )
