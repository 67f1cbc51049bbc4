"""Numbers as people type them: 17,490 · 17.490,5 · ９３００ · 9.3吨 · ¥2.29 · (60) · 14.8%."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, partial
from typing import Literal

import numpy as np
import pyarrow as pa

from grainweek.ledger.grid import UNCALCULATED, Column, Floats, Ints, Mask
from grainweek.ledger.values.words import plain, row_words, unit_names
from grainweek.locales import vocabulary
from grainweek.units import KG_PER, KG_PER_POUND

# Kilograms in each unit that a ledger may use. A bushel is absent: its weight depends on the grain.
KG_IN = {**KG_PER, "short_ton": 2000 * KG_PER_POUND, "cwt": 100 * KG_PER_POUND}
UNITS = (*KG_IN, "bu")
# What may be typed after a number. `blank` is an empty cell, or a word that stands for one.
MARKS = ("", "blank", "%", *UNITS)
# Which sign comes before the decimals. A stored number always has a point, even beside typed commas.
Style = Literal["point", "comma", "comma_or_stored"]

EITHER_WAY = r"^-?[1-9]\d{0,2}[.,]\d{3}$"
# These name no digit, which would make them slow to search for. A leading zero is looked for apart.
_SHOWS_COMMA = r"^\D{0,3}(?:\d+,(?:\d{1,2}|\d{4,})|\d{4,},\d+|[\d.]+\.\d{3},\d+|\d+(?:\.\d{3}){2,})\D{0,4}$"
_SHOWS_POINT = r"^\D{0,3}(?:\d+\.(?:\d{1,2}|\d{4,})|\d{4,}\.\d+|[\d,]+,\d{3}\.\d+|\d+(?:,\d{3}){2,})\D{0,4}$"
_LARGEST = 1e13
_SAMPLE = 2000


@dataclass(frozen=True)
class Numbers:
    values: Floats
    marks: Ints

    def marked(self, mark: str) -> Mask:
        return np.asarray(self.marks == MARKS.index(mark))

    @property
    def known(self) -> Mask:
        return ~np.isnan(self.values)

    @property
    def unreadable(self) -> Mask:
        return ~self.known & ~self.marked("blank")


def read_numbers(column: Column, style: Style = "point") -> Numbers:
    return column.once(("numbers", style), lambda: _read_numbers(column, style))


def _read_numbers(column: Column, style: Style) -> Numbers:
    bare = column.texts_matching(r"^-?\d{1,13}$" if style == "comma" else r"^-?\d{1,13}(\.\d+)?$")
    values, marks, others = np.empty(len(bare)), np.zeros(len(bare), np.int8), np.flatnonzero(~bare)
    values[bare] = (column.texts.filter(bare) if len(others) else column.texts).cast(pa.float64()).to_numpy()
    if len(others):
        typed = [read_number(text, style) for text in column.texts.take(others).to_pylist()]
        values[others], marks[others] = [value for value, _ in typed], [MARKS.index(mark) for _, mark in typed]
    return Numbers(values.take(column.codes), marks.take(column.codes))


def typical(values: Floats) -> float:
    """The median size of those that are known and not zero, else NaN."""
    sizes = np.sort(np.abs(values[np.abs(values) > 0]))  # far quicker than np.median
    return float(sizes[(len(sizes) - 1) // 2] + sizes[len(sizes) // 2]) / 2 if len(sizes) else np.nan


def ratio(above: Floats, below: Floats) -> Floats:
    return above / np.where(below == 0, np.nan, below)


def shown_style(columns: Iterable[Column]) -> Style | None:
    """The style that the columns' unambiguous numbers show, if they have any."""
    shown = [column.once("styles", partial(_styles_shown, column)) for column in columns]
    comma, point = sum(commas for commas, _ in shown), sum(points for _, points in shown)
    return None if not comma + point else "comma" if comma > point else "point"


def _styles_shown(column: Column) -> tuple[int, int]:
    """How many of its first texts show a decimal comma, and how many a point."""
    sample = column if len(column.texts) <= _SAMPLE else Column(np.arange(_SAMPLE), column.texts[:_SAMPLE])

    def count(sign: str, pattern: str) -> int:
        shows = sample.texts_matching(pattern)
        if sample.texts_matching(rf"{sign}\d{{3}}").any():  # 0,125 is no thousand
            shows = shows | sample.texts_matching(rf"^\D{{0,3}}0{sign}\d+\D{{0,4}}$")
        return int(np.count_nonzero(shows))

    return count(",", _SHOWS_COMMA), count(r"\.", _SHOWS_POINT)


def read_number(text: str, style: Style = "point") -> tuple[float, str]:
    """The value, NaN where there is none, and the mark typed with it."""
    word = plain(text).lstrip("'").replace("−", "-").replace("–", "-").replace("。", ".")
    if not word or word in row_words("blank") or text == UNCALCULATED:
        return math.nan, "blank"
    found = _pattern().fullmatch(word)
    if not found or bool(found["open"]) != bool(found["close"]):
        return math.nan, ""
    mark = "%" if found["mark"] == "%" else unit_names().get(found["mark"] or "", "")
    value = _value(found["digits"], style) * (10_000 if found["myriad"] else 1)
    if not value < _LARGEST:
        return math.nan, ""
    return -value if found["minus"] or found["late_minus"] or found["last_minus"] or found["open"] else value, mark


def _value(digits: str, style: Style) -> float:
    if re.fullmatch(EITHER_WAY, digits):
        grouped = style == "point" if "," in digits else style == "comma"
        return float(re.sub("[.,]", "" if grouped else ".", digits))
    if re.fullmatch(r"(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d{1,2})?", digits, re.ASCII):
        return float(digits.replace(",", "."))
    found = re.fullmatch(r"(\d{1,3}([., '’])(?:\d{2,3}\2)*\d{3})(?:(?!\2)[.,](\d*))?", digits, re.ASCII)
    return float(f"{found[1].replace(found[2], '')}.{found[3] or 0}") if found else math.nan


@cache
def _pattern() -> re.Pattern[str]:
    words = vocabulary("headers")
    money = "|".join(re.escape(name) for names in words["currencies"].values() for name in names)
    units = "|".join(map(re.escape, sorted(unit_names(), key=len, reverse=True)))
    return re.compile(
        rf"(?:{money})? ?(?P<open>\()?(?:(?P<minus>-)|\+)? ?(?:{money})? ?(?P<late_minus>-)?"
        rf"(?P<digits>[\d.,](?:[\d., '’]*[\d.])?(?:e[+-]?\d+)?) ?(?P<myriad>{words['ten_thousand']})?(?:{money})? ?"
        rf"(?:/? ?(?P<mark>%|{units})\.?|g/l|[uμm]g/kg|pp[bm])?(?P<last_minus>-)?(?P<close>\))?"
    )
