"""What has become of each row of a table, and what is to be said about it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from grainweek.ledger.grid import Ints, Mask, any_of, row_list
from grainweek.ledger.parts import FATES
from grainweek.locales import Message
from grainweek.problems import Place, Problem

_MAX_ERRORS = 200


@dataclass(frozen=True)
class Fates:
    """Each step returns a new one. A row keeps the first fate that it is given."""

    place: Place
    rows: Ints
    codes: NDArray[np.int8]
    _problems: tuple[Problem, ...] = ()
    _cautions: tuple[tuple[Mask, str, dict[str, object]], ...] = ()

    @cached_property
    def live(self) -> Mask:
        """The rows that are still to be counted."""
        return np.asarray(self.codes == 0)

    def are(self, *fates: str) -> Mask:
        return any_of((self.codes == FATES.index(fate) for fate in fates), len(self.codes))

    def skip(self, rows: Mask, fate: str) -> "Fates":
        rows = rows & self.live
        return replace(self, codes=np.where(rows, np.int8(FATES.index(fate)), self.codes)) if rows.any() else self

    def reject(self, rows: Mask, explain: Callable[[int], Message]) -> "Fates":
        rejected = np.flatnonzero(rows & self.live)
        errors = [Problem("error", explain(row), self.at(row)) for row in rejected[:_MAX_ERRORS].tolist()]
        if len(rest := rejected[_MAX_ERRORS:]):
            message = Message("ledger.row.more", count=len(rest), rows=row_list(self.rows[rest]))
            errors.append(Problem("error", message, self.at(rest[0])))
        return self.skip(rows, "rejected").noting(*errors)

    def noting(self, *problems: Problem) -> "Fates":
        return replace(self, _problems=self._problems + problems) if problems else self

    def warn(self, rows: Mask, key: str, **values: object) -> "Fates":
        """One warning for all these rows, placed at the first."""
        if not len(found := np.flatnonzero(rows)):
            return self
        numbers = np.unique(self.rows[found])
        message = Message(f"ledger.warning.{key}", count=len(numbers), rows=row_list(numbers), **values)
        return self.noting(Problem("warning", message, self.at(found[0])))

    def caution(self, rows: Mask, key: str, **values: object) -> "Fates":
        """A warning that holds only for those of the rows that are counted in the end."""
        return replace(self, _cautions=(*self._cautions, (rows, key, values))) if rows.any() else self

    def problems(self) -> tuple[Problem, ...]:
        fates = self
        for rows, key, values in self._cautions:
            fates = fates.warn(rows & self.live, key, **values)
        return tuple(sorted(fates._problems, key=lambda problem: (problem.place and problem.place.row) or 0))

    def at(self, row: int) -> Place:
        return replace(self.place, row=int(self.rows[row]))
