"""Findings and the checks that could not run, worded."""

import re
from collections.abc import Sequence

from grainweek.analysis import Analysis
from grainweek.analysis.clearances import Clearance, FindingList, TrackedFinding
from grainweek.facts import Finding
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.report.document import Cell, Figure, Item, Line, Number, Table, TableColumn
from grainweek.report.places import word_rows
from grainweek.units import Quantity
from grainweek.wording import Wording

_MOST_TICKETS = 8
_MOST_RANGES = 12
_MOST_IN_A_CELL = 500  # of either; Excel stops at 32,767 characters
_MARK = "\ufdd0"  # reserved by Unicode for a program's own use


def item(number: int, tracked: TrackedFinding, period: Period, words: Wording) -> Item:
    finding = tracked.finding
    figures = {fact.measure: Figure(words.figure(fact.quantity), (fact,)) for fact in finding.facts(tracked.period)}
    stakes = [figures[name] for name in ("stake_kg", "stake_money") if name in figures]
    details: dict[str, Line] = {
        "stake": [run for stake in stakes for run in (words.say("report.clause_separator"), stake)][1:],
        "advice": [words.text(finding.advice)],
        "tickets": [_word_tickets(finding, _MOST_TICKETS, words)],
        "rows": [word_rows(finding.rows, _MOST_RANGES, words)],
        "id": [words.text(finding.id)],
    }
    return Item(
        number,
        finding.severity,
        words.say(f"common.severity.{finding.severity}"),
        _title(tracked, period, words),
        _with_figures(finding.message, figures, words),
        [(words.say(f"report.finding.{name}"), line) for name, line in details.items() if any(line)],
    )


def _title(tracked: TrackedFinding, period: Period, words: Wording) -> str:
    title = words.text(tracked.finding.title)
    return title if tracked.period == period else words.say("report.finding.carried", title=title, dates=tracked.period)


def cleared_table(findings: FindingList, words: Wording) -> list[Table]:
    columns = [TableColumn(words.say(f"report.finding.{name}")) for name in ("title", "seen", "reason")]
    rows = [
        (_title(each, findings.period, words), words.text(each.finding.message), _reason(each.clearance, words))
        for each in findings.cleared
        if each.clearance
    ]
    return [Table(words.say("report.sheet.cleared"), columns, rows)] if rows else []


def _reason(clearance: Clearance, words: Wording) -> str:
    note = words.text(clearance.note) if clearance.note else words.say("report.finding.mended")
    return words.say("report.labelled", label=words.day(clearance.day, year=True), text=note) if clearance.day else note


def findings_table(findings: FindingList, words: Wording) -> list[Table]:
    """All of them, with their stakes as numbers that can be sorted."""
    weight, money = words.shown(Quantity(1, "kg", weighed=True)), words.shown(Quantity(1, "money"))
    units = {"stake_kg": weight.unit, "stake_money": money.unit}
    names = ("number", "severity", "title", "seen", *units, "advice", "tickets", "rows", "id")
    columns = [TableColumn(words.say(f"report.finding.{name}"), units.get(name, ""), name in units) for name in names]
    rows: list[Sequence[Cell]] = [
        (
            Number(number),
            words.say(f"common.severity.{finding.severity}"),
            _title(tracked, findings.period, words),
            words.text(finding.message),
            None if finding.stake_kg is None else Number(finding.stake_kg * weight.value, weight.decimals),
            None if finding.stake_money is None else Number(finding.stake_money, money.decimals),
            words.text(finding.advice),
            _word_tickets(finding, _MOST_IN_A_CELL, words),
            word_rows(finding.rows, _MOST_IN_A_CELL, words),
            words.text(finding.id),
        )
        for number, tracked in enumerate(findings.open, 1)
        for finding in [tracked.finding]
    ]
    return [Table("", columns, rows, notes=[words.say("report.finding.lead")])] if rows else []


def _word_tickets(finding: Finding, most: int, words: Wording) -> str:
    listed = words.text(finding.tickets[:most])
    if len(finding.tickets) > most:
        return words.say("report.more_tickets", tickets=listed, count=len(finding.tickets))
    return listed


def unrun_table(analysis: Analysis, words: Wording) -> list[Table]:
    columns = [TableColumn(words.say(f"report.unrun.{name}")) for name in ("check", "needs")]
    rows = [(words.text(check.title), words.text(check.needs)) for check in analysis.unrun]
    return [Table(words.say("report.unrun.title"), columns, rows)] if rows else []


def _with_figures(message: Message, figures: dict[str, Figure], words: Wording) -> Line:
    """Word the message with a mark for each figure, then cut it at the marks. `count` chooses the plural, so stays."""
    marks = {f"{_MARK}{name}{_MARK}": figure for name, figure in figures.items()}
    marked = {name: f"{_MARK}{name}{_MARK}" for name in figures if name != "count"}
    text = words.say(message.key, **{**message.values, **marked})
    return [marks.get(piece, piece) for piece in re.split(f"({_MARK}\\w+{_MARK})", text)]
