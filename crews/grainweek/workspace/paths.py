"""Where a depot keeps what, and whether any of it has changed."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from grainweek.ledger.records import RECORDS_FILE

# Windows takes a file of such a name for a device.
DEVICE_NAME = r"(?i:(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$))"


@dataclass(frozen=True)
class DepotPaths:
    """`named_data` and `named_config` are what the user gave in place of data/ and config/."""

    folder: Path
    reports: Path
    named_data: tuple[Path, ...] = ()
    named_config: Path | None = None

    @property
    def data(self) -> Path:
        return self.folder / "data"

    @property
    def ledgers(self) -> tuple[Path, ...]:
        return self.named_data or (self.data,)

    @property
    def records(self) -> Path | None:
        """Among the ledgers, so that it is read with them. None where only other files are named."""
        folders = [path for path in self.named_data if path.is_dir()] if self.named_data else [self.data]
        named = [path for path in self.named_data if path.name == RECORDS_FILE]
        places = [*named, *(folder / RECORDS_FILE for folder in folders)]
        return max(places, key=Path.exists, default=None)

    @property
    def config(self) -> Path:
        return self.named_config or self.folder / "config"

    @property
    def plans(self) -> Path:
        return self.config / "ledgers.yaml"

    @property
    def forms(self) -> Path:
        return self.config / "templates"

    @property
    def notes(self) -> Path:
        return self.folder / "notes"

    @property
    def register(self) -> Path:
        return self.config / "findings.yaml"

    @property
    def source(self) -> str:
        """Tells one set of named ledgers from another, without giving their paths away. Empty for data/."""
        named = sorted(str(path.resolve()) for path in self.ledgers)
        return "" if named == [str(self.data.resolve())] else sha256(os.fsencode("\n".join(named))).hexdigest()[:16]

    @property
    def state(self) -> Path:
        """Disposable: caches and saved answers."""
        return self.folder / ".grainweek"

    @property
    def job_record(self) -> Path:
        return self.folder / ".grainweek-job.json"

    def stamp(self, *tops: Path) -> dict[Path, tuple[int, ...]]:
        """Differs once a file at or under `tops` is added, removed, replaced or saved. Opens no file."""
        stamp: dict[Path, tuple[int, ...]] = {}
        for path in (path for top in tops for path in self._beneath(top)):
            with suppress(OSError):
                about = path.stat()
                stamp[path] = (
                    () if path.is_dir() else (about.st_ino, about.st_size, about.st_mtime_ns, about.st_ctime_ns)
                )
        return stamp

    def _beneath(self, top: Path) -> Iterator[Path]:
        """Leaves out what a run itself writes, should the user have named the whole depot's folder."""
        yield top
        reports = self.reports.resolve()
        for parent, folders, files in os.walk(top):
            folders[:] = [name for name in folders if name[0] != "." and Path(parent, name).resolve() != reports]
            yield from (Path(parent, name) for name in files)
