"""Keeps keys out of what is shown or stored, even when a provider echoes one."""

import os
import re
from urllib.parse import urlsplit

from grainweek.agents.endpoints import Endpoint

_SECRET_VARIABLE = re.compile(r"(?:KEY|TOKEN|SECRET|PASSWORD)$")
# Providers also echo a key with its middle starred out.
_KEY_LIKE = re.compile(r"\bsk-[\w*-]{8,}|[\w-]*\*{4,}[\w-]+", re.ASCII)
# Anything shorter is a stand-in such as `x` or `none`, and hiding it would garble ordinary words.
_SHORTEST = 6


def redact(text: str, endpoint: Endpoint | None = None) -> str:
    secrets = [value.strip() for name, value in os.environ.items() if _SECRET_VARIABLE.search(name)]
    if endpoint and endpoint.address:
        address = urlsplit(endpoint.address)
        secrets += [address.password or "", address.query]
    for secret in sorted(secrets, key=len, reverse=True):
        if len(secret) >= _SHORTEST:
            text = text.replace(secret, "[hidden]")
    return _KEY_LIKE.sub("[hidden]", text)
