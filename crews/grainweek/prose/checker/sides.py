"""Which measure of its topic a figure or a predicate is of, and what it is held against."""

from dataclasses import replace

from grainweek.facts import ALL
from grainweek.period import DAY, Period
from grainweek.prose.checker.context import Hearing, fits
from grainweek.prose.checker.lexicon import Words
from grainweek.prose.checker.rewrites import YARDSTICKS
from grainweek.prose.checker.topics import flows_in, is_parallel, merged, periods_in, subjects_in
from grainweek.prose.checker.values import UNIT_OF, Lookup, adds_up, parts_of

ANY = "any"
LONGEST_RUN = 52
# Words that only go with a more exact one: 结算重量, 拖欠粮款, 计划还差. The later, the more exact.
_GENERAL = ("loads", "weight", "net", "amount", "closing", "capacity", "plan", "base_moisture")
_GOES_WITH = {
    "amount": ("price", "same_mix_price", "due", "paid", "owed", "settled"),
    "due": ("paid", "owed"),
    "paid": ("owed", "price"),
    "price": ("same_mix_price",),
    "closing": ("capacity_used", "capacity_free", "days_to_full", "count_gap"),
    "capacity": ("capacity_used", "capacity_free", "days_to_full"),
    "capacity_used": ("days_to_full",),
    "plan": ("plan_progress", "plan_left", "days_to_plan"),
    "plan_left": ("days_to_plan",),
    "plan_progress": ("plan_left", "days_to_plan"),
    "moisture": ("base_moisture", "standard", "deduction"),
    "base_moisture": ("standard",),
    "impurity": ("deduction",),
    "deduction": ("settled",),
}
_PLAIN = {"loads": "loads", "tickets": "loads", "money": "amount", "money_per_kg": "price"}


def unaccounted(words: Words, used: set[str]) -> list[str]:
    """The measures named that nothing has been said of."""
    spoken = {"loads", "weight", "net", *used, *(wide for wide, exact in _GOES_WITH.items() if used & set(exact))}
    return [measure for measure in words.values("measure") if measure not in spoken]


def measures(h: Hearing, look: Lookup, unit: str | None) -> list[Lookup]:
    """For a figure of this unit; or with ANY, for a predicate or a percentage of any measure."""
    per = None if (h.own.first("per"), unit) == ("load", "loads") else h.own.first("per")
    if found := _named(h.own, unit, look):
        return [one for measure in found for one in _per(h, look.of(measure, per))]
    sized = [said.figure.unit for said in h.said.figures if said.figure.unit in ("money", "money_per_kg", "loads")]
    if unit == ANY and sized and not any(said.figure.unit == "kg" for said in h.said.figures):
        return measures(h, look, sized[0])  # `down 2% to 2,400 yuan/t`
    carried = [look.of(said.measure, per or said.per) for said in _carried(h, look) if _suits(unit, said)]
    counted = unit is None and flows_in(h.own, h) and look.flow != "stock"  # `deliveries numbered 68`
    plain = [look.of(_PLAIN[unit or "loads"], per)] if unit in _PLAIN or counted else []
    if unit in ("kg", ANY) or (per == "whole" and unit in ("percent", "points")):
        plain = [replace(look.bulk(), per=per)]
    elif unit not in ("percent", "points", "money", None):
        plain = plain or [look.of(measure) for measure, own in UNIT_OF.items() if own == unit]
    last = h.context.last
    if last and last.per and not per and h.context.said and not h.own.has("flow", "verb", "sum", "when"):
        plain = [*(one.of(one.measure, last.per) for one in plain if last.per != "whole"), *plain]  # 日均21车、413吨
    # A flow named, with no measure, is its weight: 玉米入库298吨 is never the settled weight.
    if unit == "kg" and look.flow == "stock" and h.own.has("began"):
        return [look.of("opening")]
    if plain and (flows_in(h.own, h) or (look.flow == "stock" and h.own.has("day"))) and unit != "money":
        return _per(h, plain[0])
    if unit == ANY and carried and carried[0].measure == "sellers":
        return plain
    if carried and (h.context.said or h.bound):
        loose = unit == "money" or (unit == ANY and carried[0].measure == "loads") or h.after in ("semicolon", "turn")
        return list(dict.fromkeys([*carried, *plain * (loose or bool(h.own.values("measure")))]))
    scoped = [look.of(measure, per) for measure in _named(h.context.scope, unit, look)]
    return list(dict.fromkeys(one for each in [*(scoped or plain), *carried] for one in _per(h, each)))


def _suits(unit: str | None, look: Lookup) -> bool:
    return unit == ANY or fits("percent" if unit == "points" else unit, look.unit)


def _named(words: Words, unit: str | None, look: Lookup) -> list[str]:
    said = words.values("measure")
    if words.has("price_per") and unit == ANY:
        said = ["price" if name == "amount" else name for name in said] or ["price"]
    bulk = {"weight": look.bulk().measure, "net": look.bulk().measure}
    found = [name for name in said if UNIT_OF.get(bulk.get(name, name)) and _suits(unit, look.of(bulk.get(name, name)))]
    if words.first("per") == "whole" and unit in ("percent", "points"):
        return [bulk.get(name, name) for name in said if adds_up(bulk.get(name, name))][-1:]
    if unit == "percent" and not found:
        found = [exact for wide, exact in (("plan", "plan_progress"), ("capacity", "capacity_used")) if wide in said]
    found = [name for name in found if not set(_GOES_WITH.get(name, ())) & set(found)]
    exact = [name for name in found if name not in _GENERAL] or sorted(found, key=_GENERAL.index)[-1:]
    if exact == ["weight"] and not words.has("flow", "verb") and not words.has("move"):
        return []
    return [bulk.get(name, name) for name in exact]


