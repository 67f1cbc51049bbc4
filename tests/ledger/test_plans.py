"""Doubts, answers, and the plans that a person writes."""

from pathlib import Path

import pytest
import xlwt
from openpyxl.styles import Font

from grainweek.ledger import store_answer
from grainweek.ledger.formats import read_grids
from grainweek.ledger.guess.layout import find_blocks
from grainweek.ledger.plan import Plan
from grainweek.ledger.plans_file import forget_plan, load_plans
from grainweek.ledger.read import read_table
from grainweek.problems import UserError
from grainweek.settings import Settings
from grainweek.wording import Wording
from tests.ledger.books import (
    NETS,
    PLANS,
    TIDY,
    answered,
    asked,
    assumed,
    column,
    counts,
    days,
    delimited,
    errors,
    read,
    saved,
    whole,
    xls,
    xlsx,
)

DAY = "2026-10-12"
NO_UNIT = f"日期|姓名|品种|重量\n{DAY}|甲|玉米|1012\n{DAY}|乙|玉米|2994"


def effects(ledger):
    return {choice.value: choice.effect_kg for choice in ledger.doubts[0].choices}


def plans(text):
    saved(f"version: 1\nplans:\n{text}", str(PLANS))


def test_an_answer_is_kept_by_layout_so_that_next_weeks_export_is_not_asked_about():
    path = xlsx(NO_UNIT, "data/第一周.xlsx")
    assert (asked(read(path)), counts(read(path))) == ([("unit", None)], (0, 0, 2))
    assert effects(read(path)) == {"kg": 4006, "jin": 2003}
    assert column(answered("data", "jin"), "net_kg") == [506, 1497]
    later = delimited("品种|日期|重量|姓名\n玉米|2026-10-19|800|丙", "data/另一个名字.csv")
    assert column(whole(later), "net_kg") == [400]
    changed = delimited("日期|品种|重量|经手\n2026-10-19|玉米|800|丙", "changed.csv")
    assert asked(read(changed)) == [("unit", None)]


def test_tables_of_one_layout_share_one_question_and_an_overlap_does_not_double_its_effect():
    for name in ("a", "b", "c"):
        xlsx(NO_UNIT, f"data/{name}.xlsx")
    assert (len(read("data").doubts), effects(read("data"))["kg"]) == (1, 4006)


def test_an_answer_leaves_alone_a_table_of_the_same_layout_that_was_not_in_doubt():
    xlsx(NO_UNIT, "data/小秤1012.xlsx")
    xlsx(f"单位：公斤\n{NO_UNIT.replace(DAY, '2026-10-13')}", "data/地磅1013.xlsx")
    assert sorted(column(answered("data", "jin"), "net_kg")) == [506, 1012, 1497, 2994]
    assert column(whole(xlsx(NO_UNIT, "小秤1019.xlsx")), "net_kg") == [506, 1497]


def test_answers_keep_what_a_person_wrote_and_can_be_taken_back():
    plans("  # 东库的秤\n  - folder: 东库\n    grain: 小麦  # 只收小麦\n")
    path = xlsx(NO_UNIT)
    answered(path, "kg")
    assert all(each in PLANS.read_text("utf-8") for each in ("# 东库的秤", "# 只收小麦", "weight_unit: kg"))
    forget_plan(PLANS, load_plans(PLANS)[1], "weight_unit", Wording("en"))
    assert (len(load_plans(PLANS)), asked(read(path))) == (1, [("unit", None)])


def test_a_choice_that_is_none_stores_nothing():
    with pytest.raises(UserError, match="no_such_choice"):
        store_answer(PLANS, read(xlsx(NO_UNIT)).doubts[0], "stone", Wording("en"))
    assert not PLANS.exists()


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("version: 2\nplans: []\nfuture: x\n", 1, "later grainweek"),
        ("version: 1\nplans:\n  - folder: a\n    weight_unti: kg\n", 4, "weight_unit"),
        ("version: 1\nplans:\n  - columns:\n      重量: nett\n", 4, "net"),
        ("version: 1\nplans:\n  - day: someday\n", 3, "someday"),
    ],
)
def test_a_faulty_plans_file_is_refused_with_its_line(text, line, cause):
    saved(text, str(PLANS))
    with pytest.raises(UserError) as refusal:
        read(xlsx(TIDY))
    problem = refusal.value.problems[0]
    assert (problem.place.line, cause in Wording("en").text(problem)) == (line, True)


