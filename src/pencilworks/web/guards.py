"""What every request passes before it reaches a route: Host, Origin and size.

The Host check stops a site from reaching the server through a name of its own that it points at
this machine (DNS rebinding). The Origin check stops other sites' pages from calling the API.
"""

from __future__ import annotations

import ipaddress
import re
from collections.abc import Collection

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pencilworks.service.limits import MAX_BODY, MAX_FILE
from pencilworks.service.requests import refusal_fields

_HOST = re.compile(r"(?:\[(?P<address>[0-9a-f:.]+)\]|(?P<name>[\w.-]+))(?::\d{1,5})?", re.ASCII)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    # The page's modules must all come from one release.
    "Cache-Control": "no-cache",
}


def refusal(status: int, reason: str) -> JSONResponse:
    return JSONResponse(refusal_fields(reason), status)


def _too_large(most: int) -> str:
    return f"the request is past the limit of {most // 2**20} MB"


class Guards:
    """ASGI middleware. `names` are the host names to answer to, besides loopback's."""

    def __init__(self, app: ASGIApp, names: Collection[str], any_address: bool) -> None:
        self.app = app
        self.names = {"localhost", *(name.lower() for name in names)}
        self.any_address = any_address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        received = 0
        most = MAX_FILE if scope["path"] == "/api/read" else MAX_BODY

        async def capped() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > most:
                raise HTTPException(413, _too_large(most))
            return message

        async def stamped(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refused = self._refused(Headers(scope=scope), scope["path"], most)
        return await (refused or self.app)(scope, capped, stamped)

    def _refused(self, headers: Headers, path: str, most: int) -> JSONResponse | None:
        host = headers.get("host", "").lower()
        if not self._is_ours(host):
            return refusal(400, f"this server does not answer to the name {host[:60]!r}")
        own_origin = headers.get("origin", f"http://{host}").lower().partition("://")[2] == host
        # Browsers send no Origin with an image or a script, but they do say which site asked.
        own_site = headers.get("sec-fetch-site", "none") in ("none", "same-origin")
        if not own_origin or (path.startswith("/api/") and not own_site):
            return refusal(403, "pages from other sites may not use this server")
        length = headers.get("content-length", "")
        if length.isdecimal() and (len(length) > 18 or int(length) > most):
            return refusal(413, _too_large(most))
        return None

    def _is_ours(self, host: str) -> bool:
        found = _HOST.fullmatch(host)
        if not found:
            return False
        name = found["address"] or found["name"]
        try:
            # A numeric address cannot be rebound, so it is safe wherever the server listens.
            return ipaddress.ip_address(name).is_loopback or self.any_address
        except ValueError:
            return name in self.names
