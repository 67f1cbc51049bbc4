"""What must hold of any depot's folder. Seeded: the same folders are drawn on every run."""

import random
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from grainweek.workspace import ModelOptions, TypedQuery, Workspace
from tests.workspace.groups import W41, W42

HEADER = "磅单号,日期,业务类型,库点,品种,仓号,客户,净重(kg),单价(元/kg),状态"
SITES, GRAINS = ("东库", "西库"), ("玉米", "小麦", "大豆")


def drawn_files(seed):
    """The rows of three files, with openings, reversals, void and unreadable rows and a footer among them."""
    draw = random.Random(seed)
    files = [
        [f"Q{site}{grain},2026-10-05,期初,{site},{grain},1号仓,,900000,,正常" for site in SITES for grain in GRAINS],
        [],
        [],
    ]
    for number in range(120):
        day = date(2026, 10, 5) + timedelta(number * 14 // 120)
        kind = draw.choices(["入库", "出库"], [4, 1])[0]
        net = draw.choices([draw.randrange(5000, 30_000), -draw.randrange(5000, 9000), "不详"], [30, 1, 1])[0]
        labels = (draw.choice(SITES), draw.choice(GRAINS), f"{draw.randint(1, 3)}号仓", f"客户{draw.randrange(9)}")
        status = draw.choices(["正常", "作废"], [20, 1])[0]
        draw.choice(files).append(f"T{number:04},{day},{kind},{','.join(labels)},{net},2.4,{status}")
    return [[*rows, *["制表：统计员"] * draw.randrange(2)] for rows in files]


def depot_of(files, names="abc"):
    shutil.rmtree("data", ignore_errors=True)
    Path("data").mkdir()
    for name, rows in zip(names, files, strict=True):
        Path("data", f"{name}.csv").write_text("\n".join([HEADER, *rows, ""]), "utf-8")
    return Workspace(Path(), {})


def figures(workspace, period=W42):
    report = workspace.report(period, ModelOptions(no_model=True), ()).json
    return {key: report[key] for key in ("intake", "outbound", "stock")}


@pytest.fixture(params=range(3))
def files(request):
    return drawn_files(request.param)


def test_every_row_is_accounted_for(files):
    rows, lines = depot_of(files).read().ledger.rows, [row for rows in files for row in rows]
    assert rows.read == len(lines)
    assert rows.counted == sum(row.endswith("正常") and "不详" not in row for row in lines)


def test_the_order_of_files_and_a_second_copy_of_one_change_no_figure(files):
    assert figures(depot_of(files)) == figures(depot_of([*files, files[1]], "zyxw"))


def test_a_breakdown_sums_to_its_total(files):
    workspace, measures = depot_of(files), ("tickets", "net_kg", "amount")

    def sums(*by):
        rows = workspace.query(TypedQuery(measures, by), W42).as_json()["rows"]
        return [sum(row[measure] for row in rows) for measure in measures]

    for by in (["grain"], ["site"], ["day"], ["party"], ["site", "bin", "grain"]):
        assert sums(*by) == pytest.approx(sums()), by


def test_one_periods_closing_is_the_next_ones_opening(files):
    workspace = depot_of(files)
    earlier, later = (figures(workspace, week)["stock"]["by_grain"] for week in (W41, W42))
    assert len(earlier) == 3
    assert {grain: own["closing_kg"] for grain, own in earlier.items()} == {
        grain: own["opening_kg"] for grain, own in later.items()
    }
