"""What the app writes: the files that the command line reads, with nothing lost."""

import os
import re
import shutil
from pathlib import Path

import pytest
import trustme

from grainweek.environment import saved_variables
from grainweek.shipped import shipped
from grainweek.workspace.file_edits import edited_env, edited_yaml
from grainweek.workspace.setup import Setup
from tests.app.conftest import shown
from tests.delivery.folders import LAST_WEEK, write_ledger
from tests.delivery.servers import PASSWORD, Bots, Mailbox
from tests.model_server import Call, ModelServer, Status

KEY = "sk-0123456789abcdef"


def comments(text):
    return set(re.findall(r"# .*", text))


def english(app):
    app.client.cookies.set("grainweek-language", "en")


@pytest.mark.parametrize(
    ("text", "edits", "expected"),
    [
        ("# only a comment\n", {("name",): "A: b"}, "# only a comment\n\nname: 'A: b'\n"),
        ("name: a  # ours\nhours: 1\n", {("name",): "b"}, "name: b  # ours\nhours: 1\n"),
        ("name: a\n# the day\nhours: 1\n", {("name",): None}, "# the day\nhours: 1\n"),
        (
            "bins:\n  1: {grain: maize}\n",
            {("bins", "1", "capacity_t"): 5},
            "bins:\n  1: {grain: maize, capacity_t: 5}\n",
        ),
    ],
)
def test_an_edit_keeps_the_rest_of_a_yaml_file(text, edits, expected):
    assert edited_yaml(text, edits) == expected


@pytest.mark.parametrize("value", ["plain", "a b#c", "it's", 'say "x"', "back\\slash", "${HOME}", "玉米"])
def test_a_variable_is_read_back_as_it_was_typed(value):
    Path(".env").write_text(edited_env("A=1  # first\n# KEY=example\n", {"KEY": value, "A": "2"}), "utf-8")
    assert saved_variables(Path()) == {"A": "2", "KEY": value}
    assert comments(Path(".env").read_text("utf-8")) == {"# first", "# KEY=example"}


def test_settings_keep_their_comments_and_nothing_invalid_is_saved(app):
    shutil.copytree(shipped("config"), "config")
    file = Path("config/depot.yaml")
    before = file.read_text("utf-8")
    refused = app.form("/settings", {"name": ("", "East"), "hours": ("", "dawn")})
    assert "Working hours cannot be “dawn”" in shown(refused) and 'value="East"' in refused.text
    assert file.read_text("utf-8") == before
    app.form("/settings", {"name": ("", "East"), "report_units.weight": ("", "jin")})
    rows = {"plan_t.name": ("", "玉米"), "plan_t.": ("", "1,200")}
    rows |= {"bins.name": ("", "1"), "bins.grain": ("", ""), "bins.capacity_t": ("", "500")}
    app.form("/settings/plans", rows)
    saved = app.workspace.settings()
    assert (saved.name, saved.report_units.weight, saved.plan_t) == ("East", "jin", {"玉米": 1200})
    assert saved.bins["1"].capacity_t == 500 and comments(file.read_text("utf-8")) == comments(before)


@pytest.mark.parametrize(("typed", "saved"), [("１,200.5", {"maize": 1200.5}), ("12,5", {}), ("1.200,5", {})])
def test_a_plan_is_saved_only_where_its_number_has_one_meaning(app, typed, saved):
    app.form("/settings/plans", {"plan_t.name": ("", "maize"), "plan_t.": ("", typed)})
    assert app.workspace.settings().plan_t == saved


def test_an_answer_with_no_rows_is_exported(app):
    write_ledger()
    exported = app.client.get("/explore/export", params={"from": "2020-01-01", "to": "2020-01-05"})
    assert exported.content.startswith(b"PK")


def test_two_tabs_lose_nothing(app):
    write_ledger()
    english(app)
    app.form("/settings", {"name": ("", "East"), "hours": ("", "")})
    app.form("/settings", {"name": ("", ""), "hours": ("", "07:00-19:00")})
    assert (app.workspace.settings().name, app.workspace.settings().hours) == ("East", "07:00-19:00")
    app.form("/report/write", {"notes": ("", "From one tab.")})
    told = shown(app.form("/report/write", {"notes": ("", "From the other.")}))
    assert all(text in told for text in ("changed elsewhere", "From one tab.", "From the other."))
    assert app.workspace.notes(LAST_WEEK) == "From one tab."


def test_a_replaced_file_comes_back(app):
    write_ledger()
    first = Path("data/台账.csv").read_bytes()
    told = app.post("/files/add", {"instead_of": "台账.csv"}, files={"files": ("new.csv", first[:200])})
    assert [path.name for path in Path("data").iterdir()] == ["new.csv"]
    app.post("/files/undo", {"change": re.search(r'name="change" value="(\d+)"', told.text)[1]})
    assert [(path.name, path.read_bytes()) for path in Path("data").iterdir()] == [("台账.csv", first)]


