"""What each choice of a doubt does to the weight. It is found by reading the ledger again under that answer."""

from collections.abc import Callable
from dataclasses import replace

from grainweek.ledger.doubts import Choice, Doubt
from grainweek.ledger.plans_file import Entry
from grainweek.ledger.tickets import Ledger
from grainweek.locales import Message
from grainweek.units import Quantity

# Later doubts get their effects once these are answered.
_MOST_TRIALS = 40
_FLOWS = ("intake", "outbound")


def with_effects(ledger: Ledger, read_under: Callable[[Doubt, Entry], Ledger]) -> Ledger:
    """A doubt whose choices all give the same tickets is no doubt, and goes."""
    doubts, trials = [], 0
    for doubt in ledger.doubts:
        others = [choice for choice in doubt.choices if choice.value != doubt.assumed]
        trials += len(others)
        if trials > _MOST_TRIALS:
            doubts.append(doubt)
            continue
        effects: dict[str | None, dict[str, float]] = {doubt.assumed: dict.fromkeys(_FLOWS, 0.0)}
        matters = doubt.assumed is None
        for choice in others:
            other = read_under(doubt, Entry(**doubt.scope, **choice.sets))
            matters = matters or not _same_figures(ledger, other)
            if effect := _effect(ledger, other, doubt):
                effects[choice.value] = effect
        flow = "intake" if any(effect["intake"] for effect in effects.values()) else "outbound"
        if matters:
            choices = tuple(_told(choice, effects.get(choice.value), flow, doubt) for choice in doubt.choices)
            doubts.append(replace(doubt, choices=choices))
    return replace(ledger, doubts=tuple(doubts))


def _same_figures(one: Ledger, other: Ledger) -> bool:
    if one.payments is None or other.payments is None:
        return one.payments is other.payments and one.tickets.equals(other.tickets) and one.errors == other.errors
    return one.payments.equals(other.payments) and one.tickets.equals(other.tickets)


def _effect(now: Ledger, other: Ledger, doubt: Doubt) -> dict[str, float] | None:
    """None where the answer only leads to another question, so that what it does is not known yet."""
    before = _weights(now)
    effect = {flow: round(kg - before[flow], 3) for flow, kg in _weights(other).items()}
    asked = {each.id for each in now.doubts}
    held = any(each.assumed is None and each.place == doubt.place and each.id not in asked for each in other.doubts)
    return None if held and not any(effect.values()) else effect


def _weights(ledger: Ledger) -> dict[str, float]:
    tickets = ledger.tickets
    return {flow: float(tickets.loc[tickets["kind"] == flow, "net_kg"].sum()) for flow in _FLOWS}


def _told(choice: Choice, effect: dict[str, float] | None, flow: str, doubt: Doubt) -> Choice:
    if effect is None:
        return choice
    changes = [
        Message(f"ledger.effect.{own}_{'up' if kg > 0 else 'down'}", weight=Quantity(abs(kg), "kg"))
        for own, kg in effect.items()
        if kg
    ]
    unchanged = Message("ledger.effect.in_use" if choice.value == doubt.assumed else "ledger.effect.none")
    label = Message("ledger.effect.labelled", label=choice.label, effect=changes or unchanged)
    return replace(choice, label=label, effect_kg=effect[flow])
