"""Files to one ledger: each is read on its own core, or taken from the cache, and then all are put together."""

import hashlib
import os
import pickle
import re
import stat
import subprocess
import sys
from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

import pyarrow as pa

from grainweek.ledger.cache import Cache
from grainweek.ledger.combine import combine
from grainweek.ledger.doubts import Doubt
from grainweek.ledger.effects import with_effects
from grainweek.ledger.files import Source, find_sources
from grainweek.ledger.grid import MAX_FILE_MB, Unreadable
from grainweek.ledger.parts import Part
from grainweek.ledger.plans_file import Entry, load_plans, own_plan
from grainweek.ledger.records import RECORDS_FILE
from grainweek.ledger.template import is_template
from grainweek.ledger.tickets import Ledger
from grainweek.locales import Message
from grainweek.problems import Place, Problem
from grainweek.settings import Settings

# A workbook needs about 20 times its size while it is parsed. Large ones take turns, to stay within this.
_PARSING_BYTES = 2 * 2**30
_GROWTH = 20
_MAX_WORKERS = 12
_COPY_OF_RECORDS = re.compile(r"records[^/]*(?:副本|复件|copy|\(\d+\))[^/]*\.csv$", re.IGNORECASE)
_SMALL_BYTES = 2**21
_FILES_WORTH_A_PROCESS = 20
_MAX_PROCESSES = 4

# A file's SHA-256, if it could be opened, and its tables.
ReadFile = tuple[str | None, list[Part]]


