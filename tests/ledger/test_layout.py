import pytest

from grainweek.grains import UNSPECIFIED
from tests.ledger.books import (
    HEADER,
    NETS,
    ROWS,
    TIDY,
    assumed,
    column,
    counts,
    days,
    delimited,
    errors,
    lines,
    read,
    said,
    warnings,
    whole,
    xlsx,
)  # fmt: skip


def merged(*ranges):
    return lambda sheet: [sheet.merge_cells(each) for each in ranges]


def test_titles_footers_and_an_offset():
    top = [["金穗小麦收购有限公司台账"], ["填报单位：一库", "填报日期：2026-10-19", None, "车数", None, 3], []]
    foot = [[], ["制表：王", "2026-10-19", "审核：李"], ["注：本表一式两份"], ["第1页 共1页"]]
    ledger = whole([[], *([None, None, *row] for row in (*top, *TIDY, *foot))])
    assert column(ledger, "net_kg") == NETS
    assert ledger.sheets[0].header_row == 5
    assert counts(ledger) == (3, 5, 0)
    assert ledger.problems == ()


GROUPED = """
    日期       | 品种 | 重量(吨) |      |      | 质量 |      | 扣量(公斤) |
               |      | 毛重     | 皮重 | 净重 | 水分 | 杂质 | 水分       | 杂质
    2026-10-12 | 玉米 | 26.5     | 9    | 17.5 | 14.8 | 1.1  | 100        | 20
"""


@pytest.mark.parametrize("as_csv", [False, True])
def test_a_header_with_groups(as_csv):
    ledger = whole(
        delimited(GROUPED) if as_csv else xlsx(GROUPED, edit=merged("A1:A2", "B1:B2", "C1:E1", "F1:G1", "H1:I1"))
    )
    ticket = ledger.tickets.iloc[0]
    assert (ticket.net_kg, ticket.moisture_pct, ticket.impurity_pct, ticket.settled_kg) == (17500, 14.8, 1.1, 17380)
    assert ledger.assumptions == ()


@pytest.mark.parametrize(
    "header",
    [
        "日期|品种|净重\n||(斤)",
        "计量单位：斤\n日期|品种|净重",
        "收购台账（单位：市斤、元）\n日期|品种|数量",
        "日 期|粮食品种|净重/斤",
        "過磅日期|品種|淨重（斤）",
        "日期 Date|品种 Grain|净重 Net (jin)",
        "入库日期*|品名|入库净重斤",
        "日期|品种|斤数",
        "ticket_date|commodityName|net_wt_jin",
        "日期|品种|净重(斤)\nDate|Grain|Net weight (jin)",
    ],
)
def test_ways_to_write_a_header(header):
    ledger = whole(f"{header}\n2026-10-12|玉米|34980")
    assert (column(ledger, "net_kg"), column(ledger, "grain"), ledger.assumptions) == ([17490], ["maize"], ())


@pytest.mark.parametrize(
    "label", ["小计", "合 计", "本页合计：", "10月12日小计", "玉米合计", "Subtotal", "Grand Total", None]
)
@pytest.mark.parametrize("place", [0, 1, 2])
def test_totals_are_not_tickets(label, place):
    total = [None] * 5 + [sum(NETS)]
    total[place] = label
    ledger = whole([*TIDY, total])
    assert (counts(ledger), ledger.problems) == ((3, 1, 0), ())


def test_a_total_with_its_own_date_and_one_on_top():
    ledger = whole(
        "日期|客户|净重(kg)\n合计||1700\n2026-10-12|甲|900\n2026-10-12|Total Farms Ltd|800\n2026-10-12|小计|1700"
    )
    assert (column(ledger, "net_kg"), ledger.problems) == ([900, 800], ())


def test_a_total_that_differs_is_reported_with_both_figures():
    ledger = whole([*TIDY, ["合计", None, None, None, None, 43880], ["累计", None, None, None, None, 999999]])
    assert warnings(ledger) == ["total_differs"]
    assert all(figure in said(ledger) for figure in ("row 5", "43,880", "42,880", "1,000"))


def test_totals_by_grain_agree():
    assert (
        whole([*TIDY, ["合计", None, "玉米", None, None, 33580], ["合计", None, "小麦", None, None, 9300]]).problems
        == ()
    )


def test_printed_pages():
    page = [["入库台账"], HEADER]
    ledger = whole(
        [*page, *ROWS[:2], ["本页小计", *[None] * 4, 26790], ["第1页"], *page, ["承前页", *[None] * 4, 26790], ROWS[2]]
    )
    assert (column(ledger, "net_kg"), ledger.problems) == (NETS, ())


