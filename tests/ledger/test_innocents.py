"""Ordinary loads that look like totals, stock, sales or repeats, and must still count."""

import pytest

from tests.ledger.books import assumed, column, delimited, read, warnings, whole, xlsx

DAY = "2026-10-12"


def dated(header, *rows):
    return "\n".join([f"日期|{header}", *(f"{DAY}|{row}" for row in rows)])


@pytest.mark.parametrize(
    "rows",
    [
        dated("品种|客户|净重(kg)", "玉米|甲|1000", "玉米|乙|2000", "|丙|3000"),
        dated("车号|毛重(kg)|皮重(kg)|净重(kg)", "A1|1500|500|1000", "A2|2500|500|2000", "|3500|500|3000"),
        dated("品种|客户|净重(kg)", "玉米|王平均|1000", "玉米|刘其中|2000", "玉米|丙|3000"),
    ],
)
def test_a_load_with_its_own_seller_or_tare_is_no_total(rows):
    assert column(whole(rows), "net_kg") == [1000, 2000, 3000]


@pytest.mark.parametrize("last", ["|3000|", "玉米|1500|水分平均"])
def test_a_dated_row_is_not_taken_for_a_total_in_silence(last):
    ledger = whole(dated("品种|净重(kg)|备注", "玉米|1000|", "玉米|2000|", last))
    assert column(ledger, "net_kg") == [1000, 2000]
    assert warnings(ledger) == ["taken_for_total"]


def test_a_dated_row_of_one_two_three_does_not_number_the_columns():
    assert column(whole(f"序号|日期|仓号|净重(吨)\n1|{DAY}|2|3"), "net_kg") == [3000]


@pytest.mark.parametrize(("header", "loads"), [("品种|净重(kg)", 1), ("仓号|入库量(kg)", 1), ("仓号|净重(kg)", 0)])
def test_a_ledger_may_be_named_stock(header, loads):
    assert len(read(delimited(dated(header, "1|9300"), "data/stock.csv").parent).tickets) == loads


def test_a_files_name_outweighs_its_folders():
    delimited(dated("净重(kg)", 9300), "data/销售/入库.csv")
    assert column(read("data"), "kind") == ["intake"]


@pytest.mark.parametrize(("header", "cell"), [("磅单号", "XS001"), ("销售单价(元/kg)", 2.4)])
def test_a_column_of_sellers_outweighs_a_hint_of_sales(header, cell):
    assert column(whole(dated(f"售粮人|净重(kg)|{header}", f"甲|9300|{cell}")), "kind") == ["intake"]


def test_indiana_is_no_direction():
    assert len(whole(dated("净重(kg)|State", "9300|IN", "8100|IN", "7000|OH")).tickets) == 3


def test_a_direction_known_only_by_its_values_is_an_assumption():
    assert "column" in assumed(whole(dated("净重(kg)|经办", "9300|销售")))


def test_two_sites_may_take_in_equal_loads():
    rows = dated("净重(kg)", 1000, 2000)
    assert len(read(delimited(rows, "东库.csv"), delimited(rows, "西库.csv")).tickets) == 4


def test_a_remark_that_only_tells_the_time_of_month_makes_no_balance():
    ledger = read(xlsx("日期|品种|净重(kg)|备注\n2026-10-01|玉米|900000|月初库存\n2026-10-02|玉米|22000|月初"))
    assert column(ledger, "kind") == ["opening", "intake"]
