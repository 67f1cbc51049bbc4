"""Assignments as CrewAI's agents, tasks and crew. No other module imports CrewAI."""

import json
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest.mock import patch

from crewai import Agent, BaseLLM, Crew, Process, Task
from crewai.events.listeners.tracing.utils import set_suppress_tracing_messages
from crewai.tools import BaseTool
from crewai.utilities.i18n import I18N_DEFAULT
from pydantic import PrivateAttr

from grainweek.agents.assignment import AgentRole, Assignment
from grainweek.agents.tools.calling import schema
from grainweek.agents.transport import Json
from grainweek.locales import Language, entry

_PASSED_THROUGH = {
    "max_iter",
    "use_system_prompt",
    "inject_date",
    "date_format",
    "system_template",
    "prompt_template",
    "response_template",
}
_MESSAGE_KEYS = ("role", "content", "tool_calls", "tool_call_id")
# CrewAI replaces {tools}, {role} and the like even inside data. This mark after a brace hides it until sending.
_SHIELD = "{\u2060"


def kick_off(work: Sequence[Assignment]) -> None:
    """Each task has an agent of its own, since one agent cannot work on two tasks at once."""
    tasks: dict[Assignment, Task] = {}
    with _adapted(work[0].wording.language):
        for one, parallel in zip(work, _parallel(work), strict=True):
            tasks[one] = Task(
                name=one.name,
                description=_shielded(one.prompt),
                expected_output=_shielded(one.expected_output),
                agent=_agent(one.role, one, _tools(one)),
                context=[tasks[earlier] for earlier in one.context],
                async_execution=parallel,
                guardrail=_guardrail(one),
                guardrail_max_retries=one.retries,
            )
        agents = [task.agent for task in tasks.values() if task.agent]
        Crew(agents=agents, tasks=list(tasks.values()), process=Process.sequential, tracing=False).kickoff()


class _Model(BaseLLM):
    """Never raises: CrewAI would retry on top of our retries, and then drop the tasks that are left."""

    _assignment: Assignment = PrivateAttr()

    def call(self, messages: Any, tools: Any = None, *_: Any, **__: Any) -> Any:
        one = self._assignment
        move = one.respond([*map(_message, messages)], [self._offer(tool["function"]) for tool in tools or ()])
        if isinstance(move, str):
            # Marked as final, it is not parsed for actions, nor asked for again when blank.
            return f"Final Answer: {move}"
        return [{"id": call.id, "function": {"name": call.name, "arguments": call.arguments}} for call in move]

    def supports_function_calling(self) -> bool:
        return True

    def _offer(self, function: Json) -> Json:
        """CrewAI's schemas are `strict`, which DeepSeek takes only at its beta address."""
        own = self._assignment.toolbox.tools.get(function["name"])
        lenient = {key: value for key, value in function.items() if key != "strict"}
        return {"type": "function", "function": schema(own, self._assignment.wording.language) if own else lenient}


class _Tool(BaseTool):
    _assignment: Assignment = PrivateAttr()

    def _run(self, **arguments: Any) -> str:
        return self._assignment.toolbox.run(self.name, json.dumps(arguments))


def _agent(role: AgentRole, one: Assignment, tools: list[BaseTool]) -> Agent:
    model = _Model(model=one.route.endpoints[0].name if one.route.endpoints else "rules")
    model._assignment = one
    return Agent(
        role=_shielded(role.role),
        goal=_shielded(role.goal),
        backstory=_shielded(role.backstory),
        llm=model,
        tools=tools,
        cache=False,
        max_retry_limit=0,
        # Prompts are bounded already; these would summarise the facts, and fetch a tokenizer to count them.
        respect_context_window=False,
        use_better_compaction=False,
        **role.spec.model_dump(include=_PASSED_THROUGH),
    )


def _tools(one: Assignment) -> list[BaseTool]:
    tools: list[BaseTool] = []
    for name, function in one.toolbox.tools.items():
        tool = _Tool(name=name, description=schema(function, one.wording.language)["description"])
        tool._assignment = one
        tools.append(tool)
    coworkers = [_agent(role, one, []) for role in one.coworkers]
    return tools + (coworkers[0].get_delegation_tools(coworkers) if coworkers else [])


def _guardrail(one: Assignment) -> Any:
    def check_claims(_output: object) -> tuple[bool, Any]:
        passed, text = one.judge()
        return passed, _shielded(text)

    return check_claims


def _parallel(work: Sequence[Assignment]) -> Iterator[bool]:
    """CrewAI rejects a task that reads one running beside it, and a crew that ends on two. Such a task waits."""
    running: list[Assignment] = []
    for one in work:
        waits = any(other in running for other in one.context) or (one is work[-1] and bool(running))
        running = [*running, one] if one.parallel and not waits else []
        yield bool(running)


@contextmanager
def _adapted(language: Language) -> Iterator[None]:
    """The pinned CrewAI has no setting for the language of its own phrases."""
    set_suppress_tracing_messages(True)
    with ExitStack() as changes:
        for kind, phrases in entry(language, "prompts.crewai").items():
            changes.enter_context(patch.dict(I18N_DEFAULT._prompts[kind], phrases))
        yield


def _shielded(text: str) -> str:
    return text.replace("{", _SHIELD)


def _message(given: Json) -> Json:
    message = {key: given[key] for key in _MESSAGE_KEYS if key in given}
    return {**message, "content": (given.get("content") or "").replace(_SHIELD, "{").strip()}
