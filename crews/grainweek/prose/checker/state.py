"""All that the judges of one text share."""

from dataclasses import dataclass

from grainweek.facts import ALL, FactBook, Subject
from grainweek.locales import vocabulary
from grainweek.prose.checker.clauses import SUBJECTS
from grainweek.prose.checker.context import Context
from grainweek.prose.checker.figures import WrittenFigure
from grainweek.prose.checker.frames import Frame, Mention
from grainweek.prose.checker.lexicon import Token, Uniform, words
from grainweek.prose.checker.queries import others, queries, subjects_in
from grainweek.prose.checker.values import Lookup, Value, Values, parts_of
from grainweek.prose.checker.verdicts import Reasons
from grainweek.units import WeightUnit

_PRICED_BY: tuple[WeightUnit, ...] = ("t", "kg", "jin", "lb", "bu")


@dataclass
class CheckState:
    uniform: Uniform
    values: Values
    reasons: Reasons
    context: Context

    @property
    def book(self) -> FactBook:
        return self.values.book

    def written(self, token: Token) -> str:
        return self.uniform.written(token.start, token.end)

    def agrees(self, figure: WrittenFigure, value: Value) -> bool:
        return any(figure.agrees(number) for number in self.in_units_of(figure, value))

    def in_units_of(self, figure: WrittenFigure, value: Value) -> list[float]:
        """The value as the figure's writer would have it; nothing where the units cannot be the same."""
        settings = self.reasons.wording.settings
        names = vocabulary("figures")["currency"].get(settings.currency, "")
        if figure.currency and settings.currency and figure.currency not in (settings.currency.lower(), *words(names)):
            return []
        if value.unit not in ("kg", "money_per_kg"):
            return [value.number / 100 if (figure.unit, value.unit) == ("times", "percent") else value.number]
        if value.unit == "kg":
            size = figure.weight and settings.kg_per(figure.weight, value.grain)
            return [value.number / size] if size else []
        # A price with no weight unit is told by its size.
        sizes = (settings.kg_per(unit, value.grain) for unit in ([figure.weight] if figure.weight else _PRICED_BY))
        return [value.number * size for size in sizes if size]

    def with_lead(self, mention: Mention) -> Mention:
        return mention.filled_from(self.context.lead)

    def peers_named(self, mention: Mention) -> list[str]:
        """`grain` for 各品种, `day` for `daily`."""
        return [peer for peer in self.with_lead(mention).values("peer") if peer != "week"]

    def likeliest(self, frame: Frame) -> list[Lookup]:
        """For a claim with no figure. Two outcomes are too easily right by chance, so only one subject is tried."""
        found = list(queries(frame.own, frame, self.context, None, change=bool(frame.move)))
        first = next((query for query in found if self.values.level(query.about(query.subjects[0]))), found[0])
        return [query for query in found if (query.subjects, query.when) == (first.subjects, first.when)]

    def other(self, query: Lookup, frame: Frame) -> Lookup:
        return others(query, frame, self.context)[0]

    def members(self, query: Lookup, frame: Frame) -> tuple[Subject, ...]:
        """The subjects that `each`, `the rest` and `except` stand for; otherwise the query's own."""
        own, context = self.with_lead(frame.own), self.context
        apart = list(subjects_in(context.excepted or Mention(), context))
        part = next(iter(self.peers_named(frame.own) or [part for one in apart for part in parts_of(one)]), None)
        if "rest" in own.values("each"):
            part = part or next((name for name in SUBJECTS if context.named(name)), "grain")
            apart = apart or context.named(part)
        if not part or not (own.has("each") or apart) or frame.words.has("rank") or frame.own.has(part):
            return query.subjects
        names = {getattr(one, part) for one in apart}
        peers = self.values.peers(query if own.has(*SUBJECTS) else query.about(ALL), part)
        return tuple(peer for peer in peers if getattr(peer, part) not in names) or query.subjects
