"""What an office hands in: sites ranked, debts by age, whose stock, findings carried, and a US elevator's words."""

import re
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import lxml.html
import pytest

from tests.report.reports import seen
from tests.workspace.groups import W41, W42, WEEKS, report, workspace, write_group, write_site


def write(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, "utf-8")


def table(published, title):
    text = seen("md", published.files["report.md"]).partition(f"### {title}\n\n")[2].partition("\n\n")[0]
    return [
        [cell.strip(" *").removesuffix(".00") for cell in line.strip("|").split("|")] for line in text.splitlines()[2:]
    ]


def test_sites_are_ranked_against_their_own_plans_and_a_silent_one_is_named():
    write_site("东库")
    write_site("西库", more="西库,T900,2026-10-14,玉米,41000,11000,30000\n")
    write_site("南库", WEEKS[:2])
    write("config/depot.yaml", "plan_t: {东库: 840, 西库: 900, 南库: 560}")
    published = report(W42, ["md"])
    assert [(row[0], row[1], row[2], row[-1]) for row in table(published, "Sites ranked by intake")[:3]] == [
        ("西库", "1", "170", "50"),
        ("东库", "2", "140", "50"),
        ("南库", "Not reported", "—", "50"),
    ]
    assert "南库 has not reported; its last ticket is of 11 October 2026." in seen("md", published.files["report.md"])


def test_a_payment_goes_to_its_ticket_or_else_to_its_sellers_oldest():
    loads = [("A1", "2026-06-01", "甲方"), ("A2", "2026-09-01", "甲方"), ("A3", "2026-10-01", "甲方")]
    loads += [("A4", "2026-10-12", "甲方"), ("B1", "2026-10-18", "乙方")]
    rows = "".join(f"RK00{number},{day},{seller},玉米,10000,2,20000\n" for number, day, seller in loads)
    write(
        "data/台账.csv",
        "磅单号,日期,售粮人,品种,净重(kg),单价(元/kg),金额\n" + rows.replace("A", "1").replace("B", "2"),
    )
    paid = "2026-10-02,甲方,RK0013,20000\n2026-10-05,甲方,,25000\n2026-10-18,乙方,,21000\n"
    write("data/付款明细.csv", "付款日期,收款人,磅单号,付款金额\n" + paid)
    published = report(W42, ["md"])
    assert published.json["payables"]["owed"] == 34_000
    assert table(published, "Owed to sellers, by age") == [["Total", "20,000", "0", "15,000", "0", "1,000"]]


@pytest.mark.parametrize(("sold", "parts"), [(10_000, [["Maize", "140", "110", "30"]]), (130_000, [])])
def test_own_stock_stands_apart_from_stored_unless_stored_grain_must_have_left(sold, parts):
    rows = [
        "12,期初,100000",
        "13,收购,20000",
        "14,代储,30000",
        *[f"{15 + at % 4},出库,10000" for at in range(sold // 10_000)],
    ]
    write(
        "data/台账.csv",
        "磅单号,日期,业务类型,净重(kg),品种\n"
        + "".join(f"T{at:03},2026-10-{row},玉米\n" for at, row in enumerate(rows)),
    )
    assert table(report(W42, ["md"]), "Own and stored stock") == parts


def test_a_serious_finding_is_shown_in_later_reports_until_it_is_cleared():
    write_group(东库={"T010": 200_000})
    (finding,) = [each for each in report(W41, ["html"]).json["findings"] if each["severity"] == "serious"]
    later = report(W42, ["md", "html", "docx", "xlsx"])
    for name in ("report.md", "report.html", "report.docx", "report.xlsx"):
        assert "carried from 5 October to 11 October" in seen(name, later.files[name]), name
    page = lxml.html.fromstring(later.files["report.html"])
    assert page.xpath("//p[@class='links']/a/@href")[:2] == ["../index.html", "../2026-W41/report.html"]
    assert all("2026-W42" in name for name in page.xpath("//a/@download"))

    workspace().clear(finding["id"], "A rail wagon")
    cleared = report(W42, ["md"])
    assert table(cleared, "Cleared findings")[0][-1].endswith("A rail wagon")
    assert "Items to check" not in seen("md", cleared.files["report.md"])


def test_word_is_for_the_director():
    write_group()
    content = report(W42, ["docx"]).files["report.docx"]
    assert not re.search("no.model|Columns used|API", seen("docx", content))
    with ZipFile(BytesIO(content)) as package:
        assert b"ja-JP" not in package.read("word/settings.xml") + package.read("word/styles.xml")


def write_elevator(crops, amount, more=""):
    """1,000 bu of corn a day, at $4."""
    rows = [f"Ticket,Date,Commodity,Gross lb,Tare lb,Net lb,Moisture,Price per bu,Amount{more and ',Drying,Checkoff'}"]
    for day in range(12, 19):
        rows.append(f"{1000 + day},2026-10-{day},Corn,{80_000 + day},{24_000 + day},56000,17.5,4,{amount(day)}{more}")
    rows += ["1019,2026-10-18,Soybeans,84000,24000,60000,12,10,10000"] * (crops > 1)
    write("data/tickets.csv", "\n".join(rows))


@pytest.mark.parametrize(("crops", "headline"), [(1, "Net intake"), (2, "Net intake, corn")])
def test_an_elevators_report_says_corn_and_bushels(crops, headline):
    write_elevator(crops, lambda _: 4000)
    text = seen("md", report(W42, ["md"]).files["report.md"])
    assert f"| {headline} | 7,000.00 bu |" in text
    assert not re.search(r"maize|\d t\b|\(t\)", text, re.IGNORECASE)


@pytest.mark.parametrize("columns", ["", ",80.00,10.00"])
def test_drying_and_checkoff_are_no_mismatch_but_a_wrong_amount_is(columns):
    write_elevator(1, lambda day: 3190 if day == 15 else 3910, columns)
    findings = report(W42).json["findings"]
    assert [each["tickets"] for each in findings if each["rule"] == "amount_mismatch"] == [["1015"]]
