import math
from datetime import datetime, time
from functools import partial

import pytest

from grainweek.grains import grain_key
from grainweek.ledger.values.numbers import read_number
from grainweek.wording import Wording
from tests.ledger.books import (
    HEADER,
    NETS,
    ROWS,
    asked,
    assumed,
    column,
    days,
    delimited,
    errors,
    read,
    rewrite,
    said,
    saved,
    warnings,
    whole,
    xlsx,
)  # fmt: skip


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("17,490", 17490), ("１７４９０", 17490), ("17 490", 17490), ("17'490.5", 17490.5), ("1.017.490,5", 1017490.5),
        ("9,3", 9.3), ("¥46,523.40", 46523.4), ("-$5.20", -5.2), ("(60)", -60), ("60-", -60), ("−60", -60),
        ("'900", 900), ("1.749E+04", 17490), ("1.2万", 12000), ("2.29元", 2.29), ("17，490", 17490), ("+3", 3),
    ],
)  # fmt: skip
def test_numbers_as_typed(typed, value):
    assert read_number(typed)[0] == value


@pytest.mark.parametrize(
    "typed", ["17,49,0", "1.2.3", "12-15", "约900", "9OO", "(60", "inf", "1e99", "900袋", "17490 9300"]
)
def test_what_is_no_number(typed):
    assert math.isnan(read_number(typed)[0])


def test_a_unit_in_the_cell_beats_the_header():
    rows = "日期|净重(kg)\n" + "\n".join(
        f"2026-10-12|{net}" for net in ("9.3吨", "18600斤", "1.86万斤", "9300 kg", "9,300")
    )
    assert column(whole(rows), "net_kg") == [9300] * 5


@pytest.mark.parametrize(
    ("header", "typed"),
    [("Net (t)", ["17,49", "9,305"]), ("Net (t)", ["17,490", "9,305"]), ("Net (kg)", ["17.490", "9.305"]),
     ("Net (kg)", ["17.490,0", "9.305"]), ("Net (kg)", ["17,490", "9,305"]), ("Net (t)", ["17.490", "9.305"])],
)  # fmt: skip
@pytest.mark.parametrize("write", [xlsx, partial(delimited, separator=";")])
def test_commas_and_points(header, typed, write):
    path = write([["Date", header], *(["2026-10-12", net] for net in typed)])
    assert column(whole(path), "net_kg") == [17490, 9305]


@pytest.mark.parametrize(
    "typed",
    [
        "2026/10/5",
        "2026.10.05",
        "2026年10月5日",
        "2026年10月5号 星期一",
        "２０２６－１０－０５",
        20261005,
        46300,
        "26年10月5日",
        "5 Oct 2026",
        "October 5th, 2026",
        "05-OCT-26",
        "Mon, 5 Oct 2026",
        "二〇二六年十月五日",
        "2026-10-05T00:00:00Z",
    ],
)
def test_dates_as_typed(typed):
    assert days(whole([["日期", "净重(kg)"], [typed, 900]])) == ["2026-10-05"]


@pytest.mark.parametrize(
    "typed",
    ["2026/10/5 15:07", "2026年10月5日 下午3:07", "2026年10月5日15时07分", "Oct 5, 2026 3:07 PM", "202610051507",
     "2026-10-05T15:07:00+08:00", 46300.62986111],
)  # fmt: skip
def test_times_as_typed(typed):
    assert column(whole([["日期", "净重(kg)"], [typed, 900]]), "time") == [datetime(2026, 10, 5, 15, 7)]


@pytest.mark.parametrize(
    "clock", [time(15, 7), "15:07", "3:07:00 PM", 1507, "150700", 0.62986111, datetime(2026, 10, 5, 15, 7)]
)
def test_a_column_for_the_time_of_day(clock):
    ledger = whole([["日期", "时间", "净重(kg)"], ["2026-10-05", clock, 900]])
    assert column(ledger, "time") == [datetime(2026, 10, 5, 15, 7)]


@pytest.mark.parametrize("typed", ["2026-02-30", "2026-13-01", "1026-10-05", "待定", "#VALUE!", 7])
def test_an_impossible_date_rejects_its_row(typed):
    ledger = read(xlsx([HEADER, *ROWS, ["RK004", typed, "玉米", None, None, 700]]))
    assert (errors(ledger), column(ledger, "net_kg")) == ([("no_date", 5)], NETS)
    assert list(ledger.uncounted["number"]) == ["RK004"]


