"""Indexing by meaning, with the real embedding model."""

import sqlite3
from contextlib import closing

import numpy as np
import pytest

from hearthside.documents.analysis.meaning import MeaningIndex
from support.analysis import text_of
from support.driving import Client
from support.office_texts import CONTRACT, FILES, WAY_OUT
from support.prose import report

pytestmark = pytest.mark.usefixtures("helpers")


def stored_vectors(folders):
    with closing(sqlite3.connect(folders.store)) as connection:
        return connection.execute("SELECT count(*) FROM vectors").fetchone()[0]


def test_a_file_is_indexed_once_and_its_vectors_go_with_its_last_chat(folders, script, tiny_model):
    client = Client(folders, script.load, tiny_model)
    with client.app as app:
        client.attach_indexed(first := app.chats.new(), FILES["contract"])
    again = Client(folders, script.load, tiny_model)
    with again.app as app:
        second = app.chats.new()
        documents = app.documents.open(again.attach(second, FILES["contract"]))
        finder = app.indexer.finder(documents)
        best = finder.find("can we get out early?")[0]
        assert finder.is_built and WAY_OUT in documents[0].text.wording(best.passage)
        for chat, left in ((first, 1), (second, 0)):
            app.chats.set_hidden(chat.id, True)
            app.chats.erase(chat.id).result()
            assert stored_vectors(folders) == left


def test_a_private_chat_leaves_no_vectors(client, folders):
    [document] = client.attach_indexed(client.app.chats.new("", True), FILES["contract"])
    assert client.app.indexer.finished(document) and not stored_vectors(folders)


def test_background_work_waits_for_a_reply_and_then_goes_on(client, chat):
    indexer, attachments = client.app.indexer, client.attach(chat, ("a.txt", report(600)))
    documents = client.app.documents.open(attachments)
    indexer.pause()
    indexer.start(attachments)
    client.ask(client.app.chats.new(), "Hello")
    assert not indexer.finder(documents).is_built
    indexer.resume()
    client.wait_until(lambda: indexer.finished(documents[0]))


def test_what_is_not_indexed_yet_is_found_by_its_words(client, chat):
    documents = client.app.documents.open(
        client.attach(chat, ("a.txt", f"{report(1200)}\n\n{CONTRACT}"))
    )
    stops = iter([False, True])
    client.app.indexer.build(documents, lambda: next(stops))
    finder = client.app.indexer.finder(documents)
    best = finder.find("Who has the alarm codes?")[0]
    assert not finder.is_built and "alarm" in documents[0].text.wording(best.passage)


def test_stored_vectors_point_where_the_fresh_ones_did(encoders):
    fresh, loaded = (MeaningIndex(text_of(CONTRACT), "model") for _ in range(2))
    fresh.build(encoders.embedder(), lambda: False)
    loaded.unpack(fresh.packed())
    assert np.min(np.sum(fresh.vectors * loaded.vectors, axis=1)) > 0.999
    assert fresh.digest == loaded.digest != MeaningIndex(text_of(CONTRACT), "other").digest
