"""Cut and damaged copies of our own samples, under the reader's own caps on time and memory."""

from email.message import EmailMessage

import docx
import openpyxl
import pptx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearthside.common.errors import DocumentError
from support.fuzzing import damaged
from support.sample_documents import edited, epub, open_document, package, pdf, saved, scan

LINE = "The lease ends on 31 March."


def word():
    document = docx.Document()
    document.add_paragraph(LINE)
    document.add_table(1, 2).cell(0, 0).text = "Rent"
    return saved(document)


def transcript():
    document = docx.Document()
    document.add_paragraph(f"\nAna   0:03\n{LINE}")
    return saved(document)


def sheet():
    book = openpyxl.Workbook()
    book.active.append([LINE, 12.5, "=B1*2"])
    return saved(book)


def slides():
    deck = pptx.Presentation()
    deck.slides.add_slide(deck.slide_layouts[0]).shapes.title.text = LINE
    return saved(deck)


def mail():
    message = EmailMessage()
    message["From"], message["Subject"] = "office@example.org", "Lease"
    message.set_content(LINE)
    message.add_attachment(pdf(LINE), "application", "pdf", filename="lease.pdf")
    return bytes(message)


# With the member that holds the text, whose damage the zip's own checksum would otherwise hide.
SAMPLES = {
    "a.pdf": (lambda: pdf(LINE, LINE, pageCompression=0, invariant=1), None),
    "a.docx": (word, "word/document.xml"),
    "a.xlsx": (sheet, "xl/worksheets/sheet1.xml"),
    "a.pptx": (slides, "ppt/slides/slide1.xml"),
    "a.odt": (lambda: open_document("text", f"<text:p>{LINE}</text:p>"), "content.xml"),
    "a.epub": (lambda: epub(f"<p>{LINE}</p>"), "a.xhtml"),
    "a.eml": (mail, None),
    "a.rtf": (lambda: rf"{{\rtf1\ansi {{\b {LINE}}}\par}}".encode(), None),
    "a.html": (lambda: f"<html><table><tr><td colspan=2>{LINE}</table></html>".encode(), None),
    "a.csv": (lambda: f'Item;Cost\n"{LINE}";1,50\n'.encode(), None),
    "a.vtt": (lambda: f"WEBVTT\n\n00:01.000 --> 00:02.000\n<v Ana>{LINE}</v>\n".encode(), None),
    "a.srt": (lambda: f"1\n0:00:01,0 --> 0:00:02,0\nANA: {LINE}\n".encode(), None),
    "teams.docx": (transcript, "word/document.xml"),
    "a.zip": (lambda: package({"a.txt": LINE, "b.zip": package({"b.txt": LINE})}), None),
    "a.png": (lambda: saved(scan("Lease", size=(300, 140)), format="PNG"), None),
}


@pytest.mark.parametrize("name", SAMPLES)
def test_a_damaged_document_is_read_or_refused(reader, name):
    make, member = SAMPLES[name]
    whole = make()
    assert "lease" in " ".join(part.text for part in reader.read(name, whole).parts).lower()

    @settings(max_examples=20)
    @given(st.data())
    def check(data):
        if member and data.draw(st.booleans()):
            content = edited(whole, member, lambda text: data.draw(damaged(text.encode())))
        else:
            content = data.draw(damaged(whole))
        try:
            assert reader.read(name, content).parts
        except DocumentError as refusal:
            assert name in refusal.happened and refusal.remedy

    check()