def test_a_file_that_was_broken_by_hand_can_be_set_aside(app):
    write_ledger()
    english(app)
    Path("config").mkdir()
    Path("config/depot.yaml").write_text("name: [")
    assert "Set the file aside" in app.get("/").text
    assert "280 t" in shown(app.post("/settings/set-aside", {"name": "depot.yaml"}))


def test_a_role_is_added_edited_and_removed(app):
    fields = {"role": "Inspector", "goal": "Watch moisture", "backstory": "Careful.", "expected_output": "A line."}
    form = {name: ("", text) for name, text in fields.items()} | {"facts": ("", ["quality", "money"])}
    assert "{weather}" in shown(app.form("/settings/crew/task", form | {"description": ("", "On {weather}.")}))
    before = list(app.workspace.crew().tasks)
    assert "Inspector" in shown(app.form("/settings/crew/task", form | {"description": ("", "On {period}.")}))
    assert app.workspace.crew().tasks["role_1"].facts == ("quality", "money")
    agent = app.workspace.crew().agents[name := app.workspace.crew().tasks[before[0]].agent]
    app.form(f"/settings/crew/task?task={before[0]}", {"role": (agent.role["en"], "Clerk")})
    assert app.workspace.crew().agents[name].role == {"zh": agent.role["zh"], "en": "Clerk"}
    app.post("/settings/crew/remove", {"task": "role_1"})
    assert list(app.workspace.crew().tasks) == before
    assert comments(Path("config/tasks.yaml").read_text("utf-8")) == comments(
        shipped("config", "tasks.yaml").read_text("utf-8")
    )


def test_a_key_is_tested_never_shown_and_never_sent_to_another_address(app):
    write_ledger()
    english(app)
    with ModelServer([Status(401), Call("query_intake"), "本周入库280吨。"]) as model:
        setup = {"service": "openai", "name": "any", "address": model.url}
        tested = app.post("/settings/model", setup | {"key": KEY, "then": "test"}, "/settings/model")
        assert "refused the key" in shown(tested) and KEY not in tested.text
        moved = app.post("/settings/model", setup | {"address": f"{model.root}/other"}, "/settings/model")
        assert "type the key again" in shown(moved)
        assert "本周入库280吨。" in shown(app.post("/explore/ask", {"question": "入库多少？"}, "/explore"))
    saved = {name: value for name, value in saved_variables(Path()).items() if not name.startswith("CREWAI")}
    assert saved == {"MODEL": "openai/any", "OPENAI_BASE_URL": model.url, "OPENAI_API_KEY": KEY}
    app.post("/settings/model", {"service": ""})
    assert Setup(app.workspace).model_to_mend() is None
    app.post("/settings/model", setup)
    assert Setup(app.workspace).model_to_mend().key == KEY


def test_a_channel_says_what_is_wrong_and_sends_only_what_was_approved(app, request):
    write_ledger()
    english(app)
    authority = trustme.CA()
    authority.cert_pem.write_to_path("authority.pem")
    os.environ["SSL_CERT_FILE"] = app.workspace.given_environment["SSL_CERT_FILE"] = str(
        Path("authority.pem").absolute()
    )
    mailbox, bots = Mailbox(certificate=authority.issue_cert("127.0.0.1")), Bots()
    for stop in (mailbox.controller.stop, bots.server_close, bots.shutdown):
        request.addfinalizer(stop)
    mail = {"host": "127.0.0.1", "port": mailbox.port, "user": "a@example.com", "to": "b@example.com", "then": "test"}
    wrong = app.post("/settings/channels/email", mail | {"password": "mistyped"}, "/settings/channels")
    assert "password" in shown(wrong).partition("The test failed")[2][:400] and "mistyped" not in wrong.text
    assert "It works" in shown(app.post("/settings/channels/email", mail | {"password": PASSWORD}))
    webhook = bots.variables("wecom")["GRAINWEEK_WECOM_URL"]
    saved = app.post("/settings/channels/wecom", {"webhook": webhook, "then": "test"}, "/settings/channels")
    assert len(bots.texts["wecom"]) == 1 and webhook not in saved.text and PASSWORD not in saved.text
    app.post("/report/make")
    for change in (app.workspace.save_notes, app.workspace.save_summary):
        approved = re.search(r'name="approved" value="(\w+)"', app.get("/report/preview").text)[1]
        change(LAST_WEEK, "本周入库280吨。")
        assert "nothing was sent" in shown(app.post("/report/send", {"approved": approved}))
    assert len(mailbox.mails) == 1
