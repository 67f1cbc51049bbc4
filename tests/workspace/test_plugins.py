"""config/plugins/, as a depot's own programmer would use it."""

import json
import shutil
import textwrap
from pathlib import Path

import pandas as pd
import pytest

from grainweek.cli import run
from grainweek.problems import UserError
from grainweek.wording import Wording
from grainweek.workspace import Depot, ModelOptions, Workspace
from tests.depots import W42, ledger_of, ticket
from tests.model_server import Call, ModelServer

EXAMPLES = Path(__file__).parents[2] / "examples" / "plugins"
LEDGER = """\
磅单号,日期,品种,售粮人,车号,净重(kg),结算重量(kg),水分(%),单价(元/kg)
T01,2026-10-11,玉米,售粮户甲,吉A0X000,20000,20000,16.7,2.3
T02,2026-10-12,玉米,售粮户甲,吉A0X000,17000,17000,16,2.3
T03,2026-10-14,玉米,售粮户乙,吉A0X001,17000,16800,16,2.3
T04,2026-10-18,玉米,售粮户丙,吉A0X002,20000,20000,14,2.3
"""


def depot(plugin="", folder=".", tool=None):
    for name in ("data", "config/plugins"):
        Path(folder, name).mkdir(parents=True, exist_ok=True)
    Path(folder, "data/台账.csv").write_text(LEDGER, "utf-8")
    Path(folder, "config/plugins/own.py").write_text("import grainweek\n" + textwrap.dedent(plugin), "utf-8")
    if tool:
        task = f"t: {{agent: analyst, description: Say., expected_output: Text., publish: summary, tools: [{tool}]}}"
        Path(folder, "config/tasks.yaml").write_text(task)
    return Workspace(Path(folder).absolute(), {})


def written(workspace, *script):
    """report.json, and what the model was told by its tools."""
    with ModelServer(script) as server:
        model = ModelOptions("openai/scripted", server.url) if script else ModelOptions()
        report = workspace.report(model=model).json
    return report, server.requests[-1].tool_results if script else []


def failures(report):
    return [notice["text"] for notice in report["notices"] if notice["needs_look"]]


def test_the_example_check_is_in_the_findings_and_can_be_cleared():
    workspace = depot()
    assert written(workspace)[0]["findings"] == []
    shutil.copy(EXAMPLES / "wet_undeducted.py", "config/plugins")
    report, _ = written(workspace)
    (finding,) = report["findings"]
    assert (finding["id"], finding["severity"], finding["rows"][0]["row"]) == ("wet_undeducted:T02", "serious", 3)
    assert (finding["stake_kg"], finding["stake_money"]) == (200, 460)
    assert finding["title"] == "Wet grain settled at full weight"
    assert "Ask the grader" in Path("reports/2026-W42/report.html").read_text("utf-8")
    assert not Path("config/plugins/__pycache__").exists()
    Path("config/depot.yaml").write_text("acknowledged: ['wet_undeducted:T02']")
    assert written(workspace)[0]["findings"] == []


def test_the_example_tool_is_named_in_yaml_and_its_figures_may_be_quoted():
    workspace = depot(tool="drying_needed")
    with pytest.raises(UserError):
        workspace.crew()
    shutil.copy(EXAMPLES / "drying_needed.py", "config/plugins")
    said = "本周入库54吨。烘干差额为0.40吨。"
    report, (told,) = written(workspace, Call("drying_needed", {"target_moisture": 15}), said)
    assert "玉米" in told and "net_kg 34吨" in told and "water_kg 0.40吨" in told
    assert report["summary"] == said
    assert workspace.verify(said).refused


def test_a_tool_works_with_names_and_the_model_sees_only_aliases():
    workspace = depot("""
        @grainweek.tool
        def loads_of(tickets, who):
            return tickets[tickets["party"] == who][["party", "vehicle", "net_kg"]]

        @grainweek.tool
        def gossip(tickets):
            return f"{tickets['party'].iloc[0]}的电话是13800000000"
    """)
    Path("data/台账.csv").write_text(LEDGER.replace("售粮户乙", "乙"), "utf-8")
    assert workspace.use_tool("loads_of", {"who": "P#2"}).text.endswith("party P#2，vehicle V#2，net_kg 17吨")
    assert workspace.use_tool("gossip", {}).text == "P#1 的电话是***********"


