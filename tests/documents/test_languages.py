"""The readers' messages and places in the window's language, through the real child."""

import docx
import pytest

from hearthside.common import i18n
from hearthside.common.errors import DocumentError
from hearthside.common.i18n import Language
from hearthside.documents.document import SCANNED, shown_note
from hearthside.documents.reader import DocumentReader
from hearthside.domain.locations import MARGINS, Lines, Page, Region
from hearthside.model_library.catalog import load_catalog
from hearthside.model_library.summaries import shown_summary
from hearthside.storage.format4_locations import location_from_label
from support.sample_documents import package, pdf, saved, scan

BRACKETED = Language(lambda text, remark, count: f"⟦{text}⟧", ".", ",", code="de")


@pytest.fixture
def bracketed(monkeypatch):
    """Gives the whole process a language that puts every text in brackets."""
    monkeypatch.setattr(i18n, "_language", BRACKETED)


def read(name, data, **options):
    with DocumentReader() as reader:
        return reader.read(name, data, **options)


@pytest.mark.parametrize(
    ("name", "data", "happened", "remedy"),
    [
        (
            "a.docx",
            b"PK\3\4" + bytes(range(256)),
            "⟦a.docx is damaged or cut short.⟧",
            "⟦Get a fresh copy",
        ),
        # Its advice is a constant, made when the child imports it.
        (
            "a.pst",
            b"!BDN" + bytes(range(256)),
            "⟦a.pst is a whole Outlook mailbox",
            "⟦In Outlook, drag",
        ),
    ],
    ids=["damaged", "unsupported"],
)
def test_a_refusal_is_in_the_windows_language(bracketed, name, data, happened, remedy):
    with pytest.raises(DocumentError) as refused:
        read(name, data)
    assert refused.value.happened.startswith(happened) and refused.value.remedy.startswith(remedy)


@pytest.mark.parametrize("is_paced", [False, True])
def test_what_was_not_read_is_translated_and_the_text_is_not(bracketed, is_paced):
    lost = "The gate is \ufffd.\n".encode("utf-8-sig") * 1200
    files = package({"a.txt": "The door is red.", "b.txt": lost, "c.txt": "The wall is white."})
    document = read("all.zip", files, is_paced=is_paced)
    (unread,) = document.unread
    assert unread.place == "b.txt, ⟦line 1⟧"
    assert unread.reason.startswith("⟦Characters") and "(1.200 in all)" in unread.reason
    assert document.parts[-1].text == "The wall is white."
    assert not any("⟦" in part.text for part in document.parts)


def test_a_document_is_stored_alike_in_every_language(client, chat, monkeypatch):
    letter = docx.Document()
    letter.add_paragraph("The gate is green.")
    letter.sections[0].header.add_paragraph("Draft")
    files = ("a.docx", saved(letter)), ("b.pdf", pdf("The wall is white."))
    with monkeypatch.context() as patch:
        patch.setattr(i18n, "_language", BRACKETED)
        attached = client.attach(chat, *files)
        shown = [each.text.document.parts[-1].place for each in client.app.documents.open(attached)]
    assert shown == ["⟦header and footer⟧", "⟦p. 1⟧"]
    stored = [each.text.document.parts for each in client.app.documents.open(attached)]
    assert [parts[-1].place for parts in stored] == ["header and footer", "p. 1"]
    assert stored[0] == read(*files[0]).parts


def test_a_scan_is_known_as_one_in_every_language(bracketed):
    assert SCANNED in read("a.pdf", pdf(scan("Invoice 4821 is due in thirty days"))).notes
    assert shown_note(SCANNED.text) == f"⟦{SCANNED.text}⟧"


def test_the_labels_of_an_old_store_are_understood_in_every_language(bracketed):
    labels = ("p. 4", "lines 2–9", "header and footer")
    assert list(map(location_from_label, labels)) == [Page(4), Lines(2, 9), MARGINS]


def test_a_sheets_own_name_is_kept_in_a_translated_place(bracketed):
    assert Region("Q1, {net}, chart 2").label == "⟦Q1, {net}, chart 2⟧"
    assert Region("Budget").label == "Budget"


def test_every_description_in_the_catalog_can_be_translated(bracketed):
    summaries = [model.summary for model in load_catalog().models]
    assert list(map(shown_summary, summaries)) == [f"⟦{each}⟧" for each in summaries]
