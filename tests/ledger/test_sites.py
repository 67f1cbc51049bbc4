"""A group's sites, and the versions of a ticket in exports that overlap."""

from pathlib import Path

import pytest

from grainweek.wording import Wording
from tests.ledger.books import answered, asked, column, counts, read, warnings, whole, xlsx

DATA = Path("data")
HEADER = "磅单号|日期|售粮人|车号|毛重(kg)|皮重(kg)|净重(kg)"


def book(name, *loads, title=""):
    """Each load is its number, its day in October and its net weight."""
    lines = (
        f"{number}|2026-10-{day}|户{number}|车{tare}|{net + tare}|{tare}|{net}" for number, day, net, tare in loads
    )
    return xlsx("\n".join([*[title] * bool(title), HEADER, *lines]), f"data/{name}.xlsx")


EAST = [("A1", 12, 17000, 9000), ("A2", 13, 9000, 5000)]
WEST = [("A1", 12, 11000, 7000), ("A2", 13, 12000, 6000)]


@pytest.mark.parametrize(
    ("names", "titles", "sites"),
    [
        (("东库/台账", "西库/台账"), ("丰禾粮库入库台账",) * 2, ("东库", "西库")),
        (("城关/10月", "李家屯/10月"), ("", ""), ("城关", "李家屯")),
        (("2026年东库玉米入库", "河口收购站10月"), ("", ""), ("东库", "河口收购站")),
        (("a", "b"), ("库点：一分库", "库点：二分库"), ("一分库", "二分库")),
        (("a", "b"), ("涡北粮油公司中心库入库登记簿", "涡北粮油公司河口粮站入库登记簿"), ("中心库", "河口粮站")),
        (("Oakdale tickets", "Prairie Hill tickets"), ("", ""), ("Oakdale", "Prairie Hill")),
    ],
)
def test_sites_that_use_the_same_numbers_are_kept_apart(names, titles, sites):
    for name, title, loads in zip(names, titles, (EAST, WEST), strict=True):
        book(name, *loads, title=title)
    ledger = whole(DATA)
    assert ledger.tickets.groupby("site")["net_kg"].sum().to_dict() == dict(zip(sites, (26000, 23000), strict=True))
    assert ledger.problems == ()


@pytest.mark.parametrize(
    "names", [("2026年9月/台账", "2026年10月/台账"), ("老张/台账", "小李/台账"), ("备份/a", "磅房/a")]
)
def test_folders_that_follow_each_other_or_hold_copies_are_no_sites(names):
    book(names[0], *EAST)
    book(names[1], ("A3", 20, 8000, 4000))
    assert set(column(whole(DATA), "site")) == {""}
    book(names[1], *EAST)
    assert (set(column(whole(DATA), "site")), counts(whole(DATA))) == ({""}, (2, 2, 0))


@pytest.mark.parametrize(("answer", "loads"), [("site", 4), ("copy", 2)])
def test_equal_loads_with_no_numbers_in_two_folders_are_asked_about(answer, loads):
    for name in ("河东", "河西"):
        xlsx("日期|净重(kg)\n2026-10-12|20000\n2026-10-13|20000", f"data/{name}/收购.xlsx")
    assert asked(read(DATA)) == [("site_or_copy", "site")]
    assert len(answered(DATA, answer).tickets) == loads


def hauls(sent_to, came_from):
    header = "日期|业务类型|往来单位|车号|净重(kg)\n"
    xlsx(f"{header}2026-10-12|入库|甲|A|9000\n2026-10-13|出库|{sent_to}|B|30000", "data/河口收购站.xlsx")
    xlsx(f"{header}2026-10-13|入库|{came_from}|B|29960\n2026-10-13|入库|河口村|C|8000", "data/中心库.xlsx")


@pytest.mark.parametrize("names", [("调往中心库", "河口收购站调入"), ("中心库", "运输队")])
def test_a_haul_between_sites_is_a_transfer(names):
    hauls(*names)
    assert column(whole(DATA), "kind") == ["transfer_in", "intake", "intake", "transfer_out"]


def test_a_haul_that_only_the_truck_and_its_weight_show_is_asked_about():
    hauls("运输队", "运输队")
    assert asked(read(DATA)) == [("hauls", "transfer")]
    assert column(answered(DATA, "trade"), "kind") == ["intake", "intake", "intake", "outbound"]


MENDED = ("A2", 13, 9600, 5000)


@pytest.mark.parametrize(
    ("earlier", "later", "more"),
    [("导出20261015", "导出20261019", []), ("z", "a", [("A3", 14, 8000, 4000)]), ("台账", "台账(更正)", [])],
    ids=["by the date in its name", "by its last ticket", "by a word in its name"],
)
def test_a_later_export_corrects_the_earlier_and_that_is_told(earlier, later, more):
    book(earlier, *EAST)
    book(later, EAST[0], MENDED, *more)
    ledger = whole(DATA)
    assert sorted(column(ledger, "net_kg")) == sorted([17000, 9600, *[8000] * len(more)])
    (correction,) = ledger.corrections
    assert all(each in Wording("en").text(correction) for each in (later, "9,600", "9,000"))


@pytest.mark.parametrize(("answer", "nets"), [("older", [9600]), ("newer", [9000]), ("separate", [9000, 9600])])
def test_where_it_is_unclear_which_export_is_later_that_is_asked(answer, nets):
    book("a", *EAST)
    book("b", EAST[0], MENDED)
    assert [choice.effect_kg for choice in read(DATA).doubts[0].choices] == [0, -600, 9000]
    assert sorted(column(answered(DATA, answer), "net_kg")) == [*nets, 17000]


def test_a_corrected_date_and_a_row_that_could_not_be_read_count_once():
    xlsx(f"{HEADER}\nA1|2026-10-21|户A1|车9000|26000|9000|17000\nA2|2026-10-13|户A2|车5000|||?", "data/导出1022.xlsx")
    book("导出1025", *EAST, ("A9", 24, 8000, 4000))
    assert [time.day for time in column(whole(DATA), "time")] == [12, 13, 24]


def test_exports_with_no_numbers_are_corrected_by_seller_and_day():
    def export(name, *nets):
        lines = (f"2026-10-{12 + at // 2}|户{at}|{net}" for at, net in enumerate(nets))
        xlsx("\n".join(["日期|售粮人|净重(kg)", *lines]), f"data/{name}.xlsx")

    export("a", 900, 800, 700, 600)
    export("b", 900, 800, 700, 650, 500)
    assert (column(whole(DATA), "net_kg"), warnings(whole(DATA))) == ([900, 800, 700, 650, 500], ["replaced"])


def test_a_ticket_in_two_versions_is_missing_from_neither_file():
    loads = [(f"A{at}", 12 + at, 9000 + at, 5000) for at in range(5)]
    book("台账", *loads)
    book("台账(1)", ("A0", 12, 9500, 5000), *loads[1:])
    assert asked(read(DATA)) == [("versions", "older")]


def test_a_ticket_that_a_later_export_lacks_is_asked_about():
    loads = [(f"A{at}", 12 + at, 9000 + at, 5000) for at in range(5)]
    book("导出1015", *loads[:4])
    book("导出1019", *loads[:2], *loads[3:])
    assert asked(read(DATA)) == [("dropped_rows", "count")]
    assert "A2" not in column(answered(DATA, "skip"), "number")
