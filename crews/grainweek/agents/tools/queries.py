"""Tools that read the analysis."""

from dataclasses import replace
from typing import Literal

from grainweek.agents.tools.desk import MAX_LINES, Answer, Desk
from grainweek.facts import ALL, Fact, FactBook, Flow, Subject
from grainweek.grains import FAMILIES
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import UserError
from grainweek.wording import Wording, number

Breakdown = Literal["grain", "bin", "day", "site"]

_MAX_DAYS = 1100
_MAX_TICKETS = 5
_TOTALS = ("loads", "net", "settled", "standard", "amount", "price", "moisture")
_BRIEF_TOTALS = ("loads", "net", "price", "moisture")


def query_stock(desk: Desk, grain_name: str = "", bin: str = "", date: str = "") -> Answer:
    day = desk.day(date, desk.as_of)
    period = desk.analysis.period
    book = desk.book(period if day == period.end else Period(Period.week_of(day).start, day))
    subject = desk.subject(grain_name)
    if bin.strip():
        subjects = _in_bin(desk, book, subject, bin.strip())
    else:
        kinds = ("grain", "site", "bin") if subject == ALL else ("grain", "grain+site", "grain+bin")
        subjects = [subject, *(part for kind in kinds for part in _parts(book, "stock", subject, kind))]
    rows = [row for part in dict.fromkeys(subjects) if (row := _stock_row(desk, book, part))]
    say, dated = desk.wording.say, desk.wording.day(day, year=True)
    if not rows:
        return Answer(say("tools.no_stock", name=desk.name(subject), day=dated))
    heading = say("tools.stock_heading", day=dated, basis=Message(f"common.basis.{book.stock_basis}"))
    last = desk.analysis.dates.end
    if last < day:
        heading += "\n" + say("tools.ledger_ends", day=desk.wording.day(last, year=True))
    return desk.listing(heading, rows)


def query_intake(desk: Desk, grain_name: str = "", start: str = "", end: str = "", by: Breakdown = "grain") -> Answer:
    return _totals(desk, "intake", desk.subject(grain_name), _period(desk, start, end), by)


def query_outbound(desk: Desk, grain_name: str = "", start: str = "", end: str = "", by: Breakdown = "grain") -> Answer:
    return _totals(desk, "outbound", desk.subject(grain_name), _period(desk, start, end), by)


def compare_periods(desk: Desk, grain_name: str = "", start: str = "", end: str = "") -> Answer:
    subject, period = desk.subject(grain_name), _period(desk, start, end)
    book, say = desk.book(period), desk.wording.say
    rows = []
    for measure in _BRIEF_TOTALS:
        found = {
            "current": book.get("intake", measure, subject),
            "previous": book.get("intake", measure, subject, "previous"),
            "change": book.get("intake", measure, subject, "previous", "change"),
            "change_pct": book.get("intake", measure, subject, "previous", "change_pct"),
        }
        rows += _row(desk, say(f"tools.measure.{measure}"), found)
    heading = say("tools.comparison", name=desk.name(subject), period=period, previous=period.previous())
    return desk.listing(heading if book.comparable else f"{heading}\n{say('tools.not_comparable')}", rows)


def list_findings(desk: Desk, grain_name: str = "") -> Answer:
    subject, book, say = desk.subject(grain_name), desk.analysis.book, desk.wording.say
    rows = []
    for finding in book.findings:
        if _is_of(finding.grain, subject):
            text = say("tools.finding", severity=Message(f"common.severity.{finding.severity}"), finding=finding)
            tickets = finding.tickets[:_MAX_TICKETS]
            rows.append(Answer(text + (say("tools.tickets", numbers=tickets) if tickets else "")))
    return desk.listing(say("tools.findings" if rows else "tools.no_findings", period=book.period), rows)


def in_kilograms(kg: float, wording: Wording) -> str:
    return wording.say("common.figure", number=number(kg, 1), unit=Message("common.weight.kg"))


def _totals(desk: Desk, flow: Flow, subject: Subject, period: Period, by: Breakdown) -> Answer:
    book, say = desk.book(period), desk.wording.say
    heading = say(f"tools.{flow}_heading", period=desk.wording.period(period))
    if not book.covered:
        return Answer(say("tools.not_covered", period=desk.wording.period(period)))
    if book.partial:
        heading += "\n" + say("tools.partial", covered=book.covered)
    parts = _parts(book, flow, subject, by if subject == ALL or by == "grain" else f"grain+{by}")
    rows = []
    for part in dict.fromkeys([subject, *parts]):
        measures = _TOTALS if part == subject else _BRIEF_TOTALS
        rows += _row(desk, desk.name(part), {measure: book.get(flow, measure, part) for measure in measures})
    return desk.listing(heading, rows or [Answer(say("tools.no_tickets", name=desk.name(subject)))])


def _row(desk: Desk, name: str, found: dict[str, Fact | None]) -> list[Answer]:
    """One line of the figures that are known, or no line when none is."""
    facts = {label: fact for label, fact in found.items() if fact}
    say = desk.wording.say
    figures = [
        say("tools.figure", label=Message(f"tools.measure.{label}"), figure=fact.quantity)
        for label, fact in facts.items()
    ]
    text = say("tools.row", name=name, figures=say("tools.separator").join(figures))
    return [Answer(text, tuple(facts.values()))] if facts else []


def _stock_row(desk: Desk, book: FactBook, subject: Subject) -> Answer | None:
    fact = book.get("stock", "closing", subject) or book.get("stock", "net_intake", subject)
    if not fact:
        return None
    figure, kg = desk.wording.figure(fact.quantity), in_kilograms(fact.value, desk.wording)
    both = kg if figure == kg else desk.wording.say("tools.also", figure=kg, also=figure)
    return Answer(desk.wording.say(f"tools.stock.{fact.measure}", name=desk.name(subject), figure=both), (fact,))


def _parts(book: FactBook, flow: Flow, subject: Subject, kind: str) -> list[Subject]:
    return [part for part in book.subjects(flow, kind) if _is_of(part.grain, subject)]


def _is_of(grain: str | None, subject: Subject) -> bool:
    return subject == ALL or grain in FAMILIES.get(subject.family or "", (subject.grain,))


def _in_bin(desk: Desk, book: FactBook, subject: Subject, typed: str) -> list[Subject]:
    bins, worded = _parts(book, "stock", ALL, "bin"), desk.wording.bin
    named = [part for part in bins if worded(typed) in (worded(part.bin or ""), desk.name(part))]
    if not named:
        names = [desk.name(part) for part in bins[:MAX_LINES]]
        raise UserError(Message("tools.unknown_bin", typed=typed[:40], names=names))
    contents = [part for part in _parts(book, "stock", subject, "grain+bin") if replace(part, grain=None) in named]
    return [*named, *contents] if subject == ALL else contents


def _period(desk: Desk, start: str, end: str) -> Period:
    """With one date missing, the period runs from the ledger's first day or to its last."""
    if not (start.strip() or end.strip()):
        return desk.analysis.period
    days = desk.analysis.dates
    period = Period(desk.day(start, days.start), desk.day(end, days.end))
    if not 0 < period.length <= _MAX_DAYS:
        raise UserError(Message("tools.bad_period", days=_MAX_DAYS))
    return period
