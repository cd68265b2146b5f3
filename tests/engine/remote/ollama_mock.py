"""An Ollama on loopback, for the versions, models and faults that the real one cannot show here."""

import json
from contextlib import suppress
from http.server import BaseHTTPRequestHandler

from support.office import ScriptedServer


def lines(*texts, thinking=(), **ending):
    parts = [*({"thinking": text} for text in thinking), *({"content": text} for text in texts)]
    last = {"done": True, "done_reason": "stop"} | ending
    return [*({"message": part} for part in parts), last]


class OllamaMock(ScriptedServer):
    def __init__(self):
        super().__init__(_Handler)
        self.version, self.context = "0.24.0", 4096
        # What /api/show and /api/tags say of each model.
        self.models = {"large:latest": {"capabilities": ["completion", "thinking"]}}
        # An answer to give on a route, in place of the usual one.
        self.routes = {}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server, models = self.server, self.server.models
        self._send(
            {
                "/v1/models": {"data": [{"id": name} for name in models] or None},
                "/api/version": {"version": server.version},
                "/api/tags": {"models": [{"name": name} | models[name] for name in models]},
                "/api/ps": {
                    "models": [{"name": name, "context_length": server.context} for name in models]
                },
            }[self.path]
        )

    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/api/show":
            self._send(server.models[body["model"]])
        elif self.path != "/api/chat":
            self._send({"error": f"{self.path} was used"}, status=404)
        elif not body["messages"]:
            self._load()
        else:
            server.bodies.append(body)
            answer = server.answers.popleft() if server.answers else lines("From ", "afar.")
            if isinstance(answer, tuple):
                self._send({"error": answer[1]}, status=answer[0])
            else:
                self._send(*answer)

    def log_message(self, *arguments):
        pass

    def _load(self):
        if self.server.stalls:
            self.server.stalled.set()
            with suppress(OSError):
                self.rfile.read(1)
            self.server.hung_up.set()
        else:
            self._send({"done": True, "done_reason": "load"})

    def _send(self, *values, status=200):
        if self.path in self.server.routes:
            values = [self.server.routes[self.path]]
        self.send_response(status)
        self.end_headers()
        self.wfile.write("".join(f"{json.dumps(value)}\n" for value in values).encode())
