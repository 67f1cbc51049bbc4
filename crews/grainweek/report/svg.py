"""Where the marks of a chart go. Widths are percentages and heights pixels, so text keeps its size on a phone."""

import math
from dataclasses import dataclass

from grainweek.report.document import Chart
from grainweek.wording import number

TOP = 18  # room for a total over the tallest stack
PLOT_HEIGHT = 150
_MOST_NAMES = 8
_BAR_SHARE = 0.62
_WIDEST_BAR = 12


@dataclass(frozen=True)
class StackSegment:
    y: float
    height: float
    colour: str
    tip: str


@dataclass(frozen=True)
class Stack:
    """`name` and `total` are blank where there is no room for them."""

    middle: float
    width: float
    top: float
    blocks: list[StackSegment]
    name: str
    total: str


@dataclass(frozen=True)
class Gauge:
    name: str
    label: str
    colour: str
    level: float
    reference: float | None


def stacks(chart: Chart) -> tuple[list[Stack], list[tuple[float, str]]]:
    """The stacks, and the height and text of each grid line. Reversals can take a stack below zero."""
    columns = [[series.values[at] or 0 for series in chart.series] for at in range(len(chart.categories))]
    highest = max(sum(value for value in column if value > 0) for column in columns)
    lowest = min(sum(value for value in column if value < 0) for column in columns)
    step = _round_step((highest - lowest) / 4)
    first, last = math.floor(lowest / step), math.ceil(highest / step)

    def y(value: float) -> float:
        return round(TOP + PLOT_HEIGHT * (last - value / step) / (last - first), 1)

    slot = 100 / len(columns)
    every = math.ceil(len(columns) / _MOST_NAMES)
    drawn = []
    for at, (column, name) in enumerate(zip(columns, chart.categories, strict=True)):
        ends = {True: 0.0, False: 0.0}
        blocks = []
        for value, series in zip(column, chart.series, strict=True):
            if value:
                start = ends[value > 0]
                ends[value > 0] += value
                upper, lower = sorted((y(start), y(start + value)))
                tip = f"{name} {series.name} {number(value, 2)} {chart.unit}"
                blocks.append(StackSegment(upper, round(lower - upper, 1), series.colours[at], tip))
        width = min(slot * _BAR_SHARE, _WIDEST_BAR)
        named = at % every == every // 2
        total = chart.labels[at] if every == 1 else ""
        drawn.append(Stack(slot * (at + 0.5), width, y(ends[True]), blocks, name if named else "", total))
    return drawn, [(y(line * step), f"{line * step:,.12g}") for line in range(first, last + 1)]


def gauges(chart: Chart) -> list[Gauge]:
    levels, references = chart.series
    most = max(value or 0 for value in (*levels.values, *references.values)) or 1
    rows = zip(chart.categories, chart.labels, levels.colours, levels.values, references.values, strict=True)
    return [
        Gauge(name, label, colour, max(level or 0, 0) / most * 100, reference and reference / most * 100)
        for name, label, colour, level, reference in rows
    ]


def _round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least or 1))
    return next(power * factor for factor in (1, 2, 2.5, 5, 10) if power * factor >= least)
