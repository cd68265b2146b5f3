"""The ways in which a file gets into a chat."""

import struct

import pytest
from PySide6.QtCore import QMimeData
from reportlab.lib.pdfencrypt import StandardEncryption

from support.prose import report
from support.sample_documents import pdf
from support.sample_texts import RENT

pytestmark = pytest.mark.usefixtures("summarizing")


@pytest.mark.parametrize(
    "spot", ["Search chats", "Message", "Meters"], ids=["sidebar", "box", "meters"]
)
def test_a_drop_anywhere_on_an_empty_chat_is_all_that_it_takes(user, file, spot):
    user.drop(file("lease.txt", RENT), on=spot)
    assert user.wait_for_task().files == ("lease.txt",)
    assert (
        user.box.text == "" and not user.sees("Drop for a summary") and not user.sees("Drop to add")
    )
    user.wait(lambda: user.titles() == ["lease.txt"])


def test_a_file_waits_beside_a_typed_question_even_over_a_restart(user, script, file):
    user.box.add("When is the rent due?")
    user.drop(path := file("lease.txt", RENT), file("empty.txt", ""))
    user.wait(lambda: user.sees("empty.txt is empty"))
    user.box.wait_until_files_are_read()
    path.unlink()
    user.start().wait(lambda: user.sees("12 words"))
    assert not user.chat.history()
    user.click("Remove empty.txt")
    user.ask("", "On 3 May 2027.")
    assert [each.name for each in user.chat.history()[0].attachments] == ["lease.txt"]
    assert RENT in script.prompts[-1] and not user.box.shows_files


def test_the_paperclip_and_pasting_add_files(user, file):
    user.click("Add a document (Ctrl+O)")
    user.choose_file(file("one.txt", RENT))
    user.wait(lambda: user.sees("12 words"))
    user.box.wait_until_files_are_read()
    user.box.paste_files(file("two.txt", "The gate is green."))
    assert user.wait_for_task().files == ("one.txt", "two.txt")


def test_attachments_dragged_from_a_mail_program_have_no_path(user):
    windows, data = 'application/x-qt-windows-mime;value="{}"', QMimeData()
    files = {"Lease é.pdf": pdf(RENT), "note.txt": b"The gate is green.", "mail.msg": b""}
    table = b"".join(
        struct.pack("<I60xII520s", 0x40, 0, len(content), name.encode("utf-16-le"))
        for name, content in files.items()
    )
    data.setData(windows.format("FileGroupDescriptorW"), struct.pack("<I", 3) + table)
    for index, content in enumerate(list(files.values())[:2]):
        data.setData(f"{windows.format('FileContents')};index={index}", content + b"\0\0\0")
    user.drop(data=data)
    summary = user.wait_for_task()
    assert summary.files == ("Lease é.pdf", "note.txt") and summary.unread[0].file == "mail.msg"

    user.new_chat()
    (data := QMimeData()).setData("application/pdf", pdf(RENT))
    user.drop(data=data)
    assert user.wait_for_task().files == ("Attachment.pdf",)


def test_a_locked_pdf_asks_for_its_password_until_it_is_right(user, file):
    user.drop(file("locked.pdf", pdf(RENT, encrypt=StandardEncryption("sesame"))))
    for password, prompt in (("wrong", "needs a password"), ("sesame", "not the password")):
        user.wait(lambda words=prompt: user.buttons("Open") and user.sees(words))
        user.fill("Password", password)
        user.close_dialog_with("Open")
    assert not user.wait_for_task().unread
    user.last_message.click_citation("[p. 1]")
    assert user.document.marked_boxes()
    user.start().wait(user.messages)
    user.last_message.click_citation("[p. 1]")
    user.wait(lambda: user.sees("Its password is not kept"))
    assert user.document.marked_text() == RENT


def test_a_paste_too_large_to_send_is_offered_as_a_document(user):
    user.send(text := report(3000))
    user.click("Add it as a document")
    user.wait(lambda: user.sees("Pasted text") and user.box.text == "")
    user.box.press("Return")
    assert user.wait_for_task().words_read == len(text.split())
