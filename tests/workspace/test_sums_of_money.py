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
        ("付款状态", "Paid", "Not Paid"),
        ("付款状态", "成功", "未成功"),
        ("付款状态", "已付款待对账", "未付"),
        ("付款状态", "Issued but not cleared", "To be paid"),
        ("付款状态", "已兑付", "未兑付"),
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


@pytest.mark.parametrize(
    ("column", "at", "word"),
    [("付款金额", -1, "Not Paid"), *(("付款日期", 0, word) for word in ("未结", "待打款", "已付款未成功", "Not yet"))],
)
def test_a_ticket_marked_unpaid_is_so_whatever_its_day_or_sum(column, at, word):
    write(
        "台账.csv", f"{BOUGHT},{column},付款状态", alternately([[*row, row[at]] for row in LOADS], "已付未开票", word)
    )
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
        ("累计付款(万元),14", "付款金额", 1),
        ("单位：元（合计为万元）", "付款金额", 1),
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
        ("单价(元/kg),扣量(%)", [2, 10], 126_037.8),
        ("单价(元/kg),扣量(%),扣量(kg)", [2, 1, 100], 138_642),
        ("单价(元/kg),结算价(元/kg)", [2, ""], 140_042),
        ("单价(元/kg),扣水(%),扣杂(kg)", [2, 10, 100], 124_637.8),
        ("单价(元/kg),扣水(%),水分扣量(kg)", [2, 1, 100], 138_642),
        ("单价(元/kg),扣水比例,扣水(kg)", [2, 1.3, 100], 138_642),
        ("单价(元/kg),扣水率", [2, 10], 126_037.8),
        ("单价(元/kg),扣杂比例", [2, "2%"], 137_241.16),
        ("单价(元/kg),扣杂(%),扣杂(kg)", [2, 10, ""], 126_037.8),
        ("单价(元/kg),结算价(元/kg)", [2, 0], 140_042),
        ("单价(元/kg),销售单价(元/kg)", [0, 2], None),
        ("单价(元/kg),折标重量(kg)", [2, 9000], 126_000),
    ],
)
def test_with_no_amount_a_load_costs_its_final_price_on_its_settled_weight(columns, cells, amount):
    write("台账.csv", BOUGHT.replace("单价(元/kg),金额", columns), [[*row[:-2], *cells] for row in LOADS])
    assert report(W42).json["intake"]["total"]["amount"] == pytest.approx(amount)


def test_a_rate_too_large_to_be_taken_off_is_left_with_a_notice():
    write("台账.csv", BOUGHT.replace("金额", "扣率(%)"), [[*row[:-1], 98.5] for row in LOADS])
    written = report(W42).json
    assert written["intake"]["total"]["amount"] == 140_042
    assert any("扣率(%) is not a percentage to take off" in notice["text"] for notice in written["notices"])


@pytest.mark.parametrize(
    ("columns", "cells", "told"),
    [
        ("单价(元/kg),扣价(元/kg)", [2, 0.1], True),
        ("单价(元/kg),扣款", [2, 50], True),
        ("单价(元/kg),扣款,金额", [2, 50, ""], True),
        ("单价(元/kg),扣款", [2, 0], False),
        ("单价(元/kg),Drying Temp", [2, 60], False),
        ("实际单价(元/kg),扣价(元/kg)", [2, 0.1], False),
    ],
)
def test_money_off_that_no_amount_bears_out_is_left_with_a_notice(columns, cells, told):
    write("台账.csv", BOUGHT.replace("单价(元/kg),金额", columns), [[*row[:-2], *cells] for row in LOADS])
    written = report(W42).json
    assert written["intake"]["total"]["amount"] == 140_042
    assert any("with no allowance for" in notice["text"] for notice in written["notices"]) == told


@pytest.mark.parametrize(("listed", "final"), [("单价", 1.9), ("单价", 1.3), ("挂牌单价", 1.9)])
def test_a_final_price_holds_only_where_it_is_filled(listed, final):
    rows = alternately([row[:-1] for row in LOADS], "", final)
    write("台账.csv", BOUGHT.replace("单价", listed).replace("金额", "结算价(元/kg)"), rows)
    assert report(W42).json["intake"]["total"]["amount"] == pytest.approx(140_042 - EVERY_SECOND * (1 - final / 2))


@pytest.mark.parametrize(("paid_on", "settled"), [(lambda net: 9000, 63_000), (lambda net: net, None)])
def test_the_amounts_show_whether_a_standard_weight_was_paid_for(paid_on, settled):
    write("台账.csv", f"{BOUGHT},折干重量(kg)", [[*row[:-1], 2 * paid_on(row[5]), 9000] for row in LOADS])
    assert report(W42).json["intake"]["total"]["settled_kg"] == settled


