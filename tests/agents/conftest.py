import pytest

from tests.model_server import KEY, ModelServer


@pytest.fixture
def server(monkeypatch):
    """A stand-in for DeepSeek, whose rules no request may break."""
    monkeypatch.setenv("DEEPSEEK_API_KEY", KEY)
    monkeypatch.setattr("grainweek.agents.calls.PAUSES", (0.01, 0.01))
    with ModelServer() as model:
        yield model
    assert model.broken_rules == []


@pytest.fixture(scope="session")
def libraries(tmp_path_factory):
    """Imported once, so that a short deadline in a test is not spent on the import."""
    from grainweek.agents.runtime import confined, import_crew

    with confined(tmp_path_factory.mktemp("state")):
        import_crew()
