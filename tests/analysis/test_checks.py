"""Each case changes one thing in an honest ledger, and must raise that finding and no other."""

from datetime import datetime, timedelta

import pytest

from grainweek.analysis import analyse
from grainweek.analysis.checks import CHECKS
from grainweek.prose import check
from grainweek.settings import Settings
from grainweek.wording import Wording
from tests.depots import TODAY, W42, analysis_of, ledger_of, ticket

SETTINGS = {"hours": "07:00-19:00", "deduction": {"rule": "ratio"}, "bins": {"1": {"capacity_t": 9_000}}}
DAYS, LOADS_A_DAY = 28, 6
SPOT = (DAYS - 4) * LOADS_A_DAY + 2  # a load on Thursday of the last week, at 11:00


def load(time, truck, gross_kg, **changed):
    """A ticket whose arithmetic follows from whatever is changed."""
    row = {
        "vehicle": f"V{truck}",
        "party": f"P{truck}",
        "bin": "1",
        "gross_kg": gross_kg,
        "tare_kg": 10_000 + 20 * truck,
    }
    row |= {
        "moisture_pct": 14.0,
        "impurity_pct": 1.0,
        "test_weight": 700,
        "grade": 2,
        "price": 2.3,
        "don": 200,
    } | changed
    row.setdefault("net_kg", row["gross_kg"] - row["tare_kg"])
    row.setdefault("settled_kg", row["net_kg"] * (1 - max(row["moisture_pct"] - 14, 0) / 100))
    row.setdefault("amount", row["settled_kg"] * row["price"])
    return ticket(**{"time": time, **row})


def honest(change=lambda index: {}):
    rows = []
    for index in range(DAYS * LOADS_A_DAY):
        day, truck = divmod(index, LOADS_A_DAY)
        time = datetime(2026, 9, 21, 9 + truck) + timedelta(days=day)
        rows.append(
            load(
                **{
                    "time": time,
                    "truck": truck,
                    "gross_kg": 30_000 + 20 * index,
                    "number": f"RK{index + 1:04}",
                    **change(index),
                }
            )
        )
    opening = ticket("2026-09-21", 100_000, kind="opening", bin="1", number="")
    return [opening, *rows, load("2026-10-13 16:00", 9, 30_000, kind="outbound", number="CK1")]


def changed(**fields):
    return honest(lambda index: fields if index == SPOT else {})


def added(*rows):
    return [*honest(), *rows]


def last_week(**fields):
    return honest(lambda index: fields if index >= (DAYS - 7) * LOADS_A_DAY else {})


def book_kg(day):
    rows = [row for row in honest() if row["time"] < datetime(2026, 10, day)]
    return sum(-row["net_kg"] if row["kind"] == "outbound" else row["net_kg"] for row in rows)


NO_SCALE = {"gross_kg": float("nan"), "tare_kg": float("nan")}
SPOT_GROSS = 30_000 + 20 * SPOT
BUSY = [load(f"2026-10-{12 + n % 7} 10:00", 20 + n, 30_000, number="") for n in range(90)]

