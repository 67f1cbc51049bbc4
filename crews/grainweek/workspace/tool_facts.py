""".tool-facts.json, beside a report: what the agents' tools returned, so that their text can be checked again."""

import json
from pathlib import Path

from pydantic import TypeAdapter

from grainweek.facts import Fact
from grainweek.report import Report

TOOL_FACTS = ".tool-facts.json"

_FACTS_BY_TASK = TypeAdapter(dict[str, tuple[Fact, ...]])


def tool_facts_file(report: Report) -> dict[str, bytes]:
    facts = {section.task: section.tool_facts for section in report.published if section.tool_facts}
    content = {"schema": 1, "facts": _FACTS_BY_TASK.dump_python(facts, mode="json")}
    return {TOOL_FACTS: json.dumps(content).encode()} if facts else {}


def read_tool_facts(folder: Path) -> dict[str, tuple[Fact, ...]]:
    """Without the file, the check is only stricter."""
    try:
        return _FACTS_BY_TASK.validate_python(json.loads((folder / TOOL_FACTS).read_bytes())["facts"])
    except (OSError, ValueError, LookupError, TypeError):
        return {}
