"""Payments, settlements, hauls and stored grain, as they lie in several files."""

from datetime import timedelta
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest

from grainweek.analysis.names import TypedQuery
from tests.workspace.groups import MOVED, W41, W42, loads, report, workspace, write

BOUGHT = "日期,单号,品种,售粮人,车号,净重(kg),单价(元/kg),金额"
PAYMENTS = "付款日期,单号,收款人,付款金额"


def purchases(prefix="A", days=None, seller="售粮户甲"):
    """A week of them weighs 70,021 kg and costs 140,042."""
    return [
        [day, f"{prefix}{1000 + at}", "玉米", seller, f"测{prefix}1234{at}", 10_000 + at, 2, 20_000 + 2 * at]
        for at, day in enumerate(days or W42.days())
    ]


def payables():
    return report(W42).json["payables"]


def filled(*phrases, period=W42):
    form = openpyxl.Workbook()
    form.active.append(["{{" + phrase + "}}" for phrase in phrases])
    Path("config/templates").mkdir(parents=True, exist_ok=True)
    form.save("config/templates/form.xlsx")
    return list(next(openpyxl.load_workbook(BytesIO(report(period).files["form.xlsx"])).active.values))


def test_a_ledger_with_a_day_of_payment_is_a_ledger_whatever_another_site_records():
    write("东库/台账.csv", BOUGHT + ",已付金额", [[*row, row[-1]] for row in purchases()])
    write("西库/台账.csv", BOUGHT + ",付款日期", [[*row, row[0]] for row in purchases("B", seller="售粮户乙")])
    assert payables() == {"due": 280_084, "paid": 280_084, "owed": 0}


def test_a_priced_load_with_a_day_of_payment_is_paid():
    write("台账.csv", BOUGHT.replace("金额", "付款日期"), [[*row[:-1], row[0]] for row in purchases()])
    assert payables()["owed"] == 0


@pytest.mark.parametrize("earlier", [0, 5000])
def test_a_later_export_tells_what_has_been_paid_since(earlier):
    write("台账_1016.csv", BOUGHT + ",已付金额", [[*row, earlier] for row in purchases()[:5]])
    write("台账_1018.csv", BOUGHT + ",已付金额", [[*row, row[-1]] for row in purchases()])
    assert payables()["owed"] == 0


@pytest.mark.parametrize(
    ("on_ticket", "by_bank", "paid"), [(20_000, 20_000, 20_000), (5000, 15_000, 20_000), (5000, 5000, 5000)]
)
def test_what_both_the_ticket_and_the_bank_tell_is_paid_once(on_ticket, by_bank, paid):
    first, *rest = purchases()
    write("台账.csv", BOUGHT + ",已付金额", [[*first, on_ticket], *([*row, 0] for row in rest)])
    write("付款明细.csv", PAYMENTS, [[first[0] + timedelta(1), first[1], first[3], by_bank]])
    assert payables()["paid"] == paid


def test_a_payment_in_a_later_export_stays_in_its_own_week():
    header = BOUGHT + ",已付金额,付款日期"
    write("台账_1018.csv", header, [[*row, 5000, row[0]] for row in purchases()])
    write("台账_1025.csv", header, [[*row, row[-1], "2026-10-22"] for row in purchases()])
    assert payables()["paid"] == 35_000


def test_what_a_later_export_shows_paid_with_no_day_was_still_owed_at_the_earlier():
    write("台账_1018.csv", BOUGHT + ",已付金额", [[*row, 0] for row in purchases()])
    write("台账_1025.csv", BOUGHT + ",已付金额", [[*row, row[-1]] for row in purchases()])
    assert payables()["owed"] == 140_042


def test_a_payment_that_a_later_export_takes_back_is_not_paid():
    rows = purchases()
    for name, days, paid in (("台账_1016.csv", 5, rows[0]), ("台账_1018.csv", 7, rows[1])):
        write(name, BOUGHT + ",已付金额", [[*row, row[-1] * (row is paid)] for row in rows[:days]])
    assert payables()["paid"] == 20_002
    assert any("less paid" in each["text"] for each in report(W42).json["problems"])


