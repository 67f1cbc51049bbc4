"""The crew as declared in agents.yaml and tasks.yaml, with every name in them checked."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from grainweek.agents.specs import CONDITIONS, AgentSpec, Spec, TaskSpec
from grainweek.agents.tools import ASK_TOOLS, TOOLS
from grainweek.agents.tools.calling import Tool
from grainweek.analysis import Analysis
from grainweek.facts import FactBook
from grainweek.grains import Grain
from grainweek.locales import Language, Message, vocabulary
from grainweek.problems import Problem, UserError, suggestion
from grainweek.prose import TOPICS
from grainweek.settings.yaml_file import Keys, YamlFile
from grainweek.shipped import config_file
from grainweek.wording import Wording

PLACEHOLDERS: dict[str, Callable[[Analysis, Wording], str]] = {
    "depot": lambda analysis, wording: analysis.settings.name or wording.say("prompts.depot"),
    "period": lambda analysis, wording: wording.period(analysis.period),
    "week": lambda analysis, _: analysis.period.label,
    "start": lambda analysis, wording: wording.day(analysis.period.start, year=True),
    "end": lambda analysis, wording: wording.day(analysis.period.end, year=True),
    "grains": lambda analysis, wording: wording.text([Grain(key) for key in analysis.grains][:20]),
}
_PLACEHOLDER = re.compile(r"\{\s*([^\W\d][\w-]*)\s*\}")
_GENERAL_TOPICS = ("intake", "comparison", "findings")

Slips = Iterator[tuple[Keys, Message]]


@dataclass(frozen=True)
class CrewPlan:
    agents: dict[str, AgentSpec]
    tasks: dict[str, TaskSpec]
    tools: Mapping[str, Tool]

    def due(self, book: FactBook) -> list[str]:
        """The tasks whose `when` holds, in order."""
        return [name for name, task in self.tasks.items() if not task.when or CONDITIONS[task.when](book)]

    def context(self, name: str) -> tuple[str, ...]:
        """The tasks whose answers this one reads: unless it says, all earlier ones that are not running beside it."""
        task = self.tasks[name]
        if task.context is not None:
            return task.context
        earlier = list(self.tasks)[: list(self.tasks).index(name)]
        while task.async_execution and earlier and self.tasks[earlier[-1]].async_execution:
            earlier.pop()
        return tuple(earlier)

    def topics(self, name: str) -> tuple[str, ...]:
        task = self.tasks[name]
        if task.facts:
            return task.facts
        texts = (task.description, task.expected_output, self.agents[task.agent].role)
        words = " " + " ".join(wording for text in texts for wording in text.values()).lower()
        named = [topic for topic, cues in vocabulary("task_topics").items() if any(cue in words for cue in cues)]
        return ("overview", *(named or _GENERAL_TOPICS))

    def title(self, name: str, language: Language) -> str:
        """A task's key is usually English whatever the report's language, so its agent's role reads better."""
        task = self.tasks[name]
        if title := task.title or task.name:
            return title[language]
        if name.isascii() and sum(other.agent == task.agent for other in self.tasks.values()) == 1:
            return self.agents[task.agent].role[language]
        return re.sub(r"[_-]+", " ", name.removesuffix("_task")).capitalize()


def load_crew(config_dir: Path, own_tools: Mapping[str, Tool] | None = None, *, some_failed: bool = False) -> CrewPlan:
    """Raises UserError with the file, the line and a suggestion for each fault.

    Where some plugins failed to load, an unknown tool may be one of theirs, and the crew goes without it.
    """
    agents_file, tasks_file = (YamlFile(config_file(config_dir, name)) for name in ("agents.yaml", "tasks.yaml"))
    agents, tasks = agents_file.validate(dict[str, AgentSpec]), tasks_file.validate(dict[str, TaskSpec])
    plan = CrewPlan(agents, tasks, {**TOOLS, **(own_tools or {})})
    known = None if some_failed else plan.tools
    problems = [agents_file.problem(*slip) for name, agent in agents.items() for slip in _slips(name, agent, known)]
    problems += [tasks_file.problem(*slip) for slip in _task_slips(plan, known)]
    problems += [*_refused_keys(agents_file, AgentSpec), *_refused_keys(tasks_file, TaskSpec)]
    if problems:
        raise UserError(*problems)
    return plan


def fill(text: str, analysis: Analysis, wording: Wording) -> str:
    """Replace placeholders in one pass, so that braces in a depot's or a grain's name stay as they are."""
    return _PLACEHOLDER.sub(lambda found: PLACEHOLDERS[found[1]](analysis, wording), text)


def _refused_keys(file: YamlFile, shape: type[Spec]) -> Iterator[Problem]:
    for name, given in file.validate(dict[str, dict[str, object]]).items():
        for key in filter(given.get, shape.REFUSED):
            why = Message(f"agents.yaml.why.{shape.REFUSED[key]}")
            yield file.problem((name, key), Message("agents.yaml.refused", name=key, why=why))


def _slips(name: str, spec: AgentSpec | TaskSpec, tools: Collection[str] | None) -> Slips:
    for index, tool in enumerate(spec.tools):
        if tool in ASK_TOOLS and tool not in TOOLS:
            yield (name, "tools", index), Message("agents.yaml.ask_only", name=tool)
        elif tools and tool not in tools:
            yield (name, "tools", index), _unknown("tool", tool, tools)
    yield from _placeholder_slips(name, spec)


def _placeholder_slips(name: str, spec: Spec) -> Slips:
    for key, text in spec.texts().items():
        typed = {found: language for language, words in text.items() for found in _PLACEHOLDER.findall(words)}
        for found, language in typed.items():
            if found not in PLACEHOLDERS:
                known = [f"{{{placeholder}}}" for placeholder in PLACEHOLDERS]
                yield (name, key, language), _unknown("placeholder", f"{{{found}}}", known)


def _task_slips(plan: CrewPlan, tools: Collection[str] | None) -> Slips:
    names = list(plan.tasks)
    if not names:
        yield (), Message("agents.yaml.no_tasks")
    summaries = [name for name, task in plan.tasks.items() if task.publish == "summary"]
    for name in summaries[1:]:
        yield (name, "publish"), Message("agents.yaml.second_summary", name=summaries[0])
    for position, (name, task) in enumerate(plan.tasks.items()):
        yield from _slips(name, task, tools)
        yield from _unknowns("agent", (name, "agent"), [task.agent], plan.agents)
        yield from _unknowns("topic", (name, "facts"), task.facts, TOPICS)
        yield from _unknowns("condition", (name, "when"), [task.when] if task.when else [], CONDITIONS)
        yield from _unknowns("task", (name, "context"), task.context or (), names)
        for index, other in enumerate(task.context or ()):
            if other in names[position:]:
                yield (name, "context", index), Message("agents.yaml.later_task", name=other, task=name)


def _unknowns(kind: str, keys: Keys, typed: Sequence[str], known: Collection[str]) -> Slips:
    return (((*keys, index), _unknown(kind, name, known)) for index, name in enumerate(typed) if name not in known)


def _unknown(kind: str, typed: str, known: Collection[str]) -> Message:
    return Message(f"agents.yaml.unknown.{kind}", name=typed, hint=suggestion(typed, known))
