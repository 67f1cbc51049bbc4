"""`grainweek query`"""

from typing import TYPE_CHECKING

import click

from grainweek.cli.options import option, with_workspace
from grainweek.cli.terminal import Exit, Terminal
from grainweek.period import Period

if TYPE_CHECKING:
    from grainweek.workspace import Workspace


@click.command("query")
@option("--measure", "measures", multiple=True, default=("tickets", "net_kg"), metavar="NAME")
@option("--by", multiple=True, metavar="NAME")
@option("--where", multiple=True, metavar="NAME=VALUE")
@option("--flow", default="intake", metavar="intake|outbound")
@option("--top", type=click.IntRange(1), metavar="N")
@with_workspace("data config period site lang")
@option("--json", "as_json", is_flag=True)
def query(
    terminal: Terminal,
    workspace: "Workspace",
    period: Period | None,
    *,
    measures: tuple[str, ...],
    by: tuple[str, ...],
    where: tuple[str, ...],
    flow: str,
    top: int | None,
    as_json: bool,
) -> Exit:
    from grainweek.workspace import TypedQuery

    with terminal.progress() as progress:
        answer = workspace.query(TypedQuery(measures, by, where, flow, top), period, progress)
    status = terminal.tell(answer.notices)
    if as_json:
        terminal.result_json(answer.as_json())
    else:
        terminal.result(answer.as_text())
    return status
