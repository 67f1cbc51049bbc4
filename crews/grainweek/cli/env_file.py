"""The depot's .env, which holds its keys and any options."""

import io
from pathlib import Path

from dotenv import dotenv_values

from grainweek.encoding import NotText, decode
from grainweek.locales import Message
from grainweek.problems import Place, Problem, UserError

_FILE = Path(".env")


def saved_variables() -> dict[str, str]:
    """A blank value is a line that nobody has filled in."""
    try:
        text = decode(_FILE.read_bytes()) if _FILE.is_file() else ""
    except NotText as error:
        raise UserError(Problem("error", Message("settings.unreadable", cause=error), Place(str(_FILE)))) from None
    values = dotenv_values(stream=io.StringIO(text, newline=None), interpolate=False)
    return {name: value for name, value in values.items() if value}
