"""Periods and days, as a user types them."""

from datetime import date

from grainweek.locales import Message
from grainweek.period import Period, parse_day
from grainweek.problems import UserError

_LONGEST_PERIOD_DAYS = 3660


def typed_period(week: str | None, start: str | None, end: str | None, today: date) -> Period | None:
    if week and (start or end):
        raise UserError(Message("depot.week_or_dates"))
    if week:
        try:
            return Period.parse_week(week, today)
        except (ValueError, OverflowError):
            raise UserError(Message("depot.bad_week", week=week)) from None
    if not (start or end):
        return None
    if not (start and end):
        raise UserError(Message("depot.both_dates"))
    period = Period(typed_day(start), typed_day(end))
    if not 0 < period.length <= _LONGEST_PERIOD_DAYS:
        raise UserError(Message("depot.bad_period", start=start, end=end))
    return period


def typed_day(text: str) -> date:
    try:
        return parse_day(text)
    except ValueError:
        raise UserError(Message("depot.bad_day", day=text)) from None
