"""Real CrewAI, over HTTP, against a model that fails. A true report must still come out, and name the cause."""

import time
from pathlib import Path

import pytest

from grainweek.agents.endpoints import DIRECT
from tests.agents.crews import FALSE, MODEL, TRUE, Run, configure, depot
from tests.model_server import KEY, Call, CutOff, Hang, ModelServer, Page, Status

SECOND = "deepseek/deepseek-v4-pro"
ENGLISH = "Total intake this week was 210 t."


def assert_rules_stood_in(run, cause):
    assert run.result.sections == Run(no_model=True, language="en").result.sections
    assert run.needs_look
    assert cause in run.said


@pytest.mark.parametrize(
    ("reply", "cause", "requests"),
    [
        (Status(429), "limiting requests (HTTP 429)", 3),
        (Status(429, headers={"Retry-After": "600"}), "HTTP 429", 1),
        (Status(500), "server error (HTTP 500)", 3),
        (Status(503), "HTTP 503", 3),
        (Status(401), "(HTTP 401). Check DEEPSEEK_API_KEY", 1),
        (Status(402), "no balance left (HTTP 402)", 1),
        (Status(404), "not found (HTTP 404)", 1),
        (Status(400, "maximum context length exceeded"), "maximum context length", 1),
        (Page(), "could not be read", 1),
        ("", "blank", 6),
        (None, "blank", 6),
        (" \n ", "blank", 6),
        ("<think>210 t</think>", "blank", 6),
        (CutOff(ENGLISH), "cut off", 6),
        ("Total intake this week was 999 t.", "checker refused", 6),
        (f"Total intake this week was 999 t. Final Answer: {ENGLISH}", "checker refused", 6),
        ("Fine. " * 400, "max_chars", 6),
        ("收购工作有序开展，" * 20, "not answer in English", 6),
        (Call("calc_fold", {"actual_weight": "lots"}), "bad arguments", 3),
        (Call("query_stock", '{"grain_name": '), "bad arguments", 3),
        (Call("delete_ledger"), "bad arguments", 3),
        (Call("add_record", {"kind": "count", "grain_name": "maize", "weight_kg": 1}), "bad arguments", 3),
        (Call("query_stock", {"grain_name": "maize"}), "repeated an identical tool call", 3),
    ],
)
def test_a_lasting_fault(server, reply, cause, requests):
    server.script = [reply]
    run = Run(server, language="en")
    assert_rules_stood_in(run, cause)
    assert len(server.requests) == run.result.usage.calls == requests


@pytest.mark.parametrize("keep_alive", [False, True])
def test_a_hang_ends_at_the_deadline(server, libraries, keep_alive):
    server.script = [Hang(keep_alive)]
    started = time.monotonic()
    run = Run(server, language="en", deadline=2)
    assert time.monotonic() - started < 4
    assert_rules_stood_in(run, "deadline of 2 s")
    assert len(server.requests) == 1


def test_a_server_that_is_gone(server):
    with ModelServer() as gone:
        pass
    assert_rules_stood_in(Run(gone, language="en"), "connection to deepseek/deepseek-flash failed")


def test_a_missing_key_is_named_before_any_request(server, monkeypatch):
    monkeypatch.setitem(DIRECT, "deepseek", server.url)
    monkeypatch.delenv("DEEPSEEK_API_KEY")
    run = Run(model=MODEL, language="en")
    assert_rules_stood_in(run, "Set DEEPSEEK_API_KEY")
    assert server.requests == []


