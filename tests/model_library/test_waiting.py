"""Downloads and look-ups that must wait: for a busy hub, or for the network after a sleep."""

import os
import random
import signal
import subprocess
import sys
import time

import pytest

from hearthside.common.errors import CancelledError, DownloadError, ModelError
from hearthside.model_library import download, progress
from hearthside.model_library.hub import Reference, models_in, remote_header
from hearthside.model_library.install import downloaded_bytes, install
from hearthside.model_library.model_store import ModelStore
from hearthside.model_library.progress import ProgressTracker

DATA = random.Random(1).randbytes(1_000_000)
TINY = Reference("maker/tiny")
REAL_PAUSES_S = download._RETRY_PAUSES_S


class FakeTime:
    """Stands for `time` in the tracker, so that a wait takes none."""

    def __init__(self):
        self.now = 0.0

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(progress, "time", clock := FakeTime())
    return clock


@pytest.fixture
def model(hub):
    return hub.offer("small", DATA)


@pytest.fixture
def model_store(tmp_path, hub, model):
    return ModelStore(tmp_path, hub.catalog)


@pytest.fixture
def shown():
    return []


@pytest.fixture
def tracker(shown):
    return ProgressTracker(lambda progress: shown.append(progress.describe()))


def limited(seconds):
    return 429, {"RateLimit": f'"resolvers";r=0;t={seconds}'}


@pytest.mark.parametrize(
    ("error", "waited_s"),
    [
        (limited(55), 56),
        ((429, {"Retry-After": "20"}), 21),
        ((429, {"Retry-After": "20", "RateLimit": '"api";r=12;t=200'}), 21),
        ((503, {"Retry-After": "20"}), 21),
        (
            (
                429,
                {
                    "Date": "Wed, 21 Oct 2015 07:28:00 GMT",
                    "Retry-After": "Wed, 21 Oct 2015 07:28:40 GMT",
                },
            ),
            41,
        ),
        ((429, {}), 15),
        ((429, {"Retry-After": "²"}), 15),
        ((429, {"Retry-After": "9" * 5000, "RateLimit": '"api";r=0;t=' + "9" * 5000}), 15),
    ],
)
def test_a_download_waits_as_long_as_the_hub_asks_and_counts_down(
    hub, model_store, model, clock, tracker, shown, error, waited_s
):
    hub.errors = [error]
    assert install(model_store, model, None, tracker).path.read_bytes() == DATA
    assert len(hub.requests) == 2 and clock.now == pytest.approx(waited_s, abs=0.2)
    waits = [text for text in shown if "busy" in text]
    assert waits == [f"The server is busy. Trying again in {s} s" for s in range(waited_s, 0, -1)]


def test_a_wait_can_be_cancelled(hub, model_store, model, clock):
    hub.errors = [limited(280)]
    with pytest.raises(CancelledError):
        install(model_store, model, None, ProgressTracker(cancelled=lambda: clock.now > 3))
    assert clock.now < 4 and len(hub.requests) == 1


@pytest.mark.parametrize(
    ("errors", "requests", "words"),
    [([limited(7200)], 1, "for 2.0 h"), ([limited(30)] * 20, 6, "for 31 s")],
    ids=["too long", "too often"],
)
def test_waiting_has_an_end(hub, model_store, model, clock, tracker, errors, requests, words):
    hub.errors = list(errors)
    with pytest.raises(DownloadError, match=f"busy.*{words}.*Try again later"):
        install(model_store, model, None, tracker)
    assert len(hub.requests) == requests


def test_each_request_of_a_look_up_waits_and_no_page_is_asked_for_twice(
    hub, tiny_model, clock, tracker, shown
):
    data = tiny_model.read_bytes()
    hub.publish("maker/tiny", {f"tiny-Q{bits}_0.gguf": data for bits in (4, 5, 8)}, page_size=1)
    hub.errors = [limited(9), None] * 5
    models = models_in(TINY, None, tracker)
    assert len(models) == 3 and remote_header(models[0], None, tracker)
    assert len(hub.requests) == 10 and shown.count("The server is busy. Trying again in 10 s") == 5


def test_a_listing_that_never_ends_is_refused(hub, monkeypatch):
    monkeypatch.setattr("hearthside.model_library.hub._MOST_PAGES", 5)
    hub.publish("maker/tiny", {"tiny-Q4_0.gguf": b"1"})
    tree = next(path for path in hub.files if "/tree/" in path)
    hub.next_pages[tree] = f"{hub.address}{tree}?cursor=again"
    hub.errors = [*[None] * 50, (500, {})]
    with pytest.raises(ModelError, match="too many files"):
        models_in(TINY, None)


