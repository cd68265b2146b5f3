"""Sends requests to an office server, and explains its refusals."""

import ipaddress
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any
from urllib.parse import urlsplit

import httpx2

from hearthside.common import http
from hearthside.common.errors import ContextOverflowError, ServerError, ServerKeyError
from hearthside.common.i18n import tr
from hearthside.engine.remote.api import MALFORMED
from hearthside.engine.remote.sleep import Watchdog
from hearthside.storage.settings import OfficeServer

_ASKING_S = 15.0
# A busy server can take minutes over a long prompt, and Stop does not wait for this.
_SILENCE_S = 600.0
_LONGEST_LINE, _LARGEST_ANSWER = 2**20, 8 * 2**20
_OVERFLOW = re.compile(
    r"(?i)context[ _](size|length|window)|maximum (model|context) length|too long"
)


class BusyError(ServerError):
    """The server asked for the request to be sent again later."""

    def __init__(self, host: str, retry_after_s: float | None) -> None:
        super().__init__(
            tr("The office server {host} is too busy.", host=host), tr("Try again in a minute.")
        )
        self.retry_after_s = retry_after_s


class BadRequestError(ServerError):
    """The server rejected the request's contents, perhaps for an option that it does not know."""


class ConnectionLostError(ServerError):
    """The server could not be reached, or the connection ended before the answer did."""


