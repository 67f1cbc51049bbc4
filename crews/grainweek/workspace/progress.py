"""What a workspace tells while it works. The callback may be called from another thread."""

from collections.abc import Callable
from dataclasses import dataclass

from grainweek.locales import Message
from grainweek.workspace.sending import Delivery


@dataclass(frozen=True)
class FilesRead:
    done: int
    total: int


@dataclass(frozen=True)
class Waiting:
    """Another run holds the reports folder."""

    message: Message


@dataclass(frozen=True)
class Writing:
    """What the crew is doing, in the report's language."""

    text: str


@dataclass(frozen=True)
class Announced:
    """The run is about to raise, and its readers have been told that there is no report."""

    delivery: Delivery


Event = FilesRead | Waiting | Writing | Announced
Progress = Callable[[Event], None]


def unwatched(event: Event) -> None:
    """The callback where nobody is looking."""
