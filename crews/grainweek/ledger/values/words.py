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
    return _either(tuple(words))


@lru_cache(500)
def _either(words: tuple[str, ...]) -> str:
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
    units = vocabulary("units") | vocabulary("headers")["ledger_units"]
    return {plain(name): key for key, names in units.items() for name in (key, *names)}


@cache
def row_pattern(name: str) -> str:
    return either(vocabulary("rows")[name])


def speaks_of(name: str, text: str) -> bool:
    """Whether the text has a word of this list in vocabulary/rows.yaml."""
    return bool(re.search(row_pattern(name), plain(text).replace("_", " "), re.ASCII))


def denies_payment(text: str) -> bool:
    return bool(re.search(vocabulary("rows")["payment_denied"], plain(text)))
