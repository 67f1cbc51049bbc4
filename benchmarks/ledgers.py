"""Synthetic ledgers of 20 columns, as Excel saves them: shared strings, typed dates, one sheet."""

from datetime import datetime
from pathlib import Path

import numpy as np
import pandas as pd

# A Monday; 52 weeks later the ledger ends, on the Sunday of 2026-W42.
FIRST_DAY = datetime(2025, 10, 20)
DAYS = 364
WEEK = "2026-W42"

_GRAINS = np.array(["玉米", "小麦", "粳稻", "大豆"])
_BASES = np.array([14.0, 12.5, 14.5, 13.0])
_PRICES = np.array([2.30, 2.46, 2.68, 4.20])
_GRADE_ONE = np.array([720, 790, np.nan, np.nan])


def tickets(count: int, seed: int = 0, site: str | None = None) -> pd.DataFrame:
    """A year of trade after an opening balance for each bin. With a site, that takes the place of the remarks."""
    chance = np.random.default_rng(seed)
    grain = chance.choice(4, count, p=[0.45, 0.25, 0.2, 0.1])
    outbound = chance.random(count) < 0.1
    fleet = max(count // 60, 50)
    truck = chance.integers(0, fleet, count)
    tare = chance.integers(250, 800, fleet)[truck] * 20 + chance.integers(-3, 4, count) * 20
    net = (tare * chance.uniform(1.6, 2.1, count) / 10).round() * 10
    moisture = (_BASES[grain] + chance.normal(0.6, 0.7, count)).round(1)
    deduction = (net * np.maximum(moisture - _BASES[grain], 0) * 0.013).round()
    test_weight = (_GRADE_ONE[grain] + chance.uniform(-19, 19, count)).round()
    seconds = np.sort(chance.integers(0, DAYS, count) * 86_400 + chance.integers(6 * 3600, 21 * 3600, count))
    serial = np.where(outbound, outbound.cumsum(), (~outbound).cumsum())
    trade = pd.DataFrame(
        {
            "磅单号": [f"{'CK' if out else 'RK'}{number:07}" for out, number in zip(outbound, serial, strict=True)],
            "过磅时间": pd.Timestamp(FIRST_DAY) + pd.to_timedelta(seconds, unit="s"),
            "业务类型": np.where(outbound, "出库", "入库"),
            "品种": _GRAINS[grain],
            "客户": [f"{'购粮单位' if out else '售粮户'}{each:05}" for out, each in zip(outbound, truck, strict=True)],
            "车牌号": [f"示A{each:05}" for each in truck],
            "仓号": [f"{each}号仓" for each in 2 * grain + chance.integers(1, 3, count)],
            "毛重(kg)": net + tare,
            "皮重(kg)": tare,
            "净重(kg)": net,
            "水分(%)": moisture,
            "杂质(%)": chance.normal(0.9, 0.2, count).clip(0.1).round(1),
            "容重(g/L)": test_weight,
            "等级": np.where(grain > 1, "", np.where(test_weight >= _GRADE_ONE[grain], "一等", "二等")),
            "扣重(kg)": deduction,
            "结算重量(kg)": net - deduction,
            "单价(元/kg)": _PRICES[grain],
            "金额(元)": (_PRICES[grain] * (net - deduction)).round(2),
            "状态": np.where(chance.random(count) < 0.003, "作废", "正常"),
            "库点" if site else "备注": site or np.where(chance.random(count) < 0.05, "已复核", ""),
        }
    )
    openings = pd.DataFrame({"品种": _GRAINS.repeat(2), "仓号": [f"{each}号仓" for each in range(1, 9)]})
    openings = openings.assign(过磅时间=pd.Timestamp(FIRST_DAY), 业务类型="期初", 库点=site)
    openings["净重(kg)"] = 1_000_000
    return pd.concat([openings, trade], ignore_index=True)[trade.columns]


def save(table: pd.DataFrame, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)

    table.to_excel(path, sheet_name="入库台账", index=False, engine="xlsxwriter")


def one_file(folder: Path, count: int) -> None:
    save(tickets(count), folder / "ledger.xlsx")


def depot_file(folder: Path, count: int, number: int) -> None:
    save(tickets(count, seed=number, site=f"第{number}库"), folder / f"depot-{number:02}.xlsx")


def daily_files(folder: Path, count: int) -> None:
    table = tickets(count)
    for day, rows in table.groupby(table["过磅时间"].dt.date):
        save(rows, folder / f"{day}.xlsx")
