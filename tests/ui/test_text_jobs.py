"""Text jobs and the look inside, in the window."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QComboBox, QMenu, QToolTip

from hearthside.runtime.loader import load_engine
from support.driving import install_model
from support.editing import LETTER, editor, mended


@pytest.fixture
def real(newcomer, folders, smollm2_360m):
    install_model(folders, smollm2_360m.path, "smollm2-360m")
    return newcomer.start(load_engine)


def finished(user):
    user.wait(lambda: user.reply and user.reply.finish == "stop")
    return user.reply


def choose_from_card(user, name):
    user.click("Proofread, shorten or translate letter.txt")
    menu = next(menu for menu in user.window.findChildren(QMenu) if menu.isVisible())
    action = next(action for action in menu.actions() if action.text() == name)
    user.qtbot.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())


def test_a_real_model_proofreads_and_each_change_is_the_users(real, qtbot):
    real.box.set_text(LETTER)
    real.click("Proofread")
    assert finished(real).text == mended(LETTER) and real.sees("3 of 3 changes accepted")
    real.click_words("separate")
    assert "seperate" in real.reply.text and "received" in real.reply.text
    real.click("Reject all")
    assert real.reply.text == LETTER
    body = real.transcript.views()[-1].body
    body.moveCursor(body.textCursor().MoveOperation.Start)
    body.setFocus()
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_Return, Qt.Key.Key_Tab, Qt.Key.Key_Return):
        qtbot.keyClick(body, key)
    assert real.reply.rewrite.rejected == (2,)
    real.start(load_engine)
    real.click("Copy this message")
    assert QApplication.clipboard().text() == mended(LETTER).replace("ately", "atly")
    QApplication.clipboard().clear()


def test_a_real_model_translates_a_file_and_shows_its_tokens(real, tmp_path):
    (tmp_path / "letter.txt").write_text("Thank you for your letter.\n\nThe meeting is on 12 May.")
    real.box.set_text("Unsent")
    real.drop(tmp_path / "letter.txt")
    choose_from_card(real, "See as tokens")
    real.wait(lambda: real.dialog().view.groups)
    assert real.dialog().view.groups[1][0].text == " you"
    real.close_dialog_with("Close")
    choose_from_card(real, "Translate…")
    real.dialog().findChild(QComboBox).setCurrentText("French")
    real.close_dialog_with("Translate")
    first, second = finished(real).text.split("\n\n")
    assert "Thank you" not in first and "12" in second and real.box.text() == "Unsent"
    assert not real.page.conversation.chat.draft.attachments


def test_a_real_reply_is_shown_with_its_odds_and_its_wait(real, qtbot):
    real.window.change_settings({"max_tokens": 12, "temperature": 0.0})
    real.ask("What is the capital of France?")
    real.start(load_engine)
    real.click("Look inside")
    view = real.dialog().view
    real.wait(lambda: view.groups)
    assert view.toPlainText() == real.reply.text
    assert real.sees("A confident model can be wrong") and real.sees("Why was this slow?")
    qtbot.keyClick(view, Qt.Key.Key_Right)
    first = view.groups[0][0]
    assert real.sees(f"{first.chance:.1%}") and real.sees(f"“{first.rivals[0][0]}”")


def test_the_draft_is_shown_as_tokens_with_characters_whole(user, qtbot):
    user.box.set_text("a家<b>")
    user.click("See your draft as tokens")
    view = user.dialog().view
    user.wait(lambda: view.groups)
    assert view.toPlainText() == "a家<b>" and user.sees("7 tokens")
    spot = view.cursorRect().center() + QPoint(3, 0)
    QApplication.sendEvent(view.viewport(), QHelpEvent(QEvent.Type.ToolTip, spot, spot))
    assert "“a” is token 97" in QToolTip.text()
    QToolTip.hideText()


def test_a_button_waits_for_a_text_that_may_be_larger_than_the_context(user, script):
    script.respond = editor(mended)
    user.click("Shorten")
    user.click("Proofread")
    assert user.box.text() == "Proofread this:\n\n" and user.sees("Paste your text")
    text = "\n\n".join([LETTER] * 12)
    user.box.insertPlainText(text)
    user.wait(lambda: not user.page.meter_controller.is_counting)
    user.send("")
    assert finished(user).text == mended(text)


def test_a_kept_paragraph_is_marked_and_markup_stays_text(user, script):
    script.respond = editor(lambda text: text.replace("14", "41"))
    user.send("Make this plain:\nWe ordered 14 **chairs** and ![a](b) for <b>the hall</b>.")
    finished(user)
    assert "14 **chairs** and ![a](b) for <b>the hall</b>. (Kept as it was" in user.messages()[-1]
    assert user.sees("1 marked paragraph to check")


def test_a_prompt_of_ones_own_becomes_a_button_for_good(user, script, qtbot):
    user.click("Your own…")
    qtbot.keyClicks(user.dialog().name, "Q&A")
    user.click("Save")
    assert user.sees("needs both a name and something to ask")
    qtbot.keyClicks(user.dialog().request, "Shout {this}")
    user.close_dialog_with("Save")
    user.start()
    script.respond = editor(str.upper)
    user.box.set_text("One thing.\n\nAnother thing.")
    user.click("Q&A")
    assert (
        finished(user).text == "ONE THING.\n\nANOTHER THING."
        and "Shout {this}" in script.prompts[0]
    )
