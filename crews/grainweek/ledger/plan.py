"""A reading plan: how one table is read, as plain data. docs/ledgers.md explains each key."""

from typing import TYPE_CHECKING, Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BeforeValidator, Field, PositiveInt

from grainweek.ledger.values.dates import FIRST_YEAR, LAST_YEAR, is_day, readings
from grainweek.ledger.values.numbers import Style
from grainweek.ledger.values.words import plain, unit_names
from grainweek.locales import vocabulary
from grainweek.settings.section import Positive, Section

Role = Literal["tickets", "lab", "settlement", "payments", "balances", "summary", "ignore"]
# What a word in a cell, a heading or a name says of its rows.
Meaning = Literal[
    "normal", "purchased", "stored", "intake", "outbound", "reversal", "sale_return", "purchase_return", "transfer",
    "transfer_in", "transfer_out", "count", "adjustment", "gain", "loss", "opening", "closing", "passing", "unfinished",
    "void",
]  # fmt: skip
# Under `words`, stands for every word that is not listed. Under `goods`, marks what is no grain.
ANY_WORD, NOT_GRAIN = "*", "not_grain"

FIELDS = (*vocabulary("headers")["fields"], "factor", "factor_result", "ignore")
# Every word in these needs a meaning.
WORD_FIELDS = ("direction", "status", "void", "valid")
WEIGHTS = (
    "gross",
    "tare",
    "first_weighing",
    "second_weighing",
    "net",
    "settled",
    "deduction",
    "part_deduction",
    "balance",
)
if TYPE_CHECKING:
    FieldName = str
else:
    FieldName = Literal[FIELDS]


def _unit_key(typed: object) -> object:
    """`元/斤` and `斤` both mean `jin`."""
    return unit_names().get(plain(str(typed).rpartition("/")[2]), typed)


def _a_day(text: str) -> str:
    if not is_day(text) and not readings(text)[0][2]:
        raise ValueError(text)
    return text


_Units = Literal["kg", "t", "jin", "wan_jin", "lb", "bu", "short_ton", "cwt"]
LedgerUnit = Annotated[_Units, BeforeValidator(_unit_key)]
DayText = Annotated[str, AfterValidator(_a_day)]


class Caption(Section):
    """What holds for rows that do not say it themselves: those of a table, under a heading, or in one column."""

    direction: Meaning | None = None
    ownership: Literal["purchased", "stored"] | None = None
    grain: str | None = None
    site: str | None = None
    bin: str | None = None
    weight_unit: LedgerUnit | None = None
    day: DayText | None = None
    opening_day: DayText | None = None
    month: Annotated[int, Field(ge=1, le=12)] | None = None
    year: Annotated[int, Field(ge=FIRST_YEAR, le=LAST_YEAR)] | None = None


class Plan(Caption):
    """Columns go by their headers. A person's plan sets only some keys, and the guess fills in the rest."""

    role: Role | None = None
    header_row: PositiveInt | None = None
    columns: dict[str, FieldName] = Field(default_factory=dict)
    weight_columns: dict[str, Caption] = Field(default_factory=dict)

    headings: dict[str, Caption] = Field(default_factory=dict)
    fill_down: list[FieldName] = Field(default_factory=list)
    later_lines: bool = False
    unlabelled_sums: Literal["skip", "count"] = "skip"
    struck_rows: Literal["skip", "count"] = "count"
    untared_rows: Literal["skip", "count"] = "count"

    words: dict[str, dict[str, Meaning]] = Field(default_factory=dict)
    goods: dict[str, str] = Field(default_factory=dict)
    direction_from: Literal["words", "parties", "weighings", "times", "sign"] = "words"
    depot_names: list[str] = Field(default_factory=list)
    third_party_rows: Literal["skip", "count"] = "skip"
    outbound_prefixes: list[str] = Field(default_factory=list)
    written_negative: list[Literal["intake", "outbound", "transfer_out"]] = Field(default_factory=list)

    units: dict[str, Annotated[Literal[_Units, "percent"], BeforeValidator(_unit_key)]] = Field(default_factory=dict)
    decimals: dict[str, Style] = Field(default_factory=dict)
    factors: dict[FieldName, Positive] = Field(default_factory=dict)
    deductions: dict[str, Literal[1, 0, -1]] = Field(default_factory=dict)
    net_is_settled: bool = False
    opening_from_balance: bool = False
    balances_at: Literal["start", "end"] = "start"
    price_unit: LedgerUnit | None = None
    currency: Annotated[str, Field(pattern=r"^[A-Z]{3}$")] | None = None

    date_order: Literal["dmy", "mdy", "ymd"] | None = None
    tenths_in_order: bool = False
    utc: bool = False
    timezone: ZoneInfo | None = None

    beside: dict[str, Literal["newer", "older", "separate"]] = Field(default_factory=dict)
    dropped_rows: Literal["skip", "count"] | None = None
    matching_hauls: Literal["transfer", "trade"] | None = None

    def sets(self, key: str) -> bool:
        return key in self.model_fields_set

    @property
    def keys(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in Plan.model_fields if self.sets(key)}

    def under(self, keys: dict[str, Any]) -> Self:
        """This plan with other keys laid over it. Mappings are joined, entry by entry."""
        return self.model_copy(update={key: _laid_over(getattr(self, key), value) for key, value in keys.items()})

    def names(self, field: str) -> list[str]:
        return [name for name, own in self.columns.items() if own == field]


def _laid_over(below: Any, above: Any) -> Any:
    if isinstance(below, dict) and isinstance(above, dict):
        return below | {key: _laid_over(below.get(key), value) for key, value in above.items()}
    return above