@pytest.mark.parametrize(
    ("name", "header", "line"),
    [
        ("付款明细.csv", "付款日期,收款人,付款金额", lambda row: [row[3], row[-1]]),
        ("结算单.csv", "结算日期,单号,售粮人,结算金额,已付金额", lambda row: [row[1], row[3], row[-1], row[-1]]),
    ],
)
def test_a_payment_that_another_table_tells_a_day_later_is_one(name, header, line):
    rows = purchases()
    write("台账.csv", BOUGHT + ",已付金额", [[*row, row[-1] * (row in rows[:3])] for row in rows])
    write(name, header, [[row[0] + timedelta(1), *line(row)] for row in rows[:3]])
    assert payables()["paid"] == 60_006


def test_the_bank_may_repeat_a_deposit_and_add_an_instalment():
    first, *rest = purchases()
    write("台账.csv", BOUGHT + ",已付金额", [[*first, 5000], *([*row, 0] for row in rest)])
    sums = ((1, 5000), (3, 8000))
    write("付款明细.csv", PAYMENTS, [[first[0] + timedelta(days), first[1], first[3], paid] for days, paid in sums])
    assert payables()["paid"] == 13_000


def test_a_tickets_day_of_payment_pays_what_its_settlement_asks():
    rows = purchases()
    header = "日期,单号,品种,售粮人,车号,净重(kg),付款日期"
    write("台账.csv", header, [[*row[:-2], row[0] if row in rows[:3] else ""] for row in rows])
    write("结算单.csv", "结算日期,单号,售粮人,结算金额", [[*row[:2], row[3], row[-1]] for row in rows])
    assert payables()["paid"] == 60_006


def test_equal_payments_at_two_sites_are_two():
    for site, prefix in (("东库", "A"), ("西库", "B")):
        write(f"{site}/台账.csv", BOUGHT, purchases(prefix))
        write(f"{site}/付款明细.csv", PAYMENTS, [[row[0], row[1], row[3], 10_000] for row in purchases(prefix)])
    assert payables()["paid"] == 140_000


def test_a_site_that_records_no_payments_is_not_called_unpaid():
    write("东库/台账.csv", BOUGHT + ",已付金额", [[*row, row[-1]] for row in purchases()])
    write("西库/台账.csv", BOUGHT, purchases("B", seller="售粮户乙"))
    assert payables()["owed"] is None
    assert any("payments of 西库" in each["text"] for each in report(W42).json["problems"])
    assert report(W42, site="东库").json["payables"]["owed"] == 0


def test_a_form_tells_a_weeks_payments_from_the_running_total():
    write("台账.csv", BOUGHT + ",已付金额", [[*row, 100] for row in purchases(days=[*W41.days(), *W42.days()])])
    assert filled("本周 已付", "周一 已付", "累计 已付", "已付") == [700, 100, 1400, 1400]


@pytest.mark.parametrize(("last", "amount"), [("代储", 120_000), ("收购", None)])
def test_a_settlement_of_six_loads_is_not_spread_over_a_seventh(last, amount):
    rows = loads("A", W42.days(), "收购")
    rows[-1][2] = last
    write("台账.csv", MOVED, rows)
    write(
        "结算单.csv",
        "结算日期,售粮人,品种,结算重量(kg),单价(元/kg),结算金额",
        [[W42.end, "售粮户甲", "玉米", 60_000, 2, 120_000]],
    )
    assert report(W42).json["intake"]["total"]["amount"] == amount


@pytest.mark.parametrize(
    ("sent", "came"),
    [([30_000, 30_040, 30_080, 30_120], [29_940, 29_980, 30_020, 30_060]), ([30_000], [30_000, -30_000, 29_950])],
    ids=["one truck to and fro", "reversed and entered again"],
)
def test_hauls_between_sites_are_no_intake(sent, came):
    for site, prefix, kind, party, weights in (
        ("东库", "A", "出库", "西库", sent),
        ("西库", "B", "入库", "某运输公司", came),
    ):
        hauls = [
            ["2026-10-14", f"{prefix}26{107 + at}", kind, "玉米", party, "测C88888", kg]
            for at, kg in enumerate(weights)
        ]
        write(f"{site}/台账.csv", MOVED, [*loads(prefix, W42.days()), *hauls])
    total = report(W42).json["intake"]["total"]
    assert (total["tickets"], total["net_kg"]) == (14, 140_000)


