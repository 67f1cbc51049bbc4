"""`report --send` and `send`, from ledger to chat."""

import io
import json
import os
from datetime import UTC, datetime
from pathlib import Path

import docx
import pytest

from grainweek.cli import run
from grainweek.settings import depot
from grainweek.workspace import publishing
from grainweek.workspace.tool_facts import TOOL_FACTS
from tests.archive.reports import contents
from tests.delivery.folders import LAST_WEEK, WEEK_BEFORE, folder_of, report_of, write_ledger
from tests.delivery.servers import TOKEN
from tests.model_server import KEY, Call, ModelServer

TRUE_EDIT, FALSE_EDIT = "本周入库玉米280吨，请领导审阅。", "本周入库玉米999吨，请领导审阅。"


@pytest.fixture
def chat(bots):
    write_ledger()
    os.environ.update(bots.variables("wecom"))
    return bots.texts["wecom"]


def edit(text):
    (folder_of() / "summary.txt").write_text(text, "gb18030")


def configure(text):
    Path("config").mkdir(exist_ok=True)
    Path("config/depot.yaml").write_text(text, "utf-8")


def test_one_failing_channel_is_exit_3_and_the_rerun_sends_only_there(chat, bots, mailbox, capsys):
    server = mailbox()
    bots.script["wecom"] = [(200, {"errcode": 93000, "errmsg": f"invalid key {TOKEN}"})]
    assert run(["report", "--send", "--json", "--format", "md"]) == 3
    out, err = capsys.readouterr()
    assert json.loads(out)["period"]["label"] == LAST_WEEK.label
    assert "93000" in err
    assert TOKEN not in err
    assert run(["report", "--send"]) == run(["send"]) == 0
    ((_, mail),), (text,) = server.mails, chat
    assert report_of()["summary"] in text
    assert len(list(mail.iter_attachments())) == 2
    assert not any(TOKEN.encode() in content for content in contents(Path()).values())


def test_an_approved_edit_is_checked_rendered_and_sent(chat, bots, capsys):
    assert run(["report"]) == 0
    edit(FALSE_EDIT)
    before = contents(folder_of())
    capsys.readouterr()
    assert run(["send"]) == 2
    assert "280" in capsys.readouterr().err
    assert contents(folder_of()) == before

    edit(TRUE_EDIT)
    before = contents(folder_of())
    assert run(["send", "--dry-run"]) == 0
    assert TRUE_EDIT in capsys.readouterr().out
    assert (contents(folder_of()), chat) == (before, [])

    written = report_of()
    assert run(["send"]) == 0
    assert TRUE_EDIT in chat[0]
    assert TRUE_EDIT in [paragraph.text for paragraph in docx.Document(io.BytesIO(bots.files[0][1])).paragraphs]
    assert {each["text"] for each in report_of()["notices"]} == {each["text"] for each in written["notices"]}
    assert run(["report"]) == 0
    assert [section["text"] for section in report_of()["sections"] if section["edited"]] == [TRUE_EDIT]


def test_send_keeps_a_models_text_and_its_tool_results_without_calling_it(chat):
    folded = "本周入库玉米280吨。折算差额为6.36吨。"
    fold = Call("calc_fold", {"actual_weight": 280_000, "actual_moisture": 14, "std_moisture": 12})
    configure("grains: {玉米: {base_moisture: 12}}")
    ledger = Path("data/台账.csv")
    ledger.write_text(
        ledger.read_text("utf-8").replace("(kg)", "(kg),水分").replace("00\n", "00,14\n") + ",14", "utf-8"
    )
    os.environ["OPENAI_API_KEY"] = KEY
    with ModelServer([fold, folded]) as model:
        os.environ.update(GRAINWEEK_MODEL="openai/scripted", GRAINWEEK_BASE_URL=model.url)
        assert run(["report"]) == 0
        written, calls, trace = report_of(), len(model.requests), (folder_of() / "trace.json").read_bytes()
        edit(folded + "请领导审阅。")
        (folder_of() / TOOL_FACTS).rename("aside")
        assert run(["send"]) == 2
        Path("aside").rename(folder_of() / TOOL_FACTS)
        assert run(["send"]) == 0
        assert len(model.requests) == calls
    assert folded + "请领导审阅。" in chat[0]
    assert [section["written_by"] for section in report_of()["sections"]] == ["model"] * len(written["sections"])
    assert (report_of()["usage"], (folder_of() / "trace.json").read_bytes()) == (written["usage"], trace)
    assert (folder_of() / TOOL_FACTS).read_bytes() == (folder_of() / "versions/1" / TOOL_FACTS).read_bytes()


def test_an_assumed_unit_and_a_partial_week_are_told_in_the_chat(chat):
    ledger = Path("data/台账.csv")
    rows = [f"{day},{30_000 + day.day * 20},10000" for day in (*WEEK_BEFORE.days(), *LAST_WEEK.days()[:4])]
    ledger.write_text("\n".join(["日期,毛重,皮重", *rows]), "utf-8")
    run(["report", "--send"])
    told = [notice["kind"] for notice in report_of()["notices"] if notice["text"] in chat[0]]
    assert told == ["common.at_place", "analysis.partial"]


def test_an_edit_in_the_markdown_is_sent(chat):
    run(["report", "--format", "md"])
    path = folder_of() / "report.md"
    path.write_text(path.read_text("utf-8").replace("<!-- /summary", "请领导审阅。\n<!-- /summary"), "utf-8")
    assert run(["send"]) == 0
    assert "请领导审阅。" in chat[0]


