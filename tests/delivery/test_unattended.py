"""Whole processes, as a scheduler starts them, and as they die."""

import json
import os
import shlex
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from grainweek.cli import run
from grainweek.delivery.week_time import WeekTime
from grainweek.workspace import Workspace
from grainweek.workspace.scheduling import InstalledJob
from tests.delivery.folders import LAST_WEEK, folder_of, report_of, write_ledger
from tests.delivery.servers import TOKEN
from tests.delivery.stand_ins import as_cron_runs, scratch_home

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell and signals")

# The program, killed just before a file operation whose arguments hold the given text.
KILLED_AT = """
import os, sys
from grainweek.cli import main

def watch(event, arguments):
    if event == sys.argv[1] and sys.argv[2] in str(arguments):
        os.kill(os.getpid(), 9)

sys.addaudithook(watch)
main(["report", "--send"])
"""


@pytest.fixture(autouse=True)
def home(tmp_path):
    return scratch_home(tmp_path / "home")


@pytest.fixture
def chat(bots):
    write_ledger()
    os.environ.update(bots.variables("wecom"))
    return bots.texts["wecom"]


def start(**how):
    return subprocess.Popen([sys.executable, "-m", "grainweek", "report", "--send"], **how)


def whole_report_tonnes(folder):
    """The week's intake, once every file has been found complete and in agreement on it."""
    tonnes = f"{json.loads((folder / 'report.json').read_bytes())['intake']['total']['net_kg'] / 1000:g}"
    for name in ("report.md", "summary.txt"):
        assert f"{tonnes}吨" in (folder / name).read_text("utf-8")
    assert (folder / "report.html").read_text("utf-8").rstrip().endswith("</html>")
    with zipfile.ZipFile(folder / "report.docx") as word, zipfile.ZipFile(folder / "report.xlsx") as excel:
        assert f"{tonnes}吨" in word.read("word/document.xml").decode()
        assert excel.testzip() is None
    return tonnes


