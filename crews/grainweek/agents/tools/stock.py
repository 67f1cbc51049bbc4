"""The tool that reads the stock book."""

from grainweek.agents.tools.context import MAX_LINES, Answer, ToolContext
from grainweek.analysis.stock_query import holdings, holdings_of_bin
from grainweek.facts import Fact
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import UserError
from grainweek.wording import Wording, number


def query_stock(context: ToolContext, grain_name: str = "", bin: str = "", date: str = "") -> Answer:
    analysis, say = context.analysis, context.wording.say
    day, subject = context.day(date, context.as_of), context.subject(grain_name)
    book = context.book(analysis.period if day == analysis.period.end else Period(Period.week_of(day).start, day))
    settings = analysis.settings
    found = holdings_of_bin(book, subject, bin.strip(), settings) if bin.strip() else holdings(book, subject, settings)
    if found is None:
        names = [context.name(part) for part in book.subjects("stock", "bin")[:MAX_LINES]]
        raise UserError(Message("tools.unknown_bin", typed=bin.strip()[:40], names=names))
    dated = context.wording.day(day, year=True)
    if not found:
        return Answer(say("tools.no_stock", name=context.name(subject), day=dated))
    heading = say("tools.stock_heading", day=dated, basis=Message(f"common.basis.{book.stock_basis}"))
    if analysis.dates.end < day:
        heading += "\n" + say("tools.ledger_ends", day=context.wording.day(analysis.dates.end, year=True))
    rows = [
        context.line(context.name(part), [_worded(fact, context) for fact in facts], facts)
        for part, facts in found.items()
    ]
    return context.listing(heading, rows)


def in_kilograms(kg: float, wording: Wording) -> str:
    return wording.say("common.figure", number=number(kg, 1), unit=Message("common.weight.kg"))


def _worded(fact: Fact, context: ToolContext) -> str:
    wording = context.wording
    figure, kg = wording.figure(fact.quantity), in_kilograms(fact.value, wording)
    if figure != kg and not fact.measure.startswith("capacity"):
        figure = wording.say("tools.also", figure=kg, also=figure)
    return wording.say(f"tools.stock.{fact.measure}", figure=figure + context.handle(fact))
