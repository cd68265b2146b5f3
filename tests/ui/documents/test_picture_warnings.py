"""A picture's card, and a reply that rests on a picture, say that only its words were read."""

import pytest
from PIL import ImageDraw, ImageFont

from hearthside.chat.rendering import plain
from support.sample_documents import pdf, saved, scan

pytestmark = pytest.mark.usefixtures("summarizing")
RENT = "The rent is 1,200 euros a month."


def chart():
    image = scan("Spend by quarter", size=(520, 440))
    draw = ImageDraw.Draw(image)
    for at, height in enumerate((110, 230, 150)):
        draw.rectangle((80 + 130 * at, 360 - height, 160 + 130 * at, 360), "royalblue")
        draw.text((100 + 130 * at, 375), f"Q{at + 1}", "black", ImageFont.load_default(26))
    return saved(image, format="PNG")


def test_a_chart_is_warned_of_on_its_card_and_above_each_reply(user, file):
    user.drop(file("chart.png", chart()))
    assert all(point.quoted for point in user.wait_for_task().points)
    assert user.sees("not the bars, lines or shapes, so answers about it may be wrong")
    assert user.last_message.text.startswith("Warning: This may well be wrong.")
    user.ask("Which quarter was highest?", "Q1 was the highest, at 40.")
    assert user.last_message.text.startswith("I can read only the words in a picture")
    assert not user.buttons("Answer from general knowledge")
    user.ask("What is it a chart of?", "It shows the spend by quarter.")
    assert user.last_message.text.startswith("Warning: This may well be wrong.")
    assert "chart.png" in user.last_message.text and "Warning" not in user.reply.text


def test_a_photo_of_words_gets_a_milder_warning(user, file):
    user.drop(file("note.png", saved(scan(RENT, size=(640, 160)), format="PNG")))
    user.wait_for_task()
    assert user.sees("Only the words in a picture are read")
    user.ask("How much is the rent?")
    assert plain(user.reply).startswith("Warning: This rests on a picture (note.png).")


def test_a_scanned_pdf_gets_no_warning(user, file):
    user.drop(file("lease.pdf", pdf(scan(RENT))))
    user.wait_for_task()
    user.ask("How much is the rent?")
    assert user.reply.basis.closest or user.reply.basis.others
    assert not user.sees("Warning") and not user.sees("Only the words")
