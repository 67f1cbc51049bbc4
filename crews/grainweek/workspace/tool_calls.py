"""One call of a tool by a model that is not the crew's, and whose words no checker will read."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from grainweek.agents.tools import ToolContext
from grainweek.agents.tools.calling import BadArguments, Tool, parse_arguments, use
from grainweek.analysis.privacy import discreet
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import UserError, suggestion
from grainweek.workspace.depot import Depot


@dataclass(frozen=True)
class ToolResult:
    """`text` is fit for a model to read. It starts with whatever may make its figures wrong."""

    text: str
    failed: bool = False


def call_tool(
    tools: Mapping[str, Tool], name: str, arguments: Mapping[str, object], depot: Depot, period: Period | None
) -> ToolResult:
    if name not in tools:
        raise UserError(Message("agents.yaml.unknown.tool", name=name, hint=suggestion(name, tools)))
    try:
        parsed = parse_arguments(tools[name], json.dumps(arguments))
    except BadArguments as error:
        raise UserError(Message("prompts.bad_arguments", detail=str(error))) from None
    analysis, wording = depot.analyse_now(period), discreet(depot.wording, depot.ledger)
    # The caller's figures count as a question's would: there is no earlier answer here to trace them to.
    asked = " ".join(map(str, parsed.values()))
    answer = use(tools[name], ToolContext(analysis, wording, min(depot.last_day, analysis.period.end), asked), parsed)
    notices = (*depot.cautions(analysis), *filter(None, [answer.failure]))
    lines = [
        *(analysis.aliases.hide(wording.say("cli.notice", text=notice.message)) for notice in notices),
        answer.text,
    ]
    return ToolResult("\n".join(lines), failed=bool(answer.failure))
