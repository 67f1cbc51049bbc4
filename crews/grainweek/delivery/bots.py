"""Group-chat bots. All get plain text, and all but Slack's report a refusal inside HTTP 200."""

import base64
import hmac
import json
import logging
import re
import ssl
import time
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar

from grainweek.delivery.channel import Failure, is_loopback, quoted
from grainweek.delivery.letter import Letter
from grainweek.locales import Message
from grainweek.settings.delivery import DeliverySettings

if TYPE_CHECKING:
    import httpx  # slow to load, and most runs send nothing

TIMEOUT = 20
# Mentions and links are spelt with these; their full-width twins read the same and do nothing.
_INERT = {"<": "＜", ">": "＞", "@": "＠", "](": "］(", "://": "：//"}
_ACTIVE = re.compile("|".join(map(re.escape, _INERT)))


@cache
def _authorities(trust_env: bool) -> ssl.SSLContext:
    """Loading them takes longer than most requests."""
    import httpx

    return httpx.create_ssl_context(trust_env=trust_env)


class Bot:
    """`limit` is in bytes. `codes` gives the cause of each known refusal; `busy` ones pass."""

    variable: ClassVar[str]
    limit: ClassVar[int]
    codes: ClassVar[Mapping[int, str]] = {}

    def __init__(self, environ: Mapping[str, str], settings: DeliverySettings) -> None:
        import httpx

        address = environ[self.variable].strip()
        self.secret = environ.get(self.variable.replace("_URL", "_SECRET"), "").strip()
        try:
            self.url = httpx.URL(address)
        except httpx.InvalidURL:
            self.url = httpx.URL()
        if self.url.scheme not in ("https", "http") or not self.url.host:
            raise Failure(Message("delivery.bad_url", variable=self.variable))
        tokens = [*self.url.params.values(), self.url.path.rpartition("/")[2]]
        self._secrets = [address, self.secret, self.url.password, *(token for token in tokens if len(token) > 4)]

    def parts(self, letter: Letter) -> list[str]:
        return ["message"]

    def preview(self, letter: Letter) -> str:
        def size(text: str) -> int:
            return len(json.dumps(self.escaped(text), ensure_ascii=False).encode())

        return self.escaped(letter.text(self.limit, size))

    def send(self, letter: Letter, parts: Sequence[str]) -> Iterator[str]:
        self.say(self.preview(letter))
        yield "message"

    def say(self, text: str) -> None:
        raise NotImplementedError

    def escaped(self, text: str) -> str:
        return _ACTIVE.sub(lambda match: _INERT[match[0]], text)

    def post(self, url: "httpx.URL", **content: Any) -> dict[str, Any]:
        """The reply, if it says that the request was accepted."""
        import httpx

        # At INFO, httpx logs each address with its token.
        logging.getLogger("httpx").setLevel(logging.WARNING)
        try:
            is_remote = not is_loopback(url.host)
            response = httpx.post(url, timeout=TIMEOUT, trust_env=is_remote, verify=_authorities(is_remote), **content)
        except (httpx.ReadTimeout, httpx.WriteTimeout):
            raise Failure(Message("delivery.no_answer"), unsure=True) from None
        except (httpx.HTTPError, OSError, ImportError, ValueError) as error:  # the last three: bad proxy settings
            unsure = isinstance(error, httpx.ReadError | httpx.RemoteProtocolError)
            message = Message("delivery.unreachable", cause=quoted(error, self._secrets))
            raise Failure(message, passing=isinstance(error, httpx.TransportError), unsure=unsure) from None
        if not response.is_success:
            status, wait = response.status_code, response.headers.get("Retry-After", "")
            passing = status in (408, 429) or status >= 500
            message = self._refusal(f"HTTP {status}", response.text, "busy" if passing else "address")
            raise Failure(message, passing=passing, wait=int(wait) if wait.isdecimal() else 0)
        return self.accepted(response)

    def accepted(self, response: "httpx.Response") -> dict[str, Any]:
        try:
            reply: dict[str, Any] = response.json()
            code = int(next(reply[key] for key in ("errcode", "code", "StatusCode") if key in reply))
        except (ValueError, TypeError, StopIteration):
            raise Failure(self._refusal("HTTP 200", response.text, "address")) from None
        if code:
            cause = self.codes.get(code, "other")
            raise Failure(
                self._refusal(code, reply.get("errmsg", reply.get("msg", "")), cause), passing=cause == "busy"
            )
        return reply

    def _refusal(self, code: object, reply: object, cause: str) -> Message:
        mend = Message(
            f"delivery.mend.{cause}", variable=self.variable, secret=self.variable.replace("_URL", "_SECRET")
        )
        return Message("delivery.refused", reply=quoted(f"{code} {reply}", self._secrets), mend=mend)


