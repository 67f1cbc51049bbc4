"""Many tables to one ledger, in which nothing counts twice."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from grainweek.ledger.combine.companions import hold_companions, join_companions
from grainweek.ledger.combine.copies import drop_copies
from grainweek.ledger.combine.corrections import apply_corrections
from grainweek.ledger.combine.hauls import find_hauls
from grainweek.ledger.combine.questions import gather_doubts
from grainweek.ledger.combine.roles import tell_roles
from grainweek.ledger.combine.sites import place_at_sites
from grainweek.ledger.combine.summaries import drop_restatements, use_stock_cards
from grainweek.ledger.combine.tables import Tables, as_texts
from grainweek.ledger.grid import Mask
from grainweek.ledger.parts import FATES, OTHER, UNCOUNTED_FATES, Part
from grainweek.ledger.tickets import COLUMNS, LABELS, Ledger, in_use
from grainweek.locales import Message
from grainweek.problems import Place, Problem

_MAX_WARNINGS_OF_A_SORT = 20
_MAX_FILES_NAMED = 3
_JOINED = ["ticket", "column", "file", "sheet", "row"]
_AMERICAN_UNITS = ("lb", "bu", "short_ton", "cwt")


def _date_openings(tables: Tables) -> Tables:
    """Balances on a sheet with no dates at all open the whole ledger."""
    rows = tables.rows
    undated = tables.live & rows["time"].isna().to_numpy()
    if not undated.any():
        return tables
    first = rows.loc[tables.live, "day"].min()
    if pd.isna(first):
        places = (
            replace(tables.parts[part].place, row=row)
            for part, row in rows.loc[undated, ["part", "row"]].to_numpy().tolist()
        )
        errors = (Problem("error", Message("ledger.row.undated_opening"), place) for place in places)
        return replace(tables.fated(undated, "rejected"), problems=(*tables.problems, *errors))
    dated = rows.assign(time=rows["time"].mask(undated, first), day=rows["day"].mask(undated, first))
    return replace(tables, rows=dated).warning(undated, "opening_dated", day=first.date())


STEPS = (
    place_at_sites,
    tell_roles,
    hold_companions,
    drop_restatements,
    use_stock_cards,
    _date_openings,
    drop_copies,
    apply_corrections,
    find_hauls,
    join_companions,
)


def combine(read: Sequence[Part]) -> Ledger:
    tables = before = Tables.of(read)
    for step in STEPS:
        tables = step(tables)
    live = tables.live
    parts = _recounted(before, tables)
    if not (live & tables.rows["kind"].isin(["intake", "outbound"]).to_numpy()).any() and not any(
        part.doubts for part in parts
    ):
        parts = [replace(part, doubts=part.last_resort, problems=()) if part.last_resort else part for part in parts]
    doubts = gather_doubts(parts)
    problems = [
        *(error for doubt in doubts for error in doubt.errors),
        *(each for part in parts for each in part.problems),
    ]

    ledgers = [part for part in parts if not part.traits.from_records and not part.reading.passed_over]
    priced = [part for part in ledgers if part.has("price", "amount") and part.role != "payments"]
    currencies = sorted({currency for part in priced or ledgers if (currency := part.reading.plan.currency)})
    if priced and len(currencies) > 1:
        problems.append(Problem("warning", Message("ledger.warning.currencies", names=currencies)))
    return Ledger(
        tickets=_tickets(tables.rows, live),
        uncounted=_tickets(tables.rows, tables.are(*UNCOUNTED_FATES) & tables.in_parts(tables.with_role("tickets"))),
        problems=_bounded([*problems, *tables.problems]),
        assumptions=_assumptions(parts),
        corrections=tables.corrections,
        sheets=tuple(part.reading for part in parts),
        language="en" if _mostly(ledgers or parts, lambda part: part.language == "en") else "zh",
        currency=currencies[0] if len(currencies) == 1 else None,
        standards="us" if _mostly(ledgers, lambda part: part.reading.weight_unit in _AMERICAN_UNITS) else "cn",
        doubts=tuple(doubts),
        other_columns=_other_columns(tables, live),
        payments=tables.payments,
        sites_without_payments=tables.sites_without_payments,
        joined=_joined(tables, live),
    )


def _mostly(parts: Sequence[Part], holds: Callable[[Part], bool]) -> bool:
    """By the number of loads, among the tables that have headers."""
    return sum((part.reading.rows.counted + 1) * (1 if holds(part) else -1) for part in parts if part.language) > 0


def _recounted(before: Tables, after: Tables) -> list[Part]:
    """Each table's account of its rows, after what the other tables showed."""
    parts = list(after.parts)
    changed = before.rows["fate"].to_numpy() != after.rows["fate"].to_numpy()
    if not changed.any():
        return parts
    rows = after.rows[["part", "row", "fate"]].assign(was=before.rows["fate"])
    lines = rows[after.in_parts(rows["part"][changed].unique())].groupby(["part", "row"]).min().reset_index()
    moved = lines.loc[lines["was"] != lines["fate"], ["part", "was", "fate"]].value_counts().reset_index()
    for index, was, fate, count in moved.to_numpy().tolist():
        fates = Counter(parts[index].reading.fates)
        fates.update({FATES[was]: -count, FATES[fate]: count})
        parts[index] = replace(parts[index], reading=replace(parts[index].reading, fates=dict(+fates)))
    return parts


def _tickets(rows: pd.DataFrame, keep: Mask) -> pd.DataFrame:
    # Column by column, since `loc` would first copy them all into one block.
    kept = np.flatnonzero(keep)
    columns: dict[str, Any] = {name: rows[name].array.take(kept) for name in COLUMNS}
    return pd.DataFrame(columns | {name: in_use(columns[name]) for name in LABELS}, copy=False)


def _other_columns(tables: Tables, live: Mask) -> pd.DataFrame:
    pieces = []
    for index, part in enumerate(tables.parts):
        own = live[tables.starts[index] : tables.starts[index + 1]]
        if part.rows is not None and own.any():
            names = [name for name in part.rows.column_names if name.startswith(OTHER)]
            pieces.append(part.rows.select(["fate", *names]).filter(own))
    if not pieces:
        return pd.DataFrame()
    columns = pa.concat_tables(pieces, promote_options="default").drop_columns("fate")
    frame = as_texts(columns).rename(columns=lambda name: name.removeprefix(OTHER))
    return frame.reindex(pd.RangeIndex(int(live.sum())))


def _joined(tables: Tables, live: Mask) -> pd.DataFrame:
    """Of two tables that gave one value, the later stands."""
    if not tables.joined:
        return pd.DataFrame(columns=_JOINED)
    joined = pd.concat([each.assign(turn=turn) for turn, each in enumerate(tables.joined)], ignore_index=True)
    joined = joined[joined["turn"] == joined.groupby(["ticket", "column"])["turn"].transform("max")]
    positions = (np.cumsum(live) - 1)[joined["ticket"]]
    return joined.assign(ticket=positions)[_JOINED].reset_index(drop=True)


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
            files[assumption][part.place.file] = None
    return tuple(Message("common.at_place", place=named_files(list(names)), text=text) for text, names in files.items())


def named_files(files: Sequence[str]) -> Message | list[Place]:
    if len(files) <= _MAX_FILES_NAMED:
        return [Place(file) for file in files]
    return Message("ledger.many_files", first=files[0], count=len(files))
