"""Every check, in one list. To add one, write a function, list it here and word it in locales/*/findings.yaml."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import pandas as pd

from grainweek.analysis.checks import flow, needs, quality, stock, ticket, vehicle
from grainweek.analysis.checks.scope import Scope
from grainweek.analysis.figures import Figures
from grainweek.analysis.impossible import uncleared
from grainweek.facts import FactBook, Finding
from grainweek.locales import Message
from grainweek.problems import Place


@dataclass(frozen=True)
class Check:
    """A finding is dropped when a check that it `follows_from` has flagged its rows: one cause, one finding.

    Where a check `proves` a difference, and is not just a lead, a large stake makes the finding serious.
    """

    find: Callable[[Scope], Iterator[Finding]]
    needs: str = ""
    follows_from: str = ""
    proves: bool = False

    @property
    def rule(self) -> str:
        return self.find.__name__


CHECKS = (
    Check(ticket.impossible_weight),
    Check(ticket.unusual_weight, follows_from="impossible_weight"),
    Check(ticket.net_mismatch, "gross tare", follows_from="impossible_weight", proves=True),
    Check(ticket.amount_mismatch, "price amount", follows_from="impossible_weight net_mismatch", proves=True),
    Check(ticket.duplicate_number, "number"),
    Check(ticket.number_gap, "number"),
    Check(ticket.stray_date),
    Check(vehicle.tare_drift, "vehicle tare", follows_from="impossible_weight net_mismatch", proves=True),
    Check(vehicle.repeated_weighing, "vehicle gross tare", follows_from="duplicate_number"),
    Check(vehicle.quick_return, "vehicle time", follows_from="duplicate_number repeated_weighing"),
    Check(vehicle.off_hours, "hours time", follows_from="stray_date"),
    Check(quality.moisture_outlier, "moisture"),
    Check(quality.impurity_outlier, "impurity"),
    Check(quality.wet_harvest, "moisture"),
    Check(quality.grade_mismatch, "grade grade_test"),
    Check(quality.price_outlier, "grain price", follows_from="amount_mismatch grade_mismatch moisture_outlier"),
    Check(quality.contaminant, "contaminant"),
    Check(
        quality.deduction_mismatch,
        "deduction_rule settled moisture",
        follows_from="impossible_weight net_mismatch moisture_outlier impurity_outlier",
        proves=True,
    ),
    Check(flow.unusual_volume, "history"),
    Check(flow.wrong_bin, "grain bin"),
    Check(flow.round_trip, "party outbound"),
    Check(stock.negative_stock, "opening"),
    Check(stock.bin_capacity, "opening bin capacity"),
    Check(stock.stock_gap, "opening", proves=True),
)


@dataclass(frozen=True)
class UnrunCheck:
    rule: str
    needs: Message

    @property
    def title(self) -> Message:
        return Message(f"findings.{self.rule}.title")


@dataclass(frozen=True)
class Audit:
    findings: tuple[Finding, ...]
    unrun: tuple[UnrunCheck, ...]
    acknowledged: int
    impossible: pd.DataFrame  # tickets in the totals whose weight no truck carries, and nobody has cleared


def run_checks(figures: Figures, book: FactBook, uncounted: pd.DataFrame, own_checks: Sequence[Check] = ()) -> Audit:
    scope = Scope(figures, book, uncounted)
    available = needs.available(scope)
    found: list[Finding] = []
    flagged: dict[str, set[Place]] = {}
    unrun = []
    for check in (*CHECKS, *own_checks):
        if lacking := [Message(f"findings.needs.{need}") for need in check.needs.split() if need not in available]:
            unrun.append(UnrunCheck(check.rule, Message("findings.lacking", needs=lacking)))
            continue
        explained = set().union(*(flagged.get(rule, ()) for rule in check.follows_from.split()))
        own = [finding for finding in check.find(scope) if not (finding.rows and explained.issuperset(finding.rows))]
        flagged[check.rule] = {place for finding in own for place in finding.rows}
        found += [_weighed_up(finding, scope) if check.proves else finding for finding in own]
    cleared = set(figures.settings.acknowledged)
    standing = [finding for finding in _with_unique_ids(found) if not _is_cleared(finding, cleared)]
    standing.sort(key=lambda finding: -_stake_in_kg(finding, scope))
    impossible = uncleared(scope.impossible, cleared)
    return Audit(tuple(standing), tuple(unrun), len(found) - len(standing), impossible)


def _stake_in_kg(finding: Finding, scope: Scope) -> float:
    """Money and weight on one scale, at the depot's usual price."""
    price = scope.prices.get(None)
    return finding.stake_money / price if finding.stake_money and price else finding.stake_kg or 0.0


def _weighed_up(finding: Finding, scope: Scope) -> Finding:
    return replace(finding, severity="serious") if _stake_in_kg(finding, scope) >= scope.rules.serious_kg else finding


def _with_unique_ids(findings: list[Finding]) -> Iterator[Finding]:
    seen: Counter[str] = Counter()
    for finding in findings:
        seen[finding.id] += 1
        yield finding if seen[finding.id] == 1 else replace(finding, id=f"{finding.id}:{seen[finding.id]}")


def _is_cleared(finding: Finding, cleared: set[str]) -> bool:
    """By its id, or by the number of the ticket that it is about."""
    return finding.id in cleared or finding.id.partition(":")[2] in cleared.intersection(finding.tickets)
