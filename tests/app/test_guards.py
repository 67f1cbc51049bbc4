"""Who is let in, and where an upload may land."""

import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from grainweek.app import visit
from tests.app.conftest import shown
from tests.delivery.folders import LAST_WEEK, write_ledger

LEDGER = "磅单号,日期,品种,净重(kg)\nA1,2026-10-12,玉米,9000\n".encode()


def test_only_the_holder_of_the_url_at_our_own_address_acting_from_our_pages_is_let_in(app):
    write_ledger()
    app.post("/report/make")
    page = f"/reports/{LAST_WEEK.label}/report.html"
    with httpx.Client(base_url=app.root, trust_env=False) as stranger:
        for path in ("/", "/?token=wrong", "/?token=玉", "/settings/model", page, "/sample/"):
            refused = stranger.get(path)
            assert (refused.status_code, "280" in refused.text, "set-cookie" in refused.headers) == (403, False, False)
        assert stranger.post("/quit").status_code == 403
        assert stranger.get(app.url, headers={"Host": "depot.example"}).status_code == 403
        assert "HttpOnly" in stranger.get(app.url).headers["set-cookie"]
    for headers in ({"Origin": "http://depot.example"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}):
        assert app.client.post("/files/remove", data={"name": "台账.csv"}, headers=headers).status_code == 403
    assert Path("data/台账.csv").exists()
    assert "default-src 'none'" in app.get("/").headers["content-security-policy"]
    assert app.url.startswith("http://127.0.0.1:")


def test_only_the_documents_of_a_report_are_served(app):
    write_ledger()
    Path(".env").write_text("DEEPSEEK_BASE_URL=\n")
    app.post("/report/make")
    assert app.get(f"/reports/{LAST_WEEK.label}/report.docx").content.startswith(b"PK")
    for path in (
        "%2E%2E/.env",
        f"{LAST_WEEK.label}/.manifest.json",
        "%2E%2E/data/台账.csv",
        f"/{Path.cwd()}/.env",
        "a%00",
    ):
        assert app.client.get(f"/reports/{path}").status_code == 404


def test_an_upload_stays_in_its_folder_whatever_its_name(app, tmp_path):
    names = ["../config/plugins/a.csv", "..\\..\\b.csv", f"{tmp_path}/c.csv", "C:\\d.csv", "con.csv", "../plugin.py"]
    told = app.post("/files/add", {"folder": "../config/plugins"}, files=[("files", (name, LEDGER)) for name in names])
    assert "plugin.py" in shown(told)
    written = [path for path in Path().rglob("*") if path.is_file() and not path.parts[0].startswith(".grainweek")]
    assert written and {path.parts[0] for path in written} == {"data"}
    assert {path.suffix for path in written} == {".csv"} and "con.csv" not in {path.name for path in written}


@pytest.mark.skipif(sys.platform == "win32", reason="Links need an administrator.")
def test_an_upload_follows_no_link_out_of_the_folder(app):
    Path("config/plugins").mkdir(parents=True)
    Path("data").mkdir()
    Path("data/east").symlink_to(Path("config/plugins").absolute())
    app.post("/files/add", files={"files": ("east/a.csv", LEDGER)})
    assert list(Path("config/plugins").iterdir()) == []


def test_uploads_keep_to_the_limits(app, monkeypatch):
    monkeypatch.setattr("grainweek.workspace.uploads.MAX_FILE_MB", 1)
    files = [("files", ("large.csv", LEDGER * 30_000)), ("files", ("empty.csv", b"")), ("files", ("a.csv", LEDGER))]
    told = shown(app.post("/files/add", files=files))
    assert ("large.csv" in told, "empty.csv" in told) == (True, True)
    assert [path.name for path in Path("data").iterdir()] == ["a.csv"]
    monkeypatch.setattr("grainweek.app.routes.LIMITS", visit.UploadLimits(2, 1, 1))
    assert app.post("/files/add", files=[("files", (f"{at}.csv", LEDGER)) for at in range(3)]).status_code == 400
    assert len(list(Path("data").iterdir())) == 1


def test_a_second_start_gives_the_running_app(app):
    second = subprocess.run(
        [sys.executable, "-m", "grainweek", "app", "--no-browser"],
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        check=False,
    )
    assert (second.returncode, second.stdout.splitlines()[0]) == (0, app.url)
