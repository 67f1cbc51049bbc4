"""Which days the ledger speaks for. A day inside them with no ticket is a zero; a day outside is unknown."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from datetime import date
from itertools import pairwise

import pandas as pd

from grainweek.period import DAY, Period

# A longer silence is the off season or a mistyped date, not a quiet spell.
_LONGEST_SILENCE_IN_A_FILE = 14
# Between two files, more than this is likelier a missing export than days without trade.
_LONGEST_SILENCE_BETWEEN_FILES = 2
_WEEKEND = (5, 6)


class Coverage:
    def __init__(self, file_days: pd.DataFrame, today: date) -> None:
        """`file_days` has a row for each file and day with a ticket."""
        self._today = today
        by_file = defaultdict(list)
        for file, day in zip(file_days["file"].tolist(), file_days["day"].dt.date, strict=True):
            by_file[file].append(Period(day, day))
        self._days: list[date] = sorted({day.start for days in by_file.values() for day in days})
        self._files = [Period(min(days).start, max(days).end) for days in by_file.values()]
        self._rest_days = self._weekend_days_off()
        runs = [run for days in by_file.values() for run in self._joined(days, _LONGEST_SILENCE_IN_A_FILE)]
        self._runs = self._joined(runs, _LONGEST_SILENCE_BETWEEN_FILES)

    @classmethod
    def of_flow(cls, rows: pd.DataFrame, kind: str, today: date) -> "Coverage":
        """A file speaks for a flow over all its dates, but a file of purchases says nothing about sales."""
        speaking = rows["file"].isin(rows.loc[rows["kind"] == kind, "file"])
        return cls(rows.loc[speaking, ["file", "day"]].drop_duplicates(), today)

    def covered(self, period: Period) -> Period | None:
        """From the first to the last day of the period that the ledger reaches; None where it has no ticket."""
        first = bisect_left(self._days, period.start)
        if first == len(self._days) or self._days[first] > period.end:
            return None
        days = self.days(period)
        return Period(days[0], days[-1])

    def days(self, period: Period) -> list[date]:
        runs = [run for run in self._runs if run.start <= period.end and run.end >= period.start]
        return [day for day in period.days() if any(day in run for run in runs)]

    def between_files(self) -> list[Period]:
        """The spells that no file reaches into or across."""
        joined = self._joined(self._files, _LONGEST_SILENCE_BETWEEN_FILES)
        return [Period(earlier.end + DAY, later.start - DAY) for earlier, later in pairwise(joined)]

    @property
    def first_day(self) -> date:
        return self._days[0]

    def last_day(self, until: date) -> date | None:
        count = bisect_right(self._days, until)
        return self._days[count - 1] if count else None

    def is_whole(self, period: Period) -> bool:
        if period.end >= self._today or self.covered(period) is None:
            return False
        return all(day.weekday() in self._rest_days for day in set(period.days()) - set(self.days(period)))

    def _weekend_days_off(self) -> set[int]:
        """A depot that shuts on Sundays has a whole week when its ledger ends on Saturday."""
        worked = set(self._days)
        mondays = {Period.week_of(day).start for day in worked}
        days_off = set()
        for weekday in _WEEKEND:
            chances = [day for monday in mondays if self._days[0] < (day := monday + weekday * DAY) < self._days[-1]]
            if chances and sum(day in worked for day in chances) <= len(chances) / 4:
                days_off.add(weekday)
        return days_off

    def _joined(self, runs: list[Period], longest_silence: int) -> list[Period]:
        joined: list[Period] = []
        for run in sorted(runs):
            if joined and (run.start - joined[-1].end).days - 1 <= longest_silence:
                joined[-1] = Period(joined[-1].start, max(joined[-1].end, run.end))
            else:
                joined.append(run)
        return joined
