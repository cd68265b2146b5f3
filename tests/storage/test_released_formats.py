"""A store as each released version wrote it must open, whole, for good. Never edit those files."""

import hashlib
import json
import shutil
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from hearthside.app import chat_archive
from hearthside.attachments.page_renderer import PageRenderer
from hearthside.chat.export.text import as_json
from hearthside.domain.locations import Lines, Page
from hearthside.storage.migrations import MIGRATIONS
from support.driving import Client, bytes_on_disk
from support.editing import LETTER, editor, mended
from support.prose import faithful, text_in
from support.releases import is_within

FORMATS = Path(__file__).with_name("formats")
# Saved by the release that wrote format 4. Its JSON has the `contents`, and the sections of the
# PDF that that release went on to read when it resumed the stopped summary.
BACKUP = FORMATS / "4-backup.zip"


def contents(app):
    """Returns all that a user can see of a store."""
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


def test_a_format_9_backup_opens_whole_with_its_recording(client):
    app = client.app
    chat_archive.restore(app, FORMATS / "9-backup.zip")
    assert is_within(json.loads((FORMATS / "9.json").read_text("utf-8")), contents(app))
    [found] = app.chats.listing("Orangery").result()
    [voicemail] = app.chats.open(found.id).path()[0].attachments
    transcript = app.documents.transcripts.load(voicemail.id)
    assert transcript.parts[0].location.clarity == "corrected"
    assert (
        hashlib.sha256(transcript.original.read_bytes()).hexdigest() == transcript.recording.sha256
    )


@pytest.fixture
def expected():
    return json.loads(BACKUP.with_suffix(".json").read_text("utf-8"))


@pytest.fixture(params=["restored", "upgraded in place"])
def released(request, folders, script, tmp_path):
    """Returns a client whose store holds the released backup's chats."""
    folders.create()
    if request.param == "upgraded in place":
        with zipfile.ZipFile(BACKUP) as archive:
            archive.extractall(folders.home)
    # The keys of the stored notes hold the size of the model's file, and its name.
    (model := tmp_path / "model.gguf").write_bytes(bytes(1000))
    script.context = 8192
    client = Client(folders, script.load, model)
    with client.app as app:
        if request.param == "restored":
            assert chat_archive.restore(app, BACKUP).added == 2
        yield client


def chat_with(client, file_name):
    chats = (client.app.chats.open(each.id) for each in client.app.chats.listing().result())
    return next(chat for chat in chats if chat.path()[0].attachments[0].name == file_name)


def test_a_released_backup_opens_whole_with_its_page_pictures(released, expected):
    app = released.app
    assert is_within(expected["contents"], contents(app))
    [report] = chat_with(released, "report.pdf").path()[0].attachments
    [letter] = chat_with(released, "letter.txt").path()[0].attachments
    parts = app.documents.document(report.id).parts
    assert [part.location for part in parts] == [Page(number) for number in range(1, 7)]
    assert [part.location for part in app.documents.document(letter.id).parts] == [Lines(1, 8)]
    with closing(PageRenderer(app.documents)) as renderer:
        picture = renderer.picture(report.id, 2, 300, [parts[1].text[:40]]).result()
    assert picture.png.startswith(b"\x89PNG") and picture.boxes


def test_a_released_summary_resumes_without_reading_a_section_twice(released, expected, script):
    script.respond = faithful
    chat = chat_with(released, "report.pdf")
    stopped = chat.path()[-1]
    done = released.end_of(released.resume(chat, stopped)).message
    assert (stopped.finish, done.finish, done.id) == ("cancelled", "stop", stopped.id)
    assert done.task.words_read == chat.path()[0].attachments[0].words
    read = [text_in(prompt) for prompt in script.prompts if "most important point" in prompt]
    assert sorted(read) == sorted(expected["sections_left"])


def test_a_released_proofreading_resumes_and_keeps_its_rejected_change(released, script):
    script.respond = editor(mended)
    chat = chat_with(released, "letter.txt")
    done = released.end_of(released.resume(chat, chat.path()[-1])).message
    assert done.text == mended(LETTER).replace("received", "recieved")
    assert "14 chairs" not in "".join(script.prompts)


def test_a_released_document_is_erased_with_its_chat(released, folders):
    app, chat = released.app, chat_with(released, "report.pdf")
    word = max(
        app.documents.document(chat.path()[0].attachments[0].id).parts[0].text.split(), key=len
    )
    assert word.encode() in bytes_on_disk(folders.home)
    app.chats.set_hidden(chat.id, True)
    app.chats.erase(chat.id).result()
    assert word.encode() not in bytes_on_disk(folders.home)
    assert not list((folders.home / "documents").iterdir())


def test_a_released_document_is_saved_again_with_its_pdf(released, tmp_path):
    chat_archive.save_all(released.app, file := tmp_path / "again.zip")
    with zipfile.ZipFile(BACKUP) as old, zipfile.ZipFile(file) as new:
        assert new.read(new.namelist()[1]) == old.read(old.namelist()[1])


def test_a_released_document_becomes_searchable(released):
    app, chat = released.app, chat_with(released, "letter.txt")
    app.chats.index_old_documents().result()
    assert [each.id for each in app.chats.listing("immediatly").result()] == [chat.id]
