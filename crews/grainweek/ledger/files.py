"""Which files to read, and what to call them."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

SPREADSHEETS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".et", ".ods", ".fods", ".csv", ".tsv")
# These may hold a table, but are more often something else.
_OTHER_TEXT = (".txt", ".tab", ".htm", ".html", ".mht", ".xml")
_LOCKS = ("~$", ".~lock.", ".~")


@dataclass(frozen=True)
class Source:
    path: Path
    name: str  # short, and unique within a run
    named: bool = False  # given by the user, not found in a folder
    passed_over: str | None = None  # a key under `ledger.passed_over`


def find_sources(paths: Sequence[Path], skip: Sequence[Path] = ()) -> list[Source]:
    skipped = {os.path.realpath(path) for path in skip}
    found: dict[str, Source] = {}
    for path in paths:
        # Unlike Path.is_dir, this does not raise for a path that may not be looked at.
        is_folder = os.path.isdir(path)  # noqa: PTH112
        for source in _walk(path, skipped) if is_folder else [Source(path, path.name, named=True)]:
            real = os.path.realpath(source.path)
            if real not in found or source.named:
                found[real] = source
    return _told_apart(list(found.values()))


def _walk(folder: Path, skipped: set[str]) -> Iterator[Source]:
    closed: list[OSError] = []
    for parent, folders, files in os.walk(folder, onerror=closed.append):
        kept = (name for name in folders if not name.startswith((".", "__MACOSX")))
        folders[:] = sorted(name for name in kept if os.path.realpath(Path(parent, name)) not in skipped)
        for name in sorted(files):
            path = Path(parent, name)
            if os.path.realpath(path) not in skipped and (name.startswith(_LOCKS) or not name.startswith(".")):
                known = path.suffix.lower() in SPREADSHEETS + _OTHER_TEXT
                reason = "lock_file" if name.startswith(_LOCKS) else None if known else "other_file"
                yield Source(path, _printable(path.relative_to(folder).as_posix()), passed_over=reason)
    # A folder that cannot be listed may hold ledgers, so it is refused as a named file would be.
    yield from (Source(Path(error.filename), Path(error.filename).name, named=True) for error in closed)


def _told_apart(sources: list[Source]) -> list[Source]:
    """Files of the same name are called by as much of their paths as it takes."""
    names = [_printable(source.name) for source in sources]
    for depth in range(2, 100):
        uses = Counter(names)
        if len(uses) == len(names):
            break
        longer = [
            _printable("/".join(source.path.absolute().parts[1:][-depth:]) if depth < 99 else str(source.path))
            for source in sources
        ]
        names = [max(name, long, key=len) if uses[name] > 1 else name for name, long in zip(names, longer, strict=True)]
    return [
        Source(source.path, name, source.named, source.passed_over) for source, name in zip(sources, names, strict=True)
    ]


def _printable(name: str) -> str:
    """A zip made on Chinese Windows leaves names in GBK when it is unpacked on Linux."""
    try:
        return name.encode().decode()
    except UnicodeError:
        return name.encode(errors="surrogateescape").decode("gb18030", "replace")
