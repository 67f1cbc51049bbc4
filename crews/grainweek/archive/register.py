"""config/findings.yaml: the findings that a person has cleared, each with the reason and the date."""

from contextlib import AbstractContextManager
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, PlainValidator, PositiveInt

from grainweek.analysis.clearances import Clearance
from grainweek.period import Period
from grainweek.settings.section import Section, TypedDay
from grainweek.settings.stored_list import editing_list, read_versioned
from grainweek.wording import Wording

VERSION = 1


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
        with self._editing(wording) as (entries, _):
            entries.append({key: value for key, value in entry.items() if value})

    def remove(self, clearance: Clearance, wording: Wording) -> None:
        with self._editing(wording) as (entries, meant):
            for at in reversed([at for at, each in enumerate(meant) if each == clearance]):
                del entries[at]

    def _entries(self) -> list[Clearance | None]:
        """One for each entry of the file; None for one that is not this depot's."""
        if not self.path.is_file():
            return []
        return [
            Clearance(entry.id, entry.period, entry.note, entry.day) if entry.sample == self._sample else None
            for entry in read_versioned(self.path, _Content, VERSION).cleared
        ]

    def _editing(self, wording: Wording) -> AbstractContextManager[tuple[list[Any], list[Clearance | None]]]:
        return editing_list(self.path, "cleared", VERSION, wording.say("register.heading"), self._entries)
