"""What becomes of a model's answer: its handles, its failing sentences, its causes and its proposals."""

import json
import re
from pathlib import Path

import pytest

from grainweek.agents.review import Review
from grainweek.prose import Handles
from grainweek.wording import Wording
from tests.agents.crews import ALSO_TRUE, FALSE, TRUE, Run, configure, depot, write_ledger
from tests.model_server import Call

WHEAT = "本周小麦入库63吨。"
HANDLE = r"\[F\d+(?:,F\d+)*\]"


def copied(figure, text):
    """The figure with the handle that follows it in the text."""
    return re.search(rf"(?<![\d.]){figure}{HANDLE}", text)[0]


def test_handles_go_to_the_model_and_to_later_tasks_and_show_nowhere_else(server, grainweek):
    def script(request):
        if request.tools and not request.tool_results:
            return Call("query_intake", {"grain_name": "玉米", "start": "2026-10-12", "end": "2026-10-14"})
        if request.tools:
            return f"10月12日至14日玉米入库{copied('63吨', request.tool_results[0])}。"
        return f"本周共入库{copied('210吨', request.text)}。"

    write_ledger()
    server.script = script
    status, out, _ = grainweek("report", "--base-url", server.url, "--json", "--format", "md", "--format", "html")
    assert [section["text"] for section in json.loads(out)["sections"]] == ["10月12日至14日玉米入库63吨。", TRUE]
    assert (status, len(server.requests)) == (0, 3)
    assert f"玉米入库{copied('63吨', server.requests[1].tool_results[0])}" in server.requests[2].text
    assert not [name for name, text in written().items() if name != "trace.json" and re.search(HANDLE, text)]


def written():
    return {file.name: file.read_text(encoding="utf-8") for file in Path("reports/2026-W42").glob("*.*")}


def test_a_cited_answer_is_reused_with_its_handles(server):
    server.script = lambda request: f"本周共入库{copied('210吨', request.text)}。" if request.tools else FALSE
    Run(server), Run(server)
    assert [bool(request.tools) for request in server.requests] == [True] + [False] * 6
    assert server.requests[4].body == server.requests[1].body


def test_when_retries_are_spent_the_failing_sentence_is_left_out_and_that_is_said(server):
    server.script = [f"{TRUE}{ALSO_TRUE}本周小麦入库999吨。"] * 3 + [TRUE]
    run = Run(server)
    section = run.sections["analysis"]
    assert (section.text, section.written_by, section.left_out) == (TRUE + ALSO_TRUE, "model", 1)
    assert (run.needs_look, len(server.requests)) == (True, 4)
    assert "1句" in run.said
    assert "999" not in server.requests[3].text


@pytest.mark.parametrize(
    ("answer", "summary", "rest"),
    [
        (f"{TRUE}\n- 本周小麦入库999吨。\n- {ALSO_TRUE}", False, f"{TRUE}\n- {ALSO_TRUE}"),
        (f"{ALSO_TRUE}{WHEAT}{TRUE}{FALSE}其中玉米147吨。", False, ALSO_TRUE + WHEAT + TRUE),
        (f"{FALSE}{ALSO_TRUE}{WHEAT}", False, ALSO_TRUE + WHEAT),
        (f"{FALSE}{ALSO_TRUE}{WHEAT}", True, None),
        (f"{TRUE}本周玉米入库999吨。本周小麦入库999吨。", False, None),
        (f"建议下周继续做好收购和保管工作。{FALSE}", False, None),
    ],
    ids=["a bullet", "what leans on it", "an opening", "a summary's opening", "most of it", "its only fact"],
)
def test_the_rest_must_stand_by_itself(answer, summary, rest):
    analysis = depot()
    review = Review(analysis.book, Wording("zh", analysis.settings), Handles(), summary=summary)
    assert getattr(review.salvage(answer, ()), "text", None) == rest


def test_only_a_task_that_proposes_is_told_that_it_may(server):
    task = "{}: {{description: 定下周的目标, expected_output: 一句话, agent: buyer, proposes: {}}}\n"
    tasks = task.format("plain", "false") + task.format("target", "true")
    configure("buyer: {role: 收购员, goal: 收粮, backstory: 老练}", tasks, keep_defaults=False)
    server.script = [TRUE]
    assert [section.proposes for section in Run(server).result.sections] == [False, False, True]
    assert ["可以提出" in request.text for request in server.requests] == [False, True]


def test_notes_reach_the_model_without_names_or_personal_numbers(server, grainweek):
    write_ledger()
    Path("notes").mkdir()
    Path("notes/2026-W42.md").write_text("## 天气\n连日降雨，售粮户甲（13912345678）来电询问。\n", encoding="utf-8")
    server.script = [TRUE]
    grainweek("report", "--base-url", server.url, "--format", "md")
    for request in server.requests:
        assert all(words in request.text for words in ("连日降雨", "P#1", "据备注"))
        assert not re.search("售粮户甲|13912345678", request.text)


def test_a_personal_number_typed_in_any_name_reaches_neither_the_model_nor_the_trace(server, grainweek):
    phone, resident = "13912345678", "110101190001010000"
    rows = [f"T{day:05},2026-10-{day:02},玉米,东库,1号仓,30000,10000,20000" for day in range(5, 19)]
    rows += [
        f"{phone},2026-10-14,玉米,东库,1号仓,30000,12000,21000",
        f"T00020,2026-10-15,藜{resident},西库{phone},{resident},50000,10000,40000",
    ]
    Path("data").mkdir()
    header = "磅单号,日期,品种,库点,仓号,毛重(kg),皮重(kg),净重(kg)"
    Path("data/ledger.csv").write_text("\n".join([header, *rows]), encoding="utf-8")
    calls = [Call("query_intake", {"by": by}) for by in ("grain", "site", "bin")] + [Call("list_findings")]
    calls += [Call("query_stock", {name: "没有"}) for name in ("grain_name", "bin")]
    task = "all: {description: '{grains}', expected_output: 一句话, agent: a, facts: [leads, bins, sites, findings]}"
    agent = "a: {role: a, goal: b, backstory: c, max_iter: 9, tools: [query_intake, query_stock, list_findings]}"
    configure(agent, task, keep_defaults=False)
    server.script = [*calls, "建议核对磅单。"]
    grainweek("report", "--base-url", server.url, "--format", "md")
    sent = json.dumps([request.body for request in server.requests], ensure_ascii=False)
    assert [result for result in server.requests[-1].tool_results[:5] if "*" * 11 not in result] == []
    assert not re.search(f"{phone}|{resident}", sent + written()["trace.json"])
