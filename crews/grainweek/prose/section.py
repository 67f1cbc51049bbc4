"""A task's published text, and what the model work cost."""

from dataclasses import dataclass
from typing import Literal

from grainweek.facts import Fact

Publish = Literal["summary", "section", "none"]


@dataclass(frozen=True)
class ReportSection:
    """Plain text whose claims have passed the checker, against the period's facts and `tool_facts`."""

    task: str
    title: str
    text: str
    written_by: Literal["model", "rules"]
    publish: Publish = "section"
    model: str | None = None
    edited: bool = False
    tool_facts: tuple[Fact, ...] = ()


@dataclass(frozen=True)
class Usage:
    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
