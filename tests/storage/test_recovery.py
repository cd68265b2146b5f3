"""A store that is damaged, removed or replaced, and its backups."""

import os
import shutil
import sqlite3
import time
from contextlib import closing
from dataclasses import replace

import pytest
import time_machine

from hearthside.common.errors import TooLargeError, UserError
from hearthside.config.folders import Folders
from hearthside.storage.upkeep import backups
from storage.visits import backups_in, erase, say, texts, titles, zero_root_page
from support.driving import bytes_on_disk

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
    [newest] = backups_in(folders)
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
    zero_root_page(folders.store, "messages")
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


def back_up_at_once(monkeypatch):
    for wait in ("_FIRST_AFTER_S", "_EVERY_S"):
        monkeypatch.setattr(f"hearthside.storage.upkeep.schedule.{wait}", 0)


def test_the_last_three_days_are_kept(visit, folders, monkeypatch):
    back_up_at_once(monkeypatch)
    for day in range(1, 6):
        with time_machine.travel(f"2030-01-0{day} 12:00"), visit() as app:
            say(app, f"Day {day}")
            say(app, "And again")
    assert [file.stem[-2:] for file in backups_in(folders)] == ["03", "04", "05"]


def test_the_backup_that_was_made_last_is_restored_whatever_the_clock_said(visit, folders):
    with time_machine.travel(time.time() + 365 * 86400), visit() as app:
        chat = say(app, "First")
    with visit() as app:
        app.client.ask(app.chats.open(chat.id), "Second")
        app.chats.rename(chat.id, "Renamed")
    folders.store.write_bytes(b"garbage" * 999)
    with visit() as app:
        assert titles(app) == ["Renamed"] and texts(app, chat)[2] == "Second"


def test_backups_that_are_named_by_a_wrong_date_alone_lose_nothing(visit, folders):
    with time_machine.travel(time.time() + 365 * 86400), visit() as app:
        chat = say(app, "First")
    with visit() as app:
        app.client.ask(app.chats.open(chat.id), "Second")
    for backup in backups_in(folders):
        backup.rename(backup.with_name(backup.name.rpartition("_")[2]))
    folders.store.unlink()
    with visit() as app:
        assert texts(app, chat)[2] == "Second"


@pytest.mark.parametrize("damage", ["a page of an index", "its end"])
def test_chats_since_the_backup_are_saved_from_the_damaged_file(visit, folders, tmp_path, damage):
    with visit() as app:
        say(app, "Backed up")
    shutil.copytree(folders.home / "backups", tmp_path / "backups")
    with visit() as app:
        later = say(app, "Later")
        app.change_settings(instructions="Padding " * 20_000)
    shutil.rmtree(folders.home / "backups")
    shutil.copytree(tmp_path / "backups", folders.home / "backups")
    if damage == "its end":
        os.truncate(folders.store, folders.store.stat().st_size - 8192)
    else:
        zero_root_page(folders.store, "chats_by_date")
    with visit() as app:
        assert app.recovery and titles(app) == ["Later", "Backed up"]
        assert texts(app, later) == ["Later", "OK."]


MISHAPS = {
    "removed": lambda store, other: store.unlink(),
    "removed with its log": lambda store, other: [
        file.unlink() for file in store.parent.glob(f"{store.name}*")
    ],
    "removed with its folder": lambda store, other: shutil.rmtree(store.parent),
    "emptied": lambda store, other: os.truncate(store, 0),
    "replaced": lambda store, other: other.replace(store),
    "written over": lambda store, other: shutil.copyfile(other, store),
}


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let go of an open file")
@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_store_that_is_lost_while_open_is_put_back(visit, folders, tmp_path, mishap):
    with visit(elsewhere := Folders(tmp_path / "elsewhere")) as app:
        say(app, "From elsewhere")
    with visit() as app:
        old = say(app, "Backed up")
    with visit() as app:
        recent = say(app, "Since the backup")
        app.save_now().result()
        MISHAPS[mishap](folders.store, elsewhere.store)
        app.client.ask(recent, "Afterwards")
    for lose_it_again in (lambda: None, folders.store.unlink):
        lose_it_again()
        with visit() as app:
            assert texts(app, old) == ["Backed up", "OK."]
            assert texts(app, recent) == ["Since the backup", "OK.", "Afterwards", "OK."]
            assert mishap != "replaced" or "From elsewhere" in titles(app)


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let go of an open file")
@pytest.mark.parametrize("has_backup", [True, False])
def test_two_runs_meet_again_after_the_store_is_removed(visit, folders, has_backup):
    with visit() as app:
        if has_backup:
            say(app, "Backed up")
    with visit() as window:
        say(window, "In the window")
        window.save_now().result()
        folders.store.unlink()
        with visit() as command:
            say(command, "In a command")
        assert set(titles(window)) >= {"In the window", "In a command"}


