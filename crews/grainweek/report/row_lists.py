"""The rows behind a page's figures, and the tickets that it can show for them, within the page's size."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import numpy as np
import numpy.typing as npt
import pandas as pd

from grainweek.analysis import Analysis
from grainweek.analysis.coded import groups_alike
from grainweek.analysis.sources import Behind
from grainweek.problems import Place
from grainweek.report.ticket_sheet import ticket_cells
from grainweek.wording import Wording

Keys = npt.NDArray[np.int64]

# A range takes at most 17 bytes and a ticket about 130, so these keep a page under 2 MB.
MOST_RANGES = 50_000
MOST_TICKETS = 4_000
_SHARE_OF_THE_TEXT = 0.6  # tables have far more figures than the text, and must not crowd its rows out
_ROWS_A_SHEET = 2**32


@dataclass(frozen=True)
class _Runs:
    count: int
    firsts: Keys
    lasts: Keys


class RowLists:
    """A row is known by one number, made of its sheet and its place there. Figures with the same rows share a list."""

    def __init__(self, analysis: Analysis, words: Wording) -> None:
        self._analysis, self._words = analysis, words
        self._sheets: dict[tuple[str, str], int] = {}
        self._keys = self._keys_of(analysis.figures.table)
        self._numbers: dict[int, int] = {}
        self._lists: list[_Runs] = []
        self._of_text: set[int] = set()
        self._of_findings: list[Keys] = []

    def add(self, sources: Sequence[Behind], places: Sequence[Place], in_table: bool) -> int:
        """The number of the list that holds these rows."""
        named = [self._sheet(each.file, each.sheet or "") + each.row for each in places if each.row]
        parts = [self._keys[each.tickets] for each in sources]
        parts += [self._keys_of(rows) for each in sources for rows in each.others]
        keys = np.sort(np.concatenate([np.array(named, dtype=np.int64), *parts]), kind="stable")
        breaks = np.flatnonzero(np.diff(keys) > 1)
        firsts, lasts = np.append(keys[:1], keys[breaks + 1]), np.append(keys[breaks], keys[-1:])
        number = self._numbers.setdefault(hash((firsts.tobytes(), lasts.tobytes())), len(self._lists))
        if number == len(self._lists):
            self._lists.append(_Runs(int((lasts - firsts + 1).sum()), firsts[:MOST_RANGES], lasts[:MOST_RANGES]))
        if not in_table:
            self._of_text.add(number)
        if named:
            self._of_findings.append(np.unique(keys)[:20])
        return number

    def data(self) -> dict[str, Any]:
        shares = self._shares(self._of_text, int(_SHARE_OF_THE_TEXT * MOST_RANGES))
        shares |= self._shares(set(range(len(self._lists))) - self._of_text, MOST_RANGES - sum(shares.values()))
        return {
            "rows": [self._packed(runs, shares[at]) for at, runs in enumerate(self._lists)],
            "places": [self._words.text(Place(file, sheet or None)) for file, sheet in self._sheets],
            **self._tickets(),
        }

    def _sheet(self, file: str, sheet: str) -> int:
        return self._sheets.setdefault((file, sheet), len(self._sheets)) * _ROWS_A_SHEET

    def _keys_of(self, rows: pd.DataFrame) -> Keys:
        groups, firsts = groups_alike(places := rows[["file", "sheet"]])
        sheets = np.array([self._sheet(*place) for place in places.take(firsts).to_numpy().tolist()], dtype=np.int64)
        return sheets[groups] + rows["row"].to_numpy(np.int64)

    def _shares(self, numbers: Iterable[int], room: int) -> dict[int, int]:
        """The short lists go in whole, and the long ones share what room is left."""
        ordered, shares = sorted(numbers, key=lambda at: len(self._lists[at].firsts)), {}
        for done, at in enumerate(ordered):
            shares[at] = min(len(self._lists[at].firsts), room // (len(ordered) - done))
            room -= shares[at]
        return shares

    def _packed(self, runs: _Runs, most: int) -> dict[str, Any]:
        say, firsts, lasts = self._words.say, runs.firsts[:most], runs.lasts[:most]
        left_off = runs.count - int((lasts - firsts + 1).sum())
        ends = zip(*(each.tolist() for each in (*np.divmod(firsts, _ROWS_A_SHEET), lasts % _ROWS_A_SHEET)), strict=True)
        return {
            "count": say("report.proof.count", count=runs.count, rows=f"{runs.count:,}") if runs.count else "",
            "sheets": [
                [sheet, ", ".join(f"{first}-{last}" if last > first else str(first) for _, first, last in own)]
                for sheet, own in groupby(ends, key=lambda end: end[0])
            ],
            "more": say("report.more_rows", count=f"{left_off:,}") if left_off else "",
        }

    def _tickets(self) -> dict[str, Any]:
        """Those of the findings, then the period's, then the latest before it. Never a name or a plate."""
        table, period = self._analysis.figures.table, self._analysis.period
        age = (np.datetime64(period.end) - table["day"].to_numpy()).astype("timedelta64[D]").astype(np.int64)
        flagged = np.isin(self._keys, np.concatenate([self._keys[:0], *self._of_findings]))
        wanted = np.flatnonzero((age >= 0) | flagged)
        chosen = np.sort(wanted[np.argsort(np.where(flagged, -1, age)[wanted], kind="stable")[:MOST_TICKETS]])
        columns, rows = ticket_cells(table.take(chosen), self._words)
        places = zip(*(each.tolist() for each in np.divmod(self._keys[chosen], _ROWS_A_SHEET)), strict=True)
        return {"columns": columns, "tickets": [[*place, *row] for place, row in zip(places, rows, strict=True)]}
