"""reports/: one folder for each period, written whole or not at all."""

import errno
import hashlib
import json
import shutil
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from datetime import date
from pathlib import Path

from filelock import FileLock, Timeout

from grainweek.archive import corrections, edits, swap
from grainweek.archive.stored import MANIFEST, REPORT, Correction, Json, Manifest, read_manifest, read_report
from grainweek.atomic import write_atomically
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import Notice, UserError

VERSIONS = "versions"
_FORMATS = tuple(f"report.{suffix}" for suffix in ("md", "html", "xlsx", "docx", "json"))
_OFFICE_LOCKS = ("~$", ".~lock.")
_PERIODS_COMPARED = 53


class ArchiveBusy(UserError):
    """Another run has held the folder for as long as we would wait."""


class Archive:
    """Whatever writes does so inside `locked()`. Every fault of the disk is raised as a UserError."""

    def __init__(self, out: Path) -> None:
        self.out = out
        self._lock = FileLock(out / ".lock")
        self._corrections: dict[str, dict[str, Correction]] = {}

    @contextmanager
    def locked(self, wait: float = 600, on_wait: Callable[[Message], None] | None = None) -> Iterator[None]:
        """The system frees the lock of a killed run. The default wait outlasts a run with a slow model."""
        with ExitStack() as held:
            with self._explained(self.out):
                self.out.mkdir(parents=True, exist_ok=True)
                try:
                    held.enter_context(self._lock.acquire(blocking=False))
                except Timeout:
                    if on_wait:
                        on_wait(Message("archive.waiting", folder=self.out))
                    held.enter_context(self._lock.acquire(timeout=wait))
                swap.recover(self.out)
            yield

    def publish(self, label: str, files: Mapping[str, bytes], summary: str) -> Path:
        """Replace a period's report. `files` includes report.json; `summary` is the one that they show."""
        folder = self.out / label
        before = read_manifest(folder)
        sample = json.loads(files[REPORT]).get("sample", False)
        edit, summary = edits.edited_summary(folder, before, sample), edits.tidy(summary)
        written = {**files, edits.SUMMARY_FILE: edits.for_notepad(edit or summary)}
        manifest = Manifest(
            written_at=time.time(),
            hashes={name: _sha256(content) for name, content in written.items()},
            draft=before.draft if summary == edit else summary,
            in_text=edit or summary,
            in_markdown=edits.marked_summary(files.get(edits.MARKDOWN, b"").decode("utf-8")),
            corrections=self._corrections.pop(label, before.corrections),
        )
        with self._explained(folder), swap.replacing(folder) as new:
            if folder.exists():
                _copy(folder, new)
                _set_aside(new, keep=_worth_keeping(folder, before, written))
            for name, content in {**written, MANIFEST: manifest.model_dump_json(by_alias=True).encode()}.items():
                write_atomically(new / name, content)
        return folder

    def edited_summary(self, label: str, sample: bool = False) -> str | None:
        """A person's summary. It outlives reruns until they delete summary.txt; `archive.drop_edit` tells them so."""
        return edits.edited_summary(self.out / label, read_manifest(self.out / label), sample)

    def own_summary(self, label: str) -> str | None:
        """The last summary that the program wrote, before any edit."""
        return read_manifest(self.out / label).draft

    def edit_summary(self, label: str, summary: str) -> None:
        """As if a person had typed it into summary.txt."""
        with self._explained(self.out / label):
            write_atomically(self.out / label / edits.SUMMARY_FILE, edits.for_notepad(edits.tidy(summary)))

    def report(self, label: str) -> Json | None:
        """A period's report.json, unless it is missing or damaged."""
        return read_report(self.out / label)

    def files(self, label: str) -> dict[str, bytes]:
        """The files that were written for a period, as they are now."""
        folder = self.out / label
        with self._explained(folder):
            return {path.name: path.read_bytes() for path in _our_files(folder)}

    def published(self) -> list[tuple[Json, list[str]]]:
        """Each period's report.json with the names of its files, oldest first."""
        found = [(report, folder) for folder in self.out.glob("[0-9]*") if (report := read_report(folder))]
        found.sort(key=lambda pair: Period.from_label(pair[1].name))
        return [(report, [name for name in _FORMATS if (folder / name).is_file()]) for report, folder in found]

    def write_index(self, content: bytes) -> None:
        with self._explained(self.out):
            write_atomically(self.out / "index.html", content)

    def restatements(self, period: Period, figures_now: Callable[[Period], Json | None]) -> list[Notice]:
        """The corrections that `period`'s report has to tell. They count as told once that report is published."""
        reports = {report["period"]["label"]: report for report, _ in self.published() if not report.get("sample")}
        manifests = {label: read_manifest(self.out / label) for label in reports}
        own = manifests.get(period.label, Manifest()).corrections
        found = {}
        for label in reports.keys() & {period.label, *own, *list(reports)[-_PERIODS_COMPARED:]}:
            tellers = [] if label == period.label else list(manifests.values())
            known = _last_told(reports[label], manifests[label], tellers)
            if known is None or (now := figures_now(Period.from_label(label))) is None:
                continue
            if label in own:
                found[label] = own[label].model_copy(update={"after": now, "told_at": time.time()})
            elif corrections.changes(known, now):
                partial = bool(reports[label]["period"].get("partial"))
                found[label] = Correction(before=known, after=now, was_partial=partial, told_at=time.time())
        self._corrections[period.label] = {**own, **found}
        return corrections.notices(found)

    @contextmanager
    def _explained(self, folder: Path) -> Iterator[None]:
        try:
            yield
        except Timeout:
            raise ArchiveBusy(Message("archive.busy", folder=folder)) from None
        except OSError as error:
            raise UserError(_cause(error, folder)) from None


