"""One request to one model.

CrewAI's own clients retry on top of each other, and hide the HTTP status and the reason why a reply ended.
So its agents are given a model that comes here, to the same two libraries that those clients use.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from grainweek.agents.endpoints import DIRECT, Endpoint
from grainweek.agents.faults import Fault
from grainweek.agents.secrets import redact

Json = dict[str, Any]

# A small local model that loops fills whatever room it has, and the deadline with it. One that thinks needs more.
REPLY_TOKENS = 1500
THINKING_TOKENS = 8000

# Without some key, both libraries would fall back on OPENAI_API_KEY, whatever the address.
_NO_KEY = "no-key"
_STATUS_KINDS = {401: "key", 402: "balance", 403: "key", 404: "not_found", 408: "down", 429: "busy"}


@dataclass(frozen=True)
class Request:
    messages: list[Json]
    tools: Sequence[Json] = ()
    max_tokens: int = THINKING_TOKENS


@dataclass(frozen=True)
class ToolCall:
    id: str
    name: str
    arguments: str


@dataclass(frozen=True)
class Reply:
    text: str
    tool_calls: tuple[ToolCall, ...] = ()
    reasoning: str | None = None
    cut_off: bool = False
    prompt_tokens: int = 0
    completion_tokens: int = 0

    @property
    def ran_out_thinking(self) -> bool:
        return self.cut_off and (bool(self.reasoning) or not self.text.strip() or "<think>" in self.text)


def send(endpoint: Endpoint, request: Request, timeout: float) -> Reply:
    """Raises Fault. Keep-alive lines defeat `timeout`, so the caller must be able to walk away."""
    body: Json = {"messages": request.messages, "timeout": timeout, "max_tokens": request.max_tokens}
    if request.tools:
        body["tools"] = request.tools
    try:
        return _reply((_direct if endpoint.provider in DIRECT else _through_litellm)(endpoint, body), endpoint)
    except Fault:
        raise
    except Exception as error:  # whatever a client raises, the report must still come out
        raise _fault(error, endpoint) from None


def list_price(endpoint: Endpoint, reply: Reply) -> float | None:
    """In US dollars, where LiteLLM's bundled table has the model."""
    prices = _prices().get(endpoint.name) or _prices().get(endpoint.model, {})
    if prices.get("litellm_provider") != endpoint.provider or "input_cost_per_token" not in prices:
        return None
    asked = reply.prompt_tokens * prices["input_cost_per_token"]
    return float(asked + reply.completion_tokens * prices.get("output_cost_per_token", 0))


def _direct(endpoint: Endpoint, body: Json) -> Any:
    from openai import OpenAI

    address = endpoint.address or DIRECT[endpoint.provider]
    if endpoint.provider == "ollama" and not address.endswith("/v1"):
        address += "/v1"
    if endpoint.provider == "deepseek":
        # Thinking is on by default, and is slow and dear for a short text from given figures.
        body["extra_body"] = {"thinking": {"type": "disabled"}}
    if address == DIRECT["openai"]:
        body["max_completion_tokens"] = body.pop("max_tokens")
    with OpenAI(api_key=endpoint.key or _NO_KEY, base_url=address, max_retries=0) as client:
        return client.chat.completions.create(model=endpoint.model, **body)


def _through_litellm(endpoint: Endpoint, body: Json) -> Any:
    import litellm

    litellm.suppress_debug_info = True
    if endpoint.provider not in litellm.provider_list:
        raise Fault("provider", model=endpoint.name)
    key = endpoint.key or (_NO_KEY if endpoint.address else None)
    return litellm.completion(
        model=endpoint.name, api_base=endpoint.address, api_key=key, max_retries=0, drop_params=True, **body
    )


def _reply(response: Any, endpoint: Endpoint) -> Reply:
    choice, usage = response.choices[0], getattr(response, "usage", None)
    calls = (
        ToolCall(call.id or f"call_{index}", redact(call.function.name, endpoint.secrets), _arguments(call, endpoint))
        for index, call in enumerate(choice.message.tool_calls or ())
    )
    reasoning = getattr(choice.message, "reasoning_content", None)
    return Reply(
        text=redact(choice.message.content or "", endpoint.secrets),
        tool_calls=tuple(calls),
        reasoning=reasoning and redact(reasoning, endpoint.secrets),
        cut_off=choice.finish_reason in ("length", "content_filter", "insufficient_system_resource"),
        prompt_tokens=int(getattr(usage, "prompt_tokens", None) or 0),
        completion_tokens=int(getattr(usage, "completion_tokens", None) or 0),
    )


def _arguments(call: Any, endpoint: Endpoint) -> str:
    """Some servers send an object where the protocol has a string."""
    given = call.function.arguments or "{}"
    return redact(given if isinstance(given, str) else json.dumps(given, ensure_ascii=False), endpoint.secrets)


def _fault(error: BaseException, endpoint: Endpoint) -> Fault:
    import httpx

    chain = [error]
    while (cause := chain[-1].__cause__ or chain[-1].__context__) and cause not in chain:
        chain.append(cause)
    answers = (link.response for link in chain if isinstance(link, httpx.HTTPStatusError))
    response = next(answers, None)
    detail = " ".join(redact(str(error), endpoint.secrets).split())[:200]
    values: Json = {"model": endpoint.name, "variable": endpoint.key_variable, "detail": detail}
    # LiteLLM gives statuses of its own to errors that had none, so only a real response is believed.
    if response is not None:
        status, wait = response.status_code, response.headers.get("retry-after", "")
        kind = _STATUS_KINDS.get(status, "down" if status >= 500 else "rejected")
        return Fault(kind, retry_after=float(wait) if wait.isdecimal() else None, status=status, **values)
    if any(isinstance(link, httpx.ReadTimeout) for link in chain):
        return Fault("timeout", **values)
    return Fault(
        "unreachable" if any(isinstance(link, httpx.TransportError) for link in chain) else "garbled", **values
    )


@cache
def _prices() -> Json:
    """Read as a file: importing LiteLLM takes seconds."""
    spec = find_spec("litellm")
    table = Path(spec.origin if spec and spec.origin else "").with_name("model_prices_and_context_window_backup.json")
    return dict(json.loads(table.read_bytes())) if table.is_file() else {}