@pytest.mark.parametrize("fault", ["refused", "page", "down"])
def test_the_host_that_failed_is_named_and_not_the_hub(hub, model_store, model, tracker, fault):
    (path,) = hub.files
    hub.redirects[path] = f"http://localhost:{hub.server_port}/store/{fault}/file"
    hub.files["/store/page/file"], hub.sends_web_page = b"", True
    hub.is_down = lambda: "down" in hub.requests[-1][0]
    with pytest.raises(DownloadError) as failure:
        install(model_store, model, None, tracker)
    assert failure.value.happened.startswith("localhost ")
    assert "127.0.0.1 sent the request on to localhost" in failure.value.happened
    assert "IT department" in failure.value.remedy and "offline edition" in failure.value.remedy


def test_a_passing_fault_of_the_hubs_is_tried_again(hub, model_store, model, tracker):
    hub.errors = [(502, {})]
    assert install(model_store, model, None, tracker).path.read_bytes() == DATA


def test_a_network_that_takes_minutes_to_return_is_waited_for(
    hub, model_store, model, clock, tracker, shown, monkeypatch
):
    monkeypatch.setattr(download, "_RETRY_PAUSES_S", REAL_PAUSES_S)
    hub.cuts = [400_000]
    hub.is_down = lambda: len(hub.requests) > 1 and clock.now < 180
    assert install(model_store, model, None, tracker).path.read_bytes() == DATA
    assert "Waiting for the connection. Trying again in 5 s" in shown
    assert hub.requests[-1][1] == "bytes=400000-" and len(hub.requests) < 30


def test_a_break_between_two_files_is_waited_out_too(hub, tmp_path, tracker):
    names = [f"tiny-Q4_0-0000{part}-of-00002.gguf" for part in (1, 2)]
    hub.publish("maker/tiny", dict.fromkeys(names, DATA))
    (model,) = models_in(TINY, None)
    hub.requests.clear()
    hub.is_down = lambda: len(hub.requests) == 2
    download.download(model, tmp_path, tracker, None)
    assert [path.rpartition("/")[2] for path, _ in hub.requests] == [*names, names[1]]


def test_each_sleep_starts_the_tries_again(hub, model_store, model, tracker, monkeypatch):
    """A laptop wakes for a moment many times in a night, with no network."""
    monkeypatch.setattr(download, "time_asleep", lambda: 600 * len(hub.requests))
    hub.is_down = lambda: len(hub.requests) < 8
    monkeypatch.setattr(download, "_WATCH_EVERY_S", 1000)
    assert install(model_store, model, None, tracker).path.read_bytes() == DATA


def test_pause_is_heard_while_the_line_is_silent(hub, model_store, model, monkeypatch):
    monkeypatch.setenv("HF_HUB_DOWNLOAD_TIMEOUT", "100000")
    hub.flowing.clear()
    asked_at_half = []

    def cancelled():
        # The first such question comes with the last bytes. A later one comes in the silence.
        asked_at_half.append(downloaded_bytes(model_store, model) > 490_000)
        return sum(asked_at_half) > 5

    with pytest.raises(CancelledError):
        install(model_store, model, None, ProgressTracker(cancelled=cancelled))
    assert downloaded_bytes(model_store, model) == 500_000


def test_time_asleep_is_not_in_the_time_left(clock, monkeypatch):
    reports, asleep_s = [], 0
    monkeypatch.setattr(progress, "awake_time", lambda: clock.now - asleep_s)
    tracker = ProgressTracker(reports.append)
    for second in range(8):
        if second == 5:
            clock.now, asleep_s = clock.now + 3600, 3600
        clock.now += 1
        tracker.update("downloading", second * 10, 1000)
    assert [report.seconds_left for report in reports[4:]] == [96, 95, 94, 93]


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
def test_a_suspended_download_leaves_its_dead_connection_and_goes_on(
    hub, model_store, model, tmp_path
):
    script = f"""
from pathlib import Path
from hearthside.model_library import download
from hearthside.model_library.catalog import *
from hearthside.model_library.install import install
from hearthside.model_library.model_store import ModelStore
from hearthside.model_library.progress import ProgressTracker
download._LONG_SLEEP_S, download._RETRY_PAUSES_S = 1, (0,) * len(download._RETRY_PAUSES_S)
catalog = {hub.catalog!r}
install(ModelStore(Path({str(tmp_path)!r}), catalog), catalog.models[0], None, ProgressTracker())
"""
    hub.stalls = 1
    hub.is_down = lambda: 1 < len(hub.requests) < 8
    variables = os.environ | {"HF_HUB_DOWNLOAD_TIMEOUT": "100000"}
    with subprocess.Popen([sys.executable, "-P", "-c", script], env=variables) as child:
        try:
            while downloaded_bytes(model_store, model) < 490_000:
                assert child.poll() is None
                time.sleep(0.02)
            child.send_signal(signal.SIGSTOP)
            time.sleep(2.5)
            child.send_signal(signal.SIGCONT)
            assert child.wait(60) == 0
        finally:
            child.kill()
    assert model_store.find(model.id).path.read_bytes() == DATA
    assert hub.requests[-1][1] == "bytes=500000-"
