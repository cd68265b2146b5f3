"""Backups, a damaged store, and moving to another computer."""

import os
import sqlite3
import zipfile
from contextlib import closing
from datetime import date

import pytest
from hypothesis import given, settings

from hearthside.app import chat_archive
from hearthside.common.errors import UserError
from hearthside.config.folders import Folders
from hearthside.storage.settings import SavedPrompt
from hearthside.storage.upkeep import backups
from support.driving import Client, bytes_on_disk
from support.fuzzing import damaged
from support.prose import as_pdf, faithful, report


@pytest.fixture
def visit(folders, script, tiny_model):
    """Call it for one run of Hearthside."""

    def start(home=folders):
        client = Client(home, script.load, tiny_model)
        client.app.client = client
        return client.app

    return start


def say(app, text):
    app.client.ask(chat := app.chats.new(), text)
    return chat


def titles(app):
    return [chat.title for chat in app.chats.listing().result()]


DAMAGE = {
    "zeroed": lambda data: bytes(len(data)),
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "zeroed in the middle": lambda data: data[:8192] + bytes(len(data) - 12288) + data[-4096:],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_store_is_kept_aside_and_the_backup_restored(visit, folders, damage):
    with visit() as app:
        say(app, "Kept")
    folders.store.write_bytes(broken := DAMAGE[damage](folders.store.read_bytes()))
    with visit() as app:
        assert titles(app) == ["Kept"] and "backup from" in app.recovery.happened
        [aside] = folders.home.glob("*.damaged-*[0-9]")
        assert aside.read_bytes() == broken and aside.name in app.recovery.remedy
    with visit() as app:
        assert app.recovery is None


def test_a_damaged_backup_gives_way_to_an_older_one_or_to_none(visit, folders):
    with visit() as app:
        say(app, "Older")
    [newest] = backups.existing(folders.store)
    older = newest.rename(newest.with_name("2001-01-01.sqlite"))
    for spoilt, expected in ((newest, ["Older"]), (older, [])):
        for file in (spoilt, folders.store):
            file.write_bytes(b"garbage" * 999)
        with visit() as app:
            assert titles(app) == expected and app.recovery


def test_damage_found_in_a_large_store_is_mended_at_once(visit, folders, monkeypatch):
    monkeypatch.setattr("hearthside.storage.upkeep.recovery.ALWAYS_CHECKED_BYTES", 0)
    with visit() as app:
        chat = say(app, "Kept")
    with closing(sqlite3.connect(folders.store)) as connection:
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'messages'")
    with folders.store.open("rb+") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    with visit() as app:
        app.chats.subscribe((told := []).append)
        assert app.chats.open(chat.id).path() == chat.path()
        assert "backup from" in told[0].explain().happened


def test_a_store_that_is_open_elsewhere_is_not_moved_from_under_it(visit, folders):
    with visit() as app:
        say(app, "Kept")
    with closing(sqlite3.connect(folders.store)) as window:
        window.execute("PRAGMA writable_schema = ON")
        window.execute("UPDATE sqlite_master SET rootpage = 2 WHERE name = 'messages'")
        window.commit()
        with pytest.raises(UserError, match="Close Hearthside"):
            visit()
        assert not list(folders.home.glob("*.damaged-*"))
    with visit() as app:
        assert titles(app) == ["Kept"] and app.recovery


def test_backups_rotate_and_are_made_while_it_runs(visit, folders, monkeypatch):
    monkeypatch.setattr("hearthside.storage.upkeep.schedule._FIRST_AFTER_S", 0)
    for day in range(1, 6):
        today = date(2030, 1, day)
        monkeypatch.setattr(backups, "date", type("Day", (), {"today": lambda d=today: d}))
        with visit() as app:
            say(app, f"Day {day}")
    assert [file.stem[-2:] for file in backups.existing(folders.store)] == ["05", "04", "03"]


def test_deleting_reaches_backups_caches_and_a_damaged_copy(visit, folders, script):
    script.respond = faithful
    with visit() as app:
        secret = say(app, "Zeppelin")
        app.client.attach(secret, ("a.pdf", as_pdf("The Zeppelin is sold.", pageCompression=0)))
        app.client.ask(secret, "")
        say(app, "Other")
    [backup] = backups.existing(folders.store)
    os.link(backup, backup.with_name("2001-01-01.sqlite"))
    folders.store.write_bytes(bytes(100) + folders.store.read_bytes()[100:])
    with visit() as app:
        assert b"Zeppelin" in bytes_on_disk(folders.home / "caches")
        (folders.home / "documents" / "added-after-the-backup.pdf").write_text("Zeppelin")
        app.chats.set_hidden(secret.id, True)
        app.chats.erase(secret.id).result()
        assert b"eppelin" not in bytes_on_disk(folders.home)
    folders.store.write_bytes(b"")
    with visit() as app:
        assert titles(app) == ["Other"]


def test_all_chats_move_to_another_computer_and_replace_nothing(visit, script, tmp_path):
    file, script.respond = tmp_path / "all.zip", faithful
    with visit() as app:
        chat = app.chats.new()
        [document] = app.client.attach(chat, ("a.pdf", as_pdf(report(200))))
        app.client.ask(chat, "")
        for text in ("First wording", "Second wording"):
            edit_of = chat.path()[2].id if chat.path()[2:] else None
            app.client.ask(chat, text, edit_of=edit_of)
        app.chats.set_hidden(say(app, "Zeppelin").id, True)
        app.change_settings(saved_prompts=(SavedPrompt("Mine", "Do it"),))
        assert chat_archive.save_all(app, file) == 1
    with zipfile.ZipFile(file) as archive:
        assert b"eppelin" not in archive.read("hearthside.sqlite")
    with visit(Folders(tmp_path / "new")) as app:
        say(app, "Already here")
        assert chat_archive.restore(app, file).added == 1
        moved = app.chats.open(chat.id)
        assert (moved.chat, moved.path()) == (chat.chat, chat.path())
        assert len(moved.versions(moved.path()[2])) == 2 and app.documents.original(document.id)[0]
        assert app.chats.written_tokens(moved.path()[-1]).result() and app.settings.saved_prompts
        app.client.ask(moved, "Since")
        assert chat_archive.restore(app, file).added == 0
        assert app.chats.open(chat.id).path() == moved.path() and len(titles(app)) == 2


def test_a_damaged_file_of_chats_is_restored_or_refused(visit, tmp_path):
    with visit() as app:
        say(app, "Kept")
        chat_archive.save_all(app, file := tmp_path / "all.zip")
        with zipfile.ZipFile(file) as archive:
            store = archive.read("hearthside.sqlite")

        @settings(max_examples=40)
        @given(damaged(store) | damaged(store, 200))
        def check(content):
            with zipfile.ZipFile(file, "w") as archive:
                archive.writestr("hearthside.sqlite", content)
            try:
                chat_archive.restore(app, file)
            except UserError as refusal:
                assert refusal.remedy
            assert "Kept" in titles(app)

        check()
        file.write_text("Not a zip")
        with pytest.raises(UserError, match="not a file of Hearthside's chats"):
            chat_archive.restore(app, file)