# For each rule: a ledger where it fires, and a near miss where it stays quiet.
CASES = {
    "impossible_weight": (changed(gross_kg=330_000), changed(gross_kg=49_000)),
    "unusual_weight": (changed(net_kg=110_000, **NO_SCALE), changed(net_kg=40_000, **NO_SCALE)),
    "net_mismatch": (changed(gross_kg=30_040, net_kg=20_450), changed(gross_kg=30_040, net_kg=20_010)),
    "amount_mismatch": (changed(gross_kg=30_040, amount=46_090), changed(gross_kg=30_040, amount=46_000.9)),
    "duplicate_number": (
        added(load("2026-10-18 17:00", 30, 31_000, number="RK0150")),
        added(load("2026-10-18 17:00", 30, 31_000, number="RK0150", kind="outbound")),
    ),
    "number_gap": (
        added(load("2026-10-18 17:00", 30, 31_000, number="RK0171")),
        added(load("2026-10-18 17:00", 30, 31_000, number="RK9001")),
    ),
    "stray_date": (changed(time="2025-10-15 11:00"), changed(time="2026-10-14 17:00")),
    "tare_drift": (changed(tare_kg=9_500), changed(tare_kg=9_850)),
    "repeated_weighing": (
        added(load("2026-10-15 11:05", 2, SPOT_GROSS, number="RK0169")),
        added(load("2026-10-16 15:00", 2, SPOT_GROSS, number="RK0169")),
    ),
    "quick_return": (
        added(load("2026-10-15 11:08", 2, 31_000, number="RK0169")),
        added(load("2026-10-15 11:40", 2, 31_000, number="RK0169")),
    ),
    "off_hours": (changed(time="2026-10-15 23:10"), changed(time="2026-10-15")),
    "moisture_outlier": (changed(moisture_pct=20), changed(moisture_pct=16)),
    "impurity_outlier": (changed(impurity_pct=4), changed(impurity_pct=2)),
    "wet_harvest": (last_week(moisture_pct=24), last_week(moisture_pct=15.5)),
    "grade_mismatch": (changed(grade=4, price=2.1), changed(grade=3, test_weight=689)),
    "price_outlier": (changed(price=2.6), changed(price=2.35)),
    "contaminant": (changed(don=1_400), changed(don=1_000)),
    "deduction_mismatch": (changed(gross_kg=30_040, settled_kg=19_700), changed(gross_kg=30_040, settled_kg=19_995)),
    "unusual_volume": (added(*BUSY), added(*BUSY[:30])),
    "wrong_bin": (changed(grain="soybean", moisture_pct=13), changed(grain="soybean", moisture_pct=13, bin="2")),
    "round_trip": (changed(party="P9"), honest(lambda index: {"party": "P9"} if index == SPOT - 18 else {})),
    "negative_stock": (
        added(ticket("2026-10-15", 5_000, kind="transfer_out", bin="2", number="")),
        added(ticket("2026-10-15", 5_000, kind="transfer_out", bin="1", number="")),
    ),
    "bin_capacity": (
        added(ticket("2026-10-15", 6_000_000, kind="transfer_in", bin="1", number="")),
        added(ticket("2026-10-15", 4_000_000, kind="transfer_in", bin="1", number="")),
    ),
    "stock_gap": (
        added(ticket("2026-10-15", book_kg(16) - 20_000, kind="count", bin="1", number="")),
        added(ticket("2026-10-15", book_kg(16) - 2_000, kind="count", bin="1", number="")),
    ),
}


def rules_found(rows, **more):
    return [finding.rule for finding in analysis_of(rows, **SETTINGS | more).book.findings]


def test_every_check_has_a_case_and_runs_on_the_honest_ledger():
    analysis = analysis_of(honest(), **SETTINGS)
    assert set(CASES) == {each.rule for each in CHECKS}
    assert (analysis.unrun, analysis.book.findings) == ((), ())


@pytest.mark.parametrize("rule", CASES)
def test_it_fires_once_in_words_that_pass_the_checker(rule):
    analysis = analysis_of(CASES[rule][0], **SETTINGS)
    assert [finding.rule for finding in analysis.book.findings] == [rule]
    (finding,) = analysis.book.findings
    assert finding.rows
    for language in ("zh", "en"):
        wording = Wording(language, analysis.settings)
        text = wording.text(finding)
        assert wording.text(finding.title)
        assert not any(name in text for name in ("V2", "P2", "P9"))
        assert [claim.reason for claim in check(text, analysis.book, wording) if not claim.ok] == []


@pytest.mark.parametrize("rule", CASES)
def test_it_stays_quiet(rule):
    assert rules_found(CASES[rule][1]) == []


def test_a_void_ticket_is_no_gap():
    rows = honest()
    void = ledger_of([rows.pop(SPOT)]).tickets
    assert rules_found(rows) == ["number_gap"]
    assert analyse(ledger_of(rows, uncounted=void), Settings(), W42, TODAY).book.findings == ()


def test_numbers_that_hold_the_date_or_restart_daily_are_in_order():
    def dated(index):
        return {"number": f"{datetime(2026, 9, 21) + timedelta(days=index // 6):%y%m%d}{index % 6 + 60}"}

    assert rules_found(honest(dated)) == []
    assert rules_found(honest(lambda index: {"number": str(index % 6 + 1)})) == []


def test_a_harvest_that_runs_all_night_is_quiet_without_hours():
    assert rules_found(CASES["off_hours"][0], hours=None) == []
    assert rules_found(CASES["off_hours"][0], hours="07:00-02:00") == []


