"""One file's tables, as they are read, cached and then put together."""

from dataclasses import dataclass, field, replace

import pyarrow as pa

from grainweek.ledger.doubts import Doubt
from grainweek.ledger.plan import Plan, Role
from grainweek.ledger.tickets import FIGURES, LABELS, SheetReading
from grainweek.locales import Language, Message
from grainweek.problems import Place, Problem

# The ticket columns, what was paid and when, and what became of the row: an index into FATES.
SCHEMA = pa.schema(
    {
        **dict.fromkeys(LABELS, pa.dictionary(pa.int32(), pa.string())),
        "row": pa.int32(),
        "number": pa.string(),
        "time": pa.timestamp("s"),
        "further": pa.bool_(),
        **dict.fromkeys((*FIGURES, "paid"), pa.float64()),
        "paid_time": pa.timestamp("s"),
        "fate": pa.int8(),
    }
)
# A table's other columns follow, as text, each under its header with this before it.
OTHER = "+"
# Rows that are no loads, but whose numbers were used, and so are no gaps.
UNCOUNTED_FATES = ("rejected", "void", "passing", "goods", "struck", "unfinished", "voided_elsewhere", "dropped")
KEPT_FATES = ("counted", *UNCOUNTED_FATES)
# Any fate after the first two is a reason for skipping a row, and a key under `ledger.skipped`.
FATES = (
    *KEPT_FATES, "text", "header", "total", "group", "no_load", "split", "repeat", "merged", "overlap", "replaced",
    "restated", "joined", "unjoined",
)  # fmt: skip


@dataclass(frozen=True)
class Traits:
    """What a table shows that counts only beside the other tables."""

    leaning: Role | None = None  # it can be read as tickets, but its name or headers speak for this
    leans_weakly: bool = False  # only by a second column of dates
    awaits_payments: bool = False  # it has a column for them, with none in it yet
    unexplained: bool = False  # nothing in it says that its rows are movements of grain
    hidden: bool = False
    is_harmless: bool = False  # it gives nothing, and nothing is wrong with that
    from_records: bool = False
    # Names that may be its site's, by where they stand. One that is not `sure` lacks a word such as 库点.
    site_names: dict[str, tuple[str, bool]] = field(default_factory=dict)
    exported: str = ""  # as its name or title gives it, in a form that sorts
    is_corrected: bool = False  # its name says so


@dataclass(frozen=True)
class Part:
    """One table of a sheet, or a sheet or file that gave none. `rows` has those of KEPT_FATES."""

    reading: SheetReading
    rows: pa.Table | None = None
    problems: tuple[Problem, ...] = ()
    assumptions: tuple[Message, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    last_resort: tuple[Doubt, ...] = ()  # asked only when nothing else can be counted
    own: Plan = field(default_factory=Plan)  # what a person has set
    traits: Traits = field(default_factory=Traits)
    language: Language | None = None

    @property
    def place(self) -> Place:
        return self.reading.place

    @property
    def role(self) -> Role:
        return self.reading.plan.role or "ignore"

    def has(self, *fields: str) -> bool:
        return not self.reading.columns.keys().isdisjoint(fields)

    def planned(self, why: Message, **keys: object) -> "Part":
        """With keys of its plan that only the other tables could show."""
        plan, evidence = self.reading.plan.under(keys), (*self.reading.evidence, why)
        return replace(self, reading=replace(self.reading, plan=plan, evidence=evidence))

    @classmethod
    def passed_over(cls, place: Place, reason: str) -> "Part":
        traits = Traits(is_harmless=reason in ("by_setting", "by_plan"))
        return cls(SheetReading(place, Message(f"ledger.passed_over.{reason}")), traits=traits)

    @classmethod
    def refused(cls, place: Place, message: Message) -> "Part":
        return cls(
            SheetReading(place, Message("ledger.passed_over.refused")), problems=(Problem("error", message, place),)
        )
