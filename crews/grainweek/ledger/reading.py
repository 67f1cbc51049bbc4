"""Files to one ledger: each is read on its own core, or taken from the cache, and then all are put together."""

import hashlib
import os
import stat
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pyarrow as pa

from grainweek.ledger.cache import Cache
from grainweek.ledger.combine import combine
from grainweek.ledger.files import SPREADSHEETS, Source, find_sources
from grainweek.ledger.formats import read_grids
from grainweek.ledger.grid import MAX_FILE_MB, Grid, Unreadable
from grainweek.ledger.parts import Part
from grainweek.ledger.sheet import is_skipped, read_sheet
from grainweek.ledger.tickets import Ledger
from grainweek.locales import Message
from grainweek.problems import Place, Problem
from grainweek.settings import Settings

# A workbook needs about 20 times its size while it is parsed. Large ones take turns, to stay within this.
_PARSING_BYTES = 2 * 2**30
_GROWTH = 20
_MAX_WORKERS = 12


def read_ledger(
    paths: Sequence[Path],
    settings: Settings,
    *,
    skip: Sequence[Path] = (),
    cache: Path | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Ledger:
    """Read files and folders as one ledger. Bad input never raises: every fault is in `problems`."""
    sources = find_sources(paths, skip)
    wanted = [source for source in sources if not source.passed_over]
    store = Cache(cache, settings)
    # Threads, not processes: the parsers release the interpreter's lock, and nothing is started or copied.
    pool = ThreadPoolExecutor(_workers(wanted))
    try:
        jobs = {source: pool.submit(_read_source, source, settings, store) for source in wanted}
        for done, _ in enumerate(as_completed(jobs.values()), 1):
            if progress:
                progress(done, len(jobs))
    finally:
        pool.shutdown(cancel_futures=True)
    store.prune()
    parts, hashes = [], {}
    for source in sources:
        if source.passed_over:
            parts.append(Part.passed_over(Place(source.name), source.passed_over))
            continue
        digest, own = jobs.pop(source).result()
        parts += _as_asked(source, own)
        if digest and any(part.rows is not None for part in own):
            hashes[source.name] = digest
    ledger = replace(combine(parts), hashes=hashes)
    pa.default_memory_pool().release_unused()
    return ledger


def _workers(sources: Sequence[Source]) -> int:
    largest = 1
    for source in sources:
        with suppress(OSError):
            largest = max(largest, source.path.stat().st_size)
    return max(1, min(os.cpu_count() or 1, _MAX_WORKERS, _PARSING_BYTES // (largest * _GROWTH)))


def _read_source(source: Source, settings: Settings, cache: Cache) -> tuple[str | None, list[Part]]:
    place = Place(source.name)
    if is_skipped(source.name, settings) or is_skipped(source.path.name, settings):
        return None, [Part.passed_over(place, "by_setting")]
    try:
        content = _content(source.path)
        digest = hashlib.sha256(content).hexdigest()
        parts = cache.load(digest, source.name)
        if parts is None:
            parts = _read_sheets(read_grids(content), source.name, settings)
            cache.save(digest, source.name, parts)
    except Unreadable as refusal:
        if source.named or source.path.suffix.lower() in SPREADSHEETS or refusal.cause not in ("empty", "not_a_table"):
            return None, [Part.refused(place, refusal.message)]
        return None, [Part.passed_over(place, "other_file")]
    return digest, parts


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


def _read_sheets(grids: list[Grid], name: str, settings: Settings) -> list[Part]:
    """A sheet of 05/10 alone shows neither its year nor the order of day and month, but its neighbours may."""
    sheets = [_read_sheet(grid, name, settings) for grid in grids]
    parts = [part for own in sheets for part in own]
    periods = [part.reading.dates for part in parts if part.reading.dates]
    shown: dict[str, set[object]] = {
        "date_order": {part.date_order for part in parts if part.date_order},
        "year": {day.year for period in periods for day in (period.start, period.end)},
    }
    known = {key: values.pop() for key, values in shown.items() if len(values) == 1 and not getattr(settings, key)}
    for index, own in enumerate(sheets):
        refusals = {
            problem.message for part in own for problem in part.problems if problem.place and not problem.place.row
        }
        if lacking := {key for key in known if Unreadable(key).message in refusals}:
            notes = tuple(Message("ledger.assumed.year", year=known[key]) for key in lacking & {"year"})
            again = _read_sheet(grids[index], name, settings.model_copy(update=known))
            sheets[index] = [replace(part, assumptions=part.assumptions + notes) for part in again]
    return [part for own in sheets for part in own]


def _read_sheet(grid: Grid, name: str, settings: Settings) -> list[Part]:
    try:
        return read_sheet(grid, name, settings)
    except Exception as error:  # A fault of ours on one odd sheet must not cost the depot its other files.
        message = Message("ledger.refused.unforeseen", cause=type(error).__name__)
        return [Part.refused(Place(name, grid.name), message)]


def _as_asked(source: Source, parts: list[Part]) -> list[Part]:
    """In a folder, a file that is no ledger is passed over. One that was asked for by name is an error."""
    harmless = {Message(f"ledger.passed_over.{reason}") for reason in ("unfilled", "by_setting")}
    if not source.named or any(part.problems or part.reading.passed_over in (None, *harmless) for part in parts):
        return parts
    problem = Problem("error", Message("ledger.refused.no_ledger"), Place(source.name))
    first = parts[0] if parts else Part.passed_over(Place(source.name), "empty")
    return [replace(first, problems=(problem,)), *parts[1:]]
