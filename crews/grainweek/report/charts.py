"""The charts, as data. The page draws them as SVG, and Word and Excel as their own."""

from collections.abc import Sequence
from dataclasses import replace
from zlib import crc32

from grainweek.facts import ALL, Fact, FactBook, Subject
from grainweek.locales import entry
from grainweek.report.document import Chart, Series
from grainweek.report.tables import planned, subject_name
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
_ALL_GRAINS = "4B6A75"
_REFERENCE = "C5CCCF"
_MOST_GAUGES = 12


def colour(grain: str | None) -> str:
    """The same in every report, whichever other grains it has."""
    if grain is None:
        return _ALL_GRAINS
    return _GRAIN_COLOURS.get(grain) or _OTHER_COLOURS[crc32(grain.encode(errors="replace")) % len(_OTHER_COLOURS)]


def charts(book: FactBook, words: Wording) -> list[Chart]:
    drawn = (draw(book, words) for draw in (_daily, _trend, _moisture, _capacity, _plan))
    return [chart for chart in drawn if chart]


def _daily(book: FactBook, words: Wording) -> Chart | None:
    days = book.period.days()
    names = [words.say("report.short_day", month=day.month, day=day.day, mon=_month(day.month, words)) for day in days]
    return _stacks("daily", "grain+day", [Subject(day=day) for day in days], names, book, words)


def _trend(book: FactBook, words: Wording) -> Chart | None:
    weeks = book.subjects("intake", "week")
    names = [words.say("report.short_week", week=each.week.start.isocalendar().week) for each in weeks if each.week]
    return _stacks("trend", "grain+week", weeks, names, book, words)


def _month(month: int, words: Wording) -> str:
    return str(entry(words.language, "common.months")[month - 1][:3])


def _stacks(
    name: str, kind: str, times: Sequence[Subject], names: Sequence[str], book: FactBook, words: Wording
) -> Chart | None:
    totals = [book.get("intake", "net", time) for time in times]
    if len(times) < 2 or not any(total and total.value for total in totals):
        return None
    present = [*book.subjects("intake", "grain"), *book.subjects("intake", kind)]
    series = []
    for grain in dict.fromkeys(subject.grain for subject in present):
        values = [_height(book.get("intake", "net", replace(time, grain=grain)), words) for time in times]
        if any(values):
            series.append(Series(subject_name(Subject(grain=grain), words), values, [colour(grain)] * len(values)))
    labels = [_rounded(_height(total, words)) for total in totals]
    return Chart(
        "stacks", words.say(f"report.chart.{name}"), words.shown(Quantity(0, "kg")).unit, names, series, labels
    )


def _moisture(book: FactBook, words: Wording) -> Chart | None:
    pairs = [
        (mean, book.get("intake", "base_moisture", subject))
        for subject in book.subjects("intake", "grain")
        if (mean := book.get("intake", "moisture", subject))
    ]
    return _gauges("moisture", ("moisture", "base_moisture"), [(mean, base, None) for mean, base in pairs], words)


def _capacity(book: FactBook, words: Wording) -> Chart | None:
    """By bin where they fit, else by site, else the fullest bins."""
    bins, sites, depot = (
        [
            (stock, book.get("stock", "capacity", subject), used)
            for subject in book.subjects("stock", kind)
            if (used := book.get("stock", "capacity_used", subject))
            and (stock := book.get("stock", "closing", subject))
        ]
        for kind in ("bin", "site", "all")
    )
    rows = sites if len(bins) > _MOST_GAUGES and len(sites) > 1 else bins or sites or depot
    if len(rows) > _MOST_GAUGES:
        return _gauges("fullest", ("closing", "capacity"), sorted(rows, key=lambda row: -row[2].value), words)
    return _gauges("capacity", ("closing", "capacity"), rows, words)


def _plan(book: FactBook, words: Wording) -> Chart | None:
    subjects = planned(book)
    rows = [
        (done, *(book.get("intake", measure, subject, "cumulative") for measure in ("plan", "plan_progress")))
        for subject in [subject for subject in subjects if subject != ALL] or subjects
        if (done := book.get("intake", "net", subject, "cumulative"))
    ]
    return _gauges("plan", ("cumulative", "plan"), [(done, plan, share) for done, plan, share in rows], words)


def _gauges(
    name: str, columns: tuple[str, str], rows: Sequence[tuple[Fact, Fact | None, Fact | None]], words: Wording
) -> Chart | None:
    """Each row has a level, what it is set against, and the one as a share of the other."""
    rows = rows[:_MOST_GAUGES]
    if not any(reference for _, reference, _ in rows):
        return None
    levels = [level for level, _, _ in rows]
    own, against = (words.say(f"report.column.{column}") for column in columns)
    colours = [colour(level.subject.grain or level.subject.family) for level in levels]
    series = [
        Series(own, [_height(level, words) for level in levels], colours),
        Series(against, [_height(reference, words) for _, reference, _ in rows], [_REFERENCE] * len(rows)),
    ]
    labels = [_gauge_label(*row, words) for row in rows]
    unit = words.shown(Quantity(0, levels[0].unit)).unit
    names = [subject_name(level.subject, words) for level in levels]
    return Chart("gauges", words.say(f"report.chart.{name}"), unit, names, series, labels)


def _gauge_label(level: Fact, reference: Fact | None, share: Fact | None, words: Wording) -> str:
    if reference is None:
        return words.figure(level.quantity)
    if share is None:
        return words.say("report.chart.against_base", level=level.quantity, base=reference.quantity)
    return words.say("report.chart.share_of", share=share.quantity, whole=reference.quantity)


def _height(fact: Fact | None, words: Wording) -> float | None:
    """With no grain named, all grains share one unit, as they must on one axis."""
    return fact and words.shown(Quantity(fact.value, fact.unit)).value


def _rounded(value: float | None) -> str:
    return "" if value is None else number(value, 0 if abs(value) >= 100 else 1)
