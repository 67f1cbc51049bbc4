"""`grainweek ask`, and the two of its tools that are commands of their own: `stock` and `fold`."""

import re
import sys
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

import click

from grainweek.cli.options import with_model, with_request
from grainweek.cli.terminal import Exit, Terminal
from grainweek.locales import Message, vocabulary
from grainweek.period import Period
from grainweek.problems import Notice, UserError
from grainweek.request import DATA, STATE, Request

if TYPE_CHECKING:
    from grainweek.agents import ModelOptions
    from grainweek.analysis import Analysis
    from grainweek.depot import Depot
    from grainweek.ledger import Record

_NUMBER = re.compile(r"[-+]?(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,12}|(?=\.))(?:\.\d+)?")


@click.command("stock")
@click.argument("grain", default="")
@with_request("data config period lang")
def stock(terminal: Terminal, request: Request, grain: str) -> Exit:
    from grainweek.agents.tools import Desk, query_stock

    # Stock stands at one day, so --to needs no --from.
    depot = terminal.open(replace(request, start=request.start or request.end))
    asked, last = depot.request.period(depot.settings.today()), _last_day(depot)
    analysis = depot.analyse(asked or Period(Period.week_of(last).start, last))
    answer = query_stock(Desk(analysis, depot.wording, as_of=analysis.period.end), grain)
    status = terminal.tell([*depot.notices(), *_doubts(analysis)])
    terminal.result(answer.text)
    return status


@click.command("fold", context_settings={"ignore_unknown_options": True})
@click.argument("kg")
@click.argument("moisture")
@click.argument("base")
@with_request("lang")
def fold(terminal: Terminal, request: Request, kg: str, moisture: str, base: str) -> None:
    from grainweek.agents.tools import folded
    from grainweek.depot import own_settings

    terminal.language = terminal.language or own_settings(request).language
    terminal.result(folded(_number(kg), _number(moisture, "%"), _number(base, "%"), terminal.wording))


@click.command("ask")
@click.argument("question", nargs=-1)
@with_request("data config period lang")
@with_model
def ask(terminal: Terminal, request: Request, model_options: "ModelOptions", question: tuple[str, ...]) -> Exit:
    from grainweek.agents import Conversation

    depot = terminal.open(request)
    conversation = Conversation(depot.settings, model_options, STATE, may_record=not depot.sample)
    analysis = _up_to_date(depot)
    status = terminal.tell([*depot.notices(), *_doubts(analysis)])
    for asked in [" ".join(question)] if question else _questions(terminal):
        with terminal.status() as progress:
            response = conversation.ask(asked, analysis, depot.wording, progress or (lambda _: None))
        if response.cause:
            told = Message("ask.tools_only" if response.text else "ask.no_answer", cause=response.cause)
            status = terminal.tell([Notice(told, needs_look=True)])
        if response.text:
            terminal.result(response.text)
        if sum(_write_if_confirmed(terminal, record) for record in response.proposals):
            depot = terminal.open(request)
            analysis = _up_to_date(depot)
    return status


def _up_to_date(depot: "Depot") -> "Analysis":
    """A question is about now, so its week is the ledger's last, finished or not."""
    return depot.analyse(depot.request.period(depot.settings.today()) or Period.week_of(_last_day(depot)))


def _last_day(depot: "Depot") -> date:
    """A day still to come is a mistyped year, unless the ledger has no other."""
    days: set[date] = set(depot.ledger.tickets["time"].dt.normalize().drop_duplicates().dt.date)
    today = depot.settings.today()
    return max([day for day in days if day <= today] or days)


def _questions(terminal: Terminal) -> Iterator[str]:
    if sys.stdin.isatty():
        terminal.say(Message("ask.welcome"))
    while (question := _typed_line("> ")) is not None and question.lower() not in vocabulary("question")["leave"]:
        if question:
            yield question


def _write_if_confirmed(terminal: Terminal, record: "Record") -> bool:
    """A yes that arrives through a pipe was not given by someone who saw the proposal."""
    from grainweek.agents.tools import describe_record
    from grainweek.ledger import append_record

    wording = terminal.wording
    described = describe_record(record, wording)
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        terminal.say(Message("ask.needs_terminal", record=described))
        return False
    reply = _typed_line(wording.say("ask.confirm", record=described)) or ""
    if reply.lower() not in vocabulary("question")["agree"]:
        terminal.say(Message("ask.not_written"))
        return False
    terminal.result(Message("ask.written", record=described, file=append_record(DATA, record, wording)))
    return True


def _typed_line(prompt: str) -> str | None:
    """None at the end of input. `input` would put the prompt on standard output."""
    if sys.stdin.isatty():
        click.echo(prompt, nl=False, file=sys.stderr)
    line = sys.stdin.readline()
    return line.strip() if line else None


def _doubts(analysis: "Analysis") -> list[Notice]:
    """What may make a figure wrong. That the week had no tickets does not."""
    return [notice for notice in analysis.notices if notice.message.key.startswith("analysis.impossible")]


def _number(typed: str, sign: str = "") -> float:
    plain = unicodedata.normalize("NFKC", typed).strip()
    digits = plain.removesuffix(sign)
    if not (digits and _NUMBER.fullmatch(digits)):
        raise UserError(Message("ask.not_a_number", typed=typed))
    value = float(digits.replace(",", ""))
    if digits != plain and value < 1:
        raise UserError(Message("ask.tiny_percent", typed=typed))
    return value