def _carried(h: Hearing, look: Lookup) -> list[Lookup]:
    """The last measure, then those that a list repeats for each of its items."""
    last = h.context.last
    same = [one for one in h.context.said[::-1] if is_parallel(h, one) and not h.bound]
    return [one for one in ([last, *same] if last else []) if (one.flow == "stock") == (look.flow == "stock")]


def _per(h: Hearing, look: Lookup) -> list[Lookup]:
    """`On average` and `daily` make a mean of a sum."""
    if look.per or not adds_up(look.measure) or h.said.counts:
        return [look]
    if h.said.ranks or not h.said.figures:
        return [] if h.own.has("average") and not h.said.other else [look]
    peers = ["load" if peer == "ticket" else peer for peer in h.own.values("peer")]
    if h.own.has("average") and not h.own.has("each"):
        return [replace(look, per=per) for per in peers or ("day", "load", "week")]
    daily = "day" in peers and look.period.length > 1 and not h.own.has("day", "sum")
    return [replace(look, per="day")] if daily else [look]


def restated(h: Hearing, look: Lookup, words: Words) -> Lookup:
    """The lookup with whatever these words say otherwise."""
    if subjects := subjects_in(words):
        look = look.about(*(merged(look.subject, one) for one in subjects))
    elif words.has("whole"):
        look = look.about(ALL)
    if flows := flows_in(words, h):
        changed = replace(look, flow=flows[0])
        look = changed.bulk() if "stock" in (flows[0], look.flow) and flows[0] != look.flow else changed
    if periods := periods_in(words, h, look.flow):
        look = look.during(*periods[0])
    measure = next(iter(_named(words, ANY, look)), None)
    if measure in YARDSTICKS or (measure and words.values("measure") != ["weight"]):
        look = look.of(measure, look.per)
    if words.has("per") or (words.has("average") and adds_up(look.measure)):
        whole = look if periods or look.period.length > 1 else look.during(h.book.period)
        look = replace(whole, per=words.first("per") or ("day" if look.period.length == 1 else "week"))
    return look


def others(h: Hearing, look: Lookup) -> list[Lookup]:
    """What a change or a comparison is against. If nothing is named: what was before, or what was last compared."""
    words = h.said.other if h.said.relation == "than" else Words()
    if (other := restated(h, look, words)) != look:
        if words.has("average") and not words.has("when", "day", "whole", "measure") and look.subject != ALL:
            return [look.about(ALL)]
        # 比上周末 is against the opening stock, and 高于标准 is about moisture whatever was last spoken of.
        return [other] if look.per == other.per or look.per != "whole" else [replace(other, per="whole")]
    if words.has("average", "sum") and look.subject != ALL:
        return [look.about(ALL)]
    if words.has("pronoun") and h.context.last and h.context.last.subjects != look.subjects:
        return [look.about(*h.context.last.subjects)]
    earlier = look.of("opening") if look.measure == "closing" else look.before()
    carried = restated(h, look, h.context.against)
    if carried != look and carried.unit == look.unit and not words:
        fresh = h.own.has("measure", "flow", "grain", "bin", "site") and not h.context.against.has("when")
        return [carried, *[earlier] * fresh]
    last = h.context.last
    stepped = [look.during(*last.periods)] if last and h.context.said and last.periods != look.periods else []
    for run in h.context.before.counts if h.context.before.own.has("streak") and h.said.figures else ():
        back = min(run.value.number, LONGEST_RUN) * look.period.length * DAY
        stepped.append(look.during(Period(look.period.start - back, look.period.end - back)))
    return [earlier, *stepped]


def wholes(h: Hearing, look: Lookup) -> list[tuple[Lookup, Lookup]]:
    """Each way to read a share or a multiple, as its part and its whole."""
    words = h.said.other if h.said.relation == "of" else Words()
    if words.has("pronoun") and (last := h.context.last):
        whole = last.of(look.measure) if adds_up(look.measure) else last
        return [(whole.about(*(merged(last.subject, one) for one in look.subjects)), whole)]
    whole, outer = restated(h, look, words), subjects_in(words)
    if outer and set(parts_of(outer[0])).isdisjoint(parts_of(look.subject)):
        return [(whole.during(*look.periods) if len(outer) > 1 else look.about(*whole.subjects), whole.about(*outer))]
    if outer and whole.subjects == look.subjects and len(parts_of(look.subject)) > len(parts_of(outer[0])):
        return [(look, whole.about(*outer))]
    wider = [whole.without(part) for part in parts_of(look.subject)] + [whole.about(ALL)]
    if look.flow != "stock" and whole.periods == look.periods and look.period.length < h.book.period.length:
        wider.append(whole.during(h.book.period))
    widens = not outer and (whole.periods == look.periods or words.has("whole", "sum"))
    return [(look, one) for one in dict.fromkeys([whole, *wider * widens]) if one != look]
