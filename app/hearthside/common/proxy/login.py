"""Sends a request to a proxy, and logs in if it asks: by Negotiate (Kerberos) or by NTLM.

pyspnego makes the tokens. On Windows it uses SSPI, and so the user's own login, with no password.
"""

import base64
import logging
import re
import ssl
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING

import httpcore2

from hearthside.common.i18n import tr
from hearthside.common.proxy.proxies import Proxy, ProxyRefusalError

if TYPE_CHECKING:
    import spnego

_LOGIN_NEEDED = 407
# The better one first.
_SCHEMES = ("Negotiate", "NTLM")
# NTLM takes two rounds, and three where Negotiate first offers Kerberos in vain.
_MOST_ROUNDS = 4
_LARGEST_PAGE = 2**20

_log = logging.getLogger(__name__)


def send(
    proxy: Proxy, request: httpcore2.Request, tls: ssl.SSLContext, connections: ExitStack
) -> httpcore2.Response:
    """Returns the first response that is not the proxy's demand for a login.

    The connections that it opens are left in `connections`, for the caller to close.
    """

    def connect() -> httpcore2.HTTPConnection:
        return connections.enter_context(httpcore2.HTTPConnection(request.url.origin, tls))

    basic = b"Basic " + base64.b64encode(":".join(proxy.account).encode()) if proxy.account else b""
    response = connect().handle_request(_authorized(request, basic))
    if response.status != _LOGIN_NEEDED:
        return response
    response.close()
    offered, was_tried = _challenges(response), bool(basic)
    for scheme in _SCHEMES:
        if scheme.lower() in offered:
            handshake = _Handshake(proxy, scheme)
            # On a new connection, since many proxies close one with their refusal.
            if accepted := handshake.run(connect(), request):
                return accepted
            was_tried |= handshake.has_begun
    if was_tried:
        raise ProxyRefusalError(tr("the proxy {proxy} did not accept your login", proxy=proxy))
    raise ProxyRefusalError(
        tr("the proxy {proxy} asks for a login that Hearthside cannot give", proxy=proxy)
    )


class _Handshake:
    """One login by one scheme. The proxy ties it to the connection that it is made on."""

    def __init__(self, proxy: Proxy, scheme: str) -> None:
        self._proxy, self._scheme = proxy, scheme
        self._context: spnego.ContextProxy | None = None
        self.has_begun = False

    def run(
        self, connection: httpcore2.HTTPConnection, request: httpcore2.Request
    ) -> httpcore2.Response | None:
        """Returns the response to the request, or None if the login fails."""
        challenge = ""
        for _ in range(_MOST_ROUNDS):
            if not (token := self._answer(challenge)):
                break
            self.has_begun = True
            authorization = self._scheme.encode() + b" " + base64.b64encode(token)
            try:
                response = connection.handle_request(_authorized(request, authorization))
            except httpcore2.ConnectionNotAvailable:
                break  # The proxy has hung up in the middle of the handshake.
            if response.status != _LOGIN_NEEDED:
                return response
            challenge = _challenges(response).get(self._scheme.lower(), "")
            _skip_page(response)
            if not challenge:
                break
        return None

    def _answer(self, challenge: str) -> bytes | None:
        user, password = self._proxy.account or (None, None)
        try:
            import spnego

            self._context = self._context or spnego.client(
                user,
                password,
                hostname=self._proxy.host,
                service="HTTP",
                protocol=self._scheme.lower(),
            )
            return self._context.step(base64.b64decode(challenge) or None)
        # Besides its own errors, the library raises whatever parsing a damaged token does.
        except Exception as error:
            _log.warning("No %s login to %s: %s", self._scheme, self._proxy, error)
            return None


def _authorized(request: httpcore2.Request, authorization: bytes) -> httpcore2.Request:
    # "Connection: close" would end the connection in the middle of a handshake.
    headers = [header for header in request.headers if header[0].lower() != b"connection"]
    headers.append((b"Proxy-Connection", b"keep-alive"))
    if authorization:
        headers.append((b"Proxy-Authorization", authorization))
    return httpcore2.Request(
        request.method,
        request.url,
        headers=headers,
        content=request.stream,
        extensions=request.extensions,
    )


def _challenges(response: httpcore2.Response) -> dict[str, str]:
    """Returns the schemes that a response offers, in lower case, each with its token if any."""
    values = (value for name, value in response.headers if name.lower() == b"proxy-authenticate")
    unquoted = re.sub(r'"[^"]*"', "", b",".join(values).decode("latin-1"))
    challenges = (each.strip().partition(" ") for each in unquoted.split(","))
    return {scheme.lower(): token.strip() for scheme, _, token in challenges}


def _skip_page(response: httpcore2.Response) -> None:
    """Reads past a response's body, so that its connection can be used again."""
    skipped = 0
    with closing(response):
        for chunk in response.iter_stream():
            if (skipped := skipped + len(chunk)) > _LARGEST_PAGE:
                break
