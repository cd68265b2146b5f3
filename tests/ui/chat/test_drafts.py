"""Unsent text is kept: for each chat, under an edit, and over a restart."""

from support.scripted import PAUSE


def test_an_edit_and_the_draft_beneath_it_survive_a_restart(user):
    user.ask("Question")
    user.box.add("Draft")
    user.click("Edit")
    user.box.add(" changed")
    user.start().wait(lambda: user.box.text == "Question changed")
    user.press("Esc")
    assert user.box.text == "Draft"


def test_a_draft_is_saved_as_it_is_typed(user):
    user.box.type("Not sent yet")
    stored = user.wait(lambda: user.store.find(user.chat.id))
    assert stored.chat.draft.text == "Not sent yet"


def test_a_discarded_edit_can_be_brought_back(user):
    user.ask("Question")
    user.click("Edit")
    user.box.add(", with much\u00a0work")
    user.press("Esc")
    assert user.box.text == ""
    user.click("Undo")
    user.ask("")
    assert user.chat.history()[0].text == "Question, with much\u00a0work"


def test_each_chat_keeps_its_own_reply_and_draft(user, script):
    user.settings.change(max_tokens=100)
    script.will_say(f"Slow{PAUSE}answer.", "Quick answer.")
    user.send("First")
    user.wait(lambda: user.messages()[-1] == "Slow")
    user.box.add("First's draft")
    user.new_chat()
    user.send("Second")
    script.go_on()
    user.wait_for_reply()
    assert user.messages() == ["Second", "Quick answer."]
    user.sidebar.open("First")
    user.wait(lambda: user.messages() == ["First", "Slow answer."])
    assert user.box.text == "First's draft"


def test_a_new_chats_draft_comes_back_with_the_next_new_chat(user):
    user.ask("Old")
    user.new_chat()
    user.box.add("Half a thought")
    user.sidebar.open("Old")
    user.click("New chat")
    user.wait(lambda: user.messages() == [])
    assert user.box.text == "Half a thought"


def test_a_message_refused_after_leaving_its_chat_is_still_there(user, script):
    script.may_load.clear()
    user.start(ready=False).send(paste := "Long paste.\n" + "word " * 3000 + "end")
    user.new_chat()
    user.box.add("Something else")
    script.may_load.set()
    user.click("Open that chat")
    user.wait(lambda: user.box.text == paste)
    assert user.titles() == ["Long paste"]
