"""A query as a person types it: in keys, in the trade's words, or in the ledger's own headers."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from typing import TypeVar, get_args

from grainweek.analysis.dimensions import DIMENSIONS, Dimension, Label, label_text
from grainweek.analysis.figures import Figures
from grainweek.analysis.measures import MEASURES, Measure
from grainweek.analysis.query import Query
from grainweek.analysis.result import latest_week
from grainweek.analysis.traits import natures_covered
from grainweek.facts import Flow
from grainweek.grains import FAMILIES
from grainweek.lab_tests import LAB_TESTS
from grainweek.ledger.tickets import OF_OWNERS, Ledger, bin_key
from grainweek.locales import Language, Message, entry, vocabulary
from grainweek.period import Period, parse_day
from grainweek.problems import UserError
from grainweek.settings import Settings
from grainweek.typed import folded

T = TypeVar("T")

_LANGUAGES: tuple[Language, ...] = get_args(Language)
_MOST_NAMED = 24
# The columns of the fields that are not called after theirs.
_COLUMN_OF_FIELD = {
    "date": "day",
    "site": "named_site",
    "direction": "kind",
    **{weight: f"{weight}_kg" for weight in ("gross", "tare", "net", "settled", "deduction")},
    **{test.field: test.column for test in LAB_TESTS},
}


@dataclass(frozen=True)
class TypedQuery:
    """Each of `where` is NAME=VALUE. Those that share a name are alternatives."""

    measures: Sequence[str] = ("tickets", "net_kg")
    by: Sequence[str] = ()
    where: Sequence[str] = ()
    flow: str = "intake"
    top: int | None = None

    def resolved(self, figures: Figures, period: Period | None) -> Query:
        """Raises UserError, with the nearest known names. The default period is that of any filter on time."""
        where: dict[Dimension, set[Label]] = {}
        for condition in self.where:
            name, equals, value = condition.replace("＝", "=").partition("=")
            if not equals:
                raise UserError(Message("query.bad_filter", typed=condition))
            dimension = _dimension(name, figures)
            where.setdefault(dimension, set()).update(_labels(dimension, value.strip(), figures))
        measures = [_meant(name, measures_named(), "measure") for name in self.measures]
        by = [_dimension(name, figures) for name in self.by]
        flow = _meant(self.flow, flows_named(), "flow")
        times = [each for labels in where.values() for each in labels if not isinstance(each, str)]
        spans = [each if isinstance(each, Period) else Period(each, each) for each in times]
        if period is None:
            period = (
                Period(min(spans).start, max(each.end for each in spans))
                if spans
                else latest_week(figures.engine.ledger, figures.today)
            )
        if outside := [each for each in spans if each.end < period.start or period.end < each.start]:
            raise UserError(Message("query.outside_period", time=outside[0], period=period))
        return Query(period, flow, tuple(measures), tuple(by), where, self.top)


def grains_meant(typed: str, known: Collection[str], settings: Settings) -> list[str]:
    """A family's name means all its kinds."""
    key = settings.grain_key(typed)
    shown = [name for language in _LANGUAGES for name, said in entry(language, "common.grain").items() if said == key]
    return [grain for grain in known if grain in FAMILIES.get(key, (key, *shown))]


def flows_named() -> dict[str, Flow]:
    return {name: flow for flow, names in vocabulary("query")["flow"].items() for name in (flow, *names)}


def measures_named() -> dict[str, Measure]:
    tests = {test.column for test in LAB_TESTS}
    named = dict(MEASURES)
    for key, measure in MEASURES.items():
        words = f"ledger.field.{measure.name}" if key in tests else f"measures.bare.{measure.name}"
        names = (
            *(entry(each, words) for each in _LANGUAGES),
            measure.name,
            *vocabulary("query")["measure"].get(key, ()),
        )
        named |= dict.fromkeys(names, measure)
    return named


