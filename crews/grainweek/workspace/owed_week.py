"""Each time that the weekly job starts, it has one chance to deliver the week that is owed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, time
from pathlib import Path
from zoneinfo import ZoneInfo

from grainweek.analysis import Analysis
from grainweek.archive.stored import REPORT, read_report
from grainweek.delivery import configured, delivered_since
from grainweek.delivery.job_record import JobRecord
from grainweek.delivery.week_time import WeekTime
from grainweek.locales import Message
from grainweek.period import DAY, Period
from grainweek.problems import NoticeKind, UserError
from grainweek.workspace.paths import DepotPaths

_LEDGER_AWAITED = (NoticeKind.SILENT_SITES, NoticeKind.SILENT_SITE_SINCE, NoticeKind.PARTIAL)


def typed_wait(typed: str | None, due: WeekTime) -> WeekTime | None:
    """A time alone is on the job's own day."""
    until = WeekTime.typed(typed, day=str(due).split()[0]) if typed else None
    if until and until.weekday == due.weekday and until.at <= due.at:
        raise UserError(Message("schedule.bad_wait", until=until.message, due=due.message))
    return until


@dataclass(frozen=True)
class Chance:
    due: WeekTime
    wait_until: WeekTime | None
    zone: ZoneInfo | None
    paths: DepotPaths
    environment: Mapping[str, str] = field(repr=False)

    def owed(self) -> Period | None:
        """The week before the one in which the job last came due, until its report is delivered.

        So a run that is made up after the weekend finishes the old week, and never starts the next one early.
        """
        now = datetime.now(self.zone)
        came_due = self.due.latest(now)
        week = Period.week_of(came_due.date()).previous()
        if week < Period.week_of(now.date()).previous() and came_due.timestamp() < self._installed_at():
            return None  # a new job does not open with stale news
        # What went out before the week was over was not the whole week.
        over, folder = datetime.combine(week.end + DAY, time(), self.zone), self.paths.reports / week.label
        if configured(self.environment):
            return None if delivered_since(folder, self.environment, over) else week
        written = folder / REPORT
        fresh = written.is_file() and written.stat().st_mtime >= came_due.timestamp()
        return None if fresh and _has_tickets(folder) else week

    def take(self, analyse: Callable[[Period], Analysis]) -> Period | Message:
        """The week to report and send now, or why there is none."""
        if not (week := self.owed()):
            return Message("schedule.nothing_owed", due=self.due.message)
        now = datetime.now(self.zone)
        until = self.wait_until
        if until and now < until.following(self.due.latest(now)) and (cause := _awaited(analyse, week)):
            return Message("schedule.waiting", period=week, until=until.message, cause=cause)
        return week

    def _installed_at(self) -> float:
        try:
            record = JobRecord.read(self.paths.job_record)
        except UserError:  # a later version's record is no reason to lose the week
            return 0
        return record.installed_at.timestamp() if record else 0


def _has_tickets(folder: Path) -> bool:
    report = read_report(folder)
    return report is None or any((report[flow]["total"] or {}).get("tickets") for flow in ("intake", "outbound"))


def _awaited(analyse: Callable[[Period], Analysis], week: Period) -> Message | None:
    try:
        analysis = analyse(week)
    except UserError:  # the run itself tells readers of that at once
        return None
    if unread := [error.place for error in analysis.ledger.errors if error.place and not error.place.row]:
        return Message("schedule.unread", file=unread[0])
    if not analysis.book.covered:
        return Message("schedule.no_tickets_yet")
    return next((notice.message for notice in analysis.notices if notice.kind in _LEDGER_AWAITED), None)
