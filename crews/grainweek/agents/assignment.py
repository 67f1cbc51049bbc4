"""One task's course, from its prompt to a checked answer or a fault. CrewAI drives it, but is not known here."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import reduce
from threading import Lock

from grainweek.agents.calls import ModelCalls, ModelRoute
from grainweek.agents.faults import Fault
from grainweek.agents.review import Review, plain_text
from grainweek.agents.saved import SavedAnswer, SavedAnswers
from grainweek.agents.specs import MAX_RETRIES, AgentSpec
from grainweek.agents.toolbox import MAX_CALLS_AT_ONCE, Toolbox
from grainweek.agents.transport import REPLY_TOKENS, THINKING_TOKENS, Json, Reply, Request, ToolCall
from grainweek.facts import Fact
from grainweek.locales import Message
from grainweek.prose.section import Publish, ReportSection
from grainweek.wording import Wording

_QUOTED_CHARS = 1500


@dataclass(frozen=True)
class AgentRole:
    """An agent, in the report's language and with its placeholders filled."""

    role: str
    goal: str
    backstory: str
    spec: AgentSpec


@dataclass(frozen=True)
class Outcome:
    """With no `model`, rules wrote the text; `fault` then says why, unless no model was to be asked."""

    text: str
    model: str | None = None
    fault: Fault | None = None
    tool_facts: tuple[Fact, ...] = ()
    reused: bool = False


