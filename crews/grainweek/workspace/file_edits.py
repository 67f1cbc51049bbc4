"""The text of a YAML or .env file with some values changed, and all else in it as it was."""

import io
import re
from collections.abc import Iterator, Mapping
from typing import Any

from dotenv.parser import parse_stream
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedBase, CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import LiteralScalarString
from ruamel.yaml.tokens import CommentToken

from grainweek.settings.yaml_file import with_plain_spaces

# Each value goes by the keys that lead to it. None takes it out.
YamlEdits = Mapping[tuple[str, ...], object]


def edited_yaml(text: str, edits: YamlEdits) -> str:
    """Takes and gives text with plain line ends. A comment stays even where its value goes."""
    for keys, value in edits.items():
        yaml = YAML()
        yaml.indent(mapping=2, sequence=4, offset=2)
        yaml.width, yaml.preserve_quotes = 120, True
        tree = yaml.load(with_plain_spaces(text))
        # The library keeps no comment of a file that has nothing else.
        head, tree = (
            ("", tree) if tree is not None else (text.rstrip() + "\n\n" if text.strip() else "", CommentedMap())
        )
        tail = _edit(tree, keys, value, 0)
        written = io.StringIO()
        yaml.dump(tree, written)
        body = written.getvalue() if tree else re.sub(r"(?m)^\{\} *\n?", "", written.getvalue())
        text = head + body + "".join(f"{line}\n" for line in tail)
    return text


def edited_env(text: str, values: Mapping[str, str | None]) -> str:
    """None takes a variable out. A new one goes below its commented example, or else at the end."""
    lines, waiting = [], dict(values)
    bindings = list(parse_stream(io.StringIO(text if text.endswith("\n") or not text else f"{text}\n")))
    present = {binding.key for binding in bindings}
    for binding in bindings:
        line = binding.original.string
        example = re.match(r"\s*#\s*(\w+)=", line)
        if binding.key and binding.key in values:
            remark = re.search(r"(?<=\s)#[^'\"\n]*$", line)
            parts = [_assignment(binding.key, waiting.pop(binding.key, None)), remark[0] if remark else ""]
            own = "  ".join(filter(None, parts))
            line = line[: len(line) - len(line.lstrip())] + (own and f"{own}\n")
        elif example and example[1] not in present and waiting.get(example[1]):
            line += _assignment(example[1], waiting.pop(example[1])) + "\n"
        lines.append(line)
    return "".join([*lines, *(f"{_assignment(name, value)}\n" for name, value in waiting.items() if value)])


def _assignment(name: str, value: str | None) -> str:
    if not value:
        return ""
    escaped = value.replace("\\", "\\\\").replace("'", "\\'")
    return f"{name}={value}" if re.fullmatch(r"[\w@%+=:,./?&-]+", value) else f"{name}='{escaped}'"


def _edit(mapping: CommentedMap, keys: tuple[str, ...], value: object, depth: int) -> list[str]:
    """Returns the comments that have lost their place, and found no later key here to stand above."""
    key = next((own for own in mapping if str(own) == keys[0]), keys[0])
    if value is None and key not in mapping:
        return []
    later = list(mapping)[list(mapping).index(key) + 1 :] if key in mapping else []
    if keys[1:] and isinstance(mapping.get(key), dict):
        loose = _edit(mapping[key], keys[1:], value, depth + 1)
    elif keys[1:] and value is None:
        return []
    else:
        loose = list(_comments(mapping.get(key)))
        for inner in reversed(keys[1:]):
            value = {inner: value}
        mapping[key] = _as_yaml(value)
    if value is None and not mapping[key]:
        loose = [*_comments([mapping.ca.items.pop(key, None), mapping[key]]), *loose]
        del mapping[key]
    loose = list(dict.fromkeys(loose))
    if loose and later and not mapping.fa.flow_style():
        own = "\n".join(line.removeprefix("#").removeprefix(" ") for line in loose)
        mapping.yaml_set_comment_before_after_key(later[0], before=own, indent=2 * depth)
        return []
    return loose


def _as_yaml(value: object) -> Any:
    if isinstance(value, dict):
        return CommentedMap({key: _as_yaml(each) for key, each in value.items()})
    if isinstance(value, list):
        line = CommentedSeq(value)
        line.fa.set_flow_style()
        return line
    return LiteralScalarString(value) if isinstance(value, str) and "\n" in value else value


def _comments(node: object) -> Iterator[str]:
    if isinstance(node, CommentToken):
        yield from filter(None, map(str.strip, node.value.splitlines()))
    if isinstance(node, CommentedBase):
        yield from _comments([node.ca.comment, *node.ca.items.values(), node.ca.end])
    if isinstance(node, dict | list):
        for each in node.values() if isinstance(node, dict) else node:
            yield from _comments(each)
