"""An opening balance, a count or an adjustment, from what a person typed."""

import re
import unicodedata
from datetime import date
from pathlib import Path

from grainweek.grains import Grain, known_grain
from grainweek.locales import Message
from grainweek.problems import UserError, suggestion
from grainweek.settings import Settings
from grainweek.typed import typed_number
from grainweek.units import unit_key
from grainweek.workspace.depot import Depot
from grainweek.workspace.paths import DepotPaths
from grainweek.workspace.periods import typed_day

_WEIGHT = re.compile(r"(?P<number>[-+\d.,]+)\s*(?P<unit>[^\d.,]*)")
_MOST_DAYS_AHEAD = 31


def refuse_unknown_names(depot: Depot, grain: str, site: str) -> None:
    """A slip here would start a book of its own, beside the one that was meant."""
    if depot.sample:
        return
    tickets = depot.ledger.tickets
    weighed = ~tickets["file"].isin(depot.ledger.record_files)
    grains = [str(name) for name in tickets["grain"].unique()]
    if grains and grain not in grains and not known_grain(grain):
        raise UserError(Message("cli.record.unknown_grain", grain=grain, grains=[Grain(name) for name in grains]))
    sites = [str(name) for name in tickets.loc[weighed, "site"].unique() if name]
    if site and sites and site not in sites:
        raise UserError(Message("cli.record.unknown_site", site=site, hint=suggestion(site, sites)))
    sites = [str(name) for name in tickets["site"].unique() if name]
    if len(sites) > 1 and not site:
        raise UserError(Message("cli.record.which_site", hint=suggestion(site, sites)))


def records_to_write(paths: DepotPaths, depot: Depot) -> Path:
    """A record is of use only where the next report reads it."""
    if paths.records is None or (paths.named_data and depot.sample):
        raise UserError(Message("cli.record.no_folder", paths=[str(path) for path in paths.named_data]))
    return paths.records


def typed_kilograms(typed: str, grain: str, settings: Settings) -> float:
    match = _WEIGHT.fullmatch(unicodedata.normalize("NFKC", typed).strip())
    unit = unit_key(match["unit"] or "kg") if match else None
    factor = settings.kg_per(unit, grain) if unit else None
    if not (match and factor) or (number := typed_number(match["number"])) is None:
        raise UserError(Message("cli.record.bad_weight", weight=typed))
    return number * factor


def record_day(typed: str | None, today: date) -> date:
    """With a slip in its year, a record would be kept and never used."""
    day = typed_day(typed) if typed else today
    if (day - today).days > _MOST_DAYS_AHEAD:
        raise UserError(Message("cli.record.future", day=day.isoformat()))
    return day
