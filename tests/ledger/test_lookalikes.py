"""Rows and sheets that would pass for intake, and must not."""

from datetime import datetime

import pytest

from tests.ledger.books import assumed, column, days, errors, read, warnings, whole, xlsx

DAY = "2026-10-12"


@pytest.mark.parametrize("name", ["出", "卖粮", "外销", "Loadouts"])
def test_a_sheet_name_says_outbound(name):
    assert column(whole({name: f"日期|品种|净重(kg)\n{DAY}|玉米|9300"}), "kind") == ["outbound"]


@pytest.mark.parametrize(
    ("header", "cells", "kinds"),
    [
        ("备注", ["出库", "出库前复检"], ["outbound", "intake"]),
        ("磅单号", ["CK001", "RK001"], ["outbound", "intake"]),
        ("销售单价(元/kg)", [2.4, 2.5], ["outbound", "outbound"]),
        ("出库单号", ["001", "002"], ["outbound", "outbound"]),
    ],
)
def test_a_hint_gives_the_direction_only_where_nothing_else_does(header, cells, kinds):
    rows = [["日期", "净重(kg)", header], [DAY, 9300, cells[0]], [DAY, 8100, cells[1]]]
    ledger = whole(rows)
    assert column(ledger, "kind") == kinds
    assert "kind_from_hint" in assumed(ledger)
    assert column(whole({"入库": rows}), "kind") == ["intake", "intake"]


@pytest.mark.parametrize(
    "header",
    ["入库|||出库\n日期|品种|净重(kg)|日期|品种|净重(kg)", "入库日期|品种|入库数量(kg)|出库日期|品种|出库数量(kg)"],
)
def test_intake_beside_outbound_keeps_its_own_days_and_grains(header):
    ledger = whole(f"{header}\n{DAY}|玉米|9300|2026-10-14|小麦|8100")
    assert column(ledger, "kind") == ["intake", "outbound"]
    assert column(ledger, "grain") == ["maize", "wheat"]
    assert days(ledger) == [DAY, "2026-10-14"]


@pytest.mark.parametrize("name", ["10月收购计划", "库存表", "付款记录", "Contracts"])
def test_a_plan_or_a_list_of_stock_is_no_intake(name):
    header = "日期|品种|数量(kg)"
    ledger = whole({"入库": f"{header}\n{DAY}|玉米|9300", name: f"{header}\n{DAY}|玉米|550000"})
    assert column(ledger, "net_kg") == [9300]
    assert ledger.sheets[1].passed_over.values["why"].key.endswith("other_book")


def test_a_dated_total_is_known_by_its_sum_whatever_its_label():
    ledger = whole(f"""
        日期|品种|客户|净重(kg)
        {DAY}|玉米|甲|9300
        {DAY}|小麦|乙|8100
        {DAY}||当日收购|17400
        2026-10-13|玉米|甲|7000
        2026-10-13|||7000
        2026-10-14|玉米|甲|6000
        2026-10-14|玉米|乙|6100
        2026-10-14|玉米|丙|6200
        2026-10-14||丁|5000
    """)
    assert column(ledger, "net_kg") == [9300, 8100, 7000, 6000, 6100, 6200, 5000]


def test_balances_in_the_column_of_names():
    ledger = whole(f"日期|品种|客户|净重(kg)\n{DAY}|玉米|昨日库存|50000\n{DAY}|玉米|甲|9300\n{DAY}|玉米|本日结存|59300")
    assert column(ledger, "kind") == ["opening", "intake"]


def test_dates_that_excel_half_converted_are_refused():
    def book(*converted):
        dates = [*converted, "13/10/2026", "14/10/2026"]
        return xlsx([["日期", "净重(kg)"], *([day, 9300 + at] for at, day in enumerate(dates))])

    assert errors(read(book(datetime(2026, 5, 10), datetime(2026, 12, 10)))) == [("mixed_date_order", None)]
    assert days(whole(book(datetime(2026, 10, 5), datetime(2026, 10, 12))))[:2] == ["2026-10-05", DAY]


@pytest.mark.parametrize(("numbers", "tickets"), [((1, 2), 2), ((None, None), 2), (("0003", "0004"), 4)])
def test_exports_overlap_though_one_has_lost_its_zeros_or_its_numbers(numbers, tickets):
    def book(name, first, second):
        return xlsx([["磅单号", "日期", "净重(kg)"], [first, DAY, 9300], [second, DAY, 8100]], name)

    assert len(read(book("a.xlsx", "0001", "0002"), book("b.xlsx", *numbers)).tickets) == tickets


@pytest.mark.parametrize("day", ["2026-10-12", "2026年10月12日", "20261012"])
def test_a_ticket_that_is_mostly_header_words_is_no_header(day):
    rows = [
        f"{day}|A{at}|入库|玉米|售粮户甲|测A5500{at}|{9300 + at}|{'作废' if at == 2 else '正常'}" for at in range(5)
    ]
    ledger = whole("\n".join(["日期|单号|业务类型|品种|客户|车号|净重(kg)|状态", *rows]))
    assert column(ledger, "net_kg") == [9300, 9301, 9303, 9304]


def test_a_space_between_digits_tells_two_numbers_apart():
    books = (
        xlsx([["Ticket", "Date", "Net (kg)"], [number, DAY, 9300]], f"{number}.xlsx") for number in ("1 11", "11 1")
    )
    assert len(read(*books).tickets) == 2


def test_an_elevators_adjustments_need_no_weighing():
    ledger = whole("""
        TICKET TYPE|TICKET NUMBER|DATE|COMMODITY|GROSS WEIGHT|TARE WEIGHT|NET WEIGHT|NET QUANTITY
        REGULAR|101|10/13/2026|Corn|80000|24000|56000|1000
        ADJUSTMENT|102|10/13/2026|Corn||||-10
        ADJUSTMENT|103|10/13/2026|Corn||||
    """)
    assert column(ledger, "net_kg") == pytest.approx([25401.17, -254.01], abs=0.01)
    assert "zero_weight" in warnings(ledger)


@pytest.mark.parametrize("other_gap", ["  ", "", "-", "00"])
def test_exports_overlap_though_one_spaces_its_numbers_otherwise(other_gap):
    def book(name, gap):
        return xlsx([["Ticket", "Date", "Net (kg)"], [f"T{gap}100", DAY, 9300], [f"T{gap}101", DAY, 8100]], name)

    assert column(read(book("a.xlsx", " "), book("b.xlsx", other_gap)), "number") == ["T 100", "T 101"]
