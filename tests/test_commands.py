"""The command as its user runs it, in an empty folder."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from openpyxl import load_workbook

import grainweek
from grainweek.cli import run
from grainweek.shipped import shipped
from scripts import make_sample

LEDGER = "日期,品种,净重(kg)\n2026-10-12,玉米,20000\n2026-10-18,小麦,10000\n"


@pytest.fixture
def command(capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")

    def call(line):
        status = run(line.split())
        return status, *capsys.readouterr()

    return call


def put(name, text, encoding="utf-8"):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding=encoding)


def test_query_answers_from_the_ledger_and_names_a_slip(command):
    put("data/ledger.csv", LEDGER)
    status, out, _ = command("query --measure net_kg --by grain --top 1 --json")
    assert (status, json.loads(out)) == (0, {"rows": [{"grain": "maize", "net_kg": 20_000}]})
    assert "小麦" in command("query --by 品种")[1]
    status, out, err = command("query --by gran")
    assert (status, out, "grain" in err) == (2, "", True)


def test_unsound_kernels_are_read_queried_reported_and_checked(command):
    put("data/ledger.csv", "日期,品种,净重(kg),不完善粒(%)\n2026-10-12,玉米,30000,2\n2026-10-18,玉米,10000,6\n")
    for name in ("unsound_pct", "不完善粒"):
        assert json.loads(command(f"query --measure {name} --json")[1]) == {"rows": [{name: 3}]}
    command("report --format md")
    assert "| 品种 | 不完善粒（%） |" in Path("reports/2026-W42/report.md").read_text(encoding="utf-8")
    put("claims.txt", "玉米不完善粒平均3%。\n玉米不完善粒平均4%。\n")
    assert [claim["ok"] for claim in json.loads(command("verify claims.txt --json")[1])["claims"]] == [True, False]


def test_an_empty_folder_reports_on_the_sample(command):
    status, out, err = command("report")
    report = json.loads(Path("reports/2026-W42/report.json").read_text(encoding="utf-8"))
    assert status == 0
    assert report["sample"] and "示例" in err
    assert report["summary"] in out and "report.html" in out
    planted = {"bin_capacity", "repeated_weighing", "moisture_outlier", "tare_drift", "net_mismatch"}
    assert {finding["rule"] for finding in report["findings"]} == planted
    assert {path.suffix for path in Path("reports/2026-W42").glob("report.*")} == {
        ".md",
        ".html",
        ".xlsx",
        ".docx",
        ".json",
    }
    assert {path.name for path in Path().iterdir()} <= {"reports", ".grainweek"}


def test_the_shipped_sample_is_what_its_script_writes():
    make_sample.write(Path("again.xlsx"))
    again, sample = (list(load_workbook(path).active.values) for path in ("again.xlsx", make_sample.TARGET))
    assert again == sample


def test_a_date_and_a_weight_are_enough_and_the_samples_settings_stay_away(command):
    put("data/ledger.csv", "Date,Net (kg)\n2026-10-12,20000\n2026-10-18,10000\n")
    status, out, _ = command("report --json --format md")
    report = json.loads(out)
    assert (status, report["sample"], report["language"], report["depot"]) == (0, False, "en", None)
    known = {name: value for name, value in report["intake"]["total"].items() if value is not None}
    assert known == {"tickets": 2, "net_kg": 30_000}
    assert {path.name for path in Path("reports/2026-W42").glob("report.*")} == {"report.md", "report.json"}


def test_a_flag_wins_over_the_environment_and_that_over_the_env_file(command, monkeypatch):
    def period(more=""):
        return json.loads(command(f"report --json --format json {more}")[1])["period"]["label"]

    put(".env", "GRAINWEEK_WEEK=2026-W39\r\nDEEPSEEK_API_KEY=\r\n", "utf-16")
    assert period() == "2026-W39"
    monkeypatch.setenv("GRAINWEEK_WEEK", "2026-10-01")
    assert period() == "2026-W40"
    assert period("--from 2026-10-01 --to 2026-10-05") == "2026-10-01_2026-10-05"


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("report --week 2026-W54", "2026-W54"),
        ("report --from 2026-10-01", "--to"),
        ("report --from 2026-10-09 --to 2026-10-01", "not a period"),
        ("report --data nowhere.xlsx", "nowhere.xlsx"),
        ("report --config nowhere", "nowhere"),
        ("report --format htm", "Did you mean html?"),
        ("report --wek last", "--week"),
        ("verify nothing.txt", "nothing.txt"),
        ("record opening 玉米 lots", "lots"),
        ("record opening 玉米 -5 --lang en", "negative"),
    ],
)
def test_bad_usage_names_the_cause_and_writes_nothing(command, line, said):
    status, out, err = command(line)
    assert (status, out) == (2, "")
    assert said in err
    assert not Path("reports").exists() and not Path("data").exists()


def test_a_broken_ledger_is_never_replaced_by_the_sample(command):
    put("data/ledger.xlsx", "")
    status, _, err = command("report")
    assert status == 2 and "ledger.xlsx" in err


@pytest.mark.parametrize(
    ("ledger", "week"),
    [
        (LEDGER + "2026-10-14,玉米,很多\n", "2026-W42"),
        (LEDGER + "2026-10-14,玉米,310000\n", "2026-W42"),
        (LEDGER, "2026-W44"),
    ],
    ids=["a row not counted", "an impossible weight", "no tickets"],
)
def test_a_report_that_needs_a_look_exits_3(command, ledger, week):
    put("data/ledger.csv", ledger)
    status, out, err = command(f"report --json --format json --lang en --week {week}")
    (notice,) = [notice["text"] for notice in json.loads(out)["notices"] if notice["needs_look"]]
    assert status == 3 and notice in err


def test_init_makes_a_folder_that_runs_and_overwrites_nothing(command, monkeypatch):
    assert command("init depot")[0] == 0
    monkeypatch.chdir("depot")
    put("config/depot.yaml", "language: en\n")
    assert command("init .")[0] == 0
    report = json.loads(command("report --json --format json")[1])
    assert (report["sample"], report["language"]) == (True, "en")


def test_recorded_balances_reach_the_stock_and_the_findings(command):
    assert command("record opening 玉米 5t --date 2026-10-01")[0] == 0
    assert "5,000" in command("stock 玉米")[1]
    put("data/ledger.csv", LEDGER)
    assert command("record adjustment 玉米 -300 --date 2026-10-13")[0] == 0
    assert command("record count corn 24,000 --date 2026-10-18")[0] == 0
    report = json.loads(command("report --json --format json")[1])
    assert report["stock"]["by_grain"]["maize"]["closing_kg"] == 24_700
    assert [(finding["rule"], finding["stake_kg"]) for finding in report["findings"]] == [("stock_gap", 700)]
    assert Path("data/ledger.csv").read_text(encoding="utf-8") == LEDGER


def test_verify_judges_each_line_on_its_own(command):
    put("data/ledger.csv", LEDGER)
    put("draft.txt", "本周玉米入库20吨。\n\n本周小麦入库20吨。\n", "gb18030")
    status, out, _ = command("verify draft.txt --json")
    claims = json.loads(out)["claims"]
    assert (status, [(claim["line"], claim["ok"]) for claim in claims]) == (1, [(1, True), (3, False)])
    assert "10吨" in claims[1]["reason"]
    put("draft.txt", "Wheat intake was 10 t.")
    assert command("verify draft.txt")[0] == 0


def test_check_shows_the_reading_and_refuses_bad_yaml(command):
    put("data/ledger.csv", LEDGER)
    status, out, _ = command("check")
    assert status == 0 and "净重(kg)" in out
    put("config/depot.yaml", "nmae: x")
    assert command("check")[0] == 2


@pytest.mark.parametrize(
    ("arguments", "unwanted"), [(["--help"], "pandas pydantic"), (["report"], "crewai litellm openai")]
)
def test_nothing_heavy_is_imported_without_need(arguments, unwanted):
    code = (
        f"import sys; from grainweek.cli import run; run({arguments}); print({unwanted!r}.split() & sys.modules.keys())"
    )
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8", check=True)
    assert ran.stdout.splitlines()[-1] == "set()"


def test_the_python_interface():
    put("ledger.csv", LEDGER)
    assert grainweek.read_tickets("ledger.csv")["net_kg"].tolist() == [20_000, 10_000]
    assert grainweek.build_report([shipped("data", "sample")], week="2026-W41")["period"]["start"] == "2026-10-05"
    assert not Path("reports").exists()
    put("ledger.csv", LEDGER + "2026-10-14,玉米,很多\n")
    with pytest.raises(grainweek.InputError, match=r"ledger\.csv.*4"):
        grainweek.read_tickets("ledger.csv")


STOCKED = "日期,类型,品种,净重(kg)\n2026-10-05,期初,玉米,5000\n2026-10-12,入库,玉米,2000\n2026-10-18,入库,玉米,1000\n"


def test_stock_stands_at_the_day_asked_for_or_the_last_that_has_come(command):
    put("data/a.csv", STOCKED + "2062-10-18,入库,玉米,400\n")
    assert "7,000公斤" in command("stock 玉米 --to 2026-10-12")[1]
    out = command("stock 玉米")[1]
    assert "2026年10月18日" in out and "8,000公斤" in out


def test_stock_is_not_called_unchanged_in_a_week_that_the_ledger_does_not_reach(command):
    put("data/a.csv", STOCKED)
    status, out, _ = command("report --week 2026-W45 --format md")
    assert status == 3 and "持平" not in out


def test_a_ledger_in_pounds_is_reported_in_bushels_unless_the_depot_chooses(command):
    put("data/a.csv", "Date,Commodity,Net (lb),Price ($/bu)\n2026-10-12,Corn,56000,4.50\n")
    out = command("report --format md")[1]
    assert "1,000 bu" in out
    assert "| $4,500.00 |" in Path("reports/2026-W42/report.md").read_text(encoding="utf-8")
    put("config/depot.yaml", "report_units: {weight: t}")
    assert "25.40 t" in command("report --format md")[1]


def test_a_custom_period_names_the_one_that_it_is_compared_with(command):
    put("data/a.csv", "日期,净重(kg)\n" + "".join(f"2026-10-{day:02},{day}000\n" for day in range(1, 11)))
    command("report --from 2026-10-06 --to 2026-10-10 --format md")
    (page,) = Path("reports").glob("*/report.md")
    assert "上期为2026年10月1日至2026年10月5日" in page.read_text(encoding="utf-8")


def test_output_file_of_crewais_template_is_told_and_writes_nothing(command):
    put("data/a.csv", LEDGER)
    put(
        "config/tasks.yaml",
        "t:\n  description: Report\n  expected_output: Text\n  agent: writer\n  output_file: x.md\n",
    )
    status, _, err = command("report --format md")
    assert status == 0 and "output_file" in err
    assert not list(Path().rglob("x.md"))
