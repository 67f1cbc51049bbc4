from datetime import date

import pytest

from grainweek.analysis import latest_week
from grainweek.facts import ALL, Subject
from grainweek.period import Period
from tests.depots import TODAY, W42, analysis_of, ledger_of, ticket

MAIZE, WHEAT = Subject(grain="maize"), Subject(grain="wheat")


def daily(first, last, net_kg=10_000, **fields):
    return [ticket(f"2026-10-{day:02}", net_kg, **fields) for day in range(first, last + 1)]


def notice_keys(analysis):
    return [notice.message.key.removeprefix("analysis.") for notice in analysis.notices]


def test_the_terms_of_the_trade():
    book = analysis_of(
        [
            ticket("2026-10-12", 10_000, settled_kg=9_800, moisture_pct=16, price=2.0),
            ticket("2026-10-18", 30_000, settled_kg=30_000, moisture_pct=14, price=2.0, amount=61_000),
            ticket("2026-10-12", 500_000, kind="opening"),
            ticket("2026-10-13", 7_000, kind="transfer_in"),
            ticket("2026-10-13", 5_000, kind="outbound"),
        ]
    ).book
    expected = {
        "loads": 2,
        "net": 40_000,
        "settled": 39_800,
        "standard": 10_000 * 84 / 86 + 30_000,
        "amount": 80_600,
        "price": 80_600 / 39_800,
        "moisture": 14.5,
    }
    assert {measure: book.value("intake", measure) for measure in expected} == pytest.approx(expected)
    assert book.value("outbound", "net") == 5_000


def test_changes_shares_and_cumulative():
    rows = [
        *daily(5, 11, moisture_pct=14),
        *daily(12, 18, 15_000, moisture_pct=15),
        ticket("2026-10-06", grain="wheat"),
    ]
    book = analysis_of(rows).book
    assert book.comparable
    assert book.value("intake", "net", MAIZE, "previous", "change_pct") == 50
    assert book.get("intake", "moisture", MAIZE, "previous", "change").unit == "points"
    assert book.value("intake", "net", WHEAT, "previous", "change_pct") == -100
    assert book.value("intake", "share", MAIZE) == 100
    assert book.value("intake", "net", ALL, "cumulative") == 195_000
    assert analysis_of(rows, season_start="2026-10-10").book.value("intake", "net", ALL, "cumulative") == 125_000


def test_no_percentage_on_a_zero_base():
    book = analysis_of([*daily(5, 18), ticket("2026-10-14", grain="wheat")]).book
    assert book.value("intake", "net", WHEAT, "previous", "change") == 20_000
    assert book.get("intake", "net", WHEAT, "previous", "change_pct") is None


@pytest.mark.parametrize(
    ("rows", "notice"),
    [
        (daily(10, 18), "previous_partial"),
        (daily(12, 18), "previous_missing"),
        (daily(5, 14), "partial"),
        ([*daily(5, 12), *daily(17, 18, file="later.xlsx")], "days_missing"),
    ],
)
def test_a_partly_covered_period_is_not_compared(rows, notice):
    analysis = analysis_of(rows)
    assert not analysis.book.comparable
    assert [fact for fact in analysis.book if fact.form != "level"] == []
    assert notice_keys(analysis) == [notice]


def test_a_depot_that_shuts_at_weekends_has_whole_weeks():
    assert analysis_of([*daily(5, 9), *daily(12, 16)]).book.comparable


def test_a_quiet_day_is_zero_but_a_day_beyond_the_ledger_is_unknown():
    book = analysis_of([*daily(12, 13), *daily(15, 16)]).book
    assert book.value("intake", "net", Subject(day=date(2026, 10, 14))) == 0
    assert book.value("intake", "net", Subject(day=date(2026, 10, 17))) is None


def test_a_period_with_no_tickets_has_no_totals_and_needs_a_look():
    analysis = analysis_of(daily(1, 11))
    assert analysis.book.get("intake", "net") is None
    assert [notice.needs_look for notice in analysis.notices] == [True]


