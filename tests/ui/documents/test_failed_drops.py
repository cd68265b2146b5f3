"""A drop that yields nothing says so, and a file that failed does not follow into a new chat."""

import pytest
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage

from support.sample_texts import RENT

WINDOWS = 'application/x-qt-windows-mime;value="{}"'
# Chromium names a list of files, and gives none of it while the drag lasts.
NEW_OUTLOOK = {
    "text/uri-list": b"",
    WINDOWS.format("Chromium Web Custom MIME Data Format"): b"\x08\0\0\0",
}


def offering(formats):
    data = QMimeData()
    for kind, content in formats.items():
        data.setData(kind, content)
    return data


@pytest.mark.parametrize(
    "formats",
    [
        NEW_OUTLOOK,
        NEW_OUTLOOK | {"text/plain": b"Lease.pdf"},
        {WINDOWS.format("FileGroupDescriptorW"): b"\0\0\0\0"},
        {"application/pdf": b""},
        {"application/x-qt-image": b""},
        {"application/x-unheard-of": b"1"},
    ],
    ids=["new Outlook", "with a name", "no attachments", "no content", "no picture", "unknown"],
)
def test_a_drop_that_yields_nothing_says_what_to_do(user, formats):
    for spot in ("Message", "Meters"):
        user.drop(data=offering(formats), on=spot)
        assert user.sees("Save the attachment or the message to a folder")
        assert user.box.text == "" and not user.box.shows_files and not user.sees("Drop for")
        user.click("Dismiss")


def test_a_picture_that_is_there_is_taken(user):
    picture = QImage(8, 8, QImage.Format.Format_RGB32)
    picture.fill("white")
    (data := QMimeData()).setImageData(picture)
    user.drop(data=data)
    assert user.sees("Picture.png") and not user.sees("did not hand over")


def test_it_says_so_on_the_models_page_too(user):
    user.press("Ctrl+M")
    user.drop(data=offering(NEW_OUTLOOK))
    assert user.sees("did not hand over a file")


def test_text_goes_into_the_box_from_anywhere_and_a_link_is_explained(user):
    user.drop(data=offering({"text/plain": b"Some words"}), on="Meters")
    user.drop(data=offering({"text/uri-list": b"https://example.org/a.pdf"}), on="Meters")
    assert user.box.text == "Some words" and user.sees("That is a link")


@pytest.mark.parametrize("way", ["keys", "button", "from another chat", "launch"])
def test_a_file_that_failed_does_not_follow_into_a_new_chat(user, file, way, summarizing):
    user.ask("Old")
    user.new_chat()
    user.drop(file("empty.txt", ""))
    user.box.wait_until_files_are_read()
    assert user.sees("empty.txt is empty")
    if way == "from another chat":
        user.sidebar.open("Old")
        user.wait(user.messages)
    if way == "launch":
        user.window.come_forward([file("lease.txt", RENT)])
        assert not user.wait_for_task().unread
    elif way == "keys":
        user.new_chat()
    else:
        user.click("New chat")
    assert not user.chat.unsent_files and not user.sees("empty.txt")


def test_a_file_that_was_read_stays_with_the_new_chats_draft(user, file):
    user.box.add("When is the rent due?")
    user.drop(file("lease.txt", RENT), file("empty.txt", ""))
    user.box.wait_until_files_are_read()
    user.new_chat()
    assert [each.name for each in user.chat.unsent_files] == ["lease.txt"]
    assert user.box.text == "When is the rent due?"
