"""Aliases for sellers, buyers and plates: a model sees P#12 and V#7, never a name."""

import re
from collections.abc import Callable
from typing import Any

import pandas as pd

ALIAS = re.compile(r"(?<![A-Za-z])[PV]#\d+", re.IGNORECASE)
_LETTERS = {"party": "P", "vehicle": "V"}
# A truck that the ledger calls 14 cannot be told from the 14 in a question.
_TOO_PLAIN = re.compile(r".|[\d.]{0,6}")


def alias_column(tickets: pd.DataFrame, column: str) -> "pd.Series[Any]":
    """Numbered by their first ticket, so that an alias stays the same as the ledger grows."""
    names = tickets[column]
    first_seen = tickets["time"].groupby(names).min().drop("", errors="ignore").sort_values(kind="stable")
    aliases = {name: f"{_LETTERS[column]}#{number}" for number, name in enumerate(first_seen.index.tolist(), 1)}
    return names.cat.rename_categories([aliases.get(name, "") for name in names.cat.categories.tolist()])


class Aliases:
    def __init__(self, table: pd.DataFrame) -> None:
        """`table` is the prepared tickets."""
        self.names: dict[str, str] = {}
        for column in _LETTERS:
            pairs = zip(*(table[name].cat.categories.tolist() for name in (f"{column}_alias", column)), strict=True)
            self.names |= {alias: name for alias, name in pairs if alias}
        self._sites = set(table["named_site"].cat.categories)

    def hide(self, text: str) -> str:
        """Put an alias in place of each name that the text spells as the ledger does."""
        folded = text.lower()
        found = {
            name.lower(): alias
            for alias, name in self.names.items()
            if name.lower() in folded and name not in self._sites and not _TOO_PLAIN.fullmatch(name)
        }
        if not found:
            return text
        # A name that begins or ends in a Latin letter or a digit must not be part of a longer word.
        edge = r"(?:(?<![a-z\d])|(?![a-z\d]))"
        names = "|".join(map(re.escape, sorted(found, key=len, reverse=True)))
        return re.sub(f"(?i){edge}(?:{names}){edge}", lambda name: f" {found.get(name[0].lower(), '')} ", text).strip()

    def reveal(self, text: str, shown: Callable[[str], str]) -> str:
        """Put each name back, as `shown` allows it to be seen."""
        return ALIAS.sub(lambda alias: shown(self.names.get(alias[0].upper(), alias[0])), text)
