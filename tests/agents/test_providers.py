"""Each provider's documented habits, enforced by a server on loopback."""

import json

import pytest

from grainweek.agents.endpoints import Endpoint
from grainweek.agents.markup import calls_in, has_markup
from grainweek.agents.proxies import proxy_variables
from tests.agents.crews import TRUE, Run
from tests.model_server import SIGNATURE, Call, CutOff, ModelServer

STOCK = Call("query_stock", {"grain_name": "玉米"})
DSML = (
    '<｜DSML｜function_calls>\n<｜DSML｜invoke name="query_stock">\n'
    '<｜DSML｜parameter name="grain_name" string="true">玉米</｜DSML｜parameter>\n'
    "</｜DSML｜invoke>\n</｜DSML｜function_calls>"
)
WRITTEN_CALLS = [
    DSML,
    DSML.replace("｜", "｜｜"),
    DSML.replace("｜", " | "),
    '我查一下。<tool_call>\n{"name": "query_stock", "arguments": {"grain_name": "玉米"}}\n</tool_call>',
    "<tool_call><function=query_stock><parameter=grain_name>\n玉米\n</parameter></function></tool_call>",
]


def run_with_a_tool(rules, model, path="/v1", **served):
    with ModelServer([STOCK, TRUE], rules, **served) as server:
        run = Run(model=model, base_url=server.root + path)
    assert (run.writers, run.said) == (["model", "model"], "")
    return server


@pytest.mark.parametrize("written", WRITTEN_CALLS)
def test_a_tool_call_written_as_text_is_read(written):
    assert [(name, json.loads(typed)) for name, typed in calls_in(written)] == [(STOCK.name, STOCK.arguments)]
    assert has_markup(written)


@pytest.mark.parametrize(
    "text", ["Moisture <14% is the base; its function is to set the price.", "水分<14%，杂质>1%。"]
)
def test_prose_is_not_markup(text):
    assert not has_markup(text)


def test_a_written_call_is_run_where_there_are_tools_and_sent_back_where_there_are_none(server):
    server.script = [DSML, TRUE, DSML, TRUE]
    run = Run(server)
    assert [section.text for section in run.result.sections] == [TRUE, TRUE]
    assert "292,000公斤" in server.requests[1].tool_results[0]
    assert "工具调用" in server.requests[3].text


@pytest.mark.parametrize("broken", [DSML[:45], f"{TRUE}<tool_call>", '{"name": "query_stock", "arguments": {}}'])
def test_markup_is_never_an_answer(server, broken):
    server.script = [broken]
    run = Run(server)
    assert run.writers == ["rules", "rules"]
    assert "把工具调用写成了文字" in run.said


def test_a_provider_short_of_capacity_is_asked_the_same_again(server):
    server.script = [CutOff("本周", "insufficient_system_resource"), TRUE]
    assert Run(server).writers == ["model", "model"]
    assert server.requests[0].body == server.requests[1].body
    server.script = [CutOff("本周", "insufficient_system_resource")]
    assert "short of capacity" in Run(server, language="en").said


def test_a_filtered_reply_is_named_and_costs_only_its_own_task(server):
    server.script = [CutOff(TRUE, "content_filter"), TRUE]
    run = Run(server)
    assert (run.writers, len(server.requests)) == (["rules", "model"], 2)
    assert "内容审核" in run.said


def reasoning_rules(request):
    if "/responses" in request.path:
        return
    if "max_tokens" in request.body:
        yield "Unsupported parameter: 'max_tokens' is not supported. Use 'max_completion_tokens' instead."
    if request.tools and request.body.get("reasoning_effort") != "none":
        yield (
            "Function tools with reasoning_effort are not supported for this model in /v1/chat/completions. "
            "To use function tools, use /v1/responses or set reasoning_effort to 'none'."
        )


@pytest.mark.parametrize(
    ("model", "path"), [("openai/gpt-5.6", "/v1"), ("azure/gpt-5.6", ""), ("azure/gpt-6-astra", "")]
)
def test_a_reasoning_model_known_by_its_name_gets_tools_at_the_first_try(model, path):
    assert run_with_a_tool(reasoning_rules, model, path).broken_rules == []


