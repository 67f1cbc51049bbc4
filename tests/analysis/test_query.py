from dataclasses import replace
from datetime import date

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grainweek.analysis.measures import MEASURES
from grainweek.ledger.plan import Plan
from grainweek.ledger.tickets import SheetReading
from grainweek.period import Period
from grainweek.problems import Place, UserError
from grainweek.settings import Settings
from grainweek.wording import Wording
from grainweek.workspace import Depot, TypedQuery
from grainweek.workspace.querying import answer_query
from tests.depots import W42, ledger_of, ticket

ROWS = [
    ticket("2026-09-30", 5_000, party="张三", price=2.0, bin="1号仓"),
    ticket("2026-10-12", 10_000, party="张三", price=2.0, moisture_pct=16, grade=1, bin="1号仓"),
    ticket("2026-10-13", 30_000, party="李四", price=2.2, moisture_pct=14, grade=2, bin="2号仓", test_weight=720),
    ticket("2026-10-14", 8_000, party="张三", price=2.6, grain="japonica", bin="10号仓"),
    ticket("2026-10-15", 4_000, party="王五 13812345678", grain="indica", ownership="stored"),
    ticket("2026-10-18", 7_000, party="面粉厂", kind="outbound"),
    ticket("2026-10-12", 900_000, kind="opening"),
]
LEDGER = ledger_of(
    ROWS,
    other_columns=pd.DataFrame({"乡镇": ["河东", "河东", "河西", "河东", "", "", ""]}, dtype="category"),
    sheets=(
        SheetReading(
            Place("ledger.xlsx"), plan=Plan(columns={"交售人": "party", "过磅日期": "date", "状态": "status"})
        ),
    ),
    joined=pd.DataFrame([{"ticket": 1, "column": "moisture_pct", "file": "lab.xlsx", "sheet": "", "row": 9}]),
)


def depot_of(ledger=LEDGER, language="en"):
    return Depot(ledger, Wording(language, Settings(currency="CNY")))


def ask(measures="net_kg", by="", where=(), period=W42, depot=None, **more):
    return answer_query(TypedQuery(measures.split(), by.split(), where, **more), depot or depot_of(), period)


def rows(*arguments, **more):
    return [tuple(row.values()) for row in ask(*arguments, **more).as_json()["rows"]]


def test_who_sold_us_most():
    found = ask("net_kg tickets amount", "party", top=2).as_json()
    assert found == {
        "rows": [
            {"party": "李四", "net_kg": 30_000, "tickets": 1, "amount": 66_000},
            {"party": "张三", "net_kg": 18_000, "tickets": 2, "amount": 40_800},
        ]
    }


def test_any_header_is_a_dimension_and_a_blank_is_null():
    assert rows(by="乡镇") == [(None, 4_000), ("河东", 18_000), ("河西", 30_000)]
    assert rows(by="交售人", where=["乡镇=河西"]) == [("李四", 30_000)]
    assert rows(by="过磅日期", where=["乡镇="]) == [("2026-10-15", 4_000)]


def test_the_trades_words_mean_the_keys():
    assert ask("净重 容重", "售粮人", ["品种＝苞米", "等级=二等"], flow="入库").as_json()["rows"] == [
        {"售粮人": "李四", "净重": 30_000, "容重": 720}
    ]


@pytest.mark.parametrize(
    ("where", "net"),
    [
        (["grain=水稻"], 12_000),
        (["grain=corn", "grain=indica"], 44_000),
        (["grain=maize", "party=张三"], 10_000),
        (["bin=1"], 10_000),
        (["party=P#2"], 30_000),
        (["ownership=代储"], 4_000),
        (["day=2026/10/13"], 30_000),
        (["day=2026-10-16"], 0),
        (["month=2026-10", "week=2026-W42"], 52_000),
        (["ticket=t00002"], 10_000),
    ],
)
def test_filters(where, net):
    assert rows(where=where) == [(net,)]


def test_a_filter_on_time_sets_the_default_period():
    assert rows(where=["month=2026-09"], period=None) == [(5_000,)]


