"""Every check, in one list. To add one, write a function, list it here and word it in locales/*/findings.yaml."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace

import pandas as pd

from grainweek.analysis.checks import flow, needs, quality, stock, ticket, vehicle
from grainweek.analysis.checks.scope import Scope
from grainweek.analysis.clearances import TrackedFinding
from grainweek.analysis.figures import Figures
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
    findings: tuple[Finding, ...]  # the open ones
    cleared: tuple[TrackedFinding, ...]
    ran: Collection[str]
    unrun: tuple[UnrunCheck, ...]
    acknowledged: int
    impossible: pd.DataFrame  # tickets in the totals whose weight no truck carries, and nobody has cleared


def run_checks(figures: Figures, book: FactBook, checks: Sequence[Check] = CHECKS) -> Audit:
    scope = Scope(figures, book)
    available = needs.available(scope)
    found: list[Finding] = []
    flagged: dict[str, set[Place]] = {}
    unrun = []
    for check in checks:
        if lacking := [Message(f"findings.needs.{need}") for need in check.needs.split() if need not in available]:
            unrun.append(UnrunCheck(check.rule, Message("findings.lacking", needs=lacking)))
            continue
        explained = set().union(*(flagged.get(rule, ()) for rule in check.follows_from.split()))
        own = [finding for finding in check.find(scope) if not (finding.rows and explained.issuperset(finding.rows))]
        flagged[check.rule] = {place for finding in own for place in finding.rows}
        found += [_weighed_up(finding, scope) if check.proves else finding for finding in own]
    tracked = figures.clearances.tracked(found, book.period)
    tracked.sort(key=lambda each: -_stake_in_kg(each.finding, scope))
    return Audit(
        tuple(each.finding for each in tracked if not each.clearance),
        tuple(each for each in tracked if each.clearance),
        flagged.keys(),
        tuple(unrun),
        len(found) - len(tracked),
        figures.clearances.uncleared(scope.impossible),
    )


def checks_for(rules: Collection[str]) -> list[Check]:
    """These rules' checks, with those that they follow from."""
    wanted = set(rules)
    for check in reversed(CHECKS):
        wanted.update(check.follows_from.split() if check.rule in wanted else ())
    return [check for check in CHECKS if check.rule in wanted]


def _stake_in_kg(finding: Finding, scope: Scope) -> float:
    """Money and weight on one scale, at the depot's usual price."""
    price = scope.prices.get(None)
    return finding.stake_money / price if finding.stake_money and price else finding.stake_kg or 0.0


def _weighed_up(finding: Finding, scope: Scope) -> Finding:
    return replace(finding, severity="serious") if _stake_in_kg(finding, scope) >= scope.rules.serious_kg else finding
