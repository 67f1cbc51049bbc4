"""Tables of facts. A column or a table with no facts is left out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from grainweek.analysis.payables import AGES
from grainweek.facts import ALL, Fact, FactBook, Flow, Form, Span, Subject
from grainweek.lab_tests import LAB_TESTS
from grainweek.locales import entry
from grainweek.report.document import Cell, DayCell, Number, Table, TableColumn
from grainweek.wording import Wording


class FactColumn(NamedTuple):
    """A column: `report.column.<name>` heads it. `flow` stands in for the table's."""

    name: str
    measure: str
    span: Span = "current"
    form: Form = "level"
    flow: Flow | None = None


def _levels(*measures: str) -> tuple[FactColumn, ...]:
    return tuple(FactColumn(measure, measure) for measure in measures)


TRADE = _levels("loads", "net", "share", "settled", "standard", "amount", "price", "moisture")
COMPARISON = (
    *_levels("net"),
    FactColumn("previous", "net", "previous"),
    FactColumn("change", "net", "previous", "change"),
    FactColumn("change_pct", "net", "previous", "change_pct"),
    FactColumn("cumulative", "net", "cumulative"),
    FactColumn("last_year", "net", "last_year"),
    FactColumn("last_year_pct", "net", "last_year", "change_pct"),
)
# A mean would hide the one load that is over a contaminant's limit, so those are left to the checks.
_TESTS = [test.field for test in LAB_TESTS if test.unit in ("percent", "g_per_l") and test.field != "moisture"]
QUALITY = _levels("moisture", "base_moisture", "moisture_excess", *_TESTS, "deduction")
PLAN = (
    FactColumn("plan", "plan", "cumulative"),
    FactColumn("bought", "net", "cumulative"),
    FactColumn("plan_progress", "plan_progress", "cumulative"),
    FactColumn("plan_left", "plan_left", "cumulative"),
)
PAYABLES = tuple(FactColumn(name, name, "cumulative") for name in ("due", "paid", "owed"))
STOCK = _levels("opening", "opened", "in", "out", "transfers", "adjustments", "closing", "net_intake")
COUNTS = _levels("counted", "count_gap")
CAPACITY = _levels("capacity", "closing", "capacity_used")

_SIGNED = {"moisture_excess", "transfers", "adjustments", "count_gap"}
_LEFT_OUT_WHEN_ZERO = {"opened", "transfers", "adjustments"}


