import random

import numpy as np
import pytest
from PIL import Image

from hearthside.common.errors import DocumentError, PasswordError
from hearthside.documents.readers.ocr import _is_legible
from hearthside.documents.readers.reading_order import Line, in_reading_order
from support.sample_documents import pdf, saved, scan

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


@pytest.mark.parametrize("angle", [90, 180, 270, 4])
def test_a_turned_scan_is_read_upright(places, angle):
    turned = scan(*LETTER, size=(700, 300)).rotate(angle, expand=True, fillcolor="white")
    assert places("scan.png", saved(turned, format="PNG")) == {"p. 1": "\n".join(LETTER)}


def test_a_line_on_a_curved_page_is_read(places):
    sentence = "Payment falls due within thirty days of the date of this invoice"
    flat = np.asarray(scan("", sentence, size=(1050, 300)))
    sag = np.rint(26 * np.linspace(-1, 1, 1050) ** 2).astype(int)
    bent = flat[(np.arange(300)[:, None] + sag) % 300, np.arange(1050)]
    assert places("photo.png", saved(Image.fromarray(bent), format="PNG")) == {"p. 1": sentence}


def test_every_page_of_a_fax_is_read(places):
    first, second = (scan(f"Fax page {word}", size=(500, 200)) for word in ("one", "two"))
    fax = saved(first, format="TIFF", save_all=True, append_images=[second])
    assert places("fax.tif", fax) == {"p. 1": "Fax page one", "p. 2": "Fax page two"}


def test_a_photo_with_no_text_is_refused_with_the_reason(reader):
    with pytest.raises(DocumentError, match=r"No text was found.*could be made out"):
        reader.read("photo.jpg", saved(noise((300, 300)), format="JPEG"))


def test_a_line_of_which_only_the_digits_came_through_is_not_trusted():
    assert not _is_legible(Line("245 12", 0.97, 0, 0, width=800, height=30))
    assert _is_legible(Line("245 12", 0.97, 0, 0, width=110, height=30))


def test_columns_of_prose_are_read_downwards_and_a_table_across():
    def row(y, *texts):
        return [Line(text, 1, 200 + 400 * x, y, 12 * len(text), 20) for x, text in enumerate(texts)]

    prose = [[f"{side} column, the line number {n}" for side in ("West", "East")] for n in range(3)]
    lines = [line for y, texts in enumerate(prose) for line in row(30 * y, *texts)]
    lines += [Line("A heading that runs across both columns", 1, 400, 100, 500, 20)]
    lines += [line for y in range(3) for line in row(130 + 30 * y, f"Item {y}", f"{y}.50")]
    random.Random(1).shuffle(lines)
    assert in_reading_order(lines).split("\n") == [
        *(texts[side] for side in (0, 1) for texts in prose),
        "A heading that runs across both columns",
        *(f"Item {y} {y}.50" for y in range(3)),
    ]


def test_a_pdf_past_the_page_limit_is_refused(reader):
    assert len(reader.read("a.pdf", pdf(*["Page"] * 2000)).parts) == 2000
    with pytest.raises(DocumentError, match="2,001 pages"):
        reader.read("a.pdf", pdf(*["Page"] * 2001))
