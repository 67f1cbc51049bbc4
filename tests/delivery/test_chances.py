"""The weekly job starts many times, and sends once."""

import json
import os
from datetime import datetime, time
from pathlib import Path

import pytest

from grainweek.cli import run
from grainweek.delivery.job_record import JobRecord
from grainweek.delivery.week_time import WeekTime
from grainweek.period import DAY
from grainweek.workspace import Workspace, owed_week
from tests.archive.reports import contents
from tests.delivery.folders import LAST_WEEK, WEEK_BEFORE, folder_of, write_ledger

MONDAY = LAST_WEEK.end + DAY


@pytest.fixture
def chat(bots):
    write_ledger()
    os.environ.update(bots.variables("slack"))
    return bots.texts["slack"]


@pytest.fixture
def set_clock(monkeypatch):
    """To a moment of this week, such as `tue 9:00`."""

    def set_to(typed):
        moment = WeekTime.typed(typed)

        class Clock(datetime):
            @classmethod
            def now(cls, tz=None):
                return datetime.combine(MONDAY + moment.weekday * DAY, moment.at, tz)

        monkeypatch.setattr(owed_week, "datetime", Clock)

    return set_to


@pytest.fixture
def job(set_clock):
    def start(now, *more, due="mon 08:10"):
        set_clock(now)
        return run(["report", "--send", "--format", "json", "--due", due, *more])

    return start


def write_sites(late_weeks):
    rows = ["日期,库点,品种,净重(kg)"]
    for site, weeks in (("东库", (WEEK_BEFORE, LAST_WEEK)), ("西库", late_weeks)):
        days = [f"{day},{site},玉米,{20_000 + day.day * 10}" for week in weeks for day in week.days()]
        Path(f"data/{site}.csv").write_text("\n".join(rows + days), "utf-8")
    Path("data/台账.csv").unlink(missing_ok=True)


def test_a_network_that_is_down_on_monday_costs_a_day_and_then_the_job_rests(job, chat, bots, capsys):
    bots.script["slack"] = [(503, "")] * 6
    assert (job("mon 08:10"), job("mon 09:10"), chat) == (3, 3, [])
    assert job("tue 09:10") == 0
    write_ledger(changed={LAST_WEEK.start: 22_100})
    before = contents(Path("reports"))
    assert (job("tue 12:10"), len(chat), contents(Path("reports"))) == (0, 1, before)
    assert "280" in chat[0]
    assert "Nothing is owed" in capsys.readouterr().err


def test_a_ledger_that_comes_late_gets_one_notice_and_then_its_report(job, chat):
    write_ledger(weeks=[WEEK_BEFORE])
    assert job("mon 08:10") == job("mon 09:10") == 3
    write_ledger()
    assert job("wed 09:10") == 0
    assert ["未能出报" in text for text in chat] == [True, False]


def test_a_run_made_up_before_the_jobs_day_finishes_the_old_week_and_never_starts_the_new(job, chat):
    assert job("mon 07:30", due="周三 10:00") == job("tue 11:00", due="wed 10:00") == 0
    assert (len(chat), folder_of(WEEK_BEFORE).exists(), folder_of().exists()) == (1, True, False)
    assert (job("wed 10:00", due="wed 10:00"), len(chat)) == (0, 2)


def test_a_new_job_does_not_open_with_the_week_before_last(job, chat):
    installed = datetime.combine(MONDAY, time(9))
    JobRecord(installed_at=installed, scheduler="cron", command=[], due=WeekTime(2, time(10))).save(
        Path(".grainweek-job.json")
    )
    assert (job("mon 11:00", due="wed 10:00"), chat) == (0, [])


def test_a_report_sent_before_its_week_was_over_does_not_settle_the_week(job, chat):
    job("mon 08:10")
    receipt = folder_of() / "receipts/slack.json"
    stored = json.loads(receipt.read_bytes())
    stored["arrived"]["report"]["message"].update(at=f"{LAST_WEEK.start + 4 * DAY}T17:00:00+08:00", figures="five days")
    receipt.write_text(json.dumps(stored))
    assert job("mon 09:10") == 0
    assert chat[1].startswith("【更新版】")