def test_merged_labels_are_shared_but_never_weights():
    rows = "日期|品种|客户|净重(kg)\n2026-10-12|玉米|甲|900\n||乙|\n||丙|700"
    ledger = whole(xlsx(rows, edit=merged("A2:A4", "B2:B4", "D2:D3")))
    assert (column(ledger, "net_kg"), column(ledger, "grain"), counts(ledger)) == ([900, 700], ["maize"] * 2, (2, 1, 0))


def test_a_date_written_once_a_day_is_filled_down_and_disclosed():
    ledger = whole("日期|品种|净重(kg)\n2026-10-12|玉米|900\n|同上|800\n|小麦|750\n2026-10-13|玉米|600\n|玉米|500")
    assert days(ledger) == ["2026-10-12"] * 3 + ["2026-10-13"] * 2
    assert column(ledger, "grain")[1] == "maize"
    assert assumed(ledger) == ["filled_down"]


def test_one_missing_date_is_not_filled_down():
    rows = [["2026年10月12日入库台账"], *TIDY, ["RK004", None, "玉米", None, None, 700]]
    assert errors(read(xlsx(rows))) == [("no_date", 6)]


def test_hidden_rows_count_and_are_disclosed():
    ledger = whole(xlsx(TIDY, edit=lambda sheet: setattr(sheet.row_dimensions[3], "hidden", True)))
    assert (column(ledger, "net_kg"), warnings(ledger)) == (NETS, ["hidden_rows"])


def hide(sheet):
    sheet.sheet_state = "hidden"
    sheet.parent.active = 1


def test_a_hidden_sheet_counts_unless_it_is_a_copy():
    earlier = xlsx({"旧": [HEADER, ROWS[0]], "新": [HEADER, *ROWS[1:]]}, edit=hide)
    assert (column(whole(earlier), "net_kg"), warnings(whole(earlier))) == (NETS, ["hidden_counted"])
    draft = xlsx({"草稿": [HEADER, ["X1", *ROWS[0][1:5], 17000]], "新": TIDY}, edit=hide)
    assert (column(whole(draft), "net_kg"), warnings(whole(draft))) == (NETS, ["hidden_copy"])


def test_grain_direction_unit_and_year_from_names_and_titles():
    table = "日期|重量\n10月12日|17.5"
    ledger = whole({"2026玉米入库(吨)": table, "出库": f"2026年小麦台账 单位：吨\n{table}"})
    assert column(ledger, "grain") == ["maize", "wheat"]
    assert column(ledger, "kind") == ["intake", "outbound"]
    assert (column(ledger, "net_kg"), days(ledger)) == ([17500] * 2, ["2026-10-12"] * 2)


def test_a_sheet_for_each_day_with_no_date_column():
    table = "车号|时间|净重(kg)\n测A1|08:30|900"
    ledger = whole(xlsx({"10月12日": table, "10.13": table, "14日": table}, "2026年10月.xlsx"))
    assert [f"{time:%m-%d %H:%M}" for time in ledger.tickets["time"]] == ["10-12 08:30", "10-13 08:30", "10-14 08:30"]


def test_the_files_name_is_a_last_resort_and_is_disclosed():
    ledger = whole(delimited("日期|净重(kg)\n2026-10-12|900", "玉米出库.csv"))
    assert (column(ledger, "kind"), column(ledger, "grain")) == (["outbound"], ["maize"])
    assert assumed(ledger) == ["grain_from_file_name", "direction_from_file_name"]


def test_a_grain_in_a_sellers_or_a_firms_name_is_not_the_grain():
    rows = "金穗玉米有限公司台账\n日期|销售商|入库量（吨）\n2026-10-12|王五小麦|41.39"
    assert column(whole(rows), "grain") == [UNSPECIFIED]
    assert column(whole(rows, default_grain="粳稻"), "grain") == ["japonica"]


def test_sections_and_a_second_table_with_other_columns():
    ledger = whole("""
        日期|客户|净重(kg)
        品种：玉米
        2026-10-12|甲|900
        今日下雨，小麦停收
        2026-10-12|丁|850
        品种：小麦
        2026-10-12|乙|800
        大豆出库明细
        净重(吨)|日期|客户
        7|2026-10-13|丙
    """)
    assert column(ledger, "grain") == ["maize", "maize", "wheat", "soybean"]
    assert (column(ledger, "net_kg"), column(ledger, "kind")[-1]) == ([900, 850, 800, 7000], "outbound")


