"""`grainweek record`"""

from typing import TYPE_CHECKING

import click

from grainweek.cli.options import with_workspace
from grainweek.cli.terminal import Terminal
from grainweek.grains import Grain
from grainweek.locales import Message
from grainweek.units import Quantity

if TYPE_CHECKING:
    from grainweek.ledger.records import RecordKind
    from grainweek.workspace import Workspace


# Unknown options pass as arguments, so that an adjustment may be written -300.
@click.command("record", context_settings={"ignore_unknown_options": True})
@click.argument("kind", type=click.Choice(["opening", "count", "adjustment"]))
@click.argument("grain")
@click.argument("weight")
@click.option("--bin", "bin_name", default="", metavar="NAME")
@click.option("--site", default="", metavar="NAME")
@click.option("--date", "day", metavar="DATE")
@click.option("--note", default="")
@with_workspace("data config lang")
def record(
    terminal: Terminal,
    workspace: "Workspace",
    kind: "RecordKind",
    grain: str,
    weight: str,
    bin_name: str,
    site: str,
    day: str | None,
    note: str,
) -> None:
    with terminal.progress() as progress:
        recorded = workspace.record(kind, grain, weight, bin=bin_name, site=site, day=day, note=note, progress=progress)
    entry = recorded.record
    told = {"grain": Grain(entry.grain), "weight": Quantity(entry.weight_kg, "kg", weighed=True)}
    terminal.result(Message(f"cli.record.{kind}", file=recorded.file, day=entry.day.isoformat(), **told))
    for earlier in recorded.replaced:
        terminal.result(Message("cli.record.replaced", weight=Quantity(earlier.weight_kg, "kg", weighed=True)))
