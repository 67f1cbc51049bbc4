"""What a column's header says: the fields that it may be, and its unit."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache

from grainweek.grains import known_grain
from grainweek.ledger.plan import WEIGHTS
from grainweek.ledger.values.words import is_chinese, plain, unit_names
from grainweek.locales import vocabulary

# Ranks: lower is better. In between is a name's position in the vocabulary.
CHOSEN, INEXACT, DOUBTFUL = -1, 200, 1000


@dataclass(frozen=True)
class Header:
    text: str = ""
    name: str = ""  # without spaces, punctuation or unit
    ranks: Mapping[str, int] = field(default_factory=dict)  # the fields that it may be
    unit: str | None = None  # of weight; for a price, the weight that it is for
    lot: int = 1  # how many of that unit a price is for, as in 元/50公斤
    currency: str | None = None
    percent: bool = False
    flow: str = ""  # 出库量 is a weight and a direction at once
    grain: str = ""  # and 玉米(吨) a weight and a grain
    place: int = 0


def read_header(lines: Sequence[str], grouped: bool, chosen: Mapping[str, str]) -> Header:
    """`lines` run from top to bottom. `grouped`: the upper ones head several columns. `chosen` is depot.yaml's."""
    whole = _read(" ".join(lines))
    parts = [_read(line) for line in lines]
    for header, mapped in chosen.items():
        own = _read(header)
        # `重量` names that column in any unit; `重量(吨)` names only the one in tonnes.
        if any(own.name == each.name and own.unit in (None, each.unit) for each in (whole, *parts[-1:])):
            return replace(whole, ranks={mapped: CHOSEN})
    if (whole.ranks and not (grouped and whole.grain)) or len(parts) < 2:
        return whole
    upper, lower = parts[-2], parts[-1]
    if lower.ranks and (grouped or is_group(lines[-2])):
        # Under 扣量, 水分 is a weight taken off and no moisture.
        deducted = "deduction" in upper.ranks and not {"net", "settled"} & lower.ranks.keys()
        ranks = {"part_deduction": INEXACT} if deducted else {key: INEXACT + rank for key, rank in lower.ranks.items()}
        if "net" in ranks and not upper.grain and upper.ranks.keys() & {*WEIGHTS} - {"net"}:
            ranks = dict(upper.ranks)
        unit = lower.unit or upper.unit
        return replace(
            lower,
            text=whole.text,
            ranks=ranks,
            unit=unit,
            flow=lower.flow or upper.flow,
            grain=lower.grain or upper.grain,
        )
    return whole


def is_group(text: str) -> bool:
    return is_chinese(text) or _read(text).name in vocabulary("headers")["groups"]


def is_header_word(text: str) -> bool:
    return bool(text) and not text.endswith((":", "：")) and bool(_read(text).ranks)


def field_named(text: str) -> str:
    return next(iter(_read(text).ranks), "")


