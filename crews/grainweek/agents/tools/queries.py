"""Tools that read the analysis."""

from dataclasses import replace
from typing import Literal

from grainweek.agents.tools.context import MAX_LINES, Answer, ToolContext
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


def query_stock(context: ToolContext, grain_name: str = "", bin: str = "", date: str = "") -> Answer:
    day = context.day(date, context.as_of)
    period = context.analysis.period
    book = context.book(period if day == period.end else Period(Period.week_of(day).start, day))
    subject = context.subject(grain_name)
    if bin.strip():
        subjects = _in_bin(context, book, subject, bin.strip())
    else:
        kinds = ("grain", "site", "bin") if subject == ALL else ("grain", "grain+site", "grain+bin")
        subjects = [subject, *(part for kind in kinds for part in _parts(book, "stock", subject, kind))]
    rows = [row for part in dict.fromkeys(subjects) if (row := _stock_row(context, book, part))]
    say, dated = context.wording.say, context.wording.day(day, year=True)
    if not rows:
        return Answer(say("tools.no_stock", name=context.name(subject), day=dated))
    heading = say("tools.stock_heading", day=dated, basis=Message(f"common.basis.{book.stock_basis}"))
    last = context.analysis.dates.end
    if last < day:
        heading += "\n" + say("tools.ledger_ends", day=context.wording.day(last, year=True))
    return context.listing(heading, rows)


def query_intake(
    context: ToolContext, grain_name: str = "", start: str = "", end: str = "", by: Breakdown = "grain"
) -> Answer:
    return _totals(context, "intake", context.subject(grain_name), _period(context, start, end), by)


def query_outbound(
    context: ToolContext, grain_name: str = "", start: str = "", end: str = "", by: Breakdown = "grain"
) -> Answer:
    return _totals(context, "outbound", context.subject(grain_name), _period(context, start, end), by)


def compare_periods(context: ToolContext, grain_name: str = "", start: str = "", end: str = "") -> Answer:
    subject, period = context.subject(grain_name), _period(context, start, end)
    book, say = context.book(period), context.wording.say
    rows = []
    for measure in _BRIEF_TOTALS:
        found = {
            "current": book.get("intake", measure, subject),
            "previous": book.get("intake", measure, subject, "previous"),
            "change": book.get("intake", measure, subject, "previous", "change"),
            "change_pct": book.get("intake", measure, subject, "previous", "change_pct"),
        }
        rows += _row(context, say(f"tools.measure.{measure}"), found)
    heading = say("tools.comparison", name=context.name(subject), period=period, previous=period.previous())
    return context.listing(heading if book.comparable else f"{heading}\n{say('tools.not_comparable')}", rows)


def list_findings(context: ToolContext, grain_name: str = "") -> Answer:
    subject, book, say = context.subject(grain_name), context.analysis.book, context.wording.say
    rows = []
    for finding in book.findings:
        if _is_of(finding.grain, subject):
            text = say("tools.finding", severity=Message(f"common.severity.{finding.severity}"), finding=finding)
            tickets = finding.tickets[:_MAX_TICKETS]
            rows.append(Answer(text + (say("tools.tickets", numbers=tickets) if tickets else "")))
    return context.listing(say("tools.findings" if rows else "tools.no_findings", period=book.period), rows)


def in_kilograms(kg: float, wording: Wording) -> str:
    return wording.say("common.figure", number=number(kg, 1), unit=Message("common.weight.kg"))


def _totals(context: ToolContext, flow: Flow, subject: Subject, period: Period, by: Breakdown) -> Answer:
    book, say = context.book(period), context.wording.say
    heading = say(f"tools.{flow}_heading", period=context.wording.period(period))
    if not book.covered:
        return Answer(say("tools.not_covered", period=context.wording.period(period)))
    if book.partial:
        heading += "\n" + say("tools.partial", covered=book.covered)
    parts = _parts(book, flow, subject, by if subject == ALL or by == "grain" else f"grain+{by}")
    rows = []
    for part in dict.fromkeys([subject, *parts]):
        measures = _TOTALS if part == subject else _BRIEF_TOTALS
        rows += _row(context, context.name(part), {measure: book.get(flow, measure, part) for measure in measures})
    return context.listing(heading, rows or [Answer(say("tools.no_tickets", name=context.name(subject)))])


def _row(context: ToolContext, name: str, found: dict[str, Fact | None]) -> list[Answer]:
    """One line of the figures that are known, or no line when none is."""
    facts = {label: fact for label, fact in found.items() if fact}
    say = context.wording.say
    figures = [
        say("tools.figure", label=Message(f"tools.measure.{label}"), figure=fact.quantity)
        for label, fact in facts.items()
    ]
    text = say("tools.row", name=name, figures=say("tools.separator").join(figures))
    return [Answer(text, tuple(facts.values()))] if facts else []


def _stock_row(context: ToolContext, book: FactBook, subject: Subject) -> Answer | None:
    fact = book.get("stock", "closing", subject) or book.get("stock", "net_intake", subject)
    if not fact:
        return None
    figure, kg = context.wording.figure(fact.quantity), in_kilograms(fact.value, context.wording)
    both = kg if figure == kg else context.wording.say("tools.also", figure=kg, also=figure)
    return Answer(context.wording.say(f"tools.stock.{fact.measure}", name=context.name(subject), figure=both), (fact,))


def _parts(book: FactBook, flow: Flow, subject: Subject, kind: str) -> list[Subject]:
    return [part for part in book.subjects(flow, kind) if _is_of(part.grain, subject)]


def _is_of(grain: str | None, subject: Subject) -> bool:
    return subject == ALL or grain in FAMILIES.get(subject.family or "", (subject.grain,))


def _in_bin(context: ToolContext, book: FactBook, subject: Subject, typed: str) -> list[Subject]:
    bins, worded = _parts(book, "stock", ALL, "bin"), context.wording.bin
    named = [part for part in bins if worded(typed) in (worded(part.bin or ""), context.name(part))]
    if not named:
        names = [context.name(part) for part in bins[:MAX_LINES]]
        raise UserError(Message("tools.unknown_bin", typed=typed[:40], names=names))
    contents = [part for part in _parts(book, "stock", subject, "grain+bin") if replace(part, grain=None) in named]
    return [*named, *contents] if subject == ALL else contents


def _period(context: ToolContext, start: str, end: str) -> Period:
    """With one date missing, the period runs from the ledger's first day or to its last."""
    if not (start.strip() or end.strip()):
        return context.analysis.period
    days = context.analysis.dates
    period = Period(context.day(start, days.start), context.day(end, days.end))
    if not 0 < period.length <= _MAX_DAYS:
        raise UserError(Message("tools.bad_period", days=_MAX_DAYS))
    return period
