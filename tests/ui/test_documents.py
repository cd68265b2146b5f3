import struct

import docx
import pypdfium2
import pytest
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtWidgets import QApplication, QLineEdit
from reportlab.lib.pdfencrypt import StandardEncryption

from hearthside.domain.documents import Source
from support.prose import as_pdf, faithful, report
from support.sample_documents import pdf, scan
from support.scripted import PAUSE

RENT = "The tenant must pay the rent of £1,200 by 3 May 2027."
PAGES = (
    "The company is moving its head office from the old mill to the harbour. The new building has"
    " a canteen and a roof garden. Staff were asked for their views, and most want more desks.",
    "The delivery vans are old and often break down. Drivers say that the brakes are worn.\n"
    "The board approved £48,200 for two electric vans, to be bought by 14 March 2027.\n"
    "The garage will fit a charging point beside the gate.",
    "The summer party will be held in the park. There will be music and a barbecue.",
)


@pytest.fixture(autouse=True)
def summarizing(script):
    script.context, script.respond = 8192, faithful


@pytest.fixture
def file(tmp_path):
    def write(name, content):
        (path := tmp_path / name).write_bytes(
            content.encode() if isinstance(content, str) else content
        )
        return path

    return write


def highlighted(panel, data, number):
    """The words under the panel's highlights, by PDFium's own account of that page."""
    with pypdfium2.PdfDocument(data) as document:
        page = document[number - 1]
        (width, height), layer = page.get_size(), page.get_textpage()
        return " ".join(
            layer.get_text_bounded(
                left * width, (1 - low) * height, right * width, (1 - top) * height
            )
            for left, top, right, low in panel.picture.boxes
        )


def test_a_dropped_pdf_gets_a_cited_summary_from_a_real_model(real_user, file):
    user, path = real_user, file("report.pdf", data := as_pdf(*PAGES))
    user.drop(path)
    summary = user.wait_for_summary()
    path.unlink()
    assert user.sees("3 pages") and user.reply.stats.output_tokens > 0
    assert summary.words_read == summary.words and all(point.sources for point in summary.points)
    assert any(not point.quoted for point in summary.points)
    assert any("£48,200" in point.text for point in summary.points)
    panel = user.click_citation("[p. 2]")
    user.wait(lambda: panel.picture.boxes)
    assert panel.place.text() == "p. 2" and panel.picture.isVisible()
    cited = [s.quote for point in summary.points for s in point.sources if s.place == "p. 2"]
    marked = set(highlighted(panel, data, 2).replace(".", "").split())
    assert any(marked == set(quote.replace(".", "").split()) for quote in cited)


@pytest.mark.parametrize("spot", ["sidebar", "box", "meters"])
def test_a_drop_anywhere_on_an_empty_chat_is_all_that_it_takes(user, file, spot):
    widget = {"sidebar": user.window.sidebar.search, "box": user.box, "meters": user.page.meters}
    user.drop(file("lease.txt", RENT), on=widget[spot])
    assert user.wait_for_summary().files == ("lease.txt",)
    assert user.box.text() == "" and not user.window.drop_zone.isVisible()
    user.wait(lambda: user.titles() == ["lease.txt"])


def test_while_it_runs_there_are_passages_a_time_and_a_way_to_stop_and_resume(user, script, file):
    script.respond = lambda prompt: PAUSE * (len(script.prompts) == 4) + faithful(prompt)
    user.drop(file("long.txt", report(3000)))
    user.wait(lambda: len(script.prompts) == 4 and user.sees("% of the text, about"))
    assert "Key passages" in user.messages()[-1] and "From start to end" in user.messages()[-1]
    assert 0 < user.transcript.views()[-1].summary_bar.coverage.value() < 500
    user.click("Stop")
    script.go_on()
    user.wait(lambda: user.sees("Stopped. So far the model read"))
    user.start().click("Resume")
    user.wait_for_summary()
    assert user.messages()[-1].startswith("Overview") and "Key passages" not in user.messages()[-1]
    user.click("Short")
    assert user.wait_for_summary().length == "short" and user.sees("2/2")


def test_a_question_can_be_asked_under_a_running_summary(user, script, file):
    script.token_s = 0.003
    user.drop(file("long.txt", f"{report(9000)} {RENT}"))
    user.wait(lambda: user.sees("% of the text"))
    script.respond = lambda prompt: "It is £1,200." if "How much" in prompt else faithful(prompt)
    user.ask("How much is the rent?")
    assert RENT in user.messages()[-1] and user.page.conversation.path()[1].finish == "interrupted"
    panel = user.click_citation("[line")
    assert RENT in panel.text.extraSelections()[0].cursor.selectedText()
    user.press("Esc")
    assert not panel.isVisible() and user.page.meters.isVisible()
    script.token_s = 0
    user.wait(lambda: user.transcript.entries[1].message.finish == "stop")


