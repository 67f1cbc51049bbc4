"""Dates and times as people type them. The order of day and month is left open, for the whole column to settle."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from functools import cache, lru_cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from grainweek.ledger.grid import Column, Floats
from grainweek.ledger.values.words import either, plain
from grainweek.locales import vocabulary

ORDERS = ("ymd", "dmy", "mdy")
FIRST_YEAR, LAST_YEAR = 1990, 2099
SECONDS_A_DAY = 86_400

# Year, month and day. A year or month that the cell does not give is 0.
Day = tuple[int, int, int]
NO_DAY: Day = (0, 0, 0)

_ISO = r"^\d{4}-\d\d-\d\d[ T](?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?$"
_SERIAL = r"^[3-7]\d{4}(?:\.\d+)?$"
_CLOCK = re.compile(
    r"(?P<before>[ap]m)? ?(?<![\d:])(?P<hour>\d{1,2}):(?P<minute>\d{1,2})?(?::(?P<second>\d{1,2}(?:[.,]\d+)?)?)?"
    r" ?(?P<after>[ap]m)? ?(?P<utc>z|utc|gmt)?"
    r"(?:a?[ecmpw][sd]t|(?P<sign>[+-])(?P<hours>\d\d?)(?::?(?P<minutes>\d\d))?$)?"
)
# Seconds, milliseconds or microseconds since 1970, from 2014 to 2036.
_EPOCH = re.compile(r"(?:/date\()?((?:1[4-9]|20)\d{8})(?:\d{3}|\d{6}|\.\d+)?(?:\)/)?")


@dataclass(frozen=True)
class Moments:
    """A column cut into the text of each day, of which there are few, and seconds since midnight (NaN if none)."""

    days: Column
    seconds: Floats
    offsets: Floats  # seconds ahead of UTC, where the cell says


def read_moments(column: Column, from_1904: bool = False) -> Moments:
    return column.once(("moments", from_1904), lambda: _read_moments(column, from_1904))


def _read_moments(column: Column, from_1904: bool) -> Moments:
    texts = column.texts
    iso = column.texts_matching(_ISO)
    serial = np.zeros_like(iso) if iso.all() else column.texts_matching(_SERIAL)
    other = ~iso & ~serial
    seconds = np.full(len(texts), np.nan)

    stamps = texts.filter(iso).cast(pa.binary())
    hour, minute, second = (_slice_number(stamps, *span) for span in ((11, 13), (14, 16), (17, 24)))
    seconds[iso] = hour * 3600 + minute * 60 + second

    serials = texts.filter(serial).cast(pa.float64()).to_numpy()
    seconds[serial] = serials % 1 * SECONDS_A_DAY
    serial_days = np.datetime64("1904-01-01" if from_1904 else "1899-12-30") + serials.astype("timedelta64[D]")

    typed = [_split(text) for text in texts.filter(other).to_pylist()]
    offsets = np.full(len(texts), np.nan)
    seconds[other], offsets[other] = [clock for _, clock, _ in typed], [offset for _, _, offset in typed]

    pieces = [
        pc.binary_slice(stamps, 0, 10),
        pa.array(serial_days),
        pa.array([day for day, _, _ in typed], pa.string()),
    ]
    days = Column.of(pa.concat_arrays([piece.cast(pa.string()) for piece in pieces]))
    position = np.argsort(np.concatenate([np.flatnonzero(mask) for mask in (iso, serial, other)]))
    rounded = np.minimum(np.round(seconds), SECONDS_A_DAY - 1)
    return Moments(Column(days.codes[position][column.codes], days.texts), rounded[column.codes], offsets[column.codes])


def _slice_number(stamps: pa.Array, start: int, stop: int) -> Floats:
    return np.asarray(pc.binary_slice(stamps, start, stop).cast(pa.string()).cast(pa.float64()).to_numpy())


def read_clocks(column: Column) -> Floats:
    """Seconds since midnight from a column of times, which may also be 0723, 072333 or a fraction of a day."""

    def bare(text: str) -> str:
        if re.fullmatch(r"0\.\d{3,}|0\.\d", text):
            return str(timedelta(seconds=round(float(text) * SECONDS_A_DAY)))
        found = re.fullmatch(r"(\d{1,2})(\d\d)(\d\d)?|(\d{1,2})\.(\d\d)", text)
        return ":".join(filter(None, found.groups())) if found else text

    return read_moments(column.renamed(bare) if column.matches(r"^[\d.]+$").any() else column).seconds


def _split(text: str) -> tuple[str, float, float]:
    """The text of the day, seconds since midnight, and seconds ahead of UTC."""
    word = plain(text[:60]).lstrip("'")
    if since_1970 := _EPOCH.fullmatch(word):
        word = f"{datetime.fromtimestamp(int(since_1970[1]), UTC):%Y-%m-%d %H:%M:%S}z"
    if compact := re.fullmatch(r"((?:19|20)\d{6})[ t]?(\d\d)(\d\d)(\d\d)?", word):
        word = f"{compact[1]} {compact[2]}:{compact[3]}:{compact[4] or 0}"
    for pattern, usual in _clock_spellings():
        word = pattern.sub(usual, word)
    found = _CLOCK.search(word)
    if not found:
        return word, np.nan, np.nan
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    second = float((found["second"] or "0").replace(",", "."))
    if (half := found["before"] or found["after"]) and hour <= 12:
        hour = hour % 12 + 12 * (half == "pm")
    day = f"{re.sub(r'(?:(?<![a-z])a?t|@)$', '', word[: found.start()])} {word[found.end() :]}".strip(" ,")
    offset = 0 if found["utc"] else np.nan
    if found["hours"]:
        offset = int(found["sign"] + "1") * (int(found["hours"]) * 3600 + int(found["minutes"] or 0) * 60)
    return day, hour * 3600 + minute * 60 + second if hour <= 24 and minute < 60 and second < 61 else np.nan, offset


@cache
def _clock_spellings() -> list[tuple[re.Pattern[str], str]]:
    words = vocabulary("rows")
    marks = [(rf"(?<=\d){mark}", usual) for mark, usual in words["clock_marks"].items()]
    halves = [(either(words["morning"]), "am"), (either(words["afternoon"]), "pm")]
    return [(re.compile(pattern), usual) for pattern, usual in (*marks, *halves)]


@lru_cache(50_000)
def readings(text: str) -> tuple[Day, ...]:
    """The day that a text means in each of ORDERS, or NO_DAY."""
    words = vocabulary("rows")
    year, month, day = (words["date_marks"][at] for at in (0, 1, slice(2, None)))
    word = _with_digits(re.sub(words["weekday"], "", text)).strip(" ,.()")
    fixed = re.fullmatch(
        rf"(?:(?:(\d{{4}}|\d\d) ?{year} ?)?(\d\d?) ?{month} ?)?(\d\d?) ?(?:[{day}]|(?<={month}\d)|(?<={month}\d\d))",
        word,
    ) or re.fullmatch(r"(\d{4})(?:(\d\d)(\d\d)| ?[-/. ] ?(\d\d?) ?[-/. ] ?(\d\d?))|()()(\d\d?)", word)
    if fixed:
        return (_checked(*[0, 0, *(int(part) for part in fixed.groups() if part)][-3:]),) * 3
    if named := _with_month_name(word):
        return (named,) * 3
    found = re.fullmatch(r"(\d\d?)([-/. ])(\d\d?)(?:\2(\d{4}|\d\d?))?", word) or re.fullmatch(
        r"(\d\d)()(\d\d)(\d{4}|\d\d)", word
    )
    if not found:
        return (NO_DAY,) * 3
    first, second, third = int(found[1]), int(found[3]), int(found[4] or 0)
    if not found[4]:
        return _checked(0, first, second), _checked(0, second, first), _checked(0, first, second)
    year_first = _checked(2000 + first, second, third) if len(found[1]) == 2 else NO_DAY
    if len(found[4]) == 1:
        return year_first, NO_DAY, NO_DAY
    return year_first, _checked(third or 2000, second, first), _checked(third or 2000, first, second)


def _with_month_name(word: str) -> Day | None:
    months = vocabulary("rows")["months"]
    found = re.fullmatch(rf"([\d\W]*)({'|'.join(months)})[a-z]*([\d\W]*)", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", word))
    numbers = [int(part) for part in re.findall(r"\d{1,4}", f"{found[1]} {found[3]}")] if found else []
    if not found or len(numbers) not in (1, 2):
        return None
    day, year = [*numbers, 0][:2] if numbers[0] < 32 or len(numbers) == 1 else numbers[::-1]
    return _checked(year, months.index(found[2]) + 1, day)


def _with_digits(word: str) -> str:
    words = vocabulary("rows")

    def number(found: re.Match[str]) -> str:
        import cn2an

        try:
            return str(int(cn2an.cn2an(found[0], "smart")))
        except (ValueError, KeyError):
            return found[0]

    return re.sub(f"[{words['digits']}]{{1,4}}(?=[{words['date_marks']}])", number, word)


def _checked(year: int, month: int, day: int) -> Day:
    year += 2000 if 0 < year < 100 else 0
    try:
        date(year or 2000, month or 1, day)
    except ValueError:
        return NO_DAY
    return (year, month, day) if not year or (month and FIRST_YEAR <= year <= LAST_YEAR) else NO_DAY


def is_day(text: str) -> bool:
    """Whether the text gives a month and a day, in any order."""
    return any(month for _, month, _ in readings(text))
