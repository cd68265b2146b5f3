"""Commands beside a model folder that does not answer."""

import shutil
import threading

import pytest

from hearthside.cli.main import run_command
from hearthside.model_library import preinstalled
from hearthside.model_library.model_store import ModelStore
from support.driving import install_model

ASK = ("ask", "Hi", "--max-tokens", 1)


class Share:
    """Counts the times that it is listed, and answers once `answers` is set."""

    def __init__(self, listing):
        self._listing, self.answers, self.asked = listing, threading.Event(), 0

    def __call__(self, place, catalog):
        self.asked += 1
        self.answers.wait(200)
        return self._listing(place, catalog)


@pytest.fixture
def share(policy, tmp_path, tiny_model, monkeypatch):
    (folder := tmp_path / "share").mkdir()
    shutil.copy(tiny_model, folder / "House.gguf")
    policy(f"shared_models = '{folder}'")
    share = Share(preinstalled.models_at)
    monkeypatch.setattr(preinstalled, "models_at", share)
    yield share
    share.answers.set()


@pytest.fixture
def command(capsys):
    def run(*words):
        status = run_command(list(map(str, words)), None, None)
        messages = capsys.readouterr().err
        assert status == 0, messages
        return messages

    return run


def test_a_command_that_needs_no_model_looks_at_no_model_folder(
    share, command, tmp_path, monkeypatch
):
    share.answers.set()
    listed = []
    monkeypatch.setattr(ModelStore, "models", lambda store: listed.append(store) or [])
    (tmp_path / "a.txt").write_text("Words.")
    command("read", tmp_path / "a.txt")
    command("chats", "list")
    command("chats", "backup", "--output", tmp_path / "all.zip")
    assert (share.asked, listed) == (0, [])


def test_a_command_with_a_model_of_its_own_does_not_ask_the_share(
    share, command, folders, tiny_model, tmp_path
):
    share.answers.set()
    command(*ASK, "--model", tiny_model)
    command("models", "add", tiny_model)
    command(*ASK, "--model", "tiny")
    command("models", "verify", "tiny")
    command("models", "move", tmp_path / "disk")
    command("models", "remove", "tiny")
    assert share.asked == 0


def test_an_own_model_stands_in_for_a_silent_share(
    share, command, folders, tiny_model, monkeypatch
):
    monkeypatch.setattr("hearthside.features.models.inventory.PATIENT_S", 10_000)
    install_model(folders, tiny_model, "own")
    assert "has not answered yet" in command(*ASK)
    assert share.asked == 1


@pytest.mark.parametrize("flags", [(), ("--model", "house")])
def test_a_slow_share_is_waited_for_when_it_has_the_only_model(share, command, monkeypatch, flags):
    monkeypatch.setattr("hearthside.features.models.inventory.BRIEF_S", 0)
    said = []
    monkeypatch.setattr(
        "hearthside.cli.console.Console.say",
        lambda console, text: (said.append(text), share.answers.set()),
    )
    command(*ASK, *flags)
    assert said[0].startswith("Waiting for") and "share" in said[0]
