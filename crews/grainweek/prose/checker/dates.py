"""Dates, weeks and months in a text, as days and periods near the report's own."""

import re
from calendar import monthrange
from contextlib import suppress
from datetime import date
from functools import cache

from grainweek.locales import entry, vocabulary
from grainweek.period import DAY, Period
from grainweek.prose.checker.figures import small_number
from grainweek.prose.checker.lexicon import Token

# Stands for a day that the calendar lacks, or a weekday that the period has more than once: no fact has it.
NO_DAY = date(1900, 1, 1)


def pattern(name: str) -> re.Pattern[str]:
    return _patterns(name)[0]


@cache
def _patterns(name: str) -> list[re.Pattern[str]]:
    listed = vocabulary("figures")["patterns"][name]
    month = rf"(?:{'|'.join(sorted(_months(), key=len, reverse=True))})\b(?:\.(?= \d))?"
    numeral = r"(?:\d{1,3}|[一二三四五六七八九十]{1,3})"
    sources = [listed] if isinstance(listed, str) else listed
    return [re.compile(source.replace("MONTH", month).replace("NUMERAL", numeral), re.ASCII) for source in sources]


@cache
def _months() -> dict[str, int]:
    names = [name.lower() for name in entry("en", "common.months")]
    return {name[:length]: number for number, name in enumerate(names, 1) for length in (3, 4, 9)}


def read_date(text: str, start: int, period: Period) -> Token | None:
    """A `day`, or a `when` that holds a period. A date with no year or month is the one nearest the report."""
    try:
        for read in (_since, _range, _single_day, _week, _month, _year, _ends):
            if found := read(text, start, period):
                return Token("day" if isinstance(found[0], date) else "when", found[0], start, found[1])
    except (ValueError, OverflowError):
        return Token("day", NO_DAY, start, start + 1)
    return None


def _since(text: str, start: int, period: Period) -> tuple[Period, int] | None:
    lead = pattern("since").match(text, start)
    first = _day(text, lead.end() if lead else start)
    if not first:
        return None
    if lead and (closed := _range(text, lead.end(), period)):
        return closed
    tail = pattern("onward").match(text, first.end())
    if not tail and not (lead and lead[0].isascii()):
        return None
    return Period(_resolve(first, period), period.end), (tail or first).end()


def _range(text: str, start: int, period: Period) -> tuple[Period, int] | None:
    between = pattern("between").match(text, start)
    at = between.end() if between else start
    whole = _day(text, at)
    first = whole or pattern("bare_day").match(text, at)
    link = first and (re.compile(" and (?:the )?") if between else pattern("until")).match(text, first.end())
    if not first or not link:
        return None
    last = _day(text, link.end()) or (whole and pattern("bare_day").match(text, link.end()))
    if not last or (not whole and "month" not in last.groupdict() and "日" not in last[0]):
        return None
    return Period(_resolve(first, period, last), _resolve(last, period, first)), last.end()


def _single_day(text: str, start: int, period: Period) -> tuple[date, int] | None:
    found = _day(text, start)
    return found and (_resolve(found, period), found.end())


def _day(text: str, start: int) -> re.Match[str] | None:
    return next(filter(None, (form.match(text, start) for form in (*_patterns("day"), pattern("weekday")))), None)


def _resolve(found: re.Match[str], period: Period, other_end: re.Match[str] | None = None) -> date:
    parts = found.groupdict()
    if "which" in parts:
        return _weekday(parts["which"], parts["zh"] or parts["en"], period)
    borrowed = other_end.groupdict() if other_end else {}
    month = parts.get("month") or borrowed.get("month")
    year = parts.get("year") or (borrowed.get("year") if period.start.year == period.end.year else None)
    dates = []
    for candidate_year in [int(year)] if year else range(period.end.year - 1, period.end.year + 2):
        for candidate_month in [_month_number(month)] if month else range(1, 13):
            with suppress(ValueError):
                dates.append(date(candidate_year, candidate_month, int(small_number(parts["day"]))))
    return min(dates, key=lambda day: max(period.start - day, (day - period.end) * 3), default=NO_DAY)


def _weekday(which: str | None, name: str, period: Period) -> date:
    days = [day for day in period.days() if day.weekday() == vocabulary("figures")["weekdays"][name]]
    weeks = {"上": -1, "last ": -1, "下": 1, "next ": 1}.get(which or "", 0)
    return days[0] + 7 * weeks * DAY if len(days) == 1 else NO_DAY


def _month_number(name: str) -> int:
    return _months().get(name.rstrip(".")) or int(small_number(name))


def _week(text: str, start: int, period: Period) -> tuple[Period, int] | None:
    if not (found := pattern("week").match(text, start)):
        return None
    own_year, own_week, _ = period.end.isocalendar()
    week = int(small_number(found["zh"] or found["en"]))
    year = int(found["year"] or found["later"] or own_year - (week > own_week + 26))
    return Period.week_of(date.fromisocalendar(year, week, 1)), found.end()


def _month(text: str, start: int, period: Period) -> tuple[Period, int] | None:
    if not (found := pattern("month").match(text, start)):
        return None
    first = period.end.replace(day=1)
    if found["last"]:
        first = (first - DAY).replace(day=1)
    elif not found["this"]:
        month = _month_number(found["month"] or found["name"])
        first = date(int(found["year"] or first.year - (month > first.month + 1)), month, 1)
    return Period(first, first.replace(day=monthrange(first.year, first.month)[1])), found.end()


def _ends(text: str, start: int, period: Period) -> tuple[Period | date, int] | None:
    """前三天, `the last day`."""
    if not (found := pattern("ends").match(text, start)):
        return None
    count = int(small_number(found["zh"]) if found["zh"] else vocabulary("figures")["numbers"].get(found["en"], 1))
    days = period.days()[:count] if found["first"] else period.days()[-count:]
    return Period(days[0], days[-1]) if count > 1 else days[0], found.end()


def _year(text: str, start: int, period: Period) -> tuple[Period, int] | None:
    """The report's own year only dates the report."""
    if not (found := pattern("year").match(text, start)):
        return None
    year = int(found["year"] or found["named"])
    return period if year == period.end.year else Period(date(year, 1, 1), date(year, 12, 31)), found.end()
