"""Files that a person puts into the depot's folder or takes out of it. Every such change can be undone."""

import re
import shutil
import stat
import time
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path, PurePosixPath
from typing import BinaryIO, NamedTuple

from pydantic import BaseModel, ValidationError

from grainweek.atomic import write_atomically
from grainweek.ledger.grid import MAX_FILE_MB
from grainweek.locales import Message
from grainweek.locking import locked
from grainweek.problems import Place, Problem, UserError
from grainweek.workspace.paths import DEVICE_NAME

VERSION = 1
KEPT_DAYS = 90
_RECORD = "change.json"
_WAIT_SECONDS = 60
_LONGEST_NAME_BYTES = 200
_DEEPEST = 8
_UNFIT = re.compile(r'[\x00-\x1f\x7f<>:"|?*\u202a-\u202e\u2066-\u2069\ud800-\udfff]')
_SYSTEM_FILES = (".", "~$", "__MACOSX", "Thumbs.db", "desktop.ini")


class Upload(NamedTuple):
    """`name` is as the sender gave it, with any folders, and is not trusted."""

    name: str
    content: BinaryIO


class FileChange(BaseModel):
    """What one action did. The earlier content of each file lies beside this record, under `before/`."""

    version: int = VERSION
    id: str
    at: datetime
    added: list[str] = []
    replaced: list[str] = []
    removed: list[str] = []


@dataclass(frozen=True)
class Stored:
    """`change` is None where nothing was new."""

    change: FileChange | None
    unchanged: tuple[str, ...]
    refused: tuple[Problem, ...]


def _anything(name: str, content: bytes) -> Iterable[Problem]:
    return ()


