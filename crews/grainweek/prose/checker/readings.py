"""The ways in which a figure can be taken: as a level, a change, a share or a multiple of the facts in question."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from grainweek.facts import ALL, Form
from grainweek.period import Period
from grainweek.prose.checker.clauses import NAMED, SUBJECTS
from grainweek.prose.checker.figures import WrittenFigure
from grainweek.prose.checker.frames import Frame, Mention, Said
from grainweek.prose.checker.queries import others, overridden, queries
from grainweek.prose.checker.state import CheckState
from grainweek.prose.checker.values import MEANS, UNIT_OF, Lookup, Value, parts_of, without

# 0 is a difference either way.
SIGNS = {"up": 1, "down": -1, "either": 0, "steady": 0}
_AS_PERCENT = {"plan": "plan_progress", "capacity": "capacity_used"}


@dataclass(frozen=True)
class Reading:
    """The figure must agree with every one of `values`; with none, the ledger cannot say."""

    figure: WrittenFigure
    role: str
    query: Lookup
    values: tuple[Value, ...] = ()
    other: Lookup | None = None
    sign: int = 1


@dataclass(frozen=True)
class Readings:
    said: Said
    frame: Frame
    state: CheckState

    def __iter__(self) -> Iterator[Reading]:
        for figure in self._with_units():
            for role in self._roles(figure):
                if figure.unit == "times":
                    yield from self._multiples(figure, role)
                elif role == "change":
                    yield from self._changes(figure)
                elif role == "other":
                    yield from self._others(figure)
                else:
                    yield from self._percentages(figure) if figure.unit == "percent" else self._levels(figure)

    def _with_units(self) -> list[WrittenFigure]:
        figure, context = self.said.figure, self.state.context
        measures = self.state.with_lead(self.said.own).values("measure")
        if figure.unit is None:
            return self._bare(figure, [UNIT_OF[measure] for measure in measures if measure in UNIT_OF])
        if figure.unit == "count":
            return [replace(figure, unit="loads")]
        if figure.unit == "times" and figure.hedge != "just_over":
            # `Twice` does not cover all from 1.5 to 2.5.
            return [replace(figure, step=min(figure.step, figure.number / 4))]
        if figure.unit != "money":
            return [figure]
        # Money may be a price: 每吨低了32元.
        last = next((one.weight for one in context.figures if one.unit == "money_per_kg"), None)
        per = next(iter(self.state.with_lead(self.frame.words).values("per")), None)
        price = replace(figure, unit="money_per_kg", weight=per or last)
        if per or ("price" in measures and "amount" not in measures):
            return [price]
        priced = "price" in measures or (context.last.measure == "price" and "amount" not in measures)
        return [price, figure] if priced else [figure]

    def _bare(self, figure: WrittenFigure, units: list[str]) -> list[WrittenFigure]:
        """A figure with no unit has that of its measure, or of a figure beside it, or of one just before."""
        if named := [replace(figure, unit=unit) for unit in units if unit not in ("kg", "percent")]:
            return named
        beside = [token.value for token in self.frame.words[self.said.index :] if token.kind == "figure"]
        beside += [token.value for token in self.frame.words[: self.said.index] if token.kind == "figure"]
        like = [one for one in beside if one.unit][:1]
        like = like or [one for one in self.state.context.figures[:3] if one.unit not in ("percent", "points")]
        alike = [replace(figure, unit=one.unit, weight=one.weight) for one in like]
        return alike or ([replace(figure, unit="loads")] if self.said.own.has("flow") else [])

    def _roles(self, figure: WrittenFigure) -> tuple[str, ...]:
        """A figure that stands alone goes on from the clause before: `up 236 t (21%)`, `maize rose 21%, wheat 7%`."""
        said, frame, context = self.said, self.frame, self.state.context
        if figure.unit == "points":
            return ("change",)
        if said.roles != ("level",) or frame.move or frame.whole is not None or said.own.has("flow", "when"):
            return said.roles
        if context.other and not said.own.has("measure", *SUBJECTS):
            return ("change", "other") if context.changed and figure.unit == "percent" else ("other", "level")
        if not context.changed or said.own.has("measure"):
            return said.roles
        if figure.unit != "percent":
            return ("level", "change")
        return (
            ("change",)
            if frame.clause.aside and UNIT_OF.get(context.last.measure) != "percent"
            else ("change", "level")
        )

    def _queries(self, unit: str | None, own: Mention | None = None, change: bool = False) -> Iterator[Lookup]:
        """With `respectively`, the figure takes its own one of whatever there are as many of as figures."""
        own = self.said.own if own is None else own
        index, count = self.said.place
        for kind in ("flow", "measure", "when"):
            if len(listed := own.values(kind)) == count > 1:
                own = Mention(token for token in own if token.kind != kind or token.value == listed[index])
        for query in queries(own, self.frame, self.state.context, unit, change):
            members = self.state.members(query, self.frame)
            yield query.about(members[index]) if len(members) == count > 1 else query.about(*members)

    def _singly(self, query: Lookup) -> list[list[Lookup]]:
        """A figure said of several subjects is true of each, or of their sum. A range is true of each."""
        said, state = self.said, self.state
        each = [query.about(subject) for subject in query.subjects]
        undated = {without(subject, "day") for subject in query.subjects}
        if (said.upper or said.own.has("each")) and len(undated) == 1 and isinstance(query.when, Period):
            days = query.when.days()[: state.book.period.length]
            return [[replace(query, when="current").about(replace(query.subjects[0], day=day)) for day in days], each]
        if said.upper and len(each) == 1:
            parts = state.peers_named(said.own)
            spreads = [
                [query.about(one) for one in state.values.peers(query, part)] for part in parts or ("grain", "day")
            ]
            return spreads if parts else [each, *(spreads if query.subjects == (ALL,) else ())]
        quantifiers = state.with_lead(said.own).values("each")
        bounded = quantifiers and said.figure.hedge in ("over", "under") and not said.own.has("sum")
        if len(each) == 1 or said.upper or bounded:
            return [each]
        everything = quantifiers == ["all"] and not said.own.has(*SUBJECTS) and not state.context.excepted
        return [[query], *([] if said.own.has("sum") else [each]), *([[query.about(ALL)]] if everything else [])]

    def _levels(self, figure: WrittenFigure, own: Mention | None = None) -> Iterator[Reading]:
        level = self.state.values.level
        for query in self._queries(figure.unit, own):
            if query.measure == "plan" and "plan_progress" in self.said.own.values("measure"):
                done = replace(query, flow=self.state.book.purchases, measure="net", when="cumulative")
                yield Reading(figure, "level", done, _all_known([level(done)], figure.unit))
            for parts in self._singly(query):
                yield Reading(figure, "level", query, _all_known(map(level, parts), figure.unit), sign=figure.sign or 1)

    def _others(self, figure: WrittenFigure) -> Iterator[Reading]:
        context = self.state.context
        # Another grain is compared within whatever period is being spoken of.
        for query in self._queries(figure.unit, change=not self.frame.against.has(*NAMED)):
            sides = others(query, self.frame, context)
            if context.other and not self.frame.words.has("than"):
                sides = [replace(context.other, measure=query.measure)]
            for other in sides:
                yield Reading(figure, "other", query, _all_known([self.state.values.level(other)], figure.unit), other)

    def _changes(self, figure: WrittenFigure) -> Iterator[Reading]:
        frame, context, change = self.frame, self.state.context, self.state.values.change
        move = frame.move or (context.move if context.changed else None)
        if move not in SIGNS and not figure.sign:
            return
        sign = -1 if move == "down" and frame.move else figure.sign or SIGNS[move or ""]
        form: Form = "change_pct" if figure.unit == "percent" else "change"
        # `rose 17% to 68 loads` is a rise in loads.
        after = (one.figure.unit for one in frame.figures if one.roles == ("level",) and one.index > self.said.index)
        unit = next(after, None) if figure.unit == "percent" else "percent" if figure.unit == "points" else figure.unit
        for query in self._queries(unit, change=True):
            if move == "either" and len(query.subjects) == 2:
                gap = change(query.about(query.subjects[0]), query.about(query.subjects[1]), form)
                yield Reading(figure, "change", query, _all_known([gap], figure.unit), sign=0)
            for parts in self._singly(query):
                for sides in zip(*(others(part, frame, context) for part in parts), strict=False):
                    gaps = (change(part, other, form) for part, other in zip(parts, sides, strict=True))
                    yield Reading(figure, "change", query, _all_known(gaps, figure.unit), sign=sign)

    def _multiples(self, figure: WrittenFigure, role: str) -> Iterator[Reading]:
        """`1.8 times wheat` is a ratio, and 增长1.8倍 a change."""
        context, values, whole = self.state.context, self.state.values, self.frame.whole
        for query in self._queries(None, change=True):
            other = overridden(query, whole, context) if whole else query
            other = self.state.other(query, self.frame) if other == query else other
            if role == "change":
                sign = SIGNS.get(self.frame.move or "", 1)
                yield Reading(figure, role, query, _all_known([values.change(query, other, "change_pct")]), sign=sign)
            if role != "change" or (self.frame.move == "up" and self.state.written(self.said.token).isascii()):
                yield Reading(figure, "level", query, _all_known([values.ratio(query, other)]))

    def _percentages(self, figure: WrittenFigure) -> Iterator[Reading]:
        """A moisture, a progress or the like; else a share."""
        whole = self.frame.whole or Mention()
        own = Mention(
            token._replace(value=_AS_PERCENT.get(token.value, token.value)) if token.kind == "measure" else token
            for token in (*self.said.own, *whole.only("measure"))
        )
        if (
            not own.has(*SUBJECTS)
            and self.state.context.last.subjects == (ALL,)
            and not self.state.context.lead.has(*SUBJECTS)
        ):
            # `nearly half of it was maize`
            own, whole = own.filled_from(whole.only(*SUBJECTS)), whole.without(*SUBJECTS)
        named = any(UNIT_OF.get(measure, "percent") == "percent" for measure in set(own.values("measure")) - {"weight"})
        shares = self.frame.whole is not None and not named
        for reading in () if shares else self._levels(figure, own):
            shares = shares or reading.query.measure == "share"
            if reading.query.measure != "share":
                yield reading
        if shares:
            yield from self._shares(figure, Mention(token for token in own if token.value != "share"), whole)

    def _shares(self, figure: WrittenFigure, own: Mention, whole: Mention) -> Iterator[Reading]:
        ratio = self.state.values.ratio
        found = [*self._queries(None, own), *(() if own.has("measure") else self._queries("kg", own))]
        for query in dict.fromkeys(found):
            if query.measure == "share" or (query.measure in MEANS and not whole.has("when", *SUBJECTS)):
                continue
            share = replace(query, measure="share")
            for total in self._wholes(query, whole):
                for parts in self._singly(query):
                    yield Reading(
                        figure, "level", share, _all_known(ratio(part, total) for part in parts), sign=figure.sign or 1
                    )
            if whole.has("when", "so_far") and whole.has("flow", "measure", "sum") and not own.has("when"):
                # 占累计收购量的23% is a share within that period.
                then = overridden(query, whole.only("when", "so_far"), self.state.context)
                yield Reading(figure, "level", share, _all_known([ratio(then, then.about(ALL))]))

    def _wholes(self, query: Lookup, whole: Mention) -> list[Lookup]:
        context = self.state.context
        if whole.has(*SUBJECTS):
            named = overridden(query.about(ALL), whole, context)
            return [named.about(ALL) if named == query else named]
        other = overridden(query, whole.only("flow", "when", "so_far"), context)
        if other != query:
            return [other, *([other.about(ALL)] if whole.has("whole", "sum") else [])]
        subject = query.subjects[0]
        return [query.about(ALL), *(query.about(without(subject, part)) for part in parts_of(subject))]


def _all_known(values: Iterable[Value | None], unit: str | None = None) -> tuple[Value, ...]:
    listed = list(values)
    known = tuple(value for value in listed if value and unit in (None, value.unit))
    return known if len(known) == len(listed) else ()
