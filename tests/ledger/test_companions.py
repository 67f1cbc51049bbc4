"""Tables that are kept beside the tickets, and must add no load."""

from pathlib import Path

import pytest

from tests.ledger.books import answered, asked, column, days, read, warnings, whole, xlsx

DATA = Path("data")
TICKETS = """
    磅单号|日期|售粮人|品种|仓号|毛重(kg)|皮重(kg)|净重(kg)
    RK001|2026-10-12|甲|玉米|1|26000|9000|17000
    RK002|2026-10-12|甲|玉米|1|14000|5000|9000
    RK003|2026-10-13|乙|玉米|1|25000|9000|16000
"""
NETS = [17000, 9000, 16000]


def beside(table, name="其他", tickets=TICKETS):
    xlsx(tickets, "data/a.xlsx")
    xlsx(table, f"data/{name}.xlsx")
    return DATA


def roles(ledger):
    return [sheet.plan.role for sheet in ledger.sheets]


@pytest.mark.parametrize("numbers", [("RK 001", "RK 003"), ("rk-1", "rk-3")])
def test_a_lab_sheet_may_space_the_ticket_numbers_otherwise(numbers):
    ledger = whole(beside("磅单号|水分|杂质\n{}|15|1\n{}|13.4|1".format(*numbers), "化验"))
    assert column(ledger, "moisture_pct") == [15, None, 13.4]


def test_a_lab_sheet_is_told_by_its_numbers_under_any_header_and_keeps_its_rows():
    ledger = whole(beside("""
        编号|日期|对应|品种|数量(kg)|水分
        HY1|2026-10-12|RK001|玉米|17000|15
        HY2|2026-10-13|RK003|玉米|16000|13.4
        HY3|2026-10-13|RK099|玉米|12000|14
    """))  # fmt: skip
    assert (roles(ledger), column(ledger, "net_kg")) == (["tickets", "lab"], NETS)
    assert column(ledger, "moisture_pct") == [15, None, 13.4]
    assert ledger.joined.to_numpy().tolist() == [
        [0, "moisture_pct", "其他.xlsx", "Sheet1", 2], [2, "moisture_pct", "其他.xlsx", "Sheet1", 3],
    ]  # fmt: skip
    assert [(each.message.key, each.place.row) for each in ledger.problems] == [("ledger.warning.unjoined.lab", 4)]
    assert ledger.rows.read == 6


@pytest.mark.parametrize("weight", ["", "|17000"])
def test_a_retest_stands(weight):
    header = "检验日期|磅单号|水分" + "|代表数量(kg)" * bool(weight)
    lab = f"{header}\n2026-10-12|RK001|16{weight}\n2026-10-12|RK001|15{weight}"
    assert column(whole(beside(lab)), "moisture_pct")[0] == 15


@pytest.mark.parametrize(
    "table",
    [
        "单号|结算日期|磅单号|结算重量(kg)|金额\nJS1|2026-10-20|RK001|16830|33660\nJS2|2026-10-20|RK002|8910|17820",
        "结算单号|日期|所附磅单|结算斤数|金额\nJS1|2026-10-20|RK001、RK002|51480|51480",
        "日期|客户|品种|数量(kg)|金额\n2026-10-12|甲|玉米|25740|51480",
        "日期|客户|品种|数量(kg)|金额\n2026-10-18|甲|玉米|25740|51480",
    ],
    ids=["by ticket", "several in one row", "by seller and day", "by seller"],
)
def test_a_settlement_gives_its_tickets_their_settled_weight_and_money(table):
    ledger = whole(beside(table))
    assert (roles(ledger), column(ledger, "net_kg")) == (["tickets", "settlement"], NETS)
    assert column(ledger, "settled_kg") == [pytest.approx(16830), pytest.approx(8910), None]
    assert column(ledger, "amount") == [pytest.approx(33660), pytest.approx(17820), None]


def test_a_settlement_list_that_is_the_only_ledger_is_counted():
    path = xlsx("结算单号|结算日期|售粮人|结算重量(kg)|金额\nJS1|2026-10-12|甲|900|2000", "结算单.xlsx")
    assert column(whole(path), "net_kg") == [900]


