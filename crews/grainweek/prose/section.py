"""A task's published text, and what the model work cost."""

from dataclasses import dataclass
from typing import Literal

from grainweek.facts import Fact

Publish = Literal["summary", "section", "none"]


@dataclass(frozen=True)
class ReportSection:
    """Plain text in which the checker found nothing false, against the period's facts and `tool_facts`.

    One that `proposes` may hold figures that are nobody's facts. `left_out` counts the sentences that a model wrote
    and the checker refused.
    """

    task: str
    title: str
    text: str
    written_by: Literal["model", "rules", "person"]
    publish: Publish = "section"
    model: str | None = None
    edited: bool = False
    tool_facts: tuple[Fact, ...] = ()
    proposes: bool = False
    left_out: int = 0


@dataclass(frozen=True)
class Usage:
    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
