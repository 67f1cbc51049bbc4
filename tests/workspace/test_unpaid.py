"""What only looks like a payment is still owed, and a sum is read in its own unit and at its final price."""

import pytest

from tests.workspace.groups import W41, W42, notices, report, workspace, write
from tests.workspace.test_money_and_hauls import BOUGHT, PAYMENTS, filled, payables, purchases

LOADS = purchases()
EVERY_SECOND = sum(row[-1] for row in LOADS[1::2])


def payment(row):
    return [row[0], row[1], row[3], row[-1]]


def alternately(rows, first, second):
    return [[*row, second if at % 2 else first] for at, row in enumerate(rows)]


def doubts():
    return workspace().read().ledger.doubts


@pytest.mark.parametrize(
    ("column", "yes", "no"),
    [
        ("是否已付", "是", "否"),
        ("付讫", "√", ""),
        ("付款情况", "已付", "未付"),
        ("借贷标志", "借", "贷"),
        ("收支", "支出", "收入"),
    ],
)
def test_a_line_that_is_no_payment_made_pays_nothing(column, yes, no):
    write("台账.csv", BOUGHT, LOADS)
    write("付款明细.csv", f"{PAYMENTS},{column}", alternately(map(payment, LOADS), yes, no))
    assert (payables()["owed"], doubts()) == (EVERY_SECOND, ())


@pytest.mark.parametrize(("remark", "owed"), [("转账失败", EVERY_SECOND), ("上次退票补发", 0)])
def test_a_remark_against_a_payment_is_asked_about(remark, owed):
    write("台账.csv", BOUGHT, LOADS)
    write("付款明细.csv", f"{PAYMENTS},备注", alternately(map(payment, LOADS), "", remark))
    assert payables()["owed"] == owed
    workspace().answer(doubts()[0].id, "normal" if owed else "void")
    assert (payables()["owed"], doubts()) == (EVERY_SECOND - owed, ())


@pytest.mark.parametrize(("answer", "owed"), [("unpaid", EVERY_SECOND), ("above", 0)])
def test_a_payment_with_no_day_is_asked_about(answer, owed):
    write("台账.csv", BOUGHT, LOADS)
    write("付款明细.csv", PAYMENTS, [["" if at % 2 else row[0], *payment(row)[1:]] for at, row in enumerate(LOADS)])
    assert payables()["owed"] == EVERY_SECOND
    workspace().answer(doubts()[0].id, answer)
    assert (payables()["owed"], doubts()) == (owed, ())


@pytest.mark.parametrize(("column", "at"), [("付款日期", 0), ("付款金额", -1)])
def test_a_ticket_marked_unpaid_is_so_whatever_its_day_or_sum(column, at):
    write("台账.csv", f"{BOUGHT},{column},付款状态", alternately([[*row, row[at]] for row in LOADS], "已付", "未付"))
    assert payables()["owed"] == EVERY_SECOND


def test_a_part_payment_leaves_the_debt_that_is_stated():
    write("台账.csv", f"{BOUGHT},付款日期,付款状态,欠款", [[*row, row[0], "部分付款", 5000] for row in LOADS])
    assert payables()["owed"] == 35_000


def test_a_part_payment_of_no_stated_size_is_told():
    write("台账.csv", f"{BOUGHT},付款日期,付款状态", alternately([[*row, row[0]] for row in LOADS], "已付", "部分付款"))
    published = report(W42)
    assert published.json["payables"]["owed"] == EVERY_SECOND
    assert any("partly paid" in notice["text"] for notice in published.json["notices"])


def test_payments_from_before_the_first_purchase_are_told():
    write("台账.csv", BOUGHT, LOADS)
    write("付款明细.csv", PAYMENTS, [[W41.start, "", "售粮户甲", 9000], [W42.end, "", "售粮户甲", 40_042]])
    (told,) = notices(report(W42), "analysis.paid_early")
    assert "9,000" in told and "100,000" in told


@pytest.mark.parametrize(
    ("title", "column", "factor"),
    [
        ("单位：万元", "付款金额", 10_000),
        ("金额单位：万元", "付款金额", 10_000),
        ("付款明细表（万元）", "付款金额", 10_000),
        ("单位：万元", "付款金额(元)", 1),
        ("单位：城东粮库 本月共付14万元", "付款金额", 1),
    ],
)
def test_a_title_may_give_the_unit_of_money(title, column, factor):
    write("台账.csv", BOUGHT, LOADS)
    rows = [[*payment(row)[:-1], row[-1] / factor] for row in LOADS]
    write("付款明细.csv", f"{title}\n{PAYMENTS.replace('付款金额', column)}", rows)
    assert payables()["owed"] == 0


@pytest.mark.parametrize(
    ("columns", "cells", "amount"),
    [
        ("收购价(元/kg),结算价(元/kg)", [2.1, 2], 140_042),
        ("单价(元/kg),扣价(元/kg),实际单价(元/kg)", [2.1, 0.1, 2], 140_042),
        ("单价(元/kg),扣量(%)", [2, 50], 70_021),
        ("单价(元/kg),扣量(%),扣量(kg)", [2, 1, 100], 138_642),
    ],
)
def test_with_no_amount_a_load_costs_its_final_price_on_its_settled_weight(columns, cells, amount):
    write("台账.csv", BOUGHT.replace("单价(元/kg),金额", columns), [[*row[:-2], *cells] for row in LOADS])
    assert report(W42).json["intake"]["total"]["amount"] == pytest.approx(amount)


def test_a_form_does_not_call_a_withdrawal_a_sale():
    moves = [("期初", 90_000), ("代储", 20_000), ("代储提取", 15_000), ("销售", 10_000), *[("收购", 8000)] * 3]
    rows = [[day, kind, "玉米", kg] for day, (kind, kg) in zip(W42.days(), moves, strict=True)]
    write("台账.csv", "日期,业务类型,品种,净重(kg)", rows)
    assert filled("销售 吨", "其他支出 吨", "支出 吨", "出库 吨") == [10, 15, 25, 25]
