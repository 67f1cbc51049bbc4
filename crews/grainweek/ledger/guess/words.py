"""What each word in a table's cells means. A word that nothing explains is one question, however many rows bear it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from grainweek.ledger.doubts import Doubt, choice
from grainweek.ledger.grid import Mask
from grainweek.ledger.guess.headers import DOUBTFUL
from grainweek.ledger.guess.meanings import (
    RETURN,
    direction_of,
    flag_of,
    flow_of,
    is_blank,
    ownership_of,
    payment_status_of,
    status_of,
)
from grainweek.ledger.guess.samples import mean
from grainweek.ledger.guess.survey import Clue, Found, Survey, assumed
from grainweek.ledger.plan import ANY_WORD
from grainweek.ledger.values.words import denies_payment, plain, row_words
from grainweek.locales import Message, vocabulary
from grainweek.problems import Problem

MOST_ASKED = 8
# A code on this share of the tickets cannot be what voids them.
_USUAL_SHARE = 0.6
_WAYS = ("intake", "outbound", "stored", "transfer_in", "transfer_out", "passing")
_BESIDE_A_WAY = ("normal", "stored", "transfer", "adjustment", "void")


def guess_words(survey: Survey) -> Iterator[Found]:
    readers: dict[str, Callable[[str], str | None]] = {
        "status": payment_status_of if survey.plan.role == "payments" else status_of,
        "void": partial(flag_of, "yes", "no"),
        "valid": partial(flag_of, "no", "yes"),
        "ownership": _ownership,
        "direction": direction_of,
    }
    rows = survey.sorted_rows.live
    for field, read in readers.items():
        for name in survey.plan.names(field):
            own: dict[str, str] = {plain(word): meaning for word, meaning in survey.settings.ticket_words.items()}
            own |= _legend(survey, name, read)
            own |= {plain(word): meaning for word, meaning in survey.outline.own.words.get(name, {}).items()}
            column = survey.cells.column(name)
            counts = column.words(survey.sorted_rows.live)
            words = {
                word: own.get(plain(word)) or _flagged_way(survey, name, word) or read(word[:60]) for word in counts
            }
            if survey.plan.ownership == "stored":  # a row's own word outranks the title
                bought = (word for word in words if words[word] == "intake" and ownership_of(word) == "purchased")
                words |= dict.fromkeys(bought, "purchased")
            yield Clue({"words": {name: {word: own for word, own in words.items() if own not in (None, RETURN)}}})
            unknown = {word: counts[word] for word in column.words(rows) if words[word] in (None, RETURN)}
            if unknown and ANY_WORD not in own and survey.plan.role != "summary":
                yield from _unknown_words(survey, name, unknown, words)
            rows = rows & ~column.among(word for word, meaning in words.items() if meaning == "void")


def _legend(survey: Survey, name: str, read: Callable[[str], str | None]) -> dict[str, str]:
    """A title or a header may explain the codes: 状态：0=有效，9=作废."""
    label = survey.outline.headers[name].name
    clauses = (clause for text in survey.outline.captions.texts("title") for clause in plain(text).split(";"))
    own = [clause for clause in clauses if label and label in clause.replace(" ", "")]
    pairs = re.findall(
        r"(?<![a-z\d])([a-z\d]{1,3}) ?[=:-]? ?([一-鿿]+|(?<=[=: -])[a-z]+)", " ".join([*own, plain(name)])
    )
    return {code: meaning for code, word in pairs if (meaning := read(word)) and meaning != RETURN}


def _ownership(text: str) -> str | None:
    return "normal" if is_blank(text) else ownership_of(text)


def _flagged_way(survey: Survey, name: str, word: str) -> str | None:
    """Under a header such as `in`, true is intake and false is outbound."""
    header = survey.outline.headers[name]
    if survey.plan.columns[name] != "direction" or header.name not in vocabulary("headers")["flow_flags"]:
        return None
    ways = ["intake", "outbound"][:: 1 if header.flow == "intake" else -1]
    return ways[0] if plain(word) in row_words("yes") else ways[1] if plain(word) in row_words("no") else None


def _unknown_words(survey: Survey, name: str, unknown: dict[str, int], words: dict[str, str | None]) -> Iterator[Found]:
    field, header, cells = survey.plan.columns[name], survey.outline.headers[name], survey.cells
    # 摘要 is free text where the weight's column gives the direction, and 性质 need not speak of owners at all.
    free_text = header.ranks.get("direction", 0) >= DOUBTFUL and (
        survey.plan.weight_columns or survey.header("net").flow
    )
    if (
        free_text
        or (field == "ownership" and "stored" not in words.values())
        or (field == "direction" and survey.plan.role in ("lab", "settlement", "payments"))
    ):
        yield Clue({"words": {name: {ANY_WORD: "normal"}}})
        return
    if len(unknown) > MOST_ASKED:
        yield ask_about(survey, "many_words", name, ANY_WORD, ("normal", "passing"), "normal")
        return
    total = survey.sorted_rows.live.sum()
    for word, count in unknown.items():
        rows = cells.column(name).among([word]) & survey.sorted_rows.live
        if words[word] == RETURN:
            yield _returned(survey, name, word, rows)
        elif field == "status" and count < total and _lacks_a_weighing(survey, rows):
            yield Clue({"words": {name: {word: "unfinished"}}})
        elif field == "status" and count >= max(3, _USUAL_SHARE * total) and "normal" not in map(status_of, words):
            yield assumed({"words": {name: {word: "normal"}}}, "usual_code", column=name, word=quoted(word))
        elif survey.plan.role == "payments":
            likeliest = "void" if denies_payment(word[:60]) else "normal"
            yield ask_about(survey, "word", name, word, ("normal", "void"), likeliest, labels="payment")
        elif field == "ownership":
            yield ask_about(survey, "word", name, word, ("purchased", "stored"), "purchased")
        elif field != "direction":
            # With no column for the direction, a code may well be that.
            ways = () if "direction" in cells or survey.plan.role != "tickets" or field != "status" else ("outbound",)
            yield ask_about(survey, "word", name, word, ("normal", "void", "reversal", *ways), "normal")
        elif _way_is_given(survey, name, rows):
            yield ask_about(survey, "word", name, word, _BESIDE_A_WAY, "normal")
        else:
            alone = word == next(iter(words)) and not any(words.values())
            likeliest = survey.plan.direction if survey.plan.direction in _WAYS else "intake"
            yield ask_about(survey, "word", name, word, _WAYS, likeliest if alone else None)


def _lacks_a_weighing(survey: Survey, rows: Mask) -> bool:
    gross, tare, net = (survey.cells.numbers(name).values[rows] > 0 for name in ("gross", "tare", "net"))
    return bool(((gross != tare) & ~net).all())


def _way_is_given(survey: Survey, name: str, rows: Mask) -> bool:
    others = (survey.cells.column(other) for other in survey.plan.names("direction") if other != name)
    worded = any(all(map(flow_of, each.words(rows) or [""])) for each in others)
    return worded or survey.plan.direction_from != "words"


def _returned(survey: Survey, name: str, word: str, rows: Mask) -> Found:
    """Grain that comes in as a return was sold, and grain that goes out as one was bought."""
    others = (survey.cells.column(other) for other in survey.plan.names("direction") if other != name)
    flows = {flow_of(text) for column in others for text in column.words(rows)} - {""}
    ways = {flow_of(text) for text in survey.cells.column(name).words(survey.sorted_rows.live)}
    if mean(survey.cells.numbers("net").values[rows] < 0) > 0.5 and (flows or "outbound" not in ways):
        return Clue({"words": {name: {word: "reversal"}}})
    if len(flows) == 1:
        return Clue({"words": {name: {word: "sale_return" if "intake" in flows else "purchase_return"}}})
    sold = survey.plan.direction == "outbound" or "outbound" in ways
    return ask_about(
        survey, "word", name, word, ("sale_return", "purchase_return"), "sale_return" if sold else "purchase_return"
    )


def ask_about(
    survey: Survey,
    topic: str,
    name: str,
    word: str,
    meanings: tuple[str, ...],
    likeliest: str | None,
    labels: str = "meaning",
) -> Doubt:
    column = survey.cells.column(name)
    numbers = survey.row_numbers(
        survey.sorted_rows.live & (column.filled if word == ANY_WORD else column.among([word]))
    )
    choices = [choice(meaning, f"{labels}.{meaning}", {"words": {name: {word: meaning}}}) for meaning in meanings]
    values: dict[str, Any] = {"column": name, "word": quoted(word), "count": len(numbers)}
    doubt = survey.outline.ask(f"{topic}:{name}:{word}", choices, likeliest, numbers, **values)
    error = Problem("error", Message("ledger.row.unknown_word", **values), replace(doubt.place, row=numbers[0]))
    return doubt if likeliest else replace(doubt, errors=(error,))


def quoted(word: str) -> str:
    """A long text or a long number may be personal."""
    return word if len(word) <= 20 and sum(map(str.isdigit, word)) < 8 else word[:8] + "…"
