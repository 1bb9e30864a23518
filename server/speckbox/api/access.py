"""Who may call, and what a browser may do with the answers."""

import hmac
import ipaddress
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from speckbox.api.problems import ProblemResponse, problem

#: The built page narrows this further, in a policy of its own.
_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
#: Swagger UI starts from an inline script, and sets inline styles.
_DOCS_POLICY = f"{_POLICY}; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'"
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
}


@dataclass(frozen=True)
class Access:
    #: If set, the API and the metrics need it as a bearer token.
    token: str | None = field(default=None, repr=False)
    #: Names that the server answers to, besides `localhost` and any IP address.
    hosts: frozenset[str] = frozenset()


class Guard:
    """Refuses other sites' pages, unknown host names and wrong tokens, before any body is read."""

    def __init__(self, app: ASGIApp, access: Access, prefix: str) -> None:
        self._app = app
        self._access = access
        self._prefix = prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        path = scope["path"]
        private = path.startswith(self._prefix) or path == "/metrics"

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers["Content-Security-Policy"] = _DOCS_POLICY if path == "/docs" else _POLICY
                if private:
                    headers["Cache-Control"] = "no-store"
            await send(message)

        await (self._refusal(scope, private) or self._app)(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope, private: bool) -> ProblemResponse | None:
        headers = Headers(scope=scope)
        if not self._is_ours(_name(f"//{headers.get('host', '')}"), scope):
            detail = "This server does not go by that name. Start it with --allow-host NAME."
            return ProblemResponse(problem(403, "unknown_host", detail))
        if private and not self._same_origin(headers):
            detail = "Pages of other sites may not call this server. Use its own page, or a script."
            return ProblemResponse(problem(403, "cross_origin", detail))
        if private and scope["path"] != f"{self._prefix}/health" and not self._has_token(headers):
            detail = "Send the server's token, as the header Authorization: Bearer TOKEN."
            challenge = {"WWW-Authenticate": "Bearer"}
            return ProblemResponse(problem(401, "unauthorized", detail), challenge)
        return None

    def _is_ours(self, name: str, scope: Scope) -> bool:
        """Another site can point its own name at this machine, but cannot own an address."""
        bound, _ = scope.get("server") or (None, None)
        if name in ("localhost", bound) or name in self._access.hosts:
            return True
        try:
            ipaddress.ip_address(name)
        except ValueError:
            return False
        return True

    def _same_origin(self, headers: Headers) -> bool:
        # A browser's own verdict holds through a proxy that rewrites Host.
        if site := headers.get("sec-fetch-site"):
            return site in ("same-origin", "none")
        origin = headers.get("origin")
        return origin is None or origin.partition("://")[2] == headers.get("host")

    def _has_token(self, headers: Headers) -> bool:
        if not self._access.token:
            return True
        scheme, _, given = headers.get("authorization", "").partition(" ")
        matches = hmac.compare_digest(given.strip().encode("latin-1"), self._access.token.encode())
        return scheme.lower() == "bearer" and matches


def _name(url: str) -> str:
    try:
        return (urlsplit(url).hostname or "").rstrip(".")
    except ValueError:
        return ""
