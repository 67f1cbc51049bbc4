"""What the vocabulary says a word means. None is a word that it does not know."""

import re
from functools import cache, lru_cache

from grainweek.ledger.values.words import denies_payment, either, plain, row_words, speaks_of
from grainweek.locales import vocabulary

# Grain that goes back, with nothing to say to whom.
RETURN = "return"
_BACK = {"outbound": "sale_return", "intake": "purchase_return"}
_MOVED = {"outbound": "transfer_out", "intake": "transfer_in"}


@cache
def _kind_patterns() -> list[tuple[str, re.Pattern[str]]]:
    return [(kind, re.compile(either(words), re.ASCII)) for kind, words in vocabulary("rows")["kinds"].items()]


def kinds_in(text: str) -> list[str]:
    """The kinds of movement that a text speaks of, the most particular first."""
    words = plain(text).replace("_", " ")
    return [kind for kind, pattern in _kind_patterns() if pattern.search(words)]


def _kinds_of_cell(text: str) -> list[str]:
    return kinds_in(text) or [kind for kind, words in vocabulary("rows")["whole"].items() if plain(text) in words]


def flow_of(text: str) -> str:
    """`intake` or `outbound` where the text says which way the grain went, as 移库入库 also does."""
    flows = [kind for kind in _kinds_of_cell(text) if kind in _BACK]
    return flows[0] if len(flows) == 1 else ""


def is_blank(text: str) -> bool:
    return not plain(text) or plain(text) in row_words("blank")


@lru_cache(5000)
def direction_of(text: str) -> str | None:
    if is_blank(text):
        return "normal"
    kinds, flow = _kinds_of_cell(text), flow_of(text)
    if "void" not in kinds and speaks_of("returns", text):
        sides = [side for side in ("sale_return", "purchase_return") if speaks_of(side, text)]
        return sides[0] if len(sides) == 1 else RETURN
    if speaks_of("changes_owner", text):
        return None
    if speaks_of("other_trades", text):
        return "passing"
    if kinds in ([], ["normal"], ["intake"]) and (owner := ownership_of(text)) and (owner == "stored" or not flow):
        return _of_stored(text) if owner == "stored" and not flow else owner
    if not kinds or kinds[0] == "both" or kinds[:2] == ["outbound", "intake"]:
        return None
    if kinds[0] == "transfer" and not flow:  # as in 移库出
        flow = flow_of(dict(_kind_patterns())["transfer"].sub("", plain(text)).strip(" -_/()"))
    with_flow = {"reversal": _BACK, "transfer": _MOVED, "adjustment": {"outbound": "loss"}}
    return with_flow.get(kinds[0], {}).get(flow, kinds[0])


def _of_stored(text: str) -> str | None:
    """Stored grain comes in, unless a word beside it says that its owner took it back, or may have."""
    if speaks_of("still_stored", text):
        return "stored"
    if speaks_of("taken_back", text):
        return "outbound"
    return None if speaks_of("perhaps_not_deposited", text) else "stored"


def ownership_of(text: str) -> str | None:
    if speaks_of("changes_owner", text):
        return None
    for name in ("purchased_first", "stored", "purchased"):
        if speaks_of(name, text) or plain(text) in vocabulary("rows")["owner_codes"].get(name, ()):
            return name.removesuffix("_first")
    return None


@lru_cache(5000)
def status_of(text: str) -> str | None:
    if is_blank(text):
        return "normal"
    word = plain(text)
    lead = re.split(r"\s*[(,:;]| -|(?<=[一-鿿])-", word)[0]  # a reason may follow: 作废(重复)
    for status, words in vocabulary("rows")["statuses"].items():
        if word in words or (lead in words and status != "normal"):
            return str(status)
    return None


def payment_status_of(text: str) -> str | None:
    if speaks_of("unpaid", text) or plain(text) in row_words("money_in"):
        return "void"
    if speaks_of("paid", text):
        return "void" if denies_payment(text) else "normal"
    return "normal" if plain(text) in row_words("money_out") else status_of(text)


def flag_of(voiding: str, keeping: str, text: str) -> str | None:
    """The status that an answer under 是否作废 or 是否有效 gives."""
    if plain(text) in row_words(voiding) | row_words("crossed"):
        return "void"
    return "normal" if plain(text) in row_words(keeping) else status_of(text)
