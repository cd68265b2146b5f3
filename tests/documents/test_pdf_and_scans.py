import random

import pytest
from PIL import Image

from hearthside.common.errors import DocumentError, PasswordError
from support.sample_documents import pdf, scan

LETTER = ("The tenant shall pay 4,200 euros", "before the first of March.")


def noise(size):
    return Image.frombytes("L", size, random.Random(1).randbytes(size[0] * size[1]))


def test_text_keeps_its_page_and_a_blank_page_is_no_fault(reader):
    document = reader.read("a.pdf", pdf("First page", "", "Third page"))
    assert [(part.place, part.text) for part in document.parts] == [
        ("p. 1", "First page"),
        ("p. 3", "Third page"),
    ]
    assert (document.words, document.unread) == (4, ())


def test_a_password_is_asked_for_and_checked(reader, places):
    locked = pdf("Secret terms", encrypt="sesame")
    for attempt, words in ((None, "needs a password"), ("guess", "not the password")):
        with pytest.raises(PasswordError, match=words):
            reader.read("a.pdf", locked, attempt)
    assert places("a.pdf", locked, "sesame") == {"p. 1": "Secret terms"}
    assert places("b.pdf", pdf("Open"), "sesame") == {"p. 1": "Open"}


def test_what_is_typed_into_a_form_is_read(places):
    def form(canvas):
        canvas.drawString(50, 700, "Amount claimed:")
        canvas.acroForm.textfield(name="amount", value="318.40", x=200, y=690)
        for x, name in enumerate(("Paid", "Unpaid")):
            canvas.acroForm.checkbox(name=name, checked=x == 1, x=50 * x, y=600)
        canvas.textAnnotation("Query this.", Rect=(10, 10, 30, 30))

    read = places("a.pdf", pdf(form))
    assert "318.40" in read["p. 1"]
    assert set(read["p. 1, boxes and comments"].split("\n")) == {
        "☐ Paid",
        "☒ Unpaid",
        "[comment] Query this.",
    }


def test_a_footnote_mark_does_not_become_a_digit(places):
    def total(canvas):
        text = canvas.beginText(50, 700)
        text.textOut("Total 500")
        text.setFont("Helvetica", 8)
        text.setRise(4)
        text.textOut("1")
        canvas.drawText(text)

    assert places("a.pdf", pdf(total)) == {"p. 1": "Total 500^1"}


def test_a_table_stored_column_by_column_is_read_row_by_row(places):
    def table(canvas):
        columns = (["Paper", "Toner", "Desks"], ["4", "1", "12"], ["12.50", "89.00", "2,400"])
        for x, cells in zip((50, 200, 300), columns, strict=True):
            for row, cell in enumerate(cells):
                canvas.drawString(x, 700 - 20 * row, cell)

    assert places("a.pdf", pdf(table))["p. 1"] == "Paper 4 12.50\nToner 1 89.00\nDesks 12 2,400"


def test_a_partly_scanned_pdf_goes_through_ocr_or_names_the_page(reader):
    def illustrated(canvas):
        canvas.drawString(50, 750, "A page of real text, with a picture below it.")
        canvas.drawInlineImage(noise((40, 40)), 50, 50, 400, 300)

    blot = scan()
    blot.paste("black", (200, 200, 700, 900))
    document = reader.read("a.pdf", pdf("Typed page", scan(*LETTER), blot, illustrated, scan()))
    assert [part.place for part in document.parts] == ["p. 1", "p. 2", "p. 4"]
    assert document.parts[1].text == "\n".join(LETTER)
    assert [each.place for each in document.unread] == ["p. 3", "p. 4"]


def test_a_pdf_past_the_page_limit_is_refused(reader):
    assert len(reader.read("a.pdf", pdf(*["Page"] * 2000)).parts) == 2000
    with pytest.raises(DocumentError, match="2,001 pages"):
        reader.read("a.pdf", pdf(*["Page"] * 2001))
