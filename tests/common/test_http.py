"""The HTTP client, as downloads and the office server use it."""

import base64
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from hearthside.common.errors import DownloadError, ServerError
from hearthside.common.http import Interrupter
from hearthside.engine.remote.client import ServerClient
from hearthside.model_library.hub_requests import read_start
from hearthside.storage.settings import OfficeServer
from support.office import OfficeMock, events


@pytest.fixture(params=["http", "https"])
def stalling_office(request):
    tls = request.getfixturevalue("tls") if request.param == "https" else None
    office = OfficeMock(tls)
    office.stalls = True
    yield office
    office.stop()


def test_a_redirect_is_followed_with_its_range(hub):
    hub.files["/store/a/file"] = b"0123456789"
    hub.redirects["/maker/a/file"] = "/store/a/file"
    assert read_start(f"{hub.address}/maker/a/file", 4) == b"0123"
    assert hub.requests[-1] == ("/store/a/file", "bytes=0-3")


def test_a_failure_is_given_in_the_systems_words(hub, nobody):
    with pytest.raises(DownloadError, match=r"could not be reached \([\w ]*refused[\w ]*\)"):
        read_start(f"http://{nobody}/file", 4)


@pytest.mark.parametrize("scheme", ["", "http://", "https://"])
def test_a_proxy_gets_its_password_and_its_refusal_is_named(hub, nobody, monkeypatch, scheme):
    monkeypatch.setenv("https_proxy", f"{scheme}ann:a#b%40@127.0.0.1:{hub.server_port}")
    monkeypatch.setenv("no_proxy", "")
    with pytest.raises(
        DownloadError, match=f"the proxy 127.0.0.1:{hub.server_port} did not accept"
    ):
        read_start(f"https://{nobody}/file", 4)
    (headers,) = hub.headers_seen
    assert base64.b64decode(headers["Proxy-Authorization"].split()[1]) == b"ann:a#b@"


def test_the_systems_exceptions_to_its_proxy_are_followed(hub, nobody, monkeypatch):
    hub.files["/maker/a/file"] = b"0123"
    monkeypatch.setenv("http_proxy", nobody)
    monkeypatch.setenv("all_proxy", f"socks5://{nobody}")
    assert read_start(f"{hub.address}/maker/a/file", 4) == b"0123"


def test_a_server_on_this_computer_is_never_reached_through_a_proxy(office, nobody, monkeypatch):
    monkeypatch.setenv("http_proxy", nobody)
    monkeypatch.setenv("no_proxy", "")
    assert ServerClient(OfficeServer(office.address), "").models() == {"large": 4096}


@pytest.mark.parametrize("said", [b"", events("Half", finish=None)], ids=["nothing", "half"])
def test_stop_interrupts_a_read_from_a_silent_server(stalling_office, said):
    stalling_office.answers.append(said)
    client, interrupter = ServerClient(OfficeServer(stalling_office.address), ""), Interrupter()
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(list, client.stream({}, interrupter))
        assert stalling_office.stalled.wait(30) and not reply.done()
        interrupter.interrupt()
        assert stalling_office.hung_up.wait(30)
        assert isinstance(reply.exception(30), ServerError | None)


def test_stop_is_heard_where_a_shutdown_wakes_no_reader(stalling_office, monkeypatch):
    stalling_office.answers.append(events("Half", finish=None))
    client, interrupter = ServerClient(OfficeServer(stalling_office.address), ""), Interrupter()
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(list, client.stream({}, interrupter))
        assert stalling_office.stalled.wait(30)
        # Several of the reader's short waits pass, and are not taken for a failure.
        assert wait([reply], 0.8).not_done
        with monkeypatch.context() as patch:
            patch.setattr("socket.socket.shutdown", lambda *given: None)
            interrupter.interrupt()
        assert isinstance(reply.exception(30), ServerError | None)


def test_a_request_that_was_stopped_before_it_connected_sends_nothing(office):
    interrupter = Interrupter()
    interrupter.interrupt()
    with pytest.raises(ServerError):
        list(ServerClient(OfficeServer(office.address), "").stream({}, interrupter))
    assert office.bodies == []
