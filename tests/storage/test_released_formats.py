"""A store as each released version wrote it must open, whole, for good. Never edit those files."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

from hearthside.app import chat_archive
from hearthside.chat.export.text import as_json
from hearthside.storage.migrations import MIGRATIONS
from support.driving import Client

FORMATS = Path(__file__).with_name("formats")


def contents(app):
    """All that a user can see of it."""
    found = {"prompts": [vars(prompt) for prompt in app.settings.saved_prompts]}
    for listed in app.chats.listing().result():
        chat = app.chats.open(listed.id)
        files = [each for message in chat.path() for each in message.attachments]
        found[listed.id] = as_json(chat) | {
            "draft": chat.chat.draft.text,
            "versions": [len(chat.versions(message)) for message in chat.path()],
            "tokens": [sum(map(len, app.chats.written_tokens(m).result())) for m in chat.path()],
            "documents": [
                [part.text for part in app.documents.document(f.id).parts] for f in files
            ],
        }
    return found


def is_within(old, new):
    """Later versions may add keys."""
    if isinstance(old, dict):
        return all(key in new and is_within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return old == new


def test_the_current_format_has_its_fixture():
    assert (FORMATS / f"{len(MIGRATIONS)}.sqlite").exists()


@pytest.mark.parametrize("as_saved_file", [False, True])
@pytest.mark.parametrize("store", sorted(FORMATS.glob("*.sqlite")), ids=lambda path: path.stem)
def test_it_opens_whole_and_its_chats_go_on(store, as_saved_file, folders, script, tmp_path):
    folders.create()
    if not as_saved_file:
        shutil.copy(store, folders.store)
    client = Client(folders, script.load, tmp_path)
    with client.app as app:
        if as_saved_file:
            with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
                archive.write(store, "hearthside.sqlite")
            chat_archive.restore(app, tmp_path / "all.zip")
        assert is_within(json.loads(store.with_suffix(".json").read_text("utf-8")), contents(app))
        [found] = app.chats.listing("capital").result()
        assert client.ask(app.chats.open(found.id), "And then?").text == "OK."
