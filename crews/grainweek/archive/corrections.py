"""What changed between a period's published figures and today's, in words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from grainweek.archive.stored import Correction, Json
from grainweek.grains import Grain
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import Notice, NoticeKind
from grainweek.units import Quantity, Unit

PARTS = ("intake", "outbound", "stock")

_UNITS: dict[str, Unit] = {
    "net_kg": "kg",
    "tickets": "loads",
    "amount": "money",
    "settled_kg": "kg",
    "standard_kg": "kg",
    "moisture_pct": "percent",
    "closing_kg": "kg",
}
_FOLLOW_NET = ("settled_kg", "standard_kg", "moisture_pct")
_NO_TICKETS = {"tickets": 0, "net_kg": 0}
_MOST_NOTICES = 6


@dataclass(frozen=True)
class Change:
    flow: str
    grain: str | None
    measure: str
    before: float | None
    after: float | None

    @property
    def gap(self) -> float | None:
        if self.before is None or self.after is None:
            return None
        return round(self.after - self.before, 1 if _UNITS[self.measure] == "kg" else 2)


def differences(before: Json, after: Json) -> list[Change]:
    return [change for change in _pairs(before, after) if change.before != change.after and change.gap != 0]


def changes(before: Json, after: Json) -> list[Change]:
    """The figures worth telling; those that merely follow from them are left out."""
    # Recording an opening gives a stock where the report gave none, which corrects nothing.
    found = [change for change in differences(before, after) if change.flow != "stock" or change.before is not None]
    reweighed = {change.flow for change in found if change.measure == "net_kg" and change.grain is None}
    main = [
        change
        for change in found
        if change.measure in ("net_kg", "closing_kg")
        or not (change.grain or (change.measure in _FOLLOW_NET and change.flow in reweighed))
    ]
    return main or found


def notices(corrections: Mapping[str, Correction]) -> list[Notice]:
    """One for each period, oldest first. A change in stock is told where it arose, not in each week that carries it."""
    told: dict[Period, Notice] = {}
    carried: set[tuple[str | None, float | None]] = set()
    for label in sorted(corrections, key=Period.from_label):
        correction, period = corrections[label], Period.from_label(label)
        found = changes(correction.before, correction.after)
        if any(change.flow != "stock" or (change.grain, change.gap) not in carried for change in found):
            values = {"label": label, "dates": period, "changes": _joined([_worded(one) for one in found])}
            bases = [(figures.get("stock") or {}).get("basis") for figures in (correction.before, correction.after)]
            if all(bases) and bases[0] != bases[1]:  # or it would read as lost grain
                values["changes"] = Message("archive.other_basis", changes=values["changes"])
            if correction.was_partial:
                told[period] = Notice(Message("archive.completed", **values), kind=NoticeKind.COMPLETED)
            else:
                told[period] = Notice(Message("archive.corrected", **values), kind=NoticeKind.CORRECTED)
        carried.update((change.grain, change.gap) for change in found if change.flow == "stock")
    latest = list(told.values())[-_MOST_NOTICES:]
    if earlier := list(told)[:-_MOST_NOTICES]:
        message = Message("archive.corrected_too", labels=[period.label for period in earlier])
        latest.append(Notice(message, kind=NoticeKind.CORRECTED_TOO))
    return latest


def withheld_notices(periods: Sequence[Period], gone: Sequence[Period], own: Period) -> Iterator[Notice]:
    if own in periods:
        yield Notice(Message("archive.replaces_fuller"), needs_look=True, kind=NoticeKind.REPLACES_FULLER)
    if others := [period.label for period in periods if period != own]:
        yield Notice(Message("archive.withheld", labels=others[-_MOST_NOTICES:]), needs_look=True)
    if gone:
        yield Notice(Message("archive.gone", labels=[each.label for each in gone[-_MOST_NOTICES:]]), needs_look=True)


def _pairs(before: Json, after: Json) -> Iterator[Change]:
    for flow in PARTS:
        old, new = _by_subject(before.get(flow)), _by_subject(after.get(flow))
        # A stored report that lacks its grains said nothing of them.
        names_grains = len(old) > 1 or old[None].get("tickets") == 0
        for grain in {**old, **new} if names_grains else old:
            absent = {"closing_kg": None} if flow == "stock" else _NO_TICKETS
            was, now = old.get(grain, absent), new.get(grain, absent)
            for measure in _UNITS:
                # A grain with no tickets on one side has no amount or moisture to compare.
                if measure in was and measure in now:
                    yield Change(flow, grain, measure, was.get(measure), now.get(measure))


def _by_subject(part: Json | None) -> dict[str | None, Json]:
    part = part or {}
    return {None: part.get("total") or {}, **(part.get("by_grain") or {})}


def _worded(change: Change) -> Message:
    unit, gap = _UNITS[change.measure], change.gap
    # A few kilograms would round to nothing in tonnes.
    fine = gap is not None and abs(gap) < 100

    def figure(value: float | None) -> Quantity | Message:
        return Message("archive.unknown") if value is None else Quantity(value, unit, change.grain, fine)

    name = Message(f"archive.figure.{change.flow}.{change.measure}")
    if change.grain:
        name = Message("archive.of_grain", grain=Grain(change.grain), name=name)
    both = {"name": name, "before": figure(change.before), "after": figure(change.after)}
    if gap is None:
        return Message("archive.changed", **both)
    size = Quantity(abs(gap), "points" if unit == "percent" else unit, change.grain, fine)
    return Message("archive.rose" if gap > 0 else "archive.fell", gap=size, **both)


def _joined(clauses: list[Message]) -> Message:
    first, *rest = clauses
    return Message("archive.and", first=first, rest=_joined(rest)) if rest else first
