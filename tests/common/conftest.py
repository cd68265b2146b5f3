import socket
import ssl
import sys

import pytest
import trustme

from common.office_proxy import OfficeProxy
from support.hub import Hub


@pytest.fixture
def nobody():
    """Gives a host and port on loopback at which nothing listens."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{closed.getsockname()[1]}"


@pytest.fixture
def tls(tmp_path, monkeypatch):
    """A server's side of TLS, with a company's certificate that the system trusts."""
    if sys.platform != "linux":
        pytest.skip("only Linux's certificate store is a file")
    company, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    company.issue_cert("127.0.0.1", "hub.test", "files.test").configure_cert(context)
    company.cert_pem.write_to_path(tmp_path / "company.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "company.pem"))
    return context


@pytest.fixture
def closed_network(monkeypatch):
    """Only `intranet.test` can be reached without a proxy, and no name is ever looked up."""
    if sys.platform != "linux":
        pytest.skip("other systems' own proxy settings and logins cannot be set aside")
    resolve = socket.getaddrinfo

    def on_loopback(host, *rest, **options):
        if host not in ("127.0.0.1", "intranet.test"):
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        return resolve("127.0.0.1", *rest, **options)

    monkeypatch.setattr(socket, "getaddrinfo", on_loopback)
    for name in ("http_proxy", "https_proxy", "no_proxy", "auto_proxy", "XDG_CURRENT_DESKTOP"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.fixture
def proxy(closed_network):
    proxy = OfficeProxy()
    yield proxy
    proxy.stop()


@pytest.fixture
def secure_hub(tls):
    hub = Hub(tls)
    hub.files["/maker/a/file"] = b"0123"
    yield hub
    hub.stop()