def test_times_and_bins_come_in_their_order():
    autumn = Period(date(2026, 9, 1), date(2026, 10, 31))
    assert rows(by="month week", period=autumn) == [("2026-09", "2026-W40", 5_000), ("2026-10", "2026-W42", 52_000)]
    assert [row[0] for row in rows(by="bin")] == [None, "1号仓", "2号仓", "10号仓"]


def test_what_is_unknown_is_null_and_ranks_last():
    assert rows("moisture_pct settled_kg price", "grain", top=2) == [
        ("maize", 14.5, None, 2.15),
        ("indica", None, None, None),
    ]
    assert rows("amount", "ownership") == [("purchased", 106_800), ("stored", None)]
    assert rows(flow="outbound") == [(7_000,)]


def test_a_period_that_the_ledger_lacks_is_not_zero():
    answer = ask(period=Period.week_of(date(2025, 1, 1)))
    assert answer.as_json() == {"rows": [{"net_kg": None}]}
    assert [notice.needs_look for notice in answer.notices] == [True]


def test_an_impossible_load_or_a_missing_site_needs_a_look():
    for extra in (
        [ticket("2026-10-13", 136_000_000)],
        [ticket("2026-10-06", site="A"), ticket("2026-10-13", site="B")],
    ):
        assert sum(notice.needs_look for notice in ask(depot=depot_of(ledger_of(ROWS + extra))).notices) == 1


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        ({"measures": "net_kgs"}, "nearest are: net_kg"),
        ({"measures": "净量"}, "净重"),
        ({"by": "乡村"}, "乡镇"),
        ({"by": "zzz"}, "grain, site, bin"),
        ({"where": ["party=张三丰"]}, "张三"),
        ({"where": ["grain=barley"]}, "maize"),
        ({"where": ["site=East"]}, "does not give"),
        ({"where": ["maize"]}, "NAME=VALUE"),
        ({"where": ["month=October"]}, "2026-10"),
        ({"where": ["day=2026-09-30"]}, "outside the period"),
        ({"by": "状态"}, "decides how a row is read"),
        ({"flow": "outbond"}, "outbound"),
    ],
)
def test_an_unknown_name_gets_the_nearest(arguments, hint):
    with pytest.raises(UserError) as refused:
        ask(**arguments)
    assert hint in Wording("en").text(refused.value.problems)


def test_the_table_is_in_the_reports_words_and_hides_a_phone_number():
    assert ask(
        "tickets net_kg price", "grain party", ["grain=paddy"], depot=depot_of(language="zh")
    ).as_text().splitlines() == [
        "2026年第42周（10月12日至10月18日）入库",
        "品种  客户              车数     净重            均价",
        "籼稻  王五 ***********     1  4.00 吨               —",
        "粳稻  张三                 1  8.00 吨  2,600.00 元/吨",
    ]


def test_a_group_leads_back_to_its_rows_and_to_the_lab_sheet():
    depot = depot_of()
    answer = ask("moisture_pct", "乡镇", depot=depot)
    query = answer.query.narrowed_to(answer.groups[1])
    assert depot.figures.engine.rows(query)[["file", "row"]].values.tolist() == [["ledger.xlsx", 3], ["lab.xlsx", 9]]
    assert depot.figures.engine.rows(replace(query, measures=(MEASURES["net_kg"],)))["row"].tolist() == [3, 5]


@settings(max_examples=25, deadline=None)
@given(
    st.lists(
        st.tuples(
            st.integers(10, 20), st.integers(1, 40_000), st.sampled_from(["maize", "wheat"]), st.sampled_from("ab")
        ),
        min_size=1,
    ),
    st.sampled_from(["grain", "party"]),
)
def test_a_query_agrees_with_adding_up_by_hand(loads, by):
    tickets = [ticket(f"2026-10-{day}", net, grain=grain, party=party) for day, net, grain, party in loads]
    expected = {}
    for each in tickets:
        if each["time"].date() in W42:
            expected[each[by]] = expected.get(each[by], 0) + each["net_kg"]
    assert dict(rows(by=by, depot=depot_of(ledger_of(tickets)))) == expected
