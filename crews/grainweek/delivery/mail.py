"""Email over SMTP. Nothing leaves this machine unencrypted, and no password is ever sent so."""

import base64
import contextlib
import re
import smtplib
import ssl
from collections.abc import Iterator, Mapping, Sequence
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate, make_msgid, parseaddr
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

from grainweek.delivery.channel import Failure, is_loopback, quoted
from grainweek.delivery.letter import OFFICE_TYPES, Letter
from grainweek.delivery.mail_refusals import Stage, mend_for
from grainweek.locales import Message
from grainweek.settings.delivery import DeliverySettings

TIMEOUT = 60
_PORTS = {"smtp": 587, "smtps": 465}
_TLS_PORTS = (465, 994)
# Python's own list, and last RSA key exchange, which is all that some Chinese servers offer.
_CIPHERS = "@SECLEVEL=2:ECDHE+AESGCM:ECDHE+CHACHA20:ECDHE+AES:DHE+AES:kRSA+AESGCM:kRSA+AES:!aNULL:!aDSS:!PSK:!AESCCM"
_ADDRESS = re.compile(r"[\w.%+'=-]+@[\w.-]+", re.ASCII)
# The machine's own name may be Chinese, which SMTP cannot carry, and finding it can take seconds.
_GREETING_NAME = "[127.0.0.1]"


