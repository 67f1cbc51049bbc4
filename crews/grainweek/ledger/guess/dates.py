"""How a table's dates are written: the order of day and month, a missing year, and the time zone."""

from collections.abc import Iterator, Sequence
from zoneinfo import ZoneInfo

import numpy as np

from grainweek.ledger.doubts import choice, key_choices
from grainweek.ledger.grid import Column, Ints
from grainweek.ledger.guess.captions import read_caption
from grainweek.ledger.guess.survey import Clue, Found, Survey, assumed, shown
from grainweek.ledger.guess.unit_evidence import is_american
from grainweek.ledger.read.times import at_the_depot, day_parts, day_texts, in_each_order, new_years, own_dates
from grainweek.ledger.values.dates import ORDERS, read_moments, readings
from grainweek.locales import Message, vocabulary

_AMERICAN_ZONES = ("America/Chicago", "America/Denver", "America/New_York")
_OTHER_ZONES = ("Australia/Sydney", "Australia/Perth", "America/Regina", "Asia/Shanghai")


def _days(survey: Survey) -> Column:
    return day_texts(survey.cells, survey.live, survey.kinds.are("opening"))


def guess_date_order(survey: Survey) -> Iterator[Found]:
    days, outline = _days(survey), survey.outline
    if survey.cells.grid.typed and (days.matches(r"^\d\d?\.[123]$") & survey.live).any():
        yield Clue({"tenths_in_order": True})
    by_order = in_each_order(days)
    tickets = np.bincount(days.codes[survey.live], minlength=len(by_order))
    open_texts = (tickets > 0) & (by_order != by_order[:, :1]).any(axis=(1, 2))
    if not open_texts.any():
        return
    found = _settle_order(survey, by_order[open_texts], tickets[open_texts])
    order = found.keys["date_order"] if isinstance(found, Clue) else outline.own.date_order
    if order and order != "ymd" and _half_converted(by_order[tickets > 0], ORDERS.index(order)):
        yield outline.refusal("mixed_date_order")
    else:
        yield found


def _settle_order(survey: Survey, by_order: Ints, rows: Ints) -> Found:
    """`by_order` has each distinct text's day in each order, and `rows` how many tickets bear that text."""
    outline, valid = survey.outline, by_order[:, :, 2] > 0
    read = dict(zip(ORDERS, (rows @ valid).tolist(), strict=True))
    most = max(read.values())
    if setting := outline.own.date_order or next(
        (each for each in (survey.settings.date_order,) if each and read[each] >= 0.9 * most), None
    ):
        return Clue({"date_order": setting})
    orders = _plausible([order for order in ORDERS if read[order] >= 0.9 * most], by_order, survey)
    best = max(orders, key=read.__getitem__)
    day_first, month_first = rows @ (valid[:, 1] & ~valid[:, 2]), rows @ (valid[:, 2] & ~valid[:, 1])
    if best != "ymd" and min(day_first, month_first) * 4 > max(day_first, month_first):
        return outline.refusal("mixed_date_order")
    tied = [order for order in orders if read[order] == read[best]]
    if all(np.array_equal(by_order[:, ORDERS.index(order)], by_order[:, ORDERS.index(best)]) for order in tied):
        return shown({"date_order": best}, "date_order") if len(tied) == 1 else Clue({"date_order": best})
    if outline.language == "zh" and "ymd" in tied:
        return assumed({"date_order": "ymd"}, "year_first") if by_order[:, 0, 0].any() else Clue({"date_order": "ymd"})
    if outline.neighbours.get("date_order") in tied:
        return Clue({"date_order": outline.neighbours["date_order"]}, Message("ledger.evidence.other_sheets"))
    if survey.plan.weight_unit in ("lb", "bu", "short_ton") and "mdy" in tied:
        return assumed({"date_order": "mdy"}, "month_first")
    example = next(iter(survey.cells.text("date").words(survey.live)), "")[:20]
    return outline.ask("date_order", key_choices("date_order", *tied), None, refusal="date_order", example=example)


