"""Who may call what."""

import hmac
from dataclasses import dataclass
from functools import lru_cache

from fastapi import HTTPException, Request
from fastapi.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from detectors.destinations import host_and_port
from monitor.keys import token_digest
from monitor.settings import is_loopback


@dataclass(frozen=True)
class Tokens:
    agents: dict[bytes, str]  # tenant by digest; empty when agents need no token
    reviewer: bytes

    def tenant(self, request: Request) -> str:
        if not self.agents:
            return ""
        if (name := self.agents.get(_presented(request))) is None:
            raise _refusal("agent")
        return name

    async def require_reviewer(self, request: Request) -> None:
        if not hmac.compare_digest(_presented(request), self.reviewer):
            raise _refusal("review")


def _presented(request: Request) -> bytes:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token_digest(token) if scheme.lower() == "bearer" and token.strip() else b""


def _refusal(kind: str) -> HTTPException:
    return HTTPException(401, f"send the {kind} token as `Authorization: Bearer`", {"WWW-Authenticate": "Bearer"})


class NoWebPages:
    """Refuses requests that a web page made a browser send."""

    def __init__(self, app: ASGIApp, loopback_only: bool) -> None:
        self._app = app
        self._loopback_only = loopback_only

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = dict(scope.get("headers", ()))
        if b"origin" in headers or headers.get(b"sec-fetch-site", b"none") != b"none":
            cause = "requests from web pages are refused"
        # A page can point its own name at 127.0.0.1, but the browser still sends that name.
        elif self._loopback_only and not _names_loopback(headers.get(b"host", b"localhost")):
            cause = "the Host header must name this machine's loopback address"
        else:
            return await self._app(scope, receive, send)
        return await JSONResponse({"detail": cause}, 403)(scope, receive, send)


@lru_cache(64)
def _names_loopback(host: bytes) -> bool:
    return is_loopback(host_and_port(host.decode("latin-1"))[0])
