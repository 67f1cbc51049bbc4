"""Figures as people write them, and whether one agrees with a value at the precision written."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache
from math import log10

from grainweek.locales import vocabulary
from grainweek.prose.checker.lexicon import Lexicon, words
from grainweek.units import WeightUnit
from grainweek.wording import number as rounded

UNREADABLE = "unreadable"
Units = Lexicon[tuple[str, WeightUnit | None]]

# How far, as a part of the figure, "about 2,900" may be from the truth, however round the figure is.
_ROUGH = 0.06
_NEARLY = 0.1
# The last digit of what the report itself prints: 1.148元/斤, 2,895.22吨, 728.50万元, 7.28 million.
_PRINTED_STEPS = (0.001, 0.01, 100, 10_000)

_NUMERALS = "零〇一二两三四五六七八九十百千万亿"
_DIGITS = re.compile(r"\d+(?:[,.]\d+)*|\.\d+")
_GROUPED = re.compile(r"(?:\d+|[1-9]\d{0,2}(?:,\d{3})+)?(?:\.\d+)?")
_CHINESE = re.compile(rf"[{_NUMERALS}]+(?:点[{_NUMERALS}]+)?")
_SMALL = rf"\d+(?:\.\d+)?|[{_NUMERALS}]+(?:点[{_NUMERALS}]+)?"
_PARTS_OF = re.compile(rf"(?P<under>{_SMALL})分之(?P<over>{_SMALL})|(?P<top>[1-9])/(?P<bottom>10|[2-9])(?!\d)")
_TENTHS = re.compile(r"([\d一二两三四五六七八九十](?:\.\d)?)成(?:(半)|([一二三四五六七八九])(?![个车]))?(?![交本])")
_A = re.compile(r"an?(?= )")
_ONE_IN = re.compile(r"one (?:[a-z]+ )?(?:in|out of) (?:every )?")
_LEAD = re.compile(r"([-+]?)((?:us)?[$¥€£]|(?:rmb|cny|usd) ?)?")
_PER = re.compile(r" ?(?:/ ?|per |an? |每|一)")


@dataclass(frozen=True)
class WrittenFigure:
    """`number` is in the unit written, and `step` is its last digit's worth. A weight or a price has a `weight`."""

    number: float
    step: float = 1
    unit: str | None = None
    weight: WeightUnit | None = None
    currency: str | None = None
    sign: int = 0
    fraction: bool = False
    spelled: bool = False
    hedge: str | None = None

    def agrees(self, value: float) -> bool:
        """`value` is in the figure's own unit."""
        gap, slack = value - self.number, 1e-12 * max(1, abs(value))
        exact = self._leeway
        # Halfway between two printed figures, only the report's own rounding is right. Coarser ones may go either way.
        if not self.hedge and self.step in _PRINTED_STEPS and abs(gap) <= exact + slack:
            decimals = -round(log10(self.step))
            return rounded(value, decimals) == rounded(self.number, decimals)
        rough = exact if self.fraction else max(exact, min(self.roundness, _ROUGH * self.number))
        # 两成多 runs up to 三成, and 600多吨 up to 700.
        next_up = 10 if self.fraction else self.roundness
        low, high = {
            None: (-exact, exact),
            "about": (-rough, rough),
            "near": (-max(exact, min(self.roundness, _NEARLY * self.number)), 0 if self.fraction else exact),
            "over": (0, float("inf")),
            "under": (-float("inf"), 0),
            "above": (3 * slack, float("inf")),
            "below": (-float("inf"), -3 * slack),
            "just_over": (0, next_up),
            "just_under": (-min(next_up, 2 * _NEARLY * self.number), 0),
        }[self.hedge]
        return low - slack <= gap <= high + slack

    @property
    def is_bound(self) -> bool:
        return self.hedge in ("over", "under", "above", "below")

    @property
    def roundness(self) -> float:
        """100 for 2,900; the step where there are decimals."""
        size = self.step
        while size >= 1 and self.number and self.number % (size * 10) == 0:
            size *= 10
        return size

    @property
    def _leeway(self) -> float:
        """Half the last digit; but 2万 does not cover all from 1.5万 to 2.5万."""
        if self.fraction:
            return min(5, self.step, max(2, 0.35 * self.number))
        return min(self.step / 2, _ROUGH * self.number) if self.step > 1 else self.step / 2


def read_figure(text: str, start: int, currency: str | None) -> tuple[WrittenFigure, int] | None:
    """The figure that starts here, and its end. A Chinese numeral or `one` is a figure only with a unit."""
    if vague := _lexicon("vague").match(text, start):
        return WrittenFigure(0, unit=UNREADABLE), vague[1]
    if fraction := _fraction(text, start):
        return fraction
    lead = _LEAD.match(text, start)
    assert lead is not None
    found = _digits(text, lead.end()) or (None if lead[0] else _chinese(text, start) or _english(text, start))
    if not found:
        return None
    figure, end = found
    if figure.unit == UNREADABLE:
        return found
    figure = replace(figure, sign={"-": -1, "+": 1}.get(lead[1], 0))
    if lead[2]:
        figure = replace(figure, unit="money", currency=lead[2].strip())
    figure, end = _with_unit(figure, text, end, _units(currency))
    lone = figure.spelled and not figure.unit and (end - start == 1 or text[start:end] == "one")
    return None if lone else (figure, end)


