"""Which way the grain went, where no column says it in words."""

import re
from collections import Counter
from collections.abc import Iterator

import numpy as np

from grainweek.ledger.doubts import Choice, choice, key_choices
from grainweek.ledger.grid import Mask
from grainweek.ledger.guess.meanings import direction_of, flow_of
from grainweek.ledger.guess.samples import mean
from grainweek.ledger.guess.survey import Clue, Found, Survey, assumed, shown
from grainweek.ledger.read.kinds import lone_negatives
from grainweek.ledger.read.times import weighing_gaps
from grainweek.ledger.values.words import either, is_chinese, plain, speaks_of
from grainweek.locales import vocabulary

# Further apart than this, a tare is one that was stored on an earlier visit.
_LONGEST_VISIT = 6 * 3600
_MOST_NAMES = 4


def guess_way(survey: Survey) -> Iterator[Found]:
    """From the parties, else from the order of the weighings."""
    cells, plan = survey.cells, survey.plan
    worded = any(survey.outline.samples[name].share(flow_of) > 0.5 for name in plan.names("direction"))
    if plan.weight_columns or survey.outline.own.direction or plan.direction not in (None, "intake", "outbound"):
        return
    if "shipper" in cells and "receiver" in cells and (found := list(_by_parties(survey, worded))):
        yield from found
    elif not worded and "first_weighing" in cells and "second_weighing" in cells:
        yield from _by_weighings(survey)
    elif not worded and "tare_time" in cells and not plan.direction and not _sellers(survey):
        yield from _by_times(survey)


def _by_parties(survey: Survey, worded: bool) -> Iterator[Found]:
    """The depot is the one name that is at either end of nearly every haul."""
    cells, rows = survey.cells, survey.sorted_rows.live & ~survey.cells.numbers("balance").known
    shippers, receivers = cells.text("shipper"), cells.text("receiver")
    rows &= shippers.filled | receivers.filled
    received = receivers.words(rows)
    ends = Counter(received) + Counter(shippers.words(rows))
    known = [plain(name) for name in (survey.settings.name or "", *cells.text("site").words(rows)) if name]
    names = survey.outline.own.depot_names or [
        name
        for name in ends
        if speaks_of("own_depot", name)
        or any(own in plain(name) or plain(name) in own for own in known if len(name) > 1)
    ]
    outsiders = [name for name in ends if speaks_of("outsiders", name)]
    if not names and sum(ends[name] for name in outsiders) >= 0.6 * rows.sum():
        names = [name for name in ends if name not in outsiders]  # Vendors to Silo 1, and Silo 1 to Customers
    ranked = sorted(ends, key=lambda name: (-ends[name], not speaks_of("depots", name), name not in received))
    if not names and ranked and ends[ranked[0]] >= 0.6 * rows.sum():
        names = ranked[:1]
    names = names if survey.outline.own.depot_names else _with_other_spellings(survey, names, ranked, rows)
    if not names:
        # A group's sites each take in their own loads.
        if not worded and (both := [name for name in ranked if name in received and ends[name] > received[name]]):
            sets: list[dict[str, object]] = [
                {"direction_from": "parties", "depot_names": both},
                {"direction_from": "words", "depot_names": []},
            ]
            choices = [
                choice("ours", "our_names", sets[0], names=both[:_MOST_NAMES]),
                choice("none", "all_intake", sets[1]),
            ]
            yield survey.outline.ask("our_names", choices, "ours")
        return
    sent, came = shippers.among(names), receivers.among(names)
    keys = {"direction_from": "parties", "depot_names": names}
    yield (assumed if (sent & rows).any() and not worded else shown)(keys, "by_parties", names=names[:_MOST_NAMES])
    strangers = rows & ~sent & ~came & shippers.filled & receivers.filled
    if not worded and (numbers := survey.row_numbers(strangers)):
        choices = list(key_choices("third_party_rows", "skip", "count"))
        commonest = max((each.words(strangers) for each in (receivers, shippers)), key=lambda own: max(own.values()))
        also = next(iter(commonest))
        choices.append(choice("ours", "our_names", {"depot_names": [*names, also]}, names=[also]))
        yield survey.outline.ask(
            "third_party_rows", choices, "skip", numbers, names=names[:_MOST_NAMES], count=len(numbers)
        )


def _with_other_spellings(survey: Survey, names: list[str], every: list[str], rows: Mask) -> list[str]:
    """金仓粮库 is 金仓粮食储备有限公司, unless the two ever trade with each other."""
    shippers, receivers = survey.cells.text("shipper"), survey.cells.text("receiver")
    partners = {*receivers.words(rows & shippers.among(names)), *shippers.words(rows & receivers.among(names))}
    starts = {_proper_name(name) for name in (*names, survey.settings.name or "")} - {""}
    return [*names, *(name for name in every if name not in {*names, *partners} and _proper_name(name) in starts)]


def _proper_name(name: str) -> str:
    """Its first word, after any county or town."""
    found = re.match(r"(?:[一-鿿]{2,3}?[省市县区旗])*([一-鿿]{2}|[a-z]{2,})", plain(name))
    return found[1] if found else ""


