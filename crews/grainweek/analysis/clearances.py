"""Which findings a person has dealt with: by `clear`, or under `acknowledged` in depot.yaml."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

import pandas as pd

from grainweek.analysis.privacy import conceal
from grainweek.facts import Finding
from grainweek.period import Period


@dataclass(frozen=True)
class Clearance:
    """It holds only in periods that overlap `period`, since ticket numbers come round again.

    There is no `note` where nobody cleared the finding, but the ledger was mended.
    """

    id: str
    period: Period | None = None
    note: str | None = None
    day: date | None = None


@dataclass(frozen=True)
class TrackedFinding:
    """A finding with the period that it arose in. It is open until it has a `clearance`."""

    finding: Finding
    period: Period
    clearance: Clearance | None = None


@dataclass(frozen=True)
class FindingList:
    """A period's findings, with those carried into it. The serious come first, and then each goes by its stake."""

    period: Period
    open: tuple[TrackedFinding, ...]
    cleared: tuple[TrackedFinding, ...]


@dataclass(frozen=True)
class Clearances:
    acknowledged: Collection[str] = ()
    entries: Sequence[Clearance] = ()

    def tracked(self, findings: Sequence[Finding], period: Period) -> list[TrackedFinding]:
        """Each with an id of its own, and without those that depot.yaml acknowledges."""
        entries = {entry.id: entry for entry in self.entries if overlap(entry.period, period)}
        # An id may lack its site: depot.yaml's do, as do those given while the ledger had one site.
        plain = [
            finding.id.replace(f":{finding.site}:", ":", 1) if finding.site else finding.id for finding in findings
        ]
        uses = Counter(plain)
        ids = zip(_numbered(finding.id for finding in findings), _numbered(plain), strict=True)
        tracked = []
        for finding, bare, (own, siteless) in zip(findings, plain, ids, strict=True):
            ticket = {bare.partition(":")[2]}.intersection(finding.tickets)
            if {own, siteless, *ticket}.isdisjoint(self.acknowledged):
                names = (own, conceal(own), *([bare] if uses[bare] == 1 else []))
                clearance = next((entries[name] for name in names if name in entries), None)
                tracked.append(TrackedFinding(replace(finding, id=own), period, clearance))
        return tracked

    def uncleared(self, impossible: pd.DataFrame) -> pd.DataFrame:
        """Of the loads with impossible weights, those that nobody has vouched for."""
        loads = impossible[["number", "site", "day", "row"]].itertuples(index=False, name=None)
        return impossible.loc[[not self._vouches(number, site, day.date(), row) for number, site, day, row in loads]]

    def _vouches(self, number: str, site: str, day: date, row: int) -> bool:
        name = number or f"{day}:{row}"

        def ids(about: str) -> set[str]:
            return {f"impossible_weight:{about}", f"impossible_weight:{site}:{about}"}

        return not {name, *ids(name)}.isdisjoint(self.acknowledged) or any(
            entry.id in ids(name) | ids(entry.period.label if entry.period else name)
            for entry in self.entries
            if overlap(entry.period, Period(day, day))
        )


def overlap(one: Period | None, other: Period) -> bool:
    """No period stands for all time."""
    return one is None or (one.start <= other.end and other.start <= one.end)


def _numbered(ids: Iterable[str]) -> Iterator[str]:
    seen: Counter[str] = Counter()
    for name in ids:
        seen[name] += 1
        yield name if seen[name] == 1 else f"{name}:{seen[name]}"
