"""What a step of guessing looks at, and what it yields."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from grainweek.ledger.doubts import Choice, Doubt
from grainweek.ledger.grid import Column, Floats, Mask
from grainweek.ledger.guess.captions import Captions
from grainweek.ledger.guess.headers import Header
from grainweek.ledger.guess.samples import Sample
from grainweek.ledger.plan import Plan
from grainweek.ledger.read.cells import TableCells
from grainweek.ledger.read.fates import Fates
from grainweek.ledger.read.kinds import Kinds, read_kinds
from grainweek.ledger.read.labels import read_grains
from grainweek.ledger.read.weights import Scale
from grainweek.locales import Language, Message
from grainweek.problems import Place, Problem
from grainweek.settings import Settings

_ROWS_SHOWN = 20


@dataclass(frozen=True)
class Clue:
    """Keys of the plan, and the evidence for them. An assumption is shown at the top of the report."""

    keys: Mapping[str, Any]
    why: Message | None = None
    is_assumption: bool = False


def shown(keys: Mapping[str, Any], why: str, /, **values: object) -> Clue:
    return Clue(keys, Message(f"ledger.evidence.{why}", **values))


def assumed(keys: Mapping[str, Any], why: str, /, **values: object) -> Clue:
    return Clue(keys, Message(f"ledger.assumed.{why}", **values), is_assumption=True)


# An error with no row stops the whole table from being counted.
Found = Clue | Doubt | Problem


@dataclass(frozen=True)
class Outline:
    """What can be seen of a table before its rows are told apart."""

    place: Place
    headers: Mapping[str, Header]  # by the column's name
    samples: Mapping[str, Sample]
    captions: Captions
    language: Language
    settings: Settings
    own: Plan  # what a person has set
    neighbours: Mapping[str, Any] = field(default_factory=dict)  # what the workbook's other sheets prove

    def ask(
        self,
        topic: str,
        choices: Sequence[Choice],
        assumed: str | None,
        rows: Sequence[int] = (),
        refusal: str | None = None,
        **values: object,
    ) -> Doubt:
        """`topic` is a key under `ledger.doubt`, then what tells it from others of its sort, after a colon."""
        question = Message(f"ledger.doubt.{topic.partition(':')[0]}", **values)
        errors = (self.refusal(refusal),) if refusal and assumed is None else ()
        return Doubt(topic, self.place, question, tuple(choices), assumed, tuple(rows[:_ROWS_SHOWN]), errors)

    def refusal(self, cause: str) -> Problem:
        return Problem("error", Message(f"ledger.refused.{cause}"), self.place)


@dataclass(frozen=True)
class Survey:
    """A table under the plan so far."""

    outline: Outline
    cells: TableCells
    sorted_rows: Fates  # before any word in them is heeded

    @property
    def plan(self) -> Plan:
        return self.cells.plan

    @property
    def settings(self) -> Settings:
        return self.outline.settings

    def under(self, plan: Plan, rows_are_settled: bool) -> "Survey":
        survey = Survey(self.outline, self.cells.under(plan), self.sorted_rows)
        if rows_are_settled:  # so what was worked out about them still holds
            vars(survey).update({key: value for key, value in vars(self).items() if key not in vars(survey)})
        return survey

    def header(self, of_field: str) -> Header:
        return self.outline.headers.get(self.cells.name(of_field), Header())

    def row_numbers(self, rows: Mask) -> list[int]:
        return list(map(int, np.unique(self.cells.grid.rows[rows])))

    @cached_property
    def _kinds_and_fates(self) -> tuple[Kinds, Fates]:
        return read_kinds(self.cells, self.sorted_rows)

    @property
    def kinds(self) -> Kinds:
        return self._kinds_and_fates[0]

    @property
    def live(self) -> Mask:
        return self._kinds_and_fates[1].live

    @cached_property
    def loads(self) -> Mask:
        """The rows that crossed a scale, and so are of a telling size."""
        return self.live & self.kinds.are("intake", "outbound")

    @cached_property
    def grains(self) -> Column:
        return read_grains(self.cells, self.settings)

    @property
    def scale(self) -> Scale:
        return Scale.of(self.cells, self.grains, self.settings)

    def sizes(self, of_field: str) -> Floats:
        """A column as written, without signs, and with NaN for zeros and for the rows that are not loads."""
        values = self.cells.numbers(of_field).values
        return np.where(self.loads & (values != 0), np.abs(values), np.nan)


Step = Callable[[Survey], Iterator[Found]]
