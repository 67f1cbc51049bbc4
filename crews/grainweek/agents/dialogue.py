"""One task's exchange with its model: what CrewAI wants to ask goes out, and a text or tool calls come back."""

from collections.abc import Callable
from dataclasses import dataclass, field

from grainweek.agents.calls import ModelCalls, ModelRoute
from grainweek.agents.exchange import REPLY_TOKENS, THINKING_TOKENS, Json, Reply, Request, ToolCall
from grainweek.agents.faults import Fault
from grainweek.agents.markup import has_markup
from grainweek.agents.toolbox import MAX_CALLS_AT_ONCE, Toolbox


@dataclass
class Dialogue:
    """`max_tokens` is the role's own limit. Without one, a reply has room for `max_chars` at least."""

    route: ModelRoute
    model_calls: ModelCalls
    toolbox: Toolbox
    max_tokens: int | None = None
    max_chars: int | None = None
    last: Reply | None = field(default=None, init=False)
    _thinks: bool = field(default=False, init=False)
    _tool_turns: dict[str, Reply] = field(default_factory=dict, init=False)

    def ask(self, messages: list[Json], tools: list[Json], tell: Callable[..., None]) -> str | tuple[ToolCall, ...]:
        """Raises Fault."""
        forced = not tools and any(message["role"] == "tool" for message in messages)
        if forced and self.toolbox.slip:
            raise Fault(self.toolbox.slip)
        room = max(THINKING_TOKENS if self._thinks else REPLY_TOKENS, self.max_chars or 0)
        request = Request([*map(self._restored, messages)], tools, self.max_tokens or room)
        reply = self.last = self.model_calls.ask(self.route, request, tell)
        self._thinks = self._thinks or reply.ran_out_thinking
        # With no tool to call, markup is left for the review to send back.
        if reply.cut_off or not reply.tool_calls or (has_markup(reply.text) and not tools):
            return reply.text
        if not tools:
            raise Fault("endless_tools" if forced else "bad_arguments")
        calls = reply.tool_calls[:MAX_CALLS_AT_ONCE]
        self.toolbox.screen(calls, [tool["function"]["name"] for tool in tools])
        self._tool_turns[calls[0].id] = reply
        tell("tool", tool=[call.name for call in calls])
        return calls

    def _restored(self, message: Json) -> Json:
        """A thinking model wants its reasoning, or the signature of it, back with each tool turn. CrewAI drops both."""
        reply = self._tool_turns.get(message["tool_calls"][0]["id"]) if message.get("tool_calls") else None
        if not reply:
            return message
        extras = {call.id: {"extra_content": call.extra_content} for call in reply.tool_calls if call.extra_content}
        message = {**message, "tool_calls": [call | extras.get(call["id"], {}) for call in message["tool_calls"]]}
        return {**message, "reasoning_content": reply.reasoning} if reply.reasoning else message
