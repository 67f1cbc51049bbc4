"""How one test of a clause came out, and how to tell the writer."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import cast

from grainweek.facts import Fact
from grainweek.period import Period
from grainweek.prose.checker.lexicon import Token, Uniform
from grainweek.prose.checker.values import Lookup, Value
from grainweek.prose.claim import Verdict
from grainweek.prose.naming import describe
from grainweek.units import Quantity, Unit
from grainweek.wording import Wording

_MOST_SHOWN = 4
_OPINIONS = ("opinion", "noted")


@dataclass(frozen=True)
class Outcome:
    """`ok` is None where no fact decides. `key` names the words for a refusal, and `word` is what was tested."""

    ok: bool | None
    key: str
    values: tuple[Value, ...] = ()
    word: Token | None = None
    details: Mapping[str, object] = field(default_factory=dict)
    about: Lookup | None = None
    role: str = ""


def hold(outcomes: Iterable[Outcome]) -> bool:
    return all(outcome.ok for outcome in outcomes)


def best(trials: Iterable[list[Outcome]], cited: Collection[Fact] = ()) -> list[Outcome]:
    """A trial that holds, on a cited fact if it can; or else the first that facts decide; or else the first."""
    tried = []
    for trial in filter(None, trials):
        if hold(trial) and (not cited or not set(cited).isdisjoint(facts_behind(trial))):
            return trial
        tried.append(trial)
    decided = (trial for trial in tried if all(outcome.ok is not None for outcome in trial))
    return next(chain(filter(hold, tried), decided, tried), [Outcome(None, "unclear")])


def verdict_of(outcomes: Sequence[Outcome]) -> Verdict:
    if hold(outcomes):
        return "opinion" if outcomes[-1].key in _OPINIONS else "true"
    return "unsupported" if any(outcome.ok is None for outcome in outcomes) else "false"


def facts_behind(outcomes: Iterable[Outcome]) -> tuple[Fact, ...]:
    return tuple(dict.fromkeys(fact for outcome in outcomes for value in outcome.values for fact in value.facts))


@dataclass(frozen=True)
class Reasons:
    wording: Wording
    period: Period
    uniform: Uniform

    def say(self, key: str, **values: object) -> str:
        return self.wording.say(f"verdicts.{key}", **values)

    def of(self, outcomes: Sequence[Outcome], cited: Sequence[Fact]) -> str:
        """A refusal also says what the cited fact is, since the mend is often only to name it in the clause."""
        if failed := sorted((one for one in outcomes if not one.ok), key=lambda one: one.ok is not None):
            reason, others = self.refusal(failed[0]), [fact for fact in cited if fact not in facts_behind(failed[:1])]
            return self.say("cited", reason=reason, truth=self.truth([*map(Value.of, others)])) if others else reason
        if outcomes[-1].key in _OPINIONS or outcomes[0].key == "finding":
            return self.refusal(outcomes[-1 if outcomes[-1].key in _OPINIONS else 0])
        truth = self.truth([value for outcome in outcomes for value in outcome.values])
        return self.say("agrees", truth=truth) if truth else self.say("agrees_plainly")

    def refusal(self, outcome: Outcome) -> str:
        word = self.uniform.written(outcome.word.start, outcome.word.end) if outcome.word else ""
        return self.say(outcome.key, word=word, truth=self.truth(outcome.values), **outcome.details)

    def truth(self, values: Sequence[Value]) -> str:
        shown = [value for value in dict.fromkeys(values) if value.facts][:_MOST_SHOWN]
        return self.say("separator").join(map(self._value, shown))

    def _value(self, value: Value) -> str:
        listed = self.say("separator").join(
            self.say("value", fact=describe(fact, self.wording, self.period), value=fact.quantity)
            for fact in value.facts[:_MOST_SHOWN]
        )
        if len(value.facts) == 1 and value.facts[0].value == value.number:
            return listed
        result = Quantity(value.number, cast(Unit, value.unit), value.grain)
        return self.say(
            "worked_out_of_many" if value.facts[_MOST_SHOWN:] else "worked_out", values=listed, result=result
        )
