"""What every channel offers, and how it fails."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from ipaddress import ip_address
from typing import Protocol

from grainweek.delivery.letter import Letter
from grainweek.encoding import NotText, decode
from grainweek.locales import Message


class Channel(Protocol):
    """A part is whatever can arrive while the rest fails: a message, a file, one recipient's copy."""

    def parts(self, letter: Letter) -> list[str]: ...

    def preview(self, letter: Letter) -> str: ...

    def send(self, letter: Letter, parts: Sequence[str]) -> Iterator[str]:
        """Yields each part once it has arrived. Raises Failure."""
        ...


class Failure(Exception):
    """A `passing` one is worth another try, after at least `wait` seconds. When `unsure`, the part may have arrived."""

    def __init__(self, message: Message, *, passing: bool = False, unsure: bool = False, wait: float = 0) -> None:
        super().__init__(message.key)
        self.message, self.passing, self.unsure, self.wait = message, passing, unsure, wait


def quoted(reply: object, secrets: Sequence[str]) -> str:
    """A server's or a library's words, safe to show: some repeat the address or password that they were given."""
    if isinstance(reply, bytes):
        with suppress(NotText):
            reply = decode(reply, ("utf_8", "gb18030"))
    text = str(reply) or type(reply).__name__
    for secret in sorted(filter(None, secrets), key=len, reverse=True):
        text = text.replace(secret, "***")
    return "".join(filter(str.isprintable, " ".join(text.split())))[:200]


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
