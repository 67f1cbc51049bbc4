"""`grainweek verify`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from grainweek.cli.options import PATH, option, with_workspace
from grainweek.cli.terminal import Exit, Terminal
from grainweek.encoding import NotText, decode
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import Place, Problem, UserError

if TYPE_CHECKING:
    from grainweek.workspace import Workspace


@click.command("verify")
@click.argument("file", type=PATH)
@with_workspace("data config period lang")
@option("--json", "as_json", is_flag=True)
def verify(terminal: Terminal, workspace: "Workspace", period: Period | None, file: Path, as_json: bool) -> Exit:
    with terminal.progress() as progress:
        checked = workspace.verify(_text(file), period, progress)
    terminal.say(Message("cli.verifying", period=terminal.wording.period(checked.period)))
    terminal.tell(checked.notices)
    if as_json:
        keys = ("line", "text", "ok", "verdict", "reason")
        claims = [{key: getattr(claim, key) for key in keys} for claim in checked.claims]
        terminal.result_json({"ok": not checked.refused, "claims": claims})
    else:
        for claim in checked.refused:
            terminal.result(Message("cli.refused", line=claim.line, text=claim.text, reason=claim.reason))
        terminal.result(Message("cli.verified", count=len(checked.claims), refused=len(checked.refused)))
    return Exit.CLAIM_REFUSED if checked.refused else Exit.DONE


def _text(file: Path) -> str:
    try:
        text = decode(file.read_bytes())
    except FileNotFoundError:
        raise UserError(Problem("error", Message("depot.no_such_path"), Place(str(file)))) from None
    except NotText:
        text = ""
    if not text.strip() or "\0" in text:
        raise UserError(Problem("error", Message("cli.not_text"), Place(str(file))))
    return text
