"""Turns the YAML into each task's prompt, tools and review, for one period and language."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from grainweek.agents.assignment import AgentRole, Assignment
from grainweek.agents.calls import ModelCalls, ModelRoute
from grainweek.agents.dialogue import Dialogue
from grainweek.agents.plan import CrewPlan, fill
from grainweek.agents.review import Review
from grainweek.agents.saved import SavedAnswers
from grainweek.agents.specs import MAX_RETRIES
from grainweek.agents.task_run import TaskRun
from grainweek.agents.toolbox import Toolbox
from grainweek.agents.tools import ToolContext
from grainweek.agents.tools.calling import shortened
from grainweek.analysis import Analysis
from grainweek.prose import Handles, briefing, write
from grainweek.wording import Wording

# About 400 tokens, which go with every request.
_NOTES_BYTES = 1200
_TOOL_BYTES_A_ROUND = 2400


@dataclass(frozen=True)
class Assigner:
    plan: CrewPlan
    analysis: Analysis
    wording: Wording
    model_calls: ModelCalls
    saved: SavedAnswers
    progress: Callable[[str], None]
    notes: str
    handles: Handles = field(default_factory=Handles)

    def assign(self, routes: Mapping[str, ModelRoute]) -> list[TaskRun]:
        """`routes` has the tasks that are due, in order."""
        work: dict[str, TaskRun] = {}
        for name, route in routes.items():
            work[name] = self._task_run(name, route, [work[one] for one in self.plan.context(name) if one in work])
        return list(work.values())

    def _task_run(self, name: str, route: ModelRoute, context: Sequence[TaskRun]) -> TaskRun:
        plan, book, wording, language = self.plan, self.analysis.book, self.wording, self.wording.language
        task, topics = plan.tasks[name], plan.topics(name)
        agent, summary = plan.agents[task.agent], task.publish == "summary"
        max_chars = task.max_chars[language] if task.max_chars else None
        tools = {tool: plan.tools[tool] for tool in task.tools or agent.tools if tool in plan.tools}
        tool_context = ToolContext(self.analysis, wording, as_of=book.period.end, handles=self.handles)
        toolbox = Toolbox(tools, tool_context, route.events, _TOOL_BYTES_A_ROUND)
        review = Review(book, wording, self.handles, max_chars, summary, self.notes, task.proposes)
        facts = review.cited(briefing(book, topics, wording)) if route.endpoints else ""
        notes = self.notes and self.analysis.aliases.hide(self.notes)
        assignment = Assignment(
            name=name,
            agent=self._role(task.agent),
            prompt=task_prompt(self._fill(task.description[language]), facts, review, bool(tools), notes),
            expected_output=self._fill(task.expected_output[language]),
            retries=min(task.guardrail_max_retries, MAX_RETRIES),
            tools=toolbox.schemas(),
            context=[one.name for one in context],
            coworkers=[self._role(other) for other in plan.agents if agent.allow_delegation and other != task.agent],
            parallel=task.async_execution,
        )
        return TaskRun(
            assignment,
            title=self._fill(plan.title(name, language)),
            dialogue=Dialogue(route, self.model_calls, toolbox, agent.max_tokens, max_chars),
            review=review,
            by_rules=partial(write, book, topics, wording, summary=summary, max_chars=max_chars),
            progress=self.progress,
            saved=self.saved,
            context=context,
        )

    def _role(self, name: str) -> AgentRole:
        agent = self.plan.agents[name]
        role, goal, backstory = (
            self._fill(text[self.wording.language]) for text in (agent.role, agent.goal, agent.backstory)
        )
        return AgentRole(role, goal, backstory, agent.for_crewai())

    def _fill(self, text: str) -> str:
        return self.wording.text(fill(text, self.analysis, self.wording))


def task_prompt(description: str, facts: str, review: Review, has_tools: bool, notes: str = "") -> str:
    """The rules that it states are those that `review` will apply."""
    say = review.wording.say
    notes = notes and say("prompts.notes", notes=shortened(notes, _NOTES_BYTES))
    rules = [
        say("prompts.rules.always"),
        say("prompts.rules.proposes" if review.proposes else "prompts.rules.advice"),
        say("prompts.rules.noted_causes" if notes else "prompts.rules.no_causes"),
        say("prompts.rules.tools") if has_tools else "",
        say("prompts.rules.max_chars", count=review.max_chars) if review.max_chars else "",
    ]
    parts = (description.strip(), say("prompts.facts", facts=facts), notes, "\n".join(filter(None, rules)))
    return "\n\n".join(filter(None, parts))
