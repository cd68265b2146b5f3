import pytest

from hearthside.model_library.recommend import Computer
from hearthside.runtime.loader import load_engine


@pytest.fixture
def models(hub, tiny_model, monkeypatch):
    data = tiny_model.read_bytes()
    hub.offer("huge", data, memory_gb=64)
    for name in ("best", "next", "least"):
        hub.offer(name, data)
    monkeypatch.setattr("hearthside.features.models.manager.load_catalog", lambda: hub.catalog)
    monkeypatch.setattr(
        "hearthside.features.models.manager.measure_computer", lambda: Computer(2**33, 2e10)
    )


@pytest.fixture
def user(newcomer, models):
    newcomer.start(load_engine, ready=False)
    newcomer.wait(lambda: newcomer.sees("Recommended for this computer"))
    return newcomer


def test_one_button_leads_from_nothing_to_a_reply(user, hub):
    assert user.models.offered() == ["Best"]
    assert user.sees("kB download · Fits this computer")
    assert hub.requests == [], "nothing is fetched until the user asks"
    user.click("Download")
    user.wait_until_ready_to_chat()
    user.settings.change(max_tokens=3)
    user.ask("Hello")
    assert user.reply.model == "Best"


def test_a_download_pauses_and_resumes_after_a_restart(user, hub):
    hub.flowing.clear()
    hub.cuts = [400_000]
    user.click("Download")
    user.wait(lambda: user.sees("Downloading"))
    user.click("Pause")
    hub.flowing.set()
    user.start(load_engine, ready=False)
    user.wait(lambda: user.sees("Paused at"))
    user.click("Resume")
    user.wait(lambda: user.box.is_shown)
    assert hub.requests[-1][1].startswith("bytes=")


def test_a_refused_model_gives_way_to_the_next_that_can_be_had(user, hub):
    hub.refused = {"best", "next"}
    user.click("Download")
    user.wait(lambda: user.sees("refused to send this model"))
    assert user.models.offered() == ["Least"]
    user.click("Download")
    user.wait(lambda: user.box.is_shown)
    assert user.models.chosen == "Least"


def test_with_no_hub_a_file_from_disk_will_do(user, hub, tiny_model, tmp_path):
    hub.refused = {"best", "next", "least"}
    user.click("Download")
    user.wait(lambda: user.buttons("Try Best again"))
    (tmp_path / "notes.gguf").write_text("Not a model")
    user.models.add_from_disk(tmp_path / "notes.gguf")
    user.wait(lambda: user.sees("notes.gguf is not a GGUF model"))
    user.models.add_from_disk(tiny_model)
    user.wait_until_ready_to_chat()


def test_a_damaged_model_is_fetched_again(user, folders):
    user.click("Download")
    user.wait(lambda: user.meters.usage)
    user.quit()
    (folders.models / "best.gguf").write_text("<html>Blocked</html>")
    user.start(load_engine, ready=False)
    user.click("Get it again")
    user.wait_until_ready_to_chat()


def test_removing_the_last_model_keeps_the_chats_and_the_draft(user):
    user.click("Download")
    user.wait(lambda: user.meters.usage)
    user.settings.change(max_tokens=3)
    user.ask("Hello")
    user.click("Models")
    assert user.sees("Too slow or large for this computer")
    user.click("Remove")
    user.close_dialog_with("Remove")
    user.click("New chat")
    user.send("Anyone there?")
    assert user.sees("There is no model")
    assert user.box.text == "Anyone there?"
    user.wait(lambda: user.titles() == ["Hello"])
