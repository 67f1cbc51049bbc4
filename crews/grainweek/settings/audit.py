"""Thresholds of the checks: the `audit` section of depot.yaml. docs/checks.md explains each."""

from grainweek.settings.section import Positive, Section


class AuditRules(Section):
    net_tolerance_kg: Positive = 10
    amount_tolerance: Positive = 1
    max_gross_kg: Positive = 120_000
    extra_digit_ratio: Positive = 4
    max_number_gap: Positive = 50
    stray_date_days: Positive = 14
    tare_drift_pct: Positive = 3
    tare_drift_kg: Positive = 300
    tare_drift_small_pct: Positive = 10
    tare_visits: Positive = 3
    quick_return_minutes: Positive = 20
    outlier_spreads: Positive = 3.5
    moisture_points: Positive = 3
    impurity_points: Positive = 1.5
    wet_harvest_points: Positive = 2
    price_pct: Positive = 5
    deduction_tolerance_kg: Positive = 10
    volume_ratio: Positive = 2.5
    near_capacity_pct: Positive = 95
    stock_gap_pct: Positive = 0.2
    round_trip_days: Positive = 15
    serious_kg: Positive = 500
