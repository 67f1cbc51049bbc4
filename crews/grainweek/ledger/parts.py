"""One file's tables, as they are read, cached and then put together."""

from dataclasses import dataclass
from typing import Literal

import pyarrow as pa

from grainweek.ledger.tickets import FIGURES, LABELS, SheetReading
from grainweek.locales import Language, Message
from grainweek.problems import Place, Problem

# The ticket columns, and what became of the row: an index into FATES.
SCHEMA = pa.schema(
    {
        **dict.fromkeys(LABELS, pa.dictionary(pa.int32(), pa.string())),
        "row": pa.int32(),
        "number": pa.string(),
        "time": pa.timestamp("s"),
        **dict.fromkeys(FIGURES, pa.float64()),
        "fate": pa.int8(),
    }
)
# Any fate after the first two is a reason for skipping a row, and a key under `ledger.skipped`.
FATES = (
    "counted", "rejected", "text", "header", "total", "no_load", "void", "split", "repeat", "merged", "passing",
    "overlap", "voided_elsewhere",
)  # fmt: skip

# A summary or a hidden sheet counts only where no ordinary sheet covers its days.
Role = Literal["tickets", "summary", "hidden", "records"]


@dataclass(frozen=True)
class Part:
    """One table of a sheet, or a sheet or file that gave none. `rows` has its counted, void and rejected rows."""

    reading: SheetReading
    rows: pa.Table | None = None
    problems: tuple[Problem, ...] = ()
    assumptions: tuple[Message, ...] = ()
    role: Role = "tickets"
    language: Language | None = None
    currency: str | None = None
    date_order: str | None = None  # where its own dates prove it

    @classmethod
    def passed_over(cls, place: Place, reason: str) -> "Part":
        return cls(SheetReading(place, Message(f"ledger.passed_over.{reason}")))

    @classmethod
    def refused(cls, place: Place, message: Message) -> "Part":
        return cls(
            SheetReading(place, Message("ledger.passed_over.refused")), problems=(Problem("error", message, place),)
        )
