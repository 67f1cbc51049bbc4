"""Leads: what a director would want to know of a period, found by code and ranked.

To add one, write a function that yields `Lead`s, list it in `FINDERS`, and word it in prose/leads.py.
A weight runs from 0 to 100: above 80 for what needs a decision or puts the figures in doubt, about 60 for news,
and under 40 for what is only worth knowing.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from grainweek.analysis.leads import exposure, history, moves, outlook, sellers
from grainweek.analysis.leads.scan import Scan
from grainweek.facts import Fact, Lead

__all__ = ["Scan", "add_leads"]

# These add their facts to the book, so that a text may state one whether or not it made a lead.
DERIVED: list[Callable[[Scan], Iterable[Fact]]] = [
    history.records_and_runs,
    sellers.seller_facts,
    moves.change_shares,
    outlook.days_to_full,
    outlook.days_to_plan,
    exposure.reading_facts,
]

FINDERS: list[Callable[[Scan], Iterable[Lead]]] = [
    exposure.open_doubts,
    exposure.uncounted,
    exposure.most_at_stake,
    exposure.money_owed,
    outlook.filling_bins,
    outlook.plan_pace,
    moves.drivers,
    moves.volumes,
    moves.prices,
    moves.moistures,
    moves.peak_day,
    sellers.reliance,
    sellers.price_gaps,
]

_MOST_OF_A_KIND = 3
_REPEAT_DISCOUNT = 0.75


def add_leads(scan: Scan) -> None:
    """Give the scan's book its leads, and the facts that they rest on."""
    book = scan.book
    if not book.covered:
        return
    for derive in DERIVED:
        book.add(list(derive(scan)))
    found = sorted((lead for find in FINDERS for lead in find(scan)), key=lambda lead: -lead.weight)
    book.leads = tuple(lead for _, lead in sorted(_varied(found), key=lambda pair: -pair[0]))


def _varied(found: list[Lead]) -> Iterator[tuple[float, Lead]]:
    """A second bin or price is less news than the first, and must not crowd out another kind."""
    seen: Counter[str] = Counter()
    for lead in found:
        if seen[lead.kind] < _MOST_OF_A_KIND:
            yield lead.weight * _REPEAT_DISCOUNT ** seen[lead.kind], lead
        seen[lead.kind] += 1
