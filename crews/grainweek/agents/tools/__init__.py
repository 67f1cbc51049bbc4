"""The crew's tools: plain functions over the analysis, which know nothing of CrewAI.

To add one, write a function that takes a ToolContext and typed arguments and returns an Answer, and list it here.
"""

from grainweek.agents.tools.arithmetic import calc_fold, calculate, folded
from grainweek.agents.tools.calling import Tool
from grainweek.agents.tools.context import Answer, ToolContext
from grainweek.agents.tools.proposals import add_record, describe_record
from grainweek.agents.tools.queries import (
    compare_periods,
    list_findings,
    query_intake,
    query_outbound,
    query_ticket,
)
from grainweek.agents.tools.stock import query_stock

_READ_ONLY: list[Tool] = [
    query_stock,
    query_intake,
    query_outbound,
    query_ticket,
    compare_periods,
    list_findings,
    calc_fold,
    calculate,
]

TOOLS: dict[str, Tool] = {tool.__name__: tool for tool in _READ_ONLY}
ASK_TOOLS: dict[str, Tool] = {**TOOLS, "add_record": add_record}

__all__ = ["ASK_TOOLS", "TOOLS", "Answer", "ToolContext", "describe_record", "folded", "query_stock"]
