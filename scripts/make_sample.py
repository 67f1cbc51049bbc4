"""Write the synthetic sample depot's ledger: `uv run python -m scripts.make_sample`.

Six weeks of an autumn season at two sites, with the day on which each load was paid for. The last week has a
few things worth finding; see `plant`.
"""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from pathlib import Path

from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

SEED = 2026
FIRST_DAY = datetime(2026, 9, 7)
WEEKS = 6
LAST_WEEK = FIRST_DAY + timedelta(weeks=WEEKS - 1)
TARGET = Path(__file__).parents[1] / "data" / "sample" / "sample-ledger.xlsx"

HEADERS = (
    *("磅单号", "过磅时间", "业务类型", "品种", "客户", "车牌号", "仓号", "毛重(kg)", "皮重(kg)", "净重(kg)"),
    *("水分(%)", "杂质(%)", "容重(g/L)", "等级", "扣重(kg)", "结算重量(kg)", "单价(元/kg)", "金额(元)", "状态"),
    *("库点", "客户类型", "粮食性质", "生产年度", "付款日期"),
)
# Each bin's site, and how that site's ticket numbers begin.
SITES = dict.fromkeys((2, 3, 4), ("中心库", "")) | dict.fromkeys((1, 5), ("河东库", "HD"))
# A truck always comes for the same party.
STORING_TRUCKS, FIRMS_TRUCKS, UNPAID_TRUCK = range(1, 6), range(67, 91), 23
OPENINGS = (
    ("玉米", 1, 620_000),
    ("玉米", 2, 480_000),
    ("小麦", 3, 2_150_000),
    ("粳稻", 4, 310_000),
    ("大豆", 5, 260_000),
)


@dataclass(frozen=True)
class Crop:
    name: str
    bins: tuple[int, ...]
    loads_a_day: tuple[float, ...]  # week by week
    prices: tuple[float, ...]
    moisture: float
    base_moisture: float
    grade_limits: tuple[int, ...] = ()
    nature: str = "商品粮"


CROPS = (
    Crop("玉米", (1, 2), (4, 6, 8, 10, 11, 13), (2.34, 2.33, 2.31, 2.30, 2.28, 2.27), 15.1, 14.0, (720, 690, 660)),
    Crop("小麦", (3,), (5, 4.5, 4, 3.5, 3, 2.6), (2.44, 2.45, 2.45, 2.46, 2.47, 2.48), 12.4, 12.5, (790, 770, 750)),
    Crop("粳稻", (4,), (1, 2, 3, 4.5, 6, 6.5), (2.68, 2.68, 2.66, 2.66, 2.65, 2.66), 15.2, 14.5, nature="地方储备"),
    Crop("大豆", (5,), (0.6, 1, 1.5, 2, 2, 1.8), (4.26, 4.24, 4.22, 4.20, 4.20, 4.18), 12.9, 13.0),
)


@dataclass(frozen=True)
class Load:
    time: datetime
    outbound: bool
    crop: Crop
    truck: int
    bin: int
    gross: int
    tare: int
    moisture: float
    impurity: float
    test_weight: int | None
    list_price: float
    net_error: int = 0
    void: bool = False

    @property
    def stored(self) -> bool:
        return self.crop is CROPS[0] and self.truck in STORING_TRUCKS

    @property
    def party(self) -> str:
        kind = "购粮单位" if self.outbound else "粮贸公司" if self.truck in FIRMS_TRUCKS else "售粮户"
        return f"示例{kind}{self.truck:03}"

    @property
    def net(self) -> int:
        return self.gross - self.tare + self.net_error

    @property
    def deduction(self) -> int:
        return 0 if self.outbound else round(self.net * max(self.moisture - self.crop.base_moisture, 0) * 1.2 / 100)

    @property
    def grades_down(self) -> int:
        return sum(self.test_weight < limit for limit in self.crop.grade_limits) if self.test_weight else 1

    @property
    def price(self) -> float:
        return round(self.list_price + 0.02 * (1 - self.grades_down) + 0.09 * self.outbound, 2)

    @property
    def amount(self) -> float:
        return round(self.price * (self.net - self.deduction), 2)

    @property
    def paid_on(self) -> date | None:
        """Farmers are paid within two days and firms after ten. One farmer has had nothing since the fourth week."""
        day = self.time + timedelta(days=10 if self.truck in FIRMS_TRUCKS else self.truck % 3)
        overlooked = self.truck == UNPAID_TRUCK and self.time > FIRST_DAY + timedelta(weeks=3)
        unpaid = self.outbound or self.stored or self.void or overlooked or day >= FIRST_DAY + timedelta(weeks=WEEKS)
        return None if unpaid else day.date()

    def row(self, number: str) -> list[object]:
        grade = f"{'一二三四'[self.grades_down]}等" if self.test_weight else None
        return [
            *(
                number,
                self.time,
                "出库" if self.outbound else "入库",
                self.crop.name,
                self.party,
                f"示A{self.truck:05}",
            ),
            *(
                f"{self.bin}号仓",
                self.gross,
                self.tare,
                self.net,
                self.moisture,
                self.impurity,
                self.test_weight,
                grade,
            ),
            *(self.deduction, self.net - self.deduction, *((None, None) if self.stored else (self.price, self.amount))),
            *("作废" if self.void else "正常", SITES[self.bin][0], "企业" if self.truck in FIRMS_TRUCKS else "农户"),
            *("代储" if self.stored else self.crop.nature, FIRST_DAY.year - self.outbound, self.paid_on),
        ]


