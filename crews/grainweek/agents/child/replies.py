"""What a provider answered, as a Reply or a Fault, with any key that it echoed taken out."""

import re
from functools import partial
from secrets import token_hex

import httpx

from grainweek.agents.endpoints import Endpoint
from grainweek.agents.exchange import Demand, Json, Reply, ToolCall
from grainweek.agents.faults import Fault
from grainweek.agents.markup import as_json, calls_in
from grainweek.agents.secrets import redact

_STATUS_KINDS = {401: "key", 402: "balance", 403: "key", 404: "not_found", 408: "down", 429: "busy"}
_FINISH_KINDS = {"insufficient_system_resource": "overloaded", "content_filter": "filtered"}
# In order: OpenAI's complaint about reasoning_effort also says that tools are not supported.
_DEMANDS: dict[Demand, str] = {
    "reasoning_effort": r"tools with reasoning_effort|reasoning_effort\W+(?:\w+\W+){0,4}none",
    "max_completion_tokens": r"max_completion_tokens",
    "enable_thinking": r"enable_thinking",
    "no_tools": r"(?:not support\w*|unsupported|不支持)\W*(?:\w+\W+)?(?:tool|function|工具)|tool.choice\W+requires"
    r"|(?:tools?|function)\W+(?:\w+\W+){0,3}(?:not supported|unsupported|requires --jinja)|support tool use",
}


def reply_of(completion: Json, endpoint: Endpoint) -> Reply:
    """Raises Fault where the provider broke the reply off for a reason of its own."""
    choice, usage = completion["choices"][0], completion.get("usage") or {}
    if kind := _FINISH_KINDS.get(choice["finish_reason"]):
        raise Fault(kind, model=endpoint.name)
    message, hidden = choice["message"], partial(redact, secrets=endpoint.secrets)
    text, reasoning = hidden(message.get("content") or ""), message.get("reasoning_content")
    written: list[Json] = [
        {"function": {"name": name, "arguments": typed}} for name, typed in calls_in(text.split("</think>")[-1])
    ]
    calls = (
        ToolCall(
            call.get("id") or f"call_{token_hex(6)}",
            hidden(call["function"]["name"]),
            hidden(as_json(call["function"].get("arguments"))),
            call.get("extra_content"),
        )
        for call in message.get("tool_calls") or written
    )
    return Reply(
        text=text,
        tool_calls=tuple(calls),
        reasoning=reasoning and hidden(reasoning),
        cut_off=choice["finish_reason"] == "length",
        prompt_tokens=int(usage.get("prompt_tokens") or 0),
        completion_tokens=int(usage.get("completion_tokens") or 0),
    )


def fault_of(error: BaseException, endpoint: Endpoint) -> Fault:
    chain = [error]
    while (cause := chain[-1].__cause__ or chain[-1].__context__) and cause not in chain:
        chain.append(cause)
    response = next((link.response for link in chain if isinstance(link, httpx.HTTPStatusError)), None)
    said = " ".join(redact(str(error), endpoint.secrets).split())
    values: Json = {"model": endpoint.name, "variable": endpoint.key_variable, "detail": said[:200]}
    # LiteLLM gives statuses of its own to errors that had none, so only a real response is believed.
    if response is not None:
        status, wait = response.status_code, response.headers.get("retry-after", "")
        kind = _STATUS_KINDS.get(status, "down" if status >= 500 else "rejected")
        demand = next((name for name, words in _DEMANDS.items() if re.search(words, said, re.IGNORECASE)), None)
        return Fault(
            kind, retry_after=float(wait) if wait.isdecimal() else None, demand=demand, status=status, **values
        )
    if any(isinstance(link, httpx.ReadTimeout) for link in chain):
        return Fault("timeout", **values)
    reached = not any(isinstance(link, httpx.TransportError) for link in chain)
    return Fault("garbled" if reached else "unreachable", **values)