def test_a_refused_address_that_is_taken_off_the_list_settles_the_week(job, mailbox):
    write_ledger()
    server = mailbox(query="?to=a@example.com,gone@example.com")
    server.refusals["gone@example.com"] = ["550 no such user"]
    assert job("mon 08:10") == 3
    os.environ["GRAINWEEK_SMTP_TO"] = "a@example.com"
    assert job("mon 09:10") == 0
    write_ledger(changed={LAST_WEEK.start: 22_100})
    assert (job("mon 12:10"), len(server.mails)) == (0, 1)


def test_with_no_channel_the_report_is_written_once(job):
    write_ledger()
    assert (job("mon 00:00", due="mon 00:00"), job("mon 01:00", due="mon 00:00")) == (3, 0)


@pytest.mark.parametrize("comes", [True, False])
def test_the_job_waits_for_a_site_until_the_stated_hour(job, chat, capsys, comes):
    write_sites([WEEK_BEFORE])
    assert job("mon 08:10", "--wait-until", "周二12：00") == job("tue 09:10", "--wait-until", "tue 12:00") == 0
    assert (chat, folder_of().exists()) == ([], False)
    assert "西库" in capsys.readouterr().err
    if comes:
        write_sites([WEEK_BEFORE, LAST_WEEK])
    assert job("tue 11:00" if comes else "tue 12:00", "--wait-until", "tue 12:00") == (0 if comes else 3)
    (text,) = chat
    assert ("注意" in text) != comes


def test_the_job_waits_for_a_file_that_is_half_copied(job, chat):
    Path("data/西库.xlsx").write_bytes(b"PK\3\4 cut short")
    assert (job("mon 08:10", "--wait-until", "12:00"), chat) == (0, [])


def test_with_no_channel_a_week_with_no_tickets_is_written_again(job):
    write_ledger(weeks=[WEEK_BEFORE])
    job("mon 00:00", due="mon 00:00")
    write_ledger()
    job("mon 01:00", due="mon 00:00")
    assert json.loads((folder_of() / "report.json").read_bytes())["intake"]["total"]["tickets"] == 14


def test_waiting_keeps_back_no_news_of_a_broken_ledger(job, chat):
    Path("data/台账.csv").rename("data/台账.xlsx").write_bytes(b"PK\3\4 cut short")
    assert job("mon 08:10", "--wait-until", "12:00") == 2
    assert "台账.xlsx" in chat[0]


@pytest.mark.parametrize(("wait", "said"), [("08:00", "must come after"), ("noon", "noon"), ("tue 25:00", "25:00")])
def test_a_wait_that_makes_no_sense_is_refused(job, chat, capsys, wait, said):
    assert (job("mon 08:10", "--wait-until", wait), chat) == (2, [])
    assert said in capsys.readouterr().err


def test_a_channel_can_be_tried_and_a_periods_receipts_read(job, chat, bots, mailbox):
    os.environ.update(bots.variables("wecom"), GRAINWEEK_FEISHU_SECRET="wrong")
    os.environ["GRAINWEEK_FEISHU_URL"] = bots.variables("feishu")["GRAINWEEK_FEISHU_URL"]
    server = mailbox()
    workspace = Workspace(Path(), os.environ, language="en")

    def said(results):
        return [workspace.wording.text(each.message) for each in results]

    tried = [workspace.test_channel(name) for name in ("email", "wecom", "slack", "feishu", "dingtalk")]
    assert [each.failed for each in tried] == [False, False, False, True, True]
    assert "GRAINWEEK_FEISHU_SECRET" in said(tried)[3]
    assert (len(server.mails), "report" in chat[0], Path("reports").exists()) == (1, True, False)

    assert all("not sent yet" in line for line in said(workspace.receipts(LAST_WEEK)))
    job("mon 08:10")
    email, _, feishu, _ = said(workspace.receipts(LAST_WEEK))
    assert ("delivered on" in email, "19021" in feishu) == (True, True)
