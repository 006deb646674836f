"""What every request must pass, whatever it asks for."""

from typing import Final

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wartable.core import limits
from wartable.web.network import Network

_HEADERS: Final = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
        "frame-ancestors 'self'; base-uri 'none'; form-action 'self'"
    ),
    # A seat's secret is in its address.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache, private",
}


class Guard:
    """Refuses foreign Host and Origin headers, so that no other site can work the table through a browser."""

    def __init__(self, app: ASGIApp, network: Network) -> None:
        self.app = app
        self.network = network

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = self._refusal(Headers(scope=scope)) if scope["type"] == "http" else None
        await (refusal or self.app)(scope, receive, send_with_headers)

    def _refusal(self, headers: Headers) -> JSONResponse | None:
        host = headers.get("host", "")
        if not self.network.answers_to(host):
            return JSONResponse({"error": "This server does not go by that name."}, 403)
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return JSONResponse({"error": "Requests from other sites are refused."}, 403)
        length = headers.get("content-length", "0")
        if "transfer-encoding" in headers:
            return JSONResponse({"error": "A request must say how long it is."}, 411)
        if not length.isdecimal() or int(length) > limits.UNPACKED_BYTES:
            limit = limits.UNPACKED_BYTES // 1_000_000
            return JSONResponse({"error": f"The file is larger than the limit of {limit} MB."}, 413)
        return None
