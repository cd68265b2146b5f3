"""HTTP to a server that speaks OpenAI's protocol, and what its refusals mean."""

import http.client
import ipaddress
import json
import re
import socket
import ssl
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any
from urllib.parse import urlsplit

import truststore

from hearthside import __version__
from hearthside.common.errors import OverflowedError, ServerError, ServerKeyError
from hearthside.common.i18n import tr
from hearthside.storage.settings import OfficeServer

_ASKING_S = 15.0
# A busy server can take minutes over a long prompt, and Stop does not wait for this.
_SILENCE_S = 600.0
_LONGEST_LINE, _LARGEST_ANSWER = 2**20, 8 * 2**20
_OVERFLOW = re.compile(
    r"(?i)context[ _](size|length|window)|maximum (model|context) length|too long"
)
_NETWORK_FAULTS = (OSError, http.client.HTTPException, ValueError)
_TELL_IT = tr("If it goes on, tell your IT department.")


class BusyError(ServerError):
    def __init__(self, host: str, retry_after_s: float | None) -> None:
        super().__init__(f"The office server {host} is too busy.", "Try again in a minute.")
        self.retry_after_s = retry_after_s


class BadRequestError(ServerError):
    pass


class Line:
    """One request's connection, which another thread can cut."""

    def __init__(self) -> None:
        self._socket: socket.socket | None = None
        self.is_cut = False

    def hold(self, connected: socket.socket) -> None:
        self._socket = connected
        if self.is_cut:
            self.cut()

    def cut(self) -> None:
        self.is_cut = True
        if self._socket:
            with suppress(OSError):
                # Not the TLS layer's own, which another thread is inside.
                socket.socket.shutdown(self._socket, socket.SHUT_RDWR)


class ServerClient:
    """For any thread."""

    def __init__(self, server: OfficeServer, key: str) -> None:
        self._server, self._key = server, key

    def models(self) -> dict[str, int]:
        """Each one's context size, or 0 if the server does not say."""
        with self._open("/models", None, Line(), _ASKING_S) as response:
            answer = response.read(_LARGEST_ANSWER)
        try:
            found = {str(each["id"]): _context_of(each) for each in json.loads(answer)["data"]}
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise self.not_understood() from None
        if not found:
            raise ServerError(
                tr("{host} has no model.", host=self._server.host), tr("Ask your IT department.")
            )
        return found

    def stream(self, body: Mapping[str, object], line: Line) -> Iterator[Any]:
        """The JSON of each event, up to the closing one or the end of the connection."""
        with self._open("/chat/completions", body, line, _SILENCE_S) as response:
            if response.headers.get_content_type() != "text/event-stream":
                raise self.not_understood()
            while (text := response.readline(_LONGEST_LINE)).endswith(b"\n"):
                field, _, data = text.partition(b":")
                if field not in (b"data", b"error") or not data.strip():
                    continue
                if data.strip() == b"[DONE]":
                    return
                try:
                    event = json.loads(data)
                except (ValueError, RecursionError):
                    raise self.not_understood() from None
                if field == b"error" or (isinstance(event, dict) and event.get("error")):
                    raise self._refusal(500, data, None)
                yield event

    def not_understood(self) -> ServerError:
        return ServerError(
            tr("What {host} sent is not a model server's answer.", host=self._server.host),
            tr("Check its address, and sign in to the network if it needs that."),
        )

    def broke_off(self) -> ServerError:
        return ServerError(
            tr("The connection to {host} broke off.", host=self._server.host),
            tr("What had arrived is kept. Try again. {tell_it}", tell_it=_TELL_IT),
        )

    @contextmanager
    def _open(
        self, path: str, body: Mapping[str, object] | None, line: Line, timeout: float
    ) -> Iterator[http.client.HTTPResponse]:
        headers = {"User-Agent": f"hearthside/{__version__}", "Content-Type": "application/json"}
        if self._key:
            headers["Authorization"] = f"Bearer {self._key}"
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self._server.address + path, data, headers)
        try:
            response = _opener(self._server.address, line, timeout).open(request, timeout=_ASKING_S)
        except _NETWORK_FAULTS as error:
            cause = getattr(error, "reason", error)
            raise ServerError(
                tr(
                    "The office server {host} could not be reached ({reason}).",
                    host=self._server.host,
                    reason=getattr(cause, "strerror", None) or cause,
                ),
                tr("Connect to the office network, or choose a model on this computer."),
            ) from None
        try:
            with response:
                if response.status != http.client.OK:
                    retry_after = response.headers.get("Retry-After")
                    raise self._refusal(response.status, response.read(_LONGEST_LINE), retry_after)
                yield response
        except _NETWORK_FAULTS:
            raise self.broke_off() from None

    def _refusal(self, status: int, answer: bytes, retry_after: str | None) -> ServerError:
        host, details = self._server.host, _details(answer)
        message = " ".join(str(details.get("message", "")).split())[:300]
        message = message.encode(errors="replace").decode()
        if status in (401, 403):
            return ServerKeyError(
                tr(
                    "The office server {host} {which} key.",
                    host=host,
                    which=tr("did not accept the") if self._key else tr("needs a"),
                ),
                tr("Enter the key that your IT department gave you."),
            )
        if status in (429, 503):
            is_number = re.fullmatch(r"[0-9]{1,6}", retry_after or "")
            return BusyError(host, float(is_number[0]) if is_number else None)
        if status == 413 or _OVERFLOW.search(f"{message} {details.get('code')}"):
            limit = re.search(r"length (?:is|of) ([0-9]{1,9})", message)
            context = _count(details.get("n_ctx")) or (int(limit[1]) if limit else 0)
            return OverflowedError(host, _count(details.get("n_prompt_tokens")), context)
        if 300 <= status < 400:
            return ServerError(
                tr(
                    "{host} sends Hearthside on to another address, which it does not follow.",
                    host=host,
                ),
                tr("Ask your IT department for the server's own address."),
            )
        reason = f"error {status}: {message}" if message else f"error {status}"
        kind = BadRequestError if status in (400, 422) else ServerError
        return kind(f"The office server {host} refused ({reason}).", f"Try again. {_TELL_IT}")


