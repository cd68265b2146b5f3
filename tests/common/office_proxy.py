"""An office's proxy on loopback, with a real NTLM or Negotiate handshake."""

import base64
import select
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import spnego
from spnego.exceptions import SpnegoError


class OfficeProxy(ThreadingHTTPServer):
    """Passes every request on to loopback, whatever host it names.

    It knows the accounts in the file that `NTLM_USER_FILE` names.
    """

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.name = f"127.0.0.1:{self.server_port}"
        # The ways of logging in that it asks for, and those of them that never succeed.
        self.schemes, self.broken_schemes = [], set()
        self.closes_after_asking = False
        self.blocked = set()
        # The hosts that it was let through to, who logged in and how, and how many logins failed.
        self.hosts, self.logins, self.failed_logins = [], [], 0
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        pass  # A client that hangs up is part of several tests.


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    # A handshake belongs to one connection, as does this handler.
    _handshake = None

    def do_CONNECT(self):
        if upstream := self._admit(urlsplit(f"//{self.path}")):
            self.send_response(200)
            self.end_headers()
            self._relay(upstream)

    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        url = urlsplit(self.path)
        if upstream := self._admit(url):
            lines = [f"{self.command} {url.path} HTTP/1.1"]
            lines += [f"{k}: {v}" for k, v in self.headers.items() if not k.startswith("Proxy-")]
            upstream.sendall("\r\n".join([*lines, "", ""]).encode() + body)
            self._relay(upstream)

    do_POST = do_GET

    def _admit(self, url):
        if self.server.schemes and not self._log_in():
            return None
        if url.hostname in self.server.blocked:
            self.send_error(403)
            return None
        self.server.hosts.append(url.hostname)
        return socket.create_connection(("127.0.0.1", url.port))

    def _log_in(self):
        proxy = self.server
        scheme, _, token = self.headers.get("Proxy-Authorization", "").partition(" ")
        if scheme not in proxy.schemes:
            return self._ask(proxy.schemes, proxy.closes_after_asking)
        if scheme in proxy.broken_schemes:
            return self._ask(proxy.schemes)
        try:
            self._handshake = self._handshake or spnego.server(protocol=scheme.lower())
            answer = self._handshake.step(base64.b64decode(token))
        except SpnegoError:
            proxy.failed_logins += 1
            return self._ask(proxy.schemes, closes=True)
        if not self._handshake.complete:
            return self._ask([f"{scheme} {base64.b64encode(answer).decode()}"])
        proxy.logins.append((scheme, self._handshake.client_principal))
        return True

    def _ask(self, challenges, closes=False):
        page = b"<title>Log in</title>"
        self.send_response(407)
        for challenge in challenges:
            self.send_header("Proxy-Authenticate", challenge)
        self.send_header("Content-Length", str(len(page)))
        if closes:
            self.send_header("Connection", "close")
        self.end_headers()
        self.wfile.write(page)
        return False

    def _relay(self, upstream):
        self.close_connection = True
        other = {self.connection: upstream, upstream: self.connection}
        with upstream:
            while True:
                for source in select.select(list(other), [], [])[0]:
                    if not (data := source.recv(65536)):
                        return
                    other[source].sendall(data)

    def log_message(self, *arguments):
        pass