@pytest.mark.parametrize(("model", "path"), [("azure/our-deployment", ""), ("openai/behind-a-gateway", "/v1")])
def test_one_under_another_name_says_what_it_wants_only_once(model, path):
    assert len(run_with_a_tool(reasoning_rules, model, path).broken_rules) == 2


@pytest.mark.parametrize(("model", "refused"), [("dashscope/qwen3-32b", 0), ("openai/qwen3-32b", 1)])
def test_qwen_is_told_not_to_think(model, refused):
    def rules(request):
        if request.body.get("enable_thinking") is not False:
            yield "parameter.enable_thinking must be set to false for non-streaming calls"

    assert len(run_with_a_tool(rules, model).broken_rules) == refused


@pytest.mark.parametrize("model", ["gemini/gemini-3-pro-preview", "openai/gemini-3-pro-preview"])
def test_gemini_gets_its_thought_signature_back(model):
    def rules(request):
        parts = [part for turn in request.body.get("contents", []) for part in turn["parts"] if "function_call" in part]
        calls = [call for turn in request.body.get("messages", []) for call in turn.get("tool_calls", [])]
        signatures.extend(part.get("thoughtSignature") for part in parts)
        signatures.extend(call.get("extra_content", {}).get("google", {}).get("thought_signature") for call in calls)
        if set(signatures) - {SIGNATURE}:
            yield "Function call is missing a thought_signature"

    signatures = []
    run_with_a_tool(rules, model)
    assert signatures == [SIGNATURE]


def test_ollama_gets_a_context_that_holds_the_prompt_and_does_not_think():
    def rules(request):
        options = request.body["options"]
        if options["num_ctx"] < max(4097, request.tokens + options["num_predict"]) or request.body["think"]:
            yield "the prompt would be cut short, or the reply spent on thinking"
        for turn in request.body["messages"]:
            if any(isinstance(call["function"]["arguments"], str) for call in turn.get("tool_calls", [])):
                yield "cannot unmarshal string into arguments"

    server = run_with_a_tool(rules, "ollama/qwen3", ollama=True)
    assert {request.path for request in server.requests} == {"/api/chat"}
    assert "292,000公斤" in server.requests[1].tool_results[0]


@pytest.mark.parametrize(
    ("model", "complaint", "ollama"),
    [
        ("ollama/gemma3", "registry.ollama.ai/library/gemma3:latest does not support tools", True),
        ("ollama/gemma3", "gemma3 does not support tools", False),
        ("openai/local", '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser', False),
        ("openai/local", "Function calling is not supported for this model", False),
    ],
)
def test_a_model_with_no_tools_writes_from_its_briefing(model, complaint, ollama):
    with ModelServer([TRUE], lambda request: iter([complaint] if request.tools else []), ollama) as server:
        run = Run(server, model=model)
    assert (run.writers, run.said, len(server.requests)) == (["model", "model"], "", 3)


@pytest.mark.parametrize("host", ["0.0.0.0:{}", ":{}", "127.0.0.1:{}", "http://0.0.0.0:{}/"])
def test_ollama_is_found_however_its_host_is_spelled(host, monkeypatch):
    with ModelServer([TRUE], ollama=True) as server:
        monkeypatch.setenv("OLLAMA_HOST", host.format(server.root.rpartition(":")[2]))
        assert Run(model="ollama/qwen3").writers == ["model", "model"]


@pytest.mark.parametrize("model", ["ollama/qwen3", "openai/local", "hosted_vllm/local"])
def test_a_local_model_is_not_reached_through_the_proxy(model, monkeypatch):
    with ModelServer([TRUE]) as proxy, ModelServer([TRUE]) as local:
        for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, proxy.root)
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        assert Run(local, model=model).writers == ["model", "model"]
    assert (len(local.requests), proxy.requests) == (2, [])


def test_beside_a_local_model_a_distant_one_keeps_the_proxy():
    """Nothing is sent."""
    addresses = [None, "https://models.example/v1", "http://192.168.1.20:8000", "http://gpu-box:11434"]
    endpoints = [Endpoint("openai", "any", address, "", None, ()) for address in addresses]
    variables = proxy_variables({"HTTPS_PROXY": "http://127.0.0.1:1", "NO_PROXY": "own.example"}, endpoints)
    assert variables["https_proxy"] == "http://127.0.0.1:1"
    assert variables["no_proxy"] == "own.example,localhost,127.0.0.1,::1,192.168.1.20,gpu-box"