@pytest.mark.parametrize("column", ["付款日期", "结算日期"])
def test_a_ledger_of_sales_with_a_second_date_is_still_one_and_pays_no_seller(column):
    write("入库台账.csv", BOUGHT, LOADS)
    sales = [[*row[:5], 3000, 2, 6000, row[0]] for row in purchases("C", seller="饲料厂甲")]
    write("出库台账.csv", f"{BOUGHT.replace('售粮人', '购货单位')},{column}", sales)
    written = report(W42).json
    assert (written["outbound"]["total"]["net_kg"], written["payables"], written["doubts"]) == (21_000, None, [])


def test_a_ledger_with_no_column_for_payment_is_not_called_unpaid():
    write("甲.csv", BOUGHT, LOADS)
    write("乙.csv", f"{BOUGHT},付款日期", [[*row[:5], 3000, 2, 6000, row[0]] for row in purchases("B")])
    written = report(W42).json
    assert written["intake"]["total"]["net_kg"] == 91_021
    assert (written["payables"]["paid"], written["payables"]["owed"]) == (42_000, None)


@pytest.mark.parametrize(
    ("first", "further", "apart", "settled", "amount"),
    [
        ((8000, 16_000), [(2000, 4000)], True, 10_000, 20_000),
        ((3000, 6000), [(3000, 6000), (2000, 4000)], True, 5000, 10_000),
        ((9900, 19_800), [(9800, 19_600)], True, 9800, 19_600),
        ((10_000, 20_000), [("", 500)], True, 10_000, 20_500),
        ((10_000, 20_000), [("", 500)], False, 10_000, 20_500),
        ((10_000, 20_000), [(-10_000, -20_000), (10_000, 21_000)], False, 10_000, 21_000),
    ],
    ids=["the rest", "repeated, with more", "mended", "a supplement", "a supplement beside it", "reversed and redone"],
)
def test_a_tickets_settlements_add_up_unless_one_replaces_another(first, further, apart, settled, amount):
    header = "结算日期,结算单号,磅单号,售粮人,结算重量(kg),结算金额"
    write("台账.csv", "日期,磅单号,品种,售粮人,车号,净重(kg)", [row[:6] for row in LOADS])
    others = [[row[0], f"J{at}00", row[1], row[3], row[5], row[-1]] for at, row in enumerate(LOADS[1:])]
    lines = [[W42.start, f"J90{at}", "A1000", "售粮户甲", *each] for at, each in enumerate([first, *further])]
    write("结算单20261018.csv", header, [*others, *(lines[:1] if apart else lines)])
    if apart:
        write("结算单20261019.csv", header, [*others[:2], *lines[1:]])
    total = report(W42).json["intake"]["total"]
    assert (total["settled_kg"] - 60_021, total["amount"] - 120_042) == (settled, amount)


def test_freight_is_no_price_for_a_load_that_has_none():
    rows = alternately([[*row[:-2], 0.04] for row in LOADS], 2, "")
    write("台账.csv", BOUGHT.replace("单价(元/kg),金额", "运费单价(元/kg),单价(元/kg)"), rows)
    assert report(W42).json["intake"]["total"]["amount"] is None


@pytest.mark.parametrize(("further", "added"), [(1500, 1500), (2500, 0), (-2500, 0)])
def test_a_further_sum_under_a_ticket_is_added_or_else_listed(further, added):
    write("台账.csv", BOUGHT, [LOADS[0], [*LOADS[0][:5], "", "", further], *LOADS[1:]])
    written = report(W42).json
    assert written["intake"]["total"]["amount"] == 140_042 + added
    assert [problem["row"] for problem in written["problems"] if "further sum" in problem["text"]] == [3] * (not added)


@pytest.mark.parametrize("rate", [1.3, 10])
def test_a_rate_that_may_be_a_ratio_is_left_with_a_notice(rate):
    write("台账.csv", BOUGHT.replace("金额", "扣水比例"), [[*row[:-1], rate] for row in LOADS])
    written = report(W42).json
    assert written["intake"]["total"]["amount"] == 140_042
    assert any("扣水比例 has no per cent sign" in notice["text"] for notice in written["notices"])