@dataclass(frozen=True)
class ReportTables:
    """Each method gives one table, or none, for subjects of one `kind`: grain, bin, day or site."""

    book: FactBook
    words: Wording

    def trade(self, flow: Flow, kind: str) -> list[Table]:
        return self.table(flow, flow, kind, TRADE, self.book.subjects(flow, kind))

    def comparison(self, flow: Flow, kind: str) -> list[Table]:
        name = f"{flow}_{'comparison' if self.book.comparable else 'cumulative'}"
        return self._compared(name, flow, kind, COMPARISON)

    def all_trade(self, flow: Flow, kind: str) -> list[Table]:
        """Every measure side by side, which is too wide for a page."""
        if kind == "day":
            return self.table(flow, flow, kind, (*TRADE, *QUALITY), self.book.subjects(flow, kind))
        return self._compared(flow, flow, kind, (*TRADE, *COMPARISON, *QUALITY))

    def all_stock(self, kind: str) -> list[Table]:
        return self.stock(kind, (*STOCK, *COUNTS, *CAPACITY))

    def quality(self) -> list[Table]:
        subjects = self._having("intake", "grain", "moisture_excess", *_TESTS, "deduction")
        return self.table("quality", "intake", "grain", QUALITY, subjects, total=False)

    def plan(self) -> list[Table]:
        subjects = planned(self.book)
        parts = [subject for subject in subjects if subject != ALL]
        columns = [each._replace(flow=self.book.purchases) if each.name == "bought" else each for each in PLAN]
        return self.table("plan", "intake", "grain", columns, parts or subjects, total=ALL in subjects)

    def ownership(self) -> list[Table]:
        """Purchases beside the grain that is stored for its owners, in a period that has any."""
        if not self.book.value("stored", "loads"):
            return []
        flows: tuple[Flow, ...] = ("purchased", "stored")
        columns = [FactColumn(f"{flow}_{name}", name, flow=flow) for flow in flows for name in ("loads", "net")]
        subjects, notes = self.book.subjects("intake", "grain"), [self.words.say("report.note.stored")]
        return self.table("ownership", "intake", "grain", columns, subjects, notes)

    def payables(self) -> list[Table]:
        notes = [self.words.say("report.note.payables", day=self.words.day(self.book.period.end, year=True))]
        ages = [FactColumn(name, name, "cumulative") for name in (*AGES, "overpaid")]
        return [
            *self.table("payables", "intake", "all", PAYABLES, [ALL], notes),
            *self.table("debts", "intake", "all", ages, [ALL], [self.words.say("report.note.debts")]),
        ]

    def stock_by_owner(self) -> list[Table]:
        subjects = self.book.subjects("stock", "grain") if self._having("stock", "grain", "held_for_owners") else []
        columns = _levels("closing", "own", "held_for_owners")
        return self.table("owners", "stock", "grain", columns, subjects, [self.words.say("report.note.owners")])

    def stock(self, kind: str, measures: Sequence[FactColumn] = STOCK) -> list[Table]:
        subjects = self.book.subjects("stock", kind)
        notes = [self.words.say("report.note.basis", basis=self.words.say(f"common.basis.{self.book.stock_basis}"))]
        if self._having("stock", kind, "net_intake"):
            notes.append(self.words.say("report.note.net_intake"))
        unbooked = self._having("stock", kind, "net_intake") == subjects
        name = "net_intake" if unbooked else "stock"
        return self.table(name, "stock", kind, measures, subjects, notes)

    def counts(self, kind: str) -> list[Table]:
        subjects = self._having("stock", kind, "counted")
        notes = [self.words.say("report.note.count_gap")]
        return self.table("counts", "stock", kind, COUNTS, subjects, notes, total=False)

    def capacity(self, kind: str) -> list[Table]:
        subjects = self._having("stock", kind, "capacity")
        whole = subjects == self.book.subjects("stock", kind)
        return self.table("capacity", "stock", kind, CAPACITY, subjects, total=whole)

    def _compared(self, name: str, flow: Flow, kind: str, measures: Sequence[FactColumn]) -> list[Table]:
        book = self.book
        notes = [self.words.say("report.note.cumulative", since=self.words.day(book.cumulative.start, year=True))]
        if not book.comparable:
            # A partly covered period's total, set beside a whole one's, invites the comparison that the facts refuse.
            measures = [measure for measure in measures if measure.span != "previous"]
            notes.append(self.words.say("report.note.not_comparable"))
        elif not book.period.is_week:
            notes.append(self.words.say("report.note.previous", period=self.words.period(book.period.previous())))
        left_out = book.left_out_of(flow)
        if any(left_out.values()):
            sites = dict.fromkeys(site for sites in left_out.values() for site in sites)
            notes.append(self.words.say("report.note.left_out", sites=list(sites)))
            measures = [
                each._replace(name=f"{each.name}_alike") if each.form != "level" and left_out.get(each.span) else each
                for each in measures
            ]
        subjects = dict.fromkeys([*book.subjects(flow, kind), *book.subjects(flow, kind, "cumulative")])
        return self.table(name, flow, kind, measures, list(subjects), notes)

    def _having(self, flow: Flow, kind: str, *measures: str) -> list[Subject]:
        subjects = self.book.subjects(flow, kind)
        return [subject for subject in subjects if any(self.book.get(flow, measure, subject) for measure in measures)]

    def table(
        self,
        name: str,
        flow: Flow,
        kind: str,
        measures: Sequence[FactColumn],
        subjects: Sequence[Subject],
        notes: Sequence[str] = (),
        total: bool = True,
    ) -> list[Table]:
        if kind == "site" and len(self.book.sites) == 1 == len(subjects):
            return []  # a lone site is the whole depot
        total = total and len(subjects) > 1
        listed = [*subjects, ALL] if total else subjects
        columns = [TableColumn(self.words.say(f"report.kind.{kind}"))]
        cells: list[Sequence[Cell]] = [[self._label(subject) for subject in listed]]
        for heading, measure, span, form, own_flow in dict.fromkeys(measures):
            facts = [self.book.get(own_flow or flow, measure, subject, span, form) for subject in listed]
            if any(fact and (fact.value or measure not in _LEFT_OUT_WHEN_ZERO) for fact in facts[: len(subjects)]):
                column, numbers = self._column(heading, facts)
                if total and measure == "share":
                    numbers = [*numbers[:-1], ""]  # not unknown: the whole has no share of itself
                columns.append(column)
                cells.append(numbers)
        if len(columns) == 1:
            return []
        if total and self._leaves_a_rest(flow, subjects):
            notes = [*notes, self.words.say("report.note.rest", kind=columns[0].name.lower())]
        rows = list(zip(*cells, strict=True))
        title = self.words.say(f"report.table.{name}", by=self.words.say(f"report.by.{kind}"))
        return [Table(title, columns, rows[: len(subjects)], rows[-1] if total else None, notes)]

    def _leaves_a_rest(self, flow: Flow, subjects: Sequence[Subject]) -> bool:
        """Tickets that name no bin or site are in the total alone, and a reader who adds up the rows should know."""
        if subjects[0].kind not in ("bin", "site"):
            return False
        return any(
            abs(whole - sum(self.book.value(flow, measure, subject) or 0 for subject in subjects)) > 1
            for measure in ("net", "in", "out", "closing")
            if (whole := self.book.value(flow, measure)) is not None
        )

    def _column(self, heading: str, facts: Sequence[Fact | None]) -> tuple[TableColumn, Sequence[Cell]]:
        """The unit of most rows heads the column. Bushels do not add up, so a total may keep its own."""
        numbers = [as_number(fact, self.words) if fact else None for fact in facts]
        units = [number.unit for number in numbers if number]
        usual = max(dict.fromkeys(units), key=units.count)
        cells = [replace(number, unit="") if number and number.unit == usual else number for number in numbers]
        unit = "" if heading.endswith("loads") else usual
        name = self.words.say(f"ledger.field.{heading}" if heading in _TESTS else f"report.column.{heading}")
        return TableColumn(name[:1].upper() + name[1:], unit, numeric=True), cells

    def _label(self, subject: Subject) -> Cell:
        if subject.day:
            return DayCell(subject.day, day_name("day_of_week", subject.day, self.words))
        return subject_name(subject, self.words)


def as_number(fact: Fact, words: Wording) -> Number:
    shown = words.shown(fact.quantity)
    return Number(shown.value, shown.decimals, shown.unit, fact.form != "level" or fact.measure in _SIGNED, fact)


def planned(book: FactBook) -> list[Subject]:
    subjects = (
        subject for kind in ("grain", "family", "all") for subject in book.subjects("intake", kind, "cumulative")
    )
    return [subject for subject in subjects if book.get("intake", "plan", subject, "cumulative")]


def subject_name(subject: Subject, words: Wording) -> str:
    if subject.bin:
        return words.bin(subject.bin, subject.site)
    if grain := subject.grain or subject.family:
        name = words.grain(grain)
        return name[:1].upper() + name[1:]
    return words.text(subject.site) if subject.site else words.say("report.total")


def day_name(template: str, day: date, words: Wording) -> str:
    month = entry(words.language, "common.months")[day.month - 1]
    return words.say(f"report.{template}", day=day.day, month=day.month, mon=month[:3], weekday=words.weekday(day)[:3])


def more_in_workbook(count: int, words: Wording) -> list[str]:
    return [words.say("report.more_in_workbook", count=f"{count:,}")] if count > 0 else []
