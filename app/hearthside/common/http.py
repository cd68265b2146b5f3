"""The HTTP client for every request that Hearthside sends.

It trusts the system's certificate store and follows the system's proxy settings, since offices
inspect TLS with a certificate of their own. Import it only where a request is about to be sent.
"""

import math
import socket
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import partial
from typing import Any

import httpcore2
import httpx2

from hearthside import __version__
from hearthside.common.i18n import tr
from hearthside.common.proxy import routes
from hearthside.common.proxy.proxies import Proxy, ProxyRefusalError
from hearthside.common.proxy.transport import RoutingTransport

CLOSED_EARLY = "the connection closed early"
_HEADERS = {
    "User-Agent": f"hearthside/{__version__}",
    # Ranges and hashes count a file's own bytes, so nothing may be compressed on the way.
    "Accept-Encoding": "identity",
    "Connection": "close",
}
_BROKEN = (httpcore2.NetworkError, httpcore2.TimeoutException, httpcore2.ProtocolError)
_LONGEST_WAIT_S = 0.25


class NetworkError(Exception):
    """A connection failed. The message is the reason in a few words, and names any proxy."""

    def __init__(self, reason: str, host: str = "") -> None:
        super().__init__(reason)
        # The host that failed, which after a redirect is not the one that was asked.
        self.host = host


class UnreachableError(NetworkError):
    """The connection failed before any response had begun."""


class BlockedError(UnreachableError):
    """A proxy refused the request or the login. More tries could lock the user's account."""


class Interrupter:
    """Lets another thread end a request at once, even while it is blocked in a read."""

    def __init__(self) -> None:
        self._socket: socket.socket | None = None
        self._is_interrupted = False

    def interrupt(self) -> None:
        self._is_interrupted = True
        if self._socket:
            with suppress(OSError):
                # Not the TLS layer's own shutdown, since another thread is inside that layer.
                socket.socket.shutdown(self._socket, socket.SHUT_RDWR)

    def trace(self, event: str, details: Mapping[str, Any]) -> None:
        """Notes the request's socket, as the client reports each step of connecting."""
        if event.endswith((".connect_tcp.complete", ".start_tls.complete")):
            stream = details["return_value"]
            self._socket = stream.get_extra_info("socket")
            stream.read = partial(self._read, stream.read)
            if self._is_interrupted:
                self.interrupt()

    def _read(
        self, read: Callable[[int, float], bytes], max_bytes: int, timeout: float | None = None
    ) -> bytes:
        """Reads in short waits, since on Windows a shutdown need not wake a thread that waits."""
        left_s = math.inf if timeout is None else timeout
        while not self._is_interrupted:
            try:
                return read(max_bytes, min(left_s, _LONGEST_WAIT_S))
            except httpcore2.ReadTimeout:
                if (left_s := left_s - _LONGEST_WAIT_S) <= 0:
                    raise
        return b""


@contextmanager
def request(
    url: str,
    headers: Mapping[str, str],
    timeout: float | httpx2.Timeout,
    *,
    body: bytes | None = None,
    follow_redirects: bool = False,
    use_proxy: bool = True,
    interrupter: Interrupter | None = None,
) -> Iterator[httpx2.Response]:
    """Sends a GET, or a POST of `body`, and gives the response with its body still to be read.

    The caller judges the status. A failure while the body is being read is a `NetworkError`.
    """
    transport = RoutingTransport(use_proxy)
    with httpx2.Client(transport=transport, headers=_HEADERS, timeout=timeout) as client:
        try:
            outgoing = client.build_request(
                "GET" if body is None else "POST",
                url,
                content=body,
                headers=headers,
                extensions={"trace": interrupter.trace} if interrupter else None,
            )
            response = client.send(outgoing, stream=True, follow_redirects=follow_redirects)
        except ProxyRefusalError as error:
            routes.forget()
            raise BlockedError(str(error), transport.host) from error
        except (*_BROKEN, httpx2.RequestError, httpx2.InvalidURL, OSError, ValueError) as error:
            routes.forget()
            reasons = (_with_proxy(_reason(error), transport.proxy), transport.route.problem)
            raise UnreachableError("; ".join(filter(None, reasons)), transport.host) from error
        try:
            with closing(response):
                yield response
        except httpcore2.RemoteProtocolError as error:
            raise NetworkError(CLOSED_EARLY, transport.host) from error
        except _BROKEN as error:
            routes.forget()
            raise NetworkError(_reason(error), transport.host) from error


def find_route(url: str) -> None:
    """Chooses the proxy for an address ahead of a request, which reports any fault."""
    with suppress(ValueError, httpx2.InvalidURL):
        routes.route_for(httpx2.URL(url))


def describe_status(response: httpx2.Response) -> str:
    """Words a bad status as a reason. It names any proxy, which may have answered for the host."""
    status = tr("error {status}", status=response.status_code)
    return _with_proxy(status, response.extensions["proxy"])


def read_at_most(response: httpx2.Response, most_bytes: int) -> bytes:
    body = bytearray()
    for chunk in response.iter_raw():
        body += chunk
        if len(body) >= most_bytes:
            break
    return bytes(body[:most_bytes])


def media_type(response: httpx2.Response) -> str:
    """Returns the response's Content-Type, without parameters such as the charset."""
    content_type: str = response.headers.get("Content-Type", "")
    return content_type.partition(";")[0].strip().lower()


def _with_proxy(reason: str, proxy: Proxy | None) -> str:
    if proxy is None:
        return reason
    return tr("through the proxy {proxy}: {reason}", proxy=proxy, reason=reason)


def _reason(error: Exception) -> str:
    # httpcore2's exception wraps the system's.
    cause = next(iter(error.args), None)
    return getattr(cause, "strerror", None) or str(error)