def _half_converted(by_order: Ints, order: int) -> bool:
    """Excel, set to the other order, makes 05/10 the 10th of May, and leaves as text the days past the 12th."""
    by_order = by_order[by_order[:, order, 0] > 0]
    converted = (by_order == by_order[:, :1]).all(axis=(1, 2))
    year, month, day = by_order[:, order].T
    if not (converted & (day != month)).any() or converted.all() or ((day <= 12) != converted).any():
        return False
    as_read = year * 372 + month * 31 + day
    swapped = np.where(converted, year * 372 + day * 31 + month, as_read)
    return bool(np.ptp(swapped) <= np.ptp(as_read))


def _plausible(orders: Sequence[str], by_order: Ints, survey: Survey) -> Sequence[str]:
    """Read the wrong way round, the days of 26-10-05 and 26-10-18 become years."""
    spans = {order: np.count_nonzero(np.unique(by_order[:, ORDERS.index(order), 0])) for order in orders}
    kept = [order for order in orders if spans[order] <= min(spans.values()) + 1]
    return [order for order in kept if order != "ymd" or survey.outline.language == "zh"] or kept


def guess_year(survey: Survey) -> Iterator[Found]:
    outline, live = survey.outline, survey.live
    year, month, _ = day_parts(survey.cells, _days(survey))
    missing = live & (year == 0) & (month > 0)
    if not missing.any() or (live & (year > 0)).any():
        return
    # A ruled ledger has its year in the header, over 月 and 日.
    in_header = read_caption(f"{survey.header('month').text} {survey.header('date').text}", {}).get("year")
    stated = in_header or outline.captions.last("year")
    turned = int(new_years(month, missing, np.zeros_like(year))[missing].max())
    last_month = int(month[missing][-1])
    printed = max(readings(outline.captions.last("printed") or ""))
    if stated:
        yield shown({"year": stated}, "stated", key=Message("ledger.field.year"), source=Message("ledger.source.title"))
    elif survey.cells.said("year").filled[missing].all() or survey.kinds.are("opening")[missing].all():
        return
    elif printed[0]:
        yield Clue({"year": printed[0] - (last_month > printed[1]) - turned})
    elif survey.settings.year:
        yield Clue({"year": survey.settings.year})
    elif "year" in outline.neighbours:
        yield assumed({"year": outline.neighbours["year"]}, "year", year=outline.neighbours["year"])
    else:
        today = survey.settings.today()
        latest = today.year - (last_month > today.month) - turned
        choices = [choice(str(each), "year", {"year": each}, year=each) for each in (latest, latest - 1, latest + 1)]
        yield outline.ask("year", choices, str(latest))


def guess_zone(survey: Survey) -> Iterator[Found]:
    cells, outline = survey.cells, survey.outline
    headers = f"{survey.header('date').text} {survey.header('time').text}".lower()
    utc = outline.own.utc or any(word in headers for word in vocabulary("headers")["utc"])
    moments = read_moments(cells.text("date"), cells.grid.from_1904)
    if not utc and np.isnan(moments.offsets[survey.live]).all():
        return
    if survey.settings.timezone:
        yield shown({"utc": utc, "timezone": survey.settings.timezone}, "zone", zone=str(survey.settings.timezone))
    elif not utc and not (moments.offsets[survey.live] == 0).all():
        return  # such as +08:00: the depot's own time
    elif outline.language == "zh":
        yield assumed({"utc": utc, "timezone": ZoneInfo("Asia/Shanghai")}, "zone", zone="Asia/Shanghai")
    else:
        yield Clue({"utc": utc})
        zones = ("UTC", *(_AMERICAN_ZONES if is_american(survey) else _OTHER_ZONES))
        plans = (survey.plan.under({"utc": utc, "timezone": ZoneInfo(zone)}) for zone in zones)
        days = [at_the_depot(cells.under(plan), own_dates(cells, "date")).astype("datetime64[D]") for plan in plans]
        # A day more or less matters to a report where it crosses into another week or month.
        periods = [
            np.stack([(own.view(np.int64) + 3) // 7, own.astype("datetime64[M]").view(np.int64)]) for own in days
        ]
        moved = np.any([(own != periods[0]).any(axis=0) for own in periods], axis=0) & survey.live
        if moved.any():
            choices = [choice(zone, "zone", {"timezone": zone}, zone=zone) for zone in zones]
            yield outline.ask("zone", choices, "UTC", survey.row_numbers(moved))
        elif not outline.own.timezone and np.nan_to_num(moments.seconds).any():
            yield assumed({}, "utc_as_written")
