"""What the window shows while the hub makes it wait."""

import threading

import pytest

from hearthside.model_library.recommend import Computer
from hearthside.runtime.loader import load_engine

BUSY = (429, {"RateLimit": '"api";r=0;t=280'})


@pytest.fixture
def beginner(newcomer, hub, tiny_model, monkeypatch):
    hub.offer("best", tiny_model.read_bytes())
    monkeypatch.setattr("hearthside.features.models.manager.load_catalog", lambda: hub.catalog)
    monkeypatch.setattr(
        "hearthside.features.models.manager.measure_computer", lambda: Computer(2**33, 2e10)
    )
    newcomer.start(load_engine, ready=False)
    newcomer.wait(lambda: newcomer.sees("Recommended for this computer"))
    return newcomer


def test_a_download_shows_its_wait_and_can_be_paused(beginner, hub):
    user = beginner
    hub.errors = [BUSY]
    user.click("Download")
    user.wait(lambda: user.sees("The server is busy. Trying again in 5 min"))
    user.click("Pause")
    # This can go on only once the first has stopped waiting.
    user.click("Download")
    user.wait(lambda: user.box.is_shown)


@pytest.mark.parametrize("way_out", ["cancel", "retype"])
def test_a_look_up_shows_its_wait_and_stops_when_it_is_dropped(user, hub, way_out):
    hub.errors = [BUSY]
    user.click("Models")
    user.click("From Hugging Face…")
    user.fill("Name or link", "maker/tiny")
    earlier = set(threading.enumerate())
    user.click("Look it up")
    user.wait(lambda: user.sees("The server is busy. Trying again in 5 min"))
    (asking,) = (each for each in set(threading.enumerate()) - earlier if each.name == "background")
    if way_out == "cancel":
        user.close_dialog_with("Cancel")
    else:
        user.fill("Name or link", "maker/other")
    user.wait(lambda: not asking.is_alive())
    assert len(hub.requests) == 1 and not user.sees("busy")
