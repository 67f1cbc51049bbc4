"""The keys of agents.yaml and tasks.yaml."""

from collections.abc import Callable
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, PositiveInt, StringConstraints, TypeAdapter, model_validator

from grainweek.facts import FactBook
from grainweek.locales import Language
from grainweek.prose.section import Publish
from grainweek.settings.section import Positive, Section

MAX_RETRIES = 2

CONDITIONS: dict[str, Callable[[FactBook], bool]] = {
    "findings": lambda book: bool(book.findings),
    "serious": lambda book: any(finding.severity == "serious" for finding in book.findings),
    "outbound": lambda book: bool(book.value("outbound", "loads")),
    "stock": lambda book: any(fact.measure == "closing" for fact in book),
    "plan": lambda book: any(fact.measure == "plan" for fact in book),
}


def _in_both_languages(kind: Any) -> BeforeValidator:
    """One value serves both languages, and so does a `zh` or an `en` that stands alone."""
    single = TypeAdapter(kind)

    def spread(given: object) -> object:
        if isinstance(given, dict) and given:
            return given if len(given) > 1 else dict.fromkeys(("zh", "en", *given), *given.values())
        return dict.fromkeys(("zh", "en"), single.validate_python(given))

    return BeforeValidator(spread)


_Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Text = Annotated[dict[Language, _Words], _in_both_languages(_Words)]
Length = Annotated[dict[Language, PositiveInt], _in_both_languages(PositiveInt)]
Names = Annotated[tuple[str, ...], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]


class Spec(Section):
    """`REFUSED` maps each key of CrewAI's that may not be switched on to the reason, as worded in locales/."""

    REFUSED: ClassVar[dict[str, str]] = {}
    WITHOUT_EFFECT: ClassVar[tuple[str, ...]] = ()

    @model_validator(mode="before")
    @classmethod
    def _set_aside(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {key: value for key, value in given.items() if key not in (*cls.REFUSED, *cls.WITHOUT_EFFECT)}

    def texts(self) -> dict[str, dict[Language, str]]:
        """The values that may hold placeholders."""
        return {key: value for key, value in self if isinstance(value, dict) and isinstance(value["zh"], str)}


class AgentSpec(Spec):
    REFUSED: ClassVar[dict[str, str]] = {
        **dict.fromkeys(("allow_code_execution", "step_callback", "callbacks", "skills"), "runs_code"),
        **dict.fromkeys(("artifacts", "checkpoint"), "writes"),
        **dict.fromkeys(("memory", "embedder", "knowledge_sources", "multimodal"), "reaches_out"),
        **dict.fromkeys(("mcps", "apps", "a2a", "from_repository", "function_calling_llm"), "reaches_out"),
        **dict.fromkeys(("reasoning", "planning", "planning_config"), "not_prose"),
        "guardrail": "checked",
    }
    WITHOUT_EFFECT: ClassVar[tuple[str, ...]] = (
        "verbose",
        "cache",
        "respect_context_window",
        "max_rpm",  # CrewAI would sleep a minute for it, in a thread that holds the process past the deadline
        "max_retry_limit",
        "max_reasoning_attempts",
        "code_execution_mode",
    )

    role: Text
    goal: Text
    backstory: Text
    llm: str | None = None
    tools: Names = ()
    max_tokens: PositiveInt | None = None
    max_execution_time: Positive | None = None
    allow_delegation: bool = False
    max_iter: PositiveInt = 4
    use_system_prompt: bool = True
    inject_date: bool = False
    date_format: str = "%Y-%m-%d"
    system_template: str | None = None
    prompt_template: str | None = None
    response_template: str | None = None

    def for_crewai(self) -> dict[str, object]:
        """The keys that go to CrewAI's Agent as they are."""
        templates = ("system_template", "prompt_template", "response_template")
        return self.model_dump(include={"max_iter", "use_system_prompt", "inject_date", "date_format", *templates})


class TaskSpec(Spec):
    REFUSED: ClassVar[dict[str, str]] = {
        "artifact": "writes",
        **dict.fromkeys(("callback", "converter_cls"), "runs_code"),
        **dict.fromkeys(("output_json", "output_pydantic", "response_model"), "not_prose"),
        **dict.fromkeys(("guardrail", "guardrails"), "checked"),
        "input_files": "reaches_out",
        "human_input": "unattended",
    }
    WITHOUT_EFFECT: ClassVar[tuple[str, ...]] = ("markdown", "create_directory", "max_retries")

    description: Text
    expected_output: Text
    agent: str
    name: Text | None = None
    context: Names | None = None
    async_execution: bool = False
    tools: Names = ()
    guardrail_max_retries: Annotated[int, Field(ge=0)] = MAX_RETRIES
    output_file: str | None = None  # in CrewAI's own template, so it is told and not refused; no file is written
    title: Text | None = None
    facts: Names = ()
    max_chars: Length | None = None
    when: str | None = None
    publish: Publish = "section"
    proposes: bool = False
