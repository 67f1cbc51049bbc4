"""`grainweek check`"""

import click

from grainweek.cli.options import with_request
from grainweek.cli.terminal import Exit, Terminal
from grainweek.locales import Message
from grainweek.request import Request


@click.command("check")
@with_request("data config lang")
def check(terminal: Terminal, request: Request) -> Exit:
    from grainweek.agents import load_crew
    from grainweek.ledger import describe

    load_crew(request.config_folder)
    depot = terminal.open(request, even_if_empty=True)
    terminal.result(describe(depot.ledger, depot.wording))
    terminal.result(Message("cli.config_is_valid"))
    status = terminal.tell(notice for notice in depot.notices() if notice.message not in depot.ledger.assumptions)
    return Exit.NOTHING_WRITTEN if depot.ledger.tickets.empty else status
