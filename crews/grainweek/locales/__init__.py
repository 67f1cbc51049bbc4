"""Words that users read (zh/, en/) and words that they type (vocabulary/), kept as data."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml

Language = Literal["zh", "en"]

_HERE = Path(__file__).parent
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def _load(folder: str, name: str) -> Any:
    return yaml.load((_HERE / folder / f"{name}.yaml").read_text(encoding="utf-8"), _LOADER)


def vocabulary(name: str) -> Any:
    """The content of vocabulary/<name>.yaml."""
    return _load("vocabulary", name)


@cache
def entry(language: Language, key: str) -> Any:
    """Look up a dotted key; its first part names the file, as in `ledger.empty_file`."""
    name, *path = key.split(".")
    found = _load(language, name)
    for part in path:
        found = found[part]
    return found


class Message:
    """Words not yet put into a language, which is known only once the ledgers are read."""

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values: Mapping[str, object] = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.values) == (other.key, other.values)

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{dict(self.values)!r})"
