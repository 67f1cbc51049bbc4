"""What a table is for. Tickets must never be passed over quietly, nor a duty roster raise a question."""

import re
from collections.abc import Iterator
from functools import cache

import numpy as np

from grainweek.lab_tests import LAB_TESTS
from grainweek.ledger.doubts import Choice, Doubt, choice
from grainweek.ledger.grid import first_alike
from grainweek.ledger.guess.arithmetic import differences, figure_columns
from grainweek.ledger.guess.captions import read_caption
from grainweek.ledger.guess.columns import Fields, date_columns, spare_columns
from grainweek.ledger.guess.headers import CHOSEN
from grainweek.ledger.guess.samples import mean
from grainweek.ledger.guess.survey import Clue, Found, Outline, Survey, shown
from grainweek.ledger.plan import Role
from grainweek.ledger.values.words import either, plain, speaks_of
from grainweek.locales import vocabulary

_SCALE = {"gross", "tare", "first_weighing", "second_weighing"}
# Only single tickets have these.
_TICKET_FIELDS = {"number", "vehicle", *_SCALE}
_TESTS = {"factor", "grade", *(test.field for test in LAB_TESTS)}
_COMPANIONS: tuple[Role, ...] = ("payments", "settlement", "lab")
_TOP_ROWS = 200
_MOST_CHOICES = 5


def guess_role(survey: Survey) -> Iterator[Found]:
    outline, fields = survey.outline, fields_of(survey)
    role, why = (outline.own.role, None) if outline.own.role else _role(survey, fields)
    yield shown({"role": role}, f"role.{why}") if why else Clue({"role": role})
    if "payments" in (role, leaning(survey)):
        if "date" not in fields and "paid_date" in fields:
            yield Clue({"columns": {fields["paid_date"][0]: "date"}})
        # Among tickets, 付款状态 says nothing of the load. Here it says whether the money went.
        results = tuple(vocabulary("headers")["result_endings"])
        spare = [*spare_columns(outline, fields), *fields.get("paid_status", ())] if role == "payments" else []
        yield Clue({"columns": {name: "status" for name in spare if outline.headers[name].name.endswith(results)}})
        if role == "payments" and _is_cash(survey):
            paying = {name: outline.headers[name].flow == "outbound" for name in fields["net"]}
            yield Clue({"columns": {name: "paid" if out else "ignore" for name, out in paying.items()}})
    if _opens(survey, fields) or (role == "balances" and _lists_stock(survey, fields)):
        texts = (*outline.captions.texts("title"), survey.header("date").text)
        if not _opens(survey, fields) or any(speaks_of("end_of_day", text) for text in texts):
            yield shown({"balances_at": "end"}, "end_of_day")
    if role == "balances" and _lists_stock(survey, fields):
        yield Clue({"direction": "opening"})
    elif role in ("tickets", "balances"):
        yield from _missing_columns(survey, fields)


def fields_of(survey: Survey) -> Fields:
    return {own: survey.plan.names(own) for own in survey.plan.columns.values()}


def _role(survey: Survey, fields: Fields) -> tuple[Role, str | None]:
    named, dated = leaning(survey), _is_dated(survey, fields)
    if not any(len(sample.cells) for sample in survey.outline.samples.values()):
        return "ignore", "unfilled" if fields.keys() & {"net", "gross"} else "not_tickets"
    if (
        not fields.keys() & {"vehicle", *_SCALE}
        and not _lists_stock(survey, fields)
        and (why := _other_book(survey, fields))
    ):
        return ("payments", "payments") if why == "cash" and "party" in fields else ("ignore", why)
    pays = named == "payments" and fields.keys() & {"amount", "paid"} and not fields.keys() & _SCALE
    # A ledger of loads may well say when each was paid for.
    loads = _is_weighed(survey, fields) and "date" in fields and fields.keys() & {"vehicle", "grain"}
    pays = pays and not (loads and _named_role(survey) is None)
    if pays and (survey.header("paid").ranks or "paid_date" in fields or not _is_weighed(survey, fields)):
        return "payments", "payments"
    if _lists_stock(survey, fields):
        return "balances", "stock_list"
    if named not in _COMPANIONS and _is_summary(survey, fields):
        return "summary", "summary"
    if not (_is_weighed(survey, fields) and dated):
        if companion := _companion(survey, fields, named):
            return companion, companion
        return ("tickets", None) if named != "ignore" and _may_be_tickets(survey, fields) else ("ignore", "not_tickets")
    if ("balance" in fields or len({each.direction for each in survey.plan.weight_columns.values()}) > 1) and not (
        fields.keys() & {*_TICKET_FIELDS, "party"} - ({"number"} if named == "balances" else set())
    ):
        return "balances", "balances"
    return "tickets", None


