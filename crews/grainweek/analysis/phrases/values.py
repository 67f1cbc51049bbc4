"""The figure that a phrase asks for: in its row, in its units, and as a change like for like."""

from dataclasses import dataclass, replace
from functools import cache, cached_property

from grainweek.analysis.dimensions import Dimension, Label
from grainweek.analysis.phrases.balances import BIN, GRAIN, SITE
from grainweek.analysis.phrases.levels import RUNNING, Asked, Levels
from grainweek.analysis.phrases.phrase import OF_BOOK, OF_STOCK, UNITS, Filters, Phrase
from grainweek.analysis.phrases.windows import When
from grainweek.analysis.result import Analysis
from grainweek.analysis.totals import changes
from grainweek.facts import ALL, Fact, Flow
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import UserError
from grainweek.units import KG_PER, Unit

_KG_PER = KG_PER | {"short_ton": 2000 * KG_PER["lb"]}


@dataclass(frozen=True)
class PhraseValue:
    """A weight or a price is in the unit called `weight`, and divided by the phrase's scale."""

    value: float
    unit: Unit
    weight: str = ""
    like_for_like: bool = False  # a change that leaves sites out


@dataclass(frozen=True)
class RepeatedRow:
    """What a row gives the phrases in it: its 每 phrase, and its labels. `days` is its day, week or month.

    `named` are the dimensions that have a placeholder of their own in it. One with no labels stands for an empty list.
    """

    each: Phrase
    labels: dict[Dimension, Label]
    days: Period | None = None
    number: int = 1
    named: frozenset[Dimension] = frozenset()