def test_two_halves_side_by_side():
    ledger = whole("日期|净重(kg)||日期|净重(kg)\n2026-10-12|900||2026-10-14|700\n2026-10-13|800")
    assert column(ledger, "net_kg") == [900, 800, 700]


def test_a_stock_book_with_in_out_and_balance_columns():
    ledger = whole({"1号仓玉米": """
        日期       | 摘要     | 入库(吨) | 出库(吨) | 结存(吨)
                   | 上年结转 |          |          | 500
        2026-10-12 | 收张家粮 | 20       |          | 520
        2026-10-13 |          | 10       | 30       | 500
                   | 合计     | 30       | 30       |
    """})  # fmt: skip
    assert column(ledger, "kind") == ["opening", "intake", "intake", "outbound"]
    assert column(ledger, "net_kg") == [500_000, 20_000, 10_000, 30_000]
    assert (days(ledger)[0], set(column(ledger, "bin")), counts(ledger)) == ("2026-10-12", {"1号仓"}, (3, 1, 0))
    assert ledger.problems == ()


DAILY = "2026-10-12|玉米|17490\n2026-10-13|小麦|9300\n2026-10-14|玉米|16090"


@pytest.mark.parametrize(
    "summary",
    [
        {"汇总": f"日期|品种|净重(kg)\n{DAILY}"},
        {"汇总": f"日期|品种|净重\n{DAILY}"},
        {"Sheet2": f"日期|品种|净重(kg)\n{DAILY}"},
        {"Sheet2": "品种|车数|净重(kg)\n玉米|2|33580\n小麦|1|9300"},
        {"Sheet2": "品种|净重(kg)\n玉米|33580\n小麦|9300"},
        {"统计": "日期|玉米|小麦\n2026-10-12|17490|0\n2026-10-13|0|9300"},
        {"汇总": "品种|期初(吨)|入库(吨)|出库(吨)|期末(吨)\n玉米|5|33|0|38"},
        {"副本": TIDY},
    ],
)
def test_a_summary_or_a_copy_never_counts_twice(summary):
    ledger = whole({**summary, "明细": TIDY})
    assert (column(ledger, "net_kg"), ledger.assumptions) == (NETS, ())


def test_a_summary_under_the_tickets():
    ledger = whole([*TIDY, [], *lines("品种|车数|净重(kg)\n玉米|2|33580\n小麦|1|9300")])
    assert column(ledger, "net_kg") == NETS


def test_a_summary_that_differs_is_reported():
    assert warnings(whole({"汇总": "日期|车数|净重(吨)\n2026-10-12|2|20", "明细": TIDY})) == ["summary_differs"]


def test_a_summary_alone_is_counted_with_a_warning():
    ledger = whole("日期|车数|净重(吨)\n2026-10-12|9|200")
    assert (column(ledger, "net_kg"), warnings(ledger)) == ([200_000], ["summary_counted"])


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("磅单号|品种|净重(kg)\nA1|玉米|900", "no_date_column"),
        ("付款日期|品种|净重(kg)\n2026-10-12|玉米|900", "no_date_column"),
        ("日期|品种|分量\n2026-10-12|玉米|900", "no_weight_column"),
        ("日期|车号|毛重\n2026-10-12|测A1|900", "no_weight_column"),
        ("2026-10-12|玉米|900\n2026-10-13|玉米|800", "no_weight_column"),
    ],
)
def test_tickets_that_lack_a_column_are_an_error_until_skipped(sheet, cause):
    path = xlsx({"明细": TIDY, "其他": sheet})
    assert errors(read(path)) == [(cause, None)]
    assert column(whole(path, skip_sheets=["其*"]), "net_kg") == NETS


@pytest.mark.parametrize(
    "sheet",
    [
        "日期|班次|电话\n2026-10-12|白班|13800000000",
        "日期|品种|单价\n2026-10-12|玉米|2.3",
        "日期|名称|数量|单价|金额\n2026-10-12|柴油|30|7|210",
        "日期|摘要|收入|支出\n2026-10-12|电费||300",
        "车号|皮重\n测A1|9000",
        "品种|标准水分\n玉米|14",
        "仓号|品种|仓容\n1号仓|玉米|5000",
        "日期|仓号|粮温\n2026-10-12|1号仓|12",
    ],
)
def test_other_tables_are_passed_over_but_refused_when_named_alone(sheet):
    ledger = whole({"明细": TIDY, "其他": sheet})
    assert (column(ledger, "net_kg"), bool(ledger.sheets[1].passed_over)) == (NETS, True)
    assert errors(read(xlsx(sheet))) == [("no_ledger", None)]


