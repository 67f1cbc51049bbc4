"""Options that several commands share. Each is also a GRAINWEEK_* variable, and has its help in locales/*/cli.yaml."""

import os
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, cast

import click
from click.core import ParameterSource

from grainweek.environment import system_language
from grainweek.locales import Language, entry

Command = Callable[..., int | None]
Decorator = Callable[[Command], Command]

PATH = click.Path(path_type=Path)


def first_language() -> Language:
    """The language to use until options and ledgers have been read."""
    asked = os.environ.get("GRAINWEEK_LANG")
    return cast("Language", asked) if asked in ("zh", "en") else system_language(os.environ)


def help_text(key: str) -> str:
    return str(entry(first_language(), f"cli.{key}"))


def option(flag: str, *name: str, **more: Any) -> Decorator:
    """`--base-url` is also GRAINWEEK_BASE_URL."""
    return click.option(flag, *name, envvar="GRAINWEEK_" + flag.removeprefix("--").replace("-", "_").upper(), **more)


_WORKSPACE_OPTIONS = {
    "data": [option("--data", multiple=True, type=PATH)],
    "config": [option("--config", type=PATH, metavar="DIR")],
    "out": [option("--out", type=PATH, metavar="DIR")],
    "period": [
        option("--week", metavar="2026-W42|DATE|last"),
        option("--from", "start", metavar="DATE"),
        option("--to", "end", metavar="DATE"),
    ],
    "site": [option("--site", "only_site", metavar="NAME")],
    "lang": [option("--lang", "language", type=click.Choice(["zh", "en"]))],
}
_MODEL_OPTIONS = [
    option("--model", metavar="NAME"),
    option("--base-url", metavar="URL"),
    option("--fallback", metavar="NAME"),
    option("--no-model", is_flag=True),
    option("--deadline", type=click.FloatRange(0, 86_400, min_open=True), metavar="SECONDS"),
    option("--fresh", is_flag=True),
]


def with_workspace(groups: str, *, one_day: bool = False) -> Decorator:
    """Add some of `data config out period site lang`. The command gets the Terminal, the Workspace and its options.

    The period's options come as one, `period`. With `one_day`, --to needs no --from.
    """

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_options(**given: Any) -> int | None:
            _flag_wins(given, ["week"], ["start", "end"])
            terminal = click.get_current_context().obj
            chosen = {name: given.pop(name) for name in ("data", "config", "out", "language") if name in given}
            workspace = terminal.open_workspace(Path(), site=given.pop("only_site", None), **chosen)
            if "week" in given:
                week, start, end = (given.pop(name) for name in ("week", "start", "end"))
                given["period"] = workspace.period(week, start or end if one_day else start, end)
            return command(terminal, workspace, **given)

        return _with_all([each for group in groups.split() for each in _WORKSPACE_OPTIONS[group]], with_options)

    return decorate


def with_model(command: Command) -> Command:
    """Add the model's options. The command gets them as `model_options`."""

    @wraps(command)
    def with_options(*leading: object, **given: Any) -> int | None:
        from grainweek.workspace import ModelOptions

        _flag_wins(given, ["no_model"], ["model"])
        chosen = {name: given.pop(name) for name in ("model", "base_url", "fallback", "no_model", "deadline", "fresh")}
        return command(*leading, model_options=ModelOptions(**chosen), **given)

    return _with_all(_MODEL_OPTIONS, with_options)


def _with_all(options: list[Decorator], command: Command) -> Command:
    for add in reversed(options):
        command = add(command)
    return command


def _flag_wins(given: dict[str, Any], one: list[str], other: list[str]) -> None:
    """Of two ways to say one thing, a typed flag silences the variable for the other way."""
    source = click.get_current_context().get_parameter_source
    for typed, silenced in ((one, other), (other, one)):
        if any(source(name) is ParameterSource.COMMANDLINE for name in typed):
            given.update({name: None for name in silenced if source(name) is ParameterSource.ENVIRONMENT})
