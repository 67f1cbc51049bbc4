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
from grainweek.delivery.letter import Letter
from grainweek.locales import Message
from grainweek.settings.delivery import DeliverySettings

TIMEOUT = 60
_PORTS = {"smtp": 587, "smtps": 465}
_ADDRESS = re.compile(r"[\w.%+'=-]+@[\w.-]+", re.ASCII)
_OFFICE_TYPES = {
    ".docx": "vnd.openxmlformats-officedocument.wordprocessingml.document",
    ".xlsx": "vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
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
        self.tls_at_once = url.scheme == "smtps" or self.port == _PORTS["smtps"]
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
        sending = False
        try:
            with contextlib.closing(self._connect()) as server:
                self._secure(server)
                sending = True
                refused = server.send_message(self._message(letter), self.sender, list(parts))
                yield from (address for address in parts if address not in refused)
                with contextlib.suppress(OSError):
                    server.quit()
            if refused:
                raise smtplib.SMTPRecipientsRefused(refused)
        except (OSError, UnicodeError) as error:
            raise self._failure(error, sending) from None

    def _connect(self) -> smtplib.SMTP:
        if self.tls_at_once:
            context = ssl.create_default_context()
            return smtplib.SMTP_SSL(self.host, self.port, _GREETING_NAME, timeout=TIMEOUT, context=context)
        return smtplib.SMTP(self.host, self.port, _GREETING_NAME, timeout=TIMEOUT)

    def _secure(self, server: smtplib.SMTP) -> None:
        """A relay on this machine may be plain; it then gets the mail but no password."""
        server.ehlo_or_helo_if_needed()
        if not self.tls_at_once:
            if not server.has_extn("starttls"):
                if is_loopback(self.host):
                    return
                raise Failure(Message("delivery.no_tls"))
            server.starttls(context=ssl.create_default_context())
        if self.password:
            server.login(self.user, self.password)

    def _message(self, letter: Letter) -> EmailMessage:
        message = EmailMessage(SMTP)
        # Python would decode `=?...?=` in a header, line breaks and all.
        message["Subject"] = letter.title.replace("=?", "= ?")
        message["From"], message["To"] = self.sender, ", ".join(self.to)
        message["Date"] = formatdate(localtime=True)
        message["Message-ID"] = make_msgid(domain=self.sender.partition("@")[2])
        message.set_content(letter.text(), cte="base64")
        for name, content in letter.files.items():
            message.add_attachment(content, "application", _OFFICE_TYPES[Path(name).suffix], filename=name)
        return message

    def _failure(self, error: Exception, sending: bool) -> Failure:
        cause = quoted(error, self._secrets)
        match error:
            case ssl.SSLCertVerificationError():
                return Failure(Message("delivery.bad_certificate", cause=cause))
            case smtplib.SMTPRecipientsRefused(recipients=refused):
                code, reply = min(refused.values())
                mend = Message("delivery.mend.recipients", addresses=list(refused))
            case smtplib.SMTPResponseException(smtp_code=code):
                reply = error.smtp_error  # type: ignore[assignment]
                mend = Message(f"delivery.mend.{'busy' if code < 500 else 'login' if code in (530, 535) else 'mail'}")
            case _ if sending and isinstance(error.__context__, TimeoutError):
                return Failure(Message("delivery.no_answer"), unsure=True)
            case _:
                return Failure(Message("delivery.unreachable", cause=cause), passing=True, unsure=sending)
        message = Message("delivery.refused", reply=f"{code} {quoted(reply, self._secrets)}", mend=mend)
        return Failure(message, passing=code < 500)


def _addresses(typed: str) -> list[str]:
    """Chinese keyboards give full-width commas; Outlook gives semicolons and `Name <address>`."""
    addresses = []
    for entry in filter(str.strip, re.split("[,;，；、]", typed)):
        address = parseaddr(entry)[1] if "<" in entry else entry.strip()
        if not _ADDRESS.fullmatch(address):
            raise Failure(Message("delivery.bad_address", address=quoted(entry, ())))
        addresses.append(address)
    return list(dict.fromkeys(addresses))
