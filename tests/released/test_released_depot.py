"""depot/ is a synthetic depot's folder, as release 0.1.0 left it. Never write it again with a later version.

Week 41 was sent by mail and to WeCom. A weight in it was then corrected. Week 42 was written by a scripted model
with a tool, its summary was edited, and it was sent with that correction.
"""

import json
import os
import shutil
from pathlib import Path

import pytest

from grainweek.cli import run
from tests.delivery.servers import Bots, Mailbox

RELEASED = Path(__file__).with_name("depot")
WEEK = Path("reports/2026-W42")
EDIT = "本周入库玉米280吨。"


@pytest.fixture(autouse=True)
def channels():
    """The channels to which the release delivered."""
    shutil.copytree(RELEASED, ".", dirs_exist_ok=True)
    mailbox = Mailbox()
    with Bots() as bots:
        os.environ.update(bots.variables("wecom"), GRAINWEEK_SMTP_URL=mailbox.url())
        yield bots, mailbox
        bots.shutdown()
    mailbox.controller.stop()


def files(folder):
    kept = (path for path in folder.rglob("*") if path.is_file() and path.name != ".lock")  # Windows removes a lock
    return {path.relative_to(folder): path.read_bytes() for path in kept}


def report(root=Path()):
    return json.loads((root / WEEK / "report.json").read_bytes())


def pruned(new, old):
    """`new`, without the keys that were added since `old`."""
    return {key: pruned(new[key], old[key]) for key in old} if isinstance(old, dict) else new


def test_sending_again_sends_nothing_and_changes_no_file(channels):
    bots, mailbox = channels
    assert run(["send", "--week", "2026-W42"]) == 0
    assert (bots.requests, mailbox.mails) == ({}, [])
    assert files(Path("reports")) == files(RELEASED / "reports")


def test_writing_the_week_again_loses_nothing_and_sends_nothing(channels):
    bots, mailbox = channels
    assert run(["report", "--week", "2026-W42", "--send"]) == 0
    assert (bots.requests, mailbox.mails) == ({}, [])
    new, old = report(), report(RELEASED)
    for part in ("depot", "period", "intake", "outbound", "stock", "summary", "inputs"):
        assert pruned(new[part], old[part]) == old[part]
    assert [section["text"] for section in new["sections"] if section["edited"]] == [EDIT]
    assert [notice for notice in new["notices"] if notice["kind"].startswith("archive.")] == old["notices"]

    now = files(Path())
    for path, content in files(RELEASED).items():
        if path.parent == WEEK and path.name != ".manifest.json":
            assert now[WEEK / "versions/2" / path.name] == content
        elif path not in (WEEK / ".manifest.json", Path("reports/index.html")):
            assert now[path] == content
    assert "2026-W41" in Path("reports/index.html").read_text("utf-8")


def test_a_new_edit_may_rest_on_the_stored_tool_results_and_reaches_only_a_new_channel(channels):
    bots, mailbox = channels
    edit = "本周入库玉米280吨。折算差额为6.36吨。"
    (WEEK / "summary.txt").write_text(f"{edit}请领导审阅。", "utf-8")
    os.environ.update(bots.variables("slack"))
    assert run(["send", "--week", "2026-W42"]) == 0
    assert (list(bots.requests), mailbox.mails) == (["slack"], [])
    assert edit in bots.texts["slack"][0]
    assert report()["sections"][0] == report(RELEASED)["sections"][0] | {"proposes": False, "left_out": 0}
    assert report()["usage"] == report(RELEASED)["usage"]
    assert (WEEK / "trace.json").read_bytes() == (RELEASED / WEEK / "trace.json").read_bytes()


def test_a_correction_that_was_told_is_not_told_again(channels):
    assert run(["report", "--from", "2026-10-15", "--to", "2026-10-18", "--format", "json"]) == 0
    notices = json.loads(Path("reports/2026-10-15_2026-10-18/report.json").read_bytes())["notices"]
    assert [notice for notice in notices if notice["kind"].startswith("archive.")] == []


def test_a_record_joins_those_that_are_there(capsys):
    assert run(["record", "adjustment", "玉米", "-700", "--bin", "1号仓", "--date", "2026-10-18"]) == 0
    assert Path("data/records.csv").read_bytes().startswith((RELEASED / "data/records.csv").read_bytes())
    assert run(["stock", "玉米"]) == 0
    assert "629,000公斤" in capsys.readouterr().out
