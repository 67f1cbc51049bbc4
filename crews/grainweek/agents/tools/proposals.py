"""The one tool that leads to a change on disk. It only proposes; `ask` writes after a yes at the terminal."""

from typing import Literal

from grainweek.agents.tools.context import MAX_LINES, Answer, ToolContext
from grainweek.agents.tools.provenance import calculated, origins
from grainweek.agents.tools.stock import in_kilograms
from grainweek.grains import Grain, known_grain
from grainweek.ledger import Record
from grainweek.locales import Message
from grainweek.problems import UserError
from grainweek.wording import Wording

_MAX_KG = 1e10
_MAX_NAME = 40


def add_record(
    context: ToolContext,
    kind: Literal["opening", "count", "adjustment"],
    grain_name: str,
    weight_kg: float,
    date: str = "",
    bin: str = "",
    site: str = "",
) -> Answer:
    settings = context.analysis.settings
    grain = settings.grain_key(grain_name)
    if not known_grain(grain):
        grain = context.subject(grain_name).grain or ""
    plain = all(name.isprintable() and len(name) <= _MAX_NAME for name in (bin, site))
    if not (grain and plain) or abs(weight_kg) > _MAX_KG or (weight_kg < 0 and kind != "adjustment"):
        raise UserError(Message("tools.bad_record"))
    sites = [str(name) for name in context.analysis.ledger.tickets["site"].unique() if name]
    if len(sites) > 1 and site.strip() not in sites:
        raise UserError(Message("tools.which_site", names=sites[:MAX_LINES]))
    record = Record(context.day(date, settings.today()), kind, grain, weight_kg, bin=bin.strip(), site=site.strip())
    asked = any(origin.scale == 1 and not origin.measure for origin in origins(abs(weight_kg), context))
    facts = (calculated(weight_kg, "kg", context),) if asked else ()
    return Answer(context.wording.say("tools.proposed", record=describe_record(record, context.wording)), facts, record)


def describe_record(record: Record, wording: Wording) -> str:
    place = wording.bin(record.bin, record.site) if record.bin else record.site
    parts = (
        wording.day(record.day, year=True),
        Message(f"tools.record.{record.kind}"),
        place,
        Grain(record.grain),
        in_kilograms(record.weight_kg, wording),
    )
    return wording.say("tools.separator").join(wording.text(part) for part in parts if part)