@pytest.mark.parametrize("then", ["writes", "erases"])
def test_a_store_with_fewer_chats_does_not_replace_the_backup(visit, folders, tmp_path, then):
    with visit(elsewhere := Folders(tmp_path / "elsewhere")) as app:
        other = say(app, "From elsewhere")
    with visit() as app:
        say(app, "Backed up")
    elsewhere.store.replace(folders.store)
    with visit() as app:
        say(app, "New") if then == "writes" else erase(app, other)
    folders.store.unlink()
    with visit() as app:
        assert "Backed up" in titles(app)


def test_a_message_that_was_taken_back_is_not_missed(visit):
    with visit() as app:
        chat = say(app, "Hello")
        job = app.client.send(chat, "Too long " * 5000)
        app.maintain_store(backups.rotate)
        assert isinstance(app.client.end_of(job).error, TooLargeError)
        assert app.maintain_store(backups.rotate) == 0
        assert texts(app, chat) == ["Hello", "OK."]


def test_what_changed_since_the_backup_is_taken_from_the_damaged_file(visit, folders, tmp_path):
    with visit() as app:
        undone, renamed, erased = say(app, "Undone"), say(app, "Old name"), say(app, "Erased")
        reply = renamed.path()[-1]
        app.chats.change(renamed, [replace(reply, text="O", finish="interrupted")])
        app.chats.set_hidden(undone.id, True)
    shutil.copytree(folders.home / "backups", tmp_path / "backups")
    with visit() as app:
        app.chats.set_hidden(undone.id, False)
        app.chats.change(renamed, [reply], title="New name")
        erase(app, erased)
    shutil.rmtree(folders.home / "backups")
    shutil.copytree(tmp_path / "backups", folders.home / "backups")
    zero_root_page(folders.store, "speeds")
    with visit() as app:
        assert app.recovery and titles(app) == ["New name", "Undone"]
        assert texts(app, renamed) == ["Old name", "OK."]


@pytest.mark.parametrize("which", ["= 10", "> 10"], ids=["its structure", "its words"])
def test_damage_in_the_search_index_costs_nothing(visit, folders, which):
    with visit() as app:
        kept, secret = say(app, "Kept"), say(app, "Zeppelin")
    with closing(sqlite3.connect(folders.store)) as connection, connection:
        connection.execute(
            f"UPDATE messages_search_data SET block = x'ffffffff7f7f' WHERE id {which}"
        )
    with visit() as app:
        app.client.ask(app.chats.open(kept.id), "Giraffe")
        erase(app, secret)
        assert [chat.title for chat in app.chats.listing("giraffe").result()] == ["Kept"]
    assert b"eppelin" not in bytes_on_disk(folders.home)
    assert int(backups_in(folders)[0].name[:6]) < 10


def test_a_chat_whose_reply_has_no_words_is_missed_too(visit, folders, tmp_path):
    with visit() as app:
        say(app, "First")
    shutil.copy(folders.store, tmp_path / "older.sqlite")
    with visit() as app:
        chat = say(app, "Unanswered")
        app.chats.change(chat, [replace(chat.path()[-1], text="", finish="cancelled")])
    shutil.copy(tmp_path / "older.sqlite", folders.store)
    with visit() as app:
        app.chats.check_against_backup().result()
        assert titles(app) == ["Unanswered", "First"]


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let go of an open file")
def test_putting_the_store_back_keeps_a_commands_later_turn(visit, folders):
    with visit() as window:
        chat = say(window, "From the window")
        window.save_now().result()
        with visit() as command:
            command.client.ask(command.chats.open(chat.id), "From a command")
        folders.store.unlink()
        titles(window)
        assert texts(window, chat)[2] == "From a command"