@dataclass(frozen=True)
class Shelf:
    """One folder of the user's files. Nothing is written outside it, or within what is `barred`.

    `history` keeps what was replaced or removed. A file for which `faults` finds any is not stored.
    """

    folder: Path
    history: Path
    suffixes: tuple[str, ...]
    barred: tuple[Path, ...] = ()
    faults: Callable[[str, bytes], Iterable[Problem]] = _anything

    def is_empty(self) -> bool:
        """A link to a file elsewhere is read too, though it is not among the names that may be changed."""
        return not (self.names() or any(path.is_symlink() for path in self.folder.rglob("*")))

    def names(self) -> list[str]:
        found = (path.relative_to(self.folder) for path in self.folder.rglob("*") if path.is_file())
        own = (path.as_posix() for path in found if not any(part.startswith(_SYSTEM_FILES) for part in path.parts))
        return sorted(filter(self._is_within, own))

    def path(self, name: str) -> Path:
        if name not in self.names():
            raise _error("gone", name)
        return self.folder / name

    def add(self, uploads: Iterable[Upload]) -> Stored:
        """A file of the same name is replaced. One that is refused costs no other."""
        wanted: dict[str, Callable[[], bytes] | None] = {}
        unchanged: list[str] = []
        refused: list[Problem] = []
        with self._locked():
            for upload in uploads:
                try:
                    if (name := self._accepted(upload)) in wanted:
                        raise _error("same_name", upload.name)
                except UserError as error:
                    refused += error.problems
                    continue
                if name and (self.folder / name).is_file() and (self.folder / name).read_bytes() == _content(upload):
                    unchanged.append(name)
                elif name:
                    wanted[name] = partial(_content, upload)
            return Stored(self._apply(wanted) if wanted else None, tuple(unchanged), tuple(refused))

    def replace(self, old: str, upload: Upload) -> Stored:
        """The new file keeps its own name, in the folder of the old one."""
        with self._locked():
            self.path(old)
            name = self._accepted(Upload(f"{PurePosixPath(old).parent}/{upload.name}", upload.content))
            return Stored(self._apply({old: None, name: partial(_content, upload)}) if name else None, (), ())

    def remove(self, name: str) -> FileChange:
        with self._locked():
            self.path(name)
            return self._apply({name: None})

    def changes(self) -> list[FileChange]:
        """Newest first."""
        found = []
        for record in sorted(self.history.glob(f"*/{_RECORD}"), reverse=True):
            with suppress(OSError, ValidationError):
                found.append(FileChange.model_validate_json(record.read_bytes()))
        return found

    def undo(self, change_id: str) -> FileChange:
        """What the files hold now is kept in its turn, so that undoing an old change loses no later one."""
        with self._locked():
            change = next((each for each in self.changes() if each.id == change_id), None)
            if change is None:
                raise UserError(Message("files.already_undone"))
            if change.version > VERSION:
                raise UserError(Message("files.later_version"))
            before = {name: self.history / change.id / "before" / name for name in (*change.replaced, *change.removed)}
            wanted: dict[str, Callable[[], bytes] | None] = dict.fromkeys(set(change.added) & set(self.names()))
            wanted |= {
                name: path.read_bytes for name, path in before.items() if self._is_within(name) and path.exists()
            }
            undone = self._apply(wanted)
            shutil.rmtree(self.history / change.id)
            return undone

    def _accepted(self, upload: Upload) -> str | None:
        """Its name on the shelf; None for what a system leaves in any folder."""
        typed = unicodedata.normalize("NFC", upload.name).replace("\\", "/").split("/")
        parts = [plain for part in typed if (plain := _UNFIT.sub("_", part).strip().rstrip(". "))]
        if not parts or any(part.startswith(_SYSTEM_FILES) for part in parts):
            return None
        name = "/".join(f"_{part}" if re.match(DEVICE_NAME, part) else part for part in parts)
        if PurePosixPath(name).suffix.lower() not in self.suffixes:
            raise _error("other_kind", name, kinds=self.suffixes[:9])
        too_long = len(parts) > _DEEPEST or any(len(part.encode()) > _LONGEST_NAME_BYTES for part in parts)
        if too_long or not self._is_within(name) or not self._has_room(name):
            raise _error("bad_name", name[:80])
        size = upload.content.seek(0, 2)
        if not 0 < size <= MAX_FILE_MB * 2**20:
            cause = Message("ledger.refused.too_large", limit=MAX_FILE_MB) if size else Message("ledger.refused.empty")
            raise UserError(Problem("error", cause, Place(name)))
        if faults := list(self.faults(name, _content(upload))):
            raise UserError(*faults)
        return name

    def _is_within(self, name: str) -> bool:
        """Links are followed, as a write would follow them."""
        real = (self.folder / name).resolve()
        barred = (real.is_relative_to(each.resolve()) for each in self.barred)
        return real.is_relative_to(self.folder.resolve()) and not any(barred)

    def _has_room(self, name: str) -> bool:
        path = self.folder / name
        return not path.is_dir() and not any(parent.is_file() for parent in path.parents)

    def _apply(self, wanted: Mapping[str, Callable[[], bytes] | None]) -> FileChange:
        """The record comes first, so that a change which is cut short can be undone too."""
        there = {name for name in wanted if (self.folder / name).is_file()}
        change = FileChange(
            id=str(time.time_ns()),
            at=datetime.now().astimezone(),
            added=[name for name in wanted if name not in there],
            replaced=[name for name, content in wanted.items() if content and name in there],
            removed=[name for name, content in wanted.items() if not content],
        )
        write_atomically(self.history / change.id / _RECORD, change.model_dump_json(indent=2).encode())
        # Removals come first: on Windows, a new name may be the old one in other letters.
        for name, content in sorted(wanted.items(), key=lambda pair: bool(pair[1])):
            path = self.folder / name
            if name in there and path.exists():
                write_atomically(self.history / change.id / "before" / name, path.read_bytes())
                path.chmod(path.stat().st_mode | stat.S_IWRITE)  # Windows keeps a read-only file in place
            if content:
                write_atomically(path, content())
            else:
                path.unlink()
        for old in self.changes():
            if (change.at - old.at).days > KEPT_DAYS and old.version <= VERSION:
                shutil.rmtree(self.history / old.id, ignore_errors=True)
        return change

    def _locked(self) -> AbstractContextManager[None]:
        return locked(self.folder, self.history / ".lock", _WAIT_SECONDS)


def _content(upload: Upload) -> bytes:
    upload.content.seek(0)
    return upload.content.read()


def _error(key: str, name: str, **values: object) -> UserError:
    return UserError(Problem("error", Message(f"files.{key}", **values), Place(name)))
