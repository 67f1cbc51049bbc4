"""Sellers, tickets, grades, the month to date and free space: what the tools give, and what the checker makes of it."""

import io

import openpyxl
import pytest

from grainweek import prose
from grainweek.prose.section import ReportSection, Usage
from grainweek.report import Report, render
from grainweek.wording import Wording
from tests.agents.test_tools import call, context_of, values
from tests.depots import analysis_of, ticket

BINS = {"1": {"capacity_t": 1000}, "9号仓": {"capacity_t": 500}}


def trade():
    rows = [ticket("2026-10-01", 100_000, kind="opening", bin="1")]
    for day in range(1, 19):
        usual = {"bin": "1", "price": 2.0, "moisture_pct": 14.5}
        rows.append(ticket(f"2026-10-{day:02} 08:00", 10_000, party="张三", vehicle="豫A12345", grade=1, **usual))
        weights = {"gross_kg": 40_000 + day, "tare_kg": 15_000 + day}
        rows.append(
            ticket(f"2026-10-{day:02} 09:00", 25_000, party="Li Farms", vehicle="14", grade=2, **usual, **weights)
        )
    return rows


@pytest.fixture(scope="module")
def analysis():
    return analysis_of(trade(), bins=BINS)


def test_sellers_and_plates_are_ranked_under_aliases(analysis):
    sellers, trucks = (call("query_intake", context_of(analysis), by=by).text for by in ("party", "vehicle"))
    assert sellers.splitlines()[2].startswith("P#2：车数7车，净重175吨，占比71.43%")
    assert trucks.splitlines()[3].startswith("V#1：")
    ticket_text = call("query_ticket", context_of(analysis), number="t00024").text
    assert "P#1 V#1" in ticket_text
    assert not [name for name in ("张三", "Li Farms", "豫A") if name in sellers + trucks + ticket_text]


@pytest.mark.parametrize("party", ["P#1", "p#1", "张三"])
def test_one_seller_by_alias_or_name(analysis, party):
    answer = call("query_intake", context_of(analysis), party=party, by="day")
    assert (values(answer, "kg")[0], values(answer, "kg")[-1]) == (10_000, 70_000)
    assert "张三" not in answer.text


def test_an_unknown_seller_or_ticket_is_said_to_be_so(analysis):
    assert "没有这个客户" in call("query_intake", context_of(analysis), party="张").text
    assert "没有编号" in call("query_ticket", context_of(analysis), number="").text


def test_an_alias_stays_as_the_ledger_grows(analysis):
    grown = analysis_of([ticket("2026-10-18 12:00", party="Adams"), *trade()])
    assert analysis.aliases.names.items() <= grown.aliases.names.items()


def test_names_leave_a_question_and_come_back_in_the_answer(analysis):
    aliases = analysis.aliases
    assert aliases.hide("张三和li farms卖了多少？豫A12345呢？按14折算").split() == [
        "P#1",
        "和",
        "P#2",
        "卖了多少？",
        "V#1",
        "呢？按14折算",
    ]
    assert aliases.hide("Delhi Farmstead, Ali Farms") == "Delhi Farmstead, Ali Farms"
    assert aliases.reveal("P#2多于p#1，P#21不详", str) == "Li Farms多于张三，P#21不详"


def test_bins_have_their_capacity_and_free_space(analysis):
    text = call("query_stock", context_of(analysis)).text
    assert "1号仓：库存730,000公斤（730吨），仓容1,000吨，剩余仓容270吨" in text
    assert "9号仓：仓容500吨，剩余仓容500吨" in text


def test_without_a_stock_book_a_bin_has_a_capacity_but_no_free_space():
    answer = call("query_stock", context_of(analysis_of(trade()[1:], bins=BINS)))
    assert {fact.measure for fact in answer.facts} == {"net_intake", "capacity"}


@pytest.mark.parametrize(
    ("tool", "arguments", "true", "false"),
    [
        ("query_intake", {"by": "party"}, "本周售粮最多的是P#2，共175吨，占71.43%。", "本周售粮最多的是P#1。"),
        ("query_intake", {"by": "party"}, "P#1本周交售7车、70吨，金额14万元。", "P#1本周交售175吨。"),
        ("query_intake", {"by": "party"}, "P#2 sold us the most this week: 175 t in 7 loads.", "P#7 delivered maize."),
        ("query_intake", {"by": "party"}, "The largest seller was P#2, with 175 t.", "The largest seller was P#1."),
        ("query_intake", {"by": "vehicle"}, "V#1 brought in 70 t.", "V#2 brought in 70 t."),
        ("query_intake", {"by": "grade"}, "本周一等玉米70吨，二等玉米175吨。", "本周一等玉米175吨。"),
        ("query_intake", {"by": "grade"}, "Grade 2 intake was 175 t.", "All the maize was grade 1."),
        ("query_intake", {"start": "month"}, "本月累计入库630吨，共36车。", "本月累计入库245吨。"),
        ("query_intake", {"start": "month"}, "Month to date, intake is 630 t.", "Month to date, intake is 245 t."),
        ("query_intake", {"start": "month", "by": "party"}, "本月P#1入库180吨。", "本周P#1入库180吨。"),
        (
            "query_ticket",
            {"number": "T00025"},
            "磅单T00025是10月12日P#2的玉米，净重25,000公斤，水分14.5%。",
            "磅单T00025净重40,012公斤。",
        ),
        (
            "query_ticket",
            {"number": "T00025"},
            "磅单T00025毛重40,012公斤，皮重15,012公斤，单价2,000元/吨。",
            "磅单T00025是P#1的。",
        ),
        (
            "query_ticket",
            {"number": "T00025"},
            "Ticket T00025 came in on 12 October, weighing 25 t net.",
            "Ticket T00025 went out.",
        ),
        ("query_stock", {}, "1号仓仓容1,000吨，剩余仓容270吨。", "1号仓剩余仓容730吨。"),
        ("query_stock", {"bin": "9"}, "Bin 9 has free space of 500 t.", "Bin 9 has free space of 270 t."),
    ],
)
def test_the_checker_accepts_what_a_tool_gave_and_no_more(analysis, tool, arguments, true, false):
    facts, wording = call(tool, context_of(analysis), **arguments).facts, Wording("en", analysis.settings)
    claims = prose.check(true, analysis.book, wording, facts)
    assert claims
    assert [claim.reason for claim in claims if not claim.ok] == []
    assert not all(claim.ok for claim in prose.check(false, analysis.book, wording, facts))


def test_a_report_keeps_an_alias_and_its_ticket_sheet_is_the_key(analysis):
    facts = call("query_ticket", context_of(analysis), number="T00025").facts
    text = "P#1本周入库70吨。磅单T00025净重25吨。"
    summary = ReportSection("summary", "摘要", text, "model", "summary", "m", tool_facts=facts)
    report = Report(analysis, Wording("zh", analysis.settings), (summary,), (), Usage(), False)
    files = render(report, ["html", "md", "json", "xlsx"])
    assert not [name for name in ("report.html", "report.md", "report.json") if "张三" in files[name].decode()]
    assert "P#1" in files["report.json"].decode()
    rows = openpyxl.load_workbook(io.BytesIO(files["report.xlsx"]))["磅单明细"].values
    assert any({"张三", "P#1"} <= set(row) for row in rows)
    behind = [
        analysis.tickets_behind(claim.facts[0]) for claim in prose.check(text, analysis.book, report.wording, facts)
    ]
    assert list(map(len, behind)) == [7, 1]
