"""What the depot stands to lose or has yet to pay, and what puts its figures in doubt."""

from collections.abc import Iterator

from grainweek.analysis.leads.scan import Scan, known
from grainweek.facts import ALL, Fact, Lead, Subject


def reading_facts(scan: Scan) -> Iterator[Fact]:
    ledger = scan.figures.engine.ledger
    asked = [error for doubt in ledger.doubts for error in doubt.errors]
    counts = {"doubts": len(ledger.doubts), "uncounted": sum(error not in asked for error in ledger.errors)}
    yield from (Fact("findings", name, ALL, scan.book.period, count, "count") for name, count in counts.items())


def open_doubts(scan: Scan) -> Iterator[Lead]:
    if (doubts := scan.book.get("findings", "doubts")) and doubts.value:
        yield Lead("doubts", 98, ALL, known(doubts=doubts))


def uncounted(scan: Scan) -> Iterator[Lead]:
    if (errors := scan.book.get("findings", "uncounted")) and errors.value:
        yield Lead("uncounted", 84, ALL, known(uncounted=errors))


def most_at_stake(scan: Scan) -> Iterator[Lead]:
    """Stakes are never added up, since two findings may be about one load."""
    book = scan.book
    staked = [each for each in book.findings if each.severity != "note" and (each.stake_money or each.stake_kg)]
    for finding in sorted(staked, key=lambda finding: finding.severity != "serious")[:1]:
        subject = Subject(grain=finding.grain, finding=finding.id)
        facts = known(**{name: book.get("findings", name, subject) for name in ("stake_money", "stake_kg")})
        yield Lead("stake", 86 if finding.severity == "serious" else 42, subject, facts)


def money_owed(scan: Scan) -> Iterator[Lead]:
    """Sellers expect their money within days, so owing more than the period's purchases is the worst."""
    due, paid, owed = (scan.book.get("intake", name, ALL, "cumulative") for name in ("due", "paid", "owed"))
    if due and owed and owed.value > 0:
        periods = owed.value / (scan.book.value("intake", "amount") or owed.value)
        yield Lead("owed", 55 + 30 * min(max(periods, 0), 1), ALL, known(due=due, paid=paid, owed=owed))
