"""From a depot's folder to a Depot: its settings, and its ledger or else the sample."""

from collections.abc import Callable, Mapping
from pathlib import Path

from grainweek.ledger import read_ledger
from grainweek.ledger.tickets import Ledger
from grainweek.locales import Language, Message
from grainweek.problems import Place, Problem, UserError
from grainweek.settings import Settings, load_settings
from grainweek.settings.depot import ReportUnits
from grainweek.shipped import code_digest, config_file, shipped
from grainweek.wording import Wording
from grainweek.workspace.depot import Depot
from grainweek.workspace.paths import DepotPaths

_SAMPLE_LEDGER = ("data", "sample", "sample-ledger.xlsx")
# The sample is the user's first trial, so it runs with their model and in their words.
_KEPT_WITH_THE_SAMPLE = {"model", "language", "report_units", "timezone", "delivery"}


def read_settings(paths: DepotPaths) -> Settings:
    if paths.named_config and not paths.config.is_dir():
        raise UserError(Problem("error", Message("depot.no_config_folder"), Place(str(paths.config))))
    return load_settings(config_file(paths.config, "depot.yaml"))


def read_depot(paths: DepotPaths, own: Settings, locale: Language, progress: Callable[[int, int], None]) -> Depot:
    """The depot as it is, even when nothing could be counted."""
    named = paths.named_data
    if missing := [path for path in named if not path.exists()]:
        raise UserError(*(Problem("error", Message("depot.no_such_path"), Place(str(path))) for path in missing))
    samples = [path.resolve() for path in (paths.folder.joinpath(*_SAMPLE_LEDGER), shipped(*_SAMPLE_LEDGER))]
    if named and {path.resolve() for path in named} <= {*samples, *(path.parent for path in samples)}:
        return sample_depot(own, locale)
    skip = [*samples, *(path.with_name("depot.yaml") for path in samples), paths.reports, paths.state]
    sources = named or [path for path in paths.ledgers if path.is_dir()]
    ledger = read_ledger(sources, own, plans=paths.plans, skip=skip, cache=paths.state / "ledgers", progress=progress)
    if named or len(ledger.tickets) or ledger.has_spreadsheets or ledger.errors:
        return Depot(ledger, _wording(own, ledger, locale))
    return sample_depot(own, locale, tuple(dict.fromkeys(sheet.place.file for sheet in ledger.sheets)))


def depot_stamp(files: Mapping[Path, tuple[int, ...]]) -> str:
    """Of `DepotPaths.stamp` and the program. It is taken on reading, as an open app may outlive an upgrade."""
    return repr((code_digest("**/*.py", "locales/**/*.yaml", "report/templates/*"), sorted(files.items())))


def sample_depot(own: Settings, locale: Language, passed_over: tuple[str, ...] = ()) -> Depot:
    path = shipped(*_SAMPLE_LEDGER)
    kept = {name: getattr(own, name) for name in _KEPT_WITH_THE_SAMPLE & own.model_fields_set}
    settings = load_settings(path.with_name("depot.yaml")).model_copy(update=kept)
    ledger = read_ledger([path], settings)
    name = _wording(settings, ledger, locale).say("depot.sample_name")
    wording = _wording(settings.model_copy(update={"name": name}), ledger, locale)
    return Depot(ledger, wording, sample=True, passed_over=passed_over)


def require_tickets(depot: Depot, paths: DepotPaths) -> Depot:
    """Raises UserError, with the causes, when there is not one ticket to report on."""
    ledger = depot.ledger
    if not ledger.tickets.empty:
        return depot
    if ledger.doubts:
        asked = [
            Problem("error", Message("depot.open_doubt", question=each.question), each.place) for each in ledger.doubts
        ]
        raise UserError(*ledger.errors, *asked, language=depot.wording.language)
    passed = [Problem("error", sheet.passed_over, sheet.place) for sheet in ledger.sheets if sheet.passed_over]
    nothing = Problem("error", Message("depot.no_tickets", paths=[str(path) for path in paths.ledgers]))
    raise UserError(*ledger.errors or [*passed, nothing], language=depot.wording.language)


def _wording(settings: Settings, ledger: Ledger, locale: Language) -> Wording:
    """What neither a flag nor depot.yaml says follows the ledger."""
    has_headers = any(sheet.header_row for sheet in ledger.sheets)
    language = settings.language or (ledger.language if has_headers else locale)
    standards = settings.standards or ledger.standards
    usual_currency = "USD" if standards == "us" else "CNY" if ledger.language == "zh" else None
    currency = settings.currency or ledger.currency or usual_currency
    filled: dict[str, object] = {"standards": standards, "currency": currency}
    if ledger.standards == "us" and "report_units" not in settings.model_fields_set:
        filled["report_units"] = ReportUnits(weight="bu", price="bu")
    settings, grains = settings.model_copy(update=filled), ledger.tickets["grain"].unique()
    return Wording(language, settings.of_one_grain(grains[0]) if len(grains) == 1 else settings)
