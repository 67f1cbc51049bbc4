"""Copies and later exports of one ledger."""

from datetime import date, timedelta
from pathlib import Path

from grainweek.period import Period
from tests.workspace.groups import MOVED, W41, W42, loads, notices, report, workspace, write


def test_a_ticket_that_only_a_copy_still_has_is_asked_about():
    rows = loads("A", W42.days())
    write("台账 - 副本.csv", MOVED, rows)
    write("台账.csv", MOVED, rows[:3] + rows[4:])
    assert [doubt.id.partition("-")[0] for doubt in workspace().read().ledger.doubts] == ["dropped_rows"]
    write("台账.csv", MOVED, [*rows, *loads("B", [W42.end])])
    write("台账 - 副本.csv", MOVED, rows)
    assert not workspace().read().ledger.doubts


def test_a_void_that_a_later_export_lacks_is_told():
    rows = loads("A", W42.days())
    write("导出1016.csv", MOVED + ",状态", [[*row, "作废" if row is rows[2] else "正常"] for row in rows[:5]])
    write("导出1018.csv", MOVED + ",状态", [[*row, "正常"] for row in rows])
    published = report(W42)
    assert published.json["intake"]["total"]["net_kg"] == 60_000
    assert "(1, 10,000 kg) are void in the earlier 导出1016.csv" in notices(published, "common.at_place")[0]


def test_numbers_may_start_anew_with_the_year():
    days = [date(2025, 12, 1) + timedelta(at) for at in range(31)]
    write("2025.csv", MOVED, [[day, f"A{at}", "入库", "玉米", "", "", 9000 + at] for at, day in enumerate(days)])
    write("2026.csv", MOVED, [[date(2026, 1, 1 + at), f"A{at}", "入库", "玉米", "", "", 8000] for at in range(2)])
    findings = report(Period.week_of(date(2026, 1, 1))).json["findings"]
    assert "duplicate_number" not in [each["rule"] for each in findings]


def test_voiding_a_ticket_is_a_correction_though_a_copy_is_removed():
    rows = [[*row, "正常"] for row in loads("A", [*W41.days(), *W42.days()])]
    write("a.csv", MOVED + ",状态", rows[:3])
    write("b.csv", MOVED + ",状态", rows)
    report(W41)
    Path("data/a.csv").unlink()
    rows[4][-1] = "作废"
    write("b.csv", MOVED + ",状态", rows)
    assert "down 10 t" in notices(report(W42), "corrected")[0]
