"""The two decorators. A mark stays on its function: there is no register that two depots could share."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, TypeVar, get_args, overload

from grainweek.facts import Severity

Function = TypeVar("Function", bound=Callable[..., Any])

_ATTRIBUTE = "_grainweek_mark"


@dataclass(frozen=True)
class PluginMark:
    kind: Literal["tool", "check"]
    severity: Severity = "check"


def tool(function: Function) -> Function:
    """Offer `function(tickets, ...)` to the crew, under its own name. Its docstring tells the model what it is for."""
    return _marked(PluginMark("tool"), function)


@overload
def check(function: Function) -> Function: ...
@overload
def check(*, severity: Severity) -> Callable[[Function], Function]: ...
def check(function: Any = None, *, severity: Severity = "check") -> Any:
    """Make a finding of each row that `function(tickets)` returns. Its docstring gives the title, then the advice."""
    if severity not in get_args(Severity):
        raise ValueError(f"severity: {' | '.join(get_args(Severity))}")
    mark = partial(_marked, PluginMark("check", severity))
    return mark if function is None else mark(function)


def mark_of(value: object) -> PluginMark | None:
    mark = getattr(value, _ATTRIBUTE, None)
    return mark if isinstance(mark, PluginMark) else None


def _marked(mark: PluginMark, function: Function) -> Function:
    setattr(function, _ATTRIBUTE, mark)
    return function
