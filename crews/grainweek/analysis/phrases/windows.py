"""The days that a phrase speaks of. All are counted from the report's period, and end with it at the latest."""

from dataclasses import dataclass, replace
from datetime import date

from grainweek.period import DAY, Period

_LAST_FIVE_DAYS_START = 26


@dataclass(frozen=True)
class When:
    """`window` is a key under `window` in phrases.yaml, a weekday, or a period that was typed as a date."""

    window: str | int | Period | None = None
    cumulative: bool = False
    last_year: bool = False

    def days(self, report: Period, season: date) -> Period | None:
        """None for days after the report's, and for a season that had not begun."""
        days = _window(self.window, report)
        start, end = season if self.cumulative else days.start, min(days.end, report.end)
        if start > end or days.start > end:
            return None
        if not self.last_year:
            return Period(start, end)
        if self.window in ("month", "year") and Period(start, end).is_week:  # only by chance, so it keeps its dates
            return Period(Period(start, start).last_year().start, Period(end, end).last_year().end)
        return Period(start, end).last_year()

    def before(self, report: Period) -> "When":
        """What a change is taken against. Part of a month or week is set against the same part of the one before."""
        days = _window(self.window, report)
        if self.window == "year":
            return replace(self, last_year=True)
        if self.window == "five_days":
            return replace(self, window="last_five_days")
        if self.window == "month" and not days.is_month:
            month = Period.month_of(days.start).previous()
            return replace(self, window=Period(month.start, min(month.start + (days.end - days.start), month.end)))
        if self.window == "week":
            return replace(self, window=Period(days.start - 7 * DAY, days.end - 7 * DAY))
        return replace(self, window=days.previous())


def _window(name: str | int | Period | None, report: Period) -> Period:
    end = report.end
    match name:
        case Period():
            return name
        case int():
            day = Period.week_of(end).start + name * DAY
            return Period(day, day)
        case "previous":
            return report.previous()
        case "last_week":
            return Period.week_of(end).previous()
        case "last_month":
            return Period.month_of(end).previous()
        case "five_days":
            return _five_days_by(end)
        case "last_five_days":
            return _five_days_by(_five_days_by(end).start - DAY)
    starts = {"week": Period.week_of(end).start, "month": end.replace(day=1), "year": date(end.year, 1, 1), "day": end}
    return Period(starts.get(name or "", report.start), end)


def _five_days_by(day: date) -> Period:
    """The latest of a month's six reporting periods that had ended by this day. The last runs to the month's end."""
    start = day.replace(day=min((day.day - 1) // 5 * 5 + 1, _LAST_FIVE_DAYS_START))
    end = Period.month_of(day).end if start.day == _LAST_FIVE_DAYS_START else start + 4 * DAY
    return Period(start, end) if end == day else _five_days_by(start - DAY)
