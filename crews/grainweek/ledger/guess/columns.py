"""Which column is which field, judged by its values as well as its name."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np

from grainweek.ledger.guess.arithmetic import settling_columns, weigh_columns
from grainweek.ledger.guess.headers import CHOSEN, DOUBTFUL, field_named
from grainweek.ledger.guess.meanings import flow_of, ownership_of, status_of
from grainweek.ledger.guess.samples import Sample, mean
from grainweek.ledger.guess.survey import Clue, Found, Outline, assumed, shown
from grainweek.ledger.plan import Caption
from grainweek.ledger.values.numbers import ratio, typical
from grainweek.ledger.values.words import plain, row_words
from grainweek.locales import Message, vocabulary

Fields = dict[str, list[str]]

_FURTHEST = 1.8  # between two prices of one load; beyond it, one is freight, or by the jin
_TESTS_IN_PAIRS = ("moisture", "impurity", "test_weight")
# Several columns may share these: IN/OUT beside TICKET TYPE, 扣水 beside 扣杂.
_SEVERAL = ("direction", "status", "ownership", "part_deduction", "note", "ignore")
# These are never taken on their name alone.
_BY_FIT_ALONE = (
    "time", "gross_time", "tare_time", "paid_date", "year", "month", "day", "loads", "share", "share_quantity", "paid",
    "owed",
)  # fmt: skip

# Under a header that is not known, these are still told by their values: else outbound would pass for intake.
_BY_VALUES: dict[str, Callable[[Sample], bool]] = {
    "direction": lambda sample: (
        sample.variety < 12
        and sample.share(lambda text: 1 < len(text.encode()) < 16 and flow_of(text)) > 0.5
        and sample.directions > sample.share(lambda text: text == "IN")  # alone, it is Indiana
    ),
    "unit": lambda sample: (
        sample.variety < 8 and sample.fits("unit") > 0.6 and sample.share(lambda text: text == "T") < 1
    ),
    "grain": lambda sample: sample.variety < 30 and sample.grains > 0.6,
    "status": lambda sample: (
        sample.variety < 8 and sample.share(lambda text: len(text) > 1 and status_of(text) == "void") > 0
    ),
    "ownership": lambda sample: (
        (
            sample.variety < 12
            and sample.share(lambda text: len(text.encode()) > 2 and ownership_of(text) == "stored") > 0
        )
        and sample.fits("ownership") > 0.5
    ),
}


def guess_columns(outline: Outline) -> Iterator[Found]:
    fields = _by_names(outline)
    yield from _by_values(outline, fields)
    spare = spare_columns(outline, fields)
    for code, result in pairwise(spare):
        adjacent = outline.headers[result].place == outline.headers[code].place + 1
        if adjacent and _names_tests(outline.samples[code]) and outline.samples[result].numbers > 0.5:
            fields.setdefault("factor", []).append(code)
            fields.setdefault("factor_result", []).append(result)
    fields, why = weigh_columns(outline, fields, spare_columns(outline, fields))
    for field, name in settling_columns(outline, fields, spare_columns(outline, fields)).items():
        fields[field] = [name]
        yield shown({"columns": {name: field}}, "column", column=name, field=Message(f"ledger.field.{field}"))
    if not fields.keys() & {"net", "tare", "second_weighing"} and "settled" in fields:
        fields["net"] = fields.pop("settled")
    nets = {name: outline.headers[name] for name in fields.get("net", ())}
    if any(header.grain for header in nets.values()) and len(nets) > 1:
        # Each grain's running balance is a closing one, but on a line that is labelled as the opening.
        balances = {name: each for name, each in outline.headers.items() if each.grain and "balance" in each.ranks}
        nets |= {name: replace(header, flow="closing") for name, header in balances.items()}
        fields["net"] = list(nets)
        # One grain's price or test must not be given to the others.
        fields = {own: names for own, names in fields.items() if own == "net" or not outline.headers[names[0]].grain}
    yield Clue({"columns": {name: own for own, names in fields.items() for name in names}}, why)
    if len(nets) > 1:
        says = {
            name: Caption(direction=header.flow or None, grain=header.grain or None) for name, header in nets.items()
        }
        yield shown({"weight_columns": says}, "weight_columns", columns=list(nets))


def spare_columns(outline: Outline, fields: Fields) -> list[str]:
    placed = {name for names in fields.values() for name in names}
    return [name for name, sample in outline.samples.items() if name not in placed and len(sample.cells)]


def _by_names(outline: Outline) -> Fields:
    fields: Fields = {}
    ranks = {name: header.ranks for name, header in outline.headers.items()}
    ranks |= {name: {own: CHOSEN - 1} for name, own in outline.own.columns.items() if name in ranks}
    for field in (*vocabulary("headers")["fields"], "factor", "factor_result", "ignore"):
        named = dict(sorted(((name, own[field]) for name, own in ranks.items() if field in own), key=lambda n: n[1]))
        if named and (taken := _choose(outline, field, named, fields)):
            fields[field] = taken
            ranks = {name: own for name, own in ranks.items() if name not in taken}
    return fields


def _choose(outline: Outline, field: str, named: dict[str, int], fields: Fields) -> list[str]:
    """`named` has each candidate's rank, best first."""
    headers, samples = outline.headers, outline.samples
    if (best := min(named.values())) <= CHOSEN:
        chosen = [name for name, rank in named.items() if rank == best]
        if field not in _SEVERAL:
            return chosen if field in ("net", "factor", "factor_result") else chosen[:1]
    if field == "gross" and "tare" not in fields:
        # With no tare, 总重 and GROSS BUSHELS are the load itself.
        named = {name: rank for name, rank in named.items() if "net" not in headers[name].ranks}
    fitting = [name for name in named if samples[name].fits(field) >= 0.5]
    # Where no column fits, a sure name is still taken, so that its rows are refused one by one and not misread.
    sure = [name for name, rank in named.items() if rank < DOUBTFUL]
    if field == "direction":
        fitting = [name for name in named if samples[name].directions > (0 if name in fitting else 0.2)]
    if field == "ownership":
        return [name for name in named if samples[name].share(flow_of) < 0.5 or samples[name].fits(field) == 1]
    if field in _SEVERAL:
        return [name for name in named if name in fitting or name in sure]
    if field == "net":
        return _choose_net(outline, fitting or sure, fields)
    if field == "price" and len(fitting) > 1 and _stands_in(outline, *fitting[:2]):
        return fitting[:2]
    if field in _BY_FIT_ALONE:
        return fitting[:1]
    return (fitting or [name for name in sure if field != "date" or len(headers[name].ranks) == 1])[:1]


