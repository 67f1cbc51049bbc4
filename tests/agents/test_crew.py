"""Real CrewAI, over HTTP, against a model that behaves."""

import json
import re
import threading
from pathlib import Path

import pytest

from tests.agents.crews import ALSO_TRUE, FALSE, TRUE, Run, configure, depot, rows, suspect_ticket
from tests.depots import analysis_of, ticket
from tests.model_server import KEY, Call, ModelServer

EXAMPLES = Path(__file__).parents[2] / "examples"
CLERK = "\nclerk:\n  role: 保管员\n  goal: 看好{depot}的仓\n  backstory: 细心\n"
KEEPING = "\nkeeping:\n  description: 说说{week}的库存\n  expected_output: 一句话\n  agent: clerk\n"


def test_with_no_model_rules_write_and_say_how_to_turn_one_on():
    run = Run()
    assert run.writers == ["rules", "rules"]
    assert "210吨" in run.sections["summary"].text
    assert "DEEPSEEK_API_KEY" in run.said
    assert (run.needs_look, run.trace, run.result.usage.calls) == (False, None, 0)


def test_a_clean_run(server, capfd):
    server.script = [Call("query_stock", {"grain_name": "玉米"}), ALSO_TRUE, f"**{TRUE}**"]
    run = Run(server)
    assert [(one.text, one.model) for one in run.sections.values()] == [
        (ALSO_TRUE, "deepseek/deepseek-flash"),
        (TRUE, "deepseek/deepseek-flash"),
    ]
    first, with_result, writer = server.requests
    assert "292,000公斤" in with_result.tool_results[0]
    assert ALSO_TRUE in writer.text
    assert (first.key, first.thinks, writer.tools) == (KEY, False, [])
    assert run.result.notices == ()
    assert run.result.usage.calls == 3
    assert run.result.usage.prompt_tokens == sum(request.tokens for request in server.requests)
    assert [event["event"] for event in run.trace["tasks"][0]["events"]] == ["request", "tool", "request"]
    assert any("query_stock" in step for step in run.steps)
    assert capfd.readouterr() == ("", "")


def test_a_model_that_loves_tools_still_makes_at_most_four_calls(server):
    days = iter(range(5, 19))
    server.script = lambda request: Call("query_stock", {"date": f"2026-10-{next(days)}"}) if request.tools else TRUE
    assert Run(server).writers == ["model", "model"]
    assert len(server.requests) == 4


def test_prompts_follow_the_reports_language(server):
    server.script = [TRUE]
    Run(server)
    assert not re.search(r"[A-Za-z]+ [a-z]+", "".join(request.text for request in server.requests))
    server.requests.clear()
    server.script = ["Total intake this week was 210 t."]
    assert Run(server, language="en").writers == ["model", "model"]
    assert not re.search(r"[\u4e00-\u9fff]", json.dumps([one.body for one in server.requests], ensure_ascii=False))


def test_a_refused_answer_goes_back_with_reasons_facts_and_context(server):
    server.script = [ALSO_TRUE, FALSE, TRUE]
    run = Run(server)
    assert (run.sections["summary"].text, run.needs_look) == (TRUE, False)
    retry = server.requests[2].text
    assert ALSO_TRUE in retry
    assert "<facts>" in retry
    assert "210" in retry.partition("</refused>")[2]


def test_a_retry_keeps_the_tools_results(server):
    server.script = [Call("query_stock"), FALSE, Call("query_stock"), TRUE]
    assert Run(server).writers == ["model", "model"]
    assert "292,000公斤" in server.requests[2].text


@pytest.mark.parametrize(("weight", "written_by"), [(147_000, "model"), (150_000, "rules")])
def test_a_tools_result_backs_a_figure_only_when_its_inputs_were_facts(server, weight, written_by):
    fold = Call("calc_fold", {"actual_weight": weight, "actual_moisture": 15, "std_moisture": 12.5})
    server.script = [fold, f"玉米折合{weight * 85 / 87.5:,.0f}公斤。"]
    assert Run(server).writers == [written_by, written_by]


