"""A week that the folder lacks leaves every later stock wrong, so later reports say so too."""

from datetime import date
from pathlib import Path

import pytest

from grainweek.delivery.letter import report_letter
from grainweek.period import DAY, Period
from grainweek.workspace import TypedQuery
from tests.workspace.groups import MOVED, W40, W41, W42, notices, report, workspace, write

GAP = "analysis.gap"


def week(name, period, first, kg=10_000, prefix="A", kind="入库"):
    """A load a day, numbered from `first`, or not at all."""
    numbers = [f"{prefix}{first + at:04}" if first else "" for at in range(7)]
    rows = [
        [day, number, kind, "玉米", "售粮户甲", f"测{prefix}5{day:%m%d}", kg + 10 * day.day]
        for day, number in zip(period.days(), numbers, strict=True)
    ]
    write(name, MOVED, rows)


def opening(day=W40.start):
    write("期初.csv", "日期,业务类型,品种,净重(kg)", [[day, "期初", "玉米", 500_000]])


def gap_of(published):
    return [(each["needs_look"], each["text"]) for each in published.json["notices"] if GAP in each["kind"]]


def test_a_missing_export_is_told_to_later_weeks_readers_and_to_a_query():
    week("40.csv", W40, 1), week("42.csv", W42, 15)
    published = report(W42)
    ((needs_look, text),) = gap_of(published)
    assert needs_look and "5 October to 11 October, and 7 ticket numbers are missing" in text
    assert text in report_letter(published.files, published.report.words).text()
    answer = workspace().query(TypedQuery(("net_kg",)), Period(W40.start, W42.end))
    assert text in [answer.words.text(each.message) for each in answer.notices]
    assert not gap_of(report(W40))


def test_a_gap_across_which_the_numbers_run_on_was_a_holiday():
    week("40.csv", W40, 1), week("42.csv", W42, 8)
    assert not gap_of(report(W42))


@pytest.mark.parametrize(("first", "long_after"), [(1, True), (None, False)])
def test_only_a_gap_with_missing_numbers_needs_a_look_and_outlasts_eight_weeks(first, long_after):
    week("40.csv", W40, first)
    later = [Period.week_of(W42.start + 7 * DAY * count) for count in range(10)]
    for count, period in enumerate(later):
        week(f"{42 + count}.csv", period, first and 15 + 7 * count)
    assert [needs_look for needs_look, _ in gap_of(report(W42))] == [long_after]
    assert [needs_look for needs_look, _ in gap_of(report(later[-1]))] == [False] * long_after


def test_a_file_of_sales_does_not_bridge_a_missing_week_of_purchases():
    week("入库40.csv", W40, 1), week("入库42.csv", W42, 15)
    for at, period in enumerate((W40, W41, W42)):
        week(f"出库{at}.csv", period, 1 + 7 * at, kg=3000, prefix="C", kind="出库")
    for period in (W41, W42):
        ((needs_look, text),) = gap_of(report(period))
        assert needs_look and "covers intake for 5 October to 11 October" in text


@pytest.mark.parametrize(("first", "told"), [(15, [True]), (8, []), (None, [])])
def test_a_pause_in_sales_is_told_only_where_their_numbers_skip(first, told):
    for at, period in enumerate((W40, W41, W42)):
        week(f"入库{at}.csv", period, 1 + 7 * at)
    week("出库40.csv", W40, first and 1, kg=3000, prefix="C", kind="出库")
    week("出库42.csv", W42, first, kg=3000, prefix="C", kind="出库")
    assert [needs_look for needs_look, _ in gap_of(report(W42))] == told


@pytest.mark.parametrize(
    ("before", "after", "told"), [(2026090051, 2026100001, []), (2026090051, 2026100008, [False]), (51, 1001, [False])]
)
def test_numbers_that_start_anew_after_a_holiday_are_not_missing(before, after, told):
    week("9月.csv", Period(date(2026, 9, 24), date(2026, 9, 30)), before)
    week("10月.csv", Period(date(2026, 10, 8), date(2026, 10, 14)), after)
    assert [needs_look for needs_look, _ in gap_of(report(W42))] == told


@pytest.mark.parametrize(("lacking", "flow"), [("入库2.csv", "intake"), ("出库2.csv", "outbound")])
def test_one_flows_file_that_has_not_come_is_told(lacking, flow):
    for at, period in enumerate((W40, W41, W42)):
        week(f"入库{at}.csv", period, 1 + 7 * at)
        week(f"出库{at}.csv", period, 1 + 7 * at, kg=3000, prefix="C", kind="出库")
    Path("data", lacking).unlink()
    ((needs_look, text),) = gap_of(report(W42))
    assert needs_look and f"covers {flow} for 12 October to 18 October" in text
    assert not gap_of(report(W41))


def test_a_holiday_does_not_hide_that_a_flows_file_has_not_come():
    for at, period in enumerate(Period.week_of(W42.start - 7 * DAY * back) for back in range(4, -1, -1)):
        week(f"入库{at}.csv", period, 1 + 7 * at)
        if period not in (W40, W42):
            week(f"出库{at}.csv", period, None, kg=3000, kind="出库")
    ((needs_look, text),) = gap_of(report(W42))
    assert needs_look and "covers outbound for 12 October to 18 October" in text


