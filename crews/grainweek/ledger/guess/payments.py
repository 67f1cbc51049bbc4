"""Which lines of a list of payments are money that went to a seller."""

from collections.abc import Iterator

from grainweek.ledger.grid import Mask
from grainweek.ledger.guess.meanings import is_blank
from grainweek.ledger.guess.survey import Clue, Found, Outline, Survey, assumed, shown
from grainweek.ledger.guess.words import MOST_ASKED, ask_about, quoted
from grainweek.ledger.read.paid import part_paid_rows, unpaid_rows
from grainweek.ledger.values.words import denies_payment, plain, row_words, speaks_of


def guess_unpaid(survey: Survey) -> Iterator[Found]:
    cells, rows = survey.cells, survey.sorted_rows.live
    if survey.plan.role != "payments":
        yield from _overruling_statuses(survey)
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


def _overruling_statuses(survey: Survey) -> Iterator[Found]:
    """In a ledger, a status that is not plainly unpaid may still take back a load's day or sum of payment."""
    cells, rows, column = survey.cells, survey.sorted_rows.live, survey.cells.name("paid_status")
    if not column or not ("paid" in cells or "paid_date" in cells):
        return
    if "paid" not in cells and (part_paid_rows(cells) & rows).any():
        yield assumed({}, "part_paid", column=column)
    words = cells.column(column).words(unpaid_rows(cells) & rows)
    if negated := [quoted(word) for word in words if denies_payment(word[:60]) and not speaks_of("unpaid", word[:60])]:
        yield assumed({}, "taken_as_unpaid", column=column, words=tuple(negated[:MOST_ASKED]))


def awaits_payments(outline: Outline) -> bool:
    """Whether a column for payment says of every load that it has none yet. One that says 现金 does not."""
    named = (name for name, header in outline.headers.items() if header.ranks.keys() & {"paid", "paid_date"})
    return any(not outline.samples[name].share(lambda text: not _says_none(text)) for name in named)


def _says_none(text: str) -> bool:
    return is_blank(text) or speaks_of("unpaid", text) or denies_payment(text)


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
