"""One writer at a time, across windows and processes."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from grainweek.locales import Message
from grainweek.problems import Place, Problem, UserError


@contextmanager
def locked(target: Path, lock: Path | None = None, wait: float = 10) -> Iterator[None]:
    """The `lock` lies beside `target` unless it is given. A fault of the disk inside the block is a UserError."""
    from filelock import FileLock, Timeout  # a run that only reads need not load it

    lock = lock or target.with_name(f".{target.name}.lock")
    try:
        lock.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(lock, timeout=wait):
            yield
    except Timeout:
        raise UserError(Message("files.busy")) from None
    except OSError as error:
        message = Message("files.cannot_write", cause=error.strerror)
        raise UserError(Problem("error", message, Place(str(error.filename2 or target)))) from None
