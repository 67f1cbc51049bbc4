import os
from urllib.parse import quote

import pytest
import trustme

from grainweek.delivery import mail
from tests.delivery.letters import SUMMARY, letter, post
from tests.delivery.servers import PASSWORD

LOGIN = f"depot@example.com:{quote(PASSWORD, safe='')}@"
pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data")


@pytest.fixture
def authority(tmp_path):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    os.environ["SSL_CERT_FILE"] = str(tmp_path / "ca.pem")
    return authority


@pytest.mark.parametrize("scheme", ["smtp", "smtps"])
def test_the_url_alone_delivers_summary_word_and_excel_over_tls(mailbox, authority, scheme):
    server = mailbox(scheme, authority.issue_cert("127.0.0.1"), login=LOGIN, query="?to=a+b@example.com,c@example.com")
    assert post() == post() == {}
    ((recipients, message),) = server.mails
    assert server.logins == [("depot@example.com", PASSWORD)]
    assert (message["From"], recipients) == ("depot@example.com", ["a+b@example.com", "c@example.com"])
    assert message["Subject"] == "东风粮库粮食收储周报 2026年第42周（10月12日至10月18日）"
    assert SUMMARY in message.get_body().get_content()
    assert {part.get_filename(): part.get_content() for part in message.iter_attachments()} == letter().files


@pytest.mark.parametrize("scheme", ["smtp", "smtps"])
@pytest.mark.parametrize("fault", ["another authority", "another host"])
def test_an_unverified_server_gets_nothing(mailbox, authority, scheme, fault):
    issuer, host = (trustme.CA(), "127.0.0.1") if fault == "another authority" else (authority, "mail.example.com")
    server = mailbox(scheme, issuer.issue_cert(host), login=LOGIN)
    assert "certificate could not be verified" in post()["email"]
    assert server.logins == server.mails == []


def test_a_plain_relay_on_this_machine_gets_the_mail_but_no_password(mailbox):
    server = mailbox(login=LOGIN)
    assert post() == {}
    assert (len(server.mails), server.logins) == (1, [])


def test_a_plain_server_elsewhere_gets_nothing(mailbox, monkeypatch):
    server = mailbox(login=LOGIN)
    monkeypatch.setattr(mail, "is_loopback", lambda _: False)
    assert "no encryption" in post()["email"]
    assert server.logins == server.mails == []


def test_a_wrong_password_is_explained_and_not_shown(mailbox, authority):
    mailbox("smtp", authority.issue_cert("127.0.0.1"), login="me:mistyped@")
    failure = post()["email"]
    assert "535" in failure
    assert "app password" in failure
    assert "mistyped" not in failure


def test_each_recipient_gets_it_once(mailbox):
    server = mailbox(query="?to=a@example.com&to=b@example.com&to=c@example.com")
    server.refusals.update({"b@example.com": ["450 later"], "c@example.com": ["550 no such user"] * 2})
    assert "c@example.com" in post()["email"]
    assert post() == {}
    assert [recipients for recipients, _ in server.mails] == [["a@example.com"], ["b@example.com"], ["c@example.com"]]


def test_addresses_come_from_variables_before_settings(mailbox):
    server = mailbox(query="")
    assert "No recipient" in post()["email"]
    from_settings = letter(delivery={"email_to": "a@example.com，主任 <b@example.com>", "email_from": "me@example.com"})
    post(from_settings)
    os.environ.update(GRAINWEEK_SMTP_TO="c@example.com", GRAINWEEK_SMTP_FROM="you@example.com")
    post(from_settings)
    assert [(message["From"], recipients) for recipients, message in server.mails] == [
        ("me@example.com", ["a@example.com", "b@example.com"]),
        ("you@example.com", ["c@example.com"]),
    ]
    os.environ["GRAINWEEK_SMTP_TO"] = "c@example.com\nBcc: d@example.com"
    assert "not an email address" in post()["email"]


@pytest.mark.parametrize(
    "name", ["库\r\nBcc: x@example.com", "=?utf-8?q?a=0D=0ABcc:_x@example.com?=", "库\u2028Bcc: x"]
)
def test_text_cannot_add_a_header(mailbox, name):
    server = mailbox()
    assert post(letter("\r\n.\r\nRCPT TO:<x@example.com>", name=name)) == {}
    ((recipients, message),) = server.mails
    assert (recipients, message["Bcc"]) == (["director@example.com"], None)


@pytest.mark.parametrize("url", ["127.0.0.1", "http://127.0.0.1:1", "smtp://127.0.0.1:x", "smtp://127.0.0.1:1?cc=a"])
def test_a_malformed_url_is_explained(url):
    os.environ["GRAINWEEK_SMTP_URL"] = url
    assert "should look like" in post()["email"]
