"""What OCR finds on a page besides lines of clean print."""

from itertools import pairwise
from statistics import median

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from hearthside.documents.readers.layout.content import Word
from hearthside.documents.readers.scans.legibility import trusted
from hearthside.documents.readers.scans.scan import scan_picture
from hearthside.documents.readers.scans.words import Reading

FONT = ImageFont.load_default(24)


def page(size, texts):
    image = Image.new("RGB", size, "white")
    draw = ImageDraw.Draw(image)
    for place, text in texts.items():
        draw.text(place, text, "black", FONT)
    return image, draw


def rows(scan):
    """Puts two words in a row only if each one's middle is well within the other."""
    found = []
    for word in sorted(scan.words, key=lambda word: word.bottom):
        if found and word.bottom - found[-1][0].bottom < (word.bottom - word.top) / 3:
            found[-1].append(word)
        else:
            found.append([word])
    return [" ".join(word.text for word in sorted(row, key=lambda w: w.left)) for row in found]


def test_lone_digits_and_dashes_keep_their_cells_and_rules_are_found():
    table = [
        ("Item", "Qty", "Cost"),
        ("Paper", "1", "12.50"),
        ("Toner", "7", "-"),
        ("Desk", "1", "8"),
    ]
    places = {(30 + 150 * x, 28 + 44 * y): c for y, r in enumerate(table) for x, c in enumerate(r)}
    image, draw = page((500, 220), places)
    for x, y in places:
        draw.rectangle((x - 8, y - 8, x + 142, y + 36), outline="black")
    scan = scan_picture(image.rotate(2, Image.Resampling.BICUBIC, fillcolor="white"))
    assert rows(scan) == [" ".join(row) for row in table]
    upright = sum(rule.left == rule.right for rule in scan.rules)
    assert (upright, len(scan.rules) - upright) == (4, 5)
    assert not scan.reasons and not scan.is_drawing


def keystoned(pixels):
    corners = np.float32([(0, 0), (520, 0), (520, 330), (0, 330)])
    seen = np.float32([(0, 0), (500, 50), (500, 290), (0, 330)])
    warp = cv2.getPerspectiveTransform(corners, seen)
    return cv2.warpPerspective(pixels, warp, (520, 330), borderValue=(255, 255, 255))


def curled(pixels):
    y, x = np.indices(pixels.shape[:2]).astype(np.float32)
    sag = 26 * (x / 260 - 0.7) ** 2 * y / 330
    return cv2.remap(pixels, x, y + sag, cv2.INTER_LINEAR, borderValue=(255, 255, 255))


@pytest.mark.parametrize("photographed", [keystoned, curled])
def test_an_item_is_level_with_its_price_in_a_photo(photographed):
    items = ["Oat biscuits", "Brown bread", "Green tea", "Olive oil", "Basmati rice", "Sea salt"]
    prices = [f"{at + 12}.{at + 34}" for at in range(6)]
    texts = {(90, 20): "The Corner Shop, 14 High Street", (90, 285): "Thank you for shopping here"}
    texts |= {(30, 70 + 34 * at): item for at, item in enumerate(items)}
    texts |= {(420, 70 + 34 * at): price for at, price in enumerate(prices)}
    photo = Image.fromarray(photographed(np.asarray(page((520, 330), texts)[0])))
    assert rows(scan_picture(photo))[1:-1] == list(map(" ".join, zip(items, prices, strict=True)))


def test_a_long_receipt_is_not_shrunk_until_it_cannot_be_read():
    texts = {(10, 20 + 3900 * at): f"Item {at} costs 1{at}.25" for at in range(4)}
    assert rows(scan_picture(page((240, 12_000), texts)[0])) == list(texts.values())


