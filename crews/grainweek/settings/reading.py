"""Settings for what a ledger does not say itself."""

from fnmatch import fnmatchcase
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from grainweek.lab_tests import LAB_TESTS
from grainweek.settings.section import Section, TypedUnit

COLUMN_FIELDS = (
    "date", "time", "number", "direction", "status", "grain", "gross", "tare", "net", "deduction", "settled", "price",
    "amount", *(test.field for test in LAB_TESTS), "grade", "vehicle", "party", "bin", "from_bin", "to_bin", "site",
    "ignore",
)  # fmt: skip
if TYPE_CHECKING:
    ColumnField = str
else:
    ColumnField = Literal[COLUMN_FIELDS]
TicketWord = Literal[
    "intake", "outbound", "opening", "transfer", "transfer_in", "transfer_out", "adjustment", "count", "void",
    "reversal", "normal",
]  # fmt: skip


class ReadingSettings(Section):
    """These keys stand at the top level of depot.yaml. docs/ledgers.md explains each."""

    weight_unit: TypedUnit | None = None
    price_unit: TypedUnit | None = None
    date_order: Literal["dmy", "mdy", "ymd"] | None = None
    year: Annotated[int, Field(ge=1990, le=2099)] | None = None
    default_grain: str | None = None
    grain_aliases: dict[str, str] = {}
    columns: dict[str, ColumnField] = {}
    ticket_words: dict[str, TicketWord] = {}
    skip_sheets: list[str] = []

    def skips(self, name: str) -> bool:
        """Of a file or a sheet."""
        return any(name == pattern or fnmatchcase(name.lower(), pattern.lower()) for pattern in self.skip_sheets)
