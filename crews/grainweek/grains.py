"""Grain keys, the names that people type for them, and their default standards."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from grainweek.locales import vocabulary
from grainweek.typed import folded

UNSPECIFIED = "unspecified"
FAMILIES = {"paddy": ("paddy", "indica", "japonica")}

Standards = Literal["cn", "us"]
Contaminant = Literal["aflatoxin", "don", "zen", "cadmium"]
GradeTest = Literal["test_weight", "husked_pct", "sound_pct"]


@dataclass(frozen=True)
class Grain:
    """A grain as a value in a message, to be named in the reader's language."""

    key: str


@dataclass(frozen=True)
class Bin:
    """A bin as a value in a message."""

    name: str
    site: str | None = None


@dataclass(frozen=True)
class Standard:
    """`grades` holds the least test result for grade 1, 2 and so on."""

    base_moisture: float | None = None
    base_impurity: float = 1.0
    grade_test: GradeTest | None = None
    grades: tuple[float, ...] = ()
    limits: Mapping[Contaminant, float] = field(default_factory=dict)
    bushel_lb: float | None = None


_PADDY_LIMITS: Mapping[Contaminant, float] = {"aflatoxin": 10, "cadmium": 0.2}
_WHEAT_LIMITS: Mapping[Contaminant, float] = {"aflatoxin": 5, "don": 1000, "zen": 60, "cadmium": 0.1}

# Sources and cautions are in docs/checks.md.
_CHINESE = {
    "wheat": Standard(12.5, 1.0, "test_weight", (790, 770, 750, 730, 710), _WHEAT_LIMITS, 60),
    "maize": Standard(14.0, 1.0, "test_weight", (720, 690, 660, 630, 600), {**_WHEAT_LIMITS, "aflatoxin": 20}, 56),
    "indica": Standard(13.5, 1.0, "husked_pct", (79, 77, 75, 73, 71), _PADDY_LIMITS),
    "japonica": Standard(14.5, 1.0, "husked_pct", (81, 79, 77, 75, 73), _PADDY_LIMITS),
    "paddy": Standard(grade_test="husked_pct", limits=_PADDY_LIMITS),
    "soybean": Standard(13.0, 1.0, "sound_pct", (95, 90, 85, 80, 75), {"cadmium": 0.2}, 60),
    "sorghum": Standard(bushel_lb=56),
    "rye": Standard(bushel_lb=56),
    "canola": Standard(bushel_lb=50),
    "barley": Standard(bushel_lb=48),
    "oats": Standard(bushel_lb=32),
}
_US_BASE_MOISTURE = {"maize": 15.5, "wheat": 13.5, "soybean": 13.0}


def are_unlike(grain: str, other: str) -> bool:
    """Whether two keys cannot be of the same grain."""
    related = grain in FAMILIES.get(other, ()) or other in FAMILIES.get(grain, ())
    return grain != other and not related and UNSPECIFIED not in (grain, other)


def default_standard(grain: str, standards: Standards) -> Standard:
    chinese = _CHINESE.get(grain, Standard())
    if standards == "cn":
        return chinese
    return Standard(_US_BASE_MOISTURE.get(grain), grade_test=chinese.grade_test, bushel_lb=chinese.bushel_lb)


def grain_key(typed: str, aliases: Mapping[str, str] | None = None) -> str:
    """The key for a name as people type it. A name that is not known stays as typed."""
    name = typed.strip()
    for alias, target in (aliases or {}).items():
        if folded(alias) == folded(name):
            return known_grain(target) or target
    key = known_grain(name)
    if key and aliases:
        # `稻谷: japonica` also settles 水稻 and the other names of the same grain.
        for alias, target in aliases.items():
            if key in FAMILIES and known_grain(alias) == key:
                return known_grain(target) or target
    return key or name


@cache
def known_grain(text: str) -> str | None:
    """The key, when the text is a grain's name with nothing but grade, colour, origin or crop year around it.

    Anything else is left alone: 玉米芯 (cobs) and soybean meal are not the grain that they name.
    """
    plain = folded(text)
    names = _names()
    if plain in names:
        return names[plain]
    found = [(len(name), key) for name, key in names.items() if name in plain and _only_qualifiers_around(name, plain)]
    return max(found)[1] if found else None


def _only_qualifiers_around(name: str, text: str) -> bool:
    before, _, after = text.partition(name)
    return bool(_qualifiers().fullmatch(before) and _qualifiers().fullmatch(after))


@cache
def _names() -> dict[str, str]:
    return {folded(name): key for key, names in vocabulary("grains")["names"].items() for name in (key, *names)}


@cache
def _qualifiers() -> re.Pattern[str]:
    words = sorted((folded(word) for word in vocabulary("grains")["qualifiers"]), key=len, reverse=True)
    return re.compile(rf"(?:{'|'.join(map(re.escape, words))}|\[[\w.-]{{1,16}}\]|[\d#().,/_-]){{0,24}}")


def grains_named_in(text: str, aliases: Mapping[str, str] | None = None) -> set[str]:
    """The keys of the grains that a title or a sheet's name speaks of."""
    names = [*(aliases or {}), *(name for key, own in vocabulary("grains")["names"].items() for name in (key, *own))]
    words = (re.escape(name.casefold()) for name in sorted(names, key=len, reverse=True))
    products = "|".join(vocabulary("grains")["products"])
    pattern = rf"(?<![a-z])(?:{'|'.join(words)})(?![a-z]|\s*(?:{products}))"
    return {grain_key(name, aliases) for name in re.findall(pattern, unicodedata.normalize("NFKC", text).casefold())}
