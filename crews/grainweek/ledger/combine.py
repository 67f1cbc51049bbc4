"""Many tables to one ledger, in which nothing counts twice."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd
import pyarrow as pa

from grainweek.ledger.grid import Mask
from grainweek.ledger.overlap import find_overlaps
from grainweek.ledger.parts import FATES, SCHEMA, Part
from grainweek.ledger.sheet.table import row_list
from grainweek.ledger.summaries import counted_after_all, covered_parts
from grainweek.ledger.tickets import COLUMNS, LABELS, Ledger, RowCounts, SheetReading, bin_key
from grainweek.locales import Message
from grainweek.problems import Place, Problem

_MAX_WARNINGS_OF_A_SORT = 20
_MAX_FILES_NAMED = 3


def combine(parts: list[Part]) -> Ledger:
    rows = _one_table(parts)
    parts = [replace(part, rows=None) for part in parts]
    if covered := covered_parts(rows, parts):
        parts = [covered.get(index, part) for index, part in enumerate(parts)]
        rows = rows[~rows["part"].isin(covered)].reset_index(drop=True)
    before = rows["fate"].to_numpy().copy()
    problems = [*counted_after_all(parts), *_date_openings(rows, parts), *find_overlaps(rows, parts)]
    fates = rows["fate"].to_numpy()
    changed = rows.loc[fates != before, ["part", "row", "fate"]].drop_duplicates(["part", "row"])
    for (index, fate), count in Counter(zip(changed["part"], changed["fate"], strict=True)).items():
        parts[index] = replace(parts[index], reading=_recounted(parts[index].reading, FATES[fate], count))

    ledgers = [part for part in parts if part.role != "records" and not part.reading.passed_over]
    priced = [part for part in ledgers if part.reading.columns.keys() & {"price", "amount"}]
    currencies = sorted({part.currency for part in priced or ledgers if part.currency})
    if priced and len(currencies) > 1:
        problems.append(Problem("warning", Message("ledger.warning.currencies", names=currencies)))
    return Ledger(
        tickets=_tickets(rows, fates == 0),
        uncounted=_tickets(rows, np.isin(fates, [FATES.index("void"), FATES.index("rejected")])),
        problems=_bounded([*(problem for part in parts for problem in part.problems), *problems]),
        assumptions=_assumptions(parts),
        sheets=tuple(part.reading for part in parts),
        language="en" if _mostly(ledgers or parts, lambda part: part.language == "en") else "zh",
        currency=currencies[0] if len(currencies) == 1 else None,
        standards="us" if _mostly(ledgers, lambda part: part.reading.weight_unit in ("lb", "bu")) else "cn",
    )


def _mostly(parts: Sequence[Part], holds: Callable[[Part], bool]) -> bool:
    """By the number of rows, among the tables that have headers."""
    return sum((part.reading.rows.read + 1) * (1 if holds(part) else -1) for part in parts if part.language) > 0


def _one_table(parts: Sequence[Part]) -> pd.DataFrame:
    tables = [part.rows for part in parts if part.rows is not None and len(part.rows)]
    rows: pd.DataFrame = pa.concat_tables(tables or [SCHEMA.empty_table()]).to_pandas(split_blocks=True)
    rows["part"] = np.repeat(np.arange(len(parts), dtype=np.int32), [len(part.rows or ()) for part in parts])
    keys, names = pd.factorize(rows["bin"].cat.categories.map(bin_key))
    rows["bin_key"] = pd.Categorical.from_codes(keys[rows["bin"].cat.codes], names)
    return rows


def _date_openings(rows: pd.DataFrame, parts: Sequence[Part]) -> list[Problem]:
    """Balances on a sheet with no dates at all open the whole ledger."""
    undated = (rows["fate"] == 0) & rows["time"].isna()
    if not undated.any():
        return []
    first = rows.loc[rows["fate"] == 0, "time"].min()
    if pd.isna(first):
        rows["fate"] = rows["fate"].mask(undated, FATES.index("rejected"))
        places = [
            replace(parts[part].reading.place, row=row)
            for part, row in rows.loc[undated, ["part", "row"]].to_numpy().tolist()
        ]
        return [Problem("error", Message("ledger.row.undated_opening"), place) for place in places]
    rows["time"] = rows["time"].mask(undated, first.normalize())
    return [
        Problem(
            "warning",
            Message("ledger.warning.opening_dated", day=first.date(), rows=row_list(own.to_numpy())),
            parts[int(str(part))].reading.place,
        )
        for part, own in rows.loc[undated].groupby("part")["row"]
    ]


def _recounted(reading: SheetReading, fate: str, count: int) -> SheetReading:
    if fate == "rejected":
        return replace(reading, rows=reading.rows + RowCounts(-count, 0, count))
    skipped = (*reading.skipped, (Message(f"ledger.skipped.{fate}"), count))
    return replace(reading, rows=reading.rows + RowCounts(-count, count, 0), skipped=skipped)


def _tickets(rows: pd.DataFrame, keep: Mask) -> pd.DataFrame:
    tickets = rows[list(COLUMNS)] if keep.all() else rows.loc[keep, list(COLUMNS)].reset_index(drop=True)
    for name in LABELS:
        column = tickets[name].cat
        used = column.categories[np.bincount(column.codes, minlength=len(column.categories)) > 0]
        tickets[name] = column.set_categories(used.astype("str").sort_values())
    return tickets.astype({"number": "str"})


def _bounded(problems: Sequence[Problem]) -> tuple[Problem, ...]:
    """A year of daily sheets may have the same warning on each."""
    seen = Counter[str]()
    kept = []
    for problem in problems:
        seen[problem.message.key] += problem.severity == "warning"
        if seen[problem.message.key] <= _MAX_WARNINGS_OF_A_SORT:
            kept.append(problem)
    if len(kept) < len(problems):
        kept.append(Problem("warning", Message("ledger.warning.more", count=len(problems) - len(kept))))
    return tuple(kept)


def _assumptions(parts: Sequence[Part]) -> tuple[Message, ...]:
    """Each once, with the files that it holds for."""
    files: dict[Message, dict[str, None]] = defaultdict(dict)
    for part in parts:
        for assumption in part.assumptions:
            files[assumption][part.reading.place.file] = None
    return tuple(Message("common.at_place", place=_named(list(names)), text=text) for text, names in files.items())


def _named(files: list[str]) -> Message | list[Place]:
    if len(files) <= _MAX_FILES_NAMED:
        return [Place(file) for file in files]
    return Message("ledger.many_files", first=files[0], count=len(files))