def read_ledger(
    paths: Sequence[Path],
    settings: Settings,
    *,
    plans: Path | None = None,
    skip: Sequence[Path] = (),
    cache: Path | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Ledger:
    """Read files and folders as one ledger. Only a faulty `plans` file raises UserError: all else is in `problems`."""
    entries, sources, store = load_plans(plans), find_sources(paths, skip), Cache(cache, settings)
    files = _read_files(sources, settings, entries, store, progress)

    def read_under(doubt: Doubt, answer: Entry) -> Ledger:
        affected = [source for source in sources if source.name in doubt.files]
        return _ledger(files | _read_files(affected, settings, [*entries, answer], store, None))

    ledger = with_effects(_ledger(files), read_under)
    store.prune()
    pa.default_memory_pool().release_unused()
    return ledger


def _read_files(
    sources: Sequence[Source],
    settings: Settings,
    entries: Sequence[Entry],
    cache: Cache,
    progress: Callable[[int, int], None] | None,
) -> dict[Source, ReadFile]:
    wanted = [source for source in sources if not source.passed_over]
    shares = _shares_to_read_ahead(wanted, entries, cache)
    # For large files, threads do: the parsers release the interpreter's lock, and nothing is started or copied.
    pool = ThreadPoolExecutor(1 + len(shares) if shares else _workers(wanted))
    try:
        for share in shares:
            pool.submit(_in_another_process, share, settings, entries, cache.folder)
        jobs = {source: pool.submit(_read_source, source, settings, entries, cache) for source in wanted}
        for done, _ in enumerate(as_completed(jobs.values()), 1):
            if progress:
                progress(done, len(jobs))
    finally:
        pool.shutdown(cancel_futures=True)
    return {
        source: (None, [Part.passed_over(Place(source.name), source.passed_over)])
        if source.passed_over
        else jobs[source].result()
        for source in sources
    }


def _shares_to_read_ahead(sources: Sequence[Source], entries: Sequence[Entry], cache: Cache) -> list[list[Source]]:
    """Of many small new files, those for each other core. These start from the end, and stop where they meet us."""
    if not cache.folder or len(sources) < 2 * _FILES_WORTH_A_PROCESS or _largest(sources) > _SMALL_BYTES:
        return []
    new = [source for source in reversed(sources) if not _is_cached(source, entries, cache)]
    count = min(os.cpu_count() or 1, _MAX_PROCESSES, len(new) // _FILES_WORTH_A_PROCESS) - 1
    return [new[at::count] for at in range(count)]


def _in_another_process(*arguments: object) -> None:
    subprocess.run(
        [sys.executable, "-P", "-m", "grainweek.ledger.ahead"],
        input=pickle.dumps(arguments),
        capture_output=True,
        check=False,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def read_ahead(sources: Sequence[Source], settings: Settings, entries: Sequence[Entry], folder: Path) -> None:
    cache = Cache(folder, settings)
    for source in takewhile(lambda source: not _is_cached(source, entries, cache), sources):
        _read_source(source, settings, entries, cache)


def _is_cached(source: Source, entries: Sequence[Entry], cache: Cache) -> bool:
    with suppress(Unreadable):
        return cache.holds(
            hashlib.sha256(_content(source.path)).hexdigest(), source.name, _entries_for(source, entries)
        )
    return False


def _entries_for(source: Source, entries: Sequence[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.fits_file(source.name, source.folders)]


def _ledger(files: Mapping[Source, ReadFile]) -> Ledger:
    hashes = {
        source.name: digest for source, (digest, own) in files.items() if digest and any(part.rows for part in own)
    }
    has_spreadsheets = any(_is_the_users(source, own) for source, (_, own) in files.items())
    parts = [_unless_old_records(part, files) for source, (_, own) in files.items() for part in _as_asked(source, own)]
    record_files = frozenset(part.place.file for part in parts if part.traits.from_records)
    return replace(combine(parts), hashes=hashes, has_spreadsheets=has_spreadsheets, record_files=record_files)


def _unless_old_records(part: Part, files: Collection[Source]) -> Part:
    """A copy still holds what has since been mended or removed."""
    original = _COPY_OF_RECORDS.sub(RECORDS_FILE, part.place.file)
    if not part.traits.from_records or original == part.place.file or all(each.name != original for each in files):
        return part
    warning = Problem("warning", Message("ledger.warning.copy_of_records"), part.place)
    return replace(Part.passed_over(part.place, "copy_of_records"), problems=(warning,), traits=part.traits)


def _is_the_users(source: Source, parts: Sequence[Part]) -> bool:
    ours = any(part.traits.from_records or (is_template(part.reading.layout) and not part.rows) for part in parts)
    tabular = source.may_be_ledger or any(part.rows is not None for part in parts)
    return tabular and not ours and not source.passed_over


def _workers(sources: Sequence[Source]) -> int:
    return max(1, min(os.cpu_count() or 1, _MAX_WORKERS, _PARSING_BYTES // (_largest(sources) * _GROWTH)))


def _largest(sources: Sequence[Source]) -> int:
    return max([1, *(_stamp(source.path)[0] for source in sources)])


def _stamp(path: Path) -> tuple[int, int]:
    """Its size, and when it was last written."""
    with suppress(OSError):
        about = path.stat()
        return about.st_size, about.st_mtime_ns
    return 0, 0


def _read_source(source: Source, settings: Settings, entries: Sequence[Entry], cache: Cache) -> ReadFile:
    place = Place(source.name)
    if settings.skips(source.name) or settings.skips(source.path.name):
        return None, [Part.passed_over(place, "by_setting")]
    entries = _entries_for(source, entries)
    try:
        before = _stamp(source.path)
        content = _content(source.path)
        digest = hashlib.sha256(content).hexdigest()
        parts = cache.load(digest, source.name, entries)
        if parts is None:
            parts = _parsed(content, source.name, settings, entries)
            cache.save(digest, source.name, entries, parts)
        if _stamp(source.path) != before:
            raise Unreadable("changing")
    except Unreadable as refusal:
        if own_plan(entries, None, None).role == "ignore":
            return None, [Part.passed_over(place, "by_plan")]
        if source.may_be_ledger or refusal.cause not in ("empty", "not_a_table"):
            return None, [Part.refused(place, refusal.message)]
        return None, [Part.passed_over(place, "other_file")]
    return digest, parts


def _parsed(content: bytes, name: str, settings: Settings, entries: Sequence[Entry]) -> list[Part]:
    """The readers are imported here, as a run that finds every file in the cache needs none of them."""
    from grainweek.ledger.formats import read_grids
    from grainweek.ledger.sheets import read_sheets

    return read_sheets(read_grids(content), name, settings, entries)


def _content(path: Path) -> bytes:
    try:
        about = path.stat()
        if about.st_size > MAX_FILE_MB * 2**20:
            raise Unreadable("too_large", limit=MAX_FILE_MB)
        if not stat.S_ISREG(about.st_mode) and not stat.S_ISDIR(about.st_mode):
            raise Unreadable("not_a_table")
        return path.read_bytes()
    except FileNotFoundError:
        raise Unreadable("missing") from None
    except OSError as error:
        raise Unreadable("cannot_open", cause=error.strerror or type(error).__name__) from None


def _as_asked(source: Source, parts: list[Part]) -> list[Part]:
    """In a folder, a file that is no ledger is passed over. One that was asked for by name is an error."""
    wanted = (part.rows is not None or part.problems or part.own.role or part.traits.is_harmless for part in parts)
    if not source.named or any(wanted):
        return parts
    problem = Problem("error", Message("ledger.refused.no_ledger"), Place(source.name))
    first = parts[0] if parts else Part.passed_over(Place(source.name), "empty")
    return [replace(first, problems=(problem,)), *parts[1:]]
