"""The ways in which scale and accounting programs write direction, ownership, time and weight."""

import struct
from datetime import datetime

import pytest

from tests.ledger.books import (
    PLANS,
    answered,
    asked,
    column,
    counts,
    days,
    delimited,
    read,
    saved,
    warnings,
    whole,
    xlsx,
)

DAY = "2026-10-12"


def rows(header, *lines):
    return "\n".join([f"日期|{header}", *(f"{DAY}|{line}" for line in lines)])


def kinds_and_weights(ledger):
    return list(zip(column(ledger, "kind"), column(ledger, "net_kg"), strict=True))


@pytest.mark.parametrize("settings", [{}, {"name": "金仓粮食储备有限公司"}])
def test_the_depot_receives_a_purchase_and_sends_a_sale(settings):
    hauls = ["甲|金仓粮库|900", "乙|金仓粮库|800", "金仓粮库|饲料厂|700", "丙|金仓储备库|600"]
    ledger = whole(rows("发货单位|收货单位|净重(kg)", *hauls), **settings)
    assert column(ledger, "kind") == ["intake", "intake", "outbound", "intake"]
    assert column(ledger, "party") == ["甲", "乙", "饲料厂", "丙"]


def test_a_haul_between_strangers_is_asked_about():
    path = xlsx(rows("发货单位|收货单位|净重(kg)", "甲|本库|900", "乙|本库|800", "丙|酒厂|700"))
    assert (asked(read(path)), column(read(path), "net_kg")) == ([("third_party_rows", "skip")], [900, 800])


def test_moves_from_vendors_to_silos_and_on_to_customers():
    moves = ["Vendors|Silo 1|9", "Vendors|Silo 2|8", "Silo 1|Customers|7", "Silo 1|Silo 2|6"]
    assert column(whole(rows("From|To|Quantity (t)", *moves)), "kind") == ["intake", "intake", "outbound", "transfer"]


@pytest.mark.parametrize(
    "header", ["一次磅重(kg)|二次磅重(kg)", "Weight In (kg)|Weight Out (kg)", "1st Weight (kg)|2nd Weight (kg)"]
)
def test_a_truck_that_leaves_heavier_is_outbound(header):
    ledger = whole(rows(f"车号|{header}", "A1|26520|9030", "A2|5190|14490"))
    assert kinds_and_weights(ledger) == [("intake", 17490), ("outbound", 9300)]
    assert column(ledger, "tare_kg") == [9030, 5190]


def test_the_times_of_the_weighings_give_the_direction_but_a_stored_tare_does_not():
    def table(*tare_times):
        lines = (f"{DAY} 10:00|{time}|26520|{9030 + at}" for at, time in enumerate(tare_times))
        return "\n".join(["毛重时间|皮重时间|毛重(kg)|皮重(kg)", *lines])

    assert column(whole(table(f"{DAY} 10:20", f"{DAY} 09:30", f"{DAY} 09:40")), "kind") == ["intake", *["outbound"] * 2]
    assert column(whole(table(f"{DAY} 10:20", "2026-09-01 08:00")), "kind") == ["intake"] * 2


@pytest.mark.parametrize("title", ["入库：2笔 1700kg\n出库：0笔 0kg", "丰禾粮贸销售部 过磅明细"])
def test_a_tally_or_an_office_above_the_header_gives_no_direction(title):
    assert column(whole(f"{title}\n{rows('净重(kg)', 900, 800)}"), "kind") == ["intake"] * 2


def test_a_tally_gives_no_grain_and_a_firm_called_storage_no_owner():
    assert column(whole(f"玉米收购明细\n玉米：1车\n小麦：0车\n{rows('净重(kg)', 900)}"), "grain") == ["maize"]
    assert column(whole(f"Mallee Grain Storage\n{rows('净重(kg)', 900)}"), "ownership") == ["purchased"]


def test_a_name_that_says_outbound_over_a_column_of_sellers_is_asked_about():
    assert asked(read(xlsx(rows("售粮人|净重(kg)", "甲|900"), "销售.xlsx"))) == [("direction", "intake")]


