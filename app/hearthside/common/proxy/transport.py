"""Carries each request of httpx2's client along the route that the system names for it.

httpx2's own transport takes one fixed proxy, and cannot answer its demand for a login.
"""

import ssl
from collections.abc import Iterator
from contextlib import ExitStack
from typing import Any

import httpcore2
import httpx2
import truststore

from hearthside.common.i18n import tr
from hearthside.common.proxy import login
from hearthside.common.proxy.proxies import DIRECT, Proxy, ProxyRefusalError
from hearthside.common.proxy.routes import Route, route_for


class RoutingTransport(httpx2.BaseTransport):
    """Opens new connections for each request, and closes them all when it is closed itself.

    It raises httpcore2's errors, `ProxyRefusalError`, and `ValueError` for a bad address.
    """

    def __init__(self, use_proxy: bool) -> None:
        self._use_proxy = use_proxy
        self._connections = ExitStack()
        # Of the latest request, which after a redirect is not the one that the caller made.
        self.host = ""
        self.route = Route(DIRECT)
        self.proxy: Proxy | None = None

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        self.host, self.route, self.proxy = request.url.host, Route(DIRECT), None
        if request.url.scheme not in ("http", "https") or not self.host:
            raise ValueError(tr("the address is not a web address"))
        if self._use_proxy:
            self.route = route_for(request.url)
        failures: list[tuple[Proxy | None, Exception]] = []
        for proxy in self.route.choices:
            self.proxy = proxy
            try:
                response = self._send(request, proxy)
            # Only these leave it certain that the request has not arrived.
            except (httpcore2.ConnectError, httpcore2.ConnectTimeout) as error:
                failures.append((proxy, error))
            else:
                return httpx2.Response(
                    response.status,
                    headers=response.headers,
                    stream=_Body(response),
                    extensions={**response.extensions, "proxy": proxy},
                )
        self.proxy, first_failure = failures[0]
        raise first_failure

    def close(self) -> None:
        self._connections.close()

    def _send(self, request: httpx2.Request, proxy: Proxy | None) -> httpcore2.Response:
        url = request.url
        if proxy and proxy.scheme == "socks":
            raise httpcore2.ConnectError(tr("Hearthside cannot use SOCKS"))
        outgoing = httpcore2.Request(
            request.method,
            httpcore2.URL(
                scheme=url.raw_scheme, host=url.raw_host, port=url.port, target=url.raw_path
            ),
            headers=request.headers.raw,
            content=request.read(),
            extensions=request.extensions,
        )
        if proxy and url.scheme == "http":
            outgoing.url = _at(proxy, b"http://" + url.netloc + url.raw_path)
            return login.send(proxy, outgoing, _system_tls(), self._connections)
        tunnel = _Tunnel(self._open_tunnel(proxy, request)) if proxy else None
        connection = httpcore2.HTTPConnection(
            outgoing.url.origin, _system_tls(), network_backend=tunnel
        )
        return self._connections.enter_context(connection).handle_request(outgoing)

    def _open_tunnel(self, proxy: Proxy, request: httpx2.Request) -> httpcore2.NetworkStream:
        target = request.url.netloc + (b"" if request.url.port else b":443")
        connect = httpcore2.Request(
            "CONNECT",
            _at(proxy, target),
            headers=[(b"Host", target), (b"User-Agent", request.headers["User-Agent"].encode())],
            extensions=request.extensions,
        )
        response = login.send(proxy, connect, _system_tls(), self._connections)
        if response.status >= 500:
            raise httpcore2.ConnectError(tr("error {status}", status=response.status))
        if response.status >= 300:
            raise ProxyRefusalError(
                tr(
                    "the proxy {proxy} refused, with error {status}",
                    proxy=proxy,
                    status=response.status,
                )
            )
        stream: httpcore2.NetworkStream = response.extensions["network_stream"]
        return stream


class _Tunnel(httpcore2.NetworkBackend):
    """Gives an open tunnel to a connection, in place of a socket of its own."""

    def __init__(self, stream: httpcore2.NetworkStream) -> None:
        self._stream = stream

    def connect_tcp(self, *address: Any, **options: Any) -> httpcore2.NetworkStream:
        return self._stream


class _Body(httpx2.SyncByteStream):
    def __init__(self, response: httpcore2.Response) -> None:
        self._response = response

    def __iter__(self) -> Iterator[bytes]:
        return self._response.iter_stream()

    def close(self) -> None:
        self._response.close()


def _at(proxy: Proxy, target: bytes) -> httpcore2.URL:
    return httpcore2.URL(scheme=proxy.scheme, host=proxy.host, port=proxy.port, target=target)


def _system_tls() -> ssl.SSLContext:
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
