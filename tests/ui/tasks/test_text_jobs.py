"""Proofreading, translating and the user's own prompts."""

from PySide6.QtWidgets import QApplication

from hearthside.runtime.loader import load_engine
from support.editing import LETTER, editor, mended


def finished(user):
    user.wait_for_task()
    return user.reply


def choose_from_card(user, name):
    user.click("Proofread, shorten or translate letter.txt")
    user.click_in_menu(name)


def test_a_real_model_proofreads_and_each_change_is_the_users(user_with_360m):
    user = user_with_360m
    user.box.add(LETTER)
    user.click("Proofread")
    assert finished(user).text == mended(LETTER) and user.sees("3 of 3 changes accepted")
    user.last_message.click_words("separate")
    assert "seperate" in user.reply.text and "received" in user.reply.text
    user.click("Reject all")
    assert user.reply.text == LETTER
    user.last_message.focus()
    for key in ("Tab", "Return", "Tab", "Return"):
        user.press(key)
    assert user.task.rejected == (2,)
    user.start(load_engine)
    user.click("Copy this message")
    assert QApplication.clipboard().text() == mended(LETTER).replace("ately", "atly")
    QApplication.clipboard().clear()


def test_a_real_model_translates_a_file_and_shows_its_tokens(user_with_360m, tmp_path):
    user = user_with_360m
    (tmp_path / "letter.txt").write_text("Thank you for your letter.\n\nThe meeting is on 12 May.")
    user.box.add("Unsent")
    user.drop(tmp_path / "letter.txt")
    choose_from_card(user, "See as tokens")
    assert user.tokens.at(1).text == " you"
    user.close_dialog_with("Close")
    choose_from_card(user, "Translate…")
    user.choose("Language", "French")
    user.close_dialog_with("Translate")
    first, second = finished(user).text.split("\n\n")
    assert "Thank you" not in first and "12" in second and user.box.text == "Unsent"
    assert not user.chat.unsent_files


def test_a_button_waits_for_a_text_that_may_be_larger_than_the_context(user, script):
    script.respond = editor(mended)
    user.click("Shorten")
    user.click("Proofread")
    assert user.box.text == "Proofread this:\n\n" and user.sees("Paste your text")
    text = "\n\n".join([LETTER] * 12)
    user.box.add(text)
    user.meters.wait_until_counted()
    user.send("")
    assert finished(user).text == mended(text)


def test_a_kept_paragraph_is_marked_and_markup_stays_text(user, script):
    script.respond = editor(lambda text: text.replace("14", "41"))
    user.send("Make this plain:\nWe ordered 14 **chairs** and ![a](b) for <b>the hall</b>.")
    finished(user)
    assert "14 **chairs** and ![a](b) for <b>the hall</b>. (Kept as it was" in user.messages()[-1]
    assert user.sees("1 marked paragraph to check")


def test_a_prompt_of_ones_own_becomes_a_button_for_good(user, script):
    user.click("Your own…")
    user.fill("Name on the button", "Q&A")
    user.click("Save")
    assert user.sees("needs both a name and something to ask")
    user.fill("What to ask", "Shout {this}")
    user.close_dialog_with("Save")
    user.start()
    script.respond = editor(str.upper)
    user.box.add("One thing.\n\nAnother thing.")
    user.click("Q&A")
    assert (
        finished(user).text == "ONE THING.\n\nANOTHER THING."
        and "Shout {this}" in script.prompts[0]
    )


def test_copy_and_save_follow_the_changes_that_are_rejected(user, script, tmp_path):
    script.respond = editor(mended)
    user.box.add(LETTER)
    user.click("Proofread")
    user.wait_for_task()
    user.click("Reject all")
    user.click("Copy this message")
    assert QApplication.clipboard().text() == LETTER
    QApplication.clipboard().clear()
    user.click("Save as…")
    user.save_as(tmp_path / "letter.txt")
    assert (tmp_path / "letter.txt").read_text("utf-8").strip() == LETTER
