"""A small depot, true and false things to say of it, and ways to run a crew on it."""

import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path

from grainweek.agents.endpoints import ModelOptions
from grainweek.agents.plan import load_crew
from grainweek.agents.run import run_crew
from grainweek.shipped import shipped
from grainweek.wording import Wording
from tests.depots import analysis_of, ticket

MODEL = "deepseek/deepseek-flash"

# Week 42: maize 7 x 21 t and wheat 7 x 9 t. Week 41: maize 7 x 20 t and wheat 7 x 9 t.
TRUE = "本周共入库210吨。"
ALSO_TRUE = "本周玉米入库147吨。"
FALSE = "本周共入库999吨。"


def rows(bin_name="1号仓"):
    yield ticket("2026-10-05", 5000, kind="opening", bin=bin_name)
    yield ticket("2026-10-05", 8000, kind="opening", grain="wheat", bin="2号仓")
    for day in range(5, 19):
        yield ticket(
            f"2026-10-{day:02} 09:00", 21_000 if day > 11 else 20_000, moisture_pct=15, price=2.3, bin=bin_name
        )
        yield ticket(f"2026-10-{day:02} 10:00", 9000, grain="wheat", moisture_pct=12.5, price=2.5, bin="2号仓")


def depot(*more, **settings):
    return analysis_of([*rows(), *more], **settings)


def suspect_ticket():
    """Its net is not gross less tare."""
    return ticket("2026-10-14 11:00", 21_000, gross_kg=30_000, tare_kg=12_000, bin="1号仓")


def configure(agents="", tasks="", *, keep_defaults=True):
    """Write config/, with the given YAML after the shipped crew or in its place."""
    Path("config").mkdir(exist_ok=True)
    for name, more in (("agents.yaml", agents), ("tasks.yaml", tasks)):
        default = shipped("config", name).read_text(encoding="utf-8") if keep_defaults else ""
        Path("config", name).write_text(default + textwrap.dedent(more), encoding="utf-8")


class Run:
    """One run of the crew in this process."""

    def __init__(self, server=None, analysis=None, language="zh", config="config", **options):
        analysis = analysis or depot()
        wording = Wording(language, analysis.settings)
        options = ModelOptions(
            **({"model": MODEL, "base_url": server.url} if server else {}) | options, environment=os.environ
        )
        self.steps = []
        self.result = run_crew(load_crew(Path(config)), analysis, wording, options, Path("state"), self.steps.append)
        self.sections = {section.task: section for section in self.result.sections}
        self.writers = [section.written_by for section in self.result.sections]
        self.said = " ".join(wording.text(notice.message) for notice in self.result.notices)
        self.needs_look = any(notice.needs_look for notice in self.result.notices)
        self.trace = self.result.trace and json.loads(self.result.trace)


def write_ledger(path="data/ledger.csv"):
    lines = ["磅单号,日期,业务类型,品种,仓号,净重(kg),水分(%),单价(元/kg),售粮人,车号,电话,身份证号,备注"]
    for number, row in enumerate(rows(), 1):
        kind, grain = (
            {"opening": "期初", "intake": "入库"}[row["kind"]],
            {"maize": "玉米", "wheat": "小麦"}[row["grain"]],
        )
        cells = [f"T{number:05}", row["time"], kind, grain, row["bin"], row["net_kg"]]
        private = PRIVATE if row["kind"] == "intake" else [""] * len(PRIVATE)
        lines.append(",".join(map(str, [*cells, row.get("moisture_pct", ""), row.get("price", ""), *private])))
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text("\n".join(lines) + "\n", encoding="utf-8")


# Synthetic: a seller, a plate, a phone, an ID number and a remark.
PRIVATE = ("售粮户甲", "吉A0X000", "13800000000", "110101190001010000", "欠款未结")


def start(*arguments, **more):
    """`grainweek` as a real process."""
    command = [sys.executable, "-c", "from grainweek.cli import main; main()", *arguments]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, encoding="utf-8", **pipes | more)