def test_a_check_sees_earlier_tickets_and_its_words_pass_the_checker():
    workspace = depot('''
        @grainweek.check
        def came_back(tickets, earlier):
            """售粮户7天内交售2次"""
            tickets["net_kg"] += 0
            earlier["net_kg"] = 0
            return tickets.merge(earlier[["party"]])
    ''')
    report, _ = written(workspace)
    assert [finding["tickets"] for finding in report["findings"]] == [["T02"]]
    assert workspace.read().ledger.tickets["net_kg"].min() == 17_000
    text = "\n".join(section["text"] for section in report["sections"])
    assert "7天内交售2次" in text
    assert workspace.verify(text).refused == []


def test_a_check_sees_the_ledgers_own_columns():
    plugins = depot("@grainweek.check\ndef far(tickets): return tickets[tickets['乡镇'] == '西乡']").plugins()
    towns = pd.DataFrame({"乡镇": ["西乡", "东乡", "西乡"]}, dtype="category")
    ledger = ledger_of([ticket(f"2026-10-{day}") for day in (11, 12, 13)], other_columns=towns)
    findings = Depot(ledger, Wording("zh"), plugins=plugins).analyse(W42).book.findings
    assert [finding.id for finding in findings] == ["far:T00003"]


@pytest.mark.parametrize(
    ("plugin", "line", "cause"),
    [
        ("\ndef broken(:\n", 3, "SyntaxError"),
        ("import no_such_library", 2, "no_such_library"),
        ("raise SystemExit(4)", 2, "SystemExit"),
        ("@grainweek.check(severity='grave')\ndef c(tickets): pass", 2, "serious"),
        ("@grainweek.check\ndef c(tickets):\n    return tickets['moisure']", 4, "moisure"),
        ("@grainweek.check\ndef c(tickets):\n    return {}[tickets['party'].iloc[0]]", 4, "（KeyError）"),
        ("@grainweek.check\ndef c(tickets): pass", 2, "tickets 中的若干行"),
        ("@grainweek.check\ndef c(tickets, earlier): return earlier", 2, "tickets 中的若干行"),
        ("@grainweek.check\ndef c(): pass", 2, "TypeError"),
        ("@grainweek.check\ndef tare_drift(tickets): pass", 2, "占用"),
        ("@grainweek.tool\ndef query_stock(tickets): pass", 2, "占用"),
        ("@grainweek.tool\ndef 烘干(tickets): pass", 2, "小写"),
        ("@grainweek.tool\ndef t(tickets, how: 'Unheard'): pass", 2, "Unheard"),
    ],
)
def test_a_failure_names_its_file_and_line_and_the_report_is_written(plugin, line, cause, capsys):
    depot(plugin)
    shutil.copy(EXAMPLES / "wet_undeducted.py", "config/plugins")
    assert run(["report", "--json", "--format", "json"]) == 3
    report = json.loads(capsys.readouterr().out)
    (failure,) = failures(report)
    assert failure.startswith("config/plugins/own.py") and f"第{line}行" in failure and cause in failure
    assert (report["intake"]["total"]["net_kg"], len(report["findings"])) == (54_000, 1)


@pytest.mark.parametrize(("body", "calls"), [("return 1 / 0", [Call("own")]), ("return (1 / 0", [])])
def test_the_crew_goes_on_without_a_tool_that_fails_or_does_not_load(body, calls):
    workspace = depot(f"@grainweek.tool\ndef own(tickets):\n    {body}", tool="own")
    report, _ = written(workspace, *calls, "本周入库54吨。")
    (failure,) = [text for text in failures(report) if "own.py" in text]
    assert "第4行" in failure
    assert report["summary"] == "本周入库54吨。"


def test_what_a_plugin_prints_stays_out_of_the_result(capsys):
    depot("print('loaded')")
    assert run(["report", "--json", "--format", "json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out) and "loaded" in err


def test_two_workspaces_do_not_share_plugins():
    check = "LEAST = {}\n@grainweek.check\ndef heavy(tickets): return tickets[tickets['net_kg'] > LEAST]"
    tool = "\n@grainweek.tool\ndef own(tickets): return ''"
    east, west, bare = depot(check.format(0) + tool, "east"), depot(check.format(18_000), "west"), depot("", "bare")
    depots = [workspace.read() for workspace in (east, west, bare)]
    assert [len(one.analyse().book.findings) for one in depots] == [3, 1, 0]
    assert ["own" in workspace.crew().tools for workspace in (east, west, bare)] == [True, False, False]
