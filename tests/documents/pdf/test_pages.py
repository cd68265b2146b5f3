import pytest
from reportlab.lib.utils import ImageReader

from hearthside.common.errors import DocumentError, PasswordError
from support.sample_documents import pdf, scan

LETTER = ("The tenant shall pay 4,200 euros", "before the first of March.")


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


def test_a_partly_scanned_pdf_goes_through_ocr_or_names_the_page(reader):
    blot = scan()
    blot.paste("black", (200, 200, 700, 900))
    document = reader.read("a.pdf", pdf("Typed page", scan(*LETTER), blot, scan()))
    assert [part.place for part in document.parts] == ["p. 1", "p. 2"]
    assert document.parts[1].text == "\n".join(LETTER)
    assert [each.place for each in document.unread] == ["p. 3"]


def test_a_large_picture_beside_text_is_read_once_and_a_logo_is_not(places):
    def illustrated(canvas):
        canvas.drawString(50, 750, "A page of real text, with pictures below it.")
        canvas.drawImage(ImageReader(scan(*LETTER, size=(700, 240))), 50, 400, 350, 120)
        canvas.drawImage(ImageReader(scan("Logo", size=(200, 140))), 450, 700, 70, 49)

    text = "A page of real text, with pictures below it."
    assert places("a.pdf", pdf(illustrated, illustrated)) == {
        "p. 1": text,
        "p. 1, picture": "\n".join(LETTER),
        "p. 2": text,
    }


def test_a_scan_that_has_been_through_ocr_is_not_read_again(places):
    def searchable(canvas):
        canvas.drawImage(ImageReader(scan("Only in the picture")), 0, 0, 600, 800)
        text = canvas.beginText(50, 700)
        text.setTextRenderMode(3)
        text.textLines([*LETTER] * 4)
        canvas.drawText(text)

    assert places("a.pdf", pdf(searchable)) == {"p. 1": "\n".join([*LETTER] * 4)}


def test_text_that_is_drawn_twice_to_look_bold_is_read_once(places):
    def overprinted(canvas):
        canvas.drawString(50, 700, "Total due 1,250.00")
        for line in range(8):
            canvas.drawString(50, 600 - 14 * line, f"Line {line}")
        canvas.drawString(50.3, 700, "Total due 1,250.00")

    assert places("a.pdf", pdf(overprinted))["p. 1"].startswith("Total due 1,250.00\nLine 0\n")


def test_a_watermark_and_a_stamp_in_the_margin_come_after_the_text(places):
    def stamped(canvas):
        canvas.drawString(150, 400, LETTER[0])
        canvas.drawString(150, 386, LETTER[1])
        canvas.rotate(45)
        canvas.drawString(400, 130, "DRAFT")
        canvas.rotate(45)
        canvas.drawString(380, -30, "Received 2 May")

    lines = places("a.pdf", pdf(stamped))["p. 1"].split("\n")
    assert (lines[:2], set(lines[2:])) == (list(LETTER), {"DRAFT", "Received 2 May"})


def test_a_pdf_past_the_page_limit_is_refused(reader):
    assert len(reader.read("a.pdf", pdf(*["Page"] * 2000)).parts) == 2000
    with pytest.raises(DocumentError, match="2,001 pages"):
        reader.read("a.pdf", pdf(*["Page"] * 2001))
