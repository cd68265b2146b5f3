"""What the window offers under a summary and under an answer."""

import docx
import pytest

from support.office_texts import FILES
from support.prose import faithful, report, text_in
from support.sample_texts import RENT

pytestmark = pytest.mark.usefixtures("summarizing")


def dropped(user, file, name, text):
    user.drop(file(name, text))
    return user.wait_for_task()


def test_a_drop_offers_next_steps_that_suit_the_file(user, file):
    dropped(user, file, *FILES["contract"])
    user.click("Draft a letter…")
    assert user.box.text == "Draft a letter under this contract, saying that "
    user.box.clear()
    user.click("When is payment due?")
    user.wait(lambda: len(user.chat.history()) == 4 and not user.chat.is_busy)
    assert user.chat.history()[2].text == "When is payment due?"
    assert not user.buttons("Draft a letter…")


def test_a_reply_is_from_the_user_and_is_copied_and_saved_bare(user, script, file, tmp_path):
    user.press("Ctrl+,")
    user.fill("Your name", "Samuel W")
    user.close_dialog_with("Save")
    dropped(user, file, *FILES["thread"])
    script.will_say(" send the rota by 18 March.")
    user.click("Draft a reply")
    user.wait(lambda: len(user.chat.history()) == 4 and not user.chat.is_busy)
    assert user.last_message.text.startswith("Warning") and "[" in user.last_message.text
    user.click("Copy this message")
    words = "Hi Nadia, Thank you for your message. I will send the rota by 18 March."
    words += " Kind regards, Samuel W"
    assert user.chat.take_clipboard().words == words.split()
    user.click("Save as…")
    user.save_as(tmp_path / "reply.docx")
    saved = " ".join(each.text for each in docx.Document(tmp_path / "reply.docx").paragraphs)
    assert saved.split() == words.split()


def test_another_kind_or_a_focus_can_be_chosen(user, file):
    dropped(user, file, *FILES["report"])
    user.click("As a report")
    user.click_in_menu("From start to end")
    assert user.wait_for_task().summarized_as == "general" and user.sees("2/2")
    user.click("From start to end")
    user.click_in_menu("Focus on…")
    user.fill("What matters most to you?", "drivers")
    user.close_dialog_with("Summarize")
    user.wait(lambda: user.task.focus and user.reply.finish == "stop")
    assert "Nearest to “drivers”" in user.last_message.text and user.task.genre == "general"


def test_one_click_reads_all_of_a_file_that_the_context_cannot_hold(user, script, file):
    dropped(user, file, "long.txt", f"{report(1500)}\n\n{RENT}")
    user.ask("What does the place cost us?")
    assert user.reply.basis.found is False
    script.prompts.clear()
    script.respond = lambda prompt: RENT if RENT in prompt else "Not stated."
    user.click(user.button_starting("Read all of it (about"))
    task = user.wait_for_task()
    assert [quote.quote for quote in task.quotes] == [RENT] and task.words_read == task.words
    assert " ".join(map(text_in, script.prompts)).split() == f"{report(1500)} {RENT}".split()


def test_a_question_that_no_document_answers_can_be_put_to_the_model(user, script):
    user.ask("What does our policy say about pets?")
    script.respond = lambda prompt: "Most offices allow guide dogs."
    user.click("Answer from general knowledge")
    user.wait(lambda: user.sees("2/2") and not user.chat.is_busy)
    assert user.reply.text == "Most offices allow guide dogs."


def test_a_file_that_fits_is_read_ahead_while_its_summary_is_on_show(user, script, file):
    script.respond = lambda prompt: RENT if "Question" in prompt else faithful(prompt)
    dropped(user, file, "short.txt", text := f"{report(500)}\n\n{RENT}")
    spell = script.vocabulary.spell
    user.wait(lambda: any(f'{RENT}\n"""' in spell(held) for held in script.backend.held))
    user.ask("How much is the rent?")
    assert user.reply.basis.read_whole and user.reply.stats.reused_tokens > len(text)
