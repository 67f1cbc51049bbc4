"""What a reply cost."""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from grainweek.agents.endpoints import Endpoint
from grainweek.agents.exchange import Json, Reply


def list_price(endpoint: Endpoint, reply: Reply) -> float | None:
    """In US dollars, where LiteLLM's bundled table has the model."""
    prices = _prices().get(endpoint.name) or _prices().get(endpoint.model, {})
    if prices.get("litellm_provider") != endpoint.provider or "input_cost_per_token" not in prices:
        return None
    asked = reply.prompt_tokens * prices["input_cost_per_token"]
    return float(asked + reply.completion_tokens * prices.get("output_cost_per_token", 0))


@cache
def _prices() -> Json:
    """Read as a file: importing LiteLLM takes seconds."""
    spec = find_spec("litellm")
    table = Path(spec.origin if spec and spec.origin else "").with_name("model_prices_and_context_window_backup.json")
    return dict(json.loads(table.read_bytes())) if table.is_file() else {}
