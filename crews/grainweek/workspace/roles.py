"""A task and the role that does it, as the fields of one form."""

from collections.abc import Mapping
from itertools import count
from pathlib import Path

from grainweek.agents.plan import CrewPlan
from grainweek.locales import Language, Message
from grainweek.problems import UserError
from grainweek.settings.yaml_file import YamlFile
from grainweek.shipped import config_file
from grainweek.workspace.file_edits import YamlEdits

_OF_ROLE = ("role", "goal", "backstory", "tools")
_OF_TASK = ("title", "description", "expected_output", "facts", "when")
# Names, one to a line.
_LISTS = ("tools", "facts")


def blank_role() -> dict[str, str]:
    return dict.fromkeys((*_OF_ROLE, *_OF_TASK), "")


def role_fields(crew: CrewPlan, task: str, language: Language) -> dict[str, str]:
    specs = ((crew.agents[crew.tasks[task].agent], _OF_ROLE), (crew.tasks[task], _OF_TASK))
    values = {name: getattr(spec, name) for spec, names in specs for name in names}
    return {
        name: "\n".join(sorted(value))
        if name in _LISTS
        else value[language]
        if isinstance(value, dict)
        else value or ""
        for name, value in values.items()
    }


def role_edits(
    config: Path, crew: CrewPlan, task: str | None, fields: Mapping[str, str], language: Language
) -> tuple[YamlEdits, YamlEdits]:
    """For agents.yaml and tasks.yaml. With no `task`, both are new. A text's other language is left as it is."""
    values = {name: text.split() if name in _LISTS else text for name, text in fields.items()}
    if task not in crew.tasks:
        name = next(own for number in count(1) if (own := f"role_{number}") not in {*crew.agents, *crew.tasks})
        role, work = ({key: values[key] for key in keys if values.get(key)} for keys in (_OF_ROLE, _OF_TASK))
        return {(name,): role}, {(name,): {"agent": name, **work}}

    def edits(file: str, name: str, keys: tuple[str, ...]) -> YamlEdits:
        written = YamlFile(config_file(config, file)).validate(dict[str, dict[str, object]])[name]
        bilingual = {key for key in keys if isinstance(own := written.get(key), dict) and len(own) > 1}
        return {
            (name, key, *[language] * bool(key in bilingual and values[key])): values[key] or None
            for key in keys
            if key in values
        }

    return edits("agents.yaml", crew.tasks[task].agent, _OF_ROLE), edits("tasks.yaml", task, _OF_TASK)


def removal_edits(crew: CrewPlan, task: str) -> tuple[YamlEdits, YamlEdits]:
    """The role goes with its last task, and no other task reads the answer any more."""
    if task not in crew.tasks or len(crew.tasks) == 1:
        raise UserError(Message("files.setup.last_task"))
    agent, others = crew.tasks[task].agent, {name: own for name, own in crew.tasks.items() if name != task}
    readers: YamlEdits = {
        (name, "context"): [each for each in own.context if each != task]
        for name, own in others.items()
        if own.context and task in own.context
    }
    return {} if any(own.agent == agent for own in others.values()) else {(agent,): None}, {**readers, (task,): None}
