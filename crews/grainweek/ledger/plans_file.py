"""config/ledgers.yaml: the plans that a person has written, and the answers that they have given."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from fnmatch import fnmatchcase
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import Any

from pydantic import Field, PositiveInt, ValidationError
from ruamel.yaml.comments import CommentedMap, CommentedSeq

from grainweek.ledger.doubts import Doubt
from grainweek.ledger.plan import Plan
from grainweek.ledger.tickets import SheetReading
from grainweek.ledger.values.words import plain
from grainweek.locales import Message
from grainweek.problems import Place, UserError
from grainweek.settings.section import Section
from grainweek.settings.stored_list import editing_list, read_versioned
from grainweek.wording import Wording

VERSION = 1
_SCOPE = ("headers", "folder", "sheet", "file")


class Entry(Plan):
    """A plan, and the tables that it is for. Each of these that is given must fit; `*` stands for any text."""

    headers: list[str] = Field(default_factory=list)
    folder: str | None = None
    sheet: str | None = None
    file: str | None = None

    def fits_file(self, name: str, folders: Sequence[str]) -> bool:
        runs = (
            "/".join(folders[start:stop]) for start in range(len(folders)) for stop in range(start, len(folders) + 1)
        )
        return _fits(self.file, [name, PurePosixPath(name).name, _anchored(name)]) and _fits(self.folder, runs)

    def fits_table(self, sheet: str | None, layout: Iterable[str] | None) -> bool:
        """With no `layout` yet, only an entry that asks for none."""
        return _fits(self.sheet, [sheet or ""]) and (
            not self.headers or layout_key(self.headers) == layout_key(layout or ())
        )


class _Content(Section):
    version: PositiveInt = VERSION
    plans: list[Entry] = Field(default_factory=list)


def layout_key(headers: Iterable[str]) -> frozenset[str]:
    """Neither the order of columns nor the case and width of their letters makes another layout."""
    return _layout_key(tuple(headers))


@lru_cache(1000)
def _layout_key(headers: tuple[str, ...]) -> frozenset[str]:
    return frozenset(plain(header).replace(" ", "") for header in headers)


def _fits(pattern: str | None, names: Iterable[str]) -> bool:
    wanted = (pattern or "").replace("\\", "/").strip("/").casefold()
    return pattern is None or any(name.casefold() == wanted or fnmatchcase(name.casefold(), wanted) for name in names)


def own_plan(entries: Iterable[Entry], sheet: str | None, layout: Iterable[str] | None) -> Plan:
    """What the entries of a table's file set for it. A narrower entry outranks a wider, and a later an earlier."""
    plan = Plan()
    fitting = (entry for entry in entries if entry.fits_table(sheet, layout))
    for entry in sorted(fitting, key=lambda entry: sum(bool(getattr(entry, key)) for key in _SCOPE)):
        plan = plan.under(entry.keys)
    return plan


def scope_beside(table: SheetReading, others: Iterable[SheetReading]) -> dict[str, Any]:
    """The scope of an entry for this table and its next exports, which none of the others fits."""
    scope: dict[str, Any] = {"headers": list(table.layout)}
    layout = layout_key(table.layout)
    own, theirs = _names(table), [_names(other) for other in others if layout_key(other.layout) == layout]
    if not theirs:
        return scope
    for key in ("folder", "sheet", "file"):
        if own[key] and not any(_fits(own[key], [other[key]]) for other in theirs):
            return scope | {key: _anchored(own[key]) if key == "file" and not own["folder"] else own[key]}
    return scope | scope_of_one(table.place)


def scope_of_one(place: Place) -> dict[str, str]:
    """The scope of an entry that holds for this one table."""
    return {"file": _anchored(place.file), **({"sheet": place.sheet} if place.sheet else {})}


def _anchored(name: str) -> str:
    """A bare name would also fit a file of that name in each site's folder."""
    return name if "/" in name else f"./{name}"


def _names(table: SheetReading) -> dict[str, str]:
    """With * for digits, which are what changes from one export to the next."""
    path = PurePosixPath(table.place.file)
    names = {"folder": path.parent.name, "sheet": table.place.sheet or "", "file": path.name}
    return {key: re.sub(r"\d(?:[\d._-]*\d)?|[\[\]?]", "*", name) for key, name in names.items()}


def load_plans(path: Path | None) -> list[Entry]:
    """Raises UserError."""
    return read_versioned(path, _Content, VERSION).plans if path and path.is_file() else []


def store_answer(path: Path, doubt: Doubt, value: str, wording: Wording) -> None:
    """Raises UserError, as do the next two."""
    chosen = next((choice for choice in doubt.choices if choice.value == value), None)
    if chosen is None:
        values = [each.value for each in doubt.choices]
        raise UserError(Message("ledger.plans.no_such_choice", value=value, values=values))
    store_plan(path, doubt.scope, chosen.sets, wording, " ".join(wording.text(doubt.question).split()))


def store_plan(path: Path, scope: Mapping[str, Any], keys: Mapping[str, Any], wording: Wording, note: str = "") -> None:
    """Adds to the entry of that scope, or else makes one."""
    try:
        wanted = _scope_of(Entry(**scope, **keys))
    except ValidationError as error:
        raise UserError(Message("ledger.plans.bad_value", value=str(error.errors()[0]["input"])[:60])) from None
    with _editing(path, wording) as (plans, entries):
        at = max((at for at, entry in enumerate(entries) if _scope_of(entry) == wanted), default=len(entries))
        if at == len(entries):
            plans.append(CommentedMap({key: _on_one_line(own) for key, own in scope.items()}))
        _lay_over(plans[at], keys, note)


def forget_plan(path: Path, entry: Entry, key: str | None, wording: Wording) -> None:
    """Takes out one key of an entry, or all of it. The entry goes by its content, as the file may have changed."""
    with _editing(path, wording) as (plans, entries):
        if entry in entries:
            at = entries.index(entry)
            plans[at].pop(key, None)
            if key is None or plans[at].keys() <= {*_SCOPE}:
                del plans[at]


def _editing(path: Path, wording: Wording) -> AbstractContextManager[tuple[CommentedSeq, list[Entry]]]:
    return editing_list(path, "plans", VERSION, wording.say("ledger.plans.heading"), lambda: load_plans(path))


def _scope_of(entry: Entry) -> tuple[object, ...]:
    return layout_key(entry.headers), entry.folder, entry.sheet, entry.file


def _on_one_line(value: Any) -> Any:
    if not isinstance(value, list):
        return value
    line = CommentedSeq(value)
    line.fa.set_flow_style()
    return line


def _lay_over(entry: CommentedMap, sets: Mapping[str, Any], note: str) -> None:
    for key, value in sets.items():
        if isinstance(value, dict):
            entry[key] = entry.get(key) or CommentedMap()
            _lay_over(entry[key], value, note)
        else:
            entry[key] = _on_one_line(value)
            if note and not isinstance(value, list):
                entry.yaml_add_eol_comment(note, key, column=0)
        note = ""
