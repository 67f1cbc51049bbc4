"""One table of a sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from grainweek.ledger.grid import Grid, Mask


@dataclass(frozen=True)
class Block:
    """`body` has the table's titles and footers too, but not the first appearance of its header.

    `places` gives each column's place by its name: its header, numbered if it stands twice, or else its letter.
    """

    body: Grid
    places: Mapping[str, int]
    layout: tuple[str, ...]  # the headers, by which next week's export is known again
    header_row: int
    repeated: Mask  # the header again, as on each printed page
    titles: Sequence[str] = ()  # for a later table, those at the top of the sheet