def _companion(survey: Survey, fields: Fields, named: Role | None) -> Role | None:
    """A table that cannot be tickets as it stands may still speak of them."""
    money, tested = fields.keys() & {"amount", "paid"}, fields.keys() & _TESTS
    if named in _COMPANIONS and (tested if named == "lab" else money or "price" in fields):
        return named
    if _is_weighed(survey, fields) or _weight_candidates(survey.outline, fields):
        return None
    if money and fields.keys() & {"party", "number"}:
        return "settlement" if "grain" in fields or "price" in fields else "payments"
    return "lab" if tested and "number" in fields else None


def leaning(survey: Survey) -> Role | None:
    """The role that a table's name or its headers speak for, whatever its rows may prove."""
    if named := _named_role(survey):
        return named
    on_scale = not _SCALE.isdisjoint(survey.plan.columns.values())
    has_money = "amount" in survey.cells or "paid" in survey.cells
    roles = (role for role in _COMPANIONS if _telling(survey, role) and (role != "payments" or has_money))
    return None if on_scale else next(roles, None)


def leans_by_a_second_date(survey: Survey) -> bool:
    """A ledger of loads may well say when each was tested, settled or paid for."""
    telling = [name for role in _COMPANIONS for name in _telling(survey, role)]
    dates = (survey.outline.samples[name].written_dates > 0.5 and name != survey.cells.name("date") for name in telling)
    return bool(telling) and all(dates) and not _named_role(survey)


def _telling(survey: Survey, role: Role) -> list[str]:
    headers = vocabulary("tables")["headers"][role]
    return [name for name, header in survey.outline.headers.items() if header.name in headers]


def _named_role(survey: Survey) -> Role | None:
    captions = survey.outline.captions
    names = [plain(text) for text in captions.texts("file", "sheet", "title")][:4]
    texts = reversed([*names, *map(plain, captions.texts("heading"))])
    roles = (role for text in texts for role in vocabulary("tables")["names"] if _name_pattern(role).search(text))
    return next(roles, None)


@cache
def _name_pattern(role: str) -> re.Pattern[str]:
    """The word must end the name: 合同台账 is a list of contracts, and 合同粮收购台账 is not."""
    words = vocabulary("tables")
    ending = rf"(?:{either(words['endings'])}|[\d\W_年月日度]|{'|'.join(vocabulary('rows')['months'])}|ober|ember)*$"
    return re.compile(either(words["names"][role]) + ending, re.ASCII)


def _other_book(survey: Survey, fields: Fields) -> str | None:
    """Of a table with no sign of a weighing: why it is no ledger, as a key under `ledger.evidence.role`."""
    words, outline, net = vocabulary("tables"), survey.outline, survey.header("net")
    if net.ranks.get("net") == CHOSEN or "net" in outline.own.columns.values():
        return None
    spare = " ".join(outline.headers[name].name for name in outline.headers if name not in survey.plan.columns)
    of_trade = fields.keys() & {"direction", "number"} or len(fields.get("net", ())) > 1
    if not of_trade and any(
        word in f"{spare} {net.name} {survey.header('date').name}" for word in words["other_books"]
    ):
        return "other_book"
    if not of_trade and "party" not in fields and any(word in spare for word in words["logs"]):
        return "log"
    if "net" not in fields or _opens(survey, fields):
        return None
    if _is_cash(survey) or (not _of_grain(survey) and _of_other_goods(survey, fields)):
        return "cash" if _is_cash(survey) else "other_goods"
    if of_trade or net.flow == "count":
        return None
    # Many a ledger is called 库存. A list of stock has no 入库量, and no 净重 unless it goes by bin.
    weighed = net.flow or (net.name.startswith(tuple(vocabulary("headers")["weighed"])) and "bin" not in fields)
    named = leaning(survey)
    if named == "payments" and not fields.keys() & {"amount", "paid"}:
        return "other_book"
    return (
        "other_book" if named == "ignore" or (named == "balances" and not weighed and "balance" not in fields) else None
    )


