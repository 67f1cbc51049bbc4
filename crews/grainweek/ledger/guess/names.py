"""What a table's names show only beside other tables': whose it is, and when it was exported."""

import re
import unicodedata
from functools import cache

from grainweek.ledger.guess.captions import Captions, caption_pattern
from grainweek.ledger.values.dates import readings
from grainweek.ledger.values.words import either
from grainweek.locales import vocabulary


def site_names(captions: Captions) -> dict[str, tuple[str, bool]]:
    """By where each stands, a name and whether a word such as 库点 makes it sure."""
    names: dict[str, tuple[str, bool]] = {}
    for source, text, said in captions.said:
        if source in ("title", "heading") and "site" in said:
            names["label"] = said["site"], True
        elif sure := _sure_name(text[:100]):
            names[source] = sure, True
        elif (
            source not in ("title", "heading") and not names.get(source, ("", False))[1] and (rest := _own_words(text))
        ):
            names[source] = rest, False
    return names


def _sure_name(text: str) -> str:
    words = _pattern("firm").sub("", _undated(text))
    for found in _pattern("place").finditer(_pattern("no_places").sub(" ", words)):
        name = _pattern("leading").sub("", found[0]).strip()
        if _pattern("place").fullmatch(name):
            return name
    return ""


def _own_words(text: str) -> str:
    """What is left of a name without the words that any ledger's name may have."""
    pieces = re.split(r"[^\w '&]+| {2,}", _pattern("common").sub("  ", re.sub(r"\d+[号#]?", "  ", _undated(text))))
    longest = max((piece.strip() for piece in pieces), key=len)
    return longest if len(longest.encode()) > 3 else ""


def _undated(text: str) -> str:
    return _pattern("period").sub("  ", unicodedata.normalize("NFKC", text).replace("_", " "))


@cache
def _pattern(name: str) -> re.Pattern[str]:
    words, grains = vocabulary("sites"), vocabulary("grains")["names"]
    lists = (words["common"], *vocabulary("rows")["kinds"].values(), grains, *grains.values())
    common = either(word for own in lists for word in own)
    patterns = {**words, "common": common, "leading": f"^(?:{common}| )+(?!(?:{words['ending']})$)"}
    patterns["place"] = f"[0-9一-鿿]{{1,10}}?(?:{words['ending']})|{words['english']}"
    return re.compile(patterns[name], re.IGNORECASE | re.ASCII)


def export_stamp(captions: Captions) -> str:
    """The last full date in a title that says when it was printed, else in the file's name, with any time after it."""
    printed = [value for source, value in captions.saying("printed") if source == "title"]
    for text in (*printed, *captions.texts("file"), *reversed(list(captions.texts("folder")))):
        for found in reversed(list(caption_pattern("stamp").finditer(text.replace("_", " ").lower()))):
            days = readings(re.sub(r"^(\d\d)(\d\d)$", r"\1-\2", found["day"]))
            # With no year, as in 台账_1012, the month comes first wherever it can.
            year, month, day = days[0] if days[0][1] and not days[0][0] else max(days)
            if month:
                return f"{year:04}-{month:02}-{day:02} {re.sub('[^0-9]', '', found['time'] or '')}"
    return ""


def is_corrected(captions: Captions) -> bool:
    return any(_pattern("corrected").search(text) for text in captions.texts("file", "sheet"))
