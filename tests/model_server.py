"""A scripted model on loopback. It speaks the protocols of OpenAI, Anthropic, Gemini and Ollama.

It enforces DeepSeek's documented rules, and any other provider's that it is given as `rules`.
A script is a list of replies, of which the last repeats, or a function from a Request to a reply.
A reply is a text, or one of the classes below.
"""

import json
import re
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "sk-test-5f2c9d81e7b04a36"
DEEPSEEK_MODELS = ("deepseek-flash", "deepseek-v4-flash", "deepseek-v4-pro")
REASONING = "Let me look that up."
SIGNATURE = "c2lnbmVkIHRob3VnaHQ="


@dataclass
class Status:
    code: int
    message: str = "scripted failure"
    headers: dict = field(default_factory=dict)


@dataclass
class CutOff:
    text: str
    reason: str = "length"


@dataclass
class Call:
    """Arguments given as text are sent as they are, valid JSON or not. `also` are further calls of the same turn."""

    name: str
    arguments: dict | str = field(default_factory=dict)
    also: tuple = ()


@dataclass
class Page:
    """What a wrong address answers with."""

    html: str = "<html>Welcome</html>"


@dataclass
class Hang:
    """Silence, or with `keep_alive` a 200 and then blank lines, until the server is closed."""

    keep_alive: bool = False


@dataclass
class Request:
    path: str
    key: str
    body: dict

    @property
    def model(self):
        return self.body.get("model", "")

    @property
    def text(self):
        """Every message, as one string."""
        parts = [self.body.get("system"), *(message.get("content") for message in self.body["messages"])]
        blocks = [block for part in parts if part for block in (part if isinstance(part, list) else [{"text": part}])]
        return "\n".join(str(block.get("text") or block.get("content") or "") for block in blocks)

    @property
    def tool_results(self):
        return [message["content"] for message in self.body["messages"] if message["role"] == "tool"]

    @property
    def tools(self):
        return [tool.get("function", tool)["name"] for tool in self.body.get("tools", [])]

    @property
    def tokens(self):
        """An estimate from above: one for each Chinese character, and one for every three other characters."""
        text = json.dumps([self.body.get("messages"), self.body.get("tools", [])], ensure_ascii=False)
        wide = len(re.findall(r"[^\x00-\x7f]", text))
        return wide + (len(text) - wide) // 3

    @property
    def thinks(self):
        return self.model.startswith("deepseek") and self.body.get("thinking") != {"type": "disabled"}


class ModelServer:
    """`broken_rules` lists what was answered with HTTP 400. `rules` yields what a provider has against a request."""

    def __init__(self, script=("",), rules=None, ollama=False):
        self.script = script
        self.rules = rules
        self.ollama = ollama
        self.requests = []
        self.broken_rules = []
        self.closing = threading.Event()
        self._lock = threading.Lock()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.owner = self
        self.root = f"http://127.0.0.1:{self._http.server_port}"
        self.url = f"{self.root}/v1"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._http.shutdown()
        self._http.server_close()

    def reply_to(self, request):
        with self._lock:
            self.requests.append(request)
            rules = self.rules or (request.model.startswith("deepseek") and _deepseek_rules)
            if rules and (broken := next(rules(request), None)):
                self.broken_rules.append(broken)
                return Status(400, broken)
            number = len(self.requests) - len(self.broken_rules)
        return self.script(request) if callable(self.script) else self.script[min(number, len(self.script)) - 1]


