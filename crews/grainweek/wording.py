"""Messages, figures, dates and names in the reader's language and the depot's units."""

import re
from dataclasses import dataclass, field
from datetime import date
from decimal import ROUND_HALF_UP, Decimal

from grainweek.facts import Finding
from grainweek.grains import Bin, Grain
from grainweek.locales import Language, Message, entry
from grainweek.period import Period
from grainweek.problems import Place, Problem
from grainweek.settings import Settings
from grainweek.units import KG_PER, Quantity, WeightUnit

_WEIGHT_DECIMALS = {"kg": 1, "t": 2, "jin": 0, "wan_jin": 2, "lb": 0, "bu": 2}
_PRICE_DECIMALS = {"kg": 3, "t": 2, "jin": 3, "wan_jin": 0, "lb": 4, "bu": 2}
_OTHER_DECIMALS = {"money": 2, "percent": 2, "points": 2, "number": 4, "ug_per_kg": 2, "mg_per_kg": 3}


@dataclass(frozen=True)
class Shown:
    """A figure converted to the unit that the reader sees."""

    value: float
    decimals: int
    unit: str


@dataclass(frozen=True)
class Wording:
    language: Language
    settings: Settings = field(default_factory=Settings)

    def say(self, key: str, /, **values: object) -> str:
        """Fill in a template from locales/. One with `one` and `other` forms is chosen by `count`."""
        template = entry(self.language, key)
        if isinstance(template, dict):
            count = values["count"]
            template = template["one" if getattr(count, "value", count) == 1 else "other"]
        return str(template).format_map({name: self.text(value) for name, value in values.items()})

    def text(self, value: object) -> str:
        """Word anything that a message may hold. Numbers stay bare, as befits a row number or a year."""
        match value:
            case Message():
                return self.say(value.key, **value.values)
            case Quantity():
                return self.figure(value)
            case Grain():
                return self.grain(value.key)
            case Bin():
                return self.bin(value.name, value.site)
            case Period():
                return self.dates(value)
            case date():
                return self.day(value)
            case Place():
                return self._place(value)
            case Problem(place=None):
                return self.text(value.message)
            case Problem():
                return self.say("common.at_place", place=value.place, text=value.message)
            case Finding():
                return self.say("common.finding", seen=value.message, advice=value.advice)
            case list() | tuple():
                return self.say("common.list_separator").join(map(self.text, value))
        return str(value)

    def figure(self, quantity: Quantity) -> str:
        shown = self.shown(quantity)
        digits = number(shown.value, shown.decimals)
        if quantity.unit == "loads" and digits == "1":
            return self.say("common.one_load")
        if not shown.unit or shown.unit == "%":
            return digits + shown.unit
        if shown.unit[0] in "$€£":
            return f"{'-' * digits.startswith('-')}{shown.unit[0]}{digits.lstrip('-')}{shown.unit[1:]}"
        return self.say("common.figure", number=digits, unit=shown.unit)

    def shown(self, quantity: Quantity) -> Shown:
        units = self.settings.report_units
        if quantity.unit == "kg":
            unit, kg = self._weight_unit(self._scale_unit if quantity.weighed else units.weight, quantity.grain)
            return Shown(quantity.value / kg, _WEIGHT_DECIMALS[unit], self.say(f"common.weight.{unit}"))
        if quantity.unit == "money_per_kg":
            unit, kg = self._weight_unit(units.price, quantity.grain)
            per = f"{self.currency}/{self.say(f'common.weight.{unit}')}"
            return Shown(quantity.value * kg, _PRICE_DECIMALS[unit], per)
        name = self.currency if quantity.unit == "money" else self.say(f"common.unit.{quantity.unit}")
        return Shown(quantity.value, _OTHER_DECIMALS.get(quantity.unit, 0), name)

    @property
    def currency(self) -> str:
        """Empty when nothing shows which currency the ledger is in."""
        code = self.settings.currency or ""
        return str(entry(self.language, "common.currency").get(code, code))

    def grain(self, key: str) -> str:
        american = entry(self.language, "common.us_grain") if self.settings.standards == "us" else {}
        return str(american.get(key) or entry(self.language, "common.grain").get(key, key))

    def bin(self, name: str, site: str | None = None) -> str:
        """A bare or numbered bin is worded in the report's language; any other keeps the ledger's name."""
        numbered = re.fullmatch(r"(?:bin\s*#?)?([A-Z]?-?\d+)\s*(?:号仓)?", name, re.IGNORECASE | re.ASCII)
        worded = self.say("common.bin", number=numbered[1]) if numbered else name
        return f"{site} {worded}" if site else worded

    def day(self, day: date, year: bool = False) -> str:
        month = entry(self.language, "common.months")[day.month - 1]
        return self.say("common.day_of_year" if year else "common.day", day=day.day, month=month, year=day.year)

    def weekday(self, day: date) -> str:
        return str(entry(self.language, "common.weekdays")[day.weekday()])

    def dates(self, period: Period) -> str:
        years = period.start.year != period.end.year
        if period.length == 1:
            return self.day(period.start)
        return self.say("common.dates", start=self.day(period.start, years), end=self.day(period.end, years))

    def period(self, period: Period) -> str:
        """A period's full name, for a title."""
        if period.is_week:
            year, week, _ = period.start.isocalendar()
            return self.say("common.week", year=year, week=week, dates=period)
        if period.length == 1:
            return self.day(period.start, year=True)
        return self.say("common.dates", start=self.day(period.start, True), end=self.day(period.end, True))

    @property
    def _scale_unit(self) -> WeightUnit:
        return "lb" if self.settings.report_units.weight in ("lb", "bu") else "kg"

    def _weight_unit(self, unit: WeightUnit, grain: str | None) -> tuple[WeightUnit, float]:
        """Bushels of different grains do not add up, so a mixed figure is in pounds, or outside the US in tonnes."""
        kg = self.settings.kg_per(unit, grain)
        mixed: WeightUnit = "lb" if self.settings.standards == "us" else "t"
        return (unit, kg) if kg else (mixed, KG_PER[mixed])

    def _place(self, place: Place) -> str:
        parts = {"sheet": place.sheet, "row": place.row, "line": place.line}
        named = [self.say(f"common.place.{part}", value=value) for part, value in parts.items() if value]
        return self.say("common.place.separator").join([place.file, *named])


def usual_decimals(unit: str, weight: str = "") -> int:
    """`weight` is the unit that a weight is in, or that a price is for."""
    if weight:
        return (_WEIGHT_DECIMALS if unit == "kg" else _PRICE_DECIMALS).get(weight, 2)
    return _OTHER_DECIMALS.get(unit, 0)


def number(value: float, decimals: int) -> str:
    """Grouped digits, rounded half up as a bookkeeper would, with no zeros after a whole number."""
    rounded = Decimal(f"{value:.9f}").quantize(Decimal(1).scaleb(-decimals), ROUND_HALF_UP)
    return f"{int(rounded):,}" if rounded == int(rounded) else f"{rounded:,}"
