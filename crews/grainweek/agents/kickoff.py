"""Starts CrewAI only when there is something to ask, answers its calls, and never waits past the deadline."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grainweek.agents.assignment import Assignment
from grainweek.agents.calls import ModelCalls
from grainweek.agents.faults import Fault
from grainweek.agents.pipe import Handlers
from grainweek.agents.secrets import redact
from grainweek.agents.task_run import TaskRun

# A request gives up at the deadline by itself; this lets the crew wind down after it.
_GRACE_SECONDS = 0.2


def settle_all(work: Sequence[TaskRun], model_calls: ModelCalls) -> None:
    """Give every task its outcome, unless the run is stopped: that raises Stopped."""
    for one in work:
        if all(earlier.outcome for earlier in one.context):
            one.begin()
    fault = None if all(one.outcome for one in work) else _kick_off(work, model_calls)
    model_calls.process.heed_stop()
    for one in work:
        one.begin()
        one.give_up(fault)


def secrets_of(work: Sequence[TaskRun]) -> set[str]:
    return {secret for one in work for endpoint in one.route.endpoints for secret in endpoint.secrets}


def _kick_off(work: Sequence[TaskRun], model_calls: ModelCalls) -> Fault:
    """The fault of any task that it leaves unsettled."""
    tasks, wording = {one.name: one for one in work}, work[0].wording
    handlers: Handlers = {
        "respond": lambda task, messages, tools: tasks[task].respond(messages, tools),
        "use_tool": lambda task, tool, arguments: tasks[task].toolbox.run(tool, arguments),
        "judge": lambda task: tasks[task].judge(),
    }
    work[0].progress(wording.say("agents.progress.loading"))
    assignments = list(_as_crewai_allows([one.assignment for one in work]))
    try:
        if model_calls.left > 0:
            model_calls.process.kick_off(model_calls.left + _GRACE_SECONDS, handlers, assignments, wording.language)
    except TimeoutError:
        pass
    except Fault as fault:
        return Fault(fault.kind, detail=redact(str(fault.values.get("detail", "")), secrets_of(work))[:200])
    return model_calls.deadline_fault()


def _as_crewai_allows(assignments: Sequence[Assignment]) -> Iterator[Assignment]:
    """CrewAI rejects a task that reads one running beside it, and a crew that ends on two. Such a task waits."""
    running: list[str] = []
    for one in assignments:
        waits = any(name in running for name in one.context) or (one is assignments[-1] and bool(running))
        running = [*running, one.name] if one.parallel and not waits else []
        yield replace(one, parallel=bool(running))
