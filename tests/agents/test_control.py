"""Stopping a run, trying a model, and CrewAI's other commands."""

import os
import sys
import tomllib
from pathlib import Path
from pkgutil import resolve_name
from threading import Event

import pytest

from grainweek.problems import UserError
from grainweek.workspace import ModelOptions, Stopped, Workspace
from tests.agents.crews import MODEL, write_ledger
from tests.model_server import Hang, ModelServer, Page, Status


@pytest.fixture
def workspace():
    return Workspace(Path.cwd(), os.environ, language="en")


def test_a_draft_that_waits_for_a_model_can_be_stopped(server, workspace):
    write_ledger()
    stop = Event()
    server.script = lambda _: stop.set() or Hang()
    with pytest.raises(Stopped):
        workspace.report(model=ModelOptions(MODEL, server.url, stop=stop))
    assert len(server.requests) == 1
    assert not Path("reports/2026-W42").exists()


@pytest.mark.parametrize(
    ("reply", "ok", "said"),
    [
        ("OK", True, "works"),
        (Status(401), False, "Check DEEPSEEK_API_KEY"),
        (Status(402), False, "Top it up"),
        (Status(404), False, "Check the model's name"),
        (Page(), False, "ends in /v1"),
    ],
)
def test_a_model_test_says_what_is_wrong(server, workspace, reply, ok, said):
    server.script = [reply]
    (test,) = workspace.test_model(ModelOptions(MODEL, server.url))
    assert (test.model, test.ok) == (MODEL, ok)
    assert said in workspace.wording.text(test.message)


def test_a_key_can_be_tried_before_it_is_saved_and_a_lack_of_tools_is_told(workspace):
    with ModelServer(["OK"], lambda request: iter(["tools are not supported"] if request.tools else [])) as server:
        typed = {"MODEL": "openai/local", "OPENAI_BASE_URL": server.url, "OPENAI_API_KEY": "typed-just-now"}
        (test,) = workspace.test_model(ModelOptions(environment=typed))
    assert (test.ok, server.requests[0].key) == (True, "typed-just-now")
    assert "cannot use tools" in workspace.wording.text(test.message)
    assert "MODEL" not in workspace.environment
    with pytest.raises(UserError):
        workspace.test_model()


@pytest.mark.parametrize(
    ("command", "instead"), [("test", "eval"), ("train", "tasks.yaml"), ("replay", "--fresh"), ("chat", "ask")]
)
def test_crewais_other_commands_say_in_one_line_what_to_use(command, instead, capsys, monkeypatch):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    entries = {**project["scripts"], "chat": "grainweek.crew:Grainweek"}
    monkeypatch.setattr(sys, "argv", [command, "3", "gpt-4o"])
    with pytest.raises(SystemExit, match="0"):
        resolve_name(entries[command])().crew()
    (line,) = capsys.readouterr().out.splitlines()
    assert instead in line
