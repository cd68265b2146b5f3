"""The window, while commands change the models or their folder stops answering."""

import io
import os
import threading

import pytest

from hearthside.cli.main import run_command
from hearthside.runtime.loader import load_engine
from support.driving import install_model


def command(*words):
    assert run_command(list(map(str, words)), None, None) == 0


@pytest.fixture
def user(newcomer, folders, tiny_model):
    install_model(folders, tiny_model, "first", "First")
    newcomer.start(load_engine).settings.change(max_tokens=2)
    return newcomer


def test_the_window_follows_a_move(user, tmp_path):
    command("models", "move", tmp_path / "disk")
    user.leave_and_come_back()
    user.wait(lambda: user.models.path.parent == tmp_path / "disk" and user.models.is_ready)
    user.ask("Hello")
    assert user.reply.stats.output_tokens == 2


def test_a_resting_model_wakes_from_where_it_was_moved_to(user, tmp_path):
    user.settings.change_unnoticed(unload_after_s=0.05)
    user.wait(lambda: user.meters.phase == "Resting")
    user.settings.change_unnoticed(unload_after_s=None)
    command("models", "move", tmp_path / "disk")
    user.box.add("A")
    user.wait(lambda: user.meters.phase == "Ready")
    assert not user.sees("is missing")


def test_the_window_follows_a_removal_and_an_addition(user, tiny_model):
    command("models", "remove", "first")
    user.leave_and_come_back()
    user.wait(lambda: user.meters.phase == "No model")
    command("models", "add", tiny_model)
    user.leave_and_come_back()
    user.wait(lambda: user.models.chosen == "tiny" and user.models.is_ready)


def test_the_window_stops_sending_to_a_server_that_a_command_removed(user, office):
    command("models", "connect", office.address)
    user.leave_and_come_back()
    user.click("Models")
    user.models.wait_for_overview()
    user.click("Use")
    user.wait(lambda: "sending to" in user.window_title)
    user.store.save_now()
    command("models", "remove", "office-server")
    user.leave_and_come_back()
    user.wait(lambda: user.models.chosen == "First" and user.window_title == "Hearthside")


class Share:
    """A folder whose files answer only while `answers` is set. It notes the window's own calls."""

    def __init__(self, folder, monkeypatch):
        self.answers, self.calls_by_the_window = threading.Event(), []
        self._folder = str(folder)
        for module, name in ((os, "stat"), (os, "scandir"), (os, "mkdir"), (io, "open")):
            monkeypatch.setattr(module, name, self._slowed(getattr(module, name)))

    def _slowed(self, call):
        def slowed(path, *arguments, **options):
            if str(path).startswith(self._folder):
                if threading.current_thread() is threading.main_thread():
                    self.calls_by_the_window.append((call.__name__, path))
                else:
                    self.answers.wait(200)
            return call(path, *arguments, **options)

        return slowed


@pytest.fixture
def share(newcomer, folders, tiny_model, tmp_path, monkeypatch):
    install_model(folders, tiny_model, "first", "First")
    command("models", "move", tmp_path / "share")
    share = Share(tmp_path / "share", monkeypatch)
    yield share
    share.answers.set()


def test_the_window_opens_while_its_models_folder_is_silent(share, newcomer):
    newcomer.start(ready=False)
    assert share.calls_by_the_window == []
    newcomer.models.wait_for_overview()
    assert newcomer.sees("has not answered yet") and not newcomer.buttons("Download")
    share.answers.set()
    newcomer.wait_until_ready_to_chat()
    assert share.calls_by_the_window == []


def test_the_window_works_and_closes_after_its_models_folder_falls_silent(share, newcomer):
    share.answers.set()
    user = newcomer.start()
    share.answers.clear()
    user.leave_and_come_back()
    user.ask("Still there?", "Yes.")
    user.click("Models")
    assert "First" in user.models.offered()
    user.click("Remove")
    user.close_dialog_with("Remove")
    user.quit()
    assert share.calls_by_the_window == []
