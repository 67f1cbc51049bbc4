from datetime import datetime

import pytest

from tests.ledger.books import (
    HEADER,
    NETS,
    ROWS,
    TIDY,
    asked,
    assumed,
    column,
    counts,
    days,
    delimited,
    errors,
    read,
    said,
    warnings,
    whole,
    xlsx,
)  # fmt: skip

DAY = "2026-10-12"


def figures(ledger, *names):
    return list(zip(*(column(ledger, name) for name in names), strict=True))


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("净重|扣重", "9300|60"),
        ("净重|扣量", "9240|-60"),
        ("净重|扣量", "9240|60"),
        ("净重|水分增扣量|杂质增扣量", "9240|-80|20"),
        ("净重|扣水|扣杂|扣重", "9300|40|20|60"),
        ("净重|扣水|扣重|结算重量", "9300|40|20|9240"),
        ("净重|扣重|实收", "9300|0.65%|9240"),
        ("扣重|结算重量", "60|9240"),
    ],
)
def test_both_senses_of_net(header, cells):
    ledger = whole(f"日期|毛重(kg)|皮重(kg)|{header}\n{DAY}|14490|5190|{cells}")
    assert figures(ledger, "net_kg", "settled_kg") == [(9300, 9240)]
    assert column(ledger, "deduction_kg") == [pytest.approx(60, abs=1)]


def test_a_net_that_is_steadily_short_is_the_settled_weight():
    ledger = whole([HEADER, *([*row[:5], row[5] - 100] for row in ROWS)])
    assert figures(ledger, "net_kg", "settled_kg") == [(net, net - 100) for net in NETS]
    assert assumed(ledger) == ["net_is_settled"]


def test_a_net_that_is_merely_wrong_is_kept_for_the_audit():
    assert column(whole([HEADER, [*ROWS[0][:5], 17000], *ROWS[1:]]), "net_kg") == [17000, *NETS[1:]]


def test_a_deduction_in_per_cent_is_never_taken_as_kilograms():
    assert column(whole(f"日期|净重(kg)|扣水(%)\n{DAY}|10000|1.5"), "settled_kg") == [9850]
    assert column(whole(f"日期|净重(kg)|扣水(%)|扣水(kg)\n{DAY}|10000|1.5|150"), "settled_kg") == [9850]
    assert column(whole(f"日期|净重(kg)|扣水\n{DAY}|10000|1.5"), "settled_kg") == [9850]


def test_total_weight_is_gross_only_beside_a_tare():
    assert column(whole(f"日期|总重(kg)\n{DAY}|900"), "net_kg") == [900]
    assert column(whole(f"日期|总重(kg)|皮重(kg)\n{DAY}|900|300"), "net_kg") == [600]


@pytest.mark.parametrize(
    ("header", "good", "void"),
    [
        ("状态", "正常", "已作废"),
        ("Status", "Posted", "VOID"),
        ("是否作废", "否", "是"),
        ("是否有效", "是", "否"),
        ("作废原因", "无", "车号录错"),
        ("Void Date", "00/00/0000", "10/13/2026"),
        ("作废时间", "1900-01-01T00:00:00", "2026-10-13 08:00"),
        ("备注", "", "作废"),
        ("备注", "原单作废后重开", "作废（录错）"),
        ("业务类型", "入库", "作废"),
    ],
)
def test_voids_are_left_out_and_keep_their_numbers(header, good, void):
    ledger = whole(f"磅单号|日期|净重(kg)|{header}\nA1|{DAY}|900|{good}\nA2|{DAY}|800|{void}\nA3|{DAY}||{void}")
    assert (column(ledger, "number"), list(ledger.uncounted["number"]), counts(ledger)) == (
        ["A1"],
        ["A2", "A3"],
        (1, 2, 0),
    )


