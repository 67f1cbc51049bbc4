"""Replacing a folder so that a kill at any moment leaves the old one or the new one, whole."""

import contextlib
import ctypes
import shutil
import stat
import sys
from collections.abc import Iterator
from pathlib import Path

from grainweek.atomic import rename

_AT_FDCWD, _RENAME_EXCHANGE = -100, 2


@contextlib.contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """Yields an empty folder to fill, which then takes the place of `folder`. Raises OSError."""
    new, old = (folder.with_name(f".{folder.name}.{stage}") for stage in ("new", "old"))
    try:
        new.mkdir(parents=True)
        yield new
        if not folder.exists():
            rename(new, folder)
        elif not _exchange(new, folder):
            rename(folder, old)
            rename(new, folder)
    finally:
        recover(folder.parent)


def recover(parent: Path) -> None:
    """Undo or finish whatever `replacing` was doing in `parent` when it was stopped."""
    for old in parent.glob(".[0-9][0-9][0-9][0-9]-*.old"):
        folder = old.with_name(old.stem[1:])
        if folder.exists():
            _discard(old)
        else:
            rename(old, folder)
    for new in parent.glob(".[0-9][0-9][0-9][0-9]-*.new"):
        _discard(new)


def make_writable(path: Path) -> None:
    """Windows will not delete or replace a read-only file, and files saved from WeChat often are."""
    if not path.is_symlink():
        path.chmod(path.stat().st_mode | stat.S_IWUSR)


def _discard(folder: Path) -> None:
    with contextlib.suppress(OSError):
        for path in (folder, *folder.rglob("*")):
            make_writable(path)
    shutil.rmtree(folder, ignore_errors=True)


def _exchange(one: Path, other: Path) -> bool:
    """Linux can swap two folders in one step, on most file systems; Python has no name for the call."""
    swap = getattr(ctypes.CDLL(None), "renameat2", None) if sys.platform == "linux" else None
    return swap is not None and swap(_AT_FDCWD, bytes(one), _AT_FDCWD, bytes(other), _RENAME_EXCHANGE) == 0
