import pytest

from grainweek.analysis import fold
from grainweek.analysis.deductions import deducted_pct
from grainweek.problems import UserError
from grainweek.settings.depot import Deduction


@pytest.mark.parametrize(("moisture", "base"), [(14, 12), (0.14, 0.12)])
def test_fold_takes_percentages_or_fractions(moisture, base):
    assert round(fold(5000, moisture, base), 1) == 4886.4


@pytest.mark.parametrize(
    ("given", "key"),
    [
        ((5000, 14, 0.12), "fold_mixture"),
        ((5000, 14, 100), "fold_range"),
        ((5000, float("nan"), 12), "fold_range"),
        ((-1, 14, 12), "fold_weight"),
    ],
)
def test_fold_refuses_what_it_would_have_to_guess(given, key):
    with pytest.raises(UserError) as refusal:
        fold(*given)
    assert refusal.value.problems[0].message.key == f"analysis.{key}"


@pytest.mark.parametrize(
    ("base", "moisture", "impurity", "by_2010", "by_2024"),
    [
        (12.5, 13.6, 1.6, 9650, 9810),
        (12.5, 12.9, 1.2, 10000, 10000),
        (12.5, 11.4, 0.4, 10225, 10190),
        (14.5, 16.0, 1.9, 9550, 9715),
        (12.5, 8.0, 1.0, 10375, 10325),
    ],
)
def test_stepped_rules_are_exact(base, moisture, impurity, by_2010, by_2024):
    settled = [100 * (100 - deducted_pct(Deduction(rule=rule), moisture, base, impurity, 1.0)) for rule in (2010, 2024)]
    assert settled == [by_2010, by_2024]


def test_us_shrink_matches_the_published_example():
    assert round(float(deducted_pct(Deduction(rule="shrink"), 25.5, 15.5, 1, 1)), 2) == 11.83
    with_loss = deducted_pct(Deduction(rule="shrink", handling_loss_pct=0.5), 25.5, 15.5, 1, 1)
    assert round(float(10 * (100 - with_loss)), 1) == 876.7


def test_a_ratio_takes_off_and_never_adds():
    rule = Deduction(rule="ratio", ratio=1.5, impurity_ratio=1)
    assert deducted_pct(rule, 16, 14, 2, 1) == 4
    assert deducted_pct(rule, 13, 14, 0.5, 1) == 0


def test_bonuses_can_be_switched_off():
    assert deducted_pct(Deduction(rule=2010, bonuses=False), 11.4, 12.5, 0.4, 1) == 0
