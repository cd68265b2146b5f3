"""A task kind that is one module and one registration works everywhere in the window."""

import docx
from PySide6.QtWidgets import QApplication

from support.scripted import PAUSE


def test_a_toy_kind_runs_stops_resumes_shows_and_exports(toy_kind, user, script, tmp_path):
    script.will_say("A *long* let.", f"Money{PAUSE}that was never finished.")
    user.send("Glossary: lease rent")
    user.wait(lambda: user.sees("50% done") and len(script.prompts) == 2)
    assert (user.last_message.text, user.last_message.progress) == ("lease: A *long* let.", 0.5)
    assert user.meters.phase == "Working"

    user.click("Stop")
    script.go_on()
    user.wait(lambda: user.sees("Stopped at 50%"))

    user.start()
    script.will_say("Money for a let.")
    user.click("Resume")
    assert user.wait_for_task().definitions == ("A *long* let.", "Money for a let.")
    assert sum("Define lease." in prompt for prompt in script.prompts) == 1
    assert user.titles() == ["Glossary: lease rent"]

    user.click("Copy this message")
    assert QApplication.clipboard().text() == "- lease: A *long* let.\n- rent: Money for a let."
    QApplication.clipboard().clear()
    user.click("Save as…")
    user.save_as(tmp_path / "glossary.docx")
    saved = [paragraph.text for paragraph in docx.Document(tmp_path / "glossary.docx").paragraphs]
    assert saved == ["Glossary: lease rent", "lease: A *long* let.", "rent: Money for a let."]

    user.ask("Which is paid?")
    assert "rent: Money for a let." in script.prompts[-1]
