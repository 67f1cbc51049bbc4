"""Which column is which field, judged by its values as well as its name."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

import numpy as np

from grainweek.grains import known_grain
from grainweek.ledger.grid import Column, Grid, Mask
from grainweek.ledger.sheet.headers import BY_VALUES, CHOSEN, DOUBTFUL, WEIGHTS, Header, field_named
from grainweek.ledger.values.dates import is_day, read_clocks, read_moments
from grainweek.ledger.values.numbers import read_numbers
from grainweek.ledger.values.words import flow_of, kind_of, plain, status_of, unit_names
from grainweek.locales import vocabulary
from grainweek.settings import Settings

Fields = Mapping[str, Sequence[Header]]

FACTORS = ("moisture", "impurity", "test_weight")
_SAMPLE = 300
_FIGURES = (
    *WEIGHTS,
    "price",
    "amount",
    "moisture",
    "impurity",
    "test_weight",
    "husked",
    "sound",
    "share",
    "loads",
    "year",
    "month",
    "day",
)
# Several columns may share these: IN/OUT beside TICKET TYPE, 扣水 beside 扣杂.
_SEVERAL = ("direction", "status", "part_deduction", "note", "ignore")


class Sample:
    """Some filled cells from all over a column, and the share of them that are of each sort."""

    def __init__(self, column: Column, rows: Mask, settings: Settings) -> None:
        filled = np.flatnonzero(column.filled & rows)
        cells = column.take(filled[:: len(filled) // _SAMPLE + 1])
        self.cells = cells.take(~cells.map(vocabulary("rows")["ditto"].__contains__, bool))
        self.settings = settings

    def share(self, holds: Callable[[str], object]) -> float:
        return _mean(self.cells.map(lambda text: bool(holds(text)), bool))

    @cached_property
    def numbers(self) -> float:
        numbers = read_numbers(self.cells)
        given = ~numbers.marked("blank") & ~self.cells.matches("^#")
        return _mean(numbers.known[given]) if given.any() else float(len(self.cells) > 0)

    @cached_property
    def dates(self) -> float:
        return _mean(read_moments(self.cells).days.map(is_day, bool))

    @cached_property
    def written_dates(self) -> float:
        """Dates that cannot be weights, as a bare serial number can."""
        return _mean(read_moments(self.cells).days.map(is_day, bool) & ~read_numbers(self.cells).known)

    @cached_property
    def grains(self) -> float:
        return self.share(lambda text: known_grain(self.settings.grain_key(text[:40])))

    @cached_property
    def directions(self) -> float:
        """TRUCK and REGULAR are known words, but they are no directions."""
        return self.share(lambda text: kind_of(text[:40]) not in ("", "normal", "unknown"))

    def fits(self, field: str) -> float:
        own_words = {plain(word) for word in self.settings.ticket_words}
        tests: dict[str, Callable[[], float]] = {
            "date": lambda: self.dates,
            "time": lambda: _mean(~np.isnan(read_clocks(self.cells))),
            "grain": lambda: self.grains,
            "direction": lambda: self.share(lambda text: kind_of(text) != "unknown" or plain(text) in own_words),
            "status": lambda: self.share(lambda text: status_of(text) != "unknown" or plain(text) in own_words),
            "unit": lambda: self.share(lambda text: plain(text) in unit_names()),
            "number": lambda: (
                self.share(lambda text: any(map(str.isdigit, text))) * (len(self.cells.texts) > len(self.cells) / 6)
            ),
            **dict.fromkeys(_FIGURES, lambda: self.numbers),
        }
        return tests[field]() if field in tests else float(len(self.cells) > 0)


# Under a header that is not known, these are still told by their values: else outbound would pass for intake.
_BY_VALUES: dict[str, Callable[[Sample], bool]] = {
    "direction": lambda sample: (
        len(sample.cells.texts) < 12
        and sample.share(lambda text: 1 < len(text.encode()) < 16 and flow_of(text)) > 0.5
        and sample.directions > sample.share(lambda text: text == "IN")  # alone, it is Indiana
    ),
    "grain": lambda sample: len(sample.cells.texts) < 30 and sample.grains > 0.8,
    "status": lambda sample: (
        len(sample.cells.texts) < 12
        and sample.fits("status") == 1
        and 0 < sample.share(lambda text: len(text) > 1 and status_of(text) == "void") < 0.5
    ),
}


def _mean(mask: Mask) -> float:
    return float(mask.mean()) if len(mask) else 0.0


def choose_columns(headers: Sequence[Header], samples: Mapping[int, Sample], body: Grid) -> dict[str, list[Header]]:
    fields: dict[str, list[Header]] = {}
    free = list(headers)
    for field in (*vocabulary("headers")["fields"], "ignore"):
        named = sorted((header for header in free if field in header.ranks), key=lambda header: header.ranks[field])
        if taken := _choose(field, named, samples, fields, body):
            fields[field] = taken
            free = [header for header in free if header not in taken]
    for field, fits in _BY_VALUES.items():
        found = [header for header in free if field not in fields and fits(samples[header.place])]
        if len(found) == 1:
            fields[field] = [replace(found[0], ranks={field: BY_VALUES})]
            free.remove(found[0])
    if "net" in fields and not fields.keys() & {"date", "day"}:
        dates = [header for header in free if _names_a_date(header) and samples[header.place].written_dates > 0.8]
        if len(dates) == 1:
            fields["date"] = [replace(dates[0], ranks={"date": BY_VALUES})]
    for name, result in pairwise(free):
        if result.place == name.place + 1 and _names_tests(samples[name.place]) and samples[result.place].numbers > 0.5:
            fields.setdefault("factor", []).append(name)
            fields.setdefault("factor_result", []).append(result)
    if "net" not in fields and "tare" not in fields and "settled" in fields:
        fields["net"] = fields.pop("settled")
    return fields


def _names_a_date(header: Header) -> bool:
    words = vocabulary("headers")
    return header.name.endswith(tuple(words["date_endings"])) and not any(
        word in header.name for word in words["other_dates"]
    )


def _names_tests(sample: Sample) -> bool:
    """Elevators export tests as pairs of columns, a code such as MO and its result, in each grain's own order."""
    return len(sample.cells.texts) < 12 and sample.share(lambda text: field_named(text) in FACTORS) > 0


