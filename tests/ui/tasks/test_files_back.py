"""Saving a proofread Word file, comparing two versions, and printing."""

import sys

import docx
import pypdfium2
import pytest
from PySide6.QtPrintSupport import QPrinterInfo
from PySide6.QtWidgets import QDialog

from support import office_files
from support.editing import editor, mended
from support.tracked_changes import body, paragraphs, revised_words

POLICY = "Staff may work from home up to {} days a week. They are paid *£200* a year for it."


def test_a_letter_is_saved_with_only_the_accepted_changes(user, script, tmp_path):
    (path := tmp_path / "letter.docx").write_bytes(office_files.letter())
    user.drop(path)
    user.wait_for_task()
    script.respond = editor(mended)
    user.send("check it for mistakes please")
    user.wait(lambda: user.sees("7 of 7 changes accepted"))
    assert "Left as they are in the file: notes; headers and footers." in user.messages()[-1]
    user.last_message.click_words("separate")
    user.click("Save with tracked changes…")
    user.save_as(tmp_path / "tracked.docx")
    assert revised_words((tmp_path / "tracked.docx").read_bytes(), "ins").count("separate") == 1
    user.click("Save clean…")
    user.save_as(tmp_path / "clean.docx")
    clean = (tmp_path / "clean.docx").read_bytes()
    assert not revised_words(clean, "ins") and "We received" in "".join(paragraphs(body(clean)))


def test_two_versions_are_compared_swapped_and_saved(user, tmp_path):
    for name, days in (("policy 2026.docx", "two"), ("policy 2025.docx", "three")):
        (tmp_path / name).write_bytes(office_files.plain_docx(POLICY.format(days)))
    user.drop(tmp_path / "policy 2026.docx", tmp_path / "policy 2025.docx")
    user.wait_for_task()
    user.click("What changed?")
    user.wait(lambda: "Older: policy 2025.docx, going by their names." in user.messages()[-1])
    assert "up to three days" in user.messages()[-1] and "up to two days" in user.messages()[-1]
    user.click("Swap older and newer")
    user.wait(lambda: "Older: policy 2026.docx. Newer: policy 2025.docx." in user.messages()[-1])
    user.click("Save with tracked changes…")
    user.save_as(tmp_path / "changes.docx")
    assert revised_words((tmp_path / "changes.docx").read_bytes(), "ins") == ["three"]


def test_any_reply_is_saved_for_word(user, tmp_path):
    user.ask("Hello", "Good **evening**.")
    user.click("Save as…")
    user.save_as(tmp_path / "reply.docx")
    assert docx.Document(tmp_path / "reply.docx").paragraphs[-1].text == "Good evening."


@pytest.mark.skipif(sys.platform == "linux", reason="its dialog can always print to a file")
def test_having_no_printer_is_said(user):
    if QPrinterInfo.availablePrinterNames():
        pytest.skip("this computer has a printer")
    user.ask("Hello", "Good evening.")
    user.press("Ctrl+P")
    user.wait(lambda: user.sees("The reply could not be printed."))


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the dialog is the system's own")
def test_any_reply_is_printed(user, tmp_path):
    user.ask("Hello", "Good **evening**.")
    user.leave_and_come_back()
    user.press("Ctrl+P")
    dialog = user.dialog()
    dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
    QDialog.accept(dialog)
    user.wait(lambda: user.sees("Sent to the printer."))
    with pypdfium2.PdfDocument(tmp_path / "printed.pdf") as printed:
        assert "evening" in printed[0].get_textpage().get_text_bounded()
