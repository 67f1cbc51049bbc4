import json
import os
from datetime import datetime

import pytest

from grainweek.delivery import deliver, delivered_since, notice_letter, receipt_status
from grainweek.period import Period
from grainweek.wording import Wording
from tests.delivery.letters import FOLDER, letter, post
from tests.delivery.servers import Mailbox

W42 = Period.from_label(FOLDER.name)


@pytest.fixture(autouse=True)
def two_bots(bots):
    os.environ.update(bots.variables("wecom", "slack"))


def marks(bots, name="slack"):
    return [text[1:3] if text.startswith("【") else "" for text in bots.texts[name]]


def test_a_rerun_sends_only_what_has_not_arrived(bots):
    bots.script["wecom"] = [None, (200, {"errcode": 40004, "errmsg": "upload refused"})]
    assert list(post()) == ["wecom"]
    assert post() == post() == {}
    assert (len(bots.texts["wecom"]), len(bots.files), len(bots.texts["slack"])) == (1, 1, 1)
    receipt = json.loads((FOLDER / "receipts/wecom.json").read_text("utf-8"))
    assert (receipt["schema"], list(receipt["arrived"]["report"])) == (1, ["message", "report-2026-W42.docx"])


def test_a_dry_run_shows_the_very_text_and_leaves_no_trace(bots):
    previews = [outcome.preview for outcome in deliver(letter(), FOLDER, os.environ, dry_run=True)]
    assert not bots.requests
    assert not FOLDER.exists()
    post()
    assert previews == bots.texts["wecom"] + bots.texts["slack"]


def test_other_figures_go_as_a_revision_and_other_words_only_when_asked(bots):
    post()
    assert {outcome.result.key for outcome in deliver(letter("换个说法。"), FOLDER, os.environ)} == {
        "delivery.reworded"
    }
    post(letter("换个说法。"), again=True)
    post(letter(net=2))
    post(letter(net=2))
    post(letter(net=2), again=True)
    assert marks(bots) == ["", "更新", "更新", "重发"]


def test_a_message_that_may_have_arrived_is_sent_again_marked(bots):
    bots.script["slack"] = [lambda: None]
    assert post() == {}
    (FOLDER / "receipts/slack.json").write_text("{dam")
    post()
    assert marks(bots) == ["", "重发", "重发"]
    assert marks(bots, "wecom") == [""]


def test_new_figures_after_a_send_that_may_have_arrived_are_marked_as_revised(bots):
    bots.script["slack"] = [lambda: None, (403, "")]
    assert list(post()) == ["slack"]
    post(letter(net=2))
    assert marks(bots) == ["", "更新"]


def test_a_notice_goes_once_and_does_not_block_the_report(bots):
    for reason in ("no_tickets", "no_tickets", "unreadable"):
        assert post(notice_letter(reason, W42, Wording("en"))) == {}
    post()
    post(notice_letter("failed", W42, Wording("en")))
    no_tickets, unreadable, report = bots.texts["wecom"]
    assert "no tickets" in no_tickets
    assert "could not be read" in unreadable
    assert report.startswith("东风粮库")
    assert len(bots.files) == 1


@pytest.mark.parametrize("again", [False, True])
def test_a_later_versions_receipt_is_neither_overwritten_nor_sent_again(bots, again):
    receipt, later = FOLDER / "receipts/slack.json", '{"schema": 2, "arrived": ["in a new form"]}'
    receipt.parent.mkdir(parents=True)
    receipt.write_text(later)
    assert "slack.json was written by a later version" in post(again=again)["slack"]
    assert (receipt.read_text(), marks(bots), marks(bots, "wecom")) == (later, [], [""])


def test_a_receipt_that_cannot_be_written_does_not_hold_the_message_back(bots):
    FOLDER.parent.write_text("a file in the way")
    assert "may send it again" in post()["slack"]
    assert marks(bots) == [""]


def test_a_notice_goes_once_to_whoever_lacks_the_report_which_is_still_owed(request):
    mailbox = Mailbox()
    request.addfinalizer(mailbox.controller.stop)
    os.environ.update(GRAINWEEK_SMTP_URL=mailbox.url(), GRAINWEEK_SMTP_TO="a@example.com, b@example.com")
    mailbox.refusals["b@example.com"] = ["550 no such user"]
    assert list(post()) == ["email"]
    for _ in range(2):
        post(notice_letter("failed", W42, Wording("en")))
    assert [to for to, _ in mailbox.mails] == [["a@example.com"], ["b@example.com"]]
    assert not delivered_since(FOLDER, os.environ, datetime(2020, 1, 1))
    assert post() == {} and delivered_since(FOLDER, os.environ, datetime(2020, 1, 1))


def test_receipts_tell_an_earlier_version_from_this_one():
    post()
    said = [
        Wording("en").text(next(receipt_status(FOLDER, os.environ, letter(net=net).figures)).result) for net in (1, 2)
    ]
    assert said[0].startswith("delivered on") and said[1].startswith("an earlier version")