class WeCom(Bot):
    variable = "GRAINWEEK_WECOM_URL"
    limit = 2048
    codes: ClassVar = {-1: "busy", 45009: "busy", 93000: "address"}
    _FILE_LIMIT = 20 * 1024 * 1024

    def parts(self, letter: Letter) -> list[str]:
        return ["message", *list(letter.files)[:1]]

    def send(self, letter: Letter, parts: Sequence[str]) -> Iterator[str]:
        for part in parts:
            if part in letter.files:
                self.post(self.url, json={"msgtype": "file", "file": {"media_id": self._upload(part, letter)}})
            else:
                self.say(self.preview(letter))
            yield part

    def say(self, text: str) -> None:
        self.post(self.url, json={"msgtype": "text", "text": {"content": text}})

    def _upload(self, name: str, letter: Letter) -> str:
        if len(letter.files[name]) > self._FILE_LIMIT:
            raise Failure(Message("delivery.too_large", file=name))
        address = self.url.copy_with(path=f"{self.url.path.rpartition('/')[0]}/upload_media")
        reply = self.post(address.copy_set_param("type", "file"), files={"media": (name, letter.files[name])})
        if not reply.get("media_id"):
            raise Failure(self._refusal("HTTP 200", reply, "address"))
        return str(reply["media_id"])


class DingTalk(Bot):
    variable = "GRAINWEEK_DINGTALK_URL"
    limit = 19_800  # 20,000 for the whole request
    codes: ClassVar = {-1: "busy", 130101: "busy", 410100: "busy", 310000: "signature", 300001: "address"}

    def say(self, text: str) -> None:
        url, now = self.url, str(int(time.time() * 1000))
        if self.secret:
            url = url.copy_merge_params({"timestamp": now, "sign": _signed(self.secret, f"{now}\n{self.secret}")})
        self.post(url, json={"msgtype": "text", "text": {"content": text}})


class Feishu(Bot):
    variable = "GRAINWEEK_FEISHU_URL"
    limit = 19_800  # 20 KB for the whole request
    codes: ClassVar = {11232: "busy", 19021: "signature", 19024: "signature", 19001: "address"}

    def say(self, text: str) -> None:
        now = str(int(time.time()))
        signature = {"timestamp": now, "sign": _signed(f"{now}\n{self.secret}", "")} if self.secret else {}
        self.post(self.url, json={**signature, "msg_type": "text", "content": {"text": text}})


class Slack(Bot):
    variable = "GRAINWEEK_SLACK_URL"
    limit = 4000

    def say(self, text: str) -> None:
        self.post(self.url, json={"text": text, "mrkdwn": False, "unfurl_links": False, "unfurl_media": False})

    def escaped(self, text: str) -> str:
        return super().escaped(text).replace("&", "&amp;")

    def accepted(self, response: "httpx.Response") -> dict[str, Any]:
        if not re.fullmatch(r'ok|\{\s*"ok":\s*true\b.*', response.text.strip(), re.DOTALL):
            raise Failure(self._refusal("HTTP 200", response.text, "address"))
        return {}


def _signed(key: str, text: str) -> str:
    return base64.b64encode(hmac.digest(key.encode(), text.encode(), "sha256")).decode()
