"""`grainweek ask`: an agent answers with the tools, and its answer is checked like any other."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import partial
from pathlib import Path

from grainweek.agents.assignment import AgentRole, Assignment, task_prompt
from grainweek.agents.calls import Budget, ModelCalls, ModelRoute
from grainweek.agents.endpoints import ModelChoice, ModelOptions
from grainweek.agents.plan import PLACEHOLDERS
from grainweek.agents.review import Review
from grainweek.agents.run import StepCallback
from grainweek.agents.runtime import settle_all
from grainweek.agents.specs import AgentSpec
from grainweek.agents.toolbox import Toolbox
from grainweek.agents.tools import ASK_TOOLS, TOOLS, ToolContext
from grainweek.agents.tools.calling import Tool
from grainweek.analysis import Analysis
from grainweek.ledger import Record
from grainweek.locales import Message
from grainweek.problems import Notice, UserError
from grainweek.settings import Settings
from grainweek.wording import Wording

MAX_QUESTION = 1000
REMEMBERED_TURNS = 4
_MAX_ANSWER = 1200
_MAX_STEPS = 6


@dataclass(frozen=True)
class Response:
    """With a `cause`, the model gave no answer that passed, and `text` is what its tools had found, if anything."""

    text: str
    cause: Message | None = None
    proposals: tuple[Record, ...] = ()
    notices: tuple[Notice, ...] = ()


class Conversation:
    """Raises UserError when no model is configured. Each question has the budgets of a whole run."""

    def __init__(
        self,
        settings: Settings,
        options: ModelOptions,
        state_dir: Path,
        own_tools: Mapping[str, Tool],
        *,
        may_record: bool,
    ) -> None:
        self._tools = {**(ASK_TOOLS if may_record else TOOLS), **own_tools}
        self._endpoints = ModelChoice(options, settings.model).endpoints()
        if not self._endpoints:
            raise UserError(Message("ask.no_model"))
        self._budget = Budget.of(options, settings.model, tasks=1)
        self._state_dir = state_dir
        self._turns: deque[tuple[str, str]] = deque(maxlen=REMEMBERED_TURNS)

    def ask(self, question: str, analysis: Analysis, wording: Wording, progress: StepCallback) -> Response:
        if len(question) > MAX_QUESTION:
            return Response("", Message("ask.too_long", limit=MAX_QUESTION))
        route, today = ModelRoute(self._endpoints), analysis.settings.today()
        asked = "\n".join([*(earlier for earlier, _ in self._turns), question])
        context = ToolContext(analysis, wording, min(analysis.dates.end, analysis.period.end), asked)
        toolbox = Toolbox(self._tools, context, route.events)
        role, goal, backstory = (wording.say(f"prompts.ask.{key}") for key in ("role", "goal", "backstory"))
        spec = AgentSpec.model_validate({"role": role, "goal": goal, "backstory": backstory, "max_iter": _MAX_STEPS})
        assignment = Assignment(
            name="ask",
            title=role,
            role=AgentRole(role, goal, backstory, spec),
            prompt=self._prompt(question, analysis, wording, today),
            expected_output=wording.say("prompts.ask.expected"),
            by_rules=lambda: "\n".join(answer.text for *_, answer in toolbox.used if answer.facts),
            review=Review(analysis.book, wording, _MAX_ANSWER),
            toolbox=toolbox,
            route=route,
            model_calls=ModelCalls(self._budget),
            progress=progress,
        )
        settle_all([assignment], self._state_dir, partial(progress, wording.say("agents.progress.loading")))
        outcome = assignment.settled
        self._turns.append((question, outcome.text[:_MAX_ANSWER]))
        proposals = tuple(dict.fromkeys(answer.proposal for *_, answer in toolbox.used if answer.proposal))
        return Response(outcome.text, None if outcome.model else assignment.cause(), proposals, tuple(toolbox.failures))

    def _prompt(self, question: str, analysis: Analysis, wording: Wording, today: date) -> str:
        say, dates, period = wording.say, analysis.dates, analysis.period
        turns = "\n".join(say("prompts.ask.turn", question=asked, answer=answer) for asked, answer in self._turns)
        history = say("prompts.ask.history", turns=turns) if turns else ""
        days = {"today": today, "first": dates.start, "last": dates.end, "start": period.start, "end": period.end}
        facts = say(
            "prompts.ask.facts",
            grains=PLACEHOLDERS["grains"](analysis, wording),
            **{name: day.isoformat() for name, day in days.items()},
        )
        return task_prompt(say("prompts.ask.question", history=history, question=question), facts, wording)
