"""reports/: one folder for each period, written whole or not at all."""

import errno
import hashlib
import json
import os
import shutil
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path

from filelock import FileLock, Timeout

from grainweek.archive import corrections, edits, history, swap
from grainweek.archive.history import StoredReport
from grainweek.archive.stored import (
    MANIFEST,
    REPORT,
    Basis,
    Json,
    Manifest,
    StatedFigures,
    later_version,
    read_as_written,
    read_manifest,
    read_report,
    with_defaults,
)
from grainweek.atomic import write_atomically
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import Notice, Place, Problem, UserError

VERSIONS = "versions"
_FORMATS = tuple(f"report.{suffix}" for suffix in ("md", "html", "xlsx", "docx", "json"))
_OFFICE_LOCKS = ("~$", ".~lock.")
_FORM_SUFFIXES = (".docx", ".docm", ".xlsx", ".xlsm")
_PERIODS = "[0-9]*"
_NEEDED_TO_SEND = (
    *("language", "sample", "summary", "sections", "usage", "inputs.sha256", "findings.severity", "findings.text"),
    *("notices.kind", "notices.text", "notices.needs_look", "stock.basis", "stock.by_grain"),
    *("intake.total", "intake.by_grain", "outbound.total", "outbound.by_grain"),
)


@dataclass(frozen=True)
class EarlierVersion:
    number: int
    folder: Path
    files: tuple[str, ...]
    written_at: datetime


class ArchiveBusy(UserError):
    """Another run has held the folder for as long as we would wait."""


class Archive:
    """Whatever writes does so inside `locked()`. Every fault of the disk is raised as a UserError.

    Where the depot `sends` its reports, a correction is owed until `delivered` says otherwise. `source` is as in a
    `Basis`. A folder for reports on part of the data is `part_of` the one that has the whole.
    """

    def __init__(self, out: Path, *, sends: bool = False, source: str = "", part_of: Path | None = None) -> None:
        self.out = out
        self.source = source
        self.part_of = part_of
        self._sends = sends
        self._lock = FileLock(out / ".lock")
        self._noted: dict[str, dict[str, object]] = {}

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

    def publish(self, label: str, files: Mapping[str, bytes], summary: str, made_from: str = "") -> Path:
        """Replace a period's report. `files` includes report.json; `summary` is the one that they show."""
        folder = self.out / label
        self.refuse_later_version(label)
        before, stored = read_manifest(folder), self.stored_report(label)
        sample = json.loads(files[REPORT]).get("sample", False)
        edit, summary = edits.edited_summary(folder, before, sample), edits.tidy(summary)
        written = {**files, edits.SUMMARY_FILE: edits.for_notepad(edit or summary)}
        manifest = Manifest(
            written_at=time.time(),
            hashes={name: _sha256(content) for name, content in written.items()},
            draft=before.draft if summary == edit else summary,
            in_text=edit or summary,
            in_markdown=edits.marked_summary(files.get(edits.MARKDOWN, b"").decode("utf-8")),
            corrections=before.corrections,
            basis=before.basis,
            made_from=made_from,
        ).model_copy(update=self._noted.pop(label, {}))
        # The first version may go out on paper, so it counts as heard even where reports are sent.
        first = StoredReport(folder, with_defaults(json.loads(files[REPORT])), manifest).own
        heard = stored.heard if stored and stored.report["sample"] == sample else {}
        is_new = not (stored and heard) or stored.gave_no_figures
        manifest.heard = heard | {label: first} if is_new else heard
        with self._explained(folder), swap.replacing(folder) as new:
            if folder.exists():
                _copy(folder, new)
                _set_aside(new, written, keep=_worth_keeping(folder, before, written))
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
        """As if a person had typed it into summary.txt. It takes the place of any edit in report.md."""
        self.refuse_later_version(label)
        folder = self.out / label
        manifest = read_manifest(folder)
        with self._explained(folder):
            write_atomically(folder / edits.SUMMARY_FILE, edits.for_notepad(edits.tidy(summary)))
            if manifest.in_markdown and (marked := edits.summary_in_markdown(folder)) != manifest.in_markdown:
                manifest.in_markdown = marked
                write_atomically(folder / MANIFEST, manifest.model_dump_json(by_alias=True).encode())

    def report(self, label: str) -> Json | None:
        """A period's report.json, to be sent or written anew from; None if it is missing or damaged."""
        self.refuse_later_version(label)
        written = read_as_written(self.out / label)
        if written and (missing := [key for key in _NEEDED_TO_SEND if _lacks(written, key)]):
            place = Place(str(self.out / label / REPORT))
            raise UserError(Problem("error", Message("archive.key_missing", keys=missing), place))
        return written

    def refuse_later_version(self, label: str) -> None:
        if problem := later_version(self.out / label):
            raise UserError(problem)

    def files(self, label: str) -> dict[str, bytes]:
        """The files that were written for a period, as they are now."""
        folder = self.out / label
        with self._explained(folder):
            return {path.name: path.read_bytes() for path in _our_files(folder)}

    def untouched(self, label: str, names: Iterable[str], made_from: str) -> dict[str, bytes] | None:
        """These files of a period, if they were made from the same, and all are still as they were written."""
        folder = self.out / label
        manifest = read_manifest(folder)
        if not made_from or manifest.made_from != made_from:
            return None
        try:
            files = {name: (folder / name).read_bytes() for name in names}
        except OSError:
            return None
        return files if all(_sha256(files[name]) == manifest.hashes.get(name) for name in files) else None

    def stored_report(self, label: str) -> StoredReport | None:
        """None where the period has no report that this version can read."""
        folder = self.out / label
        report = None if later_version(folder) else read_report(folder)
        return StoredReport(folder, report, read_manifest(folder)) if report else None

    def stored(self) -> list[StoredReport]:
        """Oldest first."""
        found = filter(None, (self.stored_report(folder.name) for folder in self.out.glob(_PERIODS)))
        return sorted(found, key=lambda each: each.period)

    def published(self) -> list[tuple[Json, tuple[str, ...]]]:
        """Each period's report.json with the names of its documents, oldest first."""
        return [(each.report, _documents(each.folder)) for each in self.stored()]

    def documents(self, label: str) -> tuple[str, ...]:
        return _documents(self.out / label)

    def page_before(self, period: Period) -> Period | None:
        """The period before this one, if it has a page."""
        before = period.previous()
        return before if (self.out / before.label / "report.html").is_file() else None

    def versions(self, label: str) -> list[EarlierVersion]:
        """Oldest first."""
        return [
            EarlierVersion(number, folder, names, datetime.fromtimestamp((folder / names[0]).stat().st_mtime))
            for number, folder in _versions(self.out / label).items()
            if (names := _documents(folder))
        ]

    def write_index(self, content: bytes) -> None:
        with self._explained(self.out):
            write_atomically(self.out / "index.html", content)

    def restatements(
        self, period: Period, now: Callable[[Period], StatedFigures | None], counted_from: date = date.max
    ) -> list[Notice]:
        """The corrections that `period`'s report has to tell, and why any are held back. `publish` then notes them."""
        reports = [each for each in self.stored() if not each.report["sample"]]
        found = history.restate(period, reports, now, self._sends, counted_from)
        own = now(period)
        self._noted[period.label] = {
            "corrections": found.told,
            "basis": own.basis if own else Basis(source=self.source),
        }
        later = filter(None, map(later_version, sorted(self.out.glob(_PERIODS))))
        return [
            *corrections.notices(found.told),
            *corrections.withheld_notices(found.withheld, found.gone, period),
            *(Notice(Message("archive.passed_over", problem=problem), needs_look=True) for problem in later),
        ]

    def delivered(self, label: str) -> None:
        """Readers now have what a period's report says, its corrections too."""
        if stored := self.stored_report(label):
            told = {about: each.model_copy(update={"at": time.time()}) for about, each in stored.stated.items()}
            manifest = stored.manifest.model_copy(update={"heard": stored.heard | told})
            with suppress(OSError):  # the corrections are then told once more
                write_atomically(stored.folder / MANIFEST, manifest.model_dump_json(by_alias=True).encode())

    @contextmanager
    def _explained(self, folder: Path) -> Iterator[None]:
        try:
            yield
        except Timeout:
            raise ArchiveBusy(Message("archive.busy", folder=folder)) from None
        except OSError as error:
            raise UserError(_cause(error, folder)) from None