@pytest.mark.parametrize(
    ("first", "second"),
    [("900|正常", "-900|红冲"), ("900|已红冲", "-900|红冲"), ("900|正常", "900|红冲"), ("900|", "-900|")],
)
def test_a_reversal_cancels_its_ticket(first, second):
    ledger = whole(f"磅单号|日期|净重(kg)|状态\nA1|{DAY}|{first}\nA1|{DAY}|{second}\nA3|{DAY}|950|正常")
    assert (column(ledger, "net_kg"), ledger.problems) == ([900, -900, 950], ())


def test_a_positive_reversal_of_nothing_is_not_guessed():
    assert errors(read(xlsx(f"日期|净重(kg)|状态\n{DAY}|900|红冲"))) == [("unsigned_reversal", 2)]


def test_an_unknown_direction_is_never_intake_until_the_settings_say_so():
    path = xlsx(f"日期|净重(kg)|业务类型\n{DAY}|900|入库\n{DAY}|800|甲类")
    assert (errors(read(path)), column(read(path), "net_kg")) == ([("unknown_word", 3)], [900])
    assert "ticket_words" in said(read(path))
    assert column(whole(path, ticket_words={"甲类": "normal"}), "kind") == ["intake"] * 2


def test_an_unknown_status_is_asked_about_until_the_settings_give_it():
    path = xlsx(f"日期|净重(kg)|状态\n{DAY}|900|正常\n{DAY}|800|甲类")
    assert asked(read(path)) == [("word", "normal")]
    assert column(whole(path, ticket_words={"甲类": "void"}), "net_kg") == [900]


def test_a_blank_direction_among_both_ways_is_rejected():
    assert errors(read(xlsx(f"日期|净重(kg)|出入库\n{DAY}|900|入\n{DAY}|800|出\n{DAY}|700|"))) == [("no_direction", 4)]


def test_kinds_and_their_signs():
    expected = {
        "收购|900": ("intake", 900), "销售出库|-800": ("outbound", 800), "期初库存|5000": ("opening", 5000),
        "移库出|70": ("transfer_out", 70), "倒仓-入|70": ("transfer_in", 70),
        "移库入库|70": ("transfer_in", 70), "倒仓出库|70": ("transfer_out", 70), "移库|60": ("transfer", 60),
        "盘点|0": ("count", 0), "保管损耗|30": ("adjustment", -30), "盘盈|20": ("adjustment", 20),
        "调整|-10": ("adjustment", -10), "销售退货|50": ("outbound", -50),
    }  # fmt: skip
    ledger = read(xlsx("日期|业务类型|净重(kg)\n" + "\n".join(f"{DAY}|{row}" for row in expected)))
    assert figures(ledger, "kind", "net_kg") == list(expected.values())


def test_many_negative_weights_with_no_direction_are_outbound():
    ledger = whole("日期|净重(kg)\n" + "\n".join(f"{DAY}|{net}" for net in (900, -810, 820, -830, -840)))
    assert figures(ledger, "kind", "net_kg")[:2] == [("intake", 900), ("outbound", 810)]
    assert assumed(ledger) == ["negative_is_outbound"]


@pytest.mark.parametrize(
    ("header", "cells"), [("移出仓|移入仓", "1号仓|2号仓"), ("仓号|目标仓", "1号仓|2号仓"), ("仓号", "1号仓→2号仓")]
)
def test_a_transfer_between_bins_is_two_tickets_and_one_row(header, cells):
    ledger = whole(f"日期|业务类型|净重(kg)|{header}\n{DAY}|倒仓|900|{cells}")
    assert figures(ledger, "kind", "bin", "net_kg") == [("transfer_out", "1号仓", 900), ("transfer_in", "2号仓", 900)]
    assert counts(ledger) == (1, 0, 0)