def _last_told(report: Json, manifest: Manifest, tellers: list[Manifest]) -> Json | None:
    """A period's figures as readers last saw them; None for a report written before its period was over."""
    label = report["period"]["label"]
    early = manifest.written_at and date.fromtimestamp(manifest.written_at) <= Period.from_label(label).end
    if early and report["period"].get("partial"):
        return None
    told = [(told.told_at, told.after) for teller in tellers if (told := teller.corrections.get(label))]
    published = {part: report.get(part) for part in corrections.PARTS}
    return max([(manifest.written_at, published), *told], key=lambda pair: pair[0])[1]


def _our_files(folder: Path) -> list[Path]:
    names = {*_FORMATS, edits.SUMMARY_FILE, *read_manifest(folder).hashes}
    return [path for path in folder.iterdir() if path.name in names]


def _worth_keeping(folder: Path, manifest: Manifest, written: Mapping[str, bytes]) -> bool:
    """Whether the new files would lose anything: other content, a format, or changes made by hand."""
    old = {name: (folder / name).read_bytes() for name in _FORMATS if (folder / name).is_file()}
    if any(name not in written or _sha256(content) != manifest.hashes.get(name) for name, content in old.items()):
        return True
    return bool(old) and (REPORT not in old or _substance(old[REPORT]) != _substance(written[REPORT]))


def _copy(folder: Path, target: Path) -> None:
    """Unlike shutil.copytree, this lets the first error through with its number."""
    target.mkdir(exist_ok=True)
    shutil.copymode(folder, target)
    for path in folder.iterdir():
        if path.is_dir() and not path.is_symlink():
            _copy(path, target / path.name)
        elif not path.name.startswith(_OFFICE_LOCKS):
            shutil.copy2(path, target / path.name, follow_symlinks=False)


def _set_aside(folder: Path, keep: bool) -> None:
    """Clear the report's own files out of a copy of its folder; receipts and anything else stay."""
    numbers = [int(path.name) for path in folder.glob(f"{VERSIONS}/*") if path.name.isdecimal()]
    version = folder / VERSIONS / str(max(numbers, default=0) + 1)
    for path in _our_files(folder):
        if keep:
            version.mkdir(parents=True, exist_ok=True)
            path.rename(version / path.name)
        else:
            path.unlink()


def _substance(report: bytes) -> Json:
    return {**json.loads(report), "usage": None}


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _cause(error: OSError, folder: Path) -> Message:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return Message("archive.disk_full", folder=folder)
    if error.errno in (errno.EACCES, errno.EPERM, errno.EBUSY):
        held = [name for name in _FORMATS if _held_open(folder / name)]
        if held:
            return Message("archive.held_open", folder=folder, files=held)
        return Message("archive.refused", folder=folder)
    return Message("archive.unwritable", folder=folder, cause=error.strerror or error)


def _held_open(path: Path) -> bool:
    """Office marks an open file with a `~$` one beside it. The mark outlives a crash, so it never stops a run."""
    try:
        path.open("r+b").close()
    except OSError as error:
        return isinstance(error, PermissionError)
    return any(path.parent.glob(f"~$*{path.suffix}"))