def test_a_plan_outranks_the_file_and_the_file_the_settings():
    path = xlsx(f"小麦入库台账\n日期|净重(斤)\n{DAY}|9000", "data/东/a.xlsx")
    assert column(whole(path, weight_unit="t", default_grain="大豆"), "net_kg") == [4500]
    plans("  - folder: 东\n    weight_unit: 公斤\n    grain: 玉米\n    direction: outbound\n    site: 东库\n")
    ledger = whole(Path("data"))
    assert [column(ledger, name) for name in ("net_kg", "grain", "kind", "site")] == [
        [9000], ["maize"], ["outbound"], ["东库"],
    ]  # fmt: skip
    assert "plan_outranks" in assumed(ledger)


def test_a_narrower_plan_outranks_a_wider():
    plans("  - {file: 'b*', headers: [日期, 姓名, 品种, 重量], weight_unit: jin}\n  - {weight_unit: kg}\n")
    assert [column(whole(xlsx(NO_UNIT, f"{name}.xlsx")), "net_kg")[0] for name in "ab"] == [1012, 506]


def test_a_plan_can_name_the_header_row_and_leave_out_a_file_that_cannot_be_read():
    xlsx(f"日期|净重(kg)\n甲|乙|丙\n{DAY}|900|玉米", "data/a.xlsx")
    saved(b"PK\x03\x04", "data/照片.zip")
    plans(
        "  - {file: a.xlsx, header_row: 2, columns: {甲: date, 乙: net}, weight_unit: kg}\n"
        "  - {file: '*.zip', role: ignore}\n"
    )
    assert (column(whole(Path("data")), "net_kg"), read("data").sheets[0].header_row) == ([900], 2)


def test_a_guessed_plan_is_plain_data_that_reads_the_same_with_no_guessing():
    path = xlsx("""
        2026年玉米台账 单位：斤
        单号|日期|类型|毛重|皮重|净重|扣量|状态
        A1|10月12日|收购|53040|18060|34880|-100|正常
        A2|10月13日|销售|28980|10380|18600|0|正常
        A3|10月13日|收购|50380|18200|32180|0|作废
    """)
    ledger = whole(path)
    plan = Plan.model_validate_json(ledger.sheets[0].plan.model_dump_json())
    block = find_blocks(read_grids(path.read_bytes())[0], {})[0].block
    rows = read_table(block, plan, ledger.sheets[0].place, Settings()).rows.to_pandas().query("fate == 0")
    for name in ("time", "kind", "grain", "net_kg", "settled_kg"):
        assert list(rows[name]) == column(ledger, name)
    assert column(ledger, "net_kg") == [17490, 9300]


def test_unknown_headers_are_mapped_by_answers_alone():
    path = xlsx(f"哪天|谁送的|啥粮|过完秤|几袋\n{DAY}|甲|玉米|14380|12\n2026-10-13|乙|小麦|9320|7")
    assert (asked(read(path)), effects(read(path))["过完秤"]) == ([("weight_column", None)], None)
    ledger = answered(path, "过完秤", "kg")
    assert (column(ledger, "net_kg"), column(ledger, "grain"), days(ledger)[0]) == (
        [14380, 9320],
        ["maize", "wheat"],
        DAY,
    )


def test_a_table_with_no_header_is_mapped_by_its_arithmetic_and_one_answer():
    path = delimited([row[1:] for row in TIDY[1:]])
    assert asked(read(path, weight_unit="kg")) == [("weight_column", "(E)")]
    assert column(answered(path, "(E)", weight_unit="kg"), "tare_kg") == [9030, 5190, 9100]


def test_a_table_that_was_set_aside_is_asked_about_when_there_is_no_other():
    path = xlsx(f"日期|品种|数量(吨)\n{DAY}|玉米|50", "data/收购计划.xlsx")
    assert asked(read("data")) == [("only_table", None)]
    assert column(answered(path.parent, "tickets"), "net_kg") == [50000]


def coded(header, *codes):
    rows = (f"A{at}|{DAY}|{1000 + at}|{code}" for at, code in enumerate(codes))
    return xlsx("\n".join([f"磅单号|日期|净重(kg)|{header}", *rows]))


def test_an_unknown_code_is_one_question_and_the_usual_one_none():
    path = coded("Ticket Status", *"FFFFFFXX")
    ledger = read(path)
    assert (asked(ledger), errors(ledger), ledger.doubts[0].rows) == ([("word", "normal")], [], (8, 9))
    assert effects(ledger)["void"] == -2013
    assert counts(answered(path, "void")) == (6, 2, 0)


