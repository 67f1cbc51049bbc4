"""Keeps keys out of what is shown or stored, even when a provider echoes one."""

import re
from collections.abc import Iterable, Mapping
from urllib.parse import urlsplit

_SECRET_VARIABLE = re.compile(r"(?:KEY|TOKEN|SECRET|PASSWORD)$")
# Providers also echo a key with its middle starred out.
_KEY_LIKE = re.compile(r"\bsk-[\w*-]{8,}|[\w-]*\*{4,}[\w-]+", re.ASCII)
# Anything shorter is a stand-in such as `x` or `none`, and hiding it would garble ordinary words.
_SHORTEST = 6


def secrets_in(environment: Mapping[str, str], address: str | None) -> tuple[str, ...]:
    parts = urlsplit(address or "")
    named = (value.strip() for name, value in environment.items() if _SECRET_VARIABLE.search(name))
    return tuple(secret for secret in (*named, parts.password or "", parts.query) if len(secret) >= _SHORTEST)


def redact(text: str, secrets: Iterable[str]) -> str:
    for secret in sorted(secrets, key=len, reverse=True):
        text = text.replace(secret, "[hidden]")
    return _KEY_LIKE.sub("[hidden]", text)
