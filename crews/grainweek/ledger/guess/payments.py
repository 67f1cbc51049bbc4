"""Which lines of a list of payments are money that went to a seller."""

from collections.abc import Iterator

from grainweek.ledger.grid import Mask
from grainweek.ledger.guess.headers import DOUBTFUL
from grainweek.ledger.guess.survey import Clue, Found, Outline, Survey, assumed, shown
from grainweek.ledger.guess.words import MOST_ASKED, ask_about
from grainweek.ledger.read.paid import part_paid_rows, unpaid_rows
from grainweek.ledger.values.words import plain, row_words, speaks_of


def guess_unpaid(survey: Survey) -> Iterator[Found]:
    cells, rows = survey.cells, survey.sorted_rows.live
    if survey.plan.role != "payments":
        if "paid_date" in cells and "paid" not in cells and (part_paid_rows(cells) & rows).any():
            yield assumed({}, "part_paid", column=cells.name("paid_status"))
        return
    if (unpaid := unpaid_rows(cells) & rows).any():
        name = cells.name("paid_status")
        yield shown({"words": {name: dict.fromkeys(_texts(survey, name, unpaid), "void")}}, "unpaid", column=name)
    for name in (name for name in cells.places if survey.outline.samples[name].variety < 4):
        words = cells.column(name).words(rows)
        incoming = [word for word in words if plain(word) in row_words("money_in")]
        if incoming and any(plain(word) in row_words("money_out") for word in words):
            yield shown({"words": {name: dict.fromkeys(incoming, "void")}}, "unpaid", column=name)
    for name in survey.plan.names("note"):
        yield from _remarks(survey, name)


def awaits_payments(outline: Outline) -> bool:
    """Whether a column that is surely for payment is still empty. One that says 现金 tells no sum and no day."""
    return any(
        header.ranks.get(field, DOUBTFUL) < DOUBTFUL and not len(outline.samples[name].cells)
        for name, header in outline.headers.items()
        for field in ("paid", "paid_date")
    )


def _texts(survey: Survey, name: str, rows: Mask) -> list[str]:
    """The blank too, as where only the paid lines are ticked."""
    column = survey.cells.column(name)
    return [*column.words(rows), *([""] if (rows & ~column.filled).any() else [])]


def _remarks(survey: Survey, name: str) -> Iterator[Found]:
    """转账失败 may tell of this payment, or of the earlier one that it makes good."""
    doubted = [word for word in survey.cells.column(name).words(survey.live) if speaks_of("unpaid", word[:60])]
    meanings = {word: "normal" if speaks_of("paid_again", word[:60]) else "void" for word in doubted}
    yield Clue({"words": {name: meanings}} if meanings else {})
    for word in doubted[:MOST_ASKED]:
        yield ask_about(survey, "word", name, word, ("normal", "void"), meanings[word], labels="payment")
