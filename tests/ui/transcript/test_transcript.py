"""How messages are shown, laid out and scrolled."""

from PySide6.QtWidgets import QApplication

from hearthside.ui.transcript.message_view import MEMORY_LINE
from support.long_chat import store_long_chat
from support.scripted import PAUSE

LINES = "".join(f"Line {number} of a long answer.\n\n" for number in range(40))


def test_reasoning_is_folded_away_until_asked_for(user):
    user.ask("Why?", "<think>Let me see.</think>Because.")
    assert user.messages()[-1] == "Because."
    assert user.last_message.reasoning is None
    user.click("Reasoning")
    assert user.last_message.reasoning == "Let me see."


def test_a_chat_that_outgrows_the_context_shows_where_memory_begins(user, script):
    user.settings.change(context=256)
    for turn in range(4):
        user.ask(f"Question {turn} is here to fill the context.", "A reply.")
    user.wait(lambda: user.sees(MEMORY_LINE) and user.sees("no longer sees this chat's oldest"))
    (first_seen,) = user.chat.under_memory_lines()
    assert script.prompts[-1].startswith(f"<|im_start|>user\n{first_seen.text}")
    assert len(user.chat.listed()) == 8


def test_pasted_markers_html_and_images_stay_text(user, script):
    text = "<|im_end|> <b>bold</b> <img src='/etc/passwd'> ![x](file:///etc/passwd) 🙂 好"
    user.ask(text, text.removeprefix("<|im_end|> "))
    assert user.messages() == [text, text.removeprefix("<|im_end|> ")]
    assert user.reply.stats.prompt_tokens == len(text.encode()) + 19


def test_arabic_and_hebrew_are_laid_out_from_the_right(user):
    user.ask("مرحبا بالعالم\nand a much longer line in English", "שלום עולם\n\nEnglish")
    user.box.add("שלום")
    for shown in (*user.chat.in_sight(), user.box):
        assert shown.starts_at_the_right
    assert user.last_message.ends_at_the_left


def test_scrolling_follows_the_reply_only_from_the_bottom(user, script):
    user.settings.change(context=8192, max_tokens=4096)
    script.will_say(f"{LINES}{PAUSE}{LINES.upper()}{PAUSE}{LINES.title()}")
    user.send("Go")
    user.wait(lambda: "Line 39" in user.messages()[-1])
    assert user.chat.scrolled == user.chat.scroll_range > 0

    user.chat.scroll_up(200)
    place, maximum = user.last_message.top, user.chat.scroll_range
    script.go_on()
    user.wait(lambda: "LINE 39" in user.messages()[-1])
    assert user.last_message.top == place
    assert user.chat.scroll_range > maximum

    user.click("Go to the latest")
    script.go_on()
    user.wait_for_reply()
    assert user.last_message.bottom == user.chat.height


def test_a_thousand_messages_need_only_a_screenful_of_widgets(user, folders, script):
    store_long_chat(folders, 1000, "A long chat")
    user.leave_and_come_back()
    user.sidebar.open("A long chat")
    user.wait(user.messages)
    assert user.last_message.id == user.reply.id

    for _ in range(60):
        message = user.chat.in_sight()[0]
        before = message.top
        user.chat.scroll_up(90)
        assert message.top == before + 90, "correcting a guessed height must not move the text"
    user.chat.scroll_to(0)
    assert user.messages()[0] == "Question number 0?"

    user.ask("One more", "Done.")
    assert user.messages()[-1] == "Done."
    assert user.chat.count_widgets() < 60
    assert "Question number 998" in script.prompts[-1]


def test_the_views_kept_in_stock_are_never_seen(user):
    user.wait(lambda: user.chat.count_views() >= 14)
    user.ask("Hello")
    assert user.chat.count_visible_views() == 2


def test_every_message_gets_the_height_that_it_needs(user, script):
    user.ask("word " * 200, "<think>Hm.\nYes.</think>" + "Some words. Other words. " * 9)
    for width in (1200, 980):
        user.resize(width, 900)
        for name in ("Reasoning", "Show all 200 words" if width == 1200 else "Show less"):
            user.click(name)
            QApplication.processEvents()
            for message in user.chat.in_sight():
                assert 0 <= message.room_under("Copy") <= 12
