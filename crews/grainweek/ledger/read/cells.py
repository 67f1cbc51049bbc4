"""A table's cells by field, as a plan places them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
import pyarrow as pa

from grainweek.ledger.block import Block
from grainweek.ledger.grid import UNCALCULATED, Column, Grid, Ints, Mask, any_of, last_where, letters
from grainweek.ledger.plan import WEIGHTS, Caption, Plan
from grainweek.ledger.values.numbers import Numbers, read_numbers
from grainweek.locales import Message

_STANDING_IN = {"gross": "first_weighing", "tare": "second_weighing"}


@dataclass(frozen=True)
class TableCells:
    grid: Grid
    places: Mapping[str, int]
    header_row: int
    plan: Plan
    repeated: Mask
    under_merge: Mask  # rows that lie under another row's weight
    weight_column: Column  # with several, the name of the one that each row's weight stands in
    headings: Sequence[tuple[int, Caption]] = ()  # each holds from its row downwards
    derived: Mapping[str, Column] = field(default_factory=dict)  # fields that are worked out, and stand in no column

    def __len__(self) -> int:
        return len(self.grid)

    def __contains__(self, name: str) -> bool:
        return name in self._first or name in self.derived

    @cached_property
    def _first(self) -> dict[str, str]:
        return {own: name for name, own in reversed(self.plan.columns.items()) if name in self.places}

    @property
    def blank(self) -> Column:
        return Column.repeat("", len(self))

    @property
    def nowhere(self) -> Mask:
        return np.zeros(len(self), bool)

    def name(self, of_field: str) -> str:
        """The field's column, or its first."""
        return self._first.get(of_field) or self._first.get(_STANDING_IN.get(of_field, ""), "")

    def column(self, name: str) -> Column:
        return self.grid.columns.get(self.places.get(name, -1), self.blank)

    def text(self, of_field: str) -> Column:
        return self.derived[of_field] if of_field in self.derived else self.column(self.name(of_field))

    def numbers(self, of_field: str) -> Numbers:
        return read_numbers(self.text(of_field), self.plan.decimals.get(self.name(of_field), "point"))

    def numbers_in(self, name: str) -> Numbers:
        return read_numbers(self.column(name), self.plan.decimals.get(name, "point"))

    def said(self, key: str) -> Column:
        """For each row, what its column of weights, else the nearest heading above, else the plan says."""
        saying = [(row, str(value)) for row, caption in self.headings if (value := getattr(caption, key))]
        said = Column.repeat(str(getattr(self.plan, key) or ""), len(self))
        if saying:
            codes = np.searchsorted([row for row, _ in saying], np.arange(len(self)), side="right")
            said = Column(codes, pa.array([*said.texts.to_pylist(), *(text for _, text in saying)]))
        own = {name: str(getattr(caption, key) or "") for name, caption in self.plan.weight_columns.items()}
        return self.weight_column.renamed(lambda name: own.get(name, "")).otherwise(said) if own else said

    def under(self, plan: Plan) -> "TableCells":
        return replace(self, plan=plan)

    def with_column(self, name: str, column: Column) -> "TableCells":
        return replace(self, grid=replace(self.grid, columns={**self.grid.columns, self.places[name]: column}))

    def filled_from(self, of_field: str, rows: Mask, sources: Ints) -> "TableCells":
        """These rows take the field's values from the rows that `sources` gives."""
        cells = self
        for name in self.plan.names(of_field) if rows.any() else ():
            column = self.column(name)
            cells = cells.with_column(name, Column(np.where(rows, column.codes[sources], column.codes), column.texts))
        return cells

    def any_cell(self, rows: Mask, pattern: str) -> Mask:
        """Those of the rows that have a cell in which the pattern is found."""
        found = self.nowhere
        if rows.any():
            columns = (column if rows.all() else column.take(rows) for column in self.grid.columns.values())
            found[rows] = any_of((column.matches(pattern) for column in columns), int(rows.sum()))
        return found

    def address(self, of_field: str, row: int) -> str:
        """A cell as Excel names it."""
        name = (of_field == "net" and self.weight_column[row]) or self.name(of_field)
        return f"{letters(self.places.get(name, 0))}{self.grid.rows[row]}"

    def content(self, of_field: str, row: int) -> Message:
        """What a cell holds. Only an error or a short figure is quoted: anything else may be personal."""
        text = self.text(of_field)[row]
        if not text or text == UNCALCULATED:
            return Message("ledger.cell.uncalculated" if text else "ledger.cell.empty")
        if re.fullmatch(r"#[A-Z/0#]+[!?]?|[\d\W]{1,10}", text) and not re.search(r"\d{7}", text):
            return Message("ledger.cell.holds", text=text)
        return Message("ledger.cell.unreadable")


