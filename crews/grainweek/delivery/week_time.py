"""A time that comes once a week, such as Monday 08:10."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import datetime, time, timedelta

from grainweek.locales import Message, vocabulary
from grainweek.period import Period
from grainweek.problems import UserError

WEEK = timedelta(weeks=1)


@dataclass(frozen=True, order=True)
class WeekTime:
    """`weekday` counts from Monday as 0."""

    weekday: int
    at: time

    @classmethod
    def typed(cls, text: str, day: str = "") -> "WeekTime":
        """`tue 12:00`, `周二12:00`, or a time alone on the given `day`."""
        named = re.split(r"\d", text)[0]
        return cls(typed_weekday(named.strip() or day), typed_time(text.removeprefix(named) or text))

    def __str__(self) -> str:
        return f"{vocabulary('weekdays')[self.weekday][0]} {self.at:%H:%M}"

    @property
    def message(self) -> Message:
        return Message("schedule.week_time", day=Message(f"schedule.days.{self.weekday}"), time=f"{self.at:%H:%M}")

    def latest(self, now: datetime) -> datetime:
        """When it last came, on the clock of `now`."""
        moment = datetime.combine(Period.week_of(now.date()).days()[self.weekday], self.at, now.tzinfo)
        return moment if moment <= now else moment - WEEK

    def following(self, now: datetime) -> datetime:
        return self.latest(now) + WEEK


def typed_weekday(typed: str) -> int:
    for weekday, names in enumerate(vocabulary("weekdays")):
        if typed.strip().lower() in names:
            return weekday
    raise UserError(Message("schedule.bad_day", typed=typed))


def typed_time(typed: str) -> time:
    if match := re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])", unicodedata.normalize("NFKC", typed).strip()):
        return time(int(match[1]), int(match[2]))
    raise UserError(Message("schedule.bad_time", typed=typed))