@pytest.mark.parametrize(
    ("word", "owed"), [("待打款", EVERY_SECOND), ("已到账待确认", 0), ("转账(未回单)", 0), ("ACH - United Bank", 0)]
)
def test_a_status_that_only_a_negation_makes_unpaid_is_told(word, owed):
    write("台账.csv", f"{BOUGHT},付款日期,付款状态", alternately([[*row, row[0]] for row in LOADS], "已付", word))
    written = report(W42).json
    assert written["payables"]["owed"] == owed
    assert any(f"marks as {word} count as unpaid" in notice["text"] for notice in written["notices"]) == bool(owed)


def test_a_table_that_is_taken_for_settlements_and_settles_nothing_is_asked_about():
    write("台账.csv", BOUGHT, LOADS)
    write(
        "乙.csv",
        "日期,品种,售粮人,净重(kg),金额",
        [[row[0], "玉米", row[3], 3000 + at, 6000] for at, row in enumerate(LOADS)],
    )
    assert [doubt.id.partition("-")[0] for doubt in doubts()] == ["role"]


def test_owners_shares_under_a_whole_amount_are_not_added_to_it():
    shares = [[*LOADS[0][:3], owner, "", "", "", amount] for owner, amount in (("乙", 12_000), ("丙", 8000))]
    write("台账.csv", BOUGHT, [LOADS[0], *shares, *LOADS[1:]])
    assert report(W42).json["intake"]["total"]["amount"] == 140_042


@pytest.mark.parametrize(
    ("name", "columns", "last"),
    [
        ("粮款明细.csv", "结算日期,售粮人,车号,重量(kg),金额", 19_600),
        ("化验单.csv", "化验日期,售粮人,车号,数量(kg),水分", 14),
    ],
)
def test_a_sheet_of_the_same_trucks_with_no_numbers_adds_no_load_and_no_question(name, columns, last):
    write("台账.csv", "日期,磅单号,品种,售粮人,车号,净重(kg)", [row[:6] for row in LOADS])
    write(name, f"日期,{columns}", [[row[0], row[0], row[3], row[4], row[5] - 200, last] for row in LOADS])
    written = report(W42).json
    assert (written["intake"]["total"]["net_kg"], written["doubts"]) == (70_021, [])


@pytest.mark.parametrize("columns", ["日期,品种,售粮人,车号,净重(kg)", "日期,品种,售粮人,净重(kg)"])
def test_the_same_sellers_loads_of_another_grain_settle_nothing(columns):
    def rows(name, kg):
        days = W42.days()
        typed = [
            {"日期": day, "品种": name, "售粮人": f"户{at}", "车号": f"测A1234{at}"} for at, day in enumerate(days)
        ]
        return [[*(row[column] for column in columns.split(",")[:-1]), kg + at] for at, row in enumerate(typed)]

    write("甲.csv", columns, rows("小麦", 10_000))
    write("乙.csv", f"{columns},结算日期", [[*row, row[0]] for row in rows("玉米", 9700)])
    assert (len(workspace().read().ledger.tickets), doubts()) == (14, ())


def test_an_unknown_status_with_a_negation_is_asked_about_and_meanwhile_unpaid():
    write("台账.csv", BOUGHT, LOADS)
    write("付款明细.csv", f"{PAYMENTS},付款状态", alternately(map(payment, LOADS), "成功", "待转账"))
    assert (payables()["owed"], len(doubts())) == (EVERY_SECOND, 1)


def test_loads_marked_cash_are_not_called_owed():
    write("上周.csv", f"{BOUGHT},付款日期", [[*row, row[0]] for row in purchases("B", W41.days())])
    write("本周.csv", f"{BOUGHT},付款日期", [[*row, "现结"] for row in LOADS])
    assert payables()["owed"] is None


@pytest.mark.parametrize("cell", ["", "-", "未付"])
def test_a_column_for_payment_that_is_still_empty_means_unpaid(cell):
    write("上周.csv", f"{BOUGHT},付款日期", [[*row, row[0]] for row in purchases("B", W41.days())])
    write("本周.csv", f"{BOUGHT},付款日期", [[*row, cell] for row in LOADS])
    assert payables()["owed"] == 140_042


def test_a_form_does_not_call_a_withdrawal_a_sale():
    moves = [("期初", 90_000), ("代储", 20_000), ("代储提取", 15_000), ("销售", 10_000), *[("收购", 8000)] * 3]
    rows = [[day, kind, "玉米", kg] for day, (kind, kg) in zip(W42.days(), moves, strict=True)]
    write("台账.csv", "日期,业务类型,品种,净重(kg)", rows)
    assert filled("销售 吨", "其他支出 吨", "支出 吨", "出库 吨") == [10, 15, 25, 25]