def open_cells(block: Block, plan: Plan) -> TableCells:
    body = block.body
    blank, nowhere = Column.repeat("", len(body)), np.zeros(len(body), bool)
    cells = _share_merged(TableCells(body, block.places, block.header_row, plan, block.repeated, nowhere, blank))
    return _final_prices(_order_weighings(_stack_weights(cells)))


def _share_merged(cells: TableCells) -> TableCells:
    """Merged labels are copied down. A weight or a sum of money never is."""
    grid = cells.grid
    under: dict[int, Mask] = {}
    for merge in grid.merges:
        if merge.bottom > merge.top and merge.left in grid.columns:
            top, stop = np.searchsorted(grid.rows, [merge.top, merge.bottom + 1])
            if top < stop and grid.rows[top] == merge.top:
                under.setdefault(merge.left, cells.nowhere)[top + 1 : stop] = True
    under_weight = cells.nowhere
    for name, place in cells.places.items():
        if place in under:
            column, rows, own = cells.column(name), under[place], cells.plan.columns.get(name)
            if own in (*WEIGHTS, "amount", "paid", "loads", "share"):
                cells = cells.with_column(name, column.where(~rows, cells.blank))  # some writers repeat it
            else:
                cells = cells.with_column(name, Column(column.codes[last_where(~rows)], column.texts))
            under_weight |= rows & (own in ("net", "gross"))
    return replace(cells, under_merge=under_weight)


def _stack_weights(cells: TableCells) -> TableCells:
    """Weights may stand side by side, one column for each direction or grain. Each filled one becomes a row."""
    names = cells.plan.names("net")
    if len(names) < 2:
        return cells
    filled = np.column_stack([(np.abs(each.values) > 0) | each.unreadable for each in map(cells.numbers_in, names)])
    filled[(cells.grid.rows < cells.header_row) | cells.repeated] = False
    empty = filled.sum(axis=1) == 0
    filled[:, 0] |= empty
    rows, which = np.nonzero(filled)
    own = Column(np.where(empty[rows], len(names), which), pa.array([*names, ""]))
    stacked = replace(
        cells,
        grid=cells.grid.take(rows),
        repeated=cells.repeated[rows],
        under_merge=cells.under_merge[rows],
        weight_column=own,
    )
    net = stacked.column(names[0])
    for position, name in enumerate(names[1:], 1):
        net = net.where(which != position, stacked.column(name))
    return replace(stacked, derived={"net": net})


def _order_weighings(cells: TableCells) -> TableCells:
    """Of a truck's two weighings, the heavier is its gross."""
    if "first_weighing" not in cells or "second_weighing" not in cells:
        return cells
    first, second = cells.text("first_weighing"), cells.text("second_weighing")
    rising = cells.numbers("first_weighing").values < cells.numbers("second_weighing").values
    ordered = {"gross": first.where(~rising, second), "tare": second.where(~rising, first)}
    return replace(cells, derived={**ordered, **cells.derived})


def _final_prices(cells: TableCells) -> TableCells:
    """Of two columns of prices, the second holds where the first gives none."""
    if len(names := cells.plan.names("price")) < 2:
        return cells
    stated = np.abs(cells.numbers_in(names[0]).values) > 0
    return replace(
        cells, derived={**cells.derived, "price": cells.column(names[0]).where(stated, cells.column(names[1]))}
    )
