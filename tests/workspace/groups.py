"""A group of two sites, which number their tickets alike. Each takes in 140 t a week."""

from datetime import date
from pathlib import Path

from grainweek.period import Period
from grainweek.workspace import ModelOptions, Workspace
from tests.ledger.books import saved

MOVED = "日期,单号,业务类型,品种,客户,车号,净重(kg)"
W40, W41, W42 = WEEKS = [Period.week_of(date.fromisocalendar(2026, week, 1)) for week in (40, 41, 42)]


def write_site(site, weeks=WEEKS, nets=None, more=""):
    """`nets` gives some tickets a net weight that is not their gross less tare. T008 to T014 are in week 41."""
    rows = ["库点,磅单号,日期,品种,毛重(kg),皮重(kg),净重(kg)"]
    for number, day in enumerate((day for week in weeks for day in week.days()), 1):
        tare = 10_000 + 10 * number + (500 if site == "西库" else 0)
        net = (nets or {}).get(f"T{number:03}", 20_000)
        rows.append(f"{site},T{number:03},{day},玉米,{tare + 20_000},{tare},{net}")
    Path("data").mkdir(exist_ok=True)
    Path("data", f"{site}.csv").write_text("\n".join(rows) + "\n" + more, "utf-8")


def write_group(**nets):
    for site in ("东库", "西库"):
        write_site(site, nets=nets.get(site))


def workspace(environment=None, **options):
    return Workspace(Path(), environment or {}, language="en", **options)


def report(period, formats=(), environment=None, **options):
    return workspace(environment, **options).report(period, ModelOptions(no_model=True), formats)


def notices(published, *kinds):
    return [each["text"] for each in published.json["notices"] if each["kind"].removeprefix("archive.") in kinds]


def write(name, header, rows):
    Path("data", name).parent.mkdir(parents=True, exist_ok=True)
    saved("\n".join([header, *(",".join(map(str, row)) for row in rows)]) + "\n", f"data/{name}")


def loads(prefix, days, kind="入库", kg=10_000):
    return [
        [day, f"{prefix}{day:%y}{100 + at}", kind, "玉米", "售粮户甲", f"测{prefix}55{at:03}", kg]
        for at, day in enumerate(days)
    ]
