"""All the tables of a run, on their way to becoming one ledger."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from grainweek.ledger.doubts import Choice, Doubt
from grainweek.ledger.grid import Ints, Mask, any_of, row_list
from grainweek.ledger.parts import FATES, OTHER, SCHEMA, Part
from grainweek.ledger.plan import Role
from grainweek.ledger.tickets import bin_key
from grainweek.locales import Message
from grainweek.problems import Problem

_ROWS_SHOWN = 20


@dataclass(frozen=True)
class Tables:
    """Each step returns a new one. `rows` has every table's, in order, with `part` the index of its table."""

    rows: pd.DataFrame
    parts: tuple[Part, ...]
    starts: Ints  # where each table's rows begin, and where the last one's end
    problems: tuple[Problem, ...] = ()
    corrections: Mapping[Message, date] = field(default_factory=dict)
    joined: tuple[pd.DataFrame, ...] = ()
    payments: pd.DataFrame | None = None
    sites_without_payments: tuple[str, ...] = ()
    # For each row, the first row of the same ticket in any table.
    twins: Ints = field(default_factory=lambda: np.zeros(0, np.int64))

    @classmethod
    def of(cls, parts: Sequence[Part]) -> "Tables":
        tables = [part.rows.select(SCHEMA.names) for part in parts if part.rows]
        rows: pd.DataFrame = pa.concat_tables(tables or [SCHEMA.empty_table()]).to_pandas(split_blocks=True)
        sizes = [len(part.rows or ()) for part in parts]
        rows["part"] = np.repeat(np.arange(len(parts), dtype=np.int32), sizes)
        rows["day"] = rows["time"].dt.normalize()
        keys, names = pd.factorize(rows["bin"].cat.categories.map(bin_key))
        rows["bin_key"] = pd.Categorical.from_codes(keys[rows["bin"].cat.codes], names)
        # Equal for rows that may be one ticket in two tables, of which a lone table has none.
        rows["number_key"] = pd.factorize(ticket_keys(rows["number"]))[0] if len(tables) > 1 else np.arange(len(rows))
        return cls(rows, tuple(parts), np.cumsum([0, *sizes]))

    @property
    def live(self) -> Mask:
        return self.are("counted")

    @property
    def void(self) -> Mask:
        """Void tickets. A failed payment or a withdrawn settlement takes back no load."""
        return self.are("void") & self.in_parts(self.with_role("tickets"))

    def are(self, *fates: str) -> Mask:
        codes = self.rows["fate"].to_numpy()
        return any_of((codes == FATES.index(fate) for fate in fates), len(codes))

    def in_parts(self, indexes: Iterable[int]) -> Mask:
        chosen = np.zeros(len(self.parts), bool)
        chosen[list(indexes)] = True
        return np.asarray(chosen[self.rows["part"].to_numpy()])

    def with_role(self, *roles: Role) -> list[int]:
        return [index for index, part in enumerate(self.parts) if part.role in roles and part.rows is not None]

    def of_part(self, index: int, *fates: str) -> pd.DataFrame:
        own = self.rows.iloc[self.starts[index] : self.starts[index + 1]]
        return own[own["fate"].isin([FATES.index(fate) for fate in fates or ("counted",)])]

    def other_columns(self, index: int) -> pd.DataFrame:
        """A table's columns that are kept as typed, on the index of `rows`."""
        rows = self.parts[index].rows
        names = [name for name in rows.column_names if name.startswith(OTHER)] if rows else []
        own = pd.RangeIndex(self.starts[index], self.starts[index + 1])
        return as_texts(rows.select(names)).set_axis(own) if rows and names else pd.DataFrame(index=own)

    def fated(self, rows: Mask | Ints | pd.Index, fate: str) -> "Tables":
        fates = self.rows["fate"].to_numpy().copy()
        fates[rows] = FATES.index(fate)
        return replace(self, rows=self.rows.assign(fate=fates))

    def labelled(self, rows: Mask | Ints | pd.Index, column: str, values: Any) -> "Tables":
        labels = self.rows[column]
        new = pd.Index(np.atleast_1d(values)).unique().difference(labels.cat.categories)
        labels = labels.cat.add_categories(new) if len(new) else labels.copy()
        labels.iloc[np.asarray(rows)] = values
        return replace(self, rows=self.rows.assign(**{column: labels}))

    def with_part(self, index: int, part: Part) -> "Tables":
        return replace(self, parts=(*self.parts[:index], part, *self.parts[index + 1 :]))

    def warning(self, rows: Mask | Ints | pd.Index, key: str, **values: object) -> "Tables":
        """One warning for each table that has any of these rows."""
        problems = []
        for index, numbers in self.rows[["part", "row"]].iloc[rows].groupby("part")["row"].unique().items():
            message = Message(f"ledger.warning.{key}", count=len(numbers), rows=row_list(np.sort(numbers)), **values)
            place = replace(self.parts[int(str(index))].place, row=int(numbers.min()))
            problems.append(Problem("warning", message, place))
        return replace(self, problems=(*self.problems, *problems))

    def asking(
        self,
        index: int,
        topic: str,
        choices: Sequence[Choice],
        assumed: str | None,
        rows: Iterable[int] = (),
        scope: Mapping[str, Any] | None = None,
        **values: object,
    ) -> "Tables":
        """With no `scope`, the answer holds for the table's layout."""
        part, question = self.parts[index], Message(f"ledger.doubt.{topic.partition(':')[0]}", **values)
        shown = tuple(sorted({int(row) for row in rows})[:_ROWS_SHOWN])
        doubt = Doubt(topic, part.place, question, tuple(choices), assumed, shown, scope=scope or {})
        return self.with_part(index, replace(part, doubts=(*part.doubts, doubt)))


def as_texts(columns: pa.Table) -> pd.DataFrame:
    """Categorical, with "" for a row that has no such column."""
    frame: pd.DataFrame = columns.to_pandas()
    lacking = {str(name): texts for name, texts in frame.items() if texts.hasnans}
    return frame.assign(
        **{
            name: texts.cat.set_categories(texts.cat.categories.union([""])).fillna("")
            for name, texts in lacking.items()
        }
    )


def at_sites_of(own: pd.DataFrame, tickets: pd.DataFrame) -> pd.DataFrame:
    """The tickets that a table with these rows may speak of."""
    sites = set(own["site"].unique()) - {""}
    return tickets[tickets["site"].isin([*sites, ""])] if sites else tickets


def ticket_keys(numbers: "pd.Series[str]") -> "pd.Series[str]":
    """Excel drops leading zeros, and RK00100 may be typed RK 00100 or rk-100."""
    return numbers.astype("str").str.upper().str.replace(r"^([A-Z]*)[-_. ]*0*", r"\1", regex=True)
