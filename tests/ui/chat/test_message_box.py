"""Typing a message and sending it."""


def test_enter_sends_and_shift_enter_breaks_the_line(user, script):
    script.will_say("Good evening.")
    user.box.type("Hello")
    user.box.press("Shift+Return")
    user.box.type("there")
    user.box.press("Return")
    user.wait(lambda: user.messages() == ["Hello\nthere", "Good evening."])
    assert user.box.text == ""
    user.wait(lambda: user.titles() == ["Hello"])


def test_enter_that_confirms_an_input_methods_candidate_does_not_send(user):
    user.box.add("今日は")
    user.box.offer_candidate("てんき")
    user.box.press("Return")
    user.box.confirm_candidate("天気")
    assert (user.box.text, user.chat.history()) == ("今日は天気", [])
    user.box.press("Return")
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
        user.wait(lambda: user.sees("too long for the model") and user.meters.usage.refusal)
        assert (user.box.text, user.chat.history()) == (paste, [])
        user.meters.wait_until_counted()
    assert user.meters.room == "Your draft is too long to send"
    user.start().wait(lambda: user.box.text == paste)


def test_typing_reaches_the_box_after_a_click_elsewhere(user):
    user.ask("Name a colour")
    for elsewhere in (user.last_message, user.sidebar):
        elsewhere.focus()
        user.type("no ")
    assert user.box.text == "no no "