def test_the_installed_cron_line_delivers_from_a_bare_environment(bots, home, tmp_path, monkeypatch):
    depot = tmp_path / "东风 粮库 100%"
    write_ledger(depot)
    (depot / ".env").write_text("\n".join(map("=".join, bots.variables("feishu").items())), "utf-8-sig")
    monkeypatch.chdir(depot)
    assert run(["schedule", "--install"]) == run(["schedule", "--install", "--day", "周一", "--time", "0：00"]) == 0
    first, line = (home / "crontab").read_text("utf-8").splitlines()
    assert first.removeprefix("0 0 * * 1 ") == line.removeprefix("0 1,4,8 * * * ")

    bare = ["/usr/bin/env", "-i", "/bin/sh", "-c", as_cron_runs(line)]
    done = subprocess.run(bare, cwd=home, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    log = Path("reports/schedule.log").read_text("utf-8")
    assert (done.returncode, done.stdout + done.stderr) == (0, b""), log
    assert report_of()["summary"] in bots.texts["feishu"][0]
    assert "飞书：已发送" in log
    assert log.endswith("exit 0\n")
    assert TOKEN not in line + log
    assert run(["schedule", "--remove"]) == 0
    assert (home / "crontab").read_text() == ""


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_log_on_a_full_disk_does_not_stop_the_job(chat):
    assert subprocess.call([sys.executable, "-m", "grainweek.cli.job", "/dev/full", "report", "--send"]) == 0
    assert len(chat) == 1


def test_schedule_alone_installs_nothing_and_names_what_the_job_would_miss(chat, home, capsys):
    assert run(["schedule", "--data", "data", "--no-model"]) == 0
    out, err = capsys.readouterr()
    assert f"--data {Path('data').absolute()} " in out
    assert "--no-model" in out
    assert "GRAINWEEK_WECOM_URL" in err
    assert TOKEN not in out + err
    assert not (home / "crontab").exists()


@pytest.mark.parametrize("name", ["OPENAI_BASE_URL", "DEEPSEEK_API_BASE", "GRAINWEEK_BASE_URL", "OLLAMA_HOST"])
def test_a_models_address_that_only_the_shell_has_is_warned_of(capsys, name):
    os.environ[name] = "http://127.0.0.1:9/v1"
    run(["schedule"])
    assert f"{name}. The job will not see that address" in capsys.readouterr().err
    Path(".env").write_text(f"{name}={os.environ[name]}")
    run(["schedule"])
    assert name not in capsys.readouterr().err


def test_an_installed_job_is_found_again_and_follows_an_upgrade(home, monkeypatch):
    def weekly(**how):
        return Workspace(Path(), os.environ, **how).schedule("fri", "9:00")

    assert weekly().installed() is None
    assert run(["schedule", "--install", "--day", "tue", "--wait-until", "12:00", "--lang", "en"]) == 0
    assert weekly().installed() == InstalledJob(WeekTime.typed("tue 8:10"), WeekTime.typed("tue 12:00"))
    assert not weekly().take_over()
    before, old_python = (home / "crontab").read_text("utf-8"), sys.executable
    monkeypatch.setattr(sys, "executable", "/new/python")
    assert weekly().take_over()
    assert (home / "crontab").read_text("utf-8") == before.replace(shlex.quote(old_python), "/new/python")

    Path(".grainweek-job.json").write_text('{"schema": 2}')
    assert (run(["schedule", "--install"]), Path(".grainweek-job.json").read_text()) == (2, '{"schema": 2}')
    Path(".grainweek-job.json").unlink()
    assert weekly().installed() == InstalledJob(due=None)


def test_a_job_that_the_first_release_installed_still_delivers(chat):
    command = ["-X", "utf8", "-m", "grainweek.cli.job", "job.log", "report", "--week", "last", "--send", "--out", "out"]
    assert (subprocess.call([sys.executable, *command]), len(chat)) == (0, 1)


@pytest.mark.parametrize("wrong", [["--day", "someday"], ["--time", "24:00"], ["--remove"]])
def test_bad_schedule_options_install_nothing(home, wrong):
    assert run(["schedule", "--install", *wrong]) == 2
    assert not (home / "crontab").exists()


def test_two_runs_at_once_write_one_report_and_send_it_once(chat, bots):
    assert [process.wait() for process in (start(), start())] == [0, 0]
    assert whole_report_tonnes(folder_of()) == "280"
    assert (len(chat), len(bots.files)) == (1, 1)
    assert not (folder_of() / "versions").exists()


@pytest.mark.parametrize(
    ("event", "argument", "tonnes"),
    [("open", ".new/.report.json", "280"), ("shutil.rmtree", ".new", "282"), ("os.rename", "wecom.json", "282")],
)
def test_a_killed_run_leaves_a_whole_report_and_the_next_finishes_the_job(chat, event, argument, tonnes):
    run(["report"])
    write_ledger(changed={LAST_WEEK.start: 22_100})
    assert subprocess.call([sys.executable, "-c", KILLED_AT, event, argument]) == -signal.SIGKILL
    assert whole_report_tonnes(folder_of()) == tonnes
    assert run(["report", "--send"]) == 0
    assert (whole_report_tonnes(folder_of()), whole_report_tonnes(folder_of() / "versions/1")) == ("282", "280")
    (text,) = chat
    assert "由280吨变为282吨" in text


def test_a_kill_between_sending_and_the_receipt_makes_a_marked_repeat(chat, bots):
    bots.script["wecom"] = [lambda: process.kill()]  # noqa: PLW0108 - the process starts after this line
    process = start()
    assert process.wait() == -signal.SIGKILL
    assert run(["report", "--send"]) == 0
    assert chat[1] == "【重发，如已收到请忽略】" + chat[0]
    assert len(bots.files) == 1