def test_boxes_and_buttons_are_read_but_letters_and_bullets_are_none():
    labels = [("Tick", "Cross", "Empty", "Filled"), ("Card", "Cash", "Cheque", "Other")]
    texts = {(60 + 170 * x, 20 + 60 * y): t for y, r in enumerate(labels) for x, t in enumerate(r)}
    image, draw = page((720, 240), texts | {(20, 140): "Group O or D, 0 left", (60, 190): "Note"})
    for x in range(20, 700, 170):
        draw.rectangle((x, 22, x + 24, 46), outline="black", width=2)
        draw.ellipse((x, 82, x + 24, 106), outline="black", width=2)
    draw.line([(23, 32), (31, 43), (53, 12)], "navy", 3)
    draw.line([(187, 19), (217, 49)], "navy", 2)
    draw.line([(217, 19), (187, 49)], "navy", 2)
    draw.rectangle((530, 22, 554, 46), "black")
    draw.ellipse((196, 88, 208, 100), "black")
    draw.rectangle((24, 197, 39, 212), "black")
    assert rows(scan_picture(image)) == [
        "☒ Tick ☒ Cross ☐ Empty ☒ Filled",
        "☐ Card ☒ Cash ☐ Cheque ☐ Other",
        "Group O or D, 0 left",
        "Note",
    ]


def test_a_figure_that_is_struck_out_says_so():
    image, draw = page((360, 70), {(20, 20): "Was 900.00 now 750.00"})
    left = 20 + FONT.getlength("Was ")
    draw.line([(left, 35), (left + FONT.getlength("900.00"), 35)], "black", 2)
    assert rows(scan_picture(image)) == ["Was [struck out: 900.00] now 750.00"]


def test_a_scribble_in_a_row_leaves_a_mark_and_is_named():
    texts = {(20, 20): "Paper", (200, 20): "Blue", (400, 20): "12.50"}
    image, draw = page((500, 140), texts | {(20, 80): "Toner", (400, 80): "89.00"})
    turns = np.linspace(0, 30, 200)
    loops = np.column_stack([205 + 3 * turns + 9 * np.sin(turns), 94 + 13 * np.cos(1.7 * turns)])
    draw.line(loops.ravel().tolist(), "navy", 2)
    scan = scan_picture(image)
    assert rows(scan) == ["Paper Blue 12.50", "Toner [unreadable] 89.00"]
    assert "could not be made out" in scan.reasons[0]


def test_a_faint_point_or_digit_is_named():
    def line(row, text, last_score=1.0):
        scores = (*[1.0] * (len(text) - 1), last_score)
        return [Reading(Word(text, 100, 20 * row, 150, 20 * row + 16), scores)]

    column = [line(0, "6.00"), line(1, "600"), line(2, "7.25")]
    words, reasons = trusted([*column, line(9, "150"), line(10, "2758", 0.5)])
    assert len(words) == 5
    assert reasons == ["A character is unclear in “2758”, “600”."]


def test_a_typewriters_spaces_come_out_as_narrow_as_a_printers():
    lines = ("cause the cell to make an even signal", "which the wire to town is soon taking")
    places = {(20 + 15 * x, 20 + 40 * y): c for y, t in enumerate(lines) for x, c in enumerate(t)}
    words = scan_picture(page((700, 110), places)[0]).words
    gaps = [(b.left - a.right) / (a.bottom - a.top) for a, b in pairwise(words) if a.top == b.top]
    assert len(gaps) > 10 and median(gaps) < 0.35


def test_a_logo_on_a_dark_banner_is_no_tick_box():
    image, draw = page((640, 300), {(40, 140): "Delivery note for the council"})
    draw.rectangle((0, 0, 640, 100), (20, 70, 140))
    draw.rectangle((40, 28, 84, 72), "white")
    draw.rectangle((45, 33, 79, 67), (20, 70, 140))
    draw.rectangle((49, 37, 75, 63), "white")
    draw.text((120, 36), "New Starter Request", "white", FONT)
    found = rows(scan_picture(image))
    assert "New Starter Request" in found[0] and not {"☐", "☒"} & set("".join(found))
