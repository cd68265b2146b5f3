"""Saving all chats to one file, and restoring them."""

import hashlib
import random
import shutil
import sqlite3
import tracemalloc
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings

from hearthside.app import chat_archive
from hearthside.common.errors import UserError
from hearthside.config.folders import Folders
from hearthside.domain.documents import StoredDocument
from hearthside.domain.ids import new_id
from hearthside.domain.locations import Page
from hearthside.domain.parts import Part
from hearthside.storage.settings import SavedPrompt
from storage.visits import erase, say, texts, titles
from support.fuzzing import damaged
from support.prose import as_pdf, faithful, report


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


def edit_store_in(file, *statements):
    """Runs SQL on the store inside a saved file."""
    with zipfile.ZipFile(file) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    (store := file.with_name("edited.sqlite")).write_bytes(members["hearthside.sqlite"])
    with closing(sqlite3.connect(store)) as connection, connection:
        for statement in statements:
            connection.execute(statement)
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in (members | {"hearthside.sqlite": store.read_bytes()}).items():
            archive.writestr(name, content)


@pytest.mark.parametrize("in_place", [False, True])
def test_a_chat_that_format_4_stored_again_after_erasing_it_opens(
    visit, folders, tmp_path, in_place
):
    """It had no title, and its first message answered one that was gone."""
    shutil.copy(Path(__file__).with_name("formats") / "4-backup.zip", file := tmp_path / "all.zip")
    edit_store_in(
        file,
        "INSERT INTO chats (id, leaf_id, updated) VALUES ('00000000000c', '00000000000b', 2e9)",
        "INSERT INTO messages (id, chat_id, parent_id, role, created, model, text, reasoning)"
        " VALUES ('00000000000a', '00000000000c', 'gone', 'user', 1, '', 'Going on', ''),"
        " ('00000000000b', '00000000000c', '00000000000a', 'assistant', 1, '', 'Yes.', '')",
    )
    if in_place:
        with zipfile.ZipFile(file) as archive:
            archive.extractall(folders.home)
    with visit() as app:
        assert in_place or chat_archive.restore(app, file).added == 3
        chat = app.chats.open("00000000000c")
        assert titles(app)[0] == "Going on" and texts(app, chat) == ["Going on", "Yes."]
        assert app.client.ask(chat, "And on").text == "OK."


def test_damage_to_one_chat_or_one_pdf_costs_only_that(visit, tmp_path):
    file, content = tmp_path / "all.zip", as_pdf("The rent is due in May.", pageCompression=0)
    with visit() as app:
        broken = say(app, "Broken")
        say(app, "Whole")
        [document] = app.client.attach(chat := app.chats.new(), ("a.pdf", content))
        app.client.ask(chat, "When is it due?")
        chat_archive.save_all(app, file)
    edit_store_in(file, f"UPDATE messages SET stats = '{{' WHERE chat_id = '{broken.id}'")
    file.write_bytes(file.read_bytes().replace(b"%PDF-1.", b"%PDF-9."))
    with visit(Folders(tmp_path / "new")) as app:
        told = chat_archive.describe_restored(chat_archive.restore(app, file))
        assert titles(app) == [chat.chat.title, "Whole"]
        assert "due in May" in app.documents.document(document.id).parts[0].text
        assert "“Broken”" in told and chat.chat.title in told and "Whole" not in told


def test_restoring_holds_one_pdf_at_a_time(visit, folders, tmp_path):
    size, count = 2**20, 16
    with visit() as app:
        chat = say(app, "Many files")
        for number in range(count):
            pdf = random.Random(number).randbytes(size)
            digest = hashlib.sha256(pdf).hexdigest()
            document = StoredDocument(new_id(), "a.pdf", (Part(Page(1), "Text"),), pdf, digest)
            app.chats.change(chat, documents=[document])
        chat_archive.save_all(app, file := tmp_path / "all.zip")
    with visit(home := Folders(tmp_path / "new")) as app:
        tracemalloc.start()
        chat_archive.restore(app, file)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    assert len(list(home.home.glob("documents/*.pdf"))) == count and peak < 5 * size


def test_an_erased_chat_comes_back_from_the_users_own_file(visit, tmp_path):
    with visit() as app:
        chat = say(app, "Erased by mistake")
        chat_archive.save_all(app, file := tmp_path / "all.zip")
        erase(app, chat)
        assert chat_archive.restore(app, file).added == 1
        app.client.ask(app.chats.open(chat.id), "More")
        assert len(texts(app, chat)) == 4