def test_a_reversal_leaves_another_days_haul_of_the_same_weight_a_haul():
    def hauls(prefix, kind, party, weights):
        return [
            [f"2026-10-{day}", f"{prefix}26{107 + at}", kind, "玉米", party, "测C88888", kg]
            for at, (day, kg) in enumerate(weights)
        ]

    sent, came = [(13, 30_020), (16, 30_400)], [(13, 30_000), (16, 30_000), (16, -30_000), (16, 30_380)]
    write("东库/台账.csv", MOVED, [*loads("A", W42.days()), *hauls("A", "出库", "西库", sent)])
    write("西库/台账.csv", MOVED, [*loads("B", W42.days()), *hauls("B", "入库", "某运输公司", came)])
    assert report(W42).json["intake"]["total"]["net_kg"] == 140_000


@pytest.mark.parametrize("lacking", ["入库", "出库"])
def test_each_flows_table_names_the_sites_that_its_own_change_leaves_out(lacking):
    both = [*W41.days(), *W42.days()]
    for site, prefixes in (("东库", "AC"), ("西库", "BD")):
        for prefix, kind in zip(prefixes, ("入库", "出库"), strict=True):
            write(
                f"{site}/{kind}.csv",
                MOVED,
                loads(prefix, W41.days() if (site, kind) == ("西库", lacking) else both, kind),
            )
    sections = report(W42, ["md"]).files["report.md"].decode().split("\n## ")
    (outbound,) = (each for each in sections if each.startswith("Outbound"))
    assert ("without 西库" in outbound) == (lacking == "出库")


def test_a_sites_sales_do_not_make_its_missing_intake_a_fall():
    both = [*W41.days(), *W42.days()]
    for site, prefixes, days in (("东库", "AC", both), ("西库", "BD", W41.days())):
        write(f"{site}/入库.csv", MOVED, loads(prefixes[0], days))
        write(f"{site}/出库.csv", MOVED, loads(prefixes[1], both, "出库", 5000))
    assert report(W42).json["intake"]["change_pct"] == 0
    assert filled("西库 入库 净重", "西库 出库 净重 吨") == ["—", 35]


def test_a_silent_sites_stock_is_not_said_to_have_stood_still():
    opening = [W41.start, "", "期初", "玉米", "", "", 100_000]
    write("东库/台账.csv", MOVED, [opening, *loads("A", [*W41.days(), *W42.days()])])
    write("西库/台账.csv", MOVED, [opening, *loads("B", W41.days())])
    assert filled("西库 收入", "西库 库存 增减", "西库 期末库存 吨") == ["—", "—", 170]


def test_stored_grain_that_its_owner_took_back_is_held_no_more():
    days = W42.days()
    opening = [W42.start, "", "期初", "玉米", "", "", 100_000]
    write(
        "台账.csv",
        MOVED,
        [opening, *loads("A", days), *loads("B", days[:3], "代储入库"), *loads("C", days[4:6], "代储出库")],
    )
    published = report(W42, ["md", "xlsx"])
    assert "| Maize | 180.00 | 170.00 | 10.00 |" in published.files["report.md"].decode()
    assert published.json["intake"]["by_ownership"]["stored"]["net_kg"] == 30_000


@pytest.mark.parametrize("word", ["代储", "代管", "Storage"])
def test_the_word_that_marks_grain_as_stored_marks_its_withdrawal_too(word):
    days = W42.days()
    own = [[W42.start, "", "期初", "玉米", "", "", 100_000], *loads("A", days)]
    held = [*loads("B", days[:3]), *loads("C", days[4:6], "出库")]
    write("台账.csv", MOVED + ",粮权", [*([*row, ""] for row in own), *([*row, word] for row in held)])
    assert "| Maize | 180.00 | 170.00 | 10.00 |" in report(W42, ["md"]).files["report.md"].decode()
    withdrawn = TypedQuery(["net_kg"], where=["ownership=stored"], flow="outbound")
    assert [list(values) for _, values in workspace().query(withdrawn, W42).groups] == [[20_000]]


def test_a_withdrawal_is_no_sale_that_lacks_a_price():
    sold, withdrawn = loads("A", W42.days(), "出库"), loads("B", W42.days()[:2], "代储出库")
    write("台账.csv", MOVED + ",单价(元/kg)", [*([*row, 2] for row in sold), *([*row, ""] for row in withdrawn)])
    assert report(W42).json["outbound"]["total"]["amount"] == 140_000


