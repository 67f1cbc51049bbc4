"""The weekly crew's run. Whatever the model does, each task ends with true text."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from grainweek.agents.assigner import Assigner
from grainweek.agents.calls import Budget, ModelCalls, ModelRoute, untold
from grainweek.agents.endpoints import ModelChoice, ModelOptions
from grainweek.agents.kickoff import settle_all
from grainweek.agents.plan import CrewPlan
from grainweek.agents.process import CrewProcess
from grainweek.agents.saved import SavedAnswers
from grainweek.agents.specs import AgentSpec, TaskSpec
from grainweek.agents.task_run import TaskRun
from grainweek.agents.trace import trace_of
from grainweek.analysis import Analysis
from grainweek.analysis.privacy import discreet
from grainweek.locales import Message
from grainweek.problems import Notice, NoticeKind
from grainweek.prose import write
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
    progress: StepCallback = untold,
    notes: str = "",
) -> CrewResult:
    """`notes` are a person's words on the period. A model's failure is a notice.

    Raises UserError for a base URL that is not an address, and Stopped.
    """
    due, settings = plan.due(analysis.book), analysis.settings.model
    choice = ModelChoice(options, settings)
    routes = {name: _route(plan.agents[plan.tasks[name].agent], choice) for name in due}
    endpoints = [endpoint for route in routes.values() for endpoint in route.endpoints]
    with CrewProcess(options, endpoints, state_dir) as process:
        model_calls = ModelCalls(Budget.of(options, settings, tasks=len(due)), process, options.started)
        saved = SavedAnswers(state_dir / "answers", options.fresh)
        assigner = Assigner(plan, analysis, discreet(wording, analysis.ledger), model_calls, saved, progress, notes)
        work = assigner.assign(routes)
        if analysis.period_tickets.empty:
            for one in work:
                one.give_up(None)
        settle_all(work, model_calls)

    sections = [_section(one, plan.tasks[one.name]) for one in work if plan.tasks[one.name].publish != "none"]
    if not any(section.publish == "summary" for section in sections):
        sections.insert(0, _rule_summary(plan, analysis, wording))
    tool_failures = dict.fromkeys(notice for one in work for notice in one.toolbox.failures)
    notices = (*_no_model_notice(work, options), *_fault_notices(work), *_cut_notices(sections), *tool_failures)
    if filed := [name for name in due if plan.tasks[name].output_file]:
        notices += (Notice(Message("agents.no_output_file", tasks=filed), kind=NoticeKind.NO_OUTPUT_FILE),)
    return CrewResult(tuple(sections), notices, model_calls.usage, trace_of(work, model_calls) if endpoints else None)


def _route(agent: AgentSpec, choice: ModelChoice) -> ModelRoute:
    return ModelRoute(choice.endpoints(agent.llm), seconds=agent.max_execution_time)


def _section(one: TaskRun, task: TaskSpec) -> ReportSection:
    outcome = one.settled
    return ReportSection(
        one.name,
        one.title,
        outcome.text,
        "model" if outcome.model else "rules",
        task.publish,
        outcome.model,
        tool_facts=outcome.tool_facts,
        proposes=task.proposes and bool(outcome.model),
        left_out=outcome.left_out,
    )


def _rule_summary(plan: CrewPlan, analysis: Analysis, wording: Wording) -> ReportSection:
    text = write(analysis.book, ("overview", "findings"), wording, summary=True)
    name = "summary_by_rules" if "summary" in plan.tasks else "summary"
    return ReportSection(name, wording.say("agents.summary_title"), text, "rules", "summary")


def _cut_notices(sections: Sequence[ReportSection]) -> Iterator[Notice]:
    for section in sections:
        if section.left_out:
            message = Message("agents.left_out", title=section.title, count=section.left_out)
            yield Notice(message, needs_look=True, kind=NoticeKind.LEFT_OUT)


def _no_model_notice(work: Sequence[TaskRun], options: ModelOptions) -> Iterator[Notice]:
    without = [one.title for one in work if not one.route.endpoints]
    if options.no_model:
        yield Notice(Message("agents.model_off"), kind=NoticeKind.MODEL_OFF)
    elif len(without) == len(work):
        yield Notice(Message("agents.no_model"), kind=NoticeKind.NO_MODEL)
    elif without:
        yield Notice(Message("agents.some_without_model", titles=without), kind=NoticeKind.SOME_WITHOUT_MODEL)


def _fault_notices(work: Sequence[TaskRun]) -> Iterator[Notice]:
    """One for each cause, naming all the tasks that it struck."""
    struck: dict[tuple[str | None, Message], list[str]] = {}
    for one in work:
        if cause := one.cause():
            struck.setdefault((one.settled.model, cause), []).append(one.title)
    for (model, cause), titles in struck.items():
        key = "agents.second_model" if model else "agents.fell_back"
        kind = NoticeKind.SECOND_MODEL if model else NoticeKind.FELL_BACK
        yield Notice(Message(key, titles=titles, model=model, cause=cause), needs_look=True, kind=kind)
