"""A YAML file that a user edits: every fault in it is told with its line."""

import re
import typing
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML
from ruamel.yaml.constructor import DuplicateKeyError, RoundTripConstructor
from ruamel.yaml.error import YAMLError

from grainweek.encoding import NotText, decode
from grainweek.locales import Message, entry
from grainweek.problems import Place, Problem, UserError, suggestion
from grainweek.settings.yaml_limits import MOST_DEPTH, MOST_KB, MOST_VALUES, line_past_limits

Shape = TypeVar("Shape")
Keys = Sequence[str | int]


class _Constructor(RoundTripConstructor):
    """Leaves dates as text, so that 2026-02-30 is refused later, with its line."""


_Constructor.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)


def with_plain_spaces(text: str) -> str:
    """Lines pasted from a web page or a chat are laid out with no-break spaces, which YAML takes for letters."""
    layout = r"(?m)(?:^[ \xa0]*-?|[:,{\[])[ \xa0]*|(?<![ \xa0])[ \xa0]+(?=[#}\]]|\r?$)"
    return re.sub(layout, lambda found: found[0].replace("\xa0", " "), text)


@lru_cache(8)
def _parsed(text: str) -> tuple[int | None, Any]:
    """The line at which it passes a limit, or else its content. The parser is slow, and a run asks more than once."""
    parser = YAML()
    parser.Constructor = _Constructor
    line = line_past_limits(text)
    return line, None if line else parser.load(text)


class YamlFile:
    """Raises UserError for a file that cannot be read or parsed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        text = self._text()
        try:
            line, self._tree = _parsed(text)
            if line:
                message = Message("settings.too_intricate", depth=MOST_DEPTH, values=f"{MOST_VALUES:,}")
                raise UserError(Problem("error", message, Place(str(path), line=line)))
        except YAMLError as error:
            raise UserError(self._syntax_problem(error, text)) from None
        except (ValueError, LookupError, TypeError):  # a value such as 0x_, which the library fails to build
            raise UserError(self._syntax_problem(None, text)) from None
        if isinstance(self._tree, str):
            raise UserError(self._syntax_problem(None, text))

    def validate(self, shape: type[Shape]) -> Shape:
        """The content as `shape`: a Section, or a dict of them."""
        try:
            return TypeAdapter(shape).validate_python({} if self._tree is None else _plain(self._tree))
        except ValidationError as error:
            problems = (self.problem(fault["loc"], _explain(fault, shape)) for fault in error.errors())
            raise UserError(*problems) from None

    def problem(self, keys: Keys, message: Message) -> Problem:
        """An error at the line of the deepest of `keys` that the file has."""
        node, line = self._tree, 0
        for key in keys:
            if isinstance(node, dict) and (own := [name for name in node if str(name) == str(key)]):
                line = (node.lc.data or {}).get(own[0], [line])[0]  # type: ignore[attr-defined]
                node = node[own[0]]
            elif isinstance(node, list) and isinstance(key, int) and key < len(node):
                line, node = node.lc.item(key)[0], node[key]  # type: ignore[attr-defined]
        return Problem("error", message, Place(str(self.path), line=line + 1))

    def _text(self) -> str:
        try:
            if self.path.stat().st_size > MOST_KB * 1000:
                raise UserError(Problem("error", Message("settings.too_large", limit=MOST_KB), Place(str(self.path))))
            return with_plain_spaces(decode(self.path.read_bytes()))
        except (OSError, NotText) as error:
            message = Message("settings.unreadable", cause=str(error))
            raise UserError(Problem("error", message, Place(str(self.path)))) from None

    def _syntax_problem(self, error: YAMLError | None, text: str) -> Problem:
        mark = getattr(error, "problem_mark", None)
        key, line = "syntax", mark.line + 1 if mark else 1
        if isinstance(error, DuplicateKeyError):
            key = "duplicate_key"
        else:
            for number, content in enumerate(text.splitlines(), 1):
                slip = next((name for name, pattern in _SLIPS.items() if re.match(pattern, content)), None)
                if slip and (not mark or abs(number - line) <= 2):
                    key, line = slip, number
                    break
        return Problem("error", Message(f"settings.{key}"), Place(str(self.path), line=line))


_SLIPS = {"wide_colon": r"\s*\w+：", "tab": r" *[\t\u3000]", "no_space": r"\s*[a-z_]+:[^\s/]"}


def _plain(node: Any) -> Any:
    if isinstance(node, dict):
        return {str(key): _plain(value) for key, value in node.items()}
    if isinstance(node, list):
        return [_plain(item) for item in node]
    return str(node) if isinstance(node, str) else node


def _explain(fault: ErrorDetails, shape: Any) -> Message:
    keys, kind, limits = fault["loc"], fault["type"], fault.get("ctx", {})
    name = ".".join(str(key) for key in keys if key != "[key]") or Message("settings.whole_file")
    if kind == "extra_forbidden":
        return Message("settings.unknown_key", name=name, hint=suggestion(str(keys[-1]), _keys_at(shape, keys[:-1])))
    if kind == "missing":
        return Message("settings.missing_key", name=name)
    if kind == "literal_error":
        wanted = suggestion(str(fault["input"]), re.findall(r"'([^']*)'", limits["expected"]))
    elif keys and keys[-1] in entry("en", "settings.form"):
        wanted = Message(f"settings.form.{keys[-1]}")
    else:
        known = next((known for known in entry("en", "settings.wanted") if kind.startswith(known)), "other")
        wanted = Message(f"settings.wanted.{known}", limit=next(iter(limits.values()), ""))
    return Message("settings.bad_value", name=name, value=str(fault["input"])[:60], wanted=wanted)


def _keys_at(shape: Any, keys: Keys) -> list[str]:
    """The keys allowed in the section that `keys` leads to."""
    if isinstance(shape, type) and issubclass(shape, BaseModel):
        if not keys:
            return list(shape.model_fields)
        field = shape.model_fields.get(str(keys[0]))
        return _keys_at(field.annotation, keys[1:]) if field else []
    inner = keys[1:] if typing.get_origin(shape) in (dict, list) else keys
    return [name for argument in typing.get_args(shape) for name in _keys_at(argument, inner)]
