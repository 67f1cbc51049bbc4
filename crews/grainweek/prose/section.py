"""A task's published text, and what the model work cost."""

from collections.abc import Iterable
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

    @property
    def by_person(self) -> bool:
        """What the ledger cannot show is then theirs to vouch for."""
        return self.edited or self.written_by == "person"


def notes_text(sections: Iterable[ReportSection]) -> str:
    """A person's notes, as the crew and the checker read them."""
    return "\n\n".join(f"{each.title}\n{each.text}" for each in sections if each.written_by == "person")


@dataclass(frozen=True)
class Usage:
    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
