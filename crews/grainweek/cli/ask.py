"""`grainweek ask`, and the two of its tools that are commands of their own: `stock` and `fold`."""

import sys
import unicodedata
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from grainweek.cli.options import with_model, with_workspace
from grainweek.cli.terminal import Exit, Terminal
from grainweek.locales import Message, vocabulary
from grainweek.period import Period
from grainweek.problems import Notice, UserError
from grainweek.typed import typed_number

if TYPE_CHECKING:
    from grainweek.ledger import Record
    from grainweek.workspace import ModelOptions, Workspace


@click.command("stock")
@click.argument("grain", default="")
@with_workspace("data config period site lang", one_day=True)
def stock(terminal: Terminal, workspace: "Workspace", period: Period | None, grain: str) -> Exit:
    with terminal.progress() as progress:
        answer = workspace.stock(grain, period, progress)
    status = terminal.tell(answer.notices)
    terminal.result(answer.text)
    return status


@click.command("fold", context_settings={"ignore_unknown_options": True})
@click.argument("kg")
@click.argument("moisture")
@click.argument("base")
@with_workspace("lang")
def fold(terminal: Terminal, workspace: "Workspace", kg: str, moisture: str, base: str) -> None:
    from grainweek.agents.tools import folded

    terminal.result(folded(_number(kg), _number(moisture, "%"), _number(base, "%"), workspace.wording))


@click.command("ask")
@click.argument("question", nargs=-1)
@with_workspace("data config period lang")
@with_model
def ask(
    terminal: Terminal,
    workspace: "Workspace",
    period: Period | None,
    model_options: "ModelOptions",
    question: tuple[str, ...],
) -> Exit:
    with terminal.progress() as progress:
        conversation, depot = workspace.conversation(model_options, progress), workspace.open()
    status = terminal.tell(depot.cautions(depot.analyse_now(period)))
    for asked in [" ".join(question)] if question else _questions(terminal):
        with terminal.progress() as progress:
            response = workspace.ask(conversation, asked, period, progress)
        status = max(status, terminal.tell(response.notices))
        if response.cause:
            told = Message("ask.tools_only" if response.text else "ask.no_answer", cause=response.cause)
            status = terminal.tell([Notice(told, needs_look=True)])
        if response.text:
            terminal.result(response.text)
        for record in response.proposals:
            _write_if_confirmed(terminal, workspace, record)
    return status


def _questions(terminal: Terminal) -> Iterator[str]:
    if sys.stdin.isatty():
        terminal.say(Message("ask.welcome"))
    while (question := _typed_line("> ")) is not None and question.lower() not in vocabulary("question")["leave"]:
        if question:
            yield question


def _write_if_confirmed(terminal: Terminal, workspace: "Workspace", record: "Record") -> None:
    """A yes that arrives through a pipe was not given by someone who saw the proposal."""
    from grainweek.agents.tools import describe_record

    wording = terminal.wording
    described = describe_record(record, wording)
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        terminal.say(Message("ask.needs_terminal", record=described))
        return
    reply = _typed_line(wording.say("ask.confirm", record=described)) or ""
    if reply.lower() not in vocabulary("question")["agree"]:
        terminal.say(Message("ask.not_written"))
        return
    terminal.result(Message("ask.written", record=described, file=workspace.append(record).file))


def _typed_line(prompt: str) -> str | None:
    """None at the end of input. `input` would put the prompt on standard output."""
    if sys.stdin.isatty():
        click.echo(prompt, nl=False, file=sys.stderr)
    line = sys.stdin.readline()
    return line.strip() if line else None


def _number(typed: str, sign: str = "") -> float:
    plain = unicodedata.normalize("NFKC", typed).strip()
    digits = plain.removesuffix(sign)
    if (value := typed_number(digits)) is None:
        raise UserError(Message("ask.not_a_number", typed=typed))
    if digits != plain and value < 1:
        raise UserError(Message("ask.tiny_percent", typed=typed))
    return value
