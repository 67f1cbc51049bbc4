import json
import os
import shutil
import subprocess
import sys
import time as clock
from dataclasses import replace
from datetime import datetime, time
from xml.etree import ElementTree
from zoneinfo import ZoneInfo

import pytest

from grainweek.delivery.schedulers import WeeklyJob, cron, systemd, windows
from grainweek.delivery.week_time import WeekTime
from grainweek.problems import UserError
from tests.delivery.stand_ins import as_cron_runs, scratch_home

ANALYZE = shutil.which("systemd-analyze")
AWKWARD = '东风 粮库\'s 100% $HOME & "co"'
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in schedulers are shell scripts")


@pytest.fixture(autouse=True)
def home(tmp_path):
    return scratch_home(tmp_path / "home")


@pytest.fixture
def job(tmp_path, home):
    (tmp_path / AWKWARD).mkdir()
    echo = "import json, os, sys; print(json.dumps([os.getcwd(), *sys.argv[1:]]))"
    return WeeklyJob(tmp_path / AWKWARD, [sys.executable, "-c", echo, AWKWARD], WeekTime(0, time(8, 10)), os.environ)


@pytest.fixture
def machine_zone(monkeypatch):
    with monkeypatch.context() as patch:
        yield lambda name: (patch.setenv("TZ", name), clock.tzset())
    clock.tzset()


def test_the_cron_command_carries_any_folder_name(job):
    done = subprocess.run(
        ["/bin/sh", "-c", as_cron_runs(cron.definition(job).splitlines()[0])], env={}, capture_output=True, check=True
    )
    assert json.loads(done.stdout) == [str(job.folder), AWKWARD]


def test_installing_twice_leaves_one_cron_job_and_the_others_untouched(job, home, tmp_path):
    assert not cron.has(job)
    cron.install(replace(job, folder=tmp_path))
    others = (home / "crontab").read_bytes() + "# 备份\n\n0 1 * * * backup grainweek".encode("gbk")
    (home / "crontab").write_bytes(others)
    cron.install(job)
    cron.install(moved := replace(job, due=WeekTime.typed("sun 20:10"), wait_until=WeekTime.typed("mon 12:00")))
    assert (home / "crontab").read_bytes() == others + b"\n" + cron.definition(moved).encode()
    times = [line.partition(" cd ")[0] for line in cron.definition(moved).splitlines()]
    assert times == ["10 20 * * 0", "0 12 * * 1", "10 0,4,21 * * *"]
    assert cron.has(job)
    cron.remove(job)
    assert (home / "crontab").read_bytes() == others + b"\n"


@pytest.mark.parametrize("scheduler", [cron, systemd])
def test_a_scheduler_that_refuses_is_quoted_and_nothing_is_written(job, home, scheduler):
    (home / "deny").touch()
    with pytest.raises(UserError, match=r"not allowed|connect to bus"):
        scheduler.install(job)
    assert sorted(path.name for path in home.iterdir()) == ["bin", "deny"]


def test_a_missing_scheduler_and_a_line_break_in_a_path_are_explained(job, home):
    (home / "bin/crontab").unlink()
    with pytest.raises(UserError, match="no_program"):
        cron.install(job)
    with pytest.raises(UserError, match="bad_path"):
        replace(job, folder=home / "a\nb")


@pytest.mark.parametrize(
    ("machine", "depot", "weekday", "at", "expected"),
    [
        ("UTC", "Asia/Shanghai", 0, time(7, 10), "10 23 * * 0"),
        ("Asia/Shanghai", "Asia/Kolkata", 4, time(22, 0), "30 0 * * 6"),
        ("America/Chicago", "America/Chicago", 0, time(8, 10), "10 8 * * 1"),
        # Summer time on one side only: late for part of the year, and never early.
        ("UTC", "America/Chicago", 0, time(0, 10), "10 6 * * 1"),
        ("UTC", "America/Chicago", 6, time(23, 50), "50 5 * * 1"),
        ("Europe/Berlin", "Asia/Shanghai", 0, time(0, 10), "10 18 * * 0"),
    ],
)
def test_cron_gets_the_depots_time_on_the_machines_clock(job, machine_zone, machine, depot, weekday, at, expected):
    machine_zone(machine)
    assert cron.definition(replace(job, zone=ZoneInfo(depot), due=WeekTime(weekday, at))).startswith(f"{expected} cd ")


def test_systemd_units_are_installed_once_and_removed(job, home):
    units = home / ".config/systemd/user"
    systemd.install(job)
    systemd.install(replace(job, due=WeekTime(1, time(8, 10)), zone=ZoneInfo("Asia/Shanghai")))
    timer = (units / f"{job.name}.timer").read_text("utf-8")
    assert "OnCalendar=Tue *-*-* 08:10:00 Asia/Shanghai\nOnCalendar=*-*-* 09:10:00 Asia/Shanghai\n" in timer
    assert len(list(units.iterdir())) == 2
    assert (systemd.has(job), systemd.remove(job), systemd.has(job), list(units.iterdir())) == (True, None, False, [])
    calls = (home / "systemctl").read_text().splitlines()
    assert calls.index(f"--user enable --now {job.name}.timer") < calls.index(f"--user disable --now {job.name}.timer")


@pytest.mark.skipif(not ANALYZE, reason="systemd-analyze is not installed")
def test_systemd_reads_the_units_as_meant(job, home):
    systemd.install(replace(job, zone=ZoneInfo("Asia/Shanghai")))
    verify = [ANALYZE, "verify", "--man=no", *(home / ".config/systemd/user").iterdir()]
    done = subprocess.run(verify, capture_output=True, text=True, check=True)
    assert job.name not in done.stderr
    debug = {**os.environ, "SYSTEMD_LOG_LEVEL": "debug"}
    assert f"WorkingDirectory: {job.folder}\n" in subprocess.check_output(verify, env=debug, text=True)


def test_the_windows_task_is_installed_once_and_removed(job, home):
    windows.install(job)
    command = [r"C:\Py 3\python.exe", "--out", r"D:\粮库 A&B\reports"]
    windows.install(replace(job, due=WeekTime(2, time(8, 10)), command=command))
    (path,) = home.glob("*.xml")
    task = ElementTree.parse(path)
    assert [element.text for element in task.find(".//{*}Exec")] == [
        r'"C:\Py 3\python.exe"',
        r'--out "D:\粮库 A&B\reports"',
        str(job.folder),
    ]
    assert task.find(".//{*}DaysOfWeek/{*}Wednesday") is not None
    first, *further = (datetime.fromisoformat(each.text) for each in task.iterfind(".//{*}StartBoundary"))
    assert (first.weekday(), first.time(), (first - datetime.now()).days // 7) == (2, time(8, 10), 0)
    assert [(each.hour, (each - datetime.now()).days) for each in further] == [(9, 0), (12, 0), (16, 0)]
    assert len(task.findall(".//{*}ScheduleByDay")) == 3
    assert (windows.has(job), windows.remove(job), windows.has(job)) == (True, None, False)
