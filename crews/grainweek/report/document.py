"""The report as its reader meets it, already worded. Markdown, HTML, Word and Excel only lay it out."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby
from operator import itemgetter
from typing import Literal, NamedTuple
from unicodedata import east_asian_width

from grainweek.analysis import Analysis
from grainweek.analysis.clearances import FindingList
from grainweek.facts import Fact, Severity
from grainweek.report.links import DocumentLink
from grainweek.wording import Wording, number

_BULLET = re.compile(r"\s*[-*•] +")


@dataclass(frozen=True, slots=True)
class Figure:
    """Words that stand for a fact, or in prose for something worked out from several. A page lets the reader open it.

    `verdict` is the checker's: it gives the exact values, which prose may have rounded.
    """

    text: str
    facts: tuple[Fact, ...]
    verdict: str = ""

    def __str__(self) -> str:
        return self.text


Line = Sequence[str | Figure]


def plain(line: Iterable[str | Figure]) -> str:
    return "".join(map(str, line))


@dataclass(frozen=True, slots=True)
class Number:
    """A figure in a table. It has a unit of its own only where its column mixes units."""

    value: float
    decimals: int = 0
    unit: str = ""
    signed: bool = False
    fact: Fact | None = field(default=None, compare=False)

    def __str__(self) -> str:
        digits = number(self.value, self.decimals)
        if self.decimals and "." not in digits:
            digits += "." + "0" * self.decimals
        sign = "+" if self.signed and round(self.value, self.decimals) > 0 else ""
        if self.unit.startswith(("$", "€", "£")):
            return f"{'-' if digits[0] == '-' else sign}{self.unit[0]}{digits.lstrip('-')}{self.unit[1:]}"
        return f"{sign}{digits} {self.unit}".rstrip()


@dataclass(frozen=True, slots=True)
class DayCell:
    date: date
    text: str

    def __str__(self) -> str:
        return self.text


Cell = str | Number | DayCell | None
UNKNOWN = "—"


def cell_text(cell: Cell) -> str:
    return UNKNOWN if cell is None else str(cell)


def text_width(text: str) -> int:
    """In digits: a Chinese character is as wide as two."""
    return len(text) if text.isascii() else len(text) + sum(east_asian_width(char) in "WF" for char in text)


@dataclass(frozen=True)
class TableColumn:
    name: str
    unit: str = ""
    numeric: bool = False

    def heading(self, words: Wording) -> str:
        return words.say("report.with_unit", name=self.name, unit=self.unit) if self.unit else self.name


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[TableColumn]
    rows: Sequence[Sequence[Cell]]
    total: Sequence[Cell] | None = None
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class Series:
    """`colours` has one colour for each value."""

    name: str
    values: Sequence[float | None]
    colours: Sequence[str]


@dataclass(frozen=True)
class Chart:
    """`stacks` piles its series over time. `gauges` sets one series against a second, such as capacity.

    `labels` puts each category's figures into words.
    """

    kind: Literal["stacks", "gauges"]
    title: str
    unit: str
    categories: Sequence[str]
    series: Sequence[Series]
    labels: Sequence[str]


@dataclass(frozen=True)
class Headline:
    label: str
    value: Figure
    number: Number
    change: Line


@dataclass(frozen=True)
class Prose:
    """`runs` is the whole text, line breaks and all."""

    title: str
    runs: Line
    byline: str

    @property
    def blocks(self) -> list[tuple[bool, list[Line]]]:
        """The lines in groups: each says whether its lines are the points of a list, or paragraphs."""
        lines: list[list[str | Figure]] = [[]]
        for run in self.runs:
            first, *rest = run.split("\n") if isinstance(run, str) else [run]
            lines[-1].append(first)
            lines.extend([text] for text in rest)
        marked = [_without_bullet(line) for line in lines if plain(line).strip()]
        return [(listed, [line for _, line in group]) for listed, group in groupby(marked, key=itemgetter(0))]


def _without_bullet(line: Line) -> tuple[bool, Line]:
    first, *rest = line
    bullet = _BULLET.match(first) if isinstance(first, str) else None
    return (True, [str(first)[bullet.end() :], *rest]) if bullet else (False, line)


@dataclass(frozen=True)
class Item:
    """A finding, worded. `details` are its stake, what to check, tickets, rows and id, each with its label."""

    number: int
    severity: Severity
    badge: str
    title: str
    seen: Line
    details: Sequence[tuple[str, Line]]

    @property
    def heading(self) -> str:
        return f"{self.badge} · {self.title}"


@dataclass(frozen=True)
class DocumentPart:
    """What stands under one heading after the roles' sections."""

    key: str
    title: str
    lead: Sequence[str] = ()
    items: Sequence[Item] = ()
    tables: Sequence[Table] = ()


class WordedNotice(NamedTuple):
    text: str
    needs_look: bool
    for_director: bool


@dataclass(frozen=True)
class Document:
    """In reading order. `words` and `analysis` serve a format's own additions, such as the rows behind a figure."""

    words: Wording
    analysis: Analysis
    title: str
    period: str
    notices: Sequence[WordedNotice]
    findings: FindingList
    links: Sequence[DocumentLink]
    summary: Prose | None
    urgent: Sequence[Item]
    urgent_note: str
    headlines: Sequence[Headline]
    charts: Sequence[Chart]
    sections: Sequence[Prose]
    parts: Sequence[DocumentPart]
    colophon: str

    def heading(self, column: TableColumn) -> str:
        return column.heading(self.words)

    def chart_title(self, chart: Chart) -> str:
        return self.heading(TableColumn(chart.title, chart.unit))