def _lists_stock(survey: Survey, fields: Fields) -> bool:
    """What each bin held on one day."""
    if fields.keys() & {*_TICKET_FIELDS, "party", "direction"} or survey.plan.direction or "grain" not in fields:
        return False
    figure = "balance" in fields and "net" not in fields
    figure |= "net" in fields and "bin" in fields and not survey.header("net").flow and leaning(survey) == "balances"
    days = survey.cells.text("date").words(survey.cells.text("grain").filled)
    return figure and (len(days) == 1 or (not days and bool(survey.plan.day)))


def _is_cash(survey: Survey) -> bool:
    net = survey.header("net")
    bare = not net.unit and not survey.outline.captions.last("weight_unit") and not _of_grain(survey)
    return bare and net.name in vocabulary("headers")["cash"] and "bin" not in survey.cells and not survey.plan.bin


def _of_grain(survey: Survey) -> bool:
    captions, samples = survey.outline.captions, survey.outline.samples
    if captions.last("grain") or any(header.grain for header in survey.outline.headers.values()):
        return True
    likely_first = sorted(samples, key=lambda name: name != survey.cells.name("grain"))
    return any(samples[name].grains > 0 for name in likely_first) or any("grain" in each for each in _headings(survey))


def _headings(survey: Survey) -> list[dict[str, str]]:
    cells = survey.cells
    wordy = ~cells.numbers("net").known & ~cells.numbers("gross").known & (cells.grid.cells_filled < 3)
    return [read_caption(cells.grid.text(row), {}) for row in np.flatnonzero(wordy[:_TOP_ROWS])[:20].tolist()]


def _of_other_goods(survey: Survey, fields: Fields) -> bool:
    """A date and a quantity are also what a list of diesel or sacks has."""
    net, outline = survey.header("net"), survey.outline
    if (
        fields.keys() & {"moisture", "bin"}
        or net.unit
        or any(word in net.name for word in vocabulary("headers")["weighty"])
    ):
        return False
    return "unit" not in fields and any("grain" in header.ranks for header in outline.headers.values())


def _opens(survey: Survey, fields: Fields) -> bool:
    said = "opening" in (survey.header("net").flow, survey.plan.direction)
    return said and len(fields.get("net", ())) < 2


def _is_weighed(survey: Survey, fields: Fields) -> bool:
    return "net" in fields or len(fields.keys() & _SCALE) > 1 or ("balance" in fields and _opens(survey, fields))


def _is_dated(survey: Survey, fields: Fields) -> bool:
    stated = bool(fields.keys() & {"date", "day"} or survey.plan.day) or _opens(survey, fields)
    return stated or any("day" in each for each in _headings(survey))


def _is_summary(survey: Survey, fields: Fields) -> bool:
    if fields.keys() & _TICKET_FIELDS or not _is_weighed(survey, fields):
        return False
    cells = survey.cells
    loads = cells.numbers("loads").values[cells.numbers("loads").known]
    # 车次 may also number the loads, 1, 2, 3, and then each row is one.
    if (loads > 1).any() and (len(loads) < 3 or (np.diff(loads) == 1).mean() < 0.6):
        return "balance" not in fields
    names = [*survey.outline.captions.texts("file", "sheet", "title", "heading"), survey.header("net").text]
    if not any(speaks_of("summaries", name) for name in names) or (_is_dated(survey, fields) and "balance" in fields):
        return False
    # Many a list of single loads is also headed 统计表.
    rows = cells.numbers("net").known & cells.text("date").filled
    keys = (cells.text(name).codes for name in ("date", "grain", "bin", "site", "direction"))
    repeats = first_alike(rows, cells.weight_column.codes, *keys) != np.arange(len(cells))
    timed = cells.text("date").matches(r"\d:\d") & ~cells.text("date").matches("00:00:00")
    return bool((repeats | timed).sum() <= 0.2 * rows.sum()) and not ("party" in fields and rows.any())


