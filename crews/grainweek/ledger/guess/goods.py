"""Which of a table's goods are grain."""

from collections.abc import Iterator

from grainweek.grains import grains_named_in, known_grain
from grainweek.ledger.doubts import choice
from grainweek.ledger.guess.meanings import is_blank, kinds_in
from grainweek.ledger.guess.survey import Clue, Found, Survey, assumed
from grainweek.ledger.guess.words import MOST_ASKED, quoted
from grainweek.ledger.plan import NOT_GRAIN
from grainweek.ledger.values.words import plain, speaks_of, unit_names
from grainweek.locales import vocabulary


def guess_goods(survey: Survey) -> Iterator[Found]:
    """The same scale weighs coal and fertiliser."""
    cells, settings = survey.cells, survey.settings
    column = cells.text("grain")
    named = {*map(settings.grain_key, settings.grains), *settings.grain_aliases.values()}
    keys = {text: settings.grain_key(text[:60]) for text in column.words(survey.live) if not is_blank(text)}
    unknown = [text for text, key in keys.items() if not known_grain(key) and key not in named]
    goods, doubtful = {}, []
    for text in unknown:
        if "opening" in kinds_in(text):  # 上月结转 and 玉米期初 are also typed into this column
            goods[text] = min(grains_named_in(text, settings.grain_aliases), default="")
        elif speaks_of("other_goods", text) or _is_not_weighed(survey, text):
            yield assumed({"goods": {text: NOT_GRAIN}}, "not_grain", word=quoted(text))
        elif speaks_of("products", text) or not speaks_of("crops", text):
            doubtful.append(text)
    yield Clue({"goods": goods})
    of_crops = any(word in survey.header("grain").name for word in vocabulary("headers")["crop_words"])
    tested = cells.numbers("moisture").values > 0
    for text in doubtful[:MOST_ASKED]:
        rows = column.among([text]) & survey.live
        # Under 品种, varieties and codes are grain, unless they alone go untested among known grains.
        if speaks_of("products", text) or not (tested[rows].any() or (of_crops and len(unknown) == len(keys))):
            unlike = speaks_of("products", text) or tested.any()
            choices = [
                choice("grain", "grain", {"goods": {text: text}}),
                choice(NOT_GRAIN, NOT_GRAIN, {"goods": {text: NOT_GRAIN}}),
            ]
            numbers = survey.row_numbers(rows)
            likeliest = NOT_GRAIN if unlike else "grain"
            yield survey.outline.ask(
                f"goods:{text}", choices, likeliest, numbers, word=quoted(text), count=len(numbers)
            )


def _is_not_weighed(survey: Survey, goods: str) -> bool:
    """Grain is not counted by the piece."""
    units = survey.cells.text("unit").words(survey.cells.text("grain").among([goods]))
    return bool(units) and not any(plain(unit) in unit_names() for unit in units) and not speaks_of("crops", goods)