def test_payments_join_by_number_or_name_and_a_failed_one_voids_no_ticket():
    ledger = whole(beside("""
        付款日期|收款人|磅单号|付款金额|支付状态
        2026-10-12|甲|RK001|10000|支付失败
        2026-10-13|甲|RK001|10000|成功
        2026-10-14|甲|RK001|5000|成功
        2026-10-14|乙||7000|成功
        2026-10-14|电力公司||300|成功
        2026-10-14|乙|RK777|900|成功
    """))  # fmt: skip
    assert (column(ledger, "net_kg"), warnings(ledger)) == (NETS, ["payments"])
    assert ledger.payments[["number", "party", "amount"]].to_numpy().tolist() == [
        ["RK001", "甲", 10000], ["RK001", "甲", 5000], ["", "乙", 7000],
    ]  # fmt: skip


def test_a_banks_list_that_repeats_the_cashiers_pays_nothing_twice():
    xlsx(
        "交易日期|对方户名|收入|支出\n2026-10-13|甲||8000\n2026-10-13|甲||8000\n2026-10-13|面粉厂|99000|",
        "data/流水.xlsx",
    )
    assert list(whole(beside("付款日|领款人|实付(元)\n2026-10-13|甲|8000")).payments["amount"]) == [8000, 8000]


def test_what_the_tickets_themselves_say_was_paid_and_else_no_record():
    table = "日期|售粮人|净重(kg)|金额|已付金额\n2026-10-12|甲|900|2000|1500\n2026-10-12|乙|800|1800|"
    assert list(whole(table).payments["amount"]) == [1500]
    assert whole(TICKETS).payments is None


CARD = (
    "仓号：1|品种：玉米|单位：千克\n日期|摘要|收入|支出|结存\n{}2026-10-12|收购|26000||526000\n2026-10-13|收购|{}||{}"
)


@pytest.mark.parametrize("first", ["2026-10-11|承前页|||500000\n", ""])
def test_a_stock_card_gives_the_opening_and_no_loads(first):
    ledger = whole(beside(CARD.format(first, 16000, 542000)))
    assert (roles(ledger), ledger.problems) == (["tickets", "balances"], ())
    assert (column(ledger, "net_kg"), column(ledger, "kind")[-1]) == ([*NETS, 500000], "opening")


def test_a_stock_card_that_differs_is_told_and_its_sales_count_where_no_ticket_has_any():
    ledger = whole(beside(CARD.format("", 15000, 541000) + "\n2026-10-13|销售||30000|511000"))
    assert warnings(ledger) == ["card_differs", "card_counted"]
    assert (column(ledger, "kind")[-1], column(ledger, "net_kg")[-1]) == ("outbound", 30000)


def test_a_list_of_stock_at_a_days_end_opens_the_next():
    ledger = whole(beside("截至2026年10月11日|单位：吨\n仓号|品种|设计仓容|实际库存\n1|玉米|3000|812.46", "分仓库存表"))
    assert (column(ledger, "kind")[-1], column(ledger, "net_kg")[-1], days(ledger)[-1]) == (
        "opening",
        812460,
        "2026-10-12",
    )


@pytest.mark.parametrize(
    "table",
    [
        "日期|仓号|品种|数量(吨)|粮温(℃)|水分\n2026-10-12|1|玉米|1200|15|13.8",
        "合同编号|签订日期|乙方|品种|数量(吨)|金额\nHT1|2026-10-12|甲|玉米|50|132000",
        "姓名|品种|面积(亩)|预计产量(公斤)|登记日期\n甲|玉米|80|56000|2026-10-12",
        "日期|品种|标准水分|收购价(元/斤)\n2026-10-12|玉米|14|1.1",
        "日期|品种|户数|净重(斤)\n2026-10-12|玉米|2|52000\n2026-10-13|玉米|1|32000",
        "日期|品种|重量(吨)\n2026-10-12|玉米|26\n2026-10-13|玉米|16",
    ],
    ids=["condition log", "contracts", "register", "prices", "roll-up", "bare roll-up"],
)
def test_other_books_add_nothing_whatever_they_are_called(table):
    assert column(whole(beside(table)), "net_kg") == NETS


def test_a_table_of_heaps_beside_the_tickets_is_asked_about():
    folder = beside("日期|仓号|品种|数量(吨)\n2026-10-12|1|玉米|1200\n2026-10-13|2|玉米|900")
    assert (asked(read(folder)), column(read(folder), "net_kg")) == ([("role", "ignore")], NETS)
    assert len(answered(folder, "tickets").tickets) == 5
