"""A run of whole days: an ISO week, or any other."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta

DAY = timedelta(days=1)

_WITH_MONTH_NAMES = ("%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")


@dataclass(frozen=True, order=True, slots=True)
class Period:
    """Both ends are included."""

    start: date
    end: date

    @classmethod
    def week_of(cls, day: date) -> "Period":
        monday = day - day.weekday() * DAY
        return cls(monday, monday + 6 * DAY)

    @classmethod
    def month_of(cls, day: date) -> "Period":
        first = day.replace(day=1)
        return cls(first, (first + 31 * DAY).replace(day=1) - DAY)

    @classmethod
    def parse_week(cls, text: str, today: date) -> "Period":
        """Read `2026-W42`, a date within the week, or `last`. Raises ValueError."""
        text = text.strip()
        if text.lower() == "last":
            return cls.week_of(today).previous()
        if match := re.fullmatch(r"((?:19|20)\d\d)-?[Ww](\d{1,2})", text):
            return cls.week_of(date.fromisocalendar(int(match[1]), int(match[2]), 1))
        return cls.week_of(parse_day(text))

    @classmethod
    def from_label(cls, label: str) -> "Period":
        """The reverse of `label`. Raises ValueError."""
        first, _, last = label.partition("_")
        if last:
            return cls(date.fromisoformat(first), date.fromisoformat(last))
        return cls.week_of(date.fromisoformat(f"{first}-1"))

    @property
    def length(self) -> int:
        return (self.end - self.start).days + 1

    @property
    def is_week(self) -> bool:
        return self == Period.week_of(self.start)

    @property
    def is_month(self) -> bool:
        return self.start.day == 1 and (self.end + DAY).day == 1 and self.length <= 31

    @property
    def label(self) -> str:
        """Also the name of the report's folder."""
        if self.is_week:
            year, week, _ = self.start.isocalendar()
            return f"{year}-W{week:02}"
        return f"{self.start}_{self.end}"

    def days(self) -> list[date]:
        return [self.start + offset * DAY for offset in range(self.length)]

    def previous(self) -> "Period":
        end = self.start - DAY
        return Period(end.replace(day=1) if self.is_month else self.start - self.length * DAY, end)

    def following(self) -> "Period":
        start = self.end + DAY
        return Period.month_of(start) if self.is_month else Period(start, self.end + self.length * DAY)

    def last_year(self) -> "Period":
        """A week goes back 52 weeks, so that weekdays match; any other period keeps its dates."""
        if self.is_week:
            return Period.week_of(self.start - 364 * DAY)
        end = _year_before(self.end + DAY) - DAY if self.is_month else _year_before(self.end)
        return Period(_year_before(self.start), end)

    def __contains__(self, day: date) -> bool:
        return self.start <= day <= self.end


def parse_day(text: str) -> date:
    """Read a date written year first, or with its month's English name. Raises ValueError."""
    for form in _WITH_MONTH_NAMES if re.search("[A-Za-z]", text) else ():
        with suppress(ValueError):
            text = datetime.strptime(re.sub(r"[-,.\s]+", " ", text.strip()), form).date().isoformat()
    match = re.fullmatch(r"((?:19|20)\d\d)(?:[-/.年](\d{1,2})[-/.月](\d{1,2})日?|(\d\d)(\d\d))", text.strip())
    if not match:
        raise ValueError(text)
    year, month, day = (int(part) for part in match.groups() if part)
    return date(year, month, day)


def _year_before(day: date) -> date:
    return date(day.year - 1, day.month, min(day.day, 28) if day.month == 2 else day.day)
