"""Erasing from a store that is too large to vacuum, while another connection goes on writing."""

import random
import re
import threading
from contextlib import closing
from dataclasses import replace

import pytest

from hearthside.domain.messages import Chat, Message
from hearthside.storage import chats
from hearthside.storage.database import Database
from hearthside.storage.search import search_chats
from hearthside.storage.upkeep import erasing, scrubbing
from support.driving import bytes_on_disk

COUNT = 900


def save(database, message):
    columns = chats.chat_columns(Chat(message.text[:20], leaf_id=message.id))
    chats.save_changes(database, message.chat_id, chats.Change(columns, {message.id: message}))


def churn(database, chance):
    """Grows replies in no order, so that rows move between pages. Every third is a secret."""
    messages = [Message(f"chat{number}", None, "assistant", "") for number in range(COUNT)]
    for _ in range(5):
        with database.transaction():
            for number in chance.sample(range(COUNT), COUNT):
                word = "qzxsecret" if number % 3 == 0 else "ordinary"
                more = f"{word}{chance.randrange(999)} " * chance.randrange(1, 20)
                messages[number] = replace(messages[number], text=messages[number].text + more)
                save(database, messages[number])
    with database.transaction():
        for message in messages[::3]:
            chats.set_deleted(database, message.chat_id, True)
    return [message for number, message in enumerate(messages) if number % 3]


def erase(path):
    with closing(Database(path)) as database:
        list(erasing.remove_rows(database, erasing.Selection()))
        erasing.remove_traces(database)


@pytest.fixture(autouse=True)
def every_store_is_large(monkeypatch):
    monkeypatch.setattr(scrubbing, "_LARGEST_VACUUMED", 0)
    monkeypatch.setattr(scrubbing, "_INDEX_PAGES_AT_ONCE", 1)


@pytest.mark.parametrize("seed", range(3))
def test_secure_delete_alone_leaves_text_in_the_pages(tmp_path, monkeypatch, seed):
    """This is why the pages are scrubbed, and shows that the next test can fail."""
    monkeypatch.setattr(scrubbing, "_zero_gaps", lambda database: None)
    with closing(Database(tmp_path / "store.sqlite")) as database:
        churn(database, random.Random(seed))
        erase(database.path)
    assert database.path.read_bytes().count(b"qzx")


@pytest.mark.parametrize("seed", range(3))
def test_nothing_is_left_and_nothing_else_is_harmed(tmp_path, seed):
    chance, path = random.Random(seed), tmp_path / "store.sqlite"
    with closing(Database(path)) as database:
        kept = churn(database, chance)
        eraser = threading.Thread(target=erase, args=[path])
        eraser.start()
        while eraser.is_alive():
            at = chance.randrange(len(kept))
            kept[at] = replace(kept[at], text=kept[at].text + "more ")
            save(database, kept[at])
            eraser.join(0.03)
        # A page that this connection had cached must not bring its old bytes back.
        with database.transaction():
            for message in kept:
                save(database, replace(message, model="x"))
                save(database, message)
        assert database.rows("PRAGMA integrity_check")[0][0] == "ok"
        assert [chats.load_chat(database, each.chat_id)[1][0] for each in kept] == kept
        assert len(search_chats(database, "ordinary")) == len(kept)
    assert not re.search(b"qzx|secret", bytes_on_disk(tmp_path))
