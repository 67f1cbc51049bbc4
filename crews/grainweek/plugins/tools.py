"""A plugin's tool, as one of the crew's."""

import inspect
import math
import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from numbers import Real
from typing import Any

import pandas as pd

from grainweek.agents.tools import Answer, ToolContext
from grainweek.agents.tools.calling import Tool, schema
from grainweek.agents.tools.context import MAX_LINES
from grainweek.agents.tools.provenance import calculated
from grainweek.grains import Grain
from grainweek.locales import Message
from grainweek.plugins.plugin import EARLIER, FAILURES, Misfit, Plugin
from grainweek.problems import NoticeKind
from grainweek.units import Unit

# Providers take no other name, and CrewAI would rewrite one with capitals or doubled underscores.
_NAME = re.compile(r"(?=.{1,64}$)[a-z][a-z0-9]*(?:_[a-z0-9]+)*")
_UNIT_BY_LAST_WORD: dict[str, Unit] = {
    "kg": "kg",
    "pct": "percent",
    "tickets": "loads",
    "amount": "money",
    "price": "money_per_kg",
}


def as_tool(plugin: Plugin) -> Tool:
    """Raises where a model could not be told how to call it, which would otherwise stop the whole crew."""
    if not _NAME.fullmatch(plugin.name):
        raise Misfit(Message("plugins.bad_name"))

    def tool(context: ToolContext, /, **arguments: Any) -> Answer:
        ledger, aliases = context.analysis.ledger, context.analysis.aliases
        # The plugin works with names, and the model with aliases.
        named = {key: aliases.reveal(one, str) if isinstance(one, str) else one for key, one in arguments.items()}
        try:
            answer = _answer(plugin.call(ledger, context.analysis.period, **named), context)
        except FAILURES as error:
            notice = replace(plugin.failure(error, ledger), kind=NoticeKind.TOOL_FAILED)
            return Answer(context.wording.say("plugins.no_answer"), failure=notice)
        return replace(answer, text=aliases.hide(answer.text))

    signature = inspect.signature(plugin.function, eval_str=True)
    offered = [_annotated(one) for one in signature.parameters.values() if one.name != EARLIER]
    vars(tool)["__signature__"] = signature.replace(parameters=offered)
    tool.__name__, tool.__doc__ = plugin.name, plugin.function.__doc__
    schema(tool, "en")
    return tool


def _annotated(parameter: inspect.Parameter) -> inspect.Parameter:
    if parameter.annotation is not parameter.empty:
        return parameter
    kind = type(parameter.default)
    return parameter.replace(annotation={int: float, float: float, bool: bool}.get(kind, str))


def _answer(returned: object, context: ToolContext) -> Answer:
    if isinstance(returned, str):
        return Answer(returned)
    if isinstance(returned, pd.DataFrame):
        # What groupby grouped by is in the index.
        table = returned.reset_index() if any(returned.index.names) else returned
    elif isinstance(returned, Mapping):
        table = pd.DataFrame([returned])
    else:
        raise Misfit(Message("plugins.not_an_answer"))
    shown = table.head(MAX_LINES).copy()
    for column, letter in (("party", "P"), ("vehicle", "V")):
        if column in shown:  # here even a name too short to be found in a text is known for one
            aliases = {name: alias for alias, name in context.analysis.aliases.names.items() if alias[0] == letter}
            shown[column] = [aliases.get(name, name) for name in shown[column]]
    rows = [_row(cells, context) for cells in shown.to_dict("records")]
    unshown = [Answer("")] * (len(table) - len(rows))
    heading = context.wording.period(context.analysis.period)
    return context.listing(heading, [*rows, *unshown] or [Answer(context.wording.say("plugins.no_rows"))])


def _row(cells: Mapping[Any, Any], context: ToolContext) -> Answer:
    """Each number becomes a fact, in the unit that its name ends with. An unknown one is left out."""
    told, facts = [], []
    for name, value in cells.items():
        shown = Grain(value) if name == "grain" else str(value) if isinstance(value, date) else value
        if isinstance(value, Real) and not isinstance(value, bool):
            if not math.isfinite(value):
                continue
            facts.append(calculated(float(value), _UNIT_BY_LAST_WORD.get(str(name).split("_")[-1], "number"), context))
            shown = context.figure(facts[-1])
        told.append(context.wording.say("plugins.cell", name=name, value=shown))
    return Answer(context.wording.say("tools.separator").join(told), tuple(facts))
