"""The words that a phrase may use at one depot, and how a phrase is cut into them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import accumulate
from typing import Any, NamedTuple

from grainweek.analysis.dimensions import DIMENSIONS, Dimension
from grainweek.analysis.figures import Figures
from grainweek.analysis.names import dimensions_named, flows_named, grains_meant, measures_named, nearest
from grainweek.analysis.traits import natures_covered
from grainweek.grains import FAMILIES, Grain, known_grain
from grainweek.ledger.tickets import bin_key
from grainweek.locales import Message, vocabulary
from grainweek.period import Period
from grainweek.problems import UserError
from grainweek.typed import folded

# A column with more values than this holds numbers or remarks, whose values would pass for mistyped words.
_MOST_LABELS = 200
_NAMED_IN_FULL = ("grain", "site", "bin", "party", "vehicle", "grade", "nature", "harvest_year")
_LONGEST_WORD = 60


class Meaning(NamedTuple):
    """`role` is a key under `words` or `patterns` in phrases.yaml, or else weight, section, dimension or label."""

    role: str
    value: Any


Sense = tuple[Meaning, ...]


@dataclass(frozen=True)
class Term:
    """A word as it was typed. Its `senses` are in order: the trade's come before the ledger's own."""

    typed: str
    senses: tuple[Sense, ...]

    def as_role(self, role: str) -> list[Any]:
        return [sense[0].value for sense in self.senses if sense[0].role == role]


class PhraseLexicon:
    def __init__(self, figures: Figures, period: Period, sections: Iterable[str] = ()) -> None:
        """A date with no year is in the year that `period` ends in. `sections` are the titles of the report's."""
        self._figures, self._year = figures, period.end.year
        self._senses: dict[str, list[Sense]] = defaultdict(list)
        self._spelled: dict[str, str] = {}
        self._bins: dict[str, set[str]] = defaultdict(set)
        for name in map(str, figures.engine.labels(DIMENSIONS["bin"])):
            self._bins[bin_key(name)].add(name)
        if "withdrawn" in figures.engine.labels(ownership := DIMENSIONS["ownership"]):
            for name in vocabulary("phrases")["sold"]:
                self._add(name, (Meaning("flow", "outbound"), _label(ownership, [""])))
        for name, meaning in (*self._trade_words(), *self._known_labels()):
            self._add(name, (meaning,))
        for name, words in vocabulary("phrases")["short"].items():
            sense = tuple(meaning for word in words.split() for meaning in self._looked_up(folded(word))[0])
            self._add(name, sense)
            self._senses[name].sort(key=lambda each, own=sense: each != own)  # type: ignore[misc]
        for name, meaning in (*((title, Meaning("section", title)) for title in sections), *self._ledger_words()):
            self._add(name, (meaning,))

    def terms(self, text: str) -> list[Term]:
        """The fewest known words that make up the text. Raises UserError, with the nearest words, if none do."""
        chunks = unicodedata.normalize("NFKC", text).casefold().split()
        joined, spaces = "".join(chunks), {0, *accumulate(map(len, chunks))}
        cuts = [at for at in range(len(joined) + 1) if at in spaces or not _in_one_word(joined[at - 1 : at + 1])]
        # From each cut to the end: how many characters are unknown, how many terms there are, and their ends.
        best: dict[int, tuple[int, int, tuple[int, ...]]] = {len(joined): (0, 0, ())}
        for start in reversed(cuts[:-1]):
            ends = [end for end in cuts if start < end]
            known = [
                (best[end][0], best[end][1] + 1, (end, *best[end][2]))
                for end in reversed(ends)
                if _keeps_to_spaces(joined, start, end, spaces) and self._looked_up(joined[start:end])
            ]
            unknown, count, rest = best[ends[0]]
            best[start] = min([*known, (unknown + ends[0] - start, count + 1, (ends[0], *rest))], key=lambda x: x[:2])
        spans = list(zip((0, *best[0][2]), best[0][2], strict=False))
        if strange := [span for span in spans if not self._looked_up(joined[slice(*span)])]:
            start, end = strange[0]
            while (end, after := min((cut for cut in cuts if cut > end), default=0)) in strange and end not in spaces:
                end = after
            chunk = joined[max(at for at in spaces if at <= start) : min(at for at in spaces if at >= end)]
            raise self.unknown(chunk if len(chunk) <= end - start + 2 else joined[start:end])
        return [Term(self._spelled.get(word := joined[slice(*span)], word), self._looked_up(word)) for span in spans]

    def unknown(self, typed: str) -> UserError:
        if grain := known_grain(typed):
            return UserError(Message("forms.kind_of_grain", typed=typed, grain=Grain(grain)))
        names = [name for key, name in self._spelled.items() if self._senses[key][0][0].role != "filler"]
        return UserError(Message("forms.unknown_word", typed=typed, hint=nearest(typed, names, _usual_words(typed))))

    def _looked_up(self, word: str) -> tuple[Sense, ...]:
        if len(word) > _LONGEST_WORD:
            return ()
        found = list(self._senses.get(word, ()))
        if any(map(str.isdigit, word)):
            found += [(meaning,) for meaning in self._numbered(word)]
        return tuple(dict.fromkeys(found))

    def _numbered(self, word: str) -> Iterator[Meaning]:
        for role, pattern in vocabulary("phrases")["patterns"].items():
            if match := re.fullmatch(pattern, word):
                numbers = [int(part) for part in match.groups() if part]
                if role in ("top", "decimals"):
                    yield Meaning(role, numbers[0])
                elif role == "harvest_year":
                    yield _label(DIMENSIONS[role], [str(numbers[0])])
                else:
                    with suppress(ValueError):
                        yield Meaning("window", _dated(role, numbers if numbers[0] > 99 else [self._year, *numbers]))
        if bins := self._bins.get(bin_key(word)):
            yield _label(DIMENSIONS["bin"], bins)

    def _add(self, name: str, sense: Sense) -> None:
        if key := folded(name):
            self._senses[key].append(sense)
            self._spelled.setdefault(key, name)

    def _trade_words(self) -> Iterator[tuple[str, Meaning]]:
        for role, meanings in vocabulary("phrases")["words"].items():
            yield from ((name, Meaning(role, value)) for value, names in meanings.items() for name in names)
        yield from ((name, Meaning("flow", flow)) for name, flow in flows_named().items())
        yield from ((name, Meaning("measure", measure.key)) for name, measure in measures_named().items())
        if self._figures.settings.standards == "us":
            yield from ((name, Meaning("weight", "short_ton")) for name in vocabulary("phrases")["short_ton"])
        for unit, names in vocabulary("units").items():
            yield from ((name, Meaning("weight", unit)) for name in (unit, *names))

    def _known_labels(self) -> Iterator[tuple[str, Meaning]]:
        """Those that a printed form may list, whether or not this depot has any."""
        engine, settings = self._figures.engine, self._figures.settings
        grains = list(map(str, engine.labels(DIMENSIONS["grain"])))
        named = [name for key, names in vocabulary("grains")["names"].items() for name in (key, *names)]
        for name in (*settings.grain_aliases, *(n for n in named if n not in vocabulary("phrases")["kinds_of_grain"])):
            key = settings.grain_key(name)
            yield name, _label(DIMENSIONS["grain"], grains_meant(name, grains, settings) or FAMILIES.get(key, [key]))
        for key in ("grade", "party_type"):
            for label, names in vocabulary("query")["label"][key].items():
                yield from ((name, _label(DIMENSIONS[key], [label])) for name in (*names, label))
        natures = list(map(str, engine.labels(DIMENSIONS["nature"])))
        for name in (name for nature in vocabulary("traits")["natures"] for name in nature["names"]):
            yield name, _label(DIMENSIONS["nature"], natures_covered(name, natures))

    def _ledger_words(self) -> Iterator[tuple[str, Meaning]]:
        engine = self._figures.engine
        named = {name: each for name, each in dimensions_named(self._figures).items() if each.unplaced}
        short = [each for each in named.values() if engine.ledger.other_columns[each.column].nunique() <= _MOST_LABELS]
        for name, dimension in dimensions_named(self._figures).items():
            if dimension.unplaced or dimension.key in DIMENSIONS:
                yield name, Meaning("dimension", dimension)
        for dimension in (*(DIMENSIONS[key] for key in _NAMED_IN_FULL), *short):
            alike = defaultdict(list)
            for label in map(str, engine.labels(dimension)):
                alike[folded(label)].append(label)
            yield from ((labels[0], _label(dimension, labels)) for labels in alike.values())


def _label(dimension: Dimension, labels: Iterable[str]) -> Meaning:
    return Meaning("label", (dimension, frozenset(labels)))


def _dated(role: str, numbers: list[int]) -> Period:
    """Raises ValueError."""
    if role == "week":
        return Period.week_of(date.fromisocalendar(numbers[0], numbers[1], 1))
    day = date(*numbers, *[1][: role == "month"])
    return Period.month_of(day) if role == "month" else Period(day, day)


def _in_one_word(pair: str) -> bool:
    return pair.isascii() and (pair.isalpha() or pair.isdigit())


def _keeps_to_spaces(text: str, start: int, end: int, spaces: set[int]) -> bool:
    """A word may have spaces in it, as `net weight` has, but may not take a piece from each side of one."""
    whole = all(at in spaces or not text[at - 1 : at + 1].isalnum() for at in (start, end))
    return whole or not any(start < at < end for at in spaces)


def _usual_words(typed: str) -> list[str]:
    words = vocabulary("phrases")["words"]
    meanings = (names for role in ("flow", "measure") for names in words[role].values())
    return [next(name for name in names if name.isascii() == typed.isascii()) for names in meanings]
