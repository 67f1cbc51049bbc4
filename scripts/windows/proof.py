"""The bundle as a depot meets it, under Wine: unzipped to a path with Chinese and spaces, with no Python beside it."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

import httpx

from scripts.windows import ROOT
from scripts.windows.wine import Wine

_TRUE = "本周入库162车。"
# The tests' stand-in for a model, which answers first with a call of a tool.
_SERVER = f"""
from tests.model_server import Call, ModelServer
with ModelServer([Call("query_stock"), {_TRUE!r}]) as server:
    print(server.url, flush=True)
    input()
"""


def prove(bundle: Path) -> None:
    """Raises AssertionError at the first thing that fails."""
    with tempfile.TemporaryDirectory() as scratch, ZipFile(bundle) as packed:
        wine = Wine(Path(scratch, "windows"))
        packed.extractall(target := Path(scratch, "windows/drive_c/粮库 程序 (新)"))
        (program,) = target.iterdir()
        for model in ("openai/any", "hosted_vllm/any"):  # the second goes through LiteLLM
            _crew(wine, program, model)
        _app(wine, program)
        wine.pose_as("win7")
        status, said = _run(wine, program, "--version")
        assert status == 2 and "Windows 10" in said, said
        print("Windows 7 is refused, with the reason.")
        wine.wait()


def _run(wine: Wine, program: Path, *arguments: str) -> tuple[int, str]:
    process = wine.start("cmd", "/c", "grainweek.cmd", *arguments, cwd=program)
    said = process.communicate()[0].decode(errors="replace")
    return process.returncode, said


def _crew(wine: Wine, program: Path, model: str) -> None:
    command = [sys.executable, "-X", "utf8", "-c", _SERVER]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        address = server.stdout.readline().strip()
        status, said = _run(wine, program, "report", "--model", model, "--base-url", address)
        server.communicate("\n")
    assert status == 0, said
    (written,) = program.parents[1].glob("users/*/grainweek/reports/*/report.json")
    report = json.loads(written.read_bytes())
    assert report["summary"] == _TRUE and report["usage"]["calls"] == 3, report["sections"]
    assert {path.suffix for path in written.parent.glob("report.*")} >= {".html", ".docx", ".xlsx"}
    print(f"With {model}, the crew wrote the sample's report, in the user's own folder.")


def _app(wine: Wine, program: Path) -> None:
    environment = wine.environment | {"GRAINWEEK_NO_BROWSER": "1"}
    with wine.start("cmd", "/c", "粮库周报.cmd", cwd=program, env=environment) as app:
        assert app.stdout
        url = httpx.URL(app.stdout.readline().decode().strip())
        with httpx.Client(base_url=url.copy_with(query=None), trust_env=False, timeout=120) as client:
            try:
                assert "grainweek" in client.get(url).raise_for_status().text
                client.get("/sample/explore").raise_for_status()
            finally:
                client.post("/quit")
        assert app.wait(60) == 0
    print("With no arguments, the Chinese twin opened the app.")
