"""`grainweek records`"""

from typing import TYPE_CHECKING

import click

from grainweek.cli.options import with_workspace
from grainweek.cli.terminal import Terminal
from grainweek.locales import Message
from grainweek.problems import UserError

if TYPE_CHECKING:
    from grainweek.workspace import RecordRow, Workspace


@click.command("records")
@click.option("--remove", type=int, metavar="ROW")
@with_workspace("data config lang")
def records(terminal: Terminal, workspace: "Workspace", remove: int | None) -> None:
    rows = {row.row: row for row in workspace.records()}
    if remove is None:
        for line in [*map(_shown, rows.values())] or [Message("cli.record.none")]:
            terminal.result(line)
        return
    if remove not in rows:
        raise UserError(Message("cli.record.no_such_row", row=remove))
    workspace.remove_record(rows[remove])
    terminal.result(Message("cli.record.removed", record=_shown(rows[remove])))


def _shown(row: "RecordRow") -> Message:
    *names, weight, note = row.cells
    return Message("cli.record.row", row=row.row, names="  ".join(filter(None, names)), weight=weight, note=note)