class PhraseValues:
    def __init__(self, analysis: Analysis) -> None:
        self.analysis, self.levels = analysis, Levels(analysis)
        self._engine, self._season = analysis.figures.engine, analysis.book.cumulative.start
        self._silent_sites = cache(analysis.figures.sites.silent)

    def of(self, phrase: Phrase, row: RepeatedRow | None = None) -> PhraseValue | None:
        """Raises UserError where the words could mean two things at this depot."""
        now = self.asked(phrase, row)
        if now is None:
            return None
        if phrase.form == "level":
            return self._in_units(now, self._level(now, self._when(phrase, row)[0]), phrase)
        when, report = self._when(phrase, row)
        other = replace(when, last_year=True) if phrase.versus == "last_year" else when.before(report)
        earlier = other.days(self.analysis.period, self._season)
        if earlier and now.measure in RUNNING and now.period.start <= self.analysis.dates.start:
            earlier = Period(min(now.period.start, earlier.end), earlier.end)
        return self._change(now, replace(now, period=earlier), phrase, when.cumulative) if earlier else None

    def days(self, phrase: Phrase, row: RepeatedRow | None = None) -> Period | None:
        when, report = self._when(phrase, row)
        return when.days(report, self._season)

    def asked(self, phrase: Phrase, row: RepeatedRow | None) -> Asked | None:
        flow = phrase.flow or (row and row.each.flow) or "intake"
        measure = phrase.measure or ("closing" if flow == "stock" else "net_kg")
        if measure == "book_kg":
            measure = f"{self.analysis.settings.stock_basis}_kg"
        if measure != "share":
            flow = "stock" if measure in OF_STOCK else "intake" if flow == "stock" else flow
        whole = _both(phrase.where, row.each.where) if row else {}
        where = phrase.where
        if row:
            where = _both(whole, {key: frozenset([label]) for key, label in row.labels.items() if not key.is_time})
        self._refuse_shared_bins(where)
        period = self.days(phrase, row)
        when = self._when(phrase, row)[0]
        if period and measure in RUNNING and (when.cumulative or (when.window is None and not (row and row.days))):
            period = Period(min(self.analysis.dates.start, period.end), period.end)
        return Asked(flow, measure, period, where, whole) if period else None

    def sites_with(self, bin_name: Label) -> list[str]:
        return self._sites_by_bin.get(bin_name, [])

    @cached_property
    def _sites_by_bin(self) -> dict[Label, list[str]]:
        sites: dict[Label, list[str]] = {}
        for site, name in sorted(self._engine.cells[["site", "bin"]].drop_duplicates().itertuples(False, None)):
            if site:
                sites.setdefault(name, []).append(site)
        return sites

    def _when(self, phrase: Phrase, row: RepeatedRow | None) -> tuple[When, Period]:
        """With the period that it counts from."""
        if row and row.days:
            return phrase.when, row.days
        return row.each.when if row and phrase.when == When() else phrase.when, self.analysis.period

    def _level(self, asked: Asked, when: When) -> float | None:
        """The report tells where its own period is partly covered. An earlier one that is, it leaves out."""
        value = self.levels.of(asked)
        silent = self._silent_sites(self.analysis.period) if SITE not in asked.where else None
        if silent and value is not None and asked.period.end >= self.analysis.period.start:
            self.levels.caution(Message("forms.silent", sites=sorted(silent)))
        own = asked.period.end == self.analysis.period.end and when.cumulative
        own |= asked.period.start in self.analysis.period and asked.period.end in self.analysis.period
        if value is None or own or asked.flow == "stock" or asked.measure in OF_BOOK or self.levels.is_whole(asked):
            return value
        if when.last_year or when.window in ("previous", "last_week", "last_month", "last_five_days"):
            return value if when.cumulative and not when.last_year else None
        if not when.cumulative:
            days = self._engine.coverage(asked.flow).days(asked.period)
            flow = Message(f"measures.flow.{asked.flow}")
            told = Message("forms.partial", flow=flow, period=asked.period, count=len(days), first=days[0])
            self.levels.caution(told)
        return value

    def _change(self, now: Asked, before: Asked, phrase: Phrase, cumulative: bool) -> PhraseValue | None:
        if now.flow == "stock" and self._silent_sites(now.period) & now.where.get(SITE, frozenset()):
            return None
        if now.flow != "stock" and now.measure not in OF_BOOK:
            is_growth = cumulative and before.period.start == now.period.start
            if not (is_growth or (self.levels.is_whole(now) and self.levels.is_whole(before))):
                return None
            common, left_out = self.analysis.figures.sites.compared(now.period, before.period, now.flow)
            if left_out and SITE not in now.where and not is_growth:
                if not common:
                    return None
                self.levels.caution(Message("forms.left_out", sites=left_out))
                alike = self._difference(now.only(SITE, *common, ""), before.only(SITE, *common, ""), phrase)
                return alike and replace(alike, like_for_like=True)
        return self._difference(now, before, phrase)

    def _difference(self, now: Asked, before: Asked, phrase: Phrase) -> PhraseValue | None:
        value, earlier = self._prices(now, before) if now.measure == "price" else map(self.levels.of, (now, before))
        if value is None or earlier is None or now.where.get(SITE) == frozenset([""]):
            return None
        level = Fact(now.flow, now.measure, ALL, now.period, value, UNITS[now.measure])
        change = next((fact for fact in changes(level, earlier, "previous") if fact.form == phrase.form), None)
        if change is None or change.unit in ("percent", "points"):
            return PhraseValue(change.value, change.unit) if change else None
        if change.unit == "kg":  # a bushel of one period's mix of grains is not one of the other's
            late, early = self._in_units(now, value, phrase), self._in_units(before, earlier, phrase)
            return late and early and replace(late, value=late.value - early.value)
        return self._in_units(now, change.value, phrase)

    def _prices(self, now: Asked, before: Asked) -> tuple[float | None, float | None]:
        """Both of this period's grains, so that a change of mix is no change of price."""
        priced = replace(now, flow="purchased" if now.flow == "intake" else now.flow, measure="net_kg")
        basket = [
            (kg, late, early)
            for (grain,), kg in self.levels.groups(priced, (GRAIN,)).items()
            if kg and (late := self.levels.of(now.only(GRAIN, grain)))
            if (early := self.levels.of(before.only(GRAIN, grain)))
        ]
        if (total := sum(kg for kg, _, _ in basket)) <= 0:
            return None, None
        return sum(kg * late for kg, late, _ in basket) / total, sum(kg * early for kg, _, early in basket) / total

    def _in_units(self, asked: Asked, value: float | None, phrase: Phrase) -> PhraseValue | None:
        unit, usual = UNITS[asked.measure], self.analysis.settings.report_units
        if value is None or unit not in ("kg", "money_per_kg"):
            return None if value is None else PhraseValue(value / phrase.scale, unit)
        weight = phrase.weight or (usual.weight if unit == "kg" else usual.price)
        kg = _KG_PER.get(weight) or (self._kg_per_bushel(asked) if value else 1)
        return PhraseValue((value / kg if unit == "kg" else value * kg) / phrase.scale, unit, weight) if kg else None

    def _kg_per_bushel(self, asked: Asked) -> float | None:
        """Of several grains, such that each one's bushels add up."""
        grains = list(map(str, asked.where.get(GRAIN) or self._engine.labels(GRAIN)))
        priced: Flow = "purchased" if asked.flow == "intake" else asked.flow
        weighed = asked if UNITS[asked.measure] == "kg" else replace(asked, flow=priced, measure="net_kg")
        weights = {grain: self.levels.of(weighed.only(GRAIN, grain)) if grains[1:] else 1 for grain in grains}
        parts = [(kg, self.analysis.settings.kg_per("bu", grain)) for grain, kg in weights.items() if kg]
        bushels = sum(kg / per for kg, per in parts if per)
        return sum(kg for kg, _ in parts) / bushels if bushels and all(per for _, per in parts) else None

    def _refuse_shared_bins(self, where: Filters) -> None:
        if BIN in where and SITE not in where:
            for name in where[BIN]:
                if len(sites := self.sites_with(name)) > 1:
                    raise UserError(Message("forms.shared_bin", name=name, sites=sites))


def _both(one: Filters, other: Filters) -> Filters:
    return {key: one.get(key, labels) & other.get(key, labels) for key, labels in {**one, **other}.items()}