def _may_be_tickets(survey: Survey, fields: Fields) -> bool:
    """Of a table that lacks a date or a weight."""
    outline = survey.outline
    signs = len(fields.keys() & {*_TICKET_FIELDS, "party", "moisture"})
    dated = _is_dated(survey, fields) or bool(date_columns(outline, fields)) or "paid_date" in fields
    if _is_weighed(survey, fields):
        # A few rows of grain and weight are a summary, and with bins a list of stock.
        return bool(signs or dated or ("grain" in fields and "bin" not in fields and len(survey.cells) > 12))
    candidates = _weight_candidates(outline, fields)
    if not candidates and "gross" not in fields:
        return False
    of_trucks = any(outline.headers[name].unit or _like_truckloads(outline, name) for name in candidates)
    proved = any(differences(outline, candidates, candidates))
    like_tickets = _of_grain(survey) or of_trucks or proved or signs > 1 or bool(fields.keys() & {"number", "gross"})
    return like_tickets and (dated or signs > 1 or proved)


def _like_truckloads(outline: Outline, name: str) -> bool:
    values = outline.samples[name].values
    return 1000 < outline.samples[name].size < 100_000 and mean(values[values > 0] % 100 > 0) > 0.5


def _weight_candidates(outline: Outline, fields: Fields) -> list[str]:
    """The likeliest first."""
    names = figure_columns(outline, spare_columns(outline, fields))
    return sorted(names, key=lambda name: (not outline.headers[name].unit, not _like_truckloads(outline, name)))


def _missing_columns(survey: Survey, fields: Fields) -> Iterator[Found]:
    outline = survey.outline
    if not _is_weighed(survey, fields):
        yield which_weight(survey) or outline.refusal("no_weight_column")
    elif not _is_dated(survey, fields):
        dates = [*date_columns(outline, fields), *fields.get("paid_date", ())][:_MOST_CHOICES]
        choices = [choice(name, "column", {"columns": {name: "date"}}, column=name) for name in dates]
        yield (
            outline.ask("date_column", [*choices, _not_tickets()], None, refusal="no_date_column")
            if dates
            else outline.refusal("no_date_column")
        )


def which_weight(survey: Survey) -> Doubt | None:
    outline, fields = survey.outline, fields_of(survey)
    candidates = _weight_candidates(outline, fields)
    pool = sorted([*candidates, *fields.get("gross", ()), *fields.get("tare", ())], key=list(outline.headers).index)
    # Gross less tare is net, but so is gross less net the tare. Net is nearly always the further right.
    proved = {
        net: {gross: "gross", tare: "tare", net: "net"}
        for gross, tare, net in differences(outline, pool, candidates[::-1])
        if (outline.samples[gross].values >= outline.samples[tare].values).any()
    }
    columns = {name: proved.get(name, {name: "net"}) for name in [*proved, *candidates]}
    sets = {name: {"role": "tickets", "columns": own} for name, own in list(columns.items())[:_MOST_CHOICES]}
    choices = [choice(name, "column", own, column=name) for name, own in sets.items()]
    likeliest = max(proved, key=pool.index) if proved else None
    if (
        len(candidates) == 1
        and outline.headers[candidates[0]].unit
        and "grain" in fields
        and not fields.keys() & _SCALE
    ):
        likeliest = candidates[0]
    return (
        outline.ask("weight_column", [*choices, _not_tickets()], likeliest, refusal="no_weight_column")
        if choices
        else None
    )


def last_resort(survey: Survey) -> Doubt | None:
    """For a table that was set aside, should the folder have nothing better."""
    fields = fields_of(survey)
    if not _is_dated(survey, fields) or survey.outline.own.role or not survey.sorted_rows.live.any():
        return None
    if not _is_weighed(survey, fields):
        return which_weight(survey)
    tickets = choice("tickets", "role.tickets", {"role": "tickets"})
    return survey.outline.ask("only_table", [tickets, _not_tickets()], None, refusal="no_ledger")


def _not_tickets() -> Choice:
    return choice("ignore", "role.ignore", {"role": "ignore"})
