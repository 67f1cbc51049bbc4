"""A table that reads as tickets may only speak of other tables' tickets. Their numbers and weights show it."""

from dataclasses import replace
from itertools import product

import pandas as pd

from grainweek.grains import are_unlike, known_grain
from grainweek.lab_tests import LAB_TESTS
from grainweek.ledger.combine.links import by_number, by_sums, name_keys
from grainweek.ledger.combine.tables import Tables, at_sites_of
from grainweek.ledger.doubts import choice
from grainweek.ledger.parts import Part
from grainweek.ledger.plan import Role
from grainweek.locales import Message

COMPANIONS: tuple[Role, ...] = ("lab", "settlement", "payments")
_SCALE = ("tare", "second_weighing")
# No truck or wagon carries this. A row that does, beside tickets of the same days, is a stock or a sum.
_HEAVY_KG = 120_000
_STILL_ASKED = {
    "lab": ("role", "word", "struck_rows"),
    "settlement": ("role", "word", "struck_rows", "unit"),
    "payments": ("role", "word", "struck_rows", "date_order", "year", "blank_day"),
}
_SETTLED_WITHIN = pd.Timedelta(days=30)


def tell_roles(tables: Tables) -> Tables:
    books = [index for index in tables.with_role("tickets") if not tables.parts[index].traits.from_records]
    strengths = {index: _strength(tables.parts[index]) for index in books}
    for index in sorted(books, key=strengths.__getitem__):
        part = tables.parts[index]
        stronger = [other for other in books if strengths[other] > strengths[index]]
        if stronger and not part.own.role:
            trade = tables.rows["kind"].isin(["intake", "outbound"]).to_numpy()
            tables = _judge(tables, index, tables.rows[tables.live & trade & tables.in_parts(stronger)])
            strengths[index] = _strength(tables.parts[index])
    return tables


def _strength(part: Part) -> tuple[bool, ...]:
    """How sure it is that a table's rows are weighings."""
    leans = part.traits.leaning in COMPANIONS or (part.traits.leaning == "ignore" and not part.has(*_SCALE))
    return part.reading.rows.counted > 0, not leans, part.has(*_SCALE), part.has("vehicle"), part.has("number")


def _judge(tables: Tables, index: int, tickets: pd.DataFrame) -> Tables:
    part, own = tables.parts[index], tables.of_part(index, "counted", "rejected")
    own = own[own["kind"].isin(["intake", "outbound"])]
    tickets = at_sites_of(own, tickets)
    if own.empty or tickets.empty:
        return tables
    pairs, column = by_number(tables, index, own, tickets)
    other_grain = pairs.empty and _is_of_other_grain(own, tickets)
    if part.traits.leans_weakly and pairs.empty and (other_grain or _are_other_loads(part, own, tickets)):
        part = replace(part, traits=replace(part.traits, leaning=None))
        tables = tables.with_part(index, part)
    leaning, role = part.traits.leaning if part.traits.leaning in COMPANIONS else None, _companion_role(part)
    share = pairs["line"].nunique() / len(own)
    # Another export of the same tickets has them on the same days with the same weights, and may have more.
    is_export = (
        column == "number" and ((pairs["day_gap"] == 0) & (pairs["net_kg"] == pairs["net_kg_ticket"])).mean() > 0.5
    )
    if (leaning and share > 0) or (share >= 0.5 and not is_export):
        return as_companion(tables, index, role, "by_numbers")
    if is_export or (part.has(*_SCALE, "vehicle") and not leaning):
        return tables
    summed = 0 if role == "lab" or other_grain else by_sums(own, tickets)["line"].nunique()
    if summed >= max(0.6 * len(own), min(2, len(own))):
        # Rows that are single loads and add nothing are another export, and are matched one by one.
        repeats_loads = role == "summary" and own["net_kg"].isin(tickets["net_kg"]).mean() > 0.9
        return tables if repeats_loads else as_companion(tables, index, role, "by_sums")
    return _doubt(tables, index, own, tickets)


