"""A script or an accent that OCR cannot write is named, and never guessed at."""

import pytest
from PIL import Image, ImageDraw, ImageFont

from hearthside.documents.readers.scans.legibility import UNREADABLE
from hearthside.documents.readers.scans.scan import scan_picture


def scanned(*lines):
    try:
        font = ImageFont.truetype("DejaVuSans.ttf", 24)
    except OSError:
        pytest.skip("No font for these scripts is installed.")
    image = Image.new("RGB", (620, 20 + 40 * len(lines)), "white")
    ImageDraw.Draw(image).multiline_text((15, 12), "\n".join(lines), "black", font, spacing=16)
    scan = scan_picture(image)
    return [word.text for word in sorted(scan.words, key=lambda w: (w.top, w.left))], scan.reasons


@pytest.mark.parametrize(
    "lines",
    [
        ("Số tiền 480 nghìn phải trả trước", "Hóa đơn dịch vụ kế toán"),
        ("Το ενοίκιο των 480 ευρώ", "Απόδειξη λιανικής πώλησης"),
        ("Сумму 480 рублей оплатить", "ТОВАР СУММА Касса"),
        ("חשבונית עבור שירותי חשבונאות", "תודה על שיתוף הפעולה"),
    ],
    ids=["Vietnamese", "Greek", "Russian", "Hebrew"],
)
def test_a_page_in_another_script_is_named_and_its_english_is_kept(lines):
    words, reasons = scanned("Payment is due", *lines)
    assert words[:3] == ["Payment", "is", "due"]
    assert set(words[3:]) - {"480"} == {UNREADABLE}
    assert "alphabet or with accents" in reasons[0]


def test_one_name_with_an_unknown_accent_is_marked_in_its_place():
    words, reasons = scanned(
        "The lease was signed by Mr Nguyễn in May,", "and runs for five years."
    )
    assert " ".join(words[:9]) == f"The lease was signed by Mr {UNREADABLE} in May,"
    assert reasons == ("Some words could not be made out, and are marked [unreadable].",)


@pytest.mark.parametrize("name", ["Ольга Соколова", "Γιώργος Νικολάου", "Phạm Quốc Việt"])
def test_no_word_of_a_name_in_another_script_is_guessed_at(name):
    english = "The lease runs for five years, and was\nsigned by {} in the first week\nby Tom Hill."
    words, reasons = scanned(*english.format(name).split("\n"))
    assert set(words) - set(english.split()) == {UNREADABLE} and "Hill." in words
    assert reasons == ("Some words could not be made out, and are marked [unreadable].",)


def test_european_accents_are_read_without_doubt():
    lines = ("Kwotę należy zapłacić do września", "Größe, déjà réglées, açıklama, întreținere")
    assert scanned(*lines) == (" ".join(lines).split(), ())
