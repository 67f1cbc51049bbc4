"""What the user asked for: which files, which period, which language."""

import locale
import os
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from grainweek.locales import Language, Message
from grainweek.period import Period, parse_day
from grainweek.problems import UserError

# All relative to the folder that the command runs in.
CONFIG = Path("config")
DATA = Path("data")
REPORTS = Path("reports")
STATE = Path(".grainweek")

_LONGEST_PERIOD_DAYS = 3660


def system_language() -> Language:
    """For what must be said before any ledger is read."""
    name = os.environ.get("LC_ALL") or os.environ.get("LANG") or locale.setlocale(locale.LC_CTYPE)
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"


@dataclass(frozen=True)
class Request:
    data: tuple[Path, ...] = ()
    config: Path | None = None
    out: Path = REPORTS
    week: str | None = None
    start: str | None = None
    end: str | None = None
    language: Language | None = None
    locale: Language = field(default_factory=system_language)

    @property
    def config_folder(self) -> Path:
        return self.config or CONFIG

    def period(self, today: date) -> Period | None:
        """None when the choice is left to the ledger."""
        if self.week and (self.start or self.end):
            raise UserError(Message("depot.week_or_dates"))
        if self.week:
            try:
                return Period.parse_week(self.week, today)
            except (ValueError, OverflowError):
                raise UserError(Message("depot.bad_week", week=self.week)) from None
        if not (self.start or self.end):
            return None
        if not (self.start and self.end):
            raise UserError(Message("depot.both_dates"))
        period = Period(typed_day(self.start), typed_day(self.end))
        if not 0 < period.length <= _LONGEST_PERIOD_DAYS:
            raise UserError(Message("depot.bad_period", start=self.start, end=self.end))
        return period


def typed_day(text: str) -> date:
    try:
        return parse_day(text)
    except ValueError:
        raise UserError(Message("depot.bad_day", day=text)) from None
