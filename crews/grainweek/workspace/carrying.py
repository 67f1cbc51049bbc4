"""Findings from one report to the next: a serious one is carried until it is cleared."""

from collections.abc import Iterator
from dataclasses import replace

from grainweek.analysis import Analysis
from grainweek.analysis.clearances import Clearance, TrackedFinding, overlap
from grainweek.archive import Archive, StoredReport, is_short_of
from grainweek.facts import Finding
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import Place
from grainweek.workspace.statements import statement


def carried_into(analysis: Analysis, archive: Archive, sample: bool) -> tuple[TrackedFinding, ...]:
    """Earlier reports' serious findings, latest first: those still open, and those closed since the last report."""
    now = analysis.period
    reports = [each for each in archive.stored() if each.report["sample"] == sample]
    earlier = {each.period: each for each in reports if each.period.start < now.start and each.period.end < now.end}
    last_listed = {each.finding.id for stored in list(earlier.values())[-1:] for each in listed_in(stored)}
    by_period: dict[Period, dict[str, Finding]] = {}
    for stored in earlier.values():
        for each in listed_in(stored):
            # A period's own report has the last word on its findings, unless it is gone.
            if each.finding.severity == "serious" and earlier.get(each.period, stored) is stored:
                by_period.setdefault(each.period, {})[each.finding.id] = each.finding
    known = [*(TrackedFinding(finding, now) for finding in analysis.book.findings), *analysis.cleared]
    carried = []
    for period in sorted(by_period, reverse=True):
        for each in _as_of_today(
            list(by_period[period].values()), period, earlier.get(period), analysis, archive.source
        ):
            if not any(_is_repeated_by(each, later) for later in known):
                known.append(each)
                carried.append(each)
    return tuple(each for each in carried if not each.clearance or each.finding.id in last_listed)


def listed_in(stored: StoredReport) -> Iterator[TrackedFinding]:
    """A report's open findings, in the words that it gave them."""
    for each in stored.report["findings"]:
        finding = Finding(
            each["id"],
            each["rule"],
            each["severity"],
            _as_written(each["text"]),
            each["stake_kg"],
            each["stake_money"],
            tuple(each["tickets"]),
            tuple(Place(**place) for place in each["rows"]),
            own_words=(_as_written(each["title"]), _as_written("")),
            site=each["site"],
        )
        yield TrackedFinding(finding, Period.from_label(each["carried_from"] or stored.folder.name))


def _as_of_today(
    written: list[Finding], period: Period, stored: StoredReport | None, analysis: Analysis, source: str
) -> Iterator[TrackedFinding]:
    """Each is looked for again, so that no report repeats a figure that the ledger has since put right."""
    today = statement(analysis, period, source)
    audit = analysis.audit_of(period, {finding.rule for finding in written}) if today else None
    again = [*(TrackedFinding(finding, period) for finding in audit.findings), *audit.cleared] if audit else []
    whole = stored and today and today.partial <= stored.own.partial and not is_short_of(today, stored.own)
    for each in analysis.clearances.tracked(written, period):
        same = [other for other in again if _is_same(each.finding, other.finding)]
        if found := max(same, key=lambda other: other.finding.id == each.finding.id, default=None):
            yield replace(found, clearance=each.clearance or found.clearance)
        elif whole and audit and each.finding.rule in audit.ran:
            yield replace(each, clearance=each.clearance or Clearance(each.finding.id, period))
        else:
            yield each


def _is_same(written: Finding, found: Finding) -> bool:
    """The id of a ticket with no number changes when its row moves, as does any id when a second site appears."""
    same_stake = written.stake_kg and found.stake_kg and abs(written.stake_kg - found.stake_kg) < 1
    same_site = written.site in (None, found.site)
    same_tickets = set(written.tickets) & set(found.tickets) if written.tickets else same_stake
    return written.id == found.id or bool(written.rule == found.rule and same_site and same_tickets)


def _is_repeated_by(earlier: TrackedFinding, later: TrackedFinding) -> bool:
    """A week's finding is its month's too, and a bin that stays overfull is one finding, not one a week."""
    old, new = (each.finding.id.removesuffix(f":{each.period.label}") for each in (earlier, later))
    if old != new:
        return False
    if earlier.finding.id == old or earlier.finding.tickets:
        return overlap(earlier.period, later.period) or earlier.finding.rows == later.finding.rows
    return later.finding.severity == "serious"


def _as_written(text: str) -> Message:
    return Message("archive.as_written", text=text)
