"""One request to one model, by the client that suits its provider."""

import re
from functools import cache
from typing import Any

from grainweek.agents.child import ollama
from grainweek.agents.child.replies import fault_of, reply_of
from grainweek.agents.endpoints import DIRECT, Endpoint
from grainweek.agents.exchange import Json, Reply, Request
from grainweek.agents.faults import Fault

# Without some key, both libraries would fall back on OPENAI_API_KEY, whatever the address.
_NO_KEY = "no-key"
# LiteLLM knows what each of these takes, and which of them have tools only at /responses.
_OPENAI_REASONER = re.compile(r"gpt-[5-9]|o\d")
# Those that always think say so in their names, and refuse to be told not to.
_QWEN_HYBRID = re.compile(r"qwen(?!.*thinking)")


def send(endpoint: Endpoint, request: Request, timeout: float) -> Reply:
    """Raises Fault. Keep-alive lines defeat `timeout`, so the caller must be able to walk away."""
    try:
        return reply_of(_completion(endpoint, request, timeout), endpoint)
    except Fault:
        raise
    except Exception as error:  # whatever a client raises, the report must still come out
        raise fault_of(error, endpoint) from None


def _completion(endpoint: Endpoint, request: Request, timeout: float) -> Json:
    if endpoint.provider == "ollama" and ollama.answers_natively(endpoint, timeout):
        return ollama.chat(endpoint, request, timeout)
    reasoner = endpoint.provider in ("openai", "azure") and bool(_OPENAI_REASONER.match(endpoint.model))
    body = {**_body(endpoint, request, reasoner), "timeout": timeout}
    client = _direct if endpoint.provider in DIRECT and not reasoner else _through_litellm
    return dict(client(endpoint, body).model_dump())


def _body(endpoint: Endpoint, request: Request, reasoner: bool) -> Json:
    """Thinking is switched off wherever that can be done: it is slow and dear for a short text from given figures."""
    demands = request.demands
    limit = "max_completion_tokens" if "max_completion_tokens" in demands else "max_tokens"
    body: Json = {"messages": request.messages, limit: request.max_tokens}
    if request.tools:
        body["tools"] = request.tools
    if reasoner or endpoint.provider == "ollama":
        body["reasoning_effort"] = "none"
    if endpoint.provider == "deepseek":
        body["extra_body"] = {"thinking": {"type": "disabled"}}
    if "enable_thinking" in demands or (endpoint.provider == "dashscope" and _QWEN_HYBRID.match(endpoint.model)):
        body["extra_body"] = {"enable_thinking": False}
    if "reasoning_effort" in demands:  # as extra, since LiteLLM drops it for a deployment whose name it does not know
        body["extra_body"] = {"reasoning_effort": "none"}
    return body


def _direct(endpoint: Endpoint, body: Json) -> Any:
    """LiteLLM would take seconds more to load."""
    from openai import OpenAI

    address = endpoint.address or DIRECT[endpoint.provider]
    if endpoint.provider == "ollama":
        address = f"{ollama.root(endpoint)}/v1"
    with OpenAI(api_key=endpoint.key or _NO_KEY, base_url=address, max_retries=0) as client:
        return client.chat.completions.create(model=endpoint.model, **body)


@cache
def _litellm() -> Any:
    """Its Windows wheel has damaged tokenizers, which it would download anew. The services count tokens for us."""
    from tiktoken import Encoding, registry

    ranks = {bytes([byte]): byte for byte in range(256)}
    for name in ("cl100k_base", "o200k_base", "p50k_base"):
        registry.ENCODINGS[name] = Encoding(name, pat_str=r"[\s\S]", mergeable_ranks=ranks, special_tokens={})
    import litellm

    litellm.disable_token_counter = True
    return litellm


def _through_litellm(endpoint: Endpoint, body: Json) -> Any:
    litellm = _litellm()
    if endpoint.provider not in litellm.provider_list:
        raise Fault("provider", model=endpoint.name)
    key = endpoint.key or (_NO_KEY if endpoint.address else None)
    return litellm.completion(
        model=endpoint.name, api_base=endpoint.address, api_key=key, max_retries=0, drop_params=True, **body
    )
