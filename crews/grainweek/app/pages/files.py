"""Files: adding and removing them, how each table was read, and changing that."""

from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import Any

from starlette.responses import RedirectResponse, Response

from grainweek.app.answers import stored_answers
from grainweek.app.outcome import ActionResult, Offer
from grainweek.app.rendering import download
from grainweek.app.visit import NoTickets, Visit, digest
from grainweek.ledger.tickets import Ledger, SheetReading
from grainweek.locales import Message
from grainweek.problems import UserError
from grainweek.workspace.arrivals import ledger_totals
from grainweek.workspace.setup import blank_ledger
from grainweek.workspace.uploads import FileChange, Shelf, Upload

_PLAN_FIELDS = ("role", "site", "weight_unit", "price_unit", "direction", "grain", "date_order")
_FILES_A_PAGE = 100
_CHANGES_SHOWN = 10


def show(visit: Visit) -> Response:
    shelf, depot = visit.setup.ledger_files, None
    tables: dict[str, list[tuple[SheetReading, dict[str, object]]]] = {}
    try:
        depot = visit.read()
        for each in depot.ledger.sheets:
            own = tables.setdefault(each.place.file, [])
            own.append((each, {"file": each.place.file, "table": len(own)}))
    except NoTickets:
        pass
    names = [] if visit.root else shelf.names()
    wanted = visit.value("find").casefold()
    found = [name for name in dict.fromkeys([*tables, *names]) if wanted in name.casefold()]
    return visit.page(
        "files.html",
        depot=depot,
        totals=depot and ledger_totals(depot),
        files={name: tables.get(name, []) for name in found[:_FILES_A_PAGE]},
        count=len(found),
        removable=set() if visit.root else set(names),
        doubted={file for doubt in (depot.ledger.doubts if depot else ()) for file in doubt.files},
        faulty={own.place.file: own.message for own in (depot.ledger.errors if depot else ()) if own.place},
        folders=folders(visit),
        answers=list(stored_answers(visit.workspace.plans(), visit.words)),
        changes=shelf.changes()[:_CHANGES_SHOWN],
    )


def table(visit: Visit) -> Response:
    depot = visit.read()
    try:
        reading = _named_table(visit, depot.ledger)
    except UserError:
        return RedirectResponse(visit.url("/files"), 303)
    ledger, place = depot.ledger, reading.place
    own = [each for each in ledger.problems if each.place and each.place.file == place.file]
    return visit.page(
        "table.html",
        table=reading,
        now=_fields(reading),
        column_field=_column_field,
        totals=ledger_totals(depot),
        problems=[each for each in own if each.place and each.place.sheet in (place.sheet, None)],
        alike=sum(each.layout == reading.layout for each in ledger.sheets) - 1,
        sites=sorted({each.plan.site for each in ledger.sheets if each.plan.site}),
    )


def change_table(visit: Visit) -> ActionResult:
    depot = visit.read()
    reading = _named_table(visit, depot.ledger)
    changes = visit.changed(_fields(reading))
    keys: dict[str, Any] = {name: changes[name] for name in _PLAN_FIELDS if name in changes}
    if columns := {name: changes[_column_field(name)] for name in reading.layout if _column_field(name) in changes}:
        keys["columns"] = columns
    if not (keys and reading.layout):
        return ActionResult(Message("app.word.unchanged"))
    before = ledger_totals(depot)
    visit.workspace.set_plan(reading, keys, alone=bool(visit.value("alone")))
    return ActionResult(Message("app.table.changed"), totals_before=before)


def take_back(visit: Visit) -> ActionResult:
    before = ledger_totals(visit.read()) if visit.setup.ledger_files.names() else None
    for wanted in visit.value("answer").split():
        # Taking one key out changes its entry, so each is looked up afresh.
        for answer in stored_answers(visit.workspace.plans(), visit.words):
            if answer.id == wanted:
                visit.workspace.forget_plan(answer.entry, answer.key)
    return ActionResult(Message("app.files.taken_back"), totals_before=before)


def add(visit: Visit) -> ActionResult:
    uploads = visit.uploads()
    if not uploads:
        raise UserError(Message("app.drop.nothing"))
    shelf = _shelf(visit)
    if old := visit.value("instead_of"):
        stored = shelf.replace(old, uploads[0])
    else:
        stored = shelf.add(Upload(f"{visit.value('folder')}/{each.name}", each.content) for each in uploads)
    same = [Message("app.drop.unchanged", names=some(stored.unchanged))] if stored.unchanged else []
    if stored.change:
        return _told(visit, stored.change, *same, *stored.refused, mixed=bool(stored.refused))
    if same:
        return ActionResult(same[0], stored.refused, "mixed" if stored.refused else "done")
    return ActionResult(Message("app.drop.none_taken"), stored.refused, "failed")


def remove(visit: Visit) -> ActionResult:
    return _told(visit, _shelf(visit).remove(visit.value("name")))


def undo(visit: Visit) -> ActionResult:
    _shelf(visit).undo(visit.value("change"))
    return ActionResult(Message("app.files.undone"))


def blank(visit: Visit) -> Response:
    return download(visit.words.say("cli.template_name"), blank_ledger(visit.words))


def folders(visit: Visit) -> list[str]:
    return sorted({str(PurePosixPath(name).parent) for name in visit.setup.ledger_files.names()} - {"."})


def address(reading: SheetReading, ledger: Ledger) -> dict[str, object]:
    own = [each for each in ledger.sheets if each.place.file == reading.place.file]
    return {"file": reading.place.file, "table": next(at for at, each in enumerate(own) if each is reading)}


def some(names: Sequence[str]) -> list[str]:
    return [*names[:5], *["…"] * (len(names) > 5)]


def _shelf(visit: Visit) -> Shelf:
    shelves = {"config": visit.setup.config_files, "forms": visit.setup.form_files}
    return shelves.get(visit.value("shelf")) or visit.setup.ledger_files


def _told(visit: Visit, change: FileChange, *more: Any, mixed: bool = False) -> ActionResult:
    first, *rest = _described(change)
    offer = Offer(Message("app.word.undo"), "/files/undo", {"change": change.id, "shelf": visit.value("shelf")})
    return ActionResult(first, [*rest, *more], "mixed" if mixed else "done", offers=[offer])


def _described(change: FileChange) -> Iterator[Message]:
    for what in ("added", "replaced", "removed"):
        if names := getattr(change, what):
            yield Message(f"app.change.{what}", count=len(names), names=some(names))


def _named_table(visit: Visit, ledger: Ledger) -> SheetReading:
    own = [each for each in ledger.sheets if each.place.file == visit.value("file")]
    found = {str(at): each for at, each in enumerate(own)}.get(visit.value("table", "0"))
    if found is None:
        raise UserError(Message("app.fault.changed_meanwhile"))
    return found


def _fields(reading: SheetReading) -> dict[str, str]:
    plan = reading.plan
    columns = {_column_field(name): plan.columns.get(name, "ignore") for name in reading.layout}
    return {name: getattr(plan, name) or "" for name in _PLAN_FIELDS} | columns


def _column_field(header: str) -> str:
    return f"column.{digest(header)}"
