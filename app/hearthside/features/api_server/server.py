"""The local API's HTTP server. It listens only on this computer, and serves only with its key."""

import hmac
import json
import logging
import queue
import select
import socket
import socketserver
import sys
import threading
from collections.abc import Callable, Iterator
from http.server import BaseHTTPRequestHandler

from hearthside.common.errors import UserError
from hearthside.features.api_server.job import CompletionJob, KvCachePool
from hearthside.features.api_server.protocol import ApiError, Piece, ResponseWriter, parse
from hearthside.runtime.jobs import ModelJob
from hearthside.runtime.options import RunOptions

_LARGEST_BODY = 16 * 2**20
_MOST_REQUESTS = 64
_IDLE_TIMEOUT_S = 60
_POLL_S = 0.25

_log = logging.getLogger(__name__)


class ApiServer(socketserver.ThreadingTCPServer):
    """Serves each connection on its own thread, and submits completions to the worker."""

    daemon_threads = True
    request_queue_size = 128
    # On Windows this would let another program take the port while it is in use.
    allow_reuse_address = sys.platform != "win32"

    def __init__(
        self,
        port: int,
        key: str,
        model_id: str,
        options: RunOptions,
        submit: Callable[[ModelJob], None],
    ) -> None:
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            raise UserError(
                f"Port {port} cannot be used ({error.strerror}).", "Choose another with --port."
            ) from error
        self.key = key
        self.model_id = model_id
        self.options = options
        self.submit = submit
        self.context_size = 0
        self.caches = KvCachePool()
        self.admissions = threading.BoundedSemaphore(_MOST_REQUESTS)
        self.hosts = [f"{name}:{self.server_address[1]}" for name in ("127.0.0.1", "localhost")]
        self.url = f"http://{self.hosts[0]}/v1"

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), OSError):
            _log.exception("A request failed")


class _Handler(BaseHTTPRequestHandler):
    server: ApiServer
    protocol_version = "HTTP/1.1"
    timeout = _IDLE_TIMEOUT_S
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        try:
            body = self._body()
            route = (self.command, self.path.partition("?")[0].rstrip("/"))
            self._check_caller()
            model = {"id": self.server.model_id, "object": "model", "created": 0}
            model |= {"owned_by": "hearthside", "max_model_len": self.server.context_size}
            if route == ("GET", "/v1/models"):
                self._send(200, {"object": "list", "data": [model]})
            elif route == ("GET", f"/v1/models/{self.server.model_id}"):
                self._send(200, model)
            elif route == ("POST", "/v1/chat/completions"):
                self._complete(body)
            else:
                raise ApiError(404, "not_found", "Use GET /v1/models or POST /v1/chat/completions.")
        except ApiError as error:
            self._send(error.status, error.as_json())

    do_POST = do_OPTIONS = do_PUT = do_DELETE = do_GET

    def log_message(self, format: str, *arguments: object) -> None:
        """Log nothing, since a request's URL can hold a user's text."""

    def _check_caller(self) -> None:
        """Refuse a request that comes from a web page, or lacks the key."""
        # A web page can reach this port too. It shows in the Host, if it used DNS rebinding, or
        # else in the Origin.
        hosts = self.server.hosts
        origin = self.headers.get("Origin")
        if [host.lower() for host in self.headers.get_all("Host", [])] not in [[h] for h in hosts]:
            raise ApiError(403, "host_not_allowed", f"The Host must be {' or '.join(hosts)}.")
        if origin is not None and origin not in [f"http://{host}" for host in hosts]:
            raise ApiError(403, "origin_not_allowed", "Web pages may not use this API.")
        scheme, _, key = self.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not hmac.compare_digest(
            key.strip().encode(), self.server.key.encode()
        ):
            raise ApiError(401, "invalid_api_key", "Send the key that “hearthside serve” printed.")

    def _body(self) -> bytes:
        """Read the request's body.

        This comes before any other refusal, which a client that is still sending would not see.
        """
        length = self.headers.get("Content-Length", "0")
        if "Transfer-Encoding" in self.headers or not (length.isascii() and length.isdigit()):
            raise ApiError(411, "length_required", "The request needs a Content-Length.")
        if len(length) > 12 or int(length) > _LARGEST_BODY:
            raise ApiError(413, "too_large", "The request is larger than 16 MiB.")
        return self.rfile.read(int(length))

    def _complete(self, body: bytes) -> None:
        server = self.server
        asked = parse(body)
        if not server.admissions.acquire(blocking=False):
            raise ApiError(
                429, "rate_limit_exceeded", f"{_MOST_REQUESTS} requests are already waiting."
            )
        job = CompletionJob(asked, server.options, server.caches)
        response = ResponseWriter(server.model_id)
        try:
            server.submit(job)
            if asked.streams:
                self._stream(job, response, asked.reports_usage)
            else:
                self._send(200, response.whole(list(self._pieces(job))))
        finally:
            job.cancel()
            server.admissions.release()

    def _pieces(self, job: CompletionJob) -> Iterator[Piece]:
        """Yield the reply's pieces as they arrive, until it ends or the client hangs up."""
        while True:
            if self._has_hung_up():
                raise ConnectionResetError
            try:
                piece = job.outbox.get(timeout=_POLL_S)
            except queue.Empty:
                continue
            if isinstance(piece, ApiError):
                raise piece
            yield piece
            if piece.finish:
                return

    def _has_hung_up(self) -> bool:
        is_readable = select.select([self.connection], [], [], 0)[0]
        return bool(is_readable) and not self.connection.recv(1, socket.MSG_PEEK)

    def _stream(self, job: CompletionJob, response: ResponseWriter, reports_usage: bool) -> None:
        has_begun = False
        try:
            for piece in self._pieces(job):
                # Send the headers only with the first piece, so that a prompt that does not fit can
                # still get its own status.
                if not has_begun:
                    self._begin(200, "text/event-stream", {"Transfer-Encoding": "chunked"})
                self._event(json.dumps(response.chunk(piece, is_first=not has_begun)))
                has_begun = True
            if reports_usage:
                self._event(json.dumps(response.usage_chunk(piece)))
            self._event("[DONE]")
        except ApiError as error:
            if not has_begun:
                raise
            self._event(json.dumps(error.as_json()))
        self.wfile.write(b"0\r\n\r\n")

    def _event(self, data: str) -> None:
        event = f"data: {data}\n\n".encode()
        self.wfile.write(b"%x\r\n%s\r\n" % (len(event), event))

    def _send(self, status: int, value: object) -> None:
        data = json.dumps(value).encode()
        ending = {"Connection": "close"} if status >= 400 else {}
        self._begin(status, "application/json", {"Content-Length": str(len(data)), **ending})
        self.wfile.write(data)

    def _begin(self, status: int, kind: str, headers: dict[str, str]) -> None:
        self.send_response(status)
        usual = {
            "Content-Type": kind,
            "Cache-Control": "no-store",
            "X-Content-Type-Options": "nosniff",
        }
        for name, value in (usual | headers).items():
            self.send_header(name, value)
        self.end_headers()
