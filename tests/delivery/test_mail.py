import os
from urllib.parse import quote

import pytest
import trustme

from grainweek.delivery import mail
from tests.delivery.letters import SUMMARY, letter, post
from tests.delivery.servers import HANG_UP, PASSWORD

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


@pytest.mark.parametrize("scheme", ["smtp", "smtps"])
@pytest.mark.parametrize("cipher", ["AES256-GCM-SHA384", "AES128-SHA"])
def test_a_server_with_only_rsa_key_exchange_gets_the_mail_once_it_is_verified(mailbox, authority, scheme, cipher):
    stranger = mailbox(scheme, trustme.CA().issue_cert("127.0.0.1", key_type=trustme.KeyType.RSA), cipher, login=LOGIN)
    assert "certificate could not be verified" in post()["email"]
    server = mailbox(scheme, authority.issue_cert("127.0.0.1", key_type=trustme.KeyType.RSA), cipher, login=LOGIN)
    assert post() == {}
    assert (len(server.mails), stranger.logins) == (1, [])


@pytest.mark.parametrize(
    ("step", "reply", "mend"),
    [
        ("AUTH", "526 Authentication failure[0]", "app password"),
        ("AUTH", "534 5.7.9 Application-specific password required", "app password"),
        ("AUTH", "550 Invalid User", "Check the user and password"),
        ("AUTH", "550 User has no permission", "Turn on SMTP"),
        ("AUTH", "454 Authentication failed, please open smtp flag first!", "Turn on SMTP"),
        ("AUTH", "454 4.7.0 Too many login attempts", "Send again later"),
        ("AUTH", "535 5.7.139 Authentication unsuccessful, basic authentication is disabled", "Microsoft 365"),
        ("AUTH", "535 5.7.139 Authentication unsuccessful, the user credentials were incorrect", "Check the user"),
        ("AUTH", "550 5.7.30 Basic authentication is not supported for Client Submission", "Microsoft 365"),
        ("AUTH", "535 请使用授权码登录".encode("gbk"), "(535 请使用授权码登录). Check the user"),
        ("MAIL", "553 Mail from must equal authorized user", "may not send as depot@example.com"),
        ("MAIL", "550 Invalid User", "may not send as depot@example.com"),
        ("MAIL", "553 authentication is required", "Check the user and password"),
        ("director@example.com", "550 5.7.1 Sender address rejected: not owned by user", "may not send as"),
        ("director@example.com", "550 5.7.1 Unable to relay", "Check the user and password"),
        ("director@example.com", "550 用户不存在".encode("gbk"), "(550 用户不存在). Check these addresses: director@"),
        ("director@example.com", "550 用户不存在".encode(), "(550 用户不存在). Check these addresses: director@"),
        ("DATA", "550 5.7.60 Client does not have permissions to send as this sender", "may not send as"),
        ("DATA", "554 DT:SPM", "spam rules"),
        ("DATA", "550 Mailbox not found", "Check these addresses"),
        ("AUTH", "535 Login fail. Password is incorrect, or login frequency limited", "app password"),
    ],
)
def test_each_refusal_names_its_own_mend(mailbox, authority, step, reply, mend):
    server = mailbox("smtp", authority.issue_cert("127.0.0.1"), login=LOGIN)
    server.refusals[step] = [reply] * 6
    assert mend in post()["email"]
    assert server.mails == []


@pytest.mark.parametrize("replies", [[HANG_UP], ["535 Login fail", HANG_UP]])
def test_a_server_that_hangs_up_on_a_wrong_password_is_not_tried_again(mailbox, authority, replies):
    server = mailbox("smtps", authority.issue_cert("127.0.0.1"), login=LOGIN)
    server.refusals["AUTH"] = list(replies)
    assert "app password" in post()["email"]
    assert (len(server.logins), server.mails) == (len(replies), [])


def test_a_server_that_takes_no_password_is_explained(mailbox, authority):
    mailbox("smtp", authority.issue_cert("127.0.0.1"), None, ["PLAIN", "LOGIN"], login=LOGIN)
    assert "no way to sign in with a password" in post()["email"]


@pytest.mark.parametrize(("scheme", "typed"), [("smtp", "smtps"), ("smtps", "smtp")])
def test_the_wrong_kind_of_port_is_explained(mailbox, authority, monkeypatch, scheme, typed):
    monkeypatch.setattr(mail, "TIMEOUT", 1 if typed == "smtp" else mail.TIMEOUT)
    server = mailbox(scheme, authority.issue_cert("127.0.0.1"))
    os.environ["GRAINWEEK_SMTP_URL"] = server.url().replace(scheme, typed, 1)
    assert "Check the port" in post()["email"]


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
