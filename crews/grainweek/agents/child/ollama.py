"""Ollama's own protocol. Only there can a request raise the context, which otherwise drops the briefing unannounced.

LiteLLM's client for it also asks the default address about the model, and may download a tokenizer.
"""

import json
from contextlib import suppress

import httpx

from grainweek.agents.endpoints import DIRECT, Endpoint
from grainweek.agents.exchange import Json, Request

# Ollama loads the model anew whenever the context changes, so it grows in large steps.
_CONTEXT_STEP = 8192
_BYTES_A_TOKEN = 2.5


def root(endpoint: Endpoint) -> str:
    return (endpoint.address or DIRECT["ollama"]).removesuffix("/v1")


def answers_natively(endpoint: Endpoint, timeout: float) -> bool:
    """A gateway in front of Ollama may pass on only OpenAI's protocol."""
    answer = httpx.get(f"{root(endpoint)}/api/version", headers=_headers(endpoint), timeout=timeout)
    return answer.is_success and answer.text.lstrip().startswith('{"version"')


def chat(endpoint: Endpoint, request: Request, timeout: float) -> Json:
    """The answer, in the shape of OpenAI's."""
    body: Json = {"model": endpoint.model, "messages": [*map(_message, request.messages)], "tools": request.tools}
    needed = len(json.dumps(body, ensure_ascii=False).encode()) / _BYTES_A_TOKEN + request.max_tokens
    options = {"num_predict": request.max_tokens, "num_ctx": int(needed // _CONTEXT_STEP + 1) * _CONTEXT_STEP}
    body |= {"options": options, "think": False, "stream": False}
    response = httpx.post(f"{root(endpoint)}/api/chat", json=body, headers=_headers(endpoint), timeout=timeout)
    if response.is_error:
        raise httpx.HTTPStatusError(response.text, request=response.request, response=response)
    answer = response.json()
    message = {**answer["message"], "reasoning_content": answer["message"].get("thinking")}
    return {
        "choices": [{"message": message, "finish_reason": answer.get("done_reason")}],
        "usage": {"prompt_tokens": answer.get("prompt_eval_count"), "completion_tokens": answer.get("eval_count")},
    }


def _message(message: Json) -> Json:
    calls = [{"function": _function(call["function"])} for call in message.get("tool_calls") or ()]
    return {**message, "tool_calls": calls} if calls else message


def _function(function: Json) -> Json:
    """Arguments are an object here, so those that were no JSON cannot go back as they came."""
    with suppress(ValueError):
        return {**function, "arguments": json.loads(function["arguments"])}
    return {**function, "arguments": {}}


def _headers(endpoint: Endpoint) -> dict[str, str]:
    return {"Authorization": f"Bearer {endpoint.key}"} if endpoint.key else {}
