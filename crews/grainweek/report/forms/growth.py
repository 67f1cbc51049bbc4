"""Where a sheet's rows go once some are repeated, and so what each reference to them becomes."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from openpyxl.formula.tokenizer import Token, Tokenizer, TokenizerError

from grainweek.locales import Message
from grainweek.problems import UserError

_LAST_ROW = 1_048_576
_AREA = re.compile(r"(\$?[A-Z]{1,3})?(\$?)(\d+)(?::(\$?[A-Z]{1,3})?(\$?)(\d+))?")
# One cell given to these stands for the whole list, as a form has only the one row to point at.
_OVER_LISTS = re.compile(r"(?:SUM|SUMPRODUCT|SUBTOTAL|AVERAGE|COUNTA?|MAX|MIN|MEDIAN)\(", re.IGNORECASE)


class RowBlock(NamedTuple):
    """Rows of the form that stand `copies` times in the filled sheet."""

    first: int
    last: int
    copies: int

    @property
    def height(self) -> int:
        return self.last - self.first + 1

    def has(self, *rows: int) -> bool:
        return all(self.first <= row <= self.last for row in rows)


class RowCopy(NamedTuple):
    """Where a formula is: in which copy of a block, counted from 0, and in which column."""

    block: RowBlock
    number: int = 0
    column: str = ""


@dataclass(frozen=True)
class Growth:
    blocks: Sequence[RowBlock] = ()

    def block_of(self, *rows: int) -> RowBlock | None:
        return next((block for block in self.blocks if block.has(*rows)), None)

    def start(self, row: int) -> int:
        """The row's new number, or that of its first copy."""
        return self._after(row, [block for block in self.blocks if block.last < row])

    def end(self, row: int) -> int:
        """The row's new number, or that of its last copy."""
        return self._after(row, [block for block in self.blocks if block.first <= row])

    def lists(self) -> list[range]:
        """The rows that each block has become, where it has grown."""
        return [range(self.start(each.first), self.end(each.last) + 1) for each in self.blocks if each.copies > 1]

    def copies(self, area: str) -> Iterator[tuple[str, RowCopy | None]]:
        """For what each copy has its own of, such as a merge. An area that reaches out of a block is stretched."""
        block = self.block_of(*rows) if (rows := rows_in(area)) else None
        for copy in [RowCopy(block, number) for number in range(block.copies)] if block else [None]:
            yield self.area(area, copy), copy

    def area(self, area: str, copy: RowCopy | None = None, *, is_list: bool = False) -> str:
        """A range takes in all the copies of its rows, unless it is in one and has no $ to hold it."""
        found = _AREA.fullmatch(area)
        if not found or not (found[1] or found[6]):
            return area
        left, top_held, top, right, bottom_held, bottom = found.groups("")
        if not bottom and is_list and (block := self.block_of(int(top))) and not (copy and copy.block == block):
            right, bottom_held, bottom = left, top_held, top
        first = self._row(int(top), self.start, None if top_held else copy, "" if bottom else left)
        if not bottom:
            return f"{left}{top_held}{first}"
        last = self._row(int(bottom), self.end, None if bottom_held else copy, "")
        return f"{left}{top_held}{first}:{right}{bottom_held}{last}"

    def _row(self, row: int, otherwise: Callable[[int], int], copy: RowCopy | None, column: str) -> int:
        # A running balance adds to the cell above it. Any other cell up there is a total or a rate, and stays.
        if copy and (copy.block.has(row) or (column and (row + 1, column) == (copy.block.first, copy.column))):
            return self.start(copy.block.first) + row - copy.block.first + copy.number * copy.block.height
        return otherwise(row)

    @staticmethod
    def _after(row: int, blocks: list[RowBlock]) -> int:
        return min(row + sum((block.copies - 1) * block.height for block in blocks), _LAST_ROW)


class Reference(NamedTuple):
    token: Token
    sheet: str
    area: str
    is_summed: bool
    is_alone: bool  # nothing else is in its function's brackets


def moved(
    formula: str, sheet: str, growths: Mapping[str, Growth], copy: RowCopy | None = None, *, is_list: bool = False
) -> str:
    """A formula on `sheet`. `growths` go by the sheets' names in lower case."""
    tokens = tokens_of(formula)
    for token, target, area, is_summed, is_alone in references(tokens, sheet):
        if target in growths:
            # In a share such as B2/SUM(B2:B2), nobody means the sum of one cell.
            whole = is_summed and is_alone and len({*area.split(":")}) == 1 and copy and copy.block.has(*rows_in(area))
            own = copy if target == sheet.lower() and not whole else None
            new = growths[target].area(area, own, is_list=is_list or is_summed)
            token.value = token.value.removesuffix(area) + new
    return "".join(token.value for token in tokens)


def tokens_of(formula: str) -> list[Token]:
    try:
        return Tokenizer(f"={formula}").items
    except (TokenizerError, IndexError):
        raise UserError(Message("forms.odd_formula", formula=formula[:60])) from None


def references(tokens: Sequence[Token], sheet: str) -> Iterator[Reference]:
    calls = [""]
    for at, token in enumerate(tokens):
        if token.subtype == Token.OPEN:
            calls.append(token.value)
        elif token.subtype == Token.CLOSE:
            calls.pop()
        elif token.subtype == Token.RANGE:
            named, _, area = token.value.rpartition("!")
            target = named[1:-1].replace("''", "'") if named.startswith("'") else named or sheet
            around = {each.type for each in tokens[max(at - 1, 0) : at + 2 : 2]}
            is_summed = around <= {Token.FUNC, Token.SEP} and bool(_OVER_LISTS.fullmatch(calls[-1]))
            yield Reference(token, target.lower(), area, is_summed, around == {Token.FUNC})


def rows_in(area: str) -> list[int]:
    found = _AREA.fullmatch(area)
    return [int(row) for row in (found[3], found[6]) if row] if found else []
