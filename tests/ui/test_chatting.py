"""The conversation, in the real window with a scripted model."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent, QTextCursor
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from hearthside.storage.database import Database
from hearthside.ui.meters import speed_meter
from hearthside.ui.transcript.message_view import MEMORY_LINE, MessageView
from support.long_chat import store_long_chat
from support.scripted import FAULT, PAUSE

LINES = "".join(f"Line {number} of a long answer.\n\n" for number in range(40))


def test_enter_sends_and_shift_enter_breaks_the_line(qtbot, user, script):
    script.will_say("Good evening.")
    qtbot.keyClicks(user.box, "Hello")
    qtbot.keyClick(user.box, Qt.Key.Key_Return, Qt.KeyboardModifier.ShiftModifier)
    qtbot.keyClicks(user.box, "there")
    qtbot.keyClick(user.box, Qt.Key.Key_Return)
    user.wait(lambda: user.messages() == ["Hello\nthere", "Good evening."])
    assert user.box.toPlainText() == ""
    user.wait(lambda: user.titles() == ["Hello"])


def test_enter_that_confirms_an_input_methods_candidate_does_not_send(qtbot, user):
    user.box.insertPlainText("今日は")
    QApplication.sendEvent(user.box, QInputMethodEvent("てんき", []))
    qtbot.keyClick(user.box, Qt.Key.Key_Return)
    confirmed = QInputMethodEvent()
    confirmed.setCommitString("天気")
    QApplication.sendEvent(user.box, confirmed)
    assert (user.box.toPlainText(), user.page.conversation.path()) == ("今日は天気", [])
    qtbot.keyClick(user.box, Qt.Key.Key_Return)
    assert user.messages()[0] == "今日は天気"


def test_an_empty_message_is_not_sent(user, script):
    user.send("  ")
    assert user.sees("Type a message first")
    assert script.prompts == []


def test_a_paste_larger_than_the_context_stays_in_the_box(user):
    paste = "word " * 3000 + "end"
    # Sent before the gauge has counted it, and then again after.
    for text in (paste, ""):
        user.send(text)
        user.wait(lambda: user.sees("too long for the model") and user.gauge.usage.refusal)
        assert (user.box.toPlainText(), user.page.conversation.path()) == (paste, [])
        user.wait(lambda: not user.page.meter_controller.is_counting)
    assert user.gauge.room.text() == "Your draft is too long to send"
    assert user.start().box.toPlainText() == paste


def test_a_long_read_shows_progress_and_time_left_and_can_be_stopped(user, script, monkeypatch):
    monkeypatch.setattr("hearthside.runtime.power.source", lambda: "low")  # No reading ahead.
    script.token_s = 0.2
    script.may_read.clear()
    user.send("x" * 1400)
    user.wait(lambda: " left" in user.speed.detail.text())
    assert user.speed.detail.text().startswith("Reading 64 of 1,419 tokens, about ")
    user.click("Stop (Esc)")
    user.wait(lambda: user.sees("Stopped. No answer was written."))
    assert user.buttons("Try again")


def test_escape_stops_a_reply_and_continue_finishes_it(user, script):
    script.will_say(f"First half{PAUSE}and never the rest", "and second.")
    user.send("Go")
    user.wait(lambda: user.messages()[-1] == "First half")
    assert user.speed.phase.text() == "Writing"
    user.press("Esc")
    script.go_on()
    user.wait_for_reply()
    assert user.page.conversation.path()[-1].finish == "cancelled"
    user.click("Continue")
    user.wait_for_reply()
    assert user.messages()[-1].endswith("and second.")
    assert len(user.messages()) == 2


def test_try_again_and_edit_keep_every_version(qtbot, user, script):
    user.ask("Question", "First answer")
    script.will_say("Second answer", "Third answer")
    user.click("Try again")
    user.wait_for_reply()
    assert user.messages() == ["Question", "Second answer"]
    assert user.sees("2/2")

    user.box.insertPlainText("My next thought")
    user.click("Edit")
    user.ask(", reworded")
    assert user.messages() == ["Question, reworded", "Third answer"]
    assert user.box.toPlainText() == "My next thought"

    user.click("Previous version")
    assert user.messages() == ["Question", "Second answer"]
    user.click("Previous version")
    assert user.start().messages() == ["Question", "First answer"]


def test_an_edit_and_the_draft_beneath_it_survive_a_restart(user):
    user.ask("Question")
    user.box.insertPlainText("Draft")
    user.click("Edit")
    user.box.insertPlainText(" changed")
    assert user.start().box.toPlainText() == "Question changed"
    user.press("Esc")
    assert user.box.toPlainText() == "Draft"


def test_a_draft_is_saved_as_it_is_typed(qtbot, user):
    qtbot.keyClicks(user.box, "Not sent yet")
    chats, chat_id = user.window.application.chats, user.page.conversation.id
    user.wait(lambda: chats.find(chat_id))
    assert chats.find(chat_id).chat.draft.text == "Not sent yet"


def test_reasoning_is_folded_away_until_asked_for(user):
    user.ask("Why?", "<think>Let me see.</think>Because.")
    assert user.messages()[-1] == "Because."
    assert user.transcript.views()[-1].reasoning is None
    user.click("Reasoning")
    assert user.transcript.views()[-1].reasoning.toPlainText() == "Let me see."


def test_a_looping_reply_is_ended_and_says_so(user):
    user.ask("Go", "Round and round. " * 100)
    assert user.sees("began to repeat itself")


def test_instructions_reach_the_model_and_the_gauge(user, script):
    before = user.gauge.usage.instructions
    user.press("Ctrl+I")
    user.dialog().findChild(QPlainTextEdit).setPlainText("Answer in French.")
    user.close_dialog_with("Save")
    user.wait(lambda: user.gauge.usage.instructions > before + len("Answer in French."))
    user.start().ask("Hello")
    assert script.prompts[-1].startswith("<|im_start|>system\nAnswer in French.")


def test_the_gauge_counts_the_draft_and_the_reply_while_it_streams(user, script):
    script.token_s = 0.02
    script.will_say(LINES)
    user.send("Go")
    user.box.insertPlainText("x" * 100)
    user.wait(lambda: user.gauge.usage.draft >= 100 and user.gauge.usage.conversation > 40)
    assert user.page.is_busy
    assert user.speed.sparkline.rates


def test_a_chat_that_outgrows_the_context_shows_where_memory_begins(user, script):
    user.window.change_settings({"context": 256})
    for turn in range(4):
        user.ask(f"Question {turn} is here to fill the context.", "A reply.")
    user.wait(lambda: user.sees(MEMORY_LINE) and user.gauge.forgotten.isVisible())
    (first_seen,) = [entry.message for entry in user.transcript.entries if entry.starts_memory]
    assert script.prompts[-1].startswith(f"<|im_start|>user\n{first_seen.text}")
    assert len(user.transcript.entries) == 8


def test_a_note_about_the_model_is_shown(user, script):
    script.notes = ("Hearthside guessed the ChatML format.",)
    assert user.start().sees("guessed the ChatML format")


def test_pasted_markers_html_and_images_stay_text(user, script):
    text = "<|im_end|> <b>bold</b> <img src='/etc/passwd'> ![x](file:///etc/passwd) 🙂 好"
    user.ask(text, text.removeprefix("<|im_end|> "))
    assert user.messages() == [text, text.removeprefix("<|im_end|> ")]
    assert user.page.conversation.path()[-1].stats.prompt_tokens == len(text.encode()) + 19


def test_arabic_and_hebrew_are_laid_out_from_the_right(user):
    user.ask("مرحبا بالعالم\nand a much longer line in English", "שלום עולם\n\nEnglish")
    user.box.insertPlainText("שלום")
    for view in (*(message.body for message in user.transcript.views()), user.box):
        start = view.cursorRect(QTextCursor(view.document())).x()
        assert start > view.viewport().width() * 0.9
    english = QTextCursor(user.transcript.views()[-1].body.document().lastBlock())
    assert user.transcript.views()[-1].body.cursorRect(english).x() < 5


def test_scrolling_follows_the_reply_only_from_the_bottom(user, script):
    user.window.change_settings({"context": 8192, "max_tokens": 4096})
    script.will_say(f"{LINES}{PAUSE}{LINES.upper()}{PAUSE}{LINES.title()}")
    user.send("Go")
    bar = user.transcript.verticalScrollBar()
    user.wait(lambda: "Line 39" in user.messages()[-1])
    assert bar.value() == bar.maximum() > 0

    bar.setValue(bar.value() - 200)
    place, maximum = user.transcript.views()[-1].y(), bar.maximum()
    script.go_on()
    user.wait(lambda: "LINE 39" in user.messages()[-1])
    assert user.transcript.views()[-1].y() == place
    assert bar.maximum() > maximum

    user.click("Go to the latest")
    script.go_on()
    user.wait_for_reply()
    last = user.transcript.views()[-1]
    assert last.geometry().bottom() + 1 == user.transcript.viewport().height()


def test_a_thousand_messages_need_only_a_screenful_of_widgets(user, folders, script):
    chat_id = store_long_chat(folders, 1000)
    user.window.navigator.open(chat_id)
    user.wait(user.messages)
    transcript, bar = user.transcript, user.transcript.verticalScrollBar()
    assert transcript.views()[-1].entry.message.id == user.page.conversation.chat.leaf_id

    for _ in range(60):
        view = transcript.views()[0]
        before = view.y()
        bar.setValue(bar.value() - 90)
        assert view.y() == before + 90, "correcting a guessed height must not move the text"
    bar.setValue(0)
    assert user.messages()[0] == "Question number 0?"

    user.ask("One more", "Done.")
    assert user.messages()[-1] == "Done."
    assert len([each for each in transcript.viewport().children() if each.isWidgetType()]) < 60
    assert "Question number 998" in script.prompts[-1]


def test_the_views_kept_in_stock_are_never_seen(qtbot, user):
    viewport = user.transcript.viewport()
    user.wait(lambda: len(viewport.findChildren(MessageView)) >= 14)
    user.ask("Hello")
    assert sum(view.isVisible() for view in viewport.findChildren(MessageView)) == 2


def test_every_message_gets_the_height_that_it_needs(user, script):
    user.ask("word " * 200, "<think>Hm.\nYes.</think>" + "Some words. Other words. " * 9)
    for width in (1200, 980):
        user.window.resize(width, 900)
        for name in ("Reasoning", "Show all 200 words" if width == 1200 else "Show less"):
            user.click(name)
            QApplication.processEvents()
            for view in user.transcript.views():
                lowest = max(
                    button.mapTo(view, button.rect().bottomLeft()).y()
                    for button in user.buttons("Copy", view)
                )
                assert view.height() - 12 <= lowest <= view.height()


def test_a_fault_shows_in_place_with_the_text_so_far(user, script):
    user.ask("Go", f"So far{FAULT}")
    assert user.sees("Something went wrong in Hearthside")
    assert user.messages() == ["Go", "So far"]


def test_a_full_disk_is_reported_and_nothing_on_screen_is_lost(user):
    store = user.window.application._store
    store.run(Database.rows, "PRAGMA max_page_count = 1").result()
    user.window.change_settings({"context": 65536})
    user.ask("word " * 8000, "Still here.")
    user.wait(lambda: user.sees("The disk is full"))
    assert user.messages()[-1] == "Still here."
    assert not user.window.close()
    user.close_dialog_with("Cancel")

    store.run(Database.rows, "PRAGMA max_page_count = 100000").result()
    user.click("Save now")
    user.wait(lambda: not user.sees("The disk is full"))
    assert user.start().messages()[-1] == "Still here."


def test_typing_reaches_the_box_after_a_click_elsewhere(qtbot, user):
    user.ask("Name a colour")
    for target in (user.transcript.views()[-1].body, user.window.sidebar.view):
        target.setFocus()
        for letter in "no ":
            qtbot.keyClicks(QApplication.focusWidget(), letter)
    assert user.box.toPlainText() == "no no "


def test_a_discarded_edit_can_be_brought_back(user):
    user.ask("Question")
    user.click("Edit")
    user.box.insertPlainText(", with much\u00a0work")
    user.press("Esc")
    assert user.box.text() == ""
    user.click("Undo")
    user.ask("")
    assert user.page.conversation.path()[0].text == "Question, with much\u00a0work"


def test_the_gauge_goes_on_counting_after_a_fault(user):
    user.ask("Go", FAULT)
    user.box.insertPlainText("x" * 50)
    user.wait(lambda: user.gauge.usage and user.gauge.usage.draft >= 50)


def test_what_is_typed_is_read_before_it_is_sent(user, script, monkeypatch):
    monkeypatch.setattr("hearthside.runtime.power.source", lambda: "mains")
    user.box.insertPlainText("the lease " * 100)
    user.wait(lambda: sum(size for batch in script.batches for _, size in batch) > 990)
    user.ask("Why?")
    assert user.page.conversation.path()[-1].stats.reused_tokens > 990


def test_a_resting_model_says_so_and_wakes_at_the_first_key(user, script):
    user.ask("the lease " * 50)
    user.window.application.change_settings(unload_after_s=0.05)
    user.wait(lambda: user.speed.phase.text() == "Resting")
    assert user.gauge.usage and len(script.loads) == 1
    user.window.application.change_settings(unload_after_s=None)
    user.box.insertPlainText("A")
    user.wait(lambda: user.speed.phase.text() == "Ready")
    user.ask("nd then?")
    assert len(script.loads) == 2 and user.page.conversation.path()[-1].stats.reused_tokens > 500


def test_the_meter_names_other_programs_for_as_long_as_they_slow_it(user, script):
    script.token_s, script.load_of_others.cores = 0.02, 2.0
    script.will_say(" ".join(map(str, range(500))))
    user.send("Count")
    user.wait(lambda: user.sees("Slowed by other programs"))
    script.load_of_others.cores = 0.0
    user.wait(lambda: not user.sees("Slowed by other programs"))
    assert user.page.is_busy and user.speed.rate


def test_the_meter_is_painted_through_a_long_pause_in_writing(user, monkeypatch):
    monkeypatch.setattr(speed_meter, "_UPDATE_EVERY_S", 0)
    for rate in [0, 0, 0, 12, *[0] * 50]:
        user.speed.show_live(rate, None, is_slowed=True)
        user.speed.grab()
        assert user.speed.words.text() == "Slowed by other programs"
        assert user.speed.figure.text() == ("12" if rate else "–")
