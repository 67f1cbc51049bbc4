"""What a reader carries from clause to clause, and so which facts a clause can be about.

Each function gives its readings with the likeliest first. There is more than one only where a reader could take either.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import product

from grainweek.facts import ALL, FactBook, Finding, Subject
from grainweek.period import DAY, Period
from grainweek.prose.checker.clauses import SUBJECTS
from grainweek.prose.checker.figures import Figure
from grainweek.prose.checker.frames import Frame, Mention
from grainweek.prose.checker.values import MEANS, STOCK_ONLY, UNIT_OF, Query

Group = tuple[Subject, ...]


@dataclass
class Context:
    book: FactBook
    last: Query = field(default_factory=Query)
    said: list[Query] = field(default_factory=list)  # in this sentence, the latest first
    earlier: list[Query] = field(default_factory=list)  # in the sentence before
    lead: Mention = field(default_factory=Mention)  # a heading, or clauses with no claim, not yet taken up
    passing: bool = False  # the last subject was named with no figure
    excepted: list[Subject] = field(default_factory=list)
    against: Mention = field(default_factory=Mention)
    other: Query | None = None  # what the last figure was about, if it was the other side of a comparison
    move: str | None = None
    changed: bool = False  # the last clause gave a change, or a direction alone
    excepting: bool = False
    flowed: bool = False
    counting: bool = False
    ranked: bool = False
    per: str | None = None
    rank: tuple[str, int] = ("most", 1)
    figures: list[Figure] = field(default_factory=list)
    findings: Sequence[Finding] = ()

    def begin_sentence(self) -> None:
        self.earlier, self.said, self.excepted = self.said or self.earlier, [], []
        self.excepting = self.flowed = self.counting = self.ranked = False
        self.against, self.other, self.move, self.changed = Mention(), None, None, False

    def note(self, query: Query, passing: bool = False) -> None:
        self.passing = passing and (self.passing or query.subjects != self.last.subjects)
        self.last = query
        self.said = [query, *self.said]

    @property
    def history(self) -> list[Query]:
        return self.said or self.earlier

    def named(self, part: str) -> list[Subject]:
        """The grains, say, of this sentence, or else of the one before."""
        for queries in (self.said, self.earlier):
            found = [subject for query in queries for subject in query.subjects if getattr(subject, part)]
            if found:
                return list(dict.fromkeys(found))
        return []

    def queries(self, own: Mention, frame: Frame, unit: str | None, *, change: bool = False) -> Iterator[Query]:
        """`unit` limits the measures; with None, as for a direction or a percentage change, any will do."""
        own = self._with_lead(own)
        readings = product(self._groups(own, frame), self._measures(own, unit), self._whens(own, frame, change))
        for group, (flow, measure), when in readings:
            yield Query(flow, measure, group, when)

    def others(self, query: Query, frame: Frame) -> list[Query]:
        """What the query is compared with."""
        if frame.against:
            return [self.override(query, frame.against)]
        carried = [self.override(query, self.against)] if self.against else []
        return carried if carried and (self.lead or not self.said) else [*carried, self._usual_other(query)]

    def override(self, query: Query, mention: Mention) -> Query:
        """The query with whatever the mention names in place of its own."""
        other = query
        if named := self._named(mention):
            other = other.about(*(_merged(query.subjects[0], subject) for subject in named))
        elif mention.has("whole", "average", "sum") and not mention.has("when") and query.subjects != (ALL,):
            daily = query.subjects[0].day and query.measure == "net" and mention.has("average")
            other = replace(other, subjects=(ALL,), measure="daily_mean" if daily else query.measure)
        for flow in mention.values("flow")[:1]:
            other = replace(other, flow=flow, measure=_in_flow(flow, other.measure))
        for measure in _specific(mention.values("measure"))[:1]:
            other = replace(other, flow=_flow_of(measure, other.flow), measure=measure)
            if measure == "daily_mean":
                other = other.about(*(replace(subject, day=None) for subject in other.subjects))
        when = self._own_when(mention)
        other = replace(other, when=when) if when else other
        return self._usual_other(query) if other == query else other

    def _usual_other(self, query: Query) -> Query:
        if day := query.subjects[0].day if query.flow != "stock" else None:
            days = [subject.day for subject in self.named("day") if subject.day and subject.day < day]
            return query.about(replace(query.subjects[0], day=days[0] if days else day - DAY))
        if query.measure == "closing":
            return replace(
                query, measure="opening", subjects=tuple(replace(subject, day=None) for subject in query.subjects)
            )
        return replace(query, when="previous")

    def _with_lead(self, own: Mention) -> Mention:
        lead = self.lead
        if own.has("whole") and not own.has(*SUBJECTS):
            lead = Mention(token for token in lead if token.kind not in SUBJECTS or token.kind == "day")
        if own.has("when"):
            lead = Mention(token for token in lead if token.kind != "day")
        if own.has("so_far") and not lead.values("when") == ["current"]:
            lead = Mention(token for token in lead if token.kind != "when")
        measures = [
            token
            for token in lead
            if token.kind == "measure" and not own.has("flow") or token.value in ("settled", "standard")
        ]
        return Mention([*own.filled_from(lead), *measures])

    def _named(self, mention: Mention) -> Group:
        days: list[date] = mention.values("day")
        known = [subject.day for subject in self.named("day") if subject.day]
        days += [known[0] + step * DAY for step in mention.values("day_step") if known and not days]
        parts = {
            "grain": mention.values("grain"),
            "bin": mention.values("bin"),
            "site": mention.values("site"),
            "day": days,
        }
        parts = {part: values for part, values in parts.items() if values}
        # 1号仓、3号仓分别收玉米和小麦 pairs off.
        paired = len(parts) > 1 and len({len(values) for values in parts.values()}) == 1
        rows = zip(*parts.values(), strict=True) if paired else product(*parts.values())
        return tuple(Subject(**dict(zip(parts, row, strict=True))) for row in rows) if parts else ()

    def _groups(self, own: Mention, frame: Frame) -> list[Group]:
        last = self.last.subjects
        if own.has("when", "so_far") or (own.has("flow") and not self.said):
            last = tuple(dict.fromkeys(replace(subject, day=None) for subject in last))
        within = frame.words.has("among")
        if named := self._named(own):
            merged = tuple(_merged(last[0], subject) for subject in named)
            return (
                [named]
                if not self.said and not within
                else [merged]
                if within
                and len(last) == 1
                and self.last.flow != "stock"
                and len(merged[0].kind.split("+")) < 3
                and not last[0].kind == named[0].kind
                else list(dict.fromkeys([named, merged]))
            )
        if own.has("whole") and not frame.words.has("pronoun"):
            return list(dict.fromkeys([(ALL,), *([(Subject(day=last[0].day),)] if self.said else [])]))
        listed = tuple(dict.fromkeys(subject for query in self.history for subject in query.subjects if subject != ALL))
        if "group" in own.values("sum") and len(listed) > 1:
            return [listed, listed[:2]]
        if frame.words.has("pronoun", "among"):
            return [last]
        if not self.said:
            return list(dict.fromkeys([(ALL,), last if len(listed) == 1 else (ALL,)]))
        return list(dict.fromkeys([last, *self._wider(own, frame, listed)]))

    def _wider(self, own: Mention, frame: Frame, listed: Group) -> list[Group]:
        """Within a sentence, talk returns to the whole depot only on a sign that it does."""
        if own.has("sum") and len(listed) > 1:
            return [(ALL,), listed]
        turns = (
            own.has("when", "so_far", "sum")
            or bool(set(own.values("flow")) - {self.last.flow})
            or any(_flow_of(measure, self.last.flow) != self.last.flow for measure in own.values("measure"))
        )
        began_wide = self.said[-1].subjects == (ALL,)
        if frame.clause.after == "semicolon" and (turns or own.has("flow")):
            return [(ALL,)]
        if self.passing or (turns and began_wide):
            return [self.said[-1].subjects if self.said[-1].subjects != self.last.subjects else (ALL,)]
        return [(ALL,)] if own.has("each", "peer") else []

    def _measures(self, own: Mention, unit: str | None) -> list[tuple[str, str]]:
        def fits(measure: str) -> bool:
            return unit in (None, UNIT_OF.get(measure, unit))

        words = own.values("measure")
        if "daily_mean" in words and unit in ("loads", "money"):
            return [(flow, f"daily_{_USUAL[unit]}") for flow in self._flows(own)]
        if named := [measure for measure in _specific(words) if fits(measure)]:
            return list(
                dict.fromkeys((_flow_of(measure, flow), measure) for measure in named for flow in self._flows(own))
            )
        usual = _USUAL.get(unit or "kg", "other")
        plain = [
            (
                flow if unit in (None, "kg", "percent") else _flow_of(usual, flow),
                _in_flow(flow, usual) if usual == "net" else usual,
            )
            for flow in self._flows(own)
        ]
        if "net" in words or "weight" in words and unit is None:
            return plain
        carried = [(query.flow, query.measure) for query in self._run(own) if fits(query.measure)]
        if own.has("flow"):
            # 结算重量…，其中玉米入库… may still mean the settled weight.
            return list(
                dict.fromkeys(
                    [
                        *plain,
                        *(
                            pair
                            for pair in carried[:1]
                            if pair[0] in own.values("flow") and (unit or own.has(*SUBJECTS))
                        ),
                    ]
                )
            )
        if not self.said or not carried:
            return list(
                dict.fromkeys(
                    [*carried, *plain]
                    if unit
                    else [*plain, *carried[:1]]
                    if own.has(*SUBJECTS)
                    else [*carried[:1], *plain]
                )
            )
        if unit and unit != "kg" and unit != "percent":
            return list(dict.fromkeys([*plain, *(carried if own.has(*SUBJECTS) else [])]))
        if own.has(*SUBJECTS) and unit:
            return list(dict.fromkeys(carried))
        # `1,355 t, 46.8% of the total, up 21%` is a rise in the weight.
        incidental = carried[0][1] in ("share", "loads", "plan", "base_moisture") or own.has("when", "so_far")
        return list(dict.fromkeys([*carried[: 1 + incidental], *(plain if incidental or unit == "percent" else [])]))

    def _run(self, own: Mention) -> list[Query]:
        """What was said lately, of this subject alone unless a new one is named."""
        return [query for query in self.history if own.has(*SUBJECTS) or query.subjects == self.last.subjects]

    def _flows(self, own: Mention) -> list[str]:
        if own.has("flow"):
            return own.values("flow")
        trade = [query.flow for query in self.history if query.flow != "stock"]
        flows = [self.last.flow, *(trade[:1] if self.last.flow == "stock" else [])]
        return list(dict.fromkeys(flows if self.said else [*flows, "intake"]))

    def _own_when(self, mention: Mention) -> str | Period | None:
        whens: list[str | Period] = mention.values("when")
        if "cumulative" in whens and not any(isinstance(when, Period) for when in whens):
            return "cumulative"
        specific = [when for when in whens if when != "current"]
        return next(iter(specific or whens), "cumulative" if mention.has("so_far") else None)

    def _whens(self, own: Mention, frame: Frame, change: bool) -> list[str | Period]:
        if own.values("so_far") == ["to_date"] and not own.has("when"):
            return ["current", "cumulative"]
        if when := self._own_when(own):
            return [when]
        if change or own.has("day") or self.last.flow == "stock":
            return ["current"]
        if frame.words.has("among"):
            return [self.last.when]
        if not self.said:
            return list(
                dict.fromkeys(
                    [
                        "current",
                        *(
                            {query.when for query in self.earlier}
                            if len({query.when for query in self.earlier}) == 1
                            else []
                        ),
                    ]
                )
            )
        turns = own.has("flow", "measure", *SUBJECTS)
        return list(
            dict.fromkeys(
                [
                    self.last.when,
                    *([self.said[-1].when] if turns else []),
                    *(["current"] if set(own.values("flow")) - {self.last.flow} else []),
                ]
            )
        )


_USUAL = {"kg": "net", "loads": "loads", "money": "amount", "money_per_kg": "price", "percent": "share"}


def _specific(measures: list[str]) -> list[str]:
    """日均净重 is the daily mean, 标准水分 no moisture reading, and 完成计划 no plan."""
    named = [measure for measure in measures if measure not in ("weight", "net", "serious")]
    return ["other"] if "other" in named else named


def _flow_of(measure: str, flow: str) -> str:
    if measure in STOCK_ONLY:
        return "stock"
    return "intake" if flow == "stock" and measure not in ("share", "other") else flow


def _in_flow(flow: str, measure: str) -> str:
    if flow == "stock":
        return "closing" if measure == "net" else measure
    return "net" if measure in STOCK_ONLY else measure


def _merged(outer: Subject, inner: Subject) -> Subject:
    parts = {part: getattr(inner, part) for part in SUBJECTS if getattr(inner, part)}
    return replace(outer, **parts)
