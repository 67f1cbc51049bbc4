"""Balances and transfers, as they lie in several files."""

import pytest

from grainweek.cli import run
from grainweek.workspace.report_status import is_behind, written
from tests.workspace.groups import MOVED, W41, W42, loads, notices, report, workspace, write


@pytest.mark.parametrize("bins", [("", ""), ("1号仓", "2号仓"), ("1号仓", "1号仓")])
def test_an_opening_that_is_marked_as_stored_is_not_the_depots_own(bins):
    opening = [W42.start, "", "期初", "玉米", "", ""]
    rows = [[*opening, 100_000, bins[0], "自有", "含代储"], [*opening, 40_000, bins[1], "代储", ""]]
    write("台账.csv", MOVED + ",仓号,粮权,备注", [*rows, *([*row, bins[0], "", ""] for row in loads("A", W42.days()))])
    published = report(W42, ["md"])
    assert "| Maize | 210.00 | 170.00 | 40.00 |" in published.files["report.md"].decode()
    assert published.json["intake"]["total"]["net_kg"] == 70_000
    assert [finding["rule"] for finding in published.json["findings"] if "stock" in finding["rule"]] == []


@pytest.mark.parametrize("names", ["ab", "ba"])
@pytest.mark.parametrize("bins", [("", ""), ("1号仓", ""), ("1号仓", "1号仓")])
def test_own_and_stored_openings_in_two_files_add_up(names, bins):
    for name, kg, bin_name, owner in zip(names, (100_000, 40_000), bins, ("自有", "代储"), strict=True):
        write(f"{name}.csv", MOVED + ",仓号,粮权", [[W41.start, "", "期初", "玉米", "", "", kg, bin_name, owner]])
    write("台账.csv", MOVED + ",仓号", [[*row, bins[0]] for row in loads("A", W42.days())])
    published = report(W42, ["md"])
    assert "| Maize | 210.00 | 170.00 | 40.00 |" in published.files["report.md"].decode()
    assert not notices(published, "analysis.opening_disputed")


@pytest.mark.parametrize("names", ["ab", "ba"])
def test_an_unmarked_or_recorded_opening_is_the_whole_with_the_stored_grain_in_it(names):
    opening = [W42.start, "", "期初", "玉米", "", ""]
    write(f"{names[0]}.csv", MOVED, [[*opening, 140_000], *loads("A", W42.days())])
    write(f"{names[1]}.csv", MOVED + ",粮权", [[*opening, 40_000, "代储"]])
    unsure = report(W42, ["md"])
    assert "| Maize | 210.00 | 170.00 | 40.00 |" in unsure.files["report.md"].decode()
    assert "taken to be within it" in notices(unsure, "analysis.opening_disputed")[0]
    assert run(["record", "opening", "玉米", "180t", "--date", str(W42.start)]) == 0
    settled = report(W42, ["md"])
    assert "| Maize | 250.00 | 210.00 | 40.00 |" in settled.files["report.md"].decode()
    assert not notices(settled, "analysis.opening_disputed")


def test_equal_lots_with_serial_numbers_of_their_own_add_up():
    write("期初.csv", "序号," + MOVED, [[at, W42.start, "", "期初", "玉米", "", "", 50_000] for at in (1, 2)])
    write("台账.csv", MOVED, loads("A", W42.days()))
    assert report(W42).json["stock"]["by_grain"]["maize"]["closing_kg"] == 170_000


def test_a_transfer_that_moves_nothing_is_told():
    rows = [[W42.start, "", "期初", "玉米", "", "", 100_000], *loads("A", W42.days()), *loads("B", [W42.end], "移库")]
    write("台账.csv", MOVED + ",仓号", [[*row, "1号仓"] for row in rows])
    assert notices(report(W42), "analysis.no_transfer_way")


def test_a_balance_carried_forward_on_the_day_before_is_no_gap():
    write("a.csv", MOVED, [[W41.start, "", "期初", "玉米", "", "", 100_000], *loads("A", W41.days())])
    write("b.csv", MOVED, [[W41.end, "", "上月结转", "玉米", "", "", 170_000], *loads("B", W42.days())])
    assert [each["rule"] for each in report(W41).json["findings"] if "stock" in each["rule"]] == []


def test_two_first_openings_that_disagree_are_told_in_later_weeks_until_one_is_recorded():
    for name, kg in (("a", 100_000), ("b", 40_000)):
        write(f"{name}.csv", MOVED, [[W41.start, "", "期初", "玉米", "", "", kg]])
    write("台账.csv", MOVED, loads("A", W42.days()))
    (told,) = notices(report(W42), "analysis.opening_disputed")
    assert "opening balance of 100 t" in told and "b.csv, row 2 gives 40 t" in told
    assert run(["record", "opening", "玉米", "40t", "--date", str(W41.start)]) == 0
    settled = report(W42)
    assert not notices(settled, "analysis.opening_disputed")
    assert settled.json["stock"]["by_grain"]["maize"]["closing_kg"] == 110_000


def test_an_opening_that_a_sheet_repeats_counts_once():
    opening = [W42.start, "", "期初", "玉米", "", "", 100_000]
    write("台账.csv", MOVED, [opening, *loads("A", W42.days()), opening])
    published = report(W42).json
    assert published["stock"]["by_grain"]["maize"]["closing_kg"] == 170_000
    assert "counted once" in published["problems"][0]["text"]


def test_an_opening_within_the_period_is_explained():
    write("台账.csv", MOVED, [*loads("A", W42.days()), ["2026-10-15", "", "期初", "玉米", "", "", 100_000]])
    assert any("already holds the loads before it" in each["text"] for each in report(W42).json["notices"])


def test_an_opening_that_gives_an_unknown_stock_corrects_nothing():
    write("台账.csv", MOVED, loads("A", [*W41.days(), *W42.days()]))
    report(W41)
    workspace().record("opening", "玉米", "100 t", day=str(W41.start))
    assert is_behind(workspace(), written(workspace(), W41))
    assert notices(report(W42), "corrected") == []


@pytest.mark.parametrize(("in_the_ledger", "closing"), [(500, 109_500), (300, 109_200)])
def test_a_loss_on_a_stock_card_and_in_the_ledger_comes_off_once(in_the_ledger, closing):
    card = [
        ["2026-10-12", "上期结转", "", "", 100_000],
        ["2026-10-13", "收购", 20_000, "", 120_000],
        ["2026-10-14", "保管损耗", "", 500, 119_500],
        ["2026-10-16", "销售", "", 10_000, 109_500],
    ]
    write("保管账.csv", "玉米保管账\n日期,摘要,收入(kg),支出(kg),结存(kg)", card)
    moves = [(13, "入库", 20_000), (14, "损耗", in_the_ledger), (16, "出库", 10_000)]
    rows = [[f"2026-10-{day}", f"A{day}", kind, "玉米", kg] for day, kind, kg in moves]
    write("台账.csv", "日期,单号,业务类型,品种,净重(kg)", rows)
    assert report(W42).json["stock"]["by_grain"]["maize"]["closing_kg"] == closing
