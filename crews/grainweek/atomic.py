"""Writing a file so that a reader, a kill or a power cut finds the old content or the new, whole."""

import os
import time
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

_RENAME_PAUSES = (0.1, 0.3, 0.6, 1.0)


def write_atomically(path: Path, content: bytes, *, private: bool = False, durable: bool = True) -> None:
    """Makes the folder if need be. Raises OSError, and then leaves the file as it was.

    A `private` file holds keys. One that is not `durable` may be damaged by a power cut, so its reader must check it.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{uuid4().hex[:8]}.tmp")
    try:
        draft.touch(0o600 if private else 0o666)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            if durable:  # or a power cut could keep the rename and lose the content
                os.fsync(file.fileno())
        rename(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def rename(source: Path, target: Path) -> None:
    """On Windows a virus scanner holds new files for a moment."""
    for pause in _RENAME_PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)
