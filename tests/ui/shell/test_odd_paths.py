"""The window, with a home and files whose names are not UTF-8."""

import sys

import pytest
from PySide6.QtCore import QMimeData

from hearthside.config.folders import Folders

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="others refuse such names")

LATIN_1 = b"B\xfcro".decode(errors="surrogateescape")


@pytest.fixture
def folders(tmp_path, monkeypatch):
    monkeypatch.setenv("HEARTHSIDE_HOME", str(tmp_path / LATIN_1))
    return Folders.locate()


def test_the_window_keeps_its_chats_and_shows_its_models(user):
    user.ask("Hello", "Good day.")
    user.start().wait(lambda: user.messages() == ["Hello", "Good day."])
    user.click("Models")
    assert "Scripted" in user.models.offered() and not user.sees_a_fault


def test_a_dropped_file_is_read(user, file):
    path = file(f"{LATIN_1}.txt", "The rent is 900 euros.")
    data = QMimeData()
    data.setData("text/uri-list", f"{path.as_uri()}\r\n".encode())
    user.box.add("How much?")
    user.drop(data=data)
    user.wait(lambda: user.buttons("Remove B\ufffdro.txt"))
    user.wait_until_idle()
    assert not user.sees("Could not read")


def test_a_dropped_folder_is_read_and_stored(user, tmp_path):
    (folder := tmp_path / "letters").mkdir()
    (folder / f"{LATIN_1}.txt").write_text("The rent is 900 euros.")
    (folder / f"{LATIN_1}.pdf").symlink_to("gone")
    user.box.add("How much?")
    user.drop(folder)
    user.wait(lambda: user.sees("B\ufffdro.pdf is a link"))
    user.wait_until_idle()
    user.ask("", "900.")
    user.store.save_now()
    assert [each.name for each in user.chat.history()[0].attachments if each.has_text] == [
        "B\ufffdro.txt"
    ]