@dataclass(eq=False)
class Assignment:
    name: str
    title: str
    role: AgentRole
    prompt: str
    expected_output: str
    by_rules: Callable[[], str]
    review: Review
    toolbox: Toolbox
    route: ModelRoute
    model_calls: ModelCalls
    progress: Callable[[str], None]
    saved: SavedAnswers | None = None
    context: Sequence["Assignment"] = ()
    coworkers: Sequence[AgentRole] = ()
    parallel: bool = False
    retries: int = MAX_RETRIES
    outcome: Outcome | None = field(default=None, init=False)
    _refusals: int = field(default=0, init=False)
    _thinks: bool = field(default=False, init=False)
    _last: Reply | None = field(default=None, init=False)
    _reasoning: dict[str, str] = field(default_factory=dict, init=False)
    _lock: Lock = field(default_factory=Lock, init=False)

    @property
    def wording(self) -> Wording:
        return self.review.wording

    @property
    def settled(self) -> Outcome:
        assert self.outcome, "asked before the crew has run"
        return self.outcome

    def section(self, publish: Publish) -> ReportSection:
        text, model, facts = self.settled.text, self.settled.model, self.settled.tool_facts
        return ReportSection(
            self.name, self.title, text, "model" if model else "rules", publish, model, tool_facts=facts
        )

    def cause(self) -> Message | None:
        """Why the task's first model did not write its text, with what befell the fallback."""
        outcome = self.settled
        faults = [*self.route.faults.values(), outcome.fault]
        if outcome.reused or (outcome.model and outcome.model == self.route.endpoints[0].name):
            return None
        causes = [fault.message for fault in dict.fromkeys(faults) if fault]
        return (
            reduce(lambda first, second: Message("agents.then", first=first, second=second), causes) if causes else None
        )

    def begin(self) -> None:
        """Settle the task where that takes no request. Its context must be settled first."""
        if self.outcome:
            return
        if not self.route.endpoints:
            self.give_up(None)
            return
        self.toolbox.context.facts[:] = self._inherited_facts()
        if not self._recall() and not self.model_calls.usable(self.route):
            self.give_up(self.route.faults[self.route.endpoints[-1]])

    def respond(self, messages: list[Json], tools: list[Json]) -> str | tuple[ToolCall, ...]:
        """The model's next move. After a fault it is the rule-written text, so that the crew goes on."""
        if not self._last:
            self.begin()
        if not self.outcome:
            try:
                return self._ask(messages, tools)
            except Fault as fault:
                self.give_up(fault)
        return self.handover()

    def judge(self) -> tuple[bool, str]:
        """The guardrail: the text to pass on, or what goes back to the model.

        It reads the reply itself, of which CrewAI's parser may have dropped a part.
        """
        if self.outcome or not self._last:
            return True, self.handover()
        text, facts = plain_text(self._last.text), tuple(dict.fromkeys(self.toolbox.context.facts))
        refusal = self.review.refusal(text, facts, self._last.cut_off)
        if not refusal:
            self._accept(Outcome(text, self.route.answered_by, tool_facts=facts))
            return True, self.handover()
        self.route.events.append({"event": "refusal", "kind": refusal.kind, "reasons": refusal.reasons})
        self._tell("refused")
        self._refusals += 1
        if self._refusals > self.retries:
            self.give_up(Fault(refusal.kind))
            return True, self.handover()
        self.toolbox.start_over()
        return False, self._feedback(text, refusal.reasons)

    def give_up(self, fault: Fault | None) -> None:
        if not self.outcome:
            self._settle(Outcome(self.by_rules(), fault=fault))

    def handover(self) -> str:
        """The settled answer, as later tasks read it."""
        return self.wording.say("prompts.handover", title=self.title, text=self.outcome.text if self.outcome else "")

    def _ask(self, messages: list[Json], tools: list[Json]) -> str | tuple[ToolCall, ...]:
        forced = not tools and any(message["role"] == "tool" for message in messages)
        if forced and self.toolbox.slip:
            raise Fault(self.toolbox.slip)
        room = max(THINKING_TOKENS if self._thinks else REPLY_TOKENS, self.review.max_chars or 0)
        request = Request([*map(self._with_reasoning, messages)], tools, self.role.spec.max_tokens or room)
        reply = self._last = self.model_calls.ask(self.route, request, self._tell)
        self._thinks = self._thinks or reply.ran_out_thinking
        if reply.cut_off or not reply.tool_calls:
            return reply.text
        calls = reply.tool_calls[:MAX_CALLS_AT_ONCE]
        if not tools:
            raise Fault("endless_tools" if forced else "bad_arguments")
        self.toolbox.screen(calls, [tool["function"]["name"] for tool in tools])
        if reply.reasoning:
            self._reasoning[calls[0].id] = reply.reasoning
        self._tell("tool", tool=[call.name for call in calls])
        return calls

    def _with_reasoning(self, message: Json) -> Json:
        """A thinking model wants its reasoning back with each tool turn, and CrewAI drops it."""
        reasoning = self._reasoning.get(message["tool_calls"][0]["id"]) if message.get("tool_calls") else None
        return {**message, "reasoning_content": reasoning} if reasoning else message

    def _feedback(self, text: str, reasons: Sequence[str]) -> str:
        """On a retry CrewAI keeps the task's prompt, but drops the earlier tasks' answers and the tools' results."""
        say = self.wording.say
        results = "\n".join(answer.text for *_, answer in self.toolbox.used)
        retry = say("prompts.retry", answer=text[:_QUOTED_CHARS], reasons="\n".join(reasons))
        earlier = [one.handover() for one in self.context]
        parts = (*earlier, results and say("prompts.tool_results", results=results), retry)
        return "\n\n".join(filter(None, parts))

    def _accept(self, outcome: Outcome) -> None:
        if self._settle(outcome) and self.saved and outcome.model:
            calls = [(name, json.dumps(arguments)) for name, arguments, _ in self.toolbox.used]
            answer = SavedAnswer(text=outcome.text, model=outcome.model, tool_calls=calls, events=self.route.events)
            self.saved.keep(self._inputs(), answer)
        self._tell("done")

    def _recall(self) -> bool:
        """A saved answer is checked again, since the ledger may have changed where its briefing did not."""
        answer = self.saved.find(self._inputs()) if self.saved else None
        if not answer:
            return False
        facts = self.toolbox.replay(answer.tool_calls)
        if self.review.refusal(answer.text, facts):
            return False
        self.route.events[:] = answer.events
        return self._settle(Outcome(answer.text, answer.model, tool_facts=facts, reused=True))

    def _inputs(self) -> object:
        first = self.route.endpoints[0]
        roles = [
            (role.role, role.goal, role.backstory, role.spec.model_dump()) for role in (self.role, *self.coworkers)
        ]
        task = [self.prompt, self.expected_output, list(self.toolbox.tools), [one.handover() for one in self.context]]
        return [first.name, first.address, roles, task]

    def _tell(self, step: str, **values: object) -> None:
        self.progress(self.wording.say(f"agents.progress.{step}", title=self.title, **values))

    def _inherited_facts(self) -> list[Fact]:
        return [fact for one in self.context if one.outcome for fact in one.outcome.tool_facts]

    def _settle(self, outcome: Outcome) -> bool:
        """The first outcome stands: at the deadline, an answer may arrive just as the rules step in."""
        with self._lock:
            self.outcome = self.outcome or outcome
            return self.outcome is outcome


def secrets_of(work: Sequence[Assignment]) -> set[str]:
    return {secret for one in work for endpoint in one.route.endpoints for secret in endpoint.secrets}


def task_prompt(description: str, facts: str, wording: Wording, advice: Sequence[str] = ()) -> str:
    rules = "\n".join([wording.say("prompts.rules"), *advice])
    return wording.say("prompts.task", description=description, facts=facts, rules=rules)