class ServerClient:
    """Sends requests to one office server. Any thread may use it."""

    def __init__(self, server: OfficeServer, key: str) -> None:
        self._server, self._key = server, key
        self.host = server.host
        self._is_local = _is_this_computer(urlsplit(server.address).hostname or "")
        # Where a server's routes begin, other than those of OpenAI's protocol.
        self._root = server.address.removesuffix("/v1")

    def models(self) -> dict[str, int]:
        """Returns each model's context size by its name, or 0 where the server does not say."""
        answer = self._json(self._server.address + "/models")
        try:
            # With no model, Ollama sends null.
            found = {str(each["id"]): _context_of(each) for each in answer["data"] or ()}
        except MALFORMED:
            raise self.not_understood() from None
        if not found:
            raise ServerError(
                tr("{host} has no model.", host=self._server.host), tr("Ask your IT department.")
            )
        return found

    def stream(self, body: Mapping[str, object], interrupter: http.Interrupter) -> Iterator[Any]:
        """Requests a reply in OpenAI's protocol, and yields each event's JSON."""
        url = self._server.address + "/chat/completions"
        with self._open(url, body, _SILENCE_S, interrupter, "text/event-stream") as chunks:
            for text in _lines(chunks):
                field, _, data = text.partition(b":")
                if field not in (b"data", b"error") or not data.strip():
                    continue
                if data.strip() == b"[DONE]":
                    return
                yield self._event(data, is_error=field == b"error")

    def ask(
        self,
        path: str,
        body: Mapping[str, object] | None = None,
        slow: http.Interrupter | None = None,
    ) -> Any:
        """Returns the JSON from one of the server's own routes.

        A request that may take minutes passes `slow`, with which it can be stopped.
        """
        return self._json(self._root + path, body, slow)

    def stream_lines(
        self, path: str, body: Mapping[str, object], interrupter: http.Interrupter
    ) -> Iterator[Any]:
        """Yields the JSON of each line that one of the server's own routes sends."""
        with self._open(self._root + path, body, _SILENCE_S, interrupter) as chunks:
            yield from (self._event(line) for line in _lines(chunks) if line.strip())

    def not_understood(self) -> ServerError:
        return ServerError(
            tr("What {host} sent is not a model server's answer.", host=self._server.host),
            tr("Check its address, and sign in to the network if it needs that."),
        )

    def broke_off(self) -> ServerError:
        return ConnectionLostError(
            tr("The connection to {host} broke off.", host=self._server.host),
            tr("What had arrived is kept. Try again. If it goes on, tell your IT department."),
        )

    def _json(
        self,
        url: str,
        body: Mapping[str, object] | None = None,
        slow: http.Interrupter | None = None,
    ) -> Any:
        silence_s, answer = _SILENCE_S if slow else _ASKING_S, bytearray()
        with self._open(url, body, silence_s, slow or http.Interrupter()) as chunks:
            for chunk in chunks:
                answer += chunk
                if len(answer) > _LARGEST_ANSWER:
                    raise self.not_understood()
        return self._event(bytes(answer))

    def _event(self, data: bytes, is_error: bool = False) -> Any:
        """Parses JSON from the server, and raises the error that it holds, if any."""
        try:
            event = json.loads(data)
        except (ValueError, RecursionError):
            raise self.not_understood() from None
        if is_error or (isinstance(event, dict) and event.get("error")):
            raise self._refusal(500, data, None)
        return event

    @contextmanager
    def _open(
        self,
        url: str,
        body: Mapping[str, object] | None,
        silence_s: float,
        interrupter: http.Interrupter,
        media_type: str = "",
    ) -> Iterator[Iterator[bytes]]:
        """Sends a request, and gives the answer's bytes as they arrive."""
        headers = {"Content-Type": "application/json"}
        if self._key:
            headers["Authorization"] = f"Bearer {self._key}"
        if not self._is_local:
            http.find_route(url)  # A slow proxy script is not the server's silence.
        watchdog = Watchdog(interrupter, silence_s)
        try:
            with (
                watchdog,
                http.request(
                    url,
                    headers,
                    httpx2.Timeout(None, connect=_ASKING_S),
                    body=None if body is None else json.dumps(body).encode(),
                    # The text and the key go only where the user was told that they would.
                    follow_redirects=False,
                    use_proxy=not self._is_local,
                    interrupter=interrupter,
                ) as response,
            ):
                if response.status_code != httpx2.codes.OK:
                    answer = http.read_at_most(response, _LONGEST_LINE)
                    retry_after = response.headers.get("Retry-After")
                    raise self._refusal(response.status_code, answer, retry_after)
                if media_type and http.media_type(response) != media_type:
                    raise self.not_understood()
                yield watchdog.watching(response.iter_raw())
        except http.UnreachableError as error:
            # After a proxy's refusal, more tries could lock the user's account.
            kind = ServerError if isinstance(error, http.BlockedError) else ConnectionLostError
            raise kind(
                tr("The office server {host} did not answer.", host=self._server.host)
                if watchdog.has_fired
                else tr(
                    "The office server {host} could not be reached ({reason}).",
                    host=self._server.host,
                    reason=error,
                ),
                tr("Start the program that runs the model, such as Ollama, then try again.")
                if self._is_local
                else tr("Connect to the office network, or choose a model on this computer."),
            ) from None
        except http.NetworkError:
            raise self.broke_off() from None

    def _refusal(self, status: int, answer: bytes, retry_after: str | None) -> ServerError:
        host, details = self._server.host, _details(answer)
        message = " ".join(str(details.get("message", "")).split())[:300]
        message = message.encode(errors="replace").decode()
        if status in (401, 403):
            return ServerKeyError(
                tr("The office server {host} did not accept the key.", host=host)
                if self._key
                else tr("The office server {host} needs a key.", host=host),
                tr("Enter the key that your IT department gave you."),
            )
        if status in (429, 503):
            is_number = re.fullmatch(r"[0-9]{1,6}", retry_after or "")
            return BusyError(host, float(is_number[0]) if is_number else None)
        if status == 413 or _OVERFLOW.search(f"{message} {details.get('code')}"):
            limit = re.search(r"length (?:is|of) ([0-9]{1,9})", message)
            context = _count(details.get("n_ctx")) or (int(limit[1]) if limit else 0)
            return ContextOverflowError(host, _count(details.get("n_prompt_tokens")), context)
        if 300 <= status < 400:
            return ServerError(
                tr(
                    "{host} sends Hearthside on to another address, which it does not follow.",
                    host=host,
                ),
                tr("Ask your IT department for the server's own address."),
            )
        kind = BadRequestError if status in (400, 422) else ServerError
        return kind(
            tr(
                "The office server {host} refused (error {status}: {message}).",
                host=host,
                status=status,
                message=message,
            )
            if message
            else tr("The office server {host} refused (error {status}).", host=host, status=status),
            tr("Try again. If it goes on, tell your IT department."),
        )


def _lines(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """Yields each whole line as it arrives, and stops at one that is too long.

    httpx2's own line reader has no limit, and also splits at Unicode's separators inside the JSON.
    """
    unfinished = b""
    for chunk in chunks:
        *lines, unfinished = (unfinished + chunk).split(b"\n")
        yield from lines
        if len(unfinished) > _LONGEST_LINE:
            return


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
    if isinstance(found, str) and found.startswith("{"):
        # Newer versions of Ollama pass llama-server's error on inside a string.
        return _details(found.encode(errors="replace")) or {"message": found}
    return found if isinstance(found, dict) else {"message": found}


def _count(value: object) -> int:
    return value if type(value) is int and 0 < value < 2**31 else 0
