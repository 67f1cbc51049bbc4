"""The facts of trade, drawn from queries: levels, shares, and changes like for like."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from grainweek.analysis.dimensions import OF_FACTS, Dimension, Label
from grainweek.analysis.measures import MEASURES, MEASURES_BY_NAME
from grainweek.analysis.query import Query, QueryEngine
from grainweek.analysis.sites import Sites
from grainweek.analysis.subjects import families_among, filters_of, in_order, subject_of
from grainweek.facts import ALL, Fact, Flow, Span, Split, Subject, compared_periods
from grainweek.ledger.tickets import OWNERSHIPS
from grainweek.period import Period
from grainweek.units import Unit

_TREND_WEEKS = 8
_GRAIN, _SITE, _BIN, _DAY = (OF_FACTS[key] for key in ("grain", "site", "bin", "day"))
_PLACES = ((), (_GRAIN,), (_SITE,), (_GRAIN, _SITE), (_SITE, _BIN), (_GRAIN, _SITE, _BIN))
_DAYS = ((_DAY,), (_GRAIN, _DAY))
_NET = MEASURES["net_kg"]
_UNITS: dict[str, Unit] = {
    **{name: measure.unit for name, measure in MEASURES_BY_NAME.items()},
    "share": "percent",
    "daily_mean": "kg",
}

Levels = dict[Subject, dict[str, float]]
Groupings = Sequence[tuple[Dimension, ...]]


class FlowTotals:
    """The facts of one flow, for any period."""

    def __init__(self, flow: Flow, engine: QueryEngine, sites: Sites) -> None:
        self.flow = flow
        self.coverage = engine.coverage(flow)
        self._engine = engine
        self._sites = sites
        self._families = families_among(engine.cells["grain"].unique())
        self._bins_have_sites = bool((engine.cells["site"] != "").any())

    def facts(self, period: Period, cumulative: Period) -> Iterator[Fact]:
        current = self._levels(period, (*_PLACES, *_DAYS)) if self.coverage.covered(period) else {}
        earlier: list[Fact] = []
        for span, other in compared_periods(period).items():
            if self.coverage.is_whole(other):
                levels = self._levels(other, _PLACES)
                compared = self._changes(current, levels, period, other, span) if self.coverage.is_whole(period) else []
                earlier += [*self._level_facts(levels, other, span), *compared]
        yield from self._level_facts(current, period, "current")
        yield from earlier
        if self.coverage.covered(cumulative):
            yield from self._level_facts(self._levels(cumulative, _PLACES), cumulative, "cumulative")

    def totals(self, period: Period, kind: str = "grain") -> Iterator[Fact]:
        """The period's own levels, in all and for the subjects of one kind."""
        keys = [key for key in kind.replace("bin", "site+bin").split("+") if key in OF_FACTS]
        by = tuple(OF_FACTS[key] for key in keys)
        within_families = by if "family" in kind else ()
        levels = self._levels(period, [(), by], None, within_families) if self.coverage.covered(period) else {}
        return self._level_facts(levels, period, "current")

    def trend(self, period: Period) -> Iterator[Fact]:
        weeks = [Period.week_of(period.end)]
        while len(weeks) < _TREND_WEEKS:
            weeks.insert(0, weeks[0].previous())
        for week in weeks:
            if week.end <= period.end and self.coverage.is_whole(week):
                nets = self.net_by_grain(week)
                yield Fact(self.flow, "net", Subject(week=week), week, sum(nets.values()), "kg")
                for grain, net in sorted(nets.items(), key=lambda each: -each[1]):
                    yield Fact(self.flow, "net", Subject(grain=grain, week=week), week, net, "kg")

    def net_by_grain(self, period: Period) -> dict[str, float]:
        groups = self._engine.run(Query(period, self.flow, (_NET,), (_GRAIN,)))
        return {str(grain): net or 0.0 for (grain,), (net,) in groups}

    def _levels(
        self,
        period: Period,
        groupings: Groupings,
        sites: Collection[Label] | None = None,
        within_families: tuple[Dimension, ...] = (),
    ) -> Levels:
        whole = Query(period, self.flow, self._engine.measures, where={} if sites is None else {_SITE: sites})
        levels: Levels = {}
        for grouping in groupings:
            by = tuple(part for part in grouping if part != _SITE or _BIN not in grouping or self._bins_have_sites)
            for labels, values in self._engine.run(replace(whole, by=by)):
                if subject := subject_of(by, labels):
                    levels[subject] = self._known(values)
        for family in self._families:
            where = {**whole.where, **filters_of(Subject(family=family))}
            for labels, values in self._engine.run(replace(whole, by=within_families, where=where)):
                if any(values) and (subject := subject_of(within_families, labels)):
                    levels[replace(subject, family=family)] = self._known(values)
        nothing = self._known(self._engine.nothing(whole))
        for day in self.coverage.days(period) if _DAYS[0] in groupings else ():
            levels.setdefault(Subject(day=day), dict(nothing))
        self._add_shares(levels, whole)
        return levels

    def _known(self, values: Sequence[float | None]) -> dict[str, float]:
        pairs = zip(self._engine.measures, values, strict=True)
        return {measure.name: value for measure, value in pairs if value is not None}

    def _add_shares(self, levels: Levels, whole: Query) -> None:
        total, finished = levels[ALL]["net"], self.coverage.is_whole(whole.period)
        for subject, measures in levels.items():
            if subject != ALL and total > 0:
                measures["share"] = 100 * measures["net"] / total
            if finished and subject.kind in ("all", "grain", "family"):
                measures["daily_mean"] = measures["net"] / whole.period.length
        if self.flow in OWNERSHIPS:
            ((_, (intake,)),) = self._engine.run(replace(whole, flow="intake", measures=(_NET,)))
            levels[ALL] |= {"share": 100 * total / intake} if intake and intake > 0 else {}

    def _changes(self, current: Levels, earlier: Levels, period: Period, other: Period, span: Span) -> list[Fact]:
        """Over the sites that reported in both periods, so that a missing file is no fall and a new site no rise."""
        common, left_out = self._sites.compared(period, other, self.flow)
        if left_out and not common:
            return []
        now, before = current, earlier
        if left_out:
            now, before = (self._levels(each, _PLACES, [*common, ""]) for each in (period, other))
        if span == "previous":
            subjects = [subject for subject in (*now, *before) if subject.day is None]
            nothing = self._known(self._engine.nothing(Query(period, self.flow, self._engine.measures)))
            # A grain or bin that had loads in one covered period and none in the other had zero there.
            for levels in (now, before, current, earlier):
                zero = nothing | ({"share": 0} if levels[ALL]["net"] > 0 else {})
                levels.update({subject: zero for subject in subjects if subject not in levels})
        pairs = [
            (Fact(self.flow, measure, subject, period, measures[measure], _UNITS[measure]), value)
            for subject, measures in now.items()
            for measure, value in before.get(subject, {}).items()
            if measure in measures
        ]
        pairs += self._same_mix_prices(now, before, period, [*common, ""] if left_out else None)
        return [
            replace(change, left_out=left_out) if left_out and not change.subject.site else change
            for level, value in pairs
            for change in changes(level, value, span)
        ]

    def _same_mix_prices(
        self, now: Levels, before: Levels, period: Period, sites: Collection[Label] | None
    ) -> list[tuple[Fact, float]]:
        """This period's grains at this period's prices, and at the other's: a change of mix moves neither."""
        flow: Flow = "purchased" if self.flow == "intake" else self.flow
        bought = self._engine.run(Query(period, flow, (_NET,), (_GRAIN,), {} if sites is None else {_SITE: sites}))
        basket = {Subject(grain=str(grain)): net for (grain,), (net,) in bought if net and net > 0}
        basket = {grain: net for grain, net in basket.items() if "price" in now[grain].keys() & before.get(grain, {})}
        if not basket:
            return []
        price, earlier = (
            sum(levels[grain]["price"] * net for grain, net in basket.items()) / sum(basket.values())
            for levels in (now, before)
        )
        return [(Fact(self.flow, "same_mix_price", ALL, period, price, "money_per_kg"), earlier)]

    def _level_facts(self, levels: Levels, period: Period, span: Span) -> Iterator[Fact]:
        for subject in in_order({subject: measures["net"] for subject, measures in levels.items()}):
            for measure, value in levels[subject].items():
                yield Fact(self.flow, measure, subject, period, value, _UNITS[measure], span)


def draw_split(engine: QueryEngine, sites: Sites, flow: Flow, period: Period, kind: str) -> Split:
    totals = FlowTotals(flow, engine, sites)
    split = Split(partial=not totals.coverage.is_whole(period))
    split.add(totals.totals(period, kind))
    return split


def changes(now: Fact, before: float, span: Span) -> Iterator[Fact]:
    """Percentages differ by points, and nothing has a percentage on a base of zero."""
    # Rounding keeps float dust from reading as a rise or a fall.
    change = round(now.value - before, 9) + 0.0
    unit: Unit = "points" if now.unit == "percent" else now.unit
    yield Fact(now.flow, now.measure, now.subject, now.period, change, unit, span, "change")
    if before > 1e-6 and now.unit != "percent":
        yield Fact(now.flow, now.measure, now.subject, now.period, 100 * change / before, "percent", span, "change_pct")
