"""A person's notes and summary, from Notepad to the documents and the chat."""

import io
from pathlib import Path

import docx
import openpyxl
import pytest

from grainweek.problems import UserError
from grainweek.prose.notes import split_notes
from grainweek.workspace import Workspace
from tests.delivery.folders import LAST_WEEK, write_ledger
from tests.delivery.servers import Bots

WEATHER = "周三有雨，烘干塔停机检修。"
TRUE, FALSE = "本周入库玉米280吨。", "本周入库玉米999吨。"


@pytest.fixture
def bots():
    with Bots() as server:
        yield server
        server.shutdown()


@pytest.fixture
def workspace(bots):
    write_ledger()
    return Workspace(Path().absolute(), bots.variables("wecom"))


def jot(text, encoding="utf-8", name=f"{LAST_WEEK.label}.md"):
    Path("notes").mkdir(exist_ok=True)
    Path("notes", name).write_bytes(text.replace("\n", "\r\n").encode(encoding))


def own_sections(published):
    return [(each["title"], each["text"]) for each in published.json["sections"] if each["written_by"] == "person"]


def sent_text(bots):
    return "\n".join(paragraph.text for paragraph in docx.Document(io.BytesIO(bots.files[0][1])).paragraphs)


def told(workspace, refusal):
    return workspace.wording.text(refusal.value.problems)


def test_headings_are_read_as_people_type_them():
    text = "开头\n# 周记\n##天气：\n晴\n#2 yellow corn\n　＃＃ 工作 ##\n### 收购\n正常\n## 空\n\n"
    found = [(note.title, note.shown) for note in split_notes(text)]
    assert found == [("", "开头"), ("天气", "晴\n#2 yellow corn"), ("工作", "收购\n正常")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("name", [f"{LAST_WEEK.label}.md", f"{LAST_WEEK.label.lower()}.MD.txt"])
def test_notes_are_found_and_read_however_notepad_saved_them(workspace, encoding, name):
    jot(f"##天气\n{WEATHER}", encoding, name)
    assert workspace.notes(LAST_WEEK) == f"##天气\n{WEATHER}"


@pytest.mark.parametrize("text", ["It was 30°F on Monday.", "The dryer’s fan failed – it’s mended."])
def test_an_english_notepad_has_its_own_ansi(text):
    jot(text, "cp1252")
    assert Workspace(Path().absolute(), {}, language="en").notes(LAST_WEEK) == text


def test_notes_are_in_every_document_marked_as_a_persons(workspace):
    jot(f"{TRUE}\n##天气\n{WEATHER}\n值班电话13812345678。")
    published = workspace.report(LAST_WEEK)
    assert own_sections(published) == [("情况说明", TRUE), ("天气", f"{WEATHER}\n值班电话***********。")]
    word = docx.Document(io.BytesIO(published.files["report.docx"]))
    sheet = openpyxl.load_workbook(io.BytesIO(published.files["report.xlsx"])).worksheets[0]
    texts = [published.files[name].decode() for name in ("report.md", "report.html")]
    for text in (*texts, "".join(each.text for each in word.paragraphs), str(list(sheet.values))):
        assert WEATHER in text and "由撰写人负责" in text and "13812345678" not in text
        assert "人工撰写；1处陈述经程序核对，与台账一致" in text


def test_an_order_to_buy_is_not_taken_for_this_weeks_figure(workspace):
    assert "false" not in [claim.verdict for claim in workspace.review_notes(LAST_WEEK, "Buy 600 t next week.")]


def test_a_false_note_is_left_out_and_stops_sending_until_it_is_mended(workspace, bots):
    jot(f"## 天气\n{WEATHER}\n## 收购\n{FALSE}")
    published, delivery = workspace.report_and_send(LAST_WEEK)
    assert own_sections(published) == [("天气", WEATHER)]
    assert (delivery.letter.kind, bots.files) == ("held", [])
    with pytest.raises(UserError) as refusal:
        workspace.send(LAST_WEEK)
    assert all(part in told(workspace, refusal) for part in (f"{LAST_WEEK.label}.md", "第4行", "280"))

    jot(f"## 天气\n{WEATHER}")
    assert workspace.send(LAST_WEEK).letter.kind == "report"
    assert WEATHER in sent_text(bots) and "不符" not in sent_text(bots)


@pytest.mark.parametrize("later", ["", "周四转晴。"])
def test_notes_changed_after_the_report_go_out_as_they_are_now(workspace, bots, later):
    workspace.save_notes(LAST_WEEK, WEATHER)
    workspace.report(LAST_WEEK)
    workspace.save_notes(LAST_WEEK, later)
    workspace.send(LAST_WEEK)
    assert WEATHER not in sent_text(bots) and later in sent_text(bots)


def test_an_edited_summary_is_vouched_for_and_can_be_dropped(workspace):
    own = workspace.report(LAST_WEEK, formats=["md"]).json["summary"]
    workspace.save_summary(LAST_WEEK, TRUE + WEATHER)
    assert workspace.summary(LAST_WEEK) == TRUE + WEATHER
    markdown = workspace.approve(LAST_WEEK).files["report.md"].decode()
    assert "经人工修改；1处陈述经程序核对" in markdown and "由撰写人负责" in markdown
    workspace.save_summary(LAST_WEEK, None)
    assert workspace.summary(LAST_WEEK) == workspace.approve(LAST_WEEK).json["summary"] == own


def test_verdicts_point_into_the_text_as_it_is_typed(workspace):
    workspace.report(LAST_WEEK, formats=[])
    typed = f"## 收购\r\n{TRUE}\r\n## 其他\r\n{FALSE}"
    found = [
        (each.verdict, each.line, typed[each.start : each.end]) for each in workspace.review_notes(LAST_WEEK, typed)
    ]
    assert found == [("true", 2, TRUE[:-1]), ("false", 4, FALSE[:-1])]
    assert [each.verdict for each in workspace.review_summary(LAST_WEEK, TRUE + FALSE)] == ["true", "false"]
    assert not Path("notes").exists()


def test_notes_under_another_name_are_pointed_out(workspace):
    jot(WEATHER, name="本周.txt")
    notices = [each["text"] for each in workspace.report(LAST_WEEK, formats=[]).json["notices"]]
    assert any("本周.txt" in text and f"notes/{LAST_WEEK.label}.md" in text for text in notices)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [(".txt", WEATHER, "同一期"), (".md", "字" * 20_001, "20,000"), (".md", "PK\3\4\0\0", "纯文本")],
    ids=["twice", "long", "binary"],
)
def test_notes_that_cannot_be_used_are_refused_by_name(workspace, name, content, cause):
    jot(WEATHER)
    jot(content, name=LAST_WEEK.label + name)
    with pytest.raises(UserError) as refusal:
        workspace.report(LAST_WEEK)
    assert cause in told(workspace, refusal) and LAST_WEEK.label + name in told(workspace, refusal)
