"""What titles, sheet names and file names say of the rows under them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import PurePosixPath
from typing import Any, Literal

from grainweek.grains import grain_key, grains_named_in, known_grain
from grainweek.ledger.guess.meanings import RETURN, direction_of, kinds_in
from grainweek.ledger.values.dates import FIRST_YEAR, LAST_YEAR, readings
from grainweek.ledger.values.words import either, is_chinese, plain, speaks_of, unit_names
from grainweek.locales import vocabulary

Source = Literal["folder", "file", "sheet", "title", "heading"]


@dataclass(frozen=True)
class Captions:
    """A table's names and titles with what each says, the weakest first."""

    said: Sequence[tuple[Source, str, Mapping[str, Any]]]

    @classmethod
    def of(cls, file: str, sheet: str | None, titles: Sequence[str], aliases: Mapping[str, str]) -> "Captions":
        path = PurePosixPath(file)
        texts: list[tuple[Source, str]] = [("folder", name) for name in path.parent.parts]
        texts += [("file", path.stem), ("sheet", sheet or ""), *(("title", text) for text in titles)]
        said = [(source, text, read_caption(text, aliases)) for source, text in texts if text]
        return cls(
            [(source, text, _of_a_name(own) if source in ("folder", "file") else own) for source, text, own in said]
        )

    def saying(self, key: str) -> list[tuple[Source, Any]]:
        return [(source, own[key]) for source, _, own in self.said if key in own]

    def last(self, key: str) -> Any:
        return next((value for _, value in reversed(self.saying(key))), None)

    def texts(self, *sources: Source) -> Iterator[str]:
        return (text for source, text, _ in self.said if source in sources)


def _of_a_name(said: dict[str, Any]) -> dict[str, Any]:
    """A file's name is often the day of its export, and only loosely tells what is in it."""
    if "day" in said and "year" in said:
        said = {key: value for key, value in said.items() if key != "year"} | {"printed": said["day"]}
    return {key: value for key, value in said.items() if key != "opening_day"}


def read_caption(text: str, aliases: Mapping[str, str]) -> dict[str, Any]:
    """Keys of a Caption, and `price_unit` and `printed`. Two of a sort say nothing."""
    return dict(_read_caption(text[:300], tuple(aliases.items())))


@lru_cache(5000)
def _read_caption(text: str, aliases: tuple[tuple[str, str], ...]) -> dict[str, Any]:
    words = plain(text).replace("_", " ")
    said: dict[str, Any] = _units(words)
    if caption_pattern("remark").search(words):
        return said
    # 出库：0笔 and 小麦：3车 are tallies, and say nothing of the rows below.
    subject = caption_pattern("tally").sub(" ", caption_pattern("firm").sub("", words))
    about = caption_pattern("not_direction").sub("", subject)
    grains = grains_named_in(subject, dict(aliases))
    said |= _dates(caption_pattern("crop_year").sub(" ", words))
    said |= {"direction": _direction(about), "grain": grains.pop() if len(grains) == 1 else ""}
    said["ownership"] = "stored" if speaks_of("stored_remarks", about) and not speaks_of("purchased", about) else ""
    # Without its space, a name would run into the next label.
    parted = plain(re.sub(r"\s+(?=[一-鿿]{2,}[:：])", ";", text)).replace("_", " ")
    bins, sites = caption_pattern("bin").findall(parted), caption_pattern("site").findall(text.replace("：", ":"))
    said["bin"] = "".join(bins[0]).upper() if len(bins) == 1 else ""
    said["site"] = "".join(sites[0]).strip() if len(sites) == 1 else ""
    return {key: value for key, value in said.items() if value}


def _direction(about: str) -> str:
    kinds = kinds_in(about)
    if is_chinese(about) and about in vocabulary("rows")["whole"]["outbound"]:  # a sheet named just 出
        return "outbound"
    if (returned := direction_of(about)) in ("sale_return", "purchase_return", RETURN) and speaks_of("returns", about):
        return "reversal" if returned == RETURN else str(returned)
    if not kinds or "both" in kinds or {"intake", "outbound"} <= set(kinds):
        return ""
    if kinds[0] == "transfer" and kinds[-1] in ("intake", "outbound"):
        return direction_of(about) or "transfer"
    # 入库及损耗台账 is no list of losses.
    if kinds[-1] in ("intake", "outbound") and not kinds[0].startswith(("transfer", "passing")):
        return kinds[-1]
    return "" if kinds[0] == "closing" else kinds[0]


def is_heading(text: str, aliases: Mapping[str, str]) -> bool:
    """Whether it holds nothing but a grain, a direction, a date or a place, and words such as 明细."""
    words = plain(text[:300])
    for name in ("day", "site", "bin", "heading"):
        words = caption_pattern(name).sub(" ", words)
    words = re.sub(either(word for own in vocabulary("rows")["kinds"].values() for word in own), " ", words)
    rest = " ".join(re.findall(r"[^\W\d]+", words))
    return not rest or bool(known_grain(grain_key(rest, aliases)))


@cache
def caption_pattern(name: str) -> re.Pattern[str]:
    return re.compile(vocabulary("rows")["captions"][name], re.ASCII | re.IGNORECASE)


def _units(words: str) -> dict[str, str]:
    """单位：公斤、元/斤 gives both. A bare 单位：某某粮库 names the depot, and gives neither."""
    lead = caption_pattern("unit").search(words)
    rest = words[lead.end() :] if lead else ""
    names = "|".join(map(re.escape, sorted(unit_names(), key=len, reverse=True)))
    found = re.findall(rf"(/ ?|per |(?<![\w/])(?<!\d ))({names})(?!\w)", rest)
    weights, prices = ({unit_names()[name] for per, name in found if bool(per) == wanted} for wanted in (False, True))
    return {key: units.pop() for key, units in (("weight_unit", weights), ("price_unit", prices)) if len(units) == 1}


def _dates(words: str) -> dict[str, Any]:
    """Also `printed`, when the sheet was made. `opening_day` is the first of a range."""
    days = [found for found in caption_pattern("day").finditer(words) if any(each[2] for each in readings(found[0]))]
    printed = [found for found in days if caption_pattern("printed").search(words[: found.start()])]
    own = [found[0] for found in days if found not in printed]
    rest = words.replace(printed[0][0], " ") if printed else words
    years = [year for year in caption_pattern("year").findall(rest) if FIRST_YEAR <= int(year) <= LAST_YEAR]
    months = ["".join(groups) for groups in caption_pattern("month").findall(rest)]
    is_range = any(caption_pattern("range").match(words, found.end()) for found in days)
    return {
        "day": own[0] if len(own) == 1 and not is_range else "",
        "opening_day": own[0] if own else "",
        "month": int(months[0]) if len(months) == 1 and int(months[0]) <= 12 else 0,
        "year": int(years[0]) if years else 0,
        "printed": printed[0][0] if printed else "",
    }
