"""Which files to read, and what to call them."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from grainweek.ledger.values.words import speaks_of

SPREADSHEETS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".et", ".ods", ".fods", ".csv", ".tsv")
# These may hold a table, but are more often something else.
OTHER_TEXT = (".txt", ".tab", ".htm", ".html", ".mht", ".xml")
# Each of these may hold a ledger that cannot be read as it is.
_PACKED = (".zip", ".rar", ".7z", ".gz", ".tar", ".mdb", ".accdb", ".dbf", ".db", ".sqlite", ".numbers", ".ett")
_PICTURES = (".jpg", ".jpeg", ".png", ".gif", ".bmp", ".heic", ".webp", ".mp4")
_LOCKS = ("~$", ".~lock.", ".~")


@dataclass(frozen=True)
class Source:
    path: Path
    name: str  # short, and unique within a run
    named: bool = False  # given by the user, not found in a folder
    passed_over: str | None = None  # a key under `ledger.passed_over`
    folders: tuple[str, ...] = ()  # from the one that was given down to its own

    @property
    def may_be_ledger(self) -> bool:
        """By its name alone."""
        suffix = self.path.suffix.lower()
        named_so = speaks_of("ledger_names", self.path.stem) and suffix not in _PICTURES
        return self.named or suffix in SPREADSHEETS + _PACKED or named_so


def find_sources(paths: Sequence[Path], skip: Sequence[Path] = ()) -> list[Source]:
    skipped = {os.path.realpath(path) for path in skip}
    found: dict[str, Source] = {}
    for path in paths:
        # Unlike Path.is_dir, this does not raise for a path that may not be looked at.
        is_folder = os.path.isdir(path)  # noqa: PTH112
        for source in _walk(path, skipped) if is_folder else [_named(path)]:
            real = os.path.realpath(source.path)
            if real not in found or source.named:
                found[real] = source
    return _told_apart(list(found.values()))


def _named(path: Path) -> Source:
    return Source(path, path.name, named=True, folders=(path.absolute().parent.name,))


def _walk(folder: Path, skipped: set[str]) -> Iterator[Source]:
    closed: list[OSError] = []
    for parent, folders, files in os.walk(folder, onerror=closed.append):
        kept = (name for name in folders if not name.startswith((".", "__MACOSX")))
        folders[:] = sorted(name for name in kept if os.path.realpath(Path(parent, name)) not in skipped)
        for name in sorted(files):
            path = Path(parent, name)
            if os.path.realpath(path) not in skipped and (name.startswith(_LOCKS) or not name.startswith(".")):
                inside = _printable(path.relative_to(folder).as_posix())
                source = Source(path, inside, folders=(folder.absolute().name, *inside.split("/")[:-1]))
                known = path.suffix.lower() in OTHER_TEXT or source.may_be_ledger
                yield replace(
                    source, passed_over="lock_file" if name.startswith(_LOCKS) else None if known else "other_file"
                )
    # A folder that cannot be listed may hold ledgers, so it is refused as a named file would be.
    yield from (_named(Path(error.filename)) for error in closed)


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
    return [replace(source, name=name) for source, name in zip(sources, names, strict=True)]


def _printable(name: str) -> str:
    """A zip made on Chinese Windows leaves names in GBK when it is unpacked on Linux."""
    try:
        return name.encode().decode()
    except UnicodeError:
        return name.encode(errors="surrogateescape").decode("gb18030", "replace")
