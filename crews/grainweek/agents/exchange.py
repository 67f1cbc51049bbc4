"""What is sent to a model, and what comes back, whoever the provider is."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

Json = dict[str, Any]

# What a server may ask of a request, which its address and the model's name did not show.
Demand = Literal["no_tools", "reasoning_effort", "enable_thinking", "max_completion_tokens"]

# A small local model that loops fills whatever room it has, and the deadline with it. One that thinks needs more.
REPLY_TOKENS = 1500
THINKING_TOKENS = 8000


@dataclass(frozen=True)
class Request:
    messages: list[Json]
    tools: Sequence[Json] = ()
    max_tokens: int = THINKING_TOKENS
    demands: frozenset[Demand] = frozenset()


@dataclass(frozen=True)
class ToolCall:
    """`extra_content` is where Gemini's compatible address puts the thought signature that it wants back."""

    id: str
    name: str
    arguments: str
    extra_content: Json | None = field(default=None, compare=False)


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
