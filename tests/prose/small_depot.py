"""A synthetic depot small enough to check by hand.

Week 42 (12 to 18 October), with week 41 in brackets:

| grain    | bin  | loads   | net t           | moisture % | yuan/t        | out t | opening t | closing t |
|----------|------|---------|-----------------|------------|---------------|-------|-----------|-----------|
| maize    | 1, 2 | 14 (10) | 301.70 (215.50) | 15.2 (15)  | 2,300 (2,320) | 25    | 1,015.50  | 1,292.20  |
| wheat    | 3    | 7 (8)   | 129.50 (148)    | 12.1 (12)  | 2,480 (2,450) | 38    | 648       | 739.50    |
| soybean  | 4    | 3 (6)   | 48.60 (97.20)   | 12.8       | 4,100         |       | 397.20    | 445.80    |
| all      |      | 24 (24) | 479.80 (460.70) |            |               | 63    | 2,060.70  | 2,477.50  |

By day: 77.80, 99.35, 56.25, 61.60, 61.60, 83.15 and 40.05 t. Each load is settled at 99% of its net weight.
"""

from dataclasses import replace
from datetime import datetime, timedelta

from grainweek.facts import Finding
from grainweek.grains import Grain
from grainweek.locales import Message
from grainweek.prose import check
from grainweek.units import Quantity
from grainweek.wording import Wording
from tests.depots import analysis_of, ticket

MONDAY = datetime(2026, 10, 12, 9)


def _loads(grain, bins, net_kg, moisture, price, days, kind="intake"):
    return [
        ticket(
            MONDAY + timedelta(days=day),
            net_kg,
            kind=kind,
            grain=grain,
            bin=bins[index % len(bins)],
            moisture_pct=moisture,
            price=price,
            settled_kg=net_kg * 0.99,
        )
        for index, day in enumerate(days)
    ]


ROWS = [
    *(
        ticket("2026-10-05", kg, kind="opening", grain=grain, bin=name)
        for grain, name, kg in [("maize", "1", 5e5), ("maize", "2", 3e5), ("wheat", "3", 5e5), ("soybean", "4", 3e5)]
    ),
    *_loads("maize", "12", 21_550, 15.0, 2.32, [-7, -7, -6, -5, -4, -4, -3, -2, -1, -1]),
    *_loads("wheat", "3", 18_500, 12.0, 2.45, [-7, -6, -5, -4, -3, -3, -2, -1]),
    *_loads("soybean", "4", 16_200, 12.8, 4.1, [-7, -6, -5, -4, -3, -2]),
    *_loads("maize", "112", 21_550, 15.2, 2.3, [0, 0, 1, 1, 1, 2, 3, 3, 4, 4, 5, 5, 5, 6]),
    *_loads("wheat", "3", 18_500, 12.1, 2.48, range(7)),
    *_loads("soybean", "4", 16_200, 12.8, 4.1, [0, 1, 2]),
    *_loads("maize", "1", 25_000, 14.0, 2.4, [3], "outbound"),
    *_loads("wheat", "3", 19_000, 12.0, 2.55, [1, 4], "outbound"),
]


def _kg(value):
    return Quantity(value, "kg", weighed=True)


def _finding(rule, form, severity, number, grain=None, **values):
    message = Message(f"findings.{rule}.{form}", ticket=Message("findings.ticket", number=number), **values)
    if grain:
        message = Message(message.key, grain=Grain(grain), **message.values)
    return Finding(f"{rule}-{number}", rule, severity, message, tickets=(number,), grain=grain)


FINDINGS = (
    _finding("tare_drift", "light", "check", "A1007", tare=_kg(9260), usual=_kg(10_080), drift=_kg(820)),
    _finding(
        "moisture_outlier",
        "seen",
        "serious",
        "A1019",
        "maize",
        seen=Quantity(21.3, "percent"),
        usual=Quantity(15.3, "percent"),
    ),
)


def depot(findings=(), rows=ROWS, language="zh", **settings):
    analysis = analysis_of(rows, **settings)
    return replace(analysis.book, findings=findings), Wording(language, analysis.settings)


def refusals(text, book, wording, extra=()):
    return [claim for claim in check(text, book, wording, extra) if not claim.ok]
