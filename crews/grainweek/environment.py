"""Variables: those of a depot's .env, which holds its keys and any options, and the system's language."""

import io
import locale
from collections.abc import Mapping
from pathlib import Path

from dotenv import dotenv_values

from grainweek.encoding import NotText, decode
from grainweek.locales import Language, Message
from grainweek.problems import Place, Problem, UserError


def saved_variables(folder: Path) -> dict[str, str]:
    """A blank value is a line that nobody has filled in."""
    file = folder / ".env"
    try:
        text = decode(file.read_bytes()) if file.is_file() else ""
    except NotText as error:
        raise UserError(Problem("error", Message("settings.unreadable", cause=error), Place(str(file)))) from None
    values = dotenv_values(stream=io.StringIO(text, newline=None), interpolate=False)
    return {name: value for name, value in values.items() if value}


def system_language(environment: Mapping[str, str]) -> Language:
    """For what must be said before any ledger is read."""
    name = environment.get("LC_ALL") or environment.get("LANG") or locale.setlocale(locale.LC_CTYPE)
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"