def test_a_column_for_each_grain_with_their_balances():
    ledger = whole(f"""
        购销存登记簿（公斤）
        日期|客户|购进||销售||结存|
        ||小麦|玉米|小麦|玉米|小麦|玉米
        {DAY}|上周结转|||||5000|6000
        {DAY}|甲|900||||5900|6000
        {DAY}|乙||||800|5900|5200
    """)
    assert kinds_and_weights(ledger) == [("opening", 5000), ("opening", 6000), ("intake", 900), ("outbound", 800)]
    assert column(ledger, "grain") == ["wheat", "maize", "wheat", "maize"]


def test_returns_go_back_to_where_they_came_from():
    ledger = whole(rows("类型|净重(kg)", "销售出库|800", "销售退库|800", "采购入库|900", "采购退货|300"))
    assert kinds_and_weights(ledger) == [("outbound", 800), ("outbound", -800), ("intake", 900), ("intake", -300)]


def test_a_return_that_names_no_side_is_asked_about():
    path = xlsx(rows("类型|净重(kg)", "入库|900", "出库|800", "退货|300"))
    assert kinds_and_weights(answered(path, "purchase_return"))[-1] == ("intake", -300)


@pytest.mark.parametrize("last", ["20920|0|0|未完成", "20920|0|0|", "20920|||"])
def test_a_truck_still_in_the_yard_is_no_load_and_no_error(last):
    ledger = whole(rows("毛重(kg)|皮重(kg)|净重(kg)|状态", "26520|9030|17490|完成", last))
    assert (counts(ledger), warnings(ledger)) == ((1, 1, 0), ["unfinished"])


def test_a_net_that_is_the_whole_truck_is_asked_about():
    path = xlsx(rows("毛重(kg)|皮重(kg)|净重(kg)", "26520|9030|17490", "14490|5190|9300", "20920|0|20920"))
    assert asked(read(path)) == [("untared_rows", "skip")]


def test_a_row_for_each_weighing_is_one_load():
    ledger = whole(f"磅单号|称重时间|净重(kg)\nA1|{DAY} 09:00|\nA1|{DAY} 09:20|12660")
    assert (column(ledger, "net_kg"), counts(ledger)) == ([12660], (1, 1, 0))


def test_later_lines_take_their_documents_date_party_and_status():
    ledger = whole(f"""
        Document No|Date|Supplier|Status|Commodity|Quantity|UOM
        PR-1|{DAY}|Farm A|Completed|Wheat|900|Kg
        ||||Barley|0.8|Tonne
        PR-2|2026-10-13|Farm B|Cancelled|Wheat|700|Kg
        ||||Barley|600|Kg
    """)
    assert (column(ledger, "net_kg"), column(ledger, "party")) == ([900, 800], ["Farm A"] * 2)
    assert column(ledger, "number") == ["PR-1", "PR-1/2"]


def test_a_groups_sum_above_its_rows_is_no_load():
    ledger = whole(f"""
        Reference|Date|Product|Quantity (kg)
        Wheat (2)|||1700
        P1|{DAY}|Wheat|900
        P2|{DAY}|Wheat|800
        Barley (1)|||700
        P3|{DAY}|Barley|700
    """)
    assert (column(ledger, "net_kg"), counts(ledger)) == ([900, 800, 700], (3, 2, 0))


@pytest.mark.parametrize(
    ("header", "bought", "stored"),
    [("业务类型", "收购", "代储"), ("粮食性质", "商品粮", "农户代储粮"), ("Applied To", "Delayed Price", "Grain Bank"),
     ("啥", "Cash", "Open Storage"), ("备注", "", "代储，明春提")],
)  # fmt: skip
def test_stored_grain_is_intake_and_no_purchase(header, bought, stored):
    ledger = whole(rows(f"净重(kg)|{header}", f"900|{bought}", f"800|{stored}"))
    assert (column(ledger, "kind"), column(ledger, "ownership")) == (["intake"] * 2, ["purchased", "stored"])


def test_a_load_that_is_part_sold_and_part_stored_is_one_load_of_two_owners():
    header = "Ticket|Gross (kg)|Tare (kg)|Net (kg)|Apply Share|Applied To"
    ledger = whole(rows(header, "7|30000|10000|20000|75|Cash", "7|30000|10000|20000|25|Open Storage"))
    assert (column(ledger, "net_kg"), column(ledger, "further")) == ([15000, 5000], [False, True])
    assert column(ledger, "ownership") == ["purchased", "stored"]


