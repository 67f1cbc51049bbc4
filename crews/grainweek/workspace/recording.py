"""An opening balance, a count or an adjustment, from what a person typed."""

import re
import unicodedata

from grainweek.grains import Grain, known_grain
from grainweek.locales import Message
from grainweek.problems import UserError, suggestion
from grainweek.settings import Settings
from grainweek.units import unit_key
from grainweek.workspace.depot import Depot

_WEIGHT = re.compile(r"(?P<number>[-+]?(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,12})(?:\.\d+)?)\s*(?P<unit>[^\d.,]*)")


def refuse_unknown_names(depot: Depot, grain: str, site: str) -> None:
    """A slip here would start a book of its own, beside the one that was meant."""
    if depot.sample:
        return
    tickets = depot.ledger.tickets
    grains = [str(name) for name in tickets["grain"].unique()]
    if grains and grain not in grains and not known_grain(grain):
        raise UserError(Message("cli.record.unknown_grain", grain=grain, grains=[Grain(name) for name in grains]))
    sites = [str(name) for name in tickets["site"].unique() if name]
    if len(sites) > 1 and site not in sites:
        raise UserError(Message("cli.record.which_site", hint=suggestion(site, sites)))


def typed_kilograms(typed: str, grain: str, settings: Settings) -> float:
    match = _WEIGHT.fullmatch(unicodedata.normalize("NFKC", typed).strip())
    unit = unit_key(match["unit"] or "kg") if match else None
    factor = settings.kg_per(unit, grain) if unit else None
    if not (match and factor):
        raise UserError(Message("cli.record.bad_weight", weight=typed))
    return float(match["number"].replace(",", "")) * factor
