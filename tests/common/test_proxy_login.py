"""Proxies that ask who the user is, or that refuse."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from hearthside.common.errors import DownloadError, ServerError
from hearthside.common.http import Interrupter
from hearthside.engine.remote.client import ServerClient
from hearthside.model_library.hub import Reference, models_in
from hearthside.model_library.hub_requests import read_start
from hearthside.model_library.install import install
from hearthside.model_library.model_store import ModelStore
from hearthside.model_library.progress import ProgressTracker
from hearthside.storage.settings import OfficeServer
from support.office import OfficeMock, events

ANN = "OFFICE\\ann"


@pytest.fixture(autouse=True)
def logged_in(proxy, tmp_path, monkeypatch):
    """Away from Windows, pyspnego takes the first account in this file as the user's own."""
    (tmp_path / "accounts").write_text("OFFICE:ann:secret\nOFFICE:bob:p@ss")
    monkeypatch.setenv("NTLM_USER_FILE", str(tmp_path / "accounts"))
    monkeypatch.setenv("http_proxy", proxy.name)
    monkeypatch.setenv("https_proxy", proxy.name)


def outside(server):
    return server.address.replace("127.0.0.1", "hub.test")


def get_model(hub, folder):
    model = hub.offer("small", b"weights" * 1000)
    return install(ModelStore(folder, hub.catalog), model, None, ProgressTracker(), outside(hub))


@pytest.mark.parametrize("closes", [False, True], ids=["kept open", "closed"])
@pytest.mark.parametrize("scheme", ["NTLM", "Negotiate"])
@pytest.mark.parametrize("server", ["hub", "secure_hub"])
def test_a_download_logs_in_to_the_proxy_as_the_user(
    request, proxy, tmp_path, server, scheme, closes
):
    hub = request.getfixturevalue(server)
    proxy.schemes, proxy.closes_after_asking = ['Basic realm="a, NTLM b"', scheme], closes
    assert get_model(hub, tmp_path).path.read_bytes() == b"weights" * 1000
    assert proxy.logins == [(scheme, ANN)]
    assert not any("Authorization" in name for seen in hub.headers_seen for name in seen)


def test_negotiate_is_preferred_and_ntlm_is_the_fallback(proxy, secure_hub):
    proxy.schemes = ["NTLM", "Negotiate"]
    read_start(f"{outside(secure_hub)}/maker/a/file", 4)
    proxy.broken_schemes = {"Negotiate"}
    read_start(f"{outside(secure_hub)}/maker/a/file", 4)
    assert proxy.logins == [("Negotiate", ANN), ("NTLM", ANN)]


def test_an_account_in_the_proxys_address_is_used(proxy, secure_hub, monkeypatch):
    proxy.schemes = ["NTLM"]
    monkeypatch.setenv("https_proxy", f"http://OFFICE%5Cbob:p@ss@{proxy.name}")
    assert read_start(f"{outside(secure_hub)}/maker/a/file", 4) == b"0123"
    assert proxy.logins == [("NTLM", "OFFICE\\bob")]


@pytest.mark.parametrize("status", [401, 407])
@pytest.mark.parametrize("host", ["hub.test", "127.0.0.1"], ids=["tunnel", "direct"])
def test_a_host_that_asks_for_the_login_never_gets_it(secure_hub, monkeypatch, host, status):
    secure_hub.errors = [(status, {"Proxy-Authenticate": "NTLM", "WWW-Authenticate": "NTLM"})]
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    address = secure_hub.address.replace("127.0.0.1", host)
    with pytest.raises(DownloadError, match=f"error {status}"):
        read_start(f"{address}/maker/a/file", 4)
    (seen,) = secure_hub.headers_seen
    assert not any("Authorization" in name for name in seen)


