"""A depot's folder, opened: its settings, its ledger or else the sample, and the period asked for."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from grainweek.analysis import Analysis, analyse, latest_week
from grainweek.ledger import read_ledger
from grainweek.ledger.tickets import Ledger
from grainweek.locales import Language, Message
from grainweek.period import Period
from grainweek.problems import Notice, Place, Problem, UserError
from grainweek.request import DATA, STATE, Request
from grainweek.settings import Settings, load_settings
from grainweek.settings.depot import ReportUnits
from grainweek.shipped import config_file, shipped
from grainweek.wording import Wording

_SAMPLE_LEDGER = ("data", "sample", "sample-ledger.xlsx")
# The sample is the user's first trial, so it runs with their model and in their words.
_KEPT_WITH_THE_SAMPLE = {"model", "language", "report_units", "timezone", "delivery"}

Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Depot:
    request: Request
    ledger: Ledger
    wording: Wording
    sample: bool = False
    passed_over: tuple[str, ...] = ()  # with the sample: the user's files that held no tickets

    @property
    def settings(self) -> Settings:
        return self.wording.settings

    @property
    def period(self) -> Period:
        today = self.settings.today()
        return self.request.period(today) or latest_week(self.ledger, today)

    def analyse(self, period: Period | None = None) -> Analysis:
        return analyse(self.ledger, self.settings, period or self.period, self.settings.today())

    def notices(self) -> Iterator[Notice]:
        """What the reader must know about the input, whatever is made of it."""
        if self.sample:
            yield Notice(Message("depot.sample"))
        if self.passed_over:
            yield Notice(Message("depot.passed_over", files=self.passed_over))
        if errors := self.ledger.errors:
            yield Notice(Message("depot.incomplete", count=len(errors), first=errors[0]), needs_look=True)
        yield from map(Notice, self.ledger.assumptions)

    def stale_notice(self) -> Iterator[Notice]:
        """When the week was our choice, and the ledger stops before last week."""
        today = self.settings.today()
        if self.request.period(today) is None and self.period < Period.week_of(today).previous():
            yield Notice(Message("depot.stale", label=self.period.label, dates=self.period))


def own_settings(request: Request) -> Settings:
    """The depot's settings, before a ledger has filled in what they leave open."""
    if request.config and not request.config.is_dir():
        raise UserError(Problem("error", Message("depot.no_config_folder"), Place(str(request.config))))
    return load_settings(config_file(request.config_folder, "depot.yaml"))


def open_depot(request: Request, progress: Progress | None = None) -> Depot:
    """Raises UserError when there is not one ticket to report on."""
    depot = read_depot(request, progress)
    if depot.ledger.tickets.empty:
        passed = [
            Problem("error", sheet.passed_over, sheet.place) for sheet in depot.ledger.sheets if sheet.passed_over
        ]
        nothing = Message("depot.no_tickets", paths=[str(path) for path in request.data or (DATA,)])
        causes = depot.ledger.errors or [*passed, Problem("error", nothing)]
        raise UserError(*causes, language=depot.wording.language)
    return depot


def read_depot(request: Request, progress: Progress | None = None) -> Depot:
    """The depot as it is, even when nothing could be counted."""
    own = own_settings(request)
    request.period(own.today())  # a mistyped week is told before a long read
    if missing := [path for path in request.data if not path.exists()]:
        raise UserError(*(Problem("error", Message("depot.no_such_path"), Place(str(path))) for path in missing))
    samples = [path.resolve() for path in (Path(*_SAMPLE_LEDGER), shipped(*_SAMPLE_LEDGER))]
    asked_for_sample = {path.resolve() for path in request.data} <= {*samples, *(path.parent for path in samples)}
    if request.data and asked_for_sample:
        return _sample_depot(request, own, ())
    skip = [*samples, *(path.with_name("depot.yaml") for path in samples), request.out.resolve(), STATE.resolve()]
    paths = request.data or [path for path in (DATA,) if path.is_dir()]
    ledger = read_ledger(paths, own, skip=skip, cache=STATE / "ledgers", progress=progress)
    if request.data or len(ledger.tickets) or ledger.rows.read or ledger.errors:
        return Depot(request, ledger, _wording(request, own, ledger))
    return _sample_depot(request, own, tuple(dict.fromkeys(sheet.place.file for sheet in ledger.sheets)))


def _sample_depot(request: Request, own: Settings, passed_over: tuple[str, ...]) -> Depot:
    path = shipped(*_SAMPLE_LEDGER)
    kept = {name: getattr(own, name) for name in _KEPT_WITH_THE_SAMPLE & own.model_fields_set}
    settings = load_settings(path.with_name("depot.yaml")).model_copy(update=kept)
    ledger = read_ledger([path], settings)
    name = _wording(request, settings, ledger).say("depot.sample_name")
    wording = _wording(request, settings.model_copy(update={"name": name}), ledger)
    return Depot(request, ledger, wording, sample=True, passed_over=passed_over)


def _wording(request: Request, settings: Settings, ledger: Ledger) -> Wording:
    """What neither a flag nor depot.yaml says follows the ledger."""
    has_headers = any(sheet.header_row for sheet in ledger.sheets)
    language: Language = request.language or settings.language or (ledger.language if has_headers else request.locale)
    standards = settings.standards or ledger.standards
    usual_currency = "USD" if standards == "us" else "CNY" if ledger.language == "zh" else None
    currency = settings.currency or ledger.currency or usual_currency
    filled: dict[str, object] = {"standards": standards, "currency": currency}
    # A weight in pounds, put into kilograms, could not be found on its slip.
    if ledger.standards == "us" and "report_units" not in settings.model_fields_set:
        filled["report_units"] = ReportUnits(weight="lb", price="bu")
    return Wording(language, settings.model_copy(update=filled))