def small_number(text: str) -> float:
    """Digits or Chinese numerals. Raises ValueError."""
    digits = vocabulary("figures")["digits"]
    if text in digits:
        return float(digits[text])
    if text[0].isdigit():
        return float(text)
    import cn2an  # Slow to import, and seldom needed.

    return float(cn2an.cn2an("一" + text if text[0] in "百千万亿" else text, "normal"))


def _digits(text: str, start: int) -> tuple[WrittenFigure, int] | None:
    if not (found := _DIGITS.match(text, start)):
        return None
    if not _GROUPED.fullmatch(found[0]) or len(found[0]) > 24:
        return WrittenFigure(0, unit=UNREADABLE), found.end()
    return WrittenFigure(float(found[0].replace(",", "")), 10 ** -len(found[0].partition(".")[2])), found.end()


def _chinese(text: str, start: int) -> tuple[WrittenFigure, int] | None:
    if not (found := _CHINESE.match(text, start)) or found[0] in "零〇":
        return None
    # A last 万 is left as a scale, so that 三万吨 is as precise as 3万吨.
    written = found[0][0] + found[0][1:].rstrip("万亿")
    try:
        number = small_number(written)
    except (ValueError, OverflowError):
        return WrittenFigure(0, unit=UNREADABLE), found.end()
    return WrittenFigure(number, 10 ** -len(written.partition("点")[2]), spelled=True), start + len(written)


def _english(text: str, start: int) -> tuple[WrittenFigure, int] | None:
    if not (first := _lexicon("numbers").match(text, start)):
        return None
    number, end = first
    second = _lexicon("numbers").match(text, end + 1)
    if second and text[end] == " " and number >= 20 and second[0] < 10:
        number, end = number + second[0], second[1]
    return WrittenFigure(number, spelled=True), end


def _fraction(text: str, start: int) -> tuple[WrittenFigure, int] | None:
    """As a percentage, with the leeway that such a fraction is given as its step."""
    if half := _lexicon("half").match(text, start):
        return _part(1, 2), half[1]
    if found := _TENTHS.match(text, start):
        units = 5 if found[2] else small_number(found[3]) if found[3] else 0
        step = 2.5 if found[2] else 0.5 if units or "." in found[1] else 5
        return WrittenFigure(small_number(found[1]) * 10 + units, step, "percent", fraction=True), found.end()
    if found := _PARTS_OF.match(text, start):
        try:
            over, under = small_number(found["over"] or found["top"]), small_number(found["under"] or found["bottom"])
            step = 10 ** -len(f"{over:g}".partition(".")[2])
            return WrittenFigure(over, step, "percent") if under == 100 else _part(over, under), found.end()
        except (ValueError, ArithmeticError):
            return WrittenFigure(0, unit=UNREADABLE), found.end()
    if (found := _ONE_IN.match(text, start)) and (many := _lexicon("numbers").match(text, found.end())):
        return _part(1, many[0] or 1), many[1]
    count = (1, found.end()) if (found := _A.match(text, start)) else _lexicon("numbers").match(text, start)
    part = count and _lexicon("parts").match(text, count[1] + 1)
    return (_part(count[0], part[0]), part[1]) if count and part else None


def _part(over: float, under: float) -> WrittenFigure:
    percent = 100 * over / under
    return WrittenFigure(percent, max(1.5, 0.12 * percent), "percent", fraction=True)


def _with_unit(figure: WrittenFigure, text: str, end: int, units: Units) -> tuple[WrittenFigure, int]:
    """Read on through 多, scales, the unit and a price's `per` unit: 300多万元, 2.4 million yuan/t."""
    while True:
        at = end + (text[end : end + 1] in (" ", "-"))
        if unit := units.match(text, at):
            break
        if scale := _lexicon("scale").match(text, at):
            number = float(Decimal(repr(figure.number)) * int(scale[0]))
            figure, end = replace(figure, number=number, step=figure.step * scale[0]), scale[1]
        elif text[end : end + 1] in ("多", "余") and (units.match(text, end + 1) or text[end + 1 : end + 2] == "万"):
            figure, end = replace(figure, hedge="just_over"), end + 1
        else:
            break
    if unit:
        (name, weight), stop = unit
        figure, end = replace(figure, unit=name, weight=weight), stop
        if name == "money":
            figure = replace(figure, currency=text[at:stop])
        elif name == "cents":
            figure = replace(figure, number=figure.number / 100, step=figure.step / 100, unit="money")
    per = _PER.match(text, end)
    below = per and units.match(text, per.end())
    if below and below[0][1] and figure.unit in ("money", None):
        return replace(figure, unit="money_per_kg", weight=below[0][1]), below[1]
    return figure, end


@cache
def _units(currency: str | None) -> Units:
    """A currency that has no name of its own goes by its code."""
    weights = [(word, ("kg", unit)) for unit, names in vocabulary("units").items() for word in (unit, *names)]
    others = [(word, (unit, None)) for unit, names in vocabulary("figures")["unit"].items() for word in words(names)]
    return Lexicon([*weights, *others, *([(currency.lower(), ("money", None))] if currency else [])])


@cache
def _lexicon(name: str) -> Lexicon[float]:
    listed = vocabulary("figures")[name]
    if isinstance(listed, str):
        return Lexicon((word, 0) for word in words(listed))
    return Lexicon(
        (word + ending, value) for word, value in listed.items() for ending in ("", "s")[: 1 + (name == "parts")]
    )
