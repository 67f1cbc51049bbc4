"""One task's course, from its assignment to a checked answer or a fault. CrewAI drives it from the child process."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from functools import reduce
from threading import Lock

from grainweek.agents.assignment import Assignment
from grainweek.agents.calls import ModelRoute
from grainweek.agents.dialogue import Dialogue
from grainweek.agents.exchange import Json, ToolCall
from grainweek.agents.faults import Fault
from grainweek.agents.review import Accepted, Refusal, Review, plain_text
from grainweek.agents.saved import SavedAnswer, SavedAnswers
from grainweek.agents.toolbox import Toolbox
from grainweek.facts import Fact
from grainweek.locales import Message
from grainweek.wording import Wording

_QUOTED_CHARS = 1500


@dataclass(frozen=True)
class TaskOutcome:
    """With no `model`, rules wrote the text; `fault` then says why, unless no model was to be asked.

    `left_out` counts the sentences that were cut from a model's answer, and `cited` is that answer with its handles.
    """

    text: str
    model: str | None = None
    fault: Fault | None = None
    tool_facts: tuple[Fact, ...] = ()
    reused: bool = False
    left_out: int = 0
    cited: str = ""


@dataclass(eq=False)
class TaskRun:
    assignment: Assignment
    title: str
    dialogue: Dialogue
    review: Review
    by_rules: Callable[[], str]
    progress: Callable[[str], None]
    saved: SavedAnswers | None = None
    context: Sequence["TaskRun"] = ()
    outcome: TaskOutcome | None = field(default=None, init=False)
    _refused: list[tuple[Refusal, str, str | None]] = field(default_factory=list, init=False)
    _lock: Lock = field(default_factory=Lock, init=False)

    @property
    def name(self) -> str:
        return self.assignment.name

    @property
    def route(self) -> ModelRoute:
        return self.dialogue.route

    @property
    def toolbox(self) -> Toolbox:
        return self.dialogue.toolbox

    @property
    def wording(self) -> Wording:
        return self.review.wording

    @property
    def settled(self) -> TaskOutcome:
        assert self.outcome, "asked before the crew has run"
        return self.outcome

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
        self.toolbox.context.facts[:] = [fact for one in self.context for fact in one.settled.tool_facts]
        if not self._recall() and not self.dialogue.model_calls.usable(self.route):
            self.give_up(self.route.faults[self.route.endpoints[-1]])

    def respond(self, messages: list[Json], tools: list[Json]) -> str | tuple[ToolCall, ...]:
        """The model's next move. After a fault it is the rule-written text, so that the crew goes on."""
        if not self.dialogue.last:
            self.begin()
        if not self.outcome:
            try:
                return self.dialogue.ask(messages, tools, self._tell)
            except Fault as fault:
                self.give_up(fault)
        return self.handover()

    def judge(self) -> tuple[bool, str]:
        """The guardrail: the text to pass on, or what goes back to the model.

        It reads the reply itself, of which CrewAI's parser may have dropped a part.
        """
        reply = self.dialogue.last
        if self.outcome:
            return True, self.handover()
        assert reply, "a task that is not settled has had a reply"
        answer, facts = plain_text(reply.text), tuple(dict.fromkeys(self.toolbox.context.facts))
        judged = self.review.judge(answer, facts, reply.cut_off)
        if isinstance(judged, Accepted):
            self._accept(judged, self.route.answered_by)
            return True, self.handover()
        self.route.events.append({"event": "refusal", "kind": judged.kind, "reasons": judged.reasons})
        self._tell("refused")
        self._refused.append((judged, answer, self.route.answered_by))
        if len(self._refused) <= self.assignment.retries:
            self.toolbox.start_over()
            return False, self._feedback(answer, judged.reasons)
        for refusal, earlier, model in reversed(self._refused):
            if refusal.kind == "refused" and (rest := self.review.salvage(earlier, facts)):
                self._accept(rest, model)
                break
        self.give_up(Fault(judged.kind))
        return True, self.handover()

    def give_up(self, fault: Fault | None) -> None:
        if not self.outcome:
            self._settle(TaskOutcome(self.by_rules(), fault=fault))

    def handover(self) -> str:
        """The settled answer, as later tasks read it."""
        text = self.settled.cited or self.settled.text
        return self.wording.say("prompts.handover", title=self.title, text=text)

    def _feedback(self, text: str, reasons: Sequence[str]) -> str:
        """On a retry CrewAI keeps the task's prompt, but drops the earlier tasks' answers and the tools' results."""
        say = self.wording.say
        results = "\n".join(answer.text for *_, answer in self.toolbox.used)
        retry = say("prompts.retry", answer=text[:_QUOTED_CHARS], reasons="\n".join(reasons))
        earlier = [one.handover() for one in self.context]
        parts = (*earlier, results and say("prompts.tool_results", results=results), retry)
        return "\n\n".join(filter(None, parts))

    def _accept(self, accepted: Accepted, model: str | None) -> None:
        """An answer that lost sentences is not saved: the next run may get a whole one."""
        outcome = TaskOutcome(
            accepted.text, model, tool_facts=accepted.facts, left_out=accepted.left_out, cited=accepted.cited
        )
        if self._settle(outcome) and self.saved and model and not accepted.left_out:
            calls = [(name, json.dumps(arguments)) for name, arguments, _ in self.toolbox.used]
            answer = SavedAnswer(text=accepted.cited, model=model, tool_calls=calls, events=self.route.events)
            self.saved.keep(self._inputs(), answer)
        self._tell("done")

    def _recall(self) -> bool:
        """A saved answer is checked again, since the ledger may have changed where its briefing did not."""
        answer = self.saved.find(self._inputs()) if self.saved else None
        judged = answer and self.review.judge(answer.text, self.toolbox.replay(answer.tool_calls))
        if not (answer and isinstance(judged, Accepted)):
            return False
        self.route.events[:] = answer.events
        return self._settle(
            TaskOutcome(judged.text, answer.model, tool_facts=judged.facts, reused=True, cited=judged.cited)
        )

    def _inputs(self) -> object:
        first, earlier = self.route.endpoints[0], [(one.title, one.settled.text) for one in self.context]
        return [first.name, first.address, self.dialogue.max_tokens, asdict(self.assignment), earlier]

    def _tell(self, step: str, **values: object) -> None:
        self.progress(self.wording.say(f"agents.progress.{step}", title=self.title, **values))

    def _settle(self, outcome: TaskOutcome) -> bool:
        """The first outcome stands: at the deadline, an answer may arrive just as the rules step in."""
        with self._lock:
            self.outcome = self.outcome or outcome
            return self.outcome is outcome
