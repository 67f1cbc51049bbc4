"""What a phrase asks for. Words that contradict each other are refused, never chosen among."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from grainweek.analysis.dimensions import DIMENSIONS, Dimension, Label
from grainweek.analysis.measures import MEASURES
from grainweek.analysis.phrases.lexicon import Meaning, PhraseLexicon, Term
from grainweek.analysis.phrases.windows import When
from grainweek.facts import Flow, Form
from grainweek.locales import Message, vocabulary
from grainweek.problems import UserError
from grainweek.units import Unit

Filters = Mapping[Dimension, frozenset[Label]]

_BOOKED = ("opening", "receipts", "other_receipts", "issues", "other_issues", "closing", "transfers", "adjustments")
_HELD = ("net_intake", "counted", "count_gap", "capacity", "capacity_free")
OF_STOCK: dict[str, Unit] = {**dict.fromkeys((*_BOOKED, *_HELD), "kg"), "capacity_used": "percent"}
# Only the report's facts have these, for the depot and for what its plans and payments name.
OF_BOOK: dict[str, Unit] = {
    **dict.fromkeys(("plan", "plan_left"), "kg"),
    **dict.fromkeys(("due", "paid", "owed"), "money"),
    **dict.fromkeys(("findings", "serious"), "count"),
    "plan_progress": "percent",
}
UNITS: dict[str, Unit] = {
    **{key: measure.unit for key, measure in MEASURES.items()},
    **{"book_kg": "kg", "daily_mean": "kg", "share": "percent", "parties": "count"},
    **OF_STOCK,
    **OF_BOOK,
}
_LONGEST_PHRASE = 200
_DATED_TEXTS = ("period", "start", "end", "year", "month", "day", "week", "weekday")
_FITTING: dict[Unit, set[str]] = {
    "kg": {"weight", "scale"},
    "money": {"money", "scale"},
    "money_per_kg": {"money", "weight"},
    "percent": {"percent", "points"},
    "loads": {"loads"},
}


@dataclass(frozen=True)
class Phrase:
    """It asks for a `text`, or for rows by `each`, or for the label of its row that `names` has, or for a figure.

    What it leaves as None is its row's to say, or has a default.
    """

    flow: Flow | None = None
    measure: str | None = None
    where: Filters = field(default_factory=dict)
    when: When = field(default_factory=When)
    versus: str | None = None
    form: Form = "level"
    in_words: bool = False
    weight: str | None = None
    scale: int = 1
    decimals: int | None = None
    text: str | None = None
    section: str | None = None
    each: tuple[Dimension, ...] = ()
    top: int | None = None
    names: tuple[Dimension, ...] = ()

    @property
    def is_figure(self) -> bool:
        return not (self.text or self.section or self.each or self.names)


class _Said:
    """The meanings of a phrase's words by role, each with the word that gave it."""

    def __init__(self, meanings: Iterator[tuple[str, Meaning]]) -> None:
        self.roles: dict[str, dict[Any, str]] = defaultdict(dict)
        for typed, (role, value) in meanings:
            self.roles[role].setdefault(value, typed)

    def one(self, role: str) -> Any:
        values = self.roles[role]
        if len(values) > 1:
            raise _either(*values.values())
        return next(iter(values), None)

    def words(self, *roles: str) -> list[str]:
        return [typed for role in roles for typed in self.roles[role].values()]


def parse(text: str, lexicon: PhraseLexicon) -> Phrase:
    """Raises UserError."""
    if len(text) > _LONGEST_PHRASE:
        raise UserError(Message("forms.too_long", most=_LONGEST_PHRASE))
    notes = "|".join(vocabulary("phrases")["words"]["text"]["notes"])
    if heading := re.fullmatch(rf"\s*(?:{notes})[\s:：]+(.+?)\s*", text, re.IGNORECASE):
        return Phrase(section=heading[1])
    terms = lexicon.terms(text)
    alone = tuple(terms[0].as_role("dimension")) if len(terms) == 1 else ()
    if alone and terms[0].senses[0][0].role in ("dimension", "text"):
        return Phrase(names=alone, text=next(iter(terms[0].as_role("text")), None))
    said = _Said(_meanings(terms))
    where: dict[Dimension, frozenset[Label]] = {}
    for dimension, labels in said.roles["label"]:
        where[dimension] = where.get(dimension, frozenset()) | labels
    phrase = Phrase(_flow(said), None, where, _when(said), text=said.one("text"), section=said.one("section"))
    if phrase.text or phrase.section:
        allowed = ("window", "weekday", "span") if phrase.text in _DATED_TEXTS else ()
        own, *others = said.words("text", "section", *said.roles.keys() - {"text", "section", "filler", *allowed})
        if others:
            raise _clash(own, others[0])
        return phrase
    if said.roles["each"]:
        return replace(phrase, each=tuple(said.roles["each"]), top=said.one("top"), measure=said.one("measure"))
    if stray := said.words("top", "dimension"):
        raise UserError(Message("forms.needs_each" if said.roles["top"] else "forms.needs_value", typed=stray[0]))
    return _figure(phrase, said)


