"""Erased chats leave nothing behind, stay erased, and are not erased early."""

import os
import threading
import time

import pytest
import time_machine

from hearthside.attachments.input_files import InputFile
from hearthside.storage.database import Database
from storage.visits import backups_in, erase, say, texts, titles, zero_root_page
from support.driving import bytes_on_disk
from support.prose import as_pdf, faithful
from support.sample_documents import pdf


def test_deleting_reaches_backups_caches_and_a_damaged_copy(visit, folders, script):
    script.respond = faithful
    with visit() as app:
        secret = say(app, "Zeppelin")
        app.client.attach(secret, ("a.pdf", as_pdf("The Zeppelin is sold.", pageCompression=0)))
        app.client.ask(secret, "")
        say(app, "Other")
    [backup] = backups_in(folders)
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


DAY_S = 86_400


def test_a_run_that_still_holds_an_erased_chat_cannot_store_it_again(visit, folders, script):
    script.respond = lambda prompt: "About the Zeppelin."
    with visit() as window:
        chat = say(window, "Zeppelin")
        window.save_now().result()
        with visit() as command:
            erase(command, chat)
        window.client.end_of(window.client.send(chat, "And then?"))
        window.chats.rename(chat.id, "Zeppelin")
        assert titles(window) == [] and window.chats.find(chat.id) is None
    assert b"eppelin" not in bytes_on_disk(folders.home)


def test_saving_and_reading_go_on_during_an_erase(visit, folders, monkeypatch):
    begun, released = threading.Event(), threading.Event()
    copy_to = Database.copy_to

    def slow_copy(database, target):
        begun.set()
        assert released.wait(30), "the store waited for the erase"
        copy_to(database, target)

    with visit() as app:
        app.chats.set_hidden(say(app, "Zeppelin").id, True)
        monkeypatch.setattr(Database, "copy_to", slow_copy)
        erased = app.chats.erase()
        assert begun.wait(30)
        chat = say(app, "Meanwhile")
        app.save_now().result()
        assert texts(app, chat) == ["Meanwhile", "OK."]
        released.set()
        erased.result()


def test_an_erase_that_is_cut_short_is_finished_later(visit, folders, monkeypatch):
    with time_machine.travel(time.time() - DAY_S), visit() as app:
        chat = say(app, "Zeppelin")
    with visit() as app, monkeypatch.context() as patch:
        patch.setattr(Database, "copy_to", lambda database, target: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            erase(app, chat)
    assert b"eppelin" in bytes_on_disk(folders.home)
    with visit() as app:
        app.chats.erase().result()
    assert b"eppelin" not in bytes_on_disk(folders.home)


def test_a_chat_that_was_hidden_under_a_clock_that_ran_ahead_is_still_erased(visit, folders):
    with time_machine.travel(time.time() + 365 * DAY_S), visit() as app:
        app.chats.set_hidden(say(app, "Zeppelin").id, True)
    with visit() as app:
        app.chats.erase(hidden_before=time.time() - 60).result()
    assert b"eppelin" not in bytes_on_disk(folders.home)


def test_only_an_erased_chats_passwords_are_forgotten(visit, tmp_path):
    (file := tmp_path / "locked.pdf").write_bytes(pdf("The rent is due.", encrypt="secret"))
    with visit() as app:
        chats = [app.chats.new(), app.chats.new()]
        for chat in chats:
            imports = app.client.session(chat).imports
            imports.add([InputFile("locked.pdf", file, password="secret")])
            app.client.wait_until(lambda imports=imports: not imports.is_active)

        def passwords():
            return [app.documents.original(c.chat.draft.attachments[0].id)[1] for c in chats]

        app.chats.set_hidden(chats[0].id, True)
        app.sessions.forget(chats[0].id)
        assert passwords() == ["secret", "secret"], "the deletion can still be undone"
        app.chats.erase().result()
        assert passwords() == [None, "secret"]


def test_a_leap_of_the_clock_erases_nothing_at_once(visit, policy):
    policy("keep_chats_days = 30")
    with visit() as app:
        say(app, "Today")
    for ahead_s in (365 * DAY_S, 365 * DAY_S + 7200, 0, 900 * DAY_S):
        with time_machine.travel(time.time() + ahead_s), visit() as app:
            app.chats.expire().result()
            assert titles(app) == ["Today"]


@pytest.mark.parametrize("days_between", [0.5, 3, 40])
def test_chats_still_expire_however_seldom_it_is_opened(visit, policy, days_between):
    policy("keep_chats_days = 2")
    with visit() as app:
        say(app, "Old")
    start, kept = time.time(), []
    for number in range(1, 6):
        with time_machine.travel(start + number * days_between * DAY_S - 60), visit() as app:
            kept.append(bool(titles(app)))
    # On time if it is in daily use, and otherwise one start late.
    assert kept.index(False) == (4 if days_between < 1 else 1)


def test_a_clock_that_is_set_back_does_not_age_a_chat(visit, policy):
    policy("keep_chats_days = 30")
    with visit() as app:
        chat = say(app, "Today")
        with time_machine.travel(time.time() - 365 * DAY_S):
            app.client.ask(chat, "More")
    with visit() as app:
        assert titles(app) == ["Today"]


def test_an_erase_that_meets_damage_is_done_on_the_restored_store(visit, folders, monkeypatch):
    monkeypatch.setattr("hearthside.storage.upkeep.recovery.ALWAYS_CHECKED_BYTES", 0)
    with visit() as app:
        say(app, "Kept")
        chat = say(app, "Zeppelin")
    zero_root_page(folders.store, "chats_search_docsize")
    with visit() as app:
        erase(app, chat)
        assert titles(app) == ["Kept"]
    assert b"eppelin" not in bytes_on_disk(folders.home)
