"""Tools that read the trade and its findings. Sellers and plates come and go as aliases."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from grainweek.agents.tools.context import Answer, ToolContext
from grainweek.analysis.stock_query import is_of
from grainweek.facts import ALL, Fact, FactBook, Flow, Subject
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import UserError
from grainweek.prose.naming import bare_name

Breakdown = Literal["grain", "bin", "day", "site", "party", "vehicle", "grade"]

_MAX_DAYS = 1100
_MAX_TICKETS = 5
_TOTALS = ("loads", "net", "settled", "standard", "amount", "price", "moisture")
_BRIEF_TOTALS = ("loads", "net", "price", "moisture")
# Too many to list in order, so the heaviest come first, with these figures.
_RANKED = {"party": ("loads", "net", "share", "amount"), "vehicle": ("loads", "net")}


def query_intake(
    context: ToolContext, grain_name: str = "", start: str = "", end: str = "", by: Breakdown = "grain", party: str = ""
) -> Answer:
    return _totals(context, "intake", context.subject(grain_name), _period(context, start, end), by, party)


def query_outbound(
    context: ToolContext, grain_name: str = "", start: str = "", end: str = "", by: Breakdown = "grain", party: str = ""
) -> Answer:
    return _totals(context, "outbound", context.subject(grain_name), _period(context, start, end), by, party)


def query_ticket(context: ToolContext, number: str) -> Answer:
    say, rows = context.wording.say, []
    for facts in context.analysis.ticket_facts(number):
        name = say("tools.ticket", flow=Message(f"measures.flow.{facts[0].flow}"), name=context.name(facts[0].subject))
        rows += _row(context, name, facts)
    return context.listing(say("tools.ticket_heading" if rows else "tools.no_ticket", number=number[:40]), rows)


def compare_periods(context: ToolContext, grain_name: str = "", start: str = "", end: str = "") -> Answer:
    subject, period = context.subject(grain_name), _period(context, start, end)
    book, say = context.book(period), context.wording.say
    rows = []
    for measure in (*_BRIEF_TOTALS, "same_mix_price"):
        found = {
            "current": book.get("intake", measure, subject),
            "previous": book.get("intake", measure, subject, "previous"),
            "change": book.get("intake", measure, subject, "previous", "change"),
            "change_pct": book.get("intake", measure, subject, "previous", "change_pct"),
        }
        facts = {label: fact for label, fact in found.items() if fact}
        rows += _row(context, bare_name(measure, context.wording), list(facts.values()), list(facts))
    heading = [say("tools.comparison", name=context.name(subject), period=period, previous=period.previous())]
    if not book.comparable:
        heading.append(say("tools.not_comparable"))
    elif left_out := book.left_out.get("previous"):
        heading.append(say("analysis.left_out.previous", sites=left_out))
    return context.listing("\n".join(heading), rows)


def list_findings(context: ToolContext, grain_name: str = "") -> Answer:
    subject, book, say = context.subject(grain_name), context.analysis.book, context.wording.say
    rows = []
    for finding in book.findings:
        if is_of(finding.grain, subject):
            worded = context.cited(context.wording.text(finding))
            text = say("tools.finding", severity=Message(f"common.severity.{finding.severity}"), finding=worded)
            tickets = finding.tickets[:_MAX_TICKETS]
            rows.append(Answer(text + (say("tools.tickets", numbers=tickets) if tickets else "")))
    return context.listing(say("tools.findings" if rows else "tools.no_findings", period=book.period), rows)


def _totals(context: ToolContext, flow: Flow, grain: Subject, period: Period, by: Breakdown, party: str) -> Answer:
    book, say = context.book(period), context.wording.say
    if not book.covered:
        return Answer(say("tools.not_covered", period=context.wording.period(period)))
    heading = [say(f"tools.{flow}_heading", period=context.wording.period(period))]
    if book.partial:
        heading.append(say("tools.partial", covered=book.covered))
    if silent := [site.name for site in book.sites if not site.reported]:
        heading.append(say("tools.not_reported", sites=silent))
    subject = replace(grain, party=context.party(party))
    rows = _row(context, context.name(subject), _figures(book, flow, subject, _TOTALS))
    if flow == "intake" and book.value("stored", "loads"):
        for ownership in ("purchased", "stored"):
            facts = _figures(book, ownership, subject, ("loads", "net"))
            rows += _row(context, say("tools.of_which", part=Message(f"measures.ownership.{ownership}")), facts)
    if flow == "intake" and subject == ALL:
        payables = (book.get(flow, name, span="cumulative") for name in ("due", "paid", "owed"))
        rows += _row(context, say("tools.payables"), list(filter(None, payables)))
    # A family's parts are given kind by kind.
    within = Subject(grain=grain.grain or grain.family, party=subject.party)
    split = book.split(flow, period, within.kind_with(by))
    parts = [
        part for part in split.subjects(flow, within.kind_with(by)) if part != subject and is_of(part.grain, grain)
    ]
    parts = [part for part in parts if subject.party in (None, part.party)]
    if by in _RANKED:
        parts.sort(key=lambda part: -(split.value(flow, "net", part) or 0))
    for part in parts:
        rows += _row(context, context.name(part), _figures(book, flow, part, _RANKED.get(by, _BRIEF_TOTALS)))
    return context.listing("\n".join(heading), rows or [Answer(say("tools.no_tickets", name=context.name(subject)))])


def _figures(book: FactBook, flow: Flow, subject: Subject, measures: Sequence[str]) -> list[Fact]:
    facts = (
        book.get(flow, measure, subject) or book.look_up(flow, measure, subject, book.period) for measure in measures
    )
    return list(filter(None, facts))


def _row(context: ToolContext, name: str, facts: Sequence[Fact], labels: Sequence[str] = ()) -> list[Answer]:
    """One line of figures, each called by its measure unless it has a label, or no line where there is none."""
    wording = context.wording
    names = [wording.say(f"tools.label.{label}") for label in labels] or [
        bare_name(fact.measure, wording) for fact in facts
    ]
    figures = [
        wording.say("tools.figure", label=name, figure=context.figure(fact))
        for name, fact in zip(names, facts, strict=True)
    ]
    return [context.line(name, figures, facts)] if facts else []


def _period(context: ToolContext, start: str, end: str) -> Period:
    """`month` starts the month to date. With one date missing, it runs from the ledger's first day or to its last."""
    if not (start.strip() or end.strip()):
        return context.analysis.period
    if start.strip().lower() == "month":
        last = context.day(end, context.as_of)
        return Period(last.replace(day=1), last)
    days = context.analysis.dates
    period = Period(context.day(start, days.start), context.day(end, days.end))
    if not 0 < period.length <= _MAX_DAYS:
        raise UserError(Message("tools.bad_period", days=_MAX_DAYS))
    return period
