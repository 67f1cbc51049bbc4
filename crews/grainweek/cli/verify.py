"""`grainweek verify`"""

import re
from pathlib import Path

import click

from grainweek.cli.options import PATH, option, with_request
from grainweek.cli.terminal import Exit, Terminal
from grainweek.encoding import NotText, decode
from grainweek.locales import Message
from grainweek.problems import Place, Problem, UserError
from grainweek.request import Request


@click.command("verify")
@click.argument("file", type=PATH)
@with_request("data config period lang")
@option("--json", "as_json", is_flag=True)
def verify(terminal: Terminal, request: Request, file: Path, as_json: bool) -> Exit:
    from grainweek.prose import check

    lines = _lines(file)
    depot = terminal.open(request)
    analysis = depot.analyse()
    terminal.say(Message("cli.verifying", period=depot.wording.period(analysis.period)))
    terminal.tell([*depot.notices(), *analysis.notices])
    claims = [
        {"line": number, "text": claim.text, "ok": claim.ok, "reason": claim.reason}
        for number, line in enumerate(lines, 1)
        for claim in check(line, analysis.book, depot.wording)
    ]
    refused = [claim for claim in claims if not claim["ok"]]
    if as_json:
        terminal.result_json({"ok": not refused, "claims": claims})
    else:
        for claim in refused:
            terminal.result(Message("cli.refused", **claim))
        terminal.result(Message("cli.verified", count=len(claims), refused=len(refused)))
    return Exit.CLAIM_REFUSED if refused else Exit.DONE


def _lines(file: Path) -> list[str]:
    try:
        text = decode(file.read_bytes())
    except FileNotFoundError:
        raise UserError(Problem("error", Message("depot.no_such_path"), Place(str(file)))) from None
    except NotText:
        text = ""
    if not text.strip() or "\0" in text:
        raise UserError(Problem("error", Message("cli.not_text"), Place(str(file))))
    return re.split(r"\r\n?|\n", text)
