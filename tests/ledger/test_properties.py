"""Seeded: the same examples are drawn on every run."""

import os
import re
import zipfile
from datetime import datetime
from functools import partial

import numpy as np
import pyarrow as pa
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from grainweek.ledger import describe
from grainweek.ledger.grid import Column
from grainweek.wording import Wording
from tests.ledger.books import TIDY, column, delimited, errors, excel_xml, html, ods, read, saved, xls, xlsx

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
    max_examples=int(os.environ.get("GRAINWEEK_TEST_EXAMPLES", "30")),
)
WRITERS = [
    xlsx, xls, ods, excel_xml, html, delimited, partial(delimited, separator="\t", encoding="utf-16"),
    partial(delimited, separator=";", encoding="gb18030"),
]  # fmt: skip
NAMES = {
    "number": ["磅单号", "流水号", "Ticket #", "Docket"],
    "time": ["过磅时间", "业务日期", "Ticket Date"],
    "grain": ["品种", "货 名", "Commodity"],
    "kind": ["业务类型", "出入库", "In/Out"],
    "gross_kg": ["毛重({})", "重车（{}）", "Gross ({})"],
    "tare_kg": ["皮重({})", "空重\n({})", "Tare Wt ({})"],
    "net_kg": ["净重({})", "净重/{}", "Net Weight [{}]"],
    "moisture_pct": ["水分", "含水率(%)", "MC %"],
}
WORDS = {
    "maize": ["玉米", "黄玉米", "#2 Yellow Corn"],
    "wheat": ["小麦", "WHEAT"],
    "intake": ["入库", "收购", "Inbound"],
    "outbound": ["出库", "销售", "OUT"],
}
UNITS = {"kg": 1, "公斤": 1, "吨": 1000, "t": 1000, "斤": 0.5}
DATES = [None, "%Y-%m-%d %H:%M", "%Y/%m/%d %H:%M:%S", "%Y年%m月%d日 %H:%M", "%d %b %Y %I:%M %p"]
NUMBERS = [lambda value: value, "{:,.2f}".format, " {:.2f} ".format]

loads = st.fixed_dictionaries(
    {
        "time": st.datetimes(datetime(2025, 1, 1), datetime(2026, 12, 31)).map(
            lambda at: at.replace(second=0, microsecond=0)
        ),
        "grain": st.sampled_from(["maize", "wheat"]),
        "kind": st.sampled_from(["intake", "outbound"]),
        "tare_kg": st.integers(100, 1600).map(lambda tens: tens * 10),
        "net_kg": st.integers(50, 4000).map(lambda tens: tens * 10),
        "moisture_pct": st.integers(90, 300).map(lambda tenths: tenths / 10),
    }
)


@seeded
@given(st.lists(loads, min_size=1, max_size=12), st.randoms(use_true_random=False))
def test_any_ledger_in_any_form_reads_back_the_same(tickets, random):
    for at, ticket in enumerate(tickets):
        ticket.update(number=f"0{at:04}", gross_kg=ticket["tare_kg"] + ticket["net_kg"])
    unit, dates, number = random.choice(list(UNITS)), random.choice(DATES), random.choice(NUMBERS)
    fields = random.sample(list(NAMES), len(NAMES))

    def cell(field, value):
        if field.endswith("_kg"):
            return number(value / UNITS[unit])
        if field == "moisture_pct":
            return random.choice([value, f"{value}%", round(value / 100, 3)])
        return value.strftime(dates) if field == "time" and dates else random.choice(WORDS.get(value, [value]))

    header = [random.choice(NAMES[field]).format(unit) for field in fields]
    rows = [*random.choice([[], [["某某粮库台账"], []]]), header]
    for ticket in tickets:
        rows += [[cell(field, ticket[field]) for field in fields], *random.choice([[], [], [[]], [["第1页"], header]])]
    total = {"number": "合计", "net_kg": cell("net_kg", sum(ticket["net_kg"] for ticket in tickets))}
    rows += random.choice([[], [[total.get(field) for field in fields], ["制表：", None, "审核："]]])
    margin = [None] * random.choice([0, 2])

    ledger = read(random.choice(WRITERS)([[*margin, *row] for row in rows]))
    assert ledger.problems == ()
    assert ledger.rows.counted == len(tickets)
    for field in fields:
        assert column(ledger, field) == [ticket[field] for ticket in tickets]


