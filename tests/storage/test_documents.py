"""Documents in the store: their locations, their owners, and their removal."""

import dataclasses
import json
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthside.app import chat_archive
from hearthside.config.folders import Folders
from hearthside.domain import locations
from hearthside.domain.documents import StoredDocument
from hearthside.domain.locations import Location, MailAttachment, Page, Section
from hearthside.storage.format4_locations import location_from_label
from storage.visits import erase
from support.driving import Client, bytes_on_disk
from support.sample_documents import pdf

LEASE = pdf("The Zeppelin is let for five years.", pageCompression=0)
LABELS = {
    "p. 4": Page(4),
    "p. 4, boxes and comments": Page(4, is_annotations=True),
    "slide 2": locations.Slide(2),
    "slide 2, notes": locations.Slide(2, is_notes=True),
    "line 3": locations.Lines(3, 3),
    "lines 1–40": locations.Lines(1, 40),
    "rows 1–50": locations.Rows(1, 50),
    "paragraphs 1–9": locations.Paragraphs(1, 9),
    "Q1! Costs!A2:AF30": locations.Cells("Q1! Costs", 2, 30, "AF"),
    "7.2 Rent": Section("7.2 Rent"),
    "lines 5": Section("lines 5"),
    "message": locations.MailMessage(),
    "header and footer": locations.Region("header and footer"),
    "attachment Bill, May.pdf, p. 1": MailAttachment("Bill, May.pdf", Page(1)),
    "attachment a.eml, attachment b.docx, Rent, due": MailAttachment(
        "a.eml", MailAttachment("b.docx", Section("Rent, due"))
    ),
}


@pytest.mark.parametrize(("label", "location"), LABELS.items())
def test_a_location_has_its_released_label_and_survives_the_store(label, location):
    assert location.label == label
    assert location_from_label(label) == location
    assert Location.from_json(json.loads(json.dumps(location.to_json()))) == location


def test_every_kind_of_location_survives_the_store_with_all_its_fields():
    examples = {int: 7, str: "é", bool: True, int | None: 2, Location | None: Page(3, True)}
    examples |= {float: 1.25, locations.Clarity: "unsure"}
    for kind in locations._KINDS.values():
        location = kind(*(examples[each.type] for each in dataclasses.fields(kind)))
        assert Location.from_json(json.loads(json.dumps(location.to_json()))) == location


@given(st.lists(st.sampled_from([*LABELS, ", ", "0", "–", "attachment ", "é"])).map("".join))
def test_an_old_label_never_changes(label):
    assert location_from_label(label).label == label


def stored(app, folders):
    """Counts the texts in the store and the PDFs beside it."""
    [(texts,)] = app._store.run(lambda store: store.rows("SELECT count(*) FROM documents")).result()
    return texts, len(list(folders.home.glob("documents/*")))


def test_a_document_is_kept_once_and_erased_with_its_last_owner(client, folders):
    app = client.app
    first, second = app.chats.new(), app.chats.new()
    client.attach(first, ("Quagga.pdf", LEASE))
    [kept] = client.attach(second, ("b.pdf", LEASE))
    assert stored(app, folders) == (1, 1)
    # A hidden chat can still be brought back, so it is still an owner.
    app.chats.set_hidden(second.id, True)
    erase(app, first)
    document = app._store.document(kept.id)
    assert (document.name, document.original.read_bytes()) == ("b.pdf", LEASE)
    assert b"Quagga" not in bytes_on_disk(folders.home)
    erase(app, second)
    assert stored(app, folders) == (0, 0) and b"eppelin" not in bytes_on_disk(folders.home)


def test_removing_a_file_from_its_last_draft_removes_its_document(client, chat, folders):
    app = client.app
    first, second = client.attach(chat, ("a.pdf", LEASE), ("b.pdf", LEASE))
    app.chats.detach(chat, first.id)
    assert stored(app, folders) == (1, 1) and app._store.document(first.id) is None
    app.chats.detach(chat, second.id)
    assert stored(app, folders) == (0, 0) and b"eppelin" not in bytes_on_disk(folders.home)


def test_two_pdfs_with_the_same_text_each_keep_their_own_pages(client, chat):
    files = [pdf(lambda page, y=y: page.drawString(50, y, "Paid in full")) for y in (100, 700)]
    attachments = client.attach(chat, ("a.pdf", files[0]), ("b.pdf", files[1]))
    assert [client.app.documents.original(a.id)[0].read_bytes() for a in attachments] == files


def test_a_pdf_that_changed_after_it_was_read_is_not_kept(client, chat, tmp_path):
    app = client.app
    (file := tmp_path / "a.pdf").write_bytes(LEASE)
    client.attach(app.chats.new(private=True), file)
    read = next(event for event in client.seen if getattr(event, "document", None))
    file.write_bytes(pdf("Something else"))
    app.chats.attach(chat, read.attachment, read.document)
    assert app.documents.original(read.attachment.id)[0] is None
    client.attach(chat, ("again.pdf", LEASE))
    assert app.documents.original(read.attachment.id)[0].read_bytes() == LEASE


def test_a_private_chats_document_touches_no_disk(client, folders):
    [attachment] = client.attach(client.app.chats.new(private=True), ("a.pdf", LEASE))
    assert "Zeppelin" in client.app._store.document(attachment.id).parts[0].text
    assert b"eppelin" not in bytes_on_disk(folders.home)


def test_a_late_save_does_not_bring_an_erased_document_back(client, chat, folders):
    app = client.app
    client.attach(chat, ("a.pdf", LEASE))
    [late] = [
        e.document for e in client.seen if isinstance(getattr(e, "document", 0), StoredDocument)
    ]
    erase(app, chat)
    app._store.save(chat.id, documents=[late])
    assert stored(app, folders) == (0, 0) and b"eppelin" not in bytes_on_disk(folders.home)


def test_a_shared_document_is_saved_and_restored_once(client, script, tiny_model, tmp_path):
    attachments = []
    for name in ("a.pdf", "b.pdf"):
        attachments += client.attach(chat := client.app.chats.new(), (name, LEASE))
        client.ask(chat, "For how long is it let?")
    client.attach(hidden := client.app.chats.new(), ("c.pdf", pdf("The Quagga")))
    client.app.chats.set_hidden(hidden.id, True)
    chat_archive.save_all(client.app, file := tmp_path / "all.zip")
    with zipfile.ZipFile(file) as archive:
        assert len(archive.namelist()) == 2 and b"Quagga" not in archive.read("hearthside.sqlite")
    with Client(home := Folders(tmp_path / "new"), script.load, tiny_model).app as app:
        chat_archive.restore(app, file)
        assert stored(app, home) == (1, 1)
        for attachment in attachments:
            document = app._store.document(attachment.id)
            assert (document.name, document.original.read_bytes()) == (attachment.name, LEASE)
