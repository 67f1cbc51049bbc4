"""Settings: the depot and its units, and its plans and bins."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache, reduce
from zoneinfo import available_timezones

from starlette.responses import Response

from grainweek.app.outcome import ActionResult, Offer
from grainweek.app.rendering import LANGUAGE_COOKIE
from grainweek.app.visit import NoTickets, Visit
from grainweek.locales import Message
from grainweek.problems import UserError
from grainweek.settings import Settings
from grainweek.typed import typed_number
from grainweek.workspace.exploring import KnownNames, known_names

SAVED = ActionResult(Message("app.word.saved"))
_DEPOT_KEYS = (
    *("name", "language", "timezone", "currency", "standards", "season_start", "stock_basis", "hours"),
    *("report_units.weight", "report_units.price", "weight_unit", "price_unit", "default_grain"),
)


def depot(visit: Visit) -> Response:
    return visit.page("settings_depot.html", now=_stated(visit.workspace.settings()), zones=_zones())


def save_depot(visit: Visit) -> Response:
    changes = visit.changed(_stated(visit.workspace.settings()))
    visit.setup.change_settings({tuple(name.split(".")): value or None for name, value in changes.items()})
    response = visit.tell(SAVED)
    if "language" in changes:
        response.delete_cookie(LANGUAGE_COOKIE)
    return response


def plans(visit: Visit) -> Response:
    known = KnownNames()
    with suppress(NoTickets):
        known = known_names(visit.open(), visit.words)
    bins = ["/".join(filter(None, each)) for each in known.bins]
    return visit.page("settings_plans.html", rows=_rows(visit.workspace.settings()), known=known, bins=bins)


def save_plans(visit: Visit) -> ActionResult:
    now = _rows(visit.workspace.settings())
    edits = dict(edit for section in now for edit in _row_edits(visit, section, now[section]))
    visit.setup.change_settings(edits)
    return SAVED


def set_aside(visit: Visit) -> ActionResult:
    """For a file that was broken by hand. The defaults stand in for it."""
    change = visit.setup.config_files.remove(visit.value("name"))
    offer = Offer(Message("app.word.undo"), "/files/undo", {"change": change.id, "shelf": "config"})
    return ActionResult(Message("app.trouble.set_aside_done", name=visit.value("name")), offers=[offer])


@cache
def _zones() -> list[str]:
    return sorted(available_timezones())


def _stated(settings: Settings) -> dict[str, str]:
    """Only what the file states, so that saving does not turn a default into a choice."""
    stated = settings.model_dump(mode="json", exclude_unset=True)
    found = (reduce(lambda part, key: part.get(key) or {}, name.split("."), stated) for name in _DEPOT_KEYS)
    return {name: str(value or "") for name, value in zip(_DEPOT_KEYS, found, strict=True)}


def _rows(settings: Settings) -> dict[str, dict[str, dict[str, str]]]:
    """Each section's rows by name. A plan's one field has no name of its own."""
    return {
        "plan_t": {name: {"": _plain(tonnes)} for name, tonnes in settings.plan_t.items()},
        "bins": {
            name: {"grain": own.grain or "", "capacity_t": _plain(own.capacity_t)}
            for name, own in settings.bins.items()
        },
    }


def _row_edits(
    visit: Visit, section: str, now: Mapping[str, Mapping[str, str]]
) -> Iterator[tuple[tuple[str, ...], object]]:
    """Only what was changed in the form, so that another tab's rows stay."""
    fields = ("",) if section == "plan_t" else ("grain", "capacity_t")
    columns = [visit.values(f"{was}{section}.{name}") for was in ("was.", "") for name in ("name", *fields)]
    rows = [(row[: len(fields) + 1], row[len(fields) + 1 :]) for row in zip(*columns, strict=False)]
    names = [typed[0] for _, typed in rows if typed[0]]
    if twice := [name for name in names if names.count(name) > 1]:
        raise UserError(Message("app.plans.twice", name=twice[0]))
    for was, typed in rows:
        name, values = typed[0], dict(zip(fields, typed[1:], strict=True))
        if was[0] and was[0] not in names:
            yield (section, was[0]), None
        if not name and not was[0] and any(values.values()):
            raise UserError(Message("app.plans.no_name"))
        if name and name not in now and not any(values.values()) and name != was[0]:
            raise UserError(Message("app.plans.no_value", name=name))
        for (field, value), old in zip(values.items(), was[1:], strict=True):
            if name and (name, value) != (was[0], old):
                yield (section, name, *[field] * bool(field)), value or None if field == "grain" else _number(value)


def _plain(number: float | None) -> str:
    return "" if number is None else f"{number:.12g}"


def _number(typed: str) -> object:
    """What is no number goes on as text, to be refused with its field's name."""
    if (value := typed_number(typed)) is None:
        return typed or None
    return int(value) if value.is_integer() else value
