"""Names and numbers as a person types them."""

import re
import unicodedata

_NUMBER = re.compile(r"[-+]?(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,12}|(?=\.))(?:\.\d+)?")


def folded(name: str) -> str:
    """For comparing names whatever their case, spacing or width."""
    return re.sub(r"[\s\u200b\ufeff]+", "", unicodedata.normalize("NFKC", name)).casefold()


def typed_number(text: str) -> float | None:
    """None for 12,5 too: a comma stands only between thousands, as anything else could be read in two ways."""
    plain = unicodedata.normalize("NFKC", text).strip()
    return float(plain.replace(",", "")) if plain and _NUMBER.fullmatch(plain) else None
