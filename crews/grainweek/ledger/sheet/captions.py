"""What titles, sheet names and file names say of the rows under them."""

import re
from collections.abc import Mapping
from functools import cache

from grainweek.grains import grains_named_in
from grainweek.ledger.values.dates import FIRST_YEAR, LAST_YEAR, readings
from grainweek.ledger.values.words import either, kinds_in, plain, unit_names
from grainweek.locales import vocabulary

_YEAR = r"(?<![\d.])((?:19|20)\d\d)"


def read_caption(text: str, aliases: Mapping[str, str]) -> dict[str, str]:
    """Any of: kind, grain, bin, site, unit, price_unit, and the keys of `_dates`. Two of a sort say nothing."""
    words = plain(text[:300]).replace("_", " ")
    said = _units(words)
    if _pattern("remark").search(words):
        return said
    subject = _pattern("firm").sub("", words)
    kinds = kinds_in(_pattern("not_direction").sub("", subject))
    if "both" in kinds or {"intake", "outbound"} <= set(kinds):
        kinds = []
    grains = grains_named_in(subject, aliases)
    said |= _dates(words)
    said |= {"kind": kinds[0] if kinds else "", "grain": grains.pop() if len(grains) == 1 else ""}
    for name in ("bin", "site"):
        found = _pattern(name).findall(words)
        said[name] = "".join(found[0]).upper() if len(found) == 1 else ""
    return {key: value for key, value in said.items() if value}


def is_summary(text: str) -> bool:
    return bool(re.search(either(vocabulary("rows")["summaries"]), plain(text), re.ASCII))


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(vocabulary("rows")["captions"][name], re.ASCII)


def _units(words: str) -> dict[str, str]:
    """单位：公斤、元/斤 gives both. A bare 单位：某某粮库 names the depot, and gives neither."""
    lead = _pattern("unit").search(words)
    rest = words[lead.end() :] if lead else ""
    names = "|".join(map(re.escape, sorted(unit_names(), key=len, reverse=True)))
    found = re.findall(rf"(/ ?|per |(?<![\w/]))({names})(?!\w)", rest)
    weights, prices = ({unit_names()[name] for per, name in found if bool(per) == wanted} for wanted in (False, True))
    return {key: units.pop() for key, units in (("unit", weights), ("price_unit", prices)) if len(units) == 1}


def _dates(words: str) -> dict[str, str]:
    """`day` (in any spelling), `month`, `year`; and `printed`, the day on which the sheet was made."""
    year, month, day = (vocabulary("rows")["date_marks"][at] for at in (0, 1, slice(2, None)))
    names = rf"\b(?:{'|'.join(vocabulary('rows')['months'])})[a-z]*\b"
    spellings = (
        rf"{_YEAR} ?[-/.{year}] ?\d\d? ?[-/.{month}] ?\d\d?(?![\d{month}])[{day}]?|{_YEAR}\d{{4}}(?!\d)|\d\d?{month}\d\d?[{day}]?"
        rf"|\d\d?[-/.]\d\d?[-/.]\d{{4}}|\b\d\d?[ -]{names}(?:[ -]\d{{4}})?|{names} \d\d?\b(?:,? \d{{4}})?|^\d\d?(?:[-.]\d\d?|[{day}])$"
    )
    days = [found for found in re.finditer(spellings, words) if any(each[2] for each in readings(found[0]))]
    printed = [found for found in days if _pattern("printed").search(words[: found.start()])]
    own = [found[0] for found in days if found not in printed]
    rest = words.replace(printed[0][0], " ") if printed else words
    years = [
        each for each in re.findall(rf"{_YEAR}(?:\d\d){{0,2}}(?!\d)", rest) if FIRST_YEAR <= int(each) <= LAST_YEAR
    ]
    months = re.findall(rf"(?<![\d~-])(\d\d?) ?{month}|{_YEAR}[-.](\d\d)(?!\d)", rest)
    is_range = any(re.match(r" ?[-~—至到] ?\d", words[found.end() :]) for found in days)
    return {
        "day": own[0] if len(own) == 1 and not is_range else "",
        "first_day": own[0] if own else "",
        "month": months[0][0] or months[0][2] if len(months) == 1 else "",
        "year": years[0] if years else "",
        "printed": printed[0][0] if printed else "",
    }
