import io
import zipfile

import docx
import pptx
import pytest

from hearthside.common.errors import DocumentError
from support.sample_documents import edited, epub, open_document, saved

TRACKED = (
    '<w:p><w:r><w:t xml:space="preserve">Rent is </w:t></w:r>'
    '<w:del w:id="1" w:author="A"><w:r><w:delText>800</w:delText></w:r></w:del>'
    '<w:ins w:id="2" w:author="A"><w:r><w:t>900</w:t></w:r></w:ins></w:p>'
)


def test_word_text_is_placed_by_heading_with_changes_accepted(places):
    lease = docx.Document()
    lease.sections[0].header.paragraphs[0].text = "Confidential"
    lease.add_paragraph("Preamble")
    lease.add_heading("Terms")
    for text in ("Pay", "Repair"):
        lease.add_paragraph(text, style="List Number")
    lease.add_paragraph("Area: 10").add_run("2").font.superscript = True
    table = lease.add_table(3, 3)
    for at, text in enumerate(["Item", "", "Cost", "Desk", "Oak", "400", "", "Ash", "300"]):
        table.cell(*divmod(at, 3)).text = text
    table.cell(0, 0).merge(table.cell(0, 1))
    table.cell(1, 0).merge(table.cell(2, 0))
    data = edited(
        saved(lease), "word/document.xml", lambda x: x.replace("<w:sectPr", TRACKED + "<w:sectPr")
    )
    assert places("lease.docx", data) == {
        "paragraph 1": "Preamble",
        "Terms": "Terms\n1. Pay\n2. Repair\nArea: 10^2\n"
        "Item |  | Cost\nDesk | Oak | 400\n | Ash | 300\nRent is 900",
        "header and footer": "Confidential",
    }


def test_slides_keep_their_numbers_and_notes(places):
    deck = pptx.Presentation()
    for title in ("Plan", "", "Budget"):
        slide = deck.slides.add_slide(deck.slide_layouts[5])
        slide.shapes.title.text = title
    slide.notes_slide.notes_text_frame.text = "Ask for more."
    assert places("deck.pptx", saved(deck)) == {
        "slide 1": "Plan",
        "slide 3": "Budget",
        "slide 3, notes": "Ask for more.",
    }


NOTE = (
    '<text:note text:id="n" text:note-class="footnote"><text:note-citation>1</text:note-citation>'
)
NOTE += "<text:note-body><text:p>Net.</text:p></text:note-body></text:note>"
CELL = '<table:table-cell office:value-type="date" office:date-value="2024-02-01"/>'
ROW = f"<table:table-row>{CELL}</table:table-row>"


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (
            open_document(
                "text", f'<text:h text:outline-level="1">Fee</text:h><text:p>50{NOTE}</text:p>'
            ),
            {"Fee": "Fee\n50 [note 1]", "notes and comments": "[note 1] Net."},
        ),
        (
            open_document(
                "spreadsheet",
                f'<table:table table:name="S">{ROW}</table:table>',
            ),
            {"S!A1:A1": "2024-02-01"},
        ),
        (epub("<h1>One</h1><ol start='3'><li>Third</li></ol>"), {"One": "One\n3. Third"}),
        (
            epub(
                "<p><span hidden=''/>Pay 10<sup>3</sup><b hidden=''>0</b> "
                "<a href='https://pay.example'>here</a></p>"
            ),
            {"paragraph 1": "Pay 10^3 here", "link addresses": "here: https://pay.example"},
        ),
        (rb"{\rtf1\ansi\ansicpg1252 Caf\'e9\par}", {"paragraph 1": "Café"}),
        (
            rb"{\rtf1 Pay {\deleted\b 3\'e90}{\revised 45} on 10\_15, 10{\super 2}\par}",
            {"paragraph 1": "Pay 45 on 10-15, 10^2"},
        ),
    ],
    ids=["odt", "ods", "epub", "epub link", "rtf", "tracked rtf"],
)
def test_open_formats_are_known_by_their_content(places, data, expected):
    assert places("misnamed.txt", data) == expected


def test_a_missing_chapter_is_named_and_a_locked_book_is_refused(reader):
    book = edited(
        epub("<p>One</p>"), "book.opf", lambda x: x.replace("</spine>", "<itemref/></spine>")
    )
    assert [each.place for each in reader.read("a.epub", book).unread] == ["chapter 2"]
    with zipfile.ZipFile(locked := io.BytesIO(book), "a") as archive:
        archive.writestr("META-INF/encryption.xml", '<e><CipherReference URI="a.xhtml"/></e>')
    with pytest.raises(DocumentError, match="locked"):
        reader.read("a.epub", locked.getvalue())
