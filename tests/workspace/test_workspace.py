"""The workspace as a face uses it: on folders other than the current one, with variables that the process lacks."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from grainweek.problems import UserError
from grainweek.workspace import Announced, FilesRead, Workspace, Writing
from tests.delivery.folders import LAST_WEEK, write_ledger
from tests.delivery.servers import Bots
from tests.model_server import ModelServer

TRUE_EDIT, FALSE_EDIT = "本周入库玉米280吨。", "本周入库玉米999吨。"


@pytest.fixture
def bots():
    with Bots() as server:
        yield server
        server.shutdown()


def depot(name, yaml="", environment=None, changed=None, **options):
    folder = Path(name).absolute()
    write_ledger(folder, changed=changed)
    (folder / "config").mkdir()
    (folder / "config/depot.yaml").write_text(yaml, "utf-8")
    return Workspace(folder, environment or {}, **options)


def test_two_workspaces_at_once_keep_their_own_figures_keys_channels_and_files(bots, capsys):
    os.environ.update(bots.variables("feishu"), DEEPSEEK_API_KEY="the-processes-key", MODEL="openai/the-processes")
    with ModelServer(["本周共入库280吨。"]) as east_model, ModelServer(["Total intake was 282 t."]) as west_model:
        east = depot(
            "east",
            f"name: 东库\nmodel: {{name: openai/east, base_url: '{east_model.url}'}}",
            {"OPENAI_API_KEY": "key-of-east", **bots.variables("wecom")},
        )
        west = depot("west", "name: West", changed={LAST_WEEK.start: 22_100}, language="en")
        saved = {"MODEL": "openai/west", "BASE_URL": west_model.url, "OPENAI_API_KEY": "key-of-west"}
        Path("west/.env").write_text("\n".join(map("=".join, (saved | bots.variables("slack")).items())))
        with ThreadPoolExecutor() as pool:
            runs = list(pool.map(Workspace.report_and_send, (east, west)))

    assert [published.json["summary"] for published, _ in runs] == ["本周共入库280吨。", "Total intake was 282 t."]
    assert [published.json["depot"] for published, _ in runs] == ["东库", "West"]
    assert [[result.channel for result in delivery.results] for _, delivery in runs] == [["wecom"], ["slack"]]
    assert "280吨" in bots.texts["wecom"][0] and "282 t" in bots.texts["slack"][0]
    for server, name in ((east_model, "east"), (west_model, "west")):
        assert {(request.key, request.body["model"]) for request in server.requests} == {(f"key-of-{name}", name)}
        assert Path(name, "reports", LAST_WEEK.label, "receipts").is_dir()
    assert {path.name for path in Path().iterdir()} == {"east", "west"}
    print("still heard")
    assert capsys.readouterr() == ("still heard\n", "")


def test_the_ledger_stays_in_memory_until_a_ledger_or_the_config_changes():
    workspace, events = depot("east", data=[Path()]), []
    first = workspace.read(events.append)
    workspace.report(formats=[], progress=events.append)
    assert workspace.read() is first and first.analyse() is first.analyse()
    assert [event for event in events if isinstance(event, FilesRead)] == [FilesRead(1, 1)]
    assert isinstance(events[-1], Writing)

    write_ledger(Path("east"), changed={LAST_WEEK.start: 22_100})
    assert workspace.read().analyse().book.value("intake", "net") == 282_000
    Path("east/config/depot.yaml").write_text("name: East")
    assert workspace.read().settings.name == "East"
    workspace.record("opening", "玉米", "5t", day=str(LAST_WEEK.start))
    assert "287,000公斤" in workspace.stock("玉米").text
    Path("east/data/台账.csv").unlink()
    assert len(workspace.read().ledger.tickets) == 1


def test_a_draft_writes_no_report_until_it_is_published():
    workspace = depot("east", out=Path("weekly"))
    draft = workspace.draft(LAST_WEEK)
    assert not Path("east/weekly").exists()
    published = workspace.publish(draft, ["md"])
    assert published.folder == Path("east/weekly", LAST_WEEK.label).absolute()
    assert json.loads((published.folder / "report.json").read_bytes())["summary"] == draft.report.summary.text


def test_a_summary_is_approved_only_if_true_and_is_kept_either_way(bots):
    workspace = depot("east", environment=bots.variables("slack"))
    folder = workspace.report(LAST_WEEK, formats=["md"]).folder
    with pytest.raises(UserError) as refusal:
        workspace.approve(LAST_WEEK, FALSE_EDIT)
    assert "280" in workspace.wording.text(refusal.value.problems)
    assert FALSE_EDIT in (folder / "summary.txt").read_text("utf-8")

    assert workspace.approve(LAST_WEEK, TRUE_EDIT).json["summary"] == TRUE_EDIT
    assert TRUE_EDIT in (folder / "report.md").read_text("utf-8")
    assert not bots.requests
    assert not workspace.send().needs_look
    assert TRUE_EDIT in bots.texts["slack"][0]


def test_a_failed_unattended_run_tells_the_callback_whom_it_told(bots):
    workspace, events = depot("east", "nmae: x", bots.variables("slack")), []
    with pytest.raises(UserError):
        workspace.report_and_send(progress=events.append)
    (delivery,) = [event.delivery for event in events if isinstance(event, Announced)]
    assert (delivery.letter.kind, [result.failed for result in delivery.results]) == ("unreadable", [False])
    assert "nmae" in bots.texts["slack"][0]
