"""The subjects that a grain, site, bin and day add up to, and the order that they are shown in."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import Any

import pandas as pd

from grainweek.analysis.bins import natural_order
from grainweek.analysis.dimensions import OF_FACTS, Dimension, Label
from grainweek.facts import ALL, Subject
from grainweek.grains import FAMILIES


def subjects_of(cell: tuple[str, str, str], families: Collection[str] = ()) -> Iterator[Subject]:
    grain, site, bin_name = cell
    yield ALL
    yield Subject(grain=grain)
    yield from (Subject(family=family) for family in families if grain in FAMILIES[family])
    if site:
        yield Subject(site=site)
        yield Subject(grain=grain, site=site)
    if bin_name:
        yield Subject(bin=bin_name, site=site or None)
        yield Subject(grain=grain, bin=bin_name, site=site or None)


def subject_of(by: Sequence[Dimension], labels: Sequence[Label]) -> Subject | None:
    """None for the tickets that name no bin, site or the like. A bin need not name its site."""
    parts: dict[str, Any] = {dimension.key: label or None for dimension, label in zip(by, labels, strict=True)}
    named = all(label or (key == "site" and "bin" in parts) for key, label in parts.items())
    return Subject(**parts) if named else None


def filters_of(subject: Subject) -> dict[Dimension, Collection[Label]]:
    filters: dict[Dimension, Collection[Label]] = {
        dimension: [label] for key, dimension in OF_FACTS.items() if (label := getattr(subject, key, None))
    }
    return filters | ({OF_FACTS["grain"]: FAMILIES[subject.family]} if subject.family else {})


def families_among(grains: Iterable[str]) -> list[str]:
    """Families of which the ledger names a kind, so that the family is more than a grain of the same name."""
    named = set(grains)
    return [family for family, kinds in FAMILIES.items() if named & set(kinds) - {family}]


def in_order(weights: Mapping[Subject, float]) -> list[Subject]:
    def rank(subject: Subject) -> tuple[list[str], list[str], date, float, str]:
        places = natural_order(subject.site or ""), natural_order(subject.bin or subject.grade or "")
        return *places, subject.day or date.min, -weights[subject], subject.grain or ""

    return sorted(weights, key=rank)


def rows_of(table: pd.DataFrame, subject: Subject) -> pd.DataFrame:
    """The rows of the stock book's grain, bin or site."""
    if subject.family:
        table = table[table["grain"].isin(FAMILIES[subject.family])]
    for column in ("grain", "bin", "site"):
        if (name := getattr(subject, column)) is not None:
            table = table[table[column] == name]
    return table
