"""What reading gives: one table of tickets, and an account of every row."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Literal, get_args

import numpy as np
import pandas as pd

from grainweek.grains import Standards
from grainweek.lab_tests import LAB_TESTS
from grainweek.ledger.doubts import Doubt
from grainweek.ledger.plan import WEIGHTS, Plan
from grainweek.locales import Language, Message, vocabulary
from grainweek.period import Period
from grainweek.problems import Place, Problem
from grainweek.typed import folded

# A plain `transfer` does not say which way the grain went, so it moves nothing in the stock book.
Kind = Literal["intake", "outbound", "opening", "transfer_in", "transfer_out", "transfer", "adjustment", "count"]
KINDS: tuple[Kind, ...] = get_args(Kind)

# The ownership of grain that came to be stored, that its owner has taken away again, and that stands in a balance.
OF_OWNERS = ("stored", "withdrawn", "held")
# Unlike other rows that are rejected, this one may stand for any number that are lost, of any date.
CUT_SHORT = Message("ledger.row.cut_short")
# Every column is always present. A missing label is "", and a missing figure is NaN.
LABELS = ("file", "sheet", "kind", "grain", "site", "bin", "party", "vehicle", "ownership")
# Intake is one or the other.
OWNERSHIPS = ("purchased", "stored")
FIGURES = (
    "gross_kg",
    "tare_kg",
    "net_kg",  # never missing; negative only for a reversal or an adjustment that lowers stock
    "deduction_kg",  # positive when weight is taken off
    "settled_kg",
    *(test.column for test in LAB_TESTS),
    "grade",  # 1 to 5, and 6 for below grade
    "price",  # per kg
    "amount",  # the ledger's own
)
COLUMNS: dict[str, str] = {
    **dict.fromkeys(LABELS, "category"),
    "row": "int32",
    "number": "str",
    "further": "bool",  # part of an earlier row's load, of another ownership; it has weight, but is no further load
    "time": "datetime64[s]",  # never missing; exactly midnight where the ledger gives only the date
    **dict.fromkeys(FIGURES, "float64"),
}


_SPELLED_NUMBER = re.compile("^(?:[二三四五六七八九]?十[一二三四五六七八九]?|[一二三四五六七八九])(?=[号#仓])")


def _in_digits(spelled: re.Match[str]) -> str:
    from cn2an import cn2an  # slow to load, and seldom needed

    return str(cn2an(spelled[0], "normal"))


def bin_key(name: str) -> str:
    """`1`, `01`, `1号仓`, `一号仓` and `Bin 1` are one bin. Tickets keep the name as it was typed."""
    plain = _SPELLED_NUMBER.sub(_in_digits, folded(name))
    numbered = re.fullmatch(vocabulary("depot")["numbered"], plain)
    return numbered["number"] if numbered else plain


def in_use(labels: pd.Categorical) -> pd.Categorical:
    """With only the categories that it has, in order; no value may be missing. pandas takes several times as long."""
    names = labels.categories.tolist()
    used = sorted(np.flatnonzero(np.bincount(labels.codes)).tolist(), key=names.__getitem__)
    position = np.zeros(len(names), labels.codes.dtype)
    position[used] = range(len(used))
    return pd.Categorical.from_codes(position.take(labels.codes), pd.Index([names[at] for at in used], dtype="str"))


@dataclass(frozen=True)
class RowCounts:
    counted: int = 0
    skipped: int = 0
    rejected: int = 0

    @property
    def read(self) -> int:
        return self.counted + self.skipped + self.rejected

    def __add__(self, other: "RowCounts") -> "RowCounts":
        return RowCounts(self.counted + other.counted, self.skipped + other.skipped, self.rejected + other.rejected)


@dataclass(frozen=True)
class SheetReading:
    """How one table was read. A file or sheet that gave none has only its place and the reason."""

    place: Place
    passed_over: Message | None = None
    header_row: int | None = None
    layout: tuple[str, ...] = ()
    plan: Plan = field(default_factory=Plan)
    evidence: tuple[Message, ...] = ()
    unplaced: tuple[str, ...] = ()
    dates: Period | None = None
    # Its first rows and those in doubt, as typed: each one's number, and its cells by their columns' names.
    shown_rows: tuple[tuple[int, Mapping[str, str]], ...] = ()
    fates: Mapping[str, int] = field(default_factory=dict)  # counted, rejected, or a key under `ledger.skipped`

    @cached_property
    def columns(self) -> dict[str, str]:
        """Field to header; `ledger.field.<field>` names it."""
        fields = dict.fromkeys(
            self.plan.columns[name] for name in (*self.layout, *self.plan.columns) if name in self.plan.columns
        )
        return {own: " + ".join(self.plan.names(own)) for own in fields if own != "ignore"}

    @property
    def weight_unit(self) -> str | None:
        return self.plan.weight_unit if self.columns.keys() & {*WEIGHTS} else None

    @property
    def price_unit(self) -> str | None:
        return self.plan.price_unit if "price" in self.columns else None

    @property
    def rows(self) -> RowCounts:
        counted, rejected = (self.fates.get(fate, 0) for fate in ("counted", "rejected"))
        return RowCounts(counted, sum(self.fates.values()) - counted - rejected, rejected)

    @property
    def skipped(self) -> tuple[tuple[Message, int], ...]:
        """Each reason with its number of rows."""
        reasons = (fate for fate in self.fates if fate not in ("counted", "rejected"))
        return tuple((Message(f"ledger.skipped.{fate}"), self.fates[fate]) for fate in reasons)


@dataclass(frozen=True)
class Ledger:
    """All files, read as one.

    `tickets` keeps the order of the files and their rows. `uncounted` has the same columns, for void and rejected
    rows: their numbers are not gaps. `assumptions` and `corrections` go to the top of the report.

    `other_columns` has the index of `tickets`, and a categorical column of text for each header that is no field.
    `payments` is None where the depot keeps no record of them. It has file, sheet, row, time, site, party, number
    (the ticket's, or "") and amount, for the payments to sellers that went through.
    `joined` says where a ticket's values from a lab sheet or a settlement stand: ticket (its index), column, file,
    sheet and row.
    """

    tickets: pd.DataFrame
    uncounted: pd.DataFrame
    problems: tuple[Problem, ...] = ()
    assumptions: tuple[Message, ...] = ()
    sheets: tuple[SheetReading, ...] = ()
    hashes: Mapping[str, str] = field(default_factory=dict)  # file to SHA-256
    language: Language = "zh"
    currency: str | None = None
    standards: Standards = "cn"  # `us` where weights are in pounds or bushels
    has_spreadsheets: bool = True  # of the user's own: not the blank template, nor the records
    record_files: frozenset[str] = frozenset()  # those that `grainweek record` wrote
    corrections: Mapping[Message, date] = field(default_factory=dict)  # with the last day that each changes
    doubts: tuple[Doubt, ...] = ()
    other_columns: pd.DataFrame = field(default_factory=pd.DataFrame)
    payments: pd.DataFrame | None = None
    sites_without_payments: tuple[str, ...] = ()
    joined: pd.DataFrame = field(
        default_factory=lambda: pd.DataFrame(columns=["ticket", "column", "file", "sheet", "row"])
    )

    @property
    def errors(self) -> list[Problem]:
        """The problems for which something was not counted."""
        return [problem for problem in self.problems if problem.severity == "error"]

    @property
    def rows(self) -> RowCounts:
        return sum((sheet.rows for sheet in self.sheets), RowCounts())
