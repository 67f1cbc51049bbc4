"""Opt-in: the default crew on the sample, with a real model. docs/models.md says how to run it."""

import json
import os
from pathlib import Path

import pytest

from tests.agents.crews import configure, start

MODEL, BASE_URL, API_KEY = (os.environ.get(f"GRAINWEEK_TEST_{name}", "") for name in ("MODEL", "BASE_URL", "API_KEY"))
MAX_TOKENS = os.environ.get("GRAINWEEK_TEST_MAX_TOKENS", "")

pytestmark = pytest.mark.skipif(not MODEL, reason="set GRAINWEEK_TEST_MODEL to try a live endpoint")


@pytest.mark.parametrize("language", ["zh", "en"])
def test_whatever_a_real_model_writes_only_checked_text_is_published(language, monkeypatch):
    monkeypatch.setenv("GRAINWEEK_BASE_URL", BASE_URL)
    monkeypatch.setenv(f"{MODEL.partition('/')[0].upper()}_API_KEY", API_KEY)
    configure()
    agents = Path("config/agents.yaml")
    shortened = agents.read_text(encoding="utf-8").replace("\n  role:", f"\n  max_tokens: {MAX_TOKENS}\n  role:")
    agents.write_text(shortened, encoding="utf-8")
    process = start("report", "--model", MODEL, "--lang", language, "--json")
    out, errors = process.communicate()
    report = json.loads(out)
    trace = json.loads(Path("reports", report["period"]["label"], "trace.json").read_text(encoding="utf-8"))
    replies = [event["reply"]["text"] for task in trace["tasks"] for event in task["events"] if "reply" in event]
    print(errors, *(f"WROTE: {text}" for text in replies), sep="\n")
    print(*(f"PUBLISHED by {one['written_by']}: {one['text']}" for one in report["sections"]), sep="\n")

    assert replies, errors
    assert report["usage"]["calls"] <= 12
    assert process.returncode == (3 if any(one["written_by"] == "rules" for one in report["sections"]) else 0)
    assert report["summary"].strip()
    # `verify` knows the period's facts, but not what a tool worked out.
    if not any(event["event"] == "tool" for task in trace["tasks"] for event in task["events"]):
        Path("text.txt").write_text("\n".join(one["text"] for one in report["sections"]), encoding="utf-8")
        verifying = start("verify", "text.txt", "--lang", language)
        refused, _ = verifying.communicate()
        assert verifying.returncode == 0, refused