def dated(*dates, header="Date|Net (kg)"):
    return xlsx([header.split("|"), *([day, 9000 + at] for at, day in enumerate(dates))])


def test_the_order_of_day_and_month_comes_from_the_column_then_the_setting():
    assert days(whole(dated("05/10/2026", "13/10/2026"), date_order="mdy")) == ["2026-10-05", "2026-10-13"]
    assert days(whole(dated("10/5/26", "10/13/26"))) == ["2026-10-05", "2026-10-13"]
    assert days(whole(dated("10/10/2026"))) == ["2026-10-10"]
    assert days(whole(dated("05.10.2026", "06.10.2026"), date_order="dmy")) == ["2026-10-05", "2026-10-06"]
    assert days(whole(dated("26-10-05", "26-10-06", header="日期|净重(kg)"))) == ["2026-10-05", "2026-10-06"]


@pytest.mark.parametrize(
    "dates", [("05/10/2026", "06/10/2026"), ("05.10.26",), ("13/10/2026", "10/14/2026", "10/11/2026")]
)
def test_an_unsettled_order_is_refused_with_the_setting(dates):
    ledger = read(dated(*dates))
    assert "date_order" in said(ledger)
    assert (len(ledger.tickets), ledger.rows.rejected) == (0, len(dates))


def test_another_sheet_settles_the_order():
    ledger = whole({"A": "Date|Net (kg)\n05/10/2026|900", "B": "Date|Net (kg)\n15/10/2026|800"})
    assert days(ledger) == ["2026-10-05", "2026-10-15"]


def test_another_sheet_gives_the_year_and_says_so():
    ledger = whole({"10月13日": "车号|净重(kg)\n测A1|900", "其余": "日期|净重(kg)\n2026-10-12|800"})
    assert (days(ledger), assumed(ledger)) == (["2026-10-13", "2026-10-12"], ["year"])


def test_three_decimals_of_bushels_are_not_thousands():
    ledger = whole(delimited("Date|Crop|Net weight|Net quantity\n2026-10-12|Corn|54000|964.286"))
    assert column(ledger, "settled_kg") == [pytest.approx(24494, abs=1)]


def test_pounds_mean_month_first_and_say_so():
    ledger = whole(dated("10/05/2026", header="Date|Net (lb)"))
    assert (days(ledger), assumed(ledger), ledger.standards) == (["2026-10-05"], ["month_first"], "us")


def test_a_missing_year():
    table = "日期|净重(kg)\n12月30日|900\n1月2日|800"
    turn = ["2026-12-30", "2027-01-02"]
    assert [topic for topic, _ in asked(read(xlsx(table)))] == ["year"]
    assert days(whole(f"2026年产玉米\n{table}", year=2027)) == ["2027-12-30", "2028-01-02"]
    assert days(whole(table, year=2026)) == turn
    assert days(whole(f"2026年度台账\n{table}")) == turn
    assert days(whole(f"填报日期：2027年1月4日\n{table}")) == turn
    assert days(whole(table.replace("12月", "2026年12月"))) == turn


def test_year_month_and_day_in_columns_of_their_own():
    assert days(whole("2026年台账\n月|日|净重(kg)\n10|12|900\n|13|800")) == ["2026-10-12", "2026-10-13"]


def test_the_tenth_typed_as_a_number_is_not_the_first():
    ledger = whole(dated(10.1, 10.2, 10.9, 10.1, 10.11, 10.2, header="日期|净重(kg)"), year=2026)
    assert [day[-2:] for day in days(ledger)] == ["01", "02", "09", "10", "11", "20"]


@pytest.mark.parametrize(
    ("table", "kg", "why"),
    [
        ("日期|毛重|皮重|净重\n{}|26520|9030|17490", 17490, "truck scale"),
        ("日期|毛重|皮重|净重\n{}|26.52|9.03|17.49", 17490, "only tonnes"),
        ("日期|品种|毛重|皮重|净重|单价|金额\n{}|玉米|53040|18060|34980|1.15|40227", 17490, "prices and amounts"),
        ("日期|品种|净重|单价|金额\n{}|大豆|34980|2.1|73458", 17490, "prices and amounts"),
        ("日期|净重|单价(元/斤)|金额\n{}|17490|1.15|40227", 17490, "prices and amounts"),
        ("日期|品种|净重|单价\n{}|玉米|17490|2.3", 17490, "by the kilogram"),
        ("Date|Crop|Net weight|Net quantity\n{}|Corn|56000|985.2", 25401.17, "bushels"),
        ("Date|Crop|Gross|Tare|Net\n{}|Corn|82000|26000|56000", 25401.17, "American"),
    ],
)
def test_a_missing_unit_is_inferred_from_evidence_and_disclosed(table, kg, why):
    ledger = whole(table.format("2026-10-12"))
    assert column(ledger, "net_kg") == [pytest.approx(kg)]
    assert why in Wording("en").text(ledger.assumptions[0])


