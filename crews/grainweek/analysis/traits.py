"""What returns split by, and no field of a ticket holds: producer or firm, 性质, and harvest year."""

import re
import unicodedata
from collections.abc import Callable, Iterable

import numpy as np
import pandas as pd

from grainweek.ledger.tickets import Ledger
from grainweek.locales import vocabulary
from grainweek.typed import folded


def party_types(ledger: Ledger) -> "pd.Series[str]":
    """`producer` or `firm`: as a column says, else by the name. A name with no word of a firm is a person's."""
    stated = _mapped(stated_trait(ledger, "party_type"), _party_type)
    by_name = _mapped(ledger.tickets["party"], lambda name: name and (_party_type(name) or "producer"))
    return stated.mask(stated == "", by_name)


def natures(ledger: Ledger) -> "pd.Series[str]":
    return stated_trait(ledger, "nature")


def harvest_years(ledger: Ledger) -> "pd.Series[str]":
    return _mapped(stated_trait(ledger, "harvest_year"), _year)


def natures_covered(typed: str, labels: Iterable[str]) -> list[str]:
    """地方储备 is also what a ledger calls 省级储备粮. A name that the ledger lacks stands for itself."""
    for nature in vocabulary("traits")["natures"]:
        if folded(typed) in map(folded, nature["names"]):
            return [label for label in labels if re.search(nature["covers"], folded(label))] or [typed]
    return []


def stated_trait(ledger: Ledger, key: str) -> "pd.Series[str]":
    """As typed. Files may head it differently, so each ticket takes the first header that it fills."""
    stated = pd.Series("", ledger.tickets.index, dtype="str")
    headers = {folded(re.sub(r"[(（].*", "", str(header))): header for header in ledger.other_columns}
    for name in map(folded, vocabulary("traits")["headers"][key]):
        if name in headers:
            stated = stated.mask(stated == "", _mapped(ledger.other_columns[headers[name]], str.strip))
    return stated


def _party_type(text: str) -> str:
    words = unicodedata.normalize("NFKC", text).casefold()
    return next((kind for kind in ("producer", "firm") if re.search(vocabulary("traits")[kind], words)), "")


def _year(text: str) -> str:
    """2025年, 2025/26 and 25 are all 2025. Anything else stays as typed."""
    found = re.fullmatch(r"\D*(19|20)?(\d\d)(?:\.0|[-/]\d{2,4})?\D*", folded(text))
    return f"{found[1] or 20}{found[2]}" if found else text


def _mapped(column: "pd.Series[str]", change: Callable[[str], str]) -> "pd.Series[str]":
    codes, texts = pd.factorize(column)
    # A missing value has the code -1, and so the last of these.
    return pd.Series(np.array([*map(change, texts), ""], dtype=object)[codes], column.index, dtype="str")
