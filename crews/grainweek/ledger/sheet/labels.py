"""The words on a ticket: its number, grain, place and people."""

import re
import unicodedata
from functools import partial
from typing import Literal

import numpy as np
import pyarrow.compute as pc

from grainweek.grains import UNSPECIFIED, grains_named_in
from grainweek.ledger.grid import Column, Mask
from grainweek.ledger.sheet.table import Table
from grainweek.ledger.values.words import kinds_in, plain, row_words
from grainweek.locales import vocabulary
from grainweek.settings import Settings


def label(table: Table, name: str) -> Column:
    """A column as typed, less errors, words for "none", and the apostrophe that keeps text from being a formula."""
    column = table.text(name)
    texts = column.texts
    if pc.any(pc.match_substring_regex(texts, "[^ -~]")).as_py():
        form: Literal["NFC", "NFKC"] = "NFC" if name == "party" else "NFKC"
        texts = column.renamed(lambda text: " ".join(unicodedata.normalize(form, text).split())).texts
    blanks = "|".join(map(re.escape, row_words("blank")))
    noise = rf"(?i)^(?:'|(?:{blanks}|#[A-Z/0]{{3,}}[!?]?)$)|[\x00-\x1f]"
    return Column(column.codes, pc.replace_substring_regex(texts, noise, ""))


def read_grains(table: Table) -> Column:
    settings = table.settings
    default = Column.repeat(settings.grain_key(settings.default_grain) if settings.default_grain else "", len(table))
    own = label(table, "grain").renamed(partial(_grain, settings))
    return (
        own.otherwise(table.said("grain"))
        .otherwise(default)
        .otherwise(Column.repeat(UNSPECIFIED, len(table)))
        .distinct()
    )


def _grain(settings: Settings, text: str) -> str:
    if "opening" in kinds_in(text):  # 上月结转 and 玉米期初 are also typed into this column
        return min(grains_named_in(text, settings.grain_aliases), default="")
    return text and settings.grain_key(text[:60])


def read_ticket_numbers(table: Table) -> Column:
    numbers = label(table, "number")
    # Excel keeps 15 digits of a number, so longer ones that were not kept as text all end alike.
    lost = numbers.matches(r"^\d(?:[.,]\d+)?e\+\d+$")
    long = numbers.matches(r"^\d{16,}$") & table.live
    if (
        long.any()
        and len(np.unique(numbers.codes[long])) * 2 < long.sum()
        and not numbers.matches(r"^\d{15}.*[1-9]$")[long].all()
    ):
        lost |= long
    table.warn(lost & table.live, "digits_lost")
    return numbers.where(~lost & numbers.matches(r"\d"), table.blank).distinct()


def read_vehicles(table: Table) -> Column:
    none = row_words("no_plate") | {"0"}
    return label(table, "vehicle").renamed(
        lambda text: "" if plain(text) in none else re.sub(r"[\s·•.]", "", text).upper()
    )


def read_bins(table: Table, outward: Mask, moved: Mask) -> tuple[Column, Column]:
    """Each row's bin; and, for a transfer that names both ends, the bin that the grain went to."""
    own, source, target = (label(table, name) for name in ("bin", "from_bin", "to_bin"))
    if moved.any():
        arrow = re.compile(vocabulary("rows")["bin_arrow"])
        before = own.renamed(lambda text: arrow.split(text, maxsplit=1)[0])
        after = own.renamed(lambda text: "".join(arrow.split(text, maxsplit=1)[1:]))
        own, target = own.where(~moved, before), target.otherwise(after.where(moved, table.blank))
    own = own.otherwise(table.said("bin"))
    start, end = source.otherwise(own), target.otherwise(own)
    both = moved & start.filled & end.filled & (source.filled | target.filled)
    single = own.otherwise(source.otherwise(target).where(outward, target.otherwise(source)))
    return start.where(both, single), end.where(both, table.blank)
