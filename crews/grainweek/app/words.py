"""The package's messages for someone who has no terminal and edits no YAML."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import PurePath
from typing import Any

from grainweek.analysis.privacy import DiscreetWording
from grainweek.locales import Language, entry

# A command, an option, a variable, a config file or one of its keys.
JARGON = re.compile(
    r"`|grainweek [a-z]+|--[a-z]|\.env|\.yaml|\.txt|\{(?:variables?|secret)\}|[A-Za-z]_[A-Za-z]+\b(?!\})"
)
_SENTENCE = re.compile(r"(?<=[。？])|(?<=[.?] )(?=[A-Z`{])")


class _Value(str):
    """`{name:setting}` names a setting as its field is labelled."""

    language: Language

    def __format__(self, spec: str) -> str:
        if spec != "setting":
            return str(self)
        labels = entry(self.language, "app.setting")
        named = [labels.get(part, part) for part in self.split(".")]
        return " › ".join(filter(None, named))


@dataclass(frozen=True)
class PlainWording(DiscreetWording):
    def say(self, key: str, /, **values: object) -> str:
        template = plain_template(self.language, key)
        if isinstance(template, dict):
            count = values["count"]
            template = template["one" if getattr(count, "value", count) == 1 else "other"]
        worded = {name: _Value(self.text(value)) for name, value in values.items()}
        for value in worded.values():
            value.language = self.language
        return str(template).format_map(worded)

    def text(self, value: object) -> str:
        return value.name if isinstance(value, PurePath) else super().text(value)


@cache
def plain_template(language: Language, key: str) -> Any:
    """The words in plain.yaml; else the usual ones, less the sentences that send their reader to a terminal."""
    if key in entry(language, "plain"):
        return entry(language, "plain")[key]
    usual = entry(language, key)
    if key.startswith("app."):
        return usual
    return {form: _plain(text) for form, text in usual.items()} if isinstance(usual, dict) else _plain(str(usual))


def _plain(template: str) -> str:
    kept = "".join(sentence for sentence in _SENTENCE.split(template) if not JARGON.search(sentence))
    return kept.rstrip() if kept and kept != template else template