def test_a_file_waits_beside_a_typed_question_even_over_a_restart(user, script, file):
    user.box.insertPlainText("When is the rent due?")
    user.drop(path := file("lease.txt", RENT), file("empty.txt", ""))
    user.wait(lambda: user.sees("empty.txt is empty") and not user.page.attacher.is_reading)
    path.unlink()
    assert user.start().sees("12 words") and not user.page.conversation.path()
    user.click("Remove empty.txt")
    user.ask("", "On 3 May 2027.")
    assert [each.name for each in user.page.conversation.path()[0].attachments] == ["lease.txt"]
    assert RENT in script.prompts[-1] and not user.page.composer.files.isVisible()


def test_the_paperclip_and_pasting_add_files(user, file):
    user.click("Add a document (Ctrl+O)")
    user.choose_file(file("one.txt", RENT))
    user.wait(lambda: user.sees("12 words") and not user.page.attacher.is_reading)
    copied = QMimeData()
    copied.setUrls([QUrl.fromLocalFile(file("two.txt", "The gate is green."))])
    user.box.insertFromMimeData(copied)
    assert user.wait_for_summary().files == ("one.txt", "two.txt")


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
    summary = user.wait_for_summary()
    assert summary.files == ("Lease é.pdf", "note.txt") and summary.unread[0].file == "mail.msg"

    user.press("Ctrl+N")
    (data := QMimeData()).setData("application/pdf", pdf(RENT))
    user.drop(data=data)
    assert user.wait_for_summary().files == ("Attachment.pdf",)


def test_a_locked_pdf_asks_for_its_password_until_it_is_right(user, file):
    user.drop(file("locked.pdf", pdf(RENT, encrypt=StandardEncryption("sesame"))))
    for password, prompt in (("wrong", "needs a password"), ("sesame", "not the password")):
        user.wait(lambda words=prompt: user.buttons("Open") and user.sees(words))
        user.dialog().findChild(QLineEdit).setText(password)
        user.close_dialog_with("Open")
    assert not user.wait_for_summary().unread
    panel = user.click_citation("[p. 1]")
    user.wait(lambda: panel.picture.boxes)
    panel = user.start().click_citation("[p. 1]")
    user.wait(lambda: user.sees("Its password is not kept"))
    assert panel.text.extraSelections()[0].cursor.selectedText() == RENT


def test_a_paste_too_large_to_send_is_offered_as_a_document(user):
    user.send(text := report(3000))
    user.click("Add it as a document")
    user.wait(lambda: user.sees("Pasted text") and user.box.text() == "")
    user.qtbot.keyClick(user.box, Qt.Key.Key_Return)
    assert user.wait_for_summary().words_read == len(text.split())


def test_a_citation_on_a_scan_is_highlighted_where_the_words_are(user, file):
    user.drop(file("scan.pdf", pdf(scan("Notice to all", "", "", RENT.replace("£", "$")))))
    fact = next(point for point in user.wait_for_summary().points if point.kind == "fact")
    user.page.open_document(fact.sources[0].document, fact.sources)
    user.wait(lambda: user.page.side.document.picture.boxes)
    ((_, top, _, bottom),) = user.page.side.document.picture.boxes
    assert top < (240 + 16) / 1200 < bottom < top + 0.06


def test_a_highlight_is_exact_after_an_emoji(user, file):
    user.drop(file("a.txt", f"Party 🎉🎉 time. {RENT}"))
    document = user.wait_for_summary().points[0].sources[0].document
    user.page.open_document(document, [Source("a.txt", "line 1", RENT, document, 0, 15)])
    user.wait(lambda: user.page.side.document.text.extraSelections())
    assert user.page.side.document.text.extraSelections()[0].cursor.selectedText() == RENT


def test_a_summary_is_copied_with_its_formatting_and_saved_with_its_quotes(user, file, tmp_path):
    user.drop(file("report.pdf", as_pdf(*PAGES)))
    user.wait_for_summary()
    user.click("Copy this message")
    copied = QApplication.clipboard().mimeData()
    assert "<h3>Overview</h3>" in copied.html() and "<li>" in copied.html()
    assert "[p. 2]" in copied.text() and "#" not in copied.text() and "cite:" not in copied.html()
    QApplication.clipboard().clear()
    for name in ("out.docx", "out.pdf", "out.md"):
        user.click("Save as…")
        user.save_as(tmp_path / name)
    with pypdfium2.PdfDocument(tmp_path / "out.pdf") as printed:
        texts = [printed[0].get_textpage().get_text_range(), (tmp_path / "out.md").read_text()]
    texts.append("\n".join(each.text for each in docx.Document(tmp_path / "out.docx").paragraphs))
    for text in (" ".join(each.split()) for each in texts):
        assert ": p. 2]" in text and "report.pdf, p. 2: “The board approved £48,200" in text