def _choose(field: str, named: list[Header], samples: Mapping[int, Sample], fields: Fields, body: Grid) -> list[Header]:
    if chosen := [header for header in named if header.ranks[field] == CHOSEN]:
        return chosen if field in (*_SEVERAL, "net") else chosen[:1]
    if field == "gross" and "tare" not in fields:
        # With no tare, 总重 and GROSS BUSHELS are the load itself.
        named = [header for header in named if "net" not in header.ranks]
    fitting = [header for header in named if samples[header.place].fits(field) >= 0.5]
    # Where no column fits, a sure name is still taken, so that its rows are refused one by one and not misread.
    sure = [header for header in named if header.ranks[field] < DOUBTFUL]
    if field in _SEVERAL:
        if field == "direction":
            fitting = [each for each in named if samples[each.place].directions > (0 if each in fitting else 0.2)]
        return [header for header in named if header in fitting or header in sure]
    if field == "net":
        return _choose_net(fitting or sure, fields, body)
    if field in ("time", "year", "month", "day", "loads", "share"):
        return fitting[:1]
    return (fitting or [header for header in sure if field != "date" or len(header.ranks) == 1])[:1]


def _choose_net(named: list[Header], fields: Fields, body: Grid) -> list[Header]:
    if "tare" in fields and "gross" in fields:
        # Bushels beside a scale's weights are what is paid for. Of the rest, the best agrees with the scale.
        named = [header for header in named if header.unit != "bu" and "gross" not in header.ranks]
        if len(named) > 1:
            gross, tare = (read_numbers(body.columns[fields[name][0].place]).values for name in ("gross", "tare"))
            agreeing = [
                header for header in named
                if _mean(np.abs(read_numbers(body.columns[header.place]).values - (gross - tare)) < 1) > 0.8
            ]  # fmt: skip
            if agreeing:
                return agreeing[:1]
    flows = {header.flow: header for header in reversed(named) if header.flow}
    if named and named[0].flow and len(flows) > 1:
        return sorted(flows.values(), key=lambda header: header.place)
    return named[:1]