@pytest.mark.parametrize(("header", "codes"), [("业务代码", ("11", "11", "21")), ("XY_CD", "RRS")])
def test_a_column_of_codes_that_may_be_directions_is_asked_about(header, codes):
    assert column(answered(coded(header, *codes), "outbound", "intake"), "kind") == ["intake", "intake", "outbound"]


def test_a_column_that_looks_like_a_status_is_asked_about_but_not_one_of_payment():
    assert asked(read(coded("记录标记", "", "", "", "△"))) == [("word", "normal")]
    assert counts(whole(coded("付款标记", "", "", "", "△"))) == (4, 0, 0)


def test_a_title_may_explain_the_codes():
    rows = "方向：J=进库，C=出库；状态：0=有效，9=作废\n"
    rows += f"日期|方向|净重(kg)|状态\n{DAY}|J|900|0\n{DAY}|C|800|0\n{DAY}|J|700|9"
    assert column(whole(rows), "kind") == ["intake", "outbound"]


def test_a_word_that_changes_no_figure_is_not_asked_about():
    rows = f"Date|In/Out|Net (kg)|Applied To\n{DAY}|In|900|Open Storage\n{DAY}|Out|800|Zzz"
    assert column(whole(rows), "ownership") == ["stored", ""]


def strike_xlsx(sheet):
    for cell in sheet[3]:
        cell.font = Font(strike=True)


def strike_xls(sheet):
    sheet.write(2, 5, NETS[1], xlwt.easyxf("font: struck_out on"))


@pytest.mark.parametrize("write", [lambda: xlsx(TIDY, edit=strike_xlsx), lambda: xls(TIDY, edit=strike_xls)])
def test_struck_rows_are_left_out_and_asked_about(write):
    path = write()
    assert (asked(read(path)), effects(read(path))) == ([("struck_rows", "skip")], {"skip": 0, "count": NETS[1]})
    assert column(answered(path, "count"), "net_kg") == NETS


def test_goods_that_are_no_grain_are_left_out_and_those_that_may_be_are_asked_about():
    rows = "\n".join(f"{DAY}|{goods}|{900 + at}" for at, goods in enumerate(["玉米", "尿素", "玉米芯", "绿豆", "瓜蒌"]))
    path = xlsx(f"日期|货名|净重(kg)\n{rows}")
    assert asked(read(path)) == [("goods", "grain")]
    assert column(answered(path, "not_grain"), "grain") == ["maize", "绿豆"]


@pytest.mark.parametrize(
    ("table", "kg"),
    [
        ("日期|毛重(吨)|皮重(吨)|净重(吨)\n{0}|26520|9030|17490", 17490),
        ("日期|毛重(kg)|皮重(kg)|净重(吨)\n{0}|26520|9030|17490", 17490),
        ("日期|毛重(kg)|皮重(kg)|净重(kg)\n{0}|26.52|9.03|17.49", 17490),
        ("日期|品种|净重(斤)|单价(元/kg)|金额\n{0}|玉米|17490|2.3|40227", 17490),
    ],
)
def test_a_headers_unit_yields_to_the_arithmetic_and_to_what_a_truck_carries(table, kg):
    ledger = whole(table.format(DAY))
    assert (column(ledger, "net_kg"), assumed(ledger)) == ([kg], ["unit_overruled"])


def test_a_load_of_136000_tonnes_is_asked_about_and_a_barge_is_not():
    ledger = read(xlsx(f"日期|品种|净重(吨)\n{DAY}|玉米|136000"))
    assert (asked(ledger), column(ledger, "net_kg")) == ([("unit", "kg")], [136000])
    assert column(whole(f"日期|车船号|净重(吨)\n{DAY}|长航7|1200"), "net_kg") == [1_200_000]


def test_a_setting_yields_to_a_file_that_cannot_be_in_that_unit():
    assert column(whole(f"日期|毛重|皮重|净重\n{DAY}|37.16|7.22|29.94", weight_unit="kg"), "net_kg") == [29940]


def test_a_total_with_its_unit_gives_the_unit():
    assert column(whole(f"日期|重量\n{DAY}|1000\n{DAY}|3000\n合计|2吨"), "net_kg") == [500, 1500]


@pytest.mark.parametrize("name", ["台账.zip", "10月.rar", "过磅记录.pdf", "scale.mdb"])
def test_a_file_that_may_hold_a_ledger_is_never_passed_over_in_silence(name):
    xlsx(TIDY, "data/a.xlsx")
    saved(b"%PDF-1.7", f"data/{name}")
    saved(b"%PDF-1.7", "data/通知.pdf")
    assert [problem.place.file for problem in read("data").errors] == [name]
