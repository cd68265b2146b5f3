"""A model hub on loopback, with the faults of real networks."""

import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from hearthside.model_library.catalog import Catalog, CatalogModel, RemoteFile


def _sha256(data):
    return hashlib.sha256(data).hexdigest()


class Hub(ThreadingHTTPServer):
    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.address = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        self.files, self.models, self.requests = {}, [], []
        self.headers_seen = []
        # By path: where it has moved to, and the link to its next page.
        self.redirects, self.next_pages = {}, {}
        # Each response stops after the next of these many bytes, while there are any.
        self.cuts = []
        # Each request gets the next of these: a status with its headers, or None for no error.
        self.errors = []
        # While it gives true, connections are dropped with no answer.
        self.is_down = lambda: False
        # This many responses fall silent for good half way through.
        self.stalls = 0
        self.stopped = threading.Event()
        self.refused = set()
        self.ignores_ranges = self.sends_web_page = False
        # While it is clear, a response waits half way through.
        self.flowing = threading.Event()
        self.flowing.set()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def offer(self, model_id, data, memory_gb=1, role="chat"):
        file = RemoteFile(f"{model_id}.gguf", len(data), _sha256(data))
        name = model_id.capitalize()
        self.files[f"/maker/{model_id}/resolve/pinned/{file.name}"] = data
        place = (f"maker/{model_id}", "pinned", (file,))
        self.models.append(
            CatalogModel(model_id, name, "", "A test.", memory_gb, *place, role=role)
        )
        return self.models[-1]

    def publish(self, repository, files, page_size=1000, **about):
        """Adds a repository that is not in the catalog, to be listed through the hub's API."""
        revision, api = "0123456789" * 4, f"/api/models/{repository}"
        info = {"id": repository, "sha": revision, **about}
        tree = [
            {
                "type": "file",
                "oid": revision,
                "path": name,
                "size": len(data),
                "lfs": {"oid": _sha256(data), "size": len(data), "pointerSize": 134},
            }
            for name, data in files.items()
        ]
        self.files[f"{api}/revision/main"] = json.dumps(info).encode()
        page = listing = f"{api}/tree/{revision}"
        for end in range(page_size, max(len(tree), 1) + page_size, page_size):
            self.files[page] = json.dumps(tree[end - page_size : end]).encode()
            if end < len(tree):
                self.next_pages[page] = f"{self.address}{listing}?cursor={end}"
                page = f"{listing}?cursor={end}"
        self.files |= {f"/{repository}/resolve/{revision}/{n}": data for n, data in files.items()}

    @property
    def catalog(self):
        starter = [model for model in self.models if model.role == "chat"][-1]
        return Catalog(tuple(self.models), {}, starter.id)

    def stop(self):
        self.flowing.set()
        self.stopped.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        pass  # A client that hangs up is part of several tests.


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub, wanted = self.server, self.headers.get("Range")
        hub.requests.append((self.path, wanted))
        hub.headers_seen.append(dict(self.headers))
        if hub.is_down():
            return
        if hub.errors and (error := hub.errors.pop(0)):
            self.send_response_only(error[0])
            for name, value in error[1].items():
                self.send_header(name, value)
            self.end_headers()
            return
        # A proxy is asked for a whole address.
        path, query = urlsplit(self.path)[2:4]
        if f"{path}?{query}" in hub.files:
            path = f"{path}?{query}"
        if path in hub.redirects:
            self.send_response(302)
            self.send_header("Location", hub.redirects[path])
            self.end_headers()
            return
        if path not in hub.files or path.split("/")[2] in hub.refused:
            self.send_error(403)
            return
        data, kind, status = hub.files[path], "application/octet-stream", 200
        if hub.sends_web_page:
            data, kind = b"<!DOCTYPE html><title>Sign in</title>", "text/html"
        elif wanted and not hub.ignores_ranges:
            first, _, last = wanted.removeprefix("bytes=").partition("-")
            data, status = data[int(first) : int(last) + 1 if last else None], 206
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Set-Cookie", "visitor=1; Path=/")
        if path in hub.next_pages:
            self.send_header("Link", f'<{hub.next_pages[path]}>; rel="next"')
        self.end_headers()
        data = data[: hub.cuts.pop(0)] if hub.cuts else data
        self.wfile.write(data[: len(data) // 2])
        if hub.stalls:
            hub.stalls -= 1
            hub.stopped.wait()
        hub.flowing.wait()
        self.wfile.write(data[len(data) // 2 :])

    def do_CONNECT(self):
        self.server.requests.append((self.path, None))
        self.server.headers_seen.append(dict(self.headers))
        self.send_error(407)

    def log_message(self, *arguments):
        pass
