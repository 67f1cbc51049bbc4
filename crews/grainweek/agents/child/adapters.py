"""CrewAI's model, tools and guardrail for one task. Each asks the parent, which holds the ledger and the budgets."""

import json
from collections.abc import Callable
from typing import Any

from crewai import BaseLLM
from crewai.events.listeners.tracing.utils import set_suppress_tracing_messages
from crewai.tools import BaseTool
from crewai.utilities.i18n import I18N_DEFAULT
from pydantic import PrivateAttr

from grainweek.agents.assignment import Assignment
from grainweek.agents.exchange import Json
from grainweek.agents.pipe import Pipe
from grainweek.locales import Language, entry

_MESSAGE_KEYS = ("role", "content", "tool_calls", "tool_call_id")
# CrewAI replaces {tools}, {role} and the like even inside data. This mark after a brace hides it until sending.
_SHIELD = "{\u2060"


class BudgetedLLM(BaseLLM):
    """CrewAI's own clients retry on top of each other, and hide the HTTP status and the reason why a reply ended.

    This one does not raise for a model's fault: it answers with the rule-written text, so that the crew goes on.
    """

    _task: Assignment = PrivateAttr()
    _parent: Pipe = PrivateAttr()

    def __init__(self, task: Assignment, parent: Pipe) -> None:
        super().__init__(model=task.name)
        self._task, self._parent = task, parent

    def call(self, messages: Any, tools: Any = None, *_: Any, **__: Any) -> Any:
        offered = [self._offer(tool["function"]) for tool in tools or ()]
        move = self._parent.call("respond", self._task.name, [*map(_message, messages)], offered).result()
        if isinstance(move, str):
            # Marked as final, it is not parsed for actions, nor asked for again when blank.
            return f"Final Answer: {move}"
        return [{"id": call.id, "function": {"name": call.name, "arguments": call.arguments}} for call in move]

    def supports_function_calling(self) -> bool:
        return True

    def _offer(self, function: Json) -> Json:
        """CrewAI's schemas are `strict`, which DeepSeek takes only at its beta address."""
        own = next((schema for schema in self._task.tools if schema["name"] == function["name"]), None)
        return {"type": "function", "function": own or {key: function[key] for key in function if key != "strict"}}


class LedgerTool(BaseTool):
    """One of agents/tools/, or a depot's plugin."""

    _task: Assignment = PrivateAttr()
    _parent: Pipe = PrivateAttr()

    def __init__(self, schema: Json, task: Assignment, parent: Pipe) -> None:
        super().__init__(name=schema["name"], description=schema["description"])
        self._task, self._parent = task, parent

    def _run(self, **arguments: Any) -> Any:
        return self._parent.call("use_tool", self._task.name, self.name, json.dumps(arguments)).result()


def claims_guardrail(task: Assignment, parent: Pipe) -> Callable[[Any], tuple[bool, Any]]:
    def check_claims(_output: object) -> tuple[bool, Any]:
        passed, text = parent.call("judge", task.name).result()
        return passed, literal(text)

    return check_claims


def speak(language: Language) -> None:
    """The pinned CrewAI has no setting for the language of its own phrases."""
    set_suppress_tracing_messages(True)
    for kind, phrases in entry(language, "prompts.crewai").items():
        I18N_DEFAULT._prompts[kind].update(phrases)


def literal(text: str) -> str:
    """Text that CrewAI must not take for a template."""
    return text.replace("{", _SHIELD)


def _message(given: Json) -> Json:
    message = {key: given[key] for key in _MESSAGE_KEYS if key in given}
    return {**message, "content": (given.get("content") or "").replace(_SHIELD, "{").strip()}
