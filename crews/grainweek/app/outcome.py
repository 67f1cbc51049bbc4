"""What came of an action, to be told on the next page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from grainweek.locales import Message
from grainweek.problems import Problem, UserError
from grainweek.workspace.arrivals import LedgerTotals


class Offer(NamedTuple):
    """A button beside the news, such as Undo."""

    label: Message
    action: str
    fields: Mapping[str, str]


@dataclass(frozen=True)
class ActionResult:
    """With no `to`, it is told where the action was taken. `typed` fills the refused form in again."""

    message: Message | str = ""
    details: Sequence[Message | Problem | str] = ()
    tone: Literal["done", "mixed", "failed"] = "done"
    to: str | None = None
    offers: Sequence[Offer] = ()
    totals_before: LedgerTotals | None = None
    action: str = ""
    typed: Mapping[str, list[str]] = field(default_factory=dict)


def refusal(error: UserError) -> ActionResult:
    first, *rest = error.problems
    return ActionResult(
        Message("common.at_place", place=first.place, text=first.message) if first.place else first.message,
        rest,
        "failed",
    )
