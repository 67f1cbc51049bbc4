"""A real SMTP server, and chat bots that hold requests to the documented limits and signatures. All on loopback."""

import base64
import hashlib
import hmac
import json
import socket
import ssl
import threading
import time
from collections import defaultdict
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

TOKEN, SECRET, PASSWORD = "token-7f3a9c", "SEC-signing-51d2", "pass/word#88"
HANG_UP = None
PATHS = {
    "wecom": f"/cgi-bin/webhook/send?key={TOKEN}",
    "dingtalk": f"/robot/send?access_token={TOKEN}",
    "feishu": f"/open-apis/bot/v2/hook/{TOKEN}",
    "slack": f"/services/T1/B1/{TOKEN}",
}


def sign(key, text):
    return base64.b64encode(hmac.new(key.encode(), text.encode(), hashlib.sha256).digest()).decode()


class Bots(ThreadingHTTPServer):
    """`script[bot]` holds what to do with its next requests: a (status, body) to answer with, a function, or None."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.texts, self.script, self.requests = defaultdict(list), defaultdict(list), defaultdict(int)
        self.uploads, self.files = [], []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def variables(self, *names):
        urls = {f"GRAINWEEK_{name.upper()}_URL": f"http://127.0.0.1:{self.server_port}{PATHS[name]}" for name in names}
        return {**urls, "GRAINWEEK_DINGTALK_SECRET": SECRET, "GRAINWEEK_FEISHU_SECRET": SECRET}

    def wecom(self, request, query, body):
        if query.get("key") != TOKEN:
            return {"errcode": 93000, "errmsg": f"invalid webhook url {request.path}"}
        if urlsplit(request.path).path == "/cgi-bin/webhook/upload_media" and query["type"] == "file":
            head = f"Content-Type: {request.headers['Content-Type']}\r\n\r\n".encode()
            (part,) = message_from_bytes(head + body, policy=policy.HTTP).iter_parts()
            assert part.get_param("name", header="content-disposition") == "media"
            self.uploads.append((part.get_filename(), part.get_payload(decode=True)))
            return {"errcode": 0, "media_id": str(len(self.uploads) - 1)}
        message = json.loads(body)
        if message["msgtype"] == "file":
            self.files.append(self.uploads[int(message["file"]["media_id"])])
        elif len(message["text"]["content"].encode()) > 2048:
            return {"errcode": 40058, "errmsg": "too long"}
        else:
            self.texts["wecom"].append(message["text"]["content"])
        return {"errcode": 0, "errmsg": "ok"}

    def dingtalk(self, request, query, body):
        stamp = query.get("timestamp", "0")
        if query.get("sign") != sign(SECRET, f"{stamp}\n{SECRET}") or abs(int(stamp) / 1000 - time.time()) > 3600:
            return {"errcode": 310000, "errmsg": "sign not match"}
        if query["access_token"] != TOKEN or len(body) > 20_000:
            return {"errcode": 460101, "errmsg": "too long"}
        self.texts["dingtalk"].append(json.loads(body)["text"]["content"])
        return {"errcode": 0, "errmsg": "ok"}

    def feishu(self, request, query, body):
        message = json.loads(body)
        stamp = message.get("timestamp", "0")
        if message.get("sign") != sign(f"{stamp}\n{SECRET}", "") or abs(int(stamp) - time.time()) > 3600:
            return {"code": 19021, "msg": "sign match fail"}
        if message["msg_type"] != "text" or len(body) > 20_000:
            return {"code": 9499, "msg": "Bad Request"}
        self.texts["feishu"].append(message["content"]["text"])
        return {"code": 0, "msg": "success"}

    def slack(self, request, query, body):
        self.texts["slack"].append(json.loads(body)["text"])
        return "ok"


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        name = next(name for name, path in PATHS.items() if path[:6] == self.path[:6])
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.requests[name] += 1
        step = self.server.script[name].pop(0) if self.server.script[name] else None
        if isinstance(step, tuple):
            status, reply = step
        else:
            status, reply = 200, getattr(self.server, name)(self, dict(parse_qsl(urlsplit(self.path).query)), body)
        if callable(step):  # the message has arrived, and the sender never hears so
            return step()
        self.send_response(status)
        self.end_headers()
        return self.wfile.write((reply if isinstance(reply, str) else json.dumps(reply)).encode())

    def log_message(self, *_):
        pass


class Mailbox:
    """`refusals` maps a recipient, or AUTH, MAIL or DATA, to the replies that it gets before it is accepted."""

    def __init__(self, scheme="smtp", certificate=None, ciphers=None, mechanisms_left_out=()):
        self.mails, self.logins, self.refusals = [], [], defaultdict(list)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.scheme, tls = scheme, {}
        if certificate:
            context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            certificate.configure_cert(context)
            tls = {"ssl_context": context} if scheme == "smtps" else {"tls_context": context, "require_starttls": True}
        self.controller = Controller(
            self,
            "127.0.0.1",
            self.port,
            server_hostname="mail",
            authenticator=self.login,
            auth_require_tls=False,
            auth_exclude_mechanism=mechanisms_left_out,
            **tls,
        )
        self.controller.start()
        if ciphers:  # only now, since starting makes a connection with Python's usual ones
            context.maximum_version = ssl.TLSVersion.TLSv1_2
            context.set_ciphers(ciphers)

    def url(self, login="", query="?to=director@example.com"):
        return f"{self.scheme}://{login}127.0.0.1:{self.port}{query}"

    def login(self, server, session, envelope, mechanism, given):
        self.logins.append((given.login.decode(), given.password.decode()))
        if self.refusals["AUTH"]:
            reply = self.refusals["AUTH"].pop(0)
            if reply is HANG_UP:
                server.transport.close()
            return AuthResult(success=False, handled=reply is HANG_UP, message=reply)
        if given.password.decode() == PASSWORD:
            return AuthResult(success=True)
        return AuthResult(success=False, handled=False, message=f"535 {given.password.decode()} is wrong")

    async def handle_MAIL(self, server, session, envelope, address, options):
        if self.refusals["MAIL"]:
            return self.refusals["MAIL"].pop(0)
        envelope.mail_from = address
        return "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):
        if self.refusals[address]:
            return self.refusals[address].pop(0)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if self.refusals["DATA"]:
            return self.refusals["DATA"].pop(0)
        self.mails.append((envelope.rcpt_tos, message_from_bytes(envelope.content, policy=policy.default)))
        return "250 OK"
