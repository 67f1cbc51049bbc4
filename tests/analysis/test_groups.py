"""Sites, ownership and payments, from the tickets to report.json, the page and the prose."""

import pandas as pd
import pytest

from grainweek import prose
from grainweek.analysis import analyse
from grainweek.facts import ALL, Subject
from grainweek.ledger.doubts import Choice, Doubt
from grainweek.locales import Message
from grainweek.problems import Place
from grainweek.prose.section import Usage
from grainweek.report import Report, figures_json, render, report_json
from grainweek.settings import Settings
from grainweek.wording import Wording
from tests.depots import TODAY, W42, ledger_of, ticket


def daily(first, last, net_kg=10_000, **fields):
    return [ticket(f"2026-10-{day:02}", net_kg, **fields) for day in range(first, last + 1)]


def report_on(rows, language="en", settings=None, **more):
    own = Settings(currency="CNY", **settings or {})
    analysis = analyse(ledger_of(rows, **more), own, W42, TODAY)
    return Report(analysis, Wording(language, own), (), analysis.notices, Usage(), False)


def payments(*paid):
    rows = [{"time": pd.Timestamp(time), "amount": amount, "row": row} for row, (time, amount) in enumerate(paid, 2)]
    return pd.DataFrame(rows).assign(file="bank.xlsx", sheet="", site="", party="", number="")


def accepted(text, report):
    claims = prose.check(text, report.analysis.book, report.wording)
    return bool(claims) and all(claim.ok for claim in claims)


EAST = [*daily(5, 11, site="East", price=2.0), *daily(12, 18, 11_000, site="East", price=2.1)]
WEST_SILENT = [*EAST, *daily(5, 11, 30_000, site="West", price=3.0, file="west.xlsx")]
WEST_NEW = [*EAST, *daily(12, 18, 30_000, site="West", price=3.0, file="west.xlsx")]
WITH_STORED = [*daily(5, 18, price=2.0), *daily(12, 14, 20_000, ownership="stored")]
NEW_MIX = [
    *daily(5, 18, price=2.0),
    *daily(5, 11, 1_000, grain="soybean", price=5.0),
    *daily(12, 18, 30_000, grain="soybean", price=5.0),
]
PAID = payments(("2026-10-08", 100_000), ("2026-10-18 16:00", 50_000), ("2026-10-19", 70_000))


def test_a_site_that_has_not_reported_is_named_and_is_no_fall():
    found = report_json(report_on(WEST_SILENT))
    assert found["sites"] == {
        "East": {"reported": True, "last_day": "2026-10-18"},
        "West": {"reported": False, "last_day": "2026-10-11"},
    }
    assert (found["intake"]["change_pct"], found["intake"]["price_change_pct"]) == (10, 5)
    assert list(found["intake"]["by_site"]) == ["East"]
    assert [(notice["needs_look"], "West" in notice["text"]) for notice in found["notices"]] == [
        (True, True),
        (False, True),
    ]


def test_a_new_site_is_no_rise_and_needs_no_look():
    report = report_on(WEST_NEW)
    found = report_json(report)
    assert (found["intake"]["total"]["net_kg"], found["intake"]["change_pct"]) == (287_000, 10)
    assert [(notice["needs_look"], "West" in notice["text"]) for notice in found["notices"]] == [(False, True)]
    change = report.analysis.book.get("intake", "net", ALL, "previous", "change")
    assert set(report.analysis.tickets_behind(change)["site"]) == {"East"}


def test_a_quiet_week_within_a_sites_file_is_reported_as_zero():
    found = report_json(report_on([*WEST_SILENT, ticket("2026-10-19", site="West", file="west.xlsx")]))
    assert found["sites"]["West"]["reported"]
    assert found["intake"]["by_site"]["West"]["net_kg"] == 0
    assert found["intake"]["change_pct"] == -72.5


def test_a_site_closed_for_months_is_named_but_not_waited_for():
    report = report_on([*EAST, ticket("2026-06-20", site="West", file="west.xlsx")])
    assert [(notice.message.key, notice.needs_look) for notice in report.notices] == [("analysis.dormant_sites", False)]


def test_periods_with_no_site_in_common_are_not_compared():
    found = report_json(report_on([*daily(5, 11, site="East"), *daily(12, 18, site="West")]))
    assert found["intake"]["change_pct"] is None


def test_a_lone_site_is_listed_but_is_the_whole_depot():
    report = report_on([*daily(5, 11, bin="1"), *daily(12, 18, site="East", bin="1")])
    found = report_json(report)
    assert found["intake"]["by_site"]["East"] == found["intake"]["total"]
    assert (found["intake"]["change_pct"], found["notices"]) == (0, [])
    assert report.analysis.book.subjects("intake", "bin") == [Subject(bin="1")]


def test_a_change_of_mix_is_no_change_of_price():
    report = report_on(NEW_MIX)
    assert report_json(report)["intake"]["price_change_pct"] == 0
    assert "Level with prior week (same grains)" in render(report, ["md"])["report.md"].decode().replace("\\", "")


