"""A doubt: two readings of a table that both stand, put to a person as a question with choices."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from grainweek.locales import Message
from grainweek.problems import Place, Problem


@dataclass(frozen=True)
class Choice:
    """`effect_kg` is what this choice adds to intake, beside the reading in use.

    Where no choice of a doubt changes intake, it is what the choice adds to outbound.
    """

    value: str
    label: Message
    effect_kg: float | None = None
    sets: Mapping[str, Any] = field(default_factory=dict)  # the keys of a plan that this answer stores


@dataclass(frozen=True)
class Doubt:
    """`assumed` is the value of the choice in use; None where none is likelier, and the rows are not counted.

    Until the tables are put together, `id` is only the doubt's topic within its table.
    """

    id: str
    place: Place
    question: Message
    choices: tuple[Choice, ...]
    assumed: str | None = None
    rows: tuple[int, ...] = ()  # some of the rows in question
    errors: tuple[Problem, ...] = ()  # for what is not counted until it is answered
    scope: Mapping[str, Any] = field(default_factory=dict)  # which tables an answer holds for
    files: tuple[str, ...] = ()


def choice(value: str, label: str, sets: Mapping[str, Any], **values: object) -> Choice:
    return Choice(value, Message(f"ledger.choice.{label}", **values), sets=sets)


def key_choices(key: str, *values: str) -> tuple[Choice, ...]:
    """One for each value that a key of the plan may take."""
    return tuple(choice(value, f"{key}.{value}", {key: value}) for value in values)