def _lacks(report: Json, keys: str) -> bool:
    key, _, inner = keys.partition(".")
    if key not in report or not inner:
        return key not in report
    parts = report[key] if isinstance(report[key], list) else [report[key]]
    return not all(isinstance(each, dict) and inner in each for each in parts)


def _versions(folder: Path) -> dict[int, Path]:
    return dict(sorted((int(path.name), path) for path in folder.glob(f"{VERSIONS}/*") if path.name.isdecimal()))


def _documents(folder: Path) -> tuple[str, ...]:
    """The report in each format, then the office's own forms."""
    forms = (path.name for path in sorted(folder.glob("[!.~]*")) if path.suffix.lower() in _FORM_SUFFIXES)
    return tuple(dict.fromkeys([*(name for name in _FORMATS if (folder / name).is_file()), *forms]))


def _our_files(folder: Path, coming: Iterable[str] = ()) -> list[Path]:
    """With any file of a person's that one of those `coming` would overwrite, on Windows too."""
    names = {name.casefold() for name in (*_FORMATS, edits.SUMMARY_FILE, *read_manifest(folder).hashes, *coming)}
    return [path for path in folder.iterdir() if path.name.casefold() in names]


def _worth_keeping(folder: Path, manifest: Manifest, written: Mapping[str, bytes]) -> bool:
    """Whether the new files would lose anything: other content, a format, or changes made by hand."""
    documents = _documents(folder)
    old = {path.name: path.read_bytes() for path in _our_files(folder, written) if path.name in documents}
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


def _set_aside(folder: Path, coming: Iterable[str], keep: bool) -> None:
    """Clear the report's own files out of a copy of its folder; receipts and anything else stay."""
    version = folder / VERSIONS / str(max(_versions(folder), default=0) + 1)
    for path in _our_files(folder, coming):
        if keep:
            version.mkdir(parents=True, exist_ok=True)
            path.rename(version / path.name)
        else:
            swap.make_writable(path)
            path.unlink()
    for receipt in folder.glob("receipts/*"):
        swap.make_writable(receipt)


def _substance(report: bytes) -> Json:
    return {**json.loads(report), "usage": None}


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _cause(error: OSError, folder: Path) -> Message:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return Message("archive.disk_full", folder=folder)
    if error.errno in (errno.EACCES, errno.EPERM, errno.EBUSY):
        if any(each.exists() and not os.access(each, os.W_OK) for each in (folder, folder.parent)):
            return Message("archive.read_only", folder=folder)
        held = [name for name in _documents(folder) if _held_open(folder / name)]
        if held:
            return Message("archive.held_open", folder=folder, files=held)
        return Message("archive.refused", folder=folder)
    return Message("archive.unwritable", folder=folder, cause=error.strerror or error)


def _held_open(path: Path) -> bool:
    """Office marks an open file with a `~$` one beside it. The mark outlives a crash, so it never stops a run."""
    try:
        path.open("r+b").close()
    except OSError as error:
        return isinstance(error, PermissionError) and os.access(path, os.W_OK)
    return any(path.parent.glob(f"~$*{path.suffix}"))
