"""`grainweek answer`"""

from typing import TYPE_CHECKING

import click

from grainweek.cli.options import with_workspace
from grainweek.cli.terminal import Exit, Terminal
from grainweek.locales import Message

if TYPE_CHECKING:
    from grainweek.ledger.doubts import Doubt
    from grainweek.workspace import Workspace


# Unknown options pass as arguments, since a choice may be a header that starts with a dash.
@click.command("answer", context_settings={"ignore_unknown_options": True})
@click.argument("doubt_id", metavar="[ID", required=False)
@click.argument("value", metavar="VALUE]", required=False)
@with_workspace("data config lang")
def answer(terminal: Terminal, workspace: "Workspace", doubt_id: str | None, value: str | None) -> Exit:
    if doubt_id is not None and value is not None:
        with terminal.progress() as progress:
            file = workspace.answer(doubt_id, value, progress)
        terminal.result(Message("cli.answer.stored", file=file))
        return Exit.DONE
    passed: set[str] = set()
    while True:
        with terminal.progress() as progress:
            doubts = [workspace.doubt(doubt_id, progress)] if doubt_id else workspace.read(progress).ledger.doubts
        # An answer may settle other doubts, or raise new ones.
        doubt = next((each for each in doubts if each.id not in passed), None)
        if doubt is None:
            terminal.result(Message("cli.answer.open", count=len(doubts)) if doubts else Message("cli.answer.none"))
            return Exit.NEEDS_A_LOOK if doubts else Exit.DONE
        passed.add(doubt.id)
        if chosen := _ask(terminal, doubt):
            terminal.result(Message("cli.answer.stored", file=workspace.answer(doubt.id, chosen)))
            if doubt_id:
                return Exit.DONE


def _ask(terminal: Terminal, doubt: "Doubt") -> str | None:
    """None if it is left open, as it is when nobody is there to type."""
    from grainweek.ledger import describe_doubt

    terminal.result("\n" + describe_doubt(doubt, terminal.wording, numbered=True))
    values = {str(number): choice.value for number, choice in enumerate(doubt.choices, 1)}
    values |= {choice.value: choice.value for choice in doubt.choices if choice.value not in values}
    while True:
        try:
            typed = input(terminal.wording.say("cli.answer.prompt", count=len(doubt.choices)) + " ").strip()
        except EOFError:
            return None
        if not typed or typed in values:
            return values.get(typed)