@pytest.mark.parametrize(
    "table",
    [
        "日期|品种|数量\n{}|玉米|17490",
        "日期|品种|净重|单价\n{}|玉米|17490|1.15",
        "Date|Gross|Tare|Net\n{}|36520|19030|17490",
        "Date|Crop|Quantity\n{}|Corn|950",
    ],
)
def test_a_unit_that_nothing_shows_is_refused_with_the_setting(table):
    path = xlsx(table.format("2026-10-12"))
    assert "weight_unit" in said(read(path))
    assert len(whole(path, weight_unit="kg").tickets) == 1


def test_each_column_or_row_may_have_its_own_unit():
    assert column(whole("日期|毛重(kg)|皮重(kg)|净重\n2026-10-12|26520|9030|17.49"), "net_kg") == [17490]
    assert (
        column(whole("日期|数量|单位\n2026-10-12|9.3|吨\n2026-10-12|18600|斤", weight_unit="kg"), "net_kg")
        == [9300] * 2
    )


def test_bushels_weigh_by_their_grain():
    ledger = read(xlsx("Date|Crop|Net Bushels\n2026-10-12|Corn|100\n2026-10-12|Soybeans|100\n2026-10-12|Lupins|100"))
    assert column(ledger, "net_kg") == pytest.approx([2540.117, 2721.554], abs=0.001)
    assert errors(ledger) == [("no_unit", 4)]


@pytest.mark.parametrize(
    ("header", "price"),
    [
        ("单价(元/斤)", 1.15),
        ("单价（元/吨）", 2300),
        ("单价 元/公斤", 2.3),
        ("单价", 1.15),
        ("单价", 2300),
        ("单价(元)", "1.15元/斤"),
    ],
)
def test_prices_in_another_unit_than_weights(header, price):
    assert column(whole(f"日期|品种|净重(kg)|{header}\n2026-10-12|玉米|900|{price}"), "price") == [2.3]


def test_a_price_that_fits_no_unit_is_not_used():
    ledger = whole("日期|品种|净重(kg)|单价\n2026-10-12|玉米|900|115")
    assert (column(ledger, "price"), warnings(ledger)) == ([None], ["price_unit"])


def test_amounts_in_ten_thousands():
    assert column(whole("日期|净重(吨)|金额(万元)\n2026-10-12|20|4.6"), "amount") == [46000]


def test_percent_cells_and_fractions():
    def edit(sheet):
        sheet["C2"].number_format = sheet["D2"].number_format = "0.0%"
        sheet["D3"].number_format = '0.0"%"'

    rows = "日期|净重(kg)|水分|杂质\n{0}|900|0.148|0.008\n{0}|800|14.9|0.9\n{0}|700|0.15|0.011\n{0}|600|13%|0.05%"
    ledger = whole(xlsx(rows.format("2026-10-12"), edit=edit))
    assert column(ledger, "moisture_pct") == [14.8, 14.9, 15, 13]
    assert column(ledger, "impurity_pct") == [0.8, 0.9, 1.1, 0.05]


def test_quality_in_the_tickets_units():
    ledger = whole("""
        Date|Net (lb)|TW|Grade|Vomitoxin (ppm)|Aflatoxin|Cadmium
        2026-10-12|900|56|#2|1.5|<5|0.1
        2026-10-12|800|0|等外|ND|>20|
    """)
    assert column(ledger, "test_weight") == [pytest.approx(720.8, abs=0.1), None]
    assert [column(ledger, name) for name in ("grade", "don", "aflatoxin")] == [[2, 6], [1500, None], [None, 20]]
    assert ledger.problems == ()


def test_unreadable_optional_cells_are_one_warning():
    ledger = whole(
        "日期|净重(kg)|水分\n"
        + "\n".join(f"2026-10-12|{900 + n}|{each}" for n, each in enumerate(["潮", 148, "-", 14, 15, 16]))
    )
    assert (column(ledger, "moisture_pct")[:4], warnings(ledger)) == ([None, None, None, 14], ["unreadable"])


