"""The HTTP client for every request that Hearthside sends.

It trusts the system's certificate store and follows the system's proxy settings, since offices
inspect TLS with a certificate of their own. Import it only where a request is about to be sent.
"""

import socket
import ssl
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from typing import Any
from urllib.parse import unquote
from urllib.request import getproxies, proxy_bypass

import httpx2
import truststore

from hearthside import __version__

CLOSED_EARLY = "the connection closed early"
_HEADERS = {
    "User-Agent": f"hearthside/{__version__}",
    # Ranges and hashes count a file's own bytes, so nothing may be compressed on the way.
    "Accept-Encoding": "identity",
    "Connection": "close",
}


class NetworkError(Exception):
    """A connection failed. The message is the reason, in a few words."""


class UnreachableError(NetworkError):
    """The connection failed before any response had begun."""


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
            self._socket = details["return_value"].get_extra_info("socket")
            if self._is_interrupted:
                self.interrupt()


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
    transport = _SystemTransport(use_proxy)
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
        except (httpx2.RequestError, httpx2.InvalidURL, OSError, ValueError) as error:
            raise UnreachableError(_reason(error)) from error
        try:
            with closing(response):
                yield response
        except httpx2.RemoteProtocolError as error:
            raise NetworkError(CLOSED_EARLY) from error
        except httpx2.RequestError as error:
            raise NetworkError(_reason(error)) from error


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


class _SystemTransport(httpx2.BaseTransport):
    """Opens a connection for each request, through the proxy that the system names for its host.

    httpx2's own choice of a proxy ignores the lists of exceptions that Windows and macOS keep.
    """

    def __init__(self, use_proxy: bool) -> None:
        self._use_proxy = use_proxy

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        transport = httpx2.HTTPTransport(
            verify=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
            proxy=_system_proxy(request.url) if self._use_proxy else None,
            # Closing the response then closes the connection too.
            limits=httpx2.Limits(max_keepalive_connections=0),
        )
        return transport.handle_request(request)


def _system_proxy(url: httpx2.URL) -> httpx2.Proxy | None:
    setting = getproxies().get(url.scheme)
    if not setting or proxy_bypass(url.netloc.decode()):
        return None
    # An https_proxy is often written with "https://" although the proxy itself speaks plain HTTP.
    scheme = "https" if url.scheme == "http" and setting.startswith("https://") else "http"
    # Split here, because a password may hold characters that an address cannot.
    account, _, host = setting.split("://", 1)[-1].rpartition("@")
    user, _, password = account.partition(":")
    auth = (unquote(user), unquote(password)) if account else None
    return httpx2.Proxy(f"{scheme}://{host}", auth=auth)


def _reason(error: Exception) -> str:
    if isinstance(error, httpx2.ProxyError):
        return f"Tunnel connection failed: {error}"
    # httpx2 wraps httpcore2's exception, which wraps the system's.
    cause = next(iter((error.__cause__ or error).args), None)
    return getattr(cause, "strerror", None) or str(error)