class Email:
    variable = "GRAINWEEK_SMTP_URL"

    def __init__(self, environ: Mapping[str, str], settings: DeliverySettings) -> None:
        try:
            url = urlsplit(environ[self.variable].strip())
            self.host, self.port = url.hostname or "", url.port or _PORTS[url.scheme]
            query = parse_qs(url.query.replace("+", "%2B"), strict_parsing=True)
            self.user, self.password = unquote(url.username or ""), unquote(url.password or "")
            # A `/`, `?` or `#` in the password shifts every part, and would turn some of it into a host name.
            stray = url.path.strip("/") or url.fragment or query.keys() - {"from", "to"}
            if stray or not self.host or url.scheme not in _PORTS or not (self.user + self.password).isascii():
                raise ValueError
        except (ValueError, KeyError):
            raise Failure(Message("delivery.bad_smtp_url")) from None
        self.tls_at_once = url.scheme == "smtps" or self.port in _TLS_PORTS
        self.to = _addresses(environ.get("GRAINWEEK_SMTP_TO") or ",".join(query.get("to") or settings.email_to))
        if not self.to:
            raise Failure(Message("delivery.no_recipient"))
        sender = environ.get("GRAINWEEK_SMTP_FROM") or ",".join(query.get("from", ())) or settings.email_from
        self.sender = [*_addresses(sender or self.user * ("@" in self.user)), *self.to][0]
        logins = (self.password, f"\0{self.user}\0{self.password}") if self.password else ()
        self._secrets = [self.password, *(base64.b64encode(login.encode()).decode() for login in logins)]

    def parts(self, letter: Letter) -> list[str]:
        return self.to

    def preview(self, letter: Letter) -> str:
        return "\n\n".join(
            [letter.text(), *(letter.wording.say("delivery.attached", file=name) for name in letter.files)]
        )

    def send(self, letter: Letter, parts: Sequence[str]) -> Iterator[str]:
        stage: Stage = "connecting"
        try:
            with contextlib.closing(self._connect()) as server:
                if self._encrypt(server) and self.password:
                    stage = "login"
                    server.login(self.user, self.password)
                stage = "content"
                refused = server.send_message(self._message(letter), self.sender, list(parts))
                yield from (address for address in parts if address not in refused)
                with contextlib.suppress(OSError):
                    server.quit()
            if refused:
                raise smtplib.SMTPRecipientsRefused(refused)
        except (OSError, UnicodeError) as error:
            raise self._failure(error, stage) from None

    def _connect(self) -> smtplib.SMTP:
        if self.tls_at_once:
            return smtplib.SMTP_SSL(self.host, self.port, _GREETING_NAME, timeout=TIMEOUT, context=_verifying())
        return smtplib.SMTP(self.host, self.port, _GREETING_NAME, timeout=TIMEOUT)

    def _encrypt(self, server: smtplib.SMTP) -> bool:
        """False for a plain relay on this machine, which gets the mail but no password."""
        server.ehlo_or_helo_if_needed()
        if not self.tls_at_once:
            if not server.has_extn("starttls"):
                if is_loopback(self.host):
                    return False
                raise Failure(Message("delivery.no_tls"))
            server.starttls(context=_verifying())
        return True

    def _message(self, letter: Letter) -> EmailMessage:
        message = EmailMessage(SMTP)
        # Python would decode `=?...?=` in a header, line breaks and all.
        message["Subject"] = letter.title.replace("=?", "= ?")
        message["From"], message["To"] = self.sender, ", ".join(self.to)
        message["Date"] = formatdate(localtime=True)
        message["Message-ID"] = make_msgid(domain=self.sender.partition("@")[2])
        message.set_content(letter.text(), cte="base64")
        for name, content in letter.files.items():
            message.add_attachment(content, "application", OFFICE_TYPES[Path(name).suffix.lower()], filename=name)
        return message

    def _failure(self, error: Exception, stage: Stage) -> Failure:
        cause, timed_out = quoted(error, self._secrets), isinstance(error.__context__, TimeoutError)
        match error:
            case ssl.SSLCertVerificationError():
                return Failure(Message("delivery.bad_certificate", cause=cause))
            case smtplib.SMTPRecipientsRefused(recipients=refused):
                code, reply = max(refused.values())  # a dead address needs a person, and a full mailbox only time
                addresses = [address for address, (own, _) in refused.items() if own // 100 == code // 100]
                told = self._refusal("recipients", code, reply, addresses).message
                return Failure(told, passing=self._refusal("recipients", *min(refused.values())).passing)
            case smtplib.SMTPResponseException(smtp_code=code, smtp_error=reply):
                return self._refusal("sender" if isinstance(error, smtplib.SMTPSenderRefused) else stage, code, reply)
            case smtplib.SMTPServerDisconnected() if stage == "login" and not timed_out:
                # QQ's answer to a wrong 授权码. More tries could lock the mailbox.
                return Failure(Message("delivery.closed_at_login", mend=Message("delivery.mend.login")))
            case smtplib.SMTPException() if stage == "login" and not timed_out:
                return Failure(Message("delivery.no_password_login", mend=Message("delivery.mend.no_passwords")))
            case ssl.SSLError() if stage == "connecting" and not isinstance(error, ssl.SSLEOFError):
                return Failure(Message("delivery.no_handshake", cause=cause))
            case _ if timed_out and stage == "content":
                return Failure(Message("delivery.no_answer"), unsure=True)
            case _ if timed_out and stage == "connecting":
                return Failure(Message("delivery.no_greeting"), passing=True)
        return Failure(Message("delivery.unreachable", cause=cause), passing=True, unsure=stage == "content")

    def _refusal(self, stage: Stage, code: int, reply: bytes | str, addresses: Sequence[str] = ()) -> Failure:
        said = quoted(reply, self._secrets)
        name = mend_for(stage, code, said)
        mend = Message(f"delivery.mend.{name}", addresses=addresses or self.to, sender=self.sender)
        return Failure(Message("delivery.refused", reply=f"{code} {said}", mend=mend), passing=name == "busy")


def _verifying() -> ssl.SSLContext:
    context = ssl.create_default_context()
    context.set_ciphers(_CIPHERS)
    return context


def _addresses(typed: str) -> list[str]:
    """Chinese keyboards give full-width commas; Outlook gives semicolons and `Name <address>`."""
    addresses = []
    for entry in filter(str.strip, re.split("[,;，；、]", typed)):
        address = parseaddr(entry)[1] if "<" in entry else entry.strip()
        if not _ADDRESS.fullmatch(address):
            raise Failure(Message("delivery.bad_address", address=quoted(entry, ())))
        addresses.append(address)
    return list(dict.fromkeys(addresses))
