"""Pictures in an email's text, and files that it only links to."""

import io

from PIL import Image, ImageDraw, ImageFont

from documents.mail.outlook_files import attached, item, msg
from documents.mail.test_threads import email, mailbox


def picture(words, size=(320, 50)):
    image = Image.new("L", size, "white")
    ImageDraw.Draw(image).text((10, 10), words, font=ImageFont.load_default(22))
    image.save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


def with_pictures(*pictures):
    message = email("<p>See:<img src='cid:0' width=600 height=400>", subtype="html")
    for at, each in enumerate(pictures):
        message.add_related(
            each, "image", "png", cid=f"<{at}>", filename=f"{at}.png", disposition="inline"
        )
    return message


def test_a_small_screenshot_is_read_once_and_logos_cause_no_warning(reader):
    screenshot, logo = picture("Total due 4,250.00"), picture("Acme") + bytes(20_000)
    message = with_pictures(screenshot, logo, picture(""), picture("7", (40, 40)))
    document = reader.read("a.mbox", mailbox(message, message))
    found = [(each.place, each.text) for each in document.parts if "attachment" in each.place]
    assert found == [("message 1, attachment 0.png, p. 1", "Total due 4,250.00")]
    assert not document.unread


def test_a_small_screenshot_in_an_outlook_message_is_read(places):
    pasted = attached("a.png", picture("Total due 4,250.00")) | {0x370E: "image/png", 0x3712: "a"}
    found = places("a.msg", msg(item("Bill", "See:", pasted)))
    assert found["attachment a.png, p. 1"] == "Total due 4,250.00"


def test_a_linked_file_and_a_large_picture_on_the_web_are_named_and_a_signature_is_not(reader):
    signature = (
        "<p>Jo <a href='https://example.com'>example.com</a>"
        "<img src='https://example.com/logo' width=600 height=90>"
    )
    more = (
        "<a href='https://example.com/1'><img width=16 height=16> Budget 2027.xlsx</a>"
        "<img src='https://example.com/chart' width=600 height=400>"
    )
    for page, unread in ((signature, []), (more, ["pictures", "attachment Budget 2027.xlsx"])):
        files = {"a.eml": email(page, subtype="html").as_bytes()}
        files["a.msg"] = msg(item("Plan", None, more={0x1013: page.encode()}))
        for file in files.items():
            assert [each.place for each in reader.read(*file).unread] == unread
