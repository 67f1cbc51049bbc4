"""`stock`, `fold`, `ask` and `eval`."""

import json
from datetime import date
from pathlib import Path

import pytest

from grainweek.agents.evaluation import read_score
from tests.agents.crews import FALSE, write_ledger
from tests.model_server import Call, Status

STOCK = Call("query_stock", {"grain_name": "玉米"})


def test_stock_of_an_opening_balance_alone(grainweek):
    Path("opening.csv").write_text("日期,业务类型,品种,净重(kg)\n2026-10-01,期初,玉米,5000\n", encoding="utf-8")
    status, out, _ = grainweek("stock", "玉米", "--data", "opening.csv")
    assert status == 0
    assert "5,000公斤" in out
    assert "2026年10月1日" in out
    assert "5,000 kg" in grainweek("stock", "maize", "--data", "opening.csv", "--lang", "en")[1]


def test_stock_is_as_of_the_last_day_or_the_period_given(grainweek):
    write_ledger()
    assert "292,000公斤" in grainweek("stock", "玉米")[1]
    assert "145,000公斤" in grainweek("stock", "--week", "2026-W41")[1]
    status, out, errors = grainweek("stock", "高粱")
    assert (status, out) == (2, "")
    assert "玉米、小麦" in errors


@pytest.mark.parametrize("figures", ["5000 14 12", "5000 0.14 0.12", "5,000 14% 12%"])
def test_fold_needs_no_ledger(grainweek, figures):
    status, out, _ = grainweek("fold", *figures.split(), "--lang", "en")
    assert status == 0
    assert "4,886.4 kg" in out


@pytest.mark.parametrize("figures", ["5000 14 0.12", "5000 14 100", "-5 14 12", "nan 14 12", "5,5 14 12", "5 .5% .4%"])
def test_fold_refuses_what_it_could_misread(grainweek, figures):
    assert grainweek("fold", *figures.split())[:2] == (2, "")


@pytest.mark.parametrize("command", [("ask", "库存？"), ("eval",)])
def test_with_no_model_they_say_how_to_turn_one_on(grainweek, command):
    status, _, errors = grainweek(*command)
    assert status == 2
    assert "DEEPSEEK_API_KEY" in errors


def test_ask_takes_several_steps(grainweek, server):
    write_ledger()
    answer = "玉米库存292吨，折成12%的水分为282,045.5公斤。"
    server.script = [
        STOCK,
        Call("calc_fold", {"actual_weight": 292_000, "actual_moisture": 15, "std_moisture": 12}),
        answer,
    ]
    assert grainweek("ask", "玉米库存折成12%的水分是多少？", "--base-url", server.url) == (0, f"{answer}\n", "")


def test_a_seller_reaches_the_model_only_as_an_alias(grainweek, server):
    Path("data").mkdir()
    rows = "2026-10-12,玉米,张三,豫A12345,10000\n2026-10-18,玉米,李四13812345678,豫B54321,30000\n"
    Path("data/ledger.csv").write_text("日期,品种,售粮人,车号,净重(kg)\n" + rows, encoding="utf-8")
    server.script = [Call("query_intake", {"by": "party"}), "P#1本周交售10吨，P#2最多，为30吨。"]
    status, out, _ = grainweek("ask", "张三卖了多少？谁卖得最多？", "--base-url", server.url)
    assert (status, out) == (0, "张三本周交售10吨，李四***********最多，为30吨。\n")
    assert not [request for request in server.requests if "张三" in request.text or "李四" in request.text]


def test_asked_in_midweek_the_stock_is_that_of_the_last_ticket(grainweek, server, monkeypatch):
    monkeypatch.setattr("grainweek.settings.Settings.today", lambda _: date(2026, 10, 21))
    write_ledger()
    Path("data/new.csv").write_text("日期,品种,仓号,净重(kg)\n2026-10-20,玉米,1号仓,10000\n", encoding="utf-8")
    answer = "截至2026年10月20日，玉米库存302,000公斤。"
    server.script = [STOCK, "玉米库存292吨。", answer]
    assert grainweek("ask", "玉米的库存还有多少？", "--base-url", server.url)[:2] == (0, f"{answer}\n")


def test_a_false_answer_is_not_shown_but_the_tools_finding_is(grainweek, server):
    write_ledger()
    server.script = [STOCK, "玉米库存999吨。"]
    status, out, errors = grainweek("ask", "玉米库存是999吨吗？", "--base-url", server.url)
    assert status == 3
    assert "292,000公斤" in out
    assert "999" not in out
    assert "未通过核对" in errors


def test_a_conversation_remembers_only_its_last_turns(grainweek, server):
    write_ledger()
    server.script = ["好。"]
    typed = "".join(f"问题{letter}\n" for letter in "ABCDEF") + "退出\n问题G\n"
    assert grainweek("ask", "--base-url", server.url, typed=typed)[:2] == (0, "好。\n" * 6)
    assert [letter for letter in "ABCDEFG" if f"问题{letter}" in server.requests[-1].text] == list("BCDEF")


def test_a_yes_through_a_pipe_writes_nothing(grainweek, server):
    write_ledger()
    server.script = [Call("add_record", {"kind": "count", "grain_name": "玉米", "weight_kg": 9000}), "请确认。"]
    _, _, errors = grainweek("ask", "登记玉米盘点9000公斤", "--base-url", server.url, typed="y\n")
    assert "未登记" in errors
    assert [file.name for file in Path("data").iterdir()] == ["ledger.csv"]


def test_nothing_can_be_recorded_on_the_sample(grainweek, server):
    server.script = ["好。"]
    grainweek("ask", "登记玉米盘点9000公斤", "--base-url", server.url)
    assert "query_stock" in server.requests[0].tools
    assert "add_record" not in server.requests[0].tools


def test_eval_scores_the_sample_weeks(grainweek, server):
    write_ledger()
    judged = ["好。", "好。", '```json\n{"score": 14}\n```']
    server.script = [*judged, FALSE, "好。", "好。", "excellent", FALSE, FALSE, FALSE, "好。", '{"score": 6}']
    status, out, _ = grainweek("eval", "--base-url", server.url, "--judge", "deepseek/deepseek-v4-pro", "--json")
    found = json.loads(out)
    assert [week["readability"] for week in found["weeks"]] == [6, None, 10]
    wanted = {"tasks": 6, "first_try": 4, "retries": 3, "fallbacks": 1, "calls": 9, "readability": 8}
    assert (status, {name: found["total"][name] for name in wanted}) == (0, wanted)
    assert not any("210吨" in request.text for request in server.requests)


def test_eval_stops_when_the_provider_is_down(grainweek, server):
    server.script = [Status(401)]
    status, out, errors = grainweek(
        "eval", "--base-url", server.url, "--judge", "deepseek/deepseek-v4-pro", "--lang", "en"
    )
    assert (status, len(server.requests)) == (3, 1)
    assert "0/2 (0%)" in out
    assert "missing" in out
    assert "HTTP 401" in errors


@pytest.mark.parametrize(
    ("reply", "score"),
    [
        ('Sure: {"score": "7.5"}', 7.5),
        ('{"score": -3}', 0),
        *((reply, None) for reply in ('{"score": NaN}', '{"score": true}', '{"score": null}', '{"mark": 7}', "7", "{")),
    ],
)
def test_a_judges_score(reply, score):
    assert read_score(reply) == score