def _meanings(terms: Sequence[Term]) -> Iterator[tuple[str, Meaning]]:
    """A word is a dimension after 每, and before one of its own labels. Anywhere else it has its first sense."""
    rest = [term for term in terms if term.senses[0][0].role != "filler" or term.as_role("dimension")]
    repeating = False
    while rest:
        term, following = rest.pop(0), rest[0] if rest else Term("", ())
        dimensions = term.as_role("dimension")
        if labels := [each for each in following.as_role("label") if each[0] in dimensions]:
            yield rest.pop(0).typed, Meaning("label", labels[0])
        elif term.as_role("each"):
            repeating = any(each.as_role("dimension") for each in terms)
            if not repeating and not following.as_role("weight"):
                raise UserError(Message("forms.each_what"))
        elif dimensions and (repeating or (term.senses[0][0].role == "dimension" and _repeats(rest))):
            yield term.typed, Meaning("each", dimensions[0])
        elif term.senses[0][0].role in ("label", "dimension") and term.as_role("label"):
            yield term.typed, _only_label(term)
        else:
            yield from ((term.typed, meaning) for meaning in term.senses[0])


def _repeats(terms: Sequence[Term]) -> bool:
    return any(term.as_role("each") for term in terms)


def _only_label(term: Term) -> Meaning:
    """A dimension outranks a column that has the same value, as it may be drawn from that very column."""
    labels: dict[Dimension, frozenset[Label]] = {}
    for dimension, own in term.as_role("label"):
        labels.setdefault(dimension, own)
    meant = [dimension for dimension in labels if not dimension.unplaced] or list(labels)
    if term.typed.isdigit() or (len(meant) > 1 and meant[0] != DIMENSIONS["grain"]):
        ways = [Message("forms.named_label", name=each.name, typed=term.typed) for each in meant]
        raise UserError(Message("forms.of_which", typed=term.typed, ways=ways))
    return Meaning("label", (meant[0], labels[meant[0]]))


def _flow(said: _Said) -> Any:
    flows = said.roles["flow"]
    if flows.keys() & {"purchased", "stored"}:
        flows.pop("intake", None)
    return said.one("flow")


def _when(said: _Said) -> When:
    spans = said.roles["span"]
    said.roles["window"] |= said.roles.pop("weekday", {})
    window = said.one("window")
    cumulative = "cumulative" in spans or "until" in spans
    if cumulative and window is not None and "until" not in spans:
        # 本月累计 is the month so far, but 本周累计 is the week's total to one clerk and the season's to another.
        if window not in ("month", "year"):
            raise UserError(Message("forms.which_total", window=said.words("window")[0], total=spans["cumulative"]))
        cumulative = False
    return When(window, cumulative, "last_year" in spans)


def _figure(phrase: Phrase, said: _Said) -> Phrase:
    units = {**said.roles["unit"], **{role: word for role in ("weight", "scale") for word in said.words(role)}}
    measure = _measure(said, phrase.flow, units)
    versus, form = said.one("versus"), said.one("change")
    if versus or form:
        relative = "relative" in said.roles["style"] and not form and not units
        form = "change_pct" if relative or "percent" in units else form or "change"
    unit = UNITS[measure] if measure else "kg"
    if unit == "percent" and form:
        form = "change"
    fitting = _FITTING.get(unit, set()) if form != "change_pct" else {"percent", *_FITTING.get(unit, ())}
    if unfit := [word for kind, word in units.items() if kind not in fitting]:
        raise _clash([*said.words("measure"), *units.values()][0], unfit[0])
    if not (measure or phrase.flow or units or form):
        raise UserError(Message("forms.no_figure"))
    return replace(
        phrase,
        measure=measure,
        versus=versus or (form and "previous"),
        form=form or "level",
        in_words="in_words" in said.roles["style"] and bool(form),
        weight=said.one("weight"),
        scale=said.one("scale") or 1,
        decimals=said.one("decimals"),
    )


def _measure(said: _Said, flow: Flow | None, units: Mapping[str, str]) -> str | None:
    """None is the flow's weight."""
    measures = said.roles["measure"]
    # 数量 and 净重 only say that it is a weight, where another word says which.
    if flow == "stock" or any(UNITS[key] == "kg" or key == "share" for key in measures.keys() - {"net_kg"}):
        measures.pop("net_kg", None)
    measure: str | None = said.one("measure")
    if measure is None and "money" in units:
        measure = "price" if "weight" in units else "amount"
    measure = measure or ("tickets" if "loads" in units else None)
    flows = {"stock"} if measure in OF_STOCK else {"intake", "purchased"} if measure in OF_BOOK else None
    if flow and measure and (flow not in flows if flows else flow == "stock" and measure != "share"):
        raise _clash(said.words("flow")[0], [*said.words("measure"), *units.values()][0])
    return measure


def _either(*words: str) -> UserError:
    return UserError(Message("forms.either", words=words))


def _clash(one: str, other: str) -> UserError:
    return UserError(Message("forms.clash", one=one, other=other))