def damage(content, random):
    damaged = bytearray(content)
    for _ in range(random.choice([1, 2, 10])):
        at = random.randrange(len(damaged) + 1)
        damaged[at : at + random.choice([0, 1, 1, 4, 40, 10**6])] = random.choice(
            [b"", b"9", b'"', b"\xff\xff", random.randbytes(1)]
        )
    return bytes(damaged)


def assert_answers(path):
    ledger = read(path)
    assert describe(ledger, Wording("zh"))
    assert (
        ledger.rows.counted or errors(ledger) or all(sheet.passed_over or sheet.rows.skipped for sheet in ledger.sheets)
    )
    assert not ledger.tickets[["time", "net_kg"]].isna().to_numpy().any()


@settings(seeded, max_examples=seeded.max_examples * 2)
@given(st.sampled_from(WRITERS), st.randoms(use_true_random=True))
def test_damaged_bytes_never_raise(write, random):
    assert_answers(saved(damage(write(TIDY).read_bytes(), random), "damaged.xls"))


@pytest.mark.parametrize("write", [xlsx, ods])
@seeded
@given(random=st.randoms(use_true_random=True))
def test_damage_inside_a_sound_zip_never_raises(write, random):
    with zipfile.ZipFile(write(TIDY)) as source, zipfile.ZipFile("damaged.xlsx", "w") as copy:
        for name in source.namelist():
            hit = name.endswith(("sheet1.xml", "content.xml")) or random.random() < 0.05
            copy.writestr(name, damage(source.read(name), random) if hit else source.read(name))
    assert_answers("damaged.xlsx")


HEADERS = [
    "日期", "时间", "月", "日", "净重", "净重(吨)", "Net Bushels", "毛重", "皮重", "入库", "出库(斤)", "结存", "品种",
    "磅单号", "业务类型", "状态", "扣重", "实收", "单价", "金额", "水分", "仓号", "移入仓", "单位", "车数",
    "备注", "Share",
]  # fmt: skip
CELLS = [
    None, None, "2026-10-12", "10/11/2026", "10月12日", "12:30", 0, 1, 17.5, -900, 900, 900,
    "1,234", "9吨", "5%", "玉米", "小麦", "入库", "出库", "期初", "移库", "作废", "红冲", "合计", "同上",
    "#REF!", "A1", "2026年",
]  # fmt: skip


@seeded
@given(st.randoms(use_true_random=True))
def test_nonsense_in_the_right_words_never_raises(random):
    def sheet():
        header = random.sample(["日期", "净重(kg)"], random.choice([1, 2, 2])) + random.sample(
            HEADERS, random.randrange(9)
        )
        usual = [{"日期": "2026-10-12", "净重(kg)": 900}.get(name) or random.choice(CELLS) for name in header]
        rows = [
            [random.choice([cell, cell, random.choice(CELLS + HEADERS[:9])]) for cell in usual]
            for _ in range(random.randrange(7))
        ]
        return [header, *rows]

    for name in ("a", "b"):
        excel_xml(
            {title: sheet() for title in random.sample(["一", "期初", "汇总", "10月12日", "出库"], 2)},
            f"data/{name}.xls",
        )
    assert_answers("data")


@pytest.mark.parametrize("pattern", [r"^\d{3},\d{1,3}$", r"^[1-4]\d\d,", "合计|no", r"\d{2}$", r"^1,"])
def test_a_long_column_is_searched_as_its_texts_stand(pattern):
    texts = [text for n in range(700) for text in (f"{n},{n % 120}", f"No{n}", f"合计{n}")]
    column = Column(np.arange(len(texts) - 5), pa.array(texts)[5:])
    assert column.matches(pattern).tolist() == [bool(re.search(pattern, text, re.IGNORECASE)) for text in texts[5:]]
