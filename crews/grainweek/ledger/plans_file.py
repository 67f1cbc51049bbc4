"""config/ledgers.yaml: the plans that a person has written, and the answers that they have given."""

import io
from collections.abc import Iterable, Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from typing import Any

from pydantic import Field, PositiveInt
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq

from grainweek.atomic import write_atomically
from grainweek.encoding import decode
from grainweek.ledger.doubts import Doubt
from grainweek.ledger.plan import Plan
from grainweek.ledger.values.words import plain
from grainweek.locales import Message
from grainweek.problems import Place, Problem, UserError
from grainweek.settings.section import Section
from grainweek.settings.yaml_file import YamlFile
from grainweek.wording import Wording

VERSION = 1
_WAIT_SECONDS = 10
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
        return _fits(self.file, [name, PurePosixPath(name).name]) and _fits(self.folder, runs)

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


def load_plans(path: Path | None) -> list[Entry]:
    """Raises UserError."""
    if path is None or not path.is_file():
        return []
    file = YamlFile(path)
    if (version := file.validate(dict[str, Any]).get("version")) and isinstance(version, int) and version > VERSION:
        raise UserError(file.problem(["version"], Message("ledger.plans.later_version", version=version)))
    return file.validate(_Content).plans


def store_answer(path: Path, doubt: Doubt, value: str, wording: Wording) -> None:
    """Adds to the entry of the doubt's scope, or else a new one, and keeps all else in the file. Raises UserError."""
    from filelock import FileLock, Timeout

    chosen = next((choice for choice in doubt.choices if choice.value == value), None)
    if chosen is None:
        raise UserError(
            Message("ledger.plans.no_such_choice", value=value, values=[each.value for each in doubt.choices])
        )
    yaml = YAML()
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = 120
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_name(f".{path.name}.lock"), timeout=_WAIT_SECONDS):
            entries = load_plans(path)
            text = decode(path.read_bytes()) if path.is_file() else ""
            content = yaml.load(text) or yaml.load(
                f"{text or wording.say('ledger.plans.heading')}\nversion: {VERSION}\n"
            )
            content.setdefault("version", VERSION)
            plans = content["plans"] = content.get("plans") or CommentedSeq()
            wanted = _scope_of(Entry(**doubt.scope))
            at = max((at for at, entry in enumerate(entries) if _scope_of(entry) == wanted), default=len(entries))
            if at == len(entries):
                plans.append(CommentedMap({key: _on_one_line(own) for key, own in doubt.scope.items()}))
            _lay_over(plans[at], chosen.sets, " ".join(wording.text(doubt.question).split()))
            written = io.BytesIO()
            yaml.dump(content, written)
            write_atomically(path, written.getvalue())
    except (OSError, Timeout) as error:
        message = Message("ledger.plans.cannot_write", cause=getattr(error, "strerror", None) or type(error).__name__)
        raise UserError(Problem("error", message, Place(str(path)))) from None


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