def test_a_wet_load_still_stands_out_in_a_wet_harvest():
    rows = honest(lambda index: {"moisture_pct": 31 if index == SPOT else 24 + index % 3} if index >= 126 else {})
    assert sorted(rules_found(rows)) == ["moisture_outlier", "wet_harvest"]


def test_a_bin_that_was_emptied_may_take_another_grain():
    rows = [
        ticket("2026-10-05", 50_000, kind="opening", bin="1", grain="wheat"),
        ticket("2026-10-12", 49_800, kind="outbound", bin="1", grain="wheat"),
        ticket("2026-10-14", 3_000, bin="1"),
    ]
    assert rules_found(rows) == []


def test_a_fault_on_every_ticket_is_said_once():
    (finding,) = analysis_of(last_week(amount=1_000), **SETTINGS).book.findings
    assert (finding.rule, len(finding.tickets)) == ("amount_mismatch", 42)


def test_findings_are_ranked_by_stake_and_large_proven_ones_are_serious():
    rows = honest(lambda index: {SPOT: {"tare_kg": 9_600}, SPOT + 1: {"tare_kg": 9_000}}.get(index, {}))
    findings = analysis_of(rows, **SETTINGS).book.findings
    assert [(found.stake_kg, found.severity) for found in findings] == [(1_060, "serious"), (440, "check")]
    assert findings[0].stake_money == pytest.approx(1_060 * 2.3)


def test_an_impossible_weight_gives_the_total_without_it():
    analysis = analysis_of(CASES["impossible_weight"][0], **SETTINGS)
    (notice,) = analysis.notices
    assert notice.needs_look
    figures = notice.message.values["without"].values
    assert figures["without"].value == analysis.book.value("intake", "net") - (330_000 - 10_040)
    assert figures["previous"].value == analysis.book.value("intake", "net", span="previous")


@pytest.mark.parametrize("name", ["RK0147", "impossible_weight:RK0147"])
def test_an_acknowledged_finding_is_counted_but_not_listed(name):
    analysis = analysis_of(CASES["impossible_weight"][0], acknowledged=[name], **SETTINGS)
    assert analysis.book.findings == ()
    assert [(notice.message.key, notice.needs_look) for notice in analysis.notices] == [
        ("analysis.acknowledged", False)
    ]


def test_thresholds_come_from_the_settings():
    assert rules_found(CASES["quick_return"][1], audit={"quick_return_minutes": 45}) == ["quick_return"]


def test_a_check_that_cannot_run_names_its_column():
    unrun = {each.rule: Wording("en").text(each.needs) for each in analysis_of([ticket("2026-10-12")]).unrun}
    assert unrun["tare_drift"] == "a vehicle column, a tare column"
    assert "impossible_weight" not in unrun


def test_sites_that_draw_on_one_series_leave_no_gaps():
    rows = honest(lambda index: {"site": "East" if index % 3 else "West"})
    assert "number_gap" not in rules_found(rows)
    rows.pop(SPOT)
    assert rules_found(rows).count("number_gap") == 1


def test_a_site_that_numbers_its_own_tickets_has_its_own_gaps():
    rows = honest(lambda index: {"site": "East" if index % 2 else "West", "number": f"RK{index // 2:04}"})
    assert "number_gap" not in rules_found(rows)
    rows.pop(SPOT)
    assert rules_found(rows).count("number_gap") == 1


@pytest.mark.parametrize(("vehicle", "found"), [("测A00002", True), ("2", False)])
def test_a_plate_but_not_a_fleet_number_keeps_its_usual_tare_at_another_site(vehicle, found):
    rows = [row | {"site": "East"} for row in honest(lambda index: {"vehicle": vehicle} if index % 6 == 2 else {})]
    rows.append(load("2026-10-14 18:00", 2, 30_000, vehicle=vehicle, tare_kg=9_000, site="West", number="W1"))
    assert ("tare_drift" in rules_found(rows)) == found


def test_swapped_gross_and_tare_are_no_impossible_weight():
    analysis = analysis_of(changed(gross_kg=10_040, tare_kg=33_000, net_kg=22_960), **SETTINGS)
    (finding,) = analysis.book.findings
    assert (finding.rule, finding.severity, finding.stake_kg) == ("net_mismatch", "check", None)
    assert not any(notice.needs_look for notice in analysis.notices)
