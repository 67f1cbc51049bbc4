"""CSV and its relatives."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from grainweek.ledger.grid import Grid, check_cells, check_columns

_SEPARATORS = "\t;|,，；"
_MAX_FIELDS = 16_384  # Excel may write this many, nearly all empty
_LINE_END = r"\r*\n|\r"


def read_delimited(text: str) -> Grid:
    text = text.replace("\ufeff", "").replace("\0", "").replace("\r\r\n", "\n")
    declared = re.match(r'"?sep=(.)"?[ \t,;]*\r?\n', text)
    separator = declared[1] if declared else _find_separator(text[:200_000])
    text = text[declared.end() :] if declared else text
    check_cells(text.count(separator) + max(text.count("\n"), text.count("\r")))
    lines = _split(text, separator)
    widths = pc.list_value_length(lines).to_numpy()
    if widths.max() > _MAX_FIELDS:
        check_columns(int(widths.max()))
    rows = np.repeat(np.arange(1, len(widths) + 1, dtype=np.int32), widths)
    places = np.arange(len(rows), dtype=np.int32) - np.repeat(np.cumsum(widths, dtype=np.int32) - widths, widths)
    cells = lines.flatten()
    if '="' in text:  # how exports keep Excel from turning an id into a number
        cells = pc.replace_substring_regex(cells, r'^="(.*)"$', r"\1")
    usual = np.bincount(widths[widths > 1], minlength=1).argmax()
    open_row = None if text.endswith(("\n", "\r")) else len(widths)
    cut = widths[-1] < usual and np.mean(widths[widths > 1] == usual) > 0.8
    cut |= bool(re.search(rf'{re.escape(separator)}"\d[\d.,]*\Z', text[-40:]))  # within a figure's quotes
    overlong = (np.flatnonzero(widths > usual) + 1).tolist()
    return Grid.of_cells(
        None, rows, places, cells, typed=False, overlong=overlong, cut_row=open_row if cut else None, open_row=open_row
    )


def _find_separator(sample: str) -> str:
    """The one that gives most lines the same number of fields, and then the most fields."""
    lines = re.split(_LINE_END, re.sub(r'"[^"]{0,500}"|(?<=,)\t|\t(?=,)', "", sample))[:300]

    def evenness(separator: str) -> tuple[int, int]:
        counts = Counter(line.count(separator) for line in lines if separator in line)
        return max(((times, count) for count, times in counts.items()), default=(0, 0))

    # Commas also stand inside numbers, so they win only when clearly more even, or far more in number:
    # exports put a tab beside an id to keep it text.
    found = {mark: evenness(mark) for mark in _SEPARATORS}
    # Notes above a short table may have more lines than it, but few marks in each.
    most_fields = max(times * count for times, count in found.values())
    found = {
        mark: (times, count)
        for mark, (times, count) in found.items()
        if times * count * (3 if mark.isascii() else 1) >= most_fields
    }
    most_lines, most_marks = max(found.values())
    return next(mark for mark, (times, count) in found.items() if times >= 0.8 * most_lines and count * 3 >= most_marks)


def _split(text: str, separator: str) -> pa.ListArray:
    if '"' not in text:
        unix = text.replace("\r\n", "\n").replace("\r", "\n")
        return pc.split_pattern(pc.split_pattern(pa.array([unix]), "\n").flatten(), separator)
    with suppress(csv.Error):
        records = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
        lines = _gather(records)
        if not _swallows_rows(lines, separator):
            return lines
    return _gather(_split_line(line, separator) for line in re.split(_LINE_END, text))


def _swallows_rows(lines: pa.ListArray, separator: str) -> bool:
    """Two stray quotes make one field of the lines between them, each with its date and separators."""
    cells = lines.flatten()
    least = max(1, pc.mode(pc.list_value_length(lines))[0]["mode"].as_py() // 2)
    broken = cells.filter(pc.match_substring_regex(cells, r"[\r\n]")).to_pylist()
    inner = (line for cell in broken for line in cell.splitlines()[1:])
    return any(line.count(separator) >= least and re.search(r"\d\W\d|\d{8}|\d\w\d+\w\d", line) for line in inner)


def _split_line(line: str, separator: str) -> list[str]:
    if not line.count('"') % 2:
        with suppress(csv.Error):  # a field past its limit, which is then refused by ours
            return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    return [cell.strip('"') for cell in line.split(separator)]


def _gather(records: Iterator[list[str]]) -> pa.ListArray:
    batches = iter(lambda: list(islice(records, 5000)), [])
    return pa.concat_arrays([pa.array(batch, pa.list_(pa.string())) for batch in batches])
