"""A summary while it runs, and taking it away."""

import docx
import pypdfium2
import pytest
from PySide6.QtWidgets import QApplication

from support.prose import as_pdf, faithful, report
from support.sample_texts import PAGES, RENT
from support.scripted import PAUSE

pytestmark = pytest.mark.usefixtures("summarizing")


def test_while_it_runs_there_are_passages_a_time_and_a_way_to_stop_and_resume(user, script, file):
    script.respond = lambda prompt: PAUSE * (len(script.prompts) == 4) + faithful(prompt)
    user.drop(file("long.txt", report(3000)))
    user.wait(lambda: len(script.prompts) == 4 and user.sees("% of the text, about"))
    assert "Key passages" in user.messages()[-1] and "From start to end" in user.messages()[-1]
    assert 0 < user.last_message.progress < 0.5
    user.click("Stop")
    script.go_on()
    user.wait(lambda: user.sees("Stopped. So far the model read"))
    user.start().click("Resume")
    user.wait_for_task()
    assert user.messages()[-1].startswith("Overview") and "Key passages" not in user.messages()[-1]
    user.click("Short")
    assert user.wait_for_task().length == "short" and user.sees("2/2")


def test_a_question_can_be_asked_under_a_running_summary(user, script, file):
    script.token_s = 0.003
    user.drop(file("long.txt", f"{report(9000)} {RENT}"))
    user.wait(lambda: user.sees("% of the text"))
    script.respond = lambda prompt: "It is £1,200." if "How much" in prompt else faithful(prompt)
    user.ask("How much is the rent?")
    assert RENT in user.messages()[-1] and user.chat.history()[1].finish == "interrupted"
    user.last_message.click_citation("[line")
    assert RENT in user.document.marked_text()
    user.press("Esc")
    assert not user.document.is_open and user.meters.are_shown
    script.token_s = 0
    user.wait(lambda: user.chat.listed()[1].finish == "stop")


def test_a_summary_is_copied_with_its_formatting_and_saved_with_its_quotes(user, file, tmp_path):
    user.drop(file("report.pdf", as_pdf(*PAGES)))
    user.wait_for_task()
    user.click("Copy this message")
    copied = QApplication.clipboard().mimeData()
    assert "<h3>Overview</h3>" in copied.html() and "<li>" in copied.html()
    assert "[p. 2]" in copied.text() and "#" not in copied.text() and "cite:" not in copied.html()
    QApplication.clipboard().clear()
    for name in ("out.docx", "out.pdf", "out.md"):
        user.click("Save as…")
        user.save_as(tmp_path / name)
    with pypdfium2.PdfDocument(tmp_path / "out.pdf") as printed:
        texts = [printed[0].get_textpage().get_text_range()]
    texts.append((tmp_path / "out.md").read_text("utf-8"))
    texts.append("\n".join(each.text for each in docx.Document(tmp_path / "out.docx").paragraphs))
    for text in (" ".join(each.split()) for each in texts):
        assert ": p. 2]" in text and "report.pdf, p. 2: “The board approved £48,200" in text