def _opener(address: str, line: Line, timeout: float) -> urllib.request.OpenerDirector:
    """With no redirects: text and the key go only where the user was told that they would."""

    def held(kind: type[http.client.HTTPConnection]) -> Callable[..., http.client.HTTPConnection]:
        class Connection(kind):  # type: ignore[valid-type, misc]
            def connect(self) -> None:
                super().connect()
                self.sock.settimeout(timeout)
                line.hold(self.sock)

        return Connection

    class Handler(urllib.request.AbstractHTTPHandler):
        http_request = https_request = urllib.request.AbstractHTTPHandler.do_request_

        def http_open(self, request: urllib.request.Request) -> http.client.HTTPResponse:
            return self.do_open(held(http.client.HTTPConnection), request)

        def https_open(self, request: urllib.request.Request) -> http.client.HTTPResponse:
            trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            return self.do_open(held(http.client.HTTPSConnection), request, context=trust)

    opener = urllib.request.OpenerDirector()
    opener.add_handler(Handler())
    if not _is_this_computer(urlsplit(address).hostname or ""):
        opener.add_handler(urllib.request.ProxyHandler())
    return opener


def _is_this_computer(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def _context_of(model: dict[str, Any]) -> int:
    # vLLM's name for it, llama-server's, and most others'.
    said = (
        model.get("max_model_len"),
        (model.get("meta") or {}).get("n_ctx"),
        model.get("context_length"),
    )
    return next(filter(None, map(_count, said)), 0)


def _details(answer: bytes) -> dict[str, Any]:
    try:
        found = json.loads(answer)
        found = found.get("error", found)
    except (ValueError, AttributeError, RecursionError):
        return {}
    return found if isinstance(found, dict) else {"message": found}


def _count(value: object) -> int:
    return value if type(value) is int and 0 < value < 2**31 else 0