@pytest.mark.parametrize(("header", "word"), [("业务类型", "借磅"), ("备注", "外车代过磅，不入库"), ("Void", -1)])
def test_a_load_that_was_only_weighed_or_is_void_keeps_its_number(header, word):
    ledger = whole(rows(f"磅单号|净重(kg)|{header}", "A1|900|", f"A2|800|{word}"))
    assert (column(ledger, "number"), list(ledger.uncounted["number"])) == (["A1"], ["A2"])


@pytest.mark.parametrize(
    ("header", "typed"),
    [("Date", "2026-10-11T21:05:00.000Z"), ("Date Time (UTC)", "2026-10-11 21:05:00"), ("Date", 1791752700000),
     ("Date", "2026-10-11T16:05:00-05:00")],
)  # fmt: skip
def test_times_in_another_zone_are_moved_to_the_depots(header, typed):
    ledger = whole(delimited([[header, "Net (kg)"], [typed, 900]]), timezone="Australia/Sydney")
    assert column(ledger, "time") == [datetime(2026, 10, 12, 8, 5)]


def test_with_no_zone_set_utc_is_asked_about_only_where_it_moves_a_week():
    assert asked(read(xlsx("Date|Net (kg)\n2026-10-11T21:05:00Z|900"))) == [("zone", "UTC")]
    assert days(whole("Date|Net (kg)\n2026-10-14T21:05:00Z|900")) == ["2026-10-14"]
    assert days(whole("日期|净重(kg)\n2026-10-11T21:05:00Z|900")) == [DAY]


def test_a_date_with_at_and_tenths_across_a_months_end():
    assert column(whole("Date|Net (kg)\nOct 12, 2026 at 8:05 AM|900"), "time") == [datetime(2026, 10, 12, 8, 5)]
    typed = [["日期", "净重(kg)"], *([day, 900 + at] for at, day in enumerate([9.29, 9.3, 10.1, 10.3, 10.9, 10.1]))]
    assert [day[5:] for day in days(whole(typed, year=2026))] == ["09-29", "09-30", "10-01", "10-03", "10-09", "10-10"]


@pytest.mark.parametrize(
    ("header", "code", "stored"),
    [
        ("净重(吨)", "0.000,", 17490),
        ("净重", '0"斤"', 34980),
        ("净重(万斤)", "0!.0000", 34980),
        ("净重", '0.00,"吨"', 17490),
    ],
)
def test_a_number_format_may_scale_a_weight_or_carry_its_unit(header, code, stored):
    path = xlsx(rows(header, stored), edit=lambda sheet: setattr(sheet["B2"], "number_format", code))
    assert column(whole(path), "net_kg") == [17490]


def test_tons_are_short_where_pounds_prove_it_and_asked_about_in_an_american_file():
    proved = "Date|Product|Gross|Tare|Net Tons\n10/13/2026|Corn|69760|24060|22.85"
    assert column(whole(proved), "net_kg") == [pytest.approx(20729.17, abs=0.01)]
    assert asked(read(xlsx("Date|Product|Net Tons\n10/13/2026|Corn|26.34"))) == [("unit", "short_ton")]
    assert column(whole("Date|Product|Net Tons\n13/10/2026|Barley|26.34"), "net_kg") == [26340]


def test_a_column_called_weight_that_does_not_follow_the_scale_is_not_the_net():
    lines = (f"{gross}|{tare}|56.5" for gross, tare in [(35780, 11900), (38370, 12730), (30090, 12240), (39680, 12900)])
    assert column(whole(rows("gross|tare|weight", *lines), weight_unit="kg"), "net_kg")[0] == 23880


def test_weighing_in_a_header_is_no_unit():
    table = f"台账 单位：公斤\n日期|检斤|||单价\n|毛重|皮重|净重|\n{DAY}|34800|8100|26700|2.24"
    assert column(whole(table), "net_kg") == [26700]


