"""A judgement on one claim, and its reason in the reader's language."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from grainweek.facts import Fact
from grainweek.period import Period
from grainweek.prose.checker.lexicon import Token
from grainweek.prose.checker.values import Value
from grainweek.prose.naming import describe
from grainweek.units import Quantity, Unit
from grainweek.wording import Wording

_MOST_FACTS_SHOWN = 4


@dataclass(frozen=True)
class Verdict:
    """`figure` is the figure judged; with none, the verdict is on the clause."""

    ok: bool
    reason: str
    facts: tuple[Fact, ...] = ()
    figure: Token | None = None


@dataclass(frozen=True)
class Reasons:
    wording: Wording
    period: Period

    def say(self, key: str, **values: object) -> str:
        return self.wording.say(f"verdicts.{key}", **values)

    def refusal(self, key: str, **values: object) -> Verdict:
        return Verdict(False, self.say(key, **values))

    def agreement(self, values: Sequence[Value]) -> Verdict:
        return self.on(True, values, "agrees")

    def on(self, ok: bool, values: Sequence[Value], refusal: str, **more: object) -> Verdict:
        """A verdict that gives the true values, whether they bore the claim out or not."""
        truth = self.say("separator").join(map(self.truth, values[:_MOST_FACTS_SHOWN]))
        facts = tuple(dict.fromkeys(fact for value in values for fact in value.facts))
        return Verdict(ok, self.say("agrees" if ok else refusal, truth=truth, **more), facts)

    def truth(self, value: Value) -> str:
        facts = [
            self.say("value", fact=describe(fact, self.wording, self.period), value=fact.quantity)
            for fact in value.facts[:_MOST_FACTS_SHOWN]
        ]
        listed = self.say("separator").join(facts)
        if len(value.facts) == 1 and value.facts[0].value == value.number:
            return listed
        result = Quantity(value.number, cast(Unit, value.unit), value.grain)
        return self.say("worked_out", values=listed, result=result)
