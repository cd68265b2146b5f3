"""Policies, as a member of staff meets them."""

import sqlite3
from contextlib import closing


def test_locked_instructions_show_as_locked_and_govern_old_chats_too(user, policy, script):
    user.chat.set_instructions("Talk like a pirate.")
    user.ask("Hello", "Ahoy.")
    policy('instructions = "Be formal."\nlock_instructions = true')
    user.start()
    for opener, closer in (("Instructions: on", "Close"), ("Settings", "Save")):
        user.click(opener)
        assert user.read_field("Instructions") == ("Be formal.", True)
        assert user.sees("Set by your organization")
        user.close_dialog_with(closer)
    user.ask("And now?", "Good day.")
    assert ("Be formal." in script.prompts[-1], "pirate" in script.prompts[-1]) == (True, False)
    policy("")
    assert user.start().chat.instructions == "Talk like a pirate."


def test_default_instructions_give_way_to_the_users_own(user, policy):
    policy('instructions = "Be formal."')
    assert user.start().chat.instructions == "Be formal."
    user.settings.change(instructions="")
    assert user.start().settings.instructions == ""


def test_a_chat_that_grows_too_old_goes_while_the_window_is_open(user, policy, folders):
    policy("keep_chats_days = 7")
    user.start().ask("Hello", "Hi.")
    assert user.sees("deletes a chat that has not been used for 7 days")
    user.store.save_now()
    with closing(sqlite3.connect(folders.store)) as store, store:
        store.execute("UPDATE chats SET updated = updated - 8 * 86400")
    user.leave_and_come_back()
    user.wait(lambda: user.titles() == [] and user.messages() == [])


def test_a_fresh_draft_in_an_old_chat_is_not_erased(user, policy):
    policy("keep_chats_days = 1")
    user.start().store.backdate_open_chat(1.0)
    user.box.add("Half a thought")
    user.store.save_now()
    user.store.expire_old_chats()
    user.start().wait(lambda: user.box.text == "Half a thought")


def test_a_broken_policy_is_explained_and_chats_stay_readable(user, policy):
    user.ask("Hello", "Hi.")
    policy("downloads = flase")
    assert user.start(ready=False).sees("settings for Hearthside cannot be used")
    assert not user.buttons("Download")
    user.sidebar.open("Hello")
    user.wait(lambda: user.messages() == ["Hello", "Hi."])
    user.send("Anyone there?")
    assert user.sees("No model will run") and user.box.text == "Anyone there?"
