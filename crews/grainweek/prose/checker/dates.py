"""Dates, weeks and months in a text, as days and periods near the report's own."""

import re
from contextlib import suppress
from datetime import date
from functools import cache

from grainweek.locales import entry, vocabulary
from grainweek.period import DAY, Period
from grainweek.prose.checker.figures import small_number

# Stands for a day that the calendar lacks, or a weekday that the period has more than once: no fact has it.
NO_DAY = date(1900, 1, 1)


def pattern(name: str) -> re.Pattern[str]:
    return _patterns(name)[0]


@cache
def _patterns(name: str) -> list[re.Pattern[str]]:
    listed = vocabulary("figures")["patterns"][name]
    month = rf"(?:{'|'.join(sorted(_months(), key=len, reverse=True))})\b(?:\.(?= \d))?"
    numeral = r"(?:\d{1,3}|[一二三四五六七八九十]{1,3})"
    blanks = {"MONTH": month, "NUMERAL": numeral, "COUNT": r"\d\d?|two|three|four|five|six|seven|eight|nine|ten"}
    sources = [listed] if isinstance(listed, str) else listed
    return [re.compile(re.sub("|".join(blanks), lambda blank: blanks[blank[0]], one), re.ASCII) for one in sources]


@cache
def _months() -> dict[str, int]:
    names = [name.lower() for name in entry("en", "common.months")]
    return {name[:length]: number for number, name in enumerate(names, 1) for length in (3, 4, 9)}


def read_date(text: str, start: int, period: Period) -> tuple[Period, int] | None:
    """The period named here, and its end. A date with no year or month is the one nearest the report."""
    try:
        readers = (_since, _range, _single_day, _weeks, _month, _recent, _ends, _year)
        return next(filter(None, (read(text, start, period) for read in readers)), None)
    except (ValueError, OverflowError):
        return Period(NO_DAY, NO_DAY), start + 1


def _since(text: str, start: int, period: Period) -> tuple[Period, int] | None:
    lead = pattern("since").match(text, start)
    at = lead.end() if lead else start
    if lead and (closed := _range(text, at, period)):
        return closed
    if not (first := _single_day(text, at, period) or _weeks(text, at, period)):
        return None
    tail = pattern("onward").match(text, first[1])
    if not tail and not (lead and lead[0].isascii()):
        return None
    return Period(first[0].start, max(first[0].end, period.end)), tail.end() if tail else first[1]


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


def _single_day(text: str, start: int, period: Period) -> tuple[Period, int] | None:
    """Or the week that a day stands for: `the week of 5 October`."""
    before = pattern("week_of").match(text, start)
    if not (found := _day(text, before.end() if before else start)):
        return None
    day, after = _resolve(found, period), pattern("that_week").match(text, found.end())
    return Period.week_of(day) if before or after else Period(day, day), (after or found).end()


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


def _count(written: str) -> int:
    return int(vocabulary("figures")["numbers"].get(written) or small_number(written))


def _weeks(text: str, start: int, period: Period) -> tuple[Period, int] | None:
    if not (found := pattern("week").match(text, start)):
        return None
    own_year, own_week, _ = period.end.isocalendar()
    first = _count(found["zh"] or found["zh_from"] or found["en"] or found["en_from"])
    year = int(found["year"] or found["later"] or own_year - (first > own_week + 26))
    last = _count(found["zh_to"] or found["en_to"] or str(first))
    return Period(date.fromisocalendar(year, first, 1), date.fromisocalendar(year, last, 7)), found.end()


def _month(text: str, start: int, period: Period) -> tuple[Period, int] | None:
    """The report's own month ends where the report does."""
    if not (found := pattern("month").match(text, start)):
        return None
    month = Period.month_of(period.end)
    if found["last"]:
        month = month.previous()
    elif name := found["month"] or found["name"] or (_months().get(found["begun"]) and found["begun"]):
        number = _month_number(name)
        month = Period.month_of(date(int(found["year"] or month.end.year - (number > month.end.month + 1)), number, 1))
    to_date = period.end in month or found["on"] or found["begun"]
    return Period(month.start, max(month.start, period.end) if to_date else month.end), found.end()


def _recent(text: str, start: int, period: Period) -> tuple[Period, int] | None:
    """近五周 includes the report's week, and 前四周 does not."""
    if not (found := pattern("recent").match(text, start)):
        return None
    end = period.start - DAY if found["before"] or found["earlier"] else period.end
    count = _count(found["zh"] or found["since"] or found["en"] or found["high"] or found["earlier"] or "4")
    return Period(end - (7 * count - 1) * DAY, end), found.end()


def _ends(text: str, start: int, period: Period) -> tuple[Period, int] | None:
    """前三天, `the last day`, the weekend."""
    if found := pattern("ends").match(text, start):
        count = _count(found["zh"] or found["en"] or "1")
        days = period.days()[:count] if found["first"] else period.days()[-count:]
    elif period.is_week and (found := pattern("weekend").match(text, start)):
        days = period.days()[:5] if found["workdays"] else period.days()[5:]
    else:
        return None
    return Period(days[0], days[-1]), found.end()


def _year(text: str, start: int, period: Period) -> tuple[Period, int] | None:
    """The report's own year only dates the report."""
    if not (found := pattern("year").match(text, start)):
        return None
    year = int(found["year"] or found["named"])
    return period if year == period.end.year else Period(date(year, 1, 1), date(year, 12, 31)), found.end()
