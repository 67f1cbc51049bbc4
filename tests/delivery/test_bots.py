import logging
import os
import time

import pytest

from grainweek.delivery import bots as channels
from grainweek.problems import NoticeKind, UserError
from tests.delivery.letters import FOLDER, SUMMARY, letter, post
from tests.delivery.servers import PATHS, SECRET, TOKEN, sign


@pytest.fixture(autouse=True)
def all_bots(bots):
    os.environ.update(bots.variables(*PATHS))


def test_the_test_server_signs_as_feishu_publishes():
    assert sign("1599360473\nsecret", "") == "q4jswNiMy51J5JuQV566yJat0/lQ/c+22kINzUgKsGU="


def test_each_chat_gets_one_message_and_wecom_the_file(bots):
    notices = [
        {"text": "有1行未计入。", "needs_look": True, "kind": "pipeline.rows"},
        {"text": "更正：上周少2吨。", "needs_look": False, "kind": "archive.corrected"},
        {"text": "未使用模型。", "needs_look": False, "kind": "agents.no_model"},
    ]
    assert post(letter(notices=notices)) == {}
    expected = (
        f"东风粮库粮食收储周报 2026年第42周（10月12日至10月18日）\n\n{SUMMARY}\n\n"
        "注意：有1行未计入。\n注意：更正：上周少2吨。\n\n待核实事项（共1项）：\n1. 皮重偏轻，请核对。"
    )
    assert bots.texts == {name: [expected] for name in PATHS}
    assert bots.files == [("report-2026-W42.docx", b"PK\0word\n")]


@pytest.mark.parametrize("sentence", ['入库"1,234.5"吨&其余照常。', "Bin No. 3 took 1,234.5 t & more. "])
def test_a_long_message_is_cut_at_a_sentences_end(bots, sentence):
    assert post(letter(sentence * 900, findings=["长" * 9000] + ["皮重偏轻，请核对。"] * 40)) == {}
    for (text,) in bots.texts.values():
        _, summary, items, closing = text.replace("&amp;", "&").split("\n\n")
        assert summary == (sentence * summary.count("1,234.5")).strip() != ""
        assert items.startswith("待核实事项（共41项）：\n1. 皮重偏轻，请核对。")
        assert closing == "其余内容请见完整报告。"


def test_many_items_do_not_crowd_out_the_summary(bots):
    post(letter(SUMMARY * 20, findings=["皮重偏轻，请核对。" * 8] * 10))
    assert SUMMARY * 20 in bots.texts["wecom"][0]


def test_a_correction_is_the_last_thing_that_a_chat_loses(bots):
    doubts = [{"kind": "", "needs_look": True, "text": f"第{at}个文件有疑问，" + "请核对。" * 20} for at in range(12)]
    correction = {"kind": NoticeKind.CORRECTED, "needs_look": False, "text": "更正：上周入库由140吨改为150吨。"}
    assert post(letter(SUMMARY * 20, ["皮重偏轻，请核对。" * 5] * 30, [*doubts, correction])) == {}
    assert all(correction["text"] in text for (text,) in bots.texts.values())


def test_ledger_text_mentions_nobody_and_links_nothing(bots):
    text = '<@all> @13800000000 <!channel> <at user_id="all"></at> [x](http://example.com)'
    assert post(letter(text, findings=[text], name=text)) == {}
    for (sent,) in bots.texts.values():
        assert "channel" in sent
        assert not any(active in sent for active in ("<", ">", "@", "](", "://"))


def test_a_refusal_inside_http_200_fails_that_channel_alone_and_is_not_retried(bots):
    os.environ["GRAINWEEK_DINGTALK_SECRET"] = os.environ["GRAINWEEK_FEISHU_SECRET"] = "wrong"
    failures = post()
    assert list(failures) == ["dingtalk", "feishu"]
    assert "310000" in failures["dingtalk"]
    assert "GRAINWEEK_FEISHU_SECRET" in failures["feishu"]
    assert (bots.requests["dingtalk"], list(bots.texts)) == (1, ["wecom", "slack"])


@pytest.mark.parametrize("reply", [(200, "<html>Sign in to the Wi-Fi</html>"), (200, {}), (200, "3"), (302, "")])
def test_an_answer_that_is_not_the_bots_is_no_success(bots, reply):
    bots.script.update({name: [reply] for name in PATHS})
    assert list(post()) == list(PATHS)


def test_passing_failures_are_retried_within_bounds(bots):
    bots.script["wecom"] = [(200, {"errcode": 45009}), (502, "")]
    bots.script["feishu"] = [(200, {"code": 11232})]
    bots.script["slack"] = [(429, "rate_limited")] * 9
    assert list(post()) == ["slack"]
    assert bots.requests["slack"] == 3
    assert bots.texts["wecom"] == bots.texts["feishu"] == bots.texts["dingtalk"]


def test_a_bot_that_answers_too_late_is_not_sent_to_again_in_that_run(bots, monkeypatch):
    monkeypatch.setattr(channels, "TIMEOUT", 1)
    bots.script["slack"] = [lambda: time.sleep(2)]
    assert "may or may not" in post()["slack"]
    assert len(bots.texts["slack"]) == 1


def test_secrets_are_in_no_message_log_or_receipt(bots, caplog):
    caplog.set_level(logging.DEBUG)
    os.environ["GRAINWEEK_WECOM_URL"] += "-stale"
    os.environ["GRAINWEEK_SMTP_URL"] = f"smtp://me:{SECRET}/x@127.0.0.1"
    os.environ["GRAINWEEK_DINGTALK_URL"] = TOKEN
    bots.script["feishu"] = [(200, {"code": 1, "msg": f"{SECRET} {TOKEN}"})]
    bots.script["slack"] = [(404, f"no {PATHS['slack']}")]
    failures = post()
    assert len(failures) == 5
    written = str(failures) + caplog.text + "".join(path.read_text("utf-8") for path in FOLDER.rglob("*.json"))
    assert "93000" in written
    assert TOKEN not in written
    assert SECRET not in written


def test_the_sample_makes_no_letter():
    with pytest.raises(UserError, match="sample"):
        letter(sample=True)


def test_a_serious_finding_is_not_crowded_out_of_a_chat():
    assert "1. 镉超标。" in letter(findings=[*["皮重偏轻。"] * 12, "镉超标。"]).text()