@pytest.mark.parametrize("server", ["hub", "secure_hub"])
def test_a_wrong_password_is_tried_once_and_the_message_names_the_proxy(
    request, proxy, tmp_path, monkeypatch, server
):
    hub, proxy.schemes = request.getfixturevalue(server), ["NTLM"]
    for name in ("http_proxy", "https_proxy"):
        monkeypatch.setenv(name, f"OFFICE%5Cann:mistyped@{proxy.name}")
    with pytest.raises(DownloadError) as failure:
        get_model(hub, tmp_path)
    assert f"the proxy {proxy.name} did not accept your login" in failure.value.happened
    assert "IT department" in failure.value.remedy and "offline edition" in failure.value.remedy
    assert "mistyped" not in str(failure.value) and proxy.failed_logins == 1


@pytest.mark.parametrize("scheme", ["NTLM", "Negotiate", 'Digest realm="office"'])
def test_a_login_that_cannot_be_given_is_said(proxy, secure_hub, tmp_path, monkeypatch, scheme):
    proxy.schemes = [scheme]
    monkeypatch.delenv("NTLM_USER_FILE")
    with pytest.raises(DownloadError, match=f"proxy {proxy.name} asks for a login.*offline edit"):
        get_model(secure_hub, tmp_path)


@pytest.mark.parametrize("challenge", ["NTLM ?", "NTLM AAAA", "NTLM TlRMTVNTUAACAAAA", "NTLM ü"])
def test_a_damaged_challenge_is_a_failed_login(hub, monkeypatch, challenge):
    monkeypatch.setenv("http_proxy", hub.address)
    hub.errors = [(407, {"Proxy-Authenticate": each}) for each in ("NTLM", challenge)]
    with pytest.raises(DownloadError, match="login"):
        read_start("http://hub.test/maker/a/file", 4)


def test_a_proxy_that_is_down_is_named(secure_hub, nobody, tmp_path, monkeypatch):
    monkeypatch.setenv("https_proxy", nobody)
    with pytest.raises(DownloadError, match=f"proxy {nobody}.*refused.*offline edition"):
        get_model(secure_hub, tmp_path)


def test_a_blocked_hub_is_not_taken_for_a_wrong_name(proxy, secure_hub):
    proxy.blocked = {"hub.test"}
    with pytest.raises(DownloadError, match=f"hub.test .*proxy {proxy.name} refused.*403.*IT dep"):
        models_in(Reference("maker/tiny"), outside(secure_hub))


def test_a_blocked_host_behind_a_redirect_is_named(proxy, secure_hub, tmp_path):
    proxy.blocked = {"files.test"}
    secure_hub.redirects["/maker/small/resolve/pinned/small.gguf"] = "https://files.test/small"
    with pytest.raises(DownloadError) as failure:
        get_model(secure_hub, tmp_path)
    assert failure.value.happened.startswith("files.test could not be reached")
    assert "hub.test sent the request on to files.test" in failure.value.happened
    assert "allow files.test" in failure.value.remedy


def test_a_reply_from_an_office_server_passes_the_login(proxy, office):
    proxy.schemes = ["NTLM"]
    office.answers.append(events("Hello"))
    client = ServerClient(OfficeServer(outside(office)), "")
    assert list(client.stream({"messages": []}, Interrupter()))
    assert len(office.bodies) == 1 and proxy.logins[-1] == ("NTLM", ANN)
    proxy.broken_schemes = {"NTLM"}
    with pytest.raises(ServerError, match=f"proxy {proxy.name}"):
        client.models()


def test_stop_interrupts_a_read_through_a_tunnel(proxy, tls):
    proxy.schemes = ["NTLM"]
    office, interrupter = OfficeMock(tls), Interrupter()
    office.stalls = True
    office.answers.append(events("Half", finish=None))
    try:
        with ThreadPoolExecutor() as pool:
            client = ServerClient(OfficeServer(outside(office)), "")
            reply = pool.submit(list, client.stream({}, interrupter))
            assert office.stalled.wait(30) and not reply.done()
            interrupter.interrupt()
            assert office.hung_up.wait(30)
            assert isinstance(reply.exception(30), ServerError | None)
    finally:
        office.stop()