def _stands_in(outline: Outline, final: str, listed: str) -> bool:
    """结算价 may be filled only where it differs from 单价. A blank 单价, though, is a load that has no price yet."""
    headers, finals, lists = outline.headers, outline.samples[final], outline.samples[listed]
    if (finals.values > 0).all() or not re.search(vocabulary("headers")["final_prices"], headers[final].name):
        return False
    level = typical(ratio(lists.values, finals.values))
    if np.isnan(level):  # no row has both
        level = lists.size / finals.size if finals.size > 0 else 1
    return headers[listed].grain == headers[final].grain and 1 / _FURTHEST < level < _FURTHEST


def _choose_net(outline: Outline, names: list[str], fields: Fields) -> list[str]:
    headers = {name: outline.headers[name] for name in names}
    if "tare" in fields and "gross" in fields:
        # Bushels beside a scale's weights are what is paid for. Of the rest, the best agrees with the scale.
        headers = {name: each for name, each in headers.items() if each.unit != "bu" and "gross" not in each.ranks}
        gross, tare = (outline.samples[fields[name][0]].values for name in ("gross", "tare"))
        if agreeing := [
            name for name in headers if mean(np.abs(outline.samples[name].values - (gross - tare)) < 1) > 0.8
        ]:
            return agreeing[:1]
    by_grain = {name: each for name, each in headers.items() if each.grain and "grain" not in fields}
    headers = by_grain if len(by_grain) > 1 else {n: h for n, h in headers.items() if not h.grain} or by_grain
    sorts = {(each.flow, each.grain): name for name, each in reversed(headers.items()) if each.flow or each.grain}
    if len(sorts) > 1 and next(iter(headers)) in sorts.values():
        return sorted(sorts.values(), key=lambda name: headers[name].place)
    return list(headers)[:1]


