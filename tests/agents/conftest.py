import io
from pathlib import Path

import pytest

from grainweek.cli import run
from tests.agents.crews import TRUE, Run
from tests.model_server import KEY, ModelServer


@pytest.fixture
def server(monkeypatch):
    """A stand-in for DeepSeek, whose rules no request may break."""
    monkeypatch.setenv("DEEPSEEK_API_KEY", KEY)
    monkeypatch.setattr("grainweek.agents.calls.PAUSES", (0.01, 0.01))
    with ModelServer() as model:
        yield model
    assert model.broken_rules == []


@pytest.fixture
def grainweek(capsys, monkeypatch):
    def command(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return run(list(arguments)), *capsys.readouterr()

    return command


@pytest.fixture(autouse=True)
def child_reaches_only_loopback(monkeypatch):
    """pytest-socket guards this process alone."""
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).with_name("watcher")))


@pytest.fixture
def libraries(server):
    """Leaves a child that has loaded CrewAI, so that a short deadline is not spent on the import."""
    with ModelServer([TRUE]) as other:
        Run(other)
