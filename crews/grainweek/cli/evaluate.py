"""`grainweek eval`"""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import TYPE_CHECKING

import click

from grainweek.cli.options import option, with_workspace
from grainweek.cli.terminal import Exit, Terminal
from grainweek.locales import Message
from grainweek.problems import Notice

if TYPE_CHECKING:
    from grainweek.agents.evaluation import Score
    from grainweek.workspace import Workspace

_COLUMNS = ("period", "pass_rate", "retries", "fallbacks", "calls", "tokens", "seconds", "readability")


@click.command("eval")
@with_workspace("data config lang")
@option("--model", metavar="NAME")
@option("--base-url", metavar="URL")
@option("--deadline", type=click.FloatRange(0, 86_400, min_open=True), metavar="SECONDS")
@option("--judge", metavar="NAME")
@option("--json", "as_json", is_flag=True)
def evaluate(
    terminal: Terminal,
    workspace: "Workspace",
    model: str | None,
    base_url: str | None,
    deadline: float | None,
    judge: str | None,
    as_json: bool,
) -> Exit:
    from grainweek.agents.evaluation import Score
    from grainweek.workspace import ModelOptions

    with terminal.progress() as progress:
        evaluation = workspace.evaluate(ModelOptions(model, base_url, deadline=deadline), judge, progress)
    terminal.wording, trials = evaluation.wording, evaluation.trials
    for trial in trials:
        terminal.tell(
            Notice(Message("ask.eval.remark", period=trial.score.period, text=text)) for text in trial.remarks
        )
    scores = [trial.score for trial in trials if trial.score.tasks]
    total = Score.total(scores)
    if as_json:
        terminal.result_json({"schema": 1, "weeks": [_figures(score) for score in scores], "total": _figures(total)})
    else:
        _show(terminal, [*scores, replace(total, period=terminal.wording.say("ask.eval.total"))], bool(judge))
    return Exit.NEEDS_A_LOOK if any(trial.failed for trial in trials) else Exit.DONE


def _figures(score: "Score") -> dict[str, object]:
    return {**asdict(score), "first_try_rate": round(score.first_try / score.tasks, 3) if score.tasks else None}


def _show(terminal: Terminal, scores: Sequence["Score"], judged: bool) -> None:
    from rich.cells import cell_len

    say, columns = terminal.wording.say, _COLUMNS if judged else _COLUMNS[:-1]
    rows = [[say(f"ask.eval.column.{column}") for column in columns]]
    for score in scores:
        cells = {
            **asdict(score),
            "pass_rate": f"{score.first_try}/{score.tasks} ({score.first_try / (score.tasks or 1):.0%})",
            "tokens": f"{score.tokens:,}",
            "seconds": f"{score.seconds:.1f}",
            "readability": say("ask.eval.missing") if score.readability is None else f"{score.readability:.1f}",
        }
        rows.append([str(cells[column]) for column in columns])
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        terminal.result(
            "  ".join(" " * (width - cell_len(cell)) + cell for cell, width in zip(row, widths, strict=True))
        )
