"""Text made uniform, and word lists that can be matched against it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")

# Chinese commas stay as they are, since an ASCII one may group digits. So do ① and ², which are not digits.
_KEPT = "，。；①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳¹²³"
_SAME = str.maketrans("—–−‐‑‒〜’【】[]\t\r", "------~'()()  ")
_UNSEEN = '*_`"“”「」《》\u200b\u200c\u200d\u2060\ufeff'


class Token(NamedTuple):
    """`start` and `end` index the uniform text. The tokens of an idiom's paraphrase share the idiom's place."""

    kind: str
    value: Any
    start: int
    end: int


class Words(list[Token]):
    def has(self, *kinds: str) -> bool:
        return any(token.kind in kinds for token in self)

    def only(self, *kinds: str) -> "Words":
        return Words(token for token in self if token.kind in kinds)

    def but(self, *kinds: str) -> "Words":
        return Words(token for token in self if token.kind not in kinds)

    def values(self, *kinds: str) -> list[Any]:
        """Each once, in order."""
        return list(dict.fromkeys(token.value for token in self if token.kind in kinds))

    def first(self, kind: str) -> Any:
        return next((token.value for token in self if token.kind == kind), None)

    def kind_at(self, index: int) -> str:
        return self[index].kind if 0 <= index < len(self) else ""


@dataclass(frozen=True)
class Uniform:
    """Lower-case, half-width text without emphasis or needless spaces, and the way back to the original."""

    original: str
    text: str
    origin: tuple[int, ...]

    @classmethod
    def of(cls, original: str) -> "Uniform":
        seen = [(index, _plain(original, index)) for index, char in enumerate(original) if char not in _UNSEEN]
        kept: list[tuple[int, str]] = []
        for position, (index, char) in enumerate(seen):
            before = kept[-1][1] if kept else "\n"
            after = seen[position + 1][1] if position + 1 < len(seen) else "\n"
            if char == " " and (before in " \n" or after in " \n" or is_chinese(before) or is_chinese(after)):
                continue
            joins_words = char == "-" and _is_letter(before) and _is_letter(after)
            kept.append((index, " " if joins_words else char))
        return cls(original, "".join(char for _, char in kept), tuple(index for index, _ in kept))

    def span(self, start: int, end: int) -> tuple[int, int]:
        return self.origin[start], self.origin[end - 1] + 1

    def written(self, start: int, end: int) -> str:
        return self.original[slice(*self.span(start, end))]


def _plain(text: str, index: int) -> str:
    char = text[index]
    if char == "，" and re.fullmatch("[０-９]，[０-９]{3}", text[index - 1 : index + 4]):
        return ","
    plain = char if char in _KEPT else unicodedata.normalize("NFKC", char).translate(_SAME).lower()
    return plain if len(plain) == 1 else char


def is_chinese(char: str) -> bool:
    return "\u3000" <= char <= "\u9fff" or char in "，；"


def _is_letter(char: str) -> bool:
    return "a" <= char <= "z"


def words(listed: str) -> Iterator[str]:
    """The words of a vocabulary entry: parted by commas, with `{a/b}` for alternatives."""
    for word in listed.split(","):
        yield from _expanded(word.strip())


def _expanded(word: str) -> Iterator[str]:
    parts = word.replace("}", "{").split("{")
    return filter(
        None, map("".join, product(*(part.split("/") if at % 2 else [part] for at, part in enumerate(parts))))
    )


class Lexicon(Generic[T]):
    """Finds the longest word at a place. A Latin word must end where the text's word does."""

    def __init__(self, entries: Iterable[tuple[str, T]]) -> None:
        self._meanings = dict(entries)
        lengths: dict[str, set[int]] = {}
        for word in self._meanings:
            lengths.setdefault(word[0], set()).add(len(word))
        self._lengths = {first: sorted(found, reverse=True) for first, found in lengths.items()}

    def match(self, text: str, start: int) -> tuple[T, int] | None:
        """The word's meaning and its end."""
        for length in self._lengths.get(text[start : start + 1], ()):
            end = start + length
            if end <= len(text) and text[start:end] in self._meanings and not _runs_on(text[end - 1 : end + 1]):
                return self._meanings[text[start:end]], end
        return None


def _runs_on(pair: str) -> bool:
    return len(pair) == 2 and pair.isascii() and (pair.isalpha() or pair.isdigit())