def test_a_form_keeps_a_months_dates_and_this_seasons_plan_to_this_season():
    week = W42.from_label("2026-W23")  # 1 to 7 June
    last_year = [week.start - timedelta(370 - at) for at in range(20)]
    earlier = [[*row[:-1], 1000 * row[0].day] for row in loads("A", last_year)]
    write("台账.csv", MOVED, [*earlier, *loads("A", week.days())])
    Path("config").mkdir()
    Path("config/depot.yaml").write_text("season_start: 2026-05-01\nplan_t: {total: 1000}\n")
    assert filled("本月 去年同期 入库 净重 吨", "去年同期 计划", period=week) == [28, "—"]


def test_stored_grain_does_not_dilute_a_forms_price_per_bushel():
    kinds = (
        ("Purchase", "Corn", 56_000, 4000),
        ("Purchase", "Oats", 32_000, 3000),
        ("Open storage", "Oats", 64_000, ""),
    )
    rows = [[day, f"{day.day}0{at}", *kind] for day in W42.days() for at, kind in enumerate(kinds)]
    write("tickets.csv", "Date,Ticket,Type,Commodity,Net (lb),Amount", rows)
    assert filled("price per bu") == [pytest.approx(3.5)]


def late_site(days):
    """南库's folder ends with week 41, and its file of these days lies at the top."""
    both = [*W41.days(), *W42.days()]
    for site, prefix, own in (("东库", "A", both), ("西库", "B", both), ("南库", "C", W41.days())):
        write(f"{site}/台账.csv", MOVED, loads(prefix, own))
    write("台账.csv", MOVED, loads("C", both)[-days:])


def test_a_sites_longer_export_is_its_own_wherever_it_is_put():
    late_site(14)
    published = report(W42)
    assert published.json["sites"]["南库"]["reported"]
    assert published.json["intake"]["total"]["net_kg"] == 210_000
    assert filled("净重 环比") == [0]


def test_loads_of_no_site_beside_a_missing_site_are_no_rise():
    late_site(7)
    assert filled("净重 环比") == ["—"]
    text = report(W42, ["md"]).files["report.md"].decode()
    assert "50.0" not in text
    assert "may be those of 南库, so no change is given" in text
    assert "loads that name no site" in text
    assert "those of the other sites" not in text and "leave" not in text


def test_the_site_set_for_a_file_at_the_top_is_not_that_of_its_namesakes():
    late_site(7)
    (table,) = (each for each in workspace().read().ledger.sheets if each.place.file == "台账.csv")
    workspace().set_plan(table, {"site": "南库"})
    by_site = workspace().query(TypedQuery(["net_kg"], by=["site"]), W42).groups
    assert dict(by_site) == {(site,): (70_000,) for site in ("东库", "西库", "南库")}


def test_a_form_tells_that_a_site_is_missing():
    late_site(7)
    Path("data/台账.csv").unlink()
    assert filled("净重 吨", "净重 环比 文字") == [140, "like for like up 0.00"]
    assert any("is from 南库" in each["text"] for each in report(W42).json["notices"])


@pytest.mark.parametrize("word", ["代储提取", "代储退还", "寄存粮取回", "Storage Withdrawal", "Grain Bank Pick Up"])
def test_stored_grain_that_its_owner_takes_back_goes_out(word):
    opening = [W42.start, "", "期初", "玉米", "", "", 50_000]
    write("a.csv", MOVED, [opening, *loads("A", W42.days(), "代储"), *loads("B", W42.days()[5:], word)])
    published = report(W42)
    assert [published.json[flow]["total"]["net_kg"] for flow in ("intake", "outbound")] == [70_000, 20_000]
    assert published.report.analysis.book.value("stock", "held_for_owners") == 50_000


@pytest.mark.parametrize(
    ("word", "doubts"), [("代储结算", 1), ("代储兑换", 1), ("Storage Release", 1), ("代储未结算", 0)]
)
def test_stored_grain_that_may_not_be_coming_in_is_asked_about(word, doubts):
    write("a.csv", MOVED, [*loads("A", W42.days()), *loads("B", W42.days()[5:], word)])
    written = report(W42).json
    assert (len(written["doubts"]), written["intake"]["total"]["tickets"]) == (doubts, 7 if doubts else 9)