def _is_of_other_grain(own: pd.DataFrame, tickets: pd.DataFrame) -> bool:
    """The same sellers bring wheat and maize in like loads. A name that we do not know may be a variety of either."""
    pairs = product(own["grain"].unique(), tickets["grain"].unique())
    return all(known_grain(mine) and known_grain(theirs) and are_unlike(mine, theirs) for mine, theirs in pairs)


def _are_other_loads(part: Part, own: pd.DataFrame, tickets: pd.DataFrame) -> bool:
    """Rows that go the other way are, and so are numbered ones, unless their trucks are the tickets' on those days."""
    mine, theirs = (each.loc[each["vehicle"] != "", ["day", "vehicle"]] for each in (own, tickets))
    same_visits = len(mine.merge(theirs.drop_duplicates())) > len(own) / 2
    return not own["kind"].isin(tickets["kind"]).any() or (part.has("number") and not same_visits)


def _companion_role(part: Part) -> Role:
    if part.traits.leaning in COMPANIONS:
        return part.traits.leaning
    if part.has("amount", "price", "settled"):
        return "settlement"
    return "lab" if part.has("grade", "factor", *(test.field for test in LAB_TESTS)) else "summary"


def _doubt(tables: Tables, index: int, own: pd.DataFrame, tickets: pd.DataFrame) -> Tables:
    """Nothing ties the table to the tickets. It is asked about only if it lies beside them and is unlike loads."""
    part = tables.parts[index]
    last = tickets["day"].max() + (_SETTLED_WITHIN if part.traits.leaning in COMPANIONS else pd.Timedelta(0))
    if part.has(*_SCALE) or not part.reading.rows.counted or not own["day"].between(tickets["day"].min(), last).any():
        return tables
    same_days = tickets[tickets["kind"].isin(own["kind"])]
    sellers = set() if _is_of_other_grain(own, tickets) else set(name_keys(same_days["party"])) - {""}
    pays_them = part.has("amount") and not part.has("number") and name_keys(own["party"]).isin(sellers).mean() > 0.8
    heavy = own["net_kg"].abs().median() > max(_HEAVY_KG, 3 * tickets["net_kg"].max())
    leans = part.traits.leaning in (*COMPANIONS, "ignore")
    if not (leans or pays_them or (heavy and len(same_days)) or part.traits.unexplained):
        return tables
    other: Role = _companion_role(part) if pays_them or part.traits.leaning in COMPANIONS else "ignore"
    choices = [choice(role, f"role.{role}", {"role": role}) for role in dict.fromkeys((other, "tickets", "ignore"))]
    assumed = other if leans or pays_them or heavy else "tickets"
    tables = tables if assumed == "tickets" else as_companion(tables, index, assumed, "beside_tickets")
    return tables.asking(index, "role", choices, assumed, own["row"])


def as_companion(tables: Tables, index: int, role: Role, why: str) -> Tables:
    part = without_ticket_faults(tables.parts[index].planned(Message(f"ledger.evidence.role.{why}"), role=role), role)
    tables = tables.with_part(index, part)
    if role in COMPANIONS:
        return tables
    return set_aside(tables, index, "summary" if role == "summary" else "not_tickets")


def without_ticket_faults(part: Part, role: Role) -> Part:
    """What would have mattered only if its rows were loads."""
    doubts = tuple(doubt for doubt in part.doubts if doubt.id.partition(":")[0] in _STILL_ASKED.get(role, ()))
    warnings = tuple(problem for problem in part.problems if problem.severity == "warning" and role in COMPANIONS)
    return replace(part, problems=warnings, assumptions=part.assumptions if role == "settlement" else (), doubts=doubts)


def set_aside(tables: Tables, index: int, reason: str) -> Tables:
    part = tables.parts[index]
    reading = replace(part.reading, passed_over=Message(f"ledger.passed_over.{reason}"))
    quiet = replace(part, reading=reading, problems=(), assumptions=(), doubts=())
    return tables.with_part(index, quiet).fated(tables.in_parts([index]), "restated")