def test_balances_carried_forward_stay_openings_and_take_their_sheets_date():
    week = "磅单号|日期|品种|净重(kg)\n{}||玉米|{}\nA{}|2026-10-{}|玉米|900\n期末结存||玉米|1"
    ledger = whole({"一": week.format("期初", 5000, 1, "05"), "二": week.format("上周结转", 5900, 2, 12)})
    assert figures(ledger, "kind", "net_kg") == [("opening", 5000), ("intake", 900), ("opening", 5900), ("intake", 900)]
    assert days(ledger) == ["2026-10-05"] * 2 + [DAY] * 2


def test_a_sheet_of_undated_openings_opens_the_ledger():
    opening = {"期初库存": "仓号|品种|库存(吨)\n1号仓|玉米|500"}
    ledger = whole({**opening, "明细": TIDY})
    assert (figures(ledger, "kind", "net_kg")[0], days(ledger)[0]) == (("opening", 500_000), DAY)
    assert errors(read(xlsx(opening))) == [("undated_opening", 2)]


def test_a_ledger_of_one_opening_row():
    assert figures(whole(f"日期|业务类型|品种|净重(kg)\n{DAY}|期初|玉米|5000"), "kind", "grain") == [
        ("opening", "maize")
    ]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("1000|400|600|590|1180", "1000|400|600|590|1180"),
        ("1000|400|600|236|472", "1000|400|600|354|708"),
        ("1000|400|240|236|472", "1000|400|360|354|708"),
        ("1000|400|300|295|590", "1000|400|300|295|590"),
        ("1000|400|600|236|472", "|||354|708"),
    ],
)
def test_a_ticket_split_among_owners_is_one_load(first, second):
    header = "磅单号|日期|客户|单价(元/kg)|毛重(kg)|皮重(kg)|净重(kg)|结算重量(kg)|金额"
    ledger = whole(f"{header}\nA1|{DAY}|甲|2|{first}\nA1|{DAY}|乙|2|{second}")
    assert figures(ledger, "net_kg", "settled_kg", "amount") == [(600, 590, 1180)]
    assert (counts(ledger), ledger.problems) == ((1, 1, 0), ())


def test_a_row_entered_twice_counts_once_but_other_content_is_kept():
    ledger = whole([*TIDY, ROWS[0], ["RK002", *ROWS[2][1:]]])
    assert (column(ledger, "net_kg"), warnings(ledger)) == ([*NETS, NETS[2]], ["entered_twice"])


def test_identical_rows_with_no_number_are_counted_and_noted():
    ledger = whole(f"日期|净重(吨)\n{DAY}|41\n{DAY}|41")
    assert (counts(ledger), warnings(ledger)) == ((2, 0, 0), ["identical_rows"])


def test_one_number_at_two_sites_or_in_both_directions_is_two_tickets():
    table = "磅单号|日期|库点|业务类型|净重(kg)\n1|" + DAY + "|{}|{}|900"
    rows = [("东", "入库"), ("西", "入库"), ("东", "出库")]
    ledger = read(*(delimited(table.format(*row), f"{at}.csv") for at, row in enumerate(rows)))
    assert (counts(ledger), ledger.problems) == ((3, 0, 0), ())


def test_overlapping_exports_count_once_whatever_their_form():
    tonnes = [
        ["磅单号", "日期", "品种", "净重(吨)", "水分"],
        *([row[0], row[1].date(), row[2], row[5] / 1000, 14] for row in ROWS[1:]),
    ]
    ledger = read(xlsx([HEADER, *ROWS[:2]]), delimited(tonnes))
    assert figures(ledger, "net_kg", "moisture_pct") == [(17490, None), (9300, 14), (16090, 14)]
    assert (counts(ledger), ledger.problems) == ((3, 1, 0), ())


def test_the_same_number_on_another_load_is_kept_and_flagged():
    ledger = read(xlsx(TIDY), delimited([HEADER, ["RK001", datetime(2026, 10, 12, 16), "玉米", 20000, 7000, 13000]]))
    assert (counts(ledger), warnings(ledger)) == ((4, 0, 0), ["differs_elsewhere"])
    assert "book.xlsx" in said(ledger)


