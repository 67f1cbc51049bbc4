"""Words that speak of a row wherever they stand, and not only in a column kept for them."""

from collections.abc import Iterator

import numpy as np

from grainweek.ledger.grid import Mask
from grainweek.ledger.guess.meanings import RETURN, direction_of, flag_of
from grainweek.ledger.guess.survey import Clue, Found, Survey, assumed
from grainweek.ledger.guess.words import MOST_ASKED, ask_about
from grainweek.ledger.values.dates import is_day, read_moments
from grainweek.ledger.values.words import NO_LETTER, either, row_pattern
from grainweek.locales import vocabulary

_OF_REMARKS = ("sale_return", "purchase_return", "transfer", "transfer_in", "transfer_out")


def guess_marks(survey: Survey) -> Iterator[Found]:
    cells, rows = survey.cells, survey.sorted_rows.live
    alone = either(vocabulary("rows")["void_anywhere"])
    for name in cells.places:
        field, column = survey.plan.columns.get(name), cells.column(name)
        if field in ("ignore", "void", "valid", "status", "direction"):
            continue
        pattern = alone if field in ("number", "net", "grain") else rf"^{NO_LETTER}*{alone}[ .!。）)]*$"
        found = column.matches(rf"{pattern}|^{alone} ?[(（,，:：;；-]|[,，]{alone}$" if field == "note" else pattern)
        found = found | _explains_voiding(survey) if field == "void_detail" else found
        if (rows & found).any():
            yield Clue({"words": {name: dict.fromkeys(column.words(rows & found), "void")}})
        if field == "note" or (field is None and survey.outline.samples[name].variety < 12):
            yield from _remarks(survey, name, rows & ~found)


def _explains_voiding(survey: Survey) -> Mask:
    """A day or a reason. On good tickets the column may hold a stand-in: 无, 00/00/0000, Jan 1 1900 12:00AM."""
    detail = survey.cells.text("void_detail")
    worded = detail.matches("^[a-z一-鿿]") & ~detail.matches(r"\d:\d\d")
    reason = worded & detail.map(lambda text: flag_of("yes", "no", text) != "normal", bool)
    return np.asarray(reason | read_moments(detail).days.map(is_day, bool))


def _remarks(survey: Survey, name: str, rows: Mask) -> Iterator[Found]:
    """Free text is heeded where it is plain, and asked about where it may take a load out of intake."""
    column, kinds = survey.cells.column(name), vocabulary("rows")["kinds"]
    is_note = survey.plan.columns.get(name) == "note"
    passing = rows & column.matches(either(kinds["passing"]))
    stored = rows & column.matches(row_pattern("stored_remarks")) & ~column.matches(row_pattern("changes_owner"))
    words = dict.fromkeys(column.words(stored), "stored") | dict.fromkeys(column.words(passing), "passing")
    if words:
        yield assumed({"words": {name: words}}, "remarks", column=name)
    if not is_note or survey.plan.role != "tickets":
        return
    rest = rows & ~passing & ~stored & ~column.matches(either([*kinds["opening"], *kinds["closing"]]))
    rest &= ~column.matches(f"^{either(vocabulary('rows')['hints']['remarks'])}$")
    against = rest & column.matches(row_pattern("against")) & ~column.matches(row_pattern("reissued"))
    moves = either([*kinds["transfer"], *kinds["transfer_in"], *kinds["transfer_out"], *vocabulary("rows")["returns"]])
    moved = rest & column.matches(moves) & ("direction" not in survey.cells)
    for word in list(column.words(against | moved))[:MOST_ASKED]:
        said = direction_of(word[:60]) if column.among([word])[moved].any() else None
        others = ("sale_return", "purchase_return") if said == RETURN else (said,) if said else ()
        meanings = tuple(dict.fromkeys(("normal", *(each for each in others if each in _OF_REMARKS), "void")))
        yield ask_about(survey, "remark", name, word, meanings, "normal")
