"""A depot as it was read: its ledger, its settings, and the analysis of any period."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path

from grainweek.analysis import Analysis, Figures, analyse_period, latest_week
from grainweek.analysis.clearances import Clearance
from grainweek.analysis.one_site import site_ledger, site_settings
from grainweek.analysis.plans import same_name
from grainweek.ledger.tickets import Ledger
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.plugins import Plugins, as_check
from grainweek.problems import Notice, NoticeKind, UserError, suggestion
from grainweek.settings import Settings
from grainweek.wording import Wording

_ANALYSES_KEPT = 4
_MOST_TOLD = 5
_MOST_FILES_NAMED = 30
_CAST_DOUBT = (
    NoticeKind.IMPOSSIBLE,
    NoticeKind.IMPOSSIBLE_EARLIER,
    NoticeKind.GAP,
    NoticeKind.OPENING_DISPUTED,
    NoticeKind.OPENED_AT_NO_SITE,
)


@dataclass(frozen=True)
class Depot:
    ledger: Ledger
    wording: Wording
    sample: bool = False
    passed_over: tuple[str, ...] = ()  # with the sample: the user's files that held no tickets
    plugins: Plugins = field(default_factory=Plugins)
    cleared: tuple[Clearance, ...] = ()
    site: str | None = None  # where it has been narrowed to one
    forms: tuple[Path, ...] = ()
    stamp: str = ""  # of the program, the ledgers and the config, when it was read
    _analyses: dict[tuple[Period | None, date], Analysis] = field(default_factory=dict, repr=False, compare=False)
    _figures: list[Figures] = field(default_factory=list, repr=False, compare=False)

    @property
    def settings(self) -> Settings:
        return self.wording.settings

    @property
    def last_day(self) -> date:
        """A day still to come is a mistyped year, unless the ledger has no other."""
        days: set[date] = set(self.ledger.tickets["time"].dt.normalize().drop_duplicates().dt.date)
        today = self.settings.today()
        return max([day for day in days if day <= today] or days)

    @property
    def figures(self) -> Figures:
        """The ledger, summed. It is kept until the date changes, since a period may then have ended."""
        today = self.settings.today()
        if not self._figures or self._figures[0].today != today:
            self._figures[:] = [Figures(self.ledger, self.settings, today, self.cleared)]
        return self._figures[0]

    def of_site(self, typed: str) -> "Depot":
        """Raises UserError where the ledger has no such site."""
        names = [name for name in self.ledger.tickets["site"].unique() if name]
        site = typed if typed in names else next((name for name in names if same_name(name, typed)), None)
        if site is None:
            unknown = Message("register.no_such_site", site=typed, hint=suggestion(typed, names))
            raise UserError(unknown if names else Message("register.no_sites"), language=self.wording.language)
        if len(names) == 1:
            return replace(self, site=site)
        ledger = site_ledger(self.ledger, site)
        wording = replace(self.wording, settings=site_settings(self.settings, ledger, site))
        return replace(self, ledger=ledger, wording=wording, site=site, _analyses={}, _figures=[])

    def analyse(self, period: Period | None = None) -> Analysis:
        """By default, the latest finished week that has tickets. The last few are kept."""
        today = self.settings.today()
        found = self._analyses.pop((period, today), None)
        found = found or self._analysed(period or latest_week(self.ledger, today))
        self._analyses[period, today] = found
        for old in list(self._analyses)[:-_ANALYSES_KEPT]:
            self._analyses.pop(old, None)
        return found

    def analyse_now(self, period: Period | None = None) -> Analysis:
        """A question is about now, so by default its week is the ledger's last, finished or not."""
        return self.analyse(period or Period.week_of(self.last_day))

    def notices(self, period: Period | None = None) -> Iterator[Notice]:
        """What the reader must know about the input. Tickets mended before the previous `period` are old news."""
        since = period.previous().start if period else date.min
        if self.sample:
            yield Notice(Message("depot.sample"))
        if self.passed_over:
            yield Notice(Message("depot.passed_over", files=self.passed_over))
        yield from _doubts(self.ledger)
        yield from _uncounted(self.ledger)
        yield from [Notice(told) for told, day in self.ledger.corrections.items() if day >= since][-_MOST_TOLD:]
        yield from self.plugins.failures
        yield from (Notice(message, kind=NoticeKind.ASSUMED) for message in self.ledger.assumptions)

    def cautions(self, analysis: Analysis) -> tuple[Notice, ...]:
        """What may make an answer's figure wrong. That the week had no tickets does not."""
        doubtful = (notice for notice in analysis.notices if notice.kind in _CAST_DOUBT)
        return (*self.notices(analysis.period), *doubtful)

    def _analysed(self, period: Period) -> Analysis:
        failures: list[Notice] = []
        checks = [as_check(plugin, self.ledger, failures.append) for plugin in self.plugins.checks.values()]
        analysis = analyse_period(self.figures, period, checks)
        return replace(analysis, notices=(*analysis.notices, *failures))


def _doubts(ledger: Ledger) -> Iterator[Notice]:
    for doubt in ledger.doubts[:_MOST_TOLD]:
        others = [choice.label for choice in doubt.choices if choice.value != doubt.assumed]
        used = next((choice.label for choice in doubt.choices if choice.value == doubt.assumed), None)
        place = (
            Message("ledger.many_files", first=doubt.place, count=len(doubt.files)) if doubt.files[1:] else doubt.place
        )
        key = "depot.doubt" if used else "depot.doubt_uncounted"
        yield Notice(
            Message(key, place=place, question=doubt.question, used=used, others=others), True, NoticeKind.DOUBT
        )
    if rest := ledger.doubts[_MOST_TOLD:]:
        files = list(dict.fromkeys(doubt.place.file for doubt in rest))[:_MOST_FILES_NAMED]
        yield Notice(Message("depot.more_doubts", count=len(rest), files=files), True, NoticeKind.DOUBT)


def _uncounted(ledger: Ledger) -> Iterator[Notice]:
    """Each file with something left out is named. What a doubt holds back, its question has told."""
    asked = [error for doubt in ledger.doubts for error in doubt.errors]
    if errors := [error for error in ledger.errors if error not in asked]:
        yield Notice(Message("depot.incomplete", count=len(errors), first=errors[0]), needs_look=True)
        files = list(dict.fromkeys(error.place.file for error in errors if error.place))[1:]
        if files:
            yield Notice(
                Message("depot.incomplete_too", count=len(files), files=files[:_MOST_FILES_NAMED]), needs_look=True
            )
