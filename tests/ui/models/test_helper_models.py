import shutil

import pytest

from hearthside.model_library.recommend import Computer
from support.driving import install_model

OFFER = "Helper models find and check answers in your files better"


@pytest.fixture(autouse=True)
def catalog(hub_helpers, monkeypatch):
    monkeypatch.setattr(
        "hearthside.features.models.manager.measure_computer", lambda: Computer(2**33, 2e10)
    )


def installed(folders):
    return {record.stem for record in folders.models.glob("*.json")}


def test_they_follow_the_first_download_and_chat_does_not_wait(newcomer, hub, folders):
    user = newcomer.start(ready=False)
    user.wait(lambda: user.sees("for finding and checking answers in your files"))
    assert hub.requests == []
    hub.errors = [None, (429, {"Retry-After": "300"})]
    user.click("Download")
    user.wait_until_ready_to_chat()
    user.ask("Hello")
    assert installed(folders) == {"talker"} and not user.sees(OFFER)
    user.click("See progress")
    user.wait(lambda: user.sees("The server is busy"))
    user.click("Pause")
    user.click("Get the helpers")
    user.wait(lambda: user.buttons("Check the files"))
    assert installed(folders) == {"talker", "finder", "checker"}
    assert user.models.chosen == "Talker"


def test_an_existing_user_is_offered_them_once(user, hub):
    assert "The download is" in user.notice(OFFER).text
    user.start()
    assert not user.sees(OFFER) and hub.requests == []


def test_the_offer_gets_them_after_a_failure_and_the_page_removes_them(user, hub, folders):
    hub.refused = {"checker"}
    user.click("Get the helpers", user.notice(OFFER))
    failure = user.notice("refused")
    hub.refused = set()
    user.click("Get the helpers", failure)
    user.notice("The helper models are ready.")
    assert installed(folders) == {"scripted", "finder", "checker"}
    user.click("Models")
    user.click("Remove them")
    user.close_dialog_with("Remove")
    user.wait(lambda: installed(folders) == {"scripted"} and user.buttons("Get the helpers"))


def test_a_damaged_helper_is_found_and_fetched_again(user, folders, tiny_model):
    user.click("Get the helpers")
    user.notice("are ready")
    (folders.models / "finder.gguf").write_text("Not a model")
    user.click("Models")
    user.click("Check the files")
    user.click("Get them again")
    user.click("Check the files")
    user.notice("Finder is intact. Checker is intact.")


@pytest.mark.parametrize("rule", ["downloads = false", 'allowed_models = ["scripted"]'])
def test_they_are_not_offered_where_the_policy_forbids(newcomer, policy, rule, folders, tiny_model):
    policy(rule)
    install_model(folders, tiny_model, "scripted")
    user = newcomer.start()
    assert not user.sees(OFFER)
    user.click("Models")
    user.models.wait_for_overview()
    assert not user.sees("Helper models")


def test_one_from_a_disk_does_not_become_the_chat_model(user, tiny_model, tmp_path):
    user.click("Models")
    user.models.add_from_disk(shutil.copy(tiny_model, tmp_path / "Hearthside-model-finder.gguf"))
    user.notice("Finder is installed.")
    assert user.models.chosen == "Scripted"
