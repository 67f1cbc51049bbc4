"""Whole tables that restate others: summaries, copies and hidden drafts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from grainweek.grains import UNSPECIFIED
from grainweek.ledger.grid import Floats
from grainweek.ledger.parts import Part
from grainweek.ledger.tickets import RowCounts
from grainweek.locales import Message
from grainweek.problems import Problem
from grainweek.units import Quantity


def covered_parts(rows: pd.DataFrame, parts: Sequence[Part]) -> dict[int, Part]:
    """The tables that only restate others, each as it is then to be listed."""
    roles = np.array([part.role for part in parts])
    files = np.array([part.reading.place.file for part in parts])
    tables = Counter(part.reading.place.file for part in parts if part.reading.rows.counted)
    suspects = [
        index
        for index, part in enumerate(parts)
        if part.role in ("summary", "hidden") or (_is_bare(part) and tables[files[index]] > 1)
    ]
    covered: dict[int, Part] = {}
    if not suspects:
        return covered
    live = rows[rows["fate"] == 0]
    keys = ["part", live["time"].dt.normalize(), "kind", "grain", "site", "bin_key"]
    days = live.groupby(keys, observed=True)["net_kg"].sum().reset_index()
    groups = np.bincount(days["part"], minlength=len(parts))

    def first_to_go(index: int) -> tuple[bool, bool, int, int]:
        """Of two tables that say the same, the one in less detail; then the one that gathers the others."""
        counted = parts[index].reading.rows.counted
        return parts[index].role == "tickets", counted > groups[index], -counted, -index

    for index in sorted(suspects, key=first_to_go):
        part = parts[index]
        peers = (
            np.isin(roles, ["tickets", "hidden"])
            if part.role == "summary"
            else (roles == "tickets") & (files == files[index])
        )
        peers[[index, *covered]] = False
        if listed := _restated(part, days[days["part"] == index], days[peers[days["part"]]]):
            covered[index] = listed
    return covered


def _restated(part: Part, own: pd.DataFrame, others: pd.DataFrame) -> Part | None:
    if others.empty:
        return None
    if own.empty:  # a summary that could not be read is no loss
        return _passed_over(part, "summary") if part.role == "summary" else None
    if not others["time"].isin(own["time"]).any():
        return None
    theirs, ours = _same_days(own, others)
    agreeing = np.abs(theirs - ours) <= 5
    if part.role == "hidden":
        return _passed_over(part, "hidden", "hidden_copy") if ours.any() else None
    if not (ours.any() if part.role == "summary" else ours.all() and agreeing.mean() > 0.5):
        return None
    if agreeing.all():
        return _passed_over(part, "summary") if part.role == "summary" else _passed_over(part, "repeats", "repeats")
    totals = {"theirs": theirs.sum(), "ours": ours.sum()}
    weights = {name: Quantity(float(kg), "kg", weighed=True) for name, kg in totals.items()}
    return _passed_over(part, "summary", "summary_differs", **weights)


def _is_bare(part: Part) -> bool:
    return part.role == "tickets" and part.reading.rows.counted > 1 and "number" not in part.reading.columns


def _same_days(own: pd.DataFrame, others: pd.DataFrame) -> tuple[Floats, Floats]:
    """A table's daily weights, and other tables' for the same days, in as much detail as both give."""
    given = [
        name
        for name in ("grain", "site", "bin_key")
        if not any(frame[name].isin(["", UNSPECIFIED]).all() for frame in (own, others))
    ]
    theirs, ours = (frame.groupby(["time", "kind", *given], observed=True)["net_kg"].sum() for frame in (own, others))
    return theirs.to_numpy(), ours.reindex(theirs.index).fillna(0).to_numpy()


def _passed_over(part: Part, reason: str, warning: str | None = None, **values: object) -> Part:
    why = Message(f"ledger.passed_over.{reason}")
    read = part.reading.rows.read
    reading = replace(part.reading, passed_over=why, rows=RowCounts(skipped=read), skipped=((why, read),))
    problems = [Problem("warning", Message(f"ledger.warning.{warning}", **values), reading.place)] if warning else []
    return Part(reading, problems=tuple(problems))


def counted_after_all(parts: Sequence[Part]) -> list[Problem]:
    """Warnings for the summaries and hidden sheets that nothing covered."""
    doubtful = (part for part in parts if part.role in ("summary", "hidden") and part.reading.rows.counted)
    return [Problem("warning", Message(f"ledger.warning.{part.role}_counted"), part.reading.place) for part in doubtful]
