"""data/records.csv: the balances, counts and adjustments that `grainweek record` adds."""

import csv
import io
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Literal

from grainweek.atomic import write_atomically
from grainweek.encoding import NotText, decode
from grainweek.grains import UNSPECIFIED
from grainweek.locales import Language, Message, entry
from grainweek.problems import Place, Problem, UserError
from grainweek.wording import Wording

# The header that marks a file as written by `grainweek record`.
RECORDS_MARK = "grainweek_schema"
_FILE = "records.csv"
_SCHEMA = 1
_WAIT_SECONDS = 10
_LANGUAGES: tuple[Language, ...] = ("zh", "en")


@dataclass(frozen=True)
class Record:
    """`grain` is a key, or a name as typed. Only an adjustment's weight may be negative."""

    day: date
    kind: Literal["opening", "count", "adjustment"]
    grain: str
    weight_kg: float
    bin: str = ""
    site: str = ""
    note: str = ""


def append_record(data_dir: Path, record: Record, wording: Wording) -> Path:
    """Raises UserError. The file is replaced whole, so a failure leaves it as it was."""
    from filelock import FileLock, Timeout

    path = data_dir / _FILE
    if not (-1e12 if record.kind == "adjustment" else 0) <= record.weight_kg < 1e12:
        raise UserError(Message("ledger.record.bad_weight"))
    try:
        data_dir.mkdir(parents=True, exist_ok=True)
        with FileLock(data_dir / f".{_FILE}.lock", timeout=_WAIT_SECONDS):
            _refuse_if_open(path)
            lines = _read_lines(path) or [_headers(wording.language)]
            text = io.StringIO(newline="")
            csv.writer(text).writerows([*lines, _line(record, wording)])
            write_atomically(path, text.getvalue().encode("utf-8-sig"))
    except (PermissionError, Timeout):
        raise _error("held_open", path) from None
    except OSError as error:
        raise _error("cannot_write", path, cause=error.strerror) from None
    return path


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
    if lines and lines[0] not in map(_headers, _LANGUAGES):
        raise _error("not_ours", path)
    return lines


def _line(record: Record, wording: Wording) -> list[object]:
    weight = f"{record.weight_kg:.4f}".rstrip("0").rstrip(".")
    # Three decimals could be taken for a group of thousands.
    weight += "0" * (len(weight.partition(".")[2]) == 3)
    grain, site, bin_name, note = map(
        _inert,
        (
            record.grain if record.grain == UNSPECIFIED else wording.grain(record.grain),
            record.site,
            record.bin,
            record.note,
        ),
    )
    return [
        record.day.isoformat(),
        wording.say(f"ledger.record.kind.{record.kind}"),
        grain,
        site,
        bin_name,
        weight,
        note,
        _SCHEMA,
    ]


def _inert(text: str) -> str:
    """Excel would run a cell that starts like a formula."""
    line = " ".join(text.split())
    return f"'{line}" if line.startswith(("=", "+", "-", "@", "＝")) else line
