"""An office server on loopback that says what it is told to, with the faults of real ones."""

import json
import threading
from collections import deque
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def events(*texts, finish="stop", **usage):
    deltas = [{"choices": [{"delta": {"content": text}}]} for text in texts]
    ending = [{"choices": [{"delta": {}, "finish_reason": finish}]}] if finish else []
    ending += [{"choices": [], "usage": usage}] if usage else []
    return b"".join(f"data: {json.dumps(each)}\n\n".encode() for each in deltas + ending)


class ScriptedServer(ThreadingHTTPServer):
    """Gives queued answers on loopback, and keeps the bodies of the requests."""

    def __init__(self, handler, tls=None):
        super().__init__(("127.0.0.1", 0), handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.address = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}/v1"
        # With `stalls`, it says no more until the client has hung up.
        self.stalls = False
        self.stalled, self.hung_up = threading.Event(), threading.Event()
        # Each is a stream, or a status with its error.
        self.answers, self.bodies = deque(), []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        pass  # Hanging up is how a client stops a reply.


class OfficeMock(ScriptedServer):
    def __init__(self, tls=None):
        super().__init__(_Handler, tls)
        self.key = ""
        self.models, self.paths = [{"id": "large", "max_model_len": 4096}], []


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.paths.append(self.path)
        if not self.path.endswith("/v1/models"):
            self._send(404, b"{}")
        elif self._is_let_in():
            self._send(200, json.dumps({"data": self.server.models}).encode())

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if not self._is_let_in():
            return
        self.server.bodies.append(body)
        answer = self.server.answers.popleft() if self.server.answers else events("From ", "afar.")
        if self.server.stalls:
            self._stall_after(answer)
        elif isinstance(answer, bytes):
            self._send(200, answer, {"Content-Type": "text/event-stream"})
        else:
            self._send(answer[0], json.dumps({"error": answer[1]}).encode(), *answer[2:])

    def log_message(self, *arguments):
        pass

    def _stall_after(self, answer):
        if answer:
            self._send(200, answer, {"Content-Type": "text/event-stream"})
        self.server.stalled.set()
        with suppress(OSError):
            self.rfile.read(1)
        self.server.hung_up.set()

    def _is_let_in(self):
        if self.server.key and self.headers["Authorization"] != f"Bearer {self.server.key}":
            self._send(401, b"{}")
            return False
        return True

    def _send(self, status, data, headers=None):
        self.send_response(status)
        for name, value in (headers or {}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)
