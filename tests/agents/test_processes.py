"""What only a whole process shows."""

import json
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from tests.agents.crews import ALSO_TRUE, PRIVATE, TRUE, start, write_ledger
from tests.model_server import KEY, Call, Hang

REPORT = ("report", "--week", "2026-W42", "--json", "--format", "md")
SLOW_START = pytest.mark.skipif(sys.platform == "win32", reason="under Wine, starting alone outlasts this deadline")


@pytest.fixture
def watched(tmp_path, monkeypatch):
    """An empty home, and none of the switches that the test suite sets for itself."""
    write_ledger()
    Path("home").mkdir()
    monkeypatch.setenv("WATCHED", str(tmp_path / "watched.txt"))
    for name in ("HOME", "USERPROFILE", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    for name in [name for name in os.environ if name.startswith(("CREWAI_", "LITELLM_", "XDG_", "TIKTOKEN_"))]:
        monkeypatch.delenv(name)

    def seen():
        log = Path("watched.txt")
        lines = set(log.read_text(encoding="utf-8").splitlines()) if log.exists() else set()
        log.unlink(missing_ok=True)
        return lines

    return seen


def finish(process):
    out, errors = process.communicate(timeout=120)
    return process.returncode, json.loads(out), errors


def wait_for(condition, process):
    while not condition():
        assert process.poll() is None, process.communicate()
        time.sleep(0.02)


def test_a_killed_run_resumes_and_a_rerun_does_not_even_import_crewai(server, watched):
    server.script = [Call("query_intake"), ALSO_TRUE, Hang(), TRUE]
    killed = start(*REPORT, "--base-url", server.url)
    wait_for(lambda: len(server.requests) == 3, killed)
    killed.kill()
    killed.communicate()

    status, report, errors = finish(start(*REPORT, "--base-url", server.url))
    assert (status, errors, len(server.requests)) == (0, "", 4)
    assert [section["text"] for section in report["sections"]] == [ALSO_TRUE, TRUE]
    assert watched() == {"import crewai"}

    status, again, _ = finish(start(*REPORT, "--base-url", server.url))
    assert (status, again["sections"], again["usage"]["calls"], watched()) == (0, report["sections"], 0, set())

    assert list(Path("home").iterdir()) == []
    assert "query_intake" in Path("reports/2026-W42/trace.json").read_text(encoding="utf-8")
    assert not any(KEY.encode() in file.read_bytes() for file in Path().rglob("*") if file.is_file())
    sent = json.dumps([request.body for request in server.requests], ensure_ascii=False)
    assert not any(private in sent for private in PRIVATE)


def test_litellm_fetches_nothing_and_prints_nothing(server, watched, monkeypatch):
    server.script = [TRUE]
    monkeypatch.setenv("CUSTOM_TIKTOKEN_CACHE_DIR", "no tokenizers, as on Windows")
    status, report, errors = finish(start(*REPORT, "--model", "anthropic/claude-sonnet-4-5", "--base-url", server.root))
    assert (status, report["summary"], errors) == (0, TRUE, "")
    assert watched() == {"import crewai", "import litellm"}
    assert list(Path("home").iterdir()) == []


@pytest.mark.parametrize(
    "deadline", [pytest.param(3, marks=SLOW_START), 12], ids=["during the import", "during endless keep-alive lines"]
)
def test_the_process_ends_soon_after_the_deadline(server, deadline):
    server.script = [Hang(keep_alive=True)]
    started = time.monotonic()
    process = start(*REPORT, "--base-url", server.url, "--deadline", str(deadline))
    status, report, errors = finish(process)
    assert time.monotonic() - started < deadline + 5
    assert (status, report["sections"][0]["written_by"]) == (3, "rules")
    assert "超时" in errors
    assert "Traceback" not in errors


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_record_is_written_after_a_yes_at_a_real_terminal(server):
    import pty

    write_ledger()
    adjustment = Call(
        "add_record", {"kind": "adjustment", "grain_name": "玉米", "weight_kg": -300, "date": "2026-10-18"}
    )
    server.script = [
        adjustment,
        "请确认。",
        adjustment,
        "请确认。",
        Call("query_stock", {"grain_name": "玉米"}),
        "好。",
    ]
    keyboard, terminal = pty.openpty()
    process = start("ask", "--base-url", server.url, stdin=terminal, stderr=terminal)
    os.close(terminal)
    os.write(keyboard, "玉米调减300公斤\nn\n玉米调减300公斤\ny\n还剩多少\nexit\n".encode())
    screen = b""
    with os.fdopen(keyboard, "rb", buffering=0) as shown, suppress(OSError):
        while more := shown.read(4096):
            screen += more
    out, _ = process.communicate()
    assert (process.returncode, out.count("已记入")) == (0, 1)
    assert screen.decode().count("要登记这条记录吗") == 2
    assert "291,700公斤" in server.requests[-1].tool_results[0]