def season(chance: random.Random) -> Iterator[Load]:
    tares = {truck: chance.randrange(6_000, 15_500, 20) for truck in range(1, 91)}
    for day in range(7 * WEEKS):
        busy = (1.1, 1.15, 1.0, 1.05, 1.0, 0.9, 0.7)[day % 7]
        bought = [
            (crop, False)
            for crop in CROPS
            for _ in range(round(crop.loads_a_day[day // 7] * busy * chance.uniform(0.75, 1.25)))
        ]
        sold = [(crop, True) for crop in chance.choices(CROPS, (4, 6, 1, 1), k=chance.randint(1, 4) * (day % 7 < 5))]
        trucks = chance.sample(range(1, 81), len(bought)) + chance.sample(range(81, 91), len(sold))
        for (crop, outbound), truck in zip(bought + sold, trucks, strict=True):
            tare = tares[truck] + chance.randrange(-60, 61, 20)
            yield Load(
                time=FIRST_DAY + timedelta(days=day, seconds=chance.randrange(7 * 3600, 18 * 3600)),
                outbound=outbound,
                crop=crop,
                truck=truck,
                bin=chance.choice(crop.bins),
                gross=tare + round(tare * chance.uniform(1.6, 2.1) / 20) * 20,
                tare=tare,
                moisture=round(chance.gauss(crop.base_moisture - 0.3 if outbound else crop.moisture, 0.55), 1),
                impurity=round(max(chance.gauss(0.9, 0.22), 0.2), 1),
                test_weight=round(chance.gauss(crop.grade_limits[1] + 12, 13)) if crop.grade_limits else None,
                list_price=crop.prices[day // 7],
            )


def plant(loads: list[Load]) -> list[Load]:
    """A light tare, a wet load, a wrong net, one weighing entered twice, and a void ticket."""
    maize = [
        i for i, load in enumerate(loads) if load.time >= LAST_WEEK and load.crop is CROPS[0] and not load.outbound
    ]
    light, wet, slip, twice, void = maize[8::17][:5]
    loads[light] = replace(loads[light], tare=loads[light].tare - 860)
    loads[wet] = replace(loads[wet], moisture=21.3)
    loads[slip] = replace(loads[slip], net_error=360)
    loads[void] = replace(loads[void], void=True)
    return [*loads, replace(loads[twice], time=loads[twice].time + timedelta(minutes=47))]


def rows() -> Iterator[list[object]]:
    yield list(HEADERS)
    natures = {crop.name: crop.nature for crop in CROPS}
    for grain, bin_number, kg in OPENINGS:
        yield [
            *(None, FIRST_DAY, "期初", grain, None, None, f"{bin_number}号仓", None, None, kg, *[None] * 8, "正常"),
            *(SITES[bin_number][0], None, natures[grain], FIRST_DAY.year - 1),
        ]
    counts: Counter[str] = Counter()
    for load in sorted(plant(list(season(random.Random(SEED)))), key=lambda load: load.time):
        prefix = SITES[load.bin][1] + ("CK" if load.outbound else "RK")
        counts[prefix] += 1
        yield load.row(f"{prefix}{counts[prefix]:06}")


def write(target: Path) -> None:
    book = Workbook()
    book.properties.title = "Synthetic sample data"
    sheet = book.worksheets[0]
    sheet.title = "2026"
    for row in rows():
        sheet.append(row)
    for column, header in enumerate(sheet[1], 1):
        header.font = Font(bold=True)
        sheet.column_dimensions[get_column_letter(column)].width = 20 if column in (2, 5) else 13
    sheet.freeze_panes = "A2"
    book.save(target)


if __name__ == "__main__":
    write(TARGET)
