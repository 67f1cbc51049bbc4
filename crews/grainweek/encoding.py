"""Bytes to text, in the encodings that our users' programs save."""

from collections.abc import Sequence

from charset_normalizer import CharsetMatch, from_bytes

# What Notepad writes. A few Chinese characters cannot be told from Big5, so that is left to whole ledgers.
TYPED = ("utf_8", "utf_16", "gb18030")
CODE_PAGES = ("gb18030", "big5", "cp1252")
EXPORTED = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", *CODE_PAGES)


class NotText(ValueError):
    pass


def decode(raw: bytes, encodings: Sequence[str] = TYPED) -> str:
    """Raises NotText."""
    return str(best_reading(raw, encodings))


def best_reading(raw: bytes, encodings: Sequence[str]) -> CharsetMatch:
    # Tables are full of digits and separators, which the library's usual threshold takes for noise.
    match = from_bytes(raw, cp_isolation=list(encodings), threshold=1.0, preemptive_behaviour=False).best()
    if match is None:
        raise NotText(" / ".join(encodings))
    return match