def test_a_role_in_crewais_own_keys_gets_a_section_and_is_checked(server):
    configure(CLERK + "  llm: deepseek/deepseek-v4-pro\n  max_tokens: 300\n  verbose: true\n", KEEPING)
    server.script = [TRUE, TRUE, FALSE, "玉米期末库存292吨。"]
    section = Run(server, depot(name="东{tools}库")).sections["keeping"]
    assert (section.title, section.text, section.model) == ("保管员", "玉米期末库存292吨。", "deepseek/deepseek-v4-pro")
    asked = server.requests[2]
    assert (asked.body["model"], asked.body["max_tokens"]) == ("deepseek-v4-pro", 300)
    assert all(words in asked.text for words in ("看好东{tools}库的仓", "说说2026-W42的库存", "292", TRUE))


def test_crewais_own_keys_reach_it(server):
    templates = "  system_template: '甲{{ .System }}'\n  prompt_template: '乙{{ .Prompt }}'\n"
    configure(CLERK + templates + "  inject_date: true\n  date_format: 丙%Y\n", KEEPING, keep_defaults=False)
    server.script = [TRUE]
    assert Run(server).writers == ["rules", "model"]
    assert re.search(r"(?s)甲你是保管员.*乙\s*说说.*丙20", server.requests[0].text)


def test_a_role_may_have_the_only_model(server, monkeypatch):
    monkeypatch.delenv("DEEPSEEK_API_KEY")
    monkeypatch.setenv("OLLAMA_HOST", server.root)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    configure(CLERK + "  llm: ollama/qwen\n", KEEPING)
    server.script = [TRUE]
    run = Run()
    assert (run.writers, run.needs_look) == (["rules", "rules", "model"], False)
    assert [(request.path, request.key) for request in server.requests] == [("/v1/chat/completions", "no-key")]


def test_an_agent_may_delegate(server):
    configure(CLERK + "  allow_delegation: true\n", KEEPING)
    question = Call("ask_question_to_coworker", {"question": "收了多少", "context": "", "coworker": "周报撰稿人"})
    server.script = [TRUE, TRUE, question, ALSO_TRUE, TRUE]
    assert Run(server).sections["keeping"].text == TRUE
    assert "你是周报撰稿人" in server.requests[3].text
    assert server.requests[4].tool_results == [ALSO_TRUE]


def test_braces_in_the_ledger_reach_the_model_as_they_are(server):
    name = "{period}{tools}{input}{周}{"
    configure(CLERK, KEEPING + "  facts: [bins]\n")
    server.script = [TRUE]
    assert Run(server, analysis_of(list(rows(name)))).writers == ["model"] * 3
    assert name in server.requests[2].text


def test_an_unpublished_task_only_informs_and_rules_supply_a_missing_summary(server):
    configure(CLERK, KEEPING + "  publish: none\n" + KEEPING.replace("keeping", "again"), keep_defaults=False)
    server.script = [ALSO_TRUE, TRUE]
    run = Run(server)
    assert [(one.task, one.publish, one.written_by) for one in run.result.sections] == [
        ("summary", "summary", "rules"),
        ("again", "section", "model"),
    ]
    assert ALSO_TRUE in server.requests[1].text


def test_a_period_with_no_tickets_costs_no_call(server):
    run = Run(server, analysis_of([ticket("2026-09-01")]))
    assert (run.writers, server.requests) == (["rules", "rules"], [])


def test_the_auditor_runs_only_when_there_are_findings(server):
    config = EXAMPLES / "auditor"
    server.script = [ALSO_TRUE.replace("玉米入库147", "小麦入库63")]
    assert list(Run(server, config=config).sections) == ["summary"]
    run = Run(server, depot(suspect_ticket()), config=config)
    assert (list(run.sections), run.writers) == (["audit", "summary"], ["model", "model"])
    assert "T00031" in server.requests[1].text


def test_the_buyer_and_the_keeper_argue_at_once_and_the_manager_hears_both(server):
    both_asking = threading.Barrier(2, timeout=20)

    def script(request):
        if "你是粮库主任" in request.text:
            return "玉米照常收购。"
        both_asking.wait()
        return TRUE if "你是收购科长" in request.text else ALSO_TRUE

    server.script = script
    assert Run(server, config=EXAMPLES / "debate").writers == ["rules", "model", "model", "model"]
    assert TRUE in server.requests[2].text
    assert ALSO_TRUE in server.requests[2].text


