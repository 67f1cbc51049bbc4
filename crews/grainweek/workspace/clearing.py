"""Closing a finding, and opening it again."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches

from grainweek.analysis.clearances import Clearance, TrackedFinding, overlap
from grainweek.analysis.privacy import conceal
from grainweek.archive import Register
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import UserError
from grainweek.typed import folded
from grainweek.workspace.carrying import listed_in
from grainweek.workspace.depot import Depot
from grainweek.workspace.paths import DepotPaths
from grainweek.workspace.placing import all_archives

_LONGEST_NOTE = 1_000
_MOST_SUGGESTED = 5


def clear_finding(typed: str, note: str, period: Period | None, depot: Depot, paths: DepotPaths) -> TrackedFinding:
    """It is looked for in the written reports, and then in the ledger."""
    if not 0 < len(note := " ".join(note.split())) <= _LONGEST_NOTE:
        raise UserError(Message("register.note_needed", most=_LONGEST_NOTE))
    reports = (stored for archive in all_archives(paths.reports) for stored in archive.stored())
    listed = [each for stored in reports if stored.report["sample"] == depot.sample for each in listed_in(stored)]
    known = [
        replace(each, clearance=_clearance(each.finding.id, each.period, depot))
        for each in listed
        if overlap(period, each.period)
    ]
    if not _fitting(typed, known):
        found = depot.analyse(period).finding_list()
        known += [*found.open, *found.cleared]
    chosen = _the_open_one(typed, known)
    clearance = Clearance(chosen.finding.id, chosen.period, note, depot.settings.today())
    seen = conceal(depot.wording.text(chosen.finding.message))
    Register(paths.register, sample=depot.sample).add(clearance, seen, depot.wording)
    return replace(chosen, clearance=clearance)


def reopen_finding(finding_id: str, period: Period | None, depot: Depot, paths: DepotPaths) -> None:
    if not (clearance := _clearance(finding_id, period, depot)):
        raise UserError(Message("register.not_cleared", id=finding_id))
    Register(paths.register, sample=depot.sample).remove(clearance, depot.wording)


def _clearance(finding_id: str, period: Period | None, depot: Depot) -> Clearance | None:
    entries = (entry for entry in reversed(depot.cleared) if entry.id in (finding_id, conceal(finding_id)))
    return next((entry for entry in entries if period is None or overlap(entry.period, period)), None)


def _fitting(typed: str, findings: Sequence[TrackedFinding]) -> list[TrackedFinding]:
    """By the whole id; or else by its end, which is the ticket's number, with or without the check before it."""
    wanted, ids = folded(typed), [(folded(each.finding.id), each) for each in findings]
    check, _, end = wanted.partition(":")
    return [each for own, each in ids if own == wanted] or [
        each
        for own, each in ids
        if own.endswith(f":{wanted}") or (own.startswith(f"{check}:") and own.endswith(f":{end}"))
    ]


def _the_open_one(typed: str, findings: Sequence[TrackedFinding]) -> TrackedFinding:
    fitting = _fitting(typed, findings)
    still_open = sorted((each for each in fitting if not each.clearance), key=lambda each: each.period.length)
    if not fitting:
        near = get_close_matches(typed, {each.finding.id for each in findings}, _MOST_SUGGESTED)
        hint = Message("common.did_you_mean", name=near) if near else ""
        raise UserError(Message("register.no_such_finding", typed=typed, hint=hint))
    if cleared := not still_open and fitting[0].clearance:
        raise UserError(Message("register.already", id=cleared.id, note=cleared.note))
    if len(ids := sorted({each.finding.id for each in still_open})) > 1:
        raise UserError(Message("register.several", typed=typed, ids=ids[:_MOST_SUGGESTED]))
    first = still_open[0]
    if apart := {each.period.label for each in still_open if not overlap(first.period, each.period)}:
        raise UserError(Message("register.several_periods", id=ids[0], labels=sorted({first.period.label, *apart})))
    return first