def test_columns_named_in_the_settings():
    rows = "哪天|东西|分量|净重(kg)\n2026-10-12|老玉米棒|900|1"
    columns = {"哪天": "date", "东西": "grain", "分量": "net", "净重": "ignore"}
    ledger = whole(rows, columns=columns, weight_unit="斤", grain_aliases={"老玉米棒": "玉米"})
    assert (column(ledger, "net_kg"), column(ledger, "grain"), ledger.assumptions) == ([450], ["maize"], ())


@pytest.mark.parametrize(
    "title",
    [
        "入库明细（不含作废）",
        "台账（含期初）",
        "期初库存：500吨",
        "期初库存(吨) 500",
        "销售商：某公司  发货单位：某厂",
        "台账(调整后)",
        "出入库台账",
        "Ticket count: 2",
        "Tickets excluding voids",
    ],
)
def test_words_in_a_title_that_say_nothing_of_the_rows(title):
    ledger = whole(f"{title}\n日期|净重(kg)\n2026-10-12|900")
    assert (column(ledger, "kind"), column(ledger, "net_kg")) == (["intake"], [900])


def test_a_figure_in_a_title_gives_no_unit():
    assert errors(read(xlsx("仓容(吨)：5000\n日期|品种|净重\n2026-10-12|玉米|17490"))) == [("weight_unit", None)]


def test_a_sheets_name_beats_the_title_that_was_copied_with_it():
    ledger = whole({"小麦": "玉米收购台账\n日期|净重(kg)\n2026-10-12|900"})
    assert (column(ledger, "grain"), warnings(ledger)) == (["wheat"], ["title_differs"])


def test_loads_under_a_summarys_name_are_still_loads():
    other = delimited("日期|品种|净重(kg)\n2026-10-12|玉米|700\n2026-10-12|玉米|600", "西库入库统计.csv")
    assert counts(read(xlsx(TIDY), other)) == (5, 0, 0)


@pytest.mark.parametrize("more", ["", "\n2026-10-14|500"])
def test_a_sheet_that_gathers_the_others_counts_once_without_numbers(more):
    header, first, second = "日期|净重(kg)", "\n2026-10-12|900\n2026-10-12|800", "\n2026-10-13|700\n2026-10-13|600"
    ledger = whole({"全部": header + first + second + more, "一": header + first, "二": header + second})
    assert column(ledger, "net_kg") == [900, 800, 700, 600, 500][: 4 + bool(more)]


def test_a_ticket_with_no_weight_is_rejected_whatever_its_remark_says():
    assert errors(read(xlsx("日期|品种|净重(kg)|备注\n2026-10-12|玉米|900\n2026-10-12|玉米||待审核"))) == [
        ("no_weight", 3)
    ]


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ([["甲", "乙", 1, 2, 3, "4=2-3"]], []),
        ([["-----"] * 6], []),
        ([["承前页", None, None, 90000, 30000, 60000]], [["过次页", None, None, 156200, 53320, 102880]]),
        ([], [["共3车", None, None, None, None, 42880]]),
        (
            [],
            [
                ["合计", *[None] * 4, 42880],
                [None, None, "其中：小麦", None, None, 9300],
                [None, None, "玉米", None, None, 33580],
            ],
        ),
    ],
)
def test_the_furniture_of_a_printed_form_is_no_ticket(above, below):
    ledger = whole([HEADER, *above, *ROWS, *below])
    assert (column(ledger, "net_kg"), warnings(ledger)) == (NETS, [])


def test_a_remark_does_not_make_a_total_of_a_load_with_no_date_of_its_own():
    ledger = whole("日期|品种|净重(kg)|备注\n2026-10-12|玉米|900|\n|玉米|800|与上车合计结算\n|小麦|700|其中2袋霉变")
    assert column(ledger, "net_kg") == [900, 800, 700]


def test_a_year_over_the_month_and_day():
    assert days(whole("2026年||品种|客户|净重(kg)\n月|日|||\n10|12|玉米|甲|900")) == ["2026-10-12"]


def test_a_column_that_is_mostly_ditto_marks_is_still_the_date():
    assert days(whole("过磅时间|净重(kg)\n2026-10-12|900\n同上|800\n〃|700")) == ["2026-10-12"] * 3


def test_a_pivot_table_is_a_summary():
    pivot = [["日期", "品种", "求和项:净重(kg)"], *([row[1].date(), row[2], row[5]] for row in ROWS)]
    ledger = read(xlsx(TIDY), xlsx(pivot, "other.xlsx"))
    assert (column(ledger, "net_kg"), ledger.problems) == (NETS, ())
