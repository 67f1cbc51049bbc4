"""A task of the YAML as CrewAI is given it: in the report's language, with its placeholders and its facts filled in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from grainweek.agents.exchange import Json


@dataclass(frozen=True)
class AgentRole:
    """`options` are the keys of agents.yaml that go to CrewAI as they are."""

    role: str
    goal: str
    backstory: str
    options: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Assignment:
    """`tools` are schemas, and `context` names the earlier assignments whose answers this one reads."""

    name: str
    agent: AgentRole
    prompt: str
    expected_output: str
    retries: int
    tools: Sequence[Json] = ()
    context: Sequence[str] = ()
    coworkers: Sequence[AgentRole] = ()
    parallel: bool = False
