"""The charts, as data. The page draws them as SVG, and Word and Excel as their own."""

from collections.abc import Sequence
from colorsys import hls_to_rgb
from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from grainweek.facts import ALL, Fact, FactBook, Subject
from grainweek.grains import UNSPECIFIED
from grainweek.report.document import Chart, Series
from grainweek.report.tables import day_name, planned, subject_name
from grainweek.units import Quantity
from grainweek.wording import Wording, number

# From the colour-blind-safe palettes of Okabe and Ito (the commonest grains) and of Paul Tol.
_GRAIN_COLOURS = {
    "maize": "E69F00",
    "wheat": "0072B2",
    "soybean": "009E73",
    "paddy": "56B4E9",
    "indica": "D55E00",
    "japonica": "CC79A7",
    "barley": "332288",
    "sorghum": "882255",
    "oats": "999933",
    "rye": "661100",
    "canola": "F0E442",
    "millet": "DDCC77",
    "buckwheat": "AA4499",
    "sunflower": "117733",
    "peanut": "44AA99",
}
_OTHER_COLOURS = ("6699CC", "997700", "994455", "004488", "EE99AA", "555555", "77AADD", "AAAA00")
ALL_GRAINS = "4B6A75"
_REFERENCE = "C5CCCF"
_GOLDEN_TURN = 0.618
_MOST_GAUGES = 12


class _Gauge(NamedTuple):
    subject: Subject
    level: Fact | None
    reference: Fact | None
    share: Fact | None = None  # the level as a share of the reference


def colour(grain: str | None, book: FactBook) -> str:
    """A known grain has the same one in every report. No two grains of a report share one."""
    if grain is None or grain == UNSPECIFIED:
        return ALL_GRAINS
    others = sorted(
        str(each.grain) for each in book.subjects("intake", "grain", "cumulative") if each.grain not in _GRAIN_COLOURS
    )
    if grain in _GRAIN_COLOURS:
        return _GRAIN_COLOURS[grain]
    place = others.index(grain) if grain in others else len(others) + crc32(grain.encode(errors="replace")) % 100
    if place < len(_OTHER_COLOURS):
        return _OTHER_COLOURS[place]
    return "".join(f"{round(255 * part):02X}" for part in hls_to_rgb(place * _GOLDEN_TURN % 1, 0.45, 0.5))


def charts(book: FactBook, words: Wording) -> list[Chart]:
    drawn = (draw(book, words) for draw in (_daily, _trend, _moisture, _capacity, _plan))
    return [chart for chart in drawn if chart]


def _daily(book: FactBook, words: Wording) -> Chart | None:
    days = book.period.days()
    names = [day_name("short_day", day, words) for day in days]
    return _stacks("daily", "grain+day", [Subject(day=day) for day in days], names, book, words)


def _trend(book: FactBook, words: Wording) -> Chart | None:
    weeks = book.subjects("intake", "week")
    names = [words.say("report.short_week", week=each.week.start.isocalendar().week) for each in weeks if each.week]
    return _stacks("trend", "grain+week", weeks, names, book, words)


def _stacks(
    name: str, kind: str, times: Sequence[Subject], names: Sequence[str], book: FactBook, words: Wording
) -> Chart | None:
    totals = [book.get("intake", "net", time) for time in times]
    if len(times) < 2 or not any(total and total.value for total in totals):
        return None
    present = [*book.subjects("intake", "grain"), *book.subjects("intake", kind)]
    series = []
    grains = list(dict.fromkeys(subject.grain for subject in present))
    units = {words.shown(Quantity(0, "kg", grain)).unit for grain in grains}
    for grain in grains:
        facts = [book.get("intake", "net", replace(time, grain=grain)) for time in times]
        values = [_height(fact, words, grain if len(units) == 1 else None) for fact in facts]
        if any(values):
            series.append(
                Series(subject_name(Subject(grain=grain), words), values, [colour(grain, book)] * len(values))
            )
    labels = [
        _rounded(sum(each.values[at] or 0 for each in series)) if total else "" for at, total in enumerate(totals)
    ]
    unit = units.pop() if len(units) == 1 else words.shown(Quantity(0, "kg")).unit
    return Chart("stacks", words.say(f"report.chart.{name}"), unit, names, series, labels)


def _moisture(book: FactBook, words: Wording) -> Chart | None:
    rows = [
        _Gauge(subject, mean, book.get("intake", "base_moisture", subject))
        for subject in book.subjects("intake", "grain")
        if (mean := book.get("intake", "moisture", subject))
    ]
    return _gauges("moisture", ("moisture", "base_moisture"), rows, book, words)


def _capacity(book: FactBook, words: Wording) -> Chart | None:
    """By bin where they fit, else by site, else the fullest bins."""
    bins, sites, depot = (
        [
            _Gauge(subject, book.get("stock", "closing", subject), book.get("stock", "capacity", subject), used)
            for subject in book.subjects("stock", kind)
            if (used := book.get("stock", "capacity_used", subject))
        ]
        for kind in ("bin", "site", "all")
    )
    rows = sites if len(bins) > _MOST_GAUGES and len(sites) > 1 else bins or sites or depot
    if len(rows) <= _MOST_GAUGES:
        return _gauges("capacity", ("closing", "capacity"), rows, book, words)
    fullest = sorted(rows, key=lambda row: row.share.value if row.share else 0, reverse=True)
    return _gauges("fullest", ("closing", "capacity"), fullest, book, words)


def _plan(book: FactBook, words: Wording) -> Chart | None:
    subjects = planned(book)
    rows = [
        _Gauge(
            subject,
            book.get(book.purchases, "net", subject, "cumulative"),
            *(book.get("intake", name, subject, "cumulative") for name in ("plan", "plan_progress")),
        )
        for subject in [subject for subject in subjects if subject != ALL] or subjects
    ]
    return _gauges("plan", ("bought", "plan"), rows, book, words)


def _gauges(
    name: str, columns: tuple[str, str], rows: Sequence[_Gauge], book: FactBook, words: Wording
) -> Chart | None:
    rows = rows[:_MOST_GAUGES]
    reference = next((row.reference for row in rows if row.reference), None)
    if reference is None:
        return None
    own, against = (words.say(f"report.column.{column}") for column in columns)
    colours = [colour(row.subject.grain or row.subject.family, book) for row in rows]
    series = [
        Series(own, [_height(row.level, words) for row in rows], colours),
        Series(against, [_height(row.reference, words) for row in rows], [_REFERENCE] * len(rows)),
    ]
    unit = words.shown(Quantity(0, reference.unit)).unit
    names = [subject_name(row.subject, words) for row in rows]
    return Chart("gauges", words.say(f"report.chart.{name}"), unit, names, series, [_label(row, words) for row in rows])


def _label(row: _Gauge, words: Wording) -> str:
    level, reference, share = (
        words.figure(fact.quantity) if fact else "" for fact in (row.level, row.reference, row.share)
    )
    if share:
        return words.say("report.chart.share_of", share=share, whole=reference)
    return words.say("report.chart.against_base", level=level, base=reference) if reference else level


def _height(fact: Fact | None, words: Wording, grain: str | None = None) -> float | None:
    """With no grain named, all grains share one unit, as they must on one axis."""
    return words.shown(Quantity(fact.value, fact.unit, grain)).value if fact else None


def _rounded(value: float) -> str:
    return number(value, 0 if abs(value) >= 100 else 1)