@pytest.mark.parametrize(("reply", "cause", "requests"), [(Status(429), "HTTP 429", 3), (Status(402), "HTTP 402", 1)])
def test_faults_through_litellm(server, reply, cause, requests, capfd, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-meant-for-openai")
    server.script = [reply]
    assert_rules_stood_in(Run(server, model="groq/llama", language="en"), cause)
    assert [request.key for request in server.requests] == ["no-key"] * requests
    assert capfd.readouterr() == ("", "")


def test_an_unknown_provider_gets_a_hint(server):
    assert_rules_stood_in(Run(server, model="somemaker/model-8b", language="en"), "write openai/")


@pytest.mark.parametrize("first", [Status(503), " ", FALSE, Call("calc_fold", {"weight": 1})])
def test_a_passing_fault_leaves_no_notice(server, first):
    server.script = [first, TRUE]
    run = Run(server)
    assert (run.writers, run.said) == (["model", "model"], "")


@pytest.mark.parametrize(("reply", "room"), [(CutOff("<think>Hmm"), 8000), (CutOff("好好好"), 1500)])
def test_only_a_model_that_ran_out_while_thinking_gets_more_room(server, reply, room):
    server.script = [reply, TRUE]
    assert Run(server).writers == ["model", "model"]
    assert [request.body["max_tokens"] for request in server.requests] == [1500, room, 1500]


def test_a_long_summary_with_nothing_to_check_is_refused(server):
    server.script = [ENGLISH, "The director should read the report with care and share it with the team. " * 2]
    run = Run(server, language="en")
    assert run.writers == ["model", "rules"]
    assert "no figure" in run.said


def test_the_fallback_takes_over_and_the_first_model_is_not_asked_again(server):
    server.script = lambda request: Status(500) if request.body["model"] == "deepseek-flash" else TRUE
    run = Run(server, fallback=SECOND)
    assert [section.model for section in run.result.sections] == [SECOND, SECOND]
    assert len(server.requests) == 5
    assert run.needs_look
    assert "HTTP 500" in run.said
    assert SECOND in run.said


def test_a_hang_leaves_time_for_a_fallback_at_its_own_address_with_its_own_key(server, libraries, monkeypatch):
    server.script = [Hang(keep_alive=True)]
    with ModelServer([TRUE]) as second:
        monkeypatch.setenv("OPENAI_BASE_URL", second.url)
        monkeypatch.setenv("OPENAI_API_KEY", "sk-the-second-key")
        assert Run(server, fallback="openai/gpt-4o", deadline=6).writers == ["model", "model"]
    assert [request.key for request in server.requests + second.requests] == [KEY] + ["sk-the-second-key"] * 2


def test_when_both_models_fail_both_causes_are_named(server):
    server.script = [Status(429)] * 3 + [Status(402)]
    run = Run(server, language="en", fallback=SECOND)
    assert_rules_stood_in(run, "HTTP 429")
    assert "HTTP 402" in run.said
    assert len(server.requests) == 4


def test_a_later_task_does_not_try_another_model_of_a_provider_that_is_down(server):
    clerk = f"\nclerk: {{role: a, goal: b, backstory: c, llm: {SECOND}}}"
    configure(clerk, "\nmore: {description: a, expected_output: b, agent: clerk}")
    server.script = [Status(402)]
    assert Run(server).writers == ["rules"] * 3
    assert len(server.requests) == 1


def test_the_worst_mixture_stays_within_twelve_requests(server):
    def script(request):
        number = len(server.requests)
        return (
            Status(503)
            if number % 2
            else Call("query_stock", {"date": f"2026-10-{number}"})
            if request.tools
            else FALSE
        )

    server.script = script
    run = Run(server, fallback=SECOND)
    assert (run.writers, run.needs_look) == (["rules", "rules"], True)
    assert len(server.requests) == 12


@pytest.mark.parametrize(("budget", "cause"), [({"max_calls": 1}, "max_calls"), ({"max_tokens": 100}, "max_tokens")])
def test_a_spent_budget_stops_later_tasks(server, budget, cause):
    server.script = [TRUE]
    run = Run(server, depot(model=budget))
    assert (run.writers, len(server.requests)) == (["model", "rules"], 1)
    assert cause in run.said


def test_a_roles_own_time_limit_leaves_the_rest_to_later_tasks(server):
    agents = "slow: {role: a, goal: b, backstory: c, max_execution_time: 0.5}\nquick: {role: d, goal: e, backstory: f}"
    tasks = "".join(f"{name}: {{description: a, expected_output: b, agent: {name}}}\n" for name in ("slow", "quick"))
    configure(agents, tasks, keep_defaults=False)
    server.script = lambda request: Hang() if "你是a" in request.text else TRUE
    run = Run(server)
    assert run.writers == ["rules", "rules", "model"]
    assert "max_execution_time" in run.said


@pytest.mark.parametrize("echo", [Status(400, f"bad key {KEY}"), Status(401, KEY), f"好。{KEY}", Call(KEY, {"a": KEY})])
def test_a_key_that_the_provider_echoes_is_kept_nowhere(server, echo, capfd):
    server.script = [echo]
    run = Run(server)
    stored = b"".join(file.read_bytes() for file in Path().rglob("*") if file.is_file())
    assert KEY.encode() not in stored + run.result.trace
    assert KEY not in f"{run.said}{run.steps}{run.result.sections}{capfd.readouterr()}"


def test_a_crash_in_crewai_does_not_sink_the_report(server):
    Path("state").write_text("a file where CrewAI needs its folder", encoding="utf-8")
    assert_rules_stood_in(Run(server, language="en"), "CrewAI stopped")
