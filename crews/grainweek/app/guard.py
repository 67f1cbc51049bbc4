"""Who is let in: the holder of the printed URL, at our own address, acting from our own pages."""

from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from grainweek.app.rendering import notice_page

HOST = "127.0.0.1"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self' data:; connect-src 'self'; "
        "frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, port: int, token: str) -> None:
        self._app, self._token = app, token
        self._hosts = (f"{HOST}:{port}", f"localhost:{port}")
        # Browsers share cookies among a host's ports, and another depot's app may be running too.
        self._cookie = f"grainweek-{port}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        refusal = self._refusal(request)
        admits = not refusal and self._is_token(request.query_params.get("token"))

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                if admits:
                    headers.append("Set-Cookie", f"{self._cookie}={self._token}; Path=/; HttpOnly; SameSite=Lax")
            await send(message)

        await (notice_page(request, refusal, 403) if refusal else self._app)(scope, receive, with_headers)

    def _refusal(self, request: Request) -> str | None:
        host = request.headers.get("host")
        if host not in self._hosts:
            return "stranger"
        if request.method not in ("GET", "HEAD"):
            own = f"http://{host}"
            if request.headers.get("sec-fetch-site", "none") not in ("same-origin", "none"):
                return "other_site"
            if request.headers.get("origin", own) != own:
                return "other_site"
        if request.scope["path"].startswith("/static/"):
            return None
        offered = (request.query_params.get("token"), request.cookies.get(self._cookie))
        return None if any(map(self._is_token, offered)) else "stranger"

    def _is_token(self, offered: str | None) -> bool:
        return compare_digest((offered or "").encode(errors="replace"), self._token.encode())
