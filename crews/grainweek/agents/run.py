"""The weekly crew's run. Whatever the model does, each task ends with true text."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from grainweek.agents.assignment import AgentRole, Assignment, task_prompt
from grainweek.agents.calls import Budget, ModelCalls, ModelRoute
from grainweek.agents.endpoints import ModelChoice, ModelOptions
from grainweek.agents.plan import CrewPlan, fill
from grainweek.agents.review import Review
from grainweek.agents.runtime import settle_all
from grainweek.agents.saved import SavedAnswers
from grainweek.agents.specs import MAX_RETRIES
from grainweek.agents.toolbox import Toolbox
from grainweek.agents.tools import ToolContext
from grainweek.agents.trace import trace_of
from grainweek.analysis import Analysis
from grainweek.locales import Message
from grainweek.problems import Notice, NoticeKind
from grainweek.prose import briefing, write
from grainweek.prose.section import ReportSection, Usage
from grainweek.wording import Wording

StepCallback = Callable[[str], None]


@dataclass(frozen=True)
class CrewResult:
    """`sections` are those to be published, one of them the summary. With no model there is no `trace`."""

    sections: tuple[ReportSection, ...]
    notices: tuple[Notice, ...]
    usage: Usage
    trace: bytes | None


def run_crew(
    plan: CrewPlan,
    analysis: Analysis,
    wording: Wording,
    options: ModelOptions,
    state_dir: Path,
    progress: StepCallback | None = None,
) -> CrewResult:
    """Raises UserError only for a base URL that is not an address. A model's failure is a notice."""
    due, settings = plan.due(analysis.book), analysis.settings.model
    model_calls = ModelCalls(Budget.of(options, settings, tasks=len(due)), options.started)
    assigner = _Assigner(
        plan, analysis, wording, ModelChoice(options, settings), model_calls, progress or (lambda _: None)
    )
    saved = SavedAnswers(state_dir / "answers", options.fresh)
    assigned: dict[str, Assignment] = {}
    for name in due:
        assigned[name] = assigner.assign(name, [assigned[one] for one in plan.context(name) if one in assigned], saved)
    work = list(assigned.values())
    if analysis.period_tickets.empty:
        for assignment in work:
            assignment.give_up(None)
    settle_all(work, state_dir, partial(assigner.progress, wording.say("agents.progress.loading")))

    sections = [one.section(plan.tasks[one.name].publish) for one in work if plan.tasks[one.name].publish != "none"]
    if not any(section.publish == "summary" for section in sections):
        sections.insert(0, assigner.rule_summary())
    has_model = any(one.route.endpoints for one in work)
    tool_failures = dict.fromkeys(notice for one in work for notice in one.toolbox.failures)
    notices = (*_no_model_notice(work, options), *_fault_notices(work), *tool_failures)
    if filed := [name for name in due if plan.tasks[name].output_file]:
        notices += (Notice(Message("agents.no_output_file", tasks=filed), kind=NoticeKind.NO_OUTPUT_FILE),)
    return CrewResult(tuple(sections), notices, model_calls.usage, trace_of(work, model_calls) if has_model else None)


@dataclass(frozen=True)
class _Assigner:
    """Turns the YAML into assignments for one period and language."""

    plan: CrewPlan
    analysis: Analysis
    wording: Wording
    choice: ModelChoice
    model_calls: ModelCalls
    progress: StepCallback

    def assign(self, name: str, context: Sequence[Assignment], saved: SavedAnswers) -> Assignment:
        plan, book, wording, language = self.plan, self.analysis.book, self.wording, self.wording.language
        task, topics = plan.tasks[name], plan.topics(name)
        agent, summary = plan.agents[task.agent], task.publish == "summary"
        max_chars = task.max_chars[language] if task.max_chars else None
        tools = {tool: plan.tools[tool] for tool in task.tools or agent.tools if tool in plan.tools}
        route = ModelRoute(self.choice.endpoints(agent.llm), seconds=agent.max_execution_time)
        facts = briefing(book, topics, wording) if route.endpoints else ""
        advice = [wording.say("prompts.tools_optional")] if tools else []
        advice += [wording.say("prompts.max_chars", count=max_chars)] if max_chars else []
        return Assignment(
            name=name,
            title=self._fill(plan.title(name, language)),
            role=self._role(task.agent),
            prompt=task_prompt(self._fill(task.description[language]), facts, wording, advice),
            expected_output=self._fill(task.expected_output[language]),
            by_rules=partial(write, book, topics, wording, summary=summary, max_chars=max_chars),
            review=Review(book, wording, max_chars, needs_figures=summary),
            toolbox=Toolbox(tools, ToolContext(self.analysis, wording, as_of=book.period.end), route.events),
            route=route,
            model_calls=self.model_calls,
            progress=self.progress,
            saved=saved,
            context=context,
            coworkers=[self._role(other) for other in plan.agents if agent.allow_delegation and other != task.agent],
            parallel=task.async_execution,
            retries=min(task.guardrail_max_retries, MAX_RETRIES),
        )

    def rule_summary(self) -> ReportSection:
        text = write(self.analysis.book, ("overview", "findings"), self.wording, summary=True)
        name = "summary_by_rules" if "summary" in self.plan.tasks else "summary"
        return ReportSection(name, self.wording.say("agents.summary_title"), text, "rules", "summary")

    def _role(self, name: str) -> AgentRole:
        agent = self.plan.agents[name]
        role, goal, backstory = (
            self._fill(text[self.wording.language]) for text in (agent.role, agent.goal, agent.backstory)
        )
        return AgentRole(role, goal, backstory, agent)

    def _fill(self, text: str) -> str:
        return fill(text, self.analysis, self.wording)


def _no_model_notice(work: Sequence[Assignment], options: ModelOptions) -> Iterator[Notice]:
    without = [one.title for one in work if not one.route.endpoints]
    if options.no_model:
        yield Notice(Message("agents.model_off"), kind=NoticeKind.MODEL_OFF)
    elif len(without) == len(work):
        yield Notice(Message("agents.no_model"), kind=NoticeKind.NO_MODEL)
    elif without:
        yield Notice(Message("agents.some_without_model", titles=without), kind=NoticeKind.SOME_WITHOUT_MODEL)


def _fault_notices(work: Sequence[Assignment]) -> Iterator[Notice]:
    """One for each cause, naming all the tasks that it struck."""
    struck: dict[tuple[str | None, Message], list[str]] = {}
    for one in work:
        if cause := one.cause():
            struck.setdefault((one.settled.model, cause), []).append(one.title)
    for (model, cause), titles in struck.items():
        key = "agents.second_model" if model else "agents.fell_back"
        kind = NoticeKind.SECOND_MODEL if model else NoticeKind.FELL_BACK
        yield Notice(Message(key, titles=titles, model=model, cause=cause), needs_look=True, kind=kind)
