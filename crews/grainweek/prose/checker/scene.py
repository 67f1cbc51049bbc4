"""All that the judges of one text share."""

from dataclasses import dataclass

from grainweek.facts import ALL, FactBook, Subject
from grainweek.prose.checker.clauses import SUBJECTS
from grainweek.prose.checker.context import Context
from grainweek.prose.checker.figures import Figure
from grainweek.prose.checker.frames import Frame
from grainweek.prose.checker.lexicon import Token, Uniform, words
from grainweek.prose.checker.values import Query, Value, Values
from grainweek.prose.checker.verdicts import Reasons
from grainweek.locales import vocabulary
from grainweek.units import KG_PER, KG_PER_POUND


@dataclass
class Scene:
    original: str
    uniform: Uniform
    values: Values
    reasons: Reasons
    context: Context

    @property
    def book(self) -> FactBook:
        return self.values.book

    def written(self, token: Token) -> str:
        start, end = self.uniform.span(token.start, token.end)
        return self.original[start:end]

    def agrees(self, figure: Figure, value: Value) -> bool:
        return any(figure.agrees(number) for number in self.in_units_of(figure, value))

    def in_units_of(self, figure: Figure, value: Value) -> list[float]:
        """The value as the figure's writer would have it; nothing where the units cannot be the same."""
        settings = self.reasons.wording.settings
        currencies = vocabulary("figures")["currency"]
        if (
            figure.currency
            and settings.currency
            and figure.currency not in words(currencies.get(settings.currency, ""))
        ):
            return []
        if figure.unit == "times":
            return [value.number / 100]
        if value.unit not in ("kg", "money_per_kg"):
            return [value.number]
        grains = {fact.subject.grain for fact in value.facts}
        grain = grains.pop() if len(grains) == 1 else None
        pounds = settings.standard(grain).bushel_lb if grain else None
        sizes = {**KG_PER, **({"bu": pounds * KG_PER_POUND} if pounds else {})}
        if value.unit == "kg":
            return [value.number / sizes[figure.weight]] if figure.weight in sizes else []
        # A price with no weight unit is told by its size.
        units = [figure.weight] if figure.weight else [unit for unit in sizes if unit != "wan_jin"]
        return [value.number * sizes[unit] for unit in units if unit in sizes]

    def members(self, query: Query, frame: Frame) -> tuple[Subject, ...]:
        """The subjects that `each`, `the rest` and `except` stand for; otherwise the query's own."""
        own = frame.own.filled_from(self.context.lead)
        quantifiers = own.values("each")
        part = next((peer for peer in own.values("peer") if peer != "week"), None)
        if not quantifiers or frame.words.has("rank"):
            return query.subjects
        if "rest" not in quantifiers and not self.context.excepted and (not part or own.has(part)):
            return query.subjects
        apart = self.context.excepted or (self.context.named(part or "grain") if "rest" in quantifiers else [])
        part = part or next((name for name in SUBJECTS if apart and getattr(apart[0], name)), "grain")
        if "rest" in quantifiers and own.has(part) and not self.context.excepted:
            return query.subjects
        scope = query.subjects[0] if own.has(*SUBJECTS) else ALL
        peers = self.values.peers(query.about(scope), part)
        rest = [peer for peer in peers if getattr(peer, part) not in {getattr(one, part) for one in apart}]
        return tuple(rest) or query.subjects