@pytest.mark.parametrize("price", [None, 9.0])
def test_stored_grain_is_intake_but_no_purchase(price):
    rows = [{"price": price, **row} for row in WITH_STORED]
    report = report_on(rows, settings={"plan_t": {"maize": 280}})
    found = report_json(report)
    purchased, stored = (found["intake"]["by_ownership"][part] for part in ("purchased", "stored"))
    assert [part["net_kg"] for part in (found["intake"]["total"], purchased, stored)] == [130_000, 70_000, 60_000]
    assert [part["amount"] for part in (found["intake"]["total"], purchased, stored)] == [140_000, 140_000, None]
    assert report.analysis.book.value("intake", "plan_progress", ALL, "cumulative") == 50
    assert found["notices"] == []
    assert "Purchased and stored" in render(report, ["html"])["report.html"].decode()


def test_payables_run_to_the_periods_end_and_lead_to_the_payments():
    report = report_on(WITH_STORED, payments=PAID)
    assert report_json(report)["payables"] == {"due": 280_000, "paid": 150_000, "owed": 130_000}
    behind = report.analysis.tickets_behind(report.analysis.book.get("intake", "owed", ALL, "cumulative"))
    assert behind["file"].value_counts().to_dict() == {"ledger.xlsx": 14, "bank.xlsx": 2}
    assert "Owed to sellers" in render(report, ["html", "xlsx", "docx"])["report.html"].decode()


def test_what_is_owed_is_unknown_without_payments_or_with_a_purchase_unpriced():
    assert report_json(report_on(WITH_STORED))["payables"] is None
    found = report_json(report_on([*WITH_STORED, ticket("2026-10-06")], payments=PAID))
    assert found["payables"] == {"due": None, "paid": 150_000, "owed": None}
    assert [notice["kind"] for notice in found["notices"]] == ["analysis.due_unknown"]


def test_a_doubt_is_in_the_json_with_its_choices():
    choices = (Choice("kg", Message("common.weight.kg"), 0), Choice("jin", Message("common.weight.jin"), -500))
    doubt = Doubt("unit-1", Place("a.csv"), Message("report.total"), choices, "kg")
    assert report_json(report_on(EAST, doubts=(doubt,)))["doubts"] == [
        {
            "id": "unit-1",
            "file": "a.csv",
            "sheet": None,
            "question": "Total",
            "assumed": "kg",
            "choices": [
                {"value": "kg", "label": "kg", "effect_kg": 0},
                {"value": "jin", "label": "jin", "effect_kg": -500},
            ],
        }
    ]


def test_the_figures_compared_with_stored_reports_keep_their_keys():
    compared = figures_json(report_on(WEST_NEW, payments=PAID).analysis.book)
    assert {part: set(figures) for part, figures in compared.items()} == {
        "intake": {"total", "by_grain"},
        "outbound": {"total", "by_grain"},
        "stock": {"basis", "by_grain"},
    }


@pytest.mark.parametrize(("net_kg", "needs_look"), [(136_000_000, True), (1_500_000, False)])
def test_no_ledger_is_heavy_enough_to_excuse_a_load_past_any_barge(net_kg, needs_look):
    assert any(notice.needs_look for notice in report_on(daily(5, 18, net_kg)).notices) == needs_look


@pytest.mark.parametrize("language", ["zh", "en"])
@pytest.mark.parametrize(
    "rows",
    [
        WEST_SILENT,
        WEST_NEW,
        WITH_STORED,
        NEW_MIX,
        [*WEST_SILENT, *daily(5, 18, site="East", grain="wheat", ownership="stored")],
    ],
)
def test_the_checker_accepts_what_the_rules_write(rows, language):
    report = report_on(rows, language, {"plan_t": {"maize": 900}}, payments=PAID)
    for summary in (True, False):
        text = prose.write(report.analysis.book, prose.TOPICS, report.wording, summary=summary)
        claims = prose.check(text, report.analysis.book, report.wording)
        assert [(claim.text, claim.reason) for claim in claims if not claim.ok] == []


@pytest.mark.parametrize(
    ("rows", "true", "false"),
    [
        (WEST_SILENT, "本周入库比上周增加10%。", "本周入库比上周减少72.5%。"),
        (WEST_SILENT, "Intake rose on last week.", "Intake fell on last week."),
        (WEST_SILENT, "East入库比上周增加10%。", "West入库比上周减少100%。"),
        (WITH_STORED, "本周收购70吨。", "本周收购130吨。"),
        (WITH_STORED, "本周入库130吨，其中代储60吨。", "本周入库130吨，其中代储70吨。"),
        (WITH_STORED, "We bought 70 t of maize.", "We bought 130 t of maize."),
        (WITH_STORED, "尚欠粮款13万元。", "本周拖欠售粮款14万元。"),
        (NEW_MIX, "同品种价格与上周持平。", "同品种价格比上周上涨。"),
    ],
)
def test_the_checker_holds_prose_to_these_figures(rows, true, false):
    report = report_on(rows, payments=PAID)
    assert (accepted(true, report), accepted(false, report)) == (True, False)
