"""What titles, sheet names and file names say of the rows under them."""

import re
from collections.abc import Mapping
from functools import cache

from grainweek.grains import grain_key, grains_named_in, known_grain
from grainweek.ledger.values.dates import FIRST_YEAR, LAST_YEAR, readings
from grainweek.ledger.values.words import either, is_chinese, kinds_in, plain, unit_names
from grainweek.locales import vocabulary


def read_caption(text: str, aliases: Mapping[str, str]) -> dict[str, str]:
    """Any of: kind, grain, bin, site, unit, price_unit, and the keys of `_dates`. Two of a sort say nothing."""
    words = plain(text[:300]).replace("_", " ")
    said = _units(words)
    if _pattern("remark").search(words):
        return said
    subject = _pattern("firm").sub("", words)
    kinds = kinds_in(_pattern("not_direction").sub("", subject))
    if is_chinese(subject) and subject in vocabulary("rows")["whole"]["outbound"]:  # a sheet named just 出
        kinds = ["outbound"]
    if "both" in kinds or {"intake", "outbound"} <= set(kinds):
        kinds = []
    if kinds and kinds[-1] in ("intake", "outbound") and not kinds[0].startswith("transfer"):
        kinds = kinds[-1:]  # 入库及损耗台账 is no list of losses
    grains = grains_named_in(subject, aliases)
    said |= _dates(words)
    said |= {"kind": kinds[0] if kinds else "", "grain": grains.pop() if len(grains) == 1 else ""}
    for name in ("bin", "site"):
        found = _pattern(name).findall(words)
        said[name] = "".join(found[0]).upper() if len(found) == 1 else ""
    return {key: value for key, value in said.items() if value}


def is_heading(text: str, aliases: Mapping[str, str]) -> bool:
    """Whether it holds nothing but a grain, a direction, a date or a place, and words such as 明细."""
    words = plain(text[:300])
    for name in ("day", "site", "bin", "heading"):
        words = _pattern(name).sub(" ", words)
    words = re.sub(either(word for own in vocabulary("rows")["kinds"].values() for word in own), " ", words)
    rest = " ".join(re.findall(r"[^\W\d]+", words))
    return not rest or bool(known_grain(grain_key(rest, aliases)))


def is_summary(text: str) -> bool:
    return bool(re.search(either(vocabulary("rows")["summaries"]), plain(text), re.ASCII))


def names_book(text: str, sort: str) -> bool:
    return bool(re.fullmatch(vocabulary("rows")["captions"]["book"].format(_pattern(sort).pattern), plain(text)))


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(vocabulary("rows")["captions"][name], re.ASCII)


def _units(words: str) -> dict[str, str]:
    """单位：公斤、元/斤 gives both. A bare 单位：某某粮库 names the depot, and gives neither."""
    lead = _pattern("unit").search(words)
    rest = words[lead.end() :] if lead else ""
    names = "|".join(map(re.escape, sorted(unit_names(), key=len, reverse=True)))
    found = re.findall(rf"(/ ?|per |(?<![\w/])(?<!\d ))({names})(?!\w)", rest)
    weights, prices = ({unit_names()[name] for per, name in found if bool(per) == wanted} for wanted in (False, True))
    return {key: units.pop() for key, units in (("unit", weights), ("price_unit", prices)) if len(units) == 1}


def _dates(words: str) -> dict[str, str]:
    """`day` (in any spelling), `first_day` of a range, `month`, `year`; and `printed`, when the sheet was made."""
    days = [found for found in _pattern("day").finditer(words) if any(each[2] for each in readings(found[0]))]
    printed = [found for found in days if _pattern("printed").search(words[: found.start()])]
    own = [found[0] for found in days if found not in printed]
    rest = words.replace(printed[0][0], " ") if printed else words
    years = [year for year in _pattern("year").findall(rest) if FIRST_YEAR <= int(year) <= LAST_YEAR]
    months = ["".join(groups) for groups in _pattern("month").findall(rest)]
    is_range = any(_pattern("range").match(words, found.end()) for found in days)
    return {
        "day": own[0] if len(own) == 1 and not is_range else "",
        "first_day": own[0] if own else "",
        "month": months[0] if len(months) == 1 else "",
        "year": years[0] if years else "",
        "printed": printed[0][0] if printed else "",
    }
