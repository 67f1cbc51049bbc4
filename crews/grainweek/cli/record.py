"""`grainweek record`"""

import re
import unicodedata
from typing import TYPE_CHECKING, Literal

import click

from grainweek.cli.options import with_request
from grainweek.cli.terminal import Terminal
from grainweek.grains import Grain, known_grain
from grainweek.locales import Message
from grainweek.problems import UserError, suggestion
from grainweek.request import DATA, Request, typed_day
from grainweek.units import Quantity, unit_key

if TYPE_CHECKING:
    import pandas as pd

    from grainweek.settings import Settings

_WEIGHT = re.compile(r"(?P<number>[-+]?(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,12})(?:\.\d+)?)\s*(?P<unit>[^\d.,]*)")


# Unknown options pass as arguments, so that an adjustment may be written -300.
@click.command("record", context_settings={"ignore_unknown_options": True})
@click.argument("kind", type=click.Choice(["opening", "count", "adjustment"]))
@click.argument("grain")
@click.argument("weight")
@click.option("--bin", "bin_name", default="", metavar="NAME")
@click.option("--site", default="", metavar="NAME")
@click.option("--date", "day", metavar="DATE")
@click.option("--note", default="")
@with_request("config lang")
def record(
    terminal: Terminal,
    request: Request,
    kind: Literal["opening", "count", "adjustment"],
    grain: str,
    weight: str,
    bin_name: str,
    site: str,
    day: str | None,
    note: str,
) -> None:
    from grainweek.depot import own_settings
    from grainweek.ledger import Record, append_record

    depot, settings = terminal.open(request, even_if_empty=True), own_settings(request)
    tickets = depot.ledger.tickets.iloc[: 0 if depot.sample else None]
    key = settings.grain_key(grain)
    _refuse_unknown_names(tickets, key, site)
    kg = _kilograms(weight, key, settings)
    if kg < 0 and kind != "adjustment":
        raise UserError(Message("cli.record.negative"))
    entry = Record(typed_day(day) if day else settings.today(), kind, key, kg, bin_name, site, note)
    file = append_record(DATA, entry, terminal.wording)
    told = {"grain": Grain(key), "weight": Quantity(kg, "kg", weighed=True), "day": entry.day.isoformat()}
    terminal.result(Message(f"cli.record.{kind}", file=file, **told))


def _refuse_unknown_names(tickets: "pd.DataFrame", grain: str, site: str) -> None:
    """A slip here would start a book of its own, beside the one that was meant."""
    grains = [str(name) for name in tickets["grain"].unique()]
    if grains and grain not in grains and not known_grain(grain):
        raise UserError(Message("cli.record.unknown_grain", grain=grain, grains=[Grain(name) for name in grains]))
    sites = [str(name) for name in tickets["site"].unique() if name]
    if len(sites) > 1 and site not in sites:
        raise UserError(Message("cli.record.which_site", hint=suggestion(site, sites)))


def _kilograms(typed: str, grain: str, settings: "Settings") -> float:
    match = _WEIGHT.fullmatch(unicodedata.normalize("NFKC", typed).strip())
    unit = unit_key(match["unit"] or "kg") if match else None
    factor = settings.kg_per(unit, grain) if unit else None
    if not (match and factor):
        raise UserError(Message("cli.record.bad_weight", weight=typed))
    return float(match["number"].replace(",", "")) * factor
