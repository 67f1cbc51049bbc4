"""What holds for a whole table, or for the rows under a heading or a label that is written once."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from grainweek.ledger.doubts import choice, key_choices
from grainweek.ledger.grid import Mask, last_where
from grainweek.ledger.guess.captions import is_heading, read_caption
from grainweek.ledger.guess.survey import Clue, Found, Survey, assumed, shown
from grainweek.ledger.plan import Caption
from grainweek.ledger.read.filling import later_lines, wordy_rows
from grainweek.ledger.read.kinds import struck_rows, untared_rows
from grainweek.ledger.read.rows import labelled_as
from grainweek.ledger.values.dates import read_moments, readings
from grainweek.locales import Message, vocabulary
from grainweek.problems import Problem

_COLUMN_OF = {"grain": "grain", "direction": "direction", "day": "date"}


def guess_from_titles(survey: Survey) -> Iterator[Found]:
    captions = survey.outline.captions
    for key in ("grain", "direction", "ownership", "bin", "day", "opening_day", "month"):
        said = captions.saying(key)
        by_sheet, by_titles = ([value for source, value in said if source == own] for own in ("sheet", "title"))
        if key in _COLUMN_OF and by_sheet and by_titles and _gist(key, by_sheet[0]) != _gist(key, by_titles[-1]):
            # A sheet is often copied and renamed with its old title left in place.
            said = [each for each in said if each[0] != "title"]
            if _COLUMN_OF[key] not in survey.cells:
                yield Problem("warning", Message("ledger.warning.title_differs"), survey.outline.place)
        if key == "direction":
            yield from _direction(survey, said)
        elif said and key in ("grain", "ownership") and key not in survey.cells:
            yield _stated(key, *said[-1])
        elif said:
            yield Clue({key: said[-1][1]})
    if not captions.saying("grain") and (grain := survey.header("net").grain or survey.settings.default_grain):
        yield Clue({"grain": grain})


def _gist(key: str, value: Any) -> Any:
    return readings(value)[0][2] if key == "day" else value


def _stated(key: str, source: str, value: str) -> Clue:
    if source in ("folder", "file"):
        return assumed({key: value}, f"{key}_from_file_name")
    return shown({key: value}, "stated", key=Message(f"ledger.field.{key}"), source=Message(f"ledger.source.{source}"))


def _direction(survey: Survey, said: Sequence[tuple[str, str]]) -> Iterator[Found]:
    cells, by_header = survey.cells, "" if survey.plan.weight_columns else survey.header("net").flow
    source, way = said[-1] if said else ("", "")
    if source in ("folder", "file") and way != "intake":
        one_day = len(cells.text("date").words(cells.numbers("net").known)) < 2
        worded = any(survey.outline.samples[name].directions > 0.5 for name in survey.plan.names("direction"))
        way = "" if worded or (way == "opening" and not one_day) else way
    # 入库量 on a sheet named 期初 is an opening balance, but 出库量 on a sheet named 入库 is outbound.
    if by_header and way in ("", "intake", "outbound"):
        yield shown({"direction": by_header}, "by_header", column=cells.name("net"))
    elif way == "intake":
        yield shown(
            {"direction": way},
            "stated",
            key=Message("ledger.field.direction"),
            source=Message(f"ledger.source.{source}"),
        )
    elif way:
        yield _stated("direction", source, way)
        # Each of these takes rows out of intake on a word alone, against what the table itself shows.
        sellers = survey.header("party").name.startswith(tuple(vocabulary("headers")["sellers"]))
        titles_differ = len({own for each, own in said if each == "title"}) > 1
        loosely = source in ("folder", "file") and way not in ("outbound", "opening")
        if "direction" not in cells and ((sellers and way != "opening") or titles_differ or loosely):
            choices = [
                choice(own, f"meaning.{own}", {"direction": own}) for own in dict.fromkeys((way, "intake", "outbound"))
            ]
            yield survey.outline.ask("direction", choices, "intake" if sellers else way)


def guess_headings(survey: Survey) -> Iterator[Found]:
    """A title stands just above a repeated header. Between tickets only a heading counts, not 小麦停收."""
    aliases, fates = survey.settings.grain_aliases, survey.sorted_rows
    next_other = last_where(~fates.are("text")[::-1])[::-1]
    titles = fates.are("header")[::-1][next_other]
    headings = {}
    for row, text in wordy_rows(survey.cells, fates):
        said = read_caption(text, aliases)
        wanted = Caption.model_fields if titles[row] or is_heading(text, aliases) else ["weight_unit"]
        if own := {key: value for key, value in said.items() if key in wanted}:
            headings[text] = Caption(**own)
    if headings:
        yield shown({"headings": headings}, "headings", count=len(headings))


def guess_filling(survey: Survey) -> Iterator[Found]:
    cells, live = survey.cells, survey.sorted_rows.live
    later = later_lines(cells, live) if "number" in cells and "date" in cells else cells.nowhere
    if later.any():
        later &= ~labelled_as(cells, "opening") & ~labelled_as(cells, "closing")
    # A row that names its own seller or truck is a load whose number and date were forgotten.
    own = cells.text("party").filled | cells.text("vehicle").filled
    if later.any() and not own[later].any() and (cells.text("grain").filled | cells.text("bin").filled)[later].all():
        yield assumed({"later_lines": True}, "later_lines")
        live = live & ~later
    names = [
        name for name in ("date", "day", "grain", "direction") if name in cells and _written_once(survey, name, live)
    ]
    if "date" in names and survey.plan.role == "payments":
        # A line with no day may just as well be one that is still to pay.
        numbers, others = survey.row_numbers(live & ~cells.text("date").filled), names[1:]
        choices = [
            choice(key, f"blank_day.{key}", {"fill_down": own}) for key, own in (("unpaid", others), ("above", names))
        ]
        yield survey.outline.ask("blank_day", choices, "unpaid", numbers, column=cells.name("date"), count=len(numbers))
        return
    for name in names:
        yield assumed({"fill_down": names}, "filled_down", column=cells.name(name))


def _written_once(survey: Survey, name: str, live: Mask) -> bool:
    """Whether a value is written only where it changes, as it is when merged cells are saved as CSV."""
    cells, column = survey.cells, survey.cells.text(name)
    if (live & ~column.filled).sum() < 2:
        return False
    rows = live & ~labelled_as(cells, "opening") & ~labelled_as(cells, "closing")
    rows &= np.diff(cells.grid.rows, prepend=0) > 0
    filled = column.filled[rows]
    if (~filled).sum() < max(2, 0.3 * len(filled)) or not filled[0]:
        return False
    codes = column.codes[rows]
    repeats = filled[1:] & filled[:-1] & (codes[1:] == codes[:-1])
    timed = name == "date" and np.nan_to_num(read_moments(column.take(rows)).seconds).any()
    return not timed and bool(repeats.sum() <= 0.1 * filled.sum())


def doubt_marked_rows(survey: Survey) -> Iterator[Found]:
    cells, live = survey.cells, survey.live
    marked = {"struck_rows": struck_rows(cells) & live}
    # Where most rows have no tare, the depot does not write it down.
    if (cells.numbers("tare").values[survey.loads] > 0).sum() > 0.6 * survey.loads.sum():
        marked["untared_rows"] = untared_rows(cells) & survey.loads
    for key, rows in marked.items():
        if numbers := survey.row_numbers(rows):
            yield survey.outline.ask(key, key_choices(key, "skip", "count"), "skip", numbers, count=len(numbers))