def dimensions_named(figures: Figures) -> dict[str, Dimension]:
    """A key outranks a header of the ledger, and a header outranks the trade's word."""
    named = dict(DIMENSIONS)
    for header, dimension in _headers(figures.engine.ledger, figures.table.columns):
        named.setdefault(header, dimension)
    for key, dimension in DIMENSIONS.items():
        for name in vocabulary("query")["dimension"][key]:
            named.setdefault(name, dimension)
    return named


def _dimension(typed: str, figures: Figures) -> Dimension:
    named = dimensions_named(figures)
    if typed not in named and any(typed in sheet.columns.values() for sheet in figures.engine.ledger.sheets):
        raise UserError(Message("query.not_kept", typed=typed))
    return _meant(typed, named, "dimension")


def _headers(ledger: Ledger, columns: Collection[str]) -> Iterable[tuple[str, Dimension]]:
    yield from ((header, Dimension(header, header, unplaced=True)) for header in map(str, ledger.other_columns))
    for sheet in ledger.sheets:
        for field, header in sheet.columns.items():
            if (column := _COLUMN_OF_FIELD.get(field, field)) in columns:
                known = (dimension for dimension in DIMENSIONS.values() if dimension.column == column)
                yield header, next(known, Dimension(header, column))


def _labels(dimension: Dimension, typed: str, figures: Figures) -> Collection[Label]:
    """A day that the ledger lacks is a day without tickets, but a name that it lacks is a slip."""
    if dimension.is_time:
        return [_time(dimension, typed, figures)]
    labels = [str(label) for label in figures.engine.labels(dimension)]
    words = {} if dimension.unplaced else vocabulary("query")["label"].get(dimension.key, {})
    if word := next((label for label, names in words.items() if folded(typed) in map(folded, (label, *names))), None):
        return OF_OWNERS if word == OF_OWNERS[0] else [str(word)]
    if dimension == DIMENSIONS["grain"] and (grains := grains_meant(typed, labels, figures.settings)):
        return grains
    if dimension == DIMENSIONS["nature"] and any(labels) and (natures := natures_covered(typed, labels)):
        return natures
    same = bin_key if dimension == DIMENSIONS["bin"] else folded
    wanted = same(figures.aliases.reveal(typed, str) if dimension.personal else typed)
    if found := [typed] if typed in labels else [label for label in labels if same(label) == wanted]:
        return found if typed else [""]
    raise UserError(Message("query.unknown_label", name=dimension.key, typed=typed, hint=nearest(typed, labels)))


def _time(dimension: Dimension, typed: str, figures: Figures) -> Label:
    with suppress(ValueError):
        if dimension.key == "week":
            return Period.parse_week(typed, figures.today)
        return (
            Period.month_of(parse_day(f"{typed.removesuffix('月')}-1"))
            if dimension.key == "month"
            else parse_day(typed)
        )
    example = label_text(figures.engine.labels(dimension)[-1])
    raise UserError(Message("query.bad_time", typed=typed, example=example))


def _meant(typed: str, known: Mapping[str, T], what: str) -> T:
    spelled = [typed] if typed in known else [name for name in known if folded(name) == folded(typed)]
    if not spelled:
        first_names = {meaning: name for name, meaning in reversed(list(known.items()))}
        hint = nearest(typed, list(known), [name for name in known if first_names[known[name]] == name])
        raise UserError(Message(f"query.unknown_{what}", typed=typed, hint=hint))
    return known[spelled[0]]


def nearest(typed: str, names: Sequence[str], listed: Sequence[str] = ()) -> Message:
    """Chinese names are short, so one that shares a character of two is near."""
    if close := get_close_matches(typed, names, n=5, cutoff=0.6 if typed.isascii() else 0.4):
        return Message("query.nearest", names=close)
    known = [name for name in listed or names if name]
    if not known:
        return Message("query.no_labels")
    return Message("common.known_are", names=[*known[:_MOST_NAMED], *["…"][: len(known) > _MOST_NAMED]])
