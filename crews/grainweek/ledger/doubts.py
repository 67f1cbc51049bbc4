"""A doubt: two readings of a table that both stand, put to a person as a question with choices."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from grainweek.locales import Message
from grainweek.problems import Place


@dataclass(frozen=True)
class Choice:
    """`effect_kg` is what this choice adds to the weight counted as intake, beside the reading now in use."""

    value: str
    label: Message
    effect_kg: float | None = None
    sets: Mapping[str, Any] = field(default_factory=dict)  # the keys of a plan that this answer stores


@dataclass(frozen=True)
class Doubt:
    """`assumed` is the value of the choice in use; None where none is likelier, and the rows are not counted."""

    id: str
    place: Place
    question: Message
    choices: tuple[Choice, ...]
    assumed: str | None = None
    rows: tuple[int, ...] = ()  # some of the rows in question
