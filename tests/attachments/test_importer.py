"""What the importer makes of a file: its card, and what is stored of it."""

import sys
from email.message import EmailMessage

import pptx
import pytest

from hearthside.domain.locations import Slide
from support.sample_documents import pdf, saved

TOY_READER = """
from hearthside.domain.parts import Part
from hearthside.domain.locations import Slide

def read_deck(file):
    cards = file.data.decode().split("|")[1:]
    file.check_pages(len(cards))
    return (Part(Slide(number), card) for number, card in enumerate(cards, 1))
"""
CHILD_WITH_TOY_FORMAT = """
import sys
from hearthside.documents import child, formats, readers
from hearthside.documents.recognizers import starts_with
from hearthside.documents.source_file import Limits

readers.__path__.append(sys.argv[1])
row = formats.Format("deck", starts_with(b"DECK"), "deck:read_deck", (".deck",), Limits(2**20, 3))
formats.FORMATS = (row, *formats.FORMATS)
child.main()
"""


def mail_with(name, data):
    message = EmailMessage()
    message["From"] = "accounts@example.com"
    message.set_content("See the attachment.")
    message.add_attachment(data, "application", "octet-stream", filename=name)
    return message.as_bytes()


def test_a_new_format_is_one_reader_and_one_row(client, chat, tmp_path, monkeypatch):
    (tmp_path / "deck.py").write_text(TOY_READER)
    child = [sys.executable, "-c", CHILD_WITH_TOY_FORMAT, str(tmp_path)]
    monkeypatch.setattr("hearthside.documents.reader._CHILD", child)
    deck, mail, long, large, broken = client.attach(
        chat,
        ("plan", "DECK|Hire|Move"),
        ("a.eml", mail_with("plan.deck", b"DECK|Hire")),
        ("long.deck", "DECK|a|b|c|d"),
        ("large.deck", "DECK|" + "a" * 2**20),
        ("broken.deck", bytes(999)),
    )
    assert deck.extent == "2 slides"
    assert client.app.documents.document(mail.id).parts[1].place == "attachment plan.deck, slide 1"
    client.app.documents.forget()
    stored = client.app.documents.document(deck.id).parts
    assert [(part.location, part.text) for part in stored] == [
        (Slide(1), "Hire"),
        (Slide(2), "Move"),
    ]
    assert "the limit is 3" in long.unread[0].reason
    assert "the limit is 1 MB" in large.unread[0].reason
    assert "damaged" in broken.unread[0].reason


def one_slide():
    deck = pptx.Presentation()
    deck.slides.add_slide(deck.slide_layouts[0]).shapes.title.text = "Plans"
    return saved(deck)


@pytest.mark.parametrize(
    ("name", "content", "extent", "has_pictures"),
    [
        ("no extension", pdf("One", "Two"), "2 pages", True),
        ("a.pptx", one_slide(), "1 slide", False),
        ("a.eml", mail_with("a.pdf", pdf("One", "Two")), "less than half a page", False),
        ("a.md", "# p. 40\nA heading is not a page.", "less than half a page", False),
    ],
    ids=["pdf", "slides", "attached pdf", "heading"],
)
def test_only_a_documents_own_pages_are_counted_and_drawn(
    client, chat, name, content, extent, has_pictures
):
    [attachment] = client.attach(chat, (name, content))
    viewed = client.app.page_renderer.document(attachment.id).result()
    assert (attachment.extent, viewed.has_pictures) == (extent, has_pictures)