def test_a_false_edit_holds_back_an_unattended_run_and_is_kept(chat):
    run(["report"])
    edit(FALSE_EDIT)
    assert run(["report", "--send"]) == 3
    assert "999" not in chat[0] + report_of()["summary"]
    assert "280" not in chat[0]
    assert FALSE_EDIT in (folder_of() / "summary.txt").read_text("utf-8-sig")
    (folder_of() / "summary.txt").unlink()
    assert run(["send"]) == 0
    assert "280" in chat[1]
    assert "不符" not in chat[1]


def test_send_refuses_figures_that_the_ledger_has_overtaken(chat, capsys):
    run(["report"])
    write_ledger(changed={LAST_WEEK.start: 22_100})
    assert run(["send"]) == 2
    assert "过时" in capsys.readouterr().err
    assert chat == []


def test_send_refuses_a_change_that_only_the_tables_show(chat):
    ledger = Path("data/台账.csv")
    header, *rows = ledger.read_text("utf-8").splitlines()
    ledger.write_text(
        "\n".join([f"{header},库点", *(f"{row},{'东西'[n % 2]}库" for n, row in enumerate(rows))]), "utf-8"
    )
    assert run(["report"]) == 0
    ledger.write_text(ledger.read_text("utf-8").replace("东库", "南库"), "utf-8")
    assert (run(["send"]), chat) == (2, [])


def test_send_accepts_a_ledger_that_has_only_grown(chat):
    run(["report"])
    with Path("data/台账.csv").open("a", encoding="utf-8") as ledger:
        ledger.write(f"\nT0029,{datetime.now().date()},玉米,20000")
    assert run(["send"]) == 0
    assert len(chat) == 1


@pytest.mark.parametrize("weeks", [(WEEK_BEFORE, LAST_WEEK), (WEEK_BEFORE,)])
def test_a_correction_reaches_the_chat_next_week_with_or_without_tickets(chat, weeks):
    run(["report", "--week", WEEK_BEFORE.label, "--format", "json"])
    write_ledger(weeks=weeks, changed={WEEK_BEFORE.start: 18_100})
    assert run(["report", "--send"]) == (0 if LAST_WEEK in weeks else 3)
    assert "入库净重由280吨变为278吨（减少2吨）" in chat[0]
    assert report_of(WEEK_BEFORE)["intake"]["total"]["net_kg"] == 280_000


def test_a_week_without_tickets_gets_a_notice_and_later_its_report(chat, bots):
    write_ledger(weeks=[WEEK_BEFORE])
    assert run(["report", "--send"]) == run(["send"]) == 3
    (notice,) = chat
    assert "没有" in notice
    assert "吨" not in notice
    assert bots.files == []
    write_ledger()
    assert run(["report", "--send"]) == 0
    assert "280" in chat[1]


@pytest.mark.parametrize(
    ("path", "content", "cause"),
    [
        ("data/台账.xlsx", "PK\3\4 cut short", "台账.xlsx"),
        ("data/notes.md", "", "示例报告不会发送"),
        ("config/depot.yaml", "nmae: x", "nmae"),
        ("config/agents.yaml", "analyst: [", "agents.yaml"),
    ],
)
def test_input_that_cannot_be_read_gets_one_notice_in_the_depots_language(chat, path, content, cause):
    run(["report", "--week", WEEK_BEFORE.label, "--format", "json"])
    Path("data/台账.csv").unlink()
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(content)
    assert run(["report", "--send"]) == run(["report", "--send"]) == 2
    (notice,) = chat
    assert "未能出报" in notice
    assert cause in notice
    assert not (folder_of() / "report.json").exists()


def test_a_crash_or_an_unwritable_folder_is_announced(chat, monkeypatch):
    Path("blocked").write_text("")
    assert run(["report", "--send", "--out", "blocked"]) == 2
    monkeypatch.setattr(publishing, "render", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        run(["report", "--send"])
    assert "blocked" in chat[0]
    assert "ZeroDivisionError" in chat[1]


def test_the_sample_is_never_sent_and_lends_no_edit(chat):
    Path("data").rename("elsewhere")
    run(["report", "--week", "last", "--format", "json"])
    assert report_of()["sample"]
    edit("请领导审阅。")
    assert run(["send"]) == 2
    assert chat == []
    Path("elsewhere").rename("data")
    assert run(["report", "--send"]) == 0
    assert "请领导审阅" not in chat[0]


def test_nothing_to_send_or_nowhere_to_send_it_is_said(capsys):
    write_ledger()
    assert run(["send"]) == 2
    assert LAST_WEEK.label in capsys.readouterr().err
    assert (run(["report", "--send"]), run(["send"])) == (3, 2)
    assert capsys.readouterr().err.count("GRAINWEEK_SMTP_URL") == 2


@pytest.mark.parametrize(("zone", "label"), [("Asia/Shanghai", "2025-W01"), ("America/Chicago", "2024-W52")])
def test_last_week_follows_the_depots_zone_across_the_years_end(chat, monkeypatch, zone, label):
    class SundayEveningInLondon(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime(2025, 1, 5, 20, tzinfo=UTC).astimezone(tz)

    monkeypatch.setattr(depot, "datetime", SundayEveningInLondon)
    configure(f"timezone: {zone}")
    write_ledger(weeks=[LAST_WEEK.from_label("2024-W52"), LAST_WEEK.from_label("2025-W01")])
    assert run(["report", "--send"]) == 0
    assert [path.parts[1] for path in Path("reports").glob("*/receipts/wecom.json")] == [label]
