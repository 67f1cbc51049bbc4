"""Checks on a vehicle's visits. They name tickets, never plates."""

from collections.abc import Iterator

import pandas as pd

from grainweek.analysis.checks.scope import Grounds, Row, Scope, alike, weighed
from grainweek.facts import Finding
from grainweek.units import Quantity

# With this many visits a second usual tare shows, as of a truck that sometimes pulls a trailer.
_MANY_VISITS = 8
_LEAST_DRIFT_KG = 100
_SHORTEST_PLATE = 6


def tare_drift(scope: Scope) -> Iterator[Finding]:
    """A truck that weighs out lighter than usual is paid for grain it never brought."""
    rules, visits = scope.rules, _with_plates(scope.recent)
    visits = visits[visits["tare_kg"] > 0]
    tare = visits["tare_kg"]
    own, anywhere = _usual_tares(visits, ["site", "vehicle"]), _usual_tares(visits, ["vehicle"])
    # A truck that is new to a site has its tare from the others, if they agree. A short fleet number may be another.
    has_plate = visits["vehicle"].str.len() >= _SHORTEST_PLATE
    visitor = (
        has_plate & (own["count"] < rules.tare_visits) & (anywhere["high"] - anywhere["low"] <= rules.tare_drift_kg)
    )
    known = own.mask(visitor, anywhere, axis=0)
    usual, count = known["usual"], known["count"]
    drift = (tare - tare.clip(known["low"], known["high"]).where(count >= _MANY_VISITS, usual)).abs()
    percent = 100 * drift / usual
    # 300 kg is a fifth of a farm trailer, so a large share of a small tare counts too.
    far = ((drift > rules.tare_drift_kg) & (percent > rules.tare_drift_pct)) | (
        (drift > _LEAST_DRIFT_KG) & (percent > rules.tare_drift_small_pct)
    )
    hits = visits.assign(visitor=visitor, usual=usual, stake_kg=(tare - usual).abs())[
        far & (count >= rules.tare_visits)
    ]

    def grounds(row: Row) -> Grounds:
        same = (
            visits.index[visits["vehicle"] == row["vehicle"]].tolist()
            if row["visitor"]
            else alike(visits, row, "vehicle")
        )
        return {"usual": same, "drift": same}

    return scope.about_tickets(
        "tare_drift",
        "check",
        scope.now(hits),
        lambda row: {
            "variant": "light" if row["tare_kg"] < row["usual"] else "heavy",
            "tare": weighed(row["tare_kg"]),
            "usual": weighed(row["usual"]),
            "drift": weighed(row["stake_kg"]),
        },
        grounds,
    )


def _usual_tares(visits: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    tares = visits.groupby(keys)["tare_kg"]
    shares = {"low": 0.25, "usual": 0.5, "high": 0.75}
    return pd.DataFrame(
        {
            "count": tares.transform("size"),
            **{name: tares.transform("quantile", share) for name, share in shares.items()},
        }
    )


def repeated_weighing(scope: Scope) -> Iterator[Finding]:
    """The same gross and tare for one truck on one day. Over weeks, or in net alone, that recurs by chance."""
    visits = _with_plates(scope.loads)
    visits = _after_previous(visits[visits["gross_kg"] > 0], ["site", "kind", "vehicle", "day", "gross_kg", "tare_kg"])
    return scope.about_tickets(
        "repeated_weighing",
        "serious",
        visits,
        lambda row: {"gross": weighed(row["gross_kg"]), "tare": weighed(row["tare_kg"])},
    )


def quick_return(scope: Scope) -> Iterator[Finding]:
    """No truck unloads, leaves and comes back full within minutes."""
    visits = _after_previous(_timed(_with_plates(scope.recent)), ["site", "kind", "vehicle"])
    limit = scope.rules.quick_return_minutes
    return scope.about_tickets(
        "quick_return",
        "check",
        scope.now(visits[visits["minutes"] <= limit]),
        lambda row: {"minutes": Quantity(row["minutes"], "minutes"), "limit": Quantity(limit, "minutes")},
        lambda _: {"limit": ()},
    )


def off_hours(scope: Scope) -> Iterator[Finding]:
    """Only where hours are set: harvest runs all night."""
    opens, closes = (clock.strip() for clock in (scope.settings.hours or "").split("-"))
    start, end = (pd.Timedelta(f"{clock}:00") for clock in (opens, closes))
    loads = _timed(scope.loads)
    clock = (loads["time"] - loads["day"]).dt.floor("min")
    is_open = clock.between(start, end) if start < end else (clock >= start) | (clock <= end)
    return scope.about_tickets(
        "off_hours",
        "check",
        loads.assign(stake_kg=loads["net_kg"])[~is_open],
        lambda row: {"time": f"{row['time']:%H:%M}", "opens": opens, "closes": closes},
    )


def _with_plates(loads: pd.DataFrame) -> pd.DataFrame:
    return loads[loads["vehicle"] != ""]


def _timed(loads: pd.DataFrame) -> pd.DataFrame:
    return loads[loads["time"] != loads["day"]]


def _after_previous(visits: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    """Visits that follow another with the same keys: that `other` one, and the minutes between."""
    ordered = visits[[*keys, "time"]].assign(other=visits.index).sort_values("time", kind="stable")
    previous = ordered.groupby(keys)[["other", "time"]].shift().dropna(subset="time")
    later = visits.loc[previous.index]
    minutes = (later["time"] - previous["time"]).dt.total_seconds() / 60
    return later.assign(other=previous["other"], minutes=minutes, stake_kg=later["net_kg"])
