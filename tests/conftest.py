import gc
import os
import shutil

import pytest

# Before anything imports CrewAI or LiteLLM; child processes inherit these.
os.environ.update(
    CREWAI_DISABLE_TELEMETRY="true",
    CREWAI_TRACING_ENABLED="false",
    CREWAI_DISABLE_VERSION_CHECK="true",
    LITELLM_LOCAL_MODEL_COST_MAP="True",
)


def pytest_collection_finish():
    """What has been imported stays, so searching it for cycles only costs time."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """Each test runs in an empty folder, with none of the developer's keys, models, channels or language."""
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    for name in list(os.environ):
        if (
            name.startswith("GRAINWEEK_")
            or name == "MODEL"
            or name.endswith(("_API_KEY", "_API_BASE", "_BASE_URL", "_MODEL_NAME"))
        ):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    environment = dict(os.environ)
    yield
    os.environ.clear()
    os.environ.update(environment)


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome", "chrome"))), None)
    if program is None:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop("The pages' tests need Chromium on PATH.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()
