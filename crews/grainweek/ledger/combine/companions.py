"""Lab results, settlements and payments, joined to their tickets. What does not join is listed."""

from dataclasses import replace

import pandas as pd

from grainweek.lab_tests import LAB_TESTS
from grainweek.ledger.combine.links import by_number, by_sums, by_visit
from grainweek.ledger.combine.paid_so_far import rises, ticket_versions
from grainweek.ledger.combine.payments import (
    listed_payments,
    of_purchases,
    once_each,
    sites_with_no_record,
    tables_that_record,
    unrecorded_purchases,
)
from grainweek.ledger.combine.roles import COMPANIONS, set_aside, without_ticket_faults
from grainweek.ledger.combine.settlements import in_force, settled_lines, totals
from grainweek.ledger.combine.tables import Tables
from grainweek.locales import Message
from grainweek.problems import Problem

_TESTS = ["grade", *(test.column for test in LAB_TESTS)]


def hold_companions(tables: Tables) -> Tables:
    """Until they are joined, their rows are no loads."""
    for index in tables.with_role(*COMPANIONS):
        part = tables.parts[index]
        tables = tables.with_part(index, without_ticket_faults(part, part.role))
    rows = tables.in_parts(tables.with_role(*COMPANIONS)) & tables.are("counted", "rejected")
    return tables.fated(rows, "unjoined")


def join_companions(tables: Tables) -> Tables:
    trade = tables.live & tables.rows["kind"].isin(["intake", "outbound"]).to_numpy()
    recording = tables_that_record(tables)
    listed, settled = list[pd.DataFrame](), list[pd.DataFrame]()
    so_far: pd.DataFrame | None = None
    # A later export is joined last, and so has the last word.
    for index in sorted(tables.with_role(*COMPANIONS), key=lambda index: tables.parts[index].traits.exported):
        part, own, tickets = tables.parts[index], tables.of_part(index, "unjoined"), tables.rows[trade]
        if own.empty:
            continue
        pairs, column = by_number(tables, index, own, tickets)
        blank = _blank(tables, index, own, column)
        if part.role == "payments":
            lines = listed_payments(own, tickets, pairs, blank)
            joined = lines.index.to_numpy()
        else:
            rest = (by_visit if part.role == "lab" else by_sums)(own[blank & ~own.index.isin(pairs["line"])], tickets)
            pairs = pd.concat([pairs[["line", "ticket"]], rest])
            paired = own.loc[pairs["line"]].set_axis(pd.Index(pairs["ticket"], name="ticket"))
            if part.role == "settlement":
                new = settled_lines(paired, pairs, net := tables.rows["net_kg"])
                so_far = new if so_far is None else in_force(so_far, new, net)
            tables = _join(tables, index, paired, so_far if part.role == "settlement" else None)
            joined = pairs["line"].unique()
            lines = of_purchases(own, tickets, pairs)
        if len(joined) and (part.role == "payments" or part.has("paid", "paid_date")):
            (listed if part.role == "payments" else settled).append(lines)
            recording.append(index)
        if part.role != "payments" and len(joined) > len(own) / 2:  # so it was rightly taken for what it is
            tables = tables.with_part(index, replace(part, doubts=tuple(d for d in part.doubts if d.id != "role")))
        tables = _account(tables.fated(joined, "joined"), index, len(joined) > 0)
    return _with_payments(tables, recording, listed, settled) if recording else tables


def _with_payments(
    tables: Tables, recording: list[int], listed: list[pd.DataFrame], settled: list[pd.DataFrame]
) -> Tables:
    sources = [listed]
    for lines in (settled, [ticket_versions(tables)]):
        paid, fallen = rises(tables, pd.concat(lines)) if lines else (pd.DataFrame(), pd.RangeIndex(0))
        tables = tables.warning(fallen, "paid_less")
        sources.append([paid])
    payments, added = once_each(*sources)
    unrecorded = sites_with_no_record(tables, recording)
    told = [Problem("warning", Message("ledger.warning.no_payments", sites=unrecorded))] if unrecorded else []
    if not (listed or settled) and len(silent := unrecorded_purchases(tables, recording, unrecorded)):
        told.append(Problem("warning", Message("ledger.warning.no_paid_column", files=sorted({*silent["file"]}))))
        unrecorded = tuple(sorted({*unrecorded, *silent["site"]}))
    tables = replace(tables, payments=payments, sites_without_payments=unrecorded, problems=(*tables.problems, *told))
    return tables.warning(added, "paid_twice")


def _blank(tables: Tables, index: int, own: pd.DataFrame, column: str) -> "pd.Series[bool]":
    """The rows that name no ticket. One that names a ticket which is not there is not given to another."""
    if not column:
        return pd.Series(True, own.index)
    texts = own["number"] if column == "number" else tables.other_columns(index).loc[own.index, column]
    return ~texts.astype("str").str.contains(r"\d{3}")


def _account(tables: Tables, index: int, any_joined: bool) -> Tables:
    part = tables.parts[index]
    is_asked = any(doubt.id == "role" for doubt in part.doubts)
    if any_joined or is_asked or part.own.role or part.traits.leaning == part.role:
        return tables.warning(tables.of_part(index, "unjoined").index, f"unjoined.{part.role}")
    unrelated = part.planned(Message("ledger.evidence.role.not_tickets"), role="ignore")
    return set_aside(tables.with_part(index, unrelated), index, "not_tickets")


def _join(tables: Tables, index: int, lines: pd.DataFrame, settled: pd.DataFrame | None) -> Tables:
    rows, place = tables.rows, tables.parts[index].place
    values = lines[_TESTS].groupby("ticket").last()
    if settled is not None:
        values = values.join(totals(settled)).join(lines["price"].groupby("ticket").last())
        values["deduction_kg"] = rows["net_kg"].reindex(values.index) - values["settled_kg"]
    changed, sources = {}, []
    for name in values.dropna(axis=1, how="all"):
        given = values[name].dropna()
        changed[str(name)] = given.reindex(rows.index).fillna(rows[name])
        standing = lines["row"][lines.index.isin(given.index)].reset_index().drop_duplicates()
        sources.append(standing.assign(column=str(name), file=place.file, sheet=place.sheet or ""))
    return replace(tables, rows=rows.assign(**changed), joined=(*tables.joined, *sources))
