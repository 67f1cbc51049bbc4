"""The `grainweek` command. Results go to standard output, and all else to standard error."""

import gc
import io
import os
import sys
from importlib import import_module
from pathlib import Path

import click

from grainweek import __version__
from grainweek.cli.options import help_text
from grainweek.cli.terminal import Exit, Terminal
from grainweek.environment import saved_variables
from grainweek.locales import Message
from grainweek.problems import UserError

_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000

# Each command's module, imported only when it runs: pandas alone takes longer than --help may.
COMMANDS = {
    "app": "app",
    "report": "report",
    "check": "check",
    "answer": "answer",
    "query": "query",
    "stock": "ask",
    "fold": "ask",
    "ask": "ask",
    "verify": "verify",
    "record": "record",
    "records": "records",
    "clear": "clear",
    "send": "send",
    "schedule": "schedule",
    "init": "init",
    "eval": "evaluate",
    "mcp": "mcp",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        found = vars(import_module(f"grainweek.cli.{COMMANDS[cmd_name]}")).values()
        command = next(each for each in found if isinstance(each, click.Command) and each.name == cmd_name)
        command.help = help_text(f"command.{cmd_name}")
        for option in command.params:
            if isinstance(option, click.Option):
                option.help = help_text(f"option.{option.opts[0].removeprefix('--')}")
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section(help_text("commands")):
            formatter.write_dl([(name, help_text(f"command.{name}").splitlines()[0]) for name in COMMANDS])


def main(arguments: list[str] | None = None) -> None:
    # A run is short and frees little, so frequent searches for cycles only cost time.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    status = run(arguments)
    # Nor is it worth searching once more at exit.
    gc.freeze()
    sys.exit(status)


def run_crew() -> None:
    """What `crewai run` runs. It passes no arguments, so options come as GRAINWEEK_* variables."""
    main(["report", *sys.argv[1:]])


def run(arguments: list[str] | None) -> int:
    write_utf8()
    terminal = Terminal()
    commands = Commands("grainweek", context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
    click.version_option(__version__, prog_name="grainweek")(commands)
    try:
        # Options are read from the process's variables, and so are proxies, certificates and some providers' keys.
        for name, value in saved_variables(Path()).items():
            os.environ.setdefault(name, value)
        commands.help = help_text("about")
        return int(commands.main(arguments, "grainweek", standalone_mode=False, obj=terminal) or Exit.DONE)
    except click.ClickException as error:
        error.show()
    except click.Abort:
        return Exit.INTERRUPTED
    except UserError as error:
        terminal.refuse(error)
    except OSError as error:
        terminal.refuse(UserError(Message("cli.system_error", cause=error)))
    return Exit.NOTHING_WRITTEN


def write_utf8() -> None:
    """A pipe on Windows, or a scheduler's bare locale, would otherwise fail on Chinese."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