def test_excel_95_text_with_no_code_page():
    def record(kind, body):
        return struct.pack("<HH", kind, len(body)) + body

    cells = [["过磅日期", "粮食品种", "售粮人", "净重(公斤)"], [DAY, "玉米", "农户甲", "900"]]
    labels = b"".join(
        record(0x0204, struct.pack("<HHHH", row, place, 0, len(raw)) + raw)
        for row, line in enumerate(cells)
        for place, raw in enumerate(text.encode("gbk") for text in line)
    )
    styles = record(0x0031, bytes(14) + b"\x01A") + record(0x00E0, bytes(16)) * 16
    start, end = (lambda kind: record(0x0809, struct.pack("<HHHH", 0x0500, kind, 1, 1995))), record(0x000A, b"")
    before_sheet = len(start(5) + styles + end) + 12
    book = start(5) + styles + record(0x0085, struct.pack("<IH", before_sheet, 0) + b"\x01S") + end
    ledger = whole(saved(book + start(0x10) + labels + end, "old.xls"))
    assert (column(ledger, "party"), column(ledger, "net_kg")) == (["农户甲"], [900])


@pytest.mark.parametrize(
    "content",
    [
        f"磅單號,過磅時間,客戶,品種,淨重(kg)\nA1,{DAY},農戶甲,小麥,900\n".encode("big5"),
        f"Date,Grower,Grain,Net (kg)\n{DAY},Farm A{chr(0) * 30},Wheat,900\n".encode(),
        ("本表仅供核对，不作结算；\n" * 14 + f"日期,客户,品种,水分,净重(kg)\n{DAY},甲,小麦,14,900\n" * 2).encode(),
    ],
)
def test_big5_padding_and_a_long_preamble(content):
    ledger = whole(saved(content, "a.csv"))
    assert (column(ledger, "grain")[0], column(ledger, "net_kg")[0]) == ("wheat", 900)


def test_a_weighing_of_unknown_name_is_found_beside_a_known_one():
    rows = "日期|头一遍(kg)|二次称重(kg)|净重(kg)\n" + "".join(
        f"{DAY}|{first}|{second}|{abs(first - second)}\n"
        for first, second in [(30000, 9000), (9100, 31000), (28000, 9300)]
    )
    assert column(answered(xlsx(rows), "weighings"), "kind") == ["intake", "outbound", "intake"]
    PLANS.unlink()
    assert column(answered(xlsx(rows), "none"), "kind") == ["intake"] * 3


@pytest.mark.parametrize(("answer", "kind", "net"), [("none", "intake", -500), ("sign", "outbound", 500)])
def test_a_few_negative_weights_are_asked_about_and_either_answer_holds(answer, kind, net):
    rows = "日期|净重(kg)\n" + "".join(f"{DAY}|{kg}\n" for kg in (-500, 9000, 8000, 7000, 6000))
    ledger = answered(xlsx(rows), answer)
    assert (column(ledger, "kind")[0], column(ledger, "net_kg")[0]) == (kind, net)


def test_what_is_left_of_a_load_and_its_worth_are_found_by_arithmetic():
    rows = "日期|品种|净重|去头|落仓|价格(元/斤)|开支\n" + "".join(
        f"{DAY}|小麦|{net}|{off}|{net - off}|1.25|{(net - off) * 1.25}\n"
        for net, off in [(4820, 96), (6170, 80), (4790, 48), (7090, 92)]
    )
    ledger = whole(rows)
    assert [column(ledger, name)[0] for name in ("net_kg", "settled_kg", "amount")] == [2410, 2362, 5905]


def test_codes_under_a_header_of_both_ways_are_asked_about_as_directions():
    rows = f"日期|出入标志|净重(kg)\n{DAY}|R|900\n{DAY}|C|800\n{DAY}|R|700"
    assert all("outbound" in [choice.value for choice in doubt.choices] for doubt in read(xlsx(rows)).doubts)
    assert len(read(xlsx(rows)).doubts) == 2


def test_a_rows_own_word_for_a_purchase_outranks_a_title_of_storage():
    rows = f"日期|业务类型|净重(kg)\n{DAY}|现金收购|900\n{DAY}|代农储存|800\n{DAY}|入库|700"
    assert column(whole(xlsx(rows, "粮食银行业务.xlsx")), "ownership") == ["purchased", "stored", "stored"]


def test_a_running_balance_beside_one_grains_tickets_gives_the_opening():
    rows = f"日期|磅单号|品种|净重(kg)|结存(kg)\n{DAY}|A1|玉米|900|5900\n{DAY}|A2|玉米|800|6700\n{DAY}|A3|玉米|700|7400"
    ledger = whole(rows)
    assert dict(zip(column(ledger, "net_kg"), column(ledger, "kind"), strict=True))[5000] == "opening"
