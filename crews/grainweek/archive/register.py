"""config/findings.yaml: the findings that a person has cleared, each with the reason and the date."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

from filelock import FileLock, Timeout
from pydantic import Field, PlainValidator, PositiveInt
from ruamel.yaml import YAML

from grainweek.analysis.clearances import Clearance
from grainweek.atomic import write_atomically
from grainweek.encoding import decode
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import Place, Problem, UserError
from grainweek.settings.section import Section, TypedDay
from grainweek.settings.yaml_file import YamlFile
from grainweek.wording import Wording

VERSION = 1
_WAIT_SECONDS = 10


class _Entry(Section):
    id: str
    period: Annotated[Period, PlainValidator(lambda label: Period.from_label(str(label).strip().upper()))] | None = None
    finding: str = ""  # as it was worded, for whoever reads the file
    note: str
    day: TypedDay | None = None
    sample: bool = False


class _Content(Section):
    version: PositiveInt = VERSION
    cleared: list[_Entry] = Field(default_factory=list)


class Register:
    """Any method raises UserError. The sample's findings are kept apart, since its ids could be a depot's too."""

    def __init__(self, path: Path, *, sample: bool = False) -> None:
        self.path = path
        self._sample = sample

    def clearances(self) -> tuple[Clearance, ...]:
        return tuple(filter(None, self._entries()))

    def add(self, clearance: Clearance, finding: str, wording: Wording) -> None:
        entry = {
            "id": clearance.id,
            "period": clearance.period and clearance.period.label,
            "finding": finding,
            "note": clearance.note,
            "day": clearance.day,
            "sample": self._sample,
        }
        with self._editing(wording) as entries:
            entries.append({key: value for key, value in entry.items() if value})

    def remove(self, clearance: Clearance, wording: Wording) -> None:
        with self._editing(wording) as entries:
            for at in reversed([at for at, each in enumerate(self._entries()) if each == clearance]):
                del entries[at]

    def _entries(self) -> list[Clearance | None]:
        """One for each entry of the file; None for one that is not this depot's."""
        if not self.path.is_file():
            return []
        file = YamlFile(self.path)
        if isinstance(version := file.validate(dict[str, Any]).get("version"), int) and version > VERSION:
            raise UserError(file.problem(["version"], Message("settings.later_version", version=version)))
        return [
            Clearance(entry.id, entry.period, entry.note, entry.day) if entry.sample == self._sample else None
            for entry in file.validate(_Content).cleared
        ]

    @contextmanager
    def _editing(self, wording: Wording) -> Iterator[list[Any]]:
        """A person's comments are kept."""
        yaml, path = YAML(), self.path
        yaml.indent(mapping=2, sequence=4, offset=2)
        yaml.width = 10_000
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(path.with_name(f".{path.name}.lock"), timeout=_WAIT_SECONDS):
                self._entries()
                text = decode(path.read_bytes()) if path.is_file() else wording.say("register.heading")
                content = yaml.load(text) or yaml.load(f"{text}\nversion: {VERSION}\n")
                content["cleared"] = content.get("cleared") or []
                yield content["cleared"]
                written = io.BytesIO()
                yaml.dump(content, written)
                write_atomically(path, written.getvalue())
        except (OSError, Timeout) as error:
            cause = getattr(error, "strerror", None) or type(error).__name__
            raise UserError(Problem("error", Message("register.cannot_write", cause=cause), Place(str(path)))) from None
