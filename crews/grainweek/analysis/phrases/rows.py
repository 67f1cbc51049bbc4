"""The rows that a 每 phrase stands for: one for each label that any figure in the row has something to say of."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from math import prod

from grainweek.analysis.bins import natural_order
from grainweek.analysis.dimensions import DIMENSIONS, Dimension, Label
from grainweek.analysis.phrases.balances import BIN, GRAIN, SITE
from grainweek.analysis.phrases.levels import Asked
from grainweek.analysis.phrases.phrase import OF_BOOK, Phrase
from grainweek.analysis.phrases.values import PhraseValues, RepeatedRow
from grainweek.analysis.phrases.windows import When
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import UserError

MOST_ROWS = 2000
_HEAVIEST_FIRST = (GRAIN, DIMENSIONS["party"], DIMENSIONS["vehicle"])
_LONGEST = {"week": 7, "month": 31}

Labels = tuple[Label, ...]


def rows_of(phrases: Sequence[Phrase], values: PhraseValues) -> list[RepeatedRow]:
    """`phrases` are all those of one row. Several 每 among them are one, over all their dimensions."""
    first, *others = (phrase for phrase in phrases if phrase.each)
    each = replace(first, each=tuple(dict.fromkeys(key for one in (first, *others) for key in one.each)))
    for other in others:
        when = other.when if each.when == When() else each.when
        each = replace(each, flow=each.flow or other.flow, top=each.top or other.top, when=when)
        each = replace(each, measure=each.measure or other.measure, where={**other.where, **each.where})
    figures = [phrase for phrase in phrases if phrase.is_figure] or [Phrase()]
    by = tuple(key for key in each.each if not key.is_time)
    if BIN in by and SITE not in by and len(list(filter(None, values.analysis.figures.engine.labels(SITE)))) > 1:
        by = (SITE, *by)
    rows = [
        RepeatedRow(each, time | dict(zip(by, labels, strict=True)), days)
        for time, days in _times(each, values)
        for labels in _labels(by, RepeatedRow(each, {}, days), figures, values)
    ]
    if each.top:
        ranking = Phrase(measure=each.measure) if each.measure else figures[0]
        rows.sort(key=lambda row: -found.value if (found := values.of(ranking, row)) else float("inf"))
    if len(rows := rows[: each.top]) > MOST_ROWS:
        raise UserError(Message("forms.too_many_rows", count=len(rows), most=MOST_ROWS))
    named = frozenset(key for phrase in phrases for key in phrase.names)
    return [replace(row, number=number, named=named) for number, row in enumerate(rows or [RepeatedRow(each, {})], 1)]


def _times(each: Phrase, values: PhraseValues) -> Iterator[tuple[dict[Dimension, Label], Period | None]]:
    """Every day, week or month, busy or not. Weeks in a weekly report can only be those of the season."""
    times = [key for key in each.each if key.is_time]
    if not times:
        yield {}, None
        return
    alone = each.when == When() and all(values.analysis.period.length <= _LONGEST.get(key.key, 0) for key in times)
    span = values.days(replace(each, when=When(cumulative=True)) if alone else each)
    spans: dict[Labels, Period] = {}
    for day in span.days() if span else ():
        of_day: dict[str, Label] = {"day": day, "week": Period.week_of(day), "month": Period.month_of(day)}
        labels = tuple(of_day[key.key] for key in times)
        spans[labels] = Period(spans[labels].start if labels in spans else day, day)
    yield from ((dict(zip(times, labels, strict=True)), days) for labels, days in spans.items())


def _labels(
    by: tuple[Dimension, ...], row: RepeatedRow, figures: Sequence[Phrase], values: PhraseValues
) -> list[Labels]:
    if not by:
        return [()]
    # The first figure that has tickets sets the order, and the others add what it lacks.
    weights: dict[Labels, float] = {}
    for phrase in figures:
        asked = values.asked(replace(phrase, when=When(cumulative=True)) if phrase.measure in OF_BOOK else phrase, row)
        is_first = not weights
        for labels, kg in _weights(by, asked, values).items() if asked else ():
            weights.setdefault(labels, kg if is_first else 0)
    if by == (SITE,):  # a site that has not reported is what the reader of such a table looks for
        named = (site.name for site in values.analysis.book.sites)
        weights = {(name,): 0 for name in named if name in row.each.where.get(SITE, [name])} | weights
    totals: Counter[tuple[Dimension, Label]] = Counter()
    for labels, kg in weights.items():
        totals.update({pair: kg for pair in zip(by, labels, strict=True) if pair[0] in _HEAVIEST_FIRST})

    def place(labels: Labels) -> list[tuple[bool, float, list[str]]]:
        pairs = zip(by, labels, strict=True)
        return [(label == "", -totals[key, label], natural_order(str(label))) for key, label in pairs]

    return sorted(weights, key=place)


def _weights(by: tuple[Dimension, ...], asked: Asked, values: PhraseValues) -> dict[Labels, float]:
    if asked.flow != "stock":
        return {labels: kg or 0 for labels, kg in values.levels.groups(replace(asked, measure="net_kg"), by).items()}
    engine, weights = values.analysis.figures.engine, {}
    candidates = [[each for each in engine.labels(key) if each in asked.where.get(key, [each])] for key in by]
    if (count := prod(map(len, candidates))) > MOST_ROWS:
        raise UserError(Message("forms.too_many_rows", count=count, most=MOST_ROWS))
    for labels in product(*candidates):
        own = replace(asked, where={**asked.where, **{k: frozenset([v]) for k, v in zip(by, labels, strict=True)}})
        kept = (values.levels.of(replace(own, measure=name)) for name in ("closing", "opening", "receipts", "issues"))
        if kg := next(filter(None, kept), None):
            weights[labels] = kg
    return weights
