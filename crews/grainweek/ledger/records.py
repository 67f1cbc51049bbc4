"""records.csv: the balances, counts and adjustments that `grainweek record` adds."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Literal, get_args

from grainweek.atomic import write_atomically
from grainweek.encoding import NotText, decode
from grainweek.grains import UNSPECIFIED
from grainweek.ledger.tickets import bin_key
from grainweek.locales import Language, Message, entry
from grainweek.period import parse_day
from grainweek.problems import Place, Problem, UserError
from grainweek.wording import Wording

RecordKind = Literal["opening", "count", "adjustment"]

RECORDS_FILE = "records.csv"
# The header that marks a file as written by `grainweek record`. Under it, each row has the version that wrote it.
RECORDS_MARK = "grainweek_schema"
_VERSION = 1
_WAIT_SECONDS = 10
_LANGUAGES: tuple[Language, ...] = ("zh", "en")
_CELLS = 7
_FORMULA_STARTS = ("=", "+", "-", "@", "＝")


@dataclass(frozen=True)
class Record:
    """`grain` is a key, or a name as typed. Only an adjustment's weight may be negative."""

    day: date
    kind: RecordKind
    grain: str
    weight_kg: float
    bin: str = ""
    site: str = ""
    note: str = ""

    def restates(self, other: "Record") -> bool:
        """Adjustments add up, but a place has one opening balance and one count in a day."""
        one, two = ((each.kind, each.day, each.grain, each.site, bin_key(each.bin)) for each in (self, other))
        return self.kind != "adjustment" and one == two


@dataclass(frozen=True)
class RecordRow:
    row: int  # as Excel numbers it
    cells: tuple[str, ...]  # date, kind, grain, site, bin, kilograms and note, as they are written
    record: Record | None  # None where an edit by hand has changed their form


def later_version(versions: Iterable[str]) -> int | None:
    """From the cells under RECORDS_MARK."""
    latest = max((int(text) for text in map(str.strip, versions) if text.isdecimal() and len(text) < 10), default=0)
    return latest if latest > _VERSION else None


def read_records(path: Path, wording: Wording) -> list[RecordRow]:
    """Raises UserError, as do the next two."""
    try:
        return _rows(_read_lines(path), wording)
    except OSError as error:
        raise _error("cannot_read", path, cause=error.strerror) from None


def store_record(path: Path, record: Record, wording: Wording, replacing: RecordRow | None = None) -> list[Record]:
    """Returns the records that it takes the place of: `replacing`, and any that state the same balance."""
    if not (-1e12 if record.kind == "adjustment" else 0) <= record.weight_kg < 1e12:
        raise UserError(Message("ledger.record.bad_weight"))
    with _editing(path, wording, replacing) as lines:
        rows = _rows(lines, wording)
        gone = [row for row in rows if row == replacing or (row.record and record.restates(row.record))]
        for row in reversed(gone):
            del lines[row.row - 1]
        lines.insert(gone[0].row - 1 if gone else len(lines), _line(record, wording))
    return [row.record for row in gone if row.record]


def remove_record(path: Path, row: RecordRow, wording: Wording) -> None:
    with _editing(path, wording, row) as lines:
        del lines[row.row - 1]


@contextmanager
def _editing(path: Path, wording: Wording, expected: RecordRow | None) -> Iterator[list[list[str]]]:
    """The file is replaced whole, so a failure leaves it as it was."""
    from filelock import FileLock, Timeout

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_name(f".{path.name}.lock"), timeout=_WAIT_SECONDS):
            _refuse_if_open(path)
            lines = _read_lines(path) or [_headers(wording.language)]
            if expected and expected not in _rows(lines, wording):
                raise _error("changed", path, row=expected.row)
            yield lines
            text = io.StringIO(newline="")
            csv.writer(text).writerows(lines)
            write_atomically(path, text.getvalue().encode("utf-8-sig"))
    except (PermissionError, Timeout):
        raise _error("held_open", path) from None
    except OSError as error:
        raise _error("cannot_write", path, cause=error.strerror) from None


def _error(key: str, path: Path, **values: object) -> UserError:
    return UserError(Problem("error", Message(f"ledger.record.{key}", **values), Place(str(path))))


def _refuse_if_open(path: Path) -> None:
    """Outside Windows nothing stops the write, but the open copy would be saved over it."""
    if path.with_name(f".~lock.{path.name}#").exists():
        raise _error("held_open", path)


def _headers(language: Language) -> list[str]:
    return [*entry(language, "ledger.record.headers"), RECORDS_MARK]


def _read_lines(path: Path) -> list[list[str]]:
    """Excel may have saved it in another encoding since."""
    if not path.exists():
        return []
    try:
        lines = list(csv.reader(io.StringIO(decode(path.read_bytes()), newline="")))
    except (NotText, csv.Error):
        raise _error("not_ours", path) from None
    if lines and RECORDS_MARK in lines[0]:
        at = lines[0].index(RECORDS_MARK)
        if version := later_version(line[at] for line in lines[1:] if line[at:]):
            raise UserError(Problem("error", Message("settings.later_version", version=version), Place(str(path))))
    if lines and lines[0] not in map(_headers, _LANGUAGES):
        raise _error("not_ours", path)
    return lines


def _rows(lines: Sequence[list[str]], wording: Wording) -> list[RecordRow]:
    padded = (tuple(map(_as_typed, [*line, *[""] * _CELLS][:_CELLS])) for line in lines[1:])
    return [RecordRow(row, cells, _record(cells, wording)) for row, cells in enumerate(padded, 2) if any(cells)]


def _record(cells: Sequence[str], wording: Wording) -> Record | None:
    day, kind, grain, site, bin_name, weight, note = cells
    kinds = {entry(each, f"ledger.record.kind.{own}"): own for each in _LANGUAGES for own in get_args(RecordKind)}
    try:
        return Record(
            parse_day(day), kinds[kind], wording.settings.grain_key(grain), float(weight), bin_name, site, note
        )
    except (ValueError, KeyError):
        return None


def _line(record: Record, wording: Wording) -> list[str]:
    weight = f"{record.weight_kg:.4f}".rstrip("0").rstrip(".")
    # Three decimals could be taken for a group of thousands.
    weight += "0" * (len(weight.partition(".")[2]) == 3)
    grain = record.grain if record.grain == UNSPECIFIED else wording.grain(record.grain)
    return [
        record.day.isoformat(),
        wording.say(f"ledger.record.kind.{record.kind}"),
        *map(_inert, (grain, record.site, record.bin)),
        weight,
        _inert(record.note),
        str(_VERSION),
    ]


def _inert(text: str) -> str:
    """Excel would run a cell that starts like a formula."""
    line = " ".join(text.split())
    return f"'{line}" if line.startswith(_FORMULA_STARTS) else line


def _as_typed(cell: str) -> str:
    return (cell.removeprefix("'") if cell[1:].startswith(_FORMULA_STARTS) else cell).strip()
