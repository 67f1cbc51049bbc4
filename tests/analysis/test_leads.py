from dataclasses import replace
from datetime import timedelta

import pytest

from grainweek.analysis import analyse
from grainweek.facts import ALL, Subject
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import Problem
from grainweek.settings import Settings
from tests.depots import TODAY, W42, analysis_of, ledger_of, ticket

MAIZE = Subject(grain="maize")


def weeks(*tonnes, days=range(7), **fields):
    """One load a day of so many tonnes, a week for each figure, ending with W42. A list gives a field by week."""
    return [
        ticket(
            W42.start + timedelta(day - 7 * (len(tonnes) - 1 - week)),
            1000 * each,
            **{name: value[week] if isinstance(value, list) else value for name, value in fields.items()},
        )
        for week, each in enumerate(tonnes)
        for day in days
    ]


def leads_of(rows, kind, **settings):
    found = [lead for lead in analysis_of(rows, **settings).book.leads if lead.kind == kind]
    return [(lead.subject, {role: round(fact.value, 2) for role, fact in lead.facts.items()}) for lead in found]


def stretches(rows, subject=ALL, **settings):
    book = analysis_of(rows, **settings).book
    return {fact.measure: fact.value for fact in book if fact.unit == "weeks" and fact.subject == subject}


def test_the_driver_comes_with_what_went_against_it():
    rows = weeks(20, 30) + weeks(20, 15, grain="wheat")
    facts = {"change": 70_000, "change_pct": 50, "change_share": 200, "against": -35_000, "against_pct": -25}
    assert leads_of(rows, "driver") == [(MAIZE, facts)]


def test_a_site_and_a_seller_may_drive_the_change():
    rows = weeks(20, 10, site="东库", party="张三") + weeks(20, 20, site="西库", party="李四")
    assert [subject for subject, _ in leads_of(rows, "driver")] == [Subject(site="东库"), Subject(party="P#1")]


def test_a_site_that_has_not_reported_drives_nothing_and_sets_no_record():
    rows = weeks(24, 23, 22, 21, 20, site="东库") + weeks(20, 20, 20, 20, 20, site="西库")[:-7]
    assert (leads_of(rows, "driver"), stretches(rows)) == ([], {})


def test_a_record_and_a_run_are_as_long_as_they_hold():
    rows = weeks(30, 22, 18, 19, 20, 25, price=[2.0, 2.0, 2.6, 2.5, 2.4, 2.3])
    assert stretches(rows, MAIZE) == {"net_highest_in": 5, "net_rises": 3, "price_lowest_in": 4, "price_falls": 3}


def test_a_tie_is_no_record():
    assert stretches(weeks(25, 20, 25)) == {"net_highest_in": 2}


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (weeks(18, 19, 20, 21)[2:], {"net_highest_in": 3, "net_rises": 2}),
        (weeks(10, 11, 12, 30)[:-2], {}),
        (weeks(20, 20, 20, 20, site="东库") + weeks(20, 21, site="西库"), {"net_highest_in": 2}),
        (weeks(20, 20, 20, 20, site="东库") + weeks(20, 20, 20, 20, site="西库")[:-4], {}),
        ([*weeks(20, 20, 20, 19), ticket("2026-10-14", 9_000_000)], {}),
    ],
    ids=["first week partial", "this week partial", "a new site", "a site's file cut short", "an impossible load"],
)
def test_no_record_reaches_over_weeks_that_are_not_alike(rows, expected):
    assert stretches(rows) == expected


def test_only_a_week_has_records():
    assert stretches(weeks(18, 19, 20, 21), period=Period(W42.start, W42.start + timedelta(4))) == {}


def test_a_change_of_mix_is_no_lead_on_price():
    rows = weeks(20, 10, price=2.0) + weeks(10, 30, grain="soybean", price=[4.0, 4.0])
    assert leads_of(rows, "price") == []
    assert leads_of(weeks(20, 20, price=[2.0, 2.1]), "price") == [
        (MAIZE, {"price": 2.1, "change": 0.1, "change_pct": 5})
    ]


def test_wet_grain_is_a_lead_even_with_no_week_before():
    assert leads_of(weeks(20, moisture_pct=15.5), "moisture") == [(MAIZE, {"moisture": 15.5, "excess": 1.5})]
    assert leads_of(weeks(20, moisture_pct=14.1), "moisture") == []


def test_days_to_full_allow_for_what_goes_out_and_need_a_whole_week():
    opening, bins = ticket("2026-10-11", 830_000, kind="opening", bin="1"), {"1": {"capacity_t": 1000}}
    rows = [opening, *weeks(20, bin="1"), *weeks(10, bin="1", kind="outbound")]
    facts = {"capacity_used": 90, "capacity_free": 100_000, "days_to_full": 10}
    assert leads_of(rows, "bin", bins=bins) == [(Subject(bin="1"), facts)]
    ((_, partial),) = leads_of([opening, *weeks(20, bin="1", days=range(4))], "bin", bins=bins)
    assert "days_to_full" not in partial


def test_the_plans_pace_counts_no_stored_grain():
    rows = weeks(20) + weeks(25, ownership="stored")
    ((_, facts),) = leads_of(rows, "plan", plan_t={"maize": 340})
    assert (facts["plan_left"], facts["days_to_plan"]) == (200_000, 10)


def test_a_grain_far_behind_the_whole_plan_is_a_lead():
    rows, plan = weeks(30) + weeks(10, grain="wheat"), {"maize": 200, "wheat": 700}
    assert [subject for subject, _ in leads_of(rows, "plan_behind", plan_t=plan)] == [Subject(grain="wheat")]
    assert [subject for subject, _ in leads_of(rows, "plan_met", plan_t=plan)] == [MAIZE]


def test_reliance_is_on_sellers_and_not_on_those_who_store():
    rows = [each for name in "甲甲甲乙丙丁戊己" for each in weeks(20, party=name)]
    rows += weeks(40, party="庚", ownership="stored") * 3
    facts = {"net": 420_000, "share": 37.5, "top3_share": 62.5, "sellers": 6}
    ((subject, found),) = leads_of(rows, "reliance")
    assert (analysis_of(rows).aliases.names[subject.party], found) == ("甲", facts)
    assert leads_of(rows + weeks(30), "reliance") == []


def test_a_gap_in_price_is_within_one_grain():
    rows = weeks(20, party="甲", price=2.0) + weeks(20, party="乙", price=2.1)
    rows += weeks(20, party="丙", grain="soybean", price=4.0)
    assert leads_of(rows, "price_gap") == [(MAIZE, {"highest": 2.1, "lowest": 2.0})]


def test_what_is_in_doubt_or_urgent_comes_before_news():
    opening = ticket("2026-10-04", 600_000, kind="opening", bin="1")
    ledger = ledger_of([opening, *weeks(20, 30, bin="1"), *weeks(10, 10, grain="wheat")])
    ledger = replace(ledger, problems=(Problem("error", Message("ledger.refused.no_ledger")),))
    book = analyse(ledger, Settings(bins={"1": {"capacity_t": 1000}}), W42, TODAY).book
    assert [lead.kind for lead in book.leads][:3] == ["bin", "uncounted", "driver"]


def test_a_record_leads_back_to_the_rows_of_its_weeks():
    analysis = analysis_of(weeks(30, 20, 21, 25))
    rows = analysis.tickets_behind(analysis.book.get("intake", "net_highest_in"))
    assert list(rows["row"]) == list(range(9, 30))
