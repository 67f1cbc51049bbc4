"""A YAML file with a version and one list, to which both the program and a person write."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedSeq

from grainweek.atomic import write_atomically
from grainweek.encoding import decode
from grainweek.locales import Message
from grainweek.locking import locked
from grainweek.problems import UserError
from grainweek.settings.yaml_file import Shape, YamlFile, with_plain_spaces

Entries = TypeVar("Entries")


def read_versioned(path: Path, shape: type[Shape], known: int) -> Shape:
    file = YamlFile(path)
    if isinstance(version := file.validate(dict[str, Any]).get("version"), int) and version > known:
        raise UserError(file.problem(["version"], Message("settings.later_version", version=version)))
    return file.validate(shape)


@contextmanager
def editing_list(
    path: Path, key: str, version: int, heading: str, read: Callable[[], Entries]
) -> Iterator[tuple[CommentedSeq, Entries]]:
    """The list as it is written, to be changed, and as `read` gives it. Comments and all else in the file are kept."""
    yaml = YAML()
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = 10_000
    with locked(path):
        entries = read()
        text = with_plain_spaces(decode(path.read_bytes())) if path.is_file() else heading
        content = yaml.load(text) or yaml.load(f"{text}\nversion: {version}\n")
        content.setdefault("version", version)
        content[key] = content.get(key) or CommentedSeq()
        yield content[key], entries
        written = io.BytesIO()
        yaml.dump(content, written)
        write_atomically(path, written.getvalue())