def test_parallel_tasks_may_share_an_agent_read_each_other_and_come_last(server):
    parallel = KEEPING + "  async_execution: true\n"
    reader = parallel.replace("keeping", "third") + "  context: [keeping]\n"
    later = "".join(parallel.replace("keeping", name) for name in ("fourth", "fifth"))
    configure(CLERK, parallel + parallel.replace("keeping", "second") + reader + later, keep_defaults=False)
    server.script = [TRUE]
    assert Run(server).writers == ["rules"] + ["model"] * 5


def test_a_thinking_model_gets_its_reasoning_back(server):
    server.script = [Call("query_stock"), TRUE]
    assert Run(server, model="openai/deepseek-flash").writers == ["model", "model"]
    assert server.requests[1].thinks


def test_another_provider_goes_through_litellm(monkeypatch, capfd):
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    with ModelServer([Call("query_stock", {"grain_name": "玉米"}), TRUE]) as server:
        run = Run(model="anthropic/claude-sonnet-4-5", base_url=server.root)
    assert run.writers == ["model", "model"]
    assert {(request.path, request.key) for request in server.requests} == {("/v1/messages", KEY)}
    assert "292,000公斤" in server.requests[1].text
    assert run.trace["cost_usd"] > 0
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("language", ["zh", "en"])
def test_prompts_stay_small_however_large_the_ledger(server, language):
    grains = ("maize", "wheat", "indica", "japonica", "soybean", "barley", "oats", "sorghum")
    tickets = [
        ticket(
            f"2026-10-{5 + index % 14:02} 09:00",
            20_000 + index,
            grain=grains[index % 8],
            bin=f"{index % 90}号仓",
            site=f"库点{index % 30}",
            moisture_pct=15 + index % 5,
            price=2.3,
            gross_kg=30_000 + index + 900 * (index % 37 == 0),
            tare_kg=10_000,
        )
        for index in range(5000)
    ]
    analysis = analysis_of(tickets)
    assert len(analysis.book.findings) > 20
    long_answer = Run(analysis=analysis, language=language, no_model=True).sections["analysis"].text
    server.script = [Call("query_stock", {"grain_name": "maize"}), long_answer, "好。"]
    assert Run(server, analysis, language).writers == ["model", "model"]
    assert sum(request.tokens for request in server.requests) < 8000


def test_an_unchanged_rerun_makes_no_call_unless_fresh(server):
    fold = Call("calc_fold", {"actual_weight": 147_000, "actual_moisture": 15, "std_moisture": 12.5})
    server.script = [fold, "玉米折合142,800公斤。"]
    first, again = Run(server), Run(server)
    assert again.result.sections == first.result.sections
    assert (again.writers, again.result.usage.calls, len(server.requests)) == (["model", "model"], 0, 3)
    assert again.trace["tasks"][0]["events"] == first.trace["tasks"][0]["events"]
    server.script = [TRUE]
    assert Run(server, fresh=True).sections["summary"].text == TRUE


def test_a_saved_answer_is_not_used_for_other_figures_or_another_model(server):
    server.script = ["本周小麦入库63吨。"]
    Run(server)
    assert Run(server, depot(ticket("2026-10-15"))).result.usage.calls == 2
    assert Run(server, model="deepseek/deepseek-v4-pro").result.usage.calls == 2


@pytest.mark.parametrize("damage", [lambda text: text.replace("210", "999"), lambda text: text[:40]])
def test_a_saved_answer_is_checked_again_before_use(server, damage):
    server.script = [TRUE]
    Run(server)
    for file in Path("state", "answers").iterdir():
        file.write_text(damage(file.read_text(encoding="utf-8")), encoding="utf-8")
    run = Run(server)
    assert (run.sections["summary"].text, run.result.usage.calls) == (TRUE, 2)


def test_only_a_task_that_fell_back_is_tried_again(server):
    server.script = [FALSE, FALSE, FALSE, TRUE, FALSE]
    assert Run(server).writers == ["rules", "model"]
    run = Run(server)
    assert (run.writers, run.result.usage.calls) == (["rules", "model"], 3)
