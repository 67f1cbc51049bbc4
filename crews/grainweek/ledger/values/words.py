"""Matching what people type against the vocabularies."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from grainweek.locales import vocabulary

# For patterns: any character but a letter. RE2 is slow to compile its own class for this.
NO_LETTER = "[^a-z一-鿿]"
_INVISIBLE = "\u200b\u200e\u200f\u202c\u202d\ufeff"


@cache
def _simplified() -> dict[int, int | None]:
    words = vocabulary("headers")
    return str.maketrans(words["traditional"], words["simplified"], _INVISIBLE)


@lru_cache(50_000)
def plain(text: str) -> str:
    """Half-width, lower case and simplified, with spaces only between Latin words or digits."""
    folded = unicodedata.normalize("NFKC", text.replace("_x000D_", " ")).casefold().translate(_simplified())
    return re.sub(r"(?<=[一-鿿]) (?=[一-鿿])", "", " ".join(folded.split()))


def is_chinese(text: str) -> bool:
    return bool(re.search("[一-鿿]", text))


def either(words: Iterable[str]) -> str:
    """A pattern for any of the words, that Python and RE2 both read. English words must stand whole."""

    def pattern(word: str) -> str:
        escaped = re.escape(word).replace("\\ ", " ")
        if is_chinese(word):
            return "[ \u3000]*".join(map(re.escape, word))
        return r"\b" * word[0].isalnum() + escaped + r"\b" * word[-1].isalnum()

    return f"(?:{'|'.join(map(pattern, sorted(words, key=len, reverse=True)))})"


@cache
def row_words(name: str) -> frozenset[str]:
    return frozenset(map(plain, vocabulary("rows")[name]))


@cache
def unit_names() -> dict[str, str]:
    """Each name of a unit of weight, with its key."""
    return {plain(name): key for key, names in vocabulary("units").items() for name in (key, *names)}


@cache
def _kind_patterns() -> list[tuple[str, re.Pattern[str]]]:
    return [(kind, re.compile(either(words), re.ASCII)) for kind, words in vocabulary("rows")["kinds"].items()]


def kinds_in(text: str) -> list[str]:
    """The kinds of movement that a text speaks of, the most particular first."""
    words = plain(text).replace("_", " ")
    return [kind for kind, pattern in _kind_patterns() if pattern.search(words)]


def kind_of(text: str) -> str:
    """What a direction cell says: a kind, `normal` for a word that changes nothing, "" for a blank, or `unknown`."""
    word = plain(text)
    if not word or word in row_words("blank"):
        return ""
    kinds = kinds_in(text) or [kind for kind, words in vocabulary("rows")["whole"].items() if word in words]
    if not kinds or kinds[0] == "both" or kinds[:2] == ["outbound", "intake"]:
        return "unknown"
    return kinds[0]


def flow_of(text: str) -> str:
    """`intake` or `outbound` where the text says which way the grain went, as 移库入库 and 销售退货 also do."""
    flows = [kind for kind in kinds_in(text) or [kind_of(text)] if kind in ("intake", "outbound")]
    return flows[0] if len(flows) == 1 else ""


def status_of(text: str) -> str:
    """`normal`, `void`, `reversal` or `unknown`."""
    word = plain(text)
    if not word or word in row_words("blank"):
        return "normal"
    statuses = vocabulary("rows")["statuses"]
    lead = re.split(r"\s*[(,:;-]", word)[0]  # a reason may follow: 作废(重复)
    return next(
        (status for status, words in statuses.items() if lead in words and (lead == word or status != "normal")),
        "unknown",
    )
