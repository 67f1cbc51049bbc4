"""One task's use of its tools."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from threading import Lock
from typing import Any

from grainweek.agents.exchange import Json, ToolCall
from grainweek.agents.faults import Fault
from grainweek.agents.tools import Answer, ToolContext
from grainweek.agents.tools.calling import ANSWER_BYTES, BadArguments, Tool, parse_arguments, schema, use
from grainweek.facts import Fact
from grainweek.problems import Notice

MAX_CALLS_AT_ONCE = 6


@dataclass
class Toolbox:
    """A model is told of its first slip and may mend it. Its second ends the task.

    The calls of one reply share `room` bytes for their answers, which go back with every later request.
    """

    tools: Mapping[str, Tool]
    context: ToolContext
    events: list[Json]
    room: int = MAX_CALLS_AT_ONCE * ANSWER_BYTES
    used: list[tuple[str, dict[str, Any], Answer]] = field(default_factory=list)
    slip: str | None = None
    _share: int = ANSWER_BYTES
    _seen: set[str] = field(default_factory=set)
    _lock: Lock = field(default_factory=Lock)

    @property
    def failures(self) -> list[Notice]:
        return [answer.failure for *_, answer in self.used if answer.failure]

    def schemas(self) -> list[Json]:
        return [schema(tool, self.context.wording.language) for tool in self.tools.values()]

    def screen(self, calls: Sequence[ToolCall], offered: Sequence[str]) -> None:
        """Look at a reply's calls before CrewAI runs them, as it would go on after any of these. Raises Fault."""
        self._share = min(ANSWER_BYTES, self.room // len(calls))
        slips = [slip for call in calls if (slip := self._slip_in(call, offered))]
        if slips and self.slip:
            raise Fault(slips[0])
        self.slip = slips[0] if slips else self.slip

    def run(self, name: str, typed: str) -> str:
        try:
            arguments = parse_arguments(self.tools[name], typed)
        except BadArguments as error:
            return self.context.wording.say("prompts.bad_arguments", detail=str(error))
        with self._lock:
            earlier = next((answer for *call, answer in self.used if call == [name, arguments]), None)
            answer = earlier or use(self.tools[name], self.context, arguments, self._share)
            if not earlier:
                self.used.append((name, arguments, answer))
        event = {"tool": name, "arguments": arguments, "result": answer.text, "facts": len(answer.facts)}
        self.events.append({"event": "tool", **event})
        if self.slip == "repeated_call" and earlier:
            return f"{answer.text}\n{self.context.wording.say('prompts.repeated_call')}"
        return answer.text

    def replay(self, calls: Sequence[tuple[str, str]]) -> tuple[Fact, ...]:
        """The facts that an earlier run's calls give today."""
        spare = Toolbox(self.tools, replace(self.context, facts=list(self.context.facts)), events=[])
        for name, typed in calls:
            if name in self.tools:
                spare.run(name, typed)
        return tuple(dict.fromkeys(spare.context.facts))

    def start_over(self) -> None:
        """After a refusal the conversation begins anew, so to ask again is no repeat."""
        self._seen.clear()

    def _slip_in(self, call: ToolCall, offered: Sequence[str]) -> str | None:
        try:
            if call.name not in offered:
                raise BadArguments(call.name)
            tool = self.tools.get(call.name)
            arguments = json.dumps(parse_arguments(tool, call.arguments)) if tool else call.arguments
        except BadArguments as error:
            self.events.append({"event": "bad_arguments", "tool": call.name, "detail": str(error)})
            return "bad_arguments"
        repeated = call.name + arguments in self._seen
        self._seen.add(call.name + arguments)
        return "repeated_call" if repeated else None