@lru_cache(20_000)
def _read(text: str) -> Header:
    if len(text) > 80:
        return Header(text[:80])
    words = plain(re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", text))
    hundred = vocabulary("headers")["hundred"]
    if lot := re.search(rf"(?:/|每|\bper )\s*([1-9]\d*|{hundred})\s*(?={'|'.join(unit_names())})", words):
        single = _read(words[: lot.start(1)] + words[lot.end() :])
        if "price" in single.ranks:
            return replace(single, text=" ".join(text.split()), lot=int(lot[1].replace(hundred, "100")))
    words = re.sub(vocabulary("headers")["count_of_units"], r"重量(\1)", words)
    notes = re.findall(r"[(\[【]([^)\]】]*)", words)
    bare = re.sub(r"[(\[【][^)\]】]*.?", " ", words)
    stem, suffix = _cut_unit(bare)
    marks = [piece for note in (*notes, suffix) for piece in _pieces(note)]
    header = Header(
        " ".join(text.split()),
        _squeeze(stem) or _squeeze(words),
        unit=next((unit_names()[mark] for mark in reversed(marks) if mark in unit_names()), None),
        currency=next((_currencies()[mark] for mark in marks if mark in _currencies()), None),
        percent=any(mark in vocabulary("headers")["percent"] for mark in marks),
    )
    ranks = _ranks(_squeeze(words)) or _ranks(header.name) or _inexact_ranks(stem)
    if not ranks and (of_grain := _of_one_grain(stem)):
        header, ranks = replace(header, grain=of_grain[0]), of_grain[1]
    ranks = ranks or _ranks_by_parts(header, text)
    if header.unit:
        ranks = _with_weight_unit(header, ranks, bare=not _squeeze(stem))
    if header.percent or header.currency or any(mark in vocabulary("headers")["other_units"] for mark in marks):
        ranks = {key: rank for key, rank in ranks.items() if key not in WEIGHTS}
    return replace(header, ranks=ranks, flow=_flow(stem))


def _ranks_by_parts(header: Header, text: str) -> dict[str, int]:
    """A name that no list has is often made of the usual parts: 卖粮人, 承运车号, 过空时间."""
    words = vocabulary("headers")
    if re.search(r"\d{2}|[:：,，。]", text) or len(header.name) > 24 or re.search(words["never_by_parts"], header.name):
        return {}
    parts = [*words["by_parts"].items(), *(words["by_parts_with_unit"].items() if header.unit else ())]
    return {key: DOUBTFUL + INEXACT for key, pattern in parts if re.search(pattern, header.name)}


def _of_one_grain(stem: str) -> tuple[str, dict[str, int]] | None:
    """玉米, or 玉米净重: the grain, and the fields that the rest may be."""
    for cut in range(len(stem), 1, -1):
        if grain := known_grain(stem[:cut]):
            rest = _ranks(_squeeze(stem[cut:])) if stem[cut:].strip() else {"net": DOUBTFUL}
            if rest.keys() & {"net", "price", "amount"}:
                return grain, {key: INEXACT + rank for key, rank in rest.items()}
    return None


def _with_weight_unit(header: Header, ranks: dict[str, int], bare: bool) -> dict[str, int]:
    """A unit of weight changes what some names mean."""
    if bare or "amount" in ranks:  # Tonnes, 斤数, Amount (t), 元/斤
        ranks = {"price" if header.currency else "net": INEXACT}
    if ranks.keys() & {"moisture", "impurity"}:  # Dockage (lb)
        return {"part_deduction": INEXACT}
    if header.unit == "bu" and ranks.keys() & {"net", "gross"}:  # gross bushels are the load, and net ones are paid for
        return (
            {"net": 2 * INEXACT - 1, "gross": INEXACT} if "gross" in ranks else {"net": 2 * INEXACT, "settled": INEXACT}
        )
    return ranks


def _pieces(note: str) -> list[str]:
    """元/斤 gives 元 and 斤, and 万元 gives 元."""
    pieces = [piece.strip(" .") for piece in re.split(r"[/:,]|\bper\b|\bin\b|每", note)]
    myriad = vocabulary("headers")["ten_thousand"]
    return [piece[1:] if piece[:1] == myriad and piece[1:] in _currencies() else piece for piece in pieces if piece]


def _cut_unit(words: str) -> tuple[str, str]:
    first, _, rest = words.strip().partition(" ")
    if first in unit_names() and _squeeze(rest) in _index():  # Tonnes In
        return rest, first
    found = _unit_suffix().search(words.rstrip(" *:."))
    if words.strip().endswith(tuple(vocabulary("headers")["no_units"])):
        return words, ""
    return (words[: found.start()], found[0].strip(" _-")) if found else (words, "")


@cache
def _unit_suffix() -> re.Pattern[str]:
    myriad = vocabulary("headers")["ten_thousand"]
    others = [name for name in vocabulary("headers")["other_units"] if len(name) > 1 or name.isascii()]
    names = [
        *unit_names(),
        *_currencies(),
        *vocabulary("headers")["percent"],
        *others,
        "ppm",
        "ppb",
        "l",
        "hl",
        "ug",
        "μg",
        "mg",
    ]
    words = "|".join(r"(?<![a-z])" * name[0].isalpha() * name.isascii() + re.escape(name) for name in names)
    return re.compile(rf"(?:\bin |\bper )?(?:{myriad}?(?:{words}) ?(?:/|per |每) ?)?{myriad}?(?:{words})$")


@cache
def _currencies() -> dict[str, str]:
    return {name: code for code, names in vocabulary("headers")["currencies"].items() for name in names}


def _squeeze(words: str) -> str:
    short = vocabulary("headers")["abbreviations"]
    return "".join(short.get(word, word) for word in re.findall(r"[^\W_]+", words.replace("#", " no ")))


def _ranks(name: str) -> dict[str, int]:
    return dict(_index().get(name, {}))


def _inexact_ranks(stem: str) -> dict[str, int]:
    """A known name after a harmless word, or one half of a header in two languages."""
    name = _squeeze(stem)
    halves = [re.sub("[^一-鿿]", "", stem), _squeeze(re.sub("[一-鿿]", " ", stem))]
    names = [name.removeprefix(prefix) for prefix in vocabulary("headers")["prefixes"]]
    found = next(filter(None, map(_ranks, [*names, *(halves if len(halves[1]) > 1 and halves[0] else [])])), {})
    return {key: INEXACT + rank for key, rank in found.items()}


def _flow(stem: str) -> str:
    words = re.findall(r"[a-z]+", stem)
    flows = vocabulary("headers")["flows"].items()
    return next(
        (flow for flow, own in flows if any(word in words or (is_chinese(word) and word in stem) for word in own)), ""
    )


@cache
def _index() -> dict[str, dict[str, int]]:
    index: dict[str, dict[str, int]] = {}
    for part, first_rank in (("doubtful", DOUBTFUL), ("fields", 0)):
        for key, names in vocabulary("headers")[part].items():
            for rank, name in enumerate(names, first_rank):
                # SQL exports run words together, so that `number` cannot be shortened.
                for spelling in (name, re.sub(r"\bno$", "_number", name).replace(" _", "")):
                    index.setdefault(_squeeze(spelling), {})[key] = rank
    return index