def _deepseek_rules(request):
    body = request.body
    if body["model"] not in DEEPSEEK_MODELS:
        yield "Model Not Exist"
    if body.get("response_format", {}).get("type") == "json_schema":
        yield "This response_format type is unavailable now"
    if any(tool["function"].get("strict") for tool in body.get("tools", [])) and "/beta" not in request.path:
        yield "strict tools need the beta address"
    unanswered = set()
    for message in body["messages"]:
        if message["role"] == "tool" and message["tool_call_id"] in unanswered:
            unanswered.remove(message["tool_call_id"])
        elif unanswered or message["role"] == "tool":
            yield "each tool call must be followed by its tool message"
        elif message.get("tool_calls"):
            unanswered = {call["id"] for call in message["tool_calls"]}
            if request.thinks and message.get("reasoning_content") != REASONING:
                yield "reasoning_content must be passed back"


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        found = self.server.owner.ollama and self.path == "/api/version"
        self._send(200 if found else 404, '{"version":"0.12.0"}' if found else "{}")

    def do_POST(self):
        server = self.server.owner
        key = self.headers.get("x-api-key") or self.headers.get("Authorization", "").removeprefix("Bearer ")
        request = Request(self.path, key, json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        match reply := server.reply_to(request):
            case Status():
                self._send(reply.code, json.dumps({"error": {"message": reply.message}}), reply.headers)
            case Page():
                self._send(200, reply.html, {"Content-Type": "text/html"})
            case Hang():
                self._hang(reply.keep_alive, server.closing)
            case _:
                shapes = {
                    "/messages": _anthropic,
                    "/api/chat": _ollama,
                    ":generateContent": _gemini,
                    "/responses": _responses,
                }
                shape = next((shapes[end] for end in shapes if self.path.partition("?")[0].endswith(end)), _openai)
                self._send(200, json.dumps(shape(reply, request, f"call_{len(server.requests)}")))

    def _send(self, code, body, headers=None):
        self.send_response(code)
        for name, value in {"Content-Type": "application/json", **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())

    def _hang(self, keep_alive, closing):
        if keep_alive:
            self._send(200, "")
        while not closing.wait(0.1):
            try:
                self.wfile.write(b"\n" * keep_alive)
            except OSError:
                return

    def log_message(self, *_):
        pass


def _openai(reply, request, call_id):
    message, finish = {"role": "assistant", "content": reply}, "stop"
    if isinstance(reply, CutOff):
        message["content"], finish = reply.text, reply.reason
    elif isinstance(reply, Call):
        arguments = reply.arguments if isinstance(reply.arguments, str) else json.dumps(reply.arguments)
        call = {"id": call_id, "type": "function", "function": {"name": reply.name, "arguments": arguments}}
        if request.model.startswith("gemini"):
            call["extra_content"] = {"google": {"thought_signature": SIGNATURE}}
        more = [
            _openai(each, request, f"{call_id}_{at}")["choices"][0]["message"] for at, each in enumerate(reply.also)
        ]
        calls = [call, *(each["tool_calls"][0] for each in more)]
        message, finish = {"role": "assistant", "content": None, "tool_calls": calls}, "tool_calls"
    if request.thinks:
        message["reasoning_content"] = REASONING
    return {
        "id": "scripted",
        "object": "chat.completion",
        "created": 0,
        "model": request.model,
        "choices": [{"index": 0, "message": message, "finish_reason": finish}],
        "usage": {"prompt_tokens": request.tokens, "completion_tokens": 50, "total_tokens": request.tokens + 50},
    }


def _anthropic(reply, request, call_id):
    if isinstance(reply, Call):
        block, stop = {"type": "tool_use", "id": call_id, "name": reply.name, "input": reply.arguments}, "tool_use"
    else:
        block, stop = {"type": "text", "text": reply}, "end_turn"
    return {
        "id": "scripted",
        "type": "message",
        "role": "assistant",
        "model": request.body["model"],
        "content": [block],
        "stop_reason": stop,
        "usage": {"input_tokens": request.tokens, "output_tokens": 50},
    }


def _responses(reply, request, call_id):
    if isinstance(reply, Call):
        item = {
            "type": "function_call",
            "call_id": call_id,
            "name": reply.name,
            "arguments": json.dumps(reply.arguments),
        }
    else:
        item = {
            "type": "message",
            "role": "assistant",
            "content": [{"type": "output_text", "text": reply, "annotations": []}],
        }
    return {
        "id": "scripted",
        "object": "response",
        "created_at": 0,
        "model": request.model,
        "status": "completed",
        "output": [{"id": "item", "status": "completed", **item}],
        "usage": {"input_tokens": 100, "output_tokens": 50, "total_tokens": 150},
    }


def _gemini(reply, *_):
    part = {"text": reply}
    if isinstance(reply, Call):
        part = {"functionCall": {"name": reply.name, "args": reply.arguments}, "thoughtSignature": SIGNATURE}
    return {
        "candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}],
        "usageMetadata": {"promptTokenCount": 100, "candidatesTokenCount": 50, "totalTokenCount": 150},
    }


def _ollama(reply, request, _):
    message = {"role": "assistant", "content": reply}
    if isinstance(reply, Call):
        message |= {"content": "", "tool_calls": [{"function": {"name": reply.name, "arguments": reply.arguments}}]}
    return {
        "message": message,
        "done": True,
        "done_reason": "stop",
        "prompt_eval_count": request.tokens,
        "eval_count": 50,
    }