def test_ids_stay_text():
    numbers = ["000123", "2026100100000000001", "2026100100000000002", 4711]
    ledger = whole([["磅单号", "日期", "净重(kg)"], *([number, "2026-10-12", 900] for number in numbers)])
    assert column(ledger, "number") == list(map(str, numbers))


def test_numbers_that_excel_rounded_off_do_not_make_tickets_one():
    ledger = whole(saved("磅单号,日期,净重(kg)\n" + "2.0261E+18,2026-10-12,900\n" * 3, "a.csv"))
    assert (column(ledger, "number"), "digits_lost" in warnings(ledger)) == ([""] * 3, True)


@pytest.mark.parametrize("result", ["<v></v>", "<v>0</v>", ""])
def test_uncalculated_formulas(result):
    rows = [
        [*HEADER, "单价(元/kg)", "金额"],
        *([*row[:5], "=D2-E2", 2, "=F2*G2"] for row in ROWS),
        [*[None] * 5, "=D5-E5"],
    ]
    ledger = whole(rewrite(xlsx(rows), lambda xml: xml.replace("<v></v>", result).replace("<v />", result)))
    assert (column(ledger, "net_kg"), column(ledger, "amount"), ledger.problems) == (NETS, [None] * 3, ())


def test_a_formula_that_nothing_can_replace_is_named():
    assert "never calculated" in said(read(xlsx("日期|品种|净重(kg)\n2026-10-12|玉米|=1+1")))


def test_messages_quote_nothing_personal():
    rows = [
        HEADER,
        *ROWS,
        ["RK004", "张三", "玉米", None, None, 1],
        ["RK005", ROWS[0][1], "玉米", None, None, "138-0013-8000"],
    ]
    ledger = read(xlsx(rows))
    assert [row for _, row in errors(ledger)] == [5, 6]
    assert "张三" not in said(ledger)
    assert "138" not in said(ledger)


def test_errors_are_bounded_but_every_row_is_accounted_for():
    ledger = read(delimited([HEADER, *ROWS, *([f"X{n}", ROWS[0][1], "玉米", None, None, "?"] for n in range(500))]))
    assert (len(ledger.problems), ledger.rows.rejected, len(ledger.uncounted)) == (201, 500, 500)
    assert "205-504" in said(ledger)


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("#2 Yellow Corn", "maize"),
        ("CORN - YELLOW", "maize"),
        ("二等 黄玉米", "maize"),
        ("Soy Beans", "soybean"),
        ("HRW Wheat", "wheat"),
        ("晚籼稻", "indica"),
        ("小麦（白）", "wheat"),
        ("玉米芯", "玉米芯"),
        ("Soybean meal", "Soybean meal"),
    ],
)
def test_grain_names(typed, key):
    assert grain_key(typed) == key


def test_no_plate_is_no_vehicle():
    ledger = whole("日期|车号|净重(kg)\n2026-10-12|无牌|900\n2026-10-12|测a·001|800\n2026-10-12|/|700")
    assert column(ledger, "vehicle") == ["", "测A001", ""]


@pytest.mark.parametrize(
    ("header", "price"), [("单价(元/50公斤)", 115), ("单价 元/百斤", 115), ("Price per 100 kg", 230)]
)
def test_a_price_for_a_lot(header, price):
    assert column(whole(f"日期|净重(kg)|{header}\n2026-10-12|900|{price}"), "price") == [2.3]


def test_headers_run_together_in_camel_case():
    ledger = whole("ticketDate|netWeightKg|moisturePct\n2026-10-12|900|14.5")
    assert (column(ledger, "net_kg"), column(ledger, "moisture_pct")) == ([900], [14.5])


def test_tests_in_pairs_of_code_and_result_under_a_numbered_header():
    ledger = whole("""
        TICKET|SHIPMENT|COMMODITY|VEHICLE|GROSS|TARE|NET|HAULER|OTHER|SEAL|SAMPLE|SCALE|FACTOR|RESULT|FACTOR|RESULT
        NUMBER|DATE|NAME|ID|LBS|LBS|LBS|ID|REF|ID|ID|ID|1|1|2|2
        I1|10/14/2026|Corn|7|80000|26000|54000||||||MO|16.5|FM|1.2
        I2|10/14/2026|Wheat|8|70000|26000|44000||||||DM|0.5|MO|12
    """)
    assert (column(ledger, "moisture_pct"), column(ledger, "impurity_pct")) == ([16.5, 12], [1.2, None])