def _by_values(outline: Outline, fields: Fields) -> Iterator[Clue]:
    """Adds to `fields`."""
    samples = outline.samples
    for field, fits in _BY_VALUES.items():
        spare = [name for name in spare_columns(outline, fields) if samples[name].numbers < 1]
        found = [name for name in spare if (field in _SEVERAL or field not in fields) and fits(samples[name])]
        for name in found if field in _SEVERAL else found[:1]:
            if field != "direction" or (len(found) == 1 and not _has_directions(outline, fields)):
                fields.setdefault(field, []).append(name)
                note = shown if field in ("grain", "unit") else assumed
                yield note({"columns": {name: field}}, "column", column=name, field=Message(f"ledger.field.{field}"))
    for name in spare_columns(outline, fields):
        if flagged := _flagged_field(outline, name, fields):
            fields.setdefault(flagged, []).append(name)
    if not fields.keys() & {"date", "day"}:
        dates = [name for name in date_columns(outline, fields) if not _is_other_date(outline, name)]
        if dates:
            fields["date"] = dates[:1]
            yield assumed(
                {"columns": {dates[0]: "date"}}, "column", column=dates[0], field=Message("ledger.field.date")
            )


def _has_directions(outline: Outline, fields: Fields) -> bool:
    return any(outline.samples[name].share(flow_of) > 0 for name in fields.get("direction", ()))


def _flagged_field(outline: Outline, name: str, fields: Fields) -> str | None:
    """A column of a few short codes, headed like a status or a direction. Each code is then looked up or asked."""
    header, sample, words = outline.headers[name], outline.samples[name], vocabulary("headers")
    if not 1 < sample.variety + (len(sample.cells) < len(sample.values)) < 8:
        return None
    if header.flow and sample.share(lambda text: plain(text) in row_words("yes") | row_words("no")) == 1:
        return "direction" if header.name in words["flow_flags"] else None
    if any(word in header.name for word in words["other_statuses"]):
        return None
    if re.search(words["both_ways"], header.name) and "direction" not in fields:
        return "direction"
    if header.name.endswith(tuple(words["status_endings"])):
        return "status"
    coded = sample.share(lambda text: len(text) < 4 and text.isascii()) == 1 and sample.variety > 1
    said = outline.captions.last("direction") or any(outline.headers[own].flow for own in fields.get("net", ()))
    named = bool(re.fullmatch(words["coded_directions"], header.name))
    named = named or sorted(plain(text) for text in sample.cells.texts.to_pylist()) in words["code_pairs"]
    return "direction" if coded and named and not said and "direction" not in fields else None


def date_columns(outline: Outline, fields: Fields) -> list[str]:
    spare = (*spare_columns(outline, fields), *fields.get("gross_time", ()), *fields.get("tare_time", ()))
    return [name for name in spare if _holds_dates(outline.samples[name])]


def _holds_dates(sample: Sample) -> bool:
    """Serial numbers of days differ from weights by lying close together."""
    serials = 43_000 < sample.size < 50_000 and np.nanmax(sample.values) - np.nanmin(sample.values) < 400
    return sample.written_dates > 0.8 or bool(serials and sample.dates > 0.9 and (sample.values % 10 > 0).any())


def _is_other_date(outline: Outline, name: str) -> bool:
    return any(word in outline.headers[name].name for word in vocabulary("headers")["other_dates"])


def _names_tests(sample: Sample) -> bool:
    """Elevators export tests as pairs of columns, a code such as MO and its result, in each grain's own order."""
    return sample.variety < 12 and sample.share(lambda text: field_named(text) in _TESTS_IN_PAIRS) > 0