def test_outbound_is_unknown_where_no_file_speaks_of_it():
    assert analysis_of(daily(5, 18)).book.get("outbound", "net") is None
    sales = [ticket("2026-10-06", kind="outbound", file="sales.xlsx")]
    assert analysis_of(daily(5, 18) + sales).book.get("outbound", "net") is None
    assert analysis_of([*daily(5, 18), ticket("2026-10-06", kind="outbound")]).book.value("outbound", "net") == 0


@pytest.mark.parametrize("unpriced", [{}, {"price": 0, "amount": 0}])
def test_a_sum_with_a_ticket_missing_is_withheld_and_explained(unpriced):
    analysis = analysis_of([*daily(5, 18, price=2.0), ticket("2026-10-13", **unpriced)])
    assert analysis.book.get("intake", "amount") is None
    assert analysis.book.value("intake", "price") == 2
    assert analysis.notices[0].message.values["rest"].value == 140_000


def test_a_reversal_cancels_its_ticket():
    analysis = analysis_of([*daily(5, 18), ticket("2026-10-13", 900_000), ticket("2026-10-14", -900_000)])
    assert [analysis.book.value("intake", measure) for measure in ("loads", "net")] == [7, 70_000]
    assert analysis.book.findings == ()


def test_a_family_sums_its_kinds_and_bare_paddy_has_no_base():
    rows = [ticket("2026-10-12", grain=grain, moisture_pct=15) for grain in ("indica", "japonica", "paddy")]
    analysis = analysis_of(rows)
    assert analysis.book.value("intake", "net", Subject(family="paddy")) == 60_000
    assert analysis.book.get("intake", "standard", Subject(grain="paddy")) is None
    assert "no_base" in notice_keys(analysis)


def test_bins_are_told_apart_by_site_and_joined_across_spellings():
    places = [("East", "1号仓"), ("East", "1号仓"), ("East", "01"), ("West", "1号仓")]
    book = analysis_of([ticket("2026-10-12", site=site, bin=name) for site, name in places]).book
    assert book.value("intake", "loads", Subject(bin="1号仓", site="East")) == 3
    assert book.value("intake", "loads", Subject(site="West")) == 1


@pytest.mark.parametrize(("last", "told"), [(13, True), (16, False)])
def test_a_site_whose_ledger_stops_early_is_named(last, told):
    analysis = analysis_of([*daily(5, 18, site="East"), *daily(5, last, site="West")])
    assert [notice.message.values["site"] for notice in analysis.notices] == ["West"] * told


def test_plan_and_last_year():
    last_year = [ticket(f"2025-10-{day}", 5_000) for day in range(13, 20)]
    book = analysis_of(last_year + daily(5, 18), plan_t={"玉米": 280}, season_start="2026-09-01").book
    assert book.value("intake", "plan_progress", MAIZE, "cumulative") == 50
    assert book.value("intake", "plan_left", ALL, "cumulative") == 140_000
    assert book.value("intake", "net", ALL, "last_year", "change_pct") == 100


def test_every_sum_leads_back_to_its_tickets():
    rows = [ticket("2026-10-05", 100_000, kind="opening", bin="1"), *daily(1, 18, bin="1")]
    analysis = analysis_of([*rows, ticket("2026-10-13", 4_000, kind="outbound", bin="1")])
    sums = [
        fact for fact in analysis.book if fact.form == "level" and fact.measure in ("net", "opening", "closing", "in")
    ]
    assert len(sums) > 30
    for fact in sums:
        behind = analysis.tickets_behind(fact)
        taken = behind.loc[behind["kind"] == "outbound", "net_kg"].sum() if fact.flow == "stock" else 0
        assert behind["net_kg"].sum() - 2 * taken == fact.value, fact


def test_the_default_week_is_the_latest_finished_one_with_tickets():
    assert latest_week(ledger_of(daily(12, 19)), TODAY) == W42
    assert latest_week(ledger_of(daily(19, 19)), TODAY) == Period.week_of(TODAY)
