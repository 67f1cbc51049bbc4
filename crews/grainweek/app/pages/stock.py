"""Stock: what each grain and bin holds, and recording an opening, a count or an adjustment."""

from functools import partial
from typing import cast, get_args

from starlette.responses import Response

from grainweek.app.outcome import ActionResult
from grainweek.app.visit import Visit, digest
from grainweek.grains import Grain
from grainweek.ledger.records import Record, RecordKind
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import UserError
from grainweek.report.tables import ReportTables
from grainweek.settings import Settings
from grainweek.units import Quantity
from grainweek.workspace import RecordRow
from grainweek.workspace.exploring import known_names

_RECORDS_SHOWN = 50


def show(visit: Visit) -> Response:
    """By default up to the last row of any kind, so that a count made today is seen at once."""
    depot = visit.open()
    period = visit.period or Period(Period.week_of(depot.last_day).start, depot.last_day)
    book = depot.figures.totals(period)
    tables, records = ReportTables(book, visit.words), [] if depot.sample else visit.workspace.records()
    return visit.page(
        "stock.html",
        period=period,
        book=book,
        by_grain=tables.all_stock("grain"),
        by_place=[*tables.all_stock("site"), *tables.all_stock("bin")],
        unbooked=any(fact.flow == "stock" and fact.measure == "net_intake" for fact in book),
        records={digest(row): row for row in records[::-1][:_RECORDS_SHOWN]},
        known=known_names(depot, visit.words),
        today=depot.settings.today(),
        as_typed=partial(_as_typed, depot.settings),
    )


def _as_typed(settings: Settings, record: Record) -> tuple[str, str]:
    """In the unit that the page lists it in, so that a figure typed over it means what it seems to."""
    unit = settings.report_units.weight
    kg = settings.kg_per(unit, record.grain)
    return f"{record.weight_kg / (kg or 1):.6f}".rstrip("0").removesuffix("."), unit if kg else "kg"


def record(visit: Visit) -> ActionResult:
    if visit.value("kind") not in get_args(RecordKind) or not visit.value("grain"):
        raise UserError(Message("app.stock.incomplete"))
    recorded = visit.workspace.record(
        cast("RecordKind", visit.value("kind")),
        visit.value("grain"),
        f"{visit.value('weight')} {visit.value('unit')}",
        bin=visit.value("bin"),
        site=visit.value("site"),
        day=visit.value("day"),
        note=visit.value("note"),
        replacing=_named_row(visit) if visit.value("record") else None,
    )
    made = recorded.record
    kind, weight = Message(f"app.stock.kind.{made.kind}"), Quantity(made.weight_kg, "kg", made.grain)
    told = Message("app.stock.recorded", kind=kind, grain=Grain(made.grain), weight=weight, day=made.day)
    earlier = [
        Message("app.stock.replaced", weight=Quantity(old.weight_kg, "kg", old.grain)) for old in recorded.replaced
    ]
    return ActionResult(told, earlier, to=visit.url("/stock"))


def remove(visit: Visit) -> ActionResult:
    visit.workspace.remove_record(_named_row(visit))
    return ActionResult(Message("app.stock.removed"), to=visit.url("/stock"))


def _named_row(visit: Visit) -> RecordRow:
    if found := next((row for row in visit.workspace.records() if digest(row) == visit.value("record")), None):
        return found
    raise UserError(Message("app.fault.gone"))
