"""trace.json: what was asked, answered and refused, and what it cost. docs/models.md describes it."""

import json
from collections.abc import Sequence
from dataclasses import asdict

from grainweek.agents.calls import ModelCalls
from grainweek.agents.exchange import Json
from grainweek.agents.kickoff import secrets_of
from grainweek.agents.secrets import redact
from grainweek.agents.task_run import TaskRun

SCHEMA = 1


def trace_of(work: Sequence[TaskRun], model_calls: ModelCalls) -> bytes:
    """A reused answer brings the events of the run that wrote it, but adds nothing to the totals."""
    costs = [
        event["cost_usd"] for one in work if not one.settled.reused for event in one.route.events if "reply" in event
    ]
    trace = {
        "schema": SCHEMA,
        "seconds": round(model_calls.elapsed, 3),
        "usage": asdict(model_calls.usage),
        "cost_usd": None if None in costs else round(sum(costs), 6),
        "budget": asdict(model_calls.budget),
        "tasks": [_task(one) for one in work],
    }
    return json.dumps(_redacted(trace, secrets_of(work)), ensure_ascii=False, indent=1).encode("utf-8", "replace")


def _task(one: TaskRun) -> Json:
    outcome, cause = one.settled, one.cause()
    return {
        "task": one.name,
        "written_by": "model" if outcome.model else "rules",
        "model": outcome.model,
        "reused": outcome.reused,
        "left_out": outcome.left_out,
        "fault": outcome.fault and outcome.fault.kind,
        "cause": cause and one.wording.text(cause),
        "text": outcome.text,
        "events": [dict(event) for event in one.route.events],
    }


def _redacted(value: object, secrets: set[str]) -> object:
    match value:
        case str():
            return redact(value, secrets)
        case dict():
            return {key: _redacted(item, secrets) for key, item in value.items()}
        case list() | tuple():
            return [_redacted(item, secrets) for item in value]
    return value