def _by_weighings(survey: Survey) -> Iterator[Found]:
    cells, rows = survey.cells, survey.sorted_rows.live
    first, second = cells.numbers("first_weighing").values, cells.numbers("second_weighing").values
    came_empty = rows & (first > 0) & (first < second)
    if not came_empty.any():
        return
    named_so = "first_weighing" in survey.header("first_weighing").ranks or survey.header("first_weighing").flow
    if survey.plan.direction == "outbound" and came_empty[rows].all():
        return
    if named_so and not survey.plan.direction:
        yield assumed({"direction_from": "weighings"}, "by_weighings")
    else:
        numbers = survey.row_numbers(came_empty)
        likeliest = "none" if survey.plan.direction or _sellers(survey) else "weighings"
        yield survey.outline.ask("came_empty", _ways("weighings"), likeliest, numbers, count=len(numbers))


def _by_times(survey: Survey) -> Iterator[Found]:
    gaps, rows = weighing_gaps(survey.cells), survey.sorted_rows.live
    came_empty = rows & (gaps < 0) & (gaps > -_LONGEST_VISIT)
    if not came_empty.any():
        return
    if mean(np.abs(gaps[rows]) < _LONGEST_VISIT) == 1 and (gaps[rows] > 0).any() and came_empty.sum() > 1:
        yield assumed({"direction_from": "times"}, "by_weighings")
    else:
        numbers = survey.row_numbers(rows & (gaps < 0))
        likeliest = "times" if came_empty.sum() == len(numbers) else "none"
        yield survey.outline.ask("came_empty", _ways("times"), likeliest, numbers, count=len(numbers))


def _ways(source: str) -> list[Choice]:
    return [
        choice(source, "came_to_load", {"direction_from": source}),
        choice("none", "all_alike", {"direction_from": "words"}),
    ]


def _sellers(survey: Survey) -> bool:
    return survey.header("party").name.startswith(tuple(vocabulary("headers")["sellers"]))


def guess_from_hints(survey: Survey) -> Iterator[Found]:
    """Rather than call every unmarked row intake: a remark of just 出库, a number such as CK0012, a header 出库日期."""
    cells, hints = survey.cells, vocabulary("rows")["hints"]
    rows = survey.live & ~survey.kinds.stated
    if not rows.any():
        return
    remarks = cells.text("note")
    if words := remarks.words(rows & remarks.matches(f"^{either(hints['remarks'])}$")):
        keys = {"words": {cells.name("note"): {word: direction_of(word) for word in words}}}
        yield assumed(keys, "kind_from_hint", column=cells.name("note"))
    # In English, Date out is when the truck left.
    headers = [survey.header(name) for name in ("date", "number", "settled", "price", "amount")]
    telling = [header for header in headers if header.flow and is_chinese(header.text)]
    if survey.header("party").name.startswith(tuple(vocabulary("headers")["buyers"])):
        telling.append(survey.header("party"))
    flows = {header.flow or "outbound" for header in telling} | ({"intake"} if _sellers(survey) else set())
    numbers = cells.text("number")
    numbered_out = numbers.matches(hints["outbound_number"]) & rows
    if flows == {"outbound"}:
        yield assumed({"direction": "outbound"}, "kind_from_hint", column=telling[0].text)
    # In a book of purchases where every number starts so, XS is more likely a site.
    elif numbered_out.any() and ("intake" not in flows or not numbered_out[rows].all()):
        prefixes = sorted({number[:2] for number in numbers.words(numbered_out)})
        yield assumed({"outbound_prefixes": prefixes}, "kind_from_hint", column=cells.name("number"))
    elif not flows and "shipper" not in cells and "party" not in cells and len(cells.text("receiver").words(rows)) > 1:
        choices = [choice(way, f"meaning.{way}", {"direction": way}) for way in ("outbound", "intake")]
        yield survey.outline.ask("direction", choices, "outbound")


def guess_signs(survey: Survey) -> Iterator[Found]:
    net, kinds = survey.cells.numbers("net").values, survey.kinds
    if not (net[survey.live] < 0).any():
        return
    lone, unstated = lone_negatives(survey.live, kinds, net), (survey.loads & ~kinds.stated).sum()
    by_sign = max(2, 0.05 * unstated) < lone.sum() < unstated
    if by_sign:
        yield assumed({"direction_from": "sign"}, "negative_is_outbound")
    elif 0.1 * unstated < lone.sum() < unstated and survey.plan.direction_from == "words":
        numbers = survey.row_numbers(lone)
        choices = [
            choice("none", "meaning.reversal", {"direction_from": "words"}),
            choice("sign", "meaning.outbound", {"direction_from": "sign"}),
        ]
        yield survey.outline.ask("negative", choices, "none", numbers, count=len(numbers))
    negative = (
        ["outbound"]
        if survey.outline.own.direction_from == "sign" or (by_sign and not survey.outline.own.sets("direction_from"))
        else []
    )
    for name in ("intake", "outbound", "transfer_out") if not negative else ():
        own = net[survey.live & kinds.are(name) & ~kinds.reversal]
        if (own < 0).sum() * 2 > len(own) and (name != "intake" or (own < 0).sum() > 2):
            negative.append(name)
    yield Clue({"written_negative": negative})
