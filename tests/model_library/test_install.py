"""Downloads, over real HTTP on loopback."""

import random
import socket
import ssl
import sys
import threading
from dataclasses import replace

import pytest
import trustme

from hearthside.common.errors import CancelledError, DownloadError, UserError
from hearthside.model_library.download import can_be_had
from hearthside.model_library.install import downloaded_bytes, install
from hearthside.model_library.model_store import ModelStore
from hearthside.model_library.progress import ProgressTracker
from support.hub import Hub

DATA = random.Random(1).randbytes(3_000_000)


@pytest.fixture
def model(hub):
    return hub.offer("small", DATA)


@pytest.fixture
def model_store(tmp_path, hub, model):
    return ModelStore(tmp_path, hub.catalog)


def get(model_store, model, tracker=None):
    return install(model_store, model, None, tracker or ProgressTracker())


def test_a_download_reports_progress_and_ends_in_the_store(model_store, model):
    reports = []
    installed = get(model_store, model, ProgressTracker(reports.append))
    assert installed.path.read_bytes() == DATA
    assert model_store.models() == [installed]
    assert (reports[-1].done, reports[-1].total) == (len(DATA), len(DATA))
    assert downloaded_bytes(model_store, model) == 0


def test_a_break_at_nine_tenths_resumes_from_there(hub, model_store, model):
    hub.cuts = [2_700_000]
    assert get(model_store, model).path.read_bytes() == DATA
    assert [wanted for _, wanted in hub.requests] == [None, "bytes=2700000-"]


def test_a_line_that_stays_down_keeps_what_arrived_for_the_next_run(hub, model_store, model):
    hub.cuts = [1_000_000, 0, 0]
    with pytest.raises(DownloadError, match="go on from where it stopped"):
        get(model_store, model)
    assert (model_store.models(), downloaded_bytes(model_store, model)) == ([], 1_000_000)
    assert get(model_store, model).path.read_bytes() == DATA
    assert hub.requests[-1][1] == "bytes=1000000-"


@pytest.mark.parametrize("ignores_ranges", [False, True])
def test_a_paused_download_resumes(hub, model_store, model, ignores_ranges):
    with pytest.raises(CancelledError):
        get(
            model_store,
            model,
            ProgressTracker(cancelled=lambda: downloaded_bytes(model_store, model) > 500_000),
        )
    assert 0 < downloaded_bytes(model_store, model) < len(DATA)
    hub.ignores_ranges = ignores_ranges
    assert get(model_store, model).path.read_bytes() == DATA


def test_wrong_bytes_are_thrown_away(hub, model_store, model):
    (path,) = hub.files
    hub.files[path] = DATA[:-1] + b"?"
    with pytest.raises(DownloadError, match="damaged"):
        get(model_store, model)
    assert (model_store.models(), downloaded_bytes(model_store, model)) == ([], 0)


def test_a_sign_in_page_is_named_and_spoils_nothing(hub, model_store, model):
    hub.cuts = [1_000_000, 0, 0]
    with pytest.raises(DownloadError):
        get(model_store, model)
    hub.sends_web_page = True
    with pytest.raises(DownloadError, match="web page"):
        get(model_store, model)
    assert downloaded_bytes(model_store, model) == 1_000_000
    assert not can_be_had(model)


def test_a_refusal_is_not_tried_again(hub, model_store, model):
    assert can_be_had(model)
    hub.refused.add(model.id)
    with pytest.raises(DownloadError, match=r"refused.*403"):
        get(model_store, model)
    assert len(hub.requests) == 2


def test_a_model_too_large_for_the_disk_is_refused_before_any_download(hub, model_store, model):
    huge = replace(model, files=(replace(model.files[0], bytes=10**18),))
    with pytest.raises(UserError, match="disk space"):
        get(model_store, huge)
    assert hub.requests == []


def test_two_installers_share_one_download(hub, model_store, model):
    hub.flowing.clear()
    results, waiting = [], threading.Event()
    started = threading.Event()
    first = ProgressTracker(lambda progress: started.set())
    second = ProgressTracker(cancelled=lambda: waiting.set())
    threads = [
        threading.Thread(
            target=lambda tracker=tracker: results.append(get(model_store, model, tracker))
        )
        for tracker in (first, second)
    ]
    for thread, signal in zip(threads, (started, waiting), strict=True):
        thread.start()
        assert signal.wait(30)
    hub.flowing.set()
    for thread in threads:
        thread.join()
    assert (results, len(hub.requests)) == (model_store.models() * 2, 1)


def test_the_systems_proxy_is_used(hub, model_store, model, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        origin = f"http://127.0.0.1:{closed.getsockname()[1]}"
        monkeypatch.setenv("HF_ENDPOINT", origin)
        with pytest.raises(DownloadError, match="could not be reached"):
            get(model_store, model)
        monkeypatch.setenv("http_proxy", hub.address)
        monkeypatch.setenv("no_proxy", "")
        assert get(model_store, model).path.read_bytes() == DATA
    assert hub.requests[0][0].startswith(origin)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux's certificate store is a file")
def test_a_company_certificate_works_once_the_system_trusts_it(model_store, tmp_path, monkeypatch):
    company, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    company.issue_cert("127.0.0.1").configure_cert(tls)
    inspected = Hub(tls)
    model = inspected.offer("small", DATA)
    monkeypatch.setenv("HF_ENDPOINT", inspected.address)
    try:
        with pytest.raises(DownloadError, match="certificate"):
            get(model_store, model)
        company.cert_pem.write_to_path(tmp_path / "company.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "company.pem"))
        assert get(model_store, model).path.read_bytes() == DATA
    finally:
        inspected.stop()