def test_a_bout_of_sales_that_ends_is_no_missing_file():
    for at, period in enumerate((W40, W41, W42)):
        week(f"入库{at}.csv", period, 1 + 7 * at)
    week("出库.csv", W41, 1, kg=3000, prefix="C", kind="出库")
    assert not gap_of(report(W42))


def test_putting_away_a_file_that_the_stock_book_needs_corrects_nothing_and_is_told():
    week("40.csv", W40, 1), week("41.csv", W41, 8), week("42.csv", W42, 15), opening()
    report(W41)
    Path("data/40.csv").unlink()
    published = report(W42)
    assert not notices(published, "corrected")
    assert "2026-W41" in notices(published, "withheld")[0]
    assert "28 September to 4 October" in gap_of(published)[0][1]


def test_a_week_before_a_fresh_opening_may_lose_its_files():
    for at, period in enumerate((W40, W41, W42)):
        week(f"入库{at}.csv", period, 1 + 7 * at)
        week(f"出库{at}.csv", period, 1 + 7 * at, kg=3000, prefix="C", kind="出库")
    report(W40)
    Path("data/入库0.csv").unlink()
    assert notices(report(W42), "withheld")
    opening(W41.start)
    assert not notices(report(W42), "withheld", "gone", "corrected")


def test_one_sites_missing_week_is_told_by_its_name():
    for at, period in enumerate((W40, W41, W42)):
        week(f"东库/{at}.csv", period, 1 + 7 * at)
        week(f"西库/{at}.csv", period, 1 + 7 * at, kg=12_000, prefix="B")
    Path("data/西库/1.csv").unlink()
    ((needs_look, text),) = gap_of(report(W42))
    assert needs_look and "at 西库" in text


@pytest.mark.parametrize(("opened", "told"), [(W40.start, True), (W41.start, False)])
def test_an_export_saved_over_the_last_is_told_while_the_stock_book_needs_that(opened, told):
    week("导出.csv", W40, 1), opening()
    report(W40)
    week("导出.csv", W41, 8), opening(opened)
    gone = [each for each in report(W41).json["notices"] if each["kind"] == "archive.gone"]
    assert [(each["needs_look"], "2026-W40" in each["text"]) for each in gone] == [(True, True)] * told


@pytest.mark.parametrize("alone", [W40, W42])
def test_a_site_beside_a_ledger_with_none_is_no_rise_and_no_fall(alone):
    week("台账41.csv", W41, 8), week("西库/41.csv", W41, 8, kg=12_000, prefix="B")
    if alone == W40:
        week("台账40.csv", W40, 1)
    else:
        week("西库/42.csv", W42, 15, kg=12_000, prefix="B")
    published = report(max(alone, W41))
    assert published.json["intake"]["change_pct"] is None
    assert notices(published, "analysis.loads_of_no_site.previous")


def test_an_opening_left_with_no_site_is_told():
    week("东库/40.csv", W40, 1), week("西库/40.csv", W40, 1, kg=12_000, prefix="B"), opening()
    told = [each["needs_look"] for each in report(W40).json["notices"] if each["kind"] == "analysis.opened_at_no_site"]
    assert told == [True]


def test_a_ticket_mended_in_a_later_export_heads_only_the_reports_that_it_changes():
    week("40.csv", W40, 1), week("41.csv", W41, 8), week("42.csv", W42, 15)
    Path("data/40更正.csv").write_text(Path("data/40.csv").read_text("utf-8").replace(",10290", ",10790"), "utf-8")
    assert [len(notices(report(period), "ledger.corrected")) for period in (W40, W41, W42)] == [1, 1, 0]


@pytest.mark.parametrize(("flow", "told"), [("intake", 1), ("outbound", 0)])
def test_a_query_is_told_only_of_its_own_flows_gap(flow, told):
    week("入库40.csv", W40, 1), week("入库42.csv", W42, 15)
    for at, period in enumerate((W40, W41, W42)):
        week(f"出库{at}.csv", period, 1 + 7 * at, kg=3000, prefix="C", kind="出库")
    answer = workspace().query(TypedQuery(("net_kg",), flow=flow), Period(W40.start, W42.end))
    assert sum(each.kind == GAP for each in answer.notices) == told


def test_intake_whose_file_has_not_come_is_no_unusual_volume():
    weeks = [Period.week_of(W42.start - 7 * DAY * back) for back in range(5, -1, -1)]
    for at, period in enumerate(weeks):
        week(f"出库{at}.csv", period, 1 + 7 * at, kg=3000, prefix="C", kind="出库")
        if period != W42:
            week(f"入库{at}.csv", period, 1 + 7 * at, kg=20_000)
            week(f"入库{at}乙.csv", period, 1 + 7 * at, kg=21_000, prefix="B")
    published = report(W42)
    assert gap_of(published)
    assert "unusual_volume" not in [finding["rule"] for finding in published.json["findings"]]


def test_another_sites_first_ticket_does_not_vouch_for_a_sites_missing_start():
    for at, period in enumerate((W41, W42)):
        week(f"东库/{at}.csv", period, 8 + 7 * at)
        week(f"西库/{at}.csv", period, 1 + 7 * at, kg=12_000, prefix="B")
    write(
        "期初.csv",
        "日期,库点,业务类型,品种,净重(kg)",
        [[W40.start, site, "期初", "玉米", 500_000] for site in ("东库", "西库")],
    )
    ((_, text),) = gap_of(report(W42))
    assert "28 September to 4 October at 东库" in text
