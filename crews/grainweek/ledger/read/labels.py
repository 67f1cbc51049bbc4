"""The words on a ticket: its number, grain, place and people."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Literal

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from grainweek.grains import UNSPECIFIED
from grainweek.ledger.grid import Column, Mask
from grainweek.ledger.read.cells import TableCells
from grainweek.ledger.read.fates import Fates
from grainweek.ledger.values.words import plain, row_words
from grainweek.locales import vocabulary
from grainweek.settings import Settings


def label(cells: TableCells, name: str) -> Column:
    """A column as typed, less errors, words for "none", and the apostrophe that keeps text from being a formula."""
    return _tidied(cells.text(name), "NFC" if name in ("party", "shipper", "receiver") else "NFKC")


def _tidied(column: Column, form: Literal["NFC", "NFKC"]) -> Column:
    return column.once(form, lambda: _without_noise(column, form)) if column.filled.any() else column


def _without_noise(column: Column, form: Literal["NFC", "NFKC"]) -> Column:
    """Numbers, plates and names are nearly as many as the rows, and are nearly always tidy."""
    untidy = column.texts_matching(f"[^ -~一-龥]|  |^['#]|^(?:{_blanks()})$")
    if not untidy.any():
        return column
    tidied = [_tidy(text, form) for text in column.texts.filter(untidy).to_pylist()]
    return Column(column.codes, pc.replace_with_mask(column.texts, untidy, pa.array(tidied, pa.string())))


@lru_cache(50_000)
def _tidy(text: str, form: Literal["NFC", "NFKC"]) -> str:
    noise = rf"(?ai)^(?:'|(?:{_blanks()}|#[A-Z/0]{{3,}}[!?]?)$)|[\x00-\x1f]"
    return re.sub(noise, "", " ".join(unicodedata.normalize(form, text).split()))


@cache
def _blanks() -> str:
    return "|".join(map(re.escape, row_words("blank")))


def read_grains(cells: TableCells, settings: Settings) -> Column:
    goods = cells.plan.goods
    typed = cells.text("grain").renamed(lambda text: goods.get(text, text))
    named = _tidied(typed, "NFKC").otherwise(cells.said("grain"))
    return named.renamed(lambda text: settings.grain_key(text[:60]) if text else UNSPECIFIED).distinct()


def read_parties(cells: TableCells, outward: Mask) -> Column:
    """With no column of its own, the party is the other end of the haul."""
    shipper, receiver = label(cells, "shipper"), label(cells, "receiver")
    if "shipper" in cells and "receiver" in cells:
        return label(cells, "party").otherwise(receiver.where(outward, shipper))
    return label(cells, "party").otherwise(shipper).otherwise(receiver)


def read_ticket_numbers(cells: TableCells, fates: Fates) -> tuple[Column, Fates]:
    numbers = label(cells, "number")
    # Excel keeps 15 digits of a number, so longer ones that were not kept as text all end alike.
    lost = numbers.matches(r"^\d(?:[.,]\d+)?e\+\d+$")
    long = numbers.matches(r"^\d{16,}$") & fates.live
    if (
        long.any()
        and len(np.unique(numbers.codes[long])) * 2 < long.sum()
        and not numbers.matches(r"^\d{15}.*[1-9]$")[long].all()
    ):
        lost |= long
    numbers = numbers.where(~lost & numbers.matches(r"\d"), cells.blank).distinct()
    return numbers, fates.warn(lost & fates.live, "digits_lost")


def read_vehicles(cells: TableCells) -> Column:
    return label(cells, "vehicle").renamed(_plate)


@lru_cache(50_000)
def _plate(text: str) -> str:
    return "" if plain(text) in row_words("no_plate") or plain(text) == "0" else re.sub(r"[\s·•.]", "", text).upper()


def read_bins(cells: TableCells, outward: Mask, moved: Mask) -> tuple[Column, Column]:
    """Each row's bin; and, for a transfer that names both ends, the bin that the grain went to."""
    own, source, target = (label(cells, name) for name in ("bin", "from_bin", "to_bin"))
    if moved.any():
        arrow = re.compile(vocabulary("rows")["bin_arrow"])
        before = own.renamed(lambda text: arrow.split(text, maxsplit=1)[0])
        after = own.renamed(lambda text: "".join(arrow.split(text, maxsplit=1)[1:]))
        own, target = own.where(~moved, before), target.otherwise(after.where(moved, cells.blank))
    own = own.otherwise(cells.said("bin"))
    start, end = source.otherwise(own), target.otherwise(own)
    both = moved & start.filled & end.filled & (source.filled | target.filled)
    single = own.otherwise(source.otherwise(target).where(outward, target.otherwise(source)))
    return start.where(both, single), end.where(both, cells.blank)
