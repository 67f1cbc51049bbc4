"""Runs each file of config/plugins/, and collects what it marks."""

import hashlib
import inspect
import sys
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from types import ModuleType

from grainweek.agents.tools import ASK_TOOLS
from grainweek.agents.tools.calling import Tool
from grainweek.analysis.checks import CHECKS
from grainweek.locales import Message
from grainweek.plugins.marks import mark_of
from grainweek.plugins.plugin import FAILURES, Misfit, Plugin, cause_of, line_of, place
from grainweek.plugins.tools import as_tool
from grainweek.problems import Notice


@dataclass(frozen=True)
class Plugins:
    """`failures` tell of the files and functions that could not be loaded."""

    tools: dict[str, Tool] = field(default_factory=dict)
    checks: dict[str, Plugin] = field(default_factory=dict)
    failures: list[Notice] = field(default_factory=list)


def load_plugins(config_dir: Path) -> Plugins:
    """Never raises. A file whose name starts with `_` is switched off."""
    found = Plugins()
    for file in sorted(config_dir.glob("plugins/[!_.]*.py")):
        try:
            module = _run(file)
        except FAILURES as error:
            message = Message("plugins.failed.file", place=place(file, line_of(error, file)), cause=cause_of(error))
            found.failures.append(Notice(message, needs_look=True))
            continue
        for function in dict.fromkeys(filter(inspect.isfunction, vars(module).values())):
            if mark := mark_of(function):
                _admit(Plugin(function, mark, file), found)
    return found


def _run(file: Path) -> ModuleType:
    """Not imported, which would leave a compiled copy in config/, and might run that in place of a fresh edit."""
    module = ModuleType(f"grainweek_plugin_{hashlib.sha256(bytes(file.absolute())).hexdigest()[:16]}")
    # Standard output carries JSON or MCP, which an author's debugging line would spoil.
    vars(module).update(__file__=str(file), print=partial(print, file=sys.stderr))  # noqa: TID251
    sys.modules[module.__name__] = module  # where dataclasses and pydantic look for a class's names
    exec(compile(file.read_bytes(), str(file), "exec"), vars(module))
    return module


def _admit(plugin: Plugin, found: Plugins) -> None:
    is_tool = plugin.mark.kind == "tool"
    taken = (*ASK_TOOLS, *found.tools) if is_tool else (*(check.rule for check in CHECKS), *found.checks)
    try:
        if plugin.name in taken:
            raise Misfit(Message("plugins.name_taken"))
        if is_tool:
            found.tools[plugin.name] = as_tool(plugin)
        else:
            found.checks[plugin.name] = plugin
    except FAILURES as error:
        found.failures.append(plugin.failure(error))