def test_a_ticket_voided_in_a_later_export_is_void():
    ledger = read(xlsx(TIDY), delimited([[*HEADER, "状态"], [*ROWS[0], "作废"]]))
    assert (column(ledger, "net_kg"), warnings(ledger), counts(ledger)) == (NETS[1:], ["voided_elsewhere"], (2, 2, 0))


def test_a_reissued_ticket_survives_an_overlap():
    rows = [[*HEADER, "状态"], [*ROWS[0], "作废"], [*ROWS[0], "正常"]]
    assert column(read(xlsx(rows), delimited(rows)), "net_kg") == NETS[:1]


def test_unnumbered_exports_overlap_by_whole_days_not_by_chance():
    def export(name, *nets):
        return delimited("日期|净重(吨)\n" + "\n".join(f"{DAY}|{net}" for net in nets), name)

    first = export("a.csv", 41, 41, 42, 43)
    assert column(read(first, export("b.csv", 41, 41, 42, 43, 41)), "net_kg") == [41000, 41000, 42000, 43000, 41000]
    assert counts(read(first, export("b.csv", 41, 51, 52, 53))) == (8, 0, 0)


WIDE = [
    ("LOCATION", "ID", "010"), ("IN", "OUT TYPE", "{way}"), ("TICKET", "TYPE", "{kind}"),
    ("SHIPMENT", "ID", "9{n}"), ("TICKET", "NUMBER", "I00{n}"), ("APPLY", "No.", "01"),
    ("APPLY", "TYPE", "STORAGE"), ("GROSS", "DATE", "10/05/2026"), ("GROSS", "TIME", "7:23:00 AM"),
    ("TARE", "DATE", "10/05/2026"), ("TARE", "TIME", "7:31:00 AM"), ("SHIPMENT", "DATE", "10/05/2026"),
    ("ENTRY", "DATE", "10/06/2026"), ("COMMODITY", "ID", "01"), ("COMMODITY", "DESCRIPTION", "#2 Yellow Corn"),
    ("NAME", "ID", "{owner}"), ("VEHICLE", "TYPE", "TRUCK"), ("VEHICLE", "ID", "00021"),
    ("GROSS", "QUANTITY", "1000.00"), ("NET", "QUANTITY", "{bushels}"), ("", "UOM", "BU"),
    ("GROSS", "WEIGHT", "{gross}"), ("TARE", "WEIGHT", "{tare}"), ("NET", "WEIGHT", "{net}"),
    ("GROSS", "MANUAL", "N"), ("DESTINATION", "WEIGHT", "0"), ("APPLY", "SHARE", "{share}"),
    ("FREIGHT", "RATE", "0.10"), ("FREIGHT", "AMOUNT", "99"), ("DISCOUNT", "AMOUNT", "12"),
    ("", "SHRINK", "1.40"), ("MOISTURE", "", "16.5"), ("TEST", "WEIGHT", "56.0"),
    ("FOREIGN", "MATERIAL", "0.8"), ("HEAT", "DAMAGE", "0"), ("CONTRACT", "NUMBER", "771"),
    ("POSITION", "STATUS", "X"),
    *((f"USER {letter}", "FIELD", "") for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
]  # fmt: skip


def test_a_wide_elevator_export():
    usual = {
        "way": "INBOUND",
        "kind": "REGULAR",
        "owner": "A",
        "gross": 82000,
        "tare": 26000,
        "net": 56000,
        "bushels": 986,
        "share": 100,
    }
    split = {"n": 2, "share": 50, "bushels": 493}
    tickets = [
        {"n": 1}, split, {**split, "owner": "B"}, {"n": 3, "kind": "TRANSFER"}, {"n": 1, "way": "OUTBOUND"},
        {"n": 4, "kind": "ADJUSTMENT", "gross": 0, "tare": 0, "net": -560, "bushels": -10},
        {"n": 5, "kind": "ADJUSTMENT", "gross": 0, "tare": 0, "net": 0, "bushels": 10},
    ]  # fmt: skip
    top, bottom, cells = zip(*WIDE, strict=True)
    ledger = whole(delimited([top, bottom, *([cell.format_map(usual | own) for cell in cells] for own in tickets)]))
    assert column(ledger, "kind") == ["intake", "intake", "transfer_in", "outbound", "adjustment", "adjustment"]
    assert column(ledger, "net_kg") == pytest.approx([25401.17] * 4 + [-254.01, 254.01], abs=0.01)
    assert column(ledger, "settled_kg")[:2] == pytest.approx([25045.56] * 2, abs=0.01)
    assert figures(ledger, "number", "time", "grain", "moisture_pct", "amount", "price")[0] == (
        "I001", datetime(2026, 10, 5, 7, 23), "maize", 16.5, None, None,
    )  # fmt: skip
    assert (assumed(ledger), ledger.language, ledger.standards, ledger.problems) == (
        ["unit", "month_first"],
        "en",
        "us",
        (),
    )


def test_a_remark_makes_a_balance_only_when_it_says_nothing_else():
    ledger = whole(
        f"日期|品种|净重(kg)|备注\n{DAY}|玉米|5000|上月结转库存\n{DAY}|玉米|900|月初签的合同\n{DAY}|小麦期初|700|"
    )
    assert figures(ledger, "kind", "grain") == [("opening", "maize"), ("intake", "maize"), ("opening", "wheat")]


def test_equal_balances_of_two_bins_under_one_number_are_both_kept():
    ledger = whole(f"单号|日期|业务类型|仓号|净重(吨)\nQC1|{DAY}|期初|1|500\nQC1|{DAY}|期初|2|500")
    assert column(ledger, "bin") == ["1", "2"]


def test_a_unit_of_weight_changes_what_a_header_means():
    ledger = whole(f"Date|Amount (t)|Dockage (kg)\n{DAY}|20|50")
    assert figures(ledger, "net_kg", "settled_kg", "impurity_pct", "amount") == [(20000, 19950, None, None)]


def test_direction_grain_and_voids_are_told_by_their_values_under_any_header():
    ledger = whole(f"日期|性质|啥|净重(kg)|情况\n{DAY}|入库|玉米|900|\n{DAY}|出库|小麦|800|\n{DAY}|入库|玉米|700|作废")
    assert figures(ledger, "kind", "grain") == [("intake", "maize"), ("outbound", "wheat")]


def test_a_ticket_that_weighs_nothing_is_no_load_and_is_noted():
    ledger = whole([*TIDY, ["RK004", DAY, "玉米", 0, 0, 0]])
    assert (counts(ledger), warnings(ledger)) == ((3, 1, 0), ["zero_weight"])


def test_a_date_or_status_under_a_strange_header_is_taken_and_disclosed():
    ledger = whole(f"过衡时间|客户|净重(kg)|处理情况\n{DAY}||900|正常\n{DAY}||800|已撤销\n{DAY}||700|正常")
    assert (column(ledger, "net_kg"), assumed(ledger)) == ([900, 700], ["column", "column"])


def test_another_kind_of_date_is_not_taken_for_the_tickets():
    ledger = whole({"2026年10月12日": "磅单号|付款日期|净重(kg)\nA1|2026-10-20|900"})
    assert days(ledger) == [DAY]


def test_exports_overlap_however_they_spell_a_bin():
    first, second = ([[*HEADER, "仓号"], [*ROWS[0], name]] for name in ("1号仓", "01"))
    assert column(read(xlsx(first), delimited(second)), "net_kg") == NETS[:1]


@pytest.mark.parametrize("between", ["|", "  ", "\u3000"])
def test_a_bin_in_a_title_does_not_run_into_the_next_label(between):
    assert column(whole(f"仓号：1号仓{between}品种：玉米\n日期|净重(kg)\n{DAY}|900"), "bin") == ["1号仓"]
