"""Parsed files, kept by their content, the reading settings and the program. Any entry may be lost or damaged."""

import hashlib
import json
import os
import time
import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import fields, replace
from datetime import date
from pathlib import Path
from typing import Any

import pyarrow as pa

from grainweek.atomic import write_atomically
from grainweek.ledger.doubts import Choice, Doubt
from grainweek.ledger.parts import Part, Traits
from grainweek.ledger.plan import Plan
from grainweek.ledger.plans_file import Entry
from grainweek.ledger.tickets import SheetReading
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import Place, Problem
from grainweek.settings import Settings
from grainweek.settings.reading import ReadingSettings
from grainweek.shipped import code_digest
from grainweek.units import Quantity

_FORMAT = b"grainweek-cache 2\n"
_SUFFIX = ".parsed"
# What the last run used is always kept. The rest goes when it is this old or this large.
_SPARE_SECONDS = 30 * 86_400
_SPARE_BYTES = 200 * 2**20
_WORTH_COMPRESSING = 2**20
_HEEDED = {*ReadingSettings.model_fields, "grains", "name", "timezone", "standards", "currency"}
_RECORDS = {
    kind.__name__: kind for kind in (Part, Traits, SheetReading, Doubt, Choice, Problem, Place, Period, Quantity)
}


class Cache:
    def __init__(self, folder: Path | None, settings: Settings) -> None:
        self.folder = folder
        # The month, since a missing year is guessed from it.
        self._settings = settings.model_dump_json(include=_HEEDED) + f"{settings.today():%Y-%m}"
        self._used: set[Path] = set()

    def load(self, digest: str, name: str, plans: Sequence[Entry]) -> list[Part] | None:
        if not self.folder:
            return None
        path = self._path(self.folder, digest, name, plans)
        try:
            content = path.read_bytes()
            start = len(_FORMAT) + 8
            body = memoryview(content)[start:]
            if content[:start] != _FORMAT + _checksum(path, body):
                return None
            parts = _unpack(pa.BufferReader(pa.py_buffer(body)))
        except (OSError, ValueError, KeyError, TypeError, pa.ArrowException):
            return None
        with suppress(OSError):
            os.utime(path)
        return parts

    def holds(self, digest: str, name: str, plans: Sequence[Entry]) -> bool:
        return bool(self.folder and self._path(self.folder, digest, name, plans).exists())

    def save(self, digest: str, name: str, plans: Sequence[Entry], parts: list[Part]) -> None:
        if self.folder:
            path, body = self._path(self.folder, digest, name, plans), memoryview(_pack(parts))
            with suppress(OSError):
                write_atomically(path, b"".join([_FORMAT, _checksum(path, body), body]), durable=False)

    def prune(self) -> None:
        if not self.folder:
            return
        with suppress(OSError):
            spare = [(path.stat(), path) for path in self.folder.glob(f"*{_SUFFIX}") if path not in self._used]
            size = 0
            for about, path in sorted(spare, key=lambda entry: -entry[0].st_mtime):
                size += about.st_size
                if size > _SPARE_BYTES or time.time() - about.st_mtime > _SPARE_SECONDS:
                    path.unlink(missing_ok=True)

    def _path(self, folder: Path, digest: str, name: str, plans: Sequence[Entry]) -> Path:
        """The file's name is part of the key, as it may give the grain or the year."""
        own = [plan.model_dump_json(exclude_unset=True) for plan in plans]
        key = hashlib.sha256(json.dumps([digest, name, own, self._settings, _program()]).encode()).hexdigest()
        path = folder / f"{key[:40]}{_SUFFIX}"
        self._used.add(path)
        return path


def _program() -> str:
    """The reader's own code and words."""
    return str(pa.__version__) + code_digest(
        "__init__.py",
        "grains.py",
        "units.py",
        "lab_tests.py",
        "encoding.py",
        "ledger/**/*.py",
        "locales/vocabulary/*.yaml",
        "locales/en/ledger.yaml",
    )


def _checksum(path: Path, body: memoryview) -> bytes:
    """Over the entry's name too, so that one copied over another is not believed."""
    return b"%08x" % zlib.crc32(body, zlib.crc32(path.name.encode()))


def _pack(parts: list[Part]) -> pa.Buffer:
    """Everything but the rows as a line of JSON, and then an Arrow stream for each part that has rows."""
    about = json.dumps([[_to_json(replace(part, rows=None)), part.rows is not None] for part in parts]).encode()
    sink = pa.BufferOutputStream()
    sink.write(b"%016x%b" % (len(about), about))
    for part in parts:
        if part.rows is not None:
            options = pa.ipc.IpcWriteOptions(compression="lz4" if part.rows.nbytes > _WORTH_COMPRESSING else None)
            with pa.ipc.new_stream(sink, part.rows.schema, options=options) as writer:
                writer.write_table(part.rows)
    return sink.getvalue()


def _unpack(source: pa.BufferReader) -> list[Part]:
    about = json.loads(source.read(int(source.read(16), 16)))
    return [
        replace(_from_json(part), rows=pa.ipc.open_stream(source).read_all() if has_rows else None)
        for part, has_rows in about
    ]


def _to_json(value: Any) -> Any:
    """Every object becomes a pair: the name of its type, and its content."""
    if isinstance(value, Message):
        return ["Message", [value.key, _to_json(value.values)]]
    if isinstance(value, Plan):
        return ["Plan", value.model_dump(mode="json", exclude_unset=True)]
    if type(value).__name__ in _RECORDS:
        return [type(value).__name__, [_to_json(getattr(value, each.name)) for each in fields(value)]]
    if isinstance(value, dict):
        return ["dict", {key: _to_json(each) for key, each in value.items()}]
    if isinstance(value, list | tuple):
        return [type(value).__name__, [_to_json(each) for each in value]]
    return ["date", value.isoformat()] if isinstance(value, date) else value


def _from_json(stored: Any) -> Any:
    match stored:
        case ["Message", [key, values]]:
            return Message(key, **_from_json(values))
        case ["Plan", keys]:
            return Plan.model_validate(keys)
        case ["dict", content]:
            return {key: _from_json(each) for key, each in content.items()}
        case ["date", text]:
            return date.fromisoformat(text)
        case ["list" | "tuple" as kind, content]:
            return (list if kind == "list" else tuple)(map(_from_json, content))
        case [kind, content]:
            return _RECORDS[kind](*map(_from_json, content))
    return stored
