"""`grainweek ask`: an agent answers with the tools, and its answer is checked like any other."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from grainweek.agents.assigner import task_prompt
from grainweek.agents.assignment import AgentRole, Assignment
from grainweek.agents.calls import Budget, ModelCalls, ModelRoute
from grainweek.agents.dialogue import Dialogue
from grainweek.agents.endpoints import ModelChoice, ModelOptions
from grainweek.agents.kickoff import settle_all
from grainweek.agents.plan import PLACEHOLDERS
from grainweek.agents.process import CrewProcess
from grainweek.agents.review import Review
from grainweek.agents.run import StepCallback
from grainweek.agents.specs import MAX_RETRIES
from grainweek.agents.task_run import TaskRun
from grainweek.agents.toolbox import Toolbox
from grainweek.agents.tools import ASK_TOOLS, TOOLS, ToolContext
from grainweek.agents.tools.calling import Tool
from grainweek.analysis import Analysis
from grainweek.analysis.privacy import discreet
from grainweek.ledger import Record
from grainweek.locales import Message
from grainweek.problems import Notice, UserError
from grainweek.prose import Handles, briefing, strip_handles
from grainweek.settings import Settings
from grainweek.wording import Wording

MAX_QUESTION = 1000
REMEMBERED_TURNS = 4
_MAX_ANSWER = 1200
_MAX_STEPS = 6
_TOPICS = ("overview", "intake", "stock")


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
        self._options, self._state_dir = options, state_dir
        self._turns: deque[tuple[str, str]] = deque(maxlen=REMEMBERED_TURNS)

    def ask(self, question: str, analysis: Analysis, wording: Wording, progress: StepCallback) -> Response:
        if len(question) > MAX_QUESTION:
            return Response("", Message("ask.too_long", limit=MAX_QUESTION))
        with CrewProcess(self._options, self._endpoints, self._state_dir) as process:
            model_calls = ModelCalls(self._budget, process)
            task = self._task_run(question, analysis, discreet(wording, analysis.ledger), model_calls, progress)
            settle_all([task], model_calls)
        outcome, toolbox = task.settled, task.toolbox
        self._turns.append((question, outcome.text[:_MAX_ANSWER]))
        proposals = tuple(dict.fromkeys(answer.proposal for *_, answer in toolbox.used if answer.proposal))
        notices = toolbox.failures
        if outcome.left_out:
            notices.append(Notice(Message("ask.left_out", count=outcome.left_out), needs_look=True))
        return Response(outcome.text, None if outcome.model else task.cause(), proposals, tuple(notices))

    def _task_run(
        self, question: str, analysis: Analysis, wording: Wording, model_calls: ModelCalls, progress: StepCallback
    ) -> TaskRun:
        route, review = ModelRoute(self._endpoints), Review(analysis.book, wording, Handles(), _MAX_ANSWER)
        asked = "\n".join([*(earlier for earlier, _ in self._turns), question])
        context = ToolContext(analysis, wording, min(analysis.dates.end, analysis.period.end), asked, review.handles)
        toolbox = Toolbox(self._tools, context, route.events)
        role, goal, backstory = (wording.say(f"prompts.ask.{key}") for key in ("role", "goal", "backstory"))
        assignment = Assignment(
            name="ask",
            agent=AgentRole(role, goal, backstory, {"max_iter": _MAX_STEPS}),
            prompt=self._prompt(question, analysis, review),
            expected_output=wording.say("prompts.ask.expected"),
            retries=MAX_RETRIES,
            tools=toolbox.schemas(),
        )
        return TaskRun(
            assignment,
            title=role,
            dialogue=Dialogue(route, model_calls, toolbox),
            review=review,
            by_rules=lambda: strip_handles("\n".join(answer.text for *_, answer in toolbox.used if answer.facts)),
            progress=progress,
        )

    def _prompt(self, question: str, analysis: Analysis, review: Review) -> str:
        """The briefing answers the commonest questions, even for a model that has no tools."""
        wording, dates, period, today = review.wording, analysis.dates, analysis.period, analysis.settings.today()
        say = wording.say
        turns = "\n".join(say("prompts.ask.turn", question=asked, answer=answer) for asked, answer in self._turns)
        history = say("prompts.ask.history", turns=turns) if turns else ""
        days = {"today": today, "first": dates.start, "last": dates.end, "start": period.start, "end": period.end}
        facts = say(
            "prompts.ask.facts",
            grains=PLACEHOLDERS["grains"](analysis, wording),
            briefing=review.cited(briefing(analysis.book, _TOPICS, wording)),
            **{name: day.isoformat() for name, day in days.items()},
        )
        return task_prompt(
            say("prompts.ask.question", history=history, question=question), facts, review, has_tools=True
        )
